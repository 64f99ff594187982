# yaml-language-server: $schema=../../schemas/pack.json
format: 1
# What formed each cave, its chambers, and why anyone would go in. A kind's `tag` picks its rows from the other tables.
tables:
  cave-kind:
    helper: true
    columns: [tag, short, land]
    hidden: [tag, short, land]
    rows:
      - text: A stream has been sawing through the limestone here for longer than there have been people to lose sheep in it.
        tag: river
        short: a river cave
        land: <hills|forest|river>
      - text: Storms found a soft seam in the cliff, and have been packing it with wreckage ever since.
        tag: sea
        short: a sea cave
        land: coast
      - text: A river of molten rock crusted over and drained away. The mountain that poured it is only dozing.
        tag: lava
        short: a lava cave
        land: mountains
      - text: Meltwater bored these halls through a glacier. They move a yard each year, and bring old things down with them.
        tag: ice
        short: an ice cave
        land: mountains
      - text: A sea dried up here, and was buried. Rain has hollowed out the salt, and nothing in it ever rots.
        tag: salt
        short: a salt cave
        land: <plains|hills>
      - text: Something as thick as a barn ate its way through here a century ago. Nobody saw it leave.
        tag: worm
        short: a great worm's burrow
        land: farmland
      - text: A tree a mile high once stood here. Its roots have rotted out, and left their shapes in the clay.
        tag: roots
        short: a hollow under a dead tree
        land: forest
      - text: Hot springs lined a crack in the earth with crystal, then drained away when a quarry broke in.
        tag: crystal
        short: a crystal cave
        land: <mountains|hills>
      - text: Half a mountain fell on a village one morning. The gaps between the boulders still hold pieces of it.
        tag: slip
        short: a cave under a landslide
        land: <hills|mountains>

  cave-name:
    helper: true
    rows:
      - {text: The Swallow, tags: [river]}
      - {text: Gurgle Pot, tags: [river]}
      - {text: Lost Beck Hole, tags: [river]}
      - {text: The Long Drink, tags: [river]}
      - {text: The Kettle, tags: [sea]}
      - {text: Wreckers' Throat, tags: [sea]}
      - {text: Selkie's Parlour, tags: [sea]}
      - {text: The Bellows, tags: [sea]}
      - {text: The Black Gullet, tags: [lava]}
      - {text: Cinder Run, tags: [lava]}
      - {text: The Smith's Chimney, tags: [lava]}
      - {text: Brimstone Hole, tags: [lava]}
      - {text: The Blue Throat, tags: [ice]}
      - {text: Winter's Cellar, tags: [ice]}
      - {text: The Groaning Halls, tags: [ice]}
      - {text: Rimegate, tags: [ice]}
      - {text: The White Rooms, tags: [salt]}
      - {text: Thirst, tags: [salt]}
      - {text: The Lick, tags: [salt]}
      - {text: Dead Sea's Attic, tags: [salt]}
      - {text: The Bore, tags: [worm]}
      - {text: Wormgate, tags: [worm]}
      - {text: The Old Gnawing, tags: [worm]}
      - {text: Farmer Hale's Hole, tags: [worm]}
      - {text: The Underwood, tags: [roots]}
      - {text: Grandfather's Feet, tags: [roots]}
      - {text: Rootfast, tags: [roots]}
      - {text: The Heart Rot, tags: [roots]}
      - {text: The Glimmer, tags: [crystal]}
      - {text: Thunder Egg, tags: [crystal]}
      - {text: The Singing Vug, tags: [crystal]}
      - {text: Miser's Dream, tags: [crystal]}
      - {text: Fallen Ashby, tags: [slip]}
      - {text: The Jumble, tags: [slip]}
      - {text: Underscree, tags: [slip]}
      - {text: Sunday's Ruin, tags: [slip]}

  # The prize lies in the cave's heart.
  cave-reason:
    helper: true
    columns: [prize]
    rows:
      - text: The mill stream has dropped to a trickle, and the miller will pay 80 gp to learn why.
        tags: [river]
        prize: A pedlar's chest, washed in by a flood and wedged in a crack, with 200 gp of pewter. Freeing it brings down the silt above.
      - text: A drover's dog went down with the stream five days ago. It can still be heard barking.
        tags: [river]
        prize: The dog, well fed on fish, and standing guard over a stranger with a broken leg.
      - text: A ship broke up last week with a bride's dowry aboard. The wedding is in four days.
        tags: [sea]
        prize: 'The dowry chest: one layer of coin, over sand. The bride''s father is ruined, and will pay you to say that the sea took it.'
      - text: A fisherman hid his wife's sealskin here twenty years ago. He is sorry, and too lame to fetch it.
        tags: [sea]
        prize: The sealskin, still wet. Whoever puts it on is a seal until someone calls them by name.
      - text: The wells are turning warm. The village must know whether the mountain will erupt before harvest, a week from now.
        tags: [lava]
        prize: A gauge, left in a vent by an earlier watcher. By its scale, the mountain will erupt in nine days.
      - text: A swordsmith will make a blade for whoever brings her a coal from the mountain's heart.
        tags: [lava]
        prize: A fist-sized stone that never cools. It burns through anything but clay in an hour.
      - text: A guide fell into the glacier fifty years ago. By now the ice should have carried him here, and his widow offers 100 gp.
        tags: [ice]
        prize: The guide, still twenty-five. His rope was cut, and he grips the knife of the man whom his widow married next.
      - text: A lake is building up behind the ice, above three farms. Someone must let it out gently.
        tags: [ice]
        prize: A plug of ice, with a giant's lost axe frozen in it. A small fire drains the lake in a day; pulling the axe, in a minute.
      - text: The salt caravan has not come, and all of the town's winter pork will spoil in a week.
        tags: [salt]
        prize: Forty sacks, ready cut, and the caravan master. He is hiding from a debt, and begs to be reported dead.
      - text: A king's body was laid here until the war should end. It has ended, and both sides want him.
        tags: [salt]
        prize: The king, as fresh as the day he died, with his own general's dagger in his back. The general now wants him burned.
      - text: Plates have begun to rattle in three villages. They will pay 150 gp to anyone who stops the worm from coming back.
        tags: [worm]
        prize: A young worm the size of a cow, stuck and thrashing. Its parent is coming for it, and will turn back if it is freed.
      - text: The worm swallowed a shrine, with its silver bell. The new priest thinks that it must have come out somewhere.
        tags: [worm]
        prize: The shrine's bell, polished thin and worth 300 gp. Burrowing things flee from its note.
      - text: The forest is dying in a widening ring, and the foresters have traced it to this spot.
        tags: [roots]
        prize: An iron axe head as big as a door, still poisoning the wood. It is worth 250 gp, if it can be dragged out.
      - text: A bowyer will pay 200 gp for six feet of the old tree's heartwood.
        tags: [roots]
        prize: One sound length of heartwood. A bow made from it never misses a thing that is standing still.
      - text: A seer has cracked her crystal ball, and dares not tell the duke. She needs a new stone by market day.
        tags: [crystal]
        prize: 'A flawless stone as big as a head. It already shows something: the duke''s brother, buying poison.'
      - text: Three quarrymen came out of here rich and unable to sleep. Their wives want to know why.
        tags: [crystal]
        prize: A 400 gp crystal, in which three tiny quarrymen lie asleep. They sold it their sleep, and only breaking it gives that back.
      - text: Two families claim the same water meadow. The parish book that would settle it went under with the village.
        tags: [slip]
        prize: The parish book. It shows that the two families are one, by a marriage that both deny.
      - text: The last survivor says that the slide was no accident, and wants proof before she dies.
        tags: [slip]
        prize: The squire's mining plans, and a surveyor's warning with "Ignore" written across it. The squire's son is now a judge.
      - text: A tax collector ran in here with the year's takings, and robbers behind him. Only the robbers came out.
        tags: [anywhere]
        prize: The tax collector's satchel, with 340 gp, and a note that he has resigned. The robbers are still watching the entrance.
      - text: A healer needs a moss that grows only in total darkness, and her patient has three days.
        tags: [anywhere]
        prize: A good patch of the healer's moss, deep in a lightless crack. It dies in a minute if any light falls on it, including yours.
      - text: Each new chief must fetch a stone from the far end. This year's heir is afraid of the dark, and is hiring.
        tags: [anywhere]
        prize: A heap of stones, and a wall signed by every past chief's hired help. The old chief would pay to keep that quiet.
      - text: A mapmaker will pay 20 gp for each chamber surveyed. Her last assistant has not reported back.
        tags: [anywhere]
        prize: The mapmaker's assistant, thin but alive, with a sprained ankle. He has mapped a vein of silver, and wants to keep it off her map.
      - text: A star fell through the cave's roof last month, and a smith has offered its weight in silver.
        tags: [anywhere]
        prize: A lump of sky iron as heavy as a child. Set down, it rolls slowly towards the pole star.
      - text: An outlaw's ballad says that her bow lies "where the day has never been". A rebel band wants it for a banner.
        tags: [anywhere]
        prize: The outlaw's bow, and her confession that the famous shot was an accident.
      - text: A boy who was dared to spend a night here came out with an old gold coin, and will not say where he got it.
        tags: [anywhere]
        prize: A burial with 260 gp, and the boy's own penny, left in exchange. Whoever takes without leaving something is haunted.
      - text: A witness in a murder trial has bolted into the cave. The court sits in two days.
        tags: [anywhere]
        prize: The witness, with a bag of food and a threatening letter from the judge. She will come out if promised a guard.

  # `look` can be read aloud, and `closer` is what the players learn by trying things.
  cave-mouth:
    helper: true
    columns: [size, shape, look, closer]
    hidden: [size, shape]
    rows:
      - text: Sinkhole
        tags: [river]
        size: medium
        shape: round
        icon: rubble
        look: A stream slides over a ferny lip, and into the ground.
        closer: The roots at the side make a good ladder, but the lowest one snaps.
      - text: Outflow
        tags: [river]
        size: medium
        shape: long
        icon: pool
        look: Cold water comes out from under a low arch.
        closer: A ring is set in the rock, with the cut end of a boat's rope.
      - text: Tide Arch
        tags: [sea]
        size: large
        shape: long
        icon: pool
        look: A tall arch opens on the beach, hung with weed.
        closer: The sea shuts it for four hours in every twelve.
      - text: Gull Ledge
        tags: [sea]
        size: small
        shape: irregular
        icon: nest
        look: A ledge, white with droppings, leads to a crack in the cliff.
        closer: The gulls rise screaming at anyone who has not brought fish.
      - text: Fallen Roof
        tags: [lava]
        size: large
        shape: round
        icon: rubble
        look: The ground has dropped into a black tunnel, and ferns grow in the warm air.
        closer: The rubble is as sharp as broken pots, and ruins soft shoes.
      - text: Smoking Crack
        tags: [lava]
        size: small
        shape: long
        icon: chasm
        look: A split in the hillside breathes out steam.
        closer: It breathes in for a minute between puffs, which is the time to go through.
      - text: Glacier's Lip
        tags: [ice]
        size: large
        shape: long
        icon: pool
        look: Milky water runs out from under a blue arch.
        closer: Stones drop from the arch while the sun is on it. Dawn is safe.
      - text: Snow Funnel
        tags: [ice]
        size: medium
        shape: round
        icon: pit
        look: A smooth chute curves down out of the snowfield.
        closer: Going down takes five seconds. Coming up needs steps to be cut.
      - text: Deer Lick
        tags: [salt]
        size: medium
        shape: irregular
        icon: bones
        look: Tongues have worn a smooth hollow into a white hillside.
        closer: Herds crowd in at dusk, and block the way until they are frightened.
      - text: Cutters' Steps
        tags: [salt]
        size: small
        shape: long
        icon: stairs
        look: Grey steps go down past a stack of sawn blocks.
        closer: Each block is worth 2 gp in town, and nothing after rain.
      - text: Swallowed Barn
        tags: [worm]
        size: medium
        shape: round
        icon: rubble
        look: A barn roof sticks out of a round hole in a field.
        closer: The hayloft ladder reaches the bottom, with one rung to spare.
      - text: Cast Heap
        tags: [worm]
        size: medium
        shape: round
        icon: plants
        look: A coiled hill of black earth has a tunnel at its foot.
        closer: Anything planted here grows overnight, even a walking stick. A farmer would pay 5 gp a sack.
      - text: Stump Ring
        tags: [roots]
        size: large
        shape: round
        icon: plants
        look: A wall of bark, as wide as a village, surrounds a leafy hole.
        closer: The leaves are ten feet deep in the middle, and make a soft landing.
      - text: Badger's Door
        tags: [roots]
        size: small
        shape: long
        look: A low hole goes in under a root like a fallen tower.
        closer: Anyone broad must take off their pack, and be pulled.
      - text: Quarry Breach
        tags: [crystal]
        size: medium
        shape: irregular
        icon: rubble
        look: Picks lie dropped around a hole that sparkles.
        closer: The quarry's crane still works, and can lower half a ton.
      - text: Pedlars' Scrape
        tags: [crystal]
        size: small
        shape: long
        icon: crates
        look: Sieves and baskets litter a glittering crawlway.
        closer: The chips are worthless here, and pass for gems two days' ride away.
      - text: Chimney Top
        tags: [slip]
        size: small
        shape: round
        icon: rubble
        look: A chimney pot sticks up from the turf, next to a gap in the stones.
        closer: Sounds from every chamber come up the flue.
      - text: Buried Lane
        tags: [slip]
        size: medium
        shape: long
        icon: rubble
        look: A cart track runs straight in under two leaning rocks.
        closer: The signpost still points to the village. Mourners have left six good candles under it.

  # A kind needs seven, to fill the largest plan. No leader is met in a `cramped` one.
  cave-hollow:
    helper: true
    columns: [size, shape, look, closer]
    hidden: [size, shape]
    rows:
      - text: Organ Pipes
        tags: [river]
        size: large
        shape: irregular
        icon: pillars
        look: Stone columns stand in ranks, from finger thin to tree thick.
        closer: Each rings when it is tapped, and is heard in every chamber.
      - text: Stepped Pools
        tags: [river]
        size: medium
        shape: long
        icon: pool
        look: Basins of white stone spill one into another.
        closer: The lowest holds nine cave pearls, worth 5 gp each.
      - text: Flood Larder
        tags: [river]
        size: medium
        shape: irregular
        icon: bones
        look: Branches, fleeces and a farm gate are jammed against the roof.
        closer: That is how high the water comes. The gate would make a raft.
      - text: Turning Well
        tags: [river]
        size: medium
        shape: round
        icon: well
        look: A round black pool slowly spins a wooden bowl.
        closer: Whatever sinks here bobs up in a village pond three days later.
      - text: Stone Hats
        tags: [river, cramped]
        size: small
        shape: irregular
        icon: fountain
        look: Hats and toys hang under a drip, all turned to stone.
        closer: The drip coats anything in a year. One stone purse still rattles, with 20 gp.
      - text: Clay Bank
        tags: [river]
        size: medium
        shape: long
        look: A slope of smooth red clay runs along one wall.
        closer: It holds the print of everything that has passed since the last flood.
      - text: Blind Fishery
        tags: [river]
        size: large
        shape: irregular
        icon: pool
        look: White fish with no eyes hang in the shallows.
        closer: They come to any ripple, and can be caught by hand.
      - text: Blowhole
        tags: [sea, cramped]
        size: medium
        shape: round
        icon: well
        look: The floor has a wet, round hole in it, and so has the roof.
        closer: Every ninth wave fires through both, hard enough to carry a person to the clifftop.
      - text: Ship's Ribs
        tags: [sea]
        size: large
        shape: long
        icon: bones
        look: Half of a ship lies where a storm put it.
        closer: The bell is still aboard. Her owners' heirs would give 60 gp for it.
      - text: Anemone Garden
        tags: [sea]
        size: medium
        shape: irregular
        icon: pool
        look: Red and green anemones crowd a chain of pools.
        closer: Their sting numbs a hand for an hour, which a surgeon would find useful.
      - text: Brandy Shelf
        tags: [sea, cramped]
        size: small
        shape: long
        icon: barrels
        look: Five kegs sit above the tide line, roped together.
        closer: Four are brandy, at 12 gp each. Their owners come back at the dark of the moon.
      - text: Shingle Bank
        tags: [sea]
        size: medium
        shape: long
        icon: rubble
        look: Round stones are heaped steeply against the wall.
        closer: Nobody can cross them quietly, or at a run.
      - text: Figurehead
        tags: [sea, cramped]
        size: small
        shape: round
        icon: statue
        look: A wooden woman stands wedged upright, with shells at her feet.
        closer: Fishers leave them. She turns her face to the wall six hours before a storm.
      - text: Green Window
        tags: [sea]
        size: medium
        shape: round
        icon: pool
        look: Daylight comes up through the water, and ripples on the roof.
        closer: A strong swimmer can get out to sea this way, on one breath.
      - text: Glass Gallery
        tags: [lava]
        size: medium
        shape: long
        icon: crystals
        look: The walls are black glass, and show you a dozen times over.
        closer: A flake is sharper than any razor, and lasts for one cut.
      - text: Brimstone Beds
        tags: [lava]
        size: medium
        shape: irregular
        icon: crystals
        look: Yellow crusts grow around holes that stink of eggs.
        closer: A sackful is worth 25 gp. It burns blue, with a choking smoke.
      - text: Ghost Trees
        tags: [lava]
        size: large
        shape: irregular
        icon: pillars
        look: Hollow pillars show the bark of trees that the lava wrapped.
        closer: Each has room for one person, and a knothole to look through.
      - text: Cooking Pool
        tags: [lava, cramped]
        size: small
        shape: round
        icon: pool
        look: Clear water simmers in a basin, ringed with eggshells.
        closer: The cool end is a fine bath, until the bubbles stop. Ten seconds later it boils.
      - text: Stone Ropes
        tags: [lava]
        size: large
        shape: long
        icon: rubble
        look: The floor lies in coils, and rings hollow.
        closer: It is a crust over a waist-deep gap. Stamping drops everyone within three paces.
      - text: Red Eye
        tags: [lava]
        size: medium
        shape: round
        icon: fire
        look: Far down a shaft, something glows and slowly folds over.
        closer: Whatever is dropped in is gone for good, however cursed.
      - text: Ash Drift
        tags: [lava]
        size: medium
        shape: irregular
        icon: bones
        look: Soft grey ash lies knee deep around the shape of a kneeling goat.
        closer: Kicked up, it blinds the whole chamber for a minute.
      - text: Frozen Caravan
        tags: [ice]
        size: large
        shape: long
        icon: crates
        look: Three mules and their loads hang inside the wall.
        closer: 'An hour''s chipping reaches the first pack: 70 gp of pepper.'
      - text: Hall of Spears
        tags: [ice]
        size: large
        shape: irregular
        icon: crystals
        look: Icicles twice your height hang from the roof.
        closer: A shout brings down a few, and a horn would bring down all of them.
      - text: Burning Glass
        tags: [ice, cramped]
        size: small
        shape: round
        icon: crystals
        look: A bulge of clear ice gathers the daylight to one spot.
        closer: At noon it lights tinder. At other times, it shows the next chamber upside down.
      - text: Tusker
        tags: [ice]
        size: medium
        shape: irregular
        icon: bones
        look: A hairy elephant stands half thawed from the wall.
        closer: Each tusk is worth 90 gp, and they are holding up the roof.
      - text: Black Mirror
        tags: [ice]
        size: large
        shape: round
        icon: pool
        look: The floor is a frozen lake, too slick to stand on.
        closer: One push sends a person, or a rock, right across it.
      - text: Hunters' Cache
        tags: [ice, cramped]
        size: small
        shape: irregular
        icon: barrels
        look: Furs and firewood are stacked under a cairn.
        closer: A sign asks you to take what you need, and leave something. The furs are worth 30 gp.
      - text: Talking Crack
        tags: [ice]
        size: medium
        shape: long
        icon: chasm
        look: A narrow split in the floor mutters and creaks.
        closer: 'Words frozen last winter are thawing out: two voices, agreeing to hide 50 gp behind the third icicle. It is there.'
      - text: Brine Lake
        tags: [salt]
        size: large
        shape: irregular
        icon: pool
        look: Still water lies under a crust like thin ice.
        closer: Nobody can sink in it, even in armour, but it stings any wound unbearably.
      - text: Stranded Whale
        tags: [salt]
        size: large
        shape: long
        icon: bones
        look: The ribs of a sea beast arch out of the floor.
        closer: Where its stomach was lies a lump of ambergris, worth 80 gp.
      - text: Salted Man
        tags: [salt, cramped]
        size: small
        shape: irregular
        icon: tombs
        look: A miner sits against the wall, perfectly kept, with his lunch.
        closer: His pick is sound, and his name is on it. His family would give 20 gp to bury him.
      - text: Rose Window
        tags: [salt]
        size: medium
        shape: round
        icon: crystals
        look: One wall is pink, and as clear as jelly.
        closer: A lamp held against it lights this chamber and those next to it.
      - text: Needle Field
        tags: [salt]
        size: medium
        shape: long
        icon: crystals
        look: White hairs, a foot long, grow from every surface.
        closer: They snap at a touch, so anyone's path is plain. The dust brings a raging thirst.
      - text: Carvers' Saints
        tags: [salt]
        size: medium
        shape: irregular
        icon: statue
        look: Figures cut from salt have melted into hooded lumps.
        closer: A chip from one, thrown, makes a ghost or a slug draw back.
      - text: Last Pillar
        tags: [salt]
        size: large
        shape: round
        icon: pillars
        look: Cutters have taken all but one wasp-waisted column.
        closer: A few buckets of water would finish it, and bring the roof down.
      - text: Gizzard Stones
        tags: [worm]
        size: medium
        shape: round
        icon: rubble
        look: Polished boulders lie in a heap, like giant eggs.
        closer: Among the small ones are three agates and a smooth anvil. The agates fetch 20 gp each.
      - text: Shed Skin
        tags: [worm]
        size: large
        shape: long
        icon: bones
        look: A papery tube lines the walls, and crackles underfoot.
        closer: A piece worn as a cloak is proof against acid. All of it burns very fast.
      - text: Lost Tooth
        tags: [worm, cramped]
        size: small
        shape: irregular
        icon: bones
        look: A tooth like a ploughshare is stuck in a seam of flint.
        closer: Worked loose, it digs through stone as if it were cheese, for about ten feet.
      - text: Somebody's Cellar
        tags: [worm]
        size: medium
        shape: irregular
        icon: barrels
        look: The tunnel has sliced through a brick cellar, and left half of it.
        closer: The cider is excellent. The stair is blocked, but a shout would bring the farmer above with a spade.
      - text: Slime Glaze
        tags: [worm]
        size: medium
        shape: long
        icon: pool
        look: The floor shines like a wet plate.
        closer: It is dry and hard until it is wetted, and then it is glue for an hour.
      - text: Turning Place
        tags: [worm]
        size: large
        shape: round
        icon: pit
        look: The walls are rubbed smooth around a deep dent.
        closer: Any steady beat here is answered from far below, and then the floor shakes everyone off their feet.
      - text: Knight's Remains
        tags: [worm, cramped]
        size: small
        shape: long
        icon: bones
        look: A suit of armour has been pressed into the wall, quite flat.
        closer: The lance is unharmed, and its pennant would mean a lot to one old family.
      - text: Amber Drip
        tags: [roots]
        size: medium
        shape: irregular
        icon: crystals
        look: Golden lumps bulge from the wall, with huge gnats inside.
        closer: Four hard lumps fetch 15 gp each. The rest are soft, and hold fast any blade or hand.
      - text: Foxfire Hall
        tags: [roots]
        size: large
        shape: irregular
        icon: mushrooms
        look: Rotten wood glows green on all sides.
        closer: A piece gives light for three days, and so does anyone who leans on it.
      - text: Hanging Roots
        tags: [roots, cramped]
        size: medium
        shape: long
        icon: plants
        look: Pale roots hang to the floor, as thick as wet washing.
        closer: You can see an arm's length. They bear a climber's weight.
      - text: Giant's Larder
        tags: [roots]
        size: medium
        shape: round
        icon: nest
        look: Acorns the size of barrels are stacked with care.
        closer: One feeds the party for a week. Half a shell makes a boat.
      - text: Sap Well
        tags: [roots, cramped]
        size: small
        shape: round
        icon: well
        look: Dark syrup wells up in a cup of living wood.
        closer: A mouthful is a night's sleep. After three, you put out leaves.
      - text: Beetle Script
        tags: [roots]
        size: large
        shape: long
        icon: runes
        look: Grubs have carved the walls with winding lines.
        closer: By chance or not, one patch is a true map of these caves.
      - text: Ring Wall
        tags: [roots]
        size: medium
        shape: round
        icon: pillars
        look: The tree's rings are laid bare, thousands upon thousands.
        closer: Touch one, and you feel that year's weather. The outermost gives the storm that felled the tree, and knocks you flat.
      - text: Crossed Beams
        tags: [crystal]
        size: large
        shape: long
        icon: crystals
        look: White crystals as long as masts lean across a hollow.
        closer: They can be walked, but are as soft as soap, and spikes pull out.
      - text: Thousand Lamps
        tags: [crystal]
        size: medium
        shape: round
        icon: crystals
        look: One flame is thrown back from everywhere at once.
        closer: Archers cannot tell a person from the reflections until the light is covered.
      - text: Humming Grove
        tags: [crystal]
        size: medium
        shape: irregular
        icon: pillars
        look: Slim violet rods hum as you pass.
        closer: Sing their note, and every bottle in the chamber bursts.
      - text: Slow Glass
        tags: [crystal, cramped]
        size: small
        shape: irregular
        icon: crystals
        look: One broad, smoky face shows this chamber, with nobody in it.
        closer: It runs a day behind, so you can watch who came by.
      - text: Fool's Pavement
        tags: [crystal]
        size: medium
        shape: long
        icon: chest
        look: The floor is cobbled with golden cubes.
        closer: They are fool's gold, and strike fine sparks. The dull lump among them is 50 gp of silver.
      - text: Growing Pool
        tags: [crystal, cramped]
        size: small
        shape: round
        icon: pool
        look: A warm pool holds a rope, a boot and a rat, all furred with jewels.
        closer: Anything left for an hour looks priceless until it is rubbed.
      - text: Spark Gap
        tags: [crystal]
        size: medium
        shape: irregular
        icon: crystals
        look: Two great points nearly touch, and the air between them smells of storms.
        closer: Hit either one, and lightning jumps across.
      - text: Tilted Kitchen
        tags: [slip, cramped]
        size: small
        shape: irregular
        icon: table
        look: A whole kitchen stands at a slant, with its table laid.
        closer: The room rocks if three people stand at one end. The teapot holds 18 gp.
      - text: Village Green
        tags: [slip]
        size: large
        shape: irregular
        icon: well
        look: One vast slab roofs over a well and a white, leafless tree.
        closer: The water is good, and the rope is forty feet long.
      - text: Steeple
        tags: [slip]
        size: medium
        shape: long
        icon: rubble
        look: A church spire lies on its side, and can be crawled through.
        closer: The bell is inside. Ringing it brings down stones in every chamber.
      - text: Balanced Stone
        tags: [slip]
        size: medium
        shape: round
        icon: pillars
        look: A boulder as big as a house rests on one oak bedpost.
        closer: Knock that out with a rope, and the chamber is shut for ever.
      - text: Smithy Corner
        tags: [slip, cramped]
        size: small
        shape: irregular
        icon: forge
        look: An anvil stands unharmed in a nest of broken beams.
        closer: Under the bench is a screw jack that can lift a wagon.
      - text: Pale Orchard
        tags: [slip]
        size: large
        shape: irregular
        icon: mushrooms
        look: Crushed apple trees have come up again as mushrooms.
        closer: The brown ones taste of apple, and are safe. The red ones bring a day of cramps.
      - text: Sheep Pocket
        tags: [slip, cramped]
        size: medium
        shape: round
        icon: bones
        look: A thread of daylight falls on a patch of cropped grass.
        closer: Three very woolly sheep live on it, and know every bolt-hole. They will lead anyone with food to any chamber.

  cave-heart:
    helper: true
    columns: [size, shape, look, closer]
    hidden: [size, shape]
    rows:
      - text: Thunder Pot
        tags: [river]
        size: large
        shape: round
        icon: fountain
        look: The whole stream falls from the roof, too loud to shout over.
        closer: A dry ledge behind the fall would hide the whole party.
      - text: Last Beach
        tags: [sea]
        size: large
        shape: irregular
        icon: pool
        look: A crescent of white sand, which only the highest tides reach.
        closer: An hour's digging turns up 30 gp in coins from old wrecks.
      - text: Great Bubble
        tags: [lava]
        size: large
        shape: round
        icon: crystals
        look: A perfect dome, glazed purple and gold.
        closer: The floor jumps every few minutes, hard enough to throw down anyone who is standing.
      - text: Blue Chapel
        tags: [ice]
        size: large
        shape: round
        icon: pillars
        look: Columns of old ice glow like a summer evening.
        closer: The cold here stiffens fingers in ten minutes.
      - text: Cube Hall
        tags: [salt]
        size: large
        shape: irregular
        icon: crystals
        look: Clear cubes as big as cottages lean on one another.
        closer: In one hangs a fish of a kind that nobody has ever seen. A scholar would pay 75 gp.
      - text: Egg Gallery
        tags: [worm]
        size: large
        shape: irregular
        icon: nest
        look: Leathery husks as big as boats lie split and empty.
        closer: A husk makes a light, tough boat for two, or sells to a showman for 50 gp.
      - text: Taproot
        tags: [roots]
        size: large
        shape: round
        icon: plants
        look: A shaft of daylight falls on one green shoot.
        closer: It is the old tree, starting again. Whoever waters it is never lost in a forest afterwards.
      - text: Heart of the Egg
        tags: [crystal]
        size: large
        shape: round
        icon: crystals
        look: Purple points cover every surface, all aimed at the middle.
        closer: Any fall here cuts badly. Six loose points are worth 10 gp each.
      - text: Manor Hall
        tags: [slip]
        size: large
        shape: irregular
        icon: pillars
        look: Carved beams hold up the mountain, and creak about it.
        closer: Anything heavy that is moved must be replaced with a prop.

  # `way` is how to get in, and `clue` lies in an open chamber.
  cave-hideaway:
    helper: true
    columns: [size, shape, look, closer, way, clue]
    hidden: [size, shape]
    rows:
      - text: Old Bed
        tags: [river]
        size: small
        shape: long
        icon: bones
        look: A dry channel, with a bear's skull set on a stone.
        closer: Hunters prayed here long ago. Whoever leaves food is not attacked by any beast until the next dawn.
        way: A curtain of stone, as thin as a plate, glows when a light is held near.
        clue: A red handprint is painted here, beside a picture of a torch shining through a wall.
      - text: Castaway's Room
        tags: [sea]
        size: small
        shape: irregular
        icon: beds
        look: Driftwood furniture, and nine years of notches.
        closer: The castaway hid here with the ship's pay, and died rather than spend it. All 240 gp is under the bed.
        way: One patch of hanging weed is sewn to a sheet of sailcloth.
        clue: 'A bottle holds an old note: "Leave my food behind the weed with stitches in it. Tell no one that I am alive."'
      - text: Fire Shrine
        tags: [lava]
        size: small
        shape: round
        icon: altar
        look: A black altar, with a bowl of green gems upon it.
        closer: They are an offering to the mountain, and worth 280 gp. Take them, and it erupts by the next dawn.
        way: A plug of pale pumice looks like a boulder, but a child could lift it.
        clue: A scratched picture shows a very small priest holding a very large rock overhead.
      - text: Sleeper's Hollow
        tags: [ice]
        size: small
        shape: round
        icon: beds
        look: A woman in antique furs lies curled in a bed of moss.
        closer: Warmed slowly, she wakes. She knows of a gold stream, and asks after her children.
        way: One pane of the wall is only an inch thick, and melts at a torch.
        clue: A line of small fur-booted prints is frozen into the floor, with a dropped flint. They lead to a wall that sounds thin.
      - text: Untaxed Store
        tags: [salt]
        size: small
        shape: long
        icon: crates
        look: Sacks are stacked to the roof, without the king's stamp.
        closer: The salt is worth 220 gp. The ledger names the tax collector as a partner.
        way: One white block is painted wood, and has no taste.
        clue: 'A scrap of sacking is marked: "Lost again? Lick the wall."'
      - text: Worm-Caller's Cell
        tags: [worm]
        size: small
        shape: round
        icon: runes
        look: A huge drum stands on a floor of carved rings.
        closer: A landlord called the worm, to clear off his tenants. Three beats on the drum bring it back within the hour.
        way: A round patch of wall is stretched hide, smeared with clay.
        clue: A drumstick as long as an oar lies here, carved with the words "Knock where the wall booms".
      - text: Dryad's Room
        tags: [roots]
        size: small
        shape: round
        icon: beds
        look: A tiny, ancient woman of bark is asleep under a quilt of moss.
        closer: She asks how her tree is. A kind answer earns a staff that grows into a bridge, once.
        way: A knot in the wall opens like an eye when it is watered.
        clue: Little clay cups are set out here, each painted with someone pouring water on a knot of wood.
      - text: Foreman's Pocket
        tags: [crystal]
        size: small
        shape: irregular
        icon: chest
        look: A bedroll, a small hammer, and a row of wrapped parcels.
        closer: The foreman spread tales of a curse, and kept the best stones. They are worth 300 gp.
        way: One cluster of crystals is stuck to a board with candle wax.
        clue: 'A quarryman''s slate reads: "Why does the foreman need so much wax, and where does he go?"'
      - text: Schoolroom Cellar
        tags: [slip]
        size: small
        shape: irregular
        icon: beds
        look: Twelve small beds of straw, and a shaft dug upward with slates.
        closer: The schoolchildren dug their way out. The shaft still leads to the hilltop, and takes anyone thin.
        way: A blackboard lies flat against the rocks, and lifts like a lid.
        clue: 'Chalked in a round hand: "We are behind the blackboard. Miss says to keep digging."'

  # Each kind has its own, and those tagged `anywhere` say nothing of heat, wet or light.
  cave-hazard:
    helper: true
    rows:
      - text: The path dips under water for five yards. A line left by the first swimmer makes it safe for the rest.
        tags: [river]
      - text: Fresh foam clings high on the walls. A gust and a rumble give one minute's warning to climb above a flood.
        tags: [river]
      - text: A knee-deep stream crosses the way, fast enough to take your legs. Linked arms will hold.
        tags: [river]
      - text: Every few minutes a big wave sweeps the path, and drags back whoever is not holding the rock. A boom comes first.
        tags: [sea]
      - text: A patch of wet sand quivers. It takes a walker to the waist, but bears anyone who lies flat.
        tags: [sea]
      - text: The path is a tunnel that fills at high tide, two hours from now. The weed on its roof is the warning.
        tags: [sea]
      - text: A vent across the way blasts scalding steam. It whistles for three seconds first.
        tags: [lava]
      - text: One stretch of floor is hot enough to melt boot soles. Spit sizzles on it, and the paler rock is safe.
        tags: [lava]
      - text: Dead beetles ring a dip in the path. Its air snuffs flames, and makes people faint; cross on one breath.
        tags: [lava]
      - text: A snow bridge hides a crevasse, and sags a little. It bears a crawler, but not a walker.
        tags: [ice]
      - text: Meltwater crosses the way, waist deep. Whoever stays in wet clothes after it is soon too cold to grip.
        tags: [ice]
      - text: The path is a chute of bare ice that ends among spikes. Cut steps, or a rope, make it safe.
        tags: [ice]
      - text: A white crust covers a pit of brine mud, and sounds dull when tapped. It takes a walker to the chest.
        tags: [salt]
      - text: Salt dust lies deep in the path. Hurrying raises a cloud that blinds for an hour, unless eyes are washed.
        tags: [salt]
      - text: The path is lined with salt blades, which shred clothes and waterskins. A blanket laid over them serves.
        tags: [salt]
      - text: Old spittle hangs across the way in ropes, and smokes where a moth touches it. It eats cloth and skin, but not wood.
        tags: [worm]
      - text: The path is loose earth, and trickles at every step. Marching in time brings it down.
        tags: [worm]
      - text: Blind grubs as long as an arm burst from the wall at footsteps. A thrown stone draws them off.
        tags: [worm]
      - text: The path is floored with rotten wood, over a deep hole. Toadstools mark the soft parts.
        tags: [roots]
      - text: Puffballs crowd the path. One burst leaves everyone coughing, loudly, for ten minutes.
        tags: [roots]
      - text: White rootlets hang across the way, and tighten round anything warm. They shrink from a flame.
        tags: [roots]
      - text: Loose crystals hang over the way like daggers, and tinkle at a voice. A shout brings them down.
        tags: [crystal]
      - text: Mirror faces make the path seem to run straight, where it really drops ten feet. A tossed pebble shows the truth.
        tags: [crystal]
      - text: Splinters as fine as hair cover the path, and go through soft soles. They can be swept aside.
        tags: [crystal]
      - text: One cracked roof beam holds up the passage. A pack that brushes it brings down a ton of stones.
        tags: [slip]
      - text: The path crosses some old floorboards, which sag over a cellar. The line of nails shows where the joist is.
        tags: [slip]
      - text: A loose boulder tips when it is stepped on, and traps the next person's leg. A wedge keeps it still.
        tags: [slip]
      - text: The path ends in a twenty-foot step. The rope that hangs there is rotten in the middle.
        tags: [anywhere]
      - text: A slope of loose rubble runs down to an edge. One person at a time can cross; two start it moving.
        tags: [anywhere]
      - text: A thin natural bridge spans a cleft. It bears a person or a heavy pack, but not both.
        tags: [anywhere]
      - text: An old blanket, covered in grit, hides a shaft. The draught round its edge bends a flame.
        tags: [anywhere]
      - text: The path is a ledge a foot wide, with a bulge that pushes you outward. Packs must go over separately.
        tags: [anywhere]
      - text: A crack across the way narrows as it goes down. Whoever slips in sticks fast, and needs a rope and grease.
        tags: [anywhere]
      - text: A gap of six feet looks an easy jump, but the far lip is undercut and breaks. A thrown pack shows it.
        tags: [anywhere]
      - text: Fresh chips litter the floor under a hanging slab. A hammer blow or a fall brings it down.
        tags: [anywhere]
      - text: Iron pegs lead down a steep face. The fifth turns in its hole, and shows a ring of rust.
        tags: [anywhere]
      - text: A gust comes through every few minutes, with a moan beforehand, and blows out any bare flame.
        tags: [anywhere]
      - text: The path is a crawl that forks. The side with a draught goes through; the other narrows until you stick.
        tags: [anywhere]
      - text: The path is a squeeze that nobody can pass in armour. Whoever forces it is stuck until pulled out by the heels.
        tags: [anywhere]
      - text: An earlier visitor's arrows lead to a sheer drop. The last one has been half rubbed out.
        tags: [anywhere]
      - text: A hunter's spring trap lies under some rags, in the narrowest place. Its chain shows.
        tags: [anywhere]
      - text: A ladder of lashed poles leads on. Its lashings have been gnawed, and hold for only two more climbers.
        tags: [anywhere]
      - text: Echoes here make each voice come from the wrong side. Whoever walks towards a call meets a ten-foot drop.
        tags: [anywhere]
