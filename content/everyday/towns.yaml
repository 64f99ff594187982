# yaml-language-server: $schema=../../schemas/pack.json
format: 1
generators:
  town:
    title: Town
    description: A town with a trouble, two people who disagree about it, a tavern and two shops.
    fields:
            # This says nothing, so it is not shown. It gives the townspeople names of one culture, until `go`.
      people: <let culture be <culture>>
      terrain: <town-terrain>
      size: <town-size as shop-site>
      name: <town-name with <genre> with <terrain> with <size>>
      first sight: <town-sight with <genre> with <terrain>>
      lives by: <first-sight.living>
      custom: <town-custom with <genre>>
      # A trouble that is tagged not-desert stays out of the desert.
      trouble: <town-trouble with <genre> without not-<terrain>>
      # A person takes the job that is remembered, if there is one. `go` forgets it again.
      one side: <let job be <trouble.first-job>><person><let job go>. <trouble.first-stand>
      other side: <let job be <trouble.second-job>><person><let job go>. <trouble.second-stand>
      if nobody acts: <trouble.outcome>
      truth: <trouble.truth>
      tavern: <tavern>
      shops: <2 of shop>
      outside: <let culture go>
    brief: <name>, <a size>. <trouble>
    secret: [if nobody acts, truth]
tables:
  # Dealt, so that neighbouring towns differ. The heavier rows come sooner.
  town-terrain:
    helper: true
    repeats: false
    rows:
      - {text: farmland, weight: 4}
      - {text: river, weight: 4}
      - {text: hills, weight: 4}
      - {text: forest, weight: 3}
      - {text: coast, weight: 3}
      - {text: plains, weight: 2}
      - {text: lake, weight: 2}
      - {text: marsh, weight: 2}
      - {text: mountains, weight: 2}
      - {text: desert, weight: 1}
      - {text: island, weight: 1}
  town-size:
    helper: true
    rows:
      - {text: village, weight: 4}
      - {text: town, weight: 5}
      - city
  # A name suits its size and its terrain, and its icon is what a region's map draws.
  town-name:
    helper: true
    rows:
      - {text: Barleycombe, icon: village, tags: [fantasy, farmland, village]}
      - {text: Tithe Green, icon: village, tags: [fantasy, farmland, village]}
      - {text: Little Harrow, icon: village, tags: [fantasy, farmland, village]}
      - {text: Oxlease, icon: village, tags: [fantasy, farmland, village]}
      - {text: Nether Sowing, icon: village, tags: [fantasy, farmland, village]}
      - {text: Market Averley, icon: town, tags: [fantasy, farmland, town]}
      - {text: Chipping Dunnow, icon: town, tags: [fantasy, farmland, town]}
      - {text: Wheatenstead, icon: town, tags: [fantasy, farmland, town]}
      - {text: Maltby Cross, icon: town, tags: [fantasy, farmland, town]}
      - {text: Long Furrow, icon: town, tags: [fantasy, farmland, town]}
      - {text: Great Garnering, icon: city, tags: [fantasy, farmland, city]}
      - {text: Queensacre, icon: city, tags: [fantasy, farmland, city]}
      - {text: Lone Elm, icon: village, tags: [fantasy, plains, village]}
      - {text: Farsight, icon: village, tags: [fantasy, plains, village]}
      - {text: Windle, icon: village, tags: [fantasy, plains, village]}
      - {text: Lark Level, icon: village, tags: [fantasy, plains, village]}
      - {text: Tussock, icon: village, tags: [fantasy, plains, village]}
      - {text: Drovers' Meet, icon: town, tags: [fantasy, plains, town]}
      - {text: Four Ways, icon: town, tags: [fantasy, plains, town]}
      - {text: Broadgarth, icon: town, tags: [fantasy, plains, town]}
      - {text: Harrier Down, icon: town, tags: [fantasy, plains, town]}
      - {text: Bustard Halt, icon: town, tags: [fantasy, plains, town]}
      - {text: Ostravane, icon: city, tags: [fantasy, plains, city]}
      - {text: High Caravan, icon: city, tags: [fantasy, plains, city]}
      - {text: Hazelshaw, icon: village, tags: [fantasy, forest, village]}
      - {text: Owl's Clearing, icon: village, tags: [fantasy, forest, village]}
      - {text: Pannage, icon: village, tags: [fantasy, forest, village]}
      - {text: Deepholt, icon: village, tags: [fantasy, forest, village]}
      - {text: Coppice End, icon: village, tags: [fantasy, forest, village]}
      - {text: Sawyers' Ley, icon: town, tags: [fantasy, forest, town]}
      - {text: Hartswood, icon: town, tags: [fantasy, forest, town]}
      - {text: Ashen Cross, icon: town, tags: [fantasy, forest, town]}
      - {text: Verderer's Gate, icon: town, tags: [fantasy, forest, town]}
      - {text: Oakhanger, icon: town, tags: [fantasy, forest, town]}
      - {text: Sylvenmark, icon: city, tags: [fantasy, forest, city]}
      - {text: Kingsholt, icon: city, tags: [fantasy, forest, city]}
      - {text: Highfold, icon: village, tags: [fantasy, hills, village]}
      - {text: Cold Tupping, icon: village, tags: [fantasy, hills, village]}
      - {text: Underbarrow, icon: village, tags: [fantasy, hills, village]}
      - {text: Kite Hill, icon: village, tags: [fantasy, hills, village]}
      - {text: Crook Hollow, icon: village, tags: [fantasy, hills, village]}
      - {text: Woolstaple, icon: town, tags: [fantasy, hills, town]}
      - {text: Tor Maddock, icon: town, tags: [fantasy, hills, town]}
      - {text: Steepleigh, icon: town, tags: [fantasy, hills, town]}
      - {text: Lynchet, icon: town, tags: [fantasy, hills, town]}
      - {text: Bellwether, icon: town, tags: [fantasy, hills, town]}
      - {text: Seven Downs, icon: city, tags: [fantasy, hills, city]}
      - {text: Caer Ardun, icon: city, tags: [fantasy, hills, city]}
      - {text: Last Hearth, icon: village, tags: [fantasy, mountains, village]}
      - {text: Scree, icon: village, tags: [fantasy, mountains, village]}
      - {text: Eagle's Stair, icon: village, tags: [fantasy, mountains, village]}
      - {text: Thin Air, icon: village, tags: [fantasy, mountains, village]}
      - {text: Goatsleap, icon: village, tags: [fantasy, mountains, village]}
      - {text: Coldpass, icon: town, tags: [fantasy, mountains, town]}
      - {text: Ravenscarp, icon: town, tags: [fantasy, mountains, town]}
      - {text: Hammer Gap, icon: town, tags: [fantasy, mountains, town]}
      - {text: Snowgate, icon: town, tags: [fantasy, mountains, town]}
      - {text: Karsk, icon: town, tags: [fantasy, mountains, town]}
      - {text: Dun Orrach, icon: city, tags: [fantasy, mountains, city]}
      - {text: Highcrown, icon: city, tags: [fantasy, mountains, city]}
      - {text: Eel Stakes, icon: village, tags: [fantasy, marsh, village]}
      - {text: Sedgeby, icon: village, tags: [fantasy, marsh, village]}
      - {text: Quaking End, icon: village, tags: [fantasy, marsh, village]}
      - {text: Bittern Hythe, icon: village, tags: [fantasy, marsh, village]}
      - {text: Sallow, icon: village, tags: [fantasy, marsh, village]}
      - {text: Long Causey, icon: town, tags: [fantasy, marsh, town]}
      - {text: Fenwick Moss, icon: town, tags: [fantasy, marsh, town]}
      - {text: Withy Staithe, icon: town, tags: [fantasy, marsh, town]}
      - {text: Snipe Market, icon: town, tags: [fantasy, marsh, town]}
      - {text: Heronsgate, icon: town, tags: [fantasy, marsh, town]}
      - {text: Mistminster, icon: city, tags: [fantasy, marsh, city]}
      - {text: Great Sluice, icon: city, tags: [fantasy, marsh, city]}
      - {text: Third Well, icon: village, tags: [fantasy, desert, village]}
      - {text: Bitter Palms, icon: village, tags: [fantasy, desert, village]}
      - {text: Ash Shadow, icon: village, tags: [fantasy, desert, village]}
      - {text: Jackal Spring, icon: village, tags: [fantasy, desert, village]}
      - {text: Dry Mercy, icon: village, tags: [fantasy, desert, village]}
      - {text: Saltmarch, icon: town, tags: [fantasy, desert, town]}
      - {text: Tamarisk, icon: town, tags: [fantasy, desert, town]}
      - {text: Azhar's Cistern, icon: town, tags: [fantasy, desert, town]}
      - {text: Noonrest, icon: town, tags: [fantasy, desert, town]}
      - {text: Red Caravanserai, icon: town, tags: [fantasy, desert, town]}
      - {text: Qasimar, icon: city, tags: [fantasy, desert, city]}
      - {text: Ninefountains, icon: city, tags: [fantasy, desert, city]}
      - {text: Limpet Cove, icon: village, tags: [fantasy, coast, village]}
      - {text: Shingle End, icon: village, tags: [fantasy, coast, village]}
      - {text: Kelpwick, icon: village, tags: [fantasy, coast, village]}
      - {text: Seal Sands, icon: village, tags: [fantasy, coast, village]}
      - {text: Crabber's Gap, icon: village, tags: [fantasy, coast, village]}
      - {text: Gullhaven, icon: port, tags: [fantasy, coast, town]}
      - {text: Herringsey, icon: port, tags: [fantasy, coast, town]}
      - {text: Port Merrow, icon: port, tags: [fantasy, coast, town]}
      - {text: Tidemouth, icon: port, tags: [fantasy, coast, town]}
      - {text: Wrackness, icon: port, tags: [fantasy, coast, town]}
      - {text: Grand Anchorage, icon: port, tags: [fantasy, coast, city]}
      - {text: Saint Orla's Quay, icon: port, tags: [fantasy, coast, city]}
      - {text: Otterford, icon: village, tags: [fantasy, river, village]}
      - {text: Ferry Nook, icon: village, tags: [fantasy, river, village]}
      - {text: Alder Weir, icon: village, tags: [fantasy, river, village]}
      - {text: Kingfisher Lock, icon: village, tags: [fantasy, river, village]}
      - {text: Dipper Bend, icon: village, tags: [fantasy, river, village]}
      - {text: Withy Reach, icon: town, tags: [fantasy, river, town]}
      - {text: Watersmeet, icon: town, tags: [fantasy, river, town]}
      - {text: Bargeholm, icon: town, tags: [fantasy, river, town]}
      - {text: Swanbridge, icon: town, tags: [fantasy, river, town]}
      - {text: Fullers' Reach, icon: town, tags: [fantasy, river, town]}
      - {text: Great Meander, icon: city, tags: [fantasy, river, city]}
      - {text: Royal Wharfing, icon: city, tags: [fantasy, river, city]}
      - {text: Stillwater, icon: village, tags: [fantasy, lake, village]}
      - {text: Pike Staithe, icon: village, tags: [fantasy, lake, village]}
      - {text: Merefoot, icon: village, tags: [fantasy, lake, village]}
      - {text: Grebe Landing, icon: village, tags: [fantasy, lake, village]}
      - {text: Lily Hythe, icon: village, tags: [fantasy, lake, village]}
      - {text: Mirrormere, icon: town, tags: [fantasy, lake, town]}
      - {text: Crannog, icon: town, tags: [fantasy, lake, town]}
      - {text: Ullen Water, icon: town, tags: [fantasy, lake, town]}
      - {text: Coot Bay, icon: town, tags: [fantasy, lake, town]}
      - {text: Netherlake, icon: town, tags: [fantasy, lake, town]}
      - {text: Lacustra, icon: city, tags: [fantasy, lake, city]}
      - {text: Twinspire, icon: city, tags: [fantasy, lake, city]}
      - {text: Puffin Holm, icon: village, tags: [fantasy, island, village]}
      - {text: Outermost, icon: village, tags: [fantasy, island, village]}
      - {text: Skerry, icon: village, tags: [fantasy, island, village]}
      - {text: Little Farthing, icon: village, tags: [fantasy, island, village]}
      - {text: Saint's Landing, icon: village, tags: [fantasy, island, village]}
      - {text: Holmsound, icon: port, tags: [fantasy, island, town]}
      - {text: Whalesay, icon: port, tags: [fantasy, island, town]}
      - {text: Tern Harbour, icon: port, tags: [fantasy, island, town]}
      - {text: Freehaven, icon: port, tags: [fantasy, island, town]}
      - {text: Ebbway, icon: port, tags: [fantasy, island, town]}
      - {text: Crown Isle, icon: port, tags: [fantasy, island, city]}
      - {text: Sarn Mora, icon: port, tags: [fantasy, island, city]}
      - {text: Millbrook, icon: village, tags: [modern, farmland, village]}
      - {text: Cobb's Corner, icon: village, tags: [modern, farmland, village]}
      - {text: Harvest Grove, icon: town, tags: [modern, farmland, town]}
      - {text: Fairacre, icon: town, tags: [modern, farmland, town]}
      - {text: Granger City, icon: city, tags: [modern, farmland, city]}
      - {text: Meridian Stop, icon: village, tags: [modern, plains, village]}
      - {text: Flat Fork, icon: village, tags: [modern, plains, village]}
      - {text: Prairie Junction, icon: town, tags: [modern, plains, town]}
      - {text: Longview Wells, icon: town, tags: [modern, plains, town]}
      - {text: Union Plains, icon: city, tags: [modern, plains, city]}
      - {text: Cedar Gap, icon: village, tags: [modern, forest, village]}
      - {text: Tamarack, icon: village, tags: [modern, forest, village]}
      - {text: Sawyer Falls, icon: town, tags: [modern, forest, town]}
      - {text: Pinehurst Mills, icon: town, tags: [modern, forest, town]}
      - {text: Greenbank, icon: city, tags: [modern, forest, city]}
      - {text: Upper Denby, icon: village, tags: [modern, hills, village]}
      - {text: Quarry Bank, icon: village, tags: [modern, hills, village]}
      - {text: Harker Rise, icon: town, tags: [modern, hills, town]}
      - {text: Prospect Hill, icon: town, tags: [modern, hills, town]}
      - {text: Mount Ellery, icon: city, tags: [modern, hills, city]}
      - {text: Switchback, icon: village, tags: [modern, mountains, village]}
      - {text: Tin Cup Pass, icon: village, tags: [modern, mountains, village]}
      - {text: Alpenglow, icon: town, tags: [modern, mountains, town]}
      - {text: Summit Lodge, icon: town, tags: [modern, mountains, town]}
      - {text: Granite Heights, icon: city, tags: [modern, mountains, city]}
      - {text: Egret Point, icon: village, tags: [modern, marsh, village]}
      - {text: Mudlark, icon: village, tags: [modern, marsh, village]}
      - {text: Cypress Landing, icon: town, tags: [modern, marsh, town]}
      - {text: Levee Town, icon: town, tags: [modern, marsh, town]}
      - {text: New Fenwick, icon: city, tags: [modern, marsh, city]}
      - {text: Last Gas, icon: village, tags: [modern, desert, village]}
      - {text: Mirage Wells, icon: village, tags: [modern, desert, village]}
      - {text: Dry Springs, icon: town, tags: [modern, desert, town]}
      - {text: Borax, icon: town, tags: [modern, desert, town]}
      - {text: Sol Verde, icon: city, tags: [modern, desert, city]}
      - {text: Pebble Reach, icon: village, tags: [modern, coast, village]}
      - {text: Spindrift Cove, icon: village, tags: [modern, coast, village]}
      - {text: Port Ansel, icon: port, tags: [modern, coast, town]}
      - {text: Marine Parade, icon: port, tags: [modern, coast, town]}
      - {text: Bayhaven, icon: port, tags: [modern, coast, city]}
      - {text: Dutton's Ferry, icon: village, tags: [modern, river, village]}
      - {text: Lock Nine, icon: village, tags: [modern, river, village]}
      - {text: Ironbridge Falls, icon: town, tags: [modern, river, town]}
      - {text: Riverton Mills, icon: town, tags: [modern, river, town]}
      - {text: Confluence, icon: city, tags: [modern, river, city]}
      - {text: Loon Bay, icon: village, tags: [modern, lake, village]}
      - {text: Cottage Shore, icon: village, tags: [modern, lake, village]}
      - {text: Clearwater, icon: town, tags: [modern, lake, town]}
      - {text: Lake Marian, icon: town, tags: [modern, lake, town]}
      - {text: Port Alder, icon: city, tags: [modern, lake, city]}
      - {text: Gannet Rock, icon: village, tags: [modern, island, village]}
      - {text: Far Sound, icon: village, tags: [modern, island, village]}
      - {text: Saint Brannock, icon: port, tags: [modern, island, town]}
      - {text: Ferry's End, icon: port, tags: [modern, island, town]}
      - {text: Port Victory, icon: port, tags: [modern, island, city]}
      - {text: Plot Nineteen, icon: village, tags: [space, farmland, village]}
      - {text: First Furrow, icon: village, tags: [space, farmland, village]}
      - {text: Demeter Flats, icon: town, tags: [space, farmland, town]}
      - {text: Greenacre Dome, icon: town, tags: [space, farmland, town]}
      - {text: Cornucopia, icon: city, tags: [space, farmland, city]}
      - {text: Marker Six, icon: village, tags: [space, plains, village]}
      - {text: Touchdown, icon: village, tags: [space, plains, village]}
      - {text: Landfall, icon: town, tags: [space, plains, town]}
      - {text: Wide Open, icon: town, tags: [space, plains, town]}
      - {text: Port Meridian, icon: city, tags: [space, plains, city]}
      - {text: Canopy Two, icon: village, tags: [space, forest, village]}
      - {text: Sporefall, icon: village, tags: [space, forest, village]}
      - {text: Underbough, icon: town, tags: [space, forest, town]}
      - {text: Tall Timber Station, icon: town, tags: [space, forest, town]}
      - {text: Arboria, icon: city, tags: [space, forest, city]}
      - {text: Dugout, icon: village, tags: [space, hills, village]}
      - {text: Claim Forty, icon: village, tags: [space, hills, village]}
      - {text: Redridge, icon: town, tags: [space, hills, town]}
      - {text: Terrace Nine, icon: town, tags: [space, hills, town]}
      - {text: Tinners' Rest, icon: city, tags: [space, hills, city]}
      - {text: High Lock, icon: village, tags: [space, mountains, village]}
      - {text: Rimwatch, icon: village, tags: [space, mountains, village]}
      - {text: Caldera, icon: town, tags: [space, mountains, town]}
      - {text: Olympus Gate, icon: town, tags: [space, mountains, town]}
      - {text: Pinnacle, icon: city, tags: [space, mountains, city]}
      - {text: Pontoon, icon: village, tags: [space, marsh, village]}
      - {text: Sump Station, icon: village, tags: [space, marsh, village]}
      - {text: Methane Flats, icon: town, tags: [space, marsh, town]}
      - {text: Thaw, icon: town, tags: [space, marsh, town]}
      - {text: Port Miasma, icon: city, tags: [space, marsh, city]}
      - {text: Dewtrap, icon: village, tags: [space, desert, village]}
      - {text: Dust Lock, icon: village, tags: [space, desert, village]}
      - {text: Sunside, icon: town, tags: [space, desert, town]}
      - {text: Long Noon, icon: town, tags: [space, desert, town]}
      - {text: Helios, icon: city, tags: [space, desert, city]}
      - {text: Tidewall, icon: village, tags: [space, coast, village]}
      - {text: Brine Point, icon: village, tags: [space, coast, village]}
      - {text: Port Splashdown, icon: port, tags: [space, coast, town]}
      - {text: Three Moons Bay, icon: port, tags: [space, coast, town]}
      - {text: Far Harbour, icon: port, tags: [space, coast, city]}
      - {text: Meltwater, icon: village, tags: [space, river, village]}
      - {text: Sluice Four, icon: village, tags: [space, river, village]}
      - {text: Canal Head, icon: town, tags: [space, river, town]}
      - {text: Long Channel, icon: town, tags: [space, river, town]}
      - {text: Grand Confluence, icon: city, tags: [space, river, city]}
      - {text: Crater Pool, icon: village, tags: [space, lake, village]}
      - {text: Borehole, icon: village, tags: [space, lake, village]}
      - {text: Comet's Rest, icon: town, tags: [space, lake, town]}
      - {text: Stillmere Dome, icon: town, tags: [space, lake, town]}
      - {text: Port Tranquil, icon: city, tags: [space, lake, city]}
      - {text: Only Rock, icon: village, tags: [space, island, village]}
      - {text: Atoll Seven, icon: village, tags: [space, island, village]}
      - {text: Landing Stack, icon: port, tags: [space, island, town]}
      - {text: Stormhold, icon: port, tags: [space, island, town]}
      - {text: Pelagia, icon: port, tags: [space, island, city]}
  town-sight:
    helper: true
    columns: [living]
    hidden: [living]
    rows:
      - text: A windmill turns above the orchards, and the smell of pressed apples comes down the road.
        living: Cider, and the barrels to put it in.
        when: size is not city
        tags: [fantasy, farmland]
      - text: The tithe barn is bigger than the temple, and has the better roof.
        living: Wheat, most of which belongs to someone else.
        when: size is not city
        tags: [fantasy, farmland]
      - text: Blue fields of flax run up to the houses, and wet linen is pegged out over every hedge.
        living: Linen, from seed to shirt.
        tags: [fantasy, farmland]
      - text: You arrive behind four hundred geese, all walking to market in little tarred boots.
        living: Geese, quills and feather beds.
        when: size is not city
        tags: [fantasy, farmland]
      - text: Hop poles stand in rows like an army's lances, with pointed kiln roofs behind them.
        living: Hops, and the pickers who come each autumn.
        tags: [fantasy, farmland]
      - text: Straw hives line every garden wall, and the air hums from a mile off.
        living: Honey, wax and clover hay.
        when: size is not city
        tags: [fantasy, farmland]
      - text: Its one tower is in view for a whole day before you reach it.
        living: Feeding and shoeing the caravans.
        when: size is not city
        tags: [fantasy, plains]
      - text: Cattle pens spread round it for half a mile, under a standing cloud of dust.
        living: The cattle fair, and hides.
        tags: [fantasy, plains]
      - text: A ring of turf wall rises from the grass, with roofs of turf inside and goats upon them.
        living: Goat's cheese and felt.
        when: size is not city
        tags: [fantasy, plains]
      - text: Children on bareback ponies race out to look at you, and race back with the news.
        living: Breeding horses for other people's wars.
        when: size is not city
        tags: [fantasy, plains]
      - text: The houses stand in a circle, and some still have the axles that they arrived on.
        living: Wheels, and the mending of wagons.
        when: size is not city
        tags: [fantasy, plains]
      - text: You smell the smoke of the charcoal mounds an hour before the trees open.
        living: Charcoal, for forges far away.
        tags: [fantasy, forest]
      - text: Every gable is carved with a different beast, and the forest leans over the palisade.
        living: Woodcarving, from spoons to temple doors.
        tags: [fantasy, forest]
      - text: Pigs wander out from under the oaks and fall in beside you, going home.
        living: Acorn-fed hams, and truffles.
        when: size is not city
        tags: [fantasy, forest]
      - text: A mile of stumps, then stacked planks, then houses so new that they weep resin.
        living: Tall timber for ships' masts.
        when: size is not city
        tags: [fantasy, forest]
      - text: The ladders are pulled up at dusk. Half the houses are built in the beeches.
        living: Furs, and guiding nobles to the deer.
        when: size is not city
        tags: [fantasy, forest]
      - text: One steep street climbs the hill, each doorstep level with the next chimney.
        living: Wool, spun by everyone, even while walking.
        when: size is not city
        tags: [fantasy, hills]
      - text: A huge white hare is cut in the turf above the roofs.
        living: Sheep, and lime from the chalk pits.
        tags: [fantasy, hills]
      - text: Vines go up in terraces to a wall the colour of toast.
        living: A thin white wine that travels badly.
        tags: [fantasy, hills]
      - text: Half the hill has been cut away, and everything below it is grey with dust.
        living: Roofing slate.
        tags: [fantasy, hills]
      - text: The houses huddle in one corner of an ancient hill fort, built for ten times as many.
        living: Blue cheese, ripened in the old tunnels.
        when: size is not city
        tags: [fantasy, hills]
      - text: It is wedged in the pass like a cork, and the road runs through the middle.
        living: Tolls, mules and guides.
        tags: [fantasy, mountains]
      - text: Boulders weigh down the roofs, and a stone prow above them splits the avalanches.
        living: Summer pasture, and clocks carved in winter.
        when: size is not city
        tags: [fantasy, mountains]
      - text: Buckets of ore creak overhead on a rope, from a hole far up the cliff.
        living: Silver, and the lead that comes with it.
        tags: [fantasy, mountains]
      - text: Steam rises from green pools in the snow, with people's heads in them.
        living: Invalids who come for the hot springs.
        tags: [fantasy, mountains]
      - text: A monastery clings to the peak, and the houses wait at the foot of its thousand steps.
        living: Carrying things up for the monks.
        when: size is not city
        tags: [fantasy, mountains]
      - text: It stands on stilts above the reeds, with a punt tied under every house.
        living: Eels, which also serve as small change.
        tags: [fantasy, marsh]
      - text: The causeway ends at a leaning tower, where a lamp burns all day against the fog.
        living: Guiding travellers over the bog.
        when: size is not city
        tags: [fantasy, marsh]
      - text: Black stacks of peat line the track, larger and neater than the houses.
        living: Peat, and a smoky spirit made over it.
        when: size is not city
        tags: [fantasy, marsh]
      - text: A dozen windpumps turn on the dyke. The roofs behind it are lower than the water.
        living: Cabbages, from land won back a yard at a time.
        tags: [fantasy, marsh]
      - text: Everything is woven of reed, including the ground, which gives a little as you step on it.
        living: Thatch, baskets and wildfowl.
        when: size is not city
        tags: [fantasy, marsh]
      - text: A line of green palms shakes in the heat, and this time it is real.
        living: Dates, and water sold by the cup.
        tags: [fantasy, desert]
      - text: Only chimneys and stairheads show above the sand. The streets are underneath.
        living: Opals, dug from people's own back rooms.
        tags: [fantasy, desert]
      - text: Blind mud walls enclose it, and tall towers catch the wind. Nothing stirs until dusk.
        living: Camels, hired out for the crossing.
        tags: [fantasy, desert]
      - text: It is built of grey blocks of salt, beside a dry white plain that hurts to look at.
        living: Salt, sawn into slabs.
        tags: [fantasy, desert]
      - text: The houses shelter in the shadow of a fallen stone king, and awnings hang from his fingers.
        living: Glass, and things dug from old tombs.
        when: size is not city
        tags: [fantasy, desert]
      - text: Tarred cottages tumble down a cleft to the sea, with nets strung between them.
        living: Herring, and the smoking of it.
        when: size is not city
        tags: [fantasy, coast]
      - text: The ribs of a half-built ship stand higher than any roof.
        living: Shipbuilding.
        when: size is not village
        tags: [fantasy, coast]
      - text: At low tide the boats lie in the mud, and the people are specks far out on the sands.
        living: Oysters and cockles.
        when: size is not city
        tags: [fantasy, coast]
      - text: A beacon stands on the headland. Every door below it came from a different wreck.
        living: Pilotage, and salvage when that fails.
        tags: [fantasy, coast]
      - text: The harbour water is stained violet, and you smell the shell heaps before you see them.
        living: Purple dye, from sea snails.
        tags: [fantasy, coast]
      - text: Houses crowd along the bridge itself, and hang out over the current on props.
        living: The bridge toll.
        when: size is not village
        tags: [fantasy, river]
      - text: A row of waterwheels thuds away, and everybody talks a little too loudly.
        living: Grinding the grain of the whole valley.
        tags: [fantasy, river]
      - text: Barges are moored three deep below the rapids, and porters file past bent double.
        living: Carrying cargo round the white water.
        when: size is not village
        tags: [fantasy, river]
      - text: It stands half on each bank, with a rope ferry between and two rival bell towers.
        living: The ferry, and salmon from the weir.
        when: size is not city
        tags: [fantasy, river]
      - text: Flood marks are painted up the first house, with dates. The highest is on the chimney.
        living: Bricks and pots, from river clay.
        tags: [fantasy, river]
      - text: You see it twice, once on the shore and once upside down in the lake.
        living: Char and pike, potted in butter.
        tags: [fantasy, lake]
      - text: It stands out in the lake on oak piles, and the last span of the walkway lifts.
        living: Freshwater pearls.
        tags: [fantasy, lake]
      - text: An older spire pokes out of the lake, and the boats tie up to it.
        living: Fishing, and diving for what was left below.
        when: size is not city
        tags: [fantasy, lake]
      - text: Thatched ice houses line the shore like huge beehives.
        living: Ice, cut in winter and sold in summer.
        when: size is not city
        tags: [fantasy, lake]
      - text: Shuttered villas face the water, with the working streets tucked out of sight behind.
        living: Rich families who come for six weeks a year.
        tags: [fantasy, lake]
      - text: White houses ring the only landing, and everyone has come down to see who it is.
        living: Lobsters, and knitted jerseys.
        when: size is not city
        tags: [fantasy, island]
      - text: Visitors are hauled up the cliff in a basket, through a storm of seabirds.
        living: Eggs, feathers and down.
        when: size is not city
        tags: [fantasy, island]
      - text: The road to it lies under water for half of each day, marked by poles.
        living: Pilgrims, and those who miss the tide.
        tags: [fantasy, island]
      - text: There is not one tree on the island. The rafters and gateposts are the bones of whales.
        living: Lamp oil and carved bone.
        when: size is not city
        tags: [fantasy, island]
      - text: Ships of hostile nations lie side by side in the bay, under the catapults of one small fort.
        living: Trade that would be illegal on either shore.
        when: size is not village
        tags: [fantasy, island]
      - text: A grain elevator stands over the fields, with the school team's last title painted on it.
        living: Corn, and loans against next year's.
        when: size is not city
        tags: [modern, farmland]
      - text: Plastic greenhouses glare on both sides of the road for miles.
        living: Strawberries, picked by people who live in trailers.
        tags: [modern, farmland]
      - text: A giant fibreglass cow marks the turning, between two fields of real ones.
        living: A cheese factory.
        when: size is not city
        tags: [modern, farmland]
      - text: A water tower comes up over the horizon twenty minutes before anything else.
        living: The rail yard and the stock pens.
        when: size is not city
        tags: [modern, plains]
      - text: Oil pumps nod in the grass, in the gardens and behind the church.
        living: Oil, a little less each year.
        tags: [modern, plains]
      - text: Windowless warehouses line the highway, each bigger than the old centre.
        living: Sorting parcels for somewhere else.
        when: size is not village
        tags: [modern, plains]
      - text: Log trucks thunder out of the pines, and the paper mill smells of cabbage.
        living: Pulp and paper.
        tags: [modern, forest]
      - text: A sign among the trees gives today's fire risk. The needle has been nailed at High.
        living: Campers in summer and hunters in autumn.
        when: size is not city
        tags: [modern, forest]
      - text: Carved wooden apemen stand along the forest road, holding menus.
        living: Tourists, drawn by one blurred photograph from 1974.
        when: size is not city
        tags: [modern, forest]
      - text: Terraces of brick houses climb towards a pit wheel that no longer turns.
        living: A call centre, in the old mine offices.
        when: size is not village
        tags: [modern, hills]
      - text: Vineyards comb the slopes, and every barn has become a wedding venue.
        living: Wine, and weekenders.
        tags: [modern, hills]
      - text: A college clock tower tops the hill, above streets of sofas on porches.
        living: Students.
        when: size is not village
        tags: [modern, hills]
      - text: Empty chairlifts sway above steep roofs.
        living: Skiers, in the years when it snows.
        tags: [modern, mountains]
      - text: You come out of a long tunnel, and it is all below you, in the shadow of the peak.
        living: Keeping the pass open.
        tags: [modern, mountains]
      - text: White telescope domes line the ridge, and all the street lamps are dim and red.
        living: The observatory.
        when: size is not city
        tags: [modern, mountains]
      - text: The road runs along a levee, past houses on stilts with boats in their carports.
        living: Crayfish, and swamp tours.
        tags: [modern, marsh]
      - text: A refinery's flare lights the reeds orange all night.
        living: The refinery, and lawsuits against it.
        when: size is not village
        tags: [modern, marsh]
      - text: People with huge lenses line the boardwalk, all pointing at the same patch of sedge.
        living: Birdwatchers.
        when: size is not city
        tags: [modern, marsh]
      - text: One neon motel sign stands up out of the sand, with two letters working.
        living: Being the only fuel for ninety miles.
        when: size is not city
        tags: [modern, desert]
      - text: Hundreds of airliners are parked in the desert, with their windows taped over.
        living: Breaking up old aircraft.
        tags: [modern, desert]
      - text: Bright green lawns stop dead at the sand, along a ruled line.
        living: Pensions and golf.
        tags: [modern, desert]
      - text: A pier walks out to sea, with half its bulbs lit.
        living: Day trippers and slot machines.
        when: size is not village
        tags: [modern, coast]
      - text: Container cranes stand over the roofs like wading birds.
        living: The docks.
        when: size is not village
        tags: [modern, coast]
      - text: Rusty trawlers share the harbour with yachts, on opposite sides.
        living: Crab, and holiday lets.
        tags: [modern, coast]
      - text: A green steel bridge leads to a row of brick mills, half of them now flats.
        living: The last shoe factory on the river.
        when: size is not village
        tags: [modern, river]
      - text: Sandbags are stacked along the river front, old enough to have flowers in them.
        living: Barge repairs and gravel.
        tags: [modern, river]
      - text: A paddle steamer is moored for good at the foot of the main street, blazing with lights.
        living: The casino boat.
        tags: [modern, river]
      - text: The old road runs straight down into the reservoir. The new one bends towards the houses.
        living: The dam and its turbines.
        tags: [modern, lake]
      - text: Every house on the shore has a jetty, and most have their shutters up.
        living: Looking after other people's summer homes.
        when: size is not city
        tags: [modern, lake]
      - text: Numbered cabins and racks of canoes ring the lake, and a bugle is sounding.
        living: Summer camps.
        when: size is not city
        tags: [modern, lake]
      - text: The ferry ramp drops on a quay where every car has its keys in.
        living: Salmon farms, and a subsidy.
        when: size is not city
        tags: [modern, island]
      - text: A long grey wall takes up the island's north end, and the houses face the other way.
        living: The prison.
        tags: [modern, island]
      - text: A cruise ship lies off the harbour, taller than the island's hill.
        living: Selling souvenirs between ten and four.
        tags: [modern, island]
      - text: Perfect circles of green cover the ground, each with a machine walking round it.
        living: Grain for six airless worlds.
        tags: [space, farmland]
      - text: Miles of glass tunnels glow pink through the night.
        living: Fresh vegetables, at shocking prices.
        tags: [space, farmland]
      - text: Black-leaved crops turn in their rows to follow your landing lights.
        living: A drug that will grow nowhere else.
        tags: [space, farmland]
      - text: A launch rail runs dead straight across the plain, and lifts at the horizon.
        living: Throwing cargo into orbit.
        tags: [space, plains]
      - text: The colony ship lies where it landed in the grass, with streets cut through its side.
        living: Herding six-legged cattle.
        tags: [space, plains]
      - text: A thread rises from the middle of the steppe, and goes up out of sight.
        living: The orbital lift.
        when: size is not village
        tags: [space, plains]
      - text: Pods hang from trees a kilometre high, with cable cars strung between them.
        living: A sap that sets harder than steel.
        tags: [space, forest]
      - text: Flame crews walk the fence, burning back the night's growth of jungle.
        living: Bounties on new species.
        tags: [space, forest]
      - text: It lies under giant fungi, whose glow saves on street lights.
        living: Antibiotics.
        tags: [space, forest]
      - text: Round airlocks dot the red hillsides, each painted a different colour.
        living: Small family copper claims.
        when: size is not city
        tags: [space, hills]
      - text: Dish aerials stand on every summit, all tilted the same way.
        living: Relaying other people's messages.
        tags: [space, hills]
      - text: A digger the size of a street is eating the next hill. The housing follows on tracks.
        living: Rare earths.
        tags: [space, hills]
      - text: It is bolted to a cliff, above a sea of poisonous yellow cloud.
        living: Gases skimmed from below.
        tags: [space, mountains]
      - text: Pipes run down from a smoking peak into a huddle of warm roofs.
        living: Volcanic power, sold by the cell.
        when: size is not city
        tags: [space, mountains]
      - text: Blast doors stand open in the mountain, with washing hung across them.
        living: Vault space, in an old navy fortress.
        tags: [space, mountains]
      - text: Linked rafts heave gently on a bog that bubbles and sometimes catches light.
        living: Marsh gas, for fuel.
        tags: [space, marsh]
      - text: The modules were built on frozen ground. It has thawed, and no two now lean the same way.
        living: Tending the terraforming moss.
        tags: [space, marsh]
      - text: Long-legged harvesters wade home through orange reeds, trailing slime.
        living: Algae, for ration bars.
        tags: [space, marsh]
      - text: Ten thousand mirrors stand in the dunes, aimed at one white-hot tower.
        living: Smelting by sunlight.
        tags: [space, desert]
      - text: Bulldozers are digging the domes out of last night's sand, as they do every morning.
        living: Pure silicon.
        tags: [space, desert]
      - text: Dead starships lie in rows across the desert, and one of them has its lights on.
        living: Shipbreaking.
        tags: [space, desert]
      - text: The whole place rides up and down on pylons, with a sixty-metre tide.
        living: Tidal power.
        tags: [space, coast]
      - text: Scorched capsules bob in the bay, and tugs race each other to reach them.
        living: Recovering cargo dropped from orbit.
        tags: [space, coast]
      - text: Huge pipes drink from a violet sea, beside a beach that nobody may touch.
        living: Heavy water for starships.
        tags: [space, coast]
      - text: It lines a canyon, down which a river has been running for only eleven years.
        living: Metals panned from the new silt.
        tags: [space, river]
      - text: Heated houses steam beside a river of liquid methane.
        living: Barging fuel down to the port.
        tags: [space, river]
      - text: It is built on a bridge that was here before people came, over a slow black river.
        living: Scholars, and those who sell them things.
        tags: [space, river]
      - text: White domes ring a perfectly round lake, made by a comet that was aimed there.
        living: The only open water on the planet.
        tags: [space, lake]
      - text: Huts cluster round a hole in the frozen lake, with a submarine hanging over it.
        living: Blind fish from under the ice.
        when: size is not city
        tags: [space, lake]
      - text: Only a lift head shows above the lake. The lights of the streets waver underneath.
        living: Computers, cooled by the water.
        tags: [space, lake]
      - text: It covers every metre of the only land on an ocean world, and overhangs the edges.
        living: The planet's one dry landing pad.
        when: size is not village
        tags: [space, island]
      - text: Warning buoys circle the island, and a voice asks you to state your last illness.
        living: Quarantining new arrivals.
        tags: [space, island]
      - text: The island is the shell of something long dead, and the houses are in its seams.
        living: Kelp, and deep-sea pearls.
        tags: [space, island]
  town-custom:
    helper: true
    rows:
      - {text: Strangers wear a sprig of green until somebody local has given them a meal., tags: [fantasy]}
      - {text: No bargain binds unless a child has heard both sides repeat it., tags: [fantasy]}
      - {text: The first slice of every loaf goes on the roof., tags: [fantasy]}
      - {text: Quarrels are settled by who can stand longer on a post in the square., tags: [fantasy]}
      - {text: 'Nobody says the names of the dead for a year, and the living who share one must borrow another.', tags: [fantasy]}
      - {text: Doors stand open during meals. A shut one is an accusation., tags: [fantasy]}
      - {text: 'Every visitor is asked for a piece of news, and it is cried at sunset with their name attached.', tags: [fantasy]}
      - {text: 'Blades are tied into their sheaths with red thread, which is checked on leaving.', tags: [fantasy]}
      - {text: Debtors wear a small bell until they have paid., tags: [fantasy]}
      - {text: 'Everyone stops work at noon, and faces the road for a count of ten.', tags: [fantasy]}
      - {text: 'A goose holds a seat on the council, and breaks ties.', tags: [fantasy]}
      - {text: Each traveller brings a stone for the founders' cairn. Those who forget are sent back for one., tags: [fantasy]}
      - {text: 'Whistling after dark is taken as a call for help, and everybody comes.', tags: [fantasy]}
      - {text: A gift must be refused twice. Taking it sooner makes it a loan., tags: [fantasy]}
      - {text: 'One fire has burned since the founding, and every hearth is lit from it.', tags: [fantasy]}
      - {text: 'Once a week, servants may say what they like to their masters, from behind a sieve.', tags: [fantasy]}
      - {text: 'People write their own epitaphs at twenty, and are teased if they fail to live up to them.', tags: [fantasy]}
      - {text: Shoes are hung by the door with the toes outward if callers are welcome., tags: [fantasy]}
      - {text: 'The youngest person present speaks first, and is heard to the end.', tags: [fantasy]}
      - {text: Anyone who saves a life must dine with that person every year on the day., tags: [fantasy]}
      - {text: 'An extra place is laid at every table, and any stranger may claim it once.', tags: [fantasy]}
      - {text: 'Apologies are made in public, with an onion, which the injured party may make you eat.', tags: [fantasy]}
      - {text: 'It is rude to ask a name. You offer yours, and wait.', tags: [fantasy]}
      - {text: 'Couples marry for seven years, and must then ask each other again.', tags: [fantasy]}
      - {text: Whoever finds a lost thing wears it on their hat until it is claimed., tags: [fantasy]}
      - {text: Nothing may be bought or sold while it is raining., tags: [fantasy]}
      - {text: 'The laws are sung, and any whose tune is forgotten has lapsed.', tags: [fantasy]}
      - {text: 'Those setting out on a journey leave a tooth or a lock of hair, so that there will be something to bury.', tags: [fantasy]}
      - {text: Anyone being chased is safe while touching the blue post., tags: [fantasy]}
      - {text: Guests are weighed on arriving and leaving. A loss shames the host., tags: [fantasy]}
      - {text: Drivers lift two fingers from the wheel to everyone. Those who do not are discussed., tags: [modern]}
      - {text: 'A siren still sounds at five, for a shift that ended decades ago.', tags: [modern]}
      - {text: Houses are known by the family before last., tags: [modern]}
      - {text: 'Newcomers get a casserole, and are judged by how soon the dish comes back.', tags: [modern]}
      - {text: Phones go in a basket at any table of more than three., tags: [modern]}
      - {text: 'Everything shuts for home games, including the police station.', tags: [modern]}
      - {text: Porch lights are left on all night whenever anyone local is missing or in hospital., tags: [modern]}
      - {text: The statue in the square is dressed up by night to comment on the news., tags: [modern]}
      - {text: 'Nobody wears green, which is the next town''s colour.', tags: [modern]}
      - {text: A chair left in a parking space is sacred., tags: [modern]}
      - {text: Disputes go to the barber before they go to a lawyer., tags: [modern]}
      - {text: 'Every adult has a turn on the volunteer fire crew, and guests are expected to come along.', tags: [modern]}
      - {text: 'The town clock is seven minutes slow, and all appointments go by it.', tags: [modern]}
      - {text: People pay for the next customer's coffee. The chain has not been broken in six years., tags: [modern]}
      - {text: People greet each other by checking one another's seals., tags: [space]}
      - {text: Everyone falls silent for a moment when the fans change note., tags: [space]}
      - {text: 'Each visitor is handed a seedling, and must return it alive.', tags: [space]}
      - {text: 'The dead go into the gardens, and people say whose tomatoes they are eating.', tags: [space]}
      - {text: 'An open flame is an obscenity, even in a picture.', tags: [space]}
      - {text: The clocks keep the time of a city on Earth that no longer exists., tags: [space]}
      - {text: 'You knock on every door before opening it, since vacuum sounds different.', tags: [space]}
      - {text: Guests pour a little of their own water into the common tank., tags: [space]}
      - {text: 'Arguments must be held in writing, since shouting wastes air.', tags: [space]}
      - {text: 'Robots are thanked by name, and visitors who forget find that doors are slow.', tags: [space]}
      - {text: Children choose their own names on the day that they first suit up alone., tags: [space]}
      - {text: 'Once a year the lights are put out, and everybody goes to look for the Sun.', tags: [space]}
      - {text: 'A red sleeve means that its wearer is to be treated as alone, however crowded the room.', tags: [space]}
      - {text: Nothing is thrown away until it has lain three days on a public table., tags: [space]}
      - {text: 'Every house keeps a ladder outside for the neighbours'' use, and theft is thought too easy to be clever.', tags: [fantasy]}
      - {text: 'Bad news is told sitting on the ground, so people go pale if you stop to tie a boot.', tags: [fantasy]}
      - {text: 'Each year one citizen is chosen by lot to be blamed for everything, and is well paid for it.', tags: [fantasy]}
      - {text: 'A stranger''s first night is free, but the second must be asked for before the council.', tags: [fantasy]}
      - {text: 'Hats come off to the oldest woman in sight, which takes some judging.', tags: [fantasy]}
      - {text: 'Children are called by the names of weeds until they are seven, so that nothing will want them.', tags: [fantasy]}
      - {text: 'A promise is a knot in a cord, hung on your door for all to see until it is kept.', tags: [fantasy]}
      - {text: 'The last cart through at dusk is searched for bad luck, with brooms.', tags: [fantasy]}
      - {text: 'Prices are haggled in silence, by finger signs under a cloth.', tags: [fantasy]}
      - {text: 'Mourners wear their coats inside out, and may not be asked for money.', tags: [fantasy]}
      - {text: Whoever calls a meeting must feed everyone who comes., tags: [fantasy]}
      - {text: An insult is no offence if it rhymes., tags: [fantasy]}
      - {text: New boots must be stamped on by a friend before they are worn out of doors., tags: [fantasy]}
      - {text: 'The pillory is kept for officials, who each do one hour in it before taking office.', tags: [fantasy]}
      - {text: 'Twins count as one person in law, with one vote and one set of debts.', tags: [fantasy]}
      - {text: 'Nobody counts people aloud. The last time that it was done, there was one extra.', tags: [fantasy, spooky]}
      - {text: 'A lamp in an upstairs window means that the house needs help, and is ashamed to ask.', tags: [fantasy]}
      - {text: 'On your birthday you give presents, and strangers are first in line.', tags: [fantasy]}
      - {text: 'Every dog has a surname, and can inherit.', tags: [fantasy]}
      - {text: 'At the evening bell all quarrels stop until morning, even in mid-sentence.', tags: [fantasy]}
