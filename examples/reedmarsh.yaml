# People, shops and towns of a fen country. Keep a few in your notebook, and the rumors and posters will name them.
format: 1
title: Reedmarsh
authors: [The Rollbook authors]
licence: CC0-1.0
generators:
  person:
    fields:
      name: <first-name>
      job: <marsh-job>
      manner: <marsh-manner>
      wants: <marsh-want>
      hides: <marsh-secret>
    text: <name> the <job>
    secret: [hides]
  shop:
    fields:
      name: <shop-sign>
      trade: <shop-trade>
      keeper: <person>
      stock: <trade.stock>
      today: <shop-scene>
    text: <name> (<a trade>, kept by <keeper.name>)
  town:
    fields:
      name: <town-name>
      sight: <town-sight>
      trouble: <town-trouble>
      reeve: <person>
      folk: <3 of person>
      shops: <2 of shop>
      talk: <hearsay>
      truth: <town-trouble-cause>
    secret: [truth]
  rumor:
    text: <hearsay>
documents:
  wanted:
    title: Wanted poster
    look: letter
    body: |
      ::: center
      # Wanted
      ## <known person.name as outlaw>
      for <crime>
      # <d6 * 10> crowns reward
      :::
      ::: read-aloud
      <outlaw> was last seen <last-seen>. Bring word to any toll house on the causeway.
      :::
