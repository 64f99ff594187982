# yaml-language-server: $schema=../../schemas/pack.json
format: 1
tables:
  item:
    title: Items
    description: Loot worth writing on a character sheet, and worth building a plan around.
    kind: item
    rows:
      # Any setting
      - {text: Steeplejack's Belt, tags: [generic], bonus: {Climbing: 1}, effect: "You have +1 to Climbing. Clipped to any wall or ceiling, you can hang there all day with both hands free.", icon: church}
      - {text: Peacemaker's Stewpot, tags: [generic], bonus: {Cooking: 2}, effect: "You have +2 to Cooking. It always stretches to one more guest, and nobody starts a fight while eating from it.", icon: cooking-pot}
      - {text: Dead Ringer's Coat, tags: [generic], bonus: {defense: 1}, effect: "Its armoured lining gives you +1 Defense. From behind, everyone takes you for its last owner, who was widely feared and owed money.", icon: shirt}
      - {text: Blackmailer's Ledger, tags: [generic], ip: 2, effect: "Look up any local official. You learn one thing they would pay to keep quiet, and who else knows it.", icon: notebook-text}
      - {text: Wax Key Press, tags: [generic], ip: 1, effect: "Squeeze any key in it for a count of three. By the next scene you have a working copy.", icon: key}
      - {text: Fickle Inkwell, tags: [generic], ip: 1, effect: "Write anything and name an hour. At that hour your words fade, and a second text of your choosing shows in their place.", icon: pen-tool}
      - {text: Duellist's Glove, tags: [generic], ap: 1, effect: "Throw it at the feet of an enemy in melee, other than a boss. Honour compels them to spend their next turn picking it up and handing it back.", icon: hand}
      - {text: Blank Pardon, tags: [generic], single-use: true, effect: "It is signed, sealed and genuine. Fill in one name and one crime, and the law lets the matter drop, though the victim may not.", icon: scroll}
      - {text: Jar of Hornets, tags: [generic], single-use: true, effect: "Smash it. Everyone in melee, friend or foe, scatters to the far zone and cannot return until your next turn.", icon: bug}
      - {text: Homing Magpie, tags: [generic], effect: "It carries anything as light as a ring to any person it has met. It returns next scene with something shiny stolen from them.", icon: bird}
      - {text: Architect's Sketchbook, tags: [generic], effect: "Its author built half the grand houses around here. Once a session, declare that this is one, and the GM shows you a hidden way in or out.", icon: drafting-compass}
      - {text: Walk-In Trunk, tags: [generic], effect: "Behind its false back, one person can sit, breathe and watch through a knothole. Anyone who searches it finds only winter clothes.", icon: luggage}
      # Fantasy
      - {text: Gossiping Sword, tags: [fantasy], bonus: {melee: 1}, effect: "You have +1 Melee Offense. When it fells an enemy, it shouts out one of their secrets; if left undrawn all day, one of yours.", icon: sword}
      - {text: Swallow Bow, tags: [fantasy], bonus: {ranged: 1}, effect: "You have +1 Ranged Offense. Its arrows fly home at dusk, bringing whatever they are stuck in if it weighs less than a goose.", icon: bow-arrow}
      - {text: Snapping Shield, tags: [fantasy], bonus: {defense: 1}, effect: "You have +1 Defense. On command it passes for a tea tray, and clamps on to the first stranger who picks it up.", icon: shield}
      - {text: Dowager's Fan, tags: [fantasy], bonus: {Courtly Manners: 2}, effect: "You have +2 to Courtly Manners. Whisper behind it, and any one person you can see hears you as if at their shoulder.", icon: speech}
      - {text: Mason's Chalk, article: a stick of, plural: sticks of Mason's Chalk, tags: [fantasy], ip: 2, effect: "Draw a staircase, ledge or handhold on any wall, and it juts out as real stone. It lasts until someone wets it.", icon: brick-wall}
      - {text: Shadow Shears, article: a pair of, plural: pairs of Shadow Shears, tags: [fantasy], ap: 1, effect: "Snip off your shadow and send it under a door. It comes back in a minute and acts out on the wall whatever it saw.", icon: scissors}
      - {text: Flask of High Tide, tags: [fantasy], ap: 2, effect: "Uncork it to flood the room waist deep, fish included. For this scene, fires go out and changing zone takes two actions.", icon: flask-round}
      - {text: Purse of Homesick Coins, tags: [fantasy], ip: 1, effect: "Spend a coin from it. That night the coin rolls home and tells you whose hands it passed through, and what it bought.", icon: coins}
      - {text: Troll's Toll Sign, tags: [fantasy], ap: 1, effect: "Hang it on a bridge or doorway and name a price that fits in a pocket. For this scene, nobody can pass without paying you.", icon: signpost}
      - {text: Castle in a Walnut, tags: [fantasy], single-use: true, effect: "Crack it and stand back. A three-storey stone tower grows on the spot for good, shoving aside whatever was there.", icon: castle}
      - {text: Dragon's IOU, tags: [fantasy], single-use: true, effect: "Burn it and the dragon arrives next scene to do exactly one favour. It takes an interest in your valuables while it is here.", icon: scroll-text}
      - {text: Phoenix Omelette, tags: [fantasy], single-use: true, effect: "Feed it to a Wounded or Fallen ally. They recover, act at once, and set light to whatever they touch for the rest of the scene.", icon: egg-fried}
      - {text: Swapping Stones, article: a pair of, plural: pairs of Swapping Stones, tags: [fantasy], effect: "Once a day, squeeze one of these two pebbles to trade places with whoever is holding the other, willing or not.", icon: stone}
      - {text: Gargoyle's Ear Trumpet, tags: [fantasy], effect: "Through it you can talk with statues. They remember everything that happened in front of them, and each wants to be turned to a better view.", icon: ear}
      - {text: Goose Cloak, tags: [fantasy], effect: "Raise the hood to become a goose, which can fly, swim and honk but not fight. You stay a goose until someone calls you by your name.", icon: feather}
      # Modern military
      - {text: Prototype Load Frame, tags: [military], bonus: {Heavy Lifting: 2}, effect: "You have +2 to Heavy Lifting. Lock its joints and step out, and it holds up a roof, gate or lorry until you come back.", icon: weight}
      - {text: Periscope Rifle, tags: [military], bonus: {ranged: 1}, effect: "You have +1 Ranged Offense. You can watch and shoot around a corner without showing so much as a finger.", icon: crosshair}
      - {text: Thermal Monocle, tags: [military], bonus: {Tracking: 2}, effect: "You have +2 to Tracking. You can see which seats, engines and keypad buttons were used in the last few minutes.", icon: scan-eye}
      - {text: Sentry's Earpiece, tags: [military], bonus: {initiative: 1}, effect: "You have +1 Initiative. It picks out the click of a safety catch at the end of the street, and any whisper in the same room.", icon: headset}
      - {text: Inflatable Tank, tags: [military], ip: 2, effect: "It goes from rucksack to full size in a minute, engine noise included. It fools anyone in the far zone until it is hit.", icon: truck}
      - {text: General's Transfer Pad, tags: [military], ip: 3, effect: "Post any named soldier on your side to any unit you like, effective at dawn. After the third transfer, the general comes asking.", icon: notepad-text}
      - {text: Voice-Cloning Radio, tags: [military], ap: 1, effect: "Send one short order in the voice of anyone you have heard speak. It cannot manage follow-up questions.", icon: radio-tower}
      - {text: Blackout Briefcase, tags: [military], ip: 2, effect: "Open it to kill every light, camera, radio and electric lock in the building for this scene, yours included.", icon: briefcase}
      - {text: Spy Satellite Tablet, tags: [military], ap: 2, effect: "Name a place under open sky and rewind the last day from above. The GM tells you who arrived, who left and which way they went.", icon: satellite}
      - {text: Extraction Balloon, tags: [military], single-use: true, effect: "Clip it to a person or crate outdoors and pull the cord. On your next turn, a passing aircraft snatches them off to your base.", icon: balloon}
      - {text: Foam Grenade, tags: [military], single-use: true, effect: "It sets like concrete in seconds. Seal a corridor, plug a hull, or fell up to two enemies in melee, unhurt and ready for questioning.", icon: bomb}
      - {text: Enemy Colonel's Coin, tags: [military], single-use: true, effect: "Hand it to any enemy soldier. They take you straight to their commander, unsearched, as someone to whom a life is owed.", icon: circle-star}
      - {text: Robot Mule, tags: [military], effect: "It follows you, or walks any route you draw, carrying two people or their weight in kit. It cannot tell who has climbed on.", icon: bot}
      - {text: Inspector's Clipboard, tags: [military], effect: "While you carry it on a friendly base, anyone below major unlocks what you point at, and blurts out one thing they hoped you would miss.", icon: clipboard-list}
      - {text: Tin of Tracker Chocolate, tags: [military], effect: "Whoever eats a square shows on your wrist map for a day. There is plenty left, and it is the best chocolate at the front.", icon: candy}
      # Space western
      - {text: Eager Holster, tags: [space-western], bonus: {initiative: 2}, effect: "You have +2 Initiative. It slaps your gun into your hand whenever someone nearby means you harm, however delicate the occasion.", icon: zap}
      - {text: Hull-Plate Poncho, tags: [space-western], bonus: {defense: 1}, effect: "You have +1 Defense. Pull the drawstring and it seals into an airtight bag, with a scene's worth of air for two.", icon: shield-half}
      - {text: Tractor Lasso, tags: [space-western], bonus: {Lasso Work: 2}, effect: "You have +2 to Lasso Work. Whatever it loops, up to the size of a shuttle, weighs nothing until you let go.", icon: lasso}
      - {text: Backseat Autopilot, tags: [space-western], bonus: {Starship Piloting: 1}, effect: "You have +1 to Starship Piloting. Plug it into any vehicle, and it brings that vehicle to your whistle, complaining all the way.", icon: ship-wheel}
      - {text: Gravity Spurs, article: a pair of, plural: pairs of Gravity Spurs, tags: [space-western], ap: 1, effect: "Click your heels and choose which way is down for you, and for whatever you carry, this scene. Think twice outdoors.", icon: footprints}
      - {text: Stasis Branding Iron, tags: [space-western], ap: 2, effect: "Touch an object, or an enemy in melee that is not a boss. It freezes, even in mid-air, and nothing can move or harm it this scene.", icon: snowflake}
      - {text: Counterfeit Claim Stake, tags: [space-western], ip: 2, effect: "Hammer it in, and every registry lists you as owner of the nearest building or mine for a day. Its debts are yours too.", icon: land-plot}
      - {text: Tumbleweed Drone, tags: [space-western], ip: 1, effect: "Send it rolling through a town or camp. For this scene you see and hear everything it passes, though indoors it draws comment.", icon: drone}
      - {text: Rainmaker's Mortar, tags: [space-western], ip: 3, effect: "Fire it under any sky for an hour of downpour. Tracks vanish, force fields short out, and every farmer in sight owes you a favour.", icon: cloud-rain}
      - {text: One-Way Jump Flare, tags: [space-western], single-use: true, effect: "Strike it. Everyone in melee, friend or foe, lands with you at the last place you slept.", icon: sparkles}
      - {text: Canned Clone, tags: [space-western], single-use: true, effect: "Add water for a copy of you that lasts one day. It can walk, nod, be arrested and say one sentence of your choosing.", icon: person-standing}
      - {text: Holographic Posse, tags: [space-western], effect: "This belt buckle projects six grim riders behind you. They glower convincingly, cannot touch anything, and raise no dust.", icon: users}
      - {text: Retired Judge Unit, tags: [space-western], effect: "This robot head can still lawfully issue warrants, settle claims and conduct weddings. It hears both sides, and you cannot bribe it.", icon: gavel}
      - {text: Rivet Ferret, tags: [space-western], effect: "This alien pet eats only fastenings. Given a scene, it quietly takes apart one door, cage or machine; given a night, your ship.", icon: rat}
      - {text: Deed to a Wandering Moon, tags: [space-western], effect: "Once a session, declare that your tiny moon is passing overhead. No warrant is valid there, which is why it has tenants.", icon: moon}
      # Occult
      - {text: Coffin-Nail Knuckles, article: a set of, plural: sets of Coffin-Nail Knuckles, tags: [occult], bonus: {melee: 1}, effect: "You have +1 Melee Offense. The hand that wears them can punch, grab and drag ghosts as if they were solid.", icon: hand-fist}
      - {text: Impatient Watch, tags: [occult], bonus: {initiative: 1}, effect: "You have +1 Initiative. Hold it to your ear before opening a door or box, and you hear the first ten seconds of what would follow.", icon: watch}
      - {text: Translator's Spectacles, article: a pair of, plural: pairs of Translator's Spectacles, tags: [occult], bonus: {Dead Languages: 2}, effect: "You have +2 to Dead Languages. Any sentence that its writer knew to be false looks red to you.", icon: glasses}
      - {text: Yesterday's Camera, tags: [occult], ip: 1, effect: "Take a picture, and it shows the same view at any hour you name from the day before. Sometimes a subject notices you.", icon: camera}
      - {text: Disconnected Telephone, tags: [occult, spooky], ap: 2, effect: "Ring any room you have stood in, as it was on a night you name, and listen for a minute. Afterwards, whoever was there has your number.", icon: phone}
      - {text: Night Porter's Bell, tags: [occult], ap: 2, effect: "Ring it in any building, and a grey porter carries one thing away for safe keeping, or brings one back. He has begun to mention the bill.", icon: concierge-bell}
      - {text: Understudy's Mask, tags: [occult, spooky], ap: 1, effect: "Take the face and voice of anyone you have shaken hands with, for this scene. They have yours in the meantime, and may find a mirror.", icon: drama}
      - {text: Sleepwalker's Music Box, tags: [occult], ap: 1, effect: "Play it beside a sleeper. They rise and do one simple errand for you, such as opening their safe, and remember it as a dream.", icon: music}
      - {text: Premature Obituary, tags: [occult, spooky], single-use: true, effect: "Write a name in the gap. For three days everyone believes that person is dead, and takes them for a ghost if they argue.", icon: newspaper}
      - {text: Ticket for the Last Tram, tags: [occult, spooky], single-use: true, effect: "Tear it after dark, and a tram takes your party to any address, even one demolished long ago. Do not wake the other passengers.", icon: tram-front}
      - {text: Copycat Doll's House, tags: [occult, spooky], effect: "Leave it in a building overnight and it becomes a copy, with a moving doll for each occupant. There is always one doll too many.", icon: house}
      - {text: Unremarkable Hat, tags: [occult], effect: "Nobody can remember anything you did while wearing it. That includes you, so take notes.", icon: hat-glasses}
      - {text: Pawnbroker's Tag, tags: [occult], effect: "Tie it to a cursed object and the curse sleeps. Whoever unties it gets the curse, with interest.", icon: tag}
      - {text: Late Lodger's Suitcase, tags: [occult, spooky], effect: "Leave it in a house and the ghost inside unpacks. He scares everyone out by midnight, and gets back in the case only when praised.", icon: ghost}
      - {text: Tell-Tale Lamp, tags: [occult, spooky], effect: "By its light everything, even the invisible, casts the shadow of what it really is. Whatever you expose knows who lit the lamp.", icon: lamp}

  gear:
    title: Mundane Items
    description: Ordinary things a character might have thought to pack, with a usual cost in inventory points to raise or lower for the occasion.
    kind: gear
    rows:
      # Any setting
      - {text: a small coin, cost: 0, tags: [generic]}
      - {text: a handkerchief, cost: 0, tags: [generic]}
      - {text: a length of string, cost: 0, tags: [generic]}
      - {text: a heel of bread, cost: 0, tags: [generic]}
      - {text: a spare sock, cost: 0, tags: [generic]}
      - {text: a coil of rope, cost: 1, tags: [generic]}
      - {text: a lantern, cost: 1, tags: [generic]}
      - {text: a stick of chalk, cost: 1, tags: [generic]}
      - {text: a roll of bandages, cost: 1, tags: [generic]}
      - {text: a large sack, cost: 1, tags: [generic]}
      - {text: a bar of soap, cost: 1, tags: [generic]}
      - {text: a sewing kit, cost: 1, tags: [generic]}
      - {text: a whistle, cost: 1, tags: [generic]}
      - {text: a deck of cards, cost: 1, tags: [generic]}
      - {text: a string of sausages, cost: 1, tags: [generic]}
      - {text: a flask of oil, cost: 1, tags: [generic]}
      - {text: a hand mirror, cost: 1, tags: [generic]}
      - {text: a crowbar, cost: 2, tags: [generic]}
      - {text: a grappling hook, cost: 2, tags: [generic]}
      - {text: a shovel, cost: 2, tags: [generic]}
      - {text: a bag of marbles, cost: 2, tags: [generic]}
      - {text: a pot of glue, cost: 2, tags: [generic]}
      - {text: a padlock and chain, cost: 2, tags: [generic]}
      - {text: a fishing net, cost: 2, tags: [generic]}
      - {text: a two-person tent, cost: 2, tags: [generic]}
      - {text: a pouch of ground pepper, cost: 2, tags: [generic]}
      - {text: a pair of loaded dice, cost: 2, tags: [generic]}
      - {text: a spyglass, cost: 3, tags: [generic]}
      - {text: a set of lockpicks, cost: 3, tags: [generic]}
      - {text: a false beard, cost: 3, tags: [generic]}
      - {text: a block and tackle, cost: 3, tags: [generic]}
      - {text: a bottle of good wine, cost: 3, tags: [generic]}
      - {text: a rope ladder, cost: 3, tags: [generic]}
      - {text: a vial of sleeping drops, cost: 4, tags: [generic]}
      - {text: a servant's uniform, cost: 4, tags: [generic]}
      - {text: a live chicken, cost: 4, tags: [generic]}
      - {text: a necklace of glass diamonds, cost: 4, tags: [generic]}
      - {text: a silver teapot, cost: 5, tags: [generic]}
      - {text: an iced birthday cake, cost: 5, tags: [generic]}
      - {text: a wedding dress in the right size, cost: 6, tags: [generic]}
      # Fantasy
      - {text: a tallow candle, cost: 0, tags: [fantasy]}
      - {text: a wooden spoon, cost: 0, tags: [fantasy]}
      - {text: a tinderbox, cost: 1, tags: [fantasy]}
      - {text: a bundle of torches, cost: 1, tags: [fantasy]}
      - {text: an iron horseshoe, cost: 1, tags: [fantasy]}
      - {text: a stick of sealing wax, cost: 1, tags: [fantasy]}
      - {text: a bag of caltrops, cost: 2, tags: [fantasy]}
      - {text: a hunting horn, cost: 2, tags: [fantasy]}
      - {text: a sprig of wolfsbane, cost: 2, tags: [fantasy]}
      - {text: a monk's habit, cost: 3, tags: [fantasy]}
      - {text: a cask of mead, cost: 3, tags: [fantasy]}
      - {text: a bear trap, cost: 3, tags: [fantasy]}
      - {text: a caged messenger pigeon, cost: 4, tags: [fantasy]}
      - {text: a banner in the local lord's colours, cost: 5, tags: [fantasy]}
      - {text: a two-person dragon costume, cost: 6, tags: [fantasy]}
      # Modern military
      - {text: a stick of chewing gum, cost: 0, tags: [military]}
      - {text: a spare bootlace, cost: 0, tags: [military]}
      - {text: a roll of duct tape, cost: 1, tags: [military]}
      - {text: a handful of cable ties, cost: 1, tags: [military]}
      - {text: a glow stick, cost: 1, tags: [military]}
      - {text: a self-heating ration, cost: 1, tags: [military]}
      - {text: a smoke grenade, cost: 2, tags: [military]}
      - {text: a pair of bolt cutters, cost: 2, tags: [military]}
      - {text: a local phrase book, cost: 2, tags: [military]}
      - {text: a can of diesel, cost: 3, tags: [military]}
      - {text: a camouflage net, cost: 3, tags: [military]}
      - {text: a mine detector, cost: 4, tags: [military]}
      - {text: a pair of night-vision goggles, cost: 4, tags: [military]}
      - {text: an inflatable boat, cost: 5, tags: [military]}
      - {text: an enemy officer's dress uniform, cost: 6, tags: [military]}
      # Space western
      - {text: a dusty bandana, cost: 0, tags: [space-western]}
      - {text: a chip from a closed casino, cost: 0, tags: [space-western]}
      - {text: a hull patch, cost: 1, tags: [space-western]}
      - {text: a spare power cell, cost: 1, tags: [space-western]}
      - {text: a tin of vat-grown beans, cost: 1, tags: [space-western]}
      - {text: an hour of bottled air, cost: 1, tags: [space-western]}
      - {text: a pair of magnetic boots, cost: 2, tags: [space-western]}
      - {text: a cutting torch, cost: 2, tags: [space-western]}
      - {text: a radiation counter, cost: 2, tags: [space-western]}
      - {text: a distress beacon, cost: 3, tags: [space-western]}
      - {text: a stick of mining explosive, cost: 3, tags: [space-western]}
      - {text: a second-hand translator collar, cost: 3, tags: [space-western]}
      - {text: a spare spacesuit, cost: 4, tags: [space-western]}
      - {text: a folding hover-cart, cost: 5, tags: [space-western]}
      - {text: a real peach from a real tree, cost: 6, tags: [space-western]}
      # Occult
      - {text: a book of matches, cost: 0, tags: [occult]}
      - {text: a calling card, cost: 0, tags: [occult]}
      - {text: a box of salt, cost: 1, tags: [occult]}
      - {text: an electric torch, cost: 1, tags: [occult]}
      - {text: a pair of wax earplugs, cost: 1, tags: [occult]}
      - {text: a bottle of smelling salts, cost: 1, tags: [occult]}
      - {text: a flask of holy water, cost: 2, tags: [occult]}
      - {text: a stethoscope, cost: 2, tags: [occult]}
      - {text: an almanac of tides and moons, cost: 2, tags: [occult]}
      - {text: a fingerprint kit, cost: 3, tags: [occult]}
      - {text: a plan of the town sewers, cost: 3, tags: [occult]}
      - {text: a wind-up gramophone, cost: 4, tags: [occult]}
      - {text: a silver bullet, cost: 4, tags: [occult]}
      - {text: a stuffed owl, cost: 5, tags: [occult]}
      - {text: a brass diving helmet, cost: 6, tags: [occult]}

  vessel:
    helper: true
    title: Vessels
    description: Things used once, to put in front of an ability's name, as in Potion of Invisibility.
    rows:
      - {text: Vial, tags: [generic]}
      - {text: Powder, tags: [generic]}
      - {text: Biscuit, tags: [generic]}
      - {text: Salve, tags: [generic]}
      - {text: Potion, tags: [fantasy]}
      - {text: Scroll, tags: [fantasy]}
      - {text: Rune Stone, tags: [fantasy]}
      - {text: Golden Acorn, tags: [fantasy]}
      - {text: Injector, tags: [military]}
      - {text: Canister, tags: [military]}
      - {text: Ration Bar, tags: [military]}
      - {text: Flare, tags: [military]}
      - {text: Snake Oil, tags: [space-western]}
      - {text: Nanite Patch, tags: [space-western]}
      - {text: Burner Chip, tags: [space-western]}
      - {text: Cactus Cordial, tags: [space-western]}
      - {text: Black Candle, tags: [occult]}
      - {text: Tincture, tags: [occult]}
      - {text: Torn Page, tags: [occult]}
      - {text: Wax Effigy, tags: [occult]}

  keepsake:
    title: Keepsakes
    description: Things worn or kept, to put in front of an ability's name, as in Ring of Invisibility.
    rows:
      - {text: Ring, tags: [generic]}
      - {text: Scarf, tags: [generic]}
      - {text: Lucky Coin, tags: [generic]}
      - {text: Glove, tags: [generic]}
      - {text: Amulet, tags: [fantasy]}
      - {text: Cloak, tags: [fantasy]}
      - {text: Circlet, tags: [fantasy]}
      - {text: Wand, tags: [fantasy]}
      - {text: Dog Tag, tags: [military]}
      - {text: Beret, tags: [military]}
      - {text: Headset, tags: [military]}
      - {text: Field Manual, tags: [military]}
      - {text: Tin Star, tags: [space-western]}
      - {text: Belt Buckle, tags: [space-western]}
      - {text: Visor, tags: [space-western]}
      - {text: Implant, tags: [space-western]}
      - {text: Locket, tags: [occult]}
      - {text: Pocket Watch, tags: [occult]}
      - {text: Glass Eye, tags: [occult]}
      - {text: Idol, tags: [occult]}
