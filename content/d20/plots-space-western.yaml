# yaml-language-server: $schema=../../schemas/pack.json
format: 1
tables:
  space-western-plot:
    title: Plots
    description: Whole adventures for a space western.
    kind: plot
    helper: true
    tags: [space-western]
    rows:
      - text: "Forty Years Before Breakfast"
        tags: [spooky]
        shape: site
        map: starship
        map-seed: "m3"
        hook: "The mail ship Corncrake left <home-town> this morning. An hour later she stopped dead, and now she hangs overhead, pitted with forty years of wear. <patron-name> turns up the radio. It is the crew, cheerfully asking leave to take off. \"They keep saying that. Please go and get them.\""
        patron-role: "who waved the ship off, and has a cousin aboard"
        patron-knows: "Five crew, no passengers. The last thing loaded was a long crate, marked as a grandfather clock."
        goal: "Find what stopped the ship, and bring the crew home."
        secret: "A stowaway stole the jump drive's governor, and time broke. Each room is stuck at its own moment, and the Drive Room is just before the theft. Only the thief and the party can pass between them. The old man in the Airlock is the thief."
        villain: "Lucky Renko Pardew"
        villain-role: "a thief, twenty years old"
        villain-want: "One good haul, so that he need never wait for anything again."
        villain-manner: "Whistles three falling notes while he works. \"Won't take a minute.\""
        boss-trait: "Stutters through time, so that his punch lands before he throws it."
        boss-build: quick
        leverage: "Describe his next forty years to him, as an action. It works once: for two rounds he neither strikes nor draws a bolt."
        peace: "Shown both the Mail Hold's glove and the Galley's photograph, the old man owns up. He fears that he will vanish, and comes only if someone promises to remember him. Walk him in, let the two compare thumbs, and help him talk himself out of it."
        clock: "The crack in time"
        clock-1: "You meet yourselves, leaving. They will not look at you. Each player may ask one yes-or-no question."
        clock-2: "Your packs age ten years. Everyone loses 1 IP."
        clock-out: "All the moments run together. The last fight begins at once, in the Drive Room, with two bolts already drawn."
        prize: "Spare Minute"
        prize-effect: "A bead of cold glass. Crush it, out of turn, to undo the last roll made at the table and have it made again."
        prize-single-use: true
        prize-reaction: true
        win: "It is this morning. The Corncrake lifts off, a little late. In your pocket is a tin whose label has been worn off by someone's thumb."
        lose: "You tumble out of the Airlock a month after you went in. The ship is still there. On the radio, the crew ask leave to take off."
        thread: "One letter in the mail is addressed to you, and postmarked next year."
        thread-answer: "The postmistress of Perihelion Halt has a cracked drive in her cellar, and posts warnings back through it. Someone has begun to alter them."
        lead-in: "The answer you sent for was coming by way of the mail ship."
        holds-answer: "The old man has read every letter aboard, many times, and has it by heart."
        handout-title: "Radio log"
        handout: "08:02. Corncrake here, lovely morning, asking leave to lift. 09:14. Who left that hatch open? 09:15. Skipper, my coffee is going back into the pot. 08:02. Corncrake here, lovely morning, asking leave to lift."
      - text: "One of Everything"
        shape: site
        map: stone
        map-seed: "m5"
        hook: "Something has been taking things from <home-town>: one spoon, one goat, one left boot. It never takes two. Last night it took one person. <patron-name> followed a line of small, neat footprints to a cliff, and this morning there is a door in it."
        patron-role: "who was halfway through a game of draughts with the missing woman"
        patron-knows: "She is Orpha Ekwueme, aged seventy. The things that took her were made of glass, and wiped their feet."
        goal: "Bring Orpha home."
        secret: "This is an ark for the last of each kind. Its one Eye watches the abandoned first landing site, so it believes that people are dying out."
        villain: "the Keeper"
        villain-role: "a tower of glass arms, older than the mountains"
        villain-want: "That nothing should ever be wholly lost."
        villain-manner: "Has no speech. It shows pictures in its chest, and handles you like eggs."
        minion: "Glass Fetcher"
        minion-trait: "Knee high, with tongs and a roll of soft wrapping."
        minion-build: frail
        elite: "Case Warden"
        elite-trait: "A walking display case, open, and just your size."
        elite-build: sturdy
        standard: "Amber Sprayer"
        standard-trait: "Spits a resin that sets in a breath."
        standard-build: quick
        boss-trait: "Lays a cushion where you are going to fall."
        boss-build: sturdy
        leverage: "Show it any sign that people have children, as an action. The first time, it stops to count, and loses two turns."
        peace: "Turn the Eye towards a living town. Then bring the Keeper eggshells from the Open Case, and mime that people have recovered too. It counts twice, and opens her case. A crowd serves for the Eye, but fetching one moves the clock on two."
        clock: "The ark prepares to leave"
        clock-1: "The floor hums, and everything weighs half as much. Climbing is at +3."
        clock-2: "New cases slide out, one for each of you. Fetchers take one carried thing from each of you."
        clock-out: "The cliff lifts off. Your attacks are at -2. Win or lose, the Keeper sends you down afterwards in a padded crate."
        prize: "Keeping Jar"
        prize-effect: "Whatever you shut in it, up to the size of a cat, stays just as it is: a flame, a snowball, a shout."
        prize-ap: 1
        win: "Orpha steps down and says, \"Your move.\" All that week, spoons and boots turn up on doorsteps, beautifully wrapped."
        lose: "You wake on the sand beside a hole the shape of a cliff. A new star is moving slowly north. Orpha will be seventy for a very long time."
        thread: "The newest case but one holds a ship's cat, whose collar names a colony that is supposed to be thriving."
        thread-answer: "Bright Prospect has been empty for a year. Its agent still sells tickets there, and forges the letters home."
        lead-in: "The one object that could settle your question has just vanished from a locked room."
        holds-answer: "The Eye has seen it, and will show it again to whoever asks."
        handout-title: "Lost property, this week"
        handout: "One spoon. One goat (brown). One boot (left). One hymn book. One fence post. One bean. One doorknob. The smell of the bakery, for about an hour. Will whoever is doing this please stop."
      - text: "Who Shot Deputy Skillet?"
        shape: mystery
        map: streets
        map-seed: "m7"
        hook: "For nineteen years a robot called Skillet walked the night beat in Tamarack Wells, a short ride from <home-town>. Last night, somewhere along it, somebody shot him. \"They'll have a new head for him in a month,\" says <patron-name>. \"But by sundown this town will have blamed someone, and I want it to be the right one.\""
        patron-role: "whom Skillet once carried home through a dust storm"
        patron-knows: "Three people had cause. Skillet had jailed Harlan Zuniga, fined Widow Bakhtiar, and was about to shut Grummel's pump house for inspection."
        goal: "Name who did it. Anyone whom you wrongly accuse is run out of town. The clock then moves on two, and each witness wants 1 IP to talk."
        secret: "It was Alden Fairlamb, the assayer, who was sawing into his own strongroom to hide a shortfall. Skillet saw him. He fired an ore cutter, and reported a burglary."
        villain: "Alden Fairlamb"
        villain-role: "the town's assayer, and its most helpful witness"
        villain-want: "To reach the evening coach before anyone weighs the miners' gold."
        villain-manner: "Brings you coffee. Agrees with every theory."
        boss-trait: "Holds an ore cutter at arm's length, with his eyes shut."
        leverage: "You know that his weapon is an ore cutter, which is weak until it has recharged. You defend at +3 in every second round."
        peace: "Lay three facts from three places before him, in front of any miner, and answer his excuses. He hands over his keys. With fewer, he slips off to the Coach Stop."
        clock: "The town's temper"
        clock-1: "A crowd gathers outside the saloon. Tasks to persuade are at -2."
        clock-2: "Somebody breaks Bakhtiar's windows. She talks only to those who sweep up."
        clock-out: "The town puts Harlan on the prison barge. Fairlamb makes for the Coach Stop, and you have only three rounds there to stop him."
        prize: "Skillet's Spare Star"
        prize-effect: "You have +2 to Spotting Lies. It ticks faintly when you are being kind."
        prize-bonus: {Spotting Lies: 2}
        win: "A month later Skillet walks his beat with a head that does not match. He stops at your door, tries the handle, and says, \"All secure.\""
        lose: "The miners open their strongroom and find painted lead. Half the town is gone by winter."
        thread: "Fairlamb had been paying the gold away, a little every month, to a box number."
        thread-answer: "A clerk at the Territorial Records Office is blackmailing all the officials whose diplomas she forged."
        lead-in: "An old robot deputy sends word that he knows what you are after. You come a night too late."
        holds-answer: "Skillet's beat book, in his chest drawer, has it in tidy capitals."
        handout-title: "Skillet's round"
        handout: "1:30, saloon, count the drunks. 1:45, laundry, say good evening. 1:55, pump house, read the dial. 2:05, assay office, try the door. 2:20, schoolhouse, feed the newt. 2:30, Main Street, stand easy. Never late in nineteen years."
      - text: "No Tracks Leading Out"
        shape: mystery
        map: land
        map-seed: "m1"
        hook: "\"Eighteen head of cattle in six nights,\" says <patron-name>. \"Gate shut. Fence whole. The hoofprints go to the middle of the field, and then they leave off.\" Everyone in <home-town> blames the neighbour, and several have begun oiling things."
        patron-role: "whose savings are all in those cows"
        patron-knows: "It must be Dorcas Yeoh next door. Failing her, sky rustlers. Failing them, a very large bird. They always go on warm nights."
        goal: "Find where the cattle went, and get them back. Blame a person wrongly and a feud starts: move the clock on two, and nobody will lend you anything."
        secret: "Nobody took them. Bladderwort, a new weed by the creek, fills a cow with gas. They rise in the night, and the wind has collected them all under Parasol Rock, quite content."
        villain: "Senator"
        villain-role: "a prize bull, now the size of a barn"
        villain-want: "To stay up. He has never been so tall."
        villain-manner: "Revolves slowly, with enormous dignity."
        boss-trait: "Charges by belching in the opposite direction."
        boss-build: sturdy
        minion: "Kite Buzzard"
        minion-trait: "Flies in close formation, and is only brave as part of a beak."
        standard: "Floating Goat"
        standard-trait: "Drifts by upside down, and spits cud. One hit burps it to the ground."
        minion-build: frail
        leverage: "You know that he is full of gas, and where to pat. Melee attacks on Senator are at +3, and each hit is a burp."
        peace: "Bait a pail of Yeoh's soda with weed from Hiccup Creek, hoist it, and coax them. The herd drinks, thunders, and sinks. Senator follows, so as not to be left out."
        clock: "The day warms up"
        clock-1: "Your own mounts have been grazing. They now take steps ten yards long, and tasks in the saddle are at -2."
        clock-2: "A posse sets out for Yeoh's farm. Someone must spend 1 AP on a speech, or she bars her door."
        clock-out: "The herd slips out from under the rock and starts for the stratosphere. You have five rounds to fell Senator. Without the barge or the weed, you dangle from halters, and attack at -2."
        prize: "Pouch of Bladderwort"
        prize-effect: "Chew it, and float for a scene. Everyone will know when it wears off."
        prize-single-use: true
        win: "You walk home at dusk, each holding a bunch of cows on strings. The milk is fizzy for a week, and sells for double."
        lose: "The herd is now a hazard to shipping. On clear nights you can see it go over."
        thread: "The weed is growing in straight rows."
        thread-answer: "A smuggler named Joss Vantongeren is testing it as a way to get cargo off the planet with no launch to report."
        lead-in: "A drover knows what you want to know, but will discuss nothing except some missing cows."
        holds-answer: "The rustlers overheard it on their radio, and will swap it for a square meal."
        handout-title: "From the Stockman's Almanac"
        handout: "This week: warm, then warmer. Night wind from the east, bending north at the mountains. A good time to mend roofs and forgive neighbours. A cow at rest should weigh the same as yesterday. Hint for the home: soda settles most things."
      - text: "The Hand of Madame Zircon"
        shape: heist
        map: ship
        map-seed: "m1"
        hook: "The casino boat Fair Shake sails the dust sea, where no law reaches. In her safe is the deed to the air plant of <home-town>, lost on one crooked hand. \"She ties up tonight for three hours,\" says <patron-name>. \"Tomorrow she sells it. Dress nicely.\""
        patron-role: "who witnessed the bet, and saw the fifth ace"
        patron-knows: "You can board as gamblers, as the relief band, or up the dust intake. The safe opens only to Madame Zircon's right hand. The guards go to watch the show, on the hour."
        goal: "Get the deed out of the safe, and yourselves off the boat."
        secret: "Her right hand is a machine, and comes off. It does her cheating, and has to be charged in her cabin during every show."
        villain: "Madame Zircon"
        villain-role: "the owner of the boat"
        villain-want: "To own something that nobody can do without."
        villain-manner: "Delighted with everyone. Remembers what each of them is worth."
        boss-trait: "Deals steel cards across the room, faster than you can count."
        boss-build: fierce
        minion: "Deck Steward"
        minion-trait: "Swings a tray without spilling anything."
        minion-build: quick
        elite: "Singing Bouncer"
        elite-trait: "Huge, with a lovely tenor. Folds people."
        elite-build: sturdy
        leverage: "You know that her hand comes off. Shake it loose, with a Hard task in melee, or have it already, and she strikes at -3."
        peace: "Leave the judge's false deed in the safe and the hand on its stand, and stroll off. Or take out the hand's battery, get the judge to witness, and goad her into staking the deed: she has no idea how to play cards. Either way, the hand creeps after you."
        clock: "The house takes an interest"
        clock-1: "A steward attaches himself to one of you, and is very attentive."
        clock-2: "The boat casts off early. The shore slides away, which leaves the skiff."
        clock-3: "A steward is posted in Madame's Cabin, even during shows. Sneaking there is at -3."
        clock-out: "The band stops. Every light swings on to you, and Zircon offers a thousand credits to whoever brings you to the Wheelhouse."
        prize: "Zircon's Right Hand"
        prize-effect: "You have +2 to Card Games. It walks about at night, and brings you other people's rings."
        prize-bonus: {Card Games: 2}
        win: "Next day the buyer calls, and she has nothing to sell him. You hear about it from a long way off, breathing for free."
        lose: "A coin slot appears on every air vent in town. She sends you a complimentary token."
        thread: "Under the deed lay six others, all for air plants, all promised to one buyer."
        thread-answer: "The buyer is Meridian Bottled Atmospheres, which means to shut all seven on the same day."
        lead-in: "The person you need to ask has just been ruined at cards, along with the rest of the town."
        holds-answer: "Somebody staked it at her table. It is in the safe, in an envelope."
        handout-title: "Tonight aboard the Fair Shake"
        handout: "Seven o'clock, tables open. Eight, nine and ten, the Weightless Sisters, for twenty minutes, during which Madame regrets that she does not play. Supper throughout. Guns to be left at the gangplank. Losers will be put ashore, where there is one."
      - text: "The Prisoner Would Rather Stay"
        shape: heist
        map: house
        map-seed: "m6"
        hook: "Anselmo Sayle is in the lockup at Gannet Ridge for breaking one window. \"He's never broken a thing in his life,\" says <patron-name>. \"And now I hear that they'll ship him to the prison moon at dawn. Get him out tonight, and back to <home-town>. A kind stranger has given me a plan.\""
        patron-role: "who has been Anselmo's friend since school"
        patron-knows: "The stranger, a Mr Lull, wore grey and wanted no pay. The ways in are the front desk, the kitchen's supper hatch at nine, or getting arrested. Anselmo keeps the books for a mining firm."
        goal: "Get Anselmo out of the lockup, and away alive."
        secret: "There is no prison ship. Anselmo is to testify against his firm, and broke the window to get behind a blast wall. Lull is a hired gun who cannot get in. The plan walks Anselmo across his sights, and leaves the sheriff to be blamed for shooting a runaway."
        villain: "Mr Lull"
        villain-role: "a hired marksman"
        villain-want: "One clear shot, and his fee."
        villain-manner: "Quiet and considerate. He has never been in a hurry."
        boss-trait: "A red dot arrives first, and waits politely."
        boss-build: quick
        leverage: "You know that he is on the water tower, and which windows he can see through. You act first, and defend at +2."
        peace: "Let him think that he has done it. Win Anselmo's trust and his coat, and stuff it with the Kitchen's flour sacks. Send it across the Well Room, let it drop, and grieve. Lull never goes to look. Anselmo leaves in the laundry."
        clock: "The sheriff's suspicion"
        clock-1: "The sheriff puts down her book, and does her round every ten minutes in place of every thirty."
        clock-2: "She locks the supper hatch. Tasks with locks are at -2."
        clock-out: "She decides that the Cells are not safe, and marches her prisoner into the Well Room, where the light is better."
        win: "Nine days later Anselmo gives his evidence, in a very small voice, for six hours. Afterwards he pays for the window."
        lose: "Anselmo lives, but he has understood. When the court sits, he cannot remember anything at all."
        thread: "Lull carried a list of four names. Anselmo's was the second."
        thread-answer: "They are the four who signed a report that the Gannet Ridge dam is cracked. The third is hiding in a travelling circus."
        lead-in: "Your trail ends at a bookkeeper who has seen the right papers, and who has just been arrested."
        holds-answer: "Anselmo once came across it in the accounts, and never forgets a figure."
        handout-title: "The kind stranger's plan"
        handout: "The sheriff does her round on the hour and the half hour. The keys hang behind her desk. At midnight, leave by the big window in the well room. Light the lamp, as the floor is uneven. Let your friend go first, and see that he wears his yellow coat, for the cold."
      - text: "Ahead of the Sun"
        shape: journey
        map: land
        map-seed: "m34"
        hook: "On Brazier the night lasts a year, and the day melts lead. Everyone moves on before dawn. But the crawler from Evenfall School has thrown a track, with fourteen children aboard. <patron-name> has got you a drop from <home-town>. \"No ship can land again in that wind. Drive them to the Deep Shelter. The sky is already grey.\""
        patron-role: "whose godchild is aboard"
        patron-knows: "The sun rises in the west here, so keep east. The shelter's door shuts by itself when the sunrise reaches it. The crawler is slow, heavy, and the only thing with a heat shield."
        goal: "Bring all fourteen to the Deep Shelter. Keep count of Shade, which starts at 1 and buys time at the end."
        secret: "There is no plot, only the sun. But the native shellbacks live through every day, by folding together into a mirrored roof, and they will shelter anything that lies still among them."
        villain: "the Dawn"
        villain-role: "a wall of white light, moving at the pace of a trotting horse"
        villain-want: "Nothing."
        villain-manner: "Mention it at each place: grey, then pink, then a line too bright to look at."
        villain-survives: false
        minion: "Cinder Hopper"
        minion-trait: "Hatches in the first warmth, and chews rubber."
        minion-build: fierce
        elite: "Dawn Strider"
        elite-trait: "Runs for ever just ahead of the light, on legs like masts, eating what falls behind."
        elite-build: quick
        leverage: "Knowing that the shellbacks mean no harm, you can stand among them. Their glare gives everyone +2 Defense."
        peace: "The shellbacks gather only outside the Deep Shelter. Lay the children among them there, and say how you keep them still. It takes two of these: the teacher, the righted calf, the rocking horse. The roof closes, the striders pass, and the whole herd shuffles you to the door."
        clock: "Sunrise"
        clock-1: "The wind rises to a howl. Your ranged attacks are at -1."
        clock-2: "The peaks behind you catch fire. Lose 1 Shade, or everyone spends 1 IP on water."
        clock-out: "The sun is up. Each further leg costs 1 Shade. With none left, each leg costs everyone 1 AP."
        prize: "Shellback Scale"
        prize-effect: "You have +1 Defense, and are never too hot."
        prize-bonus: {defense: 1}
        win: "The door closes on a thread of white. In the dark, someone calls the register. It takes fourteen answers."
        lose: "You get the children down a well, and the crawler melts above you. There is food for a month. Somebody will have to come."
        thread: "The pin that failed in the track was made of painted tin."
        thread-answer: "Bixby Spares has sold the same false pins to every crawler on the planet, and the next move is in a year."
        lead-in: "The only witness you can trace is twelve years old, and at boarding school on a very bad planet."
        holds-answer: "Wick heard it from a grown-up who thought that children do not listen."
        handout-title: "A skipping rhyme"
        handout: "Grey sky, pack and tie. Pink sky, say goodbye. Gold sky, run, run, run. White sky, here's the sun. Who's that sleeping, never ran? Old Man Silver and his clan."
      - text: "Six to Carry Her"
        shape: journey
        map: streets
        map-seed: "m3"
        hook: "Josepha Rudkin died on Tuesday, in a rented room in <home-town>. Thirty years ago she robbed the bank at Little Mercy, where she was born, and the town never got over it. \"She asked to be carried through it on foot,\" says <patron-name>, \"and buried on the hill. I can't find anyone else who will lift her.\""
        patron-role: "who sat with her at the end"
        patron-knows: "She did it, and never said otherwise. She worked three jobs, and lived on toast. She built the coffin herself."
        goal: "Carry the coffin to the hill before the burying bell. Count the Mourners who fall in behind you."
        secret: "She saved up every credit. The coffin is lined with little drawers, one for each household, and each opens only when its owner stands close. Until the baker's has opened, the rest only click."
        villain: "Amos Rudkin"
        villain-role: "her brother, who was the teller that day"
        villain-want: "To keep her out of their mother's ground. Everyone thought that he had helped."
        villain-manner: "Has rehearsed this for thirty years, and keeps losing his place."
        boss-trait: "Swings the spade with which he has filled in her grave."
        boss-build: sturdy
        minion: "Jeering Youth"
        minion-trait: "Was not born at the time, and throws clods."
        minion-build: frail
        standard: "Old Depositor"
        standard-trait: "Fires rock salt, and knows the sum to the penny."
        standard-build: frail
        elite: "Coffin Chaser"
        elite-trait: "A bounty hunter with a yellowed poster that says \"or dead\"."
        elite-build: quick
        leverage: "Steer the coffin up to a depositor, as an action, with no roll. A drawer opens, and they leave the fight as a Mourner."
        peace: "With Hildy and two other Mourners behind you, set her down and let Amos say all of it. Do not defend her. When he has finished, his drawer opens, and he takes the sixth handle."
        clock: "The afternoon"
        clock-1: "It begins to rain red dust. Whoever is carrying has -1 to every roll."
        clock-2: "Word has run ahead. In the next fight, the enemy acts first."
        clock-out: "The bell rings, and the sexton goes home. You must dig for yourselves, and begin the last fight with 1 AP less."
        prize: "Josepha's Unfired Pistol"
        prize-effect: "You have +2 to Staring People Down. It has never had any works inside."
        prize-bonus: {Staring People Down: 2}
        win: "Nobody says that she was a good woman. But they stay until the hole is filled, and someone has brought sandwiches."
        lose: "You bury her outside the fence, by the road. For years afterwards, on still nights, travellers hear small clicks from under the ground."
        thread: "One drawer never opens. The name on it is not known in the town."
        thread-answer: "It is her getaway pilot's, who served twenty years rather than name her, and now runs the ferry at Cobalt Sound."
        lead-in: "A parcel comes from a stranger, promising the answer in return for one afternoon's carrying."
        holds-answer: "Josepha knew, and left it in a drawer marked \"For the bearers\"."
        handout-title: "The undertaker's bill"
        handout: "Coffin, supplied by the deceased, no charge. Flowers, none. Singers, none. Notice in the paper, refused by the paper. Freight, 410 pounds, at a penny a pound. Weight of the deceased, 98 pounds. Please check this, as we may have made a mistake."
      - text: "Two Hundred Riders"
        shape: defence
        map: streets
        map-seed: "m1"
        hook: "A boy rides into <home-town> on a smoking hoverbike. General Mordaunt is camped above Pardon Flats, with two hundred riders. Five towns have paid him, and starved. This one is mostly empty houses, with fifty people and nine guns, and has voted to fight. The boy asks for <patron-name>, who listens, and then turns to look at you."
        patron-role: "who has family there"
        patron-knows: "He comes at dusk, when the light is poor. He wants the seed grain. No town has ever made him fire a shot."
        goal: "Ready the town, and hold the grain through four attacks."
        secret: "The army is about twenty people and a projector. The same few attack each time, bandaged under fresh coats."
        villain: "General Hannibal Mordaunt"
        villain-role: "a raider, and once a quartermaster's clerk"
        villain-want: "Tribute, without a battle that would show what he has."
        villain-manner: "Speaks through a loudhailer, even indoors. Keeps extending his deadlines."
        boss-trait: "Appears to be ten feet tall. Aim low."
        minion: "Dust Rider"
        minion-trait: "Whoops enough for ten."
        minion-build: quick
        standard: "Ridge Rifle"
        standard-trait: "Fires, runs along, and fires again."
        standard-build: frail
        elite: "Anvil Sergeant"
        elite-trait: "Wears a furnace door, and is entirely real."
        elite-build: sturdy
        leverage: "Ignore the phantoms, and everyone attacks at +2. One hit on the covered wagon, which is far off and has his Defense, puts the phantoms out and costs him a turn. The rest fight on."
        peace: "Out-bluff him. Show the town two proofs from different places, and promise to go first. Any time after the first wave, they will walk out unarmed, straight through his front rank. He runs."
        clock: "Hours until dusk"
        clock-1: "A herald offers to spare anyone who leaves. Three do, unless someone spends 1 AP to talk them round."
        clock-2: "The ridge fills with riders from end to end. Tasks that need the townsfolk are at -2."
        clock-out: "A bugle. The sun goes down, and the first wave comes in by the east road."
        prize: "Pocket Regiment"
        prize-effect: "Projects ten silent copies of you for a scene. They cast no shadows."
        prize-ap: 2
        win: "Fifty people stand looking at an empty ridge. Then somebody says that five other towns would like their grain back, and goes to get the cart."
        lose: "The wagons roll off with next year's harvest. The story goes round that he had three hundred."
        thread: "The army in the projector was filmed from life. Nobody knows the uniform."
        thread-answer: "It is a real regiment, asleep in a buried troopship under the Saltpan, where Mordaunt found the machine."
        lead-in: "Whoever you ask gives the same reply: the one who knew was robbed of it by General Mordaunt."
        holds-answer: "It is in Mordaunt's wagon, among five towns' worth of papers."
        handout-title: "Terms"
        handout: "To the people of Pardon Flats. I have two hundred riders. You will put your grain in the road by dusk. You will then go indoors and close the curtains. Anyone who approaches my lines, or looks at them through a glass, will be shot. Mordaunt, General."
      - text: "Somebody in Every Suit"
        tags: [spooky]
        shape: defence
        map: caves
        map-seed: "m9"
        hook: "Last week, all the old spacesuits went missing from the Blue Hollow ice mine. Last night they came back. They stood outside the lock until morning, trying the handle. <patron-name> plays you the call that reached <home-town>. A voice whispers, \"There are more of them now. The relief ship is two days off.\""
        patron-role: "who got the two miners their jobs"
        patron-knows: "Nobody has died at Blue Hollow. The suits were empty when they went. They come when the sun is off the ice."
        goal: "Keep two miners, and the air, inside the mine until morning."
        secret: "Soft creatures from the deep ice are wearing the suits, as hermit crabs wear shells. All have outgrown them. None can move up until the biggest finds a new home, and she has chosen the miners' cabin."
        villain: "the Big One"
        villain-role: "something in a cargo loader, and bulging out of it"
        villain-want: "Room."
        villain-manner: "Never hurries. Taps each thing twice, and listens."
        boss-trait: "The loader's arms bend in places where they have no joints."
        boss-build: sturdy
        minion: "Walking Suit"
        minion-trait: "Its knees go the wrong way. Something grey is pressed against the visor."
        standard: "Rigger's Suit"
        standard-trait: "Fires rivets, with a glove that has too many fingers in it."
        standard-build: frail
        elite: "Deep Suit"
        elite-trait: "Eight feet of armour, creaking from the inside."
        elite-build: sturdy
        leverage: "Offer her any empty container, as an action. She spends a turn measuring it. Each must be bigger than the last."
        peace: "Give her the Melt Room's tank. Ulrich gives up his water if shown two clues. Draining takes no roll, but moves the clock on two, or after dark costs everyone 1 AP. It is empty only in time to replace the last attack. Lead her there, tapping twice. Each of the rest moves up one, and they leave."
        clock: "The light on the ice"
        clock-1: "The radio clicks on. Every suit's microphone is open, and nothing is breathing."
        clock-2: "The outside lamps go out, one by one. Tasks are at -1."
        clock-out: "It is dark. Something taps twice on the outer door."
        prize: "The Smallest Suit"
        prize-effect: "A glove, with somebody in it. It fetches any small thing that you point at, and will need a boot by spring."
        prize-ap: 1
        win: "The sun comes up on a trail of dragged marks, going away. By the door, very neatly, someone has left one empty glove."
        lose: "You sit out the night in an ore skip, sharing air. At dawn the cabin gets up and walks off across the ice."
        thread: "One of the suits is of a make that nobody knows, and has three arms."
        thread-answer: "It came from a survey ship frozen two miles down, whose beacon the drilling has just set off."
        lead-in: "A miner has promised to tell you everything, on her next leave. Then her calls stop making sense."
        holds-answer: "Teodora saw it herself on her last job, and tells it in the small hours to stay awake."
        handout-title: "Stores missing, Blue Hollow"
        handout: "March, 3 thimbles. April, 3 mugs (thimbles found). May, 5 kettles (mugs found). June, 9 buckets (kettles found). July, all the suits and the cargo loader. Buckets found outside, in a row. Will staff please sign things out."
      - text: "She Knows You're Coming"
        shape: site
        map: caves
        map-seed: "m1"
        hook: "Jolene Scaife took the miners' widows' fund from <home-town>, and laughed about it. She is holed up in a hollow asteroid. Three posses have gone in after her, each with a good plan, and all came home tied to their saddles. The warrant is now with <patron-name>, who wants her alive, and the money back."
        patron-role: "who rode with the third posse"
        patron-knows: "There was no traitor. They made the plan on the spot, in whispers. She has a ship, and is mending it."
        goal: "Bring in Scaife and the strongbox."
        secret: "She hears thoughts. Whatever plan the players make, her gang is ready for: give that fight's enemies the first turn. A tune stuck in the head drowns everything out, and she cannot bear it."
        villain: "Jolene Scaife"
        villain-role: "a robber, and exactly as bad as they say"
        villain-want: "To buy a moon with nobody on it."
        villain-manner: "Finishes your sentences. Rubs her temples."
        boss-trait: "Has ducked before you decide to shoot."
        boss-build: quick
        minion: "Tunnel Rat"
        minion-trait: "Wears an earpiece, and says \"Yes, boss\" to the air."
        minion-build: frail
        standard: "Bushwhacker"
        standard-trait: "Is already aiming at your cover."
        standard-build: quick
        elite: "Blank Robot"
        elite-trait: "Has no face and no thoughts. She finds it restful."
        elite-build: sturdy
        leverage: "Any player who really hums on their turn attacks and defends at +3 against her."
        peace: "Other tunes only hurt, but the soap jingle breaks her. Learn it in the Bunk Cave, and rehearse in the Quiet Room. Then sing three verses, at the table, from outside the Hangar. She comes out with her hands over her ears."
        clock: "Her ship's repairs"
        clock-1: "The loudspeaker tells everyone one character's small, embarrassing secret. That player chooses it, and loses 1 AP."
        clock-2: "An engine coughs, and the rock shakes. Your ranged attacks are at -1 in the next fight."
        clock-out: "The ship is ready. She opens the hangar to space, and the last fight is in suits, with three rounds to stop her."
        prize: "Scaife's Lead-Lined Hat"
        prize-effect: "You have +1 Initiative, and nobody can read your mind or your face. It is very heavy."
        prize-bonus: {initiative: 1}
        win: "The fund is counted out on the saloon bar, and is four credits short. Scaife asks for the cell farthest from the street."
        lose: "You come home tied to your saddles. She has pinned a note to each of you, with what you were about to say."
        thread: "Behind her ear is a surgeon's mark, and the number 6."
        thread-answer: "The Quiet Valley Clinic made seven like her, for a bank. Number 2 is now standing for governor."
        lead-in: "Everyone agrees that one outlaw knows every secret in the territory, and nobody knows how."
        holds-answer: "Scaife overheard it in somebody's head, and will trade it for an hour's silence."
        handout-title: "WANTED"
        handout: "Jolene Scaife, for sixteen robberies. Five feet four. Has never lost at cards, been surprised, or given a wrong password. Avoids crowds. Broke off her raid on Carillon during the town's glee club practice, for reasons unknown. Reward, 900 credits."
  space-western-plot-place:
    title: Plot places
    description: The places of each space western plot, in order.
    kind: plot-place
    helper: true
    tags: [space-western]
    rows:
      # Forty Years Before Breakfast
      - text: "the Airlock"
        plot: "Forty Years Before Breakfast"
        size: small
        shape: octagon
        icon: beds
        look: "Dust lies ankle deep. Tally marks cover the walls, the ceiling and the door. In a nest of mail sacks, a very old man is opening a tin of peaches."
        notes: "Here it is forty years on. Whatever the party changes in another room has always been so in this one: scratch a joke on the Galley wall, and he has known it for years. Only stopping the thief mends time. The Galley is forward, and the Mail Hold aft. Their first return here is free. Each later return moves the clock on one."
        person: "Nobody Much"
        person-role: "an old castaway, who says that he has mislaid his name"
        person-manner: "Flinches at thanks. Whistles three falling notes."
        person-want: "Talk. Any talk at all."
        person-knows: "Each room is a different time. He cannot bear to enter the Drive Room, and will not say why."
        clue: "A white scar, shaped like a fish hook, curls round his left thumb."
        clue-how: "He offers you a peach."
        clue-means: "With the cut glove in the Mail Hold, or the whistling in the Drive Room, he is the stowaway."
      - text: "the Galley"
        plot: "Forty Years Before Breakfast"
        size: medium
        shape: long
        icon: table
        look: "Behind the pilots' seats, five people are rising from breakfast, so slowly that you are not sure they move. A mug hangs in the air. One of them points at the wall, where a red lamp says GOVERNOR."
        notes: "Here it is one second after the theft. Anyone who touches the crew begins to slow."
        task: "Draw the engineer's key from her belt without brushing her."
        skills: "Sleight of Hand, Lasso Work"
        difficulty: hard
        success: "The key drops a cage over the governor. Pardew will spend his first two rounds on that, and draw no bolt."
        failure: "You stand frozen until the others drag you clear."
        failure-ticks: true
        clue: "Five chairs, five plates, five people. The crew photograph shows the same five faces."
        clue-how: "By walking round the table."
        clue-means: "The old man is not of the crew, and there were no passengers."
      - text: "the Mail Hold"
        plot: "Forty Years Before Breakfast"
        size: large
        shape: square
        icon: crates
        look: "Everything here runs backwards. Splinters hop off the floor and fit themselves into a long crate, then burst out again."
        notes: "Here it is the same ten seconds, to and fro, just after someone left the crate. Speak backwards, word by word, if the players enjoy it."
        task: "Cross to the Drive Room door, walking backwards in step with the room."
        skills: "Judging Distance, Spacewalking"
        difficulty: fair
        success: "You arrive a moment before you set out, and act first against Pardew."
        failure: "You get there, after living the same ten seconds two hundred times."
        failure-ticks: true
        clue: "The crate has air holes, and was opened from inside. On a bent nail hangs a left glove, its thumb torn in the shape of a hook."
        clue-how: "By looking in while the lid is off."
        clue-means: "There is a stowaway, with a fresh cut to match the old man's scar."
        loot: item
      - text: "the Drive Room"
        plot: "Forty Years Before Breakfast"
        size: large
        shape: round
        icon: machine
        look: "Fresh paint, warm air, a sweetly running engine. A young man with a rag round one hand is undoing four bolts. He whistles three falling notes."
        fight: "Pardew kicks the drive, and flickers. He means to finish the job."
        fight-line-up: boss-alone
        fight-danger: dire
        fight-goal: "Fell him before all four bolts are out, and the theft never happens. He draws one at the end of each round, as well as striking."
        fight-trick: "Tighten a bolt again, as an action in melee, with no roll. Or shove him into the Mail Hold, with a Hard task: he is dragged to and fro in time, which counts as three hits, once."
        fight-avoid: "Bring the old man, once he has owned up."
        fight-lost: "The governor comes free. You have about a second to run, and it lasts long enough."
        loot: prize
      # One of Everything
      - text: "the Door in the Cliff"
        plot: "One of Everything"
        size: small
        shape: apse
        icon: pillars
        look: "The step is worn into a hollow, though nobody has ever seen this door. Warm air comes out, smelling of a thousand kinds of rain."
        notes: "The ark is larger inside than out: read each square as ten yards. The small footprints go both ways, ahead to the Hall of Beasts and left to the New Shelf."
      - text: "the Hall of Beasts"
        plot: "One of Everything"
        size: large
        shape: long
        icon: cage
        look: "Amber cases rise out of sight. A bird made of ribbons. A whale no longer than your hand. Each is alone, and each is very slowly breathing."
        clue: "Under every case are rows of dots. Each row is shorter than the one above, and the last is a single dot."
        clue-how: "Plain to anyone who stops."
        clue-means: "The dots are head counts. These are the last of their kinds."
      - text: "the Wrapping Room"
        plot: "One of Everything"
        size: medium
        shape: square
        icon: table
        look: "Little glass figures are dusting a goat. One looks up, counts you, and rings a chime."
        notes: "Behind the rolls of wrapping is a Fetchers' crawlway to the Open Case. Anyone who watches them, or searches, finds it."
        fight: "They are between you and the Eye. Tongs and wrapping come at you, while resin is sprayed from the shelves."
        fight-line-up: swarm-and-shooters
        fight-danger: fair
        fight-trick: "Drop something breakable, as an action. One Fetcher loses two turns in saving it."
        fight-avoid: "Come in wrapped, and be carried through."
        fight-lost: "You are shelved, and take an hour to wriggle out. Move the clock on one."
      - text: "the Last Sea"
        plot: "One of Everything"
        size: large
        shape: round
        icon: pool
        look: "An ocean hangs in the room like a dewdrop, with its own small storm. Something shines on the sea bed. Golden light comes from a door on the far shore."
        task: "Dive for it."
        skills: "Swimming, Spacewalking"
        difficulty: fair
        success: "You surface with a traveller's lost treasure."
        failure: "The tide carries you round and round."
        failure-ticks: true
        loot: item
      - text: "the Open Case"
        plot: "One of Everything"
        size: small
        shape: octagon
        icon: nest
        look: "One case stands empty, hung with garlands of wire. Tiny tracks lead out of it."
        notes: "The tracks end at a low panel. It opens at a push, on a crawlway to the Wrapping Room."
        clue: "Its rows of dots shrink to one. Then there is a row of two, and a row of nine. Eggshells lie inside."
        clue-how: "By brushing the garlands aside."
        clue-means: "With the Hall of Beasts: a kind that recovers is set free, and gladly."
      - text: "the Gallery of Sounds"
        plot: "One of Everything"
        size: medium
        shape: cross
        icon: crystals
        look: "Each crystal you pass lets out a lullaby, in a language that nobody speaks now."
        notes: "Anyone who sings one in return gains 1 AP."
      - text: "the Broken Stair"
        plot: "One of Everything"
        size: medium
        shape: irregular
        icon: chasm
        look: "A crack full of stars splits the floor. Beyond it, a stair made for longer legs climbs towards a pale light. Its first three steps have fallen in."
        task: "Get everyone across."
        skills: "Climbing, Ropes and Pulleys"
        difficulty: easy
        success: "You climb to the Eye, and need never pass the Wrapping Room."
        failure: "You fall upward, gently, and reach the Eye a long while later."
        failure-ticks: true
      - text: "the Eye"
        plot: "One of Everything"
        size: medium
        shape: round
        icon: machine
        look: "A lens as wide as a pond shows roofless huts, a rusted lander and a row of graves. One old woman's footprints cross the sand."
        notes: "The lens turns on a great wheel, which a fallen rock has jammed. Anyone local knows the first landing site. Everyone moved away."
        task: "Free the wheel."
        skills: "Heavy Lifting, Asteroid Mining"
        difficulty: hard
        success: "It swings at a touch, wherever you like."
        failure: "It comes free, but only after an hour's digging."
        failure-ticks: true
      - text: "the New Shelf"
        plot: "One of Everything"
        size: small
        shape: square
        icon: shelves
        look: "Here are the spoon, the boot and the rest, laid out like crown jewels."
        clue: "The dots here run two hundred, ninety, twelve, one. Beside them is a model of some huts, with one figure laying flowers."
        clue-how: "It is the centre of the display."
        clue-means: "With the Eye: it counts only the old site, where Orpha tends the graves."
      - text: "the Place of Honour"
        plot: "One of Everything"
        size: large
        shape: apse
        icon: throne
        look: "Orpha sits in golden light, a draughts piece in her hand. Something very tall is straightening her collar."
        fight: "The Keeper has noticed some spares, and sends for cases."
        fight-line-up: boss-and-guard
        fight-danger: fair
        fight-goal: "Crack her case with three actions in melee, and one more to lead her out, or fell the Keeper, which opens it. Either way, it sees her welcomed home, and understands."
        fight-trick: "Stand against another exhibit, for +2 Defense. Nothing here dares to swing hard at it."
        fight-lost: "It keeps only one of anything, and puts you outside."
        loot: prize
      # Who Shot Deputy Skillet?
      - text: "the Corner of Main Street"
        plot: "Who Shot Deputy Skillet?"
        size: medium
        icon: market
        look: "Skillet lies under a horse blanket. Someone has put his hat on top. People stand about, not going to work."
        notes: "He was not shot here. His legs finished the round without him. A loose drain cover hides a crawl to the Pump House cellar, and smells of whisky."
        clue: "His gun is still buttoned in its holster. The hole in his head is perfectly square. His voice box repeats, \"Working late, Mister... Working late, Mister...\""
        clue-how: "By lifting the blanket."
        clue-means: "He greeted a man he trusted, somewhere on his round. So not Bakhtiar, and no stranger."
      - text: "the Slow Comet Saloon"
        plot: "Who Shot Deputy Skillet?"
        size: large
        icon: inn
        look: "One man has a table to himself, and a wide ring of empty floor."
        person: "Harlan Zuniga"
        person-role: "a gunman, three days out of jail"
        person-manner: "Keeps his hands under the table."
        person-want: "That nobody should learn why."
        person-knows: "In private, he shows you. They shake too much to hold a cup. He spent the night at the schoolhouse."
        task: "Clear the room, so that he can talk."
        skills: "Staring People Down, Raising a Posse"
        difficulty: hard
        success: "He tells you, too, that no pistol he ever saw makes a square hole. It must be a tool."
        failure: "They go, but they wait outside with a barge ticket. He talks in a whisper."
        failure-ticks: true
      - text: "Bakhtiar's Laundry"
        plot: "Who Shot Deputy Skillet?"
        size: small
        icon: shop
        look: "Sheets crack in the wind. A shotgun leans by the mangle, and it has just been cleaned."
        person: "Widow Bakhtiar"
        person-role: "a laundress, fined eleven times for steam"
        person-manner: "Furious, and has been crying."
        person-want: "His hat. He was the only one who ever said good evening."
        person-knows: "She heard sawing from one o'clock, and no shot at all. The shotgun is for rats."
        clue: "In today's wash is a good white shirt, its cuffs full of iron filings. Its mark has been snipped out."
        clue-how: "She grumbles about it to anyone who helps her fold."
        clue-means: "Whoever sawed the bars lives here, and wears white to work. Grummel wears overalls."
      - text: "the Pump House"
        plot: "Who Shot Deputy Skillet?"
        size: medium
        icon: mill
        look: "A man in black overalls slams a hatch, and stands on it."
        notes: "The still's customers come and go by a drain, from the Corner of Main Street. Whoever finds it can see the cellar with no roll."
        person: "Osk Grummel"
        person-role: "the pump keeper"
        person-manner: "Lies badly, about the wrong thing."
        person-want: "To keep his still a secret."
        person-knows: "Skillet left here, whole, at five to two."
        task: "Get him off that hatch."
        skills: "Staring People Down, Flattery"
        difficulty: fair
        success: "Below are a still and three customers, who swear that he never left."
        failure: "He bolts, and you lose an hour catching him. Then he owns up to the still."
        failure-ticks: true
      - text: "the Assay Office"
        plot: "Who Shot Deputy Skillet?"
        size: medium
        icon: hall
        look: "A window bar has been sawn through. Inside, a man in spotless cuffs is listing what the burglars took. The ore samples have all been turned to face the wall."
        notes: "This is Fairlamb. He says that he was in bed by ten, that burglars sawed in from the street, and that Harlan was loitering. He sighs that Skillet \"only tried the door\", which nobody has told him. Bakhtiar and Grummel have keys too, for the towels and the pipes. Each sample has a neat square hole in it. Asked what made them, he says that his cutter is \"away being mended\"."
        clue: "There are filings on the sill and the carpet, but none in the street. A cobweb across the outside of the gap is whole."
        clue-how: "By looking at the window."
        clue-means: "It was sawn from inside, by someone with a key. With the square holes or the shirt, that is Fairlamb."
      - text: "the Schoolhouse"
        plot: "Who Shot Deputy Skillet?"
        size: small
        icon: house
        look: "The children have made a wreath out of washers. One very large slate lies among the small ones."
        person: "Miss Clemency Terrebonne"
        person-role: "the teacher"
        person-manner: "Answers only the question asked."
        person-want: "To keep a pupil's confidence."
        person-knows: "Told that he is in danger, she admits that Harlan was here until three, learning to read. Skillet had arranged it. At 2:20 he walked straight past, smoking, and did not feed the newt."
      - text: "the Coach Stop"
        plot: "Who Shot Deputy Skillet?"
        size: large
        icon: landing
        look: "The evening coach is taking on fuel. One trunk has been sent ahead, with no name on it. It is warm."
        notes: "The trunk holds the ore cutter and the last of the gold. Fairlamb comes for it at sundown, or as soon as he is accused or the trunk is touched."
        fight: "Fairlamb has the trunk open and the cutter lit."
        fight-line-up: boss-alone
        fight-danger: fair
        fight-goal: "Fell him within five rounds, or he is aboard. Caught, he confesses, and anyone blamed is fetched home."
        fight-trick: "One of you can stand by the fuel hose, where he is too careful to fire. Tipping his trunk over, a Hard task, counts as three hits, once."
        fight-lost: "The coach leaves. Fairlamb has a window seat."
        loot: prize
      # No Tracks Leading Out
      - text: "the Home Pasture"
        plot: "No Tracks Leading Out"
        terrain: plains
        icon: farm
        look: "A shut gate, a sound fence, and a great deal of room. One calf is left. It is tied to a post, and looks guilty."
        clue: "The last hoofprints are calm, and only the tips. There is no scuffle, and no mark of a ramp."
        clue-how: "By following any one cow."
        clue-means: "They went upward, and did not mind. A hoist or a bird could still have done it."
      - text: "Yeoh's Farm"
        plot: "No Tracks Leading Out"
        terrain: farmland
        icon: house
        look: "A woman is up a ladder, mending her roof. Her barn stands open, and empty."
        person: "Dorcas Yeoh"
        person-role: "the neighbour, who bottles stomach soda"
        person-manner: "Has prepared a number of remarks."
        person-want: "An apology, in writing."
        person-knows: "She has lost a dozen goats herself, and had been blaming <patron-name>. For the apology, she lends a pail of soda."
        clue: "Something heavy clipped the roof in the night. The weathervane is bent flat, with brown hair caught in its hinge."
        clue-how: "By holding the ladder."
        clue-means: "The cattle passed overhead, perhaps slung from a barge or a bird. Yeoh is cleared."
      - text: "the Rustlers' Camp"
        plot: "No Tracks Leading Out"
        terrain: desert
        icon: camp
        look: "A cattle barge sits on bricks. Three thin people are sharing a bean."
        notes: "Anyone who asks where the mooing goes is shown a dry gully. It is an unmarked way north, straight to Parasol Rock."
        person: "Two-Moons Gaffney"
        person-role: "a sky rustler, in principle"
        person-manner: "Would love to take the credit."
        person-want: "An engine that works."
        person-knows: "The barge has not flown since spring. He hears mooing at night, from above, and suspects a rival barge."
        task: "Get the barge going."
        skills: "Coaxing Old Engines, Makeshift Repairs"
        difficulty: hard
        success: "They fly you anywhere today, and at Parasol Rock you act first."
        failure: "A part rolls away down a hill, and you go after it."
        failure-ticks: true
      - text: "the Great Nest"
        plot: "No Tracks Leading Out"
        terrain: mountains
        icon: lair
        look: "A very large bird fills the mouth of a cave. Then it comes apart, into a flock of small ones."
        fight: "They form up into a beak."
        fight-line-up: swarm
        fight-danger: skirmish
        fight-trick: "Shout \"Left!\" The first time, half of them obey, and lose a turn."
        fight-avoid: "Throw them your lunch, for 1 IP."
        fight-lost: "You are escorted down the mountain, by the ears."
        clue: "The nest holds beetle shells, and nothing bigger. Four birds together are failing to lift a sandwich."
        clue-how: "Plain from the path."
        clue-means: "No bird did it."
        loot: item
      - text: "Hiccup Creek"
        plot: "No Tracks Leading Out"
        terrain: river
        icon: tree
        look: "The banks are cropped short, except for a plump blue weed that squeaks underfoot. The cattle drink here every evening, all but the calf."
        clue: "A rabbit stops chewing, and hops. It is a good while coming down."
        clue-how: "Wait a minute."
        clue-means: "With the prints and the roof, the weed is the thief. The rabbit lands a little nearer to Parasol Rock."
        loot: prize
      - text: "Parasol Rock"
        plot: "No Tracks Leading Out"
        terrain: hills
        icon: stones
        look: "A vast overhang shades the ground. There is nothing here but shade, and a slow drip of milk."
        notes: "Describe the ceiling only when somebody looks up: eighteen cows, a dozen goats and Senator."
        task: "Rope the lead cow, sixty feet up."
        skills: "Lasso Work, Judging Distance"
        difficulty: fair
        success: "The cows come down in a string. Without them to show off to, Senator loses his first turn."
        failure: "She reels you up instead."
        failure-ticks: true
        fight: "Senator swoops to head height to object, and stays within reach. Some goats spit from the ceiling, far off."
        fight-line-up: boss-and-shooters
        fight-danger: fair
        fight-goal: "Burp Senator down to the ground, and the rest follow. Nobody is hurt, except in feelings."
        fight-trick: "Eat weed from the creek, as an action, to bob about with +2 Defense."
        fight-lost: "He nudges the whole herd out into open sky."
      # The Hand of Madame Zircon
      - text: "the Promenade Deck"
        plot: "The Hand of Madame Zircon"
        size: small
        shape: long
        icon: crates
        look: "Paper lanterns, a queue in furs on the gangplank, and a rack of guests' pistols. A sand skiff hangs at the far rail. Crates of oysters go aboard unopened."
        notes: "Stair A goes down to the Grand Saloon. Stair B, to Madame's Cabin, has a steward on it except during shows. The skiff is lowered from the Wheelhouse."
        task: "Get your weapons past the doorman."
        skills: "Hiding Cargo, Disguise"
        difficulty: easy
        success: "You board armed."
        failure: "He takes them, and writes down your names. Attacks are at -1 until you find others."
        failure-ticks: true
      - text: "the Grand Saloon"
        plot: "The Hand of Madame Zircon"
        size: large
        shape: octagon
        icon: table
        look: "Wheels spin and chips rattle. At the top table, a woman in long green gloves is winning."
        notes: "She slips to her cabin, then watches the show from the back, wrapped in a shawl."
        clue: "She takes a scalding pot by its side, in her right hand, and goes on talking. She leaves the table just before each show."
        clue-how: "Watch her for a while."
        clue-means: "The hand is not flesh. The maid and the stand tell the rest."
      - text: "the Dressing Room"
        plot: "The Hand of Madame Zircon"
        size: medium
        shape: square
        icon: shelves
        look: "Sequins, steam and spare uniforms in every size. Someone is sewing at great speed."
        person: "Dilsey Iwu"
        person-role: "Zircon's maid, working off her father's debt"
        person-manner: "Talks through a mouthful of pins."
        person-want: "To leave when you do. Her father's note is in the safe as well."
        person-knows: "Her own door to Madame's Cabin is never locked. Madame wants no help with her shawl, ever."
        clue: "\"Left gloves, I wash. Right gloves, I get the oil out of.\""
        clue-how: "She says it to anyone in uniform."
        clue-means: "The right hand is a machine."
      - text: "the Engine Room"
        plot: "The Hand of Madame Zircon"
        size: large
        shape: long
        icon: machine
        look: "The engine gulps dust through a great fan in the stern. You can see moonlight between one blade and the next. The main fuse is painted red."
        notes: "Pulling the fuse gives three minutes of dark. It works once. Behind the pipes, a ladder climbs to a trapdoor in the Losers' Lounge."
        task: "Slip through the dust intake, in or out."
        skills: "Judging Distance, Spacewalking"
        difficulty: hard
        success: "Nobody knows that you passed."
        failure: "A boot jams the fan, and every glass aboard falls over."
        failure-ticks: true
      - text: "the Losers' Lounge"
        plot: "The Hand of Madame Zircon"
        size: small
        shape: round
        icon: beds
        look: "People in barrels and blankets sit waiting to be put ashore."
        notes: "Under the end cot is a trapdoor to the Engine Room, by which losers are sent to shovel. The judge will point it out."
        person: "Judge Cletus Bodunde"
        person-role: "a circuit judge, down to his socks"
        person-manner: "Magnificent in defeat."
        person-want: "Trousers."
        person-knows: "Given trousers, he draws up a false deed, or starts a ten-minute riot."
        loot: item
      - text: "Madame's Cabin"
        plot: "The Hand of Madame Zircon"
        size: medium
        shape: apse
        icon: plants
        look: "Silk, ferns and no playing cards at all. A steel gate fills one corner."
        notes: "During a show the hand is here, asleep. The complication: it wakes on being moved, and runs like a crab. Anything that glitters will lure it."
        clue: "A wire runs to a little velvet stand, with five dents in it. Its timer is set for twenty minutes."
        clue-how: "It is on the bedside table."
        clue-means: "With the programme, this is when and where to take the hand."
        loot: prize
      - text: "the Strongroom"
        plot: "The Hand of Madame Zircon"
        size: small
        shape: square
        icon: chest
        locked: "A steel gate. The head bouncer leaves its key in the Dressing Room, in his jacket, while he sings with the Sisters."
        look: "A safe like a green tombstone, with a hand-shaped hollow in its door."
        task: "Open it without the hand. With the hand, there is no roll."
        skills: "Lockpicking, Reprogramming Robots"
        difficulty: long-shot
        success: "It sighs, and opens."
        failure: "It screams."
        failure-ticks: true
        fight: "If the safe screams, or the show ends, the head bouncer comes and asks you, melodiously, to stop."
        fight-line-up: champion
        fight-danger: fair
        fight-trick: "Slam the gate on him, with a Hard task. It counts as three hits, once."
        fight-avoid: "Be done before his song ends."
        fight-lost: "You are put in the Engine Room, to shovel."
      - text: "the Wheelhouse"
        plot: "The Hand of Madame Zircon"
        size: large
        shape: apse
        icon: helm
        look: "Brass, glass and moonlit dust. Beside the wheel are two winches, marked GANGPLANK and SKIFF."
        fight: "If she knows that she has been robbed, Zircon hauls in the gangplank, and waits by the winches with her stewards."
        fight-line-up: boss-and-swarm
        fight-danger: dire
        fight-goal: "Winch down the skiff, which takes four actions in melee among you. Then run out and jump. If she falls first, the stewards give up. If you still lack the deed, it is in Zircon's sleeve: a Hard task in melee takes it."
        fight-trick: "Scatter chips, for 1 IP. Guests pour in, and every steward loses a turn."
        fight-avoid: "Leave before she misses anything."
        fight-lost: "She keeps the deed and your boots. It is a long wade to shore."
      # The Prisoner Would Rather Stay
      - text: "the Front Office"
        plot: "The Prisoner Would Rather Stay"
        size: medium
        shape: square
        icon: table
        look: "A stove, a desk, a ring of keys. The sheriff is reading a romance with her boots up. The walls are a yard thick."
        notes: "The sheriff can see the passage from her desk, but not its ends. She bolts the back door at dusk. Each time she finds someone where they should not be, move the clock on one."
        person: "Sheriff Runa Takoda"
        person-role: "the only law for sixty miles"
        person-manner: "Turns a page before each answer."
        person-want: "A quiet night. She would help, if shown the plan and the gutter's ribbon."
        person-knows: "Anselmo's fine is two credits. He has twenty in his pocket, and will not pay."
        task: "Lift the keys."
        skills: "Sleight of Hand, Tall Tales"
        difficulty: fair
        success: "She does not miss them until morning."
        failure: "You get them, but she starts to wonder what has changed."
        failure-ticks: true
        clue: "The board of ships due is blank for the next nine days. Then it says CIRCUIT COURT."
        clue-how: "It hangs over the stove."
        clue-means: "Nobody is being shipped at dawn. The stranger lied."
      - text: "the Kitchen"
        plot: "The Prisoner Would Rather Stay"
        size: small
        shape: long
        icon: barrels
        look: "Stew, a hatch to the street, and a laundry hamper big enough for a calf. Flour sacks slump in a row like sleeping men."
        notes: "The hamper is collected at one o'clock, from the back door. A spare key to the Cells is in the lard."
        task: "Wriggle through the supper hatch, in or out."
        skills: "Moving Silently, Climbing"
        difficulty: easy
        success: "Not a spoon stirs."
        failure: "You get through, and so does a shelf of pans."
        failure-ticks: true
        clue: "Every plate from the cells has come back full. The boiled eggs have all been eaten."
        clue-how: "They are stacked by the sink."
        clue-means: "Anselmo fears poison. With his bed, he is hiding from someone."
      - text: "the Roof Stair"
        plot: "The Prisoner Would Rather Stay"
        size: medium
        shape: square
        icon: stairs
        look: "A box room, with a stair to a trapdoor. Put your head out, and there is wind, a tin roof, and a skylight over the cells. A round water tower stands just east of the lockup."
        task: "Cross the tin without a sound."
        skills: "Moving Silently, Climbing"
        difficulty: hard
        success: "You can come and go by the skylight. The roof is in full view of the water tower."
        failure: "It booms like a drum."
        failure-ticks: true
        clue: "Birds are roosting on every high place in town, except the water tower. A thread of ribbon has been tied to the gutter, over the Well Room's window."
        clue-how: "By looking about from the trapdoor."
        clue-means: "Someone is up there, gauging the wind. With the plan, it is an ambush."
      - text: "the Cells"
        plot: "The Prisoner Would Rather Stay"
        size: medium
        shape: long
        icon: cage
        locked: "Two barred doors, from the passage and the Kitchen. The keys are in the Front Office, and a spare is in the Kitchen. The skylight, reached by the Roof Stair, also serves."
        look: "A thin man has dragged his bed under the window, where he cannot be seen from outside. When the door opens, he pulls it shut again."
        person: "Anselmo Sayle"
        person-role: "a bookkeeper"
        person-manner: "Whispers. Takes you for the people he is afraid of."
        person-want: "Proof that you come from his friend, and then a better plan than his own."
        person-knows: "Once he trusts you: he is a witness, and the firm's lawyer comes at dawn to pay his fine and take him away."
        loot: item
      - text: "the Well Room"
        plot: "The Prisoner Would Rather Stay"
        size: large
        shape: square
        icon: well
        look: "A stone well, and the only windows in the lockup that have no bars. One lamp hangs in the very middle. It has a new bulb."
        fight: "Lull's shot from the water tower just misses Anselmo. He slides down a wire and in at the east window, into melee. Climb the tower first, and you must fell him there."
        fight-line-up: boss-alone
        fight-danger: dire
        fight-goal: "Fell Lull, or spend six actions moving Anselmo out by the back door. Anselmo is never hit: whoever moved him last, or else a volunteer, defends and takes the wound."
        fight-trick: "Shoot out the lamp, and Lull strikes at -3 for two rounds."
        fight-avoid: "Fool him with a dummy. Otherwise he sees through any disguise, and the fight is at whichever door you use."
        fight-lost: "Lull climbs down, and speaks quietly to Anselmo about his sister's address."
      # Ahead of the Sun
      - text: "the Stalled Crawler"
        plot: "Ahead of the Sun"
        terrain: plains
        icon: camp
        look: "Fourteen faces at the windows. Frost is starting to drip from the roof. The track is soon mended."
        person: "Wick Sandoval"
        person-role: "the eldest, aged twelve, in charge since the teacher walked for help"
        person-manner: "Very calm. Has not slept."
        person-want: "To be told that someone else is in charge now."
        person-knows: "The teacher made for the Relay Mast."
        clue: "Every animal is fleeing the light, except some silver humps like upturned boats, which go on grazing."
        clue-how: "The smallest child points them out."
        clue-means: "Shellbacks have no need to run. The town and the calf show why."
      - text: "the Glass Flats"
        plot: "Ahead of the Sun"
        terrain: desert
        icon: stones
        look: "Last year's noon melted this plain smooth. It creaks."
        task: "Cross at full speed."
        skills: "Starship Piloting, Judging Distance"
        difficulty: hard
        success: "The next leg does not move the clock."
        failure: "One track breaks through."
        failure-ticks: true
      - text: "the Relay Mast"
        plot: "Ahead of the Sun"
        terrain: hills
        icon: mast
        look: "A scarf is tied to the ladder. A man sits under it, with one boot off."
        person: "Mr Casimo Threadgold"
        person-role: "the teacher, with a broken ankle"
        person-manner: "Tells you to leave him."
        person-want: "The children not to see him frightened."
        person-knows: "How to make fourteen children lie still, and that a pipe road runs from the Thawing Lake to the shelter. To fit him in, you must dump 1 Shade of water."
      - text: "the Thawing Lake"
        plot: "Ahead of the Sun"
        terrain: lake
        icon: wreck
        look: "A year's ice is booming and splitting. Blocks of it bob round a wrecked ice boat."
        notes: "Behind the wreck, the shelter's water pipe runs into a tunnel just wide enough for the crawler. It misses the Hatching Ground. The teacher knows of it, or a Hard task finds it."
        task: "Haul ice on to the roof."
        skills: "Heavy Lifting, Lasso Work"
        difficulty: easy
        success: "Gain 2 Shade."
        failure: "Gain 1 Shade, slowly."
        failure-ticks: true
      - text: "the Hatching Ground"
        plot: "Ahead of the Sun"
        terrain: marsh
        icon: lair
        look: "The mud is bubbling. Then each bubble opens its eyes."
        fight: "Hoppers pour over the tracks."
        fight-line-up: swarm
        fight-danger: fair
        fight-goal: "Keep them off for three rounds, while the crawler wades through."
        fight-trick: "Roll a spare wheel away, as an action. Up to two go after it, for good."
        fight-lost: "They strip the heat shield. Lose 2 Shade."
      - text: "Yesterday's Town"
        plot: "Ahead of the Sun"
        terrain: desert
        icon: ruin
        look: "The houses have run like candles. Only one thing has kept its shape."
        task: "Find a cellar that has not melted shut."
        skills: "Searching Rooms, Local History"
        difficulty: long-shot
        success: "You find the loot, and foil blankets worth 3 Shade."
        failure: "Every hatch is a puddle of iron."
        failure-ticks: true
        clue: "A wooden rocking horse stands unburnt in a circle of green moss. All round it are the marks of broad, flat feet."
        clue-how: "It is in the middle of the road."
        clue-means: "With the grazing herd or the calf: whatever shellbacks gather round is safe."
        loot: item
      - text: "the Narrow Cut"
        plot: "Ahead of the Sun"
        terrain: mountains
        icon: bridge
        look: "A young shellback lies on its back across the only bridge, paddling. You could shove it over the edge in a moment."
        notes: "Once righted, it sheds a scale and follows you, which is worth 2 Shade."
        task: "Turn it over."
        skills: "Soothing Animals, Alien Anatomy"
        difficulty: fair
        success: "It rolls at the first heave."
        failure: "It takes all of you, and all the children."
        failure-ticks: true
        clue: "Its belly is as cold as a cellar. The edges of its shell are notched, like a jigsaw piece."
        clue-how: "By touching it."
        clue-means: "They lock together, and it is cool beneath."
        loot: prize
      - text: "the Minute Forest"
        plot: "Ahead of the Sun"
        terrain: forest
        icon: tree
        look: "Trees are bursting from the ground, flowering as they rise. They have one hour to live. The children beg to stop."
        notes: "The road ends here. Each tree drips with sap: fill the tanks, for 2 Shade. Stay to watch, and the clock moves on one, but everyone gains 1 AP."
      - text: "the Deep Shelter"
        plot: "Ahead of the Sun"
        terrain: mountains
        icon: dome
        look: "The road has fallen in, two hundred paces short of the door. Shellbacks are gathering on the slope, edge to edge, with mice running in beneath them. Long shadows stride up behind you."
        fight: "The striders go for whoever is slowest."
        fight-line-up: champions
        fight-danger: dire
        fight-goal: "Carry the children in. It takes three actions for each player, shared as you like. You have two rounds, and one more for each Shade, even if every strider falls."
        fight-trick: "Send the empty crawler rolling, as an action. One strider chases it for two rounds."
        fight-lost: "The door shuts with some of you outside, and one dry well in reach."
      # Six to Carry Her
      - text: "the Freight Halt"
        plot: "Six to Carry Her"
        size: medium
        icon: landing
        look: "The shuttle leaves you on the platform with a long box. All down the street, one after another, the shutters close."
        notes: "The coffin floats a little, on a worn lifter. It takes two to steer. It cannot be forced open. The hill is over the river, by the one bridge. The porter says that Hildy, at the Bakery, lost the most."
        task: "Get the porter to look you in the eye."
        skills: "Talking People Down, Local History"
        difficulty: hard
        success: "He locks his hut and walks behind you, at a distance. Gain a Mourner."
        failure: "He finds a stack of forms for you to fill in."
        failure-ticks: true
        clue: "Its sides are made of hundreds of small panels. As you pass the porter, one of them clicks, and clicks back when you move on."
        clue-how: "The bearers feel it."
        clue-means: "With the weight on the bill: there is something in it, meant for particular people."
      - text: "the Shut Bank"
        plot: "Six to Carry Her"
        size: large
        icon: ruin
        look: "A tree grows through the counter. Young people sit along the steps, with nothing to do and nowhere to do it."
        fight: "They want to tip her into the street."
        fight-line-up: swarm
        fight-danger: skirmish
        fight-goal: "Keep the coffin upright for three rounds. One of you must spend each round steadying it."
        fight-trick: "Ask one his surname, as an action. A panel clicks, and he leaves the fight to stare."
        fight-avoid: "Offer them a day's pay as bearers, for 2 IP. That gains a Mourner."
        fight-lost: "The lifter breaks, and you go on by main strength. Move the clock on one."
      - text: "the Bakery"
        plot: "Six to Carry Her"
        size: small
        icon: shop
        look: "An old woman stands in the road with her arms folded. She does not mean to move."
        person: "Hildy Lindqvist"
        person-role: "a baker, who was saving to study the stars"
        person-manner: "Dry-eyed. Asks what Josepha looked like, at the end."
        person-want: "Someone to ask what she lost."
        person-knows: "Amos has not been spoken to since the robbery."
        clue: "While she talks, a drawer slides out. It holds 612 credits, in small, worn coins. \"It was four hundred,\" she says. Then, \"Oh. Interest.\""
        clue-how: "Stand still and hear her out. She becomes a Mourner."
        clue-means: "Every household has one. You need only get them to stand near."
      - text: "the Toll House"
        plot: "Six to Carry Her"
        size: medium
        icon: bridge
        look: "The only bridge in town begins here. A stranger sits on the toll bar, beside a cart just the length of a coffin."
        fight: "There is still a price on her. He offers you half, and then stops offering."
        fight-line-up: champion
        fight-danger: fair
        fight-trick: "Give the coffin a push. It glides like a battering ram, for an attack at +3 that counts as two hits, once."
        fight-avoid: "A Hard task with Legal Loopholes shows that the warrant has lapsed."
        fight-lost: "He gets her as far as his cart, and the town, to its own surprise, takes her back. Move the clock on two."
        loot: item
      - text: "Tinpot Row"
        plot: "Six to Carry Her"
        size: large
        icon: village
        look: "One old warehouse, cut up into twenty homes by people who used to have houses. Every door is shut, and there is someone behind each."
        task: "Bring them out."
        skills: "Singing, Rousing Speeches"
        difficulty: fair
        success: "They come, if only to see her buried. Gain two Mourners. Unless you have heard Hildy out, the coffin only clicks."
        failure: "You go from door to door, and gain one."
        failure-ticks: true
      - text: "the Hill"
        plot: "Six to Carry Her"
        size: large
        icon: graves
        look: "The grave has been dug, and filled in again. A man in a teller's waistcoat stands on it, with what is left of the bank's customers."
        notes: "His drawer holds no money. It has her sworn statement that she acted alone, and her pistol."
        fight: "\"Not here,\" he says. Behind him, among the stones, rock salt is being loaded."
        fight-line-up: boss-and-shooters
        fight-danger: fair
        fight-goal: "Fell Amos. He sits down against the coffin, his drawer opens, and the guns are lowered."
        fight-trick: "Nobody will shoot across their own family's stone. Stand behind one for +2 Defense against the rock salt."
        fight-lost: "They carry her out of the gate, quite gently, and lock it."
        loot: prize
      # Two Hundred Riders
      - text: "the Town Gate"
        plot: "Two Hundred Riders"
        size: medium
        icon: tower
        look: "A stump of a watchtower, two posts and a sign that says WELCOME. Fifty people are waiting for you to say something."
        task: "String a wire between the posts."
        skills: "Ropes and Pulleys, Lasso Work"
        difficulty: easy
        success: "Up to two riders of the first wave are unseated before it starts."
        failure: "It sags, and they duck."
        fight: "First wave. Riders come in at a gallop, while hundreds watch from the ridge."
        fight-line-up: swarm
        fight-danger: skirmish
        fight-trick: "Drop the sign, as an action. It fells one rider, with no roll."
        fight-lost: "They get in among the houses. The next wave acts first."
      - text: "the Feed Store"
        plot: "Two Hundred Riders"
        size: small
        icon: shop
        look: "Sacks, scales, and a woman who has just come from the last town he robbed."
        notes: "An old ore tunnel runs from under the scales to the Smithy. The storekeeper shows anyone who helps. Come out of it in the third wave, and you act first."
        person: "Ondine Macready"
        person-role: "a carter"
        person-manner: "Ashamed of having paid."
        person-want: "A gun, and a place to stand."
        person-knows: "Nobody in her town was allowed a close look at the army."
        task: "Fill sandbags."
        skills: "Heavy Lifting, Battle Plans"
        difficulty: fair
        success: "You have +2 Defense in the second wave."
        failure: "There are enough for only one of you."
        clue: "Besides the grain, he demanded dinner for his men. He took two hams, and sixty batteries."
        clue-how: "She drove the cart."
        clue-means: "Few mouths, and something that uses a lot of power."
      - text: "the Water Tower"
        plot: "Two Hundred Riders"
        size: small
        icon: mast
        look: "From up here you can see his camp. It has a great many tents, and one thread of smoke."
        notes: "A raid on the camp meets the second wave early, with no preparations, while the General slips away."
        task: "Rig a mirror and a lamp, to shine in their eyes."
        skills: "Trick Shots, Makeshift Repairs"
        difficulty: hard
        success: "The second wave is dazzled, and loses its first round."
        failure: "It cracks."
        clue: "A rider drops his hat, and picks it up. So does every tenth rider, all along the line."
        clue-how: "By watching for a minute."
        clue-means: "With the hams or the tracks, most are copies."
        fight: "Second wave. Rifles try to hole the tank."
        fight-line-up: shooters
        fight-danger: fair
        fight-goal: "Fell them within four rounds, or the water is lost."
        fight-trick: "Open the spout, as an action, and wash one out of cover into melee."
        fight-lost: "There is nothing to put out fires with. The last wave lasts a round longer."
      - text: "the Fairground"
        plot: "Two Hundred Riders"
        size: large
        icon: camp
        look: "His army paraded round these old show tents last night, while the town hid. The wind has not yet touched the sand."
        task: "Dig a pit where the ground is soft."
        skills: "Asteroid Mining, Disarming Traps"
        difficulty: fair
        success: "The sergeant of the third wave falls in on his way, and begins with three hits taken."
        failure: "You strike rock."
        clue: "A spider's web stretches unbroken across the place where they marched. One wagon left very deep ruts."
        clue-how: "By walking the ground."
        clue-means: "The ranks have no bodies. The wagon matters."
      - text: "the Smithy"
        plot: "Two Hundred Riders"
        size: medium
        icon: factory
        look: "A mining robot stands under a sheet, with hens on it."
        task: "Wake it."
        skills: "Reprogramming Robots, Coaxing Old Engines"
        difficulty: long-shot
        success: "In a wave of your choice it deals three hits, shared as you like, and then stops for good."
        failure: "Its eyes light, and fade."
        fight: "Third wave. A hammer comes through the wall. His sergeant is after the town's powder."
        fight-line-up: champion
        fight-danger: fair
        fight-trick: "Switch on the scrap magnet, as an action. The sergeant loses two turns, and then it burns out."
        fight-lost: "Your ranged attacks are at -2 in the last wave."
        loot: item
      - text: "the Meeting House"
        plot: "Two Hundred Riders"
        size: medium
        icon: temple
        look: "The old and the very young are tearing sheets into bandages. Nobody is talking."
        task: "Drill them as stretcher bearers."
        skills: "First Aid, Raising a Posse"
        difficulty: easy
        success: "Rolls to recover are at +3 in every wave."
        failure: "They freeze at the first practice shot."
      - text: "the Granary"
        plot: "Two Hundred Riders"
        size: large
        icon: farm
        look: "A tin barn, holding everything that the town will eat next year."
        task: "Persuade the town to stand here with you."
        skills: "Rousing Speeches, Raising a Posse"
        difficulty: hard
        success: "In the last wave, a volley fells one Dust Rider each round, while any are left."
        failure: "They watch from the cellars."
        fight: "Last wave. The whole army pours down the street, around a covered wagon. It raises no dust."
        fight-line-up: boss
        fight-danger: dire
        fight-goal: "Keep anyone standing for five rounds, until his batteries fail and he flees. If the General falls first, the phantoms go out and the rest surrender."
        fight-trick: "Fling flour in the air, as an action. The projector's beam shows plainly, and everyone knows the secret."
        fight-lost: "He loads the grain in a great hurry."
        loot: prize
      # Somebody in Every Suit
      - text: "the Main Lock"
        plot: "Somebody in Every Suit"
        size: medium
        shape: long
        icon: machine
        look: "A steel door plugs the neck of the cave. It has a winch, and one small window. There are glove marks on the glass. Some are very high up."
        task: "Weld the door."
        skills: "Makeshift Repairs, Spacewalking"
        difficulty: fair
        success: "In the first attack, only two suits can be in melee at once."
        failure: "The weld is brittle, and you hear it go."
        clue: "Last night's footprints stand in one straight line. Nobody pushed, and nobody stepped out of place."
        clue-how: "Through the window."
        clue-means: "It is a queue. The split suit and the stores list show what for."
        fight: "First attack. The handle turns. They walk in, and start feeling your helmets."
        fight-line-up: swarm
        fight-danger: fair
        fight-goal: "Winch the door shut again, with five actions in melee among you."
        fight-trick: "Vent the lock, once, as an action. Up to two suits tumble away."
        fight-lost: "They take your spare suits. Two more Walking Suits join the next attack."
      - text: "the Old Workings"
        plot: "Somebody in Every Suit"
        size: large
        shape: irregular
        icon: crystals
        look: "Your lamp goes a long way into the ice. The air plant hums among the crystals. A suit is sitting against the wall, with its back to you."
        task: "Fill the old drill holes in the floor."
        skills: "Asteroid Mining, Judging Distance"
        difficulty: hard
        success: "A Deep Suit sticks fast, and loses its first two turns when it comes."
        failure: "You open another."
        clue: "The suit is empty, and clean. Every seam has been split from within. A wet trail leads to the place where an oil drum stood."
        clue-how: "By turning it round."
        clue-means: "Something grew too big for it, and moved house."
        fight: "Second attack. The felled are back. They come up through the floor, making for the air plant's casing."
        fight-line-up: mixed
        fight-danger: fair
        fight-goal: "Last four rounds. They reach it if a round ends with none of you standing in melee."
        fight-trick: "Shoot the icicles, to attack two enemies with one roll at -2."
        fight-lost: "The air thins. Everyone loses 1 AP."
      - text: "the Melt Room"
        plot: "Somebody in Every Suit"
        size: large
        shape: round
        icon: tank
        look: "A round cave, with a pond: the season's water, in a huge tank sunk to its rim. A man sits against the boiler, holding a wrench."
        person: "Ulrich Tamatea"
        person-role: "the driller"
        person-manner: "Keeps counting you."
        person-want: "To save the water. It is his daughter's school fees."
        person-knows: "One caught him yesterday. It ran its hands round his helmet, and seemed disappointed."
        task: "Run a hot hose to the cabin."
        skills: "Coaxing Old Engines, Ropes and Pulleys"
        difficulty: easy
        success: "In the last attack, whoever holds the hose attacks at +2."
        failure: "It freezes solid."
      - text: "the Suit Store"
        plot: "Somebody in Every Suit"
        size: small
        shape: square
        icon: shelves
        look: "Rows of bare hooks. On the floor, a single glove is slowly crossing the room."
        notes: "It hides in any cup that is offered, and shows a grey, worried face."
        task: "Build decoys from what is left."
        skills: "Disguise, Hiding Cargo"
        difficulty: fair
        success: "In the first or the second attack, as you choose, the Walking Suits lose their first turn."
        failure: "They fall apart."
        loot: prize
      - text: "the Cabin"
        plot: "Somebody in Every Suit"
        size: medium
        shape: octagon
        icon: beds
        look: "A steel drum, wedged in the ice, with one bunk that the miners use in turns. A woman has turned the photographs to the wall, so that they need not watch."
        person: "Teodora Kolodny"
        person-role: "the forewoman"
        person-manner: "Makes tea that nobody drinks."
        person-want: "Not to be left alone in any room."
        person-knows: "The cabin is the second biggest hollow thing in the mine."
        task: "Chain the cabin down."
        skills: "Heavy Lifting, Lasso Work"
        difficulty: hard
        success: "The Big One needs seven rounds to tear it loose, and not five."
        failure: "The ice will not hold a spike."
        clue: "Scratches run round the cabin, in the crack between steel and ice, evenly spaced, an arm's span apart."
        clue-how: "Teodora shows you."
        clue-means: "It has been measured."
        fight: "Last attack. The rest stand back in line, and she comes through them."
        fight-line-up: boss-alone
        fight-danger: dire
        fight-goal: "Fell her before she tears the cabin loose, in five rounds. She goes to look elsewhere, and the queue follows."
        fight-trick: "Pull the loader's release pin, with a Hard task. It counts as three hits, once."
        fight-lost: "She tips you out like crumbs."
      # She Knows You're Coming
      - text: "the Crater Mouth"
        plot: "She Knows You're Coming"
        size: medium
        shape: round
        icon: rubble
        look: "A black hole in a grey rock. Three posses' badges hang from nails. There are some new nails, one for each of you."
        notes: "Ask the players for their plan, and listen closely. They may confer freely. But the first two times that they lay out a whole new plan, unless in the Quiet Room or while humming, she hurries: move the clock on one."
        clue: "A loudspeaker crackles, and greets each of you by a name that only your family uses."
        clue-how: "It happens as you go in."
        clue-means: "She knows what she should not. It could still be a spy, or a good file."
      - text: "the Gallery"
        plot: "She Knows You're Coming"
        size: large
        shape: long
        icon: pillars
        look: "Pillars of ore. Long shadows. A match flares, right where you meant to hide."
        fight: "They have had time to get comfortable."
        fight-line-up: shooters
        fight-danger: dire
        fight-trick: "Choose your action by rolling a die. Nobody sees it coming, and any roll for it has +3."
        fight-avoid: "Throw over the plan at the last moment, and do something that nobody has said aloud."
        fight-lost: "You wake outside. Move the clock on one."
      - text: "the Bunk Cave"
        plot: "She Knows You're Coming"
        size: medium
        shape: irregular
        icon: beds
        look: "Bunks, jammed together as far from the boss as they can get. A jukebox stands in the corner, shot to pieces."
        notes: "A man is shut in a cupboard. Let out, he teaches you a soap jingle, and tells of the false rock in the Hangar. This cave leads round to the far side of the Drop."
        clue: "A man has been locked in a cupboard, and fined a month's pay. His offence is chalked on the door: \"That soap advert, AGAIN.\" He swears that he never made a sound."
        clue-how: "He calls out as you pass."
        clue-means: "She hears what is only thought. With the jukebox or the poster, tunes hurt her."
        fight: "The off shift tumbles out of bed, earpieces buzzing."
        fight-line-up: swarm
        fight-danger: skirmish
        fight-trick: "Kick the jukebox, as an action. It plays its last four bars, every earpiece shrieks, and they all lose a turn."
        fight-lost: "They throw you down the Drop, and keep 1 IP from each of you."
      - text: "the Drop"
        plot: "She Knows You're Coming"
        size: large
        shape: round
        icon: chasm
        look: "A crack runs right through the asteroid. Nothing weighs anything. Boulders and stolen luggage grind across a plank bridge."
        notes: "The Quiet Room is on the Gallery's side, and the Hangar on the other."
        task: "Cross between the boulders."
        skills: "Spacewalking, Asteroid Mining"
        difficulty: fair
        success: "You cross, and snag a suitcase."
        failure: "You hang in the middle until a boulder comes by."
        failure-ticks: true
        loot: item
      - text: "the Quiet Room"
        plot: "She Knows You're Coming"
        size: small
        shape: octagon
        icon: chest
        look: "One chair. The walls are lined with lead, a foot thick. Something steel unfolds from behind the door."
        clue: "Headache powders, by the crate. There is no radio here, no camera and no screen."
        clue-how: "By looking round."
        clue-means: "She uses no machine to spy. She comes here to stop hearing, and plans made in this room are safe."
        fight: "The strongbox is under robot guard, and here there are no warnings from her."
        fight-line-up: champion
        fight-danger: fair
        fight-trick: "Swing the lead door into it. That takes two of you, in the same round, with no roll, and counts as three hits, once."
        fight-avoid: "It obeys anyone who wears her hat, which hangs on a peg just inside the door. Mention it if they look round."
        fight-lost: "The box is carried to the ship."
        loot: prize
      - text: "the Powder Store"
        plot: "She Knows You're Coming"
        size: small
        shape: square
        icon: barrels
        hidden: "A false rock, just inside the Hangar on the north wall. Bootprints walk straight into it, and the man in the Bunk Cave knows it. Anyone who hums can reach it unnoticed."
        look: "Kegs, fuses, and a passage that slopes straight back to her ship."
        task: "Roll a lit keg under its tail fin."
        skills: "Trick Shots, Disarming Traps"
        difficulty: long-shot
        success: "That ship is going nowhere. The clock stops, and the last fight has no limit of rounds."
        failure: "She heard you aiming."
        failure-ticks: true
      - text: "the Hangar"
        plot: "She Knows You're Coming"
        size: large
        shape: apse
        icon: machine
        look: "A lean black ship, its nose to a shutter in the far wall. A small woman sits on the ramp, loading a pistol. \"No,\" she says. \"And that won't work either.\""
        fight: "She backs up the ramp, calling out your moves."
        fight-line-up: boss
        fight-danger: fair
        fight-goal: "Fell her before the end of round five, when the hatch closes. When she falls, the gang quits, and gives up the strongbox if you lack it."
        fight-trick: "Sing into the hangar's microphone, as an action. The tune gets into her whole gang's heads, and the first time she loses two turns."
        fight-lost: "She waves, a moment before you think of shaking your fist."
