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
      tenant: <dungeon-tenant without not-<builder.tag>>
      wants: <tenant.wants>
      parley: <tenant.parley>
      wandering: (d6) <tenant.wandering>
      # Only a map with no hidden room has these short cuts. A hidden room has its own `way-in`.
      secret doors between open rooms: <let plan be <dungeon-plan>><if plan.hideaway over 0 then |<builder.doors>>
      # This says nothing, so it is not shown. It draws what the rooms must agree about; `at` counts them as they are made.
      layout: "<let at be 0>\
        <let hideaway be <dungeon-hideaway with <builder.tag>>>\
        <let den be <dungeon-chamber with <builder.tag> without cramped>>\
        <let lock be <dungeon-lock with <builder.tag>>><let outer-lock be <dungeon-lock with <builder.tag>>>"
      rooms: <(plan) of dungeon-room>
    brief: <name>, <builder.short>, home to <tenant>
    secret: [wants, parley, wandering, secret doors between open rooms]
    map: {kind: rooms, of: rooms, style: stone}

  dungeon-room:
    helper: true
    fields:
      step: <let at be <at + 1>>  # not in `name`, which is drawn again if a note has that name already
      name: "<if at is 1 then <dungeon-entrance with <builder.tag> as place>\
        |<if at is plan.lock then <dungeon-vault with <builder.tag> as place>\
        |<if at is plan.hideaway then <hideaway as place>\
        |<if at is plan.leader then <den as place>\
        |<dungeon-chamber with <builder.tag> as place>>>>>"
      look: <place.look>
      closer: <place.closer>
      door: <if at is plan.lock then <lock.bars>><if at is plan.outer then <outer-lock.bars>>
      opened-by: "<if at is plan.lock then <Lock>, in room <plan.key>.>\
        <if at is plan.outer then <Outer-lock>, in room <plan.outer-key>.>"
      now: "<if at is plan.sign then <tenant.sign>>\
        <if at is plan.busy1 or at is plan.busy2 or at is plan.busy3 then <dungeon-doing with <tenant.tag>>>"
      leader: <if at is plan.leader then <if plan.away is 1 then <tenant.away>|<tenant.leader>>>
      intruder: <if at is plan.intruder then <dungeon-intruder>>
      way-in: <if at is plan.hideaway then <hideaway.way> The clue is in room <plan.clue>.>
      key: "<if at is plan.key then <let locked-room be room <plan.lock>><lock.key>>\
        <if at is plan.outer-key then <let locked-room be room <plan.outer>><outer-lock.key>>"
      clue: <if at is plan.clue then <hideaway.clue> (Room <plan.hideaway>.)>
      trap: "<if at is plan.trap1 or at is plan.trap2 then <let snare be <trap without outdoor without not-<builder.tag>>>\
        <snare.sign> <snare.trigger> <snare.effect> Way round: <snare.way-round>>"
      find: <if at is plan.find then <dungeon-find>>
      prize: <if at is plan.lock then <reason.prize>>
      locked: <if at is plan.lock or at is plan.outer then yes>
      hidden: <if at is plan.hideaway then yes>
    secret: [closer, opened-by, leader, intruder, way-in, key, clue, trap, find, prize]
tables:
  # How many rooms there are, and the number of the room that has each thing. The tenant is at work in the busy ones,
  # and a room that no column names is quiet. Where there are two locks, the key to the prize lies behind the `outer` one.
  # `away: 1` sends the leader out.
  dungeon-plan:
    helper: true
    columns: [lock, key, outer, outer-key, hideaway, clue, sign, leader, away, intruder, trap1, trap2, find, busy1, busy2, busy3]
    rows:
      - {text: 6, lock: 6, key: 4, leader: 4, intruder: 5, busy1: 1, busy2: 3, trap1: 2}
      - {text: 7, lock: 7, key: 3, sign: 1, leader: 5, trap1: 6, busy1: 2, busy2: 4}
      - {text: 7, lock: 4, key: 7, hideaway: 6, clue: 2, leader: 3, away: 1, intruder: 7, busy1: 5, busy2: 2}
      - {text: 8, lock: 8, key: 4, outer: 4, outer-key: 6, sign: 1, leader: 5, trap1: 2, busy1: 3, busy2: 7}
      - {text: 8, lock: 7, key: 2, hideaway: 4, clue: 6, leader: 5, busy1: 3, busy2: 8}
      - {text: 8, lock: 8, key: 6, sign: 1, leader: 4, away: 1, intruder: 3, trap1: 5, busy1: 2, busy2: 7}
      - {text: 9, lock: 5, key: 8, hideaway: 9, clue: 4, sign: 1, leader: 7, intruder: 2, busy1: 3, busy2: 6}
      - {text: 9, lock: 8, key: 6, leader: 2, trap1: 4, find: 7, busy1: 3, busy2: 5, busy3: 9}
      - {text: 9, lock: 9, key: 5, outer: 5, outer-key: 3, leader: 7, intruder: 8, busy1: 2, busy2: 6}
      - {text: 9, lock: 7, key: 9, hideaway: 5, clue: 8, sign: 1, leader: 9, trap1: 4, busy1: 2, busy2: 6}
      - {text: 9, lock: 6, key: 9, hideaway: 8, clue: 3, leader: 4, away: 1, trap1: 1, busy1: 2, busy2: 5, busy3: 7}
      - {text: 10, lock: 10, key: 5, hideaway: 9, clue: 2, sign: 1, leader: 8, trap1: 6, busy1: 3, busy2: 7}
      - {text: 10, lock: 3, key: 7, leader: 10, trap1: 4, trap2: 8, find: 5, busy1: 2, busy2: 6, busy3: 9}
      - {text: 10, lock: 9, key: 6, outer: 6, outer-key: 10, sign: 1, leader: 4, away: 1, trap1: 2, busy1: 3, busy2: 7}
      - {text: 10, lock: 6, key: 4, hideaway: 10, clue: 9, leader: 7, intruder: 5, find: 2, busy1: 3, busy2: 8}
      - {text: 10, lock: 10, key: 7, outer: 7, outer-key: 2, hideaway: 5, clue: 8, leader: 9, busy1: 3, busy2: 6}
      - {text: 11, lock: 10, key: 4, hideaway: 7, clue: 11, sign: 1, leader: 8, trap1: 3, busy1: 2, busy2: 6, busy3: 9}
      - {text: 11, lock: 5, key: 2, sign: 1, leader: 9, intruder: 11, trap1: 6, find: 10, busy1: 4, busy2: 8}
      - {text: 11, lock: 7, key: 11, leader: 6, away: 1, trap1: 5, trap2: 10, find: 4, busy1: 2, busy2: 3, busy3: 9}
      - {text: 12, lock: 11, key: 5, hideaway: 8, clue: 10, sign: 1, leader: 7, trap1: 2, busy1: 3, busy2: 6, busy3: 12}
