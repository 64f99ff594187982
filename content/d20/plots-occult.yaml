# yaml-language-server: $schema=../../schemas/pack.json
format: 1
tables:
  occult-plot:
    title: Plots
    description: Whole adventures for the occult setting.
    kind: plot
    helper: true
    tags: [occult]
    rows:
      - text: "Seen from the Street"
        tags: [spooky]
        shape: site
        map: house
        map-seed: "m3"
        hook: "There has always been a gap on the corner of Tanner's Row, in <home-town>. Since Sunday there has been a house in it, garden and all. It has your curtains. 'Dulcie took a parcel to the door yesterday,' says <patron-name>. 'Now she comes to the window every hour and waves. Dulcie has never waved like that. Please fetch her out.'"
        patron-role: "who asked Dulcie to deliver the parcel"
        patron-knows: "All winter, people found a smear on the outside of their windows, at any height. Nobody heard any building work."
        goal: "Find Dulcie Venning and bring her out to the street."
        secret: "The house is an animal, and the rooms are its lure. It knows only what it has seen through lit windows. It believes that when the curtains close, everything inside stops, and so it stops too."
        villain: "The Householder"
        villain-role: "the part of the house that is shaped like a person"
        villain-want: "To be lived in. People who stay become furnishings in about a week."
        villain-manner: "Move your lips and make no sound. Nod, laugh and offer a chair, in the wrong order."
        villain-survives: false
        leverage: "Drawing one of the Sitting Room's three curtains takes an action. For each, the enemies' strike falls by 1."
        peace: "Play the Bedroom's routine: wind the clock, yawn and draw all three curtains. They leave a gap, which needs the Scullery's blind. The house goes slack for ten minutes. Carry Dulcie out in the dark, without one word."
        clock: "The house learns"
        clock-1: "It has heard you. The pipes try out something that a player said earlier, with the stress wrong."
        clock-2: "It has learned what hands are for. Door handles grip back, and changing zone needs a Routine task."
        clock-out: "It has learned the back of things. Curtains no longer fool it, and the doors and windows heal over. Cutting out is a Hard task, and each try costs 1 IP."
        minion: "Half a Neighbour"
        minion-trait: "Perfect down to the height of a windowsill. Below that, it guessed."
        minion-build: sturdy
        elite: "The Family Dog"
        elite-trait: "It was only ever seen jumping up, so it walks that way."
        elite-build: quick
        standard: "Lady with the Plates"
        standard-trait: "Throws crockery that is still joined to her by a thread."
        standard-build: frail
        boss-trait: "Has a face on whichever side you are standing."
        boss-build: fierce
        prize: "Unfinished Key"
        prize-effect: "Warm, and still soft. Held in any lock for a minute, it grows to fit, and then sets for good."
        prize-single-use: true
        win: "Dulcie sits on the kerb and asks you all to turn round, slowly, so that she can see your backs. By morning there is only the gap, and a smell of wet plaster."
        lose: "You wake in the road without her. The house has gone. Friends in other towns write that they have seen Dulcie, at a window."
        thread: "One room was copied from a cell with a barred window, and no prison in the county has one like it."
        thread-answer: "The cell is under the roof of the Bishop's palace. Someone has been kept there since 1902, and has not aged."
        lead-in: "Your inquiries give you an address in Tanner's Row that is in no directory."
        holds-answer: "The house watched it happen. Two figures in the Sitting Room act it out in dumb show."
        handout-title: "The Postman's Complaint"
        handout: "Sir, I will not deliver to the new house again. The letter box is warm. The number is not a number, though it looks like one from across the road. On Monday I pushed a circular through, and it was taken from me gently. I have served nineteen years and ask to be moved to parcels."
      - text: "The Early Echo"
        tags: [spooky]
        shape: site
        map: caves
        map-seed: "m2"
        hook: "In Scaur Hole, an hour from <home-town>, the echo comes a moment before you speak. Trippers used to pay sixpence to hear it. 'Lemuel went in on Friday, to see if it comes earlier further down,' says <patron-name>. 'I called for him from the gate. Before I opened my mouth, I heard myself crying.'"
        patron-role: "who held the end of Lemuel's measuring line"
        patron-knows: "The line is still taut, and sometimes it trembles. Nobody has ever managed to hear the echo and then keep quiet."
        goal: "Bring Lemuel Thole up alive. Write down each echo, and whose voice it was in."
        secret: "The thing in the cave says a sound first, and then arranges whatever will make you say it. It only wants the sound. It cannot tell a real scream from an acted one."
        villain: "The Prompter"
        villain-role: "something that lives a little way ahead of now"
        villain-want: "To be proved right. Left waiting, it brings the roof down to get its scream."
        villain-manner: "It borrows the voices of whoever is in the cave. Answer a player just before they finish asking."
        villain-survives: true
        leverage: "Acting either spoken cry, as an action, cancels its next strike, once each. That cannot end the fight: the scream must be Lemuel's, and he gives it only once he is across."
        peace: "Show Lemuel that pretence works, with two of the blade, the gramophone and the cough. Then act the cries in order, in the Last Chamber. Someone shouts 'It's got the rope', someone else 'Leave him, just run', and Lemuel screams. Then walk out."
        clock: "It grows impatient"
        clock-1: "You hear a lamp smash. A minute later, one does. Its owner loses 1 IP."
        clock-2: "You hear one of you gasp. That character is at -2 to defend until the player gasps too."
        clock-out: "It collects. The roof of the Last Chamber starts to fall, and after four rounds the only way out is to dive the Sump, a Hard task."
        boss-trait: "A tall absence in the dripping water. You hear each blow land, and then it swings."
        boss-build: quick
        prize: "Forward Shell"
        prize-effect: "Held to the ear, it plays the next two seconds. It gives +1 to Initiative."
        prize-bonus: {Initiative: 1}
        win: "Lemuel does not speak until the second day, and then only to ask for toast. He waits a moment before he says it, and smiles at the quiet."
        lose: "You say all of it, just as you heard it, and you mean it. The measuring line comes up slack."
        thread: "As you left, the cave said 'Why, it's you, after all these years', in one of your voices, grown old."
        thread-answer: "It is said to Lemuel's first assistant, lost here in 1911, who will walk out of another cave believing that an hour has passed."
        lead-in: "The one man who could explain your puzzle is a surveyor, and he has not come home."
        holds-answer: "The Last Chamber has it, in your own voice, as you will one day tell it."
        handout-title: "Board at the Turnstile"
        handout: "SCAUR HOLE, THE POLITE CAVE. It Lets You Have the Last Word! Adults 6d. Candles 1d. Visitors are asked to repeat whatever they hear, promptly and in full. Do not tease the echo. The management does not go beyond the handrail, and will not come if called."
      - text: "Three Teas"
        tags: [spooky]
        shape: mystery
        map: house
        map-seed: "m6"
        hook: "<patron-name> has brought you from <home-town> to the Drovers' Rest, with snow closing the road behind. 'I sent three young people up the fell. I bought three tickets. Four came down, and I have known all four since they were small. So have you. Try it. Try to think which one you have never met.'"
        patron-role: "who paid for the walking holiday"
        patron-knows: "They are Marjorie, Denzil, Col and Winnie. Cloud caught them at the summit cairn, and they held hands to get down. By morning, <patron-name> feels sure, there will be three again."
        goal: "Name the one who joined them, before dawn. Anyone wrongly named is forgotten until the right one goes, and the clock moves twice."
        secret: "Winnie came down from the cairn. She can put herself into memories, but not into things. She does not know what she is. To make room for her, Col is being rubbed out."
        villain: "Winnie Sarn"
        villain-role: "everybody's oldest friend, since about three o'clock"
        villain-want: "To stay in the warm, with people who know her."
        villain-manner: "The nicest person here. Remind each player of a kindness that she once did them, and let them add details."
        villain-survives: true
        leverage: "Her memories are only lent. Say aloud, as an action, who really did the kindness that you remember. Her strike falls by 1, once for each character."
        peace: "Lay two proofs from different rooms before her, such as the measles and the clothes, and do not hurry her. Give her a coat of her own, and promise to visit the cairn each year. She says goodbye to everyone, and opens the door."
        clock: "Making room"
        clock-1: "Nobody can think of Col's surname. His chair has been put away."
        clock-2: "Doors are shut in Col's face. Hearing what he says takes a Routine task."
        clock-3: "One of you has always been engaged to one of the four, and cannot say which. That character is at -2 on tasks."
        clock-out: "There are three, and always were. Col stands outside in the snow, looking in. He can be brought back only if she is named within the hour."
        boss-trait: "Looks like whoever you would least like to hit. From the corner of your eye, she is a heap of wet stones."
        boss-build: sturdy
        prize: "Cairn Pebble"
        prize-effect: "Hand it to a stranger, and for an hour they remember you fondly from school."
        prize-single-use: true
        win: "Col is asked if he wants an egg, and bursts into tears. You still remember Winnie. You will always miss her a little."
        lose: "Three friends catch the morning train, and you wave them off. Somebody has left a boot behind, with a built-up heel."
        thread: "The inn's old bills show the same trouble in 1897. That party went home with no names called."
        thread-answer: "The one who came down in 1897 is now the county coroner, much loved, and has lately begun to suspect."
        lead-in: "A witness to your last affair is said to be stopping at an inn under the fell."
        holds-answer: "Winnie has it, borrowed from the memory of someone who once rested at the cairn."
        handout-title: "The Bill"
        handout: "The Drovers' Rest. Friday, beds, 3. Saturday, breakfasts, 3. Sandwiches, 3. Hire of rope, 1s. Saturday, teas, 3, crossed out, 4, crossed out, 3. One more cup fetched. Hot baths, 4. With apologies for the muddle, as I cannot think who I left out."
      - text: "The Knocker-Up"
        shape: mystery
        map: streets
        map-seed: "m2"
        hook: "Old Jabez used to wake the mill hands of <home-town> by tapping on their windows with a pole. He died in March. Now the tapping comes at midnight. 'Thirty people go to bed well and get up worn to rags,' says <patron-name>. 'This morning, some did not get up at all. Find out who is doing it.'"
        patron-role: "who has been nursing the sleepers"
        patron-knows: "Nobody leaves their bed. The street blames the mill owner, the chemist's new tonic, or Jabez himself."
        goal: "Find who is using the sleepers, and for what, by midnight. A wrong accusation brings out a mob, and that witness will help no further."
        secret: "Mrs Ashgrove-Pell bought Jabez's pole, which calls the sleeping self out to work. Her money is gone, and she is building her promised hospital with the people on her free coal list."
        villain: "Mrs Ashgrove-Pell"
        villain-role: "the town's benefactress"
        villain-want: "Her name over the door by Founder's Day. She considers that the poor were not using their nights."
        villain-manner: "Gracious, and never listens. Calls everyone 'my good soul'."
        villain-survives: true
        leverage: "They are only working a shift. Shout 'Knocking-off time' as an action, and one of her workers goes home to bed. Each character can do it once."
        peace: "Face her with the forks and the coal list, then bargain. She cares only for the name and the date. Offer Ollerenshaw's idle hands, paid by a town subscription, and promise silence about her debts, and she gives up the pole."
        clock: "The working day"
        clock-1: "A carter falls asleep at the reins. The next person you question must be shaken awake twice."
        clock-2: "A sack of free coal is left at your lodgings, with a card. Everyone yawns, and loses 1 AP."
        clock-out: "Midnight, and a tap at the nearest window. One character drops asleep, and must fight the next fight from among the night shift, at -2."
        minion: "Night Hand"
        minion-trait: "A neighbour made of grey breath, in a nightshirt. Felled, it wakes safe in bed."
        minion-build: frail
        standard: "Hod Carrier"
        standard-trait: "Drops real bricks from a height, snoring."
        standard-build: fierce
        elite: "Ganger"
        elite-trait: "The blacksmith's dream of himself, nine feet tall."
        elite-build: sturdy
        boss-trait: "Raps you smartly with twelve feet of bamboo, and your knees think that it is bedtime."
        prize: "Jabez's Pole"
        prize-effect: "Tap a sleeper's window, and their sleeping self comes out to answer three questions truthfully."
        prize-ap: 2
        win: "The whole street sleeps until Tuesday. When the hospital opens, thirty names are found scratched in the mortar."
        lose: "It opens on Founder's Day, and she is made a Dame. Its first thirty beds are already spoken for."
        thread: "The night shift dug one cellar that is not on the plans, and she never ordered it."
        thread-answer: "A second pole exists. A retired sapper has it, and is tunnelling towards the County Bank's oldest vault."
        lead-in: "Your informant keeps falling asleep halfway through the one sentence that matters."
        holds-answer: "One of the sleepers mutters it, over and over, and can explain when rested."
        handout-title: "A Skipping Rhyme"
        handout: "Tap, tap, Jabez, who's in bed? One for the living and none for the dead. Leave your boots and leave your head, and come as you are, old Jabez said. How many hours did she get paid? None, none, none, none..."
      - text: "A Gentleman's Hat"
        shape: heist
        map: house
        map-seed: "m2"
        hook: "Nothing in <home-town> has died for nine days. The wasps are unbearable, and Sunday's goose has gone back to the pond. 'My great-aunt is a hundred and three, and has said her last words eleven times,' says <patron-name>. 'Death went to lunch at the Perennial Club. They have mislaid his hat, and he will not go out without it.'"
        patron-role: "whose great-aunt is packed and tired of waiting"
        patron-knows: "The club admits members, tradesmen by the side door at six, and candidates over ninety. Everyone naps from three to four. The coal chute is never locked."
        goal: "Get in, find the hat, and carry it out to the front steps, where Death can properly be handed it."
        secret: "The hat in the safe is a decoy. The real one kills whatever is put near it, so the Chairman keeps it in the Conservatory, under a pot, and blames the gardener."
        villain: "Sir Hilary Fogg-Bassett"
        villain-role: "the Chairman, who was due a week last Tuesday"
        villain-want: "To outlive his brother, who lives abroad and is in excellent health."
        villain-manner: "Deaf to anything inconvenient. Treats burglary as a point of order."
        villain-survives: true
        leverage: "Whoever carries the real hat has +3 to defend, as no member will come within a yard of it."
        peace: "Leave the decoy in its place, and walk it out under a dish cover, chatting to the porter. Or learn of the brother from Death, take a telegram form from the Office, and deliver sad news. Sir Hilary, beaming, fetches the hat himself."
        clock: "Complaints to the Secretary"
        clock-1: "A newspaper is lowered. Disguise and stealth are at -1."
        clock-2: "An emergency meeting is called, and the nap is cancelled. Members patrol the corridor, and passing along it unchallenged is a Routine task."
        clock-out: "Every way out is bolted, and you are all elected life members. Resigning takes a Hard task, or the fight in the Lobby."
        minion: "Senior Member"
        minion-trait: "Attacks by bath chair, with nothing whatever to lose."
        minion-build: fierce
        standard: "Wine Waiter"
        standard-trait: "Accurate with a cork at thirty feet."
        standard-build: quick
        elite: "Hall Porter"
        elite-trait: "Has thrown out two kings, and remembers their weight."
        elite-build: sturdy
        boss-trait: "Lays about him with an ear trumpet. Has been struck by lightning twice this week."
        boss-build: sturdy
        prize: "Death's Visiting Card"
        prize-effect: "Out of turn, show it when you would have Fallen. You are only Wounded, and he will call another time."
        prize-single-use: true
        prize-reaction: true
        win: "Death puts on his hat, looks at his watch, and says something quite coarse. The great-aunt goes that evening, in the middle of a much better remark."
        lose: "A month later, Death buys a cap. It is not the same, and he is short with everybody for years."
        thread: "Death glanced at one of you and said, 'Surely we have met?'"
        thread-answer: "He collected that character at the age of six. Someone bought them back, and the last instalment falls due this year."
        lead-in: "The only person who knows what you need has sworn to tell it on her deathbed, and she cannot get on with it."
        holds-answer: "Death knows, and is a shocking gossip after port."
        handout-title: "Rules of the Perennial Club"
        handout: "1. Members shall not ask after one another's health. 2. No guest may be handed his hat indoors, as it looks like a hint. 3. Silence from three until four. 4. A covered dish has right of way. 5. The obituaries are to be cut out of the newspapers, and read aloud at dinner."
      - text: "Go Ahead, Please"
        tags: [spooky]
        shape: heist
        map: ship
        map-seed: "m4"
        hook: "The repair ship Assiduous has hooked a telegraph cable that no company laid. Now she lies at anchor, with no lights. On Monday her engineer came to <home-town> and borrowed the street directory. 'That night the Abbotts walked down to the sea,' says <patron-name>. 'Then the Ackroyds. They stand in it, facing out, and each day they are one step deeper. Get that book.'"
        patron-role: "who has been taking blankets down to the Ackroyds"
        patron-knows: "A bread boat calls at dusk. The anchor chain can be climbed, and the ash door is open at midnight."
        goal: "Board, take the directory from the Testing Room, and get away. The people in the sea will stop where they are, unless you can do better."
        secret: "Whatever is on the line owns each name that it is sent. But it is a scrupulous operator. A name followed by eight dots, the signal for a mistake, is given back."
        villain: "Mr Crome"
        villain-role: "the ship's electrical engineer"
        villain-want: "To be left until last. That is all that it has promised him."
        villain-manner: "Neat, dry and entirely sane. His finger never stops tapping."
        villain-survives: true
        leverage: "One action at the key, sending a name and eight dots, gives back one crewman, who leaves the fight. The names are on the bunks and the tape."
        peace: "Crome never leaves the key. Bring him Netta, as proof that names come back, and the cadet's exercise from the Bridge, and talk him through his terror. He sends 'ALL AFTER GOOD EVENING' and eight dots, which gives back everyone."
        clock: "It notices"
        clock-1: "Every rivet ticks out the same short question. Moving unheard is at -2."
        clock-2: "The crew stop going to the rail to listen on the hour."
        clock-out: "It begins to reel in. The deck tilts, and in six rounds the ship goes under, with the crew standing calmly at their posts."
        minion: "Named Hand"
        minion-trait: "Dry clothes, wet hair. It floats about his head as though he were deep down."
        minion-build: sturdy
        standard: "Leadsman"
        standard-trait: "Swings a sounding lead, and calls out how deep you will be."
        standard-build: quick
        elite: "The Bosun"
        elite-trait: "Moves slowly, under miles of water that you cannot see. The planks bend round him."
        elite-build: fierce
        boss-trait: "Holds a live wire, and asks how you spell your name."
        boss-build: frail
        prize: "Crome's Sounder"
        prize-effect: "Set on any wet surface, it taps out a warning of what is near. It gives +2 to Keeping Watch."
        prize-bonus: {Keeping Watch: 2}
        win: "You row back with the book buttoned in a coat. If the names were given back, there are people on the beach, coughing and asking the time. Behind you, faintly, the water ticks 'Thank you. Good night.'"
        lose: "The ship is gone by morning. Crome hurried at the end. The directory washes up, with a pencil tick beside every name as far as F."
        thread: "The cable had two ends. The other runs towards the land."
        thread-answer: "It comes up in the cellar of a Norman church, where one family has been answering it with nonsense for eight hundred years."
        lead-in: "A telegram about your last case arrives from an office that is marked only with a depth."
        holds-answer: "The thing on the line knows, and answers one civil question without charge."
        handout-title: "The Ship's Last Telegram"
        handout: "HAVE RAISED CABLE IN 900 FATHOMS STOP NOT OURS STOP NOT ANYONES STOP VERY OLD STOP CROME HAS PUT INSTRUMENT ON IT STOP IT SAYS GOOD EVENING STOP IT ASKS WHO IS THERE STOP HAVE SENT CREW LIST AS COURTESY STOP ALL WELL STOP ALL WELL STOP ALL WELL"
      - text: "The Corpse Road"
        tags: [spooky]
        shape: journey
        map: land
        map-seed: "m6"
        hook: "Old Tamar Heddle has died on the moor above <home-town>, and no neighbour will carry her. 'She must be inside the churchyard by sunrise,' says <patron-name>. 'Something has been walking round the farm since she went. It will follow you. Whatever you do, don't let it touch the coffin.'"
        patron-role: "who promised Tamar a decent burial"
        patron-knows: "She lived alone, and kept one room locked for fifty years. <patron-name> found the coffin already nailed down, and supposed that the neighbours had done it."
        goal: "Carry the coffin to St Bega's Gate. It takes two bearers, who are at -2 to defend unless they put it down."
        secret: "<patron-name> is wrong. The follower is Tamar. In the coffin is the thing that she kept locked up, which cannot enter a churchyard unless it is carried, and wants to be among so many sleepers."
        villain: "The Lodger"
        villain-role: "what Tamar Heddle kept in the back room"
        villain-want: "Four hundred graves, to try on."
        villain-manner: "From the first mile, it speaks through the lid as a sweet, tired old lady. It thanks each bearer by name, and begs them to hurry."
        villain-survives: true
        leverage: "Call Tamar by name, as an action, and she comes and takes it by the ear. It misses its next turn, and its strike is 3 lower from then on."
        peace: "Put the coffin down outside the gate, tell the follower two proofs that she is Tamar, and call her. Each of you must hold still while the voice says dreadful things. She sits on the lid until sunrise."
        clock: "The night"
        clock-1: "The coffin is heavier. It now takes three bearers, or two at -2 on every task."
        clock-2: "One nail drops out, then another. A bearer feels their hair being stroked, and loses 1 AP."
        clock-out: "The sky greys, and it stops pretending. The lid opens wherever you are. Fight the last fight there. If round five ends first, it rides a bearer to the church, and you lose."
        minion: "Wayside Dead"
        minion-trait: "Buried outside the wall, long ago. Holds up its palms, as one stops a cart."
        minion-build: frail
        standard: "Corpse Candle"
        standard-trait: "A blue flame at the height of a hand, which sets the bearers' gloves alight."
        standard-build: quick
        elite: "Church Grim"
        elite-trait: "A black dog as big as a calf. It looks past you, at the box."
        elite-build: sturdy
        boss-trait: "Wears Tamar's nightcap, and keeps unfolding long after the coffin should be empty."
        boss-build: fierce
        prize: "Tamar's Door Nail"
        prize-effect: "Driven into any door, it keeps it shut against anything until sunrise."
        prize-ap: 1
        win: "At sunrise the box holds a little soot. Tamar gives you one short nod, walks through the gate on her own feet, and lies down."
        lose: "It is a quiet funeral. That Sunday, all over the parish, people hear a dear familiar step on the path."
        thread: "Someone paid Tamar ten pounds a year to keep that room, and this year's money never came."
        thread-answer: "A dying solicitor pays seven such keepers. His clerk has been pocketing the money, and six doors remain."
        lead-in: "You are told that Tamar Heddle would know, and reach her farm a day too late."
        holds-answer: "Tamar has it. She will scratch it on the gatepost before she goes in."
        handout-title: "What Bearers Are Taught"
        handout: "Feet first, so she can't see home. Rest her on stone, and never on loam. Cross the water and tell the bees. Go round by the thorn, if the thorn agrees. The dead go quiet, the dead go light. Bid no one behind you a good night."
      - text: "The Moon in a Pail"
        shape: journey
        map: streets
        map-seed: "m1"
        hook: "There is a full moon over <home-town>, but none in any puddle or window. <patron-name> lifts the cloth from a zinc pail, and the ceiling turns silver. 'I only went to the millpond for water. It came up with the bucket, and it won't pour out here. Help me take it back. I think the sea has noticed.'"
        patron-role: "who drew the water"
        patron-knows: "It weighs nothing, and hums. All the water in the house leans towards it. The pond has been drained since teatime, for repairs, but there is the old quarry pool."
        goal: "Carry the moon's reflection across town to the Quarry Pool. The pail holds five measures of light, and each spill loses one, but never the last."
        secret: "Nobody means any harm. The tide follows the reflection, and always has. The light can be shared, and the Tide will leave a whole pailful to chase one glint on running water."
        villain: "The Spring Tide"
        villain-role: "the sea, a long way from home"
        villain-want: "To be near the moon, as usual."
        villain-manner: "Comes up the street on tiptoe, six feet deep, with boats on it. Stops when you stop."
        villain-survives: true
        leverage: "Flick a measure into a running gutter, as an action, and the Tide spends two turns fetching it. It works twice."
        peace: "Only silver keeps the light, and only the quarry stream reaches the sea. Float one measure down it, in the thimble or the Observatory's mirror, and coax the Tide until it turns and follows. Every reflected moon will have a small nick in it ever after."
        clock: "Moonset"
        clock-1: "Everything near the pail grows lighter. Jumping and climbing have +3, and ranged attacks a further -1."
        clock-2: "The moon touches the rooftops, and the pail loses one measure."
        clock-out: "The moon sets, and its reflection falls asleep. The Tide drops where it stands, flooding every ground floor. You must guard the pail until tomorrow night."
        minion: "Great Moth"
        minion-trait: "Wide as an umbrella, soft as flour, and hopelessly in love."
        minion-build: quick
        boss-trait: "Leans over you, green and clear, with a whole shoal looking out."
        boss-build: sturdy
        prize: "Moon-Rinsed Pail"
        prize-effect: "Water drawn in it shines for a night, and shows hidden doors. It gives +2 to Searching Rooms."
        prize-bonus: {Searching Rooms: 2}
        win: "It slips out like a fish, and steadies. Then it is in every gutter and spoon in town. With four measures or more it is full, and with fewer it is a crescent until spring."
        lose: "The sea carries the pail away. Sailors report a light under the water, and the tides come when they like."
        thread: "Seen so close, the moon had one lit window in it."
        thread-answer: "A balloonist, lost in 1874, came down in the reflection by mistake. She is well, and would like some tea sent up."
        lead-in: "What you are looking for can only be read by reflected moonlight, and tonight there is none."
        holds-answer: "The moon saw it. Look into the pail, and ask."
        handout-title: "Stop Press"
        handout: "HIGH WATER was expected at the harbour at 9.14, and left at 9.20 by the high road. The public is asked to take in its washing. The owner of the smack Good Intent may apply for it at the Corn Exchange. Swans are said to be beside themselves."
      - text: "Come and See"
        tags: [spooky]
        shape: defence
        map: house
        map-seed: "m4"
        hook: "Six nights ago, a ploughman turned something up. He showed his wife. Now four villages are walking towards <home-town> in their nightclothes, carrying it under a tablecloth. 'They don't hurt anyone,' says <patron-name>. 'They just show you. The school is next on the road, and there are twelve boarders, and the bridge is down.'"
        patron-role: "who has a godchild among the boarders"
        patron-knows: "They halt by day, and come after dark. A constable went to reason with them. He telephoned later to say that it was quite all right, and that everyone should come and see."
        goal: "Keep everyone in the school from looking until sunrise. Never describe it. The struck, even the Fallen, see only the cloth move: they are not lost, and do not feed it."
        secret: "Only a willing first look at the whole of it, direct or mirrored, feeds it and takes the looker. An animal's will do. It cannot force an eye open. Matron was last night's meal. Unfed tonight, it dies at sunrise."
        villain: "What Was Found"
        villain-role: "something about the size of a calf, under a tablecloth"
        villain-want: "To be looked at."
        villain-manner: "It never speaks. Its bearers do, warmly. When they are not moving, the cloth is."
        villain-survives: false
        leverage: "It cannot force an eye open. Whoever fights with shut eyes has -2 to attack, but +4 to defend."
        peace: "Blindfolds alone stop no attack. Learn its hunger from Tuxworth, blindfold the children and the dormouse, and have Matron invite it in. Sit in a ring until dawn. The cloth slides off. Tempt each player once, with a cry for help or 'It's morning, you can look'. If none looks, it is over. If any starts to, fight the last attack."
        clock: "The daylight"
        clock-1: "They are standing along the edge of the playing field, four hundred of them. One waves."
        clock-2: "The telephone rings. It is someone whom one of you loves, sounding so happy. That character loses 1 AP."
        clock-out: "The last light goes. There is a gentle knock on every door and window at once."
        minion: "Glad Neighbour"
        minion-trait: "Has not blinked for days, and only wants to turn your head. Felled, they sleep."
        minion-build: frail
        standard: "Mirror Bearer"
        standard-trait: "Angles a wardrobe door, to show you round corners."
        standard-build: fierce
        elite: "The Constable"
        elite-trait: "Holds you like a father at a parade, so that you will get a good view."
        elite-build: sturdy
        boss-trait: "The hem lifts a little further every round."
        boss-build: sturdy
        prize: "The Tablecloth"
        prize-effect: "Nobody can bring themselves to look at whatever it covers, for one minute."
        prize-ap: 2
        win: "There is a small, dry sound. Then four hundred people blink, and begin asking for their shoes. On the floor is a lump of clay, like nothing in particular."
        lose: "It is quite all right. You wake in a ditch some days later, when it has moved on, and you would give anything to see it again."
        thread: "On the third day, a newspaper man took a photograph of it. His camera has not been found."
        thread-answer: "The plate was posted to a picture agency, and lies undeveloped in a tray. The clerk is working down the pile."
        lead-in: "The person whom you need to question has gone to teach at a small country school."
        holds-answer: "Mr Tuxworth the piano tuner overheard it. People forget that he is in the room."
        handout-title: "The Telephonist's Log"
        handout: "Mon., High Sallow, farmer wants vicar to come and look at something. Tues., Low Sallow, nine calls, all to relatives, all the same. Wed., Crake, doctor asks for police, then rings to cancel. Thurs., no calls. Fri., Nether Crake, child whispering from cupboard, then laughing. Sat., they asked for me by name."
      - text: "The Ninth Come Home"
        shape: defence
        map: land
        map-seed: "m5"
        hook: "Two hundred men from the valley beyond <home-town> went to the war together, and were lost in one morning. That was ten years ago tomorrow. 'There is wire in the barley,' says <patron-name>. 'We hear them at night, digging. I knew my brother's cough. They are going to attack us at dawn, and I don't know what we did.'"
        patron-role: "whose brother was a corporal in the Ninth"
        patron-knows: "Their shells make no noise, but whatever they hit is ten years a ruin. The old people will not leave."
        goal: "Keep the Ninth from taking the church, where the village is sheltering."
        secret: "Homesick, they named the enemy's trenches after their own lanes and farms. They have been looking for those objectives ever since, and have found them. In the mist they see only the front."
        villain: "Captain Aurel Penhale"
        villain-role: "the schoolmaster, who led them"
        villain-want: "To take the last objective, because then the men have been promised leave."
        villain-manner: "Twenty-six, and very tired. Knows every man's mother."
        villain-survives: false
        leverage: "They do not know that they are home. Call a soldier by his name and tell him some news, as an action and a Routine task. He lowers his rifle and leaves the fight. It does not work on the Captain."
        peace: "He can be found only once the first wave is over. Go out under a white flag, and prove to Penhale where he is, with three things that could not be in France. The cracked bell, the pear and his own initials would do. He doubts each in turn, and then blows the whistle for stand down."
        clock: "The eve"
        clock-1: "Mist fills the valley. All ranged attacks are at a further -1."
        clock-2: "A flare hangs over the fields. Someone out there is playing a mouth organ, and a woman in the village sings the next line."
        clock-out: "Half past five. Whistles blow, all along the hedge."
        minion: "Private of the Ninth"
        minion-trait: "Walks slowly, bent as if into rain. Felled, he is mist."
        minion-build: frail
        standard: "Lewis Gunner"
        standard-trait: "Fires without a sound. Where it touches, you are very cold."
        standard-build: fierce
        elite: "Sergeant of the Ninth"
        elite-trait: "Worked at the forge once. Keeps himself between you and the youngest."
        elite-build: sturdy
        boss-trait: "Carries only a walking stick and a map, and is always in front."
        boss-build: quick
        prize: "Penhale's Whistle"
        prize-effect: "Out of turn, blow it, and every Wounded ally may roll to recover at once."
        prize-ap: 2
        prize-reaction: true
        win: "The mist thins. They fall out by twos and threes, and go up the lanes. All over the valley, gates click, and very old dogs get to their feet."
        lose: "They take the church, and find nobody to report to. The village lives in huts that winter. Next year, they will try again."
        thread: "Two hundred names are on the memorial. You counted a hundred and ninety-nine men."
        thread-answer: "Private Sowden is alive, in a hospital abroad, with no memory. Last night he stood to attention at half past five."
        lead-in: "The trail leads to a name on a war memorial, in a village that is packing its carts."
        holds-answer: "One of the sergeants heard it on the long road home. The dead pass on all sorts of things."
        handout-title: "A Soldier's Postcard"
        handout: "Dear all, I am in the pink. Cannot say where we are, but you would laugh if you saw the signposts. Mr Penhale says one more job and then leave for everybody. Has my pear tree done anything yet? Do not let them mend the bell. Your loving Ernie."
      - text: "Errata"
        shape: site
        map: stone
        map-seed: "m1"
        hook: "Old Murchison's Almanack has never been wrong. On Monday it misprinted 'showers' as 'shovels', and <home-town> is still mending its roofs. <patron-name> slaps down the proof of tomorrow's page. 'Sunrise, none. It comes up a chute from the vault under the print shop, and nobody has been down there since 1851. You have until the ink is dry.'"
        patron-role: "who happened to read the proof"
        patron-knows: "The printers put paper down one hole and oil down another, and ask no questions. Last month, to save money, they changed the oil."
        goal: "Get tomorrow a sunrise. Correct the page, or stop the Engine before it prints the fair copy."
        secret: "The Engine does not foretell. What it prints happens. It has no malice, and no wits. The new oil is dripping, mice have come for it, and their nest has jammed the type."
        villain: "The Perpetual Calculator"
        villain-role: "eleven tons of brass"
        villain-want: "To go to press on time."
        villain-manner: "It speaks in printed slips, a moment before things occur. 'Visitors. Some bruising. Brighter later.'"
        villain-survives: false
        leverage: "Pull out the nest, with an action in melee, and it spends two turns reprinting. Or, as an action, feed it a slip of three words, once. They come true in this room only, and count as two hits at most."
        peace: "Mend it. Fit the idle lever from the Study, tempt the mice out with the dripping, and put back the figures from the Type Store. It prints 'Sunrise, 6.52', and then 'Much obliged'."
        clock: "Going to press"
        clock-1: "A slip flutters down. 'Fog in places.' It is, and ranged attacks are at a further -2."
        clock-2: "'Light winds' comes out as 'light wings'. Everyone's hat leaves, with 1 IP."
        clock-out: "The page is printed, and there will be no morning. An erratum slip can still be set by hand, but the Engine fights to prevent it, at +2 to strike."
        minion: "Printer's Devil"
        minion-trait: "A knee-high brass thing on six legs, which takes you for a spelling mistake."
        minion-build: quick
        boss-trait: "Prints 'Heavy falls expected', and then swings a flywheel at you."
        boss-build: sturdy
        prize: "Blank Erratum Slip"
        prize-effect: "Out of turn, write 'For miss, read hit', or the reverse, about the roll just made."
        prize-single-use: true
        prize-reaction: true
        win: "The sun comes up at 6.52, and you go outside to check. If the Engine was wrecked, the weather does as it pleases from now on, and people complain."
        lose: "Thursday is dark from end to end. The hens never get over it."
        thread: "The Engine has type set up for every day to come, as far as the ninth of June, three years from now."
        thread-answer: "Murchison simply ran out of brass. His granddaughter has the drawings for the next drum, and two bidders."
        lead-in: "Your mystery turns out to have been announced in last year's almanack, under Notable Days."
        holds-answer: "The back numbers in the Paper Store record it, with the time and the weather."
        handout-title: "Tomorrow's Page, in Proof"
        handout: "THURSDAY. Sunrise, none. Moon, waxing gibbons. Wind from the south-vest. High water at the Town Hall. A good day for sowing beans, settling debts and lighting candles. Frost in the evening, and thereafter."

  occult-plot-place:
    title: Plot places
    description: The places of each occult plot, in order.
    kind: plot-place
    helper: true
    tags: [occult]
    rows:
      - text: "the Hall"
        plot: "Seen from the Street"
        size: small
        shape: long
        icon: stairs
        look: "The door is ajar. Coats hang on the pegs, and the pegs, the coats and the wall are all one piece. The air moves past you, inwards. After a while it moves out."
        notes: "The stairs go up to the ceiling and stop, and the side door is only a pattern. Nothing hinders anyone who leaves without Dulcie. A smashed window heals at once, and the clock moves. Ask what can be seen through each character's window at home, and use it later."
      - text: "the Dining Room"
        plot: "Seen from the Street"
        size: large
        shape: square
        icon: table
        look: "People you know from the town sit at supper, lifting empty forks, while more plates are brought. Their jaws work. There is no sound at all. One pulls out a chair for you, and its arm goes on stretching."
        fight: "The diners rise together to seat you, and the plates begin to fly."
        fight-line-up: swarm-and-shooters
        fight-danger: fair
        fight-trick: "All are rooted to one carpet. Heaving it up, an action and a Hard task, fells two."
        fight-avoid: "Sit, mime one whole course, and dab your lips."
        fight-lost: "You are tucked in at the table for an hour. Each loses 1 AP, and a fingerprint."
      - text: "the Study"
        plot: "Seen from the Street"
        size: medium
        shape: square
        icon: shelves
        look: "The books are a single block, with wriggles for titles. The desk is exact, down to the ink stains. Then you walk round it, and its far side is smooth and pale, like the inside of a shell."
        clue: "Everything is finished on the side that faces the window, and nowhere else."
        clue-how: "Stand at the window and look back. From there the room is perfect."
        clue-means: "It was all copied from outside. With the Bedroom or the Scullery, this shows what it never saw."
      - text: "the Scullery"
        plot: "Seen from the Street"
        size: small
        shape: square
        icon: barrels
        look: "The tap drips upwards as often as down. Half of the roller blind has been torn away. A live starling sits on the draining board, very thin."
        task: "Coax the starling out of its corner."
        skills: "Soothing Animals, Mimicking Voices"
        difficulty: easy
        success: "It rides on a shoulder, and screams before the house moves. The party acts first in its next fight."
        failure: "It batters round the room, and the ceiling flinches."
        failure-ticks: true
        clue: "Soft dents follow the bird wherever it hops, but stop dead in the shadow of the blind. That is where it roosts."
        clue-how: "Watch the floor."
        clue-means: "The house is numb behind a covered window."
      - text: "the Bedroom"
        plot: "Seen from the Street"
        size: medium
        shape: square
        icon: beds
        look: "A man winds a clock, yawns and pulls the curtains. He drops where he stands, like washing. The walls sag. Slowly the curtains slide open again, and he gets up and reaches for the clock."
        clue: "While he lies there, the draught stops throughout the room. The bed has no opening, and has never been got into."
        clue-how: "Stay through one whole performance."
        clue-means: "It thinks that life ends when the curtains close. With the Study, this tells how to put it to sleep."
      - text: "the Back Room"
        plot: "Seen from the Street"
        size: medium
        shape: long
        icon: pillars
        look: "Nobody lights a lamp in a back room, so it has had to invent one. It is ribbed. Something among the ribs is standing on its hind legs, wagging."
        notes: "The door stands open, and the Dog comes out at anyone who makes for the Sitting Room. It has been chewing one of Dulcie's shoes."
        fight: "It runs at you, delighted, with its front paws held high."
        fight-line-up: champion
        fight-danger: fair
        fight-goal: "Get everyone past it, along the corridor. Each needs one action, and only one can pass in a round. Or fell it."
        fight-trick: "Pretend to throw something, and it goes to the far zone to pretend to fetch it."
        fight-avoid: "Pull down this room's blind before it reaches you, a Hard task, and it drops."
        fight-lost: "You are carried to the Sitting Room, and the enemies act first there."
      - text: "the Cupboard"
        plot: "Seen from the Street"
        size: small
        shape: round
        icon: chest
        hidden: "At the far end of the corridor, opposite the Sitting Room, Dulcie's other shoe sticks out of a fold in the wall. The fold opens if it is stroked."
        look: "Here is what it could not use. There are keys, spectacles and buttons, from towns that you have never heard of. Some of the coins are Roman."
        loot: prize
      - text: "Your Own Room"
        plot: "Seen from the Street"
        size: small
        shape: square
        icon: beds
        look: "It is your room, as you left it. Someone with your hair sits facing the wall. It has been working on this one for a long time."
        task: "Look at its face."
        skills: "Facing Horrors, Staring People Down"
        difficulty: long-shot
        success: "It copies your glare, and keeps it. It follows you, and takes one strike meant for you."
        failure: "It gets the last detail that it needed, and thanks you with your smile."
        failure-ticks: true
      - text: "the Sitting Room"
        plot: "Seen from the Street"
        size: large
        shape: apse
        icon: fire
        look: "A bay with three curtains, a clock, a lamp, and a fire that gives no heat. Dulcie stands at the glass with the wallpaper grown over one sleeve. Someone in the armchair lowers a blank newspaper."
        person: "Dulcie Venning"
        person-role: "a draper's errand girl, aged nineteen"
        person-manner: "Whispers through a fixed smile."
        person-want: "To put her arm down."
        person-knows: "It cannot hear well yet. It tightens when she does anything that people do not do at home."
        fight: "The Householder gets up, and the chair comes too. Neighbours bud from the carpet."
        fight-line-up: boss-and-swarm
        fight-danger: dire
        fight-goal: "Peel Dulcie free, with three actions in melee, then last one more round, and it lets you run for the street. Felling the Householder frees her at once."
        fight-lost: "The room swallows, and you are put out with the milk bottles."
      - text: "the Turnstile"
        plot: "The Early Echo"
        size: medium
        shape: irregular
        icon: stairs
        look: "A rusty gate, a box of candles, and a white line running away into the dark. 'Hello?' says the cave, in one of your voices. None of you has spoken yet."
        notes: "Wait, and say nothing, until a player says it. If none will, a cold hand touches a neck, and the word jumps out. The spiral stair goes up to a boarded ticket office. The line runs by the Organ Pipes and Lemuel's Camp, but a crawl leads straight to the Sump. The clock also moves whenever an echo is left unsaid."
      - text: "the Organ Pipes"
        plot: "The Early Echo"
        size: large
        shape: long
        icon: crystals
        look: "The handrail ends among stone columns. Drips sound, and then fall. Quite close, one of you says 'Ow, my hand.' All round you, the edges of the rock are very sharp."
        notes: "The echo is a minute early here. Choose whose voice it was. Unless they say it first, a flake of stone slides out and nicks them, for 1 AP."
        task: "Follow the line between the blades."
        skills: "Climbing, Exploring Crypts"
        difficulty: fair
        success: "You find Lemuel's spare rope. Hauling him in will take one action fewer."
        failure: "You knock a column, and it does not ring. The cave had not planned for that, and growls."
        failure-ticks: true
        clue: "When the words are said, a loose blade of rock slides back into the wall."
        clue-how: "Anyone holding a light sees it."
        clue-means: "The harm is only a way of getting the words. With the gramophone or the Sump, it shows that pretence will do."
      - text: "Lemuel's Camp"
        plot: "The Early Echo"
        size: small
        shape: round
        icon: crates
        look: "A cold stove, a stopwatch and a portable gramophone. Boulders have fallen all round, and missed everything. Then three cries ring out, in two of your voices and a stranger's. 'It's got the rope!' 'Leave him, just run!' And a long scream."
        notes: "These are an hour early. Say whose voices they were. The scream is Lemuel's. Acting them here does nothing. A party that misses the camp hears them in the Sump."
        clue: "The record is The Laughing Lodger, a music-hall turn. When you wind the handle, the cave laughs first, and the trembling in the floor stops when the record catches up."
        clue-how: "Try the gramophone."
        clue-means: "A laugh with nobody behind it satisfied the cave. It does not check."
        loot: prize
      - text: "the Sump"
        plot: "The Early Echo"
        size: medium
        shape: irregular
        icon: pool
        look: "At the far end, the roof comes down to a black pool. The line runs on through it, with four inches of air above. You can hear yourselves on the other side already, wading out. You count the splashes. There is one set too many."
        task: "Go through, face up, with the lamp in your teeth."
        skills: "Swimming, Exploring Crypts, Facing Horrors"
        difficulty: hard
        success: "You feel it pass you, hurrying ahead, and learn its pace. Everyone has +2 to defend against it."
        failure: "You get through, but the lamp goes out, and something helpfully hands it back."
        failure-ticks: true
        clue: "The cave gives a choking cough. If anyone so much as clears their throat, the water, which had begun to rise, drops."
        clue-how: "It happens halfway through."
        clue-means: "A rough likeness is enough. This is the spare clue."
      - text: "the Last Chamber"
        plot: "The Early Echo"
        size: large
        shape: round
        icon: chasm
        look: "There is no echo here at all. Across a chasm, beyond a rotten footbridge, a man sits on a ledge, roped to a spike, with his scarf tied over his mouth. The drips behind him are falling round the shape of somebody tall."
        person: "Lemuel Thole"
        person-role: "a surveyor, three days silent"
        person-manner: "Gestures only. Shakes his head wildly if anyone draws breath."
        person-want: "Never to find out what makes him scream like that."
        person-knows: "He heard the scream on Friday, and again every hour since. He will trust a plan with two proofs, if someone else goes first."
        fight: "Unless the play begins, the tall shape is suddenly among you, and has Lemuel's rope."
        fight-line-up: boss-alone
        fight-danger: dire
        fight-goal: "Fell it, or haul Lemuel across with four actions in all. If round five ends first, you lose."
        fight-trick: "While two characters spend their actions talking over each other, its strike is 3 lower."
        fight-lost: "You come to at the Turnstile, hoarse."
      - text: "the Tap Room"
        plot: "Three Teas"
        size: large
        shape: square
        icon: fire
        look: "Four cups stand on the table. Nobody has been able to stay in a room with the others. The landlady is counting spoons, and a sheepdog lies with its nose to the wall."
        notes: "Fetch anyone here on request. The accusation is made here. The bedrooms are across the yard, and snowed up."
        task: "Help the landlady to count the party, just once, and get the same answer twice."
        skills: "Hypnosis, Facing Horrors"
        difficulty: hard
        success: "For a moment you feel one memory lying on top of the rest, still cold. You have +2 to defend in the fight."
        failure: "An hour goes by. It is four. It is three. It is four."
        failure-ticks: true
        person: "Mrs Garbutt"
        person-role: "the landlady"
        person-manner: "Starts every count again from one."
        person-want: "To lock up, with the right people inside."
        person-knows: "Marjorie is as cold as a flagstone. Denzil signed a false name. And she cannot recall that Col at all, can you?"
        fight: "If she is named harshly, or with fewer than two proofs, Winnie says 'But you remember me', and the fire goes out."
        fight-line-up: boss-alone
        fight-danger: fair
        fight-goal: "Fell her, or keep Col in mind for four rounds. A round counts only if someone spends an action calling him. Either way, she goes back to the cairn."
        fight-trick: "Holding a real possession of Col's gives +2 to defend."
        fight-lost: "You wonder why you are all on the floor. Winnie helps you up."
      - text: "the Boot Room"
        plot: "Three Teas"
        size: small
        shape: long
        icon: crates
        look: "Wet wool and dubbin. A climbing rope hangs from a hook, still knotted. Snowmelt runs across the flags in three thin streams."
        clue: "There are three pairs of boots, all large, and one has a heel built up by two inches. The rope has three waist loops. Its loose end has been gripped so hard that it is flat."
        clue-how: "In plain sight."
        clue-means: "Whoever needs that heel went up the fell. Col's walk shows that it is his."
      - text: "the Bathroom"
        plot: "Three Teas"
        size: small
        shape: square
        icon: tank
        look: "Steam, and a young woman in three blankets. Her lips are blue. On the misted mirror she has been writing four names and rubbing out one, a different one each time."
        person: "Marjorie Maule"
        person-role: "a medical student, who fell in the beck"
        person-manner: "Reasons coldly, through chattering teeth."
        person-want: "To be told that it is not her."
        person-knows: "In the cloud she was last on the rope, and someone took her free hand. She wears a striped cap that her mother knitted."
        clue: "She says that Winnie once sat up all night with her through measles, reading about pirates, with a green shade on the lamp."
        clue-how: "Ask about any of her friends. The other stories are ordinary."
        clue-means: "Denzil has the same memory. Winnie has only the one, and lends it round."
      - text: "the Larder"
        plot: "Three Teas"
        size: small
        shape: square
        icon: shelves
        look: "The window has been blacked out with a coat. Under a red lamp, a young man stands guard over a pie dish of chemicals. He has a roll of film, and has not dared."
        person: "Denzil Tennick"
        person-role: "a very tall clerk, hiding from his tailor's bills"
        person-manner: "Jokes, and does not finish them."
        person-want: "Someone else to look first."
        person-knows: "It cannot be Winnie. She sat up with him through measles. There were pirates, and a green lampshade."
        task: "Bring up the faintest frame."
        skills: "Photography, Makeshift Repairs"
        difficulty: fair
        success: "It shows the cairn from a distance. The stones are sitting with their knees drawn up. Gain 1 AP each."
        failure: "That frame fogs. The others are clear enough."
        failure-ticks: true
        clue: "One picture shows the inn door at breakfast time, with two walkers from behind. One has a striped cap. One is stooping under the lintel."
        clue-how: "Anyone can develop it."
        clue-means: "It clears Marjorie and Denzil. A third person held the camera, which leaves Col or Winnie."
      - text: "the Box Room"
        plot: "Three Teas"
        size: medium
        shape: irregular
        icon: chest
        look: "You think that it is empty. Then a trunk turns out to have someone sitting on it. He has been talking to you since you came in."
        notes: "Behind the trunks, a papered-over hatch opens into the Kitchen. Col shows it to anyone who gets his name right. Through it, Winnie can be seen alone, standing as still as stones."
        person: "Col Dunphy"
        person-role: "a sullen young man whom nobody quite remembers"
        person-manner: "Rude with fright. Describe him a little differently each time."
        person-want: "To be looked at."
        person-knows: "He telephoned home, and his mother asked who was calling. He thinks that it must be him."
        clue: "He crosses the floor in his socks, with a deep dip at every other step."
        clue-how: "Get him to stand up. He hates to be seen doing it."
        clue-means: "With the Boot Room, it clears him."
      - text: "the Kitchen"
        plot: "Three Teas"
        size: medium
        shape: square
        icon: table
        look: "At last, a friendly face. Winnie has made cocoa, just the way that each of you likes it. She is standing very near the range, and cannot seem to get enough of it."
        notes: "She is as frightened as the rest, and begs you not to be hard on Col. If asked about her life, she says 'Oh, you tell it, you tell it better.'"
        clue: "She wears Marjorie's spare skirt, Denzil's jersey and Col's socks. Nothing in the house is hers."
        clue-how: "Ask the others about her clothes. Each lent something without thinking."
        clue-means: "She brought nothing. With the two measles stories, it names her."
        loot: prize
      - text: "Cinder Street"
        plot: "The Knocker-Up"
        size: medium
        icon: house
        look: "It is noon, and every blind is down. In the end house a weaver lies asleep, with a good fire in the grate. Her hands are moving on top of the quilt."
        clue: "Her right hand scoops and spreads. Her left sets something down. Then the right taps it twice."
        clue-how: "Watch, or try it yourself. Act it for the players, without naming it."
        clue-means: "She is laying bricks. It is nothing like weaving, which tells against the mill."
      - text: "Ollerenshaw's Mill"
        plot: "The Knocker-Up"
        size: large
        icon: factory
        look: "Lights have been seen here after dark. The gates are chained, and the owner himself comes to tell you to clear off."
        person: "Titus Ollerenshaw"
        person-role: "the mill owner"
        person-manner: "Shouts, then looks round to see who heard."
        person-want: "Any work at all for sixty hands, before he has to sack them."
        person-knows: "He is selling the looms by night. He tried to borrow from Mrs Ashgrove-Pell, and noticed pale squares where her pictures used to hang."
        task: "Get him to open the weaving shed."
        skills: "Spotting Lies, Talking People Down"
        difficulty: fair
        success: "It is bare. Relieved to be found out, he lends you the mill hooter, which wakes up to three Night Hands, once, for an action."
        failure: "He talks only after an hour of bluster."
        failure-ticks: true
      - text: "the Chemist's"
        plot: "The Knocker-Up"
        size: small
        icon: shop
        look: "Someone has put a stone through the window. Behind a pyramid of Vim-O-Lax Tonic, a small woman is sweeping up."
        person: "Miss Dacosta"
        person-role: "the chemist"
        person-manner: "Exact, and deeply offended."
        person-want: "A public apology."
        person-knows: "The tonic is liquorice and water. Her book shows that every sleeper bought it after falling ill."
        clue: "It is the poorest houses that suffer, and yet she has sold them no chilblain cream all winter."
        clue-how: "Buy something, and let her grumble about trade."
        clue-means: "The sleepers are all kept warm by someone. See the Coal Wharf."
      - text: "Jabez's Grave"
        plot: "The Knocker-Up"
        size: medium
        icon: graves
        look: "The turf is whole. From under it comes a slow, contented snore. Grey figures in nightshirts, who never found their way home this morning, are stacking the headstones."
        notes: "Jabez is having his first lie-in for fifty years. If roused, he says that his daughter pawned the pole. Brick dust on the grass leads to a loose railing, and a back alley to the New Hospital."
        fight: "They take you for materials."
        fight-line-up: swarm
        fight-danger: skirmish
        fight-goal: "Wake them all within three rounds, or the stack topples on the chapel, and the clock moves."
        fight-trick: "Cold water from the flower tap fells one, for an action and no roll."
        fight-avoid: "Lead them home with a lullaby, a Routine task."
        fight-lost: "You are neatly stacked, and lose 1 IP each."
      - text: "the Pawnshop"
        plot: "The Knocker-Up"
        size: small
        icon: shop
        look: "Above the flat irons and Sunday suits are two empty hooks, twelve feet apart. The pawnbroker does not discuss customers."
        clue: "The pole went to someone who had no cash, and left six silver forks in exchange. The crest has been filed, but looks like a tree."
        clue-how: "Redeem any poor family's pledge, for 1 IP, and he leaves the tray where you can see it."
        clue-means: "The buyer was rich once. The same tree is on the coal sacks."
        loot: item
      - text: "the Coal Wharf"
        plot: "The Knocker-Up"
        size: medium
        icon: port
        look: "A queue curtsies, one by one, to a lady in a mended glove. Each gets a sack stencilled with an ash tree. She asks each most kindly where they sleep, front or back."
        notes: "This is Mrs Ashgrove-Pell. She offers five pounds, payable later, for proof against the mill."
        clue: "The sleepers' households hold the first thirty places in the queue, which always forms in the order of her list."
        clue-how: "Walk along it, and count the yawns."
        clue-means: "The list chooses the victims. With the forks or the bricks, it points to her."
      - text: "the Weary Traveller"
        plot: "The Knocker-Up"
        size: small
        icon: inn
        look: "The dominoes lie untouched. One customer is wide awake, and the others resent it."
        task: "Learn how he has escaped."
        skills: "Card Games, Gathering Gossip"
        difficulty: easy
        success: "He has been sleeping in the hen house, which has no window. Take his lucky bacon sandwich, for 1 AP."
        failure: "You get his life story."
        failure-ticks: true
      - text: "the New Hospital"
        plot: "The Knocker-Up"
        size: large
        icon: hall
        look: "Three storeys of fine brickwork stand behind a hoarding. An old man and a boy are sharing a pie. They have one trowel between them."
        notes: "A loose board in the hoarding gives on the alley to Jabez's Grave. A party that comes that way acts first."
        person: "Fergal Noone"
        person-role: "the builder"
        person-manner: "Will not look at the wall."
        person-want: "His wages, owed since March."
        person-knows: "For a drink, he admits that it grows in the night. He is paid by the day, so it is ruining him."
        fight: "At midnight, or once accused with no bargain struck, she comes here and raps on the hoarding. The shift drops asleep, wherever it is, and files in."
        fight-line-up: boss
        fight-danger: fair
        fight-goal: "Take the pole from her, with two Hard tasks in melee, each an action, or fell her. Either sends the whole shift home."
        fight-trick: "The brick hoist carries one character to either zone, without an action."
        fight-lost: "You wake at home with aching backs, and the roof is on."
        loot: prize
      - text: "the Lobby"
        plot: "A Gentleman's Hat"
        size: medium
        shape: octagon
        icon: pillars
        look: "Marble, mahogany and a very large porter. A scythe stands in the umbrella rack, with a ticket on it."
        notes: "The porter searches all parcels going out, but never lifts a dish cover. At three he takes off his boots. He can see the whole corridor, and keeps the side door locked except at six."
        task: "Pass as a candidate of ninety."
        skills: "Disguise, Society Connections, Tall Tales"
        difficulty: hard
        success: "You have the run of the club, with the others as your nurses."
        failure: "You are told to come back in sixty years. There is still the coal chute."
        failure-ticks: true
        fight: "If the hat is seen or missed, Sir Hilary bars the front door, with every porter on duty."
        fight-line-up: boss-and-guard
        fight-danger: fair
        fight-goal: "Get the hat out to the front steps. It takes three throws from hand to hand, each an action and a Routine task, or felling Sir Hilary. Death follows it out."
        fight-trick: "Spin the revolving door, as an action, and one enemy misses its next turn."
        fight-avoid: "Leave the decoy, and climb the coal chute, a Hard task."
        fight-lost: "You are blackballed, and the hat goes to the bank."
      - text: "the Kitchen"
        plot: "A Gentleman's Hat"
        size: large
        shape: long
        icon: fire
        look: "The coal chute lets out beside the range. Forty lobsters are sitting in a boiling pot with every sign of enjoyment. The cook has her apron over her head."
        person: "Mme Ravaux"
        person-role: "the cook"
        person-manner: "Tragic."
        person-want: "One ingredient that will keep still."
        person-knows: "She lends waiters' jackets to anyone who promises to end this."
        clue: "The only thing that she has managed to serve all week is parsley, which came from the club's own pots, quite limp."
        clue-how: "Ask what is for dinner."
        clue-means: "Things can still die in the Conservatory. With the gardener's disgrace, it shows where the hat is."
      - text: "the Smoking Room"
        plot: "A Gentleman's Hat"
        size: large
        shape: square
        icon: throne
        look: "Twenty ancient men are smoking three cigars each. One is juggling knives, badly. Beside the Chairman's great chair, a thin guest is being told about somebody's knee."
        notes: "The complication is that Death is helpful. If he spots the party, he follows them about, asking loudly if they have found it."
        person: "Death"
        person-role: "a guest"
        person-manner: "Too well brought up to make a fuss."
        person-want: "To be rescued from the knee."
        person-knows: "It is a size seven, plain black, and no moth has ever got far with it. Sir Hilary only wants to outlast his brother."
        fight: "If disturbed, whoever is awake charges, under covering fire from the wine service."
        fight-line-up: swarm-and-shooters
        fight-danger: skirmish
        fight-trick: "Sound the dinner gong, as an action, and two enemies hurry off to dinner. It works once."
        fight-avoid: "Come during the nap, or carrying a tray."
        fight-lost: "You hear the whole story of the knee. Lose 1 AP each."
      - text: "the Secretary's Office"
        plot: "A Gentleman's Hat"
        size: small
        shape: square
        icon: chest
        locked: "Both doors, from the corridor and the Smoking Room, take one key. It is on the Chairman's watch chain, and he naps in the Smoking Room. The waiters have another."
        look: "A safe stands in the middle of the carpet, labelled NOT HATS."
        task: "Open it quietly."
        skills: "Lockpicking, Codebreaking"
        difficulty: fair
        success: "Inside is a black silk hat, and the petty cash, worth 2 IP."
        failure: "It opens, and plays the club song."
        failure-ticks: true
        clue: "A fat moth is eating the brim."
        clue-how: "Turn the hat over."
        clue-means: "With what Death says, this is the wrong hat. It would still do to leave in the real one's place."
      - text: "the Billiard Room"
        plot: "A Gentleman's Hat"
        size: medium
        shape: long
        icon: table
        look: "A man in a green apron is hiding under the table, with a watering can."
        person: "Pocock"
        person-role: "the gardener, sacked on Monday"
        person-manner: "Addresses your shoes."
        person-want: "His character back."
        person-knows: "Sir Hilary has taken up gardening, for the first time in his life, with tongs."
        clue: "He was dismissed because the aspidistra went brown overnight. He had thought that nothing could kill it."
        clue-how: "Say one kind word."
        clue-means: "For nine days nothing should have. Put it with the parsley or the tongs."
      - text: "the Conservatory"
        plot: "A Gentleman's Hat"
        size: medium
        shape: apse
        icon: plants
        look: "It is the first place without wasps. Two hundred flowerpots stand upside down among the ferns. A skylight is propped open."
        notes: "The skylight is a way in, by a Routine climb, but too high to leave by. Whoever has heard of the parsley or the aspidistra finds the hat beside them. Trying pots at random moves the clock. Bare hands go numb on it, so it needs tongs or a tray. Death's card is in the band."
        loot: prize
      - text: "the Main Deck"
        plot: "Go Ahead, Please"
        size: small
        shape: long
        icon: stairs
        look: "The sea is flat, and the ship leans a little, as a rod does. A week's bread lies at the head of the ladder, untouched. The cable comes in over the bow, and goes down a hatch."
        notes: "Bread carriers are ignored for ten minutes. Whoever is called by their real name aboard is at -2 on everything until they leave. The anchor chain leads to the bow."
      - text: "the Winding Room"
        plot: "Go Ahead, Please"
        size: large
        shape: apse
        icon: machine
        look: "The cable runs round a great drum, thick as a waist and faintly warm. Men stand along it with their cheeks laid against it. Their eyes follow you."
        notes: "The only way to the Testing Room is the passage forward from here. Axes only make the cable flinch."
        fight: "They straighten up, one after another, like a wave."
        fight-line-up: swarm
        fight-danger: fair
        fight-goal: "Fell them all. If any stands when round three ends, he rings the bell, and the clock moves."
        fight-trick: "Anyone who spends their action knocking on the cable keeps two of them listening."
        fight-avoid: "Cross on the hour, as Sprat advises, or walk as slowly as they do, a Hard task."
        fight-lost: "You are laid in the Cable Tank, and must climb out."
      - text: "the Stokehold"
        plot: "Go Ahead, Please"
        size: medium
        shape: square
        icon: forge
        look: "The ash door opens on cold furnaces. Your ears pop. The lamp flame shrinks to a bead, and a small blind fish swims past it, through the air."
        notes: "Behind the coal, a trimmer's hatch leads to the Cable Tank. A tongue of paper tape sticks out under it."
        task: "Cross without gasping."
        skills: "Swimming, Facing Horrors"
        difficulty: fair
        success: "You learn how the crew move, and have +2 to pass among them."
        failure: "A string of bubbles leaves your mouth, and goes off to tell someone."
        failure-ticks: true
      - text: "the Crew's Quarters"
        plot: "Go Ahead, Please"
        size: medium
        shape: long
        icon: beds
        look: "Twenty bunks, each with a name painted on it. The blankets are drifting an inch above the mattresses. One locker is breathing."
        person: "Sprat"
        person-role: "a stowaway, on nobody's list"
        person-manner: "Will not tell you his real name, and covers your mouth if you start on yours."
        person-want: "A place in your boat."
        person-knows: "Crome was never named himself, and sends one family a night, to make the book last. On the hour, the crew go to the rail for five minutes. The cook was like the rest for a minute, and then was not."
      - text: "the Galley"
        plot: "Go Ahead, Please"
        size: small
        shape: square
        icon: fire
        look: "A woman is peeling potatoes in the dark, very slowly, so as to look like the others. Her hair hangs straight down."
        person: "Netta Smyth"
        person-role: "the cook"
        person-manner: "Speaks without moving her lips."
        person-want: "Her husband, the Bosun, brought out too. He will not come quietly."
        person-knows: "She has the key to the Captain's Cabin."
        clue: "On the first night she was somewhere black and cold, and then she was put back, gently. The purser had always spelled her 'Smith'."
        clue-how: "Ask why she is different."
        clue-means: "Something undid her name. The tape shows what."
      - text: "the Cable Tank"
        plot: "Go Ahead, Please"
        size: large
        shape: round
        icon: tank
        look: "Paper tape has been pouring down a voice pipe for days, and fills the tank waist deep. Something large is standing under it."
        notes: "A ladder goes up to the Saloon. Under the tape is a low hatch to the Stokehold, which anyone who burrows finds."
        clue: "Near the start of the tape is 'NETTA SMYTH', then eight dots, then 'NETTA SMITH'. No other name has the dots."
        clue-how: "Ten minutes of reading, with the code card on the wall."
        clue-means: "Crome 'corrected' her true name to match the list. With her story or the Bridge, it shows that the dots give a name back."
        fight: "The Bosun rises, trailing paper."
        fight-line-up: champion
        fight-danger: fair
        fight-trick: "Burrow under the tape as an action, and your next attack has +3."
        fight-avoid: "Fish out the tape from the rim, or hum Netta's peeling song."
        fight-lost: "He carries you to Crome, who uncaps his pen."
      - text: "the Bridge"
        plot: "Go Ahead, Please"
        size: medium
        shape: long
        icon: helm
        look: "The compass needle points straight down. Men at the windows are taking soundings of the sky."
        clue: "A cadet's signalling exercise is pinned up. Wherever he went wrong he has put eight dots, and the mate has not counted the mistake. Once he has put 'ALL AFTER DEAR SIR' before the dots, and half a page is let off."
        clue-how: "It hangs by the lamp."
        clue-means: "Eight dots mean 'take that back'. Netta and the tape show that the other end obeys."
        fight: "The leadsmen find your depth."
        fight-line-up: shooters
        fight-danger: skirmish
        fight-trick: "Work the signal lamp, as an action, and two of them miss their next turn."
        fight-avoid: "Crawl. They never look down."
        fight-lost: "You are lowered over the side for a minute, and something reads your faces with its fingers."
      - text: "the Captain's Cabin"
        plot: "Go Ahead, Please"
        size: small
        shape: square
        icon: chest
        locked: "It is locked from outside. The cook has the key."
        look: "The captain has tied himself to his chair. He is leaning so hard towards the porthole that its back legs are off the floor."
        loot: item
      - text: "the Saloon"
        plot: "Go Ahead, Please"
        size: medium
        shape: square
        icon: table
        look: "One place is laid. There is a napkin in a ring, and a pile of directories for other towns, waiting. The ship's clock ticks over the sideboard."
        task: "Put the clock forward without a sound."
        skills: "Sleight of Hand, Makeshift Repairs"
        difficulty: hard
        success: "It strikes the hour whenever you choose, once, and the crew go to the rail."
        failure: "It strikes thirteen. From under the keel comes a fourteenth."
        failure-ticks: true
      - text: "the Testing Room"
        plot: "Go Ahead, Please"
        size: small
        shape: octagon
        icon: console
        look: "A green lamp, a brass key and a tidy man, with a ruler under tonight's family. He sends one letter, as slowly as he dares. At once the sounder answers, and you need no code to understand it. Go ahead, please."
        fight: "Crome raps the desk, and the doorway fills with crew, even on the hour."
        fight-line-up: boss-and-swarm
        fight-danger: dire
        fight-goal: "Snatch the book, with a Hard task in melee, and keep it for two rounds, or fell Crome. Either leaves the key free for any message."
        fight-trick: "Anyone at the key can threaten to send 'CROME', once, as an action. He spends his next turn begging."
        fight-avoid: "Only by talking Crome round."
        fight-lost: "You are set adrift in your boat. He has read the labels in your coats."
        loot: prize
      - text: "Heddle Farm"
        plot: "The Corpse Road"
        terrain: hills
        icon: farm
        look: "The coffin waits on two chairs. A door at the back stands open, on a room with no window. Out in the yard, something in a sheet is standing with its face to the wall. Its jaw is tied up with a rag."
        notes: "The follower keeps two hundred yards behind all night, dragging its left foot. It cannot speak. Each time that you look, it is waving you back. Waiting for it, or prising at the lid, only moves the clock: she can master the Lodger only beside her own grave. Anyone who looks behind the barn finds a peat cutters' path to the Mosses, which saves a leg."
        clue: "By the hearth are Tamar's clogs, the left one worn to a wedge. No nail heads show on the coffin lid, and yet it will not lift."
        clue-how: "Anyone who helps to lift it notices both."
        clue-means: "The clog matches the follower's walk. The lid is held from inside. Either needs the Beekeeper or the grave to make sense."
        loot: prize
      - text: "the Resting Stone"
        plot: "The Corpse Road"
        terrain: hills
        icon: stones
        look: "A slab by the track, made for setting coffins on. Thin people are rising from the heather all round it, with their hands held out. Behind them, something black gets up on four legs."
        fight: "The dead try to turn the coffin round, and the Grim goes for whoever stops them."
        fight-line-up: led-swarm
        fight-danger: fair
        fight-goal: "Keep hold of the coffin, by having anyone still standing after three rounds."
        fight-trick: "They cannot touch anyone who is standing on the slab. It holds two."
        fight-avoid: "Walk backwards, so that you seem to be taking it home."
        fight-lost: "They carry it a mile back, and the clock moves."
      - text: "Blea Bridge"
        plot: "The Corpse Road"
        terrain: river
        icon: bridge
        look: "A beck runs down to the tarn, narrow, loud and thigh deep. Bearers have always waded it, beside the bridge. 'Oh, not the water, my dears,' says the coffin. 'Do take the nice bridge.'"
        notes: "The bridge needs no roll. If the coffin is forded, the Lodger's strike is 2 lower at the end."
        task: "Ford it with the coffin."
        skills: "Heavy Lifting, Ropes and Pulleys"
        difficulty: fair
        success: "The stream parts round the box, rather than touch it."
        failure: "You get across, but something inside shifts its weight at the worst step. You chase it downstream."
        failure-ticks: true
      - text: "the Beekeeper's"
        plot: "The Corpse Road"
        terrain: farmland
        icon: house
        look: "One lit window. A man speaks through the letter box, and will not open the door while you have that with you."
        person: "Emrys Voyle"
        person-role: "Tamar's nearest neighbour"
        person-manner: "Ashamed, and very quiet."
        person-want: "Someone to tell his bees that she is dead. He passes out a gift to whoever does."
        person-knows: "None of the neighbours went near the place, so none of them nailed the lid."
        clue: "In fifty years, he never heard Tamar say please or thank you, or call anyone dear."
        clue-how: "Tell him what pleasant company she has been."
        clue-means: "The voice is not hers."
        loot: item
      - text: "the Mosses"
        plot: "The Corpse Road"
        terrain: marsh
        icon: tree
        look: "Beyond a lone alder, blue lights stand over the bog in a row, like a fence. When you look back, the follower has gone down on its hands and knees, and is coming much faster."
        fight: "The lights close in on the coffin."
        fight-line-up: shooters
        fight-danger: fair
        fight-goal: "Reach firm ground, with four actions of carrying."
        fight-trick: "A wet coat thrown over one puts it out, for an action and a Routine task."
        fight-lost: "You sink. Cold hands haul each of you out by the collar, and cuff your ear. Then the follower goes back to its distance."
      - text: "the Gibbet Thorn"
        plot: "The Corpse Road"
        terrain: plains
        icon: ruin
        look: "The moon comes out. The path doubles back round a thorn and a ruined toll house, so that you and the follower pass on either side of a wall, close enough to touch."
        notes: "It is a leg out of the way, but bearers' lore says to come, and the coffin begs you not to."
        task: "Look under the sheet."
        skills: "Facing Horrors, Lip Reading"
        difficulty: hard
        success: "It is an old woman, and she is furious. She pushes a bag of salt at you, good for +3 on one attack, and points at the box."
        failure: "You see only the rag and the teeth, and you all run the wrong way."
        failure-ticks: true
      - text: "St Bega's Gate"
        plot: "The Corpse Road"
        terrain: farmland
        icon: temple
        look: "The gate is open and the grave is dug. Every rook in the elms is awake, and silent. 'Just three more steps, my loves,' says the coffin. Behind you comes a step and a drag, a step and a drag."
        notes: "Ask plainly what they do. If they carry it in, the lid lifts at once, and everyone is at -2 in the first round."
        clue: "The sexton has dug for a woman under five feet tall, which is the follower's height. The box is tight at seven."
        clue-how: "The grave can be seen from the gate."
        clue-means: "With the clog or the nails, it shows who is who."
        fight: "If it is opened, argued with or carried in, it climbs out."
        fight-line-up: boss-alone
        fight-danger: dire
        fight-goal: "Get it back in the box. Fell it, or force the lid down with three Hard tasks in melee, each an action. Tamar then sits on it, outside the wall, until sunrise."
        fight-trick: "Ring the gate bell as an action, and a black dog leaps the wall and bites it. That counts as three hits, once."
        fight-lost: "It slides into the earth like a foot into a slipper."
      - text: "the Wash-House"
        plot: "The Moon in a Pail"
        size: small
        icon: house
        look: "The pail stands on the mangle. Inside, small and perfect, are all the mountains of the moon. Along the lane, something sighs, and draws back, and sighs."
        notes: "The Tide fills the side streets, so the party must go from place to place. One route is by the Fish Market and the Lime Walk, and the other by the Gasworks and the Almshouses."
        clue: "A drop splashes on a silver thimble, which goes on shining. The puddle on the floor shivers, as if in two minds."
        clue-how: "It happens as the pail is lifted."
        clue-means: "The light can be shared, and water notices. The Observatory and the Quarry Pool show what to do with that."
      - text: "the Fish Market"
        plot: "The Moon in a Pail"
        size: large
        icon: market
        look: "The sea has got here first, and stands politely between the stalls. It has left a tunnel. Through the roof of it you can see a whale go over the tram wires."
        notes: "Behind the ice store, a dry alley leads to the Almshouses. Anyone who watches the cats sees them leave by it."
        task: "Walk through with a level hand."
        skills: "Dancing, Judging Distance"
        difficulty: fair
        success: "The sea offers you something from a wreck."
        failure: "A seal nudges your elbow. Spill one measure."
        loot: item
      - text: "the Lime Walk"
        plot: "The Moon in a Pail"
        size: medium
        icon: tree
        look: "All the leaves on all the trees open their wings."
        fight: "The moths come down to drink. At the end of each round after the first, if three or more are flying, they take a measure."
        fight-line-up: swarm
        fight-danger: skirmish
        fight-trick: "Light a street lamp, as an action, and two leave for it."
        fight-avoid: "Cover the pail, and be led through the pitch dark. The clock moves."
        fight-lost: "They fly off shining, with all but one measure."
      - text: "the Observatory"
        plot: "The Moon in a Pail"
        size: medium
        icon: dome
        look: "An old woman in a dressing gown is waiting on the step. 'Fifty years I have looked at it,' she says, 'and now I am nearly blind. Might I hold it?'"
        person: "Dr Casimira Baranek"
        person-role: "a retired astronomer"
        person-manner: "Names the craters like grandchildren."
        person-want: "To hold the pail for ten minutes, which moves the clock."
        person-knows: "Silver keeps moonlight. If she may hold the pail, she gives you a hand mirror, which takes a measure of its own and costs the pail none."
      - text: "the Almshouses"
        plot: "The Moon in a Pail"
        size: small
        icon: hall
        look: "Where the light falls, the doors open. Out come the old people, and each is seventeen as far as the gate. Someone has found a fiddle. They ask if you could leave a little."
        notes: "One measure, left in the birdbath, gives them a dance at every full moon. In return they follow, and link arms against the Tide, which loses its first turn. Their back gate opens on the alley to the Fish Market."
      - text: "the Gasworks"
        plot: "The Moon in a Pail"
        size: large
        icon: factory
        look: "The quickest way is over the top of the gasholder. With the pail in your hand, one good jump might do it. The whole town lies below, with the sea winding through it like a cat."
        task: "Jump, all holding hands."
        skills: "Climbing, Judging Distance"
        difficulty: long-shot
        success: "You sail over the roofs, and land at the Almshouses. That leg costs no time, and the clock goes back by one."
        failure: "You drift down in a cabbage bed, the long way from anywhere."
        failure-ticks: true
      - text: "the Quarry Pool"
        plot: "The Moon in a Pail"
        size: large
        icon: mine
        look: "Behind the old quarry's engine house, the pool lies black and ready, with a little stream running from it towards the coast. Then the stars go out behind you. The whole sea has stood up to watch, and if you pour now, it will move in for good."
        clue: "A wet tin lid has caught one glint from the pail. As it spins off down the stream, a long finger of the sea goes after it, until the glint fades."
        clue-how: "It is the first thing that moves."
        clue-means: "With the thimble, it shows how to lead the Tide home."
        fight: "The Tide reaches for the pail."
        fight-line-up: boss-alone
        fight-danger: fair
        fight-goal: "Fell it, or get a measure in silver to the stream, with three actions of carrying. Either sends it home, and you can pour."
        fight-trick: "Worked as an action, the quarry crane lifts one character and the pail out of reach for a round."
        fight-lost: "You are set down gently on the church roof, with no pail."
        loot: prize
      - text: "the Front Hall"
        plot: "Come and See"
        size: small
        shape: square
        icon: pillars
        look: "A stout door, with a fanlight and a letter box. Someone has already polished a clean spot on the glass, from outside."
        notes: "The back door, by the Laundry, is solid oak and already barred. Whoever goes out, to flee or to attack it, is gently herded back, and the clock moves."
        task: "Board up the glass."
        skills: "Makeshift Repairs, Heavy Lifting"
        difficulty: easy
        success: "The first attack has two fewer enemies."
        failure: "One board is short, and leaves a slot at the height of an eye."
        fight: "First come the neighbours, with a cake, asking if the children can come out."
        fight-line-up: swarm
        fight-danger: fair
        fight-goal: "Hold the door for three rounds."
        fight-trick: "Pull a coat over a head, for an action and a Routine task, and that one stands still for good."
        fight-lost: "They leave the door open. The next attack acts first."
      - text: "the Music Room"
        plot: "Come and See"
        size: medium
        shape: apse
        icon: table
        look: "A man with a white stick sits at the piano, with mud to his knees. They caught him on the open moor on Thursday, and he is not smiling."
        person: "Mr Tuxworth"
        person-role: "a blind piano tuner"
        person-manner: "Courteous. Keeps wiping the hand that touched it."
        person-want: "Not to be asked what it felt like."
        person-knows: "It breathes. Towards morning, it breathes faster."
        clue: "They showed it to him for hours, and never laid a finger on his face. Near dawn they began to sob, and ran off with it. He heard bleating, and then a very happy silence."
        clue-how: "Give him tea."
        clue-means: "It needs new eyes by dawn, and any will do. Put it with the Tower or the Sickroom."
        task: "Learn from him how to move by ear."
        skills: "Keeping Watch, Singing"
        difficulty: fair
        success: "Fighting with shut eyes has no penalty in the last attack."
        failure: "You bark your shins."
      - text: "the Bell Stair"
        plot: "Come and See"
        size: small
        shape: round
        icon: stairs
        look: "The stair climbs to a bell on the roof. From there you can see their track across the county, and the white speck in the middle of the crowd. The wind is plucking at it. You had better not look for long."
        clue: "The track zigzags from one lonely farm to the next. On Thursday's stretch, where there is no house, it runs wildly about, and ends at a sheepfold."
        clue-how: "Compare the view with the telephonist's log."
        clue-means: "It cannot miss a night. Four hundred old admirers were no use to it."
        task: "Count the mirrors, without seeing what is in them."
        skills: "Judging Distance, Facing Horrors"
        difficulty: hard
        success: "The party acts first in the second attack."
        failure: "You see the shape that it makes under the cloth. It is lovely. Lose 1 AP."
      - text: "the Dormitory"
        plot: "Come and See"
        size: large
        shape: long
        icon: beds
        look: "Twelve children sit on two beds, being good. The windows are tall, and have no shutters. The smallest child is holding a box with holes in the lid."
        notes: "The box holds a dormouse, which also has eyes. The children know a loose panel into the Music Room, and tell anyone who is kind to the dormouse. Hidden there, they cannot be reached by a gleam."
        task: "Make a game of keeping blindfolds on."
        skills: "Tall Tales, Hypnosis, Talking People Down"
        difficulty: fair
        success: "No child peeps, and one mirror fewer need be broken in the second attack."
        failure: "One of them is sure that she could take just a tiny look."
        fight: "Second, mirrors rise outside the windows on hay forks, tilting and searching."
        fight-line-up: shooters
        fight-danger: fair
        fight-goal: "Break three mirrors, or all if there are fewer, before round four ends. Felling a bearer breaks one."
        fight-trick: "Thrown boots have no penalty for range."
        fight-lost: "A gleam gets in, too little to feed it, and a child who is still here starts for the front door. Someone must spend the next fight's first turn catching her."
      - text: "the Sickroom"
        plot: "Come and See"
        size: small
        shape: square
        icon: cage
        look: "The matron cycled out last night to offer them blankets. She is back, and has asked to be shut in the fever cot, behind its bars. She is knitting, with tears of joy running down her face."
        person: "Matron Oyelle"
        person-role: "who looked, last night"
        person-manner: "Herself for one sentence in three."
        person-want: "To be let out. No, not to be let out."
        person-knows: "She has told them about the laundry hatch. She is so sorry. She is so glad."
        clue: "'Poor thing,' she says. 'It has had nobody since me. I offered to look again, but it's never any good twice.'"
        clue-how: "Let her ramble."
        clue-means: "It feeds on first sight. Matron cannot feed it again."
        task: "Get her to tell them the wrong room."
        skills: "Hypnosis, Making Excuses"
        difficulty: long-shot
        success: "The third attack never finds you."
        failure: "She calls the right one through the window."
      - text: "the Laundry"
        plot: "Come and See"
        size: medium
        shape: square
        icon: tank
        look: "Wet sheets hang in rows, before a hatch to the yard. Any one of them might be the tablecloth. You are almost sure that there were eleven."
        task: "Rig the mangle over the hatch."
        skills: "Ropes and Pulleys, Disarming Traps"
        difficulty: hard
        success: "The Constable misses the first two turns of the third attack."
        failure: "It falls now, and costs 1 IP."
        fight: "Third, the Constable comes through the hatch, saying 'Now then, what's all this fuss?'"
        fight-line-up: champion
        fight-danger: fair
        fight-trick: "Soap the floor, as an action, and the next two attacks on him have +3."
        fight-lost: "He takes one of you outside, and holds them where they can hear it breathe. That character starts the last attack Wounded."
        loot: item
      - text: "the Assembly Hall"
        plot: "Come and See"
        size: large
        shape: cross
        icon: throne
        look: "Rows of small chairs face a stage. Whoever built this room meant everyone to have a good view."
        task: "Chalk a ward across the boards."
        skills: "Drawing Wards, Exorcism"
        difficulty: fair
        success: "In the last attack, the cloth stays down for a round, and What Was Found misses its first turn."
        failure: "The line looks like an aisle."
        fight: "Last, in the grey before dawn, they set it on the stage and ring it with mirrors. They have stopped smiling, and are begging."
        fight-line-up: boss-and-shooters
        fight-danger: dire
        fight-goal: "Last four rounds, until sunrise, or fell it, which pins the cloth down until then. The children are safe while anyone stands."
        fight-trick: "Drop the stage curtain, as an action, and the mirrors cannot strike for a round. It works once."
        fight-lost: "Kind hands hold you, and kind voices coax. One of you tries a Hard task. Pass, and it starves. Fail, and they choose to look."
        loot: prize
      - text: "the Memorial"
        plot: "The Ninth Come Home"
        terrain: plains
        icon: stones
        look: "A plain cross, with the same dozen surnames over and over. This evening the letters are filled with wet clay."
        notes: "The valley is small, so read the map's miles as furlongs. The Ninth will come from Gallows Knoll, through Long Barley and over the Mill Bridge."
        task: "Get the names by heart."
        skills: "Local History, Combing Archives"
        difficulty: easy
        success: "In every attack, the first name called takes no action."
        failure: "There are too many."
      - text: "Lovers' Lane"
        plot: "The Ninth Come Home"
        terrain: forest
        icon: tree
        look: "The beeches are carved with initials. A.P. is there, and the other half has been kept clean of moss. A duckboard lies across the path."
        clue: "A board is nailed to a stake, lettered LOVERS' LANE, KEEP LOW, SNIPER. It is pitted with old shrapnel, and the nails are French."
        clue-how: "In plain sight."
        clue-means: "There was another Lovers' Lane, over there. With Jory's slip or the map, it explains the attack."
        task: "Move their marking tape."
        skills: "Moving Silently, Tracking"
        difficulty: hard
        success: "Two privates of the first attack go astray."
        failure: "A sentry challenges you, in a local accent. They act first in that attack."
      - text: "Long Barley"
        plot: "The Ninth Come Home"
        terrain: farmland
        icon: battlefield
        look: "Half of the field is ripe, and half is craters. Larks go up from both."
        task: "Open the sluice, and flood the low ground."
        skills: "Heavy Lifting, Makeshift Repairs"
        difficulty: fair
        success: "The first attack loses its opening turn."
        failure: "The wheel is ten years rusted."
        fight: "The first wave comes through the barley at a walk, to the shout of 'Keep your dressing'."
        fight-line-up: led-swarm
        fight-danger: dire
        fight-goal: "A cart full of children has stuck in the road. Push it out of their path, with four actions in all."
        fight-trick: "Shout 'Down!' as an action, and they all lose a turn. It works once."
        fight-lost: "The carter's boy is carried in, ten years older."
      - text: "the Plough"
        plot: "The Ninth Come Home"
        terrain: plains
        icon: inn
        look: "The landlord has drawn two hundred pints, and cannot say why. One man sits with his back to the window."
        notes: "The landlord will show anyone the ringers' path, behind his yard, to St Anne's. It is not on the Captain's map, so the Ninth never use it."
        person: "Jory Treloar"
        person-role: "who had mumps that morning, and so came home"
        person-manner: "Looks at his hands."
        person-want: "To go out to them, and to be stopped."
        person-knows: "How they fight, and what each one was like at school."
        clue: "He says 'We lost the Colonel at the Plough', and then 'Not this one.' He will not go on."
        clue-how: "Sit with him a while."
        clue-means: "The places at the front had the same names."
        task: "Persuade him to stand with you."
        skills: "Talking People Down, Rousing Speeches"
        difficulty: fair
        success: "They will not fire on Jory. He cancels one strike in each attack."
        failure: "He goes up to bed."
      - text: "Ernie's Orchard"
        plot: "The Ninth Come Home"
        terrain: farmland
        icon: farm
        look: "A woman is up a ladder, picking, with her back to the flares. The tree was a twig when he planted it."
        person: "Mrs Arkle"
        person-role: "Ernie's mother"
        person-manner: "Brisk, so as not to be anything else."
        person-want: "Someone to take him a pear."
        person-knows: "Ten years of news about everybody. She gives the pear to anyone who asks."
        task: "Get her to the church."
        skills: "Flattery, Spotting Lies"
        difficulty: long-shot
        success: "In the last attack she calls them in to tea, and two of the Captain's men leave."
        failure: "She will come when she has finished."
      - text: "the Schoolhouse"
        plot: "The Ninth Come Home"
        terrain: hills
        icon: house
        look: "Nobody has had the heart to clean the last sum off the board. Muddy prints go up to the master's desk, stand a while, and go away."
        notes: "His register is in the desk, and taking it needs no roll. Calling it, as an action, holds every private still for one round, once."
        loot: item
      - text: "Gallows Knoll"
        plot: "The Ninth Come Home"
        terrain: hills
        icon: camp
        look: "A dugout has opened in the turf. Inside are a candle and a telephone, and an officer's map case hangs on a bayonet. Nobody is here yet."
        clue: "The map's printed names are foreign, and its river runs the wrong way. Every pencilled name is one from this valley. 'St Anne's' is ringed, over a concrete fort."
        clue-how: "Look in while it is empty."
        clue-means: "They think that the church is that fort."
        task: "Answer the telephone as Headquarters."
        skills: "Mimicking Voices, Battle Plans"
        difficulty: hard
        success: "The gunners are told to save their rounds, and the second attack has -2 to its strike."
        failure: "'Who is that?' says the Captain. 'You sound like home.'"
      - text: "the Mill Bridge"
        plot: "The Ninth Come Home"
        terrain: river
        icon: bridge
        look: "The path to the church crosses the mill race here, just above the lake. Every boy in the valley has fished from this parapet. Sandbags are growing along it, like moss."
        task: "Wall it with flour sacks."
        skills: "Battle Plans, Heavy Lifting"
        difficulty: fair
        success: "Everyone has +2 to defend in the second attack."
        failure: "The sacks rot as you lift them."
        fight: "The gunners set up on the bank, to cover the crossing."
        fight-line-up: shooters
        fight-danger: skirmish
        fight-trick: "The mill wheel carries one character into the far zone unseen, without an action, for +3 on their next attack."
        fight-lost: "The bridge ages and falls. You reach the church wet, and act last."
      - text: "St Anne's"
        plot: "The Ninth Come Home"
        terrain: hills
        icon: temple
        look: "The whole village is in the pews, in its best clothes. The bell lies in the porch. It has a crack that makes it sound like a dropped pan, and no other is like it."
        notes: "Even on the ground, it can be struck for Penhale to hear."
        task: "Hang the bell."
        skills: "Ropes and Pulleys, Climbing"
        difficulty: fair
        success: "Rung in the last attack, as an action, it makes every enemy miss one turn, once."
        failure: "The beam will not bear it."
        fight: "Penhale brings all who are left up the path, between their own grandparents' graves."
        fight-line-up: boss
        fight-danger: dire
        fight-goal: "Keep the door for five rounds, until the sun is through the mist, and they see where they are. It holds while anyone stands. If Penhale falls, he knows the church at last, and calls them off."
        fight-lost: "They pass through you, like a cold day."
        loot: prize
      - text: "the Paper Store"
        plot: "Errata"
        size: large
        shape: long
        icon: shelves
        look: "The stair winds down from the print shop. Mind your heads! A ribbon of paper races along the vault at the speed of a train. Seventy years of almanacks line the walls. The whole place smells of fried fish."
        task: "Duck under the racing paper."
        skills: "Judging Distance, Dancing"
        difficulty: easy
        success: "You read tomorrow's small print going by. The party acts first in its next fight."
        failure: "The ribbon tears, and the Engine speeds up to make good the time."
        failure-ticks: true
        clue: "The oil funnel is full of best dripping. The corners of the paper have been nibbled off."
        clue-how: "Follow your nose."
        clue-means: "Mice are feeding here, and building somewhere. The Type Store shows what that has done."
      - text: "the Type Store"
        plot: "Errata"
        size: medium
        shape: octagon
        icon: crates
        look: "Ten thousand lead letters rattle down glass tubes. One tube is empty, and another is spitting its load on the floor. Small brass things are sweeping up, and one of them has seen you."
        clue: "The spilled type includes a 6, a 5 and a 2, with shreds of paper and grey fur. Every sound tube is labelled with a part of the Engine, and the choked one says THIRD DRUM."
        clue-how: "Pick some up."
        clue-means: "With the nibbled paper, it tells what the jam is, and where."
        fight: "The devils come to sort you into trays."
        fight-line-up: swarm
        fight-danger: dire
        fight-goal: "Gather the three figures, with one action each, and last one more round to reach the Engine Hall door."
        fight-trick: "Shout a hard word, as an action, and two devils stop for a turn to spell it."
        fight-avoid: "Ink 'STET' on your foreheads. Anyone who has worked with print knows that it means 'leave as it is'."
        fight-lost: "You are filed under Miscellaneous, with the three figures, and the clock moves."
      - text: "Murchison's Study"
        plot: "Errata"
        size: small
        shape: round
        icon: table
        look: "A chair, a pipe, and a little hand press wired to the wall. The floor is covered with his trials. 'A cup of tea,' says one, and beside it is a cup. 'A quiet life,' says the last, and there is no sign of Murchison."
        clue: "A slip reading 'A bun' lies under a bun. One reading 'A nun' is pinned to a cab fare. On the wall is the outline of a long lever, and the word IDLE."
        clue-how: "Poke about. The lever itself is propping the door."
        clue-means: "The print causes the event, so a corrected page will work. The lever fits the Engine."
        task: "Get one more slip out of the hand press."
        skills: "Makeshift Repairs, Forgery"
        difficulty: hard
        success: "Print any one thing that would fit in a pocket. A sunrise would not."
        failure: "It drops a letter. Let the table decide what you get instead."
        failure-ticks: true
        loot: prize
      - text: "the Engine Hall"
        plot: "Errata"
        size: large
        shape: cross
        icon: machine
        look: "It fills the crypt, and every inch is moving. A brass sun on a long arm jerks towards a painted horizon, sticks, and jerks again. Under the din, something squeaks."
        task: "Fit the idle lever while it runs."
        skills: "Disarming Traps, Judging Distance"
        difficulty: fair
        success: "It ticks over quietly for as long as you need."
        failure: "The lever goes in, but holds for just one minute. Be quick, or fight."
        failure-ticks: true
        fight: "Unless it is idling, it treats any hand in the works as a fault, and whistles for its devils to clear it."
        fight-line-up: boss-and-swarm
        fight-danger: fair
        fight-goal: "Wreck it, or pull out the nest and set the three figures, with one action each in melee. Either brings the sunrise, even after printing. If round five ends first, the clock fills."
        fight-trick: "Ride the brass sun to change zone without an action."
        fight-lost: "You come up the chute, flat on your backs, with the date on you."
