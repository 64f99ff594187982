# yaml-language-server: $schema=../../schemas/pack.json
format: 1
generators:
  faction:
    title: Faction
    description: A group with a leader, a goal and a clock. Move the clock on a step whenever the party leaves them alone.
    fields:
      name: <faction-plan with <genre> as plan>
      what: <plan.what>
      leader: <let job be <plan.head>><person><let job go>
      goal: <plan.goal>
      clock: <plan.clock>
      offers: <plan.offers>
      weakness: <plan.weakness>
    brief: <name>, <what>
    secret: [clock, weakness]

tables:
  # One row is a whole faction, so that its clock leads to its goal. `head` is its leader's job.
  faction-plan:
    helper: true
    tags: [fantasy]
    columns: [what, head, goal, clock, offers, weakness]
    rows:
      - text: The <Full Measure|Golden Sheaf|Dry Loft> Company
        what: a ring of grain dealers
        head: grain dealer
        goal: Own every sack of grain in the district before the cold comes.
        clock: |
          1. Polite buyers go from farm to farm, paying double.
          2. The one mill that would not sell burns down in the night.
          3. Bread trebles in price, and guards ride on every wagon.
          4. The Company's barns hold it all, and farmers queue to trade their land for flour.
        offers: Good pay for escorts, and a seat on any wagon.
        weakness: The biggest barn is damp, and half the hoard is rotting.
      - text: The <Grey Banner|Unpaid|Broken Pike> Regiment
        what: mercenaries who were never paid for the last war
        head: mercenary captain
        goal: Take a town and hold it in place of their wages.
        clock: |
          1. A soldier nails an itemised bill to the town's gate.
          2. Tents go up a day's march away, and every ladder in the district is bought or stolen.
          3. The roads are closed, and carts of food are turned back.
          4. The gate is opened from inside, and their captain sits in the mayor's chair.
        offers: Twenty steady fighters, for cash in advance.
        weakness: The wages were paid. The quartermaster buried them under the camp's latrine.
      - text: The <White Hart|Hidden Crown|Morning Star> League
        what: old families loyal to a deposed royal house
        head: dispossessed noble
        goal: Crown the young heir whom they have raised in hiding.
        clock: |
          1. Drinkers pass their cups over a candle before the loyal toast.
          2. Coins turn up bearing a child's face.
          3. The old crown is stolen from the abbey that guarded it.
          4. The heir is crowned in a field before two thousand spears.
        offers: Land and titles, to be delivered after the victory.
        weakness: The heir wants to keep bees, and has tried twice to run away.
      - text: The <Quiet|Muffled|Tongueless> Choir
        what: a sect that believes its god is only asleep
        head: preacher
        goal: Silence every bell in the land, so that the god sleeps on.
        clock: |
          1. Barefoot strangers hand out felt slippers at the market.
          2. Clappers vanish from three bell towers in one night.
          3. A bell founder is dragged off, and the moulds are smashed.
          4. The last great bell is buried, and fire and raiders now come without warning.
        offers: Teaching in how to move without a sound, and a bed in any of their houses.
        weakness: Their own scripture, read in the original, says that the god asked to be woken.
      - text: The <Long Spade|Open Field|Gap> Fellowship
        what: tenant farmers who meet after dark
        head: plough hand
        goal: Take back the common land that the lord has fenced.
        clock: |
          1. Sheep are found grazing on the lord's lawn, each wearing a ribbon.
          2. Nobody comes to pay on rent day.
          3. Bailiffs arrest six farmers, and a crowd takes the jail door off.
          4. A thousand people pull up the fences and plough the common.
        offers: A hayloft to hide in on every farm, and nobody will have seen you.
        weakness: The member who keeps the list of names is in debt to the lord's steward.
      - text: The <Low Lantern|Soft Shoe|Back Stair> Club
        what: a guild of thieves with strict rules
        head: receiver of stolen goods
        goal: Steal the whole year's taxes on their way to the capital.
        clock: |
          1. Someone is seen timing carts across the bridge.
          2. A dozen guards' uniforms go missing from a washing line.
          3. The tax escort falls sick after a free dinner, and new guards are hired in haste.
          4. The chests arrive full of gravel, and the tax is demanded again.
        offers: Any lock opened, and a fair price for anything with a crest on it.
        weakness: Their best lock-picker is going deaf, and hiding it.
      - text: The College of the <Ninth Stair|Brass Orrery|Long Glass>
        what: astronomers with more money than caution
        head: astronomer
        goal: Pull a star down from the sky, to study it.
        clock: |
          1. Students peg out a circle a mile wide, with a village inside it.
          2. Wagons of lodestone arrive, and nails creep out of walls as they pass.
          3. One star grows bright enough to see at noon.
          4. The star comes down in the circle, and the ground burns for a month.
        offers: The use of their library, and a name for any strange object.
        weakness: The star is a hundred times bigger than they think, and the expelled student who noticed can prove it.
      - text: The <Thorn|Green Mantle|Acorn> Wardens
        what: hermits and hunters sworn to the old forest
        head: druid
        goal: Give the valley's farms back to the trees.
        clock: |
          1. Woodcutters find their axe handles in leaf.
          2. Saplings stand waist-high in a field that was ploughed yesterday.
          3. Roots break up the road, and wolves walk through a village at noon.
          4. The last family leaves, and oaks grow through the roofs.
        offers: Safe paths through any wood, and cures for most poisons.
        weakness: All their power comes from one ancient tree, which has a canker.
      - text: The Order of the <Clean Flame|Iron Sieve|Unblinking Eye>
        what: witch hunters with a royal warrant
        head: witchfinder
        goal: Put everyone who works magic under lock and key.
        clock: |
          1. A box for unsigned accusations appears in each market.
          2. Healers and fortune tellers are made to wear a grey badge.
          3. A well-loved midwife is tried, and her neighbours are afraid to speak.
          4. Barred wagons take away everyone who wears the badge.
        offers: Charms against spells, and a bounty for real monsters.
        weakness: Their leader finds witches by magic, and knows it.
      - text: The <Straight Road|Milestone|Level Way> Trust
        what: engineers and investors from the capital
        head: surveyor
        goal: Drive a toll road through the old burial mounds.
        clock: |
          1. A line of red stakes appears, running dead straight across country.
          2. Cottages on the line are bought, or pulled down unbought.
          3. The first mound is cut open, and the night shift does not come back.
          4. The road opens, and the evicted dead walk it every night.
        offers: Accurate maps, and free passage at every toll gate.
        weakness: Their charter lapses if work stops for seven days together.
      - text: The <Last Hearth|Carried Key|Far Smoke> Families
        what: exiles whose homeland was burned
        head: caravan elder
        goal: Build a town of their own in an empty valley that a baron claims.
        clock: |
          1. Scouts ask in every tavern about soil and springs.
          2. Sixty wagons arrive, and local shops refuse to serve them.
          3. The baron's riders burn the first roofs, and the exiles start on a wall.
          4. The wall holds, and the new town hangs its gate.
        offers: Fine metalwork, and guides who know every road abroad.
        weakness: The young ones would rather go home and fight, and are about to take the horses.
      - text: The <Ashen Veil|Second Breath|Empty Chair> Society
        what: mourners who will not accept their loss
        head: physician
        goal: Open the door of death and call their families back.
        clock: |
          1. A kindly stranger leaves a card at every funeral.
          2. A dog that was buried last week is seen waiting at its old gate.
          3. Forty graves are found neatly opened, and tables are laid for guests.
          4. The door is opened, and far more come through than were called.
        offers: One question put to anyone who has died within the year.
        weakness: The voice that guides them claims to be a dead child, and is a hanged murderer who wants to come back.
      - text: The <Red Ford|Gallows Oak|Crow Hill> Riders
        what: bandits who would like to be respectable
        head: bandit chief
        goal: Be made the lawful wardens of the highway.
        clock: |
          1. Robbed travellers are given a receipt, good for a month's safety.
          2. A rival gang is left tied up on the courthouse steps.
          3. The real road wardens are ambushed and sent home without their boots.
          4. Merchants petition for it, and the bandits get badges and the right to hang.
        offers: A token that no robber for fifty miles will ignore.
        weakness: They killed the governor's son, and one of them still wears his ring.
      - text: The House of <Three Scales|the Patient Heron|the Silver Abacus>
        what: a family bank
        head: banker
        goal: Take the duke's lands for debt.
        clock: |
          1. Clerks buy up the duke's unpaid bills from tailors and grocers.
          2. The duke is lent the money for a ruinous tournament.
          3. The castle guard goes unpaid, and tapestries leave by the back gate.
          4. The loans are called in, and a clerk hangs the bank's sign over the castle door.
        offers: Loans on easy terms, and letters of credit good in any city.
        weakness: The vault is nearly empty, and one morning's panic would finish them.
      - text: The <Cinder|Scale|Warm Stone> Kin
        what: villagers who serve a dragon's egg
        head: shrine keeper
        goal: Hatch the egg, and be the dragon's favourites.
        clock: |
          1. Someone is buying all the charcoal in the district.
          2. One hillside steams day and night, and the birds leave it.
          3. Whole herds are driven off and penned there, ready for a first meal.
          4. The hill cracks, and something the size of a barn tries its wings.
        offers: An ointment that is proof against fire for an hour.
        weakness: They stole the egg, and its mother is still searching.
      - text: The <Deep Pick|Black Candle|Lower Gallery> Lodge
        what: miners following a rich seam
        head: mine captain
        goal: Break through the ancient wall at the bottom of their mine.
        clock: |
          1. Miners pay for drinks with square gold coins.
          2. Wells turn warm, and the pit ponies refuse to go down.
          3. A miner who copied the writing on the wall runs from town to town, begging for help.
          4. The wall falls, and the fire serpent that it was built to hold climbs the shaft.
        offers: Tunnellers, props and rope, and a share of the gold.
        weakness: Only their pumps keep the mine dry, and one waterwheel drives them all.
      - text: The Hospice of the <Open Door|Blue Basin|Night Bell>
        what: a nursing order that answers to no lord
        head: healer
        goal: Stop a coming plague by closing the district to all travel.
        clock: |
          1. Nurses at the crossroads look under every traveller's tongue.
          2. An inn is nailed shut with its guests inside.
          3. The great fair is called off, and angry traders attack a hospice.
          4. Every road and ford is barred for forty days, with the party on one side or the other.
        offers: Healing for anyone, with no fee and no questions.
        weakness: It is one of their own nurses who carries the sickness from place to place.
      - text: The <Under-Market|Rag and Bone|Toadstool> Clans
        what: goblins who are tired of living in holes
        head: goblin envoy
        goal: Win a charter to trade in town like anyone else.
        clock: |
          1. Broken pots left out at night are found mended, with a price list.
          2. A goblin market opens outside the walls, at half the guilds' prices.
          3. Guild toughs wreck the stalls, and the goblins astonish everyone by going to law.
          4. The charter is sealed, and a street of tiny shops opens.
        offers: Anything mended by morning, and a guide to what lies underground.
        weakness: One clan is still raiding, and the rest are covering it up.
      - text: The Knights of the <Last Ditch|Faded Rose|Winter Oath>
        what: a dozen ageing knights and their servants
        head: knight commander
        goal: Wake the wyrm that they once failed to kill, and die fighting it.
        clock: |
          1. Old knights go about settling their debts and giving away their dogs.
          2. They pay a mason for twelve tombs.
          3. Villages near the lair are told to leave, and given no reason.
          4. A horn is blown at the cave mouth, and the wyrm comes out rested.
        offers: Training at arms, and good horses going cheap.
        weakness: Each is going only so as not to fail the others.
      - text: The <High Sluice|Upper Water|Millpond> Proprietors
        what: mill owners from the head of the valley
        head: mill owner
        goal: Dam the river and sell its water to those downstream.
        clock: |
          1. Masons are hired by the hundred, and are sworn not to say what for.
          2. The river runs low and brown, and a ferry goes aground.
          3. A hamlet is cleared at spear point to make room for the lake.
          4. The sluices shut, and a price per bucket is posted in every village.
        offers: Barges, builders and dinner with the magistrate.
        weakness: The river has a spirit, who was not asked and needs only an ally.
      - text: The <Painted Wagon|Magpie|Moth and Candle> Players
        what: a theatre troupe in the pay of a foreign queen
        head: actor
        goal: Open the border fortress to a foreign army.
        clock: |
          1. A scene painter is noticed making very exact views of walls.
          2. A new comedy makes a laughing stock of the fortress's one good officer, who resigns.
          3. The troupe is booked to play for the garrison, and brings unusually heavy trunks.
          4. The gate opens during the last act, and a foreign flag is flying by dawn.
        offers: Disguises, false papers and an invitation to any great house.
        weakness: Their star has fallen in love with a sergeant of the garrison.
      - text: The Court of the <Hollow Hill|Elder Bough|Long Twilight>
        what: fair folk with an old bill of sale
        head: fairy herald
        goal: Collect the village that was sold to them three hundred years ago.
        clock: |
          1. Toadstools come up in one ring round the whole village.
          2. Tall strangers walk through the houses, measuring and admiring.
          3. Nights there last twenty hours, and the children all know the same new song.
          4. The village is gone, and its music can be heard under the grass.
        offers: Any one wish, for a price that sounds small.
        weakness: The seller signed with a false name, as the parish register shows.
      - text: The <Willow Branch|White Ribbon|Shared Cup> Circle
        what: widows and widowers from both sides of a feud
        head: matchmaker
        goal: End the feud between two great houses with a wedding.
        clock: |
          1. The two heirs keep being seated together, as if by chance.
          2. Both houses wake to find every bowstring cut.
          3. The betrothal is announced, and an uncle offers gold to anyone who will stop it.
          4. The wedding is held, and the swords of both houses go into the river.
        offers: The gossip of every kitchen, and neutral ground for any meeting.
        weakness: They wrote all the love letters, and the couple have not yet compared notes.
      - text: The <Hammer and Seal|True Mark|Closed Shop> Guild
        what: master crafters jealous of their rights
        head: guild master
        goal: Make it a crime to make or mend anything without their licence.
        clock: |
          1. Inspectors stamp tools at the market, for a small fee.
          2. A tinker's cart is burned in the square as unsafe.
          3. Three councillors move into fine new houses, and a vote is called.
          4. The law passes, and a farmer is jailed for mending a gate.
        offers: The best arms and tools to be had, made to measure.
        weakness: Their finest work is done by an unlicensed prisoner in the cellar.
      - text: The <Broken Collar|North Star|Night Ferry> Friends
        what: escaped bond servants and those who hide them
        head: ferry keeper
        goal: Free all three hundred labourers at the salt works in one night.
        clock: |
          1. Chalk marks appear on certain barn doors.
          2. A cobbler gets an order for three hundred pairs of shoes.
          3. A guide is caught, and hunters with dogs search every inn.
          4. The works stand empty, and the ledgers of debt are burning in the yard.
        offers: A chain of safe houses that reaches the border.
        weakness: Only one person knows the whole route, and has a bad heart.
      - text: The <Antler|Red Horn|Silver Spur> Hunt
        what: young nobles who are bored with deer
        head: master of hounds
        goal: Hunt down the white stag on which the land's luck depends.
        clock: |
          1. Riders trample the crops and toss coins behind them.
          2. Hounds as big as ponies arrive from abroad.
          3. The stag is wounded, and that same day the milk sours on every farm.
          4. Its head hangs in their hall, and nothing that is sown comes up.
        offers: Fast horses, and friends who can have a charge dropped.
        weakness: They are all living on allowances, and are terrified of one great-aunt.
      - text: The Keepers of the <Blank Page|Grey Ink|Shut Book>
        what: archivists who think that some things are best forgotten
        head: archivist
        goal: Destroy every trace of a buried tyrant's name, which has power to raise him.
        clock: |
          1. Collectors pay absurd prices for one dull history book.
          2. A word is chiselled off monuments all over the district.
          3. A library burns, and an old ballad singer disappears.
          4. The last people who know the name are rounded up and made to drink forgetfulness.
        offers: A true answer about the past, or a memory removed.
        weakness: They must know the name to hunt it, and one of them talks in his sleep.
      - text: The Pilgrims of the <Bare Foot|Ninth Mile|Empty Shrine>
        what: a swelling crowd that follows a visionary
        head: visionary
        goal: Carry their saint's bones home from the town that stole them.
        clock: |
          1. A few pilgrims sit down outside the town's temple and will not move.
          2. Workers leave the fields to join a march, singing.
          3. Five thousand camp round the town, and the food runs short.
          4. The temple doors are broken in, and the bones go off on a thousand shoulders.
        offers: A place in a crowd that no pursuer can search.
        weakness: The bones are a sheep's. The real ones never left home.
      - text: The <Black Keel|Otter|Slack Water> Partners
        what: smugglers who use the rivers and back roads
        head: smuggler
        goal: Put one of their own in charge of the customs house.
        clock: |
          1. Brandy is suddenly cheaper than beer.
          2. An honest customs officer is found with planted silk and dismissed.
          3. An unknown clerk makes a famous seizure, of barrels that hold only water.
          4. The clerk is made chief of customs, and only their rivals are ever searched.
        offers: Anything or anyone carried over the border.
        weakness: The clerk has found that being honest and admired is rather pleasant.
      - text: The <Wolf Tail|Seven Fires|High Pasture> Clans
        what: hill herders who have never before agreed on anything
        head: war chief
        goal: Unite, and take back the lowland pastures that their grandparents lost.
        clock: |
          1. The clans stop stealing each other's cattle.
          2. Hill folk come to market and buy nothing but arrowheads.
          3. Beacons burn on seven summits, and outlying farms are abandoned.
          4. The clans come down with their herds and pitch their tents in the wheat.
        offers: Hardy ponies, guides, and a guest-right that is never broken.
        weakness: Two chiefs have each been promised the same valley.
      - text: The <Alembic|Green Lion|Crucible> Fellows
        what: alchemists who have very nearly succeeded
        head: alchemist
        goal: Buy up the district with false gold before it turns back into lead.
        clock: |
          1. Lead is stripped from the temple roof.
          2. Shabby scholars pay for everything in bright new coin.
          3. They buy farms, inns and a judge, and insist on signing the same day.
          4. The last deed is sealed, and every purse in the district turns grey.
        offers: Acids, smokes and sleeping draughts.
        weakness: Vinegar turns the gold back at once.
      - text: The <Lamp and Rattle|Good Neighbour|Stout Staff> Association
        what: householders who banded together against thieves
        head: constable
        goal: Rule the town by curfew, for its own good.
        clock: |
          1. Patrols in armbands ask strangers their business.
          2. A burglar is beaten in the street, and the crowd cheers.
          3. The magistrate objects, and is shut up at home for safety's sake.
          4. The gates are locked at dusk, and nobody stirs without a pass.
        offers: A record of who went where on any night.
        weakness: The burglaries that started it all were staged by their treasurer.
      - text: The <Fair Sky|Weathercock|Knotted Cord> Coven
        what: weather witches who used to work for nothing
        head: weather witch
        goal: Make every farm pay a tithe for its rain.
        clock: |
          1. A pedlar offers farmers rain by subscription, and is laughed at.
          2. It rains on one field, exactly up to the hedge.
          3. Hail flattens the village that spoke loudest against them.
          4. Clouds stand tethered over their hill, and carts of tribute wind up to it.
        offers: A fair wind or a thick fog, tied up in a cord.
        weakness: The storms that they have held back are all in one jar, and it is cracked.
      - text: The <Old Light|Beacon|Border Stone> Watch
        what: the last few keepers of a neglected frontier
        head: beacon keeper
        goal: Have the old forts garrisoned before the giants return, by whatever means.
        clock: |
          1. A ragged watcher shows a huge arrowhead round the markets, and is jeered.
          2. Huge footprints appear near a village, all made by the same left foot.
          3. Barns are smashed in the night, and the panic reaches the capital.
          4. One person from every household is marched off to the forts.
        offers: Shelter in any watchtower, and all that is known about giants.
        weakness: They faked the signs, so nobody will believe their one real sighting.
      - text: The <Clay Hand|Tireless|Kiln> Works
        what: potters who have learned to make clay walk
        head: golem maker
        goal: Replace every hired labourer in the district with a clay one.
        clock: |
          1. A clay figure turns a mill wheel all night, and crowds come to watch.
          2. Nobody is taken on at the hiring fair.
          3. Labourers attack the kilns, and clay guards break their arms.
          4. Silent figures work every field, and the roads are full of families leaving.
        offers: The loan of a porter that never tires.
        weakness: The figures obey anyone who holds the maker's stamp.
      - text: The <Free Bridge|Town Bell|Common Seal> Assembly
        what: shopkeepers who are tired of having a lord
        head: printer
        goal: Make their town a free city with an elected council.
        clock: |
          1. A list of the lord's household expenses is pasted on every door.
          2. The town holds an election that it has no right to hold.
          3. The lord's steward is sent home backwards on a donkey, and chains go across the streets.
          4. The lord's troops refuse to attack, and a charter is signed on a barrel head.
        offers: A printing press, and citizenship for anyone who helps.
        weakness: Their richest backer means to be the next lord.
