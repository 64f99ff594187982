# yaml-language-server: $schema=../../schemas/pack.json
format: 1
tables:
  style:
    title: Styles
    description: Ways to earn AP, each of which rewards a different way of playing.
    kind: style
    rows:
      # Generic
      - {text: Rage, gain: 1, expires: story, tags: [generic, tough], effect: "Gain 1 AP whenever someone attacks you, by deed or by word. When you calm down, any of these points you have not spent are lost.", icon: angry}
      - {text: Scholar, rest: 8, tags: [generic, lore], effect: "You go over your notes at bedtime and wake prepared. Add 8 AP after each night's rest, and make them last the day.", icon: graduation-cap}
      - {text: Rogue, gain: 3, tags: [generic, stealth], effect: "Gain 3 AP for attacking an enemy who has no idea you are there. Get away with palming, pocketing or rigging something, and gain 1 AP.", icon: venetian-mask}
      - {text: Momentum, gain: 1, expires: fight, tags: [generic], effect: "Gain 1 AP each time a basic attack of yours fells an enemy. Unspent points from this are lost when the fight ends.", icon: gauge}
      - {text: Guardian, gain: 2, tags: [generic, tough], effect: "Each morning, name a companion to protect. Gain 2 AP whenever you step into a danger that was meant for them.", icon: shield}
      - {text: Hard Knocks, gain: 1, tags: [generic], effect: "Gain 1 AP whenever you fail a task that mattered and say what it taught you.", icon: bandage}
      - {text: Daredevil, gain: 2, tags: [generic], effect: "Gain 2 AP when someone points out a safe way to do something and you take the dangerous one instead.", icon: motorbike}
      - {text: Mastermind, gain: 2, expires: story, tags: [generic, leader], effect: "Before a job, announce a plan in three steps. Gain 2 AP as each step works; unspent points are lost when the plan is finished or abandoned.", icon: chess-queen}
      - {text: Caregiver, gain: 1, tags: [generic, medic], effect: "Gain 1 AP whenever you stop to tend, feed or comfort someone who is suffering, friend or foe. Each person counts once a day.", icon: hand-heart}
      - {text: Peacemaker, gain: 3, tags: [generic, leader, medic], effect: "Gain 3 AP whenever you head off a fight, or end one while enemies are still standing.", icon: handshake}
      - {text: Pathfinder, gain: 2, tags: [generic, wild], effect: "Gain 2 AP when you are first of the party into wild or dangerous ground that none of you has seen before.", icon: compass}
      - {text: Called Shot, gain: 2, tags: [generic, ranged], effect: "Before a basic ranged attack, name a tiny target, such as a hat or buckle, and take a further -2. Gain 2 AP if you hit.", icon: target}
      - {text: Sleuth, gain: 3, tags: [generic, lore], effect: "Once for each mystery, tell the table your theory. Gain 3 AP if events prove you right.", icon: search}
      - {text: Last Stand, gain: 2, expires: fight, tags: [generic], effect: "Gain 2 AP whenever an enemy leaves an ally Wounded or Fallen. Unspent points from this are lost when the fight ends.", icon: flag}
      # Fantasy
      - {text: Oathbound, rest: 6, expires: story, tags: [fantasy, leader, tough], effect: "Swear a hard vow, such as never to lie or never to strike first. Add 6 AP after a night's rest; break the vow and you lose any that are left.", icon: scroll}
      - {text: Leaky Magic, gain: 3, tags: [fantasy, magic], effect: "Once a scene, you may gain 3 AP by letting your magic slip. The GM changes something nearby in a way that nobody wanted.", icon: wand-sparkles}
      - {text: Hoarder, gain: 2, tags: [fantasy], effect: "Gain 2 AP whenever you add a real treasure to your private hoard. It can never afterwards be spent, used or shared.", icon: gem}
      - {text: Duellist, gain: 2, tags: [fantasy, melee], effect: "Salute one enemy a fight and announce your full name. Gain 2 AP if you then fell them in melee with no help.", icon: swords}
      # Military
      - {text: By the Book, gain: 2, tags: [military, leader], effect: "Gain 2 AP when you follow an order or regulation to the letter although it makes your job harder.", icon: book-check}
      - {text: Forward Observer, gain: 1, tags: [military, stealth, tech], effect: "Gain 1 AP for each enemy position, patrol or trap that you report to the squad before it notices you.", icon: binoculars}
      - {text: Hold the Line, gain: 1, expires: fight, tags: [military, tough], effect: "Declare a spot you will not give up. Gain 1 AP each turn you start there with enemies attacking; unspent points are lost when the fight ends.", icon: brick-wall-shield}
      - {text: Letters Home, gain: 4, tags: [military], effect: "Once a day, in a quiet moment, read out a few lines of a letter to or from home. Gain 4 AP.", icon: mail}
      # Space-western
      - {text: Outlaw, gain: 3, tags: [space-western, stealth], effect: "Gain 3 AP whenever you do something that raises the price on your head, and make sure they get your name right.", icon: banknote}
      - {text: Scrapper, gain: 2, tags: [space-western, tech], effect: "Gain 2 AP when you strip a part from a working machine that your crew relies on. Say what no longer works.", icon: wrench}
      - {text: Solar Cells, gain: 1, rest: 2, tags: [space-western, tech, wild], effect: "Your coat is stitched with solar cells. Gain 1 AP for each scene spent in open sunlight, in plain view, and add 2 AP after a night's rest.", icon: solar-panel}
      - {text: High Roller, gain: 2, tags: [space-western], effect: "Once a scene, stake 1 AP on whether an ally's roll will succeed. Call it right and you keep the stake and gain 2 AP.", icon: dices}
      # Occult
      - {text: Pact, gain: 4, tags: [occult, magic, spooky], effect: "Each day your patron whispers one small, baffling errand, such as turning every mirror in a house. Gain 4 AP when it is done.", icon: signature}
      - {text: Morbid Curiosity, gain: 2, tags: [occult, lore], effect: "Gain 2 AP whenever you open, read or look straight at something you have been warned to leave alone.", icon: eye}
      - {text: Frayed Nerves, gain: 2, expires: story, tags: [occult], effect: "Gain 2 AP when you let a fright make you scream, bolt or drop something. Unspent points from this are lost once you feel safe.", icon: heart-pulse}
      - {text: Ritualist, gain: 5, expires: story, tags: [occult, magic], effect: "Once a day, spend ten unbroken minutes with chalk and candles to gain 5 AP. Unspent points from this are lost if any candle goes out.", icon: flame}
