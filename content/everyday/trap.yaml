# yaml-language-server: $schema=../../schemas/pack.json
format: 1
# Whole traps. The columns are sentences, so that a dungeon can run them together.
# A tag such as `not-abbey` keeps a trap out of a dungeon whose own rooms or locks have the same trick.
tables:
  trap:
    title: Trap
    description: A trap, with the sign that warns of it and a way round it.
    columns: [sign, trigger, effect, way-round]
    rows:
      - text: Tilting slab
        sign: One flagstone has no dirt in its joints.
        trigger: Weight past its middle tips it.
        effect: It drops you ten feet, and swings shut.
        way-round: A spike in the joint holds it level.
      - text: Dart wall
        sign: A carved row of faces all have their lips pursed.
        trigger: A raised tile sinks underfoot.
        effect: Darts fly, and numb a leg for an hour.
        way-round: Crawl under them, or plug the mouths.
      - text: Swinging log
        sign: A long scuff crosses the ceiling, between two ropes.
        trigger: A cord at ankle height frees a log.
        effect: It breaks ribs, and comes back.
        way-round: Cut the cord from one side.
      - text: Falling net
        tags: [not-temple]
        sign: Lead weights dangle in the shadows overhead.
        trigger: Picking up a purse on the floor drops a net.
        effect: It pins two people, and jingles.
        way-round: Hook the purse with a pole.
      - text: Scythe slot
        sign: Half of a rat lies by a thin slot in the wall.
        trigger: A treadle swings a blade.
        effect: It cuts deep, at shin height.
        way-round: Spring it with a stick; it takes a minute to rewind.
      - text: Sand ceiling
        tags: [not-temple, not-cistern]
        sign: Little cones of sand stand on the floor.
        trigger: Moving a wooden prop opens the roof.
        effect: Sand buries you to the chest.
        way-round: Squeeze by without touching the prop.
      - text: Needle box
        tags: [not-poison]
        sign: A small casket has one bright pinhole by its catch.
        trigger: Thumbing the catch drives a needle.
        effect: A day of fever follows.
        way-round: Press it with a coin. Inside are 20 gp.
      - text: Flame jet
        tags: [not-foundry]
        sign: A fan of soot spreads from a hole in the wall.
        trigger: A plate in the floor lights it.
        effect: It sets clothes and packs alight.
        way-round: Stuff the hole with wet cloth.
      - text: Drop cage
        tags: [not-mint]
        sign: Four rusty dents in the floor mark out a square.
        trigger: Stepping between them drops a cage.
        effect: It takes three to lift, from outside.
        way-round: Keep to the walls.
      - text: Sleeping gas
        tags: [not-gaol]
        sign: Dead moths lie in a ring under a hanging lamp.
        trigger: Lighting the lamp warms a drug.
        effect: All nearby sleep for an hour.
        way-round: 'Leave it unlit, or take the oil: three doses.'
      - text: Glue floor
        tags: [not-granary]
        sign: A lone boot stands upright on a glossy patch.
        trigger: The patch is glue.
        effect: It holds fast whatever touches it.
        way-round: Lay down a cloak, or loosen it with spirits.
      - text: False handle
        sign: A door with a bright handle has no hinges.
        trigger: Pulling the handle brings it down.
        effect: It is a stone slab, with only wall behind.
        way-round: Pull it with a rope.
      - text: Shrieking tiles
        tags: [not-thieves]
        sign: In a band of chequered tiles, only the white ones are worn.
        trigger: A black tile sinks underfoot.
        effect: Pipes scream, and are heard in every room.
        way-round: Step only on white.
      - text: Dye pot
        sign: Purple splashes stain the floor under an arch.
        trigger: A thread across it tips a pot.
        effect: You are purple for a month, and smell of it.
        way-round: Duck the thread.
      - text: Crossbow niche
        sign: The wall has a cluster of chips, all at chest height.
        trigger: A wire fires a hidden crossbow opposite.
        effect: The bolt goes through a shield.
        way-round: Step over. The bow can be taken.
      - text: Snare loop
        sign: A ring of rope shows under scattered straw.
        trigger: A foot inside frees a counterweight.
        effect: You hang head down, and your pockets empty.
        way-round: Toss in a pack.
      - text: Greedy statuette
        sign: A gold figure stands in a niche, above a brown stain.
        trigger: Lifting it drops a shutter.
        effect: The wrist is caught and crushed.
        way-round: Wedge the niche first. The figure is worth 60 gp.
      - text: Lightning rail
        sign: A copper handrail makes your hair lift.
        trigger: Touching it while wearing metal draws a spark.
        effect: The jolt throws you across the room.
        way-round: Drape a chain from it to the floor.
      - text: Painted floor
        sign: One stretch of floor sags a little, and has brush marks.
        trigger: It is painted canvas, and tears underfoot.
        effect: Below are twelve feet and broken pots.
        way-round: A ledge runs along one side.
      - text: Rolling stone
        tags: [not-theatre, not-granary]
        sign: A smooth groove runs across the floor from a round hatch.
        trigger: A step in the groove opens the hatch.
        effect: A stone ball breaks legs.
        way-round: Stride over it.
      - text: Pepper bellows
        sign: Red dust lies round a nozzle in the wall, and noses itch.
        trigger: A loose slab pumps hidden bellows.
        effect: Pepper blinds you for ten noisy minutes.
        way-round: Wear a wet scarf, and shut your eyes.
      - text: Spear bed
        sign: A patch of floor is drilled with neat holes.
        trigger: Standing there for three seconds fires it.
        effect: Spears come up through the boots.
        way-round: Run across.
      - text: Watching eye
        sign: A painted eye on the wall has a wet shine.
        trigger: Meeting its gaze wakes it.
        effect: You cannot move until someone covers it.
        way-round: Look down, or hang a hat on it.
      - text: Forgetting arch
        sign: A lone arch stands mid-room, chalked five times with "You have tried this".
        trigger: Walking under it works the spell.
        effect: You lose the last hour.
        way-round: Walk round it.
      - text: Wasp jar
        tags: [not-poison]
        sign: A clay jar on a high ledge is humming.
        trigger: A string across the room pulls it down.
        effect: Wasps chase whoever is warmest.
        way-round: Cut the string, and the jar is yours to throw.
      - text: Lodestone roof
        tags: [not-stars, not-thieves]
        sign: A helmet and a dagger are stuck to the ceiling.
        trigger: Iron carried beneath flies up.
        effect: Anyone in armour goes too.
        way-round: Slide metal along the foot of the wall.
      - text: Oil slide
        tags: [not-foundry, not-baths]
        sign: A ramp across the way has a rainbow sheen.
        trigger: A hurried step starts the slide.
        effect: It ends at a row of rusty spikes.
        way-round: Scatter sand or ash.
      - text: Helpful lever
        sign: A lever is marked PULL TO DISARM, in fresh paint.
        trigger: Pulling it draws a bolt overhead.
        effect: A block falls on the spot where you stand.
        way-round: Leave it alone.
      - text: Hugging chair
        tags: [not-barrow, not-seal]
        sign: A fine armchair has scratches all along its arms.
        trigger: Sitting down springs it.
        effect: Iron bands grip, and slowly tighten.
        way-round: The release is under the seat, out of the sitter's reach.
      - text: Rust mist
        sign: Red flakes lie thick beneath a dripping grille.
        trigger: A loose flag opens a spray.
        effect: Bare iron crumbles within the hour.
        way-round: Wrap your blades, or grease them.
      - text: Ceiling press
        sign: The pebbles in one corner have all been crushed flat.
        trigger: Lifting a silver cup there starts the roof down.
        effect: Bars pen you in, with ten seconds to wedge it.
        way-round: Swap the cup for an equal weight.
      - text: Echo bomb
        tags: [not-abbey]
        sign: HUSH is carved over a row of cracked glass bells.
        trigger: Any word above a whisper rings them.
        effect: The note deafens you for an hour.
        way-round: Use signs, or stuff the bells.
      - text: Cursed rune
        sign: A rag is nailed over a glowing word on the wall.
        trigger: Lifting the rag and reading it works a curse.
        effect: You can say only the opposite of what you mean, until dawn.
        way-round: Leave it covered, or chip it off by feel.
      - text: Biting book
        tags: [not-barrow, not-wizard]
        sign: A book on a stand has steel covers, and a finger bone for a bookmark.
        trigger: Opening it sets a spring.
        effect: The covers snap on the hand.
        way-round: Turn the cover with a knife.
      - text: Flood pipe
        tags: [not-barrow, not-tomb, not-granary]
        sign: A wide pipe gapes above a scoured patch of floor.
        trigger: A chain across the way pulls its plug.
        effect: The blast flattens you, and drowns every light.
        way-round: Unhook the chain at its slack end.
      - text: Leg breaker
        sign: Square mats lie about the floor, for no clear reason.
        trigger: Each covers a knee-deep hole.
        effect: Barbs point down, so pulling out tears the leg.
        way-round: Lift the mats. Dig a caught friend free.
      - text: Shrinking door
        tags: [not-wizard]
        sign: A tiny suit of clothes lies by a freestanding door frame.
        trigger: Stepping through it works the charm.
        effect: You are a foot tall for an hour.
        way-round: Pass beside it, or step back through.
      - text: Whipping chain
        sign: A circle of floor around a post is swept quite clean.
        trigger: A footstep in the circle spins the post.
        effect: Chains lash out at waist height.
        way-round: Go on hands and knees.
      - text: Frost plate
        tags: [not-baths, not-foundry]
        sign: A bat hangs frozen to a metal panel, beside a blue jewel.
        trigger: Touching the panel's jewel wakes the cold.
        effect: Skin sticks fast, and goes numb.
        way-round: Prise out the 30 gp jewel with wood.
      - text: Thief's lantern
        sign: A handsome lantern stands on the floor, already lit.
        trigger: Carrying it off trips a catch.
        effect: It locks on the hand, and shouts "Here!"
        way-round: Blow it out first.
      - text: Wall of knives
        sign: A tapestry is full of small slits.
        trigger: Drawing it aside frees a sprung rack.
        effect: A dozen knives swing out at face height.
        way-round: Lift it from the bottom, lying down.
      - text: Swapping mirror
        tags: [not-theatre]
        sign: Your reflection in a tall mirror moves a little early.
        trigger: Touching the glass swaps you with it.
        effect: You are shut inside until friends push your double back.
        way-round: Cover the mirror.
      - text: Bad air
        sign: Coins lie in a dip in the floor, among dead mice.
        trigger: Stooping for them puts your head in foul air.
        effect: You faint in three breaths.
        way-round: Hold your breath, and wear a rope.
      - text: Collapsing ladder
        sign: A ladder leads to a high shelf. Its upper rungs have no wear.
        trigger: The eighth rung is sawn through.
        effect: You fall, and the shelf of bricks follows.
        way-round: Climb on a friend.
      - text: Bear trap
        sign: A chain runs from a ring in the wall to a heap of rags.
        trigger: A foot in the rags closes the jaws.
        effect: They lame you for a week.
        way-round: Prod the heap. The trap can be reset elsewhere.
      - text: Dancing floor
        tags: [not-abbey, not-hospital, not-fort]
        sign: A ring of worn-out shoes surrounds an inlaid star.
        trigger: Stepping on the star starts a tune.
        effect: You dance until you drop.
        way-round: A partner can cut in, and lead you off.
      - text: Bent sapling
        tags: [outdoor]
        sign: A young tree is bowed to the ground, with its leaves wilting.
        trigger: A peg in the path frees it.
        effect: It whips stakes across at thigh height.
        way-round: Pass behind the tree.
      - text: Cut bridge
        tags: [outdoor]
        sign: The ropes at the far end of a footbridge are bound with new cloth.
        trigger: The weight of two people parts them.
        effect: The bridge swings into the cliff.
        way-round: Cross singly, on a line.
      - text: Log pile
        tags: [outdoor]
        sign: Cut logs are stacked above the path, far from any stumps.
        trigger: Moving a branch from the path pulls the chock.
        effect: The logs sweep the slope.
        way-round: Climb over the branch.
      - text: False ford
        tags: [outdoor]
        sign: The marker posts of a ford stand in freshly dug holes.
        trigger: Following them leads off the gravel.
        effect: Mud takes a cart to the axles, and robbers come.
        way-round: Follow the old ruts.
      - text: Turf pit
        tags: [outdoor]
        sign: One square of grass is yellower than the rest.
        trigger: Anything heavier than a dog breaks the hurdles.
        effect: The pit is deep, and already holds a boar.
        way-round: Follow the deer tracks.
      - text: Rook line
        tags: [outdoor]
        sign: Rooks are tethered in a tree, and watch you in silence.
        trigger: A cord in the grass shakes their branch.
        effect: The din carries for a mile.
        way-round: Throw them food, and step high.
