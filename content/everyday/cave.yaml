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
      tenant: <cave-tenant without not-<origin.tag>>
      wants: <tenant.wants>
      parley: <tenant.parley>
      wandering: (d6) <tenant.wandering>
      # This says nothing, so it is not shown. It draws what the chambers must agree about; `at` counts them.
      layout: "<let plan be <cave-plan>><let hideaway be <cave-hideaway with <origin.tag>>><let at be 0>\
        <let den be <cave-hollow with <origin.tag> without cramped>>"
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
        |<if at is plan.leader then <den as place>\
        |<cave-hollow with <origin.tag> as place>>>>>"
      look: <place.look>
      closer: <place.closer>
      now: "<if at is plan.sign then <tenant.sign>>\
        <if at is plan.busy1 or at is plan.busy2 then <cave-doing with <tenant.tag>>>"
      leader: <if at is plan.leader then <tenant.leader>>
      intruder: <if at is plan.intruder then <cave-intruder>>
      way-in: <if at is plan.hideaway then <hideaway.way> The clue is in chamber <plan.clue>.>
      clue: <if at is plan.clue then <hideaway.clue> (Chamber <plan.hideaway>.)>
      danger: "<if at is plan.danger1 or at is plan.danger2 then <cave-hazard with <origin.tag>>>\
        <if at is plan.danger3 then <cave-hazard with anywhere>>"
      find: <if at is plan.find then <dungeon-find>>
      prize: <if at is plan.heart then <reason.prize>>
      hidden: <if at is plan.hideaway then yes>
    secret: [leader, intruder, way-in, closer, clue, danger, find, prize]
tables:
  # How many chambers there are, and the number of the chamber that has each thing.
  cave-plan:
    helper: true
    columns: [heart, hideaway, clue, sign, leader, intruder, danger1, danger2, danger3, find, busy1, busy2]
    rows:
      - {text: 5, heart: 5, sign: 1, leader: 4, danger1: 3, danger3: 2, busy1: 2}
      - {text: 5, heart: 4, leader: 5, intruder: 2, danger1: 2, busy1: 3}
      - {text: 6, heart: 6, sign: 1, leader: 3, danger1: 5, danger3: 4, busy1: 2, busy2: 4}
      - {text: 6, heart: 5, hideaway: 6, clue: 2, sign: 1, leader: 4, danger1: 2, busy1: 3}
      - {text: 7, heart: 7, leader: 7, intruder: 4, danger1: 5, danger3: 3, busy1: 2, busy2: 6}
      - {text: 7, heart: 6, hideaway: 4, clue: 7, sign: 1, leader: 5, danger1: 3, busy1: 2, busy2: 7}
      - {text: 7, heart: 5, leader: 6, danger1: 2, danger2: 7, danger3: 4, find: 7, busy1: 3, busy2: 4}
      - {text: 8, heart: 8, hideaway: 5, clue: 3, sign: 1, leader: 6, danger1: 2, danger3: 7, busy1: 4, busy2: 7}
      - {text: 8, heart: 7, sign: 1, leader: 4, intruder: 8, danger1: 6, danger3: 2, busy1: 3, busy2: 5}
      - {text: 8, heart: 6, hideaway: 8, clue: 4, leader: 7, danger1: 3, danger2: 5, busy1: 2, busy2: 5}
      - {text: 9, heart: 9, hideaway: 3, clue: 6, sign: 1, leader: 8, danger1: 7, danger2: 2, danger3: 4, busy1: 5, busy2: 7}
      - {text: 9, heart: 8, sign: 1, leader: 5, intruder: 9, danger1: 4, danger3: 7, find: 6, busy1: 2, busy2: 3}

  # Someone else who has come in, and has nothing to do with the tenant.
  cave-intruder:
    helper: true
    rows:
      - Bram Tully is on the same errand as you, and wants the whole reward. He offers to hold your rope.
      - A guide has lost the two gentlemen who hired her. She will lead you anywhere, once they are found.
      - A collector of beetles has been lost here for two days, and has not noticed. He has a good lamp.
      - Two lads are here for a bet, with one candle. They follow you, and touch everything.
      - A thief is burying 90 gp of stolen spoons, and offers you a third to forget it.
      - The landowner's steward is counting trespassers. He wants 5 gp a head, or an escort out.
      - A woman is scattering her husband's ashes, chamber by chamber. She knows each danger here, from his stories.
      - Three trophy hunters mean to kill whatever lives here, and will blame you if it goes wrong.
