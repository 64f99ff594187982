# yaml-language-server: $schema=../../schemas/pack.json
format: 1
# What a dungeon keeps back: its locked room, its hidden room, an intruder, and small things to find.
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
        closer: The last three bars are gilded lead. They would fool anyone who did not cut them.
      - text: Royal Bedchamber
        tags: [tomb]
        size: large
        shape: octagon
        icon: tombs
        look: A gold-leafed coffin lies under a canopy, with slippers set beside it.
        closer: Only dust and a crown of dried flowers are left inside. The gold leaf would scrape off to make 100 gp.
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
        closer: Eleven are bare. The last holds a nail that can be pushed into stone by hand, and drawn out again.
      - text: Governor's Office
        tags: [gaol]
        size: medium
        shape: square
        icon: shelves
        look: Files rise to the ceiling behind a very tidy desk.
        closer: News of the duke's death lies opened in the drawer. The governor hid it, to go on drawing his pay.
      - text: Source
        tags: [baths]
        size: medium
        shape: round
        icon: fountain
        look: The spring rises through a collar of gold, too hot to touch.
        closer: A bath here washes away ten years, and your memory of them. The collar is worth 200 gp.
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
        closer: Through it you see a ship, under full sail among the stars, and coming this way.
      - text: Examination Room
        tags: [thieves]
        size: medium
        shape: octagon
        icon: chest
        look: A pedestal stands in a cat's cradle of threads and bells.
        closer: Reach it without ringing one, and a drawer slides out with a token that any thief will respect.
      - text: Commander's Quarters
        tags: [fort]
        size: medium
        shape: square
        icon: chest
        look: A camp bed, a campaign chest, and a dress uniform laid out ready.
        closer: The uniform would fit one of you, and old soldiers still salute it.
      - text: Rarest Exhibit
        tags: [zoo]
        size: medium
        shape: round
        icon: cage
        look: A cage of silver bars is furnished with a chair and a writing desk.
        closer: The prince kept a poet in it. The bars are worth 150 gp, and the poems nothing.
      - text: Matron's Study
        tags: [hospital]
        size: medium
        shape: square
        icon: shelves
        look: Casebooks fill the shelves, in a hand that grows steadily worse.
        closer: The last entry says that the sisters who lived left by night, rather than forgive the town.
      - text: Seed Room
        tags: [granary]
        size: medium
        shape: octagon
        icon: shelves
        look: Hundreds of small sealed jars, each with a field's name.
        closer: The seeds in them will still grow. Farmers would give 100 gp for the lot.
      - text: Manager's Office
        tags: [theatre]
        size: medium
        shape: square
        icon: chest
        look: Playbills paper the walls, and unpaid bills cover the desk.
        closer: The top one is for the watch's bribe, and names a captain who is now a lord.
      - text: Anchor Room
        tags: [wizard]
        size: medium
        shape: round
        icon: runes
        look: A huge chain rises from the floor, and ends in nothing, pulled tight.
        closer: The vanished tower is on the other end. Tug three times, and it lowers a basket with a 30 gp crystal.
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
        closer: If the bones are moved, the demon starts to raise the slab. A living volunteer, or a ton of stone, holds it down.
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
        closer: Drawer 40 holds three pills that cure any common poison, and are worth 50 gp each.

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
        closer: The mintmaster skimmed the king's gold, and made up the weight with lead. 400 gp is still here.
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
        closer: The monks broke their vow to sing a foundling to sleep. The tune, written on the wall, still quiets any beast.
        way: A panel carved with a wren slides aside for anyone who hums.
        clue: 'A cellarer''s list: "Goat''s milk, daily, to be left by the wren. Hum, and Brother Col will open."'
      - text: Unfinished Order
        tags: [foundry]
        size: large
        shape: square
        icon: statue
        look: An iron giant lies in chains, complete but for one hand.
        closer: It was ordered to level a city, and politely asks the way there. Its eyes are 200 gp rubies.
        way: In a row of rivets on the wall, one is cold to the touch. Press it.
        clue: 'A foreman''s slate: "Wall it up and tell nobody. If you must oil it, feel for the cold rivet."'
      - text: Diggers' Parlour
        tags: [gaol]
        size: small
        shape: irregular
        icon: table
        look: A room hollowed out with spoons, and furnished from stolen planks.
        closer: The tunnel missed the outside, so they made a club of it. Nobody will find you here, and the bunks are dry.
        way: A block with a painted-on crack is made of bread, and lifts out.
        clue: 'Written inside a tin cup: "Club meets Fridays. Find the crack that is only paint."'
      - text: Private Suite
        tags: [baths]
        size: medium
        shape: square
        icon: beds
        look: A row of cots, with a senator's ring tied to each.
        closer: The water turned some guests into babies, and the staff hid them here. Nine rings are left, at 40 gp each.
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
        closer: The last class hid the guild's treasury in the teachers' own cushions. 900 gp is still there.
        way: A NO ENTRY notice on a blank wall. Push it.
        clue: 'An exam paper: "Question 9. Why would anyone hang NO ENTRY on a blank wall?"'
      - text: Truce Room
        tags: [fort]
        size: medium
        shape: square
        icon: table
        look: A long table, with two armies' mugs hanging side by side.
        closer: The enemy tunnelled in, and stayed for cards each week. Their tunnel still leads out, a mile away.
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
        closer: The cured slipped away under new names. A book lists both names, and several are now important.
        way: A painted saint holds a real lantern hook. Pull it down.
        clue: 'A sister''s note: "Six more ''died'' today, and are walking nicely. Take them to the saint with the hook."'
      - text: Steward's Hole
        tags: [granary]
        size: small
        shape: square
        icon: bones
        look: A thin skeleton sits at a desk, beside an unopened loaf.
        closer: His books show that the lord had sold the best grain, and made him take the blame. The lord's heirs are still rich.
        way: A carved wheatsheaf with one drooping ear. Lift the ear.
        clue: 'A child''s drawing of a sad man, lifting one ear of a stone wheatsheaf: "Papa going to work."'
      - text: Royal Box
        tags: [theatre]
        size: small
        shape: apse
        icon: throne
        look: One gilded chair stands behind a screen.
        closer: The king who banned plays never missed one. His signet lies on the ledge, and would still seal an order.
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
        closer: For the last ten years, the priests smuggled the chosen out. The culvert still leads to the river bank.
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
        closer: An inscription says that the king began his wars when she died. Her amber necklace is worth 300 gp.
        way: A small handprint on a stone. It moves for the smallest hand present.
        clue: A carving shows the king alone and unarmed, kneeling to fit his hand over a much smaller print.
      - text: Scullion's Cupboard
        tags: [poison]
        size: small
        shape: square
        icon: beds
        look: A straw mat, a mortar, and a portrait of a woman in a taster's collar.
        closer: The pot boy poisoned the dinner, to avenge his mother, a taster. His recipe is here, and has no antidote.
        way: A rack of dirty pans swings out from the wall.
        clue: 'A seating plan for the last dinner, with every name ticked. On the back: "Then wait behind the pans until it is quiet."'
      - text: Robbers' Reward
        tags: [mint]
        size: small
        shape: square
        icon: chest
        look: Open chests of gold stand under a ceiling of iron bars.
        closer: It is a decoy, and the coins are brass. Lifting a lid drops the bars, which take four to raise.
        way: A panel marked TREASURY slides aside.
        clue: 'A guard''s order: "Let it be known that the panel marked TREASURY slides. Check behind it weekly for thieves."'
      - text: Masons' Way Out
        tags: [tomb]
        size: small
        shape: long
        icon: stairs
        look: A rough stair climbs past a heap of dropped tools.
        closer: The masons did not mean to be buried with her. It comes out in a thicket, and bolts from inside.
        way: One painted guard has a real belt buckle. Turn it.
        clue: 'Scratched by a mason: "When they seal us in, meet at the guard with the real buckle."'
      - text: Room of Kept Words
        tags: [abbey]
        size: small
        shape: round
        icon: shelves
        look: Hundreds of corked jars tremble on thin shelves.
        closer: Each holds what a monk did not say. Break one and the rest burst, bringing everyone in the abbey.
        way: A carved monk holds a jar. Turn its stone lid.
        clue: 'A novice''s slate: "When you must speak, go to the stone brother with the jar, and turn its lid."'
      - text: Test Chamber
        tags: [foundry]
        size: medium
        shape: octagon
        icon: machine
        look: A wheel of blades stands in a room full of sliced armour.
        closer: It starts ten seconds after the door opens, and rolls towards noise. A bar through the spokes stops it.
        way: A painted red square sinks under a hard push.
        clue: 'A foreman''s slate: "Nobody is to push the red square until we have found out how to stop it."'
      - text: Governor's Stair
        tags: [gaol]
        size: small
        shape: long
        icon: stairs
        look: A carpeted stair leads up, past a coat and hat on a peg.
        closer: The governor kept it in case of riots. It comes out under a hut, half a mile away.
        way: A pair of wall shackles opens it when both are pulled.
        clue: 'A prisoner''s scrawl: "Saw the governor put on the shackles by himself, and pull. Then he was not there."'
      - text: Boiler Vent
        tags: [baths]
        size: small
        shape: round
        icon: machine
        look: A swollen copper tank ticks, and its rivets weep.
        closer: A knock bursts it, scalding all in the room. Opened slowly, its tap fogs the whole baths for an hour.
        way: A mosaic volcano is hot to the touch. Press its peak.
        clue: 'A stoker''s tablet: "Ease the tank behind the volcano DAILY." Nobody has signed it for years.'
      - text: Inspection Shaft
        tags: [cistern]
        size: small
        shape: round
        icon: stairs
        look: Iron rungs climb towards a ring of daylight.
        closer: It comes up in a dry fountain, out of sight of the entrance. A hoist here will lift half a ton.
        way: A depth gauge on the wall swings out like a gate.
        clue: 'An inspector''s note: "Came in behind the depth gauge again, and caught them all asleep."'
      - text: Shuttered Eye
        tags: [stars]
        size: small
        shape: round
        icon: runes
        look: An eyepiece is bound in black cloth, before a chair with straps.
        closer: Whoever looks is seen by something, and sleepwalks towards the north each night for a month.
        way: A painted black sun turns under the hand, and opens the wall.
        clue: 'A page of minutes: "Agreed, that the small telescope be shut behind the black sun, and Doctor Orme tied to his bed."'
      - text: Detention
        tags: [thieves]
        size: small
        shape: square
        icon: cage
        look: 'One desk faces a blackboard: YOU BELIEVED A NOTE.'
        closer: The door locks behind you. Its key is stuck under the desk, and there is nothing to steal.
        way: A coat hook in the shape of a fox pulls down.
        clue: 'A note, left in plain view: "All the gold is behind the fox hook. Tell nobody."'
      - text: Sally Port
        tags: [fort]
        size: small
        shape: long
        icon: stairs
        look: A low tunnel is lined with boots wrapped in rag.
        closer: It comes out behind a rock, from which anyone at the entrance can be taken by surprise.
        way: An empty spear rack slides along the wall.
        clue: 'A standing order: "If the gate is attacked, second company will leave by the empty spear rack."'
      - text: Forgotten Pen
        tags: [zoo]
        size: medium
        shape: round
        icon: cage
        look: Something like a heap of fur coats fills a pen with a broken gate.
        closer: It is a cave bear under a sleeping charm, which ends if it is touched. It wakes starving.
        way: A poster of a bear covers a sliding hatch.
        clue: 'A keeper''s list has every beast crossed off but one: "Bruin, behind his poster. Let him lie."'
      - text: Last Ward
        tags: [hospital]
        size: small
        shape: square
        icon: beds
        look: Six made beds stand behind a curtain stiff with wax.
        closer: The bedding still carries the plague. Whoever handles it sickens in three days, unless washed in vinegar.
        way: A red cross is daubed on thin plaster, which breaks at a kick.
        clue: 'A sister''s note: "We have plastered over the worst ward, and marked it in red. There is nothing in it that you want."'
      - text: Night Chute
        tags: [granary]
        size: small
        shape: long
        icon: stairs
        look: A polished wooden slide runs down towards a gleam of water.
        closer: The porters slipped grain to the hungry this way. It lands you on a stream bank outside, with no way back up.
        way: A stack of sacks is one painted board, on hinges.
        clue: 'A porter''s tally: "One sack in ten behind the painted stack, and not a word to the steward."'
      - text: Actors' Exit
        tags: [theatre]
        size: small
        shape: long
        icon: stairs
        look: Farm smocks hang ready beside a ladder.
        closer: The cast escaped every raid by it. It comes up in a hollow tree, and the smocks still fit.
        way: A playbill for THE VANISHING LADY covers a turning panel.
        clue: 'A call sheet: "If the watch comes, all leave by the Vanishing Lady. Do not stop for a bow."'
      - text: Mistake Cupboard
        tags: [wizard]
        size: small
        shape: square
        icon: runes
        look: A black ball, as big as a plum, hangs in a room with no dust.
        closer: It is a hole, and swallows whatever touches it. While the door is open, it drifts towards the nearest voice.
        way: A keyhole in bare stone opens when it is blown into.
        clue: 'An apprentice''s list: "Never blow in the keyhole. Master put the Mistake there, and it has had the cat."'
      - text: River's Bed
        tags: [temple]
        size: medium
        shape: round
        icon: pool
        look: A great bed, made up with silk, stands in an inch of water.
        closer: The god sleeps here in dry summers. Touch the bed, and the room fills to the roof in two minutes.
        way: A carved wave curls the wrong way. Pour water on it.
        clue: 'A priest''s rule: "Wet the backward wave to change His sheets, and only when He is in flood elsewhere."'
      - text: Captive's Chapel
        tags: [seal]
        size: small
        shape: apse
        icon: altar
        look: A kindly old knight sits chained, and thanks heaven that you came.
        closer: It is the demon's shadow, and casts none of its own. It cannot leave unless someone undoes the chain.
        way: A weeping face in the wall opens when its tears are wiped.
        clue: 'A watch order: "Do not dry the weeping face. We have no brother behind it, whatever he says."'
      - text: Unwilling Guard
        tags: [barrow]
        size: small
        shape: round
        icon: bones
        look: Nine dead warriors stand with their hands bound, facing the door.
        closer: They were buried alive, and rush at anyone who wears the king's gold. Cut free, they lie down.
        way: A slab is wedged shut with a spear. Draw it out.
        clue: A carving shows nine men driven behind a slab, and a spear being hammered in to hold it.
      - text: Antidote Store
        tags: [poison]
        size: small
        shape: square
        icon: shelves
        look: Twelve bottles, all labelled CURE, stand on a velvet shelf.
        closer: They were left for thieves, and each brings a day of cramps. The water in the flower vase ends them.
        way: A carved foxglove has one bell that presses in.
        clue: 'A pupil''s notes: "Tell any intruder that the cures are behind the foxglove. It saves carrying them."'

  # `bars` is at the locked room, and `key` is in another. A builder needs two, for the plans that have two locks.
  dungeon-lock:
    helper: true
    columns: [bars, key]
    rows:
      - text: the square coin
        tags: [mint]
        bars: A door with a square slot, which spits out ordinary coins.
        key: A square coin is nailed up for luck. It fits the slot of <locked-room>.
      - text: the standard weight
        tags: [mint]
        bars: A steel door is bolted by a pair of scales, one pan of which is empty.
        key: A brass weight, stamped TRUE, is in use as a wedge. It balances the scales of <locked-room>.
      - text: the lullaby
        tags: [tomb]
        bars: A stone lapdog as big as a pony fills the doorway, and snaps.
        key: A music box bears a picture of a sleeping dog. Its tune quiets the guardian of <locked-room>.
      - text: the backward step
        tags: [tomb]
        bars: A short passage that you can walk along for ever, without reaching the end.
        key: A carving shows courtiers going in to the queen, all walking backwards. That is the way into <locked-room>.
      - text: the sign for peace
        tags: [abbey]
        bars: A stone monk bars the door, holding out one hand as if for an answer.
        key: A painting shows a monk let through a door, with two fingers laid on his lips. That sign opens <locked-room>.
      - text: the wooden clapper
        tags: [abbey]
        bars: A door with no handle, under a little bell with no tongue.
        key: A wooden bell clapper hangs on a rosary. Its one soft knock opens <locked-room>.
      - text: the cog
        tags: [foundry]
        bars: A door covered in clockwork, with one bare spindle.
        key: A steel cog hangs on a string, as a dinner gong. It completes the door of <locked-room>.
      - text: the stopcock
        tags: [foundry]
        bars: A sheet of roaring flame fills the doorway.
        key: A pipe marked with a flame ends in a stiff tap. Closing it makes <locked-room> safe to enter for ten minutes.
      - text: the spoon key
        tags: [gaol]
        bars: A steel door, with a keyhole worn bright.
        key: A prisoner's tin holds a key that was filed from a spoon. It opens <locked-room> once, and snaps.
      - text: the second warder
        tags: [gaol]
        bars: A barred gate, with a wire running from its bolt into the wall.
        key: A wire ends in a ring marked SECOND WARDER. While someone here pulls it, <locked-room> stands open.
      - text: the missing tile
        tags: [baths]
        bars: A door tiled with a ship, which has a gap where the sail should be.
        key: A tile painted with a sail is in use as a soap dish. It completes the door of <locked-room>.
      - text: the jar of vinegar
        tags: [baths]
        bars: A door sealed under a foot of limescale.
        key: A cleaner's jar of fierce vinegar is marked FOR SCALE. It would clear the door of <locked-room>.
      - text: the crank
        tags: [cistern]
        bars: A sluice gate, whose winch has a square hole and no handle.
        key: A square-ended crank has been hung up as a coat hook. It raises the gate of <locked-room>.
      - text: the copper float
        tags: [cistern]
        bars: A door is bolted by an arm in a tank of water. The arm ends in an empty screw.
        key: A copper ball with a screw socket lies dented in a corner. It lifts the bolt of <locked-room>.
      - text: the porter's reminder
        tags: [stars]
        bars: A door with three dials, each showing a sun, a moon and a star.
        key: 'A porter''s reminder is chalked here: "Left to right: star, sun, moon." It sets the dials of <locked-room>.'
      - text: the green lantern
        tags: [stars]
        bars: A door is drawn on solid stone, as a pattern of faint green stars.
        key: A lantern has green glass, pricked with stars. Its light makes the door of <locked-room> real.
      - text: the key on the tortoise
        tags: [thieves]
        bars: 'A door with a tiny gold keyhole, and a card: CATCH THE KEY.'
        key: A very old tortoise plods by, with a gold key tied to its shell. It fits <locked-room>.
      - text: the lodestone
        tags: [thieves]
        bars: A smooth copper door. An iron bolt rattles on the far side.
        key: A lodestone on a string is labelled LESSON 12. It will slide the inner bolt of <locked-room>.
      - text: the password
        tags: [fort]
        bars: A bronze sentry's face in the door asks, "Who is late?"
        key: 'A soldier with a poor memory has scratched on the wall: "Who is late? THE RELIEF." That opens <locked-room>.'
      - text: the officer's sash
        tags: [fort]
        bars: Two suits of armour cross their axes at anyone who is not an officer.
        key: An officer's yellow sash is stuffed in a crack. The armour at <locked-room> lets its wearer by.
      - text: the saucer
        tags: [zoo]
        bars: An iron snake is knotted through the door's handles, and tightens when pulled.
        key: A saucer is engraved with a snake, and the words "Fill me". Any drink in it lures the snake from <locked-room>.
      - text: the swallowed key
        tags: [zoo]
        bars: A gilded gate, with a keyhole in the shape of a fish.
        key: A stuffed pike hangs on the wall, and rattles. The key to <locked-room> is inside.
      - text: the sister's badge
        tags: [hospital]
        bars: An iron door marked SISTERS ONLY, with a heart-shaped hollow for a keyhole.
        key: A pewter heart is pinned to a folded apron. It fits the door of <locked-room>.
      - text: the night knock
        tags: [hospital]
        bars: A ghostly sister looks through a hatch, says "That is not the knock", and shuts it.
        key: 'A rota is pinned up: "Night staff, knock three, then one." The ghost at <locked-room> opens to that.'
      - text: the counterweight
        tags: [granary]
        bars: A rat-proof slab hangs on a chain, whose other end has an empty hook.
        key: A lead weight, shaped like a sack, takes two to carry. Hung on the hook, it lifts the slab of <locked-room>.
      - text: the silver sickle
        tags: [granary]
        bars: Iron-hard wheat fills the doorway, and grows back as fast as it is cut.
        key: A silver sickle hangs in a harvest wreath. What it cuts stays cut, such as the wheat at <locked-room>.
      - text: the cue
        tags: [theatre]
        bars: A mask on the door cries, "Who comes so late?" and waits.
        key: 'A torn script reads: "Who comes so late?" and then "A fool, my lord." That reply opens <locked-room>.'
      - text: the applause
        tags: [theatre]
        bars: A wooden actor blocks the door, stuck halfway through a bow.
        key: 'A stagehand''s note says: "The dummy won''t shift until he gets a good long clap." It stands at <locked-room>.'
      - text: the apology
        tags: [wizard]
        bars: A door with a chipped, sulking face, which says, "You know what you did."
        key: 'An apprentice''s note says: "Chipped the door''s nose. Say sorry, and call it Oswin." That opens <locked-room>.'
      - text: the hourglass
        tags: [wizard]
        bars: A door with an empty niche, above the words GIVE ME TIME.
        key: An hourglass of red sand lies on its side. Set in the door's niche, it opens <locked-room> until the sand runs out.
      - text: the priest's staff
        tags: [temple]
        bars: A wall of river water stands in the doorway, and throws back all who enter.
        key: A priest's staff is carved with parting waves. Struck on the sill, it opens <locked-room>.
      - text: the heron's fish
        tags: [temple]
        bars: A bronze heron bars the door, with its beak open.
        key: A bronze fish lies in an offering dish. Fed to the heron, it opens <locked-room>.
      - text: the vigil candle
        tags: [seal]
        bars: The doorway is filled by a darkness as solid as brick.
        key: A blessed candle lies in a tin marked FOR THE DOOR. While it burns, about an hour, <locked-room> can be entered.
      - text: the dead knight's ring
        tags: [seal]
        bars: A door with a small round socket, ringed with scorch marks.
        key: A knight's skeleton sits in a corner, wearing a ring with a raised seal. It opens <locked-room> safely.
      - text: the guest cup
        tags: [barrow]
        bars: A dead doorkeeper, whom no blow moves, holds out an empty hand.
        key: A gilt cup is cut with the words "Give me to the doorkeeper". It buys a way into <locked-room>.
      - text: the broken sword
        tags: [barrow]
        bars: A stone door has a slot in it, below a carving of a broken sword.
        key: A broken sword is wrapped in a wolf skin. Thrust into the slot in the door, it opens <locked-room>.
      - text: the smoker
        tags: [poison]
        bars: A nest of black wasps covers the door, bred for their sting.
        key: A bee smoker is labelled DOOR WASPS. One puff stills those at <locked-room> for a minute.
      - text: the glass key
        tags: [poison]
        bars: A door with a green-stained keyhole, which dissolves any metal put in it.
        key: A glass key lies at the bottom of a pill jar. It opens <locked-room>, and breaks if dropped.

  # Someone else who has come in, and is no part of the tenant's household.
  dungeon-intruder:
    helper: true
    rows:
      - Tam Reddle, a burglar, is after the same prize for another buyer. He offers to team up, and means to run off with it.
      - Three treasure hunters are binding their wounds. They know how to reach the prize, and will tell for a third of the takings.
      - Sir Odo Blount has vowed to win the prize alone. He challenges one of you for the right, and keeps to the result.
      - Wenna Pike, a bounty hunter, has a warrant for someone who looks like one of you. She will wait until you are tired.
      - A girl of twelve has followed you in, to learn the trade. She will not go home, and is good with knots.
      - Two brothers are about to blast their way to the prize with a keg of powder. It would bring the roof down.
      - Hob Garland was left behind by his own party. He can point out any trap here, and wants only to be walked out.
      - A polite agent offers 150 gp if you will leave and report that you found nothing. Her master fears what the prize would change.
      - Mistress Quarle claims descent from the builders, and has two bailiffs with her. She demands half of all that is found.
      - A ballad maker is hiding here, in search of material. He follows you, and cannot keep quiet in a crisis.
      - Four hired swords have come to clear the place out, at 5 gp a head. They would spoil any truce that you make.
      - Old Marrin has hunted the prize for twenty years, and is too ill to go on. She gives you her lamp and rope for one look at it.
      - A priest has come to wall the place up at sunset, and is calling for anyone inside to leave. His masons are on their way.
      - Jory Flint says that your employer sent him to help. Nobody did; he marks your trail for three friends.

  dungeon-find:
    helper: true
    rows:
      - A boot stands in a corner, with 24 gp in the toe.
      - Behind a loose stone is a flask that heals one wound, and tastes of tar.
      - An earlier visitor's sketch map is wedged in a crack. It shows the way from here to the prize.
      - A stub of chalk on a ledge makes marks that only its holder can see.
      - A silver hip flask, worth 15 gp, has slipped into a crack. It takes a hook to reach.
      - A ball of red twine lies by the wall. It winds itself up when whistled for.
      - A shredded love letter is wrapped round a 40 gp garnet, and pushed into a crack.
      - A crowbar is jammed in a crack, where someone gave up. One more heave frees a box of 70 sp.
      - 'An oilskin parcel holds dry socks, a tinderbox, and a note: "For the next poor fool."'
      - An ivory chess queen lies on the floor. A local lord has offered 50 gp to complete his set.
      - One arrow is stuck high in the wall. It is silver-tipped, and never breaks.
      - A bone whistle hangs on a nail. It can be heard only by the blower's friends.
      - A rolled painting of a plain woman has been stuffed in a hole. It is worth 150 gp, and stolen.
      - A pair of spectacles lies folded on a ledge. They make any handwriting legible.
      - Under a flat stone are five iron spikes, a mallet and a wedge of very old cake.
      - A clay lamp in a niche burns without oil, but only while someone hums.
      - A dented helmet holds a pair of loaded dice and an IOU for 30 gp from the nearest innkeeper.
      - A walking stick leans on the wall. Its knob unscrews, and nine gold coins slide out.
      - A pouch of grey dust hangs from a hook. A pinch makes a footprint glow for an hour.
      - A brass compass lies in the dirt. It points to the way by which its holder came in.
      - A tin soldier stands facing the wall. Set down on watch, it rattles when anyone comes.
      - A bottle of wine has been put by in a hole, and forgotten. It would fetch 35 gp.
      - A darning needle is stuck in a cork. It sews by itself, one seam a day.
      - A packet of six fish hooks is tucked in a crack, along with a pearl worth 25 gp.
