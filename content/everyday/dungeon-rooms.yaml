# yaml-language-server: $schema=../../schemas/pack.json
format: 1
# Each builder's rooms. `look` can be read aloud, and `closer` is what the players learn by trying things.
tables:
  dungeon-entrance:
    helper: true
    columns: [size, shape, look, closer]
    hidden: [size, shape]
    rows:
      - text: Carters' Yard
        tags: [mint]
        size: medium
        shape: square
        icon: crates
        look: A ramp leads down to an armoured wagon with no wheels.
        closer: The wagon still bolts from inside, and sleeps four.
      - text: Searching Room
        tags: [mint]
        size: small
        shape: square
        icon: table
        look: 'Benches, clothes pegs and a sign: NO POCKETS PAST THIS POINT.'
        closer: The floor is a scale. A bell rings if anyone leaves heavier than they came.
      - text: Mourners' Stair
        tags: [tomb]
        size: medium
        shape: long
        icon: stairs
        look: Steps lead down between carved mourners, who weep real water.
        closer: The water is sweet. One mourner's cupped hands hold 12 sp, left by visitors.
      - text: Porter's Lodge
        tags: [tomb]
        size: small
        shape: square
        icon: statue
        look: A clay porter holds out a slate for visitors' names.
        closer: Whoever signs is announced, loudly, on entering each room.
      - text: Slipper Porch
        tags: [abbey]
        size: small
        shape: square
        icon: shelves
        look: Racks of felt slippers stand inside a gate padded with fleece.
        closer: Six pairs are sound, and make no noise at all on stone.
      - text: Pilgrims' Well
        tags: [abbey]
        size: medium
        shape: round
        icon: well
        look: Steps wind down to a well. A board asks you to leave your last words here.
        closer: Lower the bucket, and it comes up murmuring the words of the last visitor.
      - text: Trade Gate
        tags: [foundry]
        size: medium
        shape: square
        icon: table
        look: A stone counter, knee high, stands under a price list cut in the rock.
        closer: The last line promises free repairs for ever. Any dwarf smith will honour a rubbing of it.
      - text: Ore Ramp
        tags: [foundry]
        size: medium
        shape: long
        icon: crates
        look: Rails run in from the daylight. A loaded cart stands at the top.
        closer: One wedge holds it. Loosed, it flattens whatever is at the bottom.
      - text: Receiving Room
        tags: [gaol]
        size: small
        shape: square
        icon: table
        look: A desk, a measuring post, and a bin of shoelaces and belts.
        closer: The register lists every prisoner, and who informed on each. Some of the informers are still alive.
      - text: Drop Gate
        tags: [gaol]
        size: medium
        shape: long
        icon: cage
        look: A portcullis is propped waist high on a stack of stones.
        closer: One kick brings it down. It takes four people to lift.
      - text: Foot Bath
        tags: [baths]
        size: medium
        shape: apse
        icon: pool
        look: Marble steps lead down through ankle-deep warm water.
        closer: There is no dry way across, so all who enter leave prints for ten minutes.
      - text: Ticket Hall
        tags: [baths]
        size: medium
        shape: square
        icon: statue
        look: A bronze dolphin gapes beside a turnstile.
        closer: It shrieks at anyone who passes without feeding it a coin. Its belly holds 64 cp.
      - text: Water Stair
        tags: [cistern]
        size: medium
        shape: long
        icon: stairs
        look: Broad steps go down past tide marks, each with a date and a price.
        closer: The steps are slimy on one side. Anyone who runs slides to the bottom.
      - text: Tap House
        tags: [cistern]
        size: medium
        shape: square
        icon: fountain
        look: Thirty brass taps line a trough, each with its own padlock.
        closer: One padlock has rusted through, and that tap still gives sweet water.
      - text: Dimming Room
        tags: [stars]
        size: small
        shape: long
        look: Black curtains hang one behind another. A sign asks you to wait for your eyes.
        closer: Ten minutes here without a light, and you can see dimly in the dark for an hour.
      - text: Sundial Court
        tags: [stars]
        size: medium
        shape: round
        icon: pillars
        look: A sunken court, ringed with numbered pillars, is open to the sky.
        closer: At noon, mirrors on the pillars carry sunlight to every room for ten minutes.
      - text: False Chapel
        tags: [thieves]
        size: small
        shape: apse
        icon: altar
        look: A mouldy wayside chapel, whose altar has been slid off a stair.
        closer: 'The poor box has three locks, and holds a note: "Good. Now come in."'
      - text: Laundry Front
        tags: [thieves]
        size: medium
        shape: square
        icon: barrels
        look: Washtubs and hanging sheets half hide the way down.
        closer: The baskets hold a bishop's robe, a nurse's apron and a watchman's cloak.
      - text: Killing Passage
        tags: [fort]
        size: medium
        shape: long
        look: Arrow slits line both walls, behind a gate that hangs by one hinge.
        closer: A speaking tube by the gate makes one voice sound like a company.
      - text: Drawbridge Pit
        tags: [fort]
        size: medium
        shape: square
        icon: pit
        look: A plank bridge crosses a dry ditch, just inside the hill.
        closer: A lever on the inner side tips the bridge, and whoever is on it.
      - text: Lion Gate
        tags: [zoo]
        size: medium
        shape: apse
        icon: statue
        look: The way in is through the jaws of a stone lion.
        closer: Its tongue is a pedal that works a harmless, very loud roar.
      - text: Delivery Ramp
        tags: [zoo]
        size: medium
        shape: long
        icon: crates
        look: A ramp leads down past travelling crates with air holes.
        closer: One has burst from inside. Another is sound, and would hold a bear.
      - text: Turning Hatch
        tags: [hospital]
        size: small
        shape: square
        icon: table
        look: A revolving cupboard stands by the door, with a bowl of vinegar for coins.
        closer: The cupboard will pass a small person through without a sound.
      - text: Smoke Porch
        tags: [hospital]
        size: medium
        shape: long
        icon: fire
        look: Iron braziers line the way in, heaped with dry juniper.
        closer: Lit, they give a thick smoke that drives off insects and hides all scent.
      - text: Tithe Porch
        tags: [granary]
        size: medium
        shape: square
        icon: crates
        look: Cart ruts end at a platform with a great beam scale.
        closer: The weights are a tenth too heavy. The hook will lift a horse.
      - text: Battered Gate
        tags: [granary]
        size: small
        shape: long
        icon: rubble
        look: An oak gate lies flat, scarred by hoes and scythes.
        closer: 'The ram is still here: a maypole, with its ribbons on.'
      - text: Box Office
        tags: [theatre]
        size: small
        shape: square
        icon: table
        look: 'Behind a woodpile, a barred window has a card in it: HOUSE FULL.'
        closer: The drawer holds 40 sp, and a list of patrons that was once worth their lives.
      - text: Cloakroom
        tags: [theatre]
        size: medium
        shape: long
        icon: shelves
        look: Two hundred hooded cloaks hang on numbered pegs.
        closer: The audience left in a hurry. The pockets yield 15 gp and a magistrate's badge.
      - text: Foot of the Stair
        tags: [wizard]
        size: medium
        shape: round
        icon: stairs
        look: A spiral stair rises ten steps into open air, and also goes down.
        closer: The missing steps are still there, unseen, for forty feet.
      - text: Tradesmen's Door
        tags: [wizard]
        size: small
        shape: square
        icon: statue
        look: A brass face by the door asks whether you are the coal.
        closer: It lets in anyone who says yes, and will gossip about who else has.
      - text: Procession Steps
        tags: [temple]
        size: medium
        shape: long
        icon: stairs
        look: Broad steps go down between stone herons, under a crust of dry mud.
        closer: Each step bears a victim's name and a year. Their families would be glad of a copy.
      - text: Ferry Porch
        tags: [temple]
        size: medium
        shape: apse
        icon: pool
        look: A black boat is chained in a flooded porch.
        closer: It crosses by itself for anyone who is barefoot, and tips out the shod.
      - text: Warning Hall
        tags: [seal]
        size: medium
        shape: long
        icon: runes
        look: 'One sentence is cut in the walls in eleven languages: NOTHING HERE IS WORTH IT.'
        closer: Read it aloud, and a pleasant voice from below offers to discuss that.
      - text: Inward Gate
        tags: [seal]
        size: medium
        shape: square
        icon: cage
        look: A fortress gate, with its bars and arrow slits all facing inward.
        closer: It can be shut from outside by one person, and then not opened from within.
      - text: Robbers' Trench
        tags: [barrow]
        size: small
        shape: long
        icon: rubble
        look: A trench cuts into the mound, shored with rotten planks.
        closer: Three good spades lie here. One kick at the planks would bring the trench down.
      - text: Horse Gate
        tags: [barrow]
        size: medium
        shape: apse
        icon: bones
        look: Two horse skeletons stand upright on stakes, in full harness.
        closer: They stamp if a drawn weapon passes between them. The bits are worth 25 gp.
      - text: Herb Shop
        tags: [poison]
        size: small
        shape: square
        icon: shelves
        look: A cottage shop, with a stair behind the cough mixtures.
        closer: The order book lists each victim by weight. A jar under the counter holds two doses of sleeping draught.
      - text: Veiled Porch
        tags: [poison]
        size: medium
        shape: long
        look: Curtained booths line the way in, so that no client need see another.
        closer: Each booth has a listening tube, by which anyone in this porch can be overheard from the first.

  # A builder needs ten, to fill the largest plan. No leader is met in a `cramped` one.
  dungeon-chamber:
    helper: true
    columns: [size, shape, look, closer]
    hidden: [size, shape]
    rows:
      - text: Melting House
        tags: [mint]
        size: large
        shape: square
        icon: forge
        look: Crucibles hang on chains over a cold furnace.
        closer: An hour's scraping in the flue yields 30 gp of silver.
      - text: Great Press
        tags: [mint]
        size: large
        shape: octagon
        icon: machine
        look: A screw press twice a man's height, with weighted arms.
        closer: One good push sends the arms sweeping round the room at chest height.
      - text: Assay Office
        tags: [mint, cramped]
        size: small
        shape: square
        icon: table
        look: Fine scales under glass, and a row of stoppered bottles.
        closer: One bottle still holds enough acid to eat through a hinge.
      - text: Die-Cutter's Bench
        tags: [mint, cramped]
        size: small
        shape: apse
        icon: table
        look: Twenty steel portraits of the king, each more flattering than the last.
        closer: The lens on its stand is worth 40 gp, and shows up any forgery.
      - text: Rolling Hall
        tags: [mint]
        size: medium
        shape: long
        icon: machine
        look: A treadwheel drives two iron rollers. A ribbon of metal hangs halfway through.
        closer: The rollers flatten anything, with a shriek that is heard in every room.
      - text: Quenching Pool
        tags: [mint]
        size: medium
        shape: round
        icon: pool
        look: Coins glitter at the bottom of a pool of clear green liquid.
        closer: It is pickling acid. Wood and leather can fish out 55 sp; skin blisters.
      - text: Coiners' Dormitory
        tags: [mint]
        size: medium
        shape: long
        icon: beds
        look: Bunks with ankle chains. The coiners were never allowed home.
        closer: One bedpost is plugged with wax, and holds 12 gp of clippings.
      - text: Hall of Tellers
        tags: [mint]
        size: large
        shape: long
        icon: pillars
        look: Chequered counting tables run between pillars. Small sacks lie everywhere.
        closer: The sacks hold lead blanks, which pass for money until someone looks inside.
      - text: Charcoal Store
        tags: [mint]
        size: medium
        shape: irregular
        icon: rubble
        look: 'Charcoal is heaped in a bin, under a sign: NO FLAMES IN THE BIN.'
        closer: Stirred up near a flame, the dust flashes, taking eyebrows and putting out every light.
      - text: Shrine of Fair Weight
        tags: [mint, cramped]
        size: small
        shape: round
        icon: statue
        look: A blindfolded stone woman holds out both palms.
        closer: Lay a thing in each, and the hand with the more valuable one sinks.
      - text: Audience Hall
        tags: [tomb]
        size: large
        shape: apse
        icon: throne
        look: A clay court bows to an empty throne.
        closer: Sit in it, and the clay heads turn to point the way to the queen's bedchamber.
      - text: Stone Banquet
        tags: [tomb]
        size: large
        shape: long
        icon: table
        look: Dinner for forty, carved in marble and painted to look hot.
        closer: 'The spoons are real silver: 40 of them, worth 1 gp each.'
      - text: Barge Dock
        tags: [tomb]
        size: large
        shape: long
        icon: pool
        look: A cedar barge floats in a channel that goes nowhere.
        closer: It carries forty yards of silk rope, and the oars make good poles.
      - text: Kennel of Hounds
        tags: [tomb, cramped]
        size: small
        shape: square
        icon: tombs
        look: Nine small coffins, each with a collar on its lid.
        closer: Whoever takes a collar is followed by the click of claws, and woken if danger comes.
      - text: Embalmers' Room
        tags: [tomb]
        size: medium
        shape: square
        icon: table
        look: A slab with a drain, hooks on a rail, and tubs of salt.
        closer: The linen is clean enough for bandages, and the resin burns for hours.
      - text: Garden of Glass
        tags: [tomb]
        size: medium
        shape: octagon
        icon: plants
        look: An orchard of copper trees, hung with glass pears.
        closer: It chimes at any footstep. A pear carried home whole is worth 10 gp; there are eight.
      - text: Husbands' Gallery
        tags: [tomb]
        size: medium
        shape: long
        icon: tombs
        look: Four stone coffins, each plainer than the one before.
        closer: The fourth husband ran away. His coffin holds sandbags, and has air holes and room to hide.
      - text: Room of Games
        tags: [tomb, cramped]
        size: small
        shape: round
        icon: table
        look: A board game stands half played, with a cushion on each side.
        closer: Make a move, and it has been answered when you next look. The winner finds a 50 gp ring.
      - text: Servants' Niches
        tags: [tomb]
        size: medium
        shape: cross
        icon: statue
        look: Clay servants stand in rows, and most of them are broken.
        closer: The one that is whole obeys a single order, then crumbles.
      - text: Painted Window
        tags: [tomb, cramped]
        size: small
        shape: apse
        look: A couch faces a painting of a harbour, framed as a window.
        closer: Its sky shows tomorrow's weather.
      - text: Nave of Listening
        tags: [abbey]
        size: large
        shape: cross
        icon: pillars
        look: Stone seats face a bronze ear as tall as a door.
        closer: At the ear, you can hear what is said in any room that you have seen.
      - text: Refectory
        tags: [abbey]
        size: large
        shape: long
        icon: table
        look: Wooden bowls wait on cloth-covered tables. A mural shows sixty hand signs.
        closer: Ten minutes' study lets the party talk by sign.
      - text: Copying Room
        tags: [abbey]
        size: medium
        shape: long
        icon: shelves
        look: Sloping desks, each with a chained book.
        closer: The monks quarrelled for years in the margins. One psalter is worth 80 gp to a collector.
      - text: Bell Pit
        tags: [abbey]
        size: medium
        shape: round
        icon: pit
        look: A great bell hangs in a shaft, its clapper wrapped in wool.
        closer: Unwrapped and rung, it deafens everyone in the abbey for ten minutes.
      - text: Brewhouse
        tags: [abbey]
        size: medium
        shape: square
        icon: barrels
        look: Six casks stand on trestles, and one still sloshes.
        closer: A cup of it takes away your voice for an hour, and any fear with it.
      - text: Penitents' Cell
        tags: [abbey, cramped]
        size: small
        shape: square
        look: The walls are thick with quilting, torn at shoulder height.
        closer: Monks came here to scream. No sound gets out, whatever happens.
      - text: Ossuary
        tags: [abbey]
        size: medium
        shape: apse
        icon: bones
        look: Shelves of skulls, each with its jaw tied shut by a ribbon.
        closer: Untie one, and it answers a question about the abbey, at great length.
      - text: Sleeping Cells
        tags: [abbey]
        size: medium
        shape: long
        icon: beds
        look: Plank beds, with a cork on a string above each for snorers.
        closer: Under one lies a forbidden flute, which is heard in every room if it is blown.
      - text: Sand Cloister
        tags: [abbey]
        size: large
        shape: square
        icon: pillars
        look: A pillared walk surrounds a bed of raked sand.
        closer: The sand shows who has crossed today, and can be raked to tell a lie.
      - text: Candle Works
        tags: [abbey, cramped]
        size: small
        shape: square
        icon: fire
        look: Tapers hang in pairs over a vat of wax.
        closer: The five blue ones hush all sound within their light, for ten minutes each.
      - text: Mother Furnace
        tags: [foundry]
        size: large
        shape: round
        icon: fire
        look: A furnace as big as a house, with one coal still red.
        closer: Fed for an hour, it warms every room and lights lamps in all of them.
      - text: Bellows Loft
        tags: [foundry]
        size: medium
        shape: long
        icon: machine
        look: Leather bellows, each the size of a hay cart, sag on their beams.
        closer: Two people jumping on one make a gale that clears smoke and topples the unready.
      - text: Hall of Anvils
        tags: [foundry]
        size: large
        shape: long
        icon: forge
        look: Nine anvils, each tuned to a different note.
        closer: Struck from low to high, they mend any broken blade laid on the last.
      - text: Casting Floor
        tags: [foundry]
        size: large
        shape: square
        icon: pit
        look: A pit of black sand holds the mould of an enormous hand.
        closer: The crust at the edge gives way, and the sand beneath is waist deep.
      - text: Oil Troughs
        tags: [foundry]
        size: medium
        shape: long
        icon: pool
        look: Troughs of black oil, with tongs hooked on their rims.
        closer: A fine axe head lies in one. Tipped over, a trough makes the floor too slick to stand on.
      - text: Proving Room
        tags: [foundry]
        size: medium
        shape: square
        icon: statue
        look: An iron dummy wears a breastplate with a hundred dents.
        closer: The plate is sound, and worth 90 gp. The dummy hits back once.
      - text: Apprentices' Wall
        tags: [foundry, cramped]
        size: small
        shape: long
        icon: shelves
        look: Thousands of nails on show, each labelled as somebody's first.
        closer: They make good climbing spikes. Any dwarf would pay 20 gp for a grandparent's.
      - text: Ale Hall
        tags: [foundry]
        size: medium
        shape: octagon
        icon: barrels
        look: Tankards hang from the rafters, all upside down but one.
        closer: 'That one holds the vote to stop work: 61 black pebbles, and a white opal worth 60 gp.'
      - text: Slag Chute
        tags: [foundry]
        size: medium
        shape: irregular
        icon: chasm
        look: A glassy slope drops away into a crack in the mountain.
        closer: A dropped pack has snagged twenty feet down, with rope, a lamp and 18 gp.
      - text: Founder's Niche
        tags: [foundry, cramped]
        size: small
        shape: apse
        icon: statue
        look: A bronze dwarf holds out a hammer, handle first.
        closer: It can be borrowed, but doubles in weight for each day that it is away.
      - text: Common Cells
        tags: [gaol]
        size: large
        shape: long
        icon: cage
        look: Barred cells stand open, their walls furred with tally marks.
        closer: The cells lock when slammed. A filed spoon in a mattress opens any of them.
      - text: Watch Room
        tags: [gaol]
        size: medium
        shape: octagon
        icon: throne
        look: A turning chair stands among angled mirrors.
        closer: Cleaned, the mirrors show every room next to this one.
      - text: Exercise Ring
        tags: [gaol]
        size: large
        shape: round
        icon: pillars
        look: Feet have worn a circular trench beneath a painted sky.
        closer: Two rows of pinholes in a pillar give the tapping code that the prisoners used.
      - text: Oubliette
        tags: [gaol, cramped]
        size: small
        shape: round
        icon: pit
        look: A grating covers a bottle-shaped hole.
        closer: At the bottom, a whole book of poems is scratched in the wall. A printer would pay 70 gp.
      - text: Gruel Kitchen
        tags: [gaol]
        size: medium
        shape: square
        icon: fire
        look: A cauldron big enough to hide in hangs over the hearth.
        closer: A jar marked FOR TROUBLEMAKERS holds six doses of sleeping powder.
      - text: Gentleman's Cell
        tags: [gaol, cramped]
        size: small
        shape: square
        icon: beds
        look: A feather bed, a carpet and a shelf of books, all behind bars.
        closer: A hollow book holds a rope ladder, plaited from the carpet's fringe.
      - text: Warders' Mess
        tags: [gaol]
        size: medium
        shape: square
        icon: table
        look: Cards lie on the table, and grey coats hang on pegs.
        closer: Four coats and caps are whole. In poor light they look very official.
      - text: Question Room
        tags: [gaol, cramped]
        size: small
        shape: apse
        icon: throne
        look: One chair is bolted to the floor, inside a ring of brass.
        closer: Whoever sits in it sneezes on telling a lie.
      - text: Property Store
        tags: [gaol]
        size: medium
        shape: long
        icon: shelves
        look: Numbered pigeonholes hold hats, keys and children's drawings.
        closer: Number 88 has a 45 gp locket, with the name of a family that still lives nearby.
      - text: Treadmill
        tags: [gaol]
        size: medium
        shape: long
        icon: machine
        look: A wheel with steps for twenty, which drives nothing but a counter.
        closer: It stands at 999,990. Ten more turns drop a blank, signed pardon from a slot.
      - text: Great Bath
        tags: [baths]
        size: large
        shape: octagon
        icon: pool
        look: A marble walk surrounds green water, which steams over a mosaic of sea monsters.
        closer: The kraken's eye is a plug. Pulled, it drains the bath in a minute, and drags swimmers down.
      - text: Cold Plunge
        tags: [baths, cramped]
        size: small
        shape: round
        icon: well
        look: Steps go down into a tub of black, bitterly cold water.
        closer: A ducking ends any drunkenness, charm or fever.
      - text: Steam Room
        tags: [baths]
        size: medium
        shape: round
        icon: fountain
        look: Steam rolls from a fountain, and hides the far benches.
        closer: A wheel by the fountain shuts it off, or doubles it until it fills the next rooms.
      - text: Changing Room
        tags: [baths]
        size: medium
        shape: long
        icon: shelves
        look: Fine robes lie folded in niches, never collected.
        closer: One has 35 gp sewn in the hem.
      - text: Stokehole
        tags: [baths]
        size: medium
        shape: long
        icon: fire
        look: Brick flues, just wide enough to crawl in, meet at a furnace.
        closer: Anything burned here is smelled in every room.
      - text: Oil Room
        tags: [baths, cramped]
        size: small
        shape: square
        icon: barrels
        look: Jars of scented oil stand around a marble slab.
        closer: Three are still good, at 15 gp each. A well-oiled person slips out of any grip.
      - text: Mud Wallow
        tags: [baths]
        size: medium
        shape: irregular
        icon: pool
        look: Grey mud heaves and plops in a sunken basin.
        closer: It closes small wounds, and dries into a fair disguise as a statue.
      - text: Wrestling Court
        tags: [baths]
        size: large
        shape: square
        icon: pillars
        look: A sanded floor, with stone balls in rising sizes.
        closer: Under the largest is a champion's belt, worth 60 gp, for whoever can shift it.
      - text: Gossips' Alcove
        tags: [baths, cramped]
        size: small
        shape: apse
        icon: table
        look: Two curved benches face each other across a wine table.
        closer: Words whispered here are repeated to the next person who sits down.
      - text: Curse Spring
        tags: [baths, cramped]
        size: small
        shape: round
        icon: fountain
        look: A spout trickles into a basin full of rolled lead notes.
        closer: 'Most curse towel thieves. One is blank: whoever is named on it drops things for a day.'
      - text: Great Cistern
        tags: [cistern]
        size: large
        shape: square
        icon: pool
        look: A broad quay runs beside a pillared lake, where a punt is tied.
        closer: The water is chest deep. The punt holds three, and sinks slowly with four.
      - text: Valve Room
        tags: [cistern]
        size: medium
        shape: octagon
        icon: machine
        look: Iron wheels bear the names of streets that no longer exist.
        closer: The one marked PALACE floods this room to the knee. The others only groan.
      - text: Filter Beds
        tags: [cistern]
        size: large
        shape: long
        icon: plants
        look: Terraces of gravel, overgrown with white cress.
        closer: The cress is good to eat. Sifting for an hour turns up 25 gp in lost earrings.
      - text: Pump Hall
        tags: [cistern]
        size: large
        shape: long
        icon: machine
        look: A chain of buckets hangs from a wheel, high in the dark.
        closer: One person at the wheel can lift another to a high ledge, which makes a safe camp.
      - text: Taster's Office
        tags: [cistern, cramped]
        size: small
        shape: square
        icon: table
        look: Glass cups stand in a row, beside an empty fish bowl.
        closer: The cup with the green rim clouds when it touches poison.
      - text: Overflow
        tags: [cistern]
        size: medium
        shape: round
        icon: pit
        look: A railing surrounds a round, roaring drain.
        closer: Whatever falls in washes up outside an hour later, bruised and clean.
      - text: Divers' Locker
        tags: [cistern, cramped]
        size: small
        shape: square
        icon: crates
        look: A copper helmet sits on a coil of leather hose.
        closer: It gives air at up to sixty feet, so long as a friend keeps pumping.
      - text: Water Clock
        tags: [cistern]
        size: medium
        shape: round
        icon: machine
        look: Bowls fill and tip, one into the next, up to a gong.
        closer: It sounds each hour, and drowns all other noise for a minute. It can be set early.
      - text: Rain Shrine
        tags: [cistern, cramped]
        size: small
        shape: apse
        icon: altar
        look: A stone frog squats on an altar, among tiny clay jugs.
        closer: Give it the last of your water, and the skin stays full for a week.
      - text: Model Room
        tags: [cistern]
        size: medium
        shape: square
        icon: table
        look: The lost city in miniature, with threads of water for its mains.
        closer: The model includes these halls, and shows every room that is not hidden.
      - text: Orrery
        tags: [stars]
        size: large
        shape: round
        icon: machine
        look: Brass planets as big as barrels hang on long arms.
        closer: A crank sets them whirling, and they can be ridden. The smallest moon is 70 gp of silver.
      - text: Sighting Shaft
        tags: [stars]
        size: medium
        shape: octagon
        icon: beds
        look: A padded couch lies under a shaft with stars at the top.
        closer: The shaft can be climbed to the open air, by someone thin.
      - text: Mercury Mirror
        tags: [stars]
        size: medium
        shape: round
        icon: pool
        look: A dish of quicksilver, ten feet wide, reflects the ceiling.
        closer: Iron floats on it. A flask sells for 20 gp, but the fumes bring on the shakes.
      - text: Calculating Hall
        tags: [stars]
        size: large
        shape: long
        icon: table
        look: One sum runs across forty slate desks, and ends in a date next spring.
        closer: It is the date of the world's end. An hour's checking finds a slip, and adds nine thousand years.
      - text: Lens Shop
        tags: [stars, cramped]
        size: small
        shape: square
        icon: table
        look: Discs of glass lie in trays of red polish.
        closer: Two of them and a rolled map make a good spyglass.
      - text: Fallen Star
        tags: [stars, cramped]
        size: small
        shape: round
        icon: crystals
        look: A pitted black stone sits on a plinth, bristling with nails and keys.
        closer: It drags iron from three paces. Anyone in mail needs a friend's help to leave.
      - text: Chart Room
        tags: [stars]
        size: medium
        shape: square
        icon: shelves
        look: Wide, shallow drawers hold maps of the sky.
        closer: One star has been scraped from every chart. A navigator would still pay 60 gp.
      - text: Day Dormitory
        tags: [stars]
        size: medium
        shape: long
        icon: beds
        look: Curtained bunks, each with an eye mask on the pillow.
        closer: Whoever naps here sees the locked room in a dream, and what is in it.
      - text: Pendulum Hall
        tags: [stars]
        size: large
        shape: cross
        icon: pit
        look: An iron ball swings on a long wire, across a shallow pit.
        closer: It passes every six seconds, hard enough to break a door or a back.
      - text: Moon Garden
        tags: [stars]
        size: medium
        shape: apse
        icon: plants
        look: White flowers grow under a slot in the roof, tightly shut.
        closer: They open when all lights are out. A picked one glows until dawn.
      - text: Bell Dummies
        tags: [thieves]
        size: medium
        shape: square
        icon: statue
        look: Tailor's dummies stand about in coats sewn with tiny bells.
        closer: Each pocket holds 1 gp, and there are twelve. One holds a mousetrap as well.
      - text: Hall of Locks
        tags: [thieves]
        size: large
        shape: long
        icon: table
        look: Sixty locks are mounted on benches, from easy to insulting.
        closer: The sixtieth is only painted on. Behind it is a set of fine picks.
      - text: Indoor Street
        tags: [thieves]
        size: large
        shape: long
        icon: pillars
        look: Three house fronts, with gutters, balconies and a stuffed dog.
        closer: The roofs give a way across, out of sight. The red drainpipe is made to come loose.
      - text: Singing Floor
        tags: [thieves]
        size: medium
        shape: square
        look: A strip of polished boards crosses the room, and chirps at the lightest step.
        closer: The nail heads mark a silent path, for anyone who gets down to look.
      - text: Forgery Class
        tags: [thieves]
        size: medium
        shape: square
        icon: table
        look: Each desk has the same duke's signature on it, a hundred times over.
        closer: The teacher's drawer has wax, and good copies of three town seals.
      - text: Wig Room
        tags: [thieves, cramped]
        size: small
        shape: square
        icon: shelves
        look: Wigs, noses and crutches hang around a spotted mirror.
        closer: There is enough to make one person look like anyone that they have studied.
      - text: Fence's Parlour
        tags: [thieves, cramped]
        size: small
        shape: octagon
        icon: table
        look: 'Twenty jewels lie on velvet, under a sign: ONE IS REAL. TAKE ONE.'
        closer: It is the dull brown one, worth 75 gp. The others stain the hand blue for a month.
      - text: Falling Room
        tags: [thieves]
        size: medium
        shape: round
        icon: pit
        look: Ledges at rising heights surround a pit of feathers.
        closer: The feathers are ten feet deep, and would hide the whole party.
      - text: Hammock Loft
        tags: [thieves]
        size: medium
        shape: long
        icon: beds
        look: Child-sized hammocks hang over boxes with no lids.
        closer: The only safe hiding place was the lamp. It holds 30 sp and a letter from home.
      - text: Mock Court
        tags: [thieves]
        size: medium
        shape: apse
        icon: throne
        look: A dock, a judge's chair, and a bowl of very old onions.
        closer: Notes under the rail give a legal loophole that would still get a thief off, once.
      - text: Barracks
        tags: [fort]
        size: large
        shape: long
        icon: beds
        look: Forty bunks, with every blanket squared.
        closer: The straw hides dice, 22 sp, and a sketch of an enemy soldier, signed with love.
      - text: Armoury
        tags: [fort]
        size: medium
        shape: square
        icon: shelves
        look: Racks of spears, polished until the heads are thin as leaves.
        closer: The spears snap at a blow. Six shields on the wall are as good as new.
      - text: Map Room
        tags: [fort]
        size: medium
        shape: octagon
        icon: table
        look: Lead soldiers face each other across a table of modelled hills.
        closer: The model shows a mountain path that is on no map today.
      - text: Siege Well
        tags: [fort, cramped]
        size: small
        shape: round
        icon: well
        look: A well with an iron lid, and a tin cup on a chain.
        closer: Rungs go down to a dry shelf, with room for three and a box of biscuit.
      - text: Engine Bay
        tags: [fort]
        size: large
        shape: square
        icon: crates
        look: A giant crossbow stands on a turntable, still wound.
        closer: It has one bolt, which will go through a wall of shields. It takes four people to move.
      - text: Drill Hall
        tags: [fort]
        size: large
        shape: square
        icon: pillars
        look: Footprints are painted on the floor, in ranks.
        closer: Anyone standing on them must obey the next order that is shouted.
      - text: Quartermaster's Store
        tags: [fort]
        size: medium
        shape: long
        icon: crates
        look: Crates are stacked to the roof, all stencilled BOOTS, LEFT.
        closer: 'The bottom crate is brandy: ten bottles, at 8 gp each. The stack is unsteady.'
      - text: Pigeon Loft
        tags: [fort, cramped]
        size: small
        shape: round
        icon: nest
        look: Nesting boxes surround a chimney full of daylight.
        closer: 'One small skeleton wears a message tube: "War over. Come home."'
      - text: Surgeon's Corner
        tags: [fort, cramped]
        size: small
        shape: square
        icon: table
        look: A scrubbed table with straps, and a roll of instruments.
        closer: The saw cuts iron bars. The daybook records nothing but chilblains.
      - text: Hall of Colours
        tags: [fort]
        size: medium
        shape: apse
        icon: altar
        look: A faded banner hangs over a list of names.
        closer: Nobody who can see the banner carried will run away, even when they should.
      - text: Grand Aviary
        tags: [zoo]
        size: large
        shape: round
        icon: cage
        look: A gilded cage fills the room, with a perch as thick as a mast.
        closer: A feather is caught at the top. Whoever holds it falls slowly.
      - text: Basilisk Walk
        tags: [zoo]
        size: medium
        shape: long
        icon: statue
        look: Very lifelike statues of keepers stand before a curtained pen.
        closer: The pen is empty. One statue holds smoked goggles, which are proof against any gaze.
      - text: Serpent Tank
        tags: [zoo]
        size: large
        shape: long
        icon: pool
        look: Murky water stands behind a wall of cracked glass.
        closer: One hard blow would sweep everyone off their feet. A 50 gp tiara lies in the silt.
      - text: Feed Kitchen
        tags: [zoo]
        size: medium
        shape: square
        icon: table
        look: Chopping blocks stand under a chart of who eats what.
        closer: A tin of aniseed balls remains. Any beast will follow them.
      - text: Viewing Pit
        tags: [zoo]
        size: large
        shape: octagon
        icon: pit
        look: Velvet seats look down into a pit scored by claws.
        closer: A winch lowers a basket, big enough for a goat or two people.
      - text: Hatchery
        tags: [zoo, cramped]
        size: small
        shape: round
        icon: nest
        look: Eggshells of all sizes lie in trays of warm sand.
        closer: One egg is whole. Carried next to the skin, it hatches a griffin in a week.
      - text: Harness Room
        tags: [zoo, cramped]
        size: small
        shape: square
        icon: shelves
        look: Muzzles hang on pegs, including one for three heads.
        closer: The long pole with a noose will hold anything smaller than a horse.
      - text: Empty Cage
        tags: [zoo]
        size: medium
        shape: square
        icon: cage
        look: 'A clean cage, with a label: INVISIBLE TIGER.'
        closer: There never was a tiger, but rattling the open door would make anyone here think that it is loose.
      - text: Stuffing Room
        tags: [zoo]
        size: medium
        shape: square
        icon: bones
        look: A half-stuffed owl-headed bear stands among wires and glass eyes.
        closer: Two people could wear it, and would pass for the real thing in poor light.
      - text: Salamander House
        tags: [zoo, cramped]
        size: small
        shape: octagon
        icon: fire
        look: The bricks are glazed with heat, and a small flame burns on nothing.
        closer: A shed skin in the corner makes a pair of fireproof gloves.
      - text: Long Ward
        tags: [hospital]
        size: large
        shape: long
        icon: beds
        look: Sixty beds, each with a bell on a string.
        closer: The strings all join, so that brushing one rings the lot, and brings whoever is near.
      - text: Dispensary
        tags: [hospital, cramped]
        size: small
        shape: square
        icon: shelves
        look: Blue jars stand in order, from ALUM to WORMWOOD.
        closer: Three doses of poppy syrup are left. The jar marked LAST RESORT is plum brandy.
      - text: Mask Room
        tags: [hospital, cramped]
        size: small
        shape: long
        icon: shelves
        look: Beaked masks and waxed coats hang in a row.
        closer: Four masks still keep out bad air. They terrify anyone who meets them in the dark.
      - text: Boiling Room
        tags: [hospital]
        size: medium
        shape: square
        icon: tank
        look: Great coppers stand under racks of grey sheets.
        closer: The sheets will knot into eighty feet of rope. The lye in the tub burns.
      - text: Lime Pit
        tags: [hospital]
        size: medium
        shape: irregular
        icon: pit
        look: A plank lies over a trench of white powder.
        closer: A thrown handful blinds. The plank is cracked underneath.
      - text: Bedside Chapel
        tags: [hospital]
        size: large
        shape: cross
        icon: altar
        look: The altar is on wheels, so that it could be taken round.
        closer: Anyone badly hurt who is laid on it gets no worse, and it can be wheeled out.
      - text: Physic Garden
        tags: [hospital]
        size: medium
        shape: octagon
        icon: plants
        look: Herbs have run wild under a barred skylight.
        closer: A careful search gives feverfew for three, and one root of deadly wolfsbane.
      - text: Letter Room
        tags: [hospital, cramped]
        size: small
        shape: square
        icon: table
        look: Letters lie in a rack, smoked brown and never collected.
        closer: Five are to families that still live nearby. One says where 90 gp is buried.
      - text: Leech Pond
        tags: [hospital, cramped]
        size: small
        shape: round
        icon: pool
        look: A tiled pond ripples with leeches.
        closer: The leeches draw out any poison, and must be got off again with salt.
      - text: Anatomy Theatre
        tags: [hospital]
        size: medium
        shape: round
        icon: table
        look: Steep benches circle a slab and a wired skeleton.
        closer: A pedal behind the benches makes the skeleton sit up and point, which would scare off most people.
      - text: Great Silo
        tags: [granary]
        size: large
        shape: round
        icon: pit
        look: A wide gallery runs round a shaft filled with grey wheat.
        closer: The crust looks solid, and swallows a person in half a minute.
      - text: Mill Floor
        tags: [granary]
        size: large
        shape: octagon
        icon: machine
        look: A millstone stands in its track, with a harness for an ox.
        closer: The axle pin is loose. Drawn out, it lets the stone roll free.
      - text: Cats' Hall
        tags: [granary]
        size: medium
        shape: square
        icon: statue
        look: Little ladders and doors cover the walls around a statue of a cat.
        closer: Leave food, and a grey cat appears. It will not enter a room with a trap.
      - text: Cheese Vault
        tags: [granary]
        size: medium
        shape: long
        icon: shelves
        look: Cheeses like cartwheels, as hard as wood.
        closer: Each will stop an arrow or feed four for a week. Two are worth 30 gp to an innkeeper.
      - text: Ice Room
        tags: [granary]
        size: medium
        shape: round
        icon: pool
        look: A pit in the corner is floored with old ice, with hams frozen in it.
        closer: The middle is thin, and the water beneath is over your head.
      - text: Bakehouse
        tags: [granary]
        size: medium
        shape: square
        icon: fire
        look: An oven, deep enough to lie in, and sacks of flour.
        closer: A burst sack shows up anything unseen. Near a flame, it explodes.
      - text: Tally Room
        tags: [granary, cramped]
        size: small
        shape: square
        icon: table
        look: Split sticks hang in bundles, one for each family's share.
        closer: They are still good in law. The nine villages would give 50 gp to have them.
      - text: Corn Mother's Shrine
        tags: [granary, cramped]
        size: small
        shape: apse
        icon: altar
        look: A straw woman sits on an altar, with her face to the wall.
        closer: Turn her round and share a meal here, and nobody is hungry for three days.
      - text: Honey Cellar
        tags: [granary, cramped]
        size: small
        shape: square
        icon: barrels
        look: Crocks of honey line the wall. One has burst, and made a shining puddle.
        closer: It pulls off boots. Six whole crocks remain, good for wounds or bribes.
      - text: Drying Loft
        tags: [granary]
        size: large
        shape: long
        icon: pillars
        look: A draught from a shaft stirs strings of dried beans.
        closer: Shutters turn the wind up until no torch stays lit and no arrow flies true.
      - text: Stage
        tags: [theatre]
        size: large
        shape: apse
        icon: pillars
        look: A painted castle stands behind a row of candle stubs.
        closer: A chalk cross marks a trapdoor onto mattresses. Its lever is in the wings.
      - text: Stalls
        tags: [theatre]
        size: large
        shape: square
        icon: pillars
        look: Benches lie overturned under a huge chandelier.
        closer: Its rope is tied off by the wall. Cut it and hold on, and you reach the rafters.
      - text: Thunder Room
        tags: [theatre, cramped]
        size: small
        shape: long
        icon: machine
        look: A cannonball waits at the top of a long wooden trough.
        closer: Released, it sends a storm through every room, and then comes out at shin height.
      - text: Wardrobe
        tags: [theatre]
        size: medium
        shape: long
        icon: shelves
        look: Kings, beggars and both halves of a horse hang on rails.
        closer: All of it convinces at ten paces, and none of it at two.
      - text: Property Room
        tags: [theatre]
        size: medium
        shape: square
        icon: crates
        look: Baskets overflow with crowns, skulls and daggers.
        closer: Eleven daggers have blades that slide into the hilt. The twelfth looks just the same.
      - text: Star's Dressing Room
        tags: [theatre, cramped]
        size: small
        shape: square
        icon: table
        look: Dead roses surround a mirror.
        closer: It shows you as the last person you spoke to sees you. It is worth 90 gp.
      - text: Flying Gallery
        tags: [theatre]
        size: medium
        shape: long
        icon: machine
        look: Ropes, sandbags and a harness with goose-feather wings.
        closer: With a friend on the rope, one person can fly anywhere in the room.
      - text: Band Pit
        tags: [theatre]
        size: medium
        shape: apse
        icon: pit
        look: Stools and music stands fill a sunken floor.
        closer: The harp finishes any tune that is begun on it, and plays on for ten minutes.
      - text: Paint Shop
        tags: [theatre]
        size: large
        shape: square
        icon: barrels
        look: 'Canvases lean in stacks: a forest, a dungeon, a plain stone wall.'
        closer: The wall would cover a doorway perfectly.
      - text: Prompter's Box
        tags: [theatre, cramped]
        size: small
        shape: round
        look: A stool, a candle, and a script open at the third act.
        closer: Anyone here who is lost for words hears a whisper of just the right thing to say.
      - text: Summoning Floor
        tags: [wizard]
        size: large
        shape: octagon
        icon: runes
        look: A silver circle is set in the floor, with a mop lying across it.
        closer: While the mop lies there the circle is broken. Move it, and whatever is inside cannot leave.
      - text: Upside-Down Study
        tags: [wizard]
        size: medium
        shape: square
        icon: table
        look: A desk, a rug and a chair stand on the ceiling.
        closer: Anyone who steps under the rug falls up. The desk holds a 60 gp inkstand.
      - text: Still Room
        tags: [wizard]
        size: medium
        shape: long
        icon: tank
        look: Glass pipes loop from a vat to a single dripping spout.
        closer: One cupful has collected. It makes the drinker six inches tall for ten minutes.
      - text: Chained Library
        tags: [wizard]
        size: large
        shape: long
        icon: shelves
        look: Books strain at their chains like dogs.
        closer: One that is stroked and set free follows you, and falls open at useful pages.
      - text: Scullery
        tags: [wizard, cramped]
        size: small
        shape: square
        icon: pool
        look: A brush is washing the same plate, now as thin as paper.
        closer: It will scrub whatever it is handed next, until that is gone too.
      - text: Hall of Failures
        tags: [wizard]
        size: medium
        shape: long
        icon: statue
        look: Eight clay copies of one old man, each wrong in a different way.
        closer: The one with three ears can talk, and believes that he is the wizard.
      - text: Slow Room
        tags: [wizard]
        size: medium
        shape: round
        icon: runes
        look: A dropped teacup hangs in the air, inside a ring of signs.
        closer: A minute inside the ring is an hour outside.
      - text: Apprentice's Cupboard
        tags: [wizard, cramped]
        size: small
        shape: square
        icon: beds
        look: A short bed, under a very long list of chores.
        closer: A slate under the pillow teaches anyone one spell, which dries clothes.
      - text: Bottled Weather
        tags: [wizard]
        size: medium
        shape: apse
        icon: shelves
        look: Jars of fog, hail and sunshine rattle on a shelf.
        closer: There is one of each. Broken, a jar fills a room for ten minutes.
      - text: Mandrake Beds
        tags: [wizard]
        size: medium
        shape: square
        icon: plants
        look: Rows of leaves grow in pots, gently snoring.
        closer: Each root is worth 25 gp. Pulled up, it screams until everyone near falls over.
      - text: Flooded Nave
        tags: [temple]
        size: large
        shape: cross
        icon: pool
        look: Brown water fills the sunken nave, waist deep, between two raised aisles.
        closer: A current pulls towards the middle, where the floor is missing. The bench backs make a path.
      - text: Room of Lots
        tags: [temple, cramped]
        size: small
        shape: round
        icon: table
        look: A narrow-necked urn stands on a table, full of white pebbles.
        closer: The one black pebble chose the river's victim. It feels warm, so the priests' children always knew to leave it.
      - text: Chamber of the Chosen
        tags: [temple]
        size: medium
        shape: square
        icon: beds
        look: A soft bed, fine clothes, and toys for several ages.
        closer: A bar in the drain has been filed almost through. The file is under the pillow.
      - text: Eel Pool
        tags: [temple]
        size: medium
        shape: round
        icon: well
        look: Eels as thick as a leg circle in a well, with gold rings through their fins.
        closer: The six rings are worth 15 gp each. The eels come to a clap, and expect meat.
      - text: Flood Gauge
        tags: [temple]
        size: medium
        shape: octagon
        icon: pillars
        look: A pillar is ringed with marks, and wet up to one of them.
        closer: The wet line shows next spring's flood. It is above the mark for the town's roofs.
      - text: Robing Room
        tags: [temple, cramped]
        size: small
        shape: long
        icon: shelves
        look: Green robes hang in a row, with one white one.
        closer: The white one has lead in its hem. A green one keeps its wearer dry, even under water.
      - text: God's Face
        tags: [temple]
        size: large
        shape: apse
        icon: statue
        look: A face fills the wall, with water running from its open mouth.
        closer: It answers one question about anything that the river touches, and keeps one memory as the fee.
      - text: Net Loft
        tags: [temple]
        size: medium
        shape: long
        icon: web
        look: Weighted nets sag from the roof, full of dry weed.
        closer: One rope drops them all. Among the weed is a 45 gp silver cup.
      - text: Choir Stalls
        tags: [temple]
        size: medium
        shape: long
        icon: bones
        look: Twelve skeletons sit in their places, tied there with their own belts.
        closer: They stayed to sing the flood down. Their hymn, carved on the rail, lowers any water by a foot.
      - text: Silt Hall
        tags: [temple]
        size: large
        shape: irregular
        icon: rubble
        look: A bank of soft mud fills half of the room, almost to the roof.
        closer: It bears only someone who crawls. At the top a stone hand sticks up, wearing a 60 gp ring.
      - text: Salt Ring
        tags: [seal]
        size: large
        shape: round
        icon: runes
        look: A trench of salt runs round the room, with one scuffed gap.
        closer: A whisper urges you to go deeper, until the gap is mended. A handful of the salt burns any fiend.
      - text: Chain Anchor
        tags: [seal]
        size: large
        shape: octagon
        icon: machine
        look: A chain as thick as a body runs from a capstan into the floor.
        closer: It holds the demon, and slips one link each hour. Four people can wind back a year's worth in ten minutes.
      - text: Chapter House
        tags: [seal]
        size: medium
        shape: round
        icon: table
        look: Twelve chairs surround a table. Eleven have been turned to face the twelfth.
        closer: Whoever sits there hears a fair offer for the thing that they most want.
      - text: Deaf Cells
        tags: [seal]
        size: medium
        shape: long
        icon: beds
        look: Stone beds, each with a dish of wax plugs beside it.
        closer: With the wax in, nothing can charm or command you. Nor can friends be heard.
      - text: Testing Font
        tags: [seal, cramped]
        size: small
        shape: apse
        icon: fountain
        look: A basin of clear water stands beneath a hanging sword.
        closer: It steams at the touch of anyone who has made a dark bargain. Three flasks' worth is left.
      - text: Nail Forge
        tags: [seal]
        size: medium
        shape: square
        icon: forge
        look: Iron nails as long as a forearm lie beside an anvil.
        closer: Two are finished. One, driven through a shadow, holds its owner until dawn.
      - text: Roll of the Watch
        tags: [seal]
        size: medium
        shape: long
        icon: statue
        look: Stone knights line the wall, and the later ones have their faces chiselled off.
        closer: The faceless ones gave in to the demon. The last holds a real shield, worth 80 gp.
      - text: Scorched Room
        tags: [seal]
        size: medium
        shape: irregular
        icon: rubble
        look: The walls have run like wax, except for one patch in the shape of a kneeling woman.
        closer: No fire can harm anyone who kneels there.
      - text: Gift Heap
        tags: [seal, cramped]
        size: small
        shape: square
        icon: chest
        look: Jewels and crowns have been swept into a corner, with a broom.
        closer: The demon made them, to tempt the watch. Each sells for 100 gp, and the buyer dreams of this place.
      - text: Listening Shaft
        tags: [seal, cramped]
        size: small
        shape: round
        icon: pit
        look: A grating covers a warm shaft. A stool stands well back from it.
        closer: A tired voice below answers any three questions. One of the answers is a lie.
      - text: Ship Hall
        tags: [barrow]
        size: large
        shape: long
        icon: pillars
        look: A black longship rests on props, with shields along its sides.
        closer: Knock out one prop, and it topples across half the room. The sail is still sound.
      - text: Mead Benches
        tags: [barrow]
        size: large
        shape: long
        icon: table
        look: Dead warriors sit at table, each with a horn in its hand.
        closer: One place is empty. Whoever drinks there feels no wound until the next fight is over.
      - text: Hall of the Conquered
        tags: [barrow]
        size: medium
        shape: square
        icon: pillars
        look: Broken crowns and town gates are nailed to the posts.
        closer: Five nearby towns would each give 40 gp to have their own crown or gate back.
      - text: Bard's Niche
        tags: [barrow, cramped]
        size: small
        shape: apse
        icon: bones
        look: A skeleton with a harp is chained to the wall.
        closer: The song scratched beside it lists the king's crimes. Sung aloud, it makes the dead stand still.
      - text: Bent Swords
        tags: [barrow]
        size: medium
        shape: round
        icon: pool
        look: Hundreds of swords lie in a peaty pool, each bent double.
        closer: One straightens as it is lifted. It wounds ghosts, and draws them.
      - text: Hound Pit
        tags: [barrow]
        size: medium
        shape: round
        icon: pit
        look: Spiked collars lie in a pit, among long skulls.
        closer: A bronze horn hangs just out of reach. It sounds like a pack in full cry.
      - text: Thralls' Corner
        tags: [barrow, cramped]
        size: small
        shape: irregular
        icon: rubble
        look: A tunnel has been begun with bowls and fingers.
        closer: It stops one foot short of the turf. Ten minutes would make a new way out.
      - text: Weaving Room
        tags: [barrow]
        size: medium
        shape: square
        icon: web
        look: A loom holds a half-made picture of a battle, weighted with skulls.
        closer: The newest rows show your party, entering. Unpick a figure, and the dead cannot see that person.
      - text: Champion's Ring
        tags: [barrow]
        size: medium
        shape: octagon
        icon: statue
        look: A suit of mail stands in a ring of hazel rods, leaning on an axe.
        closer: It fights anyone who steps in, to first blood. The winner keeps the mail.
      - text: Grave Fire
        tags: [barrow, cramped]
        size: small
        shape: round
        icon: fire
        look: A low blue flame burns on bare earth, and gives no heat.
        closer: A torch lit from it leans towards the nearest gold.
      - text: Black Garden
        tags: [poison]
        size: large
        shape: octagon
        icon: plants
        look: Glossy plants thrive in numbered beds, under a grating.
        closer: The plants blister bare skin. A plain weed along the path is the cure.
      - text: Last Dinner
        tags: [poison]
        size: large
        shape: long
        icon: table
        look: Thirty skeletons sit at table, and every glass is empty.
        closer: Each has a different small bottle up its sleeve. Two are still full.
      - text: Snake House
        tags: [poison]
        size: medium
        shape: round
        icon: pit
        look: Warm pipes run round a pit of broken jars.
        closer: Vipers have bred in the pit. They cannot climb out, unless someone lowers a rope or pole.
      - text: Tasters' Cells
        tags: [poison]
        size: medium
        shape: long
        icon: cage
        look: Small, clean cells, each with a chart on the door.
        closer: Number six survived everything. A flask of her blood, in the rack, is proof against one poison.
      - text: Glove Room
        tags: [poison, cramped]
        size: small
        shape: square
        icon: table
        look: Gloves, fans and rings lie in gift boxes.
        closer: The ring with a hinged stone is worth 50 gp. Everything with a green ribbon is deadly to wear.
      - text: Fume Hall
        tags: [poison]
        size: medium
        shape: long
        icon: tank
        look: Glass globes of yellow vapour hang from a rack.
        closer: Three can be carried off and thrown. The vapour leaves a roomful of people choking for a minute.
      - text: Practice Bedroom
        tags: [poison]
        size: medium
        shape: square
        icon: beds
        look: A wax man lies in a grand bed, with a thread hanging over his mouth.
        closer: The thread leads to a crawlway above, with a spyhole into each next room.
      - text: Bee Room
        tags: [poison, cramped]
        size: small
        shape: round
        icon: nest
        look: Straw hives hum beside a crack of daylight.
        closer: A spoonful of the red honey gives a day's sleep that passes for death.
      - text: Physicians' Library
        tags: [poison]
        size: medium
        shape: apse
        icon: shelves
        look: Books of symptoms, with the corners of their pages stained.
        closer: An hour's reading teaches you to tell poison from illness. Whoever licks a finger to turn a page is sick for a day.
      - text: Washing Room
        tags: [poison, cramped]
        size: small
        shape: square
        icon: fountain
        look: Water runs through three basins, over charcoal, chalk and silver.
        closer: Any poisoned thing that is washed in all three comes out safe.
