# yaml-language-server: $schema=../../schemas/pack.json
format: 1
# A cave is put together as a dungeon is, with hazards in place of locks and traps.
# The rows are in cave-kinds and cave-tenants.
generators:
  cave:
    title: Cave
    description: A short adventure underground, with a map, a tenant and a reason to go in.
    fields:
      origin: <cave-kind>
      name: <cave-name with <origin.tag>>
      terrain: <origin.land>
      reason: <cave-reason with <<origin.tag>|<origin.tag>|anywhere>>
      tenant: <cave-tenant>
      wants: <tenant.wants>
      parley: <tenant.parley>
      wandering: (d6) <tenant.wandering>
      # This says nothing, so it is not shown. It draws what the chambers must agree about; `at` counts them.
      layout: <let plan be <cave-plan>><let hideaway be <cave-hideaway with <origin.tag>>><let at be 0>
      chambers: <(plan) of cave-chamber>
    brief: <name>, <origin.short>, home to <tenant>
    secret: [wants, parley, wandering]
    map: {kind: caves, of: chambers}

  cave-chamber:
    helper: true
    fields:
      step: <let at be <at + 1>>  # not in `name`, which is drawn again if a note has that name already
      name: "<if at is 1 then <cave-mouth with <origin.tag> as place>\
        |<if at is plan.heart then <cave-heart with <origin.tag> as place>\
        |<if at is plan.hideaway then <hideaway as place>\
        |<cave-hollow with <origin.tag> as place>>>>"
      look: <place.look>
      closer: <place.closer>
      now: "<if at is 1 then <tenant.sign>>\
        <if at is plan.busy1 or at is plan.busy2 then <cave-doing with <tenant.tag>>>"
      leader: <if at is plan.leader then <tenant.leader>>
      way-in: <if at is plan.hideaway then <hideaway.way> The clue is in chamber <plan.clue>.>
      clue: <if at is plan.clue then <hideaway.clue> (Chamber <plan.hideaway>.)>
      danger: "<if at is plan.water then <cave-hazard with water>><if at is plan.drop then <cave-hazard with drop>>\
        <if at is plan.dark then <cave-hazard with dark>>"
      find: <if at is plan.find then <dungeon-find>>
      prize: <if at is plan.heart then <reason.prize>>
      hidden: <if at is plan.hideaway then yes>
    secret: [leader, way-in, closer, clue, danger, find, prize]
tables:
  # How many chambers there are, and the number of the chamber that has each thing.
  cave-plan:
    helper: true
    columns: [heart, hideaway, clue, leader, water, drop, dark, find, busy1, busy2]
    rows:
      - {text: 5, heart: 5, leader: 4, water: 3, dark: 2, busy1: 2}
      - {text: 5, heart: 4, leader: 5, drop: 2, water: 4, busy1: 3}
      - {text: 6, heart: 6, leader: 3, drop: 5, dark: 4, busy1: 2, busy2: 4}
      - {text: 6, heart: 5, hideaway: 6, clue: 2, leader: 4, water: 2, drop: 5, busy1: 3}
      - {text: 7, heart: 7, leader: 7, dark: 3, water: 5, find: 4, busy1: 2, busy2: 6}
      - {text: 7, heart: 6, hideaway: 4, clue: 7, leader: 5, drop: 3, dark: 6, busy1: 2, busy2: 7}
      - {text: 7, heart: 5, leader: 6, water: 2, drop: 4, dark: 7, find: 7, busy1: 3, busy2: 4}
      - {text: 8, heart: 8, hideaway: 5, clue: 3, leader: 6, dark: 2, drop: 7, busy1: 4, busy2: 7}
      - {text: 8, heart: 7, leader: 4, water: 6, drop: 2, find: 8, busy1: 3, busy2: 5}
      - {text: 8, heart: 6, hideaway: 8, clue: 4, leader: 7, water: 3, dark: 5, busy1: 2, busy2: 5}
      - {text: 9, heart: 9, hideaway: 3, clue: 6, leader: 8, water: 7, drop: 4, dark: 2, busy1: 5, busy2: 7}
      - {text: 9, heart: 8, leader: 5, water: 4, drop: 7, dark: 9, find: 6, busy1: 2, busy2: 3}
