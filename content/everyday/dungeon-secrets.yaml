# yaml-language-server: $schema=../../schemas/pack.json
format: 1
# What a dungeon keeps back: its locked room, its hidden room, and small things to find.
tables:
  dungeon-vault:
    helper: true
    columns: [size, shape, look, closer]
    hidden: [size, shape]
    rows:
      - text: Bullion Room
        tags: [mint]
        size: medium
        shape: square
        icon: chest
        look: Iron racks numbered to a thousand, nearly all of them bare.
        closer: The last three bars are gilded lead.
      - text: Royal Bedchamber
        tags: [tomb]
        size: large
        shape: octagon
        icon: tombs
        look: A gold-leafed coffin lies under a canopy, with slippers set beside it.
        closer: The coffin has never been used.
      - text: Reliquary
        tags: [abbey]
        size: small
        shape: apse
        icon: altar
        look: Silver tongues, left by grateful pilgrims, cover the wall behind an altar.
        closer: They are worth 120 gp, and any priest will know where they came from.
      - text: Masterwork Room
        tags: [foundry]
        size: medium
        shape: octagon
        icon: chest
        look: Twelve plinths stand under lamps that have never gone out.
        closer: Most hold only a receipt. The masters took their best work with them.
      - text: Governor's Office
        tags: [gaol]
        size: medium
        shape: square
        icon: shelves
        look: Files rise to the ceiling behind a very tidy desk.
        closer: News of the duke's death lies opened in the drawer, under eleven years of pay slips.
      - text: Source
        tags: [baths]
        size: medium
        shape: round
        icon: fountain
        look: The spring rises through a collar of gold, too hot to touch.
        closer: The collar is worth 200 gp. Without it, the baths flood in a day.
      - text: Master Sluice
        tags: [cistern]
        size: medium
        shape: apse
        icon: machine
        look: A bronze gate holds back something that makes the floor hum.
        closer: Raised all the way, it floods every room within the hour.
      - text: Great Glass
        tags: [stars]
        size: large
        shape: round
        icon: machine
        look: A telescope as long as a boat is clamped on one patch of sky.
        closer: Something there has sails.
      - text: Examination Room
        tags: [thieves]
        size: medium
        shape: octagon
        icon: chest
        look: A pedestal stands in a cat's cradle of threads and bells.
        closer: Ring none, and a drawer slides out with a token that any thief will respect.
      - text: Commander's Quarters
        tags: [fort]
        size: medium
        shape: square
        icon: chest
        look: A camp bed, a campaign chest, and a dress uniform laid out ready.
        closer: The medals are home-made, from spoons.
      - text: Rarest Exhibit
        tags: [zoo]
        size: medium
        shape: round
        icon: cage
        look: A cage of silver bars is furnished with a chair and a writing desk.
        closer: The label says POET. The bars are worth 150 gp.
      - text: Matron's Study
        tags: [hospital]
        size: medium
        shape: square
        icon: shelves
        look: Casebooks fill the shelves, in a hand that grows steadily worse.
        closer: 'The last entry says: "All well. The town thinks us dead, and it may be best."'
      - text: Seed Room
        tags: [granary]
        size: medium
        shape: octagon
        icon: shelves
        look: Hundreds of small sealed jars, each with a field's name.
        closer: Everything in them will still grow.
      - text: Manager's Office
        tags: [theatre]
        size: medium
        shape: square
        icon: chest
        look: Playbills paper the walls, and unpaid bills cover the desk.
        closer: The top one is for the bribe that would have kept the watch away.
      - text: Anchor Room
        tags: [wizard]
        size: medium
        shape: round
        icon: runes
        look: A huge chain rises from the floor, and ends in nothing, pulled tight.
        closer: The tower is on the other end. Three tugs are answered by three.
      - text: Drowning Font
        tags: [temple]
        size: medium
        shape: round
        icon: altar
        look: Steps lead down into a basin, with a bronze ring at the bottom.
        closer: Words spoken with one hand in the water are heard by the river, and it holds you to them.
      - text: Commander's Vigil
        tags: [seal]
        size: medium
        shape: apse
        icon: altar
        look: An armoured skeleton kneels on a slab, holding down its edge.
        closer: The slab lifts a little if the bones are moved. Something else as heavy and as willing will do.
      - text: High Seat
        tags: [barrow]
        size: medium
        shape: apse
        icon: throne
        look: The king sits under a bearskin, with his sword across his knees.
        closer: He lets go of anything that is asked for with a gift. What is snatched, he comes for at midwinter.
      - text: Cabinet of Remedies
        tags: [poison]
        size: medium
        shape: octagon
        icon: shelves
        look: Hundreds of tiny drawers, each marked with a number and a price.
        closer: The cures cost ten times as much as the poisons. Number 40 works on most things.

  # `way` is how its door opens, and `clue` lies in an open room.
  dungeon-hideaway:
    helper: true
    columns: [size, shape, look, closer, way, clue]
    hidden: [size, shape]
    rows:
      - text: Mintmaster's Closet
        tags: [mint]
        size: small
        shape: square
        icon: chest
        look: A second, smaller press, and a pot of gilding.
        closer: The mintmaster kept the army's gold and paid it in lead. 400 gp is still here.
        way: A coin is set in the wall. Turn it until the king is upside down.
        clue: 'A teller''s note: "Saw the master turn the king on his head again, and walk into the wall."'
      - text: Builder's Cot
        tags: [tomb]
        size: small
        shape: square
        icon: beds
        look: A plain bed, in which two skeletons lie hand in hand.
        closer: The queen chose to lie here with her architect. Her 350 gp crown hangs on the bedpost.
        way: A carved mason's trowel, pressed flat, swings the wall.
        clue: 'Scratched by a mason: "She comes down every night to see the plans. Press the trowel, and knock first."'
      - text: Nursery
        tags: [abbey]
        size: small
        shape: round
        icon: beds
        look: A cradle made from half a beer cask, and forty knitted caps.
        closer: The monks broke their vow to sing a foundling to sleep. Her gold rattle is worth 250 gp.
        way: A panel carved with a wren slides aside for anyone who hums.
        clue: 'A cellarer''s list: "Goat''s milk, daily, to be left by the wren. Hum, and Brother Col will open."'
      - text: Unfinished Order
        tags: [foundry]
        size: large
        shape: square
        icon: statue
        look: An iron giant lies in chains, complete but for one hand.
        closer: It was ordered to level a city, and politely asks the way there. Its eyes are 200 gp rubies.
        way: A row of rivets in the wall. The cold one is a catch.
        clue: 'A foreman''s slate: "Wall it up and tell nobody. If you must oil it, feel for the cold rivet."'
      - text: Diggers' Parlour
        tags: [gaol]
        size: small
        shape: irregular
        icon: table
        look: A room hollowed out with spoons, and furnished from stolen planks.
        closer: The tunnel missed the outside, so they made a club of it. The kitty holds 180 gp.
        way: A block with a painted-on crack is made of bread, and lifts out.
        clue: 'Written inside a tin cup: "Club meets Fridays. Find the crack that is only paint."'
      - text: Private Suite
        tags: [baths]
        size: medium
        shape: square
        icon: beds
        look: A row of cots, with a senator's ring tied to each.
        closer: The water worked too well, and the staff raised the guests again. Nine rings, 40 gp each.
        way: A mosaic stork's eye is a button.
        clue: 'An attendant''s tablet: "Another one stayed in too long. Take him through by the stork''s eye, and send for milk."'
      - text: Second Reservoir
        tags: [cistern]
        size: large
        shape: round
        icon: pool
        look: A lake of perfect water, with a pleasure boat on it.
        closer: The engineers hid this during the great drought, to keep prices up. The boat holds 420 gp.
        way: A dry tap in the wall is a door handle.
        clue: 'A plumber''s chalk note: "Do NOT mend the tap that gives no water. Directors only."'
      - text: Answering Room
        tags: [stars]
        size: small
        shape: octagon
        icon: runes
        look: A huge shuttered lamp points upward, beside a code book.
        closer: A junior astronomer signalled to a star, and it replied. The lamp's diamond is worth 450 gp.
        way: Among the stars painted on the wall is one with six points. Cover it.
        clue: 'A porter''s complaint: "Young Ambrel takes ten gallons of oil a night, puts a hand over the six-pointed star, and is gone."'
      - text: Staff Room
        tags: [thieves]
        size: small
        shape: square
        icon: table
        look: Armchairs face a row of peepholes.
        closer: The class never got the treasury out; they hid it in the cushions. 380 gp remains.
        way: A NO ENTRY notice on a blank wall. Push it.
        clue: 'An exam paper: "Question 9. Why would anyone hang NO ENTRY on a blank wall?"'
      - text: Truce Room
        tags: [fort]
        size: medium
        shape: square
        icon: table
        look: A long table, with two armies' mugs hanging side by side.
        closer: The enemy tunnelled in, and stayed for cards each week. The pot stands at 260 gp.
        way: A shield painted in both armies' colours turns on its boss.
        clue: 'A duty roster: "Thursdays, all ranks, behind the two-coloured shield. Bring a chair. The captain is not to know."'
      - text: Keeper's Den
        tags: [zoo]
        size: small
        shape: irregular
        icon: beds
        look: A straw bed, surrounded by drawings of monsters asleep.
        closer: The keeper freed them, and noted where each went. Hunters would pay 400 gp for the book.
        way: A brass feeding hatch, with no cage behind it, opens when scratched.
        clue: 'A stable boy''s note: "Old Nan sleeps behind the hatch that feeds nothing. Don''t knock. Scratch, like they do."'
      - text: Leaving Room
        tags: [hospital]
        size: medium
        shape: square
        icon: crates
        look: Heaps of hospital gowns, and a rack that once held ordinary clothes.
        closer: The cured slipped away under new names. They left 300 gp for whoever should nurse here next.
        way: A painted saint holds a real lantern hook. Pull it down.
        clue: 'A sister''s note: "Six more ''died'' today, and are walking nicely. Take them to the saint with the hook."'
      - text: Steward's Hole
        tags: [granary]
        size: small
        shape: square
        icon: bones
        look: A thin skeleton sits at a desk, beside an unopened loaf.
        closer: His books show that the lord sold the good grain, and made him hide it. The 320 gp bribe is untouched.
        way: A carved wheatsheaf with one drooping ear. Lift the ear.
        clue: 'A child''s drawing of a sad man, lifting one ear of a stone wheatsheaf: "Papa going to work."'
      - text: Royal Box
        tags: [theatre]
        size: small
        shape: apse
        icon: throne
        look: One gilded chair stands behind a screen.
        closer: The king who banned plays never missed one. He left his 300 gp signet on the ledge.
        way: A plaster mask of tragedy. Turn its mouth up.
        clue: 'An usher''s card: "When Mr Nobody comes, make the sad mask smile, and do NOT bow."'
      - text: Bolt-Hole
        tags: [wizard]
        size: small
        shape: round
        icon: beds
        look: An armchair, a kettle, and a toad in a nightcap.
        closer: The toad is the wizard, who missed the tower. Getting him home earns a 400 gp wand.
        way: A door drawn in chalk opens for anyone who knocks and waits.
        clue: 'A note in the apprentice''s hand: "If it goes wrong again, master will be behind the chalk door. Knock, and WAIT."'
      - text: Priests' Landing
        tags: [temple]
        size: small
        shape: long
        icon: pool
        look: A dry ledge beside a culvert, with blankets and small shoes.
        closer: For the last ten years, the priests smuggled the chosen out. 280 gp of their travelling money is left.
        way: One carved fish swims against the rest. Push it upstream.
        clue: 'A scrap sewn into a white sleeve: "Hold your breath, and find the fish that swims the wrong way. We will be there."'
      - text: Traitor's Cell
        tags: [seal]
        size: small
        shape: square
        icon: runes
        look: A narrow room, with one word written all over it.
        closer: A knight sold his soul to learn the demon's name, and this is it. Spoken, it compels one service.
        way: A faceless carving of a knight. Lay your own face against it.
        clue: 'A confession, unsigned: "I have what we need, and they must never know how. Put your face where mine was."'
      - text: Daughter's Chamber
        tags: [barrow]
        size: small
        shape: round
        icon: tombs
        look: A child's coffin, a wooden horse, and no weapons at all.
        closer: He began his wars the year that she died. Her amber necklace is worth 300 gp.
        way: A small handprint on a stone. It moves for the smallest hand present.
        clue: A carving shows the king alone and unarmed, kneeling to fit his hand over a much smaller print.
      - text: Scullion's Cupboard
        tags: [poison]
        size: small
        shape: square
        icon: beds
        look: A straw mat, a mortar, and a portrait of a woman in a taster's collar.
        closer: 'The pot boy poisoned the dinner, for his mother. He left the house''s 350 gp, with a note: "Not mine."'
        way: A rack of dirty pans swings out from the wall.
        clue: 'A seating plan for the last dinner, with every name ticked. On the back: "Then wait behind the pans until it is quiet."'

  # `bars` is at the locked room, and `key` is in an open one.
  dungeon-lock:
    helper: true
    columns: [bars, key]
    rows:
      - text: the brass hand
        bars: An iron door, with a hollow in the shape of a six-fingered hand.
        key: A brass hand with six fingers hangs on a nail, holding a candle end. It opens <locked-room>.
      - text: the lullaby
        bars: A stone dog fills the doorway, awake, and snaps at all who come near.
        key: A music box under a loose flagstone plays a lullaby. It puts the stone dog of <locked-room> to sleep.
      - text: the crank
        bars: A portcullis, whose winch has a square hole and no handle.
        key: A square-ended crank has been hammered into the wall as a coat hook. It raises the portcullis of <locked-room>.
      - text: the password
        bars: A bronze face in the door asks, "Who is late?"
        key: 'Someone with a poor memory has scratched low on the wall: "Say: THE MORNING." That opens <locked-room>.'
      - text: the green lantern
        bars: A door is painted on solid stone, in faint green lines.
        key: A lantern with green glass hangs from the roof. Its light makes the painted door of <locked-room> real.
      - text: the key in the ice
        bars: A black door, furred with frost around a keyhole.
        key: A key lies in a block of ice that only body heat will melt. It opens <locked-room>.
      - text: the four numbers
        bars: A door with four numbered dials.
        key: 'A child''s skipping rhyme is chalked here: "Two for the door, and seven for the key, one for you and five for me." It opens <locked-room>.'
      - text: the glass eye
        bars: A one-eyed stone giant holds the door shut, and says that it cannot see who you are.
        key: A glass eye as big as an apple has rolled into a corner. Given it, the giant of <locked-room> stands aside.
      - text: the counterweight
        bars: A stone slab hangs on a chain, whose other end has an empty hook.
        key: A lead weight with a ring on top takes two to carry. Hung on the hook, it lifts the slab of <locked-room>.
      - text: the silver shears
        bars: Iron-hard briars fill the doorway, and grow back as fast as they are cut.
        key: Silver shears lie wrapped in a gardener's glove. What they cut stays cut, such as the briars of <locked-room>.
      - text: the stopcock
        bars: A sheet of roaring flame fills the doorway.
        key: A warm pipe runs along the wall, to a stiff tap. Closing it puts out the flame of <locked-room> for ten minutes.
      - text: the tuning fork
        bars: A door of thick, cloudy crystal, which hums when touched.
        key: A tuning fork is wedged in a crack, humming to itself. Its note shatters the door of <locked-room>.
      - text: the warden's sash
        bars: Two suits of armour cross their axes, and look at your left shoulder.
        key: A moth-eaten yellow sash is stuffed in a draughty hole. The suits of armour at <locked-room> let its wearer by.
      - text: the wax mould
        bars: A steel door, with the stump of a key lying on the floor before it.
        key: A burglar's tin holds a key's print in wax, and a stick of pewter. A casting opens <locked-room>, once.
      - text: the missing tile
        bars: A door tiled with a picture of a ship, which has a gap where the sail should be.
        key: A tile painted with a sail is being used to cover a rat hole. It completes the door of <locked-room>.
      - text: the knock
        bars: A door with a knocker, and no handle or keyhole.
        key: 'A drip here falls in a pattern: three, one, two. An ear is carved beside it. That knock opens <locked-room>.'
      - text: the lodestone
        bars: A smooth copper door. A bolt can be heard rattling on the far side.
        key: A black stone clings to a bracket, furred with pins. It will slide the inner bolt of <locked-room>.
      - text: the swallowed key
        bars: A round door, with a keyhole in the shape of a fish.
        key: A stuffed pike hangs on the wall, and rattles. The key to <locked-room> is inside.
      - text: the apology
        bars: A door with a carved, sulking face, which says, "You know what you did."
        key: 'A mason''s note is pinned here: "Chipped its nose. Won''t open until someone says sorry, and calls it Oswin." It means <locked-room>.'
      - text: the candle of black wax
        bars: The doorway is filled by a darkness as solid as brick.
        key: A black candle lies in a tin marked FOR THE DOOR. While it burns, about an hour, <locked-room> can be entered.
      - text: the two halves of a coin
        bars: A door with a slot, and the words ONE FARE. Ordinary coins roll back out.
        key: Half of a square coin is nailed up for luck, and the other half lies beneath. Together they open <locked-room>.
      - text: the bell pull
        bars: A plain slab, with a wire running from it into the wall.
        key: A wire comes out of the wall, and ends in a ring. <locked-room> stands open for as long as someone here pulls it.
      - text: the hand mirror
        bars: An iron gate with no lock, latch or hinge to be seen.
        key: A hand mirror is engraved "Look behind you, and lift the latch." In its glass, the gate of <locked-room> has a latch that works.
      - text: the flask of vinegar
        bars: A door sealed under a foot of white, chalky crust.
        key: A stone jar of fierce vinegar has eaten a hollow in the floor where it drips. It would clear the door of <locked-room>.
      - text: the smoker
        bars: Brass wasps crawl over the door, and rise at any touch.
        key: A beekeeper's smoker is packed with iron filings. One puff stills the wasps of <locked-room>.
      - text: the order of the levers
        bars: 'A gate with three levers: a hare, a hound and a horn. The wrong order rings a gong.'
        key: 'A frieze shows a hunt backwards: the huntsman flees from the hound, and the hound from the hare. Horn, hound, hare opens <locked-room>.'
      - text: the key on the tortoise
        bars: A low, thick door with a tiny gold keyhole.
        key: A very old tortoise is crossing the floor, with a gold key riveted to its shell. It fits <locked-room>.
      - text: the cog
        bars: A door covered in clockwork, with one bare spindle.
        key: A steel cog hangs on a string, where someone has used it as a gong. It completes the door of <locked-room>.
      - text: the saucer of milk
        bars: An iron snake is knotted through the door's handles, and tightens when pulled.
        key: A saucer is engraved with a snake, and the words "Fill me". Any drink in it lures the snake from <locked-room>.
      - text: the backward step
        bars: A short passage that you can walk along for ever, without reaching the end.
        key: A worn carving shows servants carrying trays through an arch, all walking backwards. That is the way into <locked-room>.
      - text: the dead man's ring
        bars: A door with a small round socket, and old scorch marks on the floor.
        key: A skeleton in a corner has crawled this far, and wears a ring with a raised seal. It opens <locked-room> safely.
      - text: the hourglass
        bars: A door with an empty niche, above the words GIVE ME TIME.
        key: An hourglass of red sand lies on its side in the dust. Set in the niche, it opens <locked-room> until the sand runs out.

  dungeon-find:
    helper: true
    rows:
      - A boot stands in a corner, with 24 gp in the toe.
      - Behind a loose stone is a flask that heals one wound, and tastes of tar.
      - An earlier visitor's sketch map shows three rooms correctly, and marks one "NO".
      - A stub of chalk on a ledge makes marks that only its holder can see.
      - A silver hip flask, worth 15 gp, has slipped into a crack. It takes a hook to reach.
      - A ball of red twine lies by the wall. It winds itself up when whistled for.
      - A mouse's nest is made of a shredded love letter, around a 40 gp garnet.
      - A crowbar is jammed in the wall, where someone gave up. Six more inches would reach a box of 70 sp.
      - 'An oilskin parcel holds dry socks, a tinderbox, and a note: "For the next poor fool."'
      - An ivory chess queen lies on the floor. A local lord has offered 50 gp to complete his set.
      - One arrow is stuck in the ceiling. It is silver-tipped, and never breaks.
      - A tin whistle hangs on a nail. It can be heard only by the blower's friends.
      - A rolled painting of a plain woman has been stuffed in a hole. It is worth 150 gp, and stolen.
      - A pair of spectacles lies folded on a ledge. They make any handwriting legible.
      - Under a flat stone are five iron spikes, a mallet and a wedge of very old cake.
      - A clay lamp in a niche burns without oil, but only while someone hums.
      - A dented helmet holds a pair of loaded dice and an IOU for 30 gp from the nearest innkeeper.
      - A walking stick leans on the wall. Its knob unscrews, and nine gold coins slide out.
      - A pouch of grey dust hangs from a hook. A pinch makes a footprint glow for an hour.
      - A brass compass lies in the dirt. It points to the way by which its holder came in.
      - A child's tin soldier stands facing the wall. Set down on watch, it rattles when anyone comes.
      - A bottle of wine has been walled up with a mason's good wishes. It would fetch 35 gp.
      - A single glove lies palm up. A hand inside it feels neither heat nor sting.
      - A packet of six fish hooks is tucked in a crack, along with a pearl worth 25 gp.
