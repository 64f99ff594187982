# yaml-language-server: $schema=../../schemas/pack.json
format: 1
# A dungeon is one builder's rooms, with one tenant living in them, laid out by one plan.
# The rows are in dungeon-builders, dungeon-rooms, dungeon-secrets, dungeon-tenants and trap.
generators:
  dungeon:
    title: Dungeon
    description: A one-page adventure with a map, a builder, a tenant and a reason to go in.
    fields:
      builder: <dungeon-builder>
      name: <dungeon-name with <builder.tag>>
      terrain: <builder.land>
      reason: <dungeon-reason with <<builder.tag>|<builder.tag>|<builder.tag>|anywhere>>
      tenant: <dungeon-tenant>
      wants: <tenant.wants>
      parley: <tenant.parley>
      wandering: (d6) <tenant.wandering>
      # This says nothing, so it is not shown. It draws what the rooms must agree about; `at` counts them as they are made.
      layout: "<let plan be <dungeon-plan>><let lock be <dungeon-lock>><let at be 0>\
        <let vault be <dungeon-vault with <builder.tag>>><let locked-room be the <vault> (<plan.lock>)>\
        <let hideaway be <dungeon-hideaway with <builder.tag>>>"
      rooms: <(plan) of dungeon-room>
    brief: <name>, <builder.short>, home to <tenant>
    secret: [wants, parley, wandering]
    map: {kind: rooms, of: rooms, style: stone}

  dungeon-room:
    helper: true
    fields:
      step: <let at be <at + 1>>  # not in `name`, which is drawn again if a note has that name already
      name: "<if at is 1 then <dungeon-entrance with <builder.tag> as place>\
        |<if at is plan.lock then <vault as place>\
        |<if at is plan.hideaway then <hideaway as place>\
        |<dungeon-chamber with <builder.tag> as place>>>>"
      look: <place.look>
      closer: <place.closer>
      door: <if at is plan.lock then <lock.bars>>
      opened-by: <if at is plan.lock then <Lock>, in room <plan.key>.>
      now: "<if at is 1 then <tenant.sign>>\
        <if at is plan.busy1 or at is plan.busy2 or at is plan.busy3 then <dungeon-doing with <tenant.tag>>>"
      leader: <if at is plan.leader then <tenant.leader>>
      way-in: <if at is plan.hideaway then <hideaway.way> The clue is in room <plan.clue>.>
      key: <if at is plan.key then <lock.key>>
      clue: <if at is plan.clue then <hideaway.clue> (Room <plan.hideaway>.)>
      trap: "<if at is plan.trap1 or at is plan.trap2 then <let snare be <trap without outdoor>>\
        <snare.sign> <snare.trigger> <snare.effect> Way round: <snare.way-round>>"
      find: <if at is plan.find then <dungeon-find>>
      prize: <if at is plan.lock then <reason.prize>>
      locked: <if at is plan.lock then yes>
      hidden: <if at is plan.hideaway then yes>
    secret: [closer, opened-by, leader, way-in, key, clue, trap, find, prize]
tables:
  # How many rooms there are, and the number of the room that has each thing. The tenant is at work in the busy ones,
  # and a room that no column names is quiet.
  dungeon-plan:
    helper: true
    columns: [lock, key, hideaway, clue, leader, trap1, trap2, find, busy1, busy2, busy3]
    rows:
      - {text: 7, lock: 7, key: 3, leader: 5, trap1: 6, busy1: 2, busy2: 4}
      - {text: 7, lock: 4, key: 7, hideaway: 6, clue: 2, leader: 3, busy1: 5}
      - {text: 8, lock: 4, key: 6, leader: 5, trap1: 2, busy1: 3, busy2: 7}
      - {text: 8, lock: 7, key: 2, hideaway: 4, clue: 6, leader: 5, busy1: 3, busy2: 8}
      - {text: 8, lock: 8, key: 6, leader: 4, trap1: 5, find: 3, busy1: 2, busy2: 7}
      - {text: 9, lock: 5, key: 8, hideaway: 9, clue: 4, leader: 7, busy1: 3, busy2: 6}
      - {text: 9, lock: 8, key: 6, leader: 2, trap1: 4, find: 7, busy1: 3, busy2: 5, busy3: 9}
      - {text: 9, lock: 7, key: 3, hideaway: 5, clue: 8, leader: 9, trap1: 4, busy1: 2, busy2: 6}
      - {text: 10, lock: 10, key: 5, hideaway: 9, clue: 2, leader: 8, trap1: 6, busy1: 3, busy2: 7}
      - {text: 10, lock: 3, key: 7, leader: 10, trap1: 4, trap2: 8, find: 5, busy1: 2, busy2: 6, busy3: 9}
      - {text: 10, lock: 9, key: 10, hideaway: 6, clue: 5, leader: 4, trap1: 2, busy1: 3, busy2: 7}
      - {text: 10, lock: 6, key: 4, hideaway: 10, clue: 9, leader: 7, find: 2, busy1: 3, busy2: 5, busy3: 8}
      - {text: 11, lock: 10, key: 4, hideaway: 7, clue: 11, leader: 8, trap1: 3, busy1: 2, busy2: 6, busy3: 9}
      - {text: 11, lock: 5, key: 2, hideaway: 11, clue: 7, leader: 9, trap1: 6, find: 10, busy1: 4, busy2: 8}
      - {text: 11, lock: 7, key: 11, leader: 6, trap1: 5, trap2: 10, find: 4, busy1: 2, busy2: 3, busy3: 9}
      - {text: 11, lock: 10, key: 9, hideaway: 8, clue: 3, leader: 5, trap1: 7, busy1: 4, busy2: 6, busy3: 11}
      - {text: 12, lock: 6, key: 8, hideaway: 9, clue: 3, leader: 11, trap1: 4, find: 7, busy1: 2, busy2: 5, busy3: 10}
      - {text: 12, lock: 11, key: 5, hideaway: 8, clue: 10, leader: 7, trap1: 2, find: 9, busy1: 3, busy2: 6, busy3: 12}
      - {text: 12, lock: 9, key: 10, hideaway: 4, clue: 12, leader: 8, trap1: 6, find: 3, busy1: 2, busy2: 5, busy3: 11}
      - {text: 12, lock: 8, key: 12, hideaway: 11, clue: 6, leader: 4, trap1: 5, trap2: 10, busy1: 3, busy2: 7, busy3: 9}
