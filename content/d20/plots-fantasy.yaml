# yaml-language-server: $schema=../../schemas/pack.json
format: 1
tables:
  fantasy-plot:
    title: Plots
    description: Whole fantasy adventures.
    kind: plot
    helper: true
    tags: [fantasy]
    rows:
      - text: "A Thousand Strong"
        shape: site
        map: stone
        map-seed: "m5"
        hook: "Clay soldiers are marching out of Brannow Hill, one every hour, in a dead straight line. They walk through hedges, barns and bedrooms. They have reached the edge of <home-town>. \"Breaking them does no good,\" says <patron-name>. \"Go to where they are made, and stop it.\""
        patron-role: "whose house is next in the line"
        patron-knows: "The hill was a dead empire's war kiln. It has smoked since the earthquake, seven weeks ago."
        goal: "Stop the Kiln, by force or otherwise."
        secret: "The Kiln was ordered to make a thousand soldiers, and counts them by a treadle in the Muster Gate. Since the earthquake they leave by the Breach, uncounted. The count is stuck at 960."
        villain: "The Kiln"
        villain-role: "a furnace with six iron arms"
        villain-want: "To finish its order."
        villain-manner: "It never speaks. Beat its rhythm on the table: scoop, press, slam."
        villain-survives: false
        leverage: "Stamp in step, like a soldier crossing the treadle. While one of you spends their action so, the Kiln stops to count, and loses every second turn."
        peace: "Rehook the wire in the Counting Room, and clear the Muster Gate. Then march over the treadle forty times, with the players stamping and counting in step. The Kiln banks its fire, folds its arms, and drops its thimble."
        clock: "The heat"
        clock-1: "Metal is too hot for bare hands. Each of you spends 1 IP on wrappings, or has -1 to melee attacks."
        clock-2: "The pace doubles. One extra Greenware Recruit joins every later fight."
        clock-out: "Thirty soldiers march out together. Stop the Kiln before you next rest, or a street is flattened."
        minion: "Greenware Recruit"
        minion-trait: "Still wet, and keeps the print of every blow."
        minion-build: frail
        standard: "Shard Thrower"
        standard-trait: "Snaps pieces off its own shield to throw."
        elite: "Glazed Captain"
        elite-trait: "Bottle green, and rings when you miss."
        elite-build: sturdy
        boss-trait: "Tries to press you into a mould."
        boss-build: fierce
        prize: "Potter's Thumb"
        prize-effect: "Wear this iron thimble, and for 1 AP knead a barrowload of stone as if it were clay."
        prize-ap: 1
        win: "The smoke thins. Across the fields the soldiers halt in mid-stride, and by summer wrens are nesting in them."
        lose: "The column tramples a road through <home-town>. People learn to cross between soldiers."
        thread: "Where were the clay soldiers of Brannow Hill all marching?"
        thread-answer: "To a salt flat, where four other kilns' armies stand in a ring, facing inwards, around a door."
        lead-in: "Your inquiry is cut short when something walks through the wall of the room."
        holds-answer: "The Map Floor shows it, freshly inlaid, for the Kiln's scouts still report."
        handout-title: "Rubbing from a broken soldier"
        handout: "FIFTH KILN. BATCH OF ONE THOUSAND. KEEP UPRIGHT. DO NOT SOAK. IF FOUND, STAND ASIDE."
      - text: "What the Shepherd Shouted"
        shape: site
        map: caves
        map-seed: "m1"
        hook: "\"Nine years ago I quarrelled with old Edric, who raised me, and walked out,\" says <patron-name>. \"He shouted after me, across the valley. I heard 'Don't come back', and the wind took the rest. So I never did. We buried him on Sunday.\" Every echo from the hills round <home-town> goes to roost in Sallow Cave. \"Bring me all of it. I would rather know.\""
        patron-role: "who left in anger, and stayed away"
        patron-knows: "It was a January dusk, and the evening bell was striking four. An echo will go into any jar, and here are four jars."
        goal: "Catch the rest of the shout, put it in order, and bring it home."
        secret: "The shout broke in four, and behind each piece is one stroke of the bell, each lower than the last. It runs: \"Don't come back / by the ford, the ice is thin. / Take the bridge, however late. / I'll leave the lamp lit.\" The last piece lies under the Hush, which is blind, and flies at the loudest sound."
        villain: "The Hush"
        villain-role: "a white moth as wide as a sail"
        villain-want: "To eat sounds whose speakers have died. It is why the world is not deafening."
        villain-manner: "Whenever it is near, lower your voice until the players lean in."
        leverage: "Uncork any spare echo, as an action. The Hush flies at that, and loses a turn."
        peace: "Knowing from Yevane that the moth is blind, bring a spare echo as bait, and cross the Stillness without a word. The players must plan and act in gestures for two real minutes, with no roll, and then the last piece is theirs."
        clock: "The fading of Edric's voice"
        clock-1: "Soft dust sifts down, and muffles everything. Later tasks are one step harder."
        clock-2: "You start to lose your own voices. Abilities that need speech cost 1 more AP."
        clock-out: "The Hush eats Edric's voice out of every piece not yet in a jar. The words remain, but one of you will have to say them."
        boss-trait: "Its wings make no sound, and neither does anything that they touch."
        boss-build: quick
        prize: "Mothdust Slippers"
        prize-effect: "Made from shed scales. You have +2 to Moving Silently, even on gravel."
        prize-bonus: {Moving Silently: 2}
        win: "<patron-name> opens the jars in order, and sits for a long time. Then you all walk up to his hut. On the sill is a lamp, and the beam above it is black with nine years' soot."
        lose: "You come home with what you can remember. <patron-name> thanks you, and asks whether you are sure, and will go on asking."
        thread: "An echo in Sallow Cave was in the voice of one of you, crying \"Shut the gate!\" You have never shouted that."
        thread-answer: "Very loud echoes arrive early. It will be shouted next midwinter, at the gate of Castle Orlen, where the porter has already been bribed."
        lead-in: "Nobody living can tell you more, but whatever was once said aloud may still be heard."
        holds-answer: "Someone once blurted it out of doors, and Yevane has the echo in a mustard pot."
        handout-title: "A skipping rhyme"
        handout: "Shout on the hill and it flies to the cave. One for the cradle and one for the grave. Cup it and cork it and carry it slow. The bell starts high and the bell ends low."
      - text: "Half a Second to Spare"
        shape: site
        map: house
        map-seed: "m4"
        hook: "At noon the wizard's house on the edge of <home-town> blew up. It has not finished. The roof hangs ten feet above the walls, on a cushion of motionless fire. \"She stopped time, but it won't hold,\" says <patron-name>. \"There are two people in there, and a school across the lane.\""
        patron-role: "who talked young Jolyon into the apprenticeship"
        patron-knows: "Latecomers can move about inside. Whatever you let go of stays where it is. The two who were caught cannot be shifted, but things can."
        goal: "Find where the blast began and smother it, before time starts again."
        secret: "It was not the experiment, nor the dragon salt. The apprentice hid a salamander's egg in the teapot to keep it warm, and the wizard poured boiling water on it. It hatched. With the lid back on the pot, the whole blast goes up the spout."
        villain: "Fizgig"
        villain-role: "a salamander, half a second old"
        villain-want: "Its first meal. It is so quick that stopped time merely slows it."
        villain-manner: "Tastes everything. Tilts its head, and is suddenly somewhere else."
        leverage: "Hold out the warm tea cosy, as an action. The egg lay under it, so it smells of home. Once, Fizgig loses its next two turns."
        peace: "Bring the cosy from the Salt Store and the lid from the Conservatory. Have the players coax Fizgig into the cosy, with 4 IP of lamp oil and charcoal. It dozes off, and you can cap the pot."
        clock: "The half second"
        clock-1: "Time slips for a blink, and all the glass moves a foot. Each of you meets 10 with Defense, or loses 1 AP."
        clock-2: "The fire begins to creep. Enemies have +1 strike."
        clock-out: "Time starts in five rounds, and changing rooms takes one. Unless the pot is capped by then, the house is gone."
        minion: "Spark"
        minion-trait: "Hops from splinter to splinter, a little faster than you would like."
        minion-build: frail
        boss-trait: "Leaves a ribbon of standing fire wherever it has run."
        boss-build: quick
        prize: "Leftover Moment"
        prize-effect: "Crack this glass bead, out of turn, to make two attacks while the world stands still."
        prize-single-use: true
        prize-reaction: true
        prize-extra-attacks: 2
        win: "The teapot gives a whistle that is heard in three counties. The roof drops on, back to front. Whatever you moved flies off as you aimed it. \"Down!\" finishes the wizard."
        lose: "The wizard's wards save everyone's life, and nothing else. Lessons are held in a barn, and it rains spellbooks until evening."
        thread: "Who sold Jolyon, the wizard's apprentice, a salamander's egg for threepence?"
        thread-answer: "A pedlar called Mother Quince, who has sold one to an apprentice of every wizard who voted to expel her. There are five more."
        lead-in: "The one scholar who could explain it has asked you to call at noon, and you are a minute late."
        holds-answer: "The wizard, Ilvara Dunmere, knows, and tells you as soon as she can move."
        handout-title: "Jolyon's chores"
        handout: "Sweep. Damp down the dragon salt (TWICE). Do not touch the experiment. Fetch new kettle. Madam is out until one, so no tea needed before then."
      - text: "Short Weight"
        shape: mystery
        map: streets
        map-seed: "m6"
        hook: "Once a year the dragon Ombrelune collects her rent from Tolley Reed, a morning's walk from <home-town>. Today she weighed it, and it was three pounds light. \"She has been very reasonable,\" says <patron-name>. \"We have until sunset to produce the thief. Then she burns one street in three.\""
        patron-role: "who stood surety for the town's good faith"
        patron-knows: "The treasurer counted the gold, the carter hauled it, and the goldsmith sealed the sacks. The dragon's own weight lives in the Weigh House. Some say that she is simply lying."
        goal: "Name the culprit to the dragon, with two proofs. Accuse the wrong person and she burns their roof as a deposit, and the clock moves on one."
        secret: "No gold is missing. Corvin Stannerly, the slater, bored out the dragon's stone weight and filled it with lead two nights ago. He got in through the Weigh House roof, and nailed it up after him. After a fire, the town will want slate."
        villain: "Corvin Stannerly"
        villain-role: "a master slater, and captain of the fire watch"
        villain-want: "Four hundred roofs to do."
        villain-manner: "Tirelessly helpful. Lends you ladders, and sighs about the poor treasurer."
        leverage: "Tell his men that he loaded the Stone. Their own homes would have burned, and half of them, rounded up, down tools."
        peace: "Weigh the gold against the baker's weights, in front of the dragon, and crack hers open. Then have the players give two proofs against Stannerly: the roof, the slates or the burn. Under her eye, he confesses."
        clock: "The sun"
        clock-1: "People start carrying furniture into the streets. In the din, every task is one step harder."
        clock-2: "The dragon clears her throat, and a weathercock melts. Each witness now wants 1 IP of help with packing before they talk."
        clock-out: "She lights the first street, having let everyone leave. She will pause for one more accusation."
        minion: "Hod Carrier"
        minion-trait: "Apologises, and says that it is only a job."
        minion-build: frail
        standard: "Slate Skimmer"
        standard-trait: "Can take off a hat across a market."
        standard-build: fierce
        elite: "Foreman"
        elite-trait: "Uses a twelve-foot ladder as a quarterstaff."
        elite-build: sturdy
        boss-trait: "Strolls along a roof ridge as if it were a lane."
        boss-build: quick
        prize: "Dragon's Receipt"
        prize-effect: "A scale, marked PAID. Show it, out of turn, and one fire leaves you and your friends alone."
        prize-single-use: true
        prize-reaction: true
        win: "Ombrelune apologises, which takes some time and is clearly painful. She carries Stannerly off to roof her mountain."
        lose: "A third of the town is rebuilt, very handsomely, in slate. Stannerly is elected mayor."
        thread: "The dragon Ombrelune mentioned that she passes Tolley Reed's rent on to a landlord of her own."
        thread-answer: "A blind giant under the Ketter Mountains owns the whole province by an old deed, and is thinking of moving back in."
        lead-in: "You are told to ask the dragon, who is old enough to know, and is in the district today."
        holds-answer: "Ombrelune knows, and will tell it in place of a tip."
        handout-title: "The lease"
        handout: "The Town shall pay yearly one hundred pounds of gold, as measured against the Landlord's Stone. The Landlord shall keep off armies, and eat nobody. The Town is responsible for gutters."
      - text: "One Bowl Too Many"
        tags: [spooky]
        shape: mystery
        map: house
        map-seed: "m2"
        hook: "\"A pigeon came from the Heron Inn, out on the flood meadows,\" says <patron-name>. \"My friend Berrin writes that three people live there. She writes that every night she washes four bowls. She has counted heads again and again, and she has known every one of them all her life.\" You row out from <home-town> at dusk. Behind you, the fog closes."
        patron-role: "who has had a letter from the innkeeper every week for years"
        patron-knows: "Her letters are all weather and prices, and never say who lives there. Since the flood her writing has grown fainter."
        goal: "Find the one who does not belong, and put them out by dawn. Whoever is wrongly put out is forgotten by the household, and the Guest gains +1 defense."
        secret: "Berrin never had a brother. Dear Tobin came in with the flood, a fortnight ago. He is a Guest, who lives on other people's memories, and writes himself into what is left. He cannot alter objects, or fool animals."
        villain: "Tobin"
        villain-role: "everybody's oldest friend"
        villain-want: "To stay until the house is empty, and then go home with you."
        villain-manner: "Warm and easy. Tell one player, as plain fact, that Tobin once saved their character's life."
        leverage: "He must be in every memory. Ask him about one that you have just made up. He eagerly agrees, chokes on it, and loses a turn. It works once for each player."
        peace: "Only the host can unsay a welcome. Show Berrin two proofs from different rooms. Tobin pleads, and the players must answer him, until she opens the door and says, \"I have no brother.\""
        clock: "The night"
        clock-1: "Each player names a happy memory. Tobin was there."
        clock-2: "Each player picks a skill, and forgets who taught it. It is at -2 until dawn."
        clock-3: "There are wet footprints beside your own. They match."
        clock-out: "Berrin no longer knows her name. Tobin is now one of your party, and always was. You must fight him to leave without him."
        boss-trait: "Wears the face of whoever you would least like to hit, a little too wet."
        boss-build: sturdy
        prize: "The Fourth Bowl"
        prize-effect: "For 1 AP, eat from it at any table. Until the meal ends, everyone assumes that you were invited."
        prize-ap: 1
        win: "Something long and grey slides off the step into the water. Berrin remembers everything by breakfast. She misses him anyway."
        lose: "You row home, well rested. It is odd that the boat sits so low."
        thread: "Tobin, the memory eater of the Heron Inn, once let slip, \"My real sister has done so much better.\""
        thread-answer: "The Margrave of Teal has no daughter. Her wedding is in the spring."
        lead-in: "The trail leads to a traveller who lodged at the Heron Inn, and has not been heard from since the flood."
        holds-answer: "Ferrant Oake, the lodger, saw it for himself, and remembers once the Guest is gone."
        handout-title: "House rules of the Heron"
        handout: "Boots off. No dice after ten. The dog is not to be fed, whatever she tells you. Nobody is turned away in bad weather, and nobody stays once the landlady says go."
      - text: "The Wind Merchant"
        shape: heist
        map: ship
        map-seed: "m4"
        hook: "Not a leaf has stirred in <home-town> for nineteen days. The mills are still, and no rain comes. Captain Sabeline Jukes has caught the West Wind, and tonight she auctions it aboard the Fair Exchange. \"We can't outbid three kings,\" says <patron-name>. \"So here is one invitation, one rowing boat, and a cook's apron. Steal it.\""
        patron-role: "who has a field of barley with a week to live"
        patron-knows: "She lies at anchor. Bidders and caterers board by the side steps. Nobody watches the anchor chain, or the stern. The West Wind is warm and wet, and smells of apple blossom. Loosed within sight of the ship, it will just be caught again."
        goal: "Find the wind, and get it away by boat, still corked."
        secret: "The great bag in the strongroom holds only a draught. The West Wind is in the hollow head of the figurehead, which is in the Fore Hold \"for painting\". Jukes means to take the winner's gold and leave at a gallop."
        villain: "Captain Sabeline Jukes"
        villain-role: "a dealer in weather"
        villain-want: "To sell the same wind in every port on the coast."
        villain-manner: "Fast, delighted, and never refuses a bet."
        leverage: "Shout up the hatch what is really in the bag. The bidders' guards keep her followers busy for two rounds."
        peace: "Buy it. Show her the bills from her sea chest, say where the wind really is, and haggle. She will knock down \"one old figurehead\" to you for a penny, rather than be exposed before three kings."
        clock: "The watch's suspicion"
        clock-1: "Invitations are checked again. Anyone without one needs a job to be seen doing."
        clock-2: "Every lantern aboard is lit. All tasks are one step harder."
        clock-out: "Jukes cuts her cable and draws the cork halfway. You have five rounds to get the wind overboard, and changing places takes one."
        minion: "Deckhand"
        minion-trait: "Arrives on a rope, feet first."
        minion-build: quick
        standard: "Bellows Gunner"
        standard-trait: "Fires bottled squalls, hail included."
        standard-build: frail
        elite: "Thunder Marine"
        elite-trait: "His punch lands, and you hear it three seconds later."
        elite-build: fierce
        boss-trait: "Fences while standing on a small private whirlwind."
        boss-build: quick
        prize: "Cord of Spare Breezes"
        prize-effect: "For 1 AP, undo a knot. A gust fills a sail, clears smoke, or blows one enemy into the other zone."
        prize-ap: 1
        win: "You pull the cork on a hilltop. Every mill for thirty miles starts at once, and by morning it is raining."
        lose: "You are set adrift in a barrel. The wind is sold in six more ports, and the barley is not worth cutting."
        thread: "Captain Jukes, the wind merchant, had shelves for four great winds. The North Wind's was empty, and its straps were burst."
        thread-answer: "It escaped into a cabin girl, who is walking inland, trying very hard not to sneeze."
        lead-in: "What you want to know is for sale, as lot six in a most unusual auction."
        holds-answer: "Lot six, a bottled rumour, whispers it to whoever draws the stopper."
        handout-title: "Order of sale"
        handout: "Eight bells, supper on deck. One bell, small lots, when the strongroom guard goes to eat. Two bells, the Captain dresses. Three bells, THE WEST WIND. Guests will kindly keep aft of the mast. No whistling."
      - text: "Put It Back Where You Found It"
        shape: heist
        map: house
        map-seed: "m2"
        hook: "On Tuesday a hand came out of the sky and took the magistrate of <home-town>, in the middle of a sentence. The hand had jam on it. \"She's a giant, and she's about six,\" says <patron-name>. \"I followed the footprints, and drew the house through the windows. Please get him back. He had only got as far as 'I find the accused'.\""
        patron-role: "who was the accused"
        patron-knows: "There is a gap under the front door, a bathroom drain, and ivy on the nursery windowsill. Grandfather naps, Mother keeps to the kitchen, and the child leaves the nursery only for her bath. Everything is twelve times too big."
        goal: "Get Magistrate Pomfrey out of the doll's house, and out of doors by any way."
        secret: "Hulda is not allowed pets. Her terrifying mother is soft about wild things, and makes her carry them back to exactly where she found them. But to Mother, anything that scurries is vermin, and anything that keeps still is a toy."
        villain: "Hulda"
        villain-role: "a giant, aged six and three quarters"
        villain-want: "A complete set."
        villain-manner: "Breathes through her mouth. Tells you what your name is now."
        leverage: "Shout \"Your mother's coming!\" Hulda hides her hands behind her back and loses a turn. She falls for it twice."
        peace: "Get caught by the right giant. Stand in the open before Mother, with the magistrate, and behave like wildlife: sing, graze, tend your young. You will be home in ten minutes, under a cup. Without him, she just puts you outside, and the clock moves on one."
        clock: "Signs of mice"
        clock-1: "Traps are set. At each change of room, the leader makes a Routine task, or loses 1 AP."
        clock-2: "The cat starts to prowl. In the next fight that is not with her, you have -1 Defense for watching your backs."
        clock-out: "Hulda finds you. You are put in bonnets and given tea, beside the magistrate and his wig. Play the Nursery's fight, as your last chance."
        minion: "Pantry Mouse"
        minion-trait: "The size of a sheepdog, and not at all timid."
        minion-build: quick
        standard: "Tin Archer"
        standard-trait: "Life size, with rubber tips. They still hurt."
        standard-build: sturdy
        elite: "Mrs Tuffet"
        elite-trait: "A cat as long as a barge. Lets you get almost away."
        elite-build: fierce
        boss-trait: "Does not hit, but tidies. Felling her means that she sits down and howls."
        boss-build: fierce
        prize: "Giant's Darning Needle"
        prize-effect: "A perfectly balanced spear, with a handy hole for rope. You have +1 Melee Offense."
        prize-bonus: {melee: 1}
        win: "The magistrate resumes his seat, in a frilled nightie, and says \"not guilty\". Next morning there is a drawing of you on the hillside, as tall as a steeple."
        lose: "You get out a month later, when she goes off dolls and on to horses. This is bad news for the cavalry."
        thread: "One of the dolls that belonged to Hulda, the giant child, was wearing a real crown."
        thread-answer: "It belongs to King Aumery, missing for a year, who swapped with a peg doll and is living happily in the giants' greenhouse."
        lead-in: "There is a court record that would settle it, but only the magistrate can unseal it."
        holds-answer: "Magistrate Pomfrey once heard a case about it, and will give the facts on the way home."
        handout-title: "Found in a field, in crayon, on a sheet the size of a sail"
        handout: "MY FAMLY. MAMA (CROSS). GRANPA (ASLEEP). MRS TUFFET. ME. MISTER BUTTONS WHO IS A DOLL AND NOT ALIVE."
      - text: "The Last Coal"
        tags: [spooky]
        shape: journey
        map: land
        map-seed: "m10"
        hook: "A goat came down to <home-town> this morning, with ice in its coat and a black rag on its horn. That is the signal from High Arrend. Every fire there has gone out, and no flint will spark. <patron-name> hands you a clay pot with three coals from the temple hearth. \"Seventy people. Keep it alive. And if the wind says your name, don't answer.\""
        patron-role: "who was born up there"
        patron-knows: "The storm is called Whitethroat, and it hunts fires. Temple fire is the only sort that will catch where it has been. Two parties have set out already."
        goal: "Bring at least one live coal to High Arrend. When a coal is lost, there is no making another."
        secret: "Whitethroat is blind, and cannot feel heat. It hunts by the smell of smoke. A clean fire can pass under its nose, and a dirty one will draw it anywhere."
        villain: "Whitethroat"
        villain-role: "a blizzard, with something like a head"
        villain-want: "One perfectly cold, quiet night."
        villain-manner: "It sniffs. It calls in the voices of people who are indoors and safe."
        leverage: "Throw something smouldering, as an action and for 1 IP. The storm spends its next turn on that."
        peace: "Feed the pot on charcoal, and leave a spare coal in something damp: the farm's straw, the spring's grass or the tower's mattress. The storm settles on this decoy. Creep in while it calls each of you; any answer starts the fight. The hearth, once lit, is too strong for it."
        clock: "The cold"
        clock-1: "Fingers stiffen. Everyone without furs has -1 to attacks."
        clock-2: "The daylight goes. The pot must be fed 1 IP of fuel at each place, or lose a coal."
        clock-out: "The people of High Arrend fall asleep. They can be woken, but none can help you, and you lose a coal in hurrying."
        minion: "Rime Hound"
        minion-trait: "Blown snow in the shape of a dog. Runs nose down."
        minion-build: quick
        standard: "Icicle Crow"
        standard-trait: "Drops without a sound."
        standard-build: frail
        elite: "Drift Bear"
        elite-trait: "Was the ground, a moment ago."
        elite-build: sturdy
        boss-trait: "Breathes in, and all the warmth goes with it. Felled, it scatters until next winter."
        boss-build: fierce
        prize: "Ember Pot"
        prize-effect: "It never cools again. For 1 AP and an action, put it in a Wounded ally's hands, and they recover."
        prize-ap: 1
        win: "One window turns yellow, then the next. Children run from door to door with burning sticks. Far up the mountain, something howls and gives up."
        lose: "You lead them down in the dark, roped together, and all seventy live. High Arrend stays under the ice, with its tables laid."
        thread: "The blizzard Whitethroat had never come below the peaks until it froze High Arrend. There was a broken collar round its neck."
        thread-answer: "The monks of Saint Orrow kept it chained. Their new abbot sold the chain for its silver, and has three more things in the cellar."
        lead-in: "The person whom you need to ask is wintering in High Arrend."
        holds-answer: "Grandmother Aud, the hearth keeper, tells it once her hands are warm."
        handout-title: "Cut on the first waymark"
        handout: "BY WOOD AND LAKE IS QUICKEST. BY MINE AND SPRING IS WARMEST. BY THE CAIRN IS LONGEST. TELL SOMEONE WHICH YOU CHOSE."
      - text: "Much Obliged"
        shape: journey
        map: land
        map-seed: "m3"
        hook: "The enchanter Emeric Soames talked eleven families out of their homes, and laughed. Now he sits in the lock-up at <home-town>, with his magic tied in a cord of five knots. \"He must be at the Island Assize by tomorrow's sunset,\" says <patron-name>. \"He's had three escorts. He never touched the cord, and it kept coming loose. They all said how nice he was.\""
        patron-role: "whose family was the eleventh"
        patron-knows: "There were nine knots to begin with. The witch who tied them is abroad. He must arrive unharmed and ungagged, or the trial is void."
        goal: "Deliver Soames to the Assize. Lay five coins on the table, for the knots. At none he is loose, and has charmed the court before you can speak."
        secret: "A knot slips whenever one of his keepers thanks him. One ties itself again whenever he thanks one of them, up to five, but no trick draws it from him on the road. Take a coin away, silently, each time that a player says it to him, in any words."
        villain: "Emeric Soames"
        villain-role: "an enchanter, and guilty"
        villain-want: "To be useful, five more times."
        villain-manner: "Holds gates, admires your boots, passes things. Where anyone else would thank you, he says \"How kind that must feel.\""
        leverage: "He has -1 strike for each knot still tied. Once, do him a small favour, as an action: he thanks you from habit, and another ties."
        peace: "Arrive with four knots or more, having done him a real kindness beyond your duty, such as easing his fear of water. Then let the players talk him up the steps. He thanks them, means it, and walks in."
        clock: "The court's sitting"
        clock-1: "Blisters. Changing zone in a fight costs 1 AP, for anyone who has not taken his excellent advice about socks."
        clock-2: "The cord frays in the damp. One knot goes by itself."
        clock-out: "The judge has risen for the night. You must keep him on the beach until morning, and two more knots go."
        minion: "Angry Neighbour"
        minion-trait: "Has a hayfork and a good reason. Felled, sits down and cries."
        minion-build: fierce
        standard: "Charmed Usher"
        standard-trait: "Throws inkwells, with a dreamy smile."
        standard-build: frail
        boss-trait: "Asks you to hold still for a moment, and you would hate to be rude."
        boss-build: sturdy
        prize: "Cord of Obligation"
        prize-effect: "For 2 AP, out of turn, when someone thanks you. They cannot attack you or lie to you for the rest of the scene."
        prize-ap: 2
        prize-reaction: true
        win: "Eleven keys are handed back across the judge's table. Soames gets twenty years of mending other people's roofs. He waves to you."
        lose: "The court apologises to him. By autumn he is living in the judge's house, and the judge is in the shed."
        thread: "The enchanter Soames never lived in any of the eleven houses that he stole. He only dug in the cellars."
        thread-answer: "Twelve masons once hid the pieces of a key to the royal treasury, each under their own floor. He has posted eleven to his mother."
        lead-in: "A prisoner sends word that he knows just what you are looking for, and would be so glad to help."
        holds-answer: "Soames knows. He tells it freely, at the best possible moment, and waits."
        handout-title: "Warrant of carriage"
        handout: "Deliver one enchanter, whole. He is to be fed twice daily and allowed to speak. Escorts are reminded that they owe the prisoner nothing."
      - text: "Forty Days"
        shape: defence
        map: streets
        map-seed: "m3"
        hook: "The Earl of Scarne has taken his dead brother's lands, and lacks only his brother's daughter. She is ten. She has reached sanctuary at Withy Bridge, just upriver of <home-town>, and the town has voted to keep her. \"He'll be there at dusk, with six hundred,\" says <patron-name>. \"They have a wall, a river and no soldiers. Will you go?\""
        patron-role: "who carried the girl the last three miles"
        patron-knows: "The Earl has thirty knights. The rest are farmers, who owe him forty days' service a year, and not an hour more. He comes from the east, as the west bank is all marsh. He has kept them marching in the wilds, under weeks of cloud."
        goal: "Hold the town through four attacks, and keep Lady Annis out of his hands. After a lost fight, an extra Levy Spearman joins the next."
        secret: "The levy's time ran out three days ago. The Earl's chaplain keeps the calendar, and has been repeating days. They mustered on Shearing Day, at full moon, and it is now the forty-third day."
        villain: "Earl Rodric Scarne"
        villain-role: "an uncle"
        villain-want: "Her signature, and then her silence in some far tower."
        villain-manner: "Never raises his voice, or looks at anyone on foot."
        leverage: "Call out the true date, as an action. Every Levy Spearman loses two turns in counting on his fingers. It works once here, even if you used it in an earlier attack."
        peace: "Work out the date from the fair and Wat's story, and coach him. Hold through two attacks, until the sky clears at last and moonrise is overdue, and send Wat out to ask where the moon is. Six hundred farmers go home to their harvest, as the law allows, and no more attacks come."
        clock: "The hours until dusk"
        clock-1: "Smoke rises from the outlying farms. Refugees arrive, and their hands make the next task one step easier."
        clock-2: "A herald offers a hundred crowns for an open gate. Unless someone shames him, a Hard task that takes no time, a Crossbowman is let in and joins the first attack."
        clock-out: "Drums. Whatever is not done now will not be done."
        minion: "Levy Spearman"
        minion-trait: "Holds it like a hay rake."
        minion-build: frail
        standard: "Crossbowman"
        standard-trait: "Shoots from behind a painted shield, and is paid by the week."
        standard-build: sturdy
        elite: "Household Knight"
        elite-trait: "Has never been told no by anyone in an apron."
        elite-build: fierce
        boss-trait: "Fights without anger, like a man cutting a hedge."
        boss-build: sturdy
        prize: "The Withy Shield"
        prize-effect: "Woven for you by the whole town. You have +1 Defense."
        prize-bonus: {defense: 1}
        win: "The Earl rides off with thirty knights, and by the county line has twelve. Annis asks for the names of everyone who was hurt, and writes them down."
        lose: "She walks out by herself, to make it stop. She is taken north in a closed carriage, dropping beads from the window."
        thread: "Somebody in the Earl of Scarne's camp sent the warning that let his niece, Lady Annis, escape him."
        thread-answer: "It was his own son, Piers, who has been found out, and is shut in the tower that was meant for her."
        lead-in: "The papers that you need are in the sanctuary library at Withy Bridge, which is about to shut its gates."
        holds-answer: "Abbess Corentine has it under seal, and thinks that you have earned it."
        handout-title: "The herald's summons"
        handout: "Given on the thirty-sixth day of our muster. Yield the child by dusk and keep your roofs. We have four days to spend on you, and shall need one."
      - text: "Heroes Expected Thursday"
        shape: defence
        map: caves
        map-seed: "m1"
        hook: "The Pit of Despair has been a cheese cave for sixty years, and the goblins who run it are the best neighbours that <home-town> has. Now they have had a card. Sir Valiance Montjoy, the famous hero, will be calling on Thursday to cleanse it. \"He did the Tower of Woe last month,\" says <patron-name>. \"It was a library.\""
        patron-role: "whose savings are all in cheese"
        patron-knows: "He cannot be reasoned with, since he has been warned that evil will try that. The old traps are still there, under the shelving."
        goal: "Save the goblins and the cheese from three waves of heroism. Each lost fight costs a third of the cheese."
        secret: "Sir Valiance has never had an idea. He follows a ninety-year-old guidebook, line by line, and believes it over his own eyes. It says that the Pit is cleansed when the Dread Lord cries \"Undone!\" and sinks through the floor."
        villain: "Sir Valiance Montjoy"
        villain-role: "a hero"
        villain-want: "To tick off all fifty. This is forty-nine."
        villain-manner: "Says \"Aha!\" on entering any room. Glances into his shield before each decision."
        leverage: "Snatch the book from inside his shield, an action and a Hard task. He is lost without it, and misses his next three turns."
        peace: "Put on the show in place of the third wave, for he never skips a page. It needs a costume from the Hall of Torments, a speech, and the word and lift from the Throne. Have the players perform it. He ticks the box and leaves, beaming."
        clock: "Wednesday"
        clock-1: "His admirers arrive early, with picnics. One has to be kept busy, or the next task is one step harder."
        clock-out: "Thursday, and a trumpet. Someone outside says \"Aha!\""
        minion: "Eager Squire"
        minion-trait: "Smashes every pot, in case of coins."
        minion-build: quick
        standard: "Ballad Singer"
        standard-trait: "Throws things, and rhymes about having hit you."
        standard-build: frail
        elite: "Faithful Companion"
        elite-trait: "Does all the actual work."
        elite-build: sturdy
        boss-trait: "Ducks, at intervals, under blades that were removed long ago."
        boss-build: fierce
        prize: "Fifty Foul Places"
        prize-effect: "Spend 1 AP in any ruin, and the GM tells you one thing that was true of it ninety years ago."
        prize-ap: 1
        win: "A brass plate goes up, saying that the Pit is cleansed. Visitors double. The goblins name a cheese after you, and it is one of the strong ones."
        lose: "Evil is vanquished, and runs down the hill for three days. Two dozen goblins move into your lodgings."
        thread: "The goblins' cheese cave was the forty-ninth foul place in Sir Valiance Montjoy's old guidebook. What is the fiftieth?"
        thread-answer: "The Crypt of Ull, the one entry that is still accurate. His Companion has written to beg for help, as he has gone in."
        lead-in: "Goblins hear everything, and these ones will tell you, if they are still in business on Friday."
        holds-answer: "Nan Gristle had it from a cousin, and wraps it up with your cheese."
        handout-title: "A gilt-edged card"
        handout: "SIR VALIANCE MONTJOY presents his compliments to the Dread Lord, and will storm at ten. Kindly have the lava ready. No flowers."
  fantasy-plot-place:
    title: Plot places
    description: The places of each fantasy plot, in order.
    kind: plot-place
    helper: true
    tags: [fantasy]
    rows:
      # A Thousand Strong
      - text: "the Breach"
        plot: "A Thousand Strong"
        size: medium
        shape: irregular
        icon: rubble
        look: "The hillside has split. Hot air pours out, and then a soldier, still ticking as it cools. Its feet have worn a trench through the fallen stones."
        clue: "Its heel is stamped 961. So is every print in the trench."
        clue-how: "Look down as it passes."
        clue-means: "The Kiln thinks that it is making the same soldier each time. The Counting Room has the matching number."
      - text: "the Clay Pit"
        plot: "A Thousand Strong"
        size: large
        shape: round
        icon: pit
        look: "A chain of buckets climbs out of grey mud. Half-made things, with an arm or a leg apiece, are climbing out too."
        notes: "Finished soldiers come from the Map Floor, straight ahead. An older, deeper rut turns off into the Hall of Faces."
        fight: "They want your limbs for patterns, and grab to measure them."
        fight-line-up: swarm
        fight-danger: skirmish
        fight-trick: "Tip a water bucket, as an action, and up to two slump to mud."
        fight-avoid: "Plastered in clay, you pass for stock."
        fight-lost: "You dig yourselves out, each 1 IP poorer."
      - text: "the Hall of Faces"
        plot: "A Thousand Strong"
        size: medium
        shape: long
        icon: shelves
        look: "Hundreds of face moulds line the shelves, all different. The potters used their own. One has a gap in its teeth."
        task: "Cast a mask without cracking it."
        skills: "Disguise, Forgery"
        difficulty: easy
        success: "Shard Throwers never target its wearer."
        failure: "It sets on your face, and must be chipped off."
        failure-ticks: true
      - text: "the Counting Room"
        plot: "A Thousand Strong"
        size: small
        shape: octagon
        icon: machine
        look: "Clay beads hang on ten rods, a hundred to a rod. A wire comes up through the floor, and has jumped off its hook. In all this din, nothing here moves."
        clue: "All but forty beads have been pushed across. Behind the last waits a lever, carved with a sleeping flame."
        clue-how: "Count them. They are geared, and cannot be forced."
        clue-means: "Forty more stops the fire, once the wire is rehooked, which needs no roll. Its other end is in the Muster Gate."
      - text: "the Drying Racks"
        plot: "A Thousand Strong"
        size: large
        shape: long
        icon: statue
        look: "Soldiers hang in rows from an overhead rail. On the gantry, heads turn."
        fight: "The guards throw from above, while shutters grind down over the ways to the Cistern and the Potters' Mess."
        fight-line-up: shooters
        fight-danger: fair
        fight-goal: "Get everyone under a shutter within four rounds, or lose. Crossing takes two actions each, with no roll. From beyond, the shutters lift easily."
        fight-trick: "Ride a hook along the rail to cross in one."
        fight-lost: "You are hung up to dry, and wriggle down 1 AP poorer."
      - text: "the Potters' Mess"
        plot: "A Thousand Strong"
        size: small
        shape: square
        icon: table
        look: "Twelve cups stand upside down on a table. Someone has made a tiny clay dog, which has been wagging for six centuries."
        notes: "It is cool, and safe to rest in. The dog follows whoever pats it, and scratches at the dresser. Behind that is the potters' secret passage to the Map Floor."
        loot: item
      - text: "the Muster Gate"
        plot: "A Thousand Strong"
        size: large
        shape: cross
        icon: pillars
        look: "A grand arch is choked with newly fallen rock. One green officer stands facing it, arm raised, waiting to salute."
        clue: "A floor slab under the rubble is worn hollow by feet. A wire runs from its edge."
        clue-how: "Shift a few stones. Clearing it all needs no roll, but moves the clock on one."
        clue-means: "Soldiers were counted here, until the rock fell. The slab does nothing until the Counting Room's wire is rehooked."
        fight: "It attacks anyone who is out of step."
        fight-line-up: champion
        fight-danger: fair
        fight-trick: "It must return a salute. This costs it a turn, once."
        fight-avoid: "March, all together, while the players stamp in time."
        fight-lost: "You are drilled until you drop, and have -1 Initiative today."
      - text: "the Cistern"
        plot: "A Thousand Strong"
        size: medium
        shape: round
        icon: pool
        look: "Black water, cold as a key. A sluice wheel glimmers four fathoms down."
        task: "Dive, and turn the wheel."
        skills: "Swimming, Heavy Lifting"
        difficulty: hard
        success: "Water floods the Firing Chamber. The Kiln cracks, and starts its fight with one hit taken, unless that would fell it."
        failure: "You come up blue, and need warming."
        failure-ticks: true
      - text: "the Map Floor"
        plot: "A Thousand Strong"
        size: medium
        shape: apse
        icon: runes
        look: "The whole country lies underfoot in coloured tile. Clay beetles are adding last week's new barn."
        task: "Read the marching orders round the border."
        skills: "Reading Runes, Codebreaking"
        difficulty: long-shot
        success: "You learn the word for halt. Once, it stops every follower for two rounds."
        failure: "You learn the word for charge. In the next fight, enemies act first."
      - text: "the Firing Chamber"
        plot: "A Thousand Strong"
        size: large
        shape: round
        icon: forge
        look: "A furnace as tall as a church fills the room. Six arms scoop, press and slam. One pauses, and measures you."
        fight: "It defends its fire, but never pursues. When it falls, every soldier stops."
        fight-line-up: boss
        fight-danger: dire
        fight-trick: "Dodge between two arms, a Hard task, and they lock. The Kiln loses its next turn."
        fight-lost: "You are swept out with the ash, and tomorrow's soldiers have your faces."
        loot: prize
      # What the Shepherd Shouted
      - text: "the Listening Porch"
        plot: "What the Shepherd Shouted"
        size: medium
        shape: irregular
        icon: nest
        look: "At dusk they come in over your heads like starlings: cattle calls, sneezes, a child counting to twenty. A woman with wool in her ears is sweeping up the ones that fell short."
        person: "Yevane"
        person-role: "who gathers lost songs"
        person-manner: "Answers a moment late, and repeats your last word."
        person-want: "A song that she has never heard."
        person-knows: "For any song, she lends two more jars, and warns that the moth is blind. She says freely that warnings sink, advice clings to walls, and promises go deepest."
        clue: "A hoarse man's voice: \"Don't come back.\" Behind it is one high stroke of a bell."
        clue-how: "It circles the roof by itself. None of the others will roost with it."
        clue-means: "The first piece, and the voice to listen for. Hum each bell note for the players."
        task: "Call down the echo that circles the roof, and jar it."
        skills: "Mimicking Voices, Falconry, Climbing"
        difficulty: easy
        success: "It comes to your hand. A sneeze follows it, as a spare echo. Spares need no jar."
        failure: "The whole roost goes up. You have it in the end, when they settle."
        failure-ticks: true
      - text: "the Gallery of Quarrels"
        plot: "What the Shepherd Shouted"
        size: large
        shape: long
        icon: crystals
        look: "Every crystal buzzes with an old argument. \"You always!\" says one. \"I never!\" says another. Brush against them, and the words come out of your own mouth."
        notes: "Ask each player which quarrel of their character's is roosting here."
        task: "Get through without taking up an argument."
        skills: "Talking People Down, Moving Silently"
        difficulty: fair
        success: "You pocket a fine bellow, as a spare echo."
        failure: "Two of you spend an hour on a stranger's dispute about a goat."
        failure-ticks: true
        clue: "A hoarse man's voice: \"Take the bridge, however late.\" Behind it is a bell, rather low."
        clue-how: "It clings to the wall, apart from the rest, the only voice that is not angry."
        clue-means: "The third piece."
      - text: "the Sunken Choir"
        plot: "What the Shepherd Shouted"
        size: medium
        shape: round
        icon: pool
        look: "Bubbles wobble on the bed of a clear pool. One rises and bursts. \"Mind the step,\" it says."
        clue: "\"By the ford, the ice is thin.\" Behind it is a bell, rather high."
        clue-how: "Put your head under and listen."
        clue-means: "The second piece. Alone it is nothing; after <patron-name>'s three words, it changes them."
        task: "Bring up the right bubble, without bursting it."
        skills: "Swimming, Sleight of Hand"
        difficulty: hard
        success: "You have it, and a shrill \"Look out!\" as a spare echo."
        failure: "You have it at the ninth dive, after eight warnings about a bull."
        failure-ticks: true
      - text: "the Nursery"
        plot: "What the Shepherd Shouted"
        size: small
        shape: round
        icon: mushrooms
        hidden: "A crawlway behind a curtain of roots. Giggling leaks from it into the Gallery of Quarrels."
        look: "It is warm here, and the moss is full of first words. A very small voice tries \"lamb\". A hoarse one says, \"That's it! That's it!\""
        notes: "These are <patron-name> and Edric. It was not asked for, and it needs a jar of its own."
        task: "Coax the two voices out of the moss together."
        skills: "Singing, Soothing Animals"
        difficulty: fair
        success: "They go into one jar, still laughing."
        failure: "They hide, and you must sit very still until they forget you."
        failure-ticks: true
        loot: item
      - text: "the Stillness"
        plot: "What the Shepherd Shouted"
        size: large
        shape: irregular
        icon: web
        look: "Your footsteps stop making any noise. What you took for a chalk ceiling slowly opens, and closes. Under it flutters one last scrap of sound."
        notes: "Table talk counts here, so warn the players first. Any word that one of them says aloud is said in the cave. They may write questions to you, and may talk again once a fight begins."
        clue: "\"I'll leave the lamp lit.\" Behind it is the lowest bell."
        clue-how: "Coax it into a jar."
        clue-means: "The end of the shout."
        fight: "At the first spoken word, or if you reach for the echo with no bait, the moth drops into melee to feed."
        fight-line-up: boss-alone
        fight-danger: fair
        fight-goal: "Jar the echo, which takes three actions in melee between you and no roll, and carry it to the far zone. Or fell the moth, and jar it at leisure."
        fight-trick: "A stalactite, struck as an action, rings like a gong. The moth's next strike is at whoever rang it."
        fight-lost: "You wake at the cave mouth, mute until morning. That piece is eaten."
        loot: prize
      # Half a Second to Spare
      - text: "the Conservatory"
        plot: "Half a Second to Spare"
        size: large
        shape: irregular
        icon: plants
        look: "The panes have come out to meet you, in ten thousand glittering pieces. Ferns and flowerpots hang at head height. A blackbird is fixed in the doorway, one wingbeat ahead of it all."
        notes: "Anything pushed now flies that way when time starts. Keep a list of what the party aims where."
        task: "Pick a tunnel through the glass, piece by piece."
        skills: "Sleight of Hand, Judging Distance"
        difficulty: easy
        success: "You turn the shards skywards too. The school and the blackbird will be spared them."
        failure: "You go the long way, on your stomachs."
        failure-ticks: true
        clue: "A scrap of china with a knob and a daisy on it hangs farther out than anything else. Its underside has melted."
        clue-how: "It is at eye level, just outside the front door."
        clue-means: "It flew first, so it was closest. It is the teapot's lid, but say only that it is the lid of something."
      - text: "the Salt Store"
        plot: "Half a Second to Spare"
        size: small
        shape: square
        icon: barrels
        look: "The kegs are marked DRAGON SALT. A boy is frozen in the doorway, in mid-leap. He is running towards the fire, and he is wearing oven gloves."
        clue: "The kegs are whole. In his apron are a nest of scorched straw, and a knitted cover with two holes in its sides."
        clue-how: "Go through his pockets."
        clue-means: "He was keeping something warm, and knew what had gone wrong. The cover is a tea cosy."
        fight: "Sparks are wriggling towards the kegs."
        fight-line-up: swarm
        fight-danger: fair
        fight-goal: "Put out at least half of them within three rounds, or a keg catches, and Fizgig has +1 strike."
        fight-trick: "A bucketful of water hangs in the air. Swing it like a club to attack at +3."
        fight-lost: "A keg catches. You retreat without eyebrows, and Fizgig has +1 strike."
      - text: "the Laboratory"
        plot: "Half a Second to Spare"
        size: medium
        shape: octagon
        icon: runes
        look: "A black globe crackles inside five chalk circles. It looks extremely guilty. Books hang round it like a flock of pigeons."
        clue: "The globe is unbroken. All the books are flying towards it, and are scorched on the side that faces the Breakfast Room door."
        clue-how: "Sight along any of them."
        clue-means: "The blast came from next door, and the experiment is innocent."
        task: "Borrow one of the chalk circles, by peeling it off the floor."
        skills: "Reading Runes, Breaking Curses"
        difficulty: hard
        success: "Its bearer ignores the first strike that would wound them."
        failure: "The globe opens an eye, and has to be stared shut."
        failure-ticks: true
        loot: item
      - text: "the Breakfast Room"
        plot: "Half a Second to Spare"
        size: large
        shape: square
        icon: table
        look: "Fire fills the room like orange glass, with just space to squeeze between the flames. A woman in a travelling cloak has one hand raised in a spell, and a kettle in the other. Somewhere in the glare are a lamp, a chafing dish, a teapot and a mustard jar, all in daisy china and all lidless. Something in there blinks."
        notes: "The party must say which thing to smother. Each wrong guess takes an action, and costs 1 AP in burns."
        fight: "Fizgig is eating the curtains, and takes you for rivals."
        fight-line-up: boss-alone
        fight-danger: dire
        fight-goal: "Cap the teapot with its lid, or anything fireproof, and hold it down. That takes one person's action in melee for three rounds running, and no roll. If the holder is Wounded, begin again. If Fizgig falls, it naps, and you cap the pot at leisure."
        fight-trick: "Climb the flying chairs to change zone without using an action."
        fight-lost: "You are flung into the lane just as time starts."
        loot: prize
      # Short Weight
      - text: "the Market Cross"
        plot: "Short Weight"
        size: large
        icon: market
        look: "The dragon is curled round the square with her tail in the horse trough. On a huge pair of scales, ten sacks hang a little higher than a granite ball. A cheerful man is handing out buckets."
        notes: "He is Corvin Stannerly, captain of the fire watch. He shakes hands with his left, points out every suspect's door, and offers any help. Have him turn up twice more, to ask how you are getting on."
        person: "Ombrelune"
        person-role: "the landlord"
        person-manner: "Bored and exact. Calls everyone \"tenant\"."
        person-want: "To be right."
        person-knows: "She allows any test that comes with a reason, but lead in her Stone names nobody. She cannot tell a lie; it puts her fire out."
        clue: "The sacks, the scales and the ball all leave grey dust on her claws. She blames the town's housekeeping."
        clue-how: "Watch her go over it all again."
        clue-means: "It is mortar, from the plug in the ball. With the Bakehouse or the Weigh House, it points there. If they ask to roll the ball, it always stops the same way up."
      - text: "the Treasurer's House"
        plot: "Short Weight"
        size: medium
        icon: house
        look: "There is a new harp in the window, a new carpet on the floor, and a man trying to hide the one with the other."
        person: "Osbert Finch-Halloway"
        person-role: "the treasurer"
        person-manner: "Begins every answer with \"Define\"."
        person-want: "Not to be asked about the harp."
        task: "Go through his accounts."
        skills: "Forgery, Appraising Valuables"
        difficulty: easy
        success: "They are right to the farthing. He is so grateful that he saves you a walk: the next new place does not move the clock."
        failure: "You are an hour adding up the wrong year."
        failure-ticks: true
        person-knows: "Pressed, he admits to writing the Lady Passionflower romances, which pay well. Six aldermen watched him count."
      - text: "the Carter's Yard"
        plot: "Short Weight"
        size: medium
        icon: farm
        look: "A loaded wagon stands ready to leave town. Several large cousins stand in front of it."
        notes: "Behind the dung heap, fresh ruts follow a hidden alley to the Fire Watch Tower. The carter was paid to deliver that way, after dark."
        person: "Hanne Uckfell"
        person-role: "the carter"
        person-manner: "Talks to you through her horse."
        person-want: "A head start. People always blame the carter."
        person-knows: "She stopped for ten minutes on the way, to be proposed to. Her only other job this month was thirty loads of slate, and nobody is building."
        clue: "All ten seals were whole when the dragon took the sacks, and no seam was unpicked."
        clue-how: "She kept the dragon's tally, and shows it to anyone civil."
        clue-means: "Nothing left the sacks on the road. The carter is cleared."
      - text: "the Goldsmith's"
        plot: "Short Weight"
        size: small
        icon: shop
        look: "The shutters are up, though it is market day. The chimney is smoking hard."
        task: "Get her to open the door."
        skills: "Flattery, Appraising Valuables"
        difficulty: fair
        success: "She lends you a drill, and explains that she is only melting her stock to flee with it."
        failure: "She talks through the letterbox, slowly."
        failure-ticks: true
        person: "Iphra Thorne"
        person-role: "the goldsmith"
        person-manner: "Bites things to test them, including biscuits."
        person-want: "Her good name."
        person-knows: "She shaves coins for a living, but never the dragon's. Ask the baker."
      - text: "the Bakehouse"
        plot: "Short Weight"
        size: small
        icon: mill
        look: "The baker is giving away everything on the shelves. He says that it will only get overdone."
        clue: "Nervous aldermen tried each sealed sack on his flour scales last night. Each was ten pounds exactly."
        clue-how: "Stay for a bun, and he grumbles about it."
        clue-means: "Treasurer and goldsmith are cleared. With the whole seals, it shows that the gold is right."
      - text: "the Weigh House"
        plot: "Short Weight"
        size: medium
        icon: hall
        look: "The door has three locks, and the cobwebs on them are a year thick, broken only this morning. A shaft of sun falls on an empty cushion."
        clue: "There is granite dust in the cushion, and a splash of dull metal on the floor. One patch of roof has new nails."
        clue-how: "Look down, and then up."
        clue-means: "Someone came through the roof, and drilled and poured. Anyone can say who does the roofs."
        fight: "Masked workmen have come to sweep up, under orders, and bolt when seen."
        fight-line-up: led-swarm
        fight-danger: fair
        fight-goal: "Catch one within three rounds, by felling him in melee. He knows only that he was paid in a yard, after dark, and that it crunched underfoot."
        fight-trick: "Jump on the wool scale to fling a friend into either zone."
        fight-lost: "They get away, having missed the corners."
      - text: "the Temple Steps"
        plot: "Short Weight"
        size: medium
        icon: temple
        look: "A crowd has decided that it was the treasurer, and is looking for a rail to carry him on."
        notes: "Stannerly is here, begging them not to be hasty, and mentioning the harp."
        task: "Send them home."
        skills: "Rousing Speeches, Staring People Down"
        difficulty: hard
        success: "They form a bucket chain. Your first wrong accusation costs nothing."
        failure: "You spend an hour getting him off the rail."
        failure-ticks: true
      - text: "the Fire Watch Tower"
        plot: "Short Weight"
        size: large
        icon: tower
        look: "Buckets stand in shining rows. Stannerly waves from the top, and asks what else he can do. The yard is stacked high with something under sailcloth."
        notes: "The sailcloth covers slates, which are his trade. He asks whom you suspect, and agrees."
        clue: "His right hand has a fresh round burn. His gutter lead is one roll short, and he has taken on twenty men from tomorrow."
        clue-how: "The burn shows; the men are queuing for aprons."
        clue-means: "He poured the lead, and expected the fire."
        fight: "Accused anywhere before the Stone is opened, or with too little proof, he makes his stand here, and calls you looters."
        fight-line-up: boss
        fight-danger: fair
        fight-goal: "Fell him within five rounds, before he gets a ladder up, and he confesses to the dragon."
        fight-trick: "Pull the sailcloth, and sliding slates send one enemy to the other zone."
        fight-lost: "You are locked in with the buckets, and the clock moves on two."
        loot: prize
      # One Bowl Too Many
      - text: "the Taproom"
        plot: "One Bowl Too Many"
        size: large
        shape: square
        icon: fire
        look: "Four people look up from their supper. Berrin the landlady, her brother Tobin, Issa the serving girl, and Ferrant, a thin lodger. All four smile. Under the settle, an old dog is shaking."
        notes: "After supper they scatter through the house. Berrin stays here. If Tobin is accused without two proofs, she defends him, and the clock moves on one."
        person: "Berrin Ketterly"
        person-role: "the landlady"
        person-manner: "Stops halfway through sentences, and looks at her hands."
        person-want: "For it to be nobody."
        person-knows: "Someone knocked on the night of the flood, and she said come in. She cannot think who. She half fears that it was herself."
        clue: "The dog will take a crust from any of you, but will not go near the supper table. She used to beg there, until the flood."
        clue-how: "Offer her one, and Berrin remarks on it."
        clue-means: "One of the four is wrong, and came with the flood. She stays under the settle, unless one of you is in danger."
      - text: "the Scullery"
        plot: "One Bowl Too Many"
        size: small
        shape: long
        icon: barrels
        look: "Water laps just under the boards. The girl is scrubbing a clean pan in the dark. Her hair is dripping."
        person: "Issa"
        person-role: "the serving girl"
        person-manner: "Does not blink enough."
        person-want: "A promise that you will not tell Berrin."
        person-knows: "She is half river folk, and slips out to swim. She remembers Tobin pulling her from the millrace when she was six, in his red scarf."
        clue: "Notches climb the door frame, marked with an I, from knee height up to hers. The lowest are black with age."
        clue-how: "Bring a light."
        clue-means: "Issa grew up here. An older set beside them is marked B, and there is no third."
      - text: "the Lodger's Room"
        plot: "One Bowl Too Many"
        size: medium
        shape: square
        icon: beds
        look: "The mirror has been turned to the wall. The bags are packed. Every label on them has a different name."
        person: "Ferrant Oake"
        person-role: "the lodger"
        person-manner: "Whispers, and stands with his back to the wall."
        person-want: "Your boat."
        person-knows: "He is hiding from creditors. He trusts only Tobin, who pulled him from a millrace when he was six, in his red scarf. Ferrant is past sixty, and from overseas."
        task: "Calm him enough to see his bills."
        skills: "Talking People Down, Spotting Lies"
        difficulty: fair
        success: "Three years of them, all in Berrin's writing. He belongs."
        failure: "He bolts the door, and talks through it only after a long silence."
        failure-ticks: true
      - text: "the Linen Room"
        plot: "One Bowl Too Many"
        task: "Cross the creaking boards unheard."
        skills: "Moving Silently, Climbing"
        difficulty: hard
        success: "Beyond the wall, someone is softly trying out your voices, one by one. Forewarned, you have +3 Initiative tonight."
        failure: "The whole house goes quiet, and you dare not move for a long time."
        failure-ticks: true
        size: medium
        shape: long
        icon: shelves
        look: "Sheets hang in rows, stirring. There seem to be feet under one of them. They are only boots."
        clue: "A child's sampler shows this inn, a man, a woman, and one small girl holding both their hands."
        clue-how: "It lies face down under the blankets, and there is a clean square on the wall."
        clue-means: "Berrin is real, and was an only child. Somebody hid it."
      - text: "the Wash House"
        plot: "One Bowl Too Many"
        size: medium
        shape: irregular
        icon: pool
        look: "The flood has come up through the floor. Other inns' signs are floating in it: a Swan, a Plough, a Three Tuns. You have never heard of any of them. One of you feels sure that you were born at the Plough."
        notes: "One wall panel is wet to the top. It slides, and opens on the Back Bedroom. Tobin comes through it to soak."
        task: "Look at your reflection, and hold on to who you are."
        skills: "Breaking Curses, Staring People Down"
        difficulty: long-shot
        success: "You alone see Tobin's face as a smooth, wet blank, and have +2 Defense against him."
        failure: "The others find you waist deep, and have to tell you your name."
        failure-ticks: true
      - text: "the Back Bedroom"
        plot: "One Bowl Too Many"
        size: medium
        shape: apse
        icon: chest
        look: "Tobin is mending a net by one candle. \"There you are,\" he says. \"You haven't changed a bit.\" It is very good to see him."
        notes: "He looks about thirty. He finishes your stories for you, correctly, and is worried about Issa."
        clue: "He has slept here all his life. His bed is a blanket on a chest, with no dent in it, and the room smells strongly of stored apples."
        clue-how: "Look for somewhere to sit."
        clue-means: "This was a storeroom. With the rescue told twice, or the sampler, it is enough."
        fight: "If you lay hands on him, in any room, the light goes out, and he keeps talking. Felled, he is easily put out."
        fight-line-up: boss-alone
        fight-danger: dire
        fight-trick: "Call the dog, as an action. She barks at where he really is, and you all attack at +2."
        fight-lost: "You wake at breakfast, all good friends. The clock is full. If it already was, he has won."
        loot: prize
      # The Wind Merchant
      - text: "the Auction Deck"
        plot: "The Wind Merchant"
        size: large
        icon: table
        look: "Paper lanterns hang dead straight. Envoys in silk are fanning themselves, and hating one another. The Captain moves among them, with a key on a ribbon at her wrist."
        notes: "It is eight bells. The next bell rings at every second new place. Waiting for one moves the clock on."
        person: "Envoy Tamsk"
        person-role: "who bids for a desert king"
        person-manner: "Says the price of everything that he looks at."
        person-want: "The Queen's envoy kept away from the bidding."
        person-knows: "If you promise to keep the Queen's envoy from bidding, he lends two servants' liveries. He was at a sale just like this last month, where the winner was oddly quiet afterwards."
        task: "Lift the key during a dance."
        skills: "Dancing, Sleight of Hand"
        difficulty: hard
        success: "You have the strongroom key."
        failure: "She laughs, dips you, and has you followed."
        failure-ticks: true
      - text: "the Galley"
        plot: "The Wind Merchant"
        size: small
        icon: fire
        look: "Steam, shouting, and two hundred oysters. Anyone in an apron is handed a tray."
        notes: "A tray goes anywhere but the Crew's Berth. The cook has a spare strongroom key, since it keeps the butter cool. She bolts the door to the Fore Hold, and opens it only to send the carpenter's supper."
        clue: "The cook is furious. The carpenter has taken the bung from her biggest barrel, and all her beeswax."
        clue-how: "You cannot avoid hearing it."
        clue-means: "Something wooden has been stoppered and sealed. Bags are tied."
      - text: "the Crew's Berth"
        plot: "The Wind Merchant"
        size: medium
        icon: beds
        look: "The hammocks nearest the ladder are empty, and green with moss. The crew are lashing down everything that they own, in a flat calm."
        clue: "Petals drift up the ladder from the Fore Hold. The boards are warm, and hum."
        clue-how: "Walk through, looking busy."
        clue-means: "The wind is underfoot, and they expect to leave fast."
        fight: "The off watch know every face aboard, and one runs for the bell."
        fight-line-up: swarm-and-shooters
        fight-danger: fair
        fight-goal: "Finish within three rounds, and the fight does not move the clock."
        fight-trick: "Spin a hammock, as an action, to wrap up one Deckhand with no roll."
        fight-avoid: "Bring them oysters."
        fight-lost: "You are thrown overboard, and must find another way on."
      - text: "the Brig"
        plot: "The Wind Merchant"
        size: small
        icon: cage
        look: "A very small thundercloud sulks in a parrot's cage."
        notes: "Freed, it follows you like a puppy. It will rain on one thing of your choice, but rumbles whenever you hide. It strains towards a loose plank, which is a secret way into the Fore Hold."
      - text: "the Quarterdeck"
        plot: "The Wind Merchant"
        size: medium
        icon: helm
        look: "Weathercocks line the rail, like antlers. A sea chest is lashed by the wheel. Its lid shows the ship at her launch, with a slim, stern lady at the prow."
        notes: "Nobody comes here, except the Captain at two bells, for her best coat."
        task: "Open the sea chest, which is sealed with a whistling lock."
        skills: "Lockpicking, Mimicking Voices"
        difficulty: fair
        success: "Inside are the Cord of Spare Breezes, and five bills of sale for one West Wind. The wind itself is not here."
        failure: "It whistles back, loudly."
        failure-ticks: true
        loot: prize
      - text: "the Strongroom"
        plot: "The Wind Merchant"
        size: medium
        icon: chest
        locked: "An iron door in the Galley, with one guard, who leaves at one bell. The Captain and the cook have keys."
        look: "A leather bag as big as a cow strains against silver chains. Frost furs the buckles."
        clue: "What leaks from the seam is cold and dry, and smells of corridors."
        clue-how: "Put your face near it."
        clue-means: "This is not the wind that <patron-name> described."
        loot: item
      - text: "the Fore Hold"
        plot: "The Wind Merchant"
        size: medium
        icon: statue
        look: "The figurehead stands among the spare sails, a stern lady with enormously fat cheeks. An old man sits by her, painting with a dry brush."
        person: "Nunc Pellow"
        person-role: "the ship's carpenter"
        person-manner: "Lies very badly."
        person-want: "His supper, which nobody has brought."
        person-knows: "He will leave his post for a hot meal, and leave his tools too."
        task: "Unpeg her head, without jogging the cork."
        skills: "Makeshift Repairs, Ropes and Pulleys"
        difficulty: easy
        success: "It comes away, and floats like a kite on a string."
        failure: "It comes away with a toot."
        failure-ticks: true
        notes: "The complication: the head lifts whoever holds it a foot off the deck, and drips. It must still be got to the boat."
        fight: "As the head leaves the hold, Jukes slides down the ladder with her sword out."
        fight-line-up: boss-and-guard
        fight-danger: dire
        fight-goal: "Get the head and all of you on deck and into the boat. It takes two actions each, and no roll. If Jukes falls, nobody stops you."
        fight-trick: "Ease the cork, as an action: every enemy in melee is blown to the far zone. It works twice."
        fight-avoid: "During the bidding, at three bells, walk the head down the side steps in a servant's livery."
        fight-lost: "She bets you the wind on one Heroic Card Games task, against a year's service."
      # Put It Back Where You Found It
      - text: "the Boot Room"
        plot: "Put It Back Where You Found It"
        size: medium
        shape: square
        icon: crates
        look: "Boots stand about like towers. The doormat is waist deep. Far overhead, a voice like an avalanche asks who left this here."
        notes: "The map's scale is the giants' own: read each square as twenty yards. Boot prints of your size cross the dried mud, and stop at a knot in the skirting."
        clue: "By the door are a cup and a sheet of card, worn with use. There is bear fur in the cup, and no blood."
        clue-how: "You have to walk round them."
        clue-means: "Someone here puts creatures out alive."
      - text: "the Kitchen"
        plot: "Put It Back Where You Found It"
        size: large
        shape: square
        icon: fire
        look: "Mother is chopping whole trees of broccoli. A mouse darts out, and the broom comes down like the end of the world."
        clue: "An eagle lands on the sill and preens. She freezes, whispers \"Oh, look at you\", and lets the pot boil over."
        clue-how: "Watch for a minute from cover."
        clue-means: "She loves anything that acts wild and unafraid. The cup is hers."
        task: "Cross the floor under a dropped cabbage leaf."
        skills: "Moving Silently, Disguise"
        difficulty: fair
        success: "You come away with a lump of dough like a pillow. It will muffle a bell, or buy off mice."
        failure: "The leaf is seen to hurry."
        failure-ticks: true
      - text: "the Pantry"
        plot: "Put It Back Where You Found It"
        size: small
        shape: long
        icon: barrels
        look: "A cheese rises before you like the wall of a fort. It is garrisoned."
        fight: "The mice think that you are after their cheese."
        fight-line-up: swarm
        fight-danger: skirmish
        fight-trick: "Spring a set trap, as an action, to throw one of you to either zone, or one mouse out of the window."
        fight-avoid: "Lever the lid off the biscuit tin for them."
        fight-lost: "They eat your bootlaces and 2 IP of supplies."
        notes: "Jammy handprints mark a side door, which is always ajar. It lets you into the Nursery unseen, behind the toy box."
      - text: "the Parlour"
        plot: "Put It Back Where You Found It"
        size: large
        shape: apse
        icon: throne
        look: "Grandfather is asleep. Each snore drags you a yard towards him, and each whistle sends you back. A workbasket and a ball of wool lie by his slipper."
        task: "Draw a needle and thread out from under his hand."
        skills: "Sleight of Hand, Heavy Lifting"
        difficulty: hard
        success: "You have the prize, and sixty feet of rope."
        failure: "He mumbles that the pixies are back."
        failure-ticks: true
        loot: prize
      - text: "the Sun Room"
        plot: "Put It Back Where You Found It"
        size: medium
        shape: long
        icon: stairs
        look: "Steps climb to a window seat, each taller than you. On the third lies a fur rug, with the end of a key sticking out from under it. The rug opens one eye."
        notes: "The key is the Box Room's. Hulda hides it where nobody dares to look. It takes two to carry."
        fight: "Mrs Tuffet wants something to play with."
        fight-line-up: champion
        fight-danger: fair
        fight-goal: "Last for three rounds, when she loses interest and leaves you the key."
        fight-trick: "Flash a blade in the sunbeam, as an action, and she spends her turn on the spot of light."
        fight-avoid: "Roll the Parlour's ball of wool past her, or do without the key."
        fight-lost: "You are left in a row on Hulda's pillow, as a present."
      - text: "the Wainscot"
        plot: "Put It Back Where You Found It"
        size: small
        shape: long
        icon: nest
        hidden: "A loose knot in the skirting. Small boot prints lead to it in the Boot Room."
        look: "Someone has furnished a boarded-up cupboard. He has a thimble bath, and a beard to his knees."
        person: "Gervase the Bold"
        person-role: "who came to slay the giants, in his youth"
        person-manner: "Is just waiting for the right moment."
        person-want: "To be told that it is all right to go home."
        person-knows: "He can lead you through the walls to any room, once."
        loot: item
      - text: "the Bathroom"
        plot: "Put It Back Where You Found It"
        size: medium
        shape: round
        icon: pool
        look: "A wooden duck rides at anchor on a steaming lake. It would sleep six."
        notes: "The drain comes out in the lane. Pulling the plug takes three people, and is a one-way trip."
      - text: "the Nursery"
        plot: "Put It Back Where You Found It"
        size: large
        shape: square
        icon: beds
        look: "Building bricks lie about like a sacked city. Tin archers stand guard. Under the bed is a hutch labelled DAISY, with a cowbell in it."
        clue: "Hearing Mother's step, Hulda sits on a tiny wig and says \"Nothing!\" Then she mutters that it's not fair, she had to walk Daisy all the way back."
        clue-how: "Overheard, or told by the magistrate if she is in the bath."
        clue-means: "Mother does not know, and would make her return him."
        fight: "If she sees you, she winds up her toys and starts collecting."
        fight-line-up: boss-and-shooters
        fight-danger: dire
        fight-goal: "Last three rounds, or four with the magistrate, and you are down the ivy with the wig. If Hulda is felled, fetch him and stroll out."
        fight-trick: "Start the spinning top, as an action. One enemy a round is knocked into the other zone, for two rounds."
        fight-avoid: "Hide until her bath, which moves the clock on one, and empties the room for one visit. Or go stiff, and be put with the dolls, wigless."
        fight-lost: "The clock is full."
      - text: "the Box Room"
        plot: "Put It Back Where You Found It"
        size: small
        shape: square
        icon: cage
        locked: "The key is under the cat, in the Sun Room. Or one of you can climb a rope to the keyhole and work the lock, a Hard task that moves the clock if it fails."
        look: "Hidden behind a row of empty hutches is a doll's house, much nicer than your own. A man in a bonnet sits before a plaster ham."
        person: "Magistrate Pomfrey"
        person-role: "now known as Mister Buttons"
        person-manner: "Rules remarks out of order."
        person-want: "His wig, which is in the Nursery. He will not leave without it."
        person-knows: "When Mother comes by, he keeps perfectly still. He considers this very clever."
        notes: "He has been sewn into a suit with a bell on it. Until that is muffled, sneaking is one step harder."
      # The Last Coal
      - text: "the Last Farm"
        plot: "The Last Coal"
        terrain: farmland
        icon: farm
        look: "The snow begins at this gate, in a line as straight as a wall. The kitchen is a solid block of ice. Ten feet away, the hot dung heap steams, untouched."
        clue: "The storm took the kitchen range and the farmer's pipe. It left the warm cattle alone."
        clue-how: "The farmer shows you the pipe."
        clue-means: "It is not heat that draws it. That leaves flame, light or smoke."
        notes: "The pot comes with pine chips, which smoke. The farmer can spare furs for two, or a sledge of wet straw, which smokes horribly, but not both."
      - text: "the Burners' Wood"
        plot: "The Last Coal"
        terrain: forest
        icon: camp
        look: "Trees crack in the frost like whips. In a clearing, impossibly, a woman is warming her feet at a clear red brazier."
        person: "Dragana"
        person-role: "a charcoal burner"
        person-manner: "Uses about four words at a time."
        person-want: "Her son, who went by the Tin Workings with the second party."
        person-knows: "Promise to look for him, now or afterwards, and she gives a bag of charcoal. Bring him or news of him, and she takes you by a hidden sledge run to the Horn Tower, so fast that the clock goes back to where it stood when you met her. Her own fire will not catch in High Arrend."
        clue: "It flattened her smoking stacks. It has passed this brazier three times."
        clue-how: "Ask why she is alive."
        clue-means: "Clean fire is safe. Compare the farm."
      - text: "the Black Mere"
        plot: "The Last Coal"
        terrain: lake
        icon: wreck
        look: "A mile of bare ice, with no cover at all. Halfway over, a boat is frozen in. Someone behind you calls your name, kindly."
        notes: "Whoever answers loses 1 AP, and their breath turns to frost."
        task: "Cross at a run, without breaking through."
        skills: "Judging Distance, Running Away"
        difficulty: hard
        success: "Your next leg does not move the clock."
        failure: "The bearer goes in to the waist. Lose a coal."
        fight: "At the far shore, hounds come casting along your trail, and a snowdrift stands up."
        fight-line-up: led-swarm
        fight-danger: fair
        fight-goal: "Guard the bearer for three rounds. If the bearer is Wounded, lose a coal."
        fight-trick: "Take a run and slide, to change zone without using an action."
        fight-avoid: "Burn charcoal, or shut the lid and stand still."
        fight-lost: "They snuff one coal, and leave you alone."
      - text: "the Shepherds' Cairn"
        plot: "The Last Coal"
        terrain: hills
        icon: stones
        look: "The first party's sledge lies on its side. Their torches are still upright in the snow, each flame cased in ice. Their tracks run safely downhill."
        notes: "The sledge holds furs for everyone, and 2 IP of supplies."
        clue: "Paw prints pass within a yard of where they hid, in plain view, and go on to the torches."
        clue-how: "Read the snow."
        clue-means: "The storm's creatures cannot see."
      - text: "the Tin Workings"
        plot: "The Last Coal"
        terrain: mountains
        icon: mine
        look: "It is out of the wind, at last. A long way in, somebody is tapping."
        person: "Milosh"
        person-role: "the charcoal burner's son, with a broken ankle"
        person-manner: "Jokes through chattering teeth."
        person-want: "Not to be left."
        person-knows: "His lamp was ignored until he let the wick get sooty."
        notes: "He has a bag of his mother's charcoal. Leaving him a coal saves him. If he comes along instead, he will build and tend a decoy."
        task: "Splint the ankle."
        skills: "First Aid, Makeshift Repairs"
        difficulty: easy
        success: "He can hobble at your pace."
        failure: "He has to be carried."
        failure-ticks: true
      - text: "the Hot Spring"
        plot: "The Last Coal"
        terrain: hills
        icon: temple
        look: "Green grass, in a ring round an empty chapel. Deer and wolves lie side by side in the steam, and none of them looks at you."
        notes: "An hour here moves the clock on one, and gives everyone 1 AP. Anyone who draws a weapon is driven off."
        loot: item
      - text: "the Gorge Bridge"
        plot: "The Last Coal"
        terrain: river
        icon: bridge
        look: "Three glazed arches cross a dry ravine. Icicles hang from the parapet in hundreds. Some have beaks."
        fight: "The crows wait until you are in the middle."
        fight-line-up: shooters
        fight-danger: fair
        fight-trick: "Kick the parapet, as an action. One crow shatters, and you skid, with -2 on your next defence."
        fight-avoid: "Climb through the gorge, and move the clock on one."
        fight-lost: "You crawl across, but any straw or charcoal goes over the side."
      - text: "the Horn Tower"
        plot: "The Last Coal"
        terrain: mountains
        icon: tower
        look: "The watchman has gone, leaving a damp straw mattress. His great horn points up the valley, plugged with snow."
        task: "Clear it, and blow the call for \"fire coming\"."
        skills: "Singing, Local History"
        difficulty: fair
        success: "A faint horn answers. They will have the hearth laid, and lighting it takes one action fewer."
        failure: "The slope above you answers. You dig each other out."
        failure-ticks: true
      - text: "High Arrend"
        plot: "The Last Coal"
        terrain: mountains
        icon: village
        look: "There is no light and no sound. The hall door is open. Coiled on the roof, as big as the sky, something lifts its head and sniffs."
        fight: "It pours down between you and the hearth."
        fight-line-up: boss-and-swarm
        fight-danger: dire
        fight-goal: "Light the hearth. It takes five actions in melee between you and no roll, less one for each coal that you have. If Whitethroat falls, light it at leisure."
        fight-trick: "Fling soot from the cold hearth, as an action. Once, every Rime Hound loses a turn in chasing the smell."
        fight-lost: "The last coal goes grey."
        loot: prize
      # Much Obliged
      - text: "the Lock-Up"
        plot: "Much Obliged"
        terrain: plains
        icon: town
        look: "A neat grey man is sweeping out his own cell, wrists tied. \"You've dropped your glove,\" he says, and holds it out."
        notes: "Play every favour lightly, and pause after it."
        person: "Gaoler Umbry"
        person-role: "who has had him for a month"
        person-manner: "The rudest woman alive."
        person-want: "Her cell back."
        person-knows: "She has not lost one knot, and puts it down to cold baths. She warns that the families know he is moving: face them on Turnout Common, or they will come by night."
        clue: "The escorts' losses were a knight, two; a nun, two; and a tax collector, none."
        clue-how: "They are chalked on the wall."
        clue-means: "It depends on the keeper. With the supper or the ferry, it is something that polite people say."
      - text: "the Drovers' Rest"
        plot: "Much Obliged"
        terrain: farmland
        icon: inn
        look: "The only beds for miles. The landlord is about to charge you triple when your prisoner murmurs the proper price, and mentions that the fish is off."
        notes: "If the party has not been to Turnout Common, its fight comes to the inn yard at dawn, and the families are past being invited anywhere."
        clue: "The potboy thanks him for a tip, and the cord does nothing. When you pass the salt, Soames starts a word, turns white, and coughs instead."
        clue-how: "Sit down to supper."
        clue-means: "Only his keepers count, and it works both ways."
        task: "Stay awake through his lovely bedtime story."
        skills: "Keeping Watch, Tall Tales"
        difficulty: easy
        success: "You hear him in his sleep, begging not to be put in the water. He cannot swim."
        failure: "You wake late, under his blanket. He is shivering, and looks at you hopefully."
        failure-ticks: true
      - text: "Turnout Common"
        plot: "Much Obliged"
        terrain: hills
        icon: camp
        look: "Families are living here under carts. A child points. One by one, people pick up tools."
        fight: "They want to throw him in the pond, and will go through you."
        fight-line-up: swarm
        fight-danger: fair
        fight-goal: "Keep one of you standing in melee for four rounds. He calls out useful warnings, each worth +2 to a defence."
        fight-trick: "Stand on a cart and shout the charges against him, as an action. Up to two stop to listen."
        fight-avoid: "Invite them along as witnesses. They slow you by one on the clock, but keep the Ushers busy for two rounds at the end."
        fight-lost: "He talks his way out, and comes back to bandage you. Two knots go."
      - text: "the Quaking Moss"
        plot: "Much Obliged"
        terrain: marsh
        icon: stones
        look: "The path goes under brown water, and does not come up. \"I grew up here,\" says Soames. \"Shall I lead?\""
        notes: "If he leads, there is no roll, and he hauls one of you out of a bog by the collar, at real risk. Look at that player, and wait."
        task: "Find the way without him."
        skills: "Tracking, Foraging"
        difficulty: long-shot
        success: "You find a dry causeway, to his annoyance. Your next leg does not move the clock."
        failure: "You go round in a circle, twice."
        failure-ticks: true
      - text: "the Eel Ferry"
        plot: "Much Obliged"
        terrain: river
        icon: port
        look: "Two miles of grey sea lie before the island, and the ferry is a door with a sail on it. For the first time, your prisoner has nothing to say."
        notes: "Halfway over he goes off one side, and it is no trick. The baggage goes off the other. Neither rescue needs a roll. Save him first, and everyone loses 2 IP, but he gasps out the words and one knot ties. That is duty, not kindness. Save the baggage first, and he washes up a mile along the island, which moves the clock on one."
        clue: "Whenever the cord moves, it is just after somebody has spoken."
        clue-how: "The ferry girl, who has been staring at it, asks how the trick is done."
        clue-means: "It goes by words, and not by touch or time."
      - text: "the Island Assize"
        plot: "Much Obliged"
        terrain: island
        icon: hall
        look: "There is a long flight of steps, and a door with a bell. Soames straightens your collar for you. \"There. Whatever happens, I have enjoyed this.\""
        fight: "Unless you have won him over, he has saved magic enough to wish the court staff good evening, and they are his."
        fight-line-up: boss-and-shooters
        fight-danger: fair
        fight-goal: "Fell him, or drag him over the threshold, which takes four actions in melee and no roll."
        fight-trick: "Ring the bell, as an action. Nobody can hear him for a round, and his followers stand blinking."
        fight-lost: "You find yourselves giving evidence of his good character."
        loot: prize
      # Forty Days
      - text: "the Market Hall"
        plot: "Forty Days"
        size: large
        icon: hall
        look: "Two hundred people stop talking and turn to you. They have brought flails, spits and one sword. Behind them hang the garlands for tomorrow's Dark Moon Fair."
        task: "Drill them into a line."
        skills: "Battle Plans, Rousing Speeches"
        difficulty: fair
        success: "In one attack of your choice, they hold off up to three Levy Spearmen."
        failure: "They are willing, and that is all."
        clue: "The fair is always held when there is no moon. The last full moon but one lit the Shearing Day dance."
        clue-how: "The mayor frets about it."
        clue-means: "From full moon to dark, with a month between, is forty-four days. Tell anyone who asks. Wat, in the Stocks, knows when the army left."
      - text: "the Toll House"
        plot: "Forty Days"
        size: medium
        icon: bridge
        look: "The road from the east gate to the only bridge narrows here, to one cart's width. The tollkeeper is taking down her sign and oiling it for later."
        notes: "Asked about ways out, she shows a smugglers' tunnel under the river, to the Sanctuary. Fall back by it, and you act first in the last attack."
        task: "Pull up the planks over the town drain, and lay rushes on the gap."
        skills: "Makeshift Repairs, Disarming Traps"
        difficulty: easy
        success: "In the first attack, up to two enemies go into the drain before it starts."
        failure: "The planks are pegged with iron, and stay."
        fight: "First attack. The east gate has not shut in years, and the levy is sent through in a mass, to see what you have."
        fight-line-up: swarm
        fight-danger: skirmish
        fight-trick: "Drop the toll bar, as an action, and only two can strike in each round."
        fight-lost: "You fall back, and they hold the east gate."
      - text: "the Stocks"
        plot: "Forty Days"
        size: small
        icon: market
        look: "A scout was caught this morning. He was not spying, but standing in a wheat field, rubbing an ear of it in his hands."
        person: "Wat Harrower"
        person-role: "a levy man"
        person-manner: "Looks at the sky, and worries about rain."
        person-want: "To get his own wheat in."
        person-knows: "Given a meal, he talks. They left on Shearing Day. He cannot count past twenty, but the chaplain does it for them."
        clue: "The wheat is ripe a week too soon, he says. And there have been such a lot of Mondays."
        clue-how: "Let him ramble."
        clue-means: "The army's calendar is slow. Compare the summons and the fair. Once in each attack, calling out the true date, as an action, costs every Levy Spearman two turns. They will not leave until they see the sky."
      - text: "the Dye Works"
        plot: "Forty Days"
        size: medium
        icon: mill
        look: "Vats of blue and scarlet stand along the water. The town wall stops at the bank, and leaves the river open."
        task: "Rig the sluice to let go all at once."
        skills: "Ropes and Pulleys, Heavy Lifting"
        difficulty: hard
        success: "In the second attack, one Crossbowman is swept away, and any others lose their first turn."
        failure: "The gate jams, and you are blue to the elbows."
        fight: "Second attack. Crossbowmen row up in boats, with fire pots."
        fight-line-up: shooters
        fight-danger: fair
        fight-goal: "Clear them within five rounds, or the sheds burn and you have no rest before the third."
        fight-trick: "Wet cloth on the drying frames gives +2 Defense to anyone in the far zone."
        fight-lost: "Smoke fills the town. Ranged attacks are at a further -1 tonight."
      - text: "the Smithy"
        plot: "Forty Days"
        size: small
        icon: shop
        look: "The smith has eleven scythes, one breastplate and a sprained wrist."
        task: "Take over the anvil."
        skills: "Blacksmithing, Swordplay"
        difficulty: fair
        success: "Billhooks for all. You have +2 to attack Household Knights."
        failure: "One billhook, for one of you."
        loot: item
      - text: "the Orchard Gate"
        plot: "Forty Days"
        size: medium
        icon: tree
        look: "The oak is sound, but the hinges are rust. Twenty beehives stand along the wall."
        person: "Old Tibby"
        person-role: "the beekeeper"
        person-manner: "Consults the bees on tactics."
        person-want: "No hive burned."
        person-knows: "Knights always come by the orchard, for the firm ground."
        task: "Move the hives on to the gatehouse."
        skills: "Soothing Animals, Herb Lore"
        difficulty: hard
        success: "In the third attack, the knights lose their first two turns to what is in their helmets."
        failure: "Whoever tried has one eye shut, and -1 Ranged Offense."
        fight: "Third attack. The gate falls flat, and knights ride over it."
        fight-line-up: champions
        fight-danger: fair
        fight-trick: "Low boughs. Luring a rider under one is an action and a Hard task, and counts as three hits."
        fight-lost: "The knights hold the bridge. One joins the last attack, with one hit left."
      - text: "the Bell Tower"
        plot: "Forty Days"
        size: small
        icon: tower
        look: "From here you can see their dust. You can also see, a long way off, the Queen's beacon hill."
        task: "Flash a plea to it with a lamp and a polished tray."
        skills: "Codebreaking, Courtly Manners"
        difficulty: long-shot
        success: "The Queen's riders will come. The last attack need be held for only three rounds."
        failure: "Rain comes between."
      - text: "the Sanctuary"
        plot: "Forty Days"
        size: large
        icon: temple
        look: "A small girl sits on the altar step, rolling bandages. She has been told to keep one hand on the stone, and so she is using her teeth."
        person: "Lady Annis"
        person-role: "the rightful countess"
        person-manner: "Very straight, and very polite. Her foot will not keep still."
        person-want: "The truth about your chances."
        person-knows: "Her uncle favours his left knee."
        task: "Dress every child in town just like her."
        skills: "Disguise, Making Excuses"
        difficulty: easy
        success: "In the last attack, the Earl wastes his first turn."
        failure: "She refuses to have them put at risk."
        fight: "Last attack. The Earl drives his levy over the bridge, and walks up the nave, wearing his hat."
        fight-line-up: boss-and-swarm
        fight-danger: dire
        fight-goal: "Keep one of you standing before the altar for five rounds, until the dawn bell shames his men, or fell the Earl. Either way, the levy goes home."
        fight-trick: "Anyone who knows of the knee has +2 to attack him on the steps."
        fight-lost: "He holds out his hand to her."
        loot: prize
      # Heroes Expected Thursday
      - text: "the Maw"
        plot: "Heroes Expected Thursday"
        size: medium
        shape: irregular
        icon: bones
        look: "The cave is shaped like a screaming skull. There are geraniums in the eye sockets."
        person: "Nan Gristle"
        person-role: "head cheesemaker, and the Dread Lord's granddaughter"
        person-manner: "Makes you wash your hands."
        person-want: "No fighting near the soft cheeses."
        person-knows: "Grandad lost to heroes twice a week, and was always home for tea. A little man with a notebook came to watch once."
        task: "Get the stone jaws working."
        skills: "Disarming Traps, Makeshift Repairs"
        difficulty: fair
        success: "In the first wave, up to two Eager Squires are shut outside."
        failure: "The skull now merely looks surprised."
        fight: "First wave. The squires are sent in to find the traps by treading on them, to music."
        fight-line-up: swarm-and-shooters
        fight-danger: skirmish
        fight-trick: "Roll a pot across the floor, as an action, and up to two squires lose a turn in chasing it."
        fight-lost: "They write their names on everything."
      - text: "the Lake of Fire"
        plot: "Heroes Expected Thursday"
        size: large
        shape: round
        icon: pool
        look: "It went out years ago, and is now full of brine. Cheeses bob in it. There is a good dry path round it, with a handrail."
        clue: "Pegs have been set out for Sir Valiance by his advance man. They ignore the path, and cross the water by five stepping stones that are no longer there."
        clue-how: "Trip over one."
        clue-means: "His plan comes from a very old description."
        task: "Butter the path."
        skills: "Cooking, Battle Plans"
        difficulty: easy
        success: "In the second wave, every enemy has -2 defense."
        failure: "You butter yourselves into a corner. Everyone has -2 in that fight."
        fight: "Second wave. Sir Valiance has walked into the brine, and his staff are covering for him."
        fight-line-up: mixed
        fight-danger: dire
        fight-goal: "Hold for four rounds, while the goblins roll the stock out."
        fight-trick: "A bowled cheese is a ranged attack with no penalty."
        fight-lost: "There is a ballad about it, with your names in."
      - text: "the Hall of Torments"
        plot: "Heroes Expected Thursday"
        size: medium
        shape: long
        icon: shelves
        look: "This is the gift shop. A damp librarian is sitting among the crackers, with all that she could save."
        clue: "He walked through her wall where a door used to be, muttering \"turn to page sixty\". He would not leave until she had said \"Curses!\", and prompted her twice."
        clue-how: "Buy her a cup of tea."
        clue-means: "He is working from a book, and stops when he gets its ending."
        task: "Find the old Dread Lord's armour among the stock."
        skills: "Searching Rooms, Appraising Valuables"
        difficulty: fair
        success: "Its wearer has +2 Defense in the third wave, and looks the part."
        failure: "You find a colander and a black tablecloth."
        loot: item
      - text: "the Forbidden Vault"
        plot: "Heroes Expected Thursday"
        size: small
        shape: round
        icon: mushrooms
        locked: "Three bolts, on the outside, and a towel along the bottom. Nan Gristle will open it if you are sure."
        look: "There is one cheese in here. It is older than the town, and it has turned to face you."
        task: "Get it on to a barrow."
        skills: "Poisons and Antidotes, Soothing Animals"
        difficulty: long-shot
        success: "Unveil it in one wave, and every enemy but Sir Valiance leaves. He has a cold."
        failure: "Nobody will stand near you. You begin every fight alone in melee."
      - text: "the Throne of Skulls"
        plot: "Heroes Expected Thursday"
        size: large
        shape: irregular
        icon: throne
        look: "The throne has a cushion on it. In front is a square trapdoor, which takes cheeses down to the cart."
        clue: "Under the trapdoor is a very old mattress. Scratched on the arm of the throne, where a sitter could peep, is one word: UNDONE."
        clue-how: "Ride the lift, and sit down."
        clue-means: "Grandad's defeat was an act, and this was his line. It is the ending in the book."
        task: "Rig the lift to drop at a pull."
        skills: "Ropes and Pulleys, Blacksmithing"
        difficulty: hard
        success: "Once in the third wave, one follower vanishes, or Sir Valiance takes a hit."
        failure: "It goes down slowly, squeaking. That will still do for a show."
        fight: "Third wave. Sir Valiance, dripping, addresses whoever is tallest. Felled, he ticks the box anyway, sooner than admit it, and all go home."
        fight-line-up: boss-and-guard
        fight-danger: fair
        fight-trick: "He must let any villain finish a speech. Once, he loses a turn if a player can keep one up for thirty seconds."
        fight-lost: "He forgives you, at length."
        loot: prize
