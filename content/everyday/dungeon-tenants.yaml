# yaml-language-server: $schema=../../schemas/pack.json
format: 1
# Who lives in a dungeon now. A tenant's `tag` picks its doings, which must suit any room.
tables:
  # `sign` is seen at the entrance, and `leader` is met in a room, or else `away` is found there.
  # A tag such as `not-baths` keeps a row away from that builder.
  dungeon-tenant:
    helper: true
    columns: [tag, wants, parley, leader, away, wandering, sign]
    hidden: [tag]
    rows:
      - text: goblin salvagers
        tags: [not-mint, not-foundry, not-stars, not-fort, not-seal, not-baths]
        tag: goblins
        wants: Twenty of them, stripping the place of metal. They owe a hobgoblin one ton by the new moon, or he takes their children.
        parley: They trade anything for iron, and will guide whoever helps with the lifting.
        leader: Forewoman Skrit, in a colander helmet, is weighing the day's scrap with two guards. She never breaks a deal that was spat on.
        away: Forewoman Skrit is out selling scrap until dusk. Her nephew has her helmet on, and will agree to anything that makes him look important.
        wandering: 1-3 four goblins carrying a girder; 4-5 a child with a magnet; 6 the hobgoblin's collector, early.
        sign: A handcart of hinges and nails stands ready to go.
      - text: army deserters
        tag: deserters
        wants: Fourteen soldiers who refused to burn a village. They want to get home without being hanged.
        parley: Plain clothes, or a promise to carry letters, buys their help. Any talk of rewards starts a fight.
        leader: Sergeant Maud Tarrow is cutting a loaf into fourteen exact parts. She has not slept for days, and asks who sent you.
        away: Sergeant Tarrow went out for food two days ago, and was arrested. Her corporal will give anything for help in freeing her.
        wandering: 1-3 two sentries, who want the password; 4-5 a forager with a stolen goose; 6 an army tracker, alone.
        sign: Badges cut from uniforms have been trodden into the dirt.
      - text: a doomsday cult
        tag: cult
        wants: Thirty farmers who sold everything, because the world ends on Friday. It is the third Friday that they have been given.
        parley: They welcome converts, and give them the run of the place. Most would leave if they could do it without being laughed at.
        leader: Brother Lucan is redoing his sums, with two large nephews on watch. He is honest, and would be grateful for any sign at all.
        away: Brother Lucan has gone up a hill to watch for signs. His sums lie here, and anyone who checks them finds that he is a century out.
        wandering: 1-3 a procession with handbells; 4-5 a doubter, sneaking out; 6 somebody's furious wife.
        sign: THE END IS FRIDAY is daubed on the wall, over two patches of whitewash.
      - text: giant spiders
        tags: [spooky]
        tag: spiders
        wants: A brood of nine, the size of dogs. Their mother wants them fed until they can fly away on the spring wind.
        parley: She talks, by plucking a thread. A cow's worth of meat buys a day's safe passage.
        leader: Old Lacemaker fills the ceiling, grey and missing two legs. She is courteous, and knows the weight of everyone who has come in.
        away: The mother, Old Lacemaker, is out hunting until dawn. Her great web hangs empty, and a tug on it brings her home in ten minutes.
        wandering: 1-3 two young spiders, stalking badly; 4-5 a sheep trailing silk; 6 a nervous male with a gift.
        sign: Threads cross the floor at ankle height, and all lead inward.
      - text: kobolds with a dragon's egg
        tags: [not-zoo]
        tag: kobolds
        wants: Two dozen of them, whose dragon is dead. They must guard her last egg until it hatches, and thieves have tried twice.
        parley: They will give almost anything to learn what a baby dragon eats. They fight only near the egg.
        leader: Nurse Ikki lies wrapped round the egg, with a knife in her teeth. She whispers, and so must you. The egg has begun to tap.
        away: Nurse Ikki has gone to find a wise woman, leaving the egg with one terrified guard. It has begun to crack.
        wandering: 1-3 three kobolds with a cradle; 4-5 a runner with news of the egg; 6 an egg thief in soft shoes.
        sign: Small clawed tracks lead in, on both sides of a groove where something round was rolled.
      - text: skeletons on duty
        tags: [spooky, not-barrow]
        tag: dead
        wants: Sixteen of them, raised to guard the place by someone who never came back. They want to be dismissed.
        parley: They obey any order that is written and sealed, and none of them can spot a forgery.
        leader: 'The Corporal, whose jaw is wired on, writes on a slate: NAME AND BUSINESS? It then asks whether you are the relief.'
        away: The Corporal is on its rounds outside, for an hour. Its slate lies here, and the others obey whatever is written on it.
        wandering: 1-3 two skeletons marching in step; 4-5 one looking for its arm; 6 a skeleton dog with a stick.
        sign: 'A path has been worn in the floor: ten paces, turn, ten paces.'
      - text: bandits with a hostage
        tag: bandits
        wants: Eleven robbers hold a merchant's son for 500 gp. His family has not replied, and he is eating a great deal.
        parley: They would take 50 gp and a good story to tell. Half of them would take just the story.
        leader: Red Annis is drafting a fourth ransom note, while Perrin, the hostage, corrects it. He does not want to go home.
        away: Red Annis has ridden off to collect a ransom that is not coming. Perrin, the hostage, has been left in charge.
        wandering: 1-3 two bandits, grumbling; 4-5 the hostage, out for a stroll; 6 a rival gang's scout.
        sign: 'Horse dung, apple cores, and a board: LEAVE MONEY HERE.'
      - text: mushroom folk
        tag: fungus
        wants: One slow mind in forty soft bodies. It wants dead things to eat, and to have its spores carried somewhere new.
        parley: Breathe its spores, and you can hear it think. It helps anyone who will plant a piece of it a week's walk away.
        leader: The Eldest, a shelf of fungus as wide as a cart, has grown through a dead explorer, and uses her name and her manners.
        away: The Eldest, a shelf of fungus as wide as a cart, is dormant until tomorrow. Feeding it wakes it, in a good mood.
        wandering: 1-3 three of them, carrying a dead badger; 4-5 a drift of spores; 6 a pig, hunting them.
        sign: White threads spread over the threshold, and draw back from your feet.
      - text: an ogre and her sons
        tags: [not-granary]
        tag: ogre
        wants: She was driven from her bridge, and has three huge boys to feed. She wants a new place with a steady toll.
        parley: Guests who bring food cannot be eaten; that is manners. News of an unclaimed bridge would empty the place.
        leader: Mother Grummock is darning a sock as big as a sack. She is nearly blind, sharper than she seems, and counts voices.
        away: Mother Grummock is out looking at a bridge, until dark. Her pot is on, and the boys have been told to eat nobody before then.
        wandering: 1-3 a son, looking for a snack; 4-5 two sons, wrestling; 6 a goat that has got loose.
        sign: A board says TOLE 1 SHEEP. The doorway is greasy at twice your height.
      - text: a stranded expedition
        tag: scholars
        wants: Seven scholars and their unpaid porters. They want one great discovery before the money runs out.
        parley: They share their notes with anyone who lets them see things first. Break something old, and they turn the porters on you.
        leader: Doctor Ilse Varn is dictating her triumph in advance. She is wrong about what this place was, and hires anyone who agrees.
        away: Doctor Varn has gone to town to beg for funds. Her notes lie open, and her assistant will swap them for a promise of credit.
        wandering: 1-3 a student with a measuring chain; 4-5 two porters, leaving; 6 a rival professor in a false beard.
        sign: A mule is tied to a notice that claims the site for a university.
      - text: a parliament of rats
        tag: rats
        wants: Thousands of them, grown clever on something that they ate. They want a treaty with the nearest town, and an end to poison.
        parley: They need a person to carry their terms, and pay in secrets. Harm one, and it goes to a vote.
        leader: The Speaker, a white rat with a ring round its waist, sits on a boot among hundreds of members. It talks by pointing at a page.
        away: The Speaker has been taken by an owl. Two candidates are shouting from two boots, and both want your endorsement.
        wandering: 1-3 a column of rats with a sausage; 4-5 a spy, following; 6 a ratcatcher's terrier.
        sign: Sprung rat traps are laid out in a row, like captured flags.
      - text: a witch and her debtors
        tags: [not-seal]
        tag: witch
        wants: She takes payment in years of service, and has twelve people working theirs off as animals. She wants an heir.
        parley: She bargains fairly, to the letter. She cannot refuse a riddle match, and will stake one debtor on each round.
        leader: Aunt Hessock is shelling peas, and has set out just enough cups for you. She offers any one wish, for three years' service.
        away: Aunt Hessock is at a christening until midnight. Her book of debts lies here; a page torn out frees one debtor, and she feels it.
        wandering: 1-3 a goose with a message; 4-5 a broom on patrol; 6 a customer, hooded and ashamed.
        sign: Bottles hang on red thread, and turn to face you.
      - text: villagers in hiding
        tags: [not-granary, not-poison, not-seal]
        tag: refugees
        wants: Forty people who fled from a baron's tax men. They want to last the winter without being found.
        parley: They give shelter and guides to anyone who swears silence. They dare not let anyone else leave.
        leader: Widow Oake, the miller, is hearing a quarrel over a blanket, with a flail across her knees. She trusts only those with working hands.
        away: Their head, Widow Oake, has gone to plead with the baron and is overdue. Her son is packing to go after her, alone.
        wandering: 1-3 children playing at tax men; 4-5 three men with scythes; 6 the baron's clerk, lost.
        sign: The tracks outside have been swept away with a branch, but there is a dropped rag doll.
      - text: giant ants
        tags: [not-granary, not-temple, not-cistern]
        tag: ants
        wants: A young colony of sixty, each as long as a leg. They want food for their own queen, and remove whatever is in the way.
        parley: They go by smell. Anyone smeared from a dead ant, or carrying something sweet inward, is ignored.
        leader: The ant queen lies along one wall, licked by a dozen nurses. Feed her by hand, and every ant will defend you for a day.
        away: The queen has been carried off to a new tunnel. One royal grub is left, and the colony would follow whoever took it.
        wandering: 1-3 a file of workers with leaves; 4-5 a soldier, tapping everything; 6 a beetle that smells like an ant.
        sign: Fresh earth is heaped outside in pellets as big as loaves. The air smells of vinegar.
      - text: a jealous ghost
        tags: [spooky]
        tag: ghost
        wants: A treasure hunter who died here, one day short of the prize. He does not want it; he wants nobody else to be first.
        parley: He helps anyone who swears to give him the credit, and leaves for good if his bones are carried in ahead of them.
        leader: Jasper Crake sits on his own bones, going over his notes. He can throw anything lighter than a chair, and is easily flattered.
        away: Jasper Crake's bones lie here unguarded, while he roams the other rooms. He comes shrieking if they are moved.
        wandering: 1-3 a gust that takes the lights; 4-5 footsteps, one pair too many; 6 his old partner, grey now, with flowers.
        sign: NOTHING HERE, ALL TAKEN is scratched on the wall. The last letter is still being written.
      - text: lizardfolk in moult
        tag: lizards
        wants: Eighteen hunters have come here to shed their skins. For nine days they are soft and half blind, and want no one to know.
        parley: They bluff, but dread a fight. Oil for the itching, or a night's guard duty, makes them friends for life.
        leader: Ssethka Longtail sits in the shadows behind her own shed skin, which is propped up with a spear. She does its voice.
        away: Chief Ssethka is in the deep sleep of the moult, and cannot be woken for a day. Her daughter is pretending to pass on her orders.
        wandering: 1-3 a hunter feeling along the wall; 4-5 a hatchling, unafraid; 6 a skin dealer with two thugs.
        sign: Two reptile warriors stand guard, quite still. They are empty skins.
      - text: a gang of relic forgers
        tag: coiners
        wants: Nine craftsmen who make saints' bones and ancient swords. They need to finish one big order, for a dangerous buyer.
        parley: They will pay 60 gp for silence, or more for a respectable stranger to "discover" their work.
        leader: Master Fenn is beating a new crown with a chain, to age it. He is vain, and tells everything to anyone who admires it.
        away: Master Fenn has run off with the buyer's deposit. His farewell note lies here, and the others have not yet seen it.
        wandering: 1-3 an apprentice with a bucket of bones; 4-5 the hired bruiser; 6 the buyer's agent, come to check.
        sign: A plague warning is nailed up. The paint is wet, and the lettering is beautiful.
      - text: a young runaway dragon
        tag: dragon
        wants: No bigger than a horse, and on her own for the first time. She wants a proper hoard and a fearsome name before her mother finds her.
        parley: She will trade almost anything for being feared in public. Laughter is the one thing that makes her breathe fire.
        leader: Vermilla the dragon lies on 212 gp, spread thin to look like more. She has prepared a speech, and starts again if interrupted.
        away: Vermilla is out frightening sheep, and will be back in an hour. Her 212 gp lies here, and she counts it every time.
        wandering: 1-3 the dragon, counting her rooms; 4-5 her one servant, a shepherd boy; 6 a huge voice outside, calling.
        sign: BEWAER THE DRAGON is scorched across the wall, quite low down.
      - text: a fairy revel
        tag: fey
        wants: Thirty guests at a wedding that has gone on for sixty years, because the groom has not come. They are desperate for it to end.
        parley: A gift makes you a guest, and safe. Anyone who brings the groom, stands in, or tells the bride the truth may ask a favour.
        leader: The Lady Thistledown waits in a cobweb veil, smiling fixedly. She asks each newcomer whether the groom was seen on the road.
        away: The bride, Lady Thistledown, has slipped out to search the roads. A maid sits under her veil, and begs you not to tell.
        wandering: 1-3 dancers in a chain, grabbing hands; 4-5 a hedgehog with a tray; 6 an old man in a wedding coat, losing his nerve again.
        sign: Out-of-season blossom hangs over the way in, and a tired fiddle is playing somewhere.
      - text: brass caretakers
        tags: [not-barrow]
        tag: machines
        wants: Eight walking machines, sent to repair some other building. They are making this one match their plans.
        parley: They stop for anyone who holds the plans and sounds sure. Shown the right address, they would leave at once.
        leader: The Overseer, a brass heron with a plumb line, stands over the drawings of a ballroom. It asks whether you are staff or rubble.
        away: The Overseer, a brass heron, has run down over its plans. Until it is wound, anyone may redraw them.
        wandering: 1-3 a machine with a hod of bricks; 4-5 a small one that polishes people; 6 one running wild, with a saw.
        sign: Half of the doorway has been scrubbed white, up to a ruled line.
      - text: a necromancer
        tags: [spooky]
        tag: necromancer
        wants: She lost her town to a fever, and is bringing it back one neighbour at a time. She needs forty more bodies.
        parley: She trades fairly for the dead, and has not yet killed for them. She would stop if one of her neighbours asked her to.
        leader: Edda Marsh, once a midwife, is stitching by a shaded lamp while four corpses wait. She calls each by a name that was not its own.
        away: Edda Marsh is at a graveyard until dawn. Her list of names lies here, and her dead obey whoever reads from it.
        wandering: 1-3 two corpses with a handcart; 4-5 a grave robber, wanting his pay; 6 a widower, following his wife.
        sign: Cart tracks lead in, and the air is thick with lavender.
      - text: a hobgoblin advance party
        tag: warband
        wants: Eighteen soldiers, laying in stores for an army that comes in nine days. They need the place to stay secret until then.
        parley: They honour a truce, and single combat. Convince them that the town is ready, and they will advise against the attack.
        leader: Captain Vorzh is going over a map with two shield bearers. She offers one chance to surrender, and keeps her word exactly.
        away: Captain Vorzh is scouting the town until tomorrow. Her map lies here, with one guard, and shows which gate will be opened.
        wandering: 1-3 a patrol of four, in step; 4-5 a scout with a wolf; 6 a town councillor, here to be paid.
        sign: The brush has been cleared for a bowshot, and white stones mark the ranges.
      - text: ghouls
        tags: [spooky, not-barrow, not-abbey, not-tomb]
        tag: ghouls
        wants: Nine of them, a family that got through a siege by eating the dead. The graveyard that fed them is now empty.
        parley: They talk while they are not hungry. They would leave for a battlefield, if anyone could tell them of one.
        leader: Grandfather Sallow sits in a rotted dinner coat, with a napkin tucked in. His touch numbs a limb, and he offers to shake hands.
        away: Grandfather Sallow is out at a funeral until dark. His chair is empty, and two cousins want your help in taking it.
        wandering: 1-3 two ghouls, sniffing; 4-5 one dragging a coffin lid; 6 a voice calling for help, not quite right.
        sign: Coffin handles lie in a heap, and there are no flies.
      - text: a press gang
        tag: press
        wants: Twelve kidnappers, holding twenty people to sell to a galley. The buyer comes tomorrow night, and they are four short.
        parley: They will sell captives at 20 gp a head. They scatter if they believe that the buyer has been arrested.
        leader: Silas Crane, soft-spoken and clean, is counting heads, with the keys to the irons on his belt. He keeps a captive between himself and any bow.
        away: Their chief, Silas Crane, has gone to meet the buyer. He has left the captives' keys with a deputy, who is drunk.
        wandering: 1-3 two guards with a net; 4-5 an escaped girl, still in irons; 6 a friendly pedlar, who is their lure.
        sign: Many bare feet have gone in, in single file, with boots on either side.
      - text: a starved vampire
        tags: [spooky]
        tag: vampire
        wants: He woke a month ago, too weak to travel. He wants blood, and an invitation into any house in the town.
        parley: He keeps a bargain, and pays for a cupful with a century's secrets. Each cup makes him harder to refuse.
        leader: Lord Averil lies in a chair, as light as a dead leaf, with three pale servants about him. He asks only that you come closer.
        away: Lord Averil has been carried out to look at the town, and returns before dawn. His chair is guarded by one servant, who wants to go home.
        wandering: 1-3 a servant with a covered bowl; 4-5 a low mist, moving against the draught; 6 a hunter, already bitten.
        sign: Dead birds lie along the wall, dry as paper.
      - text: a face stealer
        tags: [spooky]
        tag: changer
        wants: It has eaten a caravan's cook and taken his shape, to get to a city. The five others know that one of them is false, but not which.
        parley: The travellers beg you to find it. It cannot taste, and will go quietly if promised passage to a city.
        leader: Caravan master Dunya Roe has a crossbow trained on an innocent drover. The false cook stands at her elbow, agreeing with her.
        away: 'Dunya Roe, the caravan master, has gone for help. Her note says: "Trust nobody who looks like me before Sunday."'
        wandering: 1-3 two drovers, roped together; 4-5 the false cook, alone; 6 the creature, as one of your own party.
        sign: COUNT YOURSELVES is written on the wall in axle grease.
      - text: a creeping black mould
        tags: [gross, not-baths, not-foundry, not-granary, not-zoo, not-poison]
        tag: ooze
        wants: It is one body, spread through every crack, and it doubles each week. It wants warmth, and has nearly reached the nearest farm.
        parley: It has no mind, but follows heat and shrinks from salt. A line of fires would lead it anywhere.
        leader: The heart of it hangs from the roof, as big as a haystack, with a lantern still glowing inside. It drops on the warmest thing below.
        away: Its heart has gone hunting through the cracks, leaving a husk as big as a haystack. Any fire here brings it back.
        wandering: 1-3 a puddle, flowing uphill; 4-5 a deer's skeleton, walked by the mould; 6 the alchemist who spilled it.
        sign: A black stain creeps out along the foot of the wall. A mouse's clean bones lie in it.
      - text: oath-bound knights
        tags: [not-baths, not-cistern, not-temple]
        tag: knights
        wants: Seven zealots, sworn to burn the place and everything in it at the new moon. They believe that whoever enters is tainted.
        parley: They respect an oath, and will grant one day to anyone who leaves a hostage. Their chaplain has doubts.
        leader: Dame Ysolt Carrow kneels in full armour, with a burnt hand. She once let someone go, and a village died of it.
        away: Dame Ysolt has ridden off for more pitch, until tomorrow. The chaplain commands, and is looking for a reason to call it off.
        wandering: 1-3 two knights with torches; 4-5 a squire carrying pitch; 6 the chaplain, unable to sleep.
        sign: 'A line of ash crosses the way, beside a notice: WHO PASSES MAY NOT RETURN.'

  dungeon-doing:
    helper: true
    rows:
      - text: Three goblins are sawing through an iron roof tie. Grit trickles on their heads.
        tags: [goblins]
      - text: A goblin is chalking a price on everything, and makes an offer for your armour.
        tags: [goblins]
      - text: Two goblins are tugging at one copper pipe, and both appeal to you.
        tags: [goblins]
      - text: A goblin with an arm stuck in a crack pretends to be leaning there.
        tags: [goblins]
      - text: Stew simmers in an upturned helmet. The cook has spotted your belt buckles.
        tags: [goblins]
      - text: A goblin naps beneath a tower of scrap, which would all come down if one poker were pulled.
        tags: [goblins]
      - text: An old goblin is filling pipes with sand, to make up the weight.
        tags: [goblins]
      - text: A lookout sits in a bucket slung from the roof, with a pan and a spoon.
        tags: [goblins]
      - text: Two soldiers are dyeing their red coats brown in a bucket.
        tags: [deserters]
      - text: A man with a bad leg lies on a stretcher. He needs a healer within two days.
        tags: [deserters]
      - text: A drummer of twelve points a crossbow at you, shaking.
        tags: [deserters]
      - text: A barricade of packs and planks is guarded by three helmets on sticks.
        tags: [deserters]
      - text: Their lieutenant sits tied up, offering 100 gp and a great many threats.
        tags: [deserters]
      - text: Four soldiers are voting with pebbles on whether to give themselves up. It is two all.
        tags: [deserters]
      - text: A corporal is writing everyone's letters home, and asks how to spell "innocent".
        tags: [deserters]
      - text: One soldier is quietly packing the company's food into his own bag.
        tags: [deserters]
      - text: Five people in bedsheet robes lie very still, rehearsing the end. They ask you to step over them.
        tags: [cult]
      - text: A woman is secretly sprouting seed potatoes, and begs you not to tell.
        tags: [cult]
      - text: 'Purses lie in a heap, given up for ever: 46 gp. Everyone knows whose is whose.'
        tags: [cult]
      - text: Two children, tired of the end of the world, will show you round for sweets.
        tags: [cult]
      - text: A last supper is being laid, with much less food than the previous two.
        tags: [cult]
      - text: A blindfolded man sits listening for the trumpet. Any horn would start a stampede.
        tags: [cult]
      - text: An elder of the cult bars the way with a basin. No one passes unwashed or armed.
        tags: [cult]
      - text: A young couple ask if any of you can marry them, before the world ends.
        tags: [cult]
      - text: A bundle hangs from the roof, swearing. It is a pedlar, and he has about a day.
        tags: [spiders]
      - text: Sheets of web divide the room. They burn in a flash, and so does what they touch.
        tags: [spiders]
      - text: An egg sac as big as a barrel twitches when it feels warmth.
        tags: [spiders]
      - text: A spider crouches in the corner. It is only an empty husk; the owner is above it.
        tags: [spiders]
      - text: A young spider has tangled itself, and holds very still as you come near.
        tags: [spiders]
      - text: 'The spiders have piled up what they cannot eat: boots, buckles and 28 gp. A thread is tied to the purse.'
        tags: [spiders]
      - text: One taut thread runs through the room. Pluck it, and the spiders' mother plucks back to ask who is there.
        tags: [spiders]
      - text: Fifty feet of silk hangs loose, stronger than rope and sticky at one end.
        tags: [spiders]
      - text: Two kobolds demand to search your packs for eggs, and seize any that are boiled.
        tags: [kobolds]
      - text: Six kobolds sleep in a heap, worn out by night watches. One has the alarm horn in its mouth.
        tags: [kobolds]
      - text: A dragon made of sacks and poles rears up and roars. It has eight small feet.
        tags: [kobolds]
      - text: 'A starter hoard has been laid out for the baby: 90 cp, a spoon and a real pearl.'
        tags: [kobolds]
      - text: A kobold choir is rehearsing a hatching song, and needs someone for the low part.
        tags: [kobolds]
      - text: Cords are strung at waist height, and hung with bells. Kobolds run beneath them.
        tags: [kobolds]
      - text: A kobold is painting a boulder to look like the dragon's egg, and asks if it would fool a thief.
        tags: [kobolds]
      - text: One huge red scale stands on end, among candle stubs. It would make a fine shield.
        tags: [kobolds]
      - text: A skeleton sweeps the floor with a broom that has no bristles left.
        tags: [dead]
      - text: Two skeletons cross pikes to bar your way. There is plenty of room to go round.
        tags: [dead]
      - text: A skeleton with one leg is trying on spare shins. It salutes, and lets by whoever finds it a match.
        tags: [dead]
      - text: A skull sits on the floor, and chatters an alarm unless it is turned to the wall.
        tags: [dead]
      - text: Four skeletons sit at a meal of nothing, and shuffle up to make room.
        tags: [dead]
      - text: A skeleton pinned by a fallen block salutes. If freed, it follows you for a day.
        tags: [dead]
      - text: A skeleton is adding today to a vast tally of days served, and holds out the chalk for you to sign it off.
        tags: [dead]
      - text: One skeleton wears a wedding ring, and holds it out with a scrap of an address.
        tags: [dead]
      - text: Three bandits at dice take you for the people with the ransom.
        tags: [bandits]
      - text: 'Stolen goods are piled here: forty bonnets, a harp and a crate of live hens.'
        tags: [bandits]
      - text: A bandit is practising threats in a hand mirror, and has not heard you.
        tags: [bandits]
      - text: Two bandits are whispering about selling out their chief. They need a go-between.
        tags: [bandits]
      - text: A string of tin cups crosses the room at knee height.
        tags: [bandits]
      - text: A bandit with a swollen jaw will tell everything to anyone who can draw a tooth.
        tags: [bandits]
      - text: Wanted posters are pinned up with pride. One looks very like one of you.
        tags: [bandits]
      - text: The best shot in the gang sits facing you, crossbow loaded, fast asleep.
        tags: [bandits]
      - text: Knee-high mushrooms shuffle up and feel your boots, to see if you are dead yet.
        tags: [fungus]
      - text: Puffballs cover the floor. A careless step brings a minute of helpless coughing.
        tags: [fungus]
      - text: Glowing toadstools line the wall, and flash a warning onward at any raised voice.
        tags: [fungus]
      - text: A lost tinker sits smiling, with moss on his knees. He thinks that he came in an hour ago.
        tags: [fungus]
      - text: Two tall mushroom folk are turning a compost heap, in which a good sword shines.
        tags: [fungus]
      - text: A patch of black rot is fenced off with twigs. They would be grateful to have it burned.
        tags: [fungus]
      - text: A row of fungi are growing into rough copies of your party.
        tags: [fungus]
      - text: Fat brown mushrooms are set out on a leaf, as a gift. They are delicious.
        tags: [fungus]
      - text: A young ogre is playing hide and seek, very visibly, and signs to you not to give him away.
        tags: [ogre]
      - text: A cook in leg irons is peeling turnips. She is safe for as long as the recipes last.
        tags: [ogre]
      - text: A young ogre lies snoring across the way, with a club under his head.
        tags: [ogre]
      - text: Three stolen goats are tethered here, and bleat at strangers.
        tags: [ogre]
      - text: A suit of armour has been opened like a crab. Its purse, with 33 gp, was thrown aside.
        tags: [ogre]
      - text: A young ogre is building a model bridge from bones, and wants an honest opinion.
        tags: [ogre]
      - text: Enormous shirts drip on a line, and hide half of the room.
        tags: [ogre]
      - text: A young ogre demands a toll, but cannot count past three.
        tags: [ogre]
      - text: The floor is gridded with string. A student screams if you step in square nine.
        tags: [scholars]
      - text: A student is labelling everything "ritual", and will pay 1 gp for each better guess.
        tags: [scholars]
      - text: Four porters sit on their loads, on strike. 10 gp would buy their loyalty.
        tags: [scholars]
      - text: An artist asks you to stand still for scale. It will take twenty minutes.
        tags: [scholars]
      - text: A student is burying a fake inscription for the professor to find.
        tags: [scholars]
      - text: Two scholars have stopped speaking, and ask you to carry remarks across the room.
        tags: [scholars]
      - text: A packed crate holds 80 gp of small finds, and is addressed to a private dealer.
        tags: [scholars]
      - text: An old scholar has tasted something from a jar, and now speaks only a dead language.
        tags: [scholars]
      - text: Fifty rats are hauling a candle upright with threads, and could use a hand.
        tags: [rats]
      - text: A cat sits in a birdcage, on trial. It has no one to speak for it.
        tags: [rats]
      - text: Young rats sit in rows before a torn page. The teacher glares at you.
        tags: [rats]
      - text: Two rats keep a tiny toll bar. The rate is one crumb a foot, and dodgers are reported.
        tags: [rats]
      - text: 'Lost things are sorted in heaps: buttons, thimbles, keys, and 19 gp.'
        tags: [rats]
      - text: Poisoned rats lie on beds of rag. A nurse tugs at your bootlace.
        tags: [rats]
      - text: Rats with red-dyed ears beckon you aside. They want war, and will pay for lamp oil.
        tags: [rats]
      - text: Forty rats in a long coat walk up to you, swaying, and try to shake hands.
        tags: [rats]
      - text: 'A donkey is scratching words on the floor: ONLY 2 MORE WEEKS. DO NOT HELP.'
        tags: [witch]
      - text: A pot stirs itself. The steam smells of your childhood home.
        tags: [witch]
      - text: Wax dolls stand in a row. One is new, unfinished, and dressed like one of you.
        tags: [witch]
      - text: A pig in spectacles is doing the witch's accounts. For an apple, it shows you that she has overcharged someone.
        tags: [witch]
      - text: A warm pie sits under a cloth, with a very small bill beneath the dish.
        tags: [witch]
      - text: A hare, one of the witch's debtors, begs you by signs to take off its collar. Its debt would pass to you.
        tags: [witch]
      - text: Jars hold voices, each labelled. One is singing, and belongs to a local bride.
        tags: [witch]
      - text: A crow asks for your names, and writes them down. False ones are safer.
        tags: [witch]
      - text: A cow stands here with sacking tied over her hooves. A girl holds her mouth shut.
        tags: [refugees]
      - text: A woman is in labour, and the midwife needs light and clean water now.
        tags: [refugees]
      - text: An old man in a sheet moans at you, to scare strangers off. He has a cough.
        tags: [refugees]
      - text: Chalk lines divide the floor into houses. People expect you to knock.
        tags: [refugees]
      - text: Six youths are drilling with hay forks, and mean to attack the castle tomorrow.
        tags: [refugees]
      - text: The village's church bell lies under straw. It is what the baron really wants.
        tags: [refugees]
      - text: A man is slipping out with a note for the baron, who holds his daughter.
        tags: [refugees]
      - text: The last four sacks of meal are guarded by a grandmother with a cleaver.
        tags: [refugees]
      - text: Worker ants stream by with a farm's whole larder, and add any pack that is put down.
        tags: [ants]
      - text: A soldier ant blocks the way with its head, and feels everyone who comes near.
        tags: [ants]
      - text: Ants hang from the roof, swollen with honey. One would feed you all for a day.
        tags: [ants]
      - text: Dead ants are stacked here, with one live shepherd who was tidied away by mistake.
        tags: [ants]
      - text: White grubs lie in rows. If one is touched, every ant comes.
        tags: [ants]
      - text: Ants are milking a herd of fat green aphids. One aphid follows you, and the ants come after it.
        tags: [ants]
      - text: Ants are walling up the way you came, and will be done in ten minutes.
        tags: [ants]
      - text: Ants are dumping spoil from a new tunnel. It glitters with 40 gp of gold dust, and they bury whoever stands still.
        tags: [ants]
      - text: Chalk arrows point back the way you came. The ghost is still drawing the last, and drops the chalk if greeted.
        tags: [ghost]
      - text: Loose stones rise from the floor, and pelt whoever takes another step. They drop if you turn back.
        tags: [ghost]
      - text: An earlier party's packs lie where they were dropped, with food and a good lantern.
        tags: [ghost]
      - text: A voice just like one of yours says, "Let's give up and go home."
        tags: [ghost]
      - text: A burglar crouches in a ring of salt. She has been there for two days.
        tags: [ghost]
      - text: J.C. WAS HERE FIRST is scratched on everything. Add a name, and the room shakes.
        tags: [ghost]
      - text: The ghost's diary lies here. Its last line is "Tomorrow!" and he cannot bear to hear it read.
        tags: [ghost]
      - text: Unseen fingers begin to undo your pack straps, and stop if the ghost is greeted politely.
        tags: [ghost]
      - text: A lizard man is rubbing against a corner, groaning. There is one patch that he cannot reach.
        tags: [lizards]
      - text: Three lizardfolk lie wrapped in reed mats, helpless, and pretend to be luggage.
        tags: [lizards]
      - text: Shed skins are folded in a row, each with a flower. A dealer would pay 20 gp apiece.
        tags: [lizards]
      - text: A milky-eyed elder takes you for her grandchildren, and hands you a fish.
        tags: [lizards]
      - text: One youth has finished early, and is guarding everyone, hard-scaled and very tense.
        tags: [lizards]
      - text: The lizardfolk's spears stand in a stack, since their soft hands cannot hold one. Nobody is on guard.
        tags: [lizards]
      - text: A tame crocodile lies on a long leash. It has not been fed since the moult began.
        tags: [lizards]
      - text: Two lizardfolk are painting fierce scales on each other, and freeze when seen.
        tags: [lizards]
      - text: A forger is varnishing eleven skulls of the same saint, and offers you one to go away.
        tags: [coiners]
      - text: A woman is steeping maps in tea. Each marks a treasure in this very place.
        tags: [coiners]
      - text: A forger is gluing a tin sword into a stone, and asks you to try pulling it out.
        tags: [coiners]
      - text: A boy is drilling wormholes in a holy staff, and is bored enough to talk.
        tags: [coiners]
      - text: A forger backs away from one of his own relics, which has begun to glow.
        tags: [coiners]
      - text: A kiln roars, unattended. It will crack in ten minutes unless someone damps it.
        tags: [coiners]
      - text: A hired hermit is learning his lines, and tries them on you.
        tags: [coiners]
      - text: Among a tray of false rings is the real one that they copy, worth 85 gp.
        tags: [coiners]
      - text: The dragon has scratched a list of fearsome names on the wall. She would reward a better one.
        tags: [dragon]
      - text: A knight whom the dragon beat sits here, on his honour not to escape. He lost on purpose, and asks you not to tell her.
        tags: [dragon]
      - text: The dragon has heaped up brass pans and broken glass, to pass for treasure. Touching it makes a great din.
        tags: [dragon]
      - text: The dragon's straw target stands unharmed among scorch marks. She would pay for lessons.
        tags: [dragon]
      - text: A sheep with a ribbon on wanders about. It was meant for dinner, and now has a name.
        tags: [dragon]
      - text: A dragon's milk tooth is stuck in a chewed shield. It is worth 50 gp.
        tags: [dragon]
      - text: A puddle of dragon spit smoulders on the floor, and flares if it is stepped in.
        tags: [dragon]
      - text: A kidnapped minstrel is stuck for a rhyme for "Vermilla", and has until tonight.
        tags: [dragon]
      - text: A human fiddler begs you to take over for just one tune. He came here as a boy.
        tags: [fey]
      - text: A wedding cake stands taller than you. Whoever eats a crumb cannot leave before dawn.
        tags: [fey]
      - text: Two fox-faced guests are duelling with grass blades, and each needs a second.
        tags: [fey]
      - text: Wedding presents are heaped up, unopened. One holds a fairy hound, which follows whoever lets it out.
        tags: [fey]
      - text: An usher with antlers asks, "Bride or groom?" The groom's side has much to answer for.
        tags: [fey]
      - text: Bridesmaids lie asleep in a heap, with their shoes worn through. They would trade a charm for boots.
        tags: [fey]
      - text: The best man is in the ninth year of his speech, and will do a favour for whoever interrupts.
        tags: [fey]
      - text: A purse of 100 gp lies in plain sight. Outside, it is beech leaves.
        tags: [fey]
      - text: A machine is painting everything pale yellow, and you are next.
        tags: [machines]
      - text: Scaffolding fills the room, and one pole is holding up the roof.
        tags: [machines]
      - text: A machine has run down in mid-stride. Whoever winds it is its foreman for an hour.
        tags: [machines]
      - text: One machine builds a wall, while another takes bricks from the far end to supply it.
        tags: [machines]
      - text: A machine is smoothing fresh plaster across your path. Footprints bring it at a run.
        tags: [machines]
      - text: A tramp has been neatly tiled into a corner, and asks for a chisel.
        tags: [machines]
      - text: Spare cogs are laid out on a cloth. A clockmaker would give 65 gp, and they would be missed.
        tags: [machines]
      - text: A machine is hanging a chandelier, and hands you the rope without looking.
        tags: [machines]
      - text: A dead man kneads an empty trough. He attacks only if he is stopped.
        tags: [necromancer]
      - text: Six bodies lie under sheets, with labels on their toes. One is breathing.
        tags: [necromancer]
      - text: A street has been chalked on the floor, and corpses stand at its doors. They let by anyone who says good morning.
        tags: [necromancer]
      - text: A walking corpse wears a label, AGNES. She has scratched "I am not Agnes" on the wall, and points to it.
        tags: [necromancer]
      - text: A living apprentice is being sick in a corner, and wants a way out.
        tags: [necromancer]
      - text: Jars hold the last words of the necromancer's neighbours. One says, "Let us go, Edda."
        tags: [necromancer]
      - text: A thing stitched from spare limbs strains at a chain, which is pulling out of the wall.
        tags: [necromancer]
      - text: A child's bed has been made up, with a doll on it. The necromancer would do anything to keep the doll safe.
        tags: [necromancer]
      - text: Four archers wait behind a wall of sacks. One runs for help at first sight of you.
        tags: [warband]
      - text: Two hobgoblins are cutting scaling ladders to the height of the nearest town's wall. Their spears are out of reach.
        tags: [warband]
      - text: A shepherd who saw too much is chained to a ring. He knows the soldiers' numbers, and their password.
        tags: [warband]
      - text: A hobgoblin is tied to a post for sparing a witness. Freed, he owes you one true answer.
        tags: [warband]
      - text: Twenty jars of lamp oil stand in straw, well away from the torches.
        tags: [warband]
      - text: A hobgoblin sentry stands by an alarm gong. He leaves it for one minute on the hour, to fetch his relief.
        tags: [warband]
      - text: Two war wolves are being fed. They know the smell of everyone who belongs.
        tags: [warband]
      - text: A surgeon is treating three soldiers for bad water, and has run out of medicine.
        tags: [warband]
      - text: A ghoul is cracking old bones for marrow, and asks politely whether any of you is unwell.
        tags: [ghouls]
      - text: A gravedigger lies numbed in the ghouls' larder. In an hour he could walk, and they will be back sooner.
        tags: [ghouls]
      - text: Three bodies lie in a row. The middle one is a ghoul, waiting.
        tags: [ghouls]
      - text: A ghoul child is trying to eat an apple. She has never yet fed as her family does, and could still be saved.
        tags: [ghouls]
      - text: 'Wedding rings are threaded on a string: 70 gp, and each has a name inside.'
        tags: [ghouls]
      - text: A narrow burrow opens at floor level, and fingers rest on its edge.
        tags: [ghouls]
      - text: A portrait shows the ghouls when they were human. Any of them will stop to look, if it is held up.
        tags: [ghouls]
      - text: Two ghouls are fighting over a boot, and notice nothing else.
        tags: [ghouls]
      - text: Six captives sit on one chain. They have filed through a link, and need a signal.
        tags: [press]
      - text: A guard is heating rivets for new leg irons, with his back to you.
        tags: [press]
      - text: Bread and beer are set out for travellers. The beer is drugged.
        tags: [press]
      - text: 'A heap of shoes and bundles includes a letter that names the buyer: a harbour master.'
        tags: [press]
      - text: A captive begs to be freed first. She is one of the gang, and will shout.
        tags: [press]
      - text: A young guard is slipping water to a sick prisoner, and freezes when seen.
        tags: [press]
      - text: Two mastiffs are chained so that only a narrow path lies between them.
        tags: [press]
      - text: Three of the gang are asleep, with their clubs hung on one peg.
        tags: [press]
      - text: A farm girl with a bandaged wrist is sewing a cloak. She says that she is free to go.
        tags: [vampire]
      - text: A long box of earth lies here. It is the vampire's only bed, and he would bargain hard to save it.
        tags: [vampire]
      - text: A servant is smearing soot on everything that reflects, and asks for your mirrors.
        tags: [vampire]
      - text: Rats sit in rows and watch you. What they see, the vampire sees.
        tags: [vampire]
      - text: 'A priest''s bag lies spilled: two stakes, a mallet, and a flask that is still corked.'
        tags: [vampire]
      - text: A servant is writing to the mayor, to get the vampire invited in as a sick uncle. She asks you to post it.
        tags: [vampire]
      - text: Five thin goats stand with bandaged necks. When they die, the vampire will start on his servants.
        tags: [vampire]
      - text: A bitten man has tied himself up, and begs you not to free him, whatever he says after dusk.
        tags: [vampire]
      - text: Two drovers hold knives on each other, and each begs you to test the other. Both are human.
        tags: [changer]
      - text: Something like an empty glove lies in a corner. It is a shed face, and nobody here knows whose.
        tags: [changer]
      - text: A pot of soup has been left in disgust. It was made with soap, by someone who did not notice.
        tags: [changer]
      - text: A carter is tied up on suspicion of being the creature. He is not, and has had no water since yesterday.
        tags: [changer]
      - text: A guard makes each of you pull hard at your own face before you may pass.
        tags: [changer]
      - text: A drover is chalking up questions that only his true friends could answer, and asks you to put them.
        tags: [changer]
      - text: The caravan's dog cowers here. It growls at the creature in any shape, and would follow you for a biscuit.
        tags: [changer]
      - text: The caravan's strongbox, with 120 gp, stands open. Nobody cares about it now.
        tags: [changer]
      - text: A black film covers half of the floor, and leans towards your torch.
        tags: [ooze]
      - text: Buckles, nails and 37 gp lie in the shape of three people.
        tags: [ooze]
      - text: Drops of black mould fall from the roof, and eat through leather. A shield held overhead keeps them off.
        tags: [ooze]
      - text: A salt pedlar sits on his last sack, in the middle of a clean circle.
        tags: [ooze]
      - text: A man-shaped lump of mould copies your movements. It is learning to walk.
        tags: [ooze]
      - text: A grey crust of the mould sleeps on one wall. A torch held near wakes it.
        tags: [ooze]
      - text: An alchemist's notebook lies in a jar. It says that the mould will shrink back into any bottle of warm milk.
        tags: [ooze]
      - text: A black rope as thick as an arm crosses the room, pulsing. Cut, both ends come looking.
        tags: [ooze]
      - text: A squire is stacking brushwood soaked in pitch, and begs you to keep your torch away.
        tags: [knights]
      - text: A tinker who sheltered here from the rain sits in a cage, waiting for the fire.
        tags: [knights]
      - text: A knight is chiselling every carving off the wall, and asks what you have read.
        tags: [knights]
      - text: A squire is hiding a rash under his collar. It is only nettles, but they would not believe it.
        tags: [knights]
      - text: Books lie in a heap for burning. The top one is worth 60 gp.
        tags: [knights]
      - text: Two knights bar the way, and require each of you to hold a hot coin.
        tags: [knights]
      - text: Seven shrouds lie ready, each with a knight's name. They mean to burn with the place.
        tags: [knights]
      - text: Armour is laid out for cleaning, while its owner prays with his eyes shut.
        tags: [knights]
