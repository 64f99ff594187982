# yaml-language-server: $schema=../../schemas/pack.json
format: 1
tables:
  ability:
    title: Abilities
    description: Things to spend AP on, half for fights and half for everything else; in a fight, each takes your action unless it says that it works out of turn.
    kind: ability
    rows:
      # Generic: fights
      - {text: Cleaving, cost: 1, attack: true, extra-attacks: 1, tags: [generic, melee], effect: "Make a melee attack. If it fells an enemy, make one more against another enemy in melee.", icon: axe}
      - {text: Retaliation, cost: 1, reaction: true, extra-attacks: 1, tags: [generic, melee], effect: "Out of turn, when an enemy in melee leaves you or an ally Wounded, make a melee attack against it at +2.", icon: swords}
      - {text: Disarming, cost: 1, reaction: true, tags: [generic, melee], effect: "Out of turn, when you defend successfully against an enemy in melee, flick its weapon away or into your own hand. Its strike is 4 lower this fight.", icon: hand-grab}
      - {text: Recklessness, cost: 1, attack: true, tags: [generic, melee], effect: "Make a melee attack at +6. You defend at -3 until your next turn.", icon: shield-off}
      - {text: Steady Aim, cost: 1, attack: true, tags: [generic, ranged], effect: "Make a ranged attack without the -3 penalty. Your later shots this fight ignore it too, until you change zone or are Wounded.", icon: crosshair}
      - {text: Ricochets, cost: 1, attack: true, tags: [generic, ranged], effect: "Make a ranged attack at +2 that bounces off something hard, even round a corner. Nobody can tell where it came from.", icon: undo-2}
      - {text: Vigilance, cost: 1, extra-attacks: 1, tags: [generic, ranged], effect: "Name a doorway, ally or object. The first time an enemy goes for it this fight, interrupt with a ranged attack at +5.", icon: eye}
      - {text: Volleys, cost: 2, attack: true, extra-attacks: 2, tags: [generic, ranged], effect: "Make one ranged attack against each of up to three different enemies in the same zone.", icon: bow-arrow}
      - {text: Defiance, cost: 2, reaction: true, tags: [generic, tough], effect: "Out of turn, when you would be Wounded or Fallen, spit, straighten up and stay as you were.", icon: hand-fist}
      - {text: Taunting, cost: 1, tags: [generic, tough], effect: "Insult up to three enemies. Until your next turn, those that can reach you must attack you, and you defend at +4.", icon: megaphone}
      - {text: Grappling, cost: 1, tags: [generic, tough], effect: "Roll Defense against the strike of an enemy in melee, other than a boss. Succeed and it is pinned: neither of you acts until you let go or are Wounded.", icon: biceps-flexed}
      - {text: Ambush, cost: 1, attack: true, tags: [generic, stealth], effect: "Attack an enemy that has not yet acted this fight, at +3. If you fell it, nobody sees who did.", icon: shrub}
      - {text: Playing Dead, cost: 1, reaction: true, tags: [generic, stealth], effect: "Out of turn, when you defend successfully, collapse convincingly. Enemies ignore you until you attack, and that attack is at +4.", icon: skull}
      - {text: Rallying, cost: 2, tags: [generic, leader], effect: "Every Wounded ally who can hear you makes a recovery roll now, at +3.", icon: flag}
      - {text: Command, cost: 1, tags: [generic, leader], effect: "Call out an order. One standing ally takes an action at once, with +3 to any roll it needs.", icon: pointer}
      - {text: Patching Up, cost: 1, tags: [generic, medic], effect: "A Wounded ally in your zone recovers without a roll and may act on their next turn.", icon: bandage}
      - {text: Revival, cost: 3, tags: [generic, medic], effect: "A Fallen ally in your zone gets up, fully recovered, and acts straight after you.", icon: heart-pulse}
      - {text: Weak Spots, cost: 1, tags: [generic, lore], effect: "Study an enemy and call out its flaw. Learn its defense, strike and initiative; this fight, every enemy of that kind has defense 2 lower.", icon: target}
      - {text: Snaring, cost: 1, reaction: true, tags: [generic, wild], effect: "Out of turn, when an enemy other than a boss enters melee or flees, reveal the snare you set. That enemy loses its next turn.", icon: lasso}
      - {text: Swiftness, cost: 1, reaction: true, tags: [generic], effect: "Out of turn, just after initiative is rolled, move to the top of the order and start in whichever zone you like.", icon: rabbit}
      # Generic: talk, travel, investigation and tricks
      - {text: Might, cost: 1, tags: [generic, tough], effect: "Lift, bend or hold shut something that would normally take four people. You can keep it up for this scene if you do nothing else.", icon: dumbbell}
      - {text: Blending In, cost: 1, tags: [generic, stealth], effect: "Pass as any sort of person who belongs here, such as a porter or clerk, for this scene. It fails if you meet their superior.", icon: hat-glasses}
      - {text: Switcheroo, cost: 1, tags: [generic, stealth], effect: "Reveal that you swapped a small object you were near this scene for a worthless lookalike. You have the real one.", icon: shuffle}
      - {text: Parley, cost: 2, tags: [generic, leader], effect: "People about to attack stop and hear you out for a minute. Their leader names one thing that would settle this peacefully.", icon: speech}
      - {text: Old Friends, cost: 2, tags: [generic, leader], effect: "Declare that you know someone here, and say how you met. They will do you one favour; the GM says what you still owe them.", icon: heart-handshake}
      - {text: Diagnosis, cost: 1, tags: [generic, medic], effect: "Examine someone, living or dead. Learn what harmed them, roughly when, and what would help or would have helped.", icon: stethoscope}
      - {text: Antidotes, cost: 1, tags: [generic, medic], effect: "Halt a poison or sickness in one person for a full day, and learn where a lasting cure might be found.", icon: pill-bottle}
      - {text: Deduction, cost: 1, tags: [generic, lore], effect: "Look a stranger up and down. The GM tells you their trade, where they have just been and one thing they would rather hide.", icon: search}
      - {text: Perfect Memory, cost: 1, tags: [generic, lore], effect: "Revisit in memory any place or page you have seen. Ask the GM two questions about details you overlooked at the time.", icon: brain}
      - {text: Deciphering, cost: 1, tags: [generic, lore], effect: "Get the gist of any code, inscription or foreign document in a minute, along with one fact about whoever wrote it.", icon: book-key}
      - {text: Cold Trails, cost: 1, tags: [generic, wild], effect: "Pick up a trail up to a week old and follow it until nightfall. You learn how many passed and what slowed them down.", icon: footprints}
      - {text: Shortcuts, cost: 2, tags: [generic, wild], effect: "Lead the party by a way nobody else would try. Halve the journey, or arrive just ahead of someone you are chasing.", icon: signpost}
      - {text: Taming, cost: 1, tags: [generic, wild], effect: "One ordinary animal calms down and trusts you for this scene. It will carry, fetch or make a racket when you ask.", icon: dog}
      - {text: Hindsight, cost: 2, tags: [generic], effect: "Describe one small thing you did earlier, such as unlatching a window or tipping a guard. If you had the chance, it happened.", icon: history}
      - {text: Second Chances, cost: 2, reaction: true, tags: [generic], effect: "Out of turn, when you fail a task outside a fight, describe a different approach and roll again. The new result stands.", icon: dices}
      - {text: Eavesdropping, cost: 1, tags: [generic], effect: "Follow every word of one conversation that you can see, however noisy or distant, for this scene.", icon: ear}
      - {text: Distraction, cost: 1, tags: [generic], effect: "Make a spectacle of yourself. For a minute every onlooker watches you, and allies get +5 to tasks done behind their backs.", icon: party-popper}
      - {text: Bargains, cost: 1, tags: [generic], effect: "Get something for half its price, or procure an item for 2 fewer inventory points (at least 1).", icon: hand-coins}
      - {text: Sure Footing, cost: 1, tags: [generic], effect: "For this scene, cross ledges, ropes, ice and rooftops at a run with no task, even while carrying someone.", icon: sport-shoe}
      - {text: Hunches, cost: 1, tags: [generic], effect: "Name a door, a deal or a plan. The GM tells you truthfully whether it is safer than it looks, worse, or just as it seems.", icon: lightbulb}
      # Fantasy: fights
      - {text: Fireballs, cost: 3, tags: [fantasy, magic], effect: "Fill one zone with flame. Roll d20+5 once and fell every enemy there whose defense it exceeds; allies there must defend against 10 or be Wounded.", icon: flame}
      - {text: Frogs, cost: 2, tags: [fantasy, magic], effect: "An enemy you can see, other than a boss, becomes a frog for this scene. It keeps its voice and its opinions.", icon: wand-sparkles}
      - {text: Paper Doubles, cost: 1, tags: [fantasy, magic], effect: "Tear out two paper dolls, which spring up as copies of you. The next two times you fail to defend this fight, a doll is shredded instead.", icon: origami}
      - {text: Brambles, cost: 2, tags: [fantasy, magic], effect: "A thorn hedge bursts up between the zones. This fight, no attack crosses it and nobody changes zone until someone spends an action hacking through.", icon: rose}
      - {text: Giant Slaying, cost: 2, attack: true, tags: [fantasy, melee], effect: "Clamber up an enemy bigger than you and make a melee attack at +3. A hit takes 2 from an epic boss's pool.", icon: sword}
      - {text: Charging, cost: 1, attack: true, tags: [fantasy, melee], effect: "Rush from far into melee and make a melee attack at +2, all as one action. Mounted or running downhill, it is +5.", icon: chess-knight}
      - {text: Pinning, cost: 1, attack: true, tags: [fantasy, ranged], effect: "Make a ranged attack at +3 to pin an enemy's cloak or tail. A hit fells the enemy unharmed; an epic boss loses 1 from its pool and a turn.", icon: pin}
      - {text: Living Granite, cost: 2, tags: [fantasy, tough], effect: "Your skin turns to granite. You defend at +5 this fight, but cannot change zone and would sink like a statue.", icon: stone}
      - {text: Shadow Stepping, cost: 1, attack: true, tags: [fantasy, stealth], effect: "Step into one shadow and out of another behind any enemy, in either zone. Attack it as if you were both in melee, then step back.", icon: moon}
      - {text: Ballads, cost: 2, tags: [fantasy, leader], effect: "Strike up a song about your companions. This fight, allies attack at +2 until you are Wounded; you may act as you sing.", icon: guitar}
      - {text: Sacrifice, cost: 1, tags: [fantasy, medic], effect: "Take others' hurts upon yourself. Every Wounded ally recovers at once, and you become Wounded.", icon: hand-heart}
      - {text: True Names, cost: 2, tags: [fantasy, lore], effect: "Speak the secret name of a spirit, dragon or undead thing. It loses its next turn and must answer one question truthfully.", icon: signature}
      - {text: Bear Form, cost: 2, reaction: true, tags: [fantasy, wild], effect: "Out of turn, at any point in a fight, become a bear until it ends. You have +3 to Melee Offense and Defense, but cannot speak or hold anything.", icon: paw-print}
      # Fantasy: talk, travel, investigation and tricks
      - {text: Invisibility, cost: 2, tags: [fantasy, magic], effect: "You and whatever you carry cannot be seen for this scene, or until you attack. You still leave footprints.", icon: eye-dashed}
      - {text: Flight, cost: 2, tags: [fantasy, magic], effect: "Fly at a running pace for this scene, carrying one passenger if they hold still. Only ranged attacks and other fliers can reach you.", icon: feather}
      - {text: Shrinking, cost: 1, tags: [fantasy, magic], effect: "You and any willing friends holding hands become the size of mice for this scene. Cats notice.", icon: rat}
      - {text: Illusions, cost: 1, tags: [fantasy, magic], effect: "Conjure the sight and sound of anything up to the size of a hay cart. It lasts for this scene, or until touched.", icon: rainbow}
      - {text: Water Breathing, cost: 1, tags: [fantasy, magic], effect: "The whole party can breathe and talk underwater. It ends for each of you when your head breaks the surface.", icon: fish}
      - {text: Beast Speech, cost: 1, tags: [fantasy, wild], effect: "Talk with animals for this scene. They are honest witnesses, but remember mostly food, smells and who was rude.", icon: squirrel}
      - {text: Fair Winds, cost: 1, tags: [fantasy, wild], effect: "Whistle up a breeze, a fog or a downpour over everything in sight. It arrives in minutes and stays until sunset.", icon: wind}
      - {text: Oaths, cost: 2, tags: [fantasy, leader], effect: "Seal a promise freely made with a handshake. Whoever breaks it, you included, loses their voice until they make amends.", icon: handshake}
      - {text: Purity, cost: 1, tags: [fantasy, medic], effect: "Cleanse a well, a meal or a room of poison and rot. Any curse on it shows as a black thread leading towards its maker.", icon: droplet}
      - {text: Legends, cost: 1, tags: [fantasy, lore], effect: "Recite the old tale about a ruin, relic or noble house. The GM gives you three details, of which at least two are true.", icon: scroll-text}
      - {text: Fool's Gold, cost: 1, tags: [fantasy, stealth], effect: "A handful of leaves or pebbles looks, weighs and clinks like gold coins until the next sunrise. Be elsewhere by then.", icon: coins}
      - {text: Feasting, cost: 1, tags: [fantasy, tough], effect: "Challenge someone to match you plate for plate. You win, and they owe you a secret or a night's hospitality, as they choose.", icon: drumstick}
      - {text: Waking Doors, cost: 1, tags: [fantasy], effect: "Knock three times to wake a door, gate or chest. It says who last opened it, and may unlock itself if flattered.", icon: door-closed}
      # Military: fights
      - {text: Suppression, cost: 2, tags: [military, ranged], effect: "Pour fire into the far zone. Until your next turn, each enemy there must choose: duck and lose its turn, or face your ranged attack before it acts.", icon: wind-arrow-down}
      - {text: Sniping, cost: 2, tags: [military, ranged], effect: "From the far zone, before anyone has spotted you, fell one enemy in sight without a roll. An epic boss loses 1 from its pool instead.", icon: crosshair}
      - {text: Breaching, cost: 2, attack: true, extra-attacks: 1, tags: [military, melee], effect: "Start a fight by bursting through a door or thin wall into melee. Make two melee attacks before initiative is rolled.", icon: door-open}
      - {text: Sentry Stalking, cost: 1, attack: true, tags: [military, melee], effect: "Make a melee attack at +5 against a lone enemy. Hit or miss, it cannot raise the alarm until after your next turn.", icon: bell-off}
      - {text: Air Support, cost: 3, tags: [military, leader], effect: "Mark a zone under open sky. On your next turn everyone still there is hit: enemies are felled, allies Wounded, and an epic boss loses 2 from its pool.", icon: plane}
      - {text: Withdrawal, cost: 1, tags: [military, leader], effect: "The whole party, Wounded included, moves to far. If nobody is Fallen, you may end the fight by giving up the ground.", icon: flag-triangle-left}
      - {text: Smoke, cost: 1, tags: [military, stealth], effect: "Fill the field with smoke. Until your next turn nobody can make ranged attacks, and allies change zone without using their action.", icon: cloud-fog}
      - {text: Digging In, cost: 1, tags: [military, tough], effect: "Drag together whatever cover there is. This fight, you and allies in your zone defend at +3 against ranged attacks while you stay there.", icon: shovel}
      - {text: Extraction, cost: 1, tags: [military, medic], effect: "Dash in and haul a Wounded or Fallen ally to far. No enemy can attack either of you until your next turn.", icon: ambulance}
      - {text: Adrenaline, cost: 2, tags: [military, medic], effect: "Jolt one ally in your zone. This fight they keep acting normally while Wounded, though one more failed defence still leaves them Fallen.", icon: syringe}
      - {text: Jamming, cost: 1, tags: [military, tech], effect: "Enemy radios and remote controls fail for this scene. No reinforcements can be called, and every enemy's initiative drops by 5.", icon: radio-off}
      - {text: Dazzling, cost: 2, tags: [military, tech], effect: "Set off a blinding flash in one zone. Until your next turn, enemies there have defense and strike 4 lower.", icon: sun}
      - {text: False Orders, cost: 2, tags: [military, tech], effect: "Cut into the enemy's channel with their commander's voice. Two enemies, neither a boss, leave this fight to guard somewhere else.", icon: headset}
      # Military: talk, travel, investigation and tricks
      - {text: Reconnaissance, cost: 1, tags: [military, tech], effect: "Send a palm-sized drone over one site. The GM sketches its layout, the ways in and every guard standing outdoors.", icon: drone}
      - {text: Hotwiring, cost: 1, tags: [military, tech], effect: "Start any vehicle in seconds without its key, and handle it like a veteran for this scene.", icon: car}
      - {text: Controlled Collapse, cost: 2, tags: [military, tech], effect: "Rig a wall, bridge or mast to come down on your signal, in exactly the direction you choose.", icon: bomb}
      - {text: Tracing, cost: 1, tags: [military, tech], effect: "Tag a person or vehicle with a touch. For a day you know where it is and how long it stops at each place.", icon: radar}
      - {text: Requisition, cost: 2, tags: [military, leader], effect: "Shout the right form number at a friendly depot. Borrow one vehicle or piece of heavy kit until tomorrow; someone will inspect it afterwards.", icon: truck}
      - {text: Interrogation, cost: 1, tags: [military, leader], effect: "Share a hot drink with a prisoner and ask three questions. You know which answers are lies.", icon: coffee}
      - {text: Lying Low, cost: 1, tags: [military, stealth], effect: "Hide the party and one vehicle, even in open country. While you all keep still, patrols miss you unless they walk into you.", icon: tent-tree}
      - {text: Clearance, cost: 2, tags: [military, stealth], effect: "Flash papers that get the party through one checkpoint. Somebody will ring headquarters to confirm them in an hour.", icon: id-card}
      - {text: Night Marches, cost: 1, tags: [military, tough], effect: "Keep the party moving all night, carrying the slowest one's pack. You cover an extra day's distance, and it counts as a night's rest for everyone else.", icon: moon-star}
      - {text: Safe Passage, cost: 1, tags: [military, wild], effect: "Pick a path through mines, tripwires or unstable rubble. Anyone who steps in your footprints crosses without a task.", icon: route}
      - {text: Dossiers, cost: 1, tags: [military, lore], effect: "Recall the file on an officer or unit. Learn their orders as of last week, their favourite tactic and who resents them.", icon: folder-open}
      - {text: Goodwill, cost: 1, tags: [military, medic], effect: "Hold an hour's clinic for the locals. They offer a place to hide and tell you what the soldiers have been doing.", icon: briefcase-medical}
      - {text: Scrounging, cost: 1, tags: [military], effect: "Once a day, wander off for ten minutes and return with 3 inventory points to share out. The GM decides who is now missing something.", icon: backpack}
      # Space-western: fights
      - {text: Fast Hands, cost: 1, reaction: true, extra-attacks: 1, tags: [space-western, ranged], effect: "Out of turn, the moment someone reaches for a weapon, make a ranged attack against them before initiative is rolled.", icon: hand}
      - {text: Falling Scenery, cost: 1, tags: [space-western, ranged], effect: "Shoot down a sign, pipe or water tank with a ranged attack against defense 10. Two enemies, neither a boss, spend their next turn crawling out from under it.", icon: signpost-big}
      - {text: Rocket Punching, cost: 1, attack: true, extra-attacks: 1, tags: [space-western, melee], effect: "Make a melee attack. If it fells the target, they sail into a far enemy: attack that one too, at +2.", icon: hand-fist}
      - {text: Brawling, cost: 1, attack: true, tags: [space-western, melee], effect: "Make a melee attack with the furniture. Bystanders pile in, and until your next turn enemies in melee have strike 3 lower.", icon: armchair}
      - {text: Lassoing, cost: 1, tags: [space-western, wild], effect: "Rope a far enemy, other than a boss, and yank it into melee past its guards. The next attack against it is at +3.", icon: lasso}
      - {text: Deflection, cost: 1, reaction: true, tags: [space-western, tough], effect: "Out of turn, when you defend successfully against a ranged attack, send the shot back. It fells the shooter if your roll also exceeds their defense.", icon: shield}
      - {text: Showdowns, cost: 2, tags: [space-western, leader], effect: "Call out one enemy by name. This fight, until one of you is hit, you two can attack only each other and nobody may interfere.", icon: clock-12}
      - {text: Stasis, cost: 1, reaction: true, tags: [space-western, medic], effect: "Out of turn, seal a Wounded ally in a shimmering bubble. Nothing can harm them, and they recover on their next turn without a roll.", icon: bubbles}
      - {text: Zero Gravity, cost: 2, tags: [space-western, tech], effect: "Switch off gravity nearby for this fight. Enemies flail, with defense 2 lower, and allies change zone without using their action.", icon: orbit}
      - {text: Override, cost: 2, tags: [space-western, tech], effect: "Seize a robot or turret, other than a boss. This fight it attacks for you straight after each of your turns; roll d20+3 against the target's defense.", icon: bot}
      - {text: Overcharging, cost: 1, attack: true, tags: [space-western, tech], effect: "Attack at +8 with a weapon that is starting to whine. Afterwards it is useless until you spend an action or 1 inventory point on it.", icon: battery-charging}
      - {text: Force Fields, cost: 2, tags: [space-western, tech], effect: "Raise a dome over your zone. It stops the next three ranged attacks made against allies there this fight.", icon: shield-half}
      - {text: Transposition, cost: 2, reaction: true, tags: [space-western, magic], effect: "Out of turn, when you are attacked, trade places and zones with a different enemy, other than a boss. The attack fells that enemy instead.", icon: arrow-left-right}
      # Space-western: talk, travel, investigation and tricks
      - {text: Jury-Rigging, cost: 1, tags: [space-western, tech], effect: "Thump a dead machine back to life. It runs perfectly for this scene, then sheds a part that will be hard to replace.", icon: wrench}
      - {text: Mind Reading, cost: 1, tags: [space-western, magic], effect: "Ask someone a question and hear the answer they think, as well as the one they give. They get a snatch of whatever song is stuck in your head.", icon: brain}
      - {text: Hacking, cost: 1, tags: [space-western, tech], effect: "From any terminal, read one private file, change one record or open one door. The owner finds out tomorrow.", icon: laptop}
      - {text: Full Burn, cost: 2, tags: [space-western, tech], effect: "Push a ship or vehicle past every warning light. You outrun any pursuer, but arrive with no fuel.", icon: rocket}
      - {text: False Colours, cost: 1, tags: [space-western, stealth], effect: "Your ship or vehicle shows up on every scanner as something too dull to stop, such as a fertiliser barge, for one journey.", icon: flag}
      - {text: Card Sharping, cost: 1, tags: [space-western, stealth], effect: "Decide who wins a game of chance, and by how much. Each time you do it at the same table, one more player grows suspicious.", icon: spade}
      - {text: Deputising, cost: 2, tags: [space-western, leader], effect: "Make a speech in any settlement. Six locals ride with you for a day to search, guard or look fierce, but scatter when shooting starts.", icon: circle-star}
      - {text: Bounties, cost: 1, tags: [space-western, lore], effect: "Match a face to a warrant. Learn their real name, their crime and who is paying; if the record has been wiped, learn who wiped it.", icon: scan-face}
      - {text: Prospecting, cost: 1, tags: [space-western, wild], effect: "Taste the dust of any world. You know the way to the nearest water, breathable air and ore worth digging.", icon: pickaxe}
      - {text: Endurance, cost: 1, tags: [space-western, tough], effect: "Work unprotected in vacuum, poison air or reactor heat for this scene. Afterwards you need a long sit down.", icon: radiation}
      - {text: Gene Splicing, cost: 2, tags: [space-western, medic], effect: "Give a willing patient gills, night eyes or gecko palms for a day. It takes ten minutes and itches.", icon: dna}
      - {text: Old Signals, cost: 1, tags: [space-western, magic], effect: "Rest your forehead on a wreck or dead transmitter. You hear the last message it sent, and know who received it.", icon: satellite-dish}
      - {text: Hitchhiking, cost: 1, tags: [space-western], effect: "Stick out a thumb at any dock or trail. Within the hour a hauler takes the party your way; the GM decides what else is aboard.", icon: thumbs-up}
      # Occult: fights
      - {text: Banishment, cost: 3, tags: [occult, magic], effect: "Send one unearthly enemy back where it came from, with no roll. An epic boss instead loses 2 from its pool and learns your name.", icon: tornado}
      - {text: Ill Luck, cost: 1, tags: [occult, magic], effect: "Glare at an enemy. The next time anyone defends successfully against it this fight, a freak accident fells it, or takes 1 from an epic boss's pool.", icon: cat}
      - {text: Grasping Shadows, cost: 2, tags: [occult, magic, spooky], effect: "Up to three enemies, none a boss, are seized by their own shadows and lose their next turn. It fails in total darkness.", icon: hand-grab}
      - {text: Stolen Seconds, cost: 3, extra-attacks: 3, tags: [occult, magic], effect: "Every clock stops, and so does everyone but you. Take three actions before the ticking starts again.", icon: hourglass}
      - {text: Cold Iron, cost: 1, attack: true, tags: [occult, melee], effect: "Make a melee attack at +2 that can hit ghosts, mists and other untouchable things. A hit leaves the target solid for everyone this fight.", icon: anvil}
      - {text: Casting Out, cost: 1, attack: true, tags: [occult, melee], effect: "Make a melee attack at +3 against a possessed or enthralled person. A hit frees them unharmed and drives whatever held them into the open.", icon: ghost}
      - {text: Silver Bullets, cost: 2, attack: true, tags: [occult, ranged], effect: "Make a ranged attack against a monster, ignoring the -3 and any immunity. If it falls, it cannot rise, heal or return.", icon: moon-star}
      - {text: Salt Circles, cost: 2, tags: [occult, lore], effect: "Pour a ring around yourself and allies in your zone. For this scene, unearthly enemies cannot touch anyone within it, unless one of you attacks or steps out.", icon: circle-dashed}
      - {text: Disbelief, cost: 1, reaction: true, tags: [occult, tough], effect: "Out of turn, when something impossible attacks you, loudly offer a rational explanation. You defend against that enemy at +4 this fight.", icon: glasses}
      - {text: Lights Out, cost: 1, tags: [occult, stealth], effect: "Every lamp dies. Until your next turn enemies have strike 4 lower; when the light returns, you are wherever in the room you like.", icon: lightbulb-off}
      - {text: Unmasking, cost: 2, tags: [occult, leader], effect: "Call a cultist or hireling, other than a boss, by their real name and mention their mother. They leave the fight in shame, taking one minion with them.", icon: venetian-mask}
      - {text: Smelling Salts, cost: 1, tags: [occult, medic], effect: "Snap every ally in your zone out of terror, trance or sleep. Any who are Wounded make their next recovery roll at +5.", icon: flask-round}
      - {text: Crows, cost: 1, tags: [occult, wild], effect: "A flock pours in from nowhere and mobs one enemy. This fight its strike is 3 lower, and it cannot hide or finish any ritual.", icon: bird}
      # Occult: talk, travel, investigation and tricks
      - {text: Seances, cost: 2, tags: [occult, magic, spooky], effect: "Call up a dead person by holding something they owned. They answer three questions, then ask one that you must answer truthfully.", icon: ghost}
      - {text: Psychometry, cost: 1, tags: [occult, magic], effect: "Touch an object barehanded to live through the most frightened or joyful minute that anyone spent holding it.", icon: fingerprint-pattern}
      - {text: Dreamwalking, cost: 2, tags: [occult, magic], effect: "Enter the dream of a sleeper you have met. See what they dread, and leave one idea that they wake believing is their own.", icon: cloud-moon}
      - {text: Wrong Doors, cost: 3, tags: [occult, magic], effect: "Open any door and step out of another that you have used before, however distant. The two stay joined until somebody shuts either one.", icon: door-open}
      - {text: Dowsing, cost: 1, tags: [occult, magic], effect: "Swing a pendulum over a map and name a missing person or thing. It marks the right street or field, and anything guarding the place feels a tug.", icon: map-pinned}
      - {text: Forgetting, cost: 2, tags: [occult, stealth], effect: "One person loses the last five minutes and fills the gap with something dull. The memory returns if they see you again.", icon: eraser}
      - {text: Forbidden Reading, cost: 1, tags: [occult, lore, spooky], effect: "Ask the GM what a creature or cult wants and what it fears. You get true answers, and the worst dream of your life tonight.", icon: book-lock}
      - {text: Archives, cost: 1, tags: [occult, lore], effect: "Spend an hour among deeds and old newspapers. Learn when this last happened, and the address of someone who survived it.", icon: newspaper}
      - {text: Buried Memories, cost: 1, tags: [occult, medic], effect: "Lead a willing witness back through a lost or unbearable memory. They describe it clearly and wake feeling better.", icon: watch}
      - {text: Cover Stories, cost: 1, tags: [occult, leader], effect: "Blame marsh gas, a film crew or bad oysters. Everyone who saw the impossible gratefully believes you, except one person the GM picks.", icon: clapperboard}
      - {text: Omens, cost: 1, tags: [occult, wild], effect: "Watch the birds, moths or tide for a minute. Learn where the next strange thing will happen, or when, but not both.", icon: eclipse}
      - {text: Vigils, cost: 1, tags: [occult, tough], effect: "Sit up all night beside someone. No haunting, curse or nightmare can reach them before dawn without first showing itself to you.", icon: lamp}
      - {text: Spirit Photography, cost: 1, tags: [occult, spooky], effect: "Take a picture of a room or person. It shows whatever unseen thing is present, and what that thing is looking at.", icon: camera}
