# yaml-language-server: $schema=../../schemas/pack.json
format: 1
generators:
  landmark:
    title: Landmark
    description: A place out in the country, with something going on and something to find out.
    fields:
      name: <landmark-site with <genre>>
      terrain: <name.terrain>
      seen: <name.seen>
      today: <name.today>
      secret: <name.secret>
    brief: <name>, <seen>
    secret: [secret]
tables:
  landmark-site:
    helper: true
    columns: [terrain, seen, today, secret, hidden]
    hidden: [hidden]
    rows:
      - text: The Nine Aunts
        terrain: hills
        icon: stones
        seen: a ring of stooping stones, each in a knitted shawl
        today: A shepherd counts ten this morning, and wants someone else to put a shawl on the new one.
        secret: The tenth is a troll caught by the sunrise, and will wake at dusk with a stolen ewe under her arm.
        tags: [fantasy]
      - text: Halfpenny Bridge
        terrain: river
        icon: bridge
        seen: a stone bridge with a toll house at each end
        today: Two brothers each claim the toll, and a wedding party with no more money is stuck between them.
        secret: Their mother's will, behind the keystone, makes the crossing free.
        tags: [fantasy]
      - text: The Leaning Watch
        terrain: plains
        icon: tower
        seen: a signal tower propped up with ships' masts
        today: Its last soldier has had no orders for nineteen years, and asks to be relieved for one night.
        secret: The beacon still means invasion, and three garrisons would march if it were lit.
        tags: [fantasy]
      - text: Gallows Oak
        terrain: farmland
        icon: tree
        seen: a huge oak with one bough worn smooth
        today: A fresh rope is up for tomorrow, and the condemned woman's son is sawing at the bough.
        secret: The tree drops the innocent unharmed, which is why the magistrate has sent for a scaffold.
        tags: [fantasy]
      - text: The Dry Galleon
        terrain: desert
        icon: wreck
        seen: a three-masted ship upright in the sand
        today: The crew's grandchildren keep her tarred and rigged, and will trade water for rope.
        secret: The wizard's wave that left her here returns every sixty years, and this is the sixtieth.
        tags: [fantasy]
      - text: Saint Orrin's Stilts
        terrain: marsh
        icon: temple
        seen: a chapel on legs, reached by a rope ladder
        today: One leg is rotten, and the congregation must all sit on the same side until a timber is fetched.
        secret: The rot is saw cuts, made by a sexton who knows what was sunk underneath.
        tags: [fantasy]
      - text: Crowfeast Field
        terrain: plains
        icon: battlefield
        seen: a mile of poppies and rusting pike heads
        today: Two old enemies have come to find the same friend's bones, and have not yet recognised each other.
        secret: The friend changed sides, lived, and owns the farm on the skyline.
        tags: [fantasy]
      - text: The Widow's Lamp
        terrain: coast
        icon: lighthouse
        seen: a black lighthouse at the end of a tidal causeway
        today: The keeper has broken her hip, the oil is at the bottom of two hundred steps, and a storm is coming.
        secret: She was pushed by a wrecker, who is still in the building.
        tags: [fantasy]
      - text: Backwards Mill
        terrain: farmland
        icon: mill
        seen: a windmill whose sails turn against the wind
        today: Farmers are queuing with mouldy flour, which it turns back into sound seed corn.
        secret: It works on anything, and the baby in the kitchen is the miller's father.
        tags: [fantasy]
      - text: Pennyworth Deep
        terrain: mountains
        icon: mine
        seen: a silver mine with its gate chained from the inside
        today: The miners are on strike below, and the owner wants someone to carry down an offer.
        secret: There is no strike. They are holding a door shut, in shifts.
        tags: [fantasy]
      - text: The Giant's Spoon
        terrain: hills
        icon: stones
        seen: a hollowed slab, forty feet long and full of rainwater
        today: The sick are bathing in it, while a man with no right to do so sells tickets.
        secret: It is a spoon, and its owner has begun retracing her steps.
        tags: [fantasy]
      - text: Lastlight Inn
        terrain: mountains
        icon: inn
        seen: a turf-roofed inn just below the pass
        today: A rockfall has shut in a judge, her prisoner and the prisoner's family, and the food is running low.
        secret: The innkeeper brings down rocks whenever trade is slow.
        tags: [fantasy]
      - text: The Drowned Steeple
        terrain: lake
        icon: ruin
        seen: a spire standing out of deep water, with a boat tied to it
        today: A diver went in by the belfry an hour ago, and her line is still paying out.
        secret: The nave is full of air, and the priest who would not leave is still holding services.
        tags: [fantasy]
      - text: Charcoal Ring
        terrain: forest
        icon: camp
        seen: five smoking mounds and a huddle of bark huts
        today: The burners dare not leave their fires, and need someone to look for a boy who went for water.
        secret: He has found a wounded outlaw, and sworn not to tell.
        tags: [fantasy]
      - text: Fool's Keep
        terrain: hills
        icon: castle
        seen: a splendid gatehouse with no castle behind it
        today: Its lord receives guests in rooms marked out with string, and pays 5 gp to anyone who keeps to the doors.
        secret: The castle is there, unseen, and can be felt by those who have slept a night inside the string.
        tags: [fantasy]
      - text: The Bone Orchard
        terrain: farmland
        icon: graves
        seen: rows of apple trees, each with a name nailed to it
        today: A family is picking its grandmother's tree, and has found the fruit bitter for the first time.
        secret: The trees turn bitter when a last wish is ignored, and the eldest son has burned the will.
        tags: [fantasy]
      - text: Wyvern Chimney
        terrain: mountains
        icon: lair
        seen: a rock stack streaked white, with a nest on top
        today: A knight's squire is shouting up at the nest, and the knight is shouting back.
        secret: The wyvern has taken him for a chick, and will defend him to the death.
        tags: [fantasy]
      - text: The Salt Stair
        terrain: coast
        icon: port
        seen: six hundred steps cut down a cliff to a tiny quay
        today: The porters refuse to carry one crate, whose owner is offering ten times the rate.
        secret: It holds a captured seal-woman, and her kin are waiting off the quay.
        tags: [fantasy]
      - text: Tinkers' Truce
        terrain: plains
        icon: market
        seen: a crossroads fair where every weapon is tied with red thread
        today: A man has been found stabbed, and nobody may leave until a broken thread is found.
        secret: The killer retied it with a left-handed knot, and is the one checking the threads.
        tags: [fantasy]
      - text: The Listening Wall
        terrain: desert
        icon: ruin
        seen: a curved wall, all that is left of a palace
        today: Pilgrims whisper their sins to it at one end, and go away lighter.
        secret: A blackmailer sits in a pit at the other end, with a ledger.
        tags: [fantasy]
      - text: Mother Heron's
        terrain: marsh
        icon: house
        seen: a reed hut hung with hundreds of little bottles
        today: The healer is out, and has left a note asking callers to see to the patient and on no account untie him.
        secret: The patient is the healer, whose body has been swapped for a thief's.
        tags: [fantasy, spooky]
      - text: The King's Elbow
        terrain: river
        icon: ruin
        seen: the arm of a fallen colossus, damming half the river
        today: Barge crews are hauling their loads round it, and arguing over a plan to break it up.
        secret: The arm is hollow, and leads down to a dry chamber in the statue's head.
        tags: [fantasy]
      - text: Hob's Acre
        terrain: farmland
        icon: farm
        seen: a perfect farm on which nobody is ever seen working
        today: The new owner left out a coat as thanks, and now nothing has been milked for two days.
        secret: The hob took it as dismissal, and is sitting in a ditch a mile off, too proud to return.
        tags: [fantasy]
      - text: The Glass Mere
        terrain: lake
        icon: stones
        seen: a lake frozen all year, with a cairn at its centre
        today: Ice cutters have sawn out a block with a crowned woman in it, and want advice.
        secret: She froze the lake to hold the thing that she was fighting, and it is thawing too.
        tags: [fantasy]
      - text: Beggars' Abbey
        terrain: hills
        icon: temple
        seen: a roofless abbey patched with sailcloth
        today: The beggars of six towns are electing a king, and want outsiders to count the votes.
        secret: The crown comes with a book of every doorstep secret in the land.
        tags: [fantasy]
      - text: The Hanging Village
        terrain: forest
        icon: village
        seen: thirty huts slung from the branches, with every ladder drawn up
        today: Nobody has touched the ground since spring, and they will pay to have errands run.
        secret: The beast that they fear died months ago, and the headman, who likes being obeyed, does the roaring.
        tags: [fantasy]
      - text: Gull Gaol
        terrain: island
        icon: castle
        seen: a square prison on a bare rock
        today: It is flying a flag that asks for a doctor.
        secret: The prisoners took over a year ago and wear the uniforms, and it is the real governor who is ill.
        tags: [fantasy]
      - text: The Thirsty Well
        terrain: desert
        icon: camp
        seen: a ring of tents around a well with a silver bucket
        today: Two caravans have arrived at once, and there is water for one.
        secret: A slab at the bottom holds back a full cistern, and was put there by the family who sell the water.
        tags: [fantasy]
      - text: Old Smoulder
        terrain: mountains
        icon: mine
        seen: a coal pit that has been on fire for a century
        today: Smiths are racing to finish a great bell at its vents, and their bellows crew has walked off.
        secret: The fire is a salamander, which the bell is meant to cage.
        tags: [fantasy]
      - text: The Bride's Ford
        terrain: river
        icon: stones
        seen: stepping stones with a coin hammered into each
        today: The river is rising, and a midwife on this bank is needed on the other.
        secret: Someone has prised out a coin, and the water will not fall until it is put back.
        tags: [fantasy]
      - text: Rook Parliament
        terrain: farmland
        icon: tree
        seen: a dead elm, black with birds
        today: The rooks have ringed a scarecrow, and seem to be trying it.
        secret: A runaway heir is hiding in the scarecrow's clothes, and dares not move while the hunters are near.
        tags: [fantasy]
      - text: The Unfinished Road
        terrain: plains
        icon: camp
        seen: a paved highway that stops in a field, beside some tents
        today: The builders have run out of map, and will go wherever the next official-looking paper says.
        secret: Their surveyor hid the last sheet, because the line runs through her home.
        tags: [fantasy]
      - text: Candle Barrow
        terrain: hills
        icon: graves
        seen: a long mound with a light burning in its doorway
        today: The girl who tends the candle wants one night off to go to a dance.
        secret: The king inside is merely afraid of the dark, and will come out looking for company if it fails.
        tags: [fantasy]
      - text: The Whale House
        terrain: coast
        icon: inn
        seen: an inn built within the ribs of a whale
        today: A press gang is buying drinks for everyone, and the regulars are leaving by the back.
        secret: The gang are deserters, who need a crew to steal their old ship.
        tags: [fantasy]
      - text: Spindle Tower
        terrain: forest
        icon: tower
        seen: a thin tower with no door, and a basket on a rope
        today: The scholar at the top lowers lists of odd things that she needs, and pays in gold.
        secret: She died last winter, and her familiar is collecting what it needs to bring her back.
        tags: [fantasy]
      - text: The Peat Court
        terrain: marsh
        icon: graves
        seen: twelve leathery bodies, seated in a row in a cutting
        today: The peat cutters have brought a quarrel before them, and need a stranger to speak for each side.
        secret: The bodies do give verdicts, by leaning, and have never been wrong.
        tags: [fantasy, spooky]
      - text: Honeycomb Cliff
        terrain: hills
        icon: village
        seen: a village dug into a yellow cliff among wild hives
        today: The honey gatherers' long ladder has been cut, with the harvest due.
        secret: This year's honey makes people speak their minds, and the cutter has tasted it.
        tags: [fantasy]
      - text: The Chained Ferry
        terrain: river
        icon: port
        seen: a flat ferry on a chain as thick as a thigh
        today: The ferry is stuck in midstream with a bishop and forty geese, and something is tugging the chain.
        secret: The chain's other job is to tether a river serpent, and one link is nearly through.
        tags: [fantasy]
      - text: Bleachers' Green
        terrain: plains
        icon: farm
        seen: acres of white linen pegged out on the grass
        today: Huge muddy footprints cross the cloth each night, and the bleachers want a watch kept.
        secret: A young giant is taking strips to bandage his mother.
        tags: [fantasy]
      - text: The Last Tree
        terrain: desert
        icon: tree
        seen: one green cedar, with a wall round it and a guard
        today: A prince's carpenters have come with a warrant to fell it.
        secret: Its roots hold the roof of the cavern that feeds every well for fifty miles.
        tags: [fantasy]
      - text: Echo Gate
        terrain: mountains
        icon: ruin
        seen: a carved arch across a gorge
        today: Travellers are waiting in silence, because the snow above is ready to fall and one of them has a cough.
        secret: The arch repeats whatever was said under it a year ago, and a year ago tomorrow there was a battle.
        tags: [fantasy]
      - text: The Eel Stakes
        terrain: lake
        icon: village
        seen: a fishing village on piles, with its nets all dry
        today: Nobody will launch a boat until a stranger has gone out first.
        secret: They promised the lake the next person to cross it, and are ashamed.
        tags: [fantasy]
      - text: Huntsman's Rest
        terrain: forest
        icon: hall
        seen: a royal lodge bristling with antlers
        today: The servants lay a feast each night for a king who never comes, and will let anyone eat who acts the part.
        secret: An assassin has been waiting among them for years, and has never seen the king.
        tags: [fantasy]
      - text: The Singing Sands
        terrain: coast
        icon: wreck
        seen: the ribs of a ship on a beach that hums underfoot
        today: A very low tide has bared the cargo, and half the coast is running out with barrows.
        secret: The humming stops a quarter of an hour before the sea comes back, faster than a horse.
        tags: [fantasy]
      - text: Plague Stone
        terrain: farmland
        icon: stones
        seen: a boundary stone with a bowl of vinegar on top
        today: The shut village beyond leaves coins for its bread, and today has left a note asking for a locksmith.
        secret: Everyone recovered long ago, but the doctor has the keys and draws a fee by the week.
        tags: [fantasy]
      - text: The Iron Shepherd
        terrain: plains
        icon: ruin
        seen: a rusted metal giant, kneeling, with sheep in its shade
        today: A tinker has got one finger to move, and wants help with reaching the head.
        secret: Its last order was to gather everyone into the fold, and it did not mean sheep.
        tags: [fantasy]
      - text: Hermits' Stacks
        terrain: island
        icon: tower
        seen: three sea pillars with a hut on each
        today: Two hermits have noticed that the third has stopped shouting insults, and are worried.
        secret: He has found a stair inside his pillar, and followed it under the sea.
        tags: [fantasy]
      - text: The Boiling Pots
        terrain: mountains
        icon: inn
        seen: a bathhouse among steaming pools
        today: Envoys of two warring lords are here by accident, and the staff are trying to keep them apart.
        secret: It is no accident, and they need a deniable messenger to go between the pools.
        tags: [fantasy]
      - text: Wolf Chapel
        terrain: forest
        icon: temple
        seen: a wooden shrine with claw marks on the inside of the door
        today: The priest asks to be locked in for the night, and not let out whatever he says.
        secret: He is harmless. The wolves are his flock, and he cannot bear to hear them ask for him.
        tags: [fantasy, spooky]
      - text: The Sunken Legion
        terrain: marsh
        icon: battlefield
        seen: hundreds of spear points standing out of the bog in ranks
        today: A collector pays 2 gp a helmet, and the diggers say that the ranks have moved.
        secret: They are still marching, a yard a year, and the front rank is nearly at firm ground.
        tags: [fantasy, spooky]
      - text: Lantern Tombs
        terrain: desert
        icon: graves
        seen: a street of domed tombs, with washing hung between them
        today: Refugees have moved in, and an heir of the dead has come with guards to clear them out.
        secret: The dead enjoy the company, and will take the refugees' side.
        tags: [fantasy]
      - text: The Paper Mill
        terrain: river
        icon: mill
        seen: a waterwheel beside heaps of rags
        today: A rag sorter has found a plea for help stitched in a fine shirt, and it is the third this month.
        secret: The shirts come from a manor whose lady is said to be travelling abroad.
        tags: [fantasy]
      - text: Goat Castle
        terrain: hills
        icon: castle
        seen: a sound little fortress, held only by goats
        today: Two lords' heralds are camped outside, each waiting for the other to try the gate.
        secret: The goats are the garrison, enchanted, and still keep the watches.
        tags: [fantasy]
      - text: The Wishing Thorn
        terrain: hills
        icon: tree
        seen: a hawthorn tied all over with written rags
        today: Every wish on one branch has come true this month, including a cruel one.
        secret: A rich, lonely neighbour reads them and arranges things, and has just reached a wish for a death.
        tags: [fantasy]
      - text: Tidewater Shrine
        terrain: island
        icon: temple
        seen: a shrine that can be walked to for two hours a day
        today: A fugitive has claimed sanctuary, and her pursuers sit on the shore and watch the tide.
        secret: She holds proof that their master ordered the killing, and that they are to be blamed next.
        tags: [fantasy]
      - text: The Blue Quarry
        terrain: hills
        icon: mine
        seen: a flooded slate pit with a crane leaning over it
        today: A split slab has shown the print of a wing thirty feet across, and two buyers are bidding.
        secret: The rest of the creature is in the next slab, and is only asleep.
        tags: [fantasy]
      - text: Drovers' Halt
        terrain: plains
        icon: inn
        seen: a low inn in a maze of cattle pens
        today: Three herds were mixed in the night, and the drovers have their knives out.
        secret: The gates were opened to hide a prize bull, stolen and dyed, among them.
        tags: [fantasy]
      - text: The Star Pit
        terrain: desert
        icon: mine
        seen: a bowl of black glass with a winch at the bottom
        today: Diggers have reached the fallen star, and every iron tool is now stuck to it.
        secret: It is an egg, and it feeds on the iron.
        tags: [fantasy]
      - text: Beacon Farm
        terrain: coast
        icon: farm
        seen: a clifftop farm whose barn hangs over the edge
        today: The field loses a yard a night, and the farmer will not leave without her husband's grave.
        secret: Smugglers' tunnelling is the cause, and the coffin is where they keep their takings.
        tags: [fantasy]
      - text: The Rope Walk
        terrain: mountains
        icon: bridge
        seen: a bridge of plaited grass over a deep gorge
        today: The yearly reweaving is half done, and the village on the far side has not turned up.
        secret: Raiders hold that village, and are waiting for the bridge to be finished.
        tags: [fantasy]
      - text: Fever Lock
        terrain: marsh
        icon: bridge
        seen: a canal lock and footbridge, green with weed
        today: A bargeman has waited six days for the keeper, and his cargo of cheese is turning.
        secret: The keeper is hiding in the barge, from the man who paid him to flood the low farms.
        tags: [fantasy]
      - text: The Moot Hall
        terrain: forest
        icon: hall
        seen: a hall of living trees, grown together at the top
        today: The forest's people are voting on whether to shut the road, and nobody has come to speak for it.
        secret: The summons to the towns was stolen by a boat owner.
        tags: [fantasy]
      - text: Swan Island
        terrain: lake
        icon: house
        seen: a shuttered summer house on a wooded islet
        today: An old servant rows out daily with six dinners, and needs someone to take the oars.
        secret: The six swans are his master's children, and their sister has one shirt left to sew.
        tags: [fantasy]
      - text: The Deserters' Garden
        terrain: forest
        icon: village
        seen: a village with no paths to it and no smoke by day
        today: Its people are kind to whoever finds them, and then meet to decide whether to let them go.
        secret: They were pardoned eleven years ago, and their captain has kept the letter.
        hidden: yes
        tags: [fantasy]
      - text: Smugglers' Kitchen
        terrain: coast
        icon: port
        seen: a harbour inside a sea cave, behind a curtain of tarred net
        today: An auction of a seized cargo is starting, and newcomers are assumed to be bidders.
        secret: Half of the bidders are revenue officers, unknown to one another.
        hidden: yes
        tags: [fantasy]
      - text: The Dragons' Graveyard
        terrain: mountains
        icon: graves
        seen: a blind valley full of enormous bones
        today: A very old dragon has come to die, and would like someone to take down a letter.
        secret: The letter tells where her hoard is, in terms that only her estranged son will follow.
        hidden: yes
        tags: [fantasy]
      - text: The Midnight Market
        terrain: marsh
        icon: market
        seen: stalls on punts, found only by following a marsh light
        today: Everything is priced in memories, and a customer who has overspent is asking who she is.
        secret: Her memories are still on the stall, and one is the way into the royal treasury.
        hidden: yes
        tags: [fantasy]
      - text: The Buried Library
        terrain: desert
        icon: ruin
        seen: a chimney in a dune, which is the top of a reading room
        today: Its last librarian will lend any book to someone who brings back an overdue one.
        secret: The overdue book is holding up a bed in the nearest inn, and has been teaching the sleepers things.
        hidden: yes
        tags: [fantasy]
      - text: The Queen's Cradle
        terrain: hills
        icon: house
        seen: a cottage in a fold of the hills, with very good locks
        today: A nurse and four retired guards are raising a child, who has just run off after a fox.
        secret: The child is the true heir, and the fox was sent.
        hidden: yes
        tags: [fantasy]
      - text: The Coiners' Mill
        terrain: river
        icon: mill
        seen: a ruined mill up a side stream, with a well-greased wheel
        today: Its forgers have run out of lead, and mistake the party for the delivery.
        secret: Their coins have more silver in them than the king's, and they can prove it.
        hidden: yes
        tags: [fantasy]
      - text: The Starlite Drive-In
        terrain: plains
        icon: ruin
        seen: a torn cinema screen above rows of speaker posts
        today: Someone is showing home movies on it at night, to one parked car.
        secret: The films were found in a house clearance, and show a missing child alive and older.
        tags: [modern]
      - text: Relay Station Six
        terrain: hills
        icon: mast
        seen: a microwave tower behind two fences
        today: An engineer has found equipment on it that is not hers, and wants a witness before she unplugs it.
        secret: It copies the police radio to a farm three miles off.
        tags: [modern]
      - text: Cold Ash Dam
        terrain: lake
        icon: bridge
        seen: a concrete dam with a road along the top
        today: The road is shut for painting, but the crew have brought drills and no paint.
        secret: They are measuring a crack for the owners, and have been told to say nothing until the sale.
        tags: [modern]
      - text: The Halfway Diner
        terrain: desert
        icon: inn
        seen: a steel diner with one petrol pump
        today: A coach has left without a passenger, who has no bag and will not give her name.
        secret: The bag is still on the coach, with the evidence for Monday's trial in it.
        tags: [modern]
      - text: Merriland
        terrain: forest
        icon: ruin
        seen: a shut theme park with birches growing through the rides
        today: The big wheel was turning last night, and the lone guard will not go and look.
        secret: Former staff are testing it, since the last day's takings are hidden in the top car.
        tags: [modern]
      - text: Gannet Point Light
        terrain: coast
        icon: lighthouse
        seen: an automatic lighthouse with a holiday cottage
        today: This week's guests have vanished, leaving dinner on the table and the car unlocked.
        secret: They rowed out to meet a boat, and are stranded on a rock with what it dropped.
        tags: [modern]
      - text: The Tyre Mountain
        terrain: plains
        icon: factory
        seen: a recycling yard heaped five storeys high
        today: A thread of smoke is rising, and the owner will not let the fire brigade in.
        secret: Twenty unpaid workers are locked in the huts behind it.
        tags: [modern]
      - text: Number Four Pit
        terrain: hills
        icon: mine
        seen: a colliery wheel above a small museum
        today: The underground tour went down with twelve and has come up with thirteen.
        secret: The extra man is an escaped prisoner, who walked in through old workings from under the gaol.
        tags: [modern]
      - text: Sunny Acres
        terrain: farmland
        icon: village
        seen: an estate of forty new houses with one family in it
        today: The family keep seeing lights in the other houses, in a different one each night.
        secret: The bankrupt builder is searching for the wall in which his partner hid the money.
        tags: [modern]
      - text: The Peace Camp
        terrain: plains
        icon: camp
        seen: painted caravans outside the gate of a closed airbase
        today: The last three protesters say that lorries have started going in again, and nobody will listen.
        secret: Their logbook has the number plates of a ring that steals medicines.
        tags: [modern]
      - text: The Morning Star
        terrain: coast
        icon: wreck
        seen: a container ship aground on a sandbank
        today: Locals are carrying off trainers and pet food, while men in suits look for one blue container.
        secret: Its door has already been opened from inside.
        tags: [modern]
      - text: Our Lady of the Lay-by
        terrain: farmland
        icon: temple
        seen: a tin chapel beside the main road, with lorries parked round it
        today: Its statue has begun to weep, and the priest wants it looked into before the cameras come.
        secret: A fuel pipeline under the floor has been tapped, badly.
        tags: [modern]
      - text: The High Dish
        terrain: mountains
        icon: dome
        seen: an observatory at the end of a hairpin road
        today: The night's data is wiped at the same minute each week, and a student is being blamed.
        secret: The director is hiding an unlisted satellite, for a fee.
        tags: [modern]
      - text: Bittern Hide
        terrain: marsh
        icon: house
        seen: a birdwatchers' hut at the end of a boardwalk
        today: Two hundred people have come to see a rare warbler, and one has photographed a hand in the reeds.
        secret: The warbler was invented by someone who wanted the body found.
        tags: [modern, spooky]
      - text: The Grand Hydro
        terrain: mountains
        icon: hall
        seen: a vast spa hotel with one wing open
        today: A conference has booked every room, and none of the guests can say what it is about.
        secret: They are actors, hired to fool a buyer who arrives tonight.
        tags: [modern]
      - text: Three Pines Lookout
        terrain: forest
        icon: tower
        seen: a fire tower on steel legs
        today: The lookout has radioed the same words at the same hour for four days.
        secret: It is a recording, and she is following the people who have been setting the fires.
        tags: [modern]
      - text: The Sunday Field
        terrain: farmland
        icon: market
        seen: a car boot sale on an old runway
        today: A man is running from stall to stall, trying to buy back everything that his mother sold at dawn.
        secret: One of the biscuit tins holds diamonds, which he was minding for someone.
        tags: [modern]
      - text: Lock Nineteen
        terrain: river
        icon: port
        seen: a mooring of shabby houseboats
        today: One boat sank in the night, and its owner seems more frightened of the salvage crane than sorry.
        secret: Its ballast is gold bars from a famous robbery.
        tags: [modern]
      - text: The Boneyard
        terrain: desert
        icon: wreck
        seen: rows of retired airliners with taped windows
        today: A mechanic has found one whose engines are warm.
        secret: It flies twice a month, under the number of an aircraft that was scrapped.
        tags: [modern]
      - text: Saint Brannock's Isle
        terrain: island
        icon: graves
        seen: a quarantine cemetery with a jetty
        today: Students surveying the graves have found one more than last summer.
        secret: An old keeper was buried here by his friend, who still draws his pension.
        tags: [modern]
      - text: Greenway Glasshouses
        terrain: farmland
        icon: farm
        seen: a mile of greenhouses that turn the night sky pink
        today: The pickers have stopped work, and will not say what happened in House Nine.
        secret: An unlicensed spray has put three of them in a locked sick room.
        tags: [modern]
      - text: The Border Bridge
        terrain: river
        icon: bridge
        seen: an iron bridge with a line painted across the middle
        today: A man whom neither side will admit has been living on it for a month.
        secret: He could leave at any time, and is counting certain lorries.
        tags: [modern]
      - text: Site Twelve
        terrain: hills
        icon: dome
        seen: a bunker whose door is in the back of a bungalow
        today: A club of enthusiasts has got the old telephone working, and it has rung.
        secret: Another bunker never stood down, and is asking for orders.
        hidden: yes
        tags: [modern]
      - text: Nobody's Farm
        terrain: forest
        icon: farm
        seen: a smallholding under camouflage nets
        today: Its people have all been declared dead, and one of them now needs a hospital.
        secret: A retired coroner arranged each death, to get them away from someone.
        hidden: yes
        tags: [modern]
      - text: First Footprint
        terrain: plains
        icon: landing
        seen: the first lander, under a glass roof, with a gift shop
        today: The famous footprint has been cut out and stolen, a day before the anniversary.
        secret: The curator took it, because a scan showed someone else's print beneath.
        tags: [space]
      - text: Air Plant Three
        terrain: desert
        icon: factory
        seen: a terraforming stack a mile high
        today: Its crew are rationing their own air, and ask visitors to speak briefly.
        secret: It has been set to make a mixture that humans cannot breathe, by an order with a valid signature.
        tags: [space]
      - text: The Fallen Ribbon
        terrain: plains
        icon: wreck
        seen: a space elevator's cable, lying from horizon to horizon
        today: Cutters have reached a passenger car, and it still has power.
        secret: Nine people are in cold sleep inside, and one of them brought the cable down.
        tags: [space]
      - text: Beacon Null
        terrain: mountains
        icon: mast
        seen: a navigation mast furred with frost
        today: It has begun giving a position that is two miles out, and a liner is due.
        secret: Wreckers have not touched the signal. They have moved the mast.
        tags: [space]
      - text: The Green Bubble
        terrain: desert
        icon: dome
        seen: a farm dome, misted up from within
        today: The pollinating drones have turned on the staff, and the crop has three days.
        secret: They are guarding a real bees' nest, which is worth more than the dome.
        tags: [space]
      - text: Claim 88
        terrain: hills
        icon: mine
        seen: an ice mine with two flags over it
        today: Rival crews have tunnelled into each other, and are holding a barricade in the dark.
        secret: Both work for the same owner, who wants the insurance.
        tags: [space]
      - text: The Choir
        terrain: hills
        icon: stones
        seen: hollow spires that sound a chord in the wind
        today: A linguist says that the chord has changed, and needs her microphones carried to the top.
        secret: The spires are alive, and are trying to pronounce her name.
        tags: [space]
      - text: Last Chance Charging
        terrain: desert
        icon: inn
        seen: a crawler stop with six bunks and a bar
        today: A dust storm has shut in a marshal, a courier and a man with no ticket, and someone has cut the radio.
        secret: The marshal's badge belongs to the man with no ticket.
        tags: [space]
      - text: The Suit Field
        terrain: plains
        icon: graves
        seen: hundreds of empty spacesuits, standing in rows as memorials
        today: One has started to broadcast a heartbeat.
        secret: An indentured worker is hiding in it, with four hours of air.
        tags: [space]
      - text: Tether Town
        terrain: coast
        icon: port
        seen: a raft of fuel tanks moored in a methane sea
        today: The fishers have netted a probe of their own colony's make, a thousand years old.
        secret: It has not been launched yet, and its log says why it will be.
        tags: [space]
      - text: The Company Store
        terrain: plains
        icon: shop
        seen: an automatic depot with its shutters down
        today: It will serve only employees of a firm that closed, and a hungry queue is trying to get hired.
        secret: The manager's badge is on a body in the freezer, and whoever wears it can hire anyone.
        tags: [space]
      - text: Quarantine Rock
        terrain: island
        icon: dome
        seen: a white dome ringed with warning buoys
        today: Its patients finished their forty days two years ago, and are signalling with a mirror.
        secret: They are well, but have all begun to dream the same useful things.
        tags: [space, spooky]
      - text: The Long Gun
        terrain: mountains
        icon: factory
        seen: an ore launcher that runs up the side of a peak
        today: A union organiser wants to be fired into orbit in a padded ore can, and needs a loading crew.
        secret: The catcher in orbit has been paid to miss.
        tags: [space]
      - text: Lamplighter Wood
        terrain: forest
        icon: tree
        seen: a stand of native trees that glow when touched
        today: A line of light is moving through it towards the road, and no survey team is out.
        secret: It is a lost child's robot nurse, carrying the child and nearly out of power.
        tags: [space]
      - text: Armistice Crater
        terrain: desert
        icon: battlefield
        seen: war machines halted in mid-stride
        today: Scrappers are stripping them, and one turret has begun to follow the work.
        secret: The ceasefire was for fifty years, and nobody remembered to renew it.
        tags: [space]
      - text: The Slow Monastery
        terrain: mountains
        icon: temple
        seen: cells cut in a glacier, whose monks wake one day a year
        today: Today is the day, and they want the news, some fruit and a mechanic.
        secret: One of them is a wanted tyrant, waiting for the charges to lapse.
        tags: [space]
      - text: Pump Nine
        terrain: marsh
        icon: factory
        seen: a pumping station in a swamp of orange algae
        today: The intake is blocked, and the last two divers came up laughing and cannot stop.
        secret: The algae make a drug, and the supervisor is already selling it.
        tags: [space]
      - text: The Show Home
        terrain: hills
        icon: house
        seen: a perfect house and lawn, built for the colony's brochure
        today: Settlers who paid for one like it have occupied it, and security is on the way.
        secret: Its sales computer has a record of everyone who knew that the rest would never be built.
        tags: [space]
      - text: Meltwater Span
        terrain: river
        icon: bridge
        seen: a bridge made from a colony ship's spine
        today: The river is a decade ahead of schedule, and a convoy must be got over before the piers go.
        secret: An unlisted reactor is melting the ice cap.
        tags: [space]
      - text: The Swap
        terrain: plains
        icon: market
        seen: a circle of crawlers with their hatches open
        today: Someone is selling parts from a ship that is not yet overdue.
        secret: The seller took them off before it left, and its crew do not know.
        tags: [space]
      - text: Mirror Lake
        terrain: lake
        icon: mast
        seen: a ring of solar mirrors round a warm pool
        today: The mirrors are swinging, one each hour, to point at the nearest settlement.
        secret: A sacked technician's revenge is running, and she has changed her mind and lost the password.
        tags: [space]
      - text: Seed Vault B
        terrain: farmland
        icon: farm
        seen: trial fields around an armoured door
        today: The one crop that thrives here is not in the vault's catalogue.
        secret: It is native, and has been copying the wheat.
        tags: [space]
      - text: Port Nowhere
        terrain: hills
        icon: landing
        seen: a landing field under a false crater floor
        today: Pirates are holding a funeral, and all who turn up are under truce until it ends.
        secret: The dead captain is among the mourners, to see who bids for the ship.
        hidden: yes
        tags: [space]
      - text: The Earlier Colony
        terrain: forest
        icon: ruin
        seen: overgrown huts, a century older than the first landing
        today: One hut has a swept floor and a warm stove.
        secret: Its owner's birth here voids the company's title to the planet.
        hidden: yes
        tags: [space]
