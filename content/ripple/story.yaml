# yaml-language-server: $schema=../../schemas/pack.json
format: 1
# A row's tags say what it takes for granted. It is never dealt in a timeline that `lacks` one of them.
tables:
  story-condition:
    helper: true
    title: "Your Condition Matters"
    description: "Roll for a scene that turns on a condition the Traveler already has."
    rows:
      - {text: "The bus driver has fainted, and you have the wheel. A voice on the radio will talk you down the mountain, but first asks if there is anything about you that she should know. There's a bend coming.", tags: [wheels, vehicles, outdoors, metal]}
      - {text: "Your little problem has just been made illegal. An inspector is working along your queue with a large net, chatting to each person for thirty seconds. You're next.", tags: [courts]}
      - {text: "A sad princess hasn't laughed in ten years, and the king has heard about your little problem. Give her a full demonstration. The last nine entertainers are waving from the dungeon.", tags: [courts, rulers]}
      - {text: "A prophecy says that someone with exactly your little problem will defeat the monster in the hills. The villagers push you into its cave and wait outside. The prophecy doesn't say how.", tags: [outdoors]}
      - "A duke has written a bestseller about your little problem, and got it all wrong. He calls you a fraud and demands a public debate. The loser leaves town in a barrel."
      - "A doctor has heard about your little problem, and her cure for everything is the catapult. You are already strapped in. Convince her that you're better off as you are."
      - {text: "At the border, a form asks you to describe your little problem in five words. The officer arrests anyone who lies, and quarantines anyone who worries him. He hands you the pen.", tags: [courts, borders]}
      - {text: "You are late for your own wedding, and the guests are turning ugly. Your only excuse is your little problem. Explain to your future mother-in-law, who is holding the cake knife.", tags: [metal, blades]}
      - "Two scientists want to study your little problem for the next forty years. They have cornered you in a market, with a jar of just your size. Persuade them that you're very dull."
      - {text: "Two nations are about to go to war over a fence, and you are giving the peace speech. Each is listening hard for an insult, and your little problem has chosen this moment. The hall falls silent.", tags: [borders]}
      - {text: "A gang has planned the perfect robbery around your little problem. You are now at the vault, the guard is coming, and the leader whispers, \"Go on, do your thing.\"", tags: [money, crime, statements]}
      - {text: "You are the only witness who can clear an innocent baker. The prosecutor says nobody with your little problem can be believed. Convince the jury that it makes you more reliable.", tags: [courts, statements]}
      - {text: "You are halfway across a narrow plank, high above the street, when your little problem brings you to a dead stop. There is a queue behind you, and the plank is starting to crack.", tags: [falling, outdoors]}
      - {text: "You duck into a hall to escape a mob, and find a support group for your little problem. They throw out impostors. Stand up and tell them how it has changed your life.", tags: [crowds]}
      - "A visiting alien will spare the planet if it hears one good thing about being human. It has picked you, and would like to hear about your little problem."
      - "You must lead your friends past a sleeping ogre. Warn them, in a whisper, how your little problem could ruin this. Then go first."
      - {text: "A wanted poster has no picture, only a perfect description of your little problem. A bounty hunter sits down opposite, orders two teas, and asks you to tell her about yourself.", tags: [crime]}
      - "You are applying to be a lion tamer, and the ringmaster has doubts about your little problem. Tell her why it makes you perfect for the job. She is already opening the cage."
  story-quirk:
    helper: true
    title: "Your Totem's Quirk Matters"
    description: "Roll for a scene that turns on the quirk of the Traveler's totem."
    rows:
      - {text: "You are hiding in a wardrobe while two burglars search the room. This is the moment <your-totem> picks to show off its odd habit. The footsteps stop.", tags: [crime]}
      - {text: "Every object in a department store has started behaving just like <your-totem>. The manager has locked the doors, and nobody leaves until you have got things under control.", tags: [copies, doors]}
      - {text: "An engineer arrives to fix <your-totem>, as its odd habit is a factory fault. Show her one good use for the habit before she finds her big hammer.", tags: [metal]}
      - {text: "<Your-totem> has lost its odd habit, and a passing pigeon has picked it up. The pigeon is already enjoying itself, and is heading for a square full of other pigeons.", tags: [outdoors, birds, corners]}
      - {text: "You are locked in a cell with <your-totem>, and the water is rising. Scratched on the wall is a message from the last prisoner: \"That odd habit is the way out.\"", tags: [water, courts, doors]}
      - {text: "A village has seen what <your-totem> can do and declared you a worker of miracles. They've disbanded their fire brigade, as they have you now. You smell smoke.", tags: [outdoors, fire, crowds]}
      - {text: "You are on stage in a talent final, and your whole act is <your-totem> doing its one trick. It has stage fright. The judge's hand is on the trapdoor lever.", tags: [falling, contests]}
      - "A general has heard what <your-totem> can do, and wants it for the army. Persuade her that it's completely useless, or lose it for good. She would like a demonstration first."
      - {text: "<Your-totem> is on trial, because its odd habit somehow led to a horse in a wedding cake. You are the defence. The prosecutor asks to see it happen again, and brings in the horse.", tags: [courts]}
      - "Whatever <your-totem> usually does, it has started doing the opposite. You find this out in a shop full of crystal, under a sign saying \"Breakages Must Be Worked Off\"."
      - {text: "A bolt from the blue strikes <your-totem> and makes its odd habit a hundred times stronger, for five minutes. You are in a crowded teashop, and the owner has already warned you once.", tags: [crowds]}
      - {text: "A thief has slipped <your-totem> in among five hundred perfect copies, all rolling towards a furnace. Only yours has that odd habit. Find a way to set it off.", tags: [fire, crime, copies]}
      - {text: "<Your-totem> has passed its odd habit on to you, and you can feel it coming on. You are next in line to meet the emperor, who jails anyone who surprises him.", tags: [courts, rulers]}
      - "A pedlar offers to swap whatever is thumping inside his box for the part that makes <your-totem> behave so oddly. While you think it over, you notice his monkey is already unscrewing something."
      - "Your friends' belongings have all started copying <your-totem>, and are showing off together in the strictest library in the world. Here comes the librarian, and everyone is pointing at you."
      - {text: "A child is stuck on a high ledge, and the fire brigade has tried everything sensible. The chief hears what <your-totem> can do and says, \"That's it! Tell them the plan.\"", tags: [falling, grip, fire, statements]}
      - "A gambler bets her house against <your-totem> that you can't get her out of her chair using only its odd habit. She folds her arms. You have one minute."
      - {text: "You have just sworn to a guard that <your-totem> is perfectly ordinary, as anything else gets melted down. Behind his back, its odd habit is starting up.", tags: [fire]}
  story-rival:
    helper: true
    title: "A Rival Is About to Win"
    description: "Roll when another Traveler is close to winning, to give this one a chance or a temptation."
    rows:
      - "Workers are already putting up a statue of <rival-name>, who will rule the world from the moment it is unveiled. The foreman goes to lunch, leaving you with the rope that holds it up."
      - "A clerk hands you the form that puts <rival-name> in charge of reality for ever, and asks you to pop it in the post. It is filled in with pencil. He is watching from the window."
      - {text: "<Rival-name> is on the way to be crowned ruler of everything. A stranger in a raincoat offers you a banana skin that never misses. The price is <your-totem>, for one hour, no questions asked.", tags: [rulers]}
      - {text: "The coronation of <rival-name> as ruler of everything has reached the part where anyone may object. You have stood up, if only because of cramp. Two thousand heads turn, and the guards expect a good reason.", tags: [rulers, crowds]}
      - "Destiny's messenger has the keys to the universe in a parcel for <rival-name>, but no idea who that is. \"Is that you?\" she asks. There will be three security questions."
      - {text: "You find <rival-name> wedged in a window, one wriggle from the lever that remakes the world. You could help, and this seems a good moment to discuss terms. A caretaker is on the way to do it for nothing.", tags: [grip]}
      - "Removal men are carrying off the world, so that <rival-name> can move a new one in. They have just picked up the bit you're standing on. The foreman would happily deliver yours instead, if it sounds lighter."
      - {text: "<Rival-name> is about to be elected president of reality, and only a good scandal could prevent it. A reporter turns to you. Whatever you say will be printed, and then checked.", tags: [rulers]}
      - "A few plotters meet behind a shed to stop <rival-name> taking over the world, and elect you leader. Each offers one bad idea. Choose fast, because your target is coming over with biscuits for everyone."
      - {text: "You are offered a palace and a pension if you stop trying to get home and let <rival-name> run the world. Just drop <your-totem> in the box. You may haggle.", tags: [money]}
      - {text: "Lady Luck has been following <rival-name> about all day, handing over the world piece by piece, and her feet hurt. She sits down beside you for one minute, and mentions that nobody ever thanks her.", tags: [statements]}
      - {text: "<Rival-name> is about to inherit the universe, but an old rule lets you contest it, at any game you like. The herald needs your choice now. The loser carries the other's luggage for ever.", tags: [contests]}
      - {text: "Whoever breaks a certain red tape gets to redesign the world, and <rival-name> is ten steps from it. The two children holding it are bored, fast and open to offers. You have whatever is in your pockets.", tags: [running, contests]}
      - "An older, sadder version of <rival-name> arrives from the future and begs you to stop the young one taking over the world. It is all paperwork, apparently. The young one is right here and doesn't believe a word."
      - {text: "<Rival-name> has been suspiciously lucky all day, and you find the enormous plug that powers it. It shares a socket with the town's ice rink, where a gala is in full swing. Neither cable is labelled.", tags: [metal]}
      - {text: "The deeds to the universe blow past you, with the clerk still holding on. He was just about to write in the name of <rival-name>, and will be very grateful to whoever catches him.", tags: [weather]}
      - {text: "The police have a warrant for whoever has been bending reality, and ask if it was <rival-name>. At least half of it was you. There's a reward, and a witness on the way.", tags: [courts]}
      - {text: "You are put in charge of the signpost at the last crossroads, and here comes <rival-name>. One road leads to the throne of the world, the other to a swamp. The sign is loose, and a child is watching.", tags: [water, outdoors, rulers]}
  story-scene:
    helper: true
    title: "Back Where It Began"
    description: "Roll to bring back the opening scene, in any timeline or the everyday world."
    rows:
      - {text: "You open a door and are back where this all began. That bit of trouble has grown ten times bigger, and everyone there has been waiting for you to deal with it.", tags: [doors]}
      - "The place where this all began is now a museum, with every detail wrong. The guard takes you for an escaped exhibit and is unlocking the glass case."
      - "You are back where this all began, a minute before it did. Your earlier selves are about to arrive. If they see you, you all cancel out."
      - "The place where this all began goes by on the backs of six removal men, bound for the dump. On top is your bag, with your house keys in it. They stop to tie a shoelace."
      - "Police have taped off the place where this all began, and your fingerprints are everywhere. A detective asks you to walk her through it, slowly."
      - {text: "A theatre is staging the moment when this all began, with you as the villain. The audience has recognised you and is climbing over the seats. The only way out is across the stage.", tags: [crowds]}
      - {text: "You are back where this all began, and it is now holy ground. Two angry crowds of pilgrims disagree about what happened here. They ask you to settle it.", tags: [crowds]}
      - {text: "You left something switched on where this all began. The whole place is now humming, and smoke is coming out. Say what it was, and get to it.", tags: [fire]}
      - "The people from where this all began have tracked you down. They want everything put back as it was. They've brought a list, and a sack about your size."
      - {text: "The place where this all began has declared itself a kingdom, ruled by whoever was most annoyed at the time. You are dragged before the throne to explain why you left.", tags: [rulers]}
      - "You find a snow globe of the place where this all began, with everyone alive inside. They wave for help. A toddler is reaching for it."
      - "You are back where this all began, and the same ten seconds keep repeating. Fix what was going wrong there, before you start repeating too."
      - "A wrecking crew is about to flatten the place where this all began. Their boss will stop if you can prove that something historic happened there. She is spitting on her hands."
      - {text: "You are handed the bill for the damage where this all began. Pay, or work it off there for forty years. One item was clearly the fault of one of your friends. Say which.", tags: [money]}
      - {text: "The mess where this all began has caught on as a sport. You must make it again, before a roaring stadium, faster than the champions. The losers clean up. There goes the whistle.", tags: [crowds, contests]}
      - "Everyone is back where this all began, and each of you names one thing that wasn't there before. The last thing named is now between you and the exit, and it's coming closer."
      - "The smallest object from where this all began has followed you, growing all the way. Say what it is. It has you cornered, and wants to know why you left it behind."
      - "You are back where this all began, and a band of better-looking strangers has taken your places. They're doing much better. Only one group can stay, and your audition starts now."
  story-return:
    helper: true
    title: "Someone Comes Back"
    description: "Roll to bring back a person or creature from an earlier encounter."
    rows:
      - {text: "You are dragged into court for disturbing reality, and the judge turns out to be <someone-met>. You have one minute to give your version of last time.", tags: [courts]}
      - {text: "<Someone-met> rolls past in a stolen ice cream van, shouting, \"Jump in, I told the police it was your idea!\" Sirens are closing in behind you. Ahead of the van is a very steep hill.", tags: [wheels, vehicles, outdoors, metal, crime, statements]}
      - {text: "You slip over a cliff, and someone catches your sleeve. It's <someone-met>, who would like to talk about last time before pulling. The stitches are going.", tags: [falling, outdoors]}
      - {text: "<Someone-met> has written a bestseller about meeting you, and you don't come out of it well. The readers have surrounded you. The author offers you the microphone for a reply.", tags: [crowds]}
      - {text: "A ransom note arrives: hand over <your-totem>, or never see <someone-met> again. You can see the kidnappers and their prisoner from here, behind a rather small bush.", tags: [crime]}
      - {text: "You need one character witness to stay out of prison, and the only one the court could find is <someone-met>. You have ten seconds to whisper some suggestions.", tags: [courts]}
      - {text: "<Someone-met> has been going about dressed as you, running up debts. You come face to face just as the debt collectors arrive. They only need one of you.", tags: [money]}
      - {text: "You are thrown into a cell, and in the top bunk is <someone-met>. Each of you has half an escape plan. The guard comes back in two minutes.", tags: [courts]}
      - {text: "<Someone-met> has been made ruler of this world, and is passing a law about you. The scribe has got as far as \"shall immediately be\". You may suggest the ending.", tags: [rulers]}
      - {text: "You reach the final of a three-legged race, with your freedom as the prize, and are tied to your partner. It's <someone-met>. The starter raises the pistol.", tags: [running, metal, contests]}
      - "<Someone-met> has followed you from world to world and is starting to fade. Only a perfect re-enactment of your first meeting will help. Cast your friends, quickly."
      - "You are in disguise, one step from getting past the palace guards, when you are spotted by <someone-met>. You have about three seconds before a very loud hello."
      - {text: "<Someone-met> runs past, pushes a ticking parcel into your arms, and leaves a note saying, \"Now we're even.\" It could be a bomb or a very nice clock.", tags: [running]}
      - "You stumble into a wedding, where <someone-met> is getting married, and gives you all the credit for the match. The other family is armed and has doubts. Somebody taps a glass for your speech."
      - {text: "A hiccup in reality has made forty copies of <someone-met>, and more are arriving every second. The floor is creaking. They'll vanish if you can pick out the original with one question.", tags: [crowds]}
      - {text: "<Someone-met> has trained day and night since you met, and is back to challenge you, winner takes <your-totem>. You may choose the contest. A crowd is forming a ring.", tags: [crowds, contests]}
      - {text: "The only bridge is closing for the night, wolves are howling, and in the toll booth sits <someone-met>. The toll is either an apology or a thank-you for how your last meeting went. You must work out which.", tags: [outdoors, weather]}
      - "A hunter is about to net <someone-met>, who is hiding behind you and sticking out on both sides. The hunter asks if you've seen anything. The penalty for lying is the other net."
  rival-name:
    helper: true
    title: "Rival"
    description: "Stands for the Traveler who is about to win."
    rows: ["the Traveler in the lead"]
  someone-met:
    helper: true
    title: "Someone Met"
    description: "Stands for a person or creature from an earlier encounter."
    rows: ["the last stranger you met"]
