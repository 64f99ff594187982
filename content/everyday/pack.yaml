# yaml-language-server: $schema=../../schemas/pack.json
format: 1
title: Everyday
description: People, places and prompts for any game.
authors: [tables by Rollbook]
licence: CC BY-SA 4.0
inputs:
  genre:
    title: Genre
    description: Changes people, places, rumors and ships.
    choices: [fantasy, modern, space]
    default: fantasy
