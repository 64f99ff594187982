# yaml-language-server: $schema=../../schemas/pack.json
format: 1
tables:
  mash-rule:
    helper: true
    title: Mash-up Rules
    description: The frame of a Timeline Mash-up; roll once for each part it names, again if the row lacks the tag it asks for, and fill every blank from those rows.
    columns: [name, sign, local, hazard]
    rows:
      - text: "<Mash-deed as deed> turns you into <a mash-beast as beast> for an hour, so every <deed.occasion> ends in <beast.peril>."
        name: "The <beast.title> Hour"
        sign: "Someone <deed.does>, and <a beast> climbs out of the empty clothes."
        local: "<a beast> who is usually the mayor"
        hazard: "a panicking crowd of brand-new <beast.plural>"
        tags: [body-swap]
      - text: "Whenever anyone <let deed be <mash-deed>><deed.does>, <a mash-thing as thing> drops on them. That is why <deed.prone> <thing.fallout>."
        name: "Scattered <thing.plural.title>"
        sign: "Someone <deed.does> and steps smartly aside as <a thing> lands."
        local: "a sweeper knee-deep in <thing.plural>"
        hazard: "a sudden downpour of <thing.plural>"
      - text: "Everyone who <let deed be <mash-deed>><deed.does> is teleported to the same <mash-place as place>. Thousands have settled there, and they <place.life>."
        name: "Back to the <place.title>"
        sign: "A woman <deed.does> and vanishes, leaving her shoes."
        local: "an overwhelmed <place> manager"
        hazard: "<place.peril>"
      - text: "Anyone caught <mash-deed as deed> is chained to <a mash-beast as beast> for a year, and gets the blame for everything it does. Unfortunately, <beast.plural> <beast.habit>."
        name: "The <beast.title> and Chain"
        sign: "Someone <deed.does>, and the police arrive with <a beast> and a padlock."
        local: "a convict who has grown fond of her <beast>"
        hazard: "an escaping <beast>, with a convict and ten yards of chain in tow"
      - text: "Whoever was last seen <mash-deed as deed> rules the country, so the crown changes heads all day long. Every new ruler gets one law and several assassins."
        name: "Crowned for <deed.title>"
        sign: "Someone <deed.does>, and a breathless bishop runs up with a crown."
        local: "a bitter ex-queen who reigned for nine seconds"
        hazard: "an assassin working from an out-of-date list"
      - text: "<Mash-deed as deed> summons <a mash-who as who>, who moves in with you for good. <Deed.prone> have dozens, all <who.lodging>."
        name: "Another <who.title>"
        sign: "Someone <deed.does>, and <a who> steps out of a hedge with a suitcase."
        local: "<a who> who has come for your spare room"
        hazard: "<who.peril>"
      - text: "Whenever anyone in town <let deed be <mash-deed>><deed.does>, the day starts again from breakfast. It has been Tuesday for six years, and <deed.prone> have gone into hiding."
        name: "Tuesday Again"
        sign: "A man <deed.does>, the sun shoots backwards, and the whole street turns to glare."
        local: "a frazzled warden who once got everyone as far as teatime"
        hazard: "a mob that will do anything to reach Wednesday"
      - text: "<Mash-thing.plural as thing> are savage predators that attack anyone they hear <mash-deed with loud as deed>. <Deed.prone> dare not go near <thing.haunt>."
        name: "When <thing.plural.title> Attack"
        sign: "Someone <deed.does>, and <a thing> slowly turns round."
        local: "a badly scarred <thing> tamer"
        hazard: "a hunting pack of <thing.plural>"
      - text: "<Mash-deed as deed> turns you into <mash-stuff as stuff> for the rest of the day, so <deed.prone> live in terror of <stuff.enemy>."
        name: "Suddenly <stuff.title>"
        sign: "A man at the bus stop <deed.does>, turns to <stuff> and says, \"Not again.\""
        local: "a nervous commuter made of <stuff>"
        hazard: "<stuff.peril>"
        tags: [body-swap]
      - text: "<Mash-deed as deed> is a serious crime, and the police are all <mash-beast.plural as beast>. To distract an officer, <beast.lure>."
        name: "The <beast.title> Squad"
        sign: "Someone <deed.does>, and <a beast> in a police hat blows a whistle."
        local: "an easily bribed police <beast>"
        hazard: "a speeding police van full of <beast.plural>"
      - text: "<Mash-beast.plural as beast> have taken all the skilled jobs, and it is a crime to complain. The <mash-job.plural as job> are fully trained, but they still <beast.habit>, even <job.crisis>."
        name: "The <beast.title> Will See You Now"
        sign: "<A beast> goes by with <job.kit>, late for work."
        local: "a human <job> who gets work by wearing <a beast> costume"
        hazard: "<beast.peril>"
      - text: "Thanks to a filing error, every job in the country has gone to <mash-who.plural as who>. <let job be <mash-job with help>><job.visit>, and they <who.cure>."
        name: "Send for the <who.title>"
        sign: "<A who> is holding <job.kit> and frowning at the instructions."
        local: "the last real <job>, working in secret from a cellar"
        hazard: "<who.peril>"
      - text: "The only tool ever invented is the <mash-thing as thing>. People shave, dig and go to war with one, ideally without <thing.slip>. Owning anything more useful is witchcraft."
        name: "The <thing.title> Age"
        sign: "A surgeon opens her bag and chooses carefully between nine <thing.plural>."
        local: "a hunted inventor who has thought of the spoon"
        hazard: "an angry mob waving <thing.plural>"
      - text: "Money has been abolished. To buy anything, you must beat the shopkeeper at <mash-contest as contest>, and if you lose, you go on the shelf. Hungry families train by <contest.training>."
        name: "Pay by <contest.title>"
        sign: "A glum man sits in a shop window, wearing a price tag."
        local: "an unbeaten grocer who has not sold a thing in years"
        hazard: "<contest.peril>"
      - text: "<Mash-beast.plural as beast> keep humans as pets, and strays go to the pound. To attract an owner, <beast.lure>."
        name: "The <beast.title>'s Best Friend"
        sign: "<A beast> is taking an accountant for a walk."
        local: "a pampered pedigree human who is secretly digging a tunnel"
        hazard: "<a beast> from the pound, with a very large net"
      - text: "Every lie you tell turns a little more of you into <mash-stuff as stuff>, until you own up. The entire government is in hiding from <stuff.enemy>."
        name: "Liars Turn to <stuff.title>"
        sign: "A shopkeeper says, \"Best prices in town,\" and his ear turns to <stuff>."
        local: "a used car dealer made entirely of <stuff>"
        hazard: "<stuff.peril>"
        tags: [body-swap]
      - text: "The only way to travel is by giant <mash-beast as beast>, and walking is illegal. To hail a ride, you stand at the kerb and <beast.lure>."
        name: "Travel by <beast.title>"
        sign: "A woman is trying to reverse a giant <beast> into a parking space."
        local: "a saddle-sore cabbie who has never once been in control"
        hazard: "a giant <beast> running a red light"
      - text: "The whole world is one endless <mash-place as place>, and the staff's word is law. Rumour says there is an exit, but nobody who asked to see the manager has ever come back."
        name: "The Endless <place.title>"
        sign: "A family with a camel is studying a map of the <place>, marked \"Here be staff.\""
        local: "a white-bearded explorer who claims to have seen the car park"
        hazard: "<place.peril>"
      - text: "Gravity only works on people who are holding <a mash-thing as thing>. Everyone does everything one-handed, and sleeps tied to the bed."
        name: "Hold On to Your <thing.title>"
        sign: "A man puts down his <thing> to tie a shoelace, and drifts off over the rooftops."
        local: "a rescue pilot who throws <thing.plural> to people in the clouds"
        hazard: "a pickpocket with an eye on your <thing>"
      - text: "To save money, every building, bridge and prison is made of <mash-stuff as stuff>. They <stuff.flaw>, and all visitors are drafted to defend the town against <stuff.enemy>."
        name: "The City of <stuff.title>"
        sign: "A builder is patching the town hall with fresh <stuff>."
        local: "an architect who is hunted for suggesting bricks"
        hazard: "<stuff.peril>"
      - text: "<Mash-machine.plural as machine> are secretly worked by <mash-beast.plural as beast>, who are striking to demand <beast.demand>. Meanwhile, <machine.lack>."
        name: "The <beast.title> Strike"
        sign: "A line of <beast.plural> is picketing <a machine>."
        local: "<a beast> with a protest sign"
        hazard: "<beast.peril>"
      - text: "Every <mash-machine as machine> is haunted by the ghost of <a mash-who as who>, and will not <machine.work> until you <who.price>."
        name: "The Haunted <machine.title>"
        sign: "A woman is pleading with <a machine>, which is glowing green."
        local: "a see-through <who>"
        hazard: "<machine.peril>"
        tags: [spooky]
      - text: "<Mash-machine.plural with home as machine> have gone wild and roam the hills in herds. To get one to <machine.work>, you must first lasso it and stay on for eight seconds."
        name: "The Wild <machine.title> Rodeo"
        sign: "<A machine> gallops past, dragging its owner on a rope."
        local: "a heavily bandaged <machine> wrangler"
        hazard: "a stampede of wild <machine.plural>"
      - text: "<Mash-deed as deed> makes you swap bodies with the nearest person. Everyone wears a name badge, and <deed.prone> have long since lost track of their own legs."
        name: "Who Are You Today?"
        sign: "A woman <deed.does>, and a passing toddler shouts at her, \"Give that back!\""
        local: "a heavyweight boxer who is really six, and wants her mum"
        hazard: "a ninety-year-old thief on the lookout for younger knees"
        tags: [body-swap]
      - text: "Everything from a parking dispute to <a mash-event with contest as event> is decided by <mash-contest as contest>. Beat anyone, and you may take their house. Ambitious people spend years <contest.training>."
        name: "Trial by <contest.title>"
        sign: "Two neighbours are settling a feud by <contest>, while the removal van waits."
        local: "a champion who owns forty houses and likes the look of your coat"
        hazard: "<contest.peril>"
      - text: "The floor really is lava, and everyone gets about by jumping across the furniture. The last solid ground is one heavily defended <mash-place as place>, and everybody has a plan to get in."
        name: "The Floor Is Lava"
        sign: "A postman leaps from sofa to sofa, his turn-ups smoking."
        local: "a ferryman with a cast-iron bath, offering night trips to the <place>"
        hazard: "a slowly sinking wardrobe"
      - text: "Every door in the world is guarded by <a mash-who as who>, even the bathroom door. You cannot pass until you <who.price>, so most people use the windows."
        name: "The <who.title> at the Door"
        sign: "A man in a dressing gown is pleading with <a who> outside his own house."
        local: "a lonely <who> guarding a door that nobody uses"
        hazard: "<who.peril>"
      - text: "Everyone's conscience is <a mash-beast as beast> that follows them about and grows with every bad deed. If you need yours to look the other way, <beast.lure>."
        name: "Your Guilty <beast.title>"
        sign: "A sweet old lady walks by, followed by <a beast> the size of a bus."
        local: "a mayor who insists that the enormous <beast> is not his"
        hazard: "a forty-foot <beast> following a banker down a narrow street"
      - text: "<Mash-beast.plural as beast> have conquered the whole world except for one <mash-place as place>, where the last free humans <place.life>. The <beast.plural> will only lift the siege in exchange for <beast.demand>."
        name: "The Last <place.title>"
        sign: "<A beast> in a helmet is watching the <place> through binoculars."
        local: "a battle-weary <place> manager, rationing the <place.stock>"
        hazard: "an advancing column of armoured <beast.plural>"
      - text: "<Mash-thing.plural as thing> are really eggs, and hatch into <mash-beast.plural as beast>. The babies decide that you are their mother and follow you to work, where they <beast.habit>."
        name: "<beast.title> Eggs"
        sign: "<A thing> cracks open, and a tiny <beast> looks out and says, \"Mummy?\""
        local: "a worn-out <thing> seller with forty baby <beast.plural>"
        hazard: "a truckload of <thing.plural>, all about to hatch"
      - text: "<Mash-who.plural as who> rule the world and have imposed <who.policy>. Their one weakness is a terror of <mash-thing.plural as thing>, so the rebels are hiding out at <thing.haunt>."
        name: "The <thing.title> Rebellion"
        sign: "<A who> is standing on a chair, screaming at <a thing>."
        local: "a shifty <thing> smuggler"
        hazard: "<who.peril>"
      - text: "The only two political parties are the <mash-who.plural as who> and the <mash-who.plural as rival>. One side promises <who.policy>, and the other promises <rival.policy>."
        name: "<who.plural.title> or <rival.plural.title>"
        sign: "<A who> and <a rival> are fighting over which gets to kiss a baby."
        local: "<a who> after your vote"
        hazard: "<rival.peril>"
      - text: "Being <a mash-who as who> is catching, and one handshake is enough. The first symptom is <who.lodging>, and the only cure is to pass it on."
        name: "<who.title> Flu"
        sign: "<A who> staggers down the street, shouting, \"Keep back! It's me, Susan!\""
        local: "a doctor who is slowly turning into <a who>"
        hazard: "<who.peril>"
        tags: [body-swap]
      - text: "Everyone must balance <a mash-thing as thing> on their head at all times. Drop yours, and everything you own goes to whoever picks it up."
        name: "Mind Your <thing.title>"
        sign: "A man glides past, very upright, under <a thing>, pursued by hopeful nephews."
        local: "a duchess who was a beggar until the last duchess sneezed"
        hazard: "a gang of muggers armed with tickling feathers"
      - text: "<Mash-deed as deed> is the only paid work, and wages come in <mash-thing.plural as thing>. <Deed.prone> are rich, but their savings <thing.flaw>."
        name: "The <thing.title> Standard"
        sign: "Someone <deed.does>, and a clerk hurries over to pay out one <thing>."
        local: "a banker counting <thing.plural>"
        hazard: "an armoured van shedding <thing.plural>"
      - text: "<Mash-who.plural as who> took power by beating the government at <mash-contest as contest>, and have imposed <who.policy>. The rebels are training for a rematch by <contest.training>."
        name: "The Great <contest.title> Rematch"
        sign: "A huge statue shows <a who> winning at <contest>."
        local: "<a who> who won by cheating, and is dreading the rematch"
        hazard: "<contest.peril>"

  mash-who:
    helper: true
    title: Mash-up Folk
    description: Roll for the people in a Timeline Mash-up, with their cure for everything, how they behave as lodgers, their price and their politics.
    columns: [cure, lodging, price, policy, peril]
    rows:
      - {text: "grandmother", plural: "grandmothers", cure: "tell you that you just need feeding", lodging: "knitting covers for the furniture", price: "finish a third helping", policy: "compulsory cardigans", peril: "a landslide of second helpings"}
      - {text: "toddler", plural: "toddlers", cure: "offer to kiss it better", lodging: "drawing on the walls", price: "read the same story nine times", policy: "a total ban on vegetables", peril: "a window-rattling tantrum"}
      - {text: "pirate", plural: "pirates", cure: "make you walk the plank", lodging: "burying the cutlery", price: "hand over your gold", policy: "a tax on having both legs", peril: "a stray cannonball"}
      - {text: "wizard", plural: "wizards", cure: "turn you into a newt", lodging: "blowing up the kitchen", price: "answer three riddles", policy: "compulsory pointy hats", peril: "a badly aimed spell"}
      - {text: "clown", plural: "clowns", cure: "pour custard down your trousers", lodging: "juggling the best plates", price: "take a pie in the face", policy: "compulsory red noses", peril: "a volley of custard pies"}
      - {text: "Viking", plural: "Vikings", cure: "offer you a splendid funeral", lodging: "raiding next door", price: "throw a three-day feast", policy: "compulsory beards", peril: "a longship with no brakes"}
      - {text: "cowboy", plural: "cowboys", cure: "tell you to be out of town by noon", lodging: "lighting campfires on the carpet", price: "win a duel at noon", policy: "beans at every meal", peril: "a runaway stagecoach"}
      - {text: "opera singer", plural: "opera singers", cure: "sing about how doomed you are", lodging: "shattering the glassware", price: "throw roses and beg for an encore", policy: "a tax on anything not sung", peril: "a glass-shattering high note"}
      - {text: "robot", plural: "robots", cure: "try to switch you off and on again", lodging: "hogging the sockets", price: "install ninety updates", policy: "a ban on feelings", peril: "a giant magnet on the loose"}
      - {text: "knight", plural: "knights", cure: "ride off to find a dragon to blame", lodging: "jousting in the hall", price: "complete a dangerous quest", policy: "a moat around every house", peril: "a charging warhorse"}
      - {text: "gym teacher", plural: "gym teachers", cure: "tell you to run it off", lodging: "blowing whistles at dawn", price: "do fifty press-ups", policy: "compulsory cross-country", peril: "a hail of dodgeballs"}
      - {text: "detective", plural: "detectives", cure: "gather your family and accuse one of them", lodging: "dusting the fridge for fingerprints", price: "confess to something", policy: "a curfew for butlers", peril: "a tripwire of crime scene tape"}
      - {text: "garden gnome", plural: "garden gnomes", cure: "smile at you and carry on fishing", lodging: "fishing in the bath", price: "dig a nice pond", policy: "a two-foot limit on ceilings", peril: "a runaway wheelbarrow"}
      - {text: "magician", plural: "magicians", cure: "offer to saw you in half", lodging: "filling the drawers with doves", price: "pick the right card", policy: "a ban on hats without rabbits", peril: "a trapdoor in a silly place"}
      - {text: "poet", plural: "poets", cure: "weep and ask what rhymes with it", lodging: "weeping at the sunset", price: "sit through ninety verses", policy: "laws that have to rhyme", peril: "an avalanche of first drafts"}
      - {text: "wrestler", plural: "wrestlers", cure: "put you in a headlock", lodging: "leaping off the wardrobe", price: "win two falls out of three", policy: "compulsory entrance music", peril: "a flying folding chair"}
      - {text: "astronaut", plural: "astronauts", cure: "report the problem to mission control", lodging: "planting flags in the sofa", price: "count down from a thousand", policy: "a ban on food not in tubes", peril: "a falling booster rocket"}
      - {text: "teenager", plural: "teenagers", cure: "say that it is so unfair and slam the door", lodging: "emptying the fridge", price: "admit that you are embarrassing", policy: "a ban on mornings", peril: "a teetering tower of dirty plates"}
      - {text: "spy", plural: "spies", cure: "give you a new name and a ticket to Peru", lodging: "bugging the lampshades", price: "guess today's password", policy: "a ban on real names", peril: "an exploding fountain pen"}
      - {text: "mime", plural: "mimes", cure: "shut you in an invisible box", lodging: "putting up invisible walls", price: "win a game of charades", policy: "total silence on weekdays", peril: "an invisible wall"}
      - {text: "cheerleader", plural: "cheerleaders", cure: "spell out your problem with pom-poms", lodging: "forming pyramids on the stairs", price: "do the splits", policy: "compulsory enthusiasm", peril: "a toppling human pyramid"}
      - {text: "caveman", plural: "cavemen", cure: "hit the problem with a rock", lodging: "painting bison on the wallpaper", price: "bring home a mammoth", policy: "a ban on the wheel", peril: "a rolling boulder"}
      - {text: "witch", plural: "witches", cure: "put you to sleep for a hundred years", lodging: "boiling frogs in the kettle", price: "promise your firstborn", policy: "a ban on houses not made of gingerbread", peril: "a low-flying broomstick"}
      - {text: "superhero", plural: "superheroes", cure: "throw the problem into the sun", lodging: "leaving through the ceiling", price: "agree to be rescued", policy: "a dress code of capes and tights", peril: "a carelessly thrown bus"}
      - {text: "supervillain", plural: "supervillains", cure: "lower you into a shark tank", lodging: "digging lairs under the patio", price: "listen to the whole evil plan", policy: "compulsory evil laughter", peril: "a giant laser warming up"}
      - {text: "drill sergeant", plural: "drill sergeants", cure: "shout at you until you say it's fine", lodging: "inspecting the beds at dawn", price: "peel a thousand potatoes", policy: "haircuts every morning", peril: "a surprise assault course"}
      - {text: "fortune teller", plural: "fortune tellers", cure: "say they saw it coming and charge you double", lodging: "spoiling the end of every film", price: "marry a tall dark stranger", policy: "taxes set by star sign", peril: "a runaway crystal ball"}
      - {text: "rock star", plural: "rock stars", cure: "smash a guitar and leave by helicopter", lodging: "throwing televisions out of the window", price: "sit through an hour of drum solo", policy: "a legal minimum volume", peril: "a toppling stack of amplifiers"}
      - {text: "game show host", plural: "game show hosts", cure: "offer to swap your problem for a mystery box", lodging: "awarding points at breakfast", price: "answer ten questions against the clock", policy: "compulsory applause", peril: "a giant prize wheel rolling loose"}
      - {text: "scout", plural: "scouts", cure: "tie you up in a very good knot", lodging: "pitching tents on the landing", price: "light a fire with two sticks", policy: "compulsory camping", peril: "a spreading campfire"}
      - {text: "vampire", plural: "vampires", cure: "just stare at your neck", lodging: "hanging upside down in the wardrobe", price: "donate a pint of blood", policy: "a ban on daylight", peril: "a cloud of hungry bats", tags: [spooky]}
      - {text: "Roman emperor", plural: "Roman emperors", cure: "throw you to the lions", lodging: "lying around demanding grapes", price: "win a chariot race", policy: "compulsory togas", peril: "a chariot taking a corner badly"}
      - {text: "archaeologist", plural: "archaeologists", cure: "dust you gently and put you in a museum", lodging: "digging up the kitchen floor", price: "find a lost city", policy: "a ban on anything new", peril: "a freshly dug trench"}
      - {text: "film director", plural: "film directors", cure: "make you come in again with more feeling", lodging: "demanding retakes of breakfast", price: "do your own stunts", policy: "slow motion on weekdays", peril: "an explosion ahead of its cue"}
      - {text: "lumberjack", plural: "lumberjacks", cure: "chop something down and ask if that helped", lodging: "felling the bedposts", price: "fell a mighty oak", policy: "compulsory checked shirts", peril: "a falling pine tree"}
      - {text: "princess", plural: "princesses", cure: "advise you to kiss a frog", lodging: "complaining about the mattresses", price: "slay a dragon", policy: "compulsory curtsying", peril: "a runaway pumpkin coach"}

  mash-beast:
    helper: true
    title: Mash-up Beasts
    description: Roll for the animal in a Timeline Mash-up, with its habit, what tempts it, what it wants and the trouble it makes.
    columns: [habit, lure, demand, peril]
    rows:
      - {text: "goose", plural: "geese", habit: "chase anyone who makes eye contact", lure: "scatter a trail of breadcrumbs", demand: "the right to bite anyone", peril: "a riot of hissing and feathers"}
      - {text: "goat", plural: "goats", habit: "eat any paper within reach", lure: "hold out a tasty cardigan", demand: "more laundry to eat", peril: "a headbutting contest"}
      - {text: "penguin", plural: "penguins", habit: "slide about on their bellies", lure: "wave a bucket of herring", demand: "a second Antarctica", peril: "a belly-sliding pile-up"}
      - {text: "sloth", plural: "sloths", habit: "nod off without warning", lure: "hold out a leaf for six hours", demand: "a four-minute working week", peril: "an extremely slow stampede"}
      - {text: "raccoon", plural: "raccoons", habit: "go through people's pockets", lure: "rattle a dustbin lid", demand: "the key to every dustbin", peril: "a raid on the dustbins"}
      - {text: "cat", plural: "cats", habit: "push things off tables", lure: "put down an empty box", demand: "every warm lap in the country", peril: "a yowling catfight"}
      - {text: "octopus", plural: "octopuses", habit: "squirt ink everywhere", lure: "wave a crab in a jar", demand: "eight free gloves each", peril: "a hopeless knot of tentacles"}
      - {text: "beaver", plural: "beavers", habit: "gnaw through the furniture", lure: "play a recording of running water", demand: "a licence to dam the sea", peril: "a hastily built dam"}
      - {text: "llama", plural: "llamas", habit: "spit at people", lure: "shake a bucket of oats", demand: "the return of their wool", peril: "a spitting match"}
      - {text: "squirrel", plural: "squirrels", habit: "bury anything important", lure: "rattle a bag of nuts", demand: "a map of where they buried everything", peril: "a brawl over one acorn"}
      - {text: "walrus", plural: "walruses", habit: "flop down across doorways", lure: "lay a trail of clams", demand: "wider doorways", peril: "a ten-ton wrestling match"}
      - {text: "parrot", plural: "parrots", habit: "repeat people's secrets at top volume", lure: "wave a cracker", demand: "a cracker for every word", peril: "a deafening squawking match"}
      - {text: "bear", plural: "bears", habit: "wander off to hibernate", lure: "cover yourself in honey", demand: "the whole winter off", peril: "a fight over a picnic basket"}
      - {text: "crab", plural: "crabs", habit: "pinch whoever is nearest", lure: "dangle your bare toes in a bucket", demand: "roads that run sideways", peril: "a sideways stampede"}
      - {text: "puppy", plural: "puppies", habit: "race off after anything round", lure: "squeak a rubber bone", demand: "one walk that never ends", peril: "a wriggling heap of wagging tails"}
      - {text: "owl", plural: "owls", habit: "cough up bits of mouse", lure: "dress up as a vole", demand: "the abolition of daytime", peril: "a flurry of hoots and talons", tags: [gross]}
      - {text: "hamster", plural: "hamsters", habit: "stuff things into their cheeks", lure: "lay a trail of sunflower seeds", demand: "a wheel that goes somewhere", peril: "a squeaking scramble for the only wheel"}
      - {text: "sheep", plural: "sheep", habit: "wander off after strangers", lure: "bleat as if you have found better grass", demand: "the arrest of every sheepdog", peril: "a woolly traffic jam"}
      - {text: "seagull", plural: "seagulls", habit: "snatch food out of people's hands", lure: "unwrap a bag of hot chips", demand: "half of all the world's chips", peril: "a screaming fight over chips"}
      - {text: "skunk", plural: "skunks", habit: "let off dreadful stinks", lure: "hold out a jar of juicy beetles", demand: "a ban on perfume", peril: "a stink that clears the street"}
      - {text: "kangaroo", plural: "kangaroos", habit: "pick fights with strangers", lure: "wave a tuft of fresh grass", demand: "higher ceilings", peril: "a bouncing boxing match"}
      - {text: "mole", plural: "moles", habit: "tunnel through the floor", lure: "dangle a juicy worm", demand: "the freedom of every golf course", peril: "a cave-in"}
      - {text: "rooster", plural: "roosters", habit: "crow at the top of their voices", lure: "fake a sunrise with a torch", demand: "full credit for the sunrise", peril: "an ear-splitting crowing contest"}
      - {text: "pig", plural: "pigs", habit: "roll in anything muddy", lure: "bang on a bucket of slops", demand: "hot and cold running mud", peril: "a tidal wave of mud"}
      - {text: "elephant", plural: "elephants", habit: "spray water over everyone", lure: "hold out a sticky bun", demand: "the banishment of all mice", peril: "a trumpeting stampede"}
      - {text: "frog", plural: "frogs", habit: "leap out of the nearest window", lure: "buzz like a fat fly", demand: "a kiss from a princess", peril: "a slippery game of leapfrog"}
      - {text: "monkey", plural: "monkeys", habit: "check everyone's hair for fleas", lure: "peel a banana as loudly as you can", demand: "bananas on tap", peril: "a barrage of banana skins"}
      - {text: "peacock", plural: "peacocks", habit: "show off their feathers", lure: "hold up a full-length mirror", demand: "a mirror on every wall", peril: "a screeching beauty contest"}
      - {text: "tortoise", plural: "tortoises", habit: "hide at the first sign of trouble", lure: "hold out a lettuce", demand: "a ban on hurrying", peril: "a very slow pile-up"}
      - {text: "crocodile", plural: "crocodiles", habit: "snap at anything that moves", lure: "paddle about like a juicy zebra", demand: "compulsory swimming lessons", peril: "a snapping frenzy"}
      - {text: "woodpecker", plural: "woodpeckers", habit: "drill holes in the furniture", lure: "dress up as a tree", demand: "softer trees", peril: "a hail of splinters"}
      - {text: "bat", plural: "bats", habit: "do everything upside down", lure: "wave a moth on a stick", demand: "a switch for the sun", peril: "a flapping black cloud"}
      - {text: "magpie", plural: "magpies", habit: "make off with anything shiny", lure: "hold up a shiny spoon", demand: "all the world's teaspoons", peril: "a jewel robbery"}
      - {text: "rabbit", plural: "rabbits", habit: "nibble through cables", lure: "crunch a carrot loudly", demand: "nine thousand more bedrooms", peril: "a stampede for the nearest lettuce"}
      - {text: "rhino", plural: "rhinos", habit: "charge at anything blurry", lure: "wave a bundle of hay", demand: "free spectacles", peril: "a charge through the nearest wall"}
      - {text: "donkey", plural: "donkeys", habit: "refuse to be hurried", lure: "dangle a carrot on a stick", demand: "the carrot they were promised", peril: "a braying, kicking traffic jam"}

  mash-thing:
    helper: true
    title: Mash-up Things
    description: Roll for the ordinary object in a Timeline Mash-up, with its flaw, its haunt, how it goes wrong in use and what becomes of people it falls on.
    columns: [flaw, haunt, slip, fallout]
    rows:
      - {text: "umbrella", plural: "umbrellas", flaw: "get left on buses", haunt: "the lost property office", slip: "opening it by accident", fallout: "never get caught in the rain"}
      - {text: "sausage", plural: "sausages", flaw: "attract every dog for miles", haunt: "the butcher's shop", slip: "attracting dogs", fallout: "are followed everywhere by dogs"}
      - {text: "sock", plural: "socks", flaw: "vanish in the wash", haunt: "the launderette", slip: "putting a hole in it", fallout: "own thousands, and not one pair"}
      - {text: "cabbage", plural: "cabbages", flaw: "attract slugs", haunt: "the vegetable patch", slip: "ending up with coleslaw", fallout: "are sick to death of coleslaw"}
      - {text: "trombone", plural: "trombones", flaw: "take up half the house", haunt: "the bandstand", slip: "playing a rude note", fallout: "get drafted into brass bands"}
      - {text: "rubber duck", plural: "rubber ducks", flaw: "squeak at the slightest touch", haunt: "the bath shop", slip: "making it squeak", fallout: "wade through life, squeaking"}
      - {text: "wig", plural: "wigs", flaw: "blow away in the slightest breeze", haunt: "the costume shop", slip: "getting hair in everything", fallout: "are never recognised twice"}
      - {text: "pancake", plural: "pancakes", flaw: "have all stuck together", haunt: "the pancake house", slip: "getting syrup on everything", fallout: "wear frying pans as hats"}
      - {text: "balloon", plural: "balloons", flaw: "keep floating away", haunt: "the party shop", slip: "popping it", fallout: "are always being mistaken for parties"}
      - {text: "pineapple", plural: "pineapples", flaw: "ferment in warm weather", haunt: "the fruit market", slip: "getting juice everywhere", fallout: "wear helmets to bed"}
      - {text: "pillow", plural: "pillows", flaw: "leak feathers", haunt: "the bed shop", slip: "stopping for a lie-down", fallout: "can have a nap anywhere"}
      - {text: "teapot", plural: "teapots", flaw: "keep getting smashed", haunt: "the tea room", slip: "snapping off the spout", fallout: "crunch about on broken china"}
      - {text: "traffic cone", plural: "traffic cones", flaw: "get borrowed by students", haunt: "the roadworks", slip: "diverting the traffic", fallout: "cause tailbacks wherever they go"}
      - {text: "meatball", plural: "meatballs", flaw: "roll under the furniture", haunt: "the Italian restaurant", slip: "getting sauce everywhere", fallout: "carry spaghetti, just in case"}
      - {text: "accordion", plural: "accordions", flaw: "wheeze all night", haunt: "the folk club", slip: "breaking into a polka", fallout: "leave a trail of terrible chords"}
      - {text: "potato", plural: "potatoes", flaw: "sprout in the dark", haunt: "the chip shop", slip: "ending up with mash", fallout: "all run chip shops"}
      - {text: "alarm clock", plural: "alarm clocks", flaw: "go off at all hours", haunt: "the clock shop", slip: "setting off the alarm", fallout: "have not had a lie-in for years"}
      - {text: "doughnut", plural: "doughnuts", flaw: "get eaten at midnight", haunt: "the bakery", slip: "squirting anyone with jam", fallout: "are followed everywhere by wasps"}
      - {text: "bowling ball", plural: "bowling balls", flaw: "keep falling through the floor", haunt: "the bowling alley", slip: "dropping it on a foot", fallout: "have very flat heads"}
      - {text: "onion", plural: "onions", flaw: "make the whole family cry", haunt: "the greengrocer's", slip: "bursting into tears", fallout: "are always in tears"}
      - {text: "cactus", plural: "cacti", flaw: "are agony to count", haunt: "the garden centre", slip: "needing tweezers afterwards", fallout: "look before they sit down"}
      - {text: "roller skate", plural: "roller skates", flaw: "keep rolling off downhill", haunt: "the roller disco", slip: "letting it roll away", fallout: "dare not use the stairs"}
      - {text: "banana", plural: "bananas", flaw: "go brown in three days", haunt: "the monkey house", slip: "slipping on the skin", fallout: "are trailed by hopeful monkeys"}
      - {text: "ice lolly", plural: "ice lollies", flaw: "melt by lunchtime", haunt: "the beach kiosk", slip: "licking it", fallout: "are sticky from head to foot"}
      - {text: "kipper", plural: "kippers", flaw: "stink out the house", haunt: "the fish market", slip: "leaving a smell of fish", fallout: "are followed everywhere by cats"}
      - {text: "mousetrap", plural: "mousetraps", flaw: "snap at their fingers", haunt: "the hardware shop", slip: "getting a finger caught", fallout: "never go barefoot"}
      - {text: "firework", plural: "fireworks", flaw: "go off in warm rooms", haunt: "the firework factory", slip: "lighting the fuse", fallout: "are banned from bonfires"}
      - {text: "watermelon", plural: "watermelons", flaw: "will not fit in a wallet", haunt: "the fruit stall", slip: "spraying pips everywhere", fallout: "always have pips in their hair"}
      - {text: "custard pie", plural: "custard pies", flaw: "keep getting thrown", haunt: "the circus", slip: "getting a faceful", fallout: "have given up wearing nice clothes"}
      - {text: "boomerang", plural: "boomerangs", flaw: "keep flying back to the bank", haunt: "the sports shop", slip: "getting hit on the back of the head", fallout: "have learned to duck twice"}
      - {text: "whoopee cushion", plural: "whoopee cushions", flaw: "make rude noises under the mattress", haunt: "the joke shop", slip: "making a rude noise", fallout: "are not invited to funerals"}
      - {text: "tomato", plural: "tomatoes", flaw: "keep turning to ketchup", haunt: "the greenhouse", slip: "making ketchup", fallout: "only ever wear red"}
      - {text: "cowbell", plural: "cowbells", flaw: "clank all night", haunt: "the dairy farm", slip: "summoning a cow", fallout: "are followed everywhere by cattle"}
      - {text: "snowball", plural: "snowballs", flaw: "turn into puddles indoors", haunt: "the ski slope", slip: "letting it melt", fallout: "wear scarves all summer"}
      - {text: "beach ball", plural: "beach balls", flaw: "are slowly going flat", haunt: "the seaside", slip: "puncturing it", fallout: "are trailed by hopeful sea lions"}
      - {text: "cuckoo clock", plural: "cuckoo clocks", flaw: "wake the whole house every hour", haunt: "the antique shop", slip: "waking the cuckoo", fallout: "dread the stroke of twelve"}

  mash-deed:
    helper: true
    title: Mash-up Deeds
    description: Roll for the small act that sets off a Timeline Mash-up, with who does it most, when it happens and how to bring it on.
    columns: [does, prone, occasion, bait, peril]
    rows:
      - {text: "sneezing", does: "sneezes", prone: "hay fever sufferers", occasion: "flower show", bait: "throw pepper about", peril: "a burst sack of pepper", tags: [loud]}
      - {text: "yawning", does: "yawns", prone: "new parents", occasion: "long speech", bait: "read out the minutes of a meeting", peril: "a loudspeaker playing lullabies", tags: [loud]}
      - {text: "giggling", does: "giggles", prone: "ticklish people", occasion: "sleepover", bait: "tickle everyone", peril: "a runaway tickling machine", tags: [loud]}
      - {text: "blushing", does: "blushes", prone: "shy people", occasion: "first date", bait: "read out somebody's diary", peril: "a diary being read aloud"}
      - {text: "sighing", does: "sighs", prone: "bored teenagers", occasion: "maths lesson", bait: "announce a three-hour delay", peril: "an announcement of further delays", tags: [loud]}
      - {text: "snoring", does: "snores", prone: "grandfathers", occasion: "Sunday lunch", bait: "hand out pillows and cocoa", peril: "a dangerously comfortable armchair", tags: [loud]}
      - {text: "screaming", does: "screams", prone: "horror film fans", occasion: "ghost train ride", bait: "release a large spider", peril: "a box of escaped spiders", tags: [loud]}
      - {text: "crying", does: "cries", prone: "soppy uncles", occasion: "sad film", bait: "chop onions", peril: "a truckload of chopped onions", tags: [loud]}
      - {text: "fibbing", does: "tells a fib", prone: "politicians", occasion: "election debate", bait: "ask what everyone thinks of his haircut", peril: "a friend with an awful new haircut", tags: [loud]}
      - {text: "boasting", does: "boasts", prone: "proud parents", occasion: "school reunion", bait: "ask how everyone's children are doing", peril: "a prize-giving for gifted children", tags: [loud]}
      - {text: "apologising", does: "apologises", prone: "polite people", occasion: "crowded bus ride", bait: "get in everybody's way", peril: "a doorway too narrow for two", tags: [loud]}
      - {text: "groaning", does: "groans", prone: "people with bad backs", occasion: "pun contest", bait: "tell dreadful jokes", peril: "a dad with a new joke book", tags: [loud]}
      - {text: "burping", does: "burps", prone: "lemonade drinkers", occasion: "fizzy drink tasting", bait: "hand out fizzy drinks", peril: "a burst lemonade main", tags: [loud]}
      - {text: "shivering", does: "shivers", prone: "outdoor swimmers", occasion: "camping trip", bait: "drop ice down people's necks", peril: "an icy draught"}
      - {text: "clapping", does: "claps", prone: "theatre lovers", occasion: "school play", bait: "do a cartwheel and take a bow", peril: "a flashing APPLAUSE sign", tags: [loud]}
      - {text: "grumbling", does: "grumbles", prone: "commuters", occasion: "wet holiday", bait: "put all the prices up", peril: "a queue that has stopped moving", tags: [loud]}
      - {text: "gossiping", does: "gossips", prone: "nosy neighbours", occasion: "coffee morning", bait: "start a juicy rumour", peril: "a really juicy rumour", tags: [loud]}
      - {text: "sulking", does: "sulks", prone: "bad losers", occasion: "family board game", bait: "beat everyone at cards and gloat", peril: "a cake with one slice too few"}
      - {text: "cheering", does: "cheers", prone: "football fans", occasion: "cup final", bait: "score a spectacular goal", peril: "a last-minute winning goal", tags: [loud]}
      - {text: "singing", does: "sings", prone: "choir members", occasion: "carol service", bait: "start up a karaoke machine", peril: "a dangerously catchy chorus", tags: [loud]}
      - {text: "dancing", does: "dances", prone: "embarrassing uncles", occasion: "wedding disco", bait: "put on some disco music", peril: "an approaching conga line", tags: [loud]}
      - {text: "scratching", does: "scratches an itch", prone: "flea trainers", occasion: "nit inspection", bait: "talk about fleas", peril: "an escaped flea circus"}
      - {text: "coughing", does: "coughs", prone: "chimney sweeps", occasion: "smoky barbecue", bait: "beat a dusty rug", peril: "a rolling cloud of dust", tags: [loud]}
      - {text: "gasping", does: "gasps", prone: "easily shocked aunts", occasion: "magic show", bait: "reveal that he is your long-lost twin", peril: "a shocking revelation", tags: [loud]}
      - {text: "stumbling", does: "stumbles", prone: "clumsy people", occasion: "three-legged race", bait: "tie everyone's shoelaces together", peril: "a loose paving stone"}
      - {text: "shouting", does: "shouts", prone: "sports coaches", occasion: "family argument", bait: "pretend that he can't hear you", peril: "a very bad phone line", tags: [loud]}
      - {text: "whispering", does: "whispers", prone: "librarians", occasion: "game of hide-and-seek", bait: "warn everyone not to wake the baby", peril: "a baby who has just dropped off", tags: [loud]}
      - {text: "waving", does: "waves", prone: "minor royals", occasion: "royal parade", bait: "say a long goodbye from a distance", peril: "a departing cruise ship"}
      - {text: "hugging", does: "gives a hug", prone: "affectionate aunts", occasion: "family reunion", bait: "stand there looking sad with open arms", peril: "an aunt with her arms out"}
      - {text: "panicking", does: "panics", prone: "born worriers", occasion: "fire drill", bait: "say that there is no cause for alarm", peril: "a sign saying STAY CALM", tags: [loud]}
      - {text: "daydreaming", does: "daydreams", prone: "schoolchildren", occasion: "staff meeting", bait: "explain pensions", peril: "a long talk about pensions"}
      - {text: "slurping", does: "slurps", prone: "soup lovers", occasion: "noodle supper", bait: "serve soup with no spoons", peril: "a trolley of very hot soup", tags: [loud]}
      - {text: "sweating", does: "sweats", prone: "marathon runners", occasion: "fun run", bait: "hand out very hot curry", peril: "a radiator stuck on full"}
      - {text: "arguing", does: "argues", prone: "brothers and sisters", occasion: "long car journey", bait: "ask whose turn it is to wash up", peril: "a single remaining biscuit", tags: [loud]}
      - {text: "drooling", does: "drools", prone: "hungry people", occasion: "cake sale", bait: "fry bacon", peril: "a drifting smell of bacon"}
      - {text: "interrupting", does: "interrupts", prone: "know-alls", occasion: "quiz night", bait: "tell a story with all the facts wrong", peril: "a tour guide getting everything wrong", tags: [loud]}

  mash-place:
    helper: true
    title: Mash-up Places
    description: Roll for the everyday place in a Timeline Mash-up, with how people would live there, what it stocks and its house rule.
    columns: [life, stock, rule, peril]
    rows:
      - {text: "car wash", plural: "car washes", life: "are waxed twice a day", stock: "soap suds", rule: "rinse and wax everybody", peril: "a giant spinning brush"}
      - {text: "library", plural: "libraries", life: "are raising their children in total silence", stock: "overdue books", rule: "shush everybody", peril: "a toppling bookcase"}
      - {text: "bakery", plural: "bakeries", life: "sleep on warm loaves", stock: "stale buns", rule: "put on a hairnet", peril: "a wall of rising dough"}
      - {text: "bus station", plural: "bus stations", life: "have been queueing for three generations", stock: "old timetables", rule: "queue for forty minutes", peril: "a reversing double-decker"}
      - {text: "bowling alley", plural: "bowling alleys", life: "have to rent their shoes", stock: "rented shoes", rule: "change into rented shoes", peril: "a stray bowling ball"}
      - {text: "launderette", plural: "launderettes", life: "dress entirely in lost socks", stock: "odd socks", rule: "wash and fold their socks", peril: "a washing machine on the rampage"}
      - {text: "museum", plural: "museums", life: "sleep in the mummy cases", stock: "broken pottery", rule: "put up a DO NOT TOUCH sign", peril: "a collapsing dinosaur skeleton"}
      - {text: "swimming pool", plural: "swimming pools", life: "are permanently wrinkled", stock: "inflatable armbands", rule: "shower and put on a swimming cap", peril: "a colossal belly flop"}
      - {text: "garden centre", plural: "garden centres", life: "live in the display sheds", stock: "compost", rule: "water everything in sight", peril: "an overexcited sprinkler"}
      - {text: "post office", plural: "post offices", life: "live on the glue from stamps", stock: "second-class stamps", rule: "weigh and stamp everybody", peril: "an avalanche of parcels"}
      - {text: "supermarket", plural: "supermarkets", life: "have split into tribes, one to each aisle", stock: "baked beans", rule: "ask for a loyalty card", peril: "a runaway train of trolleys"}
      - {text: "ice rink", plural: "ice rinks", life: "can only travel anticlockwise", stock: "crushed ice", rule: "put on ice skates", peril: "a skater who cannot stop"}
      - {text: "cinema", plural: "cinemas", life: "know one film by heart", stock: "popcorn", rule: "sit through half an hour of adverts", peril: "an erupting popcorn machine"}
      - {text: "petting zoo", plural: "petting zoos", life: "are fed pellets by visiting children", stock: "goat food", rule: "stroke a guinea pig", peril: "a charging billy goat"}
      - {text: "hair salon", plural: "hair salons", life: "talk of nothing but their holidays", stock: "hairspray", rule: "ask everyone about their holidays", peril: "a choking cloud of hairspray"}
      - {text: "airport", plural: "airports", life: "sleep on the luggage carousel", stock: "lost luggage", rule: "search everybody's luggage", peril: "a speeding luggage cart"}
      - {text: "gift shop", plural: "gift shops", life: "live entirely on fudge", stock: "novelty key rings", rule: "buy a souvenir tea towel", peril: "an avalanche of snow globes"}
      - {text: "water park", plural: "water parks", life: "go to work by slide", stock: "rubber rings", rule: "go down the big slide", peril: "a wave machine on full power"}
      - {text: "sauna", plural: "saunas", life: "own nothing but a towel each", stock: "small damp towels", rule: "change into a small towel", peril: "a blinding cloud of steam"}
      - {text: "cheese shop", plural: "cheese shops", life: "can be smelled from ten miles away", stock: "ripe cheese", rule: "offer round some cheese", peril: "a runaway wheel of cheddar"}
      - {text: "gym", plural: "gyms", life: "have run for years without getting anywhere", stock: "sweaty towels", rule: "do fifty squats", peril: "a treadmill flinging off joggers"}
      - {text: "aquarium", plural: "aquariums", life: "draw lots to sleep next to the sharks", stock: "fish food", rule: "feed the sharks", peril: "a leaping shark"}
      - {text: "campsite", plural: "campsites", life: "share one cold shower", stock: "bent tent pegs", rule: "put up a tent", peril: "a low-flying tent"}
      - {text: "furniture showroom", plural: "furniture showrooms", life: "live in the pretend kitchens", stock: "flat-pack wardrobes", rule: "assemble a wardrobe", peril: "a collapsing flat-pack wardrobe"}
      - {text: "bingo hall", plural: "bingo halls", life: "are all waiting on one number", stock: "numbered balls", rule: "win a game of bingo", peril: "a stampede of pensioners"}
      - {text: "golf course", plural: "golf courses", life: "live in the bunkers for safety", stock: "lost golf balls", rule: "shout \"Fore!\"", peril: "a hail of golf balls"}
      - {text: "pizzeria", plural: "pizzerias", life: "build their homes from pizza boxes", stock: "garlic bread", rule: "ask who wants extra cheese", peril: "a flying disc of dough"}
      - {text: "circus", plural: "circuses", life: "go to work by cannon", stock: "red noses", rule: "put on a red nose", peril: "a human cannonball"}
      - {text: "shoe shop", plural: "shoe shops", life: "keep their babies in shoeboxes", stock: "left shoes", rule: "measure everybody's feet", peril: "an avalanche of shoeboxes"}
      - {text: "fish market", plural: "fish markets", life: "are under permanent siege by cats", stock: "yesterday's haddock", rule: "guess the weight of a haddock", peril: "a flying halibut"}
      - {text: "karaoke bar", plural: "karaoke bars", life: "have nine songs between them", stock: "power ballads", rule: "sing a power ballad", peril: "a dreadful high note"}
      - {text: "hedge maze", plural: "hedge mazes", life: "are still looking for the way out", stock: "hedge clippings", rule: "trim a hedge into a peacock", peril: "a runaway hedge trimmer"}
      - {text: "sweet shop", plural: "sweet shops", life: "have eleven teeth between them", stock: "gobstoppers", rule: "finish a gobstopper", peril: "a flood of hot toffee"}
      - {text: "building site", plural: "building sites", life: "live in houses with no roofs yet", stock: "bricks", rule: "take three tea breaks", peril: "a swinging wrecking ball"}
      - {text: "funfair", plural: "funfairs", life: "live on candyfloss and feel sick", stock: "candyfloss", rule: "win a goldfish", peril: "a runaway bumper car"}

  mash-job:
    helper: true
    title: Mash-up Jobs
    description: Roll for the trade that goes wrong in a Timeline Mash-up, with its task, its tensest moment and what people bring to it.
    columns: [task, crisis, visit, work, kit]
    rows:
      - {text: "surgeon", plural: "surgeons", task: "take out an appendix", crisis: "in the middle of an operation", visit: "Turn up with a bad appendix", work: "most operations are performed", kit: "a surgical mask", tags: [hands, rush, help]}
      - {text: "dentist", plural: "dentists", task: "pull a tooth", crisis: "with the drill running", visit: "Turn up with toothache", work: "most teeth are pulled", kit: "a tiny drill", tags: [hands, help]}
      - {text: "pilot", plural: "pilots", task: "land a plane", crisis: "while coming in to land", work: "most planes are flown", kit: "a flight plan"}
      - {text: "firefighter", plural: "firefighters", task: "put out a fire", crisis: "halfway up the ladder", visit: "Report a fire", work: "most fires are fought", kit: "a fire hose", tags: [hands, rush, help]}
      - {text: "plumber", plural: "plumbers", task: "fix a leak", crisis: "while your kitchen is flooding", visit: "Report a burst pipe", work: "most toilets are plumbed in", kit: "a plunger", tags: [hands, rush, help]}
      - {text: "barber", plural: "barbers", task: "shave a customer", crisis: "with a razor at your throat", visit: "Come in with a terrible fringe", work: "most hair is cut", kit: "a pair of scissors", tags: [hands, help]}
      - {text: "judge", plural: "judges", task: "try a case", crisis: "while passing sentence", work: "most criminals are sentenced", kit: "a gavel"}
      - {text: "lifeguard", plural: "lifeguards", task: "rescue a swimmer", crisis: "in the middle of a rescue", visit: "Get cramp in the pool", work: "most swimmers are rescued", kit: "a rubber ring", tags: [hands, rush, help]}
      - {text: "vet", plural: "vets", task: "bandage a paw", crisis: "with your hamster on the table", visit: "Bring in a sick tortoise", work: "most sick pets are treated", kit: "a pet carrier", tags: [hands, rush, help]}
      - {text: "mechanic", plural: "mechanics", task: "change a tyre", crisis: "with your engine in pieces", visit: "Turn up with a flat tyre", work: "most brakes are repaired", kit: "an oily rag", tags: [hands, rush, help]}
      - {text: "chef", plural: "chefs", task: "cook a banquet", crisis: "during the dinner rush", visit: "Complain about the soup", work: "most restaurant meals are cooked", kit: "a ladle", tags: [hands, help]}
      - {text: "midwife", plural: "midwives", task: "deliver a baby", crisis: "while delivering twins", work: "most babies are delivered", kit: "a baby blanket", tags: [rush]}
      - {text: "police officer", plural: "police officers", task: "arrest a burglar", crisis: "in the middle of an arrest", visit: "Report a burglary", work: "most arrests are made", kit: "a pair of handcuffs", tags: [hands, rush, help]}
      - {text: "electrician", plural: "electricians", task: "mend a fuse", crisis: "while holding a live wire", visit: "Report a power cut", work: "most houses are wired", kit: "a coil of wire", tags: [hands, rush, help]}
      - {text: "bus driver", plural: "bus drivers", task: "drive a bus", crisis: "on hairpin bends", work: "most buses are driven", kit: "a ticket machine"}
      - {text: "newsreader", plural: "newsreaders", task: "read the news", crisis: "live on air", work: "the evening news is read", kit: "a microphone", tags: [rush]}
      - {text: "bank manager", plural: "bank managers", task: "approve a loan", crisis: "while counting your savings", visit: "Come in about your debts", work: "most banks are run", kit: "a cash box", tags: [help]}
      - {text: "head teacher", plural: "head teachers", task: "silence six hundred children", crisis: "during assembly", visit: "Report a bully", work: "most schools are run", kit: "a school bell", tags: [help]}
      - {text: "lion tamer", plural: "lion tamers", task: "get a lion back in its cage", crisis: "in front of a hungry lion", visit: "Report an escaped lion", work: "most lions are tamed", kit: "a hoop and chair", tags: [hands, rush, help]}
      - {text: "bomb disposal expert", plural: "bomb disposal experts", task: "defuse a bomb", crisis: "with ten seconds on the timer", visit: "Report a ticking parcel", work: "most bombs are defused", kit: "a blast helmet", tags: [hands, rush, help]}
      - {text: "locksmith", plural: "locksmiths", task: "pick a lock", crisis: "while you wait outside in the rain", visit: "Lock yourself out", work: "most locks are fitted", kit: "a bunch of keys", tags: [hands, rush, help]}
      - {text: "optician", plural: "opticians", task: "test a pilot's eyesight", crisis: "during eye tests", visit: "Turn up with blurry eyes", work: "most glasses are fitted", kit: "an eye chart", tags: [help]}
      - {text: "window cleaner", plural: "window cleaners", task: "clean a skyscraper", crisis: "forty floors up", work: "most skyscrapers are cleaned", kit: "a ladder", tags: [hands]}
      - {text: "driving instructor", plural: "driving instructors", task: "teach a three-point turn", crisis: "in the fast lane", visit: "Say you can't find the brake", work: "most driving lessons are given", kit: "a clipboard", tags: [help]}
      - {text: "babysitter", plural: "babysitters", task: "put twins to bed", crisis: "when the baby has just dropped off", work: "most children are put to bed", kit: "a book of bedtime stories"}
      - {text: "bodyguard", plural: "bodyguards", task: "stop a kidnapping", crisis: "during an ambush", visit: "Say you are being followed", work: "most presidents are guarded", kit: "an earpiece", tags: [hands, rush, help]}
      - {text: "referee", plural: "referees", task: "control a cup final", crisis: "during a penalty shoot-out", visit: "Complain about a foul", work: "most cup finals are refereed", kit: "a red card", tags: [help]}
      - {text: "tailor", plural: "tailors", task: "make a wedding suit", crisis: "while pinning your trousers", visit: "Turn up with split trousers", work: "most trousers are made", kit: "a tape measure", tags: [hands, help]}
      - {text: "beekeeper", plural: "beekeepers", task: "catch a swarm of bees", crisis: "with the hive open", visit: "Report a swarm in your chimney", work: "most bees are kept", kit: "a beehive", tags: [hands, rush, help]}
      - {text: "mountain rescuer", plural: "mountain rescuers", task: "dig out a skier", crisis: "on the edge of a cliff", visit: "Get stuck on a ledge", work: "most climbers are rescued", kit: "a coil of rope", tags: [hands, rush, help]}
      - {text: "ship's captain", plural: "ship's captains", task: "dock an ocean liner", crisis: "with an iceberg ahead", visit: "Point out an iceberg", work: "most ships are steered", kit: "a telescope", tags: [help]}
      - {text: "ambassador", plural: "ambassadors", task: "stop a war", crisis: "during peace talks", visit: "Lose your passport abroad", work: "most peace talks are led", kit: "a peace treaty", tags: [rush, help]}
      - {text: "waiter", plural: "waiters", task: "serve six bowls of soup", crisis: "while carrying hot soup", visit: "Find a fly in your soup", work: "most dinners are served", kit: "a tray of soup", tags: [help]}
      - {text: "tattooist", plural: "tattooists", task: "draw an anchor on a sailor", crisis: "halfway through your tattoo", visit: "Point out a spelling mistake", work: "most tattoos are done", kit: "a buzzing needle", tags: [hands, help]}
      - {text: "piano mover", plural: "piano movers", task: "get a piano upstairs", crisis: "halfway up the stairs with a piano", visit: "Get a piano stuck on the stairs", work: "most pianos are moved", kit: "a grand piano", tags: [hands, help]}
      - {text: "zookeeper", plural: "zookeepers", task: "wash a hippo", crisis: "with the tiger's cage open", visit: "Report a missing python", work: "most zoos are run", kit: "a feeding bucket", tags: [hands, help]}

  mash-machine:
    helper: true
    title: Mash-up Machines
    description: Roll for the machine in a Timeline Mash-up, with what it is for, how it fails and what life is like without it.
    columns: [work, fault, lack, peril]
    rows:
      - {text: "lift", plural: "lifts", work: "go up and down", fault: "sticks between floors", lack: "nobody has seen the top floor in years", peril: "a plummeting lift", tags: [big]}
      - {text: "toaster", plural: "toasters", work: "make toast", fault: "goes cold", lack: "people are leaving bread out in the sun", peril: "a volley of burning toast", tags: [home]}
      - {text: "washing machine", plural: "washing machines", work: "do the laundry", fault: "stops mid-spin", lack: "the nation is down to its last clean sock", peril: "a tidal wave of suds", tags: [home]}
      - {text: "fridge", plural: "fridges", work: "keep the milk cold", fault: "starts to thaw", lack: "all milk is now cheese", peril: "a toppling fridge", tags: [home]}
      - {text: "vacuum cleaner", plural: "vacuum cleaners", work: "clean the carpet", fault: "loses suction", lack: "the fluff is now waist deep", peril: "a vacuum cleaner on the rampage", tags: [home]}
      - {text: "lawnmower", plural: "lawnmowers", work: "cut the grass", fault: "stalls", lack: "it takes a search party to find the shed", peril: "a runaway lawnmower", tags: [home]}
      - {text: "train", plural: "trains", work: "pull out of the station", fault: "stops in a tunnel", lack: "commuters are raising families on the platform", peril: "a runaway train", tags: [big]}
      - {text: "aeroplane", plural: "aeroplanes", work: "take off", fault: "won't take off", lack: "holidays are spent in the departure lounge", peril: "a very low aeroplane", tags: [big]}
      - {text: "submarine", plural: "submarines", work: "come up for air", fault: "sticks on the seabed", lack: "the navy is making do with snorkels", peril: "a submarine surfacing without warning"}
      - {text: "cash machine", plural: "cash machines", work: "hand over money", fault: "won't pay out", lack: "everyone is paying in buttons", peril: "a cash machine spitting coins"}
      - {text: "traffic light", plural: "traffic lights", work: "turn green", fault: "sticks on red", lack: "some drivers have been waiting since March", peril: "a four-way traffic jam"}
      - {text: "lighthouse", plural: "lighthouses", work: "light up", fault: "goes dark", lack: "ships keep turning up in the high street", peril: "a badly lost oil tanker", tags: [big]}
      - {text: "printer", plural: "printers", work: "print a page", fault: "jams", lack: "monks are back to copying everything by hand", peril: "a blizzard of printer paper", tags: [home]}
      - {text: "kettle", plural: "kettles", work: "boil water", fault: "won't boil", lack: "the nation is drinking cold tea", peril: "a kettle about to explode", tags: [home]}
      - {text: "television", plural: "televisions", work: "show the football", fault: "goes blank", lack: "families are having to talk to each other", peril: "a television thrown from a window", tags: [home]}
      - {text: "escalator", plural: "escalators", work: "carry shoppers upstairs", fault: "grinds to a halt", lack: "shoppers have been stranded halfway up for weeks", peril: "an escalator at triple speed", tags: [big]}
      - {text: "roller coaster", plural: "roller coasters", work: "loop the loop", fault: "stops upside down", lack: "some riders have been upside down since Easter", peril: "a roller coaster off its rails", tags: [big]}
      - {text: "tower crane", plural: "tower cranes", work: "lift girders", fault: "stops mid-lift", lack: "every new building is a bungalow", peril: "a wildly swinging girder", tags: [big]}
      - {text: "ferry", plural: "ferries", work: "cross the harbour", fault: "drifts off course", lack: "islanders are swimming to work", peril: "a ferry missing the dock"}
      - {text: "dishwasher", plural: "dishwashers", work: "wash the dishes", fault: "stops mid-rinse", lack: "people are eating soup out of hats", peril: "a landslide of dirty plates", tags: [home]}
      - {text: "oven", plural: "ovens", work: "cook dinner", fault: "goes cold", lack: "every meal is salad", peril: "an oven belching smoke", tags: [home]}
      - {text: "hairdryer", plural: "hairdryers", work: "dry hair", fault: "runs out of puff", lack: "people dry their hair out of car windows", peril: "a gale-force hairdryer", tags: [home]}
      - {text: "doorbell", plural: "doorbells", work: "ring", fault: "won't ring", lack: "guests are camping on every doorstep", peril: "a doorbell that won't stop", tags: [home]}
      - {text: "vending machine", plural: "vending machines", work: "hand over a snack", fault: "jams", lack: "office workers have started eating the pot plants", peril: "a volley of fizzy cans"}
      - {text: "tractor", plural: "tractors", work: "plough a field", fault: "stalls", lack: "farmers are ploughing with spoons", peril: "a driverless tractor", tags: [big]}
      - {text: "fire engine", plural: "fire engines", work: "race to a fire", fault: "stalls", lack: "fires have to be brought to the station", peril: "a thrashing fire hose", tags: [big]}
      - {text: "space rocket", plural: "space rockets", work: "blast off", fault: "won't lift off", lack: "astronauts are building a very long ladder", peril: "a rocket launching sideways", tags: [big]}
      - {text: "drawbridge", plural: "drawbridges", work: "open for boats", fault: "sticks halfway", lack: "every ship has had its mast sawn off", peril: "a bridge opening without warning", tags: [big]}
      - {text: "cable car", plural: "cable cars", work: "climb the mountain", fault: "stops over a gorge", lack: "skiers have been dangling since Christmas", peril: "a wildly swinging cable car", tags: [big]}
      - {text: "shower", plural: "showers", work: "spray hot water", fault: "runs cold", lack: "everyone stands well apart on buses", peril: "a jet of freezing water", tags: [home]}
      - {text: "telephone", plural: "telephones", work: "put a call through", fault: "loses its signal", lack: "all business is done by shouting", peril: "a tangle of fallen phone lines", tags: [home]}
      - {text: "bulldozer", plural: "bulldozers", work: "knock down a wall", fault: "stalls", lack: "old buildings have to be nibbled down with pliers", peril: "a driverless bulldozer", tags: [big]}
      - {text: "ice cream van", plural: "ice cream vans", work: "serve ice cream", fault: "starts to thaw", lack: "children are rioting in every park", peril: "a flood of melted ice cream", tags: [big]}
      - {text: "sewing machine", plural: "sewing machines", work: "stitch a seam", fault: "jams", lack: "trousers are held together with staples", peril: "a volley of flying needles", tags: [home]}
      - {text: "helicopter", plural: "helicopters", work: "leave the ground", fault: "won't lift off", lack: "millionaires are having to take the bus", peril: "a helicopter flying sideways", tags: [big]}
      - {text: "bus", plural: "buses", work: "stop for passengers", fault: "stalls on a hill", lack: "some bus queues have their own schools", peril: "a bus rolling backwards", tags: [big]}

  mash-event:
    helper: true
    title: Mash-up Occasions
    description: Roll for the solemn occasion in a Timeline Mash-up, with who runs it, its big moment and what is at stake.
    columns: [host, moment, stake]
    rows:
      - {text: "wedding", plural: "weddings", host: "vicar", moment: "the exchange of rings", stake: "get married", tags: [movable, official]}
      - {text: "murder trial", plural: "murder trials", host: "judge", moment: "the verdict", stake: "be found innocent", tags: [contest, movable, official]}
      - {text: "coronation", plural: "coronations", host: "archbishop", moment: "the crowning", stake: "take the throne", tags: [movable, official]}
      - {text: "driving test", plural: "driving tests", host: "examiner", moment: "the three-point turn", stake: "get a licence", tags: [contest, official]}
      - {text: "job interview", plural: "job interviews", host: "interviewer", moment: "the job offer", stake: "get hired", tags: [contest, movable, official]}
      - {text: "election", plural: "elections", host: "town clerk", moment: "the final count", stake: "run the country", tags: [contest, movable, official]}
      - {text: "peace conference", plural: "peace conferences", host: "ambassador", moment: "the signing of the treaty", stake: "win back a province", tags: [contest, movable, official]}
      - {text: "graduation", plural: "graduations", host: "professor", moment: "the big speech", stake: "get a degree", tags: [movable, official]}
      - {text: "auction", plural: "auctions", host: "auctioneer", moment: "the final bid", stake: "buy an old master", tags: [contest, movable, official]}
      - {text: "will reading", plural: "will readings", host: "lawyer", moment: "the bit about the money", stake: "inherit the house", tags: [contest, movable, official]}
      - {text: "birthday party", plural: "birthday parties", host: "birthday girl", moment: "the cutting of the cake", stake: "get some cake", tags: [movable]}
      - {text: "rocket launch", plural: "rocket launches", host: "flight director", moment: "the end of the countdown", stake: "go to the moon", tags: [official]}
      - {text: "school exam", plural: "school exams", host: "teacher", moment: "the last question", stake: "pass maths", tags: [contest, movable, official]}
      - {text: "awards ceremony", plural: "awards ceremonies", host: "presenter", moment: "the opening of the envelope", stake: "win Best Actor", tags: [contest, movable, official]}
      - {text: "marriage proposal", plural: "marriage proposals", host: "suitor", moment: "the big question", stake: "get engaged", tags: [contest, movable]}
      - {text: "bank robbery", plural: "bank robberies", host: "robber", moment: "the getaway", stake: "get into the vault"}
      - {text: "chess final", plural: "chess finals", host: "referee", moment: "the winning move", stake: "be champion", tags: [movable, official]}
      - {text: "christening", plural: "christenings", host: "vicar", moment: "the naming of the baby", stake: "name the baby", tags: [movable, official]}
      - {text: "ship launch", plural: "ship launches", host: "admiral", moment: "the smashing of the bottle", stake: "name the ship", tags: [official]}
      - {text: "duel", plural: "duels", host: "duellist", moment: "the tenth pace", stake: "avenge an insult", tags: [contest, movable, official]}
      - {text: "state banquet", plural: "state banquets", host: "butler", moment: "the pudding", stake: "sit by the queen", tags: [movable, official]}
      - {text: "school play", plural: "school plays", host: "drama teacher", moment: "the final song", stake: "play the lead", tags: [movable]}
      - {text: "house sale", plural: "house sales", host: "estate agent", moment: "the signing of the contract", stake: "buy a house", tags: [contest]}
      - {text: "knighting", plural: "knightings", host: "king", moment: "the bit with the sword", stake: "be knighted", tags: [movable, official]}
      - {text: "tax inspection", plural: "tax inspections", host: "tax inspector", moment: "the final bill", stake: "get a refund", tags: [contest, movable]}
      - {text: "séance", plural: "séances", host: "medium", moment: "the message from beyond", stake: "talk to Granny", tags: [spooky, movable]}
      - {text: "beauty contest", plural: "beauty contests", host: "judge", moment: "the crowning of the winner", stake: "wear the sash", tags: [contest, movable, official]}
      - {text: "dog show", plural: "dog shows", host: "judge", moment: "the prize-giving", stake: "win a rosette", tags: [movable, official]}
      - {text: "heart operation", plural: "heart operations", host: "surgeon", moment: "the last stitch", stake: "get a new heart", tags: [movable]}
      - {text: "prison break", plural: "prison breaks", host: "ringleader", moment: "the dash for the wall", stake: "get out of jail"}
      - {text: "piano recital", plural: "piano recitals", host: "pianist", moment: "the final chord", stake: "play an encore", tags: [movable]}
      - {text: "surrender", plural: "surrenders", host: "general", moment: "the raising of the white flag", stake: "stop fighting"}
      - {text: "parole hearing", plural: "parole hearings", host: "prison governor", moment: "the decision", stake: "get out of jail", tags: [contest, movable, official]}
      - {text: "spelling test", plural: "spelling tests", host: "teacher", moment: "the last word", stake: "come top of the class", tags: [contest, movable, official]}
      - {text: "board meeting", plural: "board meetings", host: "company director", moment: "the big vote", stake: "run the company", tags: [contest, movable, official]}
      - {text: "border check", plural: "border checks", host: "border guard", moment: "the stamping of the passport", stake: "go abroad", tags: [contest]}

  mash-contest:
    helper: true
    title: Mash-up Contests
    description: Roll for the game that settles everything in a Timeline Mash-up, with the mark of a champion and how they train.
    columns: [mark, training, peril]
    rows:
      - {text: "arm wrestling", mark: "have one enormous arm", training: "lifting cows with one arm", peril: "a table about to give way"}
      - {text: "musical chairs", mark: "can steal a seat at forty paces", training: "circling the furniture suspiciously", peril: "a stampede for the last chair"}
      - {text: "hide-and-seek", mark: "can fit inside a laundry basket", training: "crouching in wardrobes", peril: "a wardrobe bursting with people"}
      - {text: "hopscotch", mark: "have one magnificent leg", training: "living on one leg", peril: "a charge of hopping professionals"}
      - {text: "limbo dancing", mark: "can stroll under a parked car", training: "walking under lower and lower gates", peril: "a bar at knee height"}
      - {text: "thumb wrestling", mark: "have thumbs like marrows", training: "doing press-ups on their thumbs", peril: "a heavyweight thumb"}
      - {text: "pillow fighting", mark: "can floor an ox with a cushion", training: "beating up mattresses", peril: "a blinding storm of feathers"}
      - {text: "pie eating", mark: "can swallow a pie whole", training: "wolfing down practice pies", peril: "a toppling tower of pies"}
      - {text: "leapfrog", mark: "can clear a postbox from a standstill", training: "vaulting over cattle", peril: "a low-flying leapfrogger"}
      - {text: "yodelling", mark: "can be heard three valleys away", training: "bellowing at mountains", peril: "a yodel-triggered avalanche"}
      - {text: "tiddlywinks", mark: "can flick a button into a distant teacup", training: "flicking buttons into egg cups", peril: "a ricocheting tiddlywink"}
      - {text: "charades", mark: "can mime any film in four seconds", training: "miming film titles at sheep", peril: "a wildly flailing mime"}
      - {text: "apple bobbing", mark: "can hold their breath for ten minutes", training: "lying face down in buckets", peril: "an overturned barrel of apples"}
      - {text: "sack racing", mark: "can hop a mile in four minutes", training: "living in potato sacks", peril: "a bounding herd of sack racers"}
      - {text: "egg-and-spoon racing", mark: "can sprint without a wobble", training: "carrying eggs across rope bridges", peril: "a slick of dropped eggs"}
      - {text: "musical statues", mark: "can stand still until pigeons land", training: "standing still among pigeons", peril: "a heap of toppling human statues"}
      - {text: "tug-of-war", mark: "have arms down to their knees", training: "dragging tractors uphill", peril: "a rope about to snap"}
      - {text: "hula hooping", mark: "have hips that never stop", training: "spinning tractor tyres round their waists", peril: "a runaway hula hoop"}
      - {text: "pancake flipping", mark: "can flip a pancake over a church", training: "tossing manhole covers in frying pans", peril: "a pancake returning from orbit"}
      - {text: "snail racing", mark: "own a very fast snail", training: "shouting encouragement at snails", peril: "a long slick of snail slime"}
      - {text: "bubblegum blowing", mark: "can blow a bubble bigger than a sofa", training: "chewing tyres to build up their jaws", peril: "a house-sized bubble about to burst"}
      - {text: "custard pie throwing", mark: "never miss a nose", training: "hurling puddings at scarecrows", peril: "a stray custard pie"}
      - {text: "sandcastle building", mark: "are wizards with a bucket and spade", training: "digging moats against the clock", peril: "a collapsing ten-foot sandcastle"}
      - {text: "pogo jumping", mark: "have dents in the tops of their heads", training: "bouncing up flights of stairs", peril: "a riderless pogo stick"}
      - {text: "juggling", mark: "can keep nine oranges in the air", training: "throwing crockery at the ceiling", peril: "a shower of dropped skittles"}
      - {text: "skipping", mark: "know two hundred skipping rhymes", training: "jumping rope in lead boots", peril: "a whirling rope across the street"}
      - {text: "paper plane throwing", mark: "can fold a gas bill into a glider", training: "folding every letter they get", peril: "a squadron of sharp paper planes"}
      - {text: "pass the parcel", mark: "can unwrap anything in one second", training: "tearing open other people's post", peril: "a parcel thrown at great speed"}
      - {text: "face pulling", mark: "can cover their nose with their lip", training: "stretching their faces with clothes pegs", peril: "a face that stops traffic"}
      - {text: "cheese rolling", mark: "can fall down a hill at great speed", training: "throwing themselves down slopes", peril: "a cheese doing seventy downhill"}
      - {text: "stone skimming", mark: "have pockets full of flat stones", training: "bouncing plates across ponds", peril: "a low-flying pebble"}
      - {text: "snowball fighting", mark: "can knock off a hat at fifty paces", training: "sleeping with their hands in the freezer", peril: "a snowball with a turnip inside"}
      - {text: "tap dancing", mark: "can be heard coming a mile off", training: "wearing out floors", peril: "an advancing chorus line"}
      - {text: "snap", mark: "have the fastest slap in town", training: "slapping tables until they break", peril: "a flying pack of cards"}
      - {text: "plate spinning", mark: "can keep forty plates on the go", training: "smashing their way through dinner services", peril: "a shower of falling plates"}
      - {text: "stilt racing", mark: "can step over a bus", training: "falling over from great heights", peril: "a toppling stilt racer"}

  mash-stuff:
    helper: true
    title: Mash-up Materials
    description: Roll for what things are made of in a Timeline Mash-up, with its flaw and what it dreads.
    columns: [flaw, enemy, peril]
    rows:
      - {text: "chocolate", flaw: "go soft in the sun", enemy: "warm afternoons", peril: "a wave of melted chocolate"}
      - {text: "cheese", flaw: "smell worse every year", enemy: "mice", peril: "a plague of mice"}
      - {text: "jelly", flaw: "wobble for hours at a touch", enemy: "children with spoons", peril: "a wobbling wall of jelly"}
      - {text: "ice", flaw: "drip all summer", enemy: "radiators", peril: "a runaway patio heater"}
      - {text: "cardboard", flaw: "go soggy in the rain", enemy: "drizzle", peril: "a sudden cloudburst"}
      - {text: "wool", flaw: "shrink in the rain", enemy: "moths", peril: "a cloud of hungry moths"}
      - {text: "gingerbread", flaw: "lose a bit every teatime", enemy: "peckish children", peril: "a school party with no lunch"}
      - {text: "butter", flaw: "slide about in warm weather", enemy: "hot toast", peril: "a slick of melted butter"}
      - {text: "soap", flaw: "foam when it rains", enemy: "wet weather", peril: "a rolling bank of foam"}
      - {text: "glass", flaw: "shatter at a high note", enemy: "sopranos", peril: "a soprano warming up"}
      - {text: "sand", flaw: "crumble as they dry", enemy: "high tide", peril: "an incoming tide"}
      - {text: "wax", flaw: "droop in the afternoons", enemy: "birthday candles", peril: "a fully lit birthday cake"}
      - {text: "toffee", flaw: "stick to everything they touch", enemy: "wasps", peril: "a swarm of delighted wasps"}
      - {text: "bread", flaw: "go stale by Thursday", enemy: "ducks", peril: "a mob of hungry ducks"}
      - {text: "straw", flaw: "blow about in the wind", enemy: "horses", peril: "a hungry carthorse"}
      - {text: "marshmallow", flaw: "swell up in the heat", enemy: "campfires", peril: "a scout troop with toasting forks"}
      - {text: "paper", flaw: "fold up in a strong wind", enemy: "scissors", peril: "a child running with scissors"}
      - {text: "snow", flaw: "turn to slush by March", enemy: "spring", peril: "a lorry spreading salt"}
      - {text: "lettuce", flaw: "wilt by lunchtime", enemy: "slugs", peril: "an advancing line of slugs"}
      - {text: "bubble wrap", flaw: "pop all day long", enemy: "fidgety thumbs", peril: "a crowd with itchy thumbs"}
      - {text: "sponge", flaw: "swell to twice their size in the rain", enemy: "downpours", peril: "a burst water main"}
      - {text: "sugar", flaw: "dissolve in the rain", enemy: "spilt tea", peril: "a runaway tea trolley"}
      - {text: "candyfloss", flaw: "vanish in light drizzle", enemy: "damp mornings", peril: "a bank of damp fog"}
      - {text: "mashed potato", flaw: "lose their shape by teatime", enemy: "gravy", peril: "a flash flood of gravy"}
      - {text: "porcelain", flaw: "chip at the slightest knock", enemy: "bulls", peril: "a bull on the loose"}
      - {text: "birdseed", flaw: "get pecked to bits", enemy: "pigeons", peril: "a dive-bombing flock of pigeons"}
      - {text: "spaghetti", flaw: "go floppy in the rain", enemy: "boiling water", peril: "a slithering heap of wet spaghetti"}
      - {text: "pastry", flaw: "shed flakes everywhere", enemy: "seagulls", peril: "a raiding party of seagulls"}
      - {text: "ice cream", flaw: "drip all summer", enemy: "sunny spells", peril: "a break in the clouds"}
      - {text: "salami", flaw: "smell stronger every summer", enemy: "dogs", peril: "a pack of drooling dogs"}
      - {text: "honeycomb", flaw: "ooze in warm weather", enemy: "bears", peril: "a bear with a napkin on"}
      - {text: "catnip", flaw: "get covered in purring bodies", enemy: "cats", peril: "a wide-eyed mob of cats"}
      - {text: "cake", flaw: "leave a trail of crumbs", enemy: "tea parties", peril: "a tea party looking for seconds"}
      - {text: "meringue", flaw: "crack at the slightest bump", enemy: "hailstones", peril: "a sudden hailstorm"}
      - {text: "tinfoil", flaw: "rustle in the breeze", enemy: "magpies", peril: "a gang of thieving magpies"}
      - {text: "modelling clay", flaw: "keep the shape of whatever they hit", enemy: "toddlers", peril: "a toddler with a rolling pin"}
