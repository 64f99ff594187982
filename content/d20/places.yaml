# yaml-language-server: $schema=../../schemas/pack.json
format: 1
tables:
  adventure-place:
    title: Places
    description: Each with something to use and something to get past.
    kind: place
    rows:
      # Any setting
      - text: the Fish Auction
        tags: [generic]
        region: harbour
        icon: market
        look: "Crabs climb out of their baskets and make for the door. A great brass weighing pan swings over a floor slick with scales."
        feature: "Slide across the wet floor to change zone without using your action."
        hiding: "stuck beneath the weighing pan"
        task: "Get through the bidding without buying anything"
        skills: "Haggling, Moving Silently, Staring People Down"
        success: "A grateful seller gives you a basket of crabs: gain 1 IP."
        failure: "You have bought a very large cod. Lose 1 IP, and someone must carry it."
      - text: the Net Loft
        tags: [generic]
        region: harbour
        icon: tower
        look: "Brown nets hang in curtains, smelling of tar. High among them, a bundle of cork floats turns slowly on its string."
        feature: "Cut a cord as an action: a net drops, and one target loses their next turn."
        hiding: "tucked among the cork floats"
        task: "Work your way up through the hanging nets"
        skills: "Climbing, Ropes and Pulleys, Knife Throwing"
        success: "You come away with a good net, worth 2 IP."
        failure: "You dangle upside down until the others unpick you."
        failure-ticks: true
      - text: the Dry Dock
        tags: [generic]
        region: harbour
        icon: port
        look: "A half-scraped hull stands on wooden props, dripping on everything below. A lunch tin sits on the farthest plank of the scaffold."
        feature: "Kick out a spare prop as an action: falling planks fell one minion."
        hiding: "inside the lunch tin"
        task: "Cross the sagging scaffold along the hull"
        skills: "Judging Distance, Makeshift Repairs, Dancing"
        success: "From the top you spot trouble coming: act first in the next fight."
        failure: "The scaffold collapses behind you, very loudly. The next enemies act first."
      - text: the Leaning Anchor Inn
        tags: [generic]
        region: harbour
        icon: inn
        look: "The floor slopes so badly that the mugs are nailed down. Over the bar, a stuffed pike gapes at a room full of card players."
        feature: "Roll a barrel down the floor: a ranged attack without the -3."
        hiding: "in the stuffed pike's mouth"
        task: "Win over the regulars, who dislike new faces"
        skills: "Card Games, Singing, Bar Brawling"
        success: "They stand you a hot supper: one of you gains 1 AP."
        failure: "They warm to you only after you buy a round. Lose 1 IP."
      - text: the Customs Shed
        tags: [generic]
        region: harbour
        icon: factory
        look: "Confiscated goods fill a wire cage, and something in there is squawking. On the desk, a tray marked PENDING has grown a cobweb."
        feature: "The official seals are unguarded: stamp one paper, for +2 to a bluff."
        hiding: "at the bottom of the pending tray"
        task: "Get past the locked barrier without the proper form"
        skills: "Forgery, Lockpicking, Legal Loopholes"
        success: "You may claim one unclaimed parcel: any gear worth 2 IP."
        failure: "The proper form turns out to be nine pages long."
        failure-ticks: true
      - text: the Mud Steps
        tags: [generic]
        region: harbour
        icon: port
        look: "Green steps lead down to shining mud that pops and sighs. Twenty paces out, a rowing boat lies stranded with its locker ajar."
        feature: "Anyone shoved into the mud must spend an action to pull free."
        hiding: "in the stranded boat's locker"
        task: "Find a firm path across the mud"
        skills: "Tracking, Foraging, Judging Distance"
        success: "You turn up a lost purse on the way: gain 1 IP."
        failure: "The mud keeps one boot. Its owner has -2 Initiative in the next fight."
      - text: the Treadwheel Crane
        tags: [generic]
        region: harbour
        icon: port
        look: "A wooden wheel as tall as a house creaks in the wind. From its rope, a crate with a flapping label hangs over your path."
        feature: "Ride the hook as an action to land anywhere here, with +2 to your next attack."
        hiding: "behind the crate's label"
        task: "Lower the hanging crate before its rope parts"
        skills: "Ropes and Pulleys, Heavy Lifting, Climbing"
        success: "The crate holds oranges, and one revives you: gain 1 AP."
        failure: "The crate bursts. Its owner will bill you before the night is out."
      - text: the Smokehouse
        tags: [generic]
        region: harbour
        icon: factory
        look: "Rows of golden herring vanish upwards into the smoke. Your eyes sting, and you can just make out an apron hanging on the far wall."
        feature: "Open the damper: smoke stops all ranged attacks for one round."
        hiding: "in the apron pocket"
        task: "Get to the far wall through the blinding smoke"
        skills: "Cooking, Searching Rooms, Makeshift Repairs"
        success: "You leave with kippers enough to distract any animal once."
        failure: "You reek of kipper. Your next task to sneak is one step harder."
      - text: the Seal Slip
        tags: [generic]
        region: harbour
        icon: port
        look: "Forty seals lie across the slipway, snoring and belching. The largest has its chin on a sailor's canvas bag."
        feature: "Throw a fish as an action: a seal follows it, and one target loses their next turn."
        hiding: "in the canvas bag"
        task: "Pick your way through the sleeping seals"
        skills: "Soothing Animals, Moving Silently, Mimicking Voices"
        success: "A young seal follows you, and barks before the next ambush."
        failure: "The big one sits on your pack. Lose 1 IP."
      - text: the Figurehead Yard
        tags: [generic]
        region: harbour
        icon: factory
        look: "Wooden queens, lions and mermaids stand in peeling rows, all staring past you. A fallen admiral blocks the path, holding out a hollow trumpet."
        feature: "Stand still among the figures, and enemies overlook you until you act."
        hiding: "rolled inside the wooden trumpet"
        task: "Shift the fallen admiral without toppling the rest"
        skills: "Heavy Lifting, Ropes and Pulleys, Battle Plans"
        success: "His gilt buttons come off in your hand: gain 1 IP."
        failure: "The whole row goes down like dominoes. Lose 1 AP diving clear."
      - text: the Sailors' Chapel
        tags: [generic]
        region: harbour
        icon: temple
        look: "Model ships hang from the rafters, turning in the candle smoke. One, freshly painted, sails lower than the rest, with its tiny hatch open."
        feature: "Ring the storm bell as an action, once: in three rounds a crowd chases off the minions here."
        hiding: "in the model ship's hold"
        task: "Reach the low ship without disturbing the mourners"
        skills: "Moving Silently, Singing, Sleight of Hand"
        success: "A quiet minute does you good: one of you gains 1 AP."
        failure: "You are handed a hymn sheet. There are nineteen verses."
        failure-ticks: true
      - text: the Chain Ferry
        tags: [generic]
        region: harbour
        icon: port
        look: "A flat ferry sits in midstream with nobody aboard, clanking on its weedy chain. A fare box is bolted to its rail."
        feature: "Rock the deck as an action: enemies in melee have -2 defense until your next turn."
        hiding: "poking from the fare box"
        task: "Bring the ferry back to your side"
        skills: "Swimming, Heavy Lifting, Makeshift Repairs"
        success: "You moor it where you like: your next failure cannot tick the clock."
        failure: "Everyone gets soaked. Lose one thing made of paper, other than a clue."
      - text: the Spice Arcade
        tags: [generic]
        region: market
        icon: market
        look: "Cones of red and yellow powder stand waist high, and the air makes your nose prickle. One jar on the top shelf has no label."
        feature: "Fling pepper as an action: one target in melee sneezes through their next turn."
        hiding: "in the unlabelled jar"
        task: "Search the stalls without sneezing over the stock"
        skills: "Cooking, Sleight of Hand, Poisons and Antidotes"
        success: "You pocket a twist of pepper, which works once like the stuff here."
        failure: "You sneeze away a week's saffron. Pay 1 IP."
      - text: the Goat Pens
        tags: [generic]
        region: market
        icon: farm
        look: "Hurdles make a maze full of bleating. On top of the auction block, a billy goat is thoughtfully eating his way into a satchel."
        feature: "Lift a latch as an action: stampeding goats carry off one minion."
        hiding: "in the half-eaten satchel"
        task: "Get the satchel away from the billy goat"
        skills: "Soothing Animals, Wrestling, Foraging"
        success: "The goat adopts you, and will butt one door open tonight."
        failure: "He swaps the satchel for something of yours. Lose 1 IP."
      - text: the Pawnshop
        tags: [generic]
        region: market
        icon: shop
        look: "Unclaimed fiddles hang from the ceiling and hum when the door shuts. Behind a locked grille, a wooden leg wears today's ticket."
        feature: "Pawn something you carry for 2 IP, once each; it is sold tomorrow."
        hiding: "inside the wooden leg"
        task: "Get behind the locked grille"
        skills: "Lockpicking, Haggling, Appraising Valuables"
        success: "You spot a wrongly priced bargain: take any gear worth 2 IP."
        failure: "You must leave something you carry as a pledge until tomorrow."
      - text: the Dry Fountain
        tags: [generic]
        region: market
        icon: stones
        look: "A stone fish gapes over a basin full of cabbage leaves. Pigeons cover every ledge, and deep in the pipes something gurgles."
        feature: "Turn the stopcock as an action: a jet drives one target into the far zone."
        hiding: "in the stone fish's mouth"
        task: "Climb to the fish without startling the pigeons"
        skills: "Climbing, Soothing Animals, Moving Silently"
        success: "You find years of wishing coins: gain 1 IP."
        failure: "Three hundred pigeons announce where you are. The next enemies act first."
      - text: the Dyers' Yard
        tags: [generic]
        region: market
        icon: factory
        look: "Vats of crimson and blue steam under dripping banners of cloth. A single plank crosses them to a peg, where one dry coat hangs."
        feature: "Anyone tipped into a vat loses a turn, and is easy to track for a week."
        hiding: "in the dry coat's lining"
        task: "Cross the slippery plank over the vats"
        skills: "Dancing, Judging Distance, Ropes and Pulleys"
        success: "You borrow cloth enough for costumes: +2 to your next Disguise task."
        failure: "One of you is now crimson. Their tasks to hide are one step harder tonight."
      - text: the Weigh House
        tags: [generic]
        region: market
        icon: house
        look: "Iron scales big enough for a cow hang from the roof. The weights stand in a row, and the biggest sits slightly crooked."
        feature: "Jump on one pan to launch whoever is on the other into the far zone."
        hiding: "under the biggest weight"
        task: "Shift the great weight that holds the gate shut"
        skills: "Heavy Lifting, Ropes and Pulleys, Breaking Down Doors"
        success: "One weight proves hollow. Any trader will do you a favour for that news."
        failure: "It lands on a toe. Lose 1 AP."
      - text: the Pie Cellar
        tags: [generic]
        region: market
        icon: cave
        look: "Steps lead down into a fog of gravy and onions. The queue winds twice round the room, past a spike crammed with old orders."
        feature: "Hot pies make fine missiles: +2 to your first ranged attack here."
        hiding: "on the spike of old orders"
        task: "Get to the front of the queue"
        skills: "Making Excuses, Flattery, Staring People Down"
        success: "You get the last mutton pie: whoever eats it gains 1 AP."
        failure: "You queue like everybody else."
        failure-ticks: true
      - text: the Rag Fair
        tags: [generic]
        region: market
        icon: market
        look: "Old clothes rise in hills that smell of mothballs. At the top of the highest, a tailor's dummy wears a general's hat."
        feature: "Dive into a heap as an action, and nobody can attack you until you come out."
        hiding: "inside the general's hat"
        task: "Scale the sliding hill of coats"
        skills: "Climbing, Searching Rooms, Battle Plans"
        success: "You find a uniform that fits: +2 to one bluff."
        failure: "Your own coat is sold while you climb. Lose 1 IP with its pockets."
      - text: the Letter Writers' Row
        tags: [generic]
        region: market
        icon: market
        look: "Pens scratch in a line of little booths. Spoiled love letters blow about your ankles, escaping from an overstuffed wicker basket."
        feature: "Throw an ink pot as an action: one target has -2 defense until they wash."
        hiding: "deep in the wicker basket"
        task: "Sift the waste paper without looking like a spy"
        skills: "Codebreaking, Disguise, Gathering Gossip"
        success: "You read something useful: +2 to your next task to persuade a local."
        failure: "You are caught reading. The next person you meet has heard, and starts out cold."
      - text: the Stocks Corner
        tags: [generic]
        region: market
        look: "The stocks stand empty amid a spatter of old tomatoes. Behind them, notices are pasted a hand thick on a post, and one bulges."
        feature: "Trip one enemy into the stocks, as an action and a Hard task; anyone but a boss is out."
        hiding: "behind the bulging notice"
        task: "Peel back the notices without being fined"
        skills: "Sleight of Hand, Legal Loopholes, Keeping Watch"
        success: "You find a wanted poster: the next elite has -2 defense against you."
        failure: "One of you does a spell in the stocks."
        failure-ticks: true
      - text: the Pot Market
        tags: [generic]
        region: market
        icon: market
        look: "Jugs and bowls are stacked higher than your head, chinking at every footstep. At the end of the narrowest aisle sits a teapot, tied shut."
        feature: "Topple a stack as an action: nobody can change zone for one round."
        hiding: "in the tied teapot"
        task: "Edge down the aisle without breaking anything"
        skills: "Moving Silently, Dancing, Judging Distance"
        success: "You catch a falling vase, and are tipped for it: gain 1 IP."
        failure: "The crash goes on for some time. You owe the potters a day's work."
      - text: the Awning Walk
        tags: [generic]
        region: market
        icon: market
        look: "A jammed cart blocks the lane, and striped awnings snap overhead from wall to wall. A flower basket hangs between the highest two."
        feature: "Bounce off an awning to change zone and attack in the same turn."
        hiding: "in the hanging flower basket"
        task: "Get over the jammed cart by way of the awnings"
        skills: "Climbing, Running Away, Makeshift Repairs"
        success: "You see the whole market: learn where the next enemies are waiting."
        failure: "You drop through into the eggs. Lose 1 AP and some dignity."
      - text: the Yew Maze
        tags: [generic]
        region: estate
        icon: tree
        look: "Black hedges close overhead, and gravel crunches somewhere on the other side. Through a gap you glimpse a sundial, with its plate askew."
        feature: "Push through a thin hedge as an action, for +2 to your next attack."
        hiding: "under the sundial's plate"
        task: "Find the way to the centre and out again"
        skills: "Tracking, Local History, Battle Plans"
        success: "You learn a short cut: your next failure cannot tick the clock."
        failure: "You pass the same stone rabbit five times."
        failure-ticks: true
      - text: the Great Kitchen
        tags: [generic]
        region: estate
        icon: inn
        look: "Copper pans shiver on their hooks, and six pots are boiling over at once. A fat recipe book lies beyond them, open at puddings."
        feature: "Grab a pan lid for +2 to your next Defense roll."
        hiding: "marking a page in the recipe book"
        task: "Tame the boiling pots to get past the range"
        skills: "Cooking, Makeshift Repairs, Battle Plans"
        success: "You have saved dinner, and get first taste: gain 1 AP."
        failure: "Scalding custard everywhere. Spend 1 IP on bandages."
      - text: the Portrait Gallery
        tags: [generic]
        region: estate
        icon: hall
        look: "Twelve generations with the same nose look down on a floor that squeaks. The last portrait, hung very high, is crooked."
        feature: "Yank the long carpet as an action: one far target loses their next turn."
        hiding: "behind the crooked portrait"
        task: "Cross the squeaking floor and reach the high portrait"
        skills: "Moving Silently, Climbing, Dancing"
        success: "You find a spyhole, and overhear enough to act first in the next fight."
        failure: "An ancestor comes down with a crash. The next enemies act first."
      - text: the Ice House
        tags: [generic]
        region: estate
        icon: cave
        look: "Steps descend into a brick dome where your breath smokes. Among the straw, an ice swan drips beside a box frozen to the shelf."
        feature: "Send a block of ice sliding: a ranged attack without the -3."
        hiding: "in the frozen box"
        task: "Free the box before your fingers go numb"
        skills: "Breaking Down Doors, Cooking, Lockpicking"
        success: "You take an ice pack: +2 to one roll to recover tonight."
        failure: "Your teeth will not stop chattering. Your next talking task is one step harder."
      - text: the Boating Lake
        tags: [generic]
        region: estate
        icon: port
        look: "Lily pads cover the water, and a swan patrols it like a warship. A punt drifts just out of reach, with a picnic hamper aboard."
        feature: "Anyone pushed into the water spends their next turn escaping the swan."
        hiding: "in the picnic hamper"
        task: "Reach the punt and get across"
        skills: "Swimming, Soothing Animals, Ropes and Pulleys"
        success: "The picnic is untouched: gain 1 IP."
        failure: "The swan wins. Something you carry is now at the bottom of the lake."
      - text: the Stable Yard
        tags: [generic]
        region: estate
        icon: farm
        look: "Hooves ring on cobbles, and the air is sweet with hay. A loose grey stallion guards the gate, with a saddlebag slipping round his ribs."
        feature: "Drop a bale from the loft as an action: it flattens one minion."
        hiding: "in the slipping saddlebag"
        task: "Catch the loose stallion"
        skills: "Horseback Riding, Soothing Animals, Wrestling"
        success: "He will carry you: +2 Initiative for his rider in the next fight."
        failure: "He tows you twice round the yard first. Lose 1 AP."
      - text: the Old Library
        tags: [generic]
        region: estate
        icon: hall
        look: "Shelves climb into the gloom, smelling of leather and mice. Dust lies on every book but one, high up beside a ladder on wheels."
        feature: "Ride the ladder along its rail to change zone without using your action."
        hiding: "inside the one clean book"
        task: "Find the catch that opens the bookcase door"
        skills: "Searching Rooms, Codebreaking, Local History"
        success: "You find old house plans: +2 to your next task to sneak or search."
        failure: "You try four hundred books before the right one."
        failure-ticks: true
      - text: the Bee Garden
        tags: [generic]
        region: estate
        icon: farm
        look: "Straw hives drone among the lavender on both sides of a narrow path. One hive, at the far end, makes no sound at all."
        feature: "Kick a hive as an action: everyone in melee, including you, flees to the far zone."
        hiding: "under the silent hive"
        task: "Walk between the hives without rousing them"
        skills: "Foraging, Moving Silently, Singing"
        success: "You take a honeycomb, which sweetens one talking task by +2."
        failure: "One eye swells shut. You have -2 to ranged attacks in the next fight."
      - text: the Wash House
        tags: [generic]
        region: estate
        icon: house
        look: "Wet sheets hang in ranks through the steam, and a mangle drips. A saucer on the far shelf holds things found in pockets."
        feature: "Drop a sheet over someone as an action: they lose their next turn."
        hiding: "in the saucer of pocket finds"
        task: "Get through without dirtying a single sheet"
        skills: "Dancing, Ropes and Pulleys, Moving Silently"
        success: "You borrow clean livery, and pass as staff once without a roll."
        failure: "You leave handprints on the best linen, and owe the laundry 1 IP."
      - text: the Sham Ruin
        tags: [generic]
        region: estate
        icon: ruin
        look: "A tower, built ruined on purpose, is now falling down in earnest. Plaster patters on the ivy, and a jackdaw's nest fills the top window."
        feature: "The boulders are hollow: hurl one and a minion flees in awe, once."
        hiding: "woven into the jackdaw's nest"
        task: "Get up the stairs, only some of which are real"
        skills: "Climbing, Disarming Traps, Appraising Valuables"
        success: "The nest also holds an earring: gain 2 IP."
        failure: "You find a painted step the hard way. Lose 1 AP."
      - text: the Wine Cellar
        tags: [generic]
        region: estate
        icon: cave
        look: "Casks line a vault that smells of cork and wet stone. Beyond an iron gate, one bottle in the rack is plainly empty."
        feature: "Knock out a wedge as an action: a cask rolls through, felling one minion."
        hiding: "rolled up in the empty bottle"
        task: "Open the rusted iron gate"
        skills: "Lockpicking, Heavy Lifting, Makeshift Repairs"
        success: "You take a fine bottle, good for one bribe."
        failure: "A cask bursts, and you leave purple footprints. The next fight has one extra minion."
      - text: the Gamekeeper's Larder
        tags: [generic]
        region: estate
        icon: house
        look: "Antlers crowd the walls, and open traps gleam all over the floor. At the back, a stuffed bear holds out a tray for visiting cards."
        feature: "Kick a trap under someone as an action: they cannot change zone this fight."
        hiding: "on the stuffed bear's tray"
        task: "Cross the floor without springing a trap"
        skills: "Disarming Traps, Tracking, Trick Shots"
        success: "You keep a snare, which stops one minion before the next fight begins."
        failure: "Snap! It only gets your pack, but you lose 1 IP."
      # Fantasy
      - text: the Eel Market
        tags: [fantasy]
        region: town
        icon: market
        look: "Wet tubs slop and squirm under striped awnings. A pair of brass scales swings from a pole, high above the slime."
        feature: "Kick over a tub: the next enemy to change zone slips and loses a turn."
        hiding: "in the pan of the scales"
        task: "Cross the slippery stalls and get the scales down"
        skills: "Climbing, Trick Shots, Ropes and Pulleys"
        success: "A fat smoked eel comes down too: gain 1 IP."
        failure: "You land in a tub. Enemies smell you coming, and act first in the next fight."
      - text: the Leaning Belfry
        tags: [fantasy]
        region: town
        icon: tower
        look: "The tower tilts so far that its bell rope hangs outside. Jackdaws squabble over a nest on the top ledge."
        feature: "Ring the bell as an action, once: everyone else in the tower loses their next turn."
        hiding: "woven into the jackdaws' nest"
        task: "Reach the top ledge without sounding the bell"
        skills: "Rooftop Running, Falconry, Moving Silently"
        success: "From the top you spot your enemies: act first in the next fight."
        failure: "The bell booms across town, and your enemies hurry."
        failure-ticks: true
      - text: the Dyers' Yard
        tags: [fantasy]
        region: town
        icon: factory
        look: "Vats of blue and scarlet steam between lines of dripping cloth. One apron hangs alone over the biggest vat, its pocket bulging."
        feature: "Hide among the wet sheets: +2 Defense against ranged enemies."
        hiding: "in the pocket of the apron"
        task: "Walk the rim of the vat to the washing line"
        skills: "Dancing, Judging Distance, Ropes and Pulleys"
        success: "You find dry cloaks in every colour: +2 to Disguise tonight."
        failure: "One of you is now bright blue, and has -2 to sneak or bluff tonight."
      - text: the Sleeping Griffin Inn
        tags: [fantasy]
        region: town
        icon: inn
        look: "The taproom smells of onions and wet dog. A stuffed griffin looms over the fire, and a real mastiff lies beneath its open beak."
        feature: "Swing from the cartwheel chandelier to change zone and attack in one action."
        hiding: "inside the griffin's beak"
        task: "Get past the mastiff to the fireplace"
        skills: "Soothing Animals, Cooking, Moving Silently"
        success: "The mastiff follows you, and knocks down one minion in the next fight."
        failure: "The mastiff takes your pack as a toll. Lose 1 IP."
      - text: the Wishing Fountain
        tags: [fantasy]
        region: town
        icon: stones
        look: "A stone fish spouts water over a basin of coins. It mutters old wishes aloud, and something in its throat makes it cough."
        feature: "Throw in something precious (1 IP) to reroll one die here."
        hiding: "in the stone fish's throat"
        task: "Persuade the fish to open wide"
        skills: "Flattery, Fairy Bargains, Diagnosing Illness"
        success: "The grateful fish grants a very small wish: one hero gains 1 AP."
        failure: "It coughs up, then shouts your dearest wish. Say what it is, and lose 1 AP."
      - text: the Pawnshop Cellar
        tags: [fantasy]
        region: town
        icon: cave
        look: "Unclaimed harps and armour are piled to the beams. An iron-bound chest sits in the only clear path, breathing quietly."
        feature: "Rummage as an action, once each, to find any ordinary object, slightly broken."
        hiding: "under the chest's tongue"
        task: "Make the chest open without being bitten"
        skills: "Lockpicking, Soothing Animals, Wrestling"
        success: "It also spits out a dented shield: +2 Defense for one fight."
        failure: "It swallows one thing that you carry, and will not give it back."
      - text: the Old Toll Bridge
        tags: [fantasy]
        region: town
        icon: bridge
        look: "Crooked houses crowd the bridge, and the river roars beneath. The portcullis is down, with a toll box chained to the far side."
        feature: "Drop the portcullis as an action: nobody changes zone until it is winched up."
        hiding: "in the toll box"
        task: "Get past the rusted portcullis"
        skills: "Heavy Lifting, Blacksmithing, Swimming"
        success: "You free the winch, and a short cut: ignore the next clock tick."
        failure: "It rises an inch at a time, shrieking."
        failure-ticks: true
      - text: the Wizard's Dustbins
        tags: [fantasy]
        region: town
        icon: tower
        look: "Behind a shuttered tower, the rubbish glows and fizzes. A broom patrols the alley by itself, guarding a bin with a rattling lid."
        feature: "Throw a half-empty bottle as an action: on 11 or more, one minion becomes a frog."
        hiding: "stuck inside the bin lid"
        task: "Get the broom to stand aside"
        skills: "Reading Runes, Swordplay, Making Excuses"
        success: "You salvage a potion that lets one Wounded hero recover at once."
        failure: "A bottle bursts. One hero hiccups sparks, and the next enemies act first."
      - text: the Puppet Theatre
        tags: [fantasy]
        region: town
        icon: hall
        look: "Painted curtains flap on an empty booth. The puppets turn their heads to watch you, and the crocodile has something in its jaws."
        feature: "Speak from behind the curtain, and your voice comes from anywhere that you choose."
        hiding: "in the crocodile puppet's jaws"
        task: "Put on a show that makes the crocodile laugh"
        skills: "Tall Tales, Mimicking Voices, Dancing"
        success: "A puppet knight joins you, and takes one blow meant for a hero."
        failure: "The puppets give in only after three encores."
        failure-ticks: true
      - text: the Steam Baths
        tags: [fantasy]
        region: town
        icon: hall
        look: "Hot fog rolls over green tiles, smelling of mint. Across the scalding pool, one locker hangs open with a towel on its door."
        feature: "Pull the steam lever: nobody can make ranged attacks for a round."
        hiding: "folded inside the towel"
        task: "Cool the pool or find a way over it"
        skills: "Makeshift Repairs, Judging Distance, Rooftop Running"
        success: "There is time for a quick soak: one hero gains 1 AP."
        failure: "You cross pink and dizzy. Whoever led has -2 Initiative in the next fight."
      - text: the Candle Shrine
        tags: [fantasy]
        region: town
        icon: temple
        look: "Hundreds of candles drip before a wooden saint with an outstretched begging bowl. The flames lean towards anyone who speaks."
        feature: "The candles turn green whenever somebody here tells a lie."
        hiding: "in the saint's begging bowl"
        task: "Reach the saint without putting out a candle"
        skills: "Temple Rites, Moving Silently, Dancing"
        success: "The saint winks. One hero may reroll a failed Defense roll tonight."
        failure: "A whole row goes out. You owe the shrine a good deed, or 1 IP now."
      - text: the Goose Pound
        tags: [fantasy]
        region: town
        icon: farm
        look: "Forty arrested geese glare through a fence. Feathers drift over a sentry box, where the largest sits on a book of fines."
        feature: "Open the gate: geese attack everyone, and all attacks are at -2 for a round."
        hiding: "inside the book of fines"
        task: "Get the largest goose off the book"
        skills: "Staring People Down, Foraging, Sleight of Hand"
        success: "She adopts you, and honks a warning: +2 Initiative in the next fight."
        failure: "The honking is heard all over town. Add a minion to the next fight."
      - text: the Hollow Oak
        tags: [fantasy]
        region: forest
        icon: tree
        look: "A whole room fits inside this tree, smelling of mushrooms and old smoke. High in the dark, an owl shifts on an untidy nest."
        feature: "One hero can hold the narrow doorway: +2 Defense while standing in it."
        hiding: "in the lining of the owl's nest"
        task: "Get up inside the trunk and past the owl"
        skills: "Climbing, Falconry, Mimicking Voices"
        success: "The owl scouts ahead for you: act first in the next fight."
        failure: "The owl makes off with your supper. Lose 1 IP."
      - text: the Charcoal Mounds
        tags: [fantasy]
        region: forest
        icon: camp
        look: "Turf domes leak blue smoke across a blackened clearing. A dinner pail hangs from a pole on top of the largest."
        feature: "Kick a mound open: smoke stops all ranged attacks for a round."
        hiding: "inside the dinner pail"
        task: "Fetch the pail without falling through the hot turf"
        skills: "Judging Distance, Blacksmithing, Knife Throwing"
        success: "You come away well sooted: +2 to Moving Silently tonight."
        failure: "A boot goes through. Whoever led has -2 Initiative in the next fight."
      - text: the Toadstool Ring
        tags: [fantasy]
        region: forest
        icon: stones
        look: "Red toadstools circle a lawn where faint fiddles play. In the very middle, a lost boot is dancing by itself."
        feature: "Anyone pushed into the ring (a Routine task) dances away their next turn."
        hiding: "in the toe of the boot"
        task: "Catch the boot and get out of the ring"
        skills: "Dancing, Fairy Bargains, Wrestling"
        success: "The tune stays in your feet: change zone for free once tonight."
        failure: "One dance turns out to have lasted an hour."
        failure-ticks: true
      - text: the Troll's Footbridge
        tags: [fantasy]
        region: forest
        icon: bridge
        look: "A mossy arch spans a deep gully. A troll, long since turned to stone, blocks the middle with one fist held out."
        feature: "There is no rail. Shove a minion off, as an action and a Routine task."
        hiding: "in the troll's stone fist"
        task: "Squeeze past the troll and open its fingers"
        skills: "Heavy Lifting, Breaking Curses, Sleight of Hand"
        success: "A century of tolls spills from its sleeve: gain 2 IP."
        failure: "The fist closes on something that you carry, and keeps it."
      - text: the Drowned Mill
        tags: [fantasy]
        region: forest
        icon: mill
        look: "The millpond has swallowed the ground floor, but the wheel still groans round. A flour scoop lies in the open loft door."
        feature: "Ride the wheel to change zone without using an action."
        hiding: "under the flour scoop"
        task: "Cross the turning wheel to the loft"
        skills: "Climbing, Swimming, Makeshift Repairs"
        success: "The loft holds dry rope and sacks: gain 1 IP."
        failure: "The wheel dunks you three times. Whoever led loses 1 AP."
      - text: the Gossiping Stones
        tags: [fantasy]
        region: forest
        icon: stones
        look: "Seven grey stones lean together, whispering about your clothes. The smallest has something tucked under its edge, and looks smug."
        feature: "Once, say a sentence to a stone, and the whole forest hears it, except in the lair."
        hiding: "under the smallest stone"
        task: "Trade the stones a story worth moving for"
        skills: "Gathering Gossip, Tall Tales, Reading Runes"
        success: "They tell you who is rudest about whom: +2 to persuade any local."
        failure: "They move, then tell everyone where you are. The next enemies act first."
      - text: the Gingerbread Ruin
        tags: [fantasy]
        region: forest
        icon: ruin
        look: "A roofless cottage sags, soft with age and smelling of ginger. Teeth have been at the walls. Only the iron oven stands firm."
        feature: "The floor is treacle. Anyone knocked down (a Routine task) loses a turn getting up."
        hiding: "at the back of the oven"
        task: "Open an oven door sealed with old toffee"
        skills: "Cooking, Breaking Down Doors, Brewing Potions"
        success: "Inside is one perfect biscuit. Whoever eats it gains 1 AP."
        failure: "Your weapon comes away coated in toffee: -2 to your next attack."
      - text: the Sawpit
        tags: [fantasy]
        region: forest
        icon: mill
        look: "A great trunk lies over a pit, with the saw still in it. Behind a creaking stack of logs, a jacket hangs on a nail."
        feature: "Knock out the wedge, once: rolling logs fell one minion or standard enemy."
        hiding: "in the jacket pocket"
        task: "Get over the log stack without starting it rolling"
        skills: "Moving Silently, Ropes and Pulleys, Heavy Lifting"
        success: "You find a good hatchet: +2 to one task of cutting or breaking."
        failure: "The logs thunder across your path, and must be shifted."
        failure-ticks: true
      - text: the Ribbon Well
        tags: [fantasy]
        region: forest
        icon: stones
        look: "Faded ribbons flutter from a thorn tree over a well. The bucket hangs far below, and the echo answers before you speak."
        feature: "Ask the echo one yes-or-no question about this place, and it answers truly."
        hiding: "in the well bucket"
        task: "Raise the bucket by its fraying rope"
        skills: "Ropes and Pulleys, Temple Rites, Climbing"
        success: "The water is holy. One sip lets a Wounded hero recover at once."
        failure: "The rope snaps, and fishing the bucket out uses your own. Lose 1 IP."
      - text: the Giant's Helmet
        tags: [fantasy]
        region: forest
        icon: stones
        look: "A rusty helmet as big as a barn lies among the roots. Wind moans through the visor, and a fox's bedding spills out."
        feature: "Strike it as an action, once: enemies inside lose their next turn."
        hiding: "among the fox's bedding"
        task: "Prise the visor up far enough to crawl in"
        skills: "Blacksmithing, Heavy Lifting, Tracking"
        success: "A rivet makes a fine buckler: +2 Defense for one fight."
        failure: "The visor slams like a gong. Add a minion to the next fight."
      - text: the Poacher's Hide
        tags: [fantasy]
        region: forest
        icon: tower
        look: "A hut on stilts peers through the branches, its lantern creaking. The ground below glints with snare wire."
        feature: "From the platform, ranged attacks ignore the usual -3."
        hiding: "inside the unlit lantern"
        task: "Pick a way through the snares to the ladder"
        skills: "Disarming Traps, Tracking, Archery"
        success: "You keep a snare, which fells one minion as the next fight starts."
        failure: "One of you is hoisted by the ankle, and pockets empty. Lose 1 IP."
      - text: the Lantern Bog
        tags: [fantasy]
        region: forest
        look: "Pale lights bob over black pools, beckoning in different directions. A pedlar's pack sits on a tussock, just out of reach."
        feature: "Lure a non-boss enemy off the path (an action and a Hard task), and it is stuck for the fight."
        hiding: "under the flap of the pack"
        task: "Work out which light is showing the true path"
        skills: "Spotting Lies, Herb Lore, Fairy Bargains"
        success: "The honest light follows you, and gives +2 to your next search."
        failure: "The lights lead you round in three full circles."
        failure-ticks: true
      - text: the Mushroom Terraces
        tags: [fantasy]
        region: underground
        icon: mushrooms
        look: "Pale mushrooms taller than you grow in steps up the cave. A basket lies among puffballs that wheeze as you come near."
        feature: "Bounce off a mushroom cap to change zone and attack in one action."
        hiding: "at the bottom of the basket"
        task: "Wade through the puffballs without bursting one"
        skills: "Herb Lore, Moving Silently, Judging Distance"
        success: "You pocket a puffball. Thrown, it costs one enemy a turn."
        failure: "You cannot stop sneezing. The next enemies hear you, and act first."
      - text: the Cart Junction
        tags: [fantasy]
        region: underground
        icon: machine
        look: "Rails run out of five tunnels to a squealing turntable. One empty ore cart goes round and round, with a lunch tin rattling inside."
        feature: "Pull the points lever, once: a cart flattens one minion or standard enemy."
        hiding: "in the lunch tin"
        task: "Stop the runaway cart, or jump aboard"
        skills: "Makeshift Repairs, Horseback Riding, Heavy Lifting"
        success: "You ride it onward in style: ignore the next clock tick."
        failure: "It takes you on a tour of the lower levels."
        failure-ticks: true
      - text: the Glow-Worm Grotto
        tags: [fantasy]
        region: underground
        icon: crystals
        look: "Blue sparks cover the roof like stars, and sticky threads hang to the floor. A miner's glove dangles among them, slowly rising."
        feature: "Clap, and the worms go dark for a round: all attacks are at -3."
        hiding: "inside the dangling glove"
        task: "Get the glove down without being tangled"
        skills: "Trick Shots, Singing, Climbing"
        success: "You gather a jar of living light: +2 to your next search."
        failure: "You glow blue for hours, and have -2 Defense against the next enemy to attack you."
      - text: the Ancestors' Gallery
        tags: [fantasy]
        region: underground
        icon: statue
        look: "Stone dwarves line the walls, grumbling about young people. The oldest has a magnificent carved beard, full of crannies, and bars the way."
        feature: "Insult a statue, and it stamps: everyone in melee has -2 to their next attack."
        hiding: "tucked into the stone beard"
        task: "Convince the oldest statue that you are respectable"
        skills: "Courtly Manners, Local History, Flattery"
        success: "He teaches you a dirty trick: +3 to one melee attack tonight."
        failure: "He lets you by after reciting forty generations. Whoever led loses 1 AP."
      - text: the Chain Bridge
        tags: [fantasy]
        region: underground
        icon: chasm
        look: "Planks and chains sway over a chasm that breathes warm air. Halfway across, where the planks are missing, a satchel hangs by its strap."
        feature: "Shake the bridge as an action: everyone on it has -2 to their next attack."
        hiding: "in the hanging satchel"
        task: "Cross the gap and collect the satchel"
        skills: "Climbing, Ropes and Pulleys, Judging Distance"
        success: "The satchel also holds spikes and cord: gain 1 IP."
        failure: "Something of yours falls. Lose 1 IP; far below, a voice says \"Thanks.\""
      - text: the Salamander Forge
        tags: [fantasy]
        region: underground
        icon: forge
        look: "Anvils ring faintly by themselves as they cool. A salamander sleeps in the hearth, curled round an iron box."
        feature: "Pump the bellows as an action: a jet of flame drives one enemy out of melee."
        hiding: "inside the iron box"
        task: "Ease the box away from the salamander"
        skills: "Blacksmithing, Dragon Lore, Sleight of Hand"
        success: "It breathes on one weapon: +2 to attack in the next fight."
        failure: "It sneezes fire. Lose your eyebrows and one thing that you carry."
      - text: the Goblin Bazaar
        tags: [fantasy]
        region: underground
        icon: crates
        look: "Shuttered stalls smell of fried beetle. A clockwork turnstile demands an entrance fee, and beyond it stands a barrel marked Lucky Dip."
        feature: "Once each, drop 1 IP in a stall's slot to get an item worth 2, probably stolen."
        hiding: "in the Lucky Dip barrel"
        task: "Beat the turnstile, whose price keeps going up"
        skills: "Haggling, Lockpicking, Forgery"
        success: "You also draw a smoke bomb, which lets the party flee one fight."
        failure: "It stamps your hand. You now owe the goblins one favour, of their choosing."
      - text: the Crystal Organ
        tags: [fantasy]
        region: underground
        icon: crystals
        look: "Hollow crystals rise like organ pipes, humming at every footstep. They close off the passage ahead. One pipe is blocked, and buzzes."
        feature: "Sing a high note (a Hard task), and falling crystal fells one minion."
        hiding: "stuffed into the buzzing pipe"
        task: "Find the tune that makes the crystals part"
        skills: "Singing, Codebreaking, Reading Runes"
        success: "The chord lifts your hearts: one hero gains 1 AP."
        failure: "You break through with a hideous discord. Add a minion to the next fight."
      - text: the Pit Pony Stables
        tags: [fantasy]
        region: underground
        icon: cage
        look: "Warm straw and harness fill a low cave. An elderly giant mole in a pony's collar lies across the aisle, beside a nosebag."
        feature: "Slap the mole's rump, once, and it tunnels to a neighbouring place, never the lair."
        hiding: "at the bottom of the nosebag"
        task: "Get the mole to its feet"
        skills: "Soothing Animals, Horseback Riding, Foraging"
        success: "It digs you a short cut: act first in the next fight."
        failure: "It rolls on whoever led, who has -2 Initiative in the next fight."
      - text: the Miners' Canteen
        tags: [fantasy]
        region: underground
        icon: table
        look: "Long tables surround a cauldron that has simmered for ninety years. A rockfall of dirty bowls blocks the way to the mug rack."
        feature: "Overturn a table for cover: +2 Defense against ranged enemies."
        hiding: "in the only clean mug"
        task: "Get through the bowls without an avalanche"
        skills: "Searching Rooms, Cooking, Sleight of Hand"
        success: "You take a flask of stew, which lets one Wounded hero recover."
        failure: "Everything falls. Digging each other out takes ages."
        failure-ticks: true
      - text: the Wyrm's Ribs
        tags: [fantasy]
        region: underground
        icon: bones
        look: "The tunnel runs through the skeleton of some huge beast, with lamps hung from its spine. The way out is between its clenched teeth."
        feature: "Pull the tendon rope, and the tail sweeps one enemy into the other zone."
        hiding: "wedged behind a back tooth"
        task: "Open the jaws and keep them open"
        skills: "Dragon Lore, Heavy Lifting, First Aid"
        success: "A loose fang makes a fine dagger: +3 to one melee attack."
        failure: "The jaws snap on your pack as you dive through. Lose 1 IP."
      - text: the Canary Loft
        tags: [fantasy]
        region: underground
        icon: cage
        look: "Dozens of wicker cages twitter around a shaft of fresh air. One stands empty on a high beam, above a pocket of foul yellow gas."
        feature: "The canaries fall silent just before danger: +2 Initiative here."
        hiding: "lining the empty cage"
        task: "Get through the gas to the high beam"
        skills: "Poisons and Antidotes, Falconry, Climbing"
        success: "A canary rides on your hat: +2 Initiative in the next fight."
        failure: "Whoever led speaks in a squeak, and has -2 to their next talking task."
      # Military
      - text: the Cookhouse
        tags: [military]
        region: base
        icon: inn
        look: "Steam rolls off pans as big as bathtubs. A mountain of potatoes has slumped across the floor, half burying the weighing scales."
        feature: "Tip a pan of soapy water: one enemy in melee slips and misses their next turn."
        hiding: "under the pan of the scales"
        task: "Dig through the potatoes without starting an avalanche"
        skills: "Heavy Lifting, Cooking, Searching Rooms"
        success: "You unearth a tin of emergency chocolate. One of you gains 1 AP."
        failure: "The avalanche takes ages to climb out of."
        failure-ticks: true
      - text: the Assault Course
        tags: [military]
        region: base
        icon: camp
        look: "Ropes creak over a trench of brown water. On top of the high wall, an abandoned helmet rocks in the wind."
        feature: "The zip wire carries one person between zones without using an action."
        hiding: "inside the helmet on the wall"
        task: "Get someone over the trench and up the high wall"
        skills: "Climbing, Barking Orders, Ropes and Pulleys"
        success: "From the top you spot the next enemies, and will act before them."
        failure: "You arrive by way of the trench. Whoever tried loses 1 IP in the mud."
      - text: the Motor Pool
        tags: [military]
        region: base
        icon: factory
        look: "Lorries stand nose to tail in a reek of diesel. One jeep is boxed in among them, its glovebox hanging open."
        feature: "Release a lorry's handbrake, as an action, to fell one minion."
        hiding: "in the jeep's glovebox"
        task: "Shuffle the lorries about to reach the jeep"
        skills: "Off-Road Driving, Judging Distance, Heavy Lifting"
        success: "The jeep starts, and saves time. Ignore the next tick of the clock."
        failure: "A horn jams on. The next enemies are ready, and act first."
      - text: the Parade Square
        tags: [military]
        region: base
        icon: camp
        look: "Whitewashed stones border an acre of spotless tarmac. The flag has stuck halfway up its pole, with something knotted into the rope."
        feature: "Orders shouted from the saluting stand echo grandly: +2 to tasks to command."
        hiding: "knotted into the flag rope"
        task: "Free the jammed pulley and lower the flag"
        skills: "Ropes and Pulleys, Trick Shots, Climbing"
        success: "You keep thirty metres of excellent rope."
        failure: "The pole falls with a clang. The next person you meet saw it, and wants 1 IP."
      - text: the Guard Dog Kennels
        tags: [military]
        region: base
        icon: farm
        look: "Twelve dogs hit the wire at once, barking. The biggest stays in its basket, chewing thoughtfully at something under the blanket."
        feature: "Open a run, as an action: a dog chases one minion out of the fight."
        hiding: "under the big dog's blanket"
        task: "Persuade the biggest dog to leave its basket"
        skills: "Soothing Animals, Barking Orders, Cooking"
        success: "The dog tags along, and gives +2 to your next search."
        failure: "It takes a trouser leg in exchange. Whoever tried has -2 to impress anyone tonight."
      - text: the Quartermaster's Stores
        tags: [military]
        region: base
        icon: shop
        look: "Shelves of boots vanish into the mothball-scented gloom. Behind a locked wire hatch, a tray marked 'Lost Property' is overflowing."
        feature: "Anything procured here costs 1 IP less, to a minimum of 1."
        hiding: "in the lost property tray"
        task: "Get the wire hatch open"
        skills: "Lockpicking, Scrounging Supplies, Breaking Down Doors"
        success: "Each of you regains 1 IP from the shelves."
        failure: "The hatch shuts on your pack and keeps it. Whoever tried loses 2 IP."
      - text: the Radar Mast
        tags: [military]
        region: base
        icon: mast
        look: "A great dish groans round overhead, making your fillings buzz. Just under its sweep, crows have built a nest out of stolen scraps."
        feature: "The platform gives one person +2 to ranged attacks."
        hiding: "woven into the crows' nest"
        task: "Reach the nest between sweeps of the dish"
        skills: "Climbing, Radio Signals, Flying Drones"
        success: "You overhear enemy chatter, and learn who is guarding the lair."
        failure: "The dish fries your radios. Replacing the batteries costs the party 2 IP."
      - text: the Firing Range
        tags: [military]
        region: base
        icon: camp
        look: "Plywood soldiers spring up and drop again with a clack. The machinery has been left running, and target nine keeps jamming on something."
        feature: "Raise all the targets, as an action, once: enemies waste their next ranged attacks on plywood."
        hiding: "jammed in target nine's hinge"
        task: "Hit the stop switch at the far end of the range"
        skills: "Long-Range Shooting, Knife Throwing, Makeshift Repairs"
        success: "You have your eye in: +2 to your next ranged attack."
        failure: "A target springs up under your chin. Whoever tried loses 1 AP."
      - text: the Barrack Hut
        tags: [military]
        region: base
        icon: house
        look: "Thirty identical beds face a ticking iron stove. One mattress is lumpy, and its owner has surrounded it with tripwires and mess tins."
        feature: "Carry a mattress as a shield: +2 to defend until it first saves you."
        hiding: "under the lumpy mattress"
        task: "Cross the tripwires without rattling a tin"
        skills: "Disarming Traps, Moving Silently, Dancing"
        success: "You also find a spare uniform, good for +2 to one bluff."
        failure: "The din brings a patrol to look. One extra minion joins the next fight."
      - text: the Aircraft Graveyard
        tags: [military]
        region: base
        icon: graves
        look: "Wind whistles through rows of wingless planes. One cockpit hangs over a ditch, see-sawing gently, with a map pocket bulging on its door."
        feature: "One ejector seat still works, and fires its occupant into the far zone."
        hiding: "in the cockpit's map pocket"
        task: "Crawl into the cockpit without tipping it"
        skills: "Parachuting, Moving Silently, Ropes and Pulleys"
        success: "You salvage a flare pistol with one flare."
        failure: "It slides into the ditch with you inside. You have to be dug out."
        failure-ticks: true
      - text: the Officers' Mess
        tags: [military]
        region: base
        icon: inn
        look: "Silver cups gleam above leather armchairs, and everything smells of polish. The largest trophy sits in an alarmed case, its lid askew."
        feature: "Strike the dinner gong, and everyone in earshot looks round: +3 to one sneaking task."
        hiding: "inside the largest trophy"
        task: "Open the trophy case without sounding the alarm"
        skills: "Disarming Traps, Sleight of Hand, Appraising Valuables"
        success: "Behind it is the colonel's best fruit cake, a bribe for any soldier."
        failure: "The bell rings and a camera flashes. The next person you meet takes you for thieves."
      - text: the Field Hospital
        tags: [military]
        region: base
        icon: hall
        look: "Canvas flaps over rows of empty cots. Behind a quarantine curtain, a bedside locker stands open beneath a chart covered in red ink."
        feature: "The oxygen bottles give +3 to recovery rolls here."
        hiding: "in the bedside locker"
        task: "Work out how to go behind the curtain safely"
        skills: "Diagnosing Illness, Field Surgery, Codebreaking"
        success: "You pocket smelling salts: one recovery roll succeeds automatically."
        failure: "It was only a cold, but now it is yours. Whoever tried has -2 to sneak tonight."
      - text: the Dry Dock
        tags: [military]
        region: harbour
        icon: port
        look: "A destroyer stands on wooden blocks, dripping weed. Far below, a lunch tin sits under her propeller, and water spurts between the dock gates."
        feature: "Open a sluice, as an action, to wash one enemy into the far zone."
        hiding: "inside the lunch tin"
        task: "Get down the slimy steps and back before the water rises"
        skills: "Climbing, Swimming, Makeshift Repairs"
        success: "You pick up a dropped cutting torch, good for one lock or chain."
        failure: "You come up soaked and shaking. Whoever tried loses 1 AP."
      - text: the Signal Station
        tags: [military]
        region: harbour
        icon: mast
        look: "Bright flags crack overhead, and a shuttered lamp clacks in the wind. The message locker is fastened with a dial of tiny painted flags."
        feature: "Flash the lamp, as an action: one enemy has -3 defense until your next turn."
        hiding: "inside the message locker"
        task: "Work out which flags open the locker"
        skills: "Codebreaking, Radio Signals, Lockpicking"
        success: "You learn tonight's password, which gets you past one group of followers."
        failure: "You try every combination in turn."
        failure-ticks: true
      - text: the Fish Market
        tags: [military]
        region: harbour
        icon: market
        look: "Melting ice drips from long steel tables. A gang of enormous gulls has taken over the auction desk, and is standing on the cash drawer."
        feature: "Throw a fish at an enemy, as an action: gulls make them miss their next turn."
        hiding: "in the auction desk's cash drawer"
        task: "Shift the gulls from the desk"
        skills: "Soothing Animals, Staring People Down, Mimicking Voices"
        success: "The gulls leave behind a stolen gold watch, worth 2 IP."
        failure: "They follow you, screaming. The next enemies act first."
      - text: the Torpedo Shed
        tags: [military]
        region: harbour
        icon: factory
        look: "Torpedoes lie in greased racks under a No Smoking sign. One has rolled across the doorway, ticking, with its inspection flap ajar."
        feature: "Ride a torpedo trolley to change zones and attack in one action."
        hiding: "behind the torpedo's inspection flap"
        task: "Stop the torpedo ticking"
        skills: "Demolitions, Disarming Traps, Makeshift Repairs"
        success: "You keep its small starter charge, enough to open one door."
        failure: "Its motor starts, and it thrashes through your baggage. The party loses 2 IP."
      - text: the Great Crane
        tags: [military]
        region: harbour
        icon: port
        look: "Chains clank high in the mist. A cargo net has been left dangling over the water, with a kitbag caught in the mesh."
        feature: "Swing the hook, as an action and a Routine (10) task, to fell one non-boss enemy."
        hiding: "in the dangling kitbag"
        task: "Bring the cargo net down on dry land"
        skills: "Ropes and Pulleys, Trick Shots, Judging Distance"
        success: "The crane can swing you straight to any place already visited."
        failure: "The net lands on a parked staff car. Its driver joins the next fight as a minion."
      - text: the Sailors' Canteen
        tags: [military]
        region: harbour
        icon: inn
        look: "An urn hisses beside a tray of grey buns. The jukebox is stuck on one line of a love song, and something is wedged inside."
        feature: "Anyone who braves the tea gains 1 AP, once tonight."
        hiding: "wedged among the jukebox records"
        task: "Coax the jukebox open"
        skills: "Makeshift Repairs, Sleight of Hand, Bar Brawling"
        success: "It pays out a month of coins. One of you gains 2 IP."
        failure: "The song sticks in your heads. The party has -2 on its next task."
      - text: the Submarine Pen
        tags: [military]
        region: harbour
        icon: port
        look: "Green ripples play over a concrete roof, and every drip echoes. A cap floats beside a moored submarine, just beyond the end of the gangplank."
        feature: "Tip the gangplank, as an action, to drop one minion in the water."
        hiding: "tucked in the floating cap's band"
        task: "Fish out the cap before it drifts under the hull"
        skills: "Swimming, Flying Drones, Scrounging Supplies"
        success: "You also hook a diving mask with ten minutes of air."
        failure: "The splash echoes like a gunshot. The next enemies act first."
      - text: the Customs Shed
        tags: [military]
        region: harbour
        icon: factory
        look: "Confiscated trunks are stacked to the rafters, smelling of cheese and cigars. A caged parrot shrieks 'Thief!' whenever anything moves near the in-tray."
        feature: "The rubber stamps here give +3 to forging any pass or permit."
        hiding: "at the bottom of the in-tray"
        task: "Reach the desk without setting off the parrot"
        skills: "Moving Silently, Flattery, Camouflage"
        success: "You may borrow any one confiscated thing worth up to 3 IP."
        failure: "It learns your names and escapes, shouting them. Your next bluff takes -3."
      - text: the Breakwater
        tags: [military]
        region: harbour
        icon: port
        look: "Waves burst over a long stone wall, leaving it streaming. At the far end, a lifebelt box bangs its lid in the wind."
        feature: "Every second round a wave breaks, and nobody can make ranged attacks."
        hiding: "inside the lifebelt box"
        task: "Run the length of the wall between waves"
        skills: "Running Away, Keeping Watch, Swimming"
        success: "You see the whole harbour, and learn where the nearest enemies are."
        failure: "A wave goes through your pockets. Whoever tried loses one carried thing, of their choice."
      - text: the Ropewalk
        tags: [military]
        region: harbour
        icon: factory
        look: "This shed is so long that its far end is a dot. It smells of tar, and a vast tangle has swallowed somebody's jacket."
        feature: "Rope is free here. Pull one taut, as an action, to trip and fell a minion."
        hiding: "in the tangled jacket's pocket"
        task: "Find the one end that undoes the tangle"
        skills: "Ropes and Pulleys, Knife Fighting, Tracking"
        success: "You come away with a net: throw it to cost one enemy a turn."
        failure: "Your friends have to untie you as well."
        failure-ticks: true
      - text: the Mariners' Chapel
        tags: [military]
        region: harbour
        icon: temple
        look: "Model ships hang from the beams, turning in the candle smoke. One lists badly, high overhead, as though something had been stuffed down its funnel."
        feature: "Ring the fog bell, once, to bring one person you have met, other than an enemy, within minutes."
        hiding: "down the model ship's funnel"
        task: "Get the model down in one piece"
        skills: "Climbing, Ropes and Pulleys, Flying Drones"
        success: "Sailors call that lucky. One of you may reroll one die tonight."
        failure: "It smashes. The next person you meet built it, and needs an apology and 1 IP."
      - text: the Beached Minesweeper
        tags: [military]
        region: harbour
        icon: wreck
        look: "A rusty ship leans on the mud, ticking with crabs. Fresh footprints lead between warning signs to her wheelhouse and its brass speaking tube."
        feature: "The speaking tubes throw your voice: lure one enemy into either zone, as an action."
        hiding: "stuffed into the speaking tube"
        task: "Cross the mud without finding any of her old catch"
        skills: "Tracking, Demolitions, Map Reading"
        success: "You find a steel helmet: +2 to one Defense roll."
        failure: "A small bang covers you in mud. Whoever tried has -3 to their next initiative roll."
      - text: the Bridge Checkpoint
        tags: [military]
        region: town
        icon: bridge
        look: "A striped pole divides the bridge, with a different flag at each end. Coils of wire have blown against the empty sentry box's letter rack."
        feature: "Drop the pole, as an action, to fell one minion standing under it."
        hiding: "in the sentry box's letter rack"
        task: "Open a path through the wire"
        skills: "Disarming Traps, Scrounging Supplies, Wrestling"
        success: "You find a blank pass, good for +3 to one bluff."
        failure: "The wire keeps half your kit. Whoever tried loses 2 IP."
      - text: the Roofless Cinema
        tags: [military]
        region: town
        icon: ruin
        look: "Rows of red seats face a screen full of shrapnel holes. Pigeons mutter in the projection box, above a staircase that stops halfway."
        feature: "Start the projector, as an action: dazzled enemies have -2 defense for one round."
        hiding: "in a film can beside the projector"
        task: "Get up to the projection box"
        skills: "Climbing, Ropes and Pulleys, Local History"
        success: "You find a battle soundtrack and a player, good for one diversion."
        failure: "The balcony comes down with you on it. Whoever tried loses 1 AP."
      - text: the Ration Bakery
        tags: [military]
        region: town
        icon: shop
        look: "The smell of warm bread fills the street. Inside, a mixer has been left running, and dough is creeping over the order book."
        feature: "Burst a flour sack, as an action, to stop all ranged attacks for one round."
        hiding: "inside the order book"
        task: "Wade through the dough and stop the mixer"
        skills: "Cooking, Wrestling, Makeshift Repairs"
        success: "You rescue a tray of loaves. Anyone in town will talk for one."
        failure: "You leave floury footprints everywhere. An extra minion follows them to the next fight."
      - text: the Clock Tower
        tags: [military]
        region: town
        icon: tower
        look: "Sandbags fill the archways, and great cogs grind overhead. The clock stumbles every minute, because something is caught in its largest wheel."
        feature: "Strike the bell, as an action: deafened enemies have -2 defense until your next turn."
        hiding: "caught in the largest cogwheel"
        task: "Reach into the works between ticks"
        skills: "Sleight of Hand, Makeshift Repairs, Judging Distance"
        success: "You set the town's time back. Ignore the next tick of the adventure's clock."
        failure: "The hands leap forward, and the whole town hurries."
        failure-ticks: true
      - text: the Tank Playground
        tags: [military]
        region: town
        look: "A burnt-out tank has been painted with daisies, and a swing squeaks under its barrel. Chalk on the rusted hatch says 'Treasure. Keep out.'"
        feature: "Whoever shelters in the turret has +3 to defend, but cannot make melee attacks."
        hiding: "in a toffee tin under the hatch"
        task: "Get the rusted hatch open"
        skills: "Heavy Lifting, Demolitions, Off-Road Driving"
        success: "The children's map of short cuts gives +3 to your next chase."
        failure: "You break the swing. Pay 1 IP to mend it, or children jeer at your next ambush."
      - text: the Air-Raid Shelter
        tags: [military]
        region: town
        icon: cave
        look: "Bunks line a tiled tunnel that smells of damp blankets. The lights have failed, and a wireless is playing somewhere in the dark."
        feature: "Crank the siren, and every bystander nearby takes cover for a scene."
        hiding: "behind the wireless"
        task: "Find the wireless in the pitch dark"
        skills: "Searching Rooms, Radio Signals, Keeping Watch"
        success: "You find a flask of cocoa, still hot. One of you gains 1 AP."
        failure: "You go round the same tunnel three times."
        failure-ticks: true
      - text: the Black Market
        tags: [military]
        region: town
        icon: market
        look: "Shuttered stalls crowd under a railway arch, smelling of real coffee. A locked suitcase marked 'Pay Here' is chained beside a very odd price list."
        feature: "Leave any carried thing here to take another worth up to 2 IP."
        hiding: "in the lid of the suitcase"
        task: "Work out the combination from the price list"
        skills: "Haggling, Codebreaking, Lockpicking"
        success: "You find a packet of coffee, which any soldier will take as a bribe."
        failure: "A dye pack bursts. Whoever tried is bright blue, with -3 to disguises tonight."
      - text: the Stranded Tram
        tags: [military]
        region: town
        look: "A yellow tram stands where the first shell stopped it, with geraniums in its windows. A fallen cable spits between you and the conductor's satchel."
        feature: "Let off the brake, and the tram carries everyone aboard to the other zone."
        hiding: "in the conductor's satchel"
        task: "Get past the live cable"
        skills: "Makeshift Repairs, Dancing, Trick Shots"
        success: "You keep the insulated gloves, and a roll of official-looking tickets."
        failure: "Your hair stands on end. Whoever tried acts last in the next fight."
      - text: the Post Office
        tags: [military]
        region: town
        icon: shop
        look: "Six years of undelivered mail rise to the ceiling, rustling with mice. One pigeonhole at the very top is free of dust."
        feature: "The switchboard lasts for one call, to any place in town but the lair."
        hiding: "in the clean pigeonhole"
        task: "Scale the mailbags without burying yourself"
        skills: "Climbing, Moving Silently, Battle Plans"
        success: "You find a long-lost letter for the next person you meet, who is overjoyed."
        failure: "A parcel of kippers bursts over you. The next enemies smell you coming, and act first."
      - text: the Cratered Allotments
        tags: [military]
        region: town
        icon: farm
        look: "Cabbages grow in neat rings inside the shell holes. A scarecrow in a general's coat stands beyond a small sign reading 'Mines, Probably'."
        feature: "Lie in a crater for +2 to defend against ranged attacks."
        hiding: "in the scarecrow's coat pocket"
        task: "Pick a safe path to the scarecrow"
        skills: "Demolitions, Foraging, Tracking"
        success: "The coat is genuine. At a distance, its wearer passes for a general."
        failure: "It was only a signal flare, but everyone saw. A standard follower joins the next fight."
      - text: the Public Baths
        tags: [military]
        region: town
        icon: hall
        look: "Army laundry drips over a steaming green pool. A locker key glints on the bottom at the deep end, beside a sunken bicycle."
        feature: "Open the steam valve, as an action, once: the party can slip back the way it came."
        hiding: "in the one locked locker"
        task: "Fetch the key from the deep end"
        skills: "Swimming, Scrounging Supplies, Ropes and Pulleys"
        success: "There are dry uniforms from both armies, enough for all of you."
        failure: "You drain the pool into the street. Sandbagging the neighbours' doors costs the party 2 IP."
      - text: the Sandbagged School
        tags: [military]
        region: town
        icon: hall
        look: "Paper doves hang over rows of tiny desks. A fallen beam has pinned the teacher's drawer shut, and plaster trickles whenever anyone speaks."
        feature: "Plan on the blackboard here, and each of you adds +2 to your next initiative roll."
        hiding: "in the teacher's drawer"
        task: "Shift the beam without bringing down the ceiling"
        skills: "Heavy Lifting, Battle Plans, Makeshift Repairs"
        success: "You gain a confiscated catapult and a bag of marbles."
        failure: "The ceiling comes down on your heads. Two of you lose 1 AP each."
      # Space western
      - text: the Last Orbit Saloon
        tags: [space-western]
        region: town
        icon: inn
        look: "A robot piano plays with three keys missing. Above the bar, a stuffed sandworm's head wears a row of lost hats."
        feature: "The bar top is frictionless: slide along it to change zone for free, once each."
        hiding: "inside a hat on the sandworm"
        task: "Get past the swinging doors, which demand a password or a song"
        skills: "Singing, Reprogramming Robots, Breaking Down Doors"
        success: "The piano strikes up your theme tune; one of you gains 1 AP."
        failure: "The doors fling you inside with a crash. The next enemies act first."
      - text: the Hoverbike Livery
        tags: [space-western]
        region: town
        icon: shop
        look: "Hoverbikes bob in their stalls, tugging at their tethers. It smells of hay and battery acid. One red bike has a bulging saddlebag."
        feature: "Untie a bike as an action: it bolts, felling one minion in melee."
        hiding: "in the red bike's saddlebag"
        task: "Catch the red bike, which has slipped its tether"
        skills: "Lasso Work, Starship Piloting, Running Away"
        success: "It gives you a lift, saving time: ignore the clock's next tick."
        failure: "It drags you twice round the block before stopping."
        failure-ticks: true
      - text: the Assay Office
        tags: [space-western]
        region: town
        icon: shop
        look: "Brass scales tick under a glass dome. Ore samples line the walls, and one has floated to the ceiling, taking its tray along."
        feature: "Pocket a floating pebble for +2 to your next climb or jump."
        hiding: "in the tray on the ceiling"
        task: "Get the floating tray down without spilling it"
        skills: "Climbing, Asteroid Mining, Trick Shots"
        success: "A nugget marked \"unclaimed\" drops out, worth 1 IP."
        failure: "Glowing dust coats you. Your next sneaking task takes -2."
      - text: the Tin Chapel
        tags: [space-western]
        region: town
        icon: temple
        look: "Half a rocket stands on end, with pews inside. Coloured light falls through bottle-glass portholes on to a huge, chained visitors' book."
        feature: "Ring the bell as an action: every minion bares their head and misses a turn. Works once."
        hiding: "between the pages of the visitors' book"
        task: "Open the book's clasp, which is locked with a hymn number"
        skills: "Codebreaking, Local History, Lockpicking"
        success: "A quiet minute does you good; one of you gains 1 AP."
        failure: "The clasp snaps. Leave 1 IP in the poor box, or be talked about all over town."
      - text: the General Store
        tags: [space-western]
        region: town
        icon: shop
        look: "Spacesuits hang from the rafters like hams. A pyramid of bean tins reaches the roof, with one open tin near the top."
        feature: "The honesty box works: the first item procured here costs 1 IP less."
        hiding: "in the open bean tin"
        task: "Reach the top of the pyramid without bringing it down"
        skills: "Climbing, Judging Distance, Sleight of Hand"
        success: "You find the prize tin, and win goods worth 1 IP."
        failure: "Nine hundred tins come down. You are a long time digging yourselves out."
        failure-ticks: true
      - text: the Dust Baths
        tags: [space-western]
        region: town
        icon: hall
        look: "Copper tubs of warm blue sand hiss and shiver. A rail of forgotten dressing gowns circles the room at alarming speed."
        feature: "Five minutes in a tub removes any stain, smell or tracking device."
        hiding: "in a dressing gown pocket"
        task: "Stop the runaway clothes rail"
        skills: "Makeshift Repairs, Wrestling, Quick Draw"
        success: "You get a respectable outfit each: +2 to your next disguise."
        failure: "It takes you through the mangle. Lose 1 AP and all your creases."
      - text: the Relay Office
        tags: [space-western]
        region: town
        icon: mast
        look: "Telegraph keys chatter to themselves. Paper tape lies knee deep, and a message canister rattles in a blocked glass tube."
        feature: "Send one message to any radio in town outside the lair, under any name you like."
        hiding: "in the stuck message canister"
        task: "Clear the tube before the pressure bursts it"
        skills: "Coaxing Old Engines, Heavy Lifting, Disarming Traps"
        success: "You overhear enemy chatter, and act first in the next fight."
        failure: "The canister hits the ceiling, and the bang deafens you: -2 Initiative next fight."
      - text: the Robot Graveyard
        tags: [space-western]
        region: town
        icon: graves
        look: "Iron headstones lean on a low hill, each with a small speaker murmuring last words. A metal hand sticks up, its fist clenched."
        feature: "Buried hands grab on command: once, one enemy in melee misses a turn."
        hiding: "in the clenched metal fist"
        task: "Persuade the buried robot to open its hand"
        skills: "Reprogramming Robots, Talking People Down, Wrestling"
        success: "It bequeaths you its spare battery, worth 1 IP."
        failure: "It lets go, then grabs your boot. Leave the boot or lose 1 AP pulling free."
      - text: the Schoolhouse
        tags: [space-western]
        region: town
        icon: hall
        look: "Desks of six different shapes face a cracked star map. A clockwork model of the planets grinds overhead, its hollow sun hanging open."
        feature: "Swing a planet as an action to knock one enemy into the other zone."
        hiding: "inside the model sun"
        task: "Reach the sun through the whirling planets"
        skills: "Starship Piloting, Dancing, Judging Distance"
        success: "The teaching machine awards a gold star: reroll one task tonight."
        failure: "You break a moon. The door stays locked until you write lines."
        failure-ticks: true
      - text: the Stagecoach Pad
        tags: [space-western]
        region: town
        icon: landing
        look: "A scorched landing ring smells of burnt sugar. Unclaimed luggage is piled under an awning, and one striped trunk is growling."
        feature: "Test-fire the pad's burner as an action to drive everyone in melee to the far zone."
        hiding: "under the growling trunk"
        task: "Calm whatever is in the trunk, and shift it"
        skills: "Soothing Animals, Alien Anatomy, Heavy Lifting"
        success: "A furry stowaway adopts you, and growls before the next ambush."
        failure: "It puts out a tongue and swallows 1 IP of your gear."
      - text: the Barber's Shop
        tags: [space-western]
        region: town
        icon: shop
        look: "Six chrome arms hang over a red chair, snipping at nothing. Hot towels steam beside a shelf of named shaving mugs."
        feature: "Shove an enemy into the chair as an action; they miss a turn being shampooed."
        hiding: "in the end shaving mug"
        task: "Get past the arms without being given a haircut"
        skills: "Knife Fighting, Making Excuses, Reprogramming Robots"
        success: "You leave with a dab of cologne: +2 to your next persuasion."
        failure: "You get an outlaw's haircut. The next person you meet distrusts you: -2 to persuade them."
      - text: the Undertaker's Yard
        tags: [space-western]
        region: town
        icon: graves
        look: "Rocket-shaped coffins stand in a row, pointing at the sky. It smells of sawdust and fuel. The display model is counting down."
        feature: "Light a coffin as an action: it carries one minion harmlessly over the horizon."
        hiding: "under the display coffin's pillow"
        task: "Stop the countdown and lift the lid"
        skills: "Disarming Traps, Starship Piloting, Breaking Down Doors"
        success: "You keep its booster, good for one leap on to any roof."
        failure: "You snatch the pillow clear as it launches. You now owe the undertaker fifty credits."
      - text: the Docking Ring
        tags: [space-western]
        region: station
        icon: crates
        look: "Frost furs the airlock doors, and moored ships knock against the hull. A lost glove spins in the weightless middle of the bay."
        feature: "Kick off a wall to change zone for free, once each."
        hiding: "inside the drifting glove"
        task: "Cross the weightless bay and catch the glove"
        skills: "Spacewalking, Lasso Work, Judging Distance"
        success: "You also net some drifting tools, worth 1 IP."
        failure: "You hang in mid-air, paddling, until a draught brings you in."
        failure-ticks: true
      - text: the Zero-G Cantina
        tags: [space-western]
        region: station
        icon: table
        look: "Drinks wobble past in fist-sized blobs. There are tables on every wall, and a jukebox on the ceiling is stuck on one sad line."
        feature: "Bat a drink into an enemy's face as an action: -3 defense until your next turn."
        hiding: "in the jukebox's coin tray"
        task: "Reach the jukebox and unstick it"
        skills: "Coaxing Old Engines, Bar Brawling, Spacewalking"
        success: "It plays your favourite song; one of you gains 1 AP."
        failure: "You swallow a passing blob of something strong. Your next task takes -2."
      - text: the Customs Shed
        tags: [space-western]
        region: station
        icon: crates
        look: "A scanner arch mutters to itself. Behind wire mesh lie confiscated fruit, fireworks and an accordion, beside an overflowing in-tray."
        feature: "The arch announces everything carried by anyone who passes through it."
        hiding: "at the bottom of the in-tray"
        task: "Get through the arch with your weapons"
        skills: "Hiding Cargo, Legal Loopholes, Forgery"
        success: "It prints a diplomatic pass: +2 to your next bluff."
        failure: "It charges duty on your trousers. Lose 1 IP."
      - text: the Bean Gardens
        tags: [space-western]
        region: station
        icon: plants
        look: "Bean vines climb three decks under purple lamps. The air is wet and sweet. A scarecrow in a spacesuit hangs near the top."
        feature: "The vines grab whatever is pushed into them: spend an action, and one enemy misses a turn."
        hiding: "inside the scarecrow's helmet"
        task: "Climb the vines, which climb back"
        skills: "Climbing, Foraging, Knife Fighting"
        success: "You pick a pepper so hot that it gives one automatic recovery."
        failure: "The vines go through your pockets. Lose 1 IP."
      - text: the Air Works
        tags: [space-western]
        region: station
        icon: machine
        look: "Leather bellows as big as barns wheeze in and out. Everything that the station has dropped flutters against one huge filter."
        feature: "Reverse a fan as an action to blow one enemy into the other zone."
        hiding: "stuck to the great filter"
        task: "Cross to the filter between breaths"
        skills: "Judging Distance, Heavy Lifting, Coaxing Old Engines"
        success: "A lungful of pure oxygen gives one of you 1 AP."
        failure: "You inhale helium. Your next task that involves speaking takes -2."
      - text: the Drovers' Bunkhouse
        tags: [space-western]
        region: station
        icon: beds
        look: "Hammocks hang six deep, smelling of socks. A holographic campfire crackles on the deck, beside a locker plastered with rodeo stickers."
        feature: "Once tonight, one of you can nap here and regain 1 AP; the clock ticks."
        hiding: "in the stickered locker"
        task: "Open the locker without springing its home-made alarm"
        skills: "Lockpicking, Hiding Cargo, Breaking Down Doors"
        success: "A pair of magnetic spurs inside gives +2 Initiative next fight."
        failure: "The alarm yodels across three decks. The next enemies act first."
      - text: the Observation Blister
        tags: [space-western]
        region: station
        icon: console
        look: "Stars wheel beneath a glass floor, which creaks. A coin telescope stands at the far end, beyond a long crack mended with tape."
        feature: "Once, the telescope shows who is at any one place on the station, except the lair."
        hiding: "tucked behind the telescope's eyepiece"
        task: "Cross the cracked glass"
        skills: "Moving Silently, Makeshift Repairs, Spacewalking"
        success: "You glimpse your enemies through a porthole, and act first next fight."
        failure: "The crack whistles. Plugging it costs 1 IP."
      - text: the Pawn Deck
        tags: [space-western]
        region: station
        icon: crates
        look: "Ticketed banjos, robot legs and wedding rings fill a wall of cages. A mechanical claw patrols above a fine saddle marked \"pawned today\"."
        feature: "Leave a weapon in pawn here to get 2 IP, once each."
        hiding: "under the flap of the saddle"
        task: "Talk the claw into letting you inspect the saddle"
        skills: "Haggling, Appraising Valuables, Sleight of Hand"
        success: "It throws in a dented breastplate: +2 to your next defence."
        failure: "The claw tickets one of you and shelves them. Buying them back costs 1 IP."
      - text: the Ice Hold
        tags: [space-western]
        region: station
        icon: tank
        look: "Blocks of comet ice groan in blue darkness, and your breath falls as snow. A satchel is frozen into the nearest stack."
        feature: "Shove a block as an action to fell one minion in melee."
        hiding: "in the frozen satchel"
        task: "Free the satchel without toppling the stack"
        skills: "Asteroid Mining, Cooking, Trick Shots"
        success: "You keep a cold compress: +3 to one recovery roll."
        failure: "Your fingers go numb. Your first attack next fight takes -2."
      - text: the Mail Sorting Room
        tags: [space-western]
        region: station
        icon: shelves
        look: "Parcels shoot between chutes with a noise like coughing. Beyond the conveyor belts sags a sack marked \"Dead Letters\"."
        feature: "One stamp is left: as an action, post an object or willing person to a place already visited, never the lair."
        hiding: "in the dead letter sack"
        task: "Cross the belts without being sorted"
        skills: "Running Away, Forgery, Boarding Actions"
        success: "A burst parcel with no address holds goods worth 1 IP."
        failure: "You are wrapped, sent round the station and returned."
        failure-ticks: true
      - text: the Rodeo Drum
        tags: [space-western]
        region: station
        icon: machine
        look: "A padded arena turns slowly, smelling of popcorn. A riderless robot steer paws the sawdust, a prize purse tied to one horn."
        feature: "Spin the drum faster as an action: nobody can change zone next round."
        hiding: "in the purse on the steer's horn"
        task: "Stay on the steer for eight seconds"
        skills: "Horseback Riding, Lasso Work, Reprogramming Robots"
        success: "Your ride is shown on every screen: +2 to your next persuasion."
        failure: "You land hard, with the purse in your teeth. Lose 1 AP."
      - text: the Spacers' Shrine
        tags: [space-western]
        region: station
        icon: altar
        look: "Cracked helmets hang in rows, each with an electric candle inside. Old distress calls whisper from a speaker. The highest helmet has gone dark."
        feature: "Leave 1 IP as an offering to reroll one failed defence tonight."
        hiding: "inside the unlit helmet"
        task: "Reach the dark helmet without disturbing the others"
        skills: "Ropes and Pulleys, Moving Silently, Psychic Eavesdropping"
        success: "An old voice warns you of trouble: +2 Initiative each, next fight."
        failure: "Helmets bounce everywhere. You have to hang up every one."
        failure-ticks: true
      - text: the Dew Farm
        tags: [space-western]
        region: canyon
        icon: farm
        look: "Tall nets hum in the wind, dripping into rows of jam jars. One jar, hung at the very top, has its lid screwed on."
        feature: "Cut down a net as an action to tangle one enemy, who misses a turn."
        hiding: "in the lidded jam jar"
        task: "Climb the nets without tearing them"
        skills: "Climbing, Ropes and Pulleys, Judging Distance"
        success: "A mouthful of cold dew gives one of you 1 AP."
        failure: "A net rips from top to bottom. Mending it costs 1 IP."
      - text: the Rope Bridge
        tags: [space-western]
        region: canyon
        icon: bridge
        look: "A bridge of old tow cable sways over a gully. Halfway across, a mailbox hangs from the handrail with its flag up."
        feature: "Shake the bridge as an action: every enemy in melee has -2 defense until your next turn."
        hiding: "in the hanging mailbox"
        task: "Cross the gap where six planks are missing"
        skills: "Lasso Work, Makeshift Repairs, Dancing"
        success: "From the middle you spot your enemies, and act first next fight."
        failure: "You dangle by one ankle while 1 IP falls out of your pockets."
      - text: the Crashed Lander
        tags: [space-western]
        region: canyon
        icon: wreck
        look: "The first settlers' ship lies nose down in the sand. Hens cluck in its engines, and a light still blinks on the cockpit's glovebox."
        feature: "The ejector seat works once, throwing its occupant to any neighbouring place but the lair."
        hiding: "in the cockpit glovebox"
        task: "Get down to the cockpit past the six-legged hens"
        skills: "Soothing Animals, Boarding Actions, Mimicking Voices"
        success: "The first aid kit is intact: one automatic recovery."
        failure: "The hens raise a din heard for miles. The next enemies act first."
      - text: the Singing Rocks
        tags: [space-western]
        region: canyon
        icon: stones
        look: "Wind plays chords through pillars of red stone. One pillar sounds flat, as though something has been stuffed into its highest hole."
        feature: "A shout here can be made to come from anywhere in the canyon."
        hiding: "in the flat pillar's highest hole"
        task: "Find a way up the shuddering pillar"
        skills: "Climbing, Singing, Asteroid Mining"
        success: "The mended chord lifts your hearts; one of you gains 1 AP."
        failure: "The note rings in your skull. You have -2 Initiative next fight."
      - text: the Cactus Orchard
        tags: [space-western]
        region: canyon
        icon: farm
        look: "Fat purple cacti stand in rows, smelling of toffee. They turn to follow you. The biggest has a coat caught on its spines."
        feature: "Kick a cactus as an action: it fires spines, felling one minion in either zone."
        hiding: "in the snagged coat's pocket"
        task: "Creep up on the biggest cactus"
        skills: "Moving Silently, Foraging, Alien Anatomy"
        success: "You pick a ripe fruit that gives +3 to one recovery roll."
        failure: "You cannot sit down. Pulling out the spines takes ages."
        failure-ticks: true
      - text: the Ore Tramway
        tags: [space-western]
        region: canyon
        icon: mine
        look: "Empty ore tubs rattle round a loop of track, throwing sparks. A lunch pail rides round and round in the last one."
        feature: "Hop on a tub to change zone for free, once each."
        hiding: "in the travelling lunch pail"
        task: "Board the last tub as it passes"
        skills: "Boarding Actions, Running Away, Coaxing Old Engines"
        success: "You find the points lever, and ride to your next place with +2 Initiative."
        failure: "The tub tips you on the slag heap. Lose 1 AP."
      - text: the Giant's Ribs
        tags: [space-western]
        region: canyon
        icon: stones
        look: "The bones of something enormous arch over the trail, strung with washing lines. Glass wasps buzz in and out of the skull's eye."
        feature: "Bend back a rib as an action to catapult an ally into melee, with +2 to attack."
        hiding: "in the skull's eye socket"
        task: "Reach into the skull without rousing the wasps"
        skills: "Sleight of Hand, Soothing Animals, Poisons and Antidotes"
        success: "You come away with crystal honey, worth 1 IP."
        failure: "Your hand swells like a glove full of air. Your next task takes -2."
      - text: the Chuck Wagon
        tags: [space-western]
        region: canyon
        icon: camp
        look: "A kitchen on caterpillar tracks stands under an awning. Chilli bubbles unattended, and the lid of the biscuit tin has a padlock on it."
        feature: "Fling a ladle of chilli as an action: one enemy has -3 defense until your next turn."
        hiding: "in the padlocked biscuit tin"
        task: "Tame the chilli before it boils over the tin"
        skills: "Cooking, Heavy Lifting, Disarming Traps"
        success: "A hot bowlful gives each of you +1 to your next roll."
        failure: "The chilli eats through the padlock, and then through 1 IP of your gear."
      - text: the Wind Pump
        tags: [space-western]
        region: canyon
        icon: mill
        look: "A pump made from a shuttle's wings squeals overhead. A tool bag, hooked on one blade, sails past every few seconds."
        feature: "Grab a blade as an action to be swung into either zone, with +2 to your next defence."
        hiding: "in the circling tool bag"
        task: "Stop the blades, or snatch the bag"
        skills: "Coaxing Old Engines, Trick Shots, Wrestling"
        success: "The bag also holds a good spanner: +2 to your next repair."
        failure: "You go round eleven times. Your first attack next fight takes -2."
      - text: the Painted Cave
        tags: [space-western]
        region: canyon
        icon: cave
        look: "Alien handprints glow on cool walls, seven fingers to each. They light up in order, leading to a niche behind a stone shutter."
        feature: "Slap the largest handprint as an action for darkness: no ranged attacks for one round."
        hiding: "in the shuttered niche"
        task: "Press the handprints in the right order"
        skills: "Codebreaking, Alien Anatomy, Psychic Eavesdropping"
        success: "The wall shows a glimpse of your future: reroll one die tonight."
        failure: "The shutter opens, but your hands glow until morning. Sneaking takes -2."
      - text: the Claim Post
        tags: [space-western]
        region: canyon
        icon: stones
        look: "Hundreds of claim stakes bristle round an iron deed box. A rusty sentry gun swivels on top, asking everyone to state their business."
        feature: "Call an enemy a claim jumper, as an action, and the gun fells one minion. Works once."
        hiding: "in the iron deed box"
        task: "Convince the sentry gun that you own this land"
        skills: "Legal Loopholes, Tall Tales, Reprogramming Robots"
        success: "It issues a deed to one square yard, worth 1 IP in trade."
        failure: "It runs out of bullets eventually. You wait behind a rock."
        failure-ticks: true
      - text: the Floating Boulders
        tags: [space-western]
        region: canyon
        icon: stones
        look: "Magnetic boulders drift at head height, bumping with a sound like bells. Lost spoons and a toffee tin cling beneath the highest."
        feature: "Shove a boulder as an action to pin one armoured enemy, who misses a turn."
        hiding: "in the toffee tin"
        task: "Hop up the boulders to the highest"
        skills: "Spacewalking, Climbing, Asteroid Mining"
        success: "You pocket a lodestone that turns one shot aside: +3 to one defence."
        failure: "A boulder drifts off with your belt buckle. You have -1 Defense next fight."
      # Occult
      - text: the Unredeemed Pawnshop
        tags: [occult]
        region: town
        icon: shop
        look: "Wedding dresses hang from the ceiling, turning without a draught. At the back, a caged violin plays whenever anyone nears the till."
        feature: "Pawn a happy memory at the counter to gain 2 IP, once each."
        hiding: "under the tray of the till"
        task: "Reach the till without setting off the violin"
        skills: "Moving Silently, Singing, Exorcism"
        success: "You find an unclaimed pledge: a stout umbrella and 1 IP."
        failure: "The violin shrieks until you pawn something. Lose 1 IP."
      - text: the Bricked-Up Station
        tags: [occult, spooky]
        region: town
        icon: hall
        look: "Posters advertise soap that nobody has sold for thirty years. Warm wind blows from the tunnel, and the chocolate machine opposite lights up."
        feature: "An unseen train passes every third round; anyone on the rails is thrown to the far zone."
        hiding: "in the chocolate machine's drawer"
        task: "Cross the rails between invisible trains"
        skills: "Judging Distance, Running Away, Holding Seances"
        success: "Once tonight, the train will carry you to any place you have already visited."
        failure: "You are carried one stop and must walk back."
        failure-ticks: true
      - text: the Chained Library
        tags: [occult]
        region: town
        icon: hall
        look: "Books strain at their chains like yard dogs. The air smells of hot dust, and one catalogue drawer keeps sliding open."
        feature: "Unchain a book as an action: it chases one minion out of the fight. It works once."
        hiding: "in the open catalogue drawer"
        task: "Get down the aisle of snapping books"
        skills: "Soothing Animals, Combing Archives, Wrestling"
        success: "A pamphlet follows you out. Use it for +2 on one knowledge task."
        failure: "A dictionary bites, and takes the word 'help' from you until morning."
      - text: the Leaning Churchyard
        tags: [occult, spooky]
        region: town
        icon: graves
        look: "Every headstone leans away from one small, tidy grave. A stone angel holds out an urn, and moves it when you reach."
        feature: "Touch the yew tree as an action: nothing dead can strike you until your next turn."
        hiding: "inside the angel's urn"
        task: "Persuade the angel to lower her urn"
        skills: "Dead Languages, Flattery, Climbing"
        success: "She points to where the nearest enemies are waiting."
        failure: "The urn falls with a crash heard streets away. The next enemies act first."
      - text: the All-Night Laundry
        tags: [occult, spooky]
        region: town
        icon: inn
        look: "Steam rolls between rows of wet sheets, some with faces pressed into them. A mangle turns by itself beside a basket of odd socks."
        feature: "Throw a wet sheet as an action: one enemy has 3 less defense until its turn."
        hiding: "in the basket of odd socks"
        task: "Push through the clinging sheets"
        skills: "Knife Fighting, Drawing Wards, Dancing"
        success: "You come out spotless: +2 on your next task to impress someone."
        failure: "You are washed, wrung and folded. Lose 1 AP."
      - text: the Dead Letter Office
        tags: [occult]
        region: town
        icon: shop
        look: "Undelivered letters whisper their contents from a thousand pigeonholes. High up, one hole is glowing, and the ladder has rolled away to sulk."
        feature: "Once, the message tube carries something fist-sized to any place in the quarter but the lair."
        hiding: "in the glowing pigeonhole"
        task: "Reach the top row of pigeonholes"
        skills: "Climbing, Talking People Down, Ropes and Pulleys"
        success: "You overhear a letter, and learn what the next person you meet wants."
        failure: "Forty years of post comes down on you. You have to dig."
        failure-ticks: true
      - text: the Taxidermist's Shop
        tags: [occult, spooky]
        region: town
        icon: shop
        look: "Stuffed kittens sit at a tiny wedding breakfast. The shop smells of camphor, and every glass eye follows you to the pelican."
        feature: "The stuffed bear topples at a push, pinning one enemy in melee for a turn."
        hiding: "in the pelican's beak"
        task: "Cross the shop without being stared to a standstill"
        skills: "Staring People Down, Disguise, Facing Horrors"
        success: "A stuffed mouse joins you, and squeaks before the next ambush."
        failure: "You go stiff and glassy for a while. Take -2 on your next roll."
      - text: the Thirteenth Step
        tags: [occult]
        region: town
        look: "This alley stair has twelve steps going down and thirteen going up. Cats sit on every step but one, which sounds hollow."
        feature: "Anyone standing on the thirteenth step is invisible until they move or speak."
        hiding: "under the hollow step"
        task: "Land on the step that is only there sometimes"
        skills: "Dancing, Local History, Keeping Watch"
        success: "You step off slightly earlier than you arrived. Ignore the next clock tick."
        failure: "You climb the same stair for twenty minutes."
        failure-ticks: true
      - text: the Shuttered Chemist's
        tags: [occult]
        region: town
        icon: shop
        look: "Great flasks of red and green water light the shelves. Violet fumes leak from the dispensary, where the brass scales are weighing nothing."
        feature: "Smelling salts on the counter let one Wounded character recover without rolling, once."
        hiding: "under the pan of the scales"
        task: "Get through the violet fumes"
        skills: "Poisons and Antidotes, Makeshift Repairs, Swimming"
        success: "You bottle some fumes: enough to put one minion to sleep."
        failure: "You breathe in, and can speak only the truth until the next fight ends."
      - text: the Hanged Man Inn
        tags: [occult]
        region: town
        icon: inn
        look: "The fire burns blue and the dominoes are playing themselves. A pewter tankard stands at the one chair that nobody ever takes."
        feature: "Buy the empty chair a drink (1 IP) and it trips your next attacker."
        hiding: "under the pewter tankard"
        task: "Beat the empty chair at dominoes"
        skills: "Card Games, Sleight of Hand, Holding Seances"
        success: "Your winnings are old but good. Gain 2 IP."
        failure: "You owe the chair a favour, and it will follow you home to collect."
      - text: the Spirit Photographer's Studio
        tags: [occult, spooky]
        region: town
        icon: shop
        look: "Portraits line the walls, each with an extra face at the shoulder. Red light and a vinegar smell seep round the locked darkroom door."
        feature: "Fire the flash powder as an action, once: every enemy in melee has -2 strike for a round."
        hiding: "pegged among the drying prints"
        task: "Enter the darkroom without spoiling the plates"
        skills: "Photography, Lockpicking, Moving Silently"
        success: "One plate shows tomorrow's view of your next fight. You act first in it."
        failure: "An extra face follows you, tutting. Take -2 on your next task to sneak."
      - text: the Canal Lock
        tags: [occult]
        region: town
        icon: port
        look: "Black water reflects a street with different houses in it. A child's boat circles in the middle, though there is no current."
        feature: "Open the sluice as an action: nothing unnatural can cross the running water for a round."
        hiding: "in the toy boat's cabin"
        task: "Land the toy boat without touching the water"
        skills: "Trick Shots, Ropes and Pulleys, Drawing Wards"
        success: "Your reflection hands you something useful. Procure an item worth 2 IP, free."
        failure: "Your reflection takes whatever you were holding, and walks off. Lose 1 IP."
      - text: the Ghost Train
        tags: [occult, spooky]
        region: seaside
        look: "Cardboard skeletons cower behind the scenery, frightened of something further in. An empty car rattles round and round, its seat cushion flapping."
        feature: "Jump on the passing car to change zone without using your action."
        hiding: "under the car's seat cushion"
        task: "Catch the car and ride it through the dark"
        skills: "Facing Horrors, Running Away, Makeshift Repairs"
        success: "Nothing else tonight seems so bad. Gain 1 AP."
        failure: "Something sits beside you and holds your hand. Lose 1 AP."
      - text: the Bathing Huts
        tags: [occult]
        region: seaside
        icon: camp
        look: "Twelve striped huts stand in a row, and wet footprints lead into each. Number nine is padlocked, and someone inside is humming."
        feature: "Step into one hut and out of another, for +2 on your next attack."
        hiding: "in a bathing cap in hut nine"
        task: "Open hut nine politely"
        skills: "Lockpicking, Singing, Society Connections"
        success: "The hut is empty but for a hot flask of tea. Regain 1 AP."
        failure: "A ton of seawater falls out on you. Lose 1 IP to the wet."
      - text: the Camera Obscura
        tags: [occult]
        region: seaside
        icon: tower
        look: "A white table shows the whole seafront in moving miniature, one minute ahead of time. The brass lens handle is stuck, with something wedged behind."
        feature: "Study the table, once, to see who is at any one place in town but the lair."
        hiding: "behind the brass lens handle"
        task: "Free the lens without cracking it"
        skills: "Photography, Makeshift Repairs, Heavy Lifting"
        success: "You watch your next fight begin, and will act first in it."
        failure: "Your giant faces are projected on the clouds. The next enemies act first."
      - text: the Shell Grotto
        tags: [occult]
        region: seaside
        icon: cave
        look: "A million shells cover the walls in spirals, all murmuring. A pool blocks the way to an altar, where a giant clam sits tightly shut."
        feature: "Whisper into any shell and your voice comes from wherever you choose nearby."
        hiding: "inside the giant clam"
        task: "Coax the giant clam open"
        skills: "Dead Languages, Soothing Animals, Wrestling"
        success: "It gives up a small grey pearl, worth 2 IP."
        failure: "It holds on to your sleeve until it gets bored."
        failure-ticks: true
      - text: the Burnt Pier
        tags: [occult]
        region: seaside
        icon: port
        look: "Blackened girders stride out to sea, and dance music drifts from a pavilion that is no longer there. A coin telescope stands at the end."
        feature: "The missing planks bear anyone who believes in them; enemies must go the long way round."
        hiding: "in the telescope's coin box"
        task: "Walk out along the missing planks"
        skills: "Hypnosis, Climbing, Tall Tales"
        success: "The telescope shows the lair's front door, and everything guarding it."
        failure: "You remember the fire halfway across, and drop. Lose 1 IP swimming back."
      - text: the Lifeboat House
        tags: [occult]
        region: seaside
        icon: port
        look: "Oilskins drip on their pegs, though the boat has not been out for years. The flare locker is jammed behind its keel."
        feature: "A signal flare gives one ranged attack with no -3, and lights the whole place."
        hiding: "inside the flare locker"
        task: "Shift the lifeboat without launching it"
        skills: "Heavy Lifting, Ropes and Pulleys, Holding Seances"
        success: "You take a cork jacket, which turns aside one strike."
        failure: "The boat thunders down the slip, and you will have to pay for it."
      - text: the Rock Factory
        tags: [occult]
        region: seaside
        icon: factory
        look: "Ropes of hot pink sugar loop from hook to hook. The lettering inside each stick spells a different warning. One jar is labelled 'Rejects'."
        feature: "Tip the sugar pan as an action: nobody in melee can change zone for two rounds."
        hiding: "in the jar of rejects"
        task: "Duck through the swinging ropes of sugar"
        skills: "Cooking, Dancing, Judging Distance"
        success: "A stick of rock answers one yes-or-no question when snapped."
        failure: "You are coated in sugar, and wasps follow you. Take -2 on your next task."
      - text: the Hall of Mirrors
        tags: [occult]
        region: seaside
        icon: hall
        look: "Your reflections are tall, squat, and in one case absent. They all point anxiously towards a cracked mirror at the centre of the maze."
        feature: "The first strike against each character here hits a mirror instead."
        hiding: "behind the cracked mirror"
        task: "Find the centre without following the wrong reflection"
        skills: "Spotting Lies, Lip Reading, Tracking"
        success: "Your tallest reflection comes along, and can reach one high thing for you."
        failure: "You leave with somebody else's reflection, and strangers find you shifty until dawn."
      - text: the Empty Boarding House
        tags: [occult]
        region: seaside
        icon: house
        look: "Breakfast is laid for twenty, and the cabbage smell is decades old. Notices forbid everything. A visitors' book lies beyond a spotless hall carpet."
        feature: "Strike the dinner gong as an action: every minion sits down for a turn. It works once."
        hiding: "inside the visitors' book"
        task: "Cross the hall without breaking any house rule"
        skills: "Legal Loopholes, Moving Silently, Making Excuses"
        success: "A plate of hot toast appears. Whoever eats it gains 1 AP."
        failure: "The doors lock until you have done the washing-up."
        failure-ticks: true
      - text: the Sandcastle Beach
        tags: [occult]
        region: seaside
        icon: port
        look: "One sandcastle has outlasted every tide, and has grown a lit window. Crabs patrol its moat, and a paper flag flies from the keep."
        feature: "Throw sand as an action: one enemy in melee has -3 strike on its next turn."
        hiding: "rolled inside the paper flag"
        task: "Get past the crab garrison to the keep"
        skills: "Battle Plans, Haggling, Sleight of Hand"
        success: "The garrison lends you a crab, able to snip one rope or wire."
        failure: "You tread on a turret. War is declared, and crabs steal 1 IP."
      - text: the Cliff Railway
        tags: [occult]
        region: seaside
        look: "Two little carriages hang halfway up the cliff, creaking. In the nearer one a picnic hamper sits alone, with its own ticket."
        feature: "Release the brake as an action to carry everyone in melee to the far zone."
        hiding: "in the picnic hamper"
        task: "Bring the stuck carriage down gently"
        skills: "Ropes and Pulleys, Climbing, Exorcism"
        success: "The hamper also holds a fine supper. One character regains 2 AP."
        failure: "The carriage lands with its bell clanging. The next enemies act first."
      - text: the Net Loft
        tags: [occult]
        region: seaside
        icon: tower
        look: "Tarred nets hang in folds, knotting themselves with a sound like knitting. High among them, a green glass float holds a small thunderstorm."
        feature: "Drop a net as an action: one enemy, other than a boss, misses its next turn."
        hiding: "tied to the green glass float"
        task: "Climb the nets before they knot you in"
        skills: "Climbing, Knife Fighting, Cult Customs"
        success: "You keep a knotted cord. Untie it for one great gust of wind."
        failure: "You hang like a herring until you wriggle free. Lose 1 AP."
      - text: the Yew Maze
        tags: [occult]
        region: estate
        icon: tree
        look: "The hedges rustle and change places behind you. Over their tops you can see a sundial, casting a shadow with no help from the sun."
        feature: "Step through a closing gap as an action, and one pursuer is shut out for two rounds."
        hiding: "under the sundial's loose plate"
        task: "Reach the sundial while the hedges move"
        skills: "Tracking, Battle Plans, Drawing Wards"
        success: "The maze respects you, and lets you out at any place you have visited."
        failure: "You meet yourselves coming back, twice."
        failure-ticks: true
      - text: the Ice House
        tags: [occult]
        region: estate
        icon: cave
        look: "Steps lead down into a brick dome, where your breath falls as snow. A frozen swan holds something under its wing, beyond a glassy floor."
        feature: "Slide across the ice into an attack for +2; a miss leaves you in the far zone."
        hiding: "under the frozen swan's wing"
        task: "Cross the ice and thaw the wing"
        skills: "Dancing, First Aid, Exploring Crypts"
        success: "The swan wakes, bows, and will attack one minion when you call."
        failure: "The cold gets into your fingers. Take -2 on your next attack."
      - text: the Long Gallery
        tags: [occult]
        region: estate
        icon: hall
        look: "Twelve generations with the same chin glare down from their frames. They cough when you tread on the carpet. One portrait hangs crooked."
        feature: "Insult the family and the portraits hurl painted fruit; everyone has -2 to attack for a round."
        hiding: "behind the crooked portrait"
        task: "Satisfy the ancestors that you belong here"
        skills: "Society Connections, Disguise, Local History"
        success: "An ancestor gossips, and tells you where to find any one living person."
        failure: "They shout 'Tradesmen!' from frame to frame. The next enemies act first."
      - text: the Locked Nursery
        tags: [occult, spooky]
        region: estate
        icon: house
        look: "A rocking horse is just slowing down. Dolls sit round a tea table with one place empty, and the teapot lid is rattling."
        feature: "Wind the music box as an action: all minions yawn and act last from now on."
        hiding: "inside the dolls' teapot"
        task: "Take tea with the dolls and mind your manners"
        skills: "Flattery, Facing Horrors, Mimicking Voices"
        success: "A tin soldier enlists, and will stand watch wherever you put him."
        failure: "You are sent to stand in the corner, and find that you must."
        failure-ticks: true
      - text: the Boathouse
        tags: [occult]
        region: estate
        icon: port
        look: "Green light wobbles on the rafters. A punt has drifted to the end of its rope, and something large circles beneath the tackle box aboard."
        feature: "Knock a non-boss enemy off the staging (an action and a Hard task); the pike keeps it busy for good."
        hiding: "in the tackle box"
        task: "Bring in the punt without rousing the pike"
        skills: "Soothing Animals, Trick Shots, Swimming"
        success: "You also land a lost signet ring, worth 2 IP."
        failure: "The pike takes your bag. You get most of it back; lose 1 IP."
      - text: the Bell Passage
        tags: [occult, spooky]
        region: estate
        look: "Forty servants' bells line the wall, each labelled with a room. The one ringing belongs to a bedroom that burned down. Its label is loose."
        feature: "Pull any bell wire to send one follower off to answer it. It works once."
        hiding: "behind the ringing bell's label"
        task: "Find out what the burnt bedroom wants"
        skills: "Holding Seances, Codebreaking, Gathering Gossip"
        success: "It only wanted goodnight said. It will ring once to warn you of danger."
        failure: "All forty bells ring until your head swims. Lose 1 AP."
      - text: the Hermit's Folly
        tags: [occult]
        region: estate
        icon: tower
        look: "This tower was built as a ruin, and is slowly repairing itself. Stones float up past you towards a jackdaw's nest on the top."
        feature: "Stand on a rising stone to reach the far zone without using your action."
        hiding: "in the jackdaw's nest"
        task: "Ride the floating stones to the top"
        skills: "Climbing, Judging Distance, Dead Languages"
        success: "You see the whole estate, and where each group of enemies is."
        failure: "The tower builds your coat into its wall. Lose 1 IP."
      - text: the Whispering Hives
        tags: [occult]
        region: estate
        icon: farm
        look: "Six straw hives are tied with black ribbon. The humming sounds very like gossip, and the middle hive has been propped up on something."
        feature: "Kick a hive as an action: everyone in melee flees to the far zone."
        hiding: "under the middle hive"
        task: "Tell the bees some news they have not heard"
        skills: "Gathering Gossip, Tall Tales, Foraging"
        success: "They give you honeycomb, which lets one Wounded character recover at once."
        failure: "They take a real secret of yours instead, and the whole estate knows by morning."
      - text: the Pet Cemetery
        tags: [occult]
        region: estate
        icon: graves
        look: "Tiny headstones stand among the ferns. Something invisible pants beside a freshly dug hole, then drops a wet ball on your foot."
        feature: "Throw the ball as an action, once: unseen dogs bowl one enemy over, and its defense drops by 2."
        hiding: "in the freshly dug hole"
        task: "Get the unseen dog away from its hole"
        skills: "Soothing Animals, Trick Shots, Exorcism"
        success: "The dog comes along, and gives +2 to your next search."
        failure: "It follows you, barking joyfully. Your next task to sneak is one step harder."
      - text: the Wine Cellar
        tags: [occult]
        region: estate
        icon: cave
        look: "Dusty bottles mutter in their racks, each with the voice of its year. Behind an iron gate, one empty bottle has been carefully recorked."
        feature: "Shake a champagne bottle for one ranged attack with no -3."
        hiding: "inside the recorked bottle"
        task: "Open the iron gate without waking the port"
        skills: "Lockpicking, Moving Silently, Appraising Valuables"
        success: "You take a bottle of a very good summer. Uncork it for 1 AP."
        failure: "The port wakes and tells you about its war."
        failure-ticks: true
      - text: the Stopped Observatory
        tags: [occult]
        region: estate
        icon: dome
        look: "Brass planets as big as footballs swing round the room, and there is one too many. The telescope's cap dangles, with something stuffed inside."
        feature: "Shove a planet as an action: it attacks one enemy in either zone at +4."
        hiding: "inside the telescope's cap"
        task: "Dodge through the planets to the telescope"
        skills: "Judging Distance, Combing Archives, Makeshift Repairs"
        success: "You glimpse your own stars. Roll one die again tonight."
        failure: "The extra planet catches you behind the ear. Act last in the next fight."
      - text: the Standing Stones
        tags: [occult]
        region: estate
        icon: stones
        look: "Seven mossy stones stand on the croquet lawn, or possibly eight. They are warm as cattle, and a saucer of milk sits before the smallest."
        feature: "Step into the ring as an action: no ranged attack can hit you until you attack or leave."
        hiding: "under the saucer of milk"
        task: "Count the stones and get the same answer twice"
        skills: "Cult Customs, Keeping Watch, Hypnosis"
        success: "A pebble hops into your pocket. It grows warm when someone lies, once."
        failure: "One stone follows you for the night, and blocks the door whenever you try to flee."
