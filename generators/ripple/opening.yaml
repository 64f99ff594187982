# yaml-language-server: $schema=../../schemas/pack.json
format: 1
tables:
  everyday:
    helper: true
    title: The Everyday World
    description: The Base Timeline for a group that would rather not roll one.
    rows:
      - The everyday world, on an ordinary afternoon.
  opening-question:
    helper: true
    title: The Opening Question
    description: Ask the whole table, once the scene is set.
    rows:
      - Something here is off. What do you notice?
generators:
  opening:
    title: Opening
    description: Everything the GM says before the first roll.
    fields:
      # The scenes are everyday ones, which a timeline that lacks something might rule out.
      base: <<everyday>|<timeline without lacking>>
      scene: <scene>
      ask: <opening-question>
      first encounter: <scene.problem>
