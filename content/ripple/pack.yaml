# yaml-language-server: $schema=../../schemas/pack.json
format: 1
title: Ripple-Effect
authors: [Game © 2025 Eddie Tucker, tables by Rollbook]
licence: CC BY-SA 4.0
look: ripple
