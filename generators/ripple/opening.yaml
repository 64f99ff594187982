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
      # A rolled Base Timeline lends its own local and hazard to the first encounter.
      base: <<everyday>|<timeline as world><let local be <world.local>><let hazard be <world.hazard>>>
      scene: <scene>
      ask: <opening-question>
      first encounter: <encounter>
