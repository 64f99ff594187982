# yaml-language-server: $schema=../../schemas/pack.json
format: 1
tables:
  generic-plot:
    title: Plots
    description: Whole adventures for any low-magic world.
    kind: plot
    helper: true
    tags: [generic]
    rows:
      - text: "The Man in the Ice"
        shape: site
        map: caves
        map-seed: "m1"
        hook: "Sixty years ago, a guide called Joren Aske led nine children over the pass in a blizzard. They came down alone. Ever since, <home-town> has said that he took the only lantern and ran. This summer the glacier has opened, and a showman has gone up with saws. \"He means to take him round the fairs,\" says <patron-name>. \"Please bring him home.\""
        patron-role: "who is Joren's grandchild"
        patron-knows: "Joren wore a red coat. One of the nine is still alive, and set out for the ice this morning."
        goal: "Bring Joren down for burial, and learn what he did that night."
        secret: "Joren gave away his coat, went ahead, and found a crevasse. He stood at its edge with the lantern, so that the children would pass wide of it. He stayed until the cold took him. The men now sawing him out are those children's grandsons."
        villain: "Orsino Bellamare"
        villain-role: "a travelling showman"
        villain-want: "To show the Coward of the Pass at a penny a look. The truth would not change his mind."
        villain-manner: "Warm and loud. He calls Joren \"the piece\"."
        leverage: "Once you have two clues, tell the true story in the Blue Chamber, as an action. Every Ice Cutter leaves the fight."
        peace: "Bring Ragnild and the lantern to the Blue Chamber. Bellamare heckles, and the players must answer him with what they have seen. Then the cutters take Joren on their own shoulders."
        clock: "The thaw"
        clock-1: "Meltwater runs over your boots. Everyone has -1 to Initiative."
        clock-2: "The roof drips and groans. Any ranged attack that misses brings down ice, and its maker must defend against 10."
        clock-out: "The Blue Chamber starts to fall. There are four rounds to get Joren out, and dragging him takes six actions in all. Fail, and you escape, but Bellamare digs him out later."
        minion: "Ice Cutter"
        minion-trait: "A village labourer with a saw, paid by the day."
        minion-build: sturdy
        elite: "Tent Rigger"
        elite-trait: "Swings a mallet in both hands."
        elite-build: fierce
        boss-trait: "Cracks a long whip at your ankles."
        boss-build: quick
        prize: "Joren's Lantern"
        prize-effect: "No wind puts it out, and your friends can see it through any fog or snow."
        win: "The whole valley walks behind the sledge. Ragnild lays the red coat over him. That winter, a lamp is kept burning on the pass."
        lose: "Joren goes from fair to fair in a box of straw and ice. Ragnild follows on foot, telling anyone who will stop."
        thread: "Why were nine children crossing the pass at night?"
        thread-answer: "One was the true heir to the valley, and the other eight were dressed alike to hide her. It was Ragnild, and she has never known."
        lead-in: "The one old woman who could tell you has just left for the glacier."
        holds-answer: "It is in a courier's satchel, frozen into the Hall of Lost Things."
        handout-title: "A playbill"
        handout: "COMING TO THE AUTUMN FAIR. THE COWARD OF THE PASS! Sixty years in the ice, and not a day older. See the very hand that stole the lantern. One penny. Children free."
      - text: "The Land of the Dead"
        tags: [spooky]
        shape: site
        map: stone
        map-seed: "m4"
        hook: "Pilgrims go from <home-town> to the Stone Mouth, to whisper what they are sorry for. The rich are told to pay. Some of the poor are called forward, and vanish in smoke. \"My sister was called in spring, and we held her funeral,\" says <patron-name>. \"Yesterday I bought this cloth from the shrine. She always doubles the ninth thread. Look.\""
        patron-role: "whose sister Ketterin was taken"
        patron-knows: "Six priests live there. About thirty people have been called, and all were good with their hands."
        goal: "Find Ketterin, and bring out everyone who was taken."
        secret: "The taken are drugged, and wake in shrouds underground. They believe that they are dead, and must weave until they are forgiven. No door holds them. They will not leave until they are shown that they are alive."
        villain: "Mother Ossuine"
        villain-role: "the keeper of the shrine"
        villain-want: "Thirty weavers who need no wages and never run."
        villain-manner: "She speaks softly, and uses whatever you are ashamed of."
        leverage: "Even one proof of life shakes Ketterin and a few others, who follow you. On the Pilgrims' Stair, they drag at one Warden's stilts each round, and he loses his turn."
        peace: "Show the weavers two proofs of life, one of them sunlight. Then lead them up the Pilgrims' Stair. Ossuine names each one's shame as they pass (a short measure, a broken promise, a mother not visited): answer her for three of them, and all walk out."
        clock: "The guards' search"
        clock-1: "A gong sounds, and the lamps are put out. Spend 1 IP on light, or attack at -1."
        clock-2: "Poppy smoke creeps along the floors. Everyone has -2 to Initiative."
        clock-out: "Ossuine tells the weavers that you are demons. They need one more proof, and two Ash Faces join every fight."
        minion: "Ash Face"
        minion-trait: "Painted grey, barefoot and silent."
        minion-build: frail
        standard: "Bone Slinger"
        standard-trait: "Rattles just before each throw."
        standard-build: quick
        elite: "Jackal Warden"
        elite-trait: "Eight feet tall, on stilts under the robe."
        elite-build: fierce
        boss-trait: "Swings a burning censer on a chain."
        boss-build: sturdy
        prize: "Bronze Throat"
        prize-effect: "For 1 AP, speak through this horn, and your voice comes from anywhere in sight."
        prize-ap: 1
        win: "Thirty people in shrouds walk into <home-town>, shading their eyes. Doors open all down the street."
        lose: "You wake on a hillside, days later. The shrine is bare, and cart tracks lead over the border."
        thread: "One coffin is labelled with a name and next month's date."
        thread-answer: "A judge's brother has paid to have her taken. With the shrine gone, he will look for another way."
        lead-in: "People say that the Stone Mouth knows every secret, and someone else is asking the way there."
        holds-answer: "A pilgrim whispered it, and it is filed in the Listening Room."
        handout-title: "Carved over the door"
        handout: "Come fasting. Come alone. Tell your trade, and then your fault. If you are called, do not look back. The dead feel no sun, hear no bell, and have no more need of you."
      - text: "A Sour Year"
        shape: mystery
        map: streets
        map-seed: "m3"
        hook: "Forty people in <home-town> have the same sickness: cramps, then trembling, then hands too weak to lift a spoon. It began at harvest. Last night someone chalked POISONER on the door of the foreign baker. <patron-name> has been sitting up with the sick. \"They will burn her out at dusk. And if it isn't her, it will go on.\""
        patron-role: "who is nursing three of the sick"
        patron-knows: "People blame the baker, the new well or the dyeworks. No child has caught it."
        goal: "Find the cause, and name it at the Market Cross. A wrong accusation wrecks that place, moves the clock, and loses you the crowd: later talking tasks are one step harder."
        secret: "The apples were sour, so Hobb Stroud sweetened his cider by boiling it in lead. He has known for a month what it does. He has two hundred barrels left to sell, and he chalked the door."
        villain: "Hobb Stroud"
        villain-role: "a cider maker, and chairman of the sick fund"
        villain-want: "To ship the rest downriver before anyone knows."
        villain-manner: "He grips your arm, and asks after the sufferers by name."
        leverage: "He dreads his own cider. Throw a jugful in his face, as an action, and he spends two turns spitting and scrubbing."
        peace: "At the Market Cross, tell of Gannick's blue line and the lead pans. Stroud laughs it off, until you press a jugful on him, to toast the town's health. He knocks it away, and everyone sees."
        clock: "The crowd"
        clock-1: "Shutters close. Getting a stranger to talk costs 1 IP in gifts."
        clock-2: "Someone is handing out free drink. Two Cellar Hands join every fight."
        clock-out: "The bakery is set alight. Getting Soraya out is a Hard task, and the barge loads while everyone watches."
        minion: "Cellar Hand"
        minion-trait: "Swings a barrel stave, with a shaking wrist."
        minion-build: frail
        standard: "Drayman"
        standard-trait: "Hurls stone jugs from a cart."
        standard-build: fierce
        elite: "Press Foreman"
        elite-trait: "Carries the iron bar that turns the screw."
        elite-build: sturdy
        boss-trait: "Fights with a cooper's adze."
        boss-build: sturdy
        prize: "Taster's Cup"
        prize-effect: "Its silver clouds at anything unfit to drink. It gives +2 to Poisons and Antidotes."
        prize-bonus: {Poisons and Antidotes: 2}
        win: "The barrels are carted to a dry quarry and broken. By spring, most of the sick can hold a spoon. Neighbours come to scrub Soraya's door."
        lose: "The baker leaves, and so does the cider. The sickness fades here, and begins in three towns downriver."
        thread: "One of the sick never touched cider, and has no blue line."
        thread-answer: "He is shamming. Someone has come to town to kill him, and the sickroom is the one place that is watched all night."
        lead-in: "The person you came to question is too ill to speak."
        holds-answer: "Old Gannick has it, and can talk once he has had a week of clean water."
        handout-title: "The sexton's count"
        handout: "Sick: 14 carters, 9 reapers, 8 bell-ringers, 6 of the watch, both fiddlers, the innkeeper. Not sick: any child, any nun, anyone in the jail."
      - text: "The Room with No Door"
        tags: [spooky]
        shape: mystery
        map: house
        map-seed: "m3"
        hook: "On five nights, Dame Honora Carne has woken in her own bed, in her own room, and found no door. There is only wall. She beats on it until she faints, and in the morning the door is back. Tomorrow a judge comes from <home-town> to declare her mad. <patron-name> has got you invited to supper. \"I have seen her hands. She was beating on something.\""
        patron-role: "who is Dame Honora's godchild"
        patron-knows: "Her nephew is in debt. Her doctor owns a madhouse. Her companion, Avice, sleeps in a chair outside her door, and has heard nothing."
        goal: "Show how it is done, and by whom. Anyone wrongly accused leaves the house, and the clock moves on two."
        secret: "Avice Sayer has built a copy of the bedroom in the old lumber room, at the end of the north wing. She drugs the bedtime milk, and wheels the sleeper there in the linen basket. As guardian of a madwoman, she would rule the estate."
        villain: "Avice Sayer"
        villain-role: "a paid companion"
        villain-want: "The house, and to be the one who is obeyed."
        villain-manner: "She finishes Honora's sentences, slightly wrong. She is always just behind you."
        leverage: "If you have found the copy, you can wedge its panel and lie in wait. You all act first."
        peace: "Find the drugged milk and the copy. Then change the milk, hide a witness, and take Honora's place in bed. Sit up in the copy, and tell Avice how she did it. She hands over her keys."
        clock: "The night"
        clock-1: "Tempers fray, and people begin to yawn. Questioning anyone now takes a Routine task."
        clock-2: "Your candles gutter, for the wicks have been cut. Light costs 1 IP."
        clock-out: "The bed is empty, and a faint knocking comes from somewhere in the walls. Unless Honora is found within two more places, she believes herself mad, and will tell the judge so."
        boss-trait: "Moves without a sound, and strikes with long scissors from behind the hangings."
        boss-build: quick
        prize: "Felt Slippers"
        prize-effect: "They give +2 to Moving Silently."
        prize-bonus: {Moving Silently: 2}
        win: "Honora shows the judge both rooms herself. Then she has her bedroom door taken off its hinges, and sleeps until noon."
        lose: "The judge signs. Visitors are told that Dame Honora is resting. A light burns at the end of the north wing."
        thread: "Avice's trunk holds three mourning rings, from three other houses."
        thread-answer: "She has done this before. One of those ladies is still alive, and still locked up."
        lead-in: "Dame Honora knows the answer, but nobody believes a word that she says."
        holds-answer: "Honora remembers it perfectly, once she trusts her own mind."
        handout-title: "From Dame Honora's diary"
        handout: "Again. My bed, my green hangings, my husband's picture. The shutters would not open. I could not hear the stable clock. The rain was so loud. I went round the walls four times. I am not mad. I am not."
      - text: "Put It Back"
        shape: heist
        map: house
        map-seed: "m2"
        hook: "The Golden Goose is the pride of <home-town>. It has sat in the Guildhall for two hundred years. So it is a shock when <patron-name> lifts a tablecloth, and there it is. \"It was under Granny's bed! The one in the Guildhall is marzipan! And tomorrow they're going to wash it in the fountain!\""
        patron-role: "whose late grandmother turns out to have been a burglar"
        patron-knows: "It weighs as much as a toddler. It is also a whistle, and honks when tilted. The Guild has just hired a famous thief-catcher."
        goal: "Get the real Goose onto its cushion, get rid of the false one, and leave unsuspected. Whoever carries it honks on any roll of 5 or less, and must explain the noise."
        secret: "Captain Dashwell, the thief-catcher, is a thief called the Velvet Eel. At midnight he will steal the Goose. If you swap them too early, he gets the real one."
        villain: "Captain Dashwell"
        villain-role: "the Velvet Eel, in a false moustache"
        villain-want: "The Goose, and a scapegoat. You will do nicely."
        villain-manner: "He cannot hear the Eel mentioned without adding \"the brilliant\"."
        leverage: "He is the Eel, and vain. Say that the Eel is overrated, and he spends his next turn arguing. It works twice."
        peace: "Learn his plan, and get a key or a place in the pie. Hide in the Goose Room while he steals the marzipan. Then put the real one back, and explain yourselves to the Mayor."
        clock: "Suspicion"
        clock-1: "The porter starts hunting for a loose goose, with a net. Sneaking is one step harder."
        clock-2: "Dashwell has the doors locked. Leaving takes a Hard task, or a ride in the empty pie dish."
        clock-out: "Everyone is lined up in the Banquet Hall to be searched. You have one real minute to hide the Goose."
        minion: "False Constable"
        minion-trait: "Keeps saying \"Run, it's the law\", and then remembering."
        minion-build: frail
        standard: "Chandelier Man"
        standard-trait: "Has been up there since noon, and throws candles."
        standard-build: quick
        elite: "Walking Wardrobe"
        elite-trait: "Was delivered this morning, and cannot get out of the disguise."
        elite-build: sturdy
        boss-trait: "Fences beautifully, with one hand on his moustache."
        boss-build: quick
        prize: "The Eel's Moustache"
        prize-effect: "It sticks to anyone, and gives +2 to Disguise."
        prize-bonus: {Disguise: 2}
        win: "The Goose goes into the fountain and comes up gleaming. It honks for the first time in forty years, and the Mayor bursts into tears."
        lose: "Before the whole town, the Goose's head slides slowly off. Ducks eat it. Everyone turns to look at you."
        thread: "There were six other clean patches in the dust under Granny's bed."
        thread-answer: "Her old partner took those treasures on the day of the funeral. Six more towns are guarding marzipan."
        lead-in: "Someone offers to tell you everything, in return for help with a small family matter."
        holds-answer: "The Eel knows, and cannot resist showing off."
        handout-title: "Order of the Goose Eve Dinner"
        handout: "Eight o'clock, guests and musicians. Nine, soup. Ten, the Loyal Honk (all stand, all honk). Eleven, the Great Pie, and the guards' supper. Midnight, lights out for one minute, by request of Captain Dashwell. Dawn, the Washing."
      - text: "Great Tibb"
        shape: heist
        map: streets
        map-seed: "m6"
        hook: "When fog comes down on Inchbrae, they ring Great Tibb, and the boats steer home by her. Yesterday the tax farmer took her for a debt that the town has already paid twice. At dawn he ships her to be melted. <patron-name> has ridden all day to <home-town> to find you. \"She weighs a ton. Every back in Inchbrae is yours, if you can tell us how.\""
        patron-role: "whose family fishes out of Inchbrae"
        patron-knows: "She is on a wagon in the Customs Yard. Moving her takes two oxen or twenty people. Unless her clapper is tied, she rings at every bump."
        goal: "Take the bell, and put her where Commissioner Vauche cannot get her back."
        secret: "Vauche has been dismissed, and his successor arrives at noon. He must sail at dawn, with or without her. The bell need not leave town. She need only be missing for one night."
        villain: "Commissioner Vauche"
        villain-role: "a tax farmer"
        villain-want: "One last load of plunder."
        villain-manner: "He never raises his voice. He asks your name, and writes it down."
        leverage: "You know that he cannot wait. Tell his men that he is dismissed, and will never pay them. They attack at -2 on the Quay."
        peace: "Hide her in town, and send the brewer's vat rumbling out of a gate under a sheet. When he catches it, keep him talking until the tide calls. Without a decoy, he seizes the ringer."
        clock: "The alarm"
        clock-1: "Patrols double. Crossing a street with the bell takes a Routine task."
        clock-2: "Vauche starts searching houses. Only ten townsfolk still dare to help."
        clock-out: "He seizes the ringer, and will take her aboard in place of the bell. She is held on the Quay."
        minion: "Bailiff"
        minion-trait: "Carries a cudgel and a dark lantern."
        minion-build: sturdy
        standard: "Gate Crossbowman"
        standard-trait: "Shoots at any sound."
        standard-build: quick
        elite: "Chief Distrainer"
        elite-trait: "Wears a belt of other people's keys, and swings it."
        elite-build: fierce
        prize: "Commissioner's Seal"
        prize-effect: "Once, it makes any paper official."
        prize-single-use: true
        win: "Fog comes with the morning. Two hundred hands haul Tibb up her tower, and she speaks. One by one, the boats come in."
        lose: "The ship sails. That autumn the people of Inchbrae stand on the rocks in the fog, beating pans."
        thread: "Vauche had a buyer for forty bells."
        thread-answer: "A duke is casting siege engines in secret, in a valley that has been closed for \"plague\"."
        lead-in: "The records that you need were seized, with everything else in Inchbrae."
        holds-answer: "It is among the seized papers in the Customs Yard."
        handout-title: "Cast round her rim"
        handout: "TIBB AM I. IN INCHBRAE CLAY I WAS MADE. ONE TON I WEIGH, SIX FEET I SPAN. WHEN YOU CANNOT SEE, LISTEN. I WILL BRING YOU HOME."
      - text: "The Race for the Common"
        shape: journey
        map: land
        map-seed: "m8"
        hook: "Flags are out in <home-town>! Lord Harbottle claims the common, where sixty families graze their cows, and he has offered to settle it by a race. It is one horse each, any road, to Beacon Hill. His grey has never been beaten. <patron-name> leads out a stout brown mare. \"This is Damson. She has never been tired. Get her there first.\""
        patron-role: "who shook hands on the wager"
        patron-knows: "Friends may ride alongside. The grey always starts fast, vanishes, and finishes as fresh as paint."
        goal: "Bring Damson to Beacon Hill. Keep count of your Lead, which starts at 0. With 3 or more she wins outright, and with less it comes to the last furlong."
        secret: "Harbottle has three matching greys. One starts, one waits on the road, and one is hidden near the finish."
        villain: "Lord Harbottle"
        villain-role: "a sporting landowner"
        villain-want: "A deer park. He has won four commons in this way, and cleared them all."
        villain-manner: "He laughs with all his teeth, and tosses coins at people."
        leverage: "His greys are stablemates, and call to each other. Whinny, or bring one near, and his mount wheels round: attacks on him are at +3 for a round."
        peace: "At Beacon Hill, give the judge two signs from different places, or one and a second grey. Harbottle has an excuse for each: a trick of the light, a stable boy's prank. Answer him, and he forfeits, whoever came first."
        clock: "The daylight"
        clock-1: "Rain sets in. Riding tasks are one step harder."
        clock-2: "Damson casts a shoe. Spend 2 IP, or lose 1 Lead."
        clock-out: "Cheering comes from the hill. The grey is home, and only proof of cheating can save the common."
        minion: "Stable Lad"
        minion-trait: "Flaps a coat to make horses shy."
        minion-build: quick
        standard: "Gamekeeper"
        standard-trait: "Shoots blunt bolts from the hedge."
        standard-build: frail
        elite: "Master of Hounds"
        elite-trait: "Rides straight at you, whip raised."
        elite-build: fierce
        boss-trait: "Slashes at reins and girths."
        boss-build: quick
        prize: "Harbottle's Saddle"
        prize-effect: "It is as light as a hat, and gives +2 to Horseback Riding."
        prize-bonus: {Horseback Riding: 2}
        win: "Hats fly! Damson is led home in a collar of cornflowers, and turned out on the common with the cows."
        lose: "The fence is up in a week. On market day, sixty cows are sold."
        thread: "At the finish, a stranger looks in Damson's ear, turns pale, and hurries off."
        thread-answer: "She bears the mark of the royal couriers. Her last rider vanished with a treaty, near the field where she was found."
        lead-in: "The person who can tell you is judging a horse race, and will talk of nothing else until it is run."
        holds-answer: "It is the subject of a wager in Harbottle's betting book, which falls from his saddle."
        handout-title: "Articles of the Race"
        handout: "One horse a side, the same from start to finish. Any rider. Any road. No blow to be struck at a horse. First nose past the beacon takes the common for ever. The judge's word is final."
      - text: "The Song of the Wells"
        shape: journey
        map: land
        map-seed: "m9"
        hook: "Once in twenty years it rains on the White Waste, and for one week the valley of Imrath flowers. Teshet the cobbler was carried off from there as a boy. He has lived in <home-town> so long that he has lost all of his own tongue but one song. This morning he smelled the wind, and shut his shop. \"He'll go alone if nobody takes him,\" says <patron-name>."
        patron-role: "who has lived next door to Teshet for years"
        patron-knows: "The traders' map shows no water. His people taught their children to find it by singing. Three salt traders have been lost there this year, each the last in his line."
        goal: "Bring Teshet to Imrath. You carry 3 Water, and each leg uses 1. With none left, everyone has -2 to every roll until you find more."
        secret: "Every line of the song is an instruction. The last is about the lioness, who is a man-eater. She only ever springs from behind, but once she has sprung, she fights on."
        villain: "The Salt Queen"
        villain-role: "an old white lioness"
        villain-want: "The slowest of you."
        villain-manner: "She is a pale rock that was not there before. Keep asking who walks last."
        leverage: "Stand back to back, or wear any second face, for +3 to Defense against her."
        peace: "Everyone wears a gourd mask behind, with eyes copied from the cliff at the Field of Stones. Plainer faces do not fool her. At Imrath she walks at your heels: ask how each of you keeps from running. Then she turns away."
        clock: "The flowering"
        clock-1: "The wind turns hot. Lose 1 Water, unless you spend 2 IP on shade."
        clock-2: "The glare blinds Teshet for a day. Whoever leads him falls to the back of the line."
        clock-out: "Petals blow past you. The flowers are over, but for one shaded cleft, which takes a Hard task to find."
        boss-trait: "Silent, white with salt, and never where you last saw her."
        boss-build: fierce
        prize: "Dew Cloth"
        prize-effect: "Spread it at night, and by dawn it holds a day's water for six. It gives +1 to Foraging."
        prize-bonus: {Foraging: 1}
        win: "Teshet walks into the flowers up to his waist. Someone far off is singing the next verse. He stops, and then he answers, in words that he had forgotten."
        lose: "Traders find you, and carry you back. Teshet opens his shop again, and turns his bench to face the Waste."
        thread: "The song has a verse about a city, and there is no city."
        thread-answer: "It lies under the dunes. The same rain uncovers its gate, for a month."
        lead-in: "Only the wandering people of the Waste would know, and they gather once in twenty years."
        holds-answer: "The singers at Imrath have a verse about it."
        handout-title: "Teshet's song, as he puts it"
        handout: "Little one, follow the doves at evening. / Little one, dig where the dead stream bends. / Drink with the beetle, but never alone. / Turn the cold stones before the sun does. / Little one, wear two faces home."
      - text: "Fire on the Heath"
        shape: defence
        map: land
        map-seed: "m3"
        hook: "Ash is falling on <home-town>. The heath has been burning since dawn, and the village of Cobley lies in its way. The road out is already cut for carts. <patron-name> throws you each a wet sack. \"Ninety people, and half of them can't run. It'll be there by dark. There isn't time to do everything, so choose.\""
        patron-role: "who was born in Cobley"
        patron-knows: "The wind is blowing from the north, over the Stubble, so everyone is digging there. The village burned once before, long ago."
        goal: "Save the people, and as much of Cobley as you can. Fight the fire as you would any enemy: a hit beats out a flame, and the Fallen are overcome by smoke."
        secret: "Every fine evening, the wind drops for a few minutes and then swings to the west. The main fire will jump the brook and come through the Pinewood, where nobody is watching."
        villain: "The Fire"
        villain-role: "four miles wide"
        villain-want: "Anything dry."
        villain-manner: "First a smell, then a glow, then a noise like carts on a bridge. Raise your voice as it nears."
        villain-survives: false
        leverage: "If you expect it at the Pinewood, you all act first there, and the villagers' buckets score one hit each round."
        peace: "Win over Emmet Haugh, with two signs of the wind from different places. After the second wave, in the calm, talk the village into burning the Pinewood. The last wave never comes."
        clock: "The fire's approach"
        clock-1: "Deer and hares run down the street together. Smoke gives -1 to ranged attacks."
        clock-2: "The sun turns red, and then goes out. A child is missing: give up one try, or one of you misses the first wave to find her."
        clock-out: "Sparks begin to fall. The first wave is here."
        minion: "Spot Fire"
        minion-trait: "Lands as a spark, and is knee high in a breath."
        minion-build: quick
        standard: "Blazing Tree"
        standard-trait: "Spits burning cones."
        standard-build: sturdy
        elite: "Fire Whirl"
        elite-trait: "A spinning column that walks against the wind."
        elite-build: fierce
        boss-trait: "A wall, higher than the trees, that sucks the air from your mouth."
        boss-build: sturdy
        prize: "Charcoal Burner's Cloak"
        prize-effect: "For 1 AP, out of turn, ignore one hit from fire or heat."
        prize-ap: 1
        prize-reaction: true
        win: "Morning shows black land on every side, and one green patch with roofs in it. Somebody goes to milk the cows."
        lose: "You stand all night in the Millpond, holding children. Everyone lives. At dawn, there are only chimneys."
        thread: "The fire began in three places at once."
        thread-answer: "A surveyor set it, to lay bare the rock. He has found silver, and is buying burnt land."
        lead-in: "Your trail leads towards Cobley, and so does the smoke."
        holds-answer: "The fire lays bare an old boundary stone, with a box beneath it. The answer is inside."
        handout-title: "The crier's call"
        handout: "All hands! Bring spades, sacks and pails. Loose your beasts. Shut your shutters. Wear wool. Leave your goods. If the horn blows three times, go to the water, and count your neighbours."
      - text: "Hard Aground"
        shape: defence
        map: ship
        map-seed: "m4"
        hook: "You are two days out of <home-town> on the Marigold, with fifty settlers, when she strikes sand. The tide drains away. The captain lies stunned at the foot of a ladder. On the shore, men are dragging long boats down the beach, without hurrying. <patron-name> lowers the spyglass. \"That's Red Ansgar. He takes people, and sells them. Tell us what to do.\""
        patron-role: "who talked the settlers into this voyage"
        patron-knows: "Ansgar's boats need deep water, so there are some hours. The pilot says that the ship cannot float before morning."
        goal: "Keep the raiders from the settlers until the Marigold floats."
        secret: "The pilot is Ansgar's man. He ran her aground, and has let down a hidden anchor from the Stern Cabin. She would float at dusk, on the same tide that brings the boats."
        villain: "Red Ansgar"
        villain-role: "a raider and slaver"
        villain-want: "Fifty captives, unhurt, at the least cost in men."
        villain-manner: "He calls out terms in a cheerful voice, and keeps none of them."
        leverage: "With the hidden cable cut, she lifts as the second wave ends. The third never comes, and Ansgar has time to board with only half of his Net Men, rounded up."
        peace: "Cut the cable, and get the signal for \"soldiers aboard\" out of the pilot. Show it at dusk. Ansgar rows up alone, and hails you: play the soldiers. He hangs back, no wave comes, and the tide lifts you off."
        clock: "The tide"
        clock-1: "Ansgar offers to let everyone else go, for ten children. Unless someone answers him well, the next task is one step harder."
        clock-2: "If the pilot is still free, he spoils one finished preparation. Wet footprints show who did it."
        clock-out: "Water slaps the hull. Oars are coming out of the dusk."
        minion: "Net Man"
        minion-trait: "Climbs with a club in his belt and a net in his teeth."
        minion-build: fierce
        standard: "Boat Archer"
        standard-trait: "Stands on a thwart, and aims for the legs."
        standard-build: quick
        elite: "Chain Bearer"
        elite-trait: "Whirls a string of empty fetters."
        elite-build: sturdy
        boss-trait: "Hooks your guard aside with a boarding axe."
        boss-build: fierce
        prize: "Ansgar's Axe"
        prize-effect: "For 1 AP, hook a shield or a blade aside, and make your melee attack at +3."
        prize-ap: 1
        prize-attack: "true"
        win: "The deck comes level. A sail fills, and the shouting falls astern. The settlers count their children, and then count them again."
        lose: "You wake in a stockade on the shore, with the others. The buyers' ship is due in three days."
        thread: "Ansgar had a list of the passengers."
        thread-answer: "The agent who sold them their land sent it. There is no land, and he is filling another ship."
        lead-in: "The trail leads overseas, and the Marigold is the only ship going."
        holds-answer: "The pilot trades it for his life."
        handout-title: "The mate's stock of arms"
        handout: "Four cutlasses. Two crossbows, one string. Nine boathooks. One herring net. Lard, three casks. Thirty spades and a plough. Seven sailors fit. Twenty-two settlers willing. Eighteen children."
      - text: "Fetch the Midwife"
        shape: journey
        map: streets
        map-seed: "m1"
        hook: "Someone is hammering on your door. It is <patron-name>, soaked to the skin. \"The baby's coming, and it's the wrong way round!\" The mother is a Belisar and the father a Maddren, and those two houses have fought in the streets of <home-town> for thirty years. Tonight old Belisar has closed every road to his daughter's door. \"Get Goody Lumb there. And keep her hood up!\""
        patron-role: "who was the only witness at the wedding"
        patron-knows: "A living child would inherit both houses, and end the feud. <patron-name> is sure that the midwife will be seized if she is recognised."
        goal: "Get the midwife and her bag to the Garret. The bag holds linen, cordial and instruments. Note what is lost on the way."
        secret: "<patron-name> is wrong about the hood. Belisar has told his men that a poisoner is coming. Goody Lumb delivered nearly all of them, and none whom she names will touch her."
        villain: "Bastian Belisar"
        villain-role: "the head of his house"
        villain-want: "No heir with Maddren blood, whatever it costs his daughter."
        villain-manner: "Cold and formal. He never says her name."
        leverage: "Put back her hood. Each round she calls one Cousin by his name, and he lowers his weapon."
        peace: "Come with her face lit, and two of these: Teo, the Cousins from the bridge, the Maddrens with lanterns. His men stand aside. Plead with him until he says his daughter's name, Livia, and lets you by."
        clock: "The labour"
        clock-1: "A neighbour's girl finds you. \"Hurry!\" Run, and have -1 to Defense in the next fight, or take -1 on the final task."
        clock-2: "The watch rings curfew, and chains the side streets. Spend 2 IP on a bribe, or the next fight has two more Cousins."
        clock-out: "The mother is failing. The task in the Garret is one step harder."
        minion: "Belisar Cousin"
        minion-trait: "Young, wet and frightened, with a borrowed sword."
        minion-build: frail
        standard: "Window Watcher"
        standard-trait: "Throws slates from above."
        standard-build: fierce
        elite: "Fencing Master"
        elite-trait: "Hired from abroad, and owes the midwife nothing."
        elite-build: quick
        boss-trait: "Old, upright and very quick."
        boss-build: quick
        prize: "Goody Lumb's Shawl"
        prize-effect: "Show it at any poor door, and you will be fed and hidden for a night."
        win: "There is a silence, and then a thin, furious cry. Down in the street, men of both houses take off their hats. It is a girl."
        lose: "Mother and child live, barely. Belisar carries them both off to his house, and by morning the Maddrens are arming."
        thread: "Goody Lumb says that the feud began with a lie, and that she was in the room."
        thread-answer: "The Maddren whose murder began it is alive. She nursed him, and he left by night. He keeps bees, two valleys away, and has no idea."
        lead-in: "You are told that the midwife knows everyone's secrets. That same night, she is needed."
        holds-answer: "Goody Lumb tells you at dawn, over a cup of something hot."
        handout-title: "Goody Lumb's orders, sent ahead"
        handout: "Keep her warm. Keep her walking while she can. Boil water, and then boil more. Send the husband for firewood, a stick at a time. Tell her that I have never been late."
  generic-plot-place:
    title: Plot places
    description: The places of each of those plots, in order.
    kind: plot-place
    helper: true
    tags: [generic]
    rows:
      # The Man in the Ice
      - text: "the Melt Gate"
        plot: "The Man in the Ice"
        size: medium
        shape: irregular
        icon: pool
        look: "Under an arch of ice lies a milk-white pool. An old woman sits beside it, too tired to go on. Her shawl is pieced from faded red cloth, with a man's horn buttons."
        person: "Ragnild Rell"
        person-role: "the youngest of the nine"
        person-manner: "Slow and exact. She was four."
        person-want: "To see his face. She must be carried, and knows every cutter's grandmother."
        person-knows: "She woke next day wrapped in this cloth. Nobody would say whose it was."
        clue: "\"He told us to hold hands and keep well to the left of the star. It was very low, and yellow. It was the only one out.\""
        clue-how: "Ask what she remembers."
        clue-means: "No star shows in a blizzard. It was the lantern."
        task: "Carry Ragnild in along the pool's slick edge."
        skills: "Heavy Lifting, Climbing"
        difficulty: easy
        success: "She arrives dry, and with breath to speak."
        failure: "You both go in, and must stop to warm her."
        failure-ticks: true
      - text: "the Hall of Lost Things"
        plot: "The Man in the Ice"
        size: large
        shape: long
        icon: crystals
        look: "Green daylight comes through the walls. Everything ever dropped on the pass hangs inside them: hats, coins, a whole mule. Men are hacking out the coins."
        clue: "A slab of old trodden snow is set in the wall. Small footprints cross it in a row, and swerve together, wide of a deep blue crack."
        clue-how: "Look up, beside the mule."
        clue-means: "Something warned the children off the crevasse. Ragnild's star says what."
        fight: "Bellamare's crew have orders to turn back any family."
        fight-line-up: led-swarm
        fight-danger: fair
        fight-trick: "The floor slopes. Slide down it to change zone and attack in one action."
        fight-avoid: "Offer to haul the sledge. They take you on, with no roll."
        fight-lost: "They put you in the pool. Each of you loses 1 IP, and must creep back."
        loot: item
      - text: "the Crevasse"
        plot: "The Man in the Ice"
        size: medium
        shape: long
        icon: chasm
        look: "The crack goes down from blue to black. The showman has laid planks across it. Well away from them, on an overhang, a staff stands frozen into the lip, with a lantern at the top."
        notes: "The planks are safe, and are the only way to the Blue Chamber."
        task: "Climb out along the lip, and free the lantern."
        skills: "Climbing, Ropes and Pulleys"
        difficulty: hard
        success: "You have it. If the roof falls, the rope that you fixed halves the actions to drag Joren out."
        failure: "You have it, after a long fall and a longer climb."
        failure-ticks: true
        clue: "The lantern is lashed on with a belt. Its shutter is wedged open, and the oil is burnt to the last drop."
        clue-how: "It can be seen from the planks."
        clue-means: "It was set here as a beacon. A man running would have carried it."
        loot: prize
      - text: "the Blue Chamber"
        plot: "The Man in the Ice"
        size: large
        shape: round
        icon: statue
        look: "Beyond a sheet of ankle-deep meltwater, a young man stands in a block of clear ice, in his shirtsleeves. One arm points to the side. His mouth is open, calling. The saws have almost cut him free."
        notes: "The missing coat explains Ragnild's shawl. Give the players time to say it themselves. Told sooner, the story only makes the cutters uneasy: they must see him."
        fight: "Bellamare has the block roped to a sledge, and shouts to his cutters to pull."
        fight-line-up: boss-and-swarm
        fight-danger: dire
        fight-goal: "Cut three tow ropes, an action each in melee, before the end of round five. Felling Bellamare also wins. Then Ragnild, carried in if need be, pieces the truth together aloud."
        fight-trick: "Kick the brazier into the water, as an action. In the steam, every enemy attacks at -3 for a round."
        fight-lost: "The sledge goes down the mountain without you."
      # The Land of the Dead
      - text: "the Stone Mouth"
        plot: "The Land of the Dead"
        size: large
        shape: apse
        icon: altar
        look: "A face as tall as a house fills the wall. Pilgrims kneel on a round slab before its lips. When it breathes, every candle leans."
        notes: "The mouth is a door to the Waking Room. It opens to a push, from this side only. The way out for thirty people is the Pilgrims' Stair."
        clue: "Smoke stains the stone lips. Two heel marks run from the slab in between them, and a scrap of hem is caught there."
        clue-how: "Kneel."
        clue-means: "The called do not vanish. They are dragged inside."
      - text: "the Bakehouse"
        plot: "The Land of the Dead"
        size: small
        shape: square
        icon: fire
        look: "A boy is sifting ash into dough. Grey loaves cool on every shelf."
        notes: "Behind the flour sacks is a secret crawlway to the Loom Hall, just wide enough for a bread tray and a boy. Dob shows it to anyone who promises to take him."
        person: "Dob"
        person-role: "the oven boy"
        person-manner: "He whispers, and keeps working."
        person-want: "To be taken away from here."
        person-knows: "He pushes the bread down a hole in the dark, and must never be seen."
        clue: "He bakes thirty grey loaves a day. The priests and their guards eat only white."
        clue-how: "Count them."
        clue-means: "Thirty others eat. A warm white loaf from the priests' shelf is a proof of life."
      - text: "the Waking Room"
        plot: "The Land of the Dead"
        size: medium
        shape: octagon
        icon: tombs
        look: "Open coffins stand round the walls. Shrouds hang ready, sorted by size. Grey figures rise from the floor."
        clue: "The coffins are padded, and a mirror here is painted to show an empty room."
        clue-how: "Look into it."
        clue-means: "The taken are made to think that they died. Any true mirror is a proof of life."
        fight: "They try to press you into the coffins."
        fight-line-up: swarm
        fight-danger: skirmish
        fight-trick: "Slam a lid on one, which fells it. Each hero can do so once, as a free action."
        fight-avoid: "Put on shrouds, and shuffle. It needs no roll."
        fight-lost: "You wake in the Loom Hall, in shrouds, with 2 IP less each."
      - text: "the Listening Room"
        plot: "The Land of the Dead"
        size: small
        shape: round
        icon: shelves
        look: "Copper pipes come out of the wall, each murmuring with a different voice. Pigeonholes rise to the ceiling."
        task: "Give an order through the great horn, in Ossuine's voice."
        skills: "Mimicking Voices, Tall Tales"
        difficulty: hard
        success: "The guards leave the Black Pool or the Scales, as you choose."
        failure: "A voice in the pipe asks who is there."
        failure-ticks: true
        loot: prize
      - text: "the Black Pool"
        plot: "The Land of the Dead"
        size: large
        shape: long
        icon: pool
        look: "Still water lies between pillars of skulls, with a boat drawn up beside it. Something rattles by the far door."
        notes: "The skulls are plaster, and the pool is knee deep. It is here to frighten weavers away from the Priests' Parlour."
        fight: "The sentries sling stones, and one of them edges towards a gong."
        fight-line-up: shooters
        fight-danger: fair
        fight-goal: "Fell that one before the end of round three, and the rest run."
        fight-trick: "Carry the boat as a roof, for +2 to Defense."
        fight-lost: "The gong sounds. The next fight's enemies act first."
      - text: "the Priests' Parlour"
        plot: "The Land of the Dead"
        size: medium
        shape: square
        icon: table
        look: "Here are carpets, a roast fowl and a game of cards. Jackal masks hang on pegs."
        notes: "A priest dozes by the fire. Anyone in a mask is obeyed by the weavers, and never believed."
        task: "Take the strongbox from under his feet."
        skills: "Moving Silently, Sleight of Hand"
        difficulty: long-shot
        success: "It holds a year's wages for thirty people."
        failure: "He wakes, and screams."
        failure-ticks: true
        loot: item
      - text: "the Air Shaft"
        plot: "The Land of the Dead"
        size: small
        shape: round
        icon: well
        look: "Far overhead, boards cover a hole. One thread of daylight comes through, and a feather drifts down."
        task: "Climb up and tear off the boards."
        skills: "Climbing, Breaking Down Doors"
        difficulty: fair
        success: "Sunlight falls to the floor: a proof of life, for weavers brought here. The bell of <home-town> can just be heard, which is another."
        failure: "One board falls with a crash. You get the sun, but no bell."
        failure-ticks: true
      - text: "the Scales"
        plot: "The Land of the Dead"
        size: medium
        shape: cross
        icon: statue
        look: "A giant pair of scales weighs finished cloth against a stone heart. The heart is always heavier. A tall shape stoops to look at you."
        task: "Find out why the heart always wins."
        skills: "Makeshift Repairs, Disarming Traps"
        difficulty: easy
        success: "Its pan is bolted down. The bolt, shown to the weavers, counts as a proof."
        failure: "The beam comes down with a clang."
        failure-ticks: true
        fight: "The Warden keeps the weavers from the Air Shaft. He demands your names and your faults."
        fight-line-up: champion
        fight-danger: fair
        fight-trick: "Two heroes can run a rope across his stilts, once. An attack roll of 10 or more trips him, and counts as three hits."
        fight-avoid: "Bring cloth to be weighed, and keep your eyes down. It needs no roll."
        fight-lost: "You are sent to the looms, each with 1 AP less."
      - text: "the Loom Hall"
        plot: "The Land of the Dead"
        size: large
        shape: long
        icon: machine
        look: "Thirty people in shrouds weave by blue lamps. None looks up. Neither door has a lock."
        notes: "The bread comes through a secret hatch, from the Bakehouse. The weavers will not crawl into it."
        person: "Ketterin"
        person-role: "<patron-name>'s sister"
        person-manner: "Gentle and far away. \"How did you die?\""
        person-want: "To finish eleven more years, and be forgiven."
        person-knows: "The dead have no reflection, taste only ash, and never see the sun. Argument alone will not move her."
      - text: "the Pilgrims' Stair"
        plot: "The Land of the Dead"
        size: medium
        shape: long
        icon: stairs
        look: "Steps wind up towards a curtain, and the singing of the queue outside. A small woman in white stands halfway up. Jackal heads loom behind her."
        fight: "Unless all thirty weavers are with you, Ossuine comes down to fight. Win, and the pilgrims pour in, calling the weavers by name, which convinces them all."
        fight-line-up: boss-and-guard
        fight-danger: dire
        fight-trick: "Tear down the curtain, as an action. The pilgrims see, and every enemy loses a turn."
        fight-lost: "The censer swings close, and you sleep."
      # A Sour Year
      - text: "the Sickroom"
        plot: "A Sour Year"
        size: medium
        shape: long
        icon: hall
        look: "Straw beds fill the guildhall. A big carter is trying to do up a button. A man in a good coat goes round with blankets."
        notes: "The man is Stroud. He mentions, sadly, that the baker is never ill. Accused without proof, he is believed: that counts as a wrong accusation, but wrecks nothing."
        clue: "Every patient has a thin blue line along the gums."
        clue-how: "Help to feed them."
        clue-means: "Old Gannick, at the Plumber's Yard, has it too."
        task: "Find what eases them."
        skills: "Diagnosing Illness, First Aid"
        difficulty: fair
        success: "Those who are too poor to have treats brought in are mending. It is something swallowed, and a pleasure."
        failure: "You lose an hour to wrong guesses."
        failure-ticks: true
      - text: "the Bakery"
        plot: "A Sour Year"
        size: small
        shape: square
        icon: shop
        look: "The window is broken. Inside, a woman is kneading, while men gather in the lane."
        person: "Soraya Temir"
        person-role: "the baker"
        person-manner: "Straight-backed and angry."
        person-want: "Someone to eat her bread in public."
        clue: "Her unsold loaves all go to the jail, where they eat nothing else."
        clue-how: "She asks you to carry the basket."
        clue-means: "The prisoners are well, so it is not the bread."
        fight: "Stroud's cellar gang, in mufflers, have come to smash the oven."
        fight-line-up: led-swarm
        fight-danger: fair
        fight-goal: "Hold the door for three rounds."
        fight-trick: "Throw a sack of flour, as an action, and two enemies lose their turn. It still shows on their boots at the Press House."
        fight-lost: "The oven is wrecked, and Soraya hides in the jail."
      - text: "the New Well"
        plot: "A Sour Year"
        size: small
        shape: round
        icon: stones
        look: "The well has been boarded over. Two nuns are prising up a plank."
        notes: "A forgotten culvert runs from here to the Dyeworks, and anyone who looks down the shaft sees its mouth. It looks damning, but is bone dry."
        clue: "The convent and its school have drunk nothing else all year."
        clue-how: "Help with the plank."
        clue-means: "It is not the water."
      - text: "the Dyeworks"
        plot: "A Sour Year"
        size: medium
        shape: irregular
        icon: factory
        look: "Crimson runs from a drain into the river. The dyer stands in front of it, with folded arms."
        notes: "The dyer is hiding the hatch of the old culvert to the New Well. She has never used it, and is terrified of being blamed."
        task: "Get her to speak freely."
        skills: "Talking People Down, Staring People Down"
        difficulty: hard
        success: "Working late, she saw a man with chalk. He smelled of apples."
        failure: "She shouts for her lawyer, and a crowd forms."
        failure-ticks: true
        clue: "The washerwomen stand in the crimson water all day. They are pink to the elbows, and healthy."
        clue-how: "Follow the stain."
        clue-means: "It is not the dye."
      - text: "the Harvest Home"
        plot: "A Sour Year"
        size: medium
        shape: square
        icon: inn
        look: "Ringers and carters sit close round the fire, drinking to absent friends."
        clue: "\"Worst apples in memory, hard and green. And the sweetest cider we ever had. Hobb won't touch it himself, lately. He says that it's too good for him.\""
        clue-how: "Stand a round."
        clue-means: "Something was added, and Stroud knows."
      - text: "the Plumber's Yard"
        plot: "A Sour Year"
        size: small
        shape: square
        icon: house
        look: "Rolls of grey metal lie under a shed. An old man sits in the sun, his hands hanging from the wrists."
        person: "Old Gannick"
        person-role: "a lead worker for fifty years"
        person-manner: "Faint, with long pauses."
        person-want: "His pipe lit."
        person-knows: "He has been like this for years, and takes no drink. The dust tastes sweet."
        clue: "He has the blue line. His last big sale was six sheets, for Stroud's roof."
        clue-how: "Sit with him."
        clue-means: "The sickness comes from lead. The Press House shows where the sheets went."
      - text: "the Press House"
        plot: "A Sour Year"
        size: large
        shape: long
        icon: mill
        look: "Sails turn over a deep thatched roof. Men are loading barrels onto drays, for a barge at the bridge. Three boiling pans are covered with sacking."
        clue: "The pans have new grey linings, eaten into pits."
        clue-how: "Lift the sacking, or see it slip as a barrel passes."
        clue-means: "The roof is thatch, so Gannick's lead went here. Until you have met Gannick, nobody knows that it is harmful."
        fight: "If challenged here, Stroud shuts the gates, and his draymen climb onto their carts. Win, and he confesses at the Market Cross."
        fight-line-up: boss-and-shooters
        fight-danger: fair
        fight-trick: "Pull the chock from the stack, as an action, once. The barrels fell up to two Draymen."
        fight-avoid: "Say nothing, and go to the Market Cross."
        fight-lost: "You are locked in the apple loft until the barge has gone."
        loot: prize
      - text: "the Market Cross"
        plot: "A Sour Year"
        size: large
        shape: round
        icon: market
        look: "People are stacking torches against the steps. They fall quiet, and wait for you to speak."
        notes: "They want a cause and two facts. Stroud comes, with his son, if sent for. Unless he is shamed into the truth, he slips off to the Press House, to fight for his barrels."
      # The Room with No Door
      - text: "the Supper Room"
        plot: "The Room with No Door"
        size: large
        shape: long
        icon: table
        look: "Four people sit at a table for twelve. The old lady has bandaged hands, and keeps glancing at the door. A quiet woman cuts up her meat, left-handed."
        person: "Dame Honora Carne"
        person-role: "the mistress of the house"
        person-manner: "Proud, and very tired."
        person-want: "To be believed."
        person-knows: "Last time, she bit the bedpost, hard, to leave a mark."
        clue: "Her palms are full of splinters. They are new, raw pine, and this house is all old oak."
        clue-how: "Offer to change the bandages."
        clue-means: "The wall is real, and lately built. She is not mad."
      - text: "the Green Bedroom"
        plot: "The Room with No Door"
        size: medium
        shape: square
        icon: beds
        look: "Green cloth covers the walls. A dead man's portrait faces the bed. The stable clock ticks beyond the shutters."
        notes: "If the room is openly watched, or Avice accused without proof, she does nothing tonight. The clock moves, and the judge still comes: only the copy will convince him."
        clue: "The bedposts are smooth, and the walls unmarked. Two thin wheel tracks cross the carpet."
        clue-how: "Bring a candle close."
        clue-means: "She was in another room, and was wheeled there. It is far from the stable clock, under the thin roof of the north wing, where rain is loud."
      - text: "the Card Room"
        plot: "The Room with No Door"
        size: small
        shape: octagon
        icon: table
        look: "A young man is slipping a silver spoon into his boot."
        person: "Perrin Carne"
        person-role: "the nephew"
        person-manner: "Sweating, and quick to take offence."
        person-want: "Eighty crowns by the end of the month."
        clue: "He inherits if she dies. If she is mad, he gets nothing, and a guardian has it all: whoever has lived with her longest."
        clue-how: "Mention the spoon."
        clue-means: "He loses by it. Avice has been here for nine years, longer than any servant."
        task: "Win his confidence at cards."
        skills: "Card Games, Flattery"
        difficulty: easy
        success: "Creeping in late by the north door, he has heard small wheels squeaking in the passage."
        failure: "He keeps you for hand after hand."
        failure-ticks: true
      - text: "the Stillroom"
        plot: "The Room with No Door"
        size: small
        shape: square
        icon: shelves
        look: "The doctor is filling a brown bottle, with his back to you. A pan of milk stands ready on a tray."
        person: "Doctor Amory Muncaster"
        person-role: "her physician"
        person-manner: "Pompous, then frightened."
        person-want: "Nobody to taste his costly sleeping drops."
        person-knows: "He offered a place in his madhouse. Avice refused it, and will nurse her at home."
        clue: "The drops are sugar and water. The milk is bitter under its nutmeg."
        clue-how: "Taste them."
        clue-means: "He is only a cheat. The drug is in the milk, which Avice carries up."
      - text: "the Linen Room"
        plot: "The Room with No Door"
        size: medium
        shape: square
        icon: crates
        look: "Sheets hang in rows, stirring. A wheeled basket, as long as a person, stands by the door."
        clue: "There is a pillow in the basket, and one long white hair. Its tracks go out, up the passage, and stop at the panelling by the north door."
        clue-how: "Lift the lid."
        clue-means: "This points to the hidden panel."
      - text: "the Long Gallery"
        plot: "The Room with No Door"
        size: medium
        shape: long
        icon: statue
        look: "Pale squares show where pictures have been sold. An easel holds a flower study, signed A. S."
        task: "Study the brushwork."
        skills: "Forgery, Appraising Valuables"
        difficulty: hard
        success: "The painter is left-handed. You also notice that the north wing is a room longer than this gallery."
        failure: "You turn round, and Avice is there. She asks what you are looking for."
        failure-ticks: true
        loot: item
      - text: "the Other Bedroom"
        plot: "The Room with No Door"
        size: medium
        shape: square
        icon: beds
        hidden: "A sliding panel at the north end of the passage. The wheel tracks from the Linen Room lead to it."
        look: "Green cloth covers the walls. A dead man's portrait faces the bed. There are tooth marks in the bedpost. Behind you, the panel clicks shut."
        notes: "The shutters are nailed, and the hearth is only paint. The panel's catch is behind the hangings."
        clue: "The portrait smells of fresh paint. Its strokes slope like a left-hander's."
        clue-how: "Go near it."
        clue-means: "Avice painted it."
        fight: "Unless she has given up, Avice follows you in by the panel, to silence you. Win, and you have both her and the room to show."
        fight-line-up: boss-alone
        fight-danger: fair
        fight-trick: "Tear down the hangings, as an action. With nowhere to hide, she is attacked at +2."
        fight-lost: "You are shut in until the judge has gone."
        loot: prize
      # Put It Back
      - text: "the Lobby"
        plot: "Put It Back"
        size: medium
        shape: square
        icon: pillars
        look: "Guests queue in feathered hats. A porter squeezes every parcel. The band is going in unchecked, and is short of a bagpiper."
        notes: "The ways in are as guests, with the band, by the back door as kitchen hands, or through the skylight of the Captain's Office. At ten, nobody will notice a honk. Nobody believes a word against the Captain, and handing in the Goose disgraces Granny."
        task: "Get the Goose past the porter."
        skills: "Making Excuses, Disguise"
        difficulty: fair
        success: "He holds the door for you."
        failure: "You are in, but must play a solo later."
        failure-ticks: true
        clue: "Two constables stroll by. One jumps whenever the other says \"constable\"."
        clue-how: "Wait in the queue."
        clue-means: "The guards are crooks."
      - text: "the Kitchen"
        plot: "Put It Back"
        size: medium
        shape: long
        icon: fire
        look: "Six cooks are lowering a lid onto a pie the size of a bath. There is room in it for a goose, or for one of you."
        person: "Mistress Pottle"
        person-role: "the head cook"
        person-manner: "Shouts everything, even secrets."
        person-want: "Two hundred onions chopped."
        person-knows: "At eleven the pie is carried to the Goose Room, to be shown to the Goose."
        clue: "\"THE CAPTAIN WANTS SANDWICHES FOR A LONG RIDE! AT FIVE PAST MIDNIGHT!\""
        clue-how: "Stand anywhere."
        clue-means: "He is leaving just after the lights go out."
        task: "Get the Goose into the pie, under the cooks' noses."
        skills: "Cooking, Sleight of Hand"
        difficulty: fair
        success: "At eleven it is carried through the iron door for you."
        failure: "It is in, but the pie honks all the way."
        failure-ticks: true
      - text: "the Banquet Hall"
        plot: "Put It Back"
        size: large
        shape: long
        icon: table
        look: "Thirty guildsmen, wedged elbow to elbow, are practising their honks. The Mayor seizes the nearest of you for a dance."
        notes: "A side door leads to the Captain's Office. Nobody watches it during a dance."
        person: "Mayor Georgiana Bunce"
        person-role: "the keeper of the key"
        person-manner: "Tearful with civic pride, and very strong."
        person-want: "A partner for the Waddle."
        task: "Lift the key from her neck in mid-dance."
        skills: "Dancing, Sleight of Hand"
        difficulty: hard
        success: "You have it, and she never knows."
        failure: "You have it, and her chain of office, and she wants another dance."
        failure-ticks: true
      - text: "the Captain's Office"
        plot: "Put It Back"
        size: small
        shape: square
        icon: chest
        look: "A rope hangs from the skylight. The walls are covered with reward posters for the Velvet Eel. There is a spare key on the desk."
        clue: "On every poster, someone has improved the chin. A velvet bag lies ready, cut to fit a goose."
        clue-how: "Look round."
        clue-means: "With the sandwiches or the constables, it shows who he is."
        loot: item
      - text: "the Goose Room"
        plot: "Put It Back"
        size: medium
        shape: octagon
        icon: statue
        locked: "An iron door. The Mayor has one key, the Captain's Office has another, and it is opened for the pie."
        look: "The false Goose sits on a red cushion. Mice have had one foot. There is a wardrobe in the corner, and it is breathing."
        notes: "The windows are barred, but the Eel has filed through one. The gang shut their eyes for the minute of darkness, as rehearsed. The marzipan can also be eaten, which takes six helpings."
        fight: "If they see you or a second goose, they grab for it. Dashwell arrives at once."
        fight-line-up: boss
        fight-danger: fair
        fight-goal: "Hold the real Goose at the end of round four, or fell Dashwell. You start with it, and any hit takes it from its holder. Win, and the gang bolt with the marzipan, just before the Mayor comes in."
        fight-trick: "Throw either goose to a friend, as a free action. Enemies chase whichever honked, and you may do the honk yourself."
        fight-lost: "The Eel bows, and leaves by the window with the real one."
        loot: prize
      # Great Tibb
      - text: "the Empty Tower"
        plot: "Great Tibb"
        size: medium
        shape: square
        icon: tower
        look: "A cut rope hangs in the dark. Fishers line the stairs, with blackened faces, waiting for orders."
        notes: "They can supply rope, rollers and quilts. The Yard can be entered by its gate, over its wall, or with the brewer's delivery."
        person: "Brede Kinnaird"
        person-role: "the ringer"
        person-manner: "Deaf, quick and fierce. She reads lips."
        person-want: "To tie the clapper herself."
        person-knows: "The guards eat at ten, leaving two. At midnight the surf is loud enough to cover wheels."
      - text: "the Brewery"
        plot: "Great Tibb"
        size: medium
        shape: long
        icon: inn
        look: "Two oxen doze in their yoke. Behind them stands a copper vat, six feet across."
        notes: "Upside down, under a sheet, the vat is Tibb's twin. The brewer delivers to the Yard at ten."
        clue: "The best room upstairs is booked from noon tomorrow, for \"the Commissioner\". Vauche has a house of his own."
        clue-how: "The brewer grumbles about airing it."
        clue-means: "A new Commissioner is coming."
      - text: "the Customs Yard"
        plot: "Great Tibb"
        size: large
        shape: square
        icon: hall
        look: "Beds, looms and cradles are stacked in the rain, each with a ticket. Tibb stands over them on a wagon. A child's feet show under her rim."
        notes: "The child is Brede's grandson, who crept in to guard her. He is asleep, and wakes with a yell if she moves."
        task: "Draw the wagon out unheard."
        skills: "Moving Silently, Soothing Animals"
        difficulty: hard
        success: "Nobody misses her for an hour."
        failure: "She is out, but she hums, and a shutter opens."
        failure-ticks: true
        fight: "If you are seen, bailiffs run to bar the gate, under cover of crossbow fire."
        fight-line-up: swarm-and-shooters
        fight-danger: fair
        fight-goal: "Spend four actions in all, in melee, getting the wagon through. The oxen or the fishers do the pulling."
        fight-trick: "Strike the bell. Everyone who has not stopped their ears loses a turn, and the clock moves."
        fight-avoid: "Come at ten, with beer. It needs no roll."
        fight-lost: "You are thrown out, and the wheels are chained: a Hard task to free."
      - text: "the Commissioner's House"
        plot: "Great Tibb"
        size: small
        shape: square
        icon: house
        look: "One window is lit. Inside, a thin man is feeding papers to the stove."
        notes: "The street to the Founder's Field runs under this window. The wagon passes unheard at midnight, and at any other hour moves the clock."
        clue: "The walls are bare, the trunks are corded, and the badge has been unpicked from his coat."
        clue-how: "Look through the window."
        clue-means: "He is out of office, and leaving for good."
        task: "Reach in for his seal."
        skills: "Sleight of Hand, Lockpicking"
        difficulty: long-shot
        success: "It is yours. A sealed order opens any gate tonight."
        failure: "He looks up, and sees your face."
        failure-ticks: true
        loot: prize
      - text: "the Founder's Field"
        plot: "Great Tibb"
        size: medium
        shape: round
        icon: ruin
        look: "Nettles grow round a hollow, where Tibb was cast. Someone has begun to dig a cabbage bed."
        task: "Lower her into the old pit, and plant it over."
        skills: "Ropes and Pulleys, Heavy Lifting"
        difficulty: fair
        success: "She is gone. It would take two days to find her."
        failure: "She is buried, but the ruts lead here, unless you lay a false trail."
        failure-ticks: true
      - text: "the Watch House"
        plot: "Great Tibb"
        size: small
        shape: square
        icon: castle
        look: "The keys of both town gates hang on a nail. From the turret you can see the moor road, climbing for three bare miles."
        notes: "The keeper is a friend, and will unbar either gate. But riders will overtake any wagon in two hours, and need two more to get back."
      - text: "the Quay"
        plot: "Great Tibb"
        size: large
        shape: long
        icon: port
        look: "A black ship is taking on trunks. Herring barges lie along the wall, half afloat."
        notes: "Slung under a barge, Tibb could be sunk in the shallows and raised later. It is a Hard task."
        clue: "The mate tells the cook, \"Dawn, bell or no bell. He says he daren't stay.\""
        clue-how: "Listen by the gangplank."
        clue-means: "He cannot wait out a search."
        fight: "If he has the bell or the ringer at dawn, his best men start to load. Vauche stays aboard, and never fights."
        fight-line-up: champions
        fight-danger: dire
        fight-goal: "Fell them, or have a hero standing in melee, at the crane, when round four ends. Then the tide turns, and he sails with neither."
        fight-trick: "Swing the crane's hook, as an action, for an attack at +3 that counts as two hits."
        fight-lost: "You watch from the water as the sails fill."
      # The Race for the Common
      - text: "the Starting Oak"
        plot: "The Race for the Common"
        size: medium
        shape: round
        icon: tree
        terrain: farmland
        look: "A drum rolls. The grey dances on the spot, tall and shining. It snatches a blackberry tart from a child, and the flag drops!"
        notes: "The judge, Dame Wenlock, goes ahead by carriage. The grey takes the Turnpike, and is soon out of sight. She hears no complaint until the finish."
        clue: "The grey has purple juice all over its muzzle, and its mane falls to the left."
        clue-how: "Everyone sees it."
        clue-means: "Blackberry stains for days. The horse at the finish is clean, with its mane to the right. Together, these count as one sign."
      - text: "the Turnpike"
        plot: "The Race for the Common"
        size: small
        shape: long
        icon: bridge
        terrain: plains
        look: "The road runs straight and fast over the toll arches. A hay cart has been tipped across it, and heads bob behind the hay."
        fight: "Harbottle's men mean to hold you up."
        fight-line-up: swarm-and-shooters
        fight-danger: skirmish
        fight-goal: "Win within three rounds to gain 1 Lead."
        fight-trick: "Pull the cart's rope, as an action, and the load buries up to two Stable Lads."
        fight-avoid: "Jump it, with a Hard task."
        fight-lost: "Lose 1 Lead."
      - text: "the Wide Water"
        plot: "The Race for the Common"
        size: large
        shape: long
        icon: wreck
        terrain: river
        look: "On this bank the river has spread over the meadows, and the road runs down into it. The flood ferry has been sunk at its mooring."
        notes: "The grey's prints turn off through a gap in the hedge. Anyone who looks for them finds Harbottle's secret ride to the Lonely Barn."
        task: "Swim the horses over the flood."
        skills: "Swimming, Soothing Animals"
        difficulty: fair
        success: "Damson swims like an otter. Gain 2 Lead."
        failure: "You are carried a long way off the road."
        failure-ticks: true
      - text: "the Smithy"
        plot: "The Race for the Common"
        size: small
        shape: square
        icon: shop
        terrain: farmland
        look: "A smith runs into the road with a bucket of oats. \"I lost my grazing to him! What do you need?\""
        person: "Idony Okell"
        person-role: "a smith from the last common"
        person-manner: "Talks as fast as she hammers."
        person-want: "To see him lose. She will ride along and testify."
        clue: "Last week she made twelve racing shoes for him, in three sizes."
        clue-how: "She offers you a spare."
        clue-means: "That is three horses, and counts as a sign."
      - text: "the Bogged Wagon"
        plot: "The Race for the Common"
        size: medium
        shape: irregular
        icon: camp
        terrain: marsh
        look: "A family's wagon is sinking, with everything that they own. They saw the grey go by, and were splashed."
        notes: "Damson can pull it out, with no roll, at a cost of 1 Lead. If she does, they show you the drovers' causeway over the marsh, worth 2 Lead. Do not tell the players that first."
      - text: "the Lonely Barn"
        plot: "The Race for the Common"
        size: small
        shape: square
        icon: farm
        terrain: hills
        look: "Hoofprints gallop up to a barn, and gallop away. Something inside is blowing hard."
        notes: "The prints come from a secret ride through the thickets, which leads to the Wide Water."
        clue: "The prints that leave are smaller than those that came."
        clue-how: "Look at the mud."
        clue-means: "The horses were changed here. Inside is a lathered grey, with a purple muzzle. It counts as a sign."
        fight: "The Master of Hounds sits his horse across the barn door."
        fight-line-up: champion
        fight-danger: fair
        fight-trick: "Swing the hay hoist at him, once: an attack at +3 that counts as three hits."
        fight-avoid: "Ride on, or lure the grey out at the back with something sweet. Neither needs a roll."
        fight-lost: "You are run off, and lose 1 Lead."
      - text: "the Wedding at Ludwell"
        plot: "The Race for the Common"
        size: medium
        shape: round
        icon: village
        terrain: plains
        look: "A wedding dance fills the only street. Custom says that nobody passes without joining in."
        task: "Dance through, horse and all."
        skills: "Dancing, Singing"
        difficulty: easy
        success: "The guests close ranks behind you, and hold up his men. Gain 1 Lead."
        failure: "You are made to give a speech."
        failure-ticks: true
        loot: item
      - text: "the Scar"
        plot: "The Race for the Common"
        size: medium
        shape: irregular
        icon: stones
        terrain: mountains
        look: "From the old stones, the path goes the long way round the mountain. A sheep track goes straight down it, and far below you can see the beacon."
        task: "Give Damson her head."
        skills: "Horseback Riding, Judging Distance"
        difficulty: long-shot
        success: "She sits down and slides, ears pricked. Gain 2 Lead."
        failure: "She refuses, and you go round."
        failure-ticks: true
        clue: "There is a grey horse on the road behind you. There is another in a copse ahead."
        clue-how: "Look from the top."
        clue-means: "This counts as a sign."
      - text: "Beacon Hill"
        plot: "The Race for the Common"
        size: large
        shape: round
        icon: tower
        terrain: hills
        look: "The crowd roars! Out of the trees comes the grey, dry and spotless, its mane streaming to the right."
        notes: "With less than 3 Lead, the last furlong is a Heroic Horseback Riding task, with +3 for each Lead. Fail, and only proof of cheating can win."
        fight: "If he is beaten by speed alone, Harbottle snatches the deed and tries to ride through you, while his keepers cover him."
        fight-line-up: boss-and-shooters
        fight-danger: fair
        fight-goal: "Unhorse him, by taking all of his hits, before the end of round four. The keepers then give up, and the judge awards the common."
        fight-trick: "Call on the crowd, as an action. They link arms, and you have one more round."
        fight-lost: "He gets away, and swears that there was never a wager."
        loot: prize
      # The Song of the Wells
      - text: "the Last Farm"
        plot: "The Song of the Wells"
        size: small
        shape: square
        icon: farm
        terrain: plains
        look: "The grass ends. Beyond it the world is white and level, and a thunderhead stands on it like a tree. A few goats huddle by the wall."
        notes: "Read each mile on the map as ten. The goatherd sells gourds, string and paint. Later, these cost 1 IP. Hunting the lioness finds nothing, and moves the clock."
        person: "Teshet"
        person-role: "a cobbler of fifty, going home"
        person-manner: "He hums, and touches everything."
        person-want: "To know whether anyone will remember him."
        clue: "\"Something's had eleven of mine, always on the way home. It never touches the old billy, and he's the slowest. He walks backwards half the time, glaring.\""
        clue-how: "Ask the goatherd."
        clue-means: "With the reflection or the paw prints, it shows that she will not spring at a face."
      - text: "the Mirror"
        plot: "The Song of the Wells"
        size: large
        shape: round
        icon: stones
        terrain: lake
        look: "An inch of rain lies on the salt, from sky to sky. You walk among clouds. At dusk, cranes pass one way, and small grey birds the other."
        notes: "The water is brine. The grey birds are doves. They lead to a seep under the standing stones, worth 1 Water, and then fly on to the Dead Stream. Following the cranes moves the clock."
        clue: "In the reflection, something pale is walking behind you. Each time that you turn, it lies down."
        clue-how: "Whoever is last sees it."
        clue-means: "She stops when she is faced."
      - text: "the Dead Stream"
        plot: "The Song of the Wells"
        size: medium
        shape: long
        icon: tree
        terrain: desert
        look: "A river of sand winds between red banks. Shells as big as cartwheels stand out of the rock."
        notes: "The map shows no way on. Whoever follows the dry bed, or the doves at dawn, finds a hidden gorge to the Two Pools."
        task: "Dig for water. No roll is needed if you choose a bend."
        skills: "Foraging, Tracking"
        difficulty: hard
        success: "The sand darkens, and shines. Gain 2 Water."
        failure: "The hole is dry."
        failure-ticks: true
      - text: "the Two Pools"
        plot: "The Song of the Wells"
        size: small
        shape: irregular
        icon: cave
        terrain: hills
        look: "One pool is as clear as glass, and nothing moves in it. The other is green, and wriggles. A trader's pack lies between them."
        notes: "The green one has beetles, and gives 2 Water. The clear one is bitter with salts, and costs each drinker 1 AP."
        clue: "Broad paw prints circle the trader's camp three times. They close in where he knelt to drink."
        clue-how: "They are plain in the mud."
        clue-means: "She waited until his back was turned."
        task: "Follow the prints, and learn her ways."
        skills: "Tracking, Keeping Watch"
        difficulty: fair
        success: "She is lame in one forefoot. At Imrath you hear her coming, and act first."
        failure: "They lead in a ring, and join your own."
        failure-ticks: true
        loot: item
      - text: "the Field of Stones"
        plot: "The Song of the Wells"
        size: large
        shape: irregular
        icon: ruin
        terrain: desert
        look: "Ten thousand black stones lie in spirals round a broken wall, under more stars than you have ever seen. As they cool, they ring. A cliff is painted with walking people, who look both ways at once."
        notes: "Before sunrise, each stone has dew beneath it: gain 1 Water."
        task: "Sing the song back to the stones."
        skills: "Singing, Local History"
        difficulty: easy
        success: "Teshet remembers another line. \"Tie it behind, and the Queen goes hungry.\""
        failure: "He weeps, and cannot go on until morning."
        failure-ticks: true
      - text: "Imrath"
        plot: "The Song of the Wells"
        size: large
        shape: long
        icon: camp
        terrain: hills
        look: "The way narrows to a crack, one person wide. Through it comes the smell of honey. Beyond, the whole valley is violet and gold, and tents are going up."
        fight: "Unless every back has the cliff's eyes, she drops into the crack behind the last of you."
        fight-line-up: boss-alone
        fight-danger: dire
        fight-goal: "Fell her, or last four rounds, until the people come with drums. She takes Teshet only if a round ends with no hero in melee."
        fight-trick: "In the crack, only two heroes can attack her in melee. Another can climb above her, as an action, and attack from there at +2."
        fight-lost: "You drag each other back into the Waste, and she lies down across the way."
        loot: prize
      # Fire on the Heath
      - text: "the Green"
        plot: "Fire on the Heath"
        size: medium
        shape: round
        icon: village
        terrain: farmland
        look: "People run about with clocks and hens. Nobody is in charge. An old yew stands over them, hollow down one side."
        notes: "Cobley is small: read the map's two miles as two hundred yards."
        task: "Form bucket lines."
        skills: "Rousing Speeches, Battle Plans"
        difficulty: easy
        success: "Once in each wave, a Wounded hero is doused, and recovers at once."
        failure: "Half of them go back for their furniture."
        clue: "The yew was charred in the old fire, on its west side only."
        clue-how: "Anyone who climbs it to speak gets black hands."
        clue-means: "Last time, it did not come from the Stubble."
      - text: "the Windmill"
        plot: "Fire on the Heath"
        size: small
        shape: round
        icon: mill
        terrain: hills
        look: "From here you can see the whole red line. The sails are racing, and the shaft smokes."
        task: "Get the brake on, and strip the sails."
        skills: "Climbing, Makeshift Repairs"
        difficulty: hard
        success: "Wet sailcloth covers the ricks. You have a fifth round to put out the first wave."
        failure: "The canvas tears away."
        clue: "The track of the mill's tail wheel is worn deep in two places, a quarter turn apart. \"Morning and evening,\" says the miller's boy."
        clue-how: "You trip in it."
        clue-means: "The wind shifts daily. With the yew or the washing, it shows where the fire will come."
      - text: "the Millpond"
        plot: "Fire on the Heath"
        size: medium
        shape: irregular
        icon: house
        terrain: lake
        look: "The pond is low and weedy. The old and the sick have been set down beside it, among lines of washing."
        task: "Force the rusted sluice."
        skills: "Heavy Lifting, Breaking Down Doors"
        difficulty: fair
        success: "The ditches fill. Everyone has +2 to Defense in the last wave."
        failure: "The handle snaps."
        clue: "A grandmother frets about her sheets. \"Get them in before supper, or they'll be all over pine dust.\""
        clue-how: "She asks whoever passes."
        clue-means: "The evening wind blows from the Pinewood."
      - text: "the Rickyard"
        plot: "Fire on the Heath"
        size: medium
        shape: square
        icon: farm
        terrain: farmland
        look: "The whole year's corn stands in rows of ricks. Plough horses are screaming in the stable."
        notes: "An overgrown lane runs behind the stable to the Pinewood. Any village child can show it. Carts sent down it give +3 to the task there."
        task: "Lead the horses out, and harness them."
        skills: "Soothing Animals, Horseback Riding"
        difficulty: fair
        success: "They plough a firebreak. Choose a later wave, and remove one enemy from it, other than the Fire itself."
        failure: "They bolt for the pond."
        fight: "First wave. Sparks rain on the ricks."
        fight-line-up: swarm
        fight-danger: fair
        fight-goal: "Put them out within four rounds. A rick burns for each one left."
        fight-trick: "Topple a rick, as an action, and lose it, to smother up to three."
        fight-lost: "The corn is gone, and Cobley will go hungry."
      - text: "the Stubble"
        plot: "Fire on the Heath"
        size: large
        shape: long
        icon: camp
        terrain: plains
        look: "Forty diggers are scraping a trench, facing the smoke. A row of dead elms stands just beyond it."
        task: "Fell the elms."
        skills: "Ropes and Pulleys, Judging Distance"
        difficulty: hard
        success: "The second wave has half as many Blazing Trees, rounded up."
        failure: "One falls across the trench."
        fight: "Second wave. The elms catch, and throw fire over the diggers. Then the air goes still, and everyone cheers too soon."
        fight-line-up: shooters
        fight-danger: fair
        fight-trick: "Lie in the trench for +3 to Defense, but make no attack."
        fight-lost: "The diggers scatter, and cannot help in the last wave."
      - text: "the Pinewood"
        plot: "Fire on the Heath"
        size: large
        shape: irregular
        icon: tree
        terrain: forest
        look: "It is cool and quiet here. Dry needles lie ankle deep, right up to the walls of the last cottages. A man sits on a stump, with an axe across his knees."
        notes: "Lit before the calm, the wood burns out of control. That brings on the last wave at once, and the others follow."
        person: "Emmet Haugh"
        person-role: "the owner of the wood"
        person-manner: "Few words, all of them no."
        person-want: "To keep the trees that he planted with his wife. They are all that he has."
        person-knows: "How to set a back-fire, which nobody else knows. He will, for two signs of the wind and a promise to replant."
        task: "Rake the needles back from the houses."
        skills: "Foraging, Heavy Lifting"
        difficulty: long-shot
        success: "The last wave need only be held for three rounds."
        failure: "There are too many."
        fight: "Last wave. The wind turns, the treetops go up all at once, and the flames begin to spin."
        fight-line-up: boss-and-guard
        fight-danger: dire
        fight-goal: "Hold for five rounds, until it has burnt past: one hero not Fallen is enough. Taking all of the Fire's hits wins sooner."
        fight-trick: "Pull down the nearest cottage, with two actions, and the Fire loses a turn."
        fight-lost: "The horn blows three times."
        loot: prize
      # Hard Aground
      - text: "the Main Deck"
        plot: "Hard Aground"
        size: large
        shape: long
        icon: crates
        look: "The deck slopes like a roof. On the low side, the rail is only a man's height above the sand."
        task: "Rig the net along the low side, and grease the planks."
        skills: "Ropes and Pulleys, Makeshift Repairs"
        difficulty: easy
        success: "The first wave has half as many Net Men, rounded up."
        failure: "The net is rotten."
        fight: "First wave. Their boats grind alongside, and they swarm up."
        fight-line-up: swarm
        fight-danger: fair
        fight-trick: "Let a cask roll down the slope, as an action, once, to fell up to two."
        fight-lost: "You are driven back, and five settlers are taken to the boats."
      - text: "the Helm"
        plot: "Hard Aground"
        size: small
        shape: square
        icon: helm
        look: "The pilot sits by the wheel with his head in his hands, and his bag beside him. From here the channel is plain, well marked with stakes. The ship is far outside it."
        notes: "Seizing him needs no roll, but he admits nothing without two clues, one from elsewhere."
        person: "Jude Crewe"
        person-role: "the pilot, hired at the last port"
        person-manner: "Full of apologies. He urges surrender."
        person-want: "To be left alone near the stern."
        person-knows: "Faced with two clues, he gives up the signals: one lantern for \"come on\", two for \"soldiers aboard\"."
        clue: "His bag was packed before she struck. His palms have fresh rope burns."
        clue-how: "Help him up."
        clue-means: "He expected this, and has lately let a heavy rope run."
      - text: "the Forecastle"
        plot: "Hard Aground"
        size: medium
        shape: apse
        icon: beds
        look: "Seven sailors are rolling up their bedding. The boat that lies alongside would just hold seven."
        task: "Persuade them to stay."
        skills: "Rousing Speeches, Staring People Down"
        difficulty: fair
        success: "They shoot back. The second wave has half as many archers, rounded up."
        failure: "They stay, but below."
        clue: "\"We'd have hauled her off with the small anchor. But it's gone from its place, cable and all.\""
        clue-how: "Ask why they have given up."
        clue-means: "With the rope burns, it shows who moved it."
        fight: "Second wave, on the deck overhead. Archers lie off the bow, hauling on a grapnel that has caught in the rigging."
        fight-line-up: shooters
        fight-danger: fair
        fight-goal: "Spend three actions in all, in melee, cutting it free within four rounds."
        fight-trick: "Hammocks along the rail give +2 to Defense."
        fight-lost: "The foresail falls. The last wave lasts a round longer."
      - text: "the Galley"
        plot: "Hard Aground"
        size: small
        shape: square
        icon: fire
        look: "The cook has lashed his cauldron level, and is grinding all the pepper."
        task: "Make pepper pots."
        skills: "Cooking, Poisons and Antidotes"
        difficulty: fair
        success: "You have three. Each, thrown as an action, costs two enemies their turn."
        failure: "You cannot see for an hour."
        loot: item
      - text: "the Hold"
        plot: "Hard Aground"
        size: large
        shape: long
        icon: barrels
        look: "Families sit in the dark among millstones, anvils and seed corn. It is everything that they own."
        person: "Folake Oyelar"
        person-role: "a young smith, who speaks for the settlers"
        person-manner: "Steady. She asks for the worst first."
        person-want: "To be told that it is needed, before anything goes over the side."
        task: "Heave the heavy goods overboard."
        skills: "Heavy Lifting, Talking People Down"
        difficulty: hard
        success: "The last wave is two rounds shorter."
        failure: "The millstones jam in the hatch."
        clue: "The channel stakes are wet and weedy to twice a man's height. The Marigold floats in nine feet."
        clue-how: "A child at the cargo port asks why the sticks are green so far up."
        clue-means: "An ordinary tide will lift her. The pilot lied."
        fight: "Third wave. Chain Bearers break in at the cargo port."
        fight-line-up: champions
        fight-danger: fair
        fight-goal: "Get the children up the ladder, with three actions in all, within three rounds."
        fight-trick: "Put out the lamp. You know the hold, and have +2 to attack in melee."
        fight-lost: "Ten settlers are dragged out."
      - text: "the Sail Locker"
        plot: "Hard Aground"
        size: small
        shape: round
        icon: crates
        look: "Spare canvas, blocks and tackle are heaped to the beams. Something heavy has been dragged through the dust, to the ladder of the Stern Cabin."
        notes: "The marks start under a secret hatch from the Main Deck, which shows as a square of light. The pilot brought the anchor this way."
        task: "Take the tackle aloft, and sling the plough from the yard, ready to drop."
        skills: "Climbing, Judging Distance"
        difficulty: long-shot
        success: "It sinks a boat. Cancel any one of the first three waves."
        failure: "It falls in the sand."
      - text: "the Stern Cabin"
        plot: "Hard Aground"
        size: medium
        shape: square
        icon: table
        look: "The captain lies in her cot, breathing heavily. The wide windows hang over a tide pool. Two lanterns stand on the sill."
        notes: "A taut cable runs from the rudder post, under the window, into the pool. Anyone who looks out and down finds it. Cutting it needs no roll, and does not move the clock. She still cannot float before dusk."
        task: "Bring the captain round."
        skills: "First Aid, Diagnosing Illness"
        difficulty: hard
        success: "She takes command. You all act first in the last wave."
        failure: "She mutters, \"He put the helm over,\" and sinks back."
        fight: "Last wave. Ansgar comes through the windows with his Net Men."
        fight-line-up: boss-and-swarm
        fight-danger: dire
        fight-goal: "Fell him, and his men flee, or last six rounds. If the cable has not been cut, she cannot float off, and it is eight rounds before it parts."
        fight-trick: "A hit by 5 or more puts a Net Man out of the window, along with the one behind."
        fight-lost: "The fetters go on."
        loot: prize
      # Fetch the Midwife
      - text: "the Midwife's Door"
        plot: "Fetch the Midwife"
        size: small
        shape: square
        icon: house
        look: "A tiny woman is already on the step, with her boots laced. Behind her, the doorpost is notched from top to bottom."
        notes: "If asked for another way, she knows a secret alley through the tan pits, to the Tanners' Roofs."
        person: "Goody Lumb"
        person-role: "the midwife, aged seventy"
        person-manner: "Brisk. She peers at everyone's ears."
        person-want: "To get on. She is short-sighted, and in the hood sees nothing."
        clue: "There are two thousand notches. \"One for each. Silk sheets or straw, I never asked.\""
        clue-how: "Ask, or watch her cut a new one for luck."
        clue-means: "She has delivered most of the town, rich and poor. That matters once you hear whom the sentries expect."
      - text: "the Chain Bridge"
        plot: "Fetch the Midwife"
        size: medium
        shape: long
        icon: bridge
        look: "Carts block the bridge. Young men stand at the toll house, round a hissing brazier, stopping every woman who passes."
        clue: "\"A foreign hag in a hood, he said, with a bag of poisons. And she'll call herself a midwife.\""
        clue-how: "Listen before you step into the light."
        clue-means: "They have been lied to, and are looking for a stranger."
        fight: "This is Belisar's strongest post. Hood or no hood, his hired men draw. Cousins whom she names follow you afterwards."
        fight-line-up: mixed
        fight-danger: dire
        fight-goal: "Get her across, with three actions in all, from any heroes in melee."
        fight-trick: "Send a cart rolling, and ride it for two of those actions."
        fight-avoid: "Turn aside unseen, with no roll, for the Tanners' Roofs."
        fight-lost: "You get over, but the instruments go in the river."
      - text: "the Tanners' Roofs"
        plot: "Fetch the Midwife"
        size: medium
        shape: irregular
        icon: factory
        look: "Below, a barricade shuts off the north bridge. Planks run from loft to loft, slick with rain, and end behind it. No guard has thought to look up."
        task: "Bring her over the planks."
        skills: "Climbing, Ropes and Pulleys"
        difficulty: hard
        success: "You cross unseen, so no warning is sent. You all act first at the Garret."
        failure: "She slips, and is caught. The cordial smashes in the street."
        failure-ticks: true
      - text: "the Fish Market"
        plot: "Fetch the Midwife"
        size: large
        shape: square
        icon: market
        look: "There has been a fight here. A boy in Belisar colours lies under a stall, holding his side, and calling for his mother."
        notes: "Binding him needs no roll, but uses the linen and moves the clock. He then limps along with you, and at the Garret two Cousins will not fight."
        person: "Teo Belisar"
        person-role: "the mother's brother, aged fifteen"
        person-manner: "Trying not to cry."
        person-want: "Not to be left."
        clue: "He glimpses her face, and drops his knife. \"Goody? But we're out here to stop a poisoner.\""
        clue-how: "Kneel by him."
        clue-means: "Her face is a safe conduct."
      - text: "the Maddrens' Hall"
        plot: "Fetch the Midwife"
        size: medium
        shape: square
        icon: hall
        look: "Forty Maddrens are buckling on swords. Their chief offers to cut you a road to the door."
        notes: "Accept, and Belisar fights alone at the Garret, but cannot be talked aside. Either way, they will replace one thing from the bag."
        task: "Get them to come with lanterns, and leave the swords."
        skills: "Talking People Down, Rousing Speeches"
        difficulty: fair
        success: "They follow in silence. Everyone has +1 to Defense at the Garret."
        failure: "They argue, and you leave without them."
        failure-ticks: true
      - text: "the Garret"
        plot: "Fetch the Midwife"
        size: small
        shape: square
        icon: tower
        look: "One window is lit, high up. Beneath it an old man stands in the rain, with his sword drawn and his young kinsmen round him. He can hear her, and he does not move."
        fight: "Belisar gives the order to take the midwife. Fell him, and the Cousins let her by."
        fight-line-up: boss-and-swarm
        fight-danger: fair
        fight-trick: "The husband lets down the coal basket. Three actions haul her up, and win the fight."
        fight-lost: "You are held in the street, and she shouts instructions up to the window."
        task: "Once she is upstairs, be her second pair of hands. Take -2 for each thing missing from the bag."
        skills: "First Aid, Diagnosing Illness"
        difficulty: easy
        success: "Mother and child are well, and the child is named after you."
        failure: "Both live, but the mother will be in bed until spring."
        loot: prize