tables:
  first-name: [Abel, Agnes, Alder, Avice, Barnaby, Bettany, Bram, Cecily, Col, Corwin, Dorcas, Dunstan, Edda, Elric, Emmot,
    Fenna, Garrick, Godith, Hamon, Hesper, Hob, Idony, Jory, Joss, Kenna, Lambert, Lettice, Mabyn, Merrick, Nessa, Odo,
    Orla, Perrin, Rafe, Sabeth, Tamsin, Tolly, Ulric, Wenna, Wystan]
  marsh-job: [eel-catcher, reed-cutter, ferry pilot, peat-digger, dyke warden, thatcher, midwife, salt-boiler, fowler,
    leech-gatherer, bell-ringer, toll clerk, goose drover, beekeeper, stilt-walking guide]
  marsh-manner:
    - Whispers, even outdoors.
    - Mends a net all the while, and hands you one end to hold.
    - Asks the price of everything that you are wearing.
    - Laughs first, and asks afterwards what the joke was.
    - Calls everyone "cousin", and tries to work out how.
    - Will not talk until you have eaten something.
    - Keeps one eye on the water level.
    - Repeats your last words, as if testing them for rot.
    - Gives directions by landmarks that have since sunk.
    - Shakes hands on every small agreement.
    - Is followed by a goose, and denies it.
    - Answers slowly, and is never wrong about the weather.
    - Writes down your name, and checks the spelling.
    - Stands too close, being deaf in one ear.
    - Is always just leaving, and never goes.
  marsh-want:
    - An escort across the flats before the spring tide.
    - The return of a punt, lent a year ago to someone dangerous.
    - Someone to read a letter aloud, and then forget it.
    - Twelve crowns by market day, or the roof goes to the lender.
    - A witness to a wedding that both families have forbidden.
    - News of a brother who went to light the far beacon.
    - A diver, to fetch a strongbox from a flooded cellar.
    - To see the sea, just once.
    - A stranger to lose to them at wrestling, in public.
    - Proof that the boundary stone has been moved.
    - Feverbark for a sick child. It grows only on Gallows Eyot.
    - An apprentice. Anyone with both thumbs will do.
    - Company for one night, to find out what is knocking under the floor.
    - An apology carried to an old friend, two towns away.
    - To be reeve, by honest means if there is time.
  marsh-secret:
    - Opened the sluice on the night of the great flood.
    - Lights false lanterns for the wreckers, and wants to stop.
    - Is feeding a deserter who lives in the reeds.
    - Took the name and the house of a drowned twin.
    - Cannot swim, and has let another take the blame for a failed rescue.
    - Reports to the duke's tax collector every new moon.
    - Found a barrow full of silver, and spends one coin a year.
    - Has promised a firstborn to something in the mere.
    - Is married in two towns.
    - Knows a dry path across the marsh, and sells it to smugglers.
    - Sold the chapel's relic, and put a sheep's bone in its place.
    - Wakes each morning with wet feet, and no memory of going out.
    - Pays a neighbour's rent, without the neighbour knowing.
    - Is heir to the manor, and would hate it.
    - Saw who burned the mill, and is paid to have been asleep.
  shop-sign: [The Patient Heron, The Dry Boot, The Eel and Lantern, The Three Stilts, The High Water Mark, The Bittern,
    The Crooked Sluice, The Last Plank, The Otter's Share, The Sunken Bell, The Blue Door, The Widow's Punt,
    The Moon in the Ditch, The Honest Scales, The Two Herrings]
  shop-trade:
    columns: [stock]
    rows:
      - {text: chandlery, stock: 'Tarred rope, lamp oil, and an anchor too big for any boat here.'}
      - {text: smokehouse, stock: 'Eels by the yard, and a ham that is not for sale.'}
      - {text: apothecary, stock: 'Ague drops, midge grease, and leeches graded by appetite.'}
      - {text: boatyard, stock: 'Punts by the day, with a deposit for the pole.'}
      - {text: bakery, stock: 'Reed-flour loaves, and biscuit that keeps for a year.'}
      - {text: smithy, stock: 'Eel spears, sluice chains, and a sword that came up in a net.'}
      - {text: pawnshop, stock: 'Wedding rings, winter coats, and half of a map.'}
      - {text: alehouse, stock: 'Bog-myrtle ale, and hammocks above the flood line.'}
      - {text: boot shop, stock: 'Waders, mud boards, and odd boots found on the flats.'}
      - {text: basket shop, stock: 'Fish traps, cradles that float, and wicker shields.'}
      - {text: map shop, stock: "This year's channels for a crown, and last year's for a penny."}
      - {text: candle shop, stock: 'Rushlights, storm lanterns, and a candle that burns blue near bad air.'}
      - {text: salt store, stock: 'Grey salt for fish, and white salt for doorsteps.'}
      - {text: dye works, stock: 'Cloaks in woad blue, or in a brown that vanishes among reeds.'}
      - {text: charm stall, stock: 'Holed stones against drowning, with your money back if they fail.'}
  shop-scene:
    - The floor is under a foot of water, and it is business as usual.
    - A bailiff is listing the stock. Buy quickly.
    - A child has been left in charge, and drives a hard bargain.
    - Two customers have each paid for the same parcel.
    - The shutters are down, but someone inside is moving furniture.
    - The keeper mistakes you for the people who were to collect a crate.
    - Everything is half price to anyone who will carry it upstairs.
    - An otter has got in, and has the key to the cash box.
    - The weights are being tested, and the keeper is sweating.
    - A wake is going on in the back room. Customers are expected to say a few words.
    - Something that you lost on the road is for sale in the window.
    - Soldiers bought nearly everything this morning, and did not say why.
    - The keeper will take no coin with the new duke's head on it.
    - A rival has set up a barrow just outside, and is shouting lower prices.
    - It is quiet, the kettle is on, and the keeper wants to hear your news.
  town-name: [Eel Hythe, Sallow Cross, Dunmere, Teal End, Withy Bridge, Saltcote, Heron's Rest, Low Marram, Fenny Stoke,
    Osier Lock, Pike Ferry, Sedgeby, Coldwater, Bittern Staithe, Old Sluice]
  town-sight:
    - Every house stands on stilts, and the rich have the tallest.
    - A church spire rises from the mere. Boats tie up to it.
    - The streets are planks, and are taken in at night.
    - Seven windmills pump day and night to keep the square dry.
    - It is built in and around the hull of a stranded warship.
    - Smoke from the eel sheds hides everything below the chimneys.
    - The market is held on barges, and drifts a little all day.
    - A ring of bells on poles guides travellers in through the fog.
    - One huge willow shelters the whole town, and nobody may cut it.
    - The dead are buried on the only hill. The living make do with the mud.
    - The causeway runs straight through the inn, and the toll is a drink.
    - Flood marks are painted up the tower, each with its year. One is for next year.
    - White salt pans surround it, too bright to look at by noon.
    - Half of the town floats, and rises above the other half at high tide.
    - Geese patrol the dyke, and have the right of way.
  town-trouble:
    - The wells have turned salt.
    - The dyke is cut a little deeper every night.
    - The eels have not run this year, and the rent is paid in eels.
    - The ferry came in on time, with nobody aboard.
    - Lights on the marsh are leading carts off the causeway.
    - The winter's grain has gone from a locked barn.
    - The flood bell rings by night, and people have stopped getting up for it.
    - The beacon has been put out three times, and a barge has been wrecked.
    - Sheep are vanishing from the island pasture.
    - The town charter is missing, and the duke has asked to see it.
    - Boats are found each morning with their ropes cut.
    - Graves on the hill have been opened, and neatly closed again.
    - False coin is turning up in every purse.
    - No letter has come or gone for a month.
    - The pump mill has been jammed twice, and the water is rising.
  town-trouble-cause:
    helper: true
    rows:
      - Smugglers are behind it. They want everyone looking the other way on the next dark night.
      - A land agent is paying for it, so as to buy the town cheaply.
      - <1 of folk.name> is behind it, to settle a score with <reeve.name>.
      - <reeve.name> arranged it, meaning to put it right and be thanked. It has got out of hand.
      - The town stopped paying the marsh witch. This is her first reminder.
      - The next town is behind it, and believes that this one started it.
      - <1 of folk.name> is being forced to do it by bandits who hold a hostage.
      - The drowned want their bell back. It hangs in the chapel.
      - Deserters hiding in the reeds are to blame. They would leave, if they had a pardon.
      - A river spirit is shut behind the new sluice, and is trying to get someone's attention.
      - The duke's surveyor wants the place empty before it is drained.
      - <1 of folk.name> does it while asleep, since putting on a ring from the peat.
      - It is a gang's test for new members. The next test is worse.
      - A charm-seller causes it, and will arrive next week with the cure.
      - Half of the town is in on it, to get the taxes forgiven.
  hearsay:
    - <known person.name> owes <2d6 * 5> crowns to <known person.name>, and has just bought a fast boat.
    - <known person.name> rows out every night with a full basket, and comes back with it empty.
    - <known person.name> and <known person.name> have not spoken since the flood, but were seen digging together.
    - A stranger with a warrant has been asking the way to <known person.name>'s house.
    - <known person.name> paid for a round with a coin three hundred years old.
    - The dogs will no longer go near <known person.name>.
    - <known person.name> has ordered a coffin, and will not say for whom.
    - <known person.name> was seen at both ends of the causeway in the same hour.
    - The body in the peat was wearing <known person.name>'s coat.
    - <known person.name> has asked <known person.name> to marry, and has until the new moon to produce a house.
    - <known person.name> is moving everything upstairs, though there has been no rain.
    - A letter with the duke's seal came for <known person.name>, who burned it unopened.
    - <known person.name> will pay well for a guide who does not ask where to.
    - Whatever <known person.name> caught in the eel trap, it is still alive, and it talks.
    - <known person.name> has a key to the toll house, and got it from <known person.name>.
  crime:
    - cutting the dyke at midnight
    - selling the same island to three buyers
    - moving the channel markers
    - robbing the salt barge
    - poaching the duke's swans
    - taking tolls on a bridge that is free
    - passing lead for silver
    - breaking a prisoner out of the lock house
    - stealing the flood bell
    - burning the tax rolls
    - smuggling brandy in a coffin
    - forging a pardon
    - sinking the bailiff's boat, with the bailiff's dinner in it
    - digging in the old barrows
    - leading a tax collector into the marsh, and coming back alone
  last-seen:
    - poling a stolen punt towards the sea
    - crossing the flats on stilts
    - buying a week's bread and a spade
    - on the chapel roof, during the flood
    - among the mourners at a stranger's funeral
    - driving forty geese to market
    - dressed as a pilgrim, in very good boots
    - asleep on a load of reeds
    - asking the time of the night tide
    - rowing away from the fire
    - playing dice with the toll guards
    - wading into the fog with a lantern
    - selling a horse that was still wet
    - at the ferry, paying for two
    - reading this notice
