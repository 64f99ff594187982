# yaml-language-server: $schema=../../schemas/pack.json
format: 1
tables:
  military-plot:
    title: Plots
    description: Whole adventures for a squad of modern soldiers.
    kind: plot
    helper: true
    tags: [military]
    rows:
      - text: "All Stop"
        tags: [spooky]
        shape: site
        map: ship
        map-seed: "m2"
        hook: "The fleet tanker Amity Vane stopped dead three days ago, in a flat calm. She shows no lights and answers no calls. From the air, her decks are empty. \"There were nineteen aboard,\" says <patron-name>. A plane leaves <home-town> at dusk. You will go in by parachute."
        patron-role: "who signed the order that sent her by the short route"
        patron-knows: "A patrol launch went to look yesterday, and has not reported either. The ship is drifting towards a reef."
        goal: "Find the crew, and get the ship under way before she grounds."
        secret: "Two torpedoes left over from the war have woken. One took the patrol launch, and the other is circling the ship. It hunts by sound. The crew, too far out to row for land, are hiding in silence, and will do anything to keep the party quiet."
        villain: "The Listener"
        villain-role: "a homing torpedo, eleven years on the seabed"
        villain-want: "An engine. Any engine."
        villain-manner: "Never show it. Every few minutes, tap the table twice. After any loud noise, tap faster."
        villain-survives: false
        leverage: "Tell a salvager what the ticking is, and hold their ear to the hull, as an action in melee. With no roll, that one counts as felled."
        peace: "Needs the crank from the Bosun's Store, and Teague's starter key. Send the lifeboat off at full throttle, tiller lashed. Unless it was rigged with a cord, whoever starts it must jump: a Routine task, or be fished out Wounded. A mile out, the sea turns white. The salvagers go home very slowly."
        clock: "The circle tightens"
        clock-1: "Something long scrapes down the hull. Everyone's next task is at -1."
        clock-2: "Upwind, a sail. Another Salvage Hand comes aboard, and joins any fight still to come in the Engine Room."
        clock-out: "The Listener strikes the bow. The ship has twenty minutes left, and the hatch of the Cold Store has jammed: a Hard task to force. Fail, and the crew cut their own way out, too late to save her."
        minion: "Stoker in Socks"
        minion-trait: "Goes for your mouth and your trigger finger. Catches whatever you drop."
        minion-build: frail
        standard: "Salvage Hand"
        standard-trait: "Fires a line gun, and shouts that the ship is theirs by law."
        standard-build: fierce
        prize: "Engineer's Listening Rod"
        prize-effect: "Set it against a door or a casing to hear what moves inside. +2 to Disarming Traps."
        prize-bonus: {Disarming Traps: 2}
        win: "The Listener takes the empty lifeboat, and the engines turn. Nineteen people stand on deck in their socks, and it is an hour before any of them speaks above a whisper."
        lose: "The crew get away on rafts. The tanker burns for six days, and the oil closes every fishing ground on the coast."
        thread: "A piece of casing lands on deck. The metal is old, but the battery clipped to it was made this year."
        thread-answer: "A diving firm called Fathomline Subsea is waking old weapons, to win the contract for clearing them."
        lead-in: "Your enquiries end at a ship's berth, and the ship is overdue."
        holds-answer: "The chief engineer has it, and will tell it once she can speak aloud."
        handout-title: "Last Signals Received"
        handout: "0210 Taking the short route. All well. 0340 Depth sounder faulty, shows bottom at 9 metres, then 900. 0352 Sounder fault again. 0355 Disregard. Sounder is not faulty. 0356 Stopping engines. Do not send"
      - text: "The Duchess of Karsk Gap"
        shape: site
        map: caves
        map-seed: "m5"
        hook: "There is a gun inside the mountain. It rolls out, fires once, and rolls back before anything can touch it. It has closed the only road to <home-town>, and the flour convoy must run at dawn. <patron-name> puts a finger on a drain outfall. \"That is your way in. Stop the gun.\""
        patron-role: "who will be riding in the first lorry"
        patron-knows: "The gunners are deserters who charge a toll. They call the gun the Duchess. They never miss, even in fog."
        goal: "Put the gun out of action by dawn."
        secret: "The gunners cannot see the road. They fire on whatever numbers a hidden spotter telephones in, and nobody checks them."
        villain: "Master Gunner Ilka Brandt"
        villain-role: "a deserter with sixty followers and one gun"
        villain-want: "A tenth of everything that moves in the valley."
        villain-manner: "Deaf in one ear, unhurried, exact. \"Range?\""
        leverage: "Nobody here doubts a telephone. Shout \"Misfire!\" down the one on the wall, as an action: her pickets dive for cover and lose their next turn. It works once."
        peace: "Learn the call sign in the Bunks, or from a captured picket. Before the clock is full, ring through from the Exchange as the spotter, and talk Brandt into target 9. The Duchess fires, and the avalanche buries her own doors."
        clock: "The garrison wakes"
        clock-1: "The gun fires a ranging shot. Dust fills the tunnels: ranged attacks are at a further -1."
        clock-2: "Patrols double. Every fight has one more Shell Hauler."
        clock-out: "The convoy is on the road. The gun will fire in 3 rounds, and every third round after, once you reach it. Each shot wrecks one of six lorries."
        minion: "Shell Hauler"
        minion-trait: "Stripped to the waist, and armed with a rammer."
        minion-build: sturdy
        standard: "Tunnel Picket"
        standard-trait: "Shoots at torches."
        standard-build: quick
        elite: "Hoist Sergeant"
        elite-trait: "Whirls two metres of chain."
        elite-build: fierce
        boss-trait: "Keeps the breech between you, and calls your position to the inch."
        boss-build: sturdy
        prize: "Brandt's Rangefinder"
        prize-effect: "Spend 1 AP as you make a ranged attack, to make it at +3."
        prize-ap: 1
        prize-attack: true
        win: "Six lorries pass under the mountain with their headlamps on. By noon the whole town smells of bread."
        lose: "The convoy turns back. The town pays the toll, and next month it doubles."
        thread: "The shells are new. Somebody has been delivering them."
        thread-answer: "Ostrander Air Freight supplies the gun, and charges triple to fly goods over the closed road."
        lead-in: "The papers you need are coming by road, and nothing is coming by road."
        holds-answer: "Brandt's toll book lists everyone who has passed this way, and what they carried."
        handout-title: "Tariff, Nailed to a Milestone"
        handout: "Lorry, 400. Car, 100. Cart, 20. Ambulance, 400. Leave payment in the oil drum, and wait for the green flare. Fog is not a discount."
      - text: "Endex"
        shape: site
        map: streets
        map-seed: "m3"
        hook: "Thirty officer cadets are dug in at Mockton, the concrete village on the artillery range. Their exercise ended at noon, and they have not come out. At four, a ship beyond the horizon will shell Mockton flat, and a storm has taken down the link to her. \"I sent two runners from <home-town>,\" says <patron-name>. \"They took them prisoner.\""
        patron-role: "who booked the range for both, and has only just noticed"
        patron-knows: "The cadets carry paint rounds and thunderflashes. They are nineteen years old. You will be given the same; live ammunition stays here."
        goal: "Get every cadet out by four. Anyone felled today is only marked with paint, and sits down."
        secret: "Their instructor told them that the enemy would try a false end to the exercise. Then he fell through a floor. They think his vanishing is part of the test; base thinks he is with them. They believe nothing now but what they get out of a prisoner for themselves."
        villain: "Cadet Kit Fallowes"
        villain-role: "the cadet in command, on his third and last attempt to pass"
        villain-want: "To hold Mockton until relieved. He failed last time for being too trusting."
        villain-manner: "Hoarse, polite, two days without sleep. \"That's very good. They said you'd be good.\""
        leverage: "Once the instructor has told you it, call out \"Marmalade\", as an action. Everyone but Fallowes stands up and unloads. He thinks that you beat it out of the man."
        peace: "Learn their habits at the Station, and get the instructor's word at the Plywood Bank. Surrender with it in a boot, beside the firing schedule. Play the interrogation, and let them find both. Or carry him in, awake. With less, Fallowes smells a trick."
        clock: "Four o'clock"
        clock-1: "A spotting drone begins to circle. The cadets take it for yours, and stand to: +1 to their initiative."
        clock-2: "A smoke shell lands by the bridge. Ranged attacks are at a further -2."
        clock-out: "The first salvo takes the roof off the Station. Everyone believes you now. You have 5 rounds to get them all into the culvert under the Plywood Bank; anyone who stays behind to count heads must defend against a strike of 15."
        minion: "Mud-Caked Cadet"
        minion-trait: "Does it exactly as the manual says."
        minion-build: frail
        standard: "Cadet Marksman"
        standard-trait: "Apologises after each hit."
        standard-build: quick
        elite: "Cadet Prop Forward"
        elite-trait: "Has run out of paint, and does not mind."
        elite-build: sturdy
        boss-trait: "Has guessed your plan, and put a wardrobe in the way of it."
        boss-build: quick
        prize: "Umpire's White Armband"
        prize-effect: "Once, walk through any checkpoint as if you had come to inspect it."
        prize-single-use: true
        win: "From the ridge, thirty cadets watch their village turn to dust. Fallowes is quietly sick. Then he asks whether he has failed, and it is you who must write the report."
        lose: "They survive in a culvert, and are dug out after two days. Eleven resign. The inquiry wants to know why you were so slow."
        thread: "The cable to the ship's relay was not blown down. It was sawn through."
        thread-answer: "A scrap dealer named Corliss Webb strips the range by night, and has lately taken home an unexploded shell."
        lead-in: "The officer you need to question is away instructing, out on the artillery range."
        holds-answer: "The instructor has served everywhere. He talks, to keep his mind off his leg."
        handout-title: "Exercise STUBBORN MULE: Pocket Card"
        handout: "1. You will hold Mockton until relieved. 2. The enemy may wear any uniform. 3. Search all prisoners. Marks are given for intelligence gained. 4. The exercise ends on your instructor's code word. 5. Take your litter home."
      - text: "Somebody Talked"
        shape: mystery
        map: streets
        map-seed: "m2"
        hook: "Three medicine runs out of five have been ambushed. The routes were drawn from a hat, an hour before leaving. Field Security has come to the transport depot at <home-town>, and will take somebody away tonight. \"One of them is a traitor,\" says <patron-name>. \"I want it to be the right one.\""
        patron-role: "whose ward has been without medicine for a fortnight"
        patron-knows: "Three people see the route: Vey the dispatcher, Ezenwa the signaller, and whoever drives. Lasko has driven most."
        goal: "Find the leak. Anyone wrongly accused is taken away, and the sixth run is ambushed too."
        secret: "Nobody talked. The depot has one spare wheel between three lorries. It came back from a roadside tyre shop with a tracker inside."
        villain: "Major Lyle Skeat"
        villain-role: "a Field Security officer who has never closed a case without a confession"
        villain-want: "A name by midnight. He has settled on Ezenwa."
        villain-manner: "Soft-spoken. Leaves long silences, and writes down what you fill them with."
        leverage: "Roll the wheel in and lever off the tyre, with two actions. His escort see the tracker, and every sentry and corporal stands aside. An early find is simply shown, as one action."
        peace: "He calls the tracker a plant, unless two witnesses from different places tie the wheel to the ambushes. Then show him in private, and let him have discovered it. He frees Ezenwa, and sends the wheel out on a lorry full of soldiers."
        clock: "Skeat's interviews"
        clock-1: "Skeat confines everyone to their huts. Tasks that need talk are at -2."
        clock-2: "He takes one of you in for an hour. That player sits out the next place."
        clock-out: "Ezenwa signs, to make it stop, unless she has come to trust you. Either way, the van starts up at the Gatehouse."
        minion: "Depot Sentry"
        minion-trait: "Hates this, and will not meet your eye."
        minion-build: frail
        standard: "Security Corporal"
        standard-trait: "Fires baton rounds, low."
        elite: "Arresting Sergeant"
        elite-trait: "Has a pair of handcuffs on your wrist before you see him move."
        elite-build: quick
        prize: "The Tracker"
        prize-effect: "Plant it on anything. For one adventure, you know where that thing is."
        prize-single-use: true
        win: "The sixth run gets through. In the canteen, three people who have spent a week suspecting each other try to think of something to say."
        lose: "Ezenwa gets twelve years. The next run is ambushed, and Skeat comes back for an accomplice."
        thread: "The tyre shop's receipt is number 31. It has had thirty other army customers."
        thread-answer: "The shop's owner, Mother Grisk, sells army movements by subscription. One wheel is on a general's car."
        lead-in: "Your questions have been noticed, and Field Security would like you where it can see you."
        holds-answer: "Skeat has a file on it. He has a file on everything."
        handout-title: "The Run Sheet"
        handout: "Run 1: lorry A, Lasko driving. Ambushed. Run 2: lorry B, Lasko driving. Arrived a day late. Run 3: lorry C, Vey driving. Ambushed. Run 4: lorry A, Lasko driving. Arrived. Run 5: lorry B, Lasko driving. Ambushed."
      - text: "The Twelfth Stroke"
        shape: mystery
        map: streets
        map-seed: "m5"
        hook: "At noon today, on the last stroke of the clock, somebody fired at Envoy Davorin as he stood to announce the peace. The bullet went through his lectern. Each army blames the other, and the truce ends at midnight. <patron-name> has rushed you from <home-town> with passes for both halves of the city. \"Bring me whoever did it.\""
        patron-role: "who has family on both sides of the line"
        patron-knows: "People are naming Yelka Dorn, the other side's best sniper; or the Widows' League; or the envoy's own bodyguard, who was not at his post."
        goal: "Name the culprit to both commanders. Accuse anyone wrongly, and their side walks out: the clock moves twice. The commanders want three clues, from different places; with fewer, they send you back and it moves once."
        secret: "Davorin staged it. He clamped a rifle in the belfry and wired it to the clock, then ducked. His treaty gives away his home province, and he cannot bear either to sign or to be the one who refused."
        villain: "Envoy Lucien Davorin"
        villain-role: "the most admired man in the country"
        villain-want: "One more month of war, in which his province might be retaken."
        villain-manner: "Gracious and brave. Begs you not to blame anybody, then mentions who might be blamed."
        leverage: "Ask aloud why he moved the child's chair. He did it in front of everyone. Every Residence Guard lowers their weapon for 2 rounds."
        peace: "Lay three clues, from different places, before him with no one else in the room. With fewer, he smiles and shows you out: the clock moves, and you may return. If offered a way to resign through ill health, he hands the pen to his deputy and tells both commanders the truth."
        clock: "The truce runs out"
        clock-1: "Shutters come down. People talk only for 1 IP or a Routine task."
        clock-2: "Tanks move up to the line. Each fight has one more Angry Patriot."
        clock-out: "The first mortar falls. The commanders will meet once more, in the cellar of the Residence, for ten minutes."
        minion: "Angry Patriot"
        minion-trait: "Has a flagpole, and a brother at the front."
        minion-build: fierce
        standard: "Residence Guard"
        standard-trait: "Would take a bullet for the envoy."
        standard-build: sturdy
        prize: "Two-Sided Pass"
        prize-effect: "Signed by both commanders. +2 to Making Excuses."
        prize-bonus: {Making Excuses: 2}
        win: "The treaty is signed at eight minutes to midnight. The first tram in six years crosses the square, empty, ringing its bell."
        lose: "The war goes on until spring, and ends on the same terms. They put up a statue of Davorin."
        thread: "The envoy is no mechanic. Somebody built that clamp for him, and stamped it with a small wren."
        thread-answer: "The Wren is a retired armourer who arranges near misses for politicians. Her next client has asked for a hit."
        lead-in: "Your trail crosses the ceasefire line, and the price of a pass is one day's work."
        holds-answer: "Yelka Dorn watched it happen, through her telescope."
        handout-title: "Order of Ceremony"
        handout: "11.40 Band. 11.50 Guests seated. 11.55 Flowers, presented by Miss Tilly Davorin, aged six. 11.58 (changed from 12.15) The Envoy speaks. 12.30 Signing, and doves."
      - text: "Return to Sender"
        shape: heist
        map: house
        map-seed: "m2"
        hook: "Last night <patron-name> wrote the General eleven pages of frank opinion, felt much better, and left them on the desk. Somebody helpfully posted them. This morning the General announced that <home-town> is to get its new hospital, on that same person's advice. The letter is in Field Post Office 12. The van goes at six."
        patron-role: "who used the words \"a hat with nothing under it\""
        patron-knows: "It is a fat blue envelope with one stamp. Asking for it back has been tried. The postmistress laughed, once, like a door."
        goal: "Get the letter out by the back door, without the General ever hearing of it."
        secret: "The letter is four grams over what its stamp allows. Underpaid mail must go back to the sender, but the office scales read five grams light."
        villain: "Warrant Officer Gudrun Stobart"
        villain-role: "the postmistress, who has not lost an item in thirty-one years"
        villain-want: "To deliver it. She once swam a river to deliver a seed catalogue."
        villain-manner: "Speaks in regulation numbers. Can hear an envelope being opened through two walls."
        leverage: "Tell her that her scales are wrong. She loses two turns, and has to hold on to something."
        peace: "Learn the letter's weight in the Sorting Hall, and get Mudge's chocolate, the only test weight she accepts. Prove the scales false to her face, and demand a reweighing. White to the lips, she stamps the letter RETURN TO SENDER and hands it over."
        clock: "Stobart's suspicions"
        clock-1: "She sniffs the air, and starts an extra round. Sneaking is at -2."
        clock-2: "She counts the staff. Disguises need a Hard task."
        clock-out: "She locks every door, puts the General's bag on her own back, and marches to the Outward Room to wait for the van."
        minion: "Night Sorter"
        minion-trait: "Can hit a pigeonhole, or an ear, at fifteen metres."
        minion-build: quick
        standard: "Dispatch Rider"
        standard-trait: "Has not removed his helmet, or got off the motorcycle."
        standard-build: fierce
        elite: "Parcels Corporal"
        elite-trait: "Has you wrapped and tied before you can object."
        elite-build: sturdy
        boss-trait: "Swings a full mailbag, without creasing anything in it."
        boss-build: sturdy
        prize: "Rubber Stamp, URGENT"
        prize-effect: "Anything that bears it is passed along unread. +2 to Forgery."
        prize-bonus: {Forgery: 2}
        win: "The letter burns beautifully. The hospital opens in May, and the General makes a speech that bears out every word of it."
        lose: "The General reads all eleven pages. The hospital goes elsewhere. Your next posting has penguins."
        thread: "Stuck to the back of the envelope is a postcard to one of you, dated nine years ago: \"Still waiting. Same place.\""
        thread-answer: "A whole sack was hidden by Stobart's predecessor. In it are the orders recalling a weather station, whose crew are still there."
        lead-in: "You wrote off for the answer weeks ago, and the reply is somewhere in the army's post."
        holds-answer: "A misdirected packet on the Dead Letter shelves has it."
        handout-title: "Notice to Customers"
        handout: "One stamp carries 50 grams. Underpaid items go back. Posted items are NOT returned on request, in tears or by rank. Sacks in, 2 a.m. Tea, 3.00 to 3.10. Live animals at any hour. Bags sealed, 5.45. Van, 6.00."
      - text: "The Kestrel Survey"
        shape: heist
        map: house
        map-seed: "m3"
        hook: "Nobody has ploughed round <home-town> since the mines were laid. The only record of where they lie is called the Kestrel Survey, and Valentin Maulever has it. He buys the useless farms for pennies, and clears them in a week. Tonight he gives a party. \"The army cannot touch him,\" says <patron-name>. \"So you are all on leave.\""
        patron-role: "whose family must sell to him on Monday"
        patron-knows: "Maulever has a strongroom. He is expecting eighty guests, a band and a hired kitchen. His indoor pool drains to a stream, by a pipe wide enough to crawl."
        goal: "Get the Survey out of the villa, and across the lawn to the road."
        secret: "There is no document. Kestrel is the sapper who laid the fields, and remembers every one. Maulever keeps her as his gardener, and has told her that the farmers would tear her to pieces."
        villain: "Valentin Maulever"
        villain-role: "a land dealer, who did well out of the peace"
        villain-want: "The whole valley, by harvest."
        villain-manner: "Holds your elbow. Asks what you earn, and winces."
        leverage: "Step on to the lawn, and tell the guards what their gardener used to plant. It takes an action and no roll. They all freeze, and lose their next turn."
        peace: "Show Kestrel a Strongroom deed, to prove what he does with her fields. Then smuggle in Marthe, from the Ballroom, and play their meeting. Kestrel walks out on that arm, and Maulever dares not stop her before eighty guests."
        clock: "Security tightens"
        clock-1: "The guest list is checked again. Bluffs are at -2."
        clock-2: "Floodlights come on. Every fight has one more Estate Guard."
        clock-out: "Maulever sends for his helicopter, and has the gardener brought to the Garden Room. It takes her off the lawn 5 rounds after you get there."
        minion: "Hired Doorman"
        minion-trait: "His dinner jacket splits at the first swing."
        minion-build: sturdy
        standard: "Estate Guard"
        standard-trait: "Has better kit than you were ever issued."
        standard-build: fierce
        elite: "Head of Security"
        elite-trait: "Trained where you did, and knows what you will try."
        elite-build: quick
        prize: "Kestrel's Brass Probe"
        prize-effect: "Spend 1 AP to learn whether the ground ahead is safe, and where it is not."
        prize-ap: 1
        win: "She walks ahead of the clearance team all summer, counting under her breath. In the third week, someone leaves a lunch out for her."
        lose: "The farms are sold on Monday. The families stay on, as Maulever's tenants."
        thread: "At Crow Meadow she stops, and frowns at the warning signs. \"I never laid this one.\""
        thread-answer: "Crow Meadow has no mines in it. The signs keep people away from a buried lorry, full of the provincial bank's gold."
        lead-in: "The place you need to search lies in the middle of a minefield."
        holds-answer: "Maulever bought the papers that explain it. They are in his Strongroom."
        handout-title: "An Invitation"
        handout: "Mr Valentin Maulever, At Home. Drinks at eight. Supper at nine, when the staff also dine. Fireworks on the lawn at ten, for six minutes. Medals may be worn. The glasshouse is regrettably closed."
      - text: "Witness Nineteen"
        tags: [spooky]
        shape: journey
        map: land
        map-seed: "m2"
        hook: "The man in the cells at <home-town> kept the books for the secret police. At nine tomorrow he is to tell the tribunal where four hundred missing people are being held. His first escort never arrived. His second was found asleep in a ditch, without their uniforms. <patron-name> hands you the key to his handcuffs. \"Stop for no one.\""
        patron-role: "whose sister is one of the four hundred"
        patron-knows: "The hunters are called the Night Office. No one has seen their faces. The prisoner will say nothing until he is in court, as it is all he has to bargain with."
        goal: "Bring Osip Lenk to the Courthouse. He is small, carsick and not at all sorry. Track his trust: it starts at 0, and rises by 1 when you take a risk for him."
        secret: "Lenk is leaving a trail. He believes that his old chief is coming to rescue him. She is coming to make sure that he never speaks."
        villain: "The Registrar"
        villain-role: "the head of a secret police that officially no longer exists"
        villain-want: "Nobody left who can put a name to her face."
        villain-manner: "A pleasant voice on your own radio, late at night. She knows your mothers' names."
        leverage: "Shown two proofs, Lenk calls out each hunter's real name. Every round, one Grey Raincoat runs."
        peace: "With trust 2 and two proofs that no rescue is meant, Lenk can be talked into telling everything. Only the Relay Mast's transmitter, or the press vans outside the Courthouse, will carry it. There is then nothing to silence. The headlamps behind you stop, and go out."
        clock: "The night goes by"
        clock-1: "Your radio reads out your position. The next enemies act first."
        clock-2: "Nobody has slept. All tasks are at -1."
        clock-out: "The court has opened without him. It will rise 4 rounds after you reach the Courthouse, and free the accused."
        minion: "Grey Raincoat"
        minion-trait: "Looks like someone waiting for a bus."
        minion-build: quick
        standard: "Borrowed Uniform"
        standard-trait: "Wears your regiment's badge. The sleeves are too short."
        standard-build: fierce
        elite: "The Usher"
        elite-trait: "Never runs, and is always nearer."
        elite-build: sturdy
        boss-trait: "A tidy woman with an umbrella. You have passed her twice tonight."
        prize: "The Registrar's Earpiece"
        prize-effect: "It still picks up things that it should not. +1 to Initiative."
        prize-bonus: {Initiative: 1}
        win: "He talks for six hours. By evening, lorries are leaving for a quarry in the north, loaded with blankets."
        lose: "Lenk's chair stays empty. The families go on standing outside the court, every Thursday, holding photographs."
        thread: "As the presiding judge takes her seat, Lenk looks at her, and for the first time he laughs."
        thread-answer: "She was his best informer, under the name Linnet. Someone else knows it too, and is choosing her verdicts."
        lead-in: "There is a prisoner who has read the file on it, and the only way to talk to him is to guard him."
        holds-answer: "Lenk filed it himself, and remembers the page."
        handout-title: "Receipt for One Prisoner"
        handout: "LENK, Osip, 58. Condition: fair. Effects: spectacles, one overcoat, one large bag of peppermints in silver paper (requested). To be delivered by 0900, in the same condition. Sign here. Next of kin of escort, overleaf."
      - text: "Walking Begum Home"
        shape: journey
        map: land
        map-seed: "m5"
        hook: "The zoo at <home-town> has one animal left, and hay for one more day. A ship will take her to a sanctuary, if she is on the quay by Friday's tide. No lorry will hold her. \"So you'll walk,\" says <patron-name>. \"Sixty miles, across the old front.\" Behind the wall, something very large sighs."
        patron-role: "who has fed her all winter, since her keeper died"
        patron-knows: "Begum is fifty, and the gentlest elephant alive. But since the shelling she stops dead for hours, and no one knows why. A man has been asking what she would fetch."
        goal: "Bring Begum to the Quay. Count the friends you make on the way."
        secret: "She is nearly blind. For years she followed the bell of her keeper's bicycle. She will go anywhere behind that sound."
        villain: "Jory Stannick"
        villain-role: "a hunter who came for the war and stayed for the pickings"
        villain-want: "The fee that a rich man will pay, to have an elephant chained on his terrace."
        villain-manner: "Tired and reasonable. Offers you a share, at every meeting a little more."
        leverage: "Ring a bell from behind his men. Begum walks straight through them, and half of the Trappers are out of the fight. It takes an action, and works once."
        peace: "With three friends and the bell, half the countryside walks beside her to the Quay. Ask Stannick's men aloud to stand aside: they see their own mothers in the crowd, and unload."
        clock: "Friday's tide"
        clock-1: "She is footsore. Give up 2 IP for boots made of tyres, or tasks are at -2."
        clock-2: "Stannick hires more help: one more Hired Beater in each fight."
        clock-out: "The ship has cast off. She will lie beyond the bar for one hour. Elephants can swim, if they have something to follow."
        minion: "Hired Beater"
        minion-trait: "A local lad with a saucepan and a stick, ashamed already."
        minion-build: frail
        standard: "Trapper"
        standard-trait: "Shoots from a pickup."
        elite: "Winch Man"
        elite-trait: "Throws a cargo net."
        elite-build: sturdy
        boss-trait: "Saves his one dart for her, and uses the butt on you."
        boss-build: fierce
        prize: "The Keeper's Bell"
        prize-effect: "Frightened creatures turn towards it. +2 to Soothing Animals."
        prize-bonus: {Soothing Animals: 2}
        win: "At the top of the ramp she stops, and goes over each of your faces with her trunk, slowly, so as to remember."
        lose: "She leaves on a barge, under a tarpaulin. Months later you see her in a magazine, behind a man with a drink. It gives the address."
        thread: "As the ship leaves, she rumbles. From far inland, something answers."
        thread-answer: "Her grown calf was stolen from the zoo. A militia has him hauling timber at a camp that is on no map."
        lead-in: "Your next step is overseas, and the only ship that will take you is waiting for one more passenger."
        holds-answer: "The ship's mate heard the whole story in another port."
        handout-title: "The Sign from Her Enclosure"
        handout: "BEGUM. Weight: four tonnes. Likes: melons, mud, brass bands. Dislikes: geese. She can hear you with her feet! See her walk round the park every day at three, behind Mr Okonjo."
      - text: "Until the Last Cart"
        shape: defence
        map: streets
        map-seed: "m5"
        hook: "The army has gone. Six thousand people are still on the road to <home-town>, and they must all cross at Varrow Bridge. An armoured column is half a day behind them. \"They need until sunrise,\" says <patron-name>. \"There is nobody else. I am not allowed to order you.\""
        patron-role: "who is staying to count them across"
        patron-knows: "The column is Colonel Strayde's. She has advanced two hundred miles in five days. She will send scouts, then infantry, then armour."
        goal: "Hold the bridge until sunrise. There is not time to prepare everything."
        secret: "Strayde has outrun her supplies. She has fuel for ten miles. She is making for the diesel under the Filling Station, without which she can neither go on nor go home."
        villain: "Colonel Ysolde Strayde"
        villain-role: "the enemy's youngest and best commander"
        villain-want: "To end the war this week, by being first over the river."
        villain-manner: "Comes on your frequency before each attack, to compliment you and offer terms. She keeps her word."
        leverage: "If the fuel is drained or burnt, her tanks crawl in on fumes. In the last fight their strikes are 4 lower, and it lasts 3 rounds instead of 5."
        peace: "Learn of her shortage, wire the fuel at the Filling Station, hold through two attacks, and call her. She will trade a halt until sunrise for enough diesel to take her people home."
        clock: "The daylight"
        clock-1: "A stray shell panics the road. Unless someone gives up 1 AP to calm it, the next task is at -2."
        clock-2: "The sun is low, and everyone is tired. Tasks are at -1, unless you spend 1 IP on tools."
        clock-out: "The birds go up from the rooftops. Engines."
        minion: "Footsore Rifleman"
        minion-trait: "Asleep on his feet until the shooting starts."
        minion-build: frail
        standard: "Motorcycle Scout"
        standard-trait: "Fires, moves, and reports."
        standard-build: quick
        elite: "Light Tank"
        elite-trait: "The turret turns with a noise like a coffee mill. Go for the tracks."
        elite-build: sturdy
        boss-trait: "Stands upright in the leading hatch, where her people can see her."
        boss-build: fierce
        prize: "Strayde's Map Case"
        prize-effect: "She sends it over afterwards, with her compliments. +2 to Battle Plans."
        prize-bonus: {Battle Plans: 2}
        win: "The last across is a man with a wardrobe on a pram. Then it is only you, walking over an empty bridge, with the sun in your eyes."
        lose: "Two thousand are turned back to live under occupation. You are prisoners, well treated, until the exchange in autumn."
        thread: "The order that pulled your army out bears the name of a general who was in hospital that day."
        thread-answer: "His aide, Captain Merle Sarrazin, has been giving orders in his name for a month, and is paid for each retreat."
        lead-in: "You are on your way to look into it when the front collapses."
        holds-answer: "The old woman on the last cart but one saw it all."
        handout-title: "Leaflet, Dropped This Morning"
        handout: "SOLDIERS! You have been left behind. We have ninety tanks and limitless supplies. Walk towards us with this paper in your hand. Leave all stores, pumps and depots UNDAMAGED and you will be home by spring."
      - text: "Lights Out at Saint Orrin's"
        tags: [spooky]
        shape: defence
        map: stone
        map-seed: "m5"
        hook: "The field hospital in the old cliff abbey has twelve patients who cannot be moved, and snow has closed the pass to <home-town> behind you. For two nights, something has been trying the doors. It tries them in order. Last night it took the sentry's rifle out of his hands. \"It's getting dark,\" says <patron-name>. \"Please don't take your coats off.\""
        patron-role: "who has sat up both nights, listening"
        patron-knows: "No shots, no voices, no lights. The staff say wolves, or raiders, or the dead monks."
        goal: "Keep twelve patients safe until morning. Any attacker that is felled limps away into the dark."
        secret: "They are army dogs, abandoned in the retreat, and still working as a unit. The unconscious man in bed 9 is their handler, who stayed behind with them. They believe he is a prisoner, and they are coming to get him out."
        villain: "Number One"
        villain-role: "a grey assault dog, in what is left of a harness"
        villain-want: "The man in bed 9."
        villain-manner: "Never barks. Describe only breath, claws on stone, and a door handle going slowly down."
        leverage: "Strikes against whoever wears the handler's coat are 4 lower. Blow two notes on his whistle, as an action, and half of the Low Shapes lie down. That works once."
        peace: "The surgeon lets bed 9 move only when shown two clues from different places, and the dogs come only after the first attack. Put down every weapon, wheel him into the Cloister, and stand back. She smells him from head to foot. Then she posts her sentries round the hospital, facing out."
        clock: "The sun leaves the valley"
        clock-1: "The telephone goes dead. The wire has been torn through, and the ends dragged apart."
        clock-2: "The cold comes down. Tasks are at -1."
        clock-out: "The snow stops. On the wall, a row of shapes that you took for stones stands up."
        minion: "Low Shape"
        minion-trait: "Takes your sleeve, and pulls you away from the others."
        minion-build: quick
        standard: "Flanker"
        standard-trait: "Darts in from the dark, and is gone again."
        standard-build: quick
        elite: "Door Breaker"
        elite-trait: "Sixty kilos, at chest height. Goes for the weapon, never the throat."
        elite-build: fierce
        boss-trait: "Watches for which of you gives the orders."
        prize: "Silent Whistle"
        prize-effect: "Out of turn, spend 1 AP. A grey dog knocks an attacker aside, and one strike misses."
        prize-ap: 1
        prize-reaction: true
        win: "The plough gets through at ten. The man in bed 9 has not woken yet, but his hand has moved. It is resting on a grey head."
        lose: "At dawn bed 9 is empty, and a long drag mark leads up into the snow. He will not last a day out there. You can still follow it."
        thread: "Every dawn, two of the dogs trot off to the north. Two others come back, tired, with coal dust on their feet."
        thread-answer: "They are still changing the guard on what their unit was left to watch: a locked railway wagon, in a tunnel."
        lead-in: "A soldier who was there is lying in a mountain hospital, and you have come to take his statement."
        holds-answer: "The corporal in bed 4 knows, and cannot sleep anyway."
        handout-title: "Night Nurse's Report"
        handout: "2300 All quiet. 0100 Gate tried. 0110 Kitchen window tried. 0120 Crypt grating tried. 0200 Bed 4 says there are eyes at the window. Gave cocoa. 0300 Bed 9 restless, no change. 0305 Looked at the window myself. Have moved my chair."
  military-plot-place:
    title: Places of plots
    description: The places of each military plot, starting with its way in.
    kind: plot-place
    helper: true
    tags: [military]
    rows:
      # All Stop
      - text: "the Main Deck"
        plot: "All Stop"
        size: large
        shape: long
        icon: barrels
        look: "You land on something soft. Mattresses cover the deck. Every link of the anchor chain has been wrapped in a towel. A motor lifeboat hangs at one rail, and a dinghy is tied at the other."
        notes: "Read each square as four yards. The stairs lead down to the Galley. A shout or shot moves the clock; a whole fight, however loud, moves it only once."
        task: "Catch your kit canister, which is rolling towards the bare steel."
        skills: "Parachuting, Wrestling"
        difficulty: easy
        success: "It stops against your chest. Far below, something ticks and moves on."
        failure: "The whole hull rings like a bell."
        failure-ticks: true
        clue: "Nineteen pairs of boots stand in a row. The lifeboat has not been launched."
        clue-how: "In plain sight."
        clue-means: "The crew are aboard, and afraid of making a sound."
      - text: "the Bridge"
        plot: "All Stop"
        size: medium
        shape: apse
        icon: helm
        look: "Every switch is off. Someone has opened the clock and pushed a sock into the works."
        task: "Coax a picture from the depth sounder's memory."
        skills: "Radio Signals, Makeshift Repairs"
        difficulty: fair
        success: "A shape seven metres long passes under the keel every four minutes. It passes closer each time."
        failure: "The sounder gives one loud ping."
        failure-ticks: true
      - text: "the Galley"
        plot: "All Stop"
        size: small
        shape: square
        icon: table
        look: "Tins have been opened with a knife, slowly, and eaten cold. A parrot's cage stands under three blankets."
        notes: "Uncovered, the parrot does the ship's alarm, and the clock moves. Anyone who leaves it alone may search in peace. The Engine Room's door is wedged from the far side: a Hard task to open quietly."
        loot: item
      - text: "the Bosun's Store"
        plot: "All Stop"
        size: medium
        shape: long
        icon: crates
        look: "Rope, grease, and the lifeboat's hand crank. Beyond the porthole floats half of a patrol launch."
        notes: "Behind the aft crates, an escape hatch opens silently into the Engine Room. Whoever uses it acts first there."
        task: "Take the crank on deck, and lower the lifeboat without a squeak."
        skills: "Ropes and Pulleys, Moving Silently"
        difficulty: hard
        success: "It lies ready, and can be started from the deck with a long cord."
        failure: "It drops the last metre. Whoever starts it must be aboard."
        failure-ticks: true
        clue: "The launch's engine end is gone. Its dinghy, which has oars and no motor, reached the ship without a mark."
        clue-how: "Through the porthole."
        clue-means: "The Listener's twin took the launch, whose crew rowed across unharmed. With the boots: these things hunt engines."
      - text: "the Pump Passage"
        plot: "All Stop"
        size: medium
        shape: long
        icon: tank
        look: "You are below the waterline. Two ticks come through the steel, then two more. Behind you, a door closes without a click."
        clue: "The ticking is outside the hull. It travels from bow to stern, and slows down when you keep still."
        clue-how: "By putting an ear to the plates."
        clue-means: "Something is circling and listening. With the launch, it is a torpedo."
        fight: "Hollow-eyed sailors rush you from the dark, without a word."
        fight-line-up: swarm
        fight-danger: skirmish
        fight-goal: "Subdue half of them, and the rest back off with their fingers to their lips."
        fight-avoid: "Come barefoot, and in silence. With no roll, they beckon you on to the Cold Store."
        fight-lost: "You wake in the Cold Store, gagged and bootless."
      - text: "the Cold Store"
        plot: "All Stop"
        size: medium
        shape: square
        icon: shelves
        look: "The walls are a foot of cork. Two dozen faces turn to your torch. A woman holds up one oily hand: wait."
        person: "Ragna Teague"
        person-role: "the chief engineer"
        person-manner: "Mime everything. She slaps the table if a player speaks aloud, stopping an inch short."
        person-want: "A plan, for which she gives the lifeboat's starter key. She dares not start it, as she would be in it."
        person-knows: "Her listening rod picked up two of them. Now she hears one. She can draw you the hatch in the Bosun's Store."
        loot: prize
      - text: "the Engine Room"
        plot: "All Stop"
        size: large
        shape: octagon
        icon: machine
        look: "Work lamps glare. Strangers in orange have slipped aboard from a sailing yacht, now gone, to claim an abandoned ship. One is pumping up the starting air."
        fight: "The salvagers mean to start the main engine, and take you for rival claimants."
        fight-line-up: shooters
        fight-danger: fair
        fight-goal: "Fell half of them before round 4 ends. The rest give up. The Listener still circles: Teague brings key and crank, and chalks DECOY? Send off the lifeboat. Its starter jumps (Routine, or Wounded), unless it has a cord."
        fight-trick: "Pull the lamps' cable as an action: the salvagers' strikes are 2 lower for a round."
        fight-lost: "The engine catches. Fill the clock."
      # The Duchess of Karsk Gap
      - text: "the Outfall"
        plot: "The Duchess of Karsk Gap"
        size: small
        shape: long
        icon: pool
        look: "Meltwater roars through a grating, chest deep."
        notes: "Read each square as four yards. Firelight shows down one tunnel; the other ends at the Magazine's door."
        task: "Cut the bars under water."
        skills: "Swimming, Demolitions"
        difficulty: easy
        success: "You are in, unheard."
        failure: "You are in, but the grating clangs down the cliff."
        failure-ticks: true
      - text: "the Guard Cave"
        plot: "The Duchess of Karsk Gap"
        size: medium
        shape: irregular
        icon: fire
        look: "Wet socks hang over a brazier. Rifles lean within reach."
        fight: "The pickets snatch up their rifles. One runs for the alarm."
        fight-line-up: shooters
        fight-danger: skirmish
        fight-goal: "Fell the runner within 2 rounds, or the clock moves once more."
        fight-avoid: "Crawl by behind the socks, with a Hard task, or walk through in overalls from the Bunks."
        fight-lost: "You are thrown in the Cage, with your kit just outside it."
      - text: "the Bunks"
        plot: "The Duchess of Karsk Gap"
        size: large
        shape: long
        icon: beds
        look: "Twenty sleepers, with wax in their ears. Overalls hang on pegs."
        task: "Lift a set of overalls for everyone."
        skills: "Moving Silently, Sleight of Hand"
        difficulty: fair
        success: "Nobody looks at you twice, until you speak."
        failure: "You get one set, and its owner sits up."
        failure-ticks: true
        clue: "A sleeper mutters the drill. \"Shepherd to Duchess. Target four. Target four, aye.\""
        clue-how: "Overheard."
        clue-means: "The spotter's call sign, and the form of words."
      - text: "the Lookout"
        plot: "The Duchess of Karsk Gap"
        size: small
        shape: round
        icon: rubble
        look: "A cold draught, from a slit in the cliff. A periscope on a rusted mount."
        task: "Climb out across the cliff, to see the gun's doors from above."
        skills: "Climbing, Judging Distance"
        difficulty: long-shot
        success: "You find a vent, and can drop into the Gun Gallery and act first."
        failure: "The wind takes your pack. Lose 2 IP."
        clue: "A bird has nested in the periscope."
        clue-how: "By looking through it."
        clue-means: "Nobody in here watches the road. With the Exchange: they fire blind."
      - text: "the Cage"
        plot: "The Duchess of Karsk Gap"
        size: small
        shape: square
        icon: cage
        look: "A man in a bus driver's cap is doing press-ups behind wire. Tunnels lead off three ways, and fire buckets hang on the fourth wall."
        person: "Gaspard Sool"
        person-role: "a driver who would not pay"
        person-manner: "Furious, at a whisper."
        person-want: "To be let out, and given something heavy."
        person-knows: "Every night, Brandt carries a sack to those buckets, and comes away without it. A shepherd with no sheep watched him being stopped."
      - text: "the Shell Hoist"
        plot: "The Duchess of Karsk Gap"
        size: medium
        shape: round
        icon: pit
        look: "Shells as tall as you swing up out of a shaft, and away along a chain."
        fight: "The sergeant steps off the moving hoist, and blocks the way to the Exchange."
        fight-line-up: champion
        fight-danger: fair
        fight-trick: "Hook the sergeant's belt to the chain, with a Hard task. The ride counts as three hits, and works once."
        fight-avoid: "Ride past in empty shell cradles: a Routine task."
        fight-lost: "You come round in the Cage."
      - text: "the Magazine"
        plot: "The Duchess of Karsk Gap"
        size: large
        shape: square
        icon: crates
        look: "Bags of propellant, stacked to the roof. No one here carries so much as a match."
        fight: "The haulers close in. No one can fire a shot in here."
        fight-line-up: swarm
        fight-danger: fair
        fight-goal: "Last 3 rounds with melee attacks only, while the far door winds open. It leads to the Exchange, and bolts behind you."
        fight-avoid: "Hold up a lighter. They leave, and the clock moves."
        fight-lost: "They bundle you off to the Cage."
      - text: "the Pay Hole"
        plot: "The Duchess of Karsk Gap"
        size: small
        shape: irregular
        icon: chest
        hidden: "A crawlway behind the fire buckets by the Cage, which have no sand in them."
        look: "Two years of tolls: banknotes, wedding rings, a cello."
        loot: item
      - text: "the Exchange"
        plot: "The Duchess of Karsk Gap"
        size: small
        shape: square
        icon: console
        look: "The operator has gone for tea. One line leads outside, and its socket is worn bright. The door beyond is marked GUN."
        clue: "A panorama numbers the targets. 1 to 8 are bends in the road. 9 is a snowfield, ringed in red. An arrow runs down from it to a pair of steel doors."
        clue-how: "Painted above the switchboard, by a garrison long gone."
        clue-means: "Target 9 was meant to seal the fort. The gunners know the targets only as dial settings."
        task: "Listen in on the outside line."
        skills: "Radio Signals, Mimicking Voices"
        difficulty: hard
        success: "You catch the spotter's stammer. Brandt herself would be fooled."
        failure: "He hears you breathing. A false order will now need a Routine task."
        failure-ticks: true
      - text: "the Gun Gallery"
        plot: "The Duchess of Karsk Gap"
        size: large
        shape: apse
        icon: machine
        look: "Twenty metres of barrel, on rails. The steel doors are grinding open on a grey sky."
        fight: "Brandt is laying the gun herself. Her pickets cover her from the gantry."
        fight-line-up: boss-and-shooters
        fight-danger: dire
        fight-goal: "Spend three actions in melee to draw the firing lock and throw it down the mountain. The actions may be shared, and are needed even if Brandt falls."
        fight-trick: "Knock off the rail brake, as an action. The gun rolls back, which counts as one hit on Brandt. It works once."
        fight-lost: "She makes you watch the convoy turn round."
        loot: prize
      # Endex
      - text: "the Bus Stop"
        plot: "Endex"
        icon: ruin
        look: "Painted people wait for a painted bus. Beyond them stand houses with no glass. A red flag cracks in the wind. Nothing else moves."
        notes: "A loudhailer gets a round of applause from somewhere, and a paint round on the loudhailer. The Church is in plain view across the canal, but the banks are wired. The only bridge is past the Station."
        clue: "The runners' written order is pinned to the shelter. It has been marked in red: \"Too easy. 3 out of 10.\""
        clue-how: "In plain sight."
        clue-means: "Anything offered freely is taken for a trick. With the Station: they trust what they have to dig for."
        task: "Cross the open ground between the tripwires."
        skills: "Camouflage, Disarming Traps"
        difficulty: fair
        success: "You act first in the next fight."
        failure: "A flare goes up, and you are pinned in a ditch."
        failure-ticks: true
      - text: "the Station"
        plot: "Endex"
        icon: hall
        look: "A platform with no railway. The two runners sit tied back to back on a bench. Their boots have been slit open and their sandwiches taken apart."
        clue: "The runners shouted the truth for an hour, and were ignored. But a laundry list from one's sock was rushed to headquarters, and a whole section moved because of it."
        clue-how: "The runners complain of it."
        clue-means: "The cadets act at once on anything they find hidden."
        fight: "The prisoners are bait. Paint cracks down from the roof, and cadets burst out of the ticket office."
        fight-line-up: swarm-and-shooters
        fight-danger: dire
        fight-goal: "Cut both runners free, an action each. Cadets who are hit will agree to walk off the range."
        fight-trick: "The effects panel works. As an action, set off a recorded air raid. Every marksman runs down off the roof, into melee."
        fight-avoid: "Put your hands up."
        fight-lost: "You are searched, and marched to the Church."
      - text: "the Plywood Bank"
        plot: "Endex"
        icon: shop
        look: "The front is marble, in paint. Inside, a mug of tea stands on the counter, with a skin on it. Part of the floor is missing."
        notes: "The instructor, Sergeant Tuckwell, lies in the culvert below with a broken leg, too hoarse to shout. Given water, he whispers the word that ends the exercise: \"Marmalade\". Moving him is the hard part."
        clue: "A clipboard of marks, kept every quarter of an hour, stops at ten past eight. One line of boot prints goes in."
        clue-how: "On the counter."
        clue-means: "The instructor never left. Look down the hole."
        task: "Splint him, and hoist him out."
        skills: "Field Surgery, Ropes and Pulleys"
        difficulty: hard
        success: "He is awake, and can give the order himself."
        failure: "He is out, but faints. The cadets will think you have captured him."
        failure-ticks: true
        loot: prize
      - text: "the Church"
        plot: "Endex"
        icon: temple
        look: "Wire, sandbags, overlapping arcs of fire. It is the best position you have ever seen. The steeple has a large orange aiming mark on it."
        fight: "Fallowes has kept the pick of the rugby team for this. The rest watch their arcs, as ordered."
        fight-line-up: boss-and-guard
        fight-danger: fair
        fight-goal: "Fell Fallowes. By the rules, command passes to a cadet who wants her dinner. She marches everyone out, collecting the instructor."
        fight-trick: "The inner walls are plywood. Anyone may go through one to change zone, without using an action."
        fight-lost: "You are prisoners, and about to be searched. Ask the players what is in their pockets."
      # Somebody Talked
      - text: "the Dispatch Office"
        plot: "Somebody Talked"
        icon: hall
        look: "Six slips of paper lie in an upturned helmet. Every desk has been emptied on to the floor."
        notes: "The whole map is the depot. Behind the filing cabinet, a disused cable duct runs to the Gatehouse. Vey's diesel leaves by it. Whoever follows the smell reaches Ezenwa unseen, with +2 to the task there."
        person: "Sergeant Marit Vey"
        person-role: "the dispatcher, who has a new gold watch"
        person-manner: "Answers before you finish asking."
        person-want: "Nobody to look at the fuel book."
        person-knows: "She sells diesel. She will admit that much to anyone who calls her a traitor."
        clue: "On run 3, Vey lost her way and took a road that was not in the hat. They were waiting round a bend all the same."
        clue-how: "She is ashamed of it, and tells it if asked about her own run."
        clue-means: "The raiders follow the lorry, not the route. That clears everyone who only saw the plan."
      - text: "the Radio Room"
        plot: "Somebody Talked"
        icon: mast
        look: "The door is off its hinges. Halfway up the mast, someone has rigged an aerial that is on no inventory."
        notes: "Ezenwa used it to call her mother, across the line. That is Skeat's whole case."
        task: "Sweep the bands for anything that should not be there."
        skills: "Radio Signals, Codebreaking"
        difficulty: hard
        success: "One chirp, every ten minutes, from inside the depot. It is strongest in the Workshop."
        failure: "Skeat's men catch you at the set, and take a long statement."
        failure-ticks: true
      - text: "the Canteen"
        plot: "Somebody Talked"
        icon: shop
        look: "Twelve people are eating at twelve tables. The wireless buzzes for a second, and plays on."
        person: "Yuri Lasko"
        person-role: "a driver, robbed twice without a scratch"
        person-manner: "Builds towers of sugar lumps. His hands shake."
        person-want: "Never to drive again."
        person-knows: "He is unhurt because he runs away at once."
        clue: "Run 2 was late because he had a puncture and nothing to put on. \"Sat there all night, full load, lights on. Not a soul came.\""
        clue-how: "For a cup of tea and a patient ear."
        clue-means: "A guilty Lasko would have called them in. It also shows that a safe run had no spare."
      - text: "the Workshop"
        plot: "Somebody Talked"
        icon: factory
        look: "Three lorries stand with their panels off. Skeat has had them searched to the rivets. The mechanic sits on a wheel, eating an apple."
        person: "Jojo Adeyare"
        person-role: "the mechanic, who never sees a route"
        person-manner: "Cheerful. Talks about lorries as if they were aunts."
        person-want: "Parts. Any parts."
        person-knows: "If asked where the spare has been: runs 1, 3 and 5, and mended in town just before that."
        clue: "All three lorries have a bracket for a spare, and all three brackets are empty. \"They get it when I remember,\" says Jojo."
        clue-how: "By walking round them."
        clue-means: "One thing moves from lorry to lorry, and was not searched. Jojo is sitting on it."
        loot: prize
      - text: "the Sick Bay"
        plot: "Somebody Talked"
        icon: house
        look: "The shelves are bare. An ambulance driver with a bandaged head is asleep in the only bed."
        clue: "His ambulance was stopped on Sunday, empty. The raiders seemed astonished, and kept asking where the lorry was. \"Rotten day. I'd already had to borrow from Jojo to get on the road.\""
        clue-how: "Wake him."
        clue-means: "He borrowed the spare. With Lasko's puncture or the brackets, that settles it."
      - text: "the Gatehouse"
        plot: "Somebody Talked"
        icon: tower
        look: "A grey van waits with its doors open. Through the guardroom window you see a young woman, a typed page and a pen."
        person: "Signaller Nkem Ezenwa"
        person-role: "the accused"
        person-manner: "Very straight and still."
        person-want: "Her mother kept out of it."
        person-knows: "For a month, every wireless in the depot has buzzed once in ten minutes. It stopped on the days of the ambushes, and on Sunday."
        task: "Get five minutes alone with her."
        skills: "Legal Loopholes, Barking Orders"
        difficulty: fair
        success: "She trusts you, and will sign nothing."
        failure: "You get your five minutes, with Skeat taking notes."
        failure-ticks: true
        fight: "If you stand in the van's way, Skeat nods to his escort and steps indoors."
        fight-line-up: mixed
        fight-danger: fair
        fight-goal: "Keep the barrier down for 4 rounds, until the colonel comes out to see about the noise. Someone must stay standing in melee. She frees Ezenwa, and has everything searched, the wheel included."
        fight-trick: "Snatch the van's keys with a Hard task in melee. That counts as 2 of the 4 rounds."
        fight-lost: "The van leaves. You have a week in the cells to think of an appeal."
      # The Twelfth Stroke
      - text: "the Square"
        plot: "The Twelfth Stroke"
        icon: market
        look: "Two hundred chairs lie on their backs. The lectern has a hole in it, chest high."
        notes: "Under the stage, an air-raid tunnel runs to the Residence's cellar. The envoy was hurried away down it. Whoever looks under the stage finds it, and may call on him with no one else present."
        clue: "The lectern is screwed to the stage, with new screws. A rod through the hole points at the Clock Tower."
        clue-how: "By examining it."
        clue-means: "The target could not be allowed to shift. With the tower: the aim was fixed beforehand."
      - text: "the Clock Tower"
        plot: "The Twelfth Stroke"
        icon: tower
        look: "Sentries have held the only door since dawn. They swear that no one went in or out. A rifle lies among the bells."
        clue: "A clamp is bolted to the sill. A curl of wire hangs from the striking wheel. Pigeon droppings lie on the rifle."
        clue-how: "Climb up and look."
        clue-means: "The clock fired it. Alibis for noon are worthless; what matters is who set the timetable."
        task: "Get the sentries to show you last week's visitors' book."
        skills: "Barking Orders, Flattery"
        difficulty: fair
        success: "One visit only: the envoy's office, to admire the view."
        failure: "They send for an officer, who sends for another."
        failure-ticks: true
      - text: "the Gasworks"
        plot: "The Twelfth Stroke"
        icon: factory
        look: "A white line across the street marks the enemy's side. Beyond it, a grey-haired woman is waiting with two glasses of tea."
        person: "Yelka Dorn"
        person-role: "the sniper"
        person-manner: "Professionally insulted."
        person-want: "It said in public that she would not have missed."
        person-knows: "She had the square in her telescope. Her colonel sat beside her throughout."
        clue: "\"He dropped his notes on the eleventh stroke, and bent for them. His lips were moving. He was not speaking.\""
        clue-how: "She gives it for that promise."
        clue-means: "He was counting."
      - text: "the Widows' Hall"
        plot: "The Twelfth Stroke"
        icon: hall
        look: "Women in black are stacking benches against the door. A brick comes through the fanlight."
        person: "Oda Merrowin"
        person-role: "leader of the Widows' League"
        person-manner: "Does not flinch at the bricks."
        person-want: "Her members kept safe."
        person-knows: "They did plan something: turning their backs. The treaty gives up Sarre province, where the envoy's wife is buried."
        fight: "A mob has decided that the widows did it."
        fight-line-up: swarm
        fight-danger: fair
        fight-goal: "Hold the door for 3 rounds."
        fight-trick: "The fire hose: an action, with no roll, sweeps two of them off the steps. It works once."
        fight-avoid: "Read out the names of the husbands. It needs no roll."
        fight-lost: "The hall burns. Oda talks to you on the pavement."
      - text: "the Barracks Cells"
        plot: "The Twelfth Stroke"
        icon: castle
        look: "A huge man sits on a tiny bed, without belt or laces."
        person: "Bruno Tesk"
        person-role: "the bodyguard"
        person-manner: "Weeps. Thinks he deserves it."
        person-want: "To know that the envoy is unhurt."
        person-knows: "In nine years he has always stood right behind that lectern."
        clue: "At five to twelve he was sent to fetch the envoy's spectacles from the car. He could not find them."
        clue-how: "He confesses it at once."
        clue-means: "He was moved out of the line of fire. The photographs show where the spectacles were."
      - text: "the Newspaper Office"
        plot: "The Twelfth Stroke"
        icon: shop
        look: "Wet photographs hang on lines. Tomorrow's headline is already set: WAR."
        person: "Fen Aldous"
        person-role: "a photographer"
        person-manner: "Never stops chewing."
        person-want: "The story, first."
        person-knows: "Nothing, but has a picture of every minute."
        clue: "11.56: the envoy, in spectacles, carries his granddaughter's chair from behind him to the far end of the stage."
        clue-how: "Traded for the promise of a scoop."
        clue-means: "He knew where the bullet would go."
      - text: "the Pawnshop"
        plot: "The Twelfth Stroke"
        icon: house
        look: "The window is full of medals, from both armies."
        task: "Trace the rifle."
        skills: "Haggling, Gathering Gossip"
        difficulty: long-shot
        success: "It was bought by an old gentleman in a scarf, with a Sarre accent."
        failure: "The pawnbroker keeps you talking for an hour, and sells you a medal."
        failure-ticks: true
        loot: item
      - text: "the Residence"
        plot: "The Twelfth Stroke"
        icon: city
        look: "Flowers from well-wishers fill the hall. The envoy receives you with a rug over his knees. His car is being packed."
        fight: "Accused before others, with three clues, he calls you assassins and makes for the car. His well-wishers join in."
        fight-line-up: swarm-and-shooters
        fight-danger: dire
        fight-goal: "Chain the gates before round 5 ends and the car leaves: four actions in melee, among you. Caught running, he confesses to the commanders."
        fight-trick: "The press are at the railings. Open the curtains, as an action, and no guard dares shoot for a round."
        fight-lost: "He leaves. You must convince the commanders without him: a Hard task."
        loot: prize
      # Return to Sender
      - text: "the Counter"
        plot: "Return to Sender"
        size: medium
        shape: long
        icon: table
        look: "A brass grille, a pen on a chain, and a pair of scales polished like an altar. The night bell has a card under it: \"Is it necessary?\""
        notes: "Ways in: the bell; the roof light over the Sorting Hall; or by post, in a crate marked LIVE BEES, which goes straight to the Dead Letter Room. The windows are barred, and the front door locks itself behind each caller, so the way out is the back door, past the Outward Room. Stobart walks the building every half hour, except during tea."
        clue: "The empty scales point a hair below nought. One foot stands on a folded bus ticket."
        clue-how: "Seen by anyone kept waiting, which is everyone."
        clue-means: "They read light. Only Mudge's chocolate, from the Dead Letter Room, proves it."
      - text: "the Sorting Hall"
        plot: "Return to Sender"
        size: large
        shape: square
        icon: shelves
        look: "Rows of sorters work in silence before two thousand pigeonholes. The air is full of flying envelopes."
        task: "Pass as relief staff, at sixty letters a minute."
        skills: "Disguise, Sleight of Hand"
        difficulty: hard
        success: "You are trusted to go anywhere, if you carry a sack."
        failure: "You send a submarine's post to the mountain troops. A bell rings."
        failure-ticks: true
        clue: "\"Fat blue one? In the Cage. Forty-nine grams, I'd have sworn it was over. I'm never wrong, but lately I'm always wrong.\""
        clue-how: "One sorter to another, out of the side of the mouth."
        clue-means: "Where the letter is, and that it only just passed."
      - text: "the Dead Letter Room"
        plot: "Return to Sender"
        size: medium
        shape: irregular
        icon: crates
        look: "Here are the parcels that lost their labels. There is a tuba, a wedding dress, and a private in a hammock."
        person: "Private Alby Mudge"
        person-role: "posted here by mistake, and never claimed"
        person-manner: "Serene."
        person-want: "To be addressed to somewhere warm."
        person-knows: "Stobart's key hangs on the urn during tea. She counts the General's letters, so leave one in place of what you take."
        clue: "He offers a sealed 100-gram bar of ration chocolate. \"They're robbing us. Ninety-five, on our scales. Every bar.\""
        clue-how: "He tells everyone."
        clue-means: "The chocolate is right. Add five to the letter's forty-nine."
        loot: item
      - text: "the Cage"
        plot: "Return to Sender"
        size: small
        shape: square
        icon: cage
        locked: "A steel mesh door. Stobart's key opens it, or a Hard Lockpicking task."
        look: "The General's bag hangs on its own hook. In it are three fat blue envelopes. A goose, awaiting collection, opens one eye."
        notes: "The other two are from the General's mother and the General's bookmaker. The right one has been addressed so hard that the pen went through."
        task: "Make the exchange without upsetting the goose."
        skills: "Soothing Animals, Moving Silently"
        difficulty: fair
        success: "It tucks its head back in."
        failure: "You have the letter. You also have the goose, which follows you, commenting."
        failure-ticks: true
        loot: prize
      - text: "the Outward Room"
        plot: "Return to Sender"
        size: large
        shape: long
        icon: crates
        look: "Sacks, a long chute, and a clear view of the back door, where a red van waits. Everyone leaving is called in here, and patted down for paper."
        fight: "Stobart holds up one hand. \"One of you,\" she says, \"is rustling.\""
        fight-line-up: boss
        fight-danger: fair
        fight-goal: "Get the letter out of the back door: its bearer must spend two actions in melee. It can be thrown to a friend for free. If she has it, one hit on her frees it. She never reports a lost item."
        fight-trick: "Pull the chute lever, as an action. The morning's parcels bury up to two enemies for a round."
        fight-avoid: "Post the letter to yourselves in a fresh envelope. Stobart feels every packet: a Hard Forgery task, and failure starts the fight."
        fight-lost: "You are tied up with string, and given a receipt."
      # The Kestrel Survey
      - text: "the Front Hall"
        plot: "The Kestrel Survey"
        size: small
        shape: square
        icon: console
        look: "Furs and medals file past a man with a list. The band is waved through. So are two men with a swan made of ice."
        notes: "Guards change at nine. During the fireworks, nothing can be heard and everyone looks up. The back door is bolted and wired, so the quiet way out is by the Garden Room."
        task: "Get in as guests, bandsmen or waiters."
        skills: "Forgery, Disguise"
        difficulty: easy
        success: "You have the run of the house."
        failure: "You are in, but he photographs you."
        failure-ticks: true
      - text: "the Ballroom"
        plot: "The Kestrel Survey"
        size: large
        shape: apse
        icon: pillars
        look: "A model of the valley fills one table. Most of it has little gold flags in."
        person: "Marthe Ollery"
        person-role: "a farmer, invited so that she can be seen signing"
        person-manner: "In her funeral dress. Eats nothing."
        person-want: "To walk to her own well."
        person-knows: "She lost a horse to the mines. Asked about whoever laid them, she thinks for a long time. \"I'd want them to come and take them up.\""
        clue: "Maulever's surveyor is grumbling. \"One field a day, and nothing at all in February. You'd think he could just turn the page.\""
        clue-how: "Overheard."
        clue-means: "The Survey cannot be read at will. With the tray: it was ill."
      - text: "the Kitchen"
        plot: "The Kestrel Survey"
        size: medium
        shape: long
        icon: fire
        look: "Steam, shouting, and a bath full of lobsters. Nobody looks at anybody."
        task: "Get the job of carrying the tray."
        skills: "Cooking, Making Excuses"
        difficulty: hard
        success: "The guard is glad to stay near the food, and hands you the key."
        failure: "He comes with you, and must be dealt with."
        failure-ticks: true
        clue: "One plain tray is made up, with an army mug and the last of February's cough mixture. A guard takes it along to the Glasshouse, and he takes a key."
        clue-how: "By watching for five minutes."
        clue-means: "The gardener is a prisoner, and worth keeping well. Whoever carries the tray gets the key."
      - text: "the Study"
        plot: "The Kestrel Survey"
        size: medium
        shape: octagon
        icon: shelves
        look: "A wall map shows the cleared farms. The desk has two chairs, a tape recorder, and no drawers."
        clue: "The carpet under the second chair is stained with potting soil."
        clue-how: "In plain sight."
        clue-means: "With the tray or the surveyor: he takes the Survey down by dictation."
        task: "Find the Strongroom's combination."
        skills: "Searching Rooms, Codebreaking"
        difficulty: fair
        success: "It is the acreage he owns. He changes it weekly."
        failure: "You lean on the panic button."
        failure-ticks: true
      - text: "the Strongroom"
        plot: "The Kestrel Survey"
        size: small
        shape: square
        icon: chest
        locked: "Two bank doors, from the passage and the Study. Either opens to the combination from the Study, or to a charge fired during the fireworks."
        look: "Deeds, hundreds of them. On a stand lies a leather case marked KESTREL."
        notes: "The case holds a telephone directory, and is wired to a silent alarm. The deeds are not."
        fight: "If the case is lifted, the Head of Security arrives, and sets both doors closing."
        fight-line-up: champion
        fight-danger: fair
        fight-goal: "Get everyone out in 3 rounds, before they shut. Leaving takes an action."
        fight-trick: "Threaten the deeds with a lighter, as an action: he loses a turn. It works once."
        fight-lost: "You are shut in until the clock fills."
        loot: item
      - text: "the Pool Room"
        plot: "The Kestrel Survey"
        size: medium
        shape: long
        icon: pool
        look: "Green light wobbles on the ceiling. The plunge pool is empty of guests, and full of cigarette ends."
        notes: "The drain is a way in for swimmers. It is no way out for an old woman with a cough."
        fight: "The guards come here to smoke."
        fight-line-up: shooters
        fight-danger: skirmish
        fight-avoid: "Wait in the drain until they change at nine."
        fight-lost: "You are marched out through the Front Hall, dripping."
      - text: "the Glasshouse"
        plot: "The Kestrel Survey"
        size: large
        shape: long
        icon: plants
        locked: "A new lock, on the outside. The key goes with the supper tray; a pane can be cut out during the fireworks."
        look: "The north end of the house is roofed with glass. An old woman is setting out seedlings in staggered rows. She measures nothing, and every gap is the same."
        person: "Eevi Virtane"
        person-role: "the gardener, once called Kestrel"
        person-manner: "Looks at your feet, to see where you put them."
        person-want: "To undo it, without having to face anyone."
        person-knows: "All of it. She thinks that he clears the farms for nothing. Any hope of forgiveness gets her to creep out by the Garden Room."
        clue: "The trays are labelled with the names of farms. Each has a different pattern."
        clue-how: "By asking what she is growing."
        clue-means: "She is rehearsing the minefields, so as not to forget."
        loot: prize
      - text: "the Garden Room"
        plot: "The Kestrel Survey"
        size: large
        shape: irregular
        icon: fountain
        look: "A fountain, and French windows. Beyond them, two hundred metres of perfect grass run down to the road. A rack of fireworks stands ready."
        notes: "At the first bang, shot or firework, Kestrel drops flat. Talking her up, or lifting her, takes one extra action."
        fight: "Doormen block the windows, and guards spread out across the grass. They have orders not to harm her."
        fight-line-up: swarm-and-shooters
        fight-danger: dire
        fight-goal: "Spend four actions, among you, getting her across the lawn to the road."
        fight-trick: "Kick over the firework rack, as an action. In the glare, your ranged attacks lose their -3."
        fight-avoid: "Walk her out in a bandsman's coat: a Hard task, or Routine during supper or the fireworks. Failure starts the fight."
        fight-lost: "She is flown to another of his houses."
      # Witness Nineteen
      - text: "the Lock-Up"
        plot: "Witness Nineteen"
        terrain: farmland
        icon: town
        look: "Rain, and one bulb over the yard. The prisoner has shaved, and put on a tie. Across the street, a parked car has its wipers going."
        notes: "Read each mile on the map as ten. The south road is shorter. The north road, by the Ferry, is said to be unwatched."
        clue: "He asks which road you will take, and offers no one a peppermint. He does not seem afraid."
        clue-how: "As you load him."
        clue-means: "He expects to be rescued. At each stop he drops a silver wrapper."
        task: "Leave without being followed."
        skills: "Off-Road Driving, Disguise"
        difficulty: fair
        success: "The car follows the wrong van. You act first in your next fight."
        failure: "It takes an hour to lose it."
        failure-ticks: true
      - text: "the Checkpoint"
        plot: "Witness Nineteen"
        terrain: plains
        icon: camp
        look: "A barrier, a brazier, and friendly faces in your own uniform, with a lot of wrist showing. It was not here this morning. They ask you all to step out of the vehicle."
        fight: "They open fire when Lenk shows his face."
        fight-line-up: shooters
        fight-danger: dire
        fight-goal: "Keep Lenk covered for 2 rounds while the van rams the barrier. One of you must defend against an extra strike each round."
        fight-trick: "Headlamps on full, as an action: their strikes are 2 lower for a round."
        fight-avoid: "A player who remarks on the sleeves needs no roll. You swerve off through a field, under a few shots."
        fight-lost: "You drag him off on foot. The clock moves."
        clue: "Every hole in the van is round the prisoner's seat."
        clue-how: "Afterwards, even if you only swerved."
        clue-means: "A proof for Lenk: they were not aiming at you."
      - text: "the Ferry"
        plot: "Witness Nineteen"
        terrain: river
        icon: port
        look: "The lake has risen over the road, and a raft on a cable crosses the gap. Halfway over, a tree trunk hits it. Lenk goes in, handcuffed."
        task: "Go in after him."
        skills: "Swimming, Ropes and Pulleys"
        difficulty: hard
        success: "Trust rises by 2. He has kept the peppermints dry."
        failure: "You both wash up a mile down. Trust rises by 1."
        failure-ticks: true
      - text: "the Empty Village"
        plot: "Witness Nineteen"
        terrain: hills
        icon: village
        look: "Thirty doors, each sealed with a paper strip. One chimney is smoking."
        person: "Widow Zsoka"
        person-role: "the only one who was out that day"
        person-manner: "Lays a place for everyone, Lenk included."
        person-want: "Five minutes alone with him. She has a bread knife."
        person-knows: "A cart track from the Logging Road straight to the Courthouse. It is on no map, and saves a leg."
        notes: "A widow, Zsoka, knows Lenk's face, and asks to see him alone. Refuse, and trust rises by 1. Allow it, and she only cuts him bread and names her neighbours. He comes out grey, and drops no more wrappers."
      - text: "the Logging Road"
        plot: "Witness Nineteen"
        terrain: forest
        icon: tree
        look: "The engine dies. In the quiet, someone is walking up the road behind you, without a torch, stopping now and then to pick something up."
        notes: "Behind the log pile, the widow's cart track runs to the Courthouse. Without her word, it takes a Hard task to find."
        fight: "The walker is the Usher, who has come on ahead of the others."
        fight-line-up: champion
        fight-danger: fair
        fight-goal: "Hold him off while one of you spends three actions on the engine."
        fight-trick: "Knock the chock from a log pile, as an action. It counts as three hits, and works once."
        fight-avoid: "Lay a false trail of wrappers: a Routine task."
        fight-lost: "Lenk runs to him, sees his face, and runs back. The clock moves."
        clue: "The man's pocket spills silver wrappers, and one rail ticket out of the country."
        clue-how: "It tears as you get away, or his coat hangs on a gate."
        clue-means: "How they follow you. And a proof for Lenk: there is no ticket for him."
      - text: "the Relay Mast"
        plot: "Witness Nineteen"
        terrain: mountains
        icon: mast
        look: "A red lamp blinks in the cloud. The hut is warm, and the night announcer's chair is still turning."
        task: "Send a false report of your route."
        skills: "Radio Signals, Tall Tales"
        difficulty: long-shot
        success: "Half of the Grey Raincoats go the wrong way, and miss the last fight."
        failure: "The pleasant voice thanks you."
        notes: "The transmitter reaches the whole country. An hour's rest here restores 1 AP each, and moves the clock."
        clue: "A typed bulletin waits for the morning news. It regrets that the witness Lenk died overnight, in a road accident."
        clue-how: "On the desk, with a wet umbrella mark beside it."
        clue-means: "A proof for Lenk. He knows that typewriter."
        loot: item
      - text: "the Courthouse"
        plot: "Witness Nineteen"
        terrain: plains
        icon: hall
        look: "Morning. Hundreds of people line the steps, holding up photographs. Here and there among them, someone is holding nothing."
        fight: "They close in through the crowd. Without two proofs, Lenk tries to go to them: getting him indoors takes one more action."
        fight-line-up: boss-and-swarm
        fight-danger: fair
        fight-goal: "Get him up the steps: four actions among you, or two if his trust is 2 or more. Inside, he testifies."
        fight-trick: "Tell the crowd what he knows, as an action. They link arms: everyone has +2 to Defense for 2 rounds."
        fight-lost: "A car door closes, quite gently."
        loot: prize
      # Walking Begum Home
      - text: "the Zoo"
        plot: "Walking Begum Home"
        terrain: plains
        icon: dome
        look: "She comes out into the snow one foot at a time. Her trunk taps the ground ahead, then finds your hand. By the gate leans a rusty bicycle."
        clue: "She walks past a melon in plain view. When the wind changes, she turns back for it."
        clue-how: "On setting out."
        clue-means: "She cannot see. With the sign on her enclosure, and any bell: what she followed."
        notes: "Until the bell is understood, every task to move her is at -3. If it is left here, any bicycle has one. Read each mile on the map as five. Anyone who asks where her hay came from is shown a smugglers' path, south to the Other Side's Post."
        loot: prize
      - text: "the Tank Field"
        plot: "Walking Begum Home"
        terrain: plains
        icon: battlefield
        look: "Burnt tanks stand in the frost, with larks above them. Begum halts, one foot in the air, and will not put it down."
        person: "Old Haddo"
        person-role: "who owns this field, and has not set foot in it"
        person-manner: "Takes off his hat to her."
        person-want: "One safe path to his barn. Mark hers, and he is a friend."
        person-knows: "The sappers say that some animals can smell explosive. Let her choose the way."
        loot: item
      - text: "the School"
        plot: "Walking Begum Home"
        terrain: farmland
        icon: village
        look: "The children are at the fence. None is old enough to remember a zoo. It is completely silent."
        person: "Miss Lavric"
        person-role: "their teacher"
        person-manner: "Trying to be strict, and crying."
        person-want: "One hour's lesson. It moves the clock, and makes a friend."
        person-knows: "Men with a pickup are waiting at the Sugar Works."
        clue: "The postman rides by, ringing. Begum sets off after him, through a hedge."
        clue-how: "As you leave."
        clue-means: "She follows a bicycle bell."
      - text: "the Broken Bridge"
        plot: "Walking Begum Home"
        terrain: river
        icon: bridge
        look: "The river has left its bed, and taken the middle arch. A bus lies stalled in the flood, with its passengers on the roof. The water is rising."
        task: "Rig a harness, and ask her to pull."
        skills: "Ropes and Pulleys, Soothing Animals"
        difficulty: fair
        success: "It comes out like a cork. The passengers are a friend."
        failure: "They ride ashore on her back, two at a time. A friend, but it takes all day."
        failure-ticks: true
      - text: "the Sugar Works"
        plot: "Walking Begum Home"
        terrain: farmland
        icon: factory
        look: "The smell of molasses rolls across the road. She follows it into a yard, and the gate slides shut."
        fight: "Beaters drive her towards a loading pit, where the winch and net are waiting."
        fight-line-up: led-swarm
        fight-danger: fair
        fight-goal: "Open the gate, with two actions, within 3 rounds."
        fight-trick: "Open the molasses tap, as an action: enemies in melee have 2 less defense."
        fight-avoid: "Offer the beaters honest work, walking with her, for 2 IP. They are a friend."
        fight-lost: "Digging her a ramp moves the clock."
      - text: "the Other Side's Post"
        plot: "Walking Begum Home"
        terrain: hills
        icon: tower
        look: "Last year these men were shooting at you. Their lieutenant looks at your papers, and then up, and up."
        task: "Find a heading under which she may cross."
        skills: "Legal Loopholes, Tall Tales"
        difficulty: hard
        success: "He enters her as a tractor, and turns out the guard to salute. A friend."
        failure: "He must telephone the capital."
        failure-ticks: true
      - text: "the Orchard"
        plot: "Walking Begum Home"
        terrain: forest
        icon: farm
        look: "Night. She lies down among the apple trees, and you sleep against her. Her heart beats once for every two of yours."
        notes: "Everyone gains 1 AP. Stannick comes to the fire alone, to make his offer. He has her keeper's cap, which he hopes will fetch her. It does not."
      - text: "the Reed Beds"
        plot: "Walking Begum Home"
        terrain: marsh
        icon: stones
        look: "Fog, and a causeway one elephant wide. Somewhere a buoy is clanking."
        clue: "She never glances at your torch. Her eyes are the colour of milk."
        clue-how: "Seen by whoever leads."
        clue-means: "She is blind."
        task: "Keep her on the stones."
        skills: "Map Reading, Singing"
        difficulty: easy
        success: "You are over before the tide turns. The clock goes back by 1."
        failure: "She sinks to the shoulder. Eel catchers dig her out, and are a friend."
        failure-ticks: true
      - text: "the Quay"
        plot: "Walking Begum Home"
        terrain: coast
        icon: port
        look: "She smells the sea, and lifts her trunk. The ship's ramp is down. A pickup is parked across the foot of it."
        fight: "Stannick is loading a dart as long as your hand."
        fight-line-up: boss-and-shooters
        fight-danger: fair
        fight-goal: "Lead her aboard, with three actions among you, even if Stannick falls. His dart stays unfired unless you lose. Each friend shames one Trapper out of the fight, or gives +2 to one roll."
        fight-trick: "With a Hard task, the ship's crane lifts the pickup, and one Trapper with it. That also counts as one of the three actions."
        fight-lost: "The ship sails with her stall empty."
      # Until the Last Cart
      - text: "the Market Place"
        plot: "Until the Last Cart"
        icon: market
        look: "Tractors, prams, a hearse full of children. The line runs out of town to the horizon, and it is hardly moving."
        notes: "The column will come from the east, by the same road as the carts."
        task: "Get them into two lanes, and the breakdowns into the ditch."
        skills: "Barking Orders, Rousing Speeches"
        difficulty: fair
        success: "The fight at the Bridge is 1 round shorter."
        failure: "An axle breaks. Nothing is gained."
        clue: "A woman whose village was overrun says that they took no food and no watches. They took the can from her lawnmower."
        clue-how: "She tells anyone who helps to push."
        clue-means: "The column is desperate for fuel."
      - text: "the Radio Mast"
        plot: "Until the Last Cart"
        icon: mast
        look: "From the top you can see their dust. It is as wide as a town."
        clue: "Every second tank is towing another. None of the towed ones is damaged."
        clue-how: "Through binoculars."
        clue-means: "They are saving fuel. With the lawnmower, they have almost none."
        task: "Dig in at its foot, with dummies to draw the fire."
        skills: "Camouflage, Heavy Lifting"
        difficulty: easy
        success: "You act first against the scouts."
        failure: "The ground is concrete. You will fight in the open."
        fight: "Dusk. Scouts come to count you."
        fight-line-up: shooters
        fight-danger: skirmish
        fight-goal: "Let none be standing after round 3. Otherwise, the next attack has one more Footsore Rifleman."
        fight-lost: "You fall back, and Strayde knows how few you are."
      - text: "the Mill"
        plot: "Until the Last Cart"
        icon: factory
        look: "Below the weir, the river is only knee deep. The sluice has not been opened in years."
        person: "Tam Orrery"
        person-role: "the miller, aged eighty"
        person-manner: "Has seen three armies come through, and rates them."
        person-want: "His mill left standing."
        person-knows: "The Filling Station took a full delivery the day before its owner fled."
        task: "Free the sluice."
        skills: "Makeshift Repairs, Demolitions"
        difficulty: hard
        success: "As an action in the fight here, flood the ford: half the enemies are swept away downstream."
        failure: "The wheel shears off."
        fight: "Midnight. Infantry have waded up the shallows, boots round their necks, and climb out beside you to outflank the bridge."
        fight-line-up: swarm
        fight-danger: fair
        fight-lost: "They get past. Add two Footsore Riflemen at the Bridge."
      - text: "the Chapel"
        plot: "Until the Last Cart"
        icon: temple
        look: "A vet and two nuns are running a hospital on the pews."
        notes: "The nuns will show you a storm drain, from the vestry to the Filling Station. Come up out of it, and you act first in the fight there."
        task: "Set up a proper aid post."
        skills: "Field Surgery, Scrounging Supplies"
        difficulty: fair
        success: "Everyone has +2 to recover, in every attack."
        failure: "You use up 1 IP each, and it is not enough."
        loot: item
      - text: "the Gutted Hotel"
        plot: "Until the Last Cart"
        icon: ruin
        look: "Six storeys of empty windows lean over the street. The wreckers have left a bulldozer, and a shed marked DANGER."
        task: "Bring it down across the road to the Filling Station."
        skills: "Demolitions, Off-Road Driving"
        difficulty: long-shot
        success: "The attack on the Filling Station never comes."
        failure: "Half of it falls. The tank there acts last."
      - text: "the Filling Station"
        plot: "Until the Last Cart"
        icon: shop
        look: "Every house in the street has lost its roof. Its own windows are not even cracked."
        clue: "The craters stop thirty paces from the pumps, in a neat ring."
        clue-how: "By pacing it out."
        clue-means: "Strayde needs this place whole."
        task: "Wire the diesel to burn, on your signal."
        skills: "Demolitions, Radio Signals"
        difficulty: fair
        success: "You control the fuel, from anywhere."
        failure: "It can be done only by hand, with two actions in the fight here."
        fight: "Three o'clock. Her best tank comes straight for the pumps."
        fight-line-up: champion
        fight-danger: fair
        fight-trick: "It dare not fire at anyone standing by a pump: +3 to Defense there."
        fight-lost: "She refuels. You have nothing left to trade."
      - text: "the Bridge"
        plot: "Until the Last Cart"
        icon: bridge
        look: "From the toll house you can see all of it: five stone arches, packed from wall to wall. You cannot blow it. They are still on it."
        task: "Build a barricade of abandoned cars."
        skills: "Heavy Lifting, Battle Plans"
        difficulty: hard
        success: "Everyone has +2 to Defense in the last attack."
        failure: "It gives +2 for the first round only."
        fight: "The sky is turning grey. Strayde comes herself, with what armour she has left. It is so worn that one hit throws a track."
        fight-line-up: boss-and-guard
        fight-danger: dire
        fight-goal: "Have anyone still standing after 5 rounds, when the last cart is over. If Strayde falls, her tanks fight on."
        fight-lost: "She stops her tanks at the first pram, and closes the bridge."
        loot: prize
      # Lights Out at Saint Orrin's
      - text: "the Gate"
        plot: "Lights Out at Saint Orrin's"
        size: medium
        shape: square
        icon: rubble
        look: "The oak is scored, all round the latch and nowhere else. The sentry's rifle lies in the snow, thirty paces out."
        clue: "One line of holes, very deep, blurred by new snow. Many feet have trodden in each. At the wall they divide, left and right, in pairs."
        clue-how: "In the snow."
        clue-means: "Ghosts leave no tracks, and wolves do not know drill. Do not say paws."
        task: "Rehang the gate, and bar it."
        skills: "Makeshift Repairs, Heavy Lifting"
        difficulty: fair
        success: "The first attack has half as many Low Shapes."
        failure: "The hinge pulls out of the stone."
        fight: "The first attack is all rush and no bite. It is meant to draw you here."
        fight-line-up: swarm-and-shooters
        fight-danger: skirmish
        fight-goal: "They break off, all together, after 2 rounds."
        fight-lost: "Each of you has had one weapon carried off."
      - text: "the Kitchen"
        plot: "Lights Out at Saint Orrin's"
        size: medium
        shape: long
        icon: fire
        look: "Something got in by the window last night. A ham hangs untouched, a metre from the floor."
        clue: "The laundry basket was tipped out. All that is missing is the shirt that was cut off the man in bed 9."
        clue-how: "The cook has counted."
        clue-means: "They are not after food. They want one person."
        task: "Make pepper bombs."
        skills: "Cooking, Poisons and Antidotes"
        difficulty: easy
        success: "You have two. Each makes one enemy lose a turn, in any attack."
        failure: "You make one, and cannot see for an hour."
      - text: "the Bell Tower"
        plot: "Lights Out at Saint Orrin's"
        size: small
        shape: round
        icon: stairs
        look: "The wind hums in the bell. On the hillside, something is lying exactly where you would put a lookout."
        notes: "Behind the foot of the stair, a monks' passage runs to the Crypt. The draught gives it away. Whoever knows of it acts first in the attack there."
        task: "Rig the operating lamp as a searchlight."
        skills: "Ropes and Pulleys, Keeping Watch"
        difficulty: hard
        success: "Ranged attacks lose their -3 at the Gate and in the Cloister."
        failure: "The bulb bursts. It was the only one."
      - text: "the Crypt"
        plot: "Lights Out at Saint Orrin's"
        size: large
        shape: cross
        icon: tombs
        look: "The generator thuds among the stone abbots. Fresh earth is trickling from behind one of them."
        task: "Find the tunnel, and block it."
        skills: "Searching Rooms, Demolitions"
        difficulty: long-shot
        success: "The second attack does not happen."
        failure: "You find one tunnel. There are two."
        fight: "While the Gate is still shaking, two big ones come up through the floor."
        fight-line-up: champions
        fight-danger: fair
        fight-goal: "Keep them off the generator cable for 3 rounds."
        fight-trick: "Tip a tomb lid across one's path, with a Hard task. It counts as two hits."
        fight-lost: "The lights die. All attacks in the Cloister are at -2."
      - text: "the Ward"
        plot: "Lights Out at Saint Orrin's"
        size: large
        shape: apse
        icon: beds
        look: "Twelve beds, under a painted heaven. Eleven patients are watching the windows."
        notes: "The doors to the Kitchen and the Crypt are iron, and bolt. The one to the Cloister has only a handle."
        person: "Sister Benedicta Ixworth"
        person-role: "the surgeon"
        person-manner: "Short words. Has a bone saw in her apron."
        person-want: "No shooting in here."
        person-knows: "Bed 9 came in two days ago from an avalanche, with no papers. He was found already dug out, and warm, though he had lain there all night."
        clue: "His coat has one thickly padded sleeve. In the pocket is a whistle that makes no sound. If it is blown, the whole hillside goes still."
        clue-how: "Under bed 9."
        clue-means: "He is a dog handler. With the shirt or the tracks: they are his."
        task: "Arm the walking wounded with crutches and bedpans."
        skills: "Rousing Speeches, First Aid"
        difficulty: fair
        success: "Once in the last attack, they cancel a hit."
        failure: "They are more frightened than before."
        loot: prize
      - text: "the Cloister"
        plot: "Lights Out at Saint Orrin's"
        size: large
        shape: square
        icon: pillars
        look: "Four arched walks, round a square of moonlit snow. One corner has fallen, and the hillside has drifted in. The only door is the Ward's."
        task: "String camouflage nets across the arches."
        skills: "Camouflage, Disarming Traps"
        difficulty: hard
        success: "Number One misses the first 2 rounds of the last attack."
        failure: "The nets sag. They stop one Low Shape."
        fight: "They pour over the fallen corner, and down all four walks. The grey one walks."
        fight-line-up: boss-and-swarm
        fight-danger: dire
        fight-goal: "Keep one of you standing in melee, at the Ward's door, for 4 rounds. Then, or if Number One falls, he murmurs \"Down\" in his sleep. They obey, and she creeps to his bed."
        fight-trick: "Bring the snow off the roof with one shot and no roll. It shuts two Low Shapes out of the fight, and works once."
        fight-lost: "You are held down, quite gently, and hear a bed being stripped."
