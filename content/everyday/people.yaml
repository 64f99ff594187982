# yaml-language-server: $schema=../../schemas/pack.json
format: 1
# Any look, manner, want and secret may meet any job, name and age, so their rows have no subject and assume none of those.
# Each table starts with the rows that suit every genre, and the tables that extend it add the rest.
generators:
  person:
    title: Person
    description: Someone you can play at once, with a look, a manner, a want and a secret.
    fields:
      name: <person-name>
      job: <job>
      look: <person-look with <genre>>
      manner: <person-manner with <genre>>
      wants: <person-want with <genre>>
      secret: <person-secret with <genre>>
    brief: <name>, <a job>
    secret: [secret]

tables:
  # A caller chooses the job by binding this name: <let job be innkeeper><person><let job go>
  job:
    helper: true
    rows: [<person-job with <genre>>]

  person-job:
    helper: true
    tags: [fantasy]
    rows: [apothecary, armourer, bailiff, baker, barber, basket weaver, beekeeper, bell ringer, blacksmith, boatbuilder,
      bonesetter, bookbinder, bowyer, brewer, brickmaker, butcher, candlemaker, carpenter, carter, charcoal burner,
      cheesemaker, chimney sweep, cobbler, cook, cooper, courier, dyer, falconer, farmer, fiddler, fisher, forester,
      fortune teller, gardener, gatekeeper, glassblower, goatherd, gravedigger, groom, hedge wizard, herbalist,
      horse dealer, hunter, jailer, jeweller, lamplighter, launderer, letter writer, locksmith, mapmaker, mason,
      matchmaker, mercenary, midwife, miller, miner, moneylender, mule driver, notary, pedlar, porter, potter, priest,
      puppeteer, rat catcher, roofer, ropemaker, saddler, salt trader, schoolteacher, shepherd, shrine keeper,
      sign painter, steward, storyteller, tailor, tanner, tax collector, tinker, toll keeper, town crier, trapper,
      watch sergeant, weaver, well digger, wheelwright, woodcutter, wool merchant]
  person-job-modern:
    extends: person-job
    helper: true
    tags: [modern]
    rows: [accountant, baker, bank clerk, barber, bus driver, caretaker, carpenter, chef, cleaner, courier, dentist,
      dog groomer, driving instructor, electrician, estate agent, farmer, firefighter, florist, football coach, gardener,
      insurance assessor, lawyer, librarian, locksmith, lorry driver, mechanic, night porter, nurse, paramedic,
      park ranger, pharmacist, photographer, piano tuner, plumber, police officer, postal worker, private investigator,
      programmer, radio host, reporter, scrap dealer, security guard, social worker, surveyor, tattooist, taxi driver,
      teacher, undertaker, vet, window cleaner]
  person-job-space:
    extends: person-job
    helper: true
    tags: [space]
    rows: [air plant engineer, algae farmer, archivist, asteroid miner, bounty hunter, cargo broker, chaplain,
      claims assessor, cold-sleep nurse, company auditor, courier, customs officer, debt collector, deckhand, dock worker,
      drone handler, fuel trader, galley cook, geologist, gunner, hull welder, ice hauler, interpreter, marshal, medic,
      navigator, news stringer, orchard keeper, pest controller, prospector, prosthetics fitter, quarantine officer,
      quartermaster, reactor technician, recycler, relay operator, robot mechanic, salvager, schoolteacher,
      shuttle pilot, suit repairer, survey scout, terraformer, traffic controller, tug pilot, union organiser,
      water inspector, xenobiologist]

  person-look:
    helper: true
    tags: [fantasy, modern, space]
    rows: |
      Tall enough to duck at every door, and has a bruise from forgetting to.
      Small and wiry, with sleeves rolled above the elbow.
      Broad as a door, with tiny, careful hands.
      One white streak through black hair.
      A nose that has been broken in both directions.
      A shaved head, nicked in several places.
      One brown eye and one pale green.
      Gap-toothed, and whistles slightly on every S.
      Eyebrows singed off, and only half grown back.
      An arm in a sling, which also serves as a pocket.
      Round-faced and dimpled, with cold, watchful eyes.
      Dark rings under the eyes, and a shirt on inside out.
      A plum-coloured birthmark over half the face.
      A ring on every finger, all of them cheap.
      Spotless from collar to shoes, whatever the work.
      Ears that stick out and turn red at any compliment.
      A scar through the upper lip that looks like a sneer.
      Hair cut at home, evidently without a mirror.
      Two fingers missing, and gloves sewn to match.
      A swallow tattooed on the back of each hand.
      Stands as straight as a soldier on parade.
      A black eye, just turning yellow.
      A cloud of red curls with a comb lost in it.
      Wears two wedding rings on a string round the neck.
      Heavy-lidded, and seems about to fall asleep.
      Strikingly beautiful, with nails bitten to the quick.
      Plump and quick, and makes no sound when walking.
      Wears three layers more than anyone else.
      Reminders inked up the inside of one arm.
      A jaw like a shovel and a tiny snub nose.
      Bow-legged, with a rolling walk.
      A shiny old burn from wrist to elbow.
      Hair dyed blue, and fingertips too.
      Hollow-cheeked, in a belt with three new holes.
      One ear rimmed with a dozen small hoops.
      Huge shoulders that have split the seams of a good shirt.
      Eyebrows that meet in the middle and move as one.
      Pale patches on dark skin, like a map of islands.
      A chipped tooth and a lopsided grin.
      Red-nosed and streaming with a cold.
      Long lashes, and eyes ringed in smudged black.
      Hair in dozens of tight braids, each ending in a bead.
      A pale band on one finger, where a ring was until lately.
      A name tattooed on the neck, with a line tattooed through it.
      Square and solid, with a neck as wide as the head.
      Wears one small medal, polished almost smooth.
      Snow-white hair and coal-black eyebrows.
      Flecked with paint in four colours.
      Hands that tremble until they have something to hold.
      A wrestler's crumpled ears.
      A long, mournful face that a smile changes completely.
      Half an ear gone, in the shape of a bite.
      A fringe so long that the eyes are a matter of guesswork.
      Barrel-chested on thin legs.
      One eye is clouded white, and the other misses nothing.
      A line of small dots tattooed from lip to chin.
  person-look-fantasy-modern:
    extends: person-look
    helper: true
    tags: [fantasy, modern]
    rows: |
      Freckled everywhere, even on the eyelids.
      A plait long enough to tuck into a belt.
      Wears a fine coat that was cut for someone much larger.
      Dressed all in grey, except for yellow boots.
      Wears a scarf that a child must have knitted.
      Thick spectacles, mended at the hinge with thread.
      Long-necked and stooping, like a heron over a pond.
      Smells strongly of cloves.
      A black mourning band, faded nearly to brown.
      Forearms crossed with fresh cat scratches.
      A gold front tooth, shown at every opportunity.
      A wig that is slightly the wrong colour.
      Pockets so full that the coat hangs crooked.
      A fresh flower behind one ear.
      An old soldier's coat with the badges picked off.
      Followed everywhere by a stiff old dog.
      Wears every shade of green at once.
      Jingles with a ring of thirty keys.
      One boot built up with a sole three fingers thick.
      New shoes, which squeak and plainly hurt.
      Knees and elbows everywhere, like a folding chair.
      Apple-cheeked, and always slightly out of breath.
      Swings along on a crutch, at alarming speed.
      An empty sleeve, pinned up with a handsome brooch.
      Wears odd socks, with trousers short enough to prove it.
      A quilted waistcoat with no two buttons alike.
      Oiled hair, parted as if with a ruler.
  person-look-fantasy:
    extends: person-look
    helper: true
    tags: [fantasy]
    rows: |
      A wooden leg, carved with climbing ivy.
      A tin nose, tied on with ribbon.
      A cloak fastened with a bent horseshoe nail.
      Hung with so many holy charms that they clatter.
      A wolfskin hood, with the ears still on.
      A straw hat with a bite taken out by a horse.
      Two small horns, filed blunt.
      A fern-shaped lightning scar down one cheek.
      A jackdaw rides on one shoulder and inspects visitors.
      Wears a dented helmet as other people wear a cap.
      Moth-eaten velvet that was the fashion two reigns ago.
      Muddy to the knees, and spotless above.
      A string of garlic worn under the coat, and not discreetly.
      Eyes that shine like a cat's in lamplight.
      A brass ear trumpet on a chain.
      Clogs painted with poppies.
      Carries a sword that has rusted into its scabbard.
      A pilgrim's hat, heavy with lead badges.
      One hand is grey stone as far as the wrist, and still works.
      Smells of woodsmoke, and has spark holes in every garment.
      A sheepskin coat worn wool side out, full of burrs.
      An unlit clay pipe, always upside down.
      A pardoned thief's brand, worn openly on the wrist.
      Tiny bells sewn along every hem.
      A shirt made from an old battle flag.
      Hair that stirs a little when there is no wind.
      A boar's tusk hangs from one ear.
      Face powdered white, with a painted mole that moves from day to day.
      A hood drawn so tight that it shows little but a nose.
      Moss grows on the shoulders of a very old cloak.
      A necklace of foreign coins, no two from the same land.
      A peacock feather in the cap, broken and splinted.
      Three long claw scars, from scalp to jaw.
      Carries a speckled hen under one arm.
      Wears a coat of sacking with solid silver buttons.
      A blue handprint on the forehead, left from a shrine's blessing.
      A drinking horn at the hip, with a padlock on its lid.
      Sunburnt and peeling, with hair bleached to straw.
      Walks with a stick notched from top to bottom.
      Clothes more patch than cloth, every patch beautifully sewn.
      Barefoot, with a good pair of boots slung over one shoulder.
      An eyepatch embroidered with a daisy.
      A neighbour's baby sleeps in a sling across the chest.
      Very short, and wears a very tall hat.
      A white rat looks out from the collar.
      A bandage round the head, with a hat perched on top.
      Gloved to the elbow, even at meals.
      A topknot held in place with a spoon.
      Deeply pockmarked, with perfect teeth.
      Lips stained purple from a bag of berries.
      Wrapped in a striped blanket, worn like a royal robe.
  person-look-modern:
    extends: person-look
    helper: true
    tags: [modern]
    rows: |
      A sharp suit and ruined running shoes.
      Sunglasses on the head, and a second pair on the face.
      A tour shirt from a band that split up long ago.
      Still wearing a hospital wristband.
      Motorcycle leathers, scraped pale down one side.
      A cycle helmet that never comes off.
      Three lanyards, all out of date.
      A plaster cast covered in signatures.
      A bright orange raincoat, visible from streets away.
      Nicotine patches up one arm, and a chewed pen.
      Huge headphones, plugged into nothing.
      A pressed tracksuit and a good gold watch.
      Braces on the teeth, and a hand raised to hide them.
      Traces of a child's face paint round the hairline.
      A supermarket fleece over evening dress.
      A fake tan that stops at the jaw.
      A football shirt with a transferred player's name taped over.
      A neck brace, and turns the whole body to look at you.
      Carries a very small dog in a very large handbag.
      A denim jacket, stiff with protest badges.
      A hearing aid in glittering purple.
      A wax jacket that smells of wet spaniel.
      A cardigan with a tissue up each sleeve.
      Reading glasses on a beaded chain.
      A baseball cap, bleached by years on a dashboard.
      Yesterday's suit, with the tie in a pocket.
      A nightclub stamp, not quite scrubbed off one hand.
      Long acrylic nails, with one snapped short.
      A name badge from a conference that ended last week.
      Grey roots under a home dye job.
      Shorts and sandals, whatever the weather.
      A laptop bag held together with parcel tape.
      Never seen without the same dented coffee flask.
      A charity fun-run shirt under a smart jacket.
      White dog hair all over a black coat.
      A shirt so new that it still shows the folds.
  person-look-space:
    extends: person-look
    helper: true
    tags: [space]
    rows: |
      Long and thin from a childhood in low gravity.
      Squat and heavy-boned, and puts cups down too hard.
      A metal arm, covered in children's stickers.
      A camera for a left eye, which whirrs as it focuses.
      Tanned in the exact shape of a visor.
      A flight suit with someone else's name on it.
      Magnetic boots that clack at every step.
      A breathing mask hangs ready under the chin.
      A serial number on the neck, worked into a tattoo of a vine.
      Blue-lipped from too many spells of cold sleep.
      A fist-sized drone hovers at one shoulder.
      Leg braces that hiss on stairs.
      Wears a living seedling in a glass locket.
      A data socket behind one ear, stopped with a cork.
      Overalls patched with silver hull tape.
      Hair cropped to fit a helmet, except for one thin braid.
      Dark goggles, having grown up under a dimmer sun.
      A new hand, still pink and a size too small.
      Tattoos that glow when the lights go down.
      Eyes flecked red from a few seconds in vacuum.
      Gill slits, left over from a job on an ocean world.
      A radiation badge, with the reading taped over.
      Rust-coloured dust in every crease of the skin.
      A jacket sewn with the patches of nine ships, all lost.
      Every tool and pen is tied on with its own string.
      A six-legged pet asleep in the hood.
      A steel plate in the scalp, with a shopping list stuck to it by a magnet.
      A shirt that shows adverts, to pay off its price.
      Wears a real wool jumper, worth a year's pay out here.
      Faintly green, from an algae graft that saves on meals.
      A helmet's neck ring has left a permanent groove.
      Puffy-faced and thin-legged from months without weight.
      A company logo, cut neatly out of every garment.
      Frost scars on the fingertips, from a glove that failed.
      A paper coverall, meant for one day and worn for thirty.
      Blood group and allergies, tattooed on the wrist.
      Three watches on one arm, each set for a different world.
      A speaker at the throat does the talking.
      Smells of hot metal, like an airlock just opened.
      Has no hair at all, after one decontamination too many.
      Wears a pressure suit peeled to the waist, with the sleeves knotted.
      A cracked lens over one eye scrolls with unread messages.
      Grip socks, with a pocket for each toe.
      A coat cut from an orange landing parachute.
      Carries a dented air bottle everywhere, like a handbag.
      A chip of meteorite on a cord, from the one that just missed.
      A face rebuilt from a catalogue, and shared with thousands.
      Cooling tubes show at the collar and cuffs.
      Weights strapped to both ankles, in training for a heavier world.
      A quarantine band that nobody has had the tool to remove.

  person-manner:
    helper: true
    tags: [fantasy, modern, space]
    rows: |
      Whispers, even outdoors.
      Answers a question with a question.
      Finishes other people's sentences, wrongly.
      Counts points off on the fingers, and always has three.
      Laughs just before giving bad news.
      Never stops working while talking, and hands you things to hold.
      Calls everyone "cousin".
      Thinks for a long time, then answers in one word.
      Apologises for everything, including other people's mistakes.
      Stands a little too close.
      Addresses only the tallest person present.
      Offers food, and is hurt by a refusal.
      Repeats your last few words before replying.
      Writes down whatever you say, and asks you to slow down.
      Expects the worst, and is cheerful about it.
      Quotes a grandmother on every subject.
      Gets your name wrong in a new way each time.
      Learns your name at once and uses it in every sentence.
      Speaks as if to someone at the far end of a field.
      Haggles over everything, even the time to meet.
      Is always just about to leave.
      Agrees warmly, then does something else.
      Cannot let a small mistake go uncorrected.
      Starts each story too far back.
      Looks over both shoulders before saying anything, however dull.
      Gives orders, and is surprised when they are questioned.
      Hums while other people talk.
      Guesses aloud what your clothes cost.
      Takes every figure of speech literally.
      Is moved to tears easily, and carries on through them.
      Offers a bet on anything uncertain.
      Is stiffly polite, and grows more so when angry.
      Straightens your collar without asking.
      Yawns through anything that is not about money.
      Talks fast, then stops dead and says, "Your turn."
      Hands out nicknames within a minute of meeting.
      Says "we" when meaning "you".
      Shuts both eyes to remember things.
      Asks after your health, and has a remedy for it.
      Doubles every number in a story.
      Plays everything down; a disaster is "a bit of bother".
      Will not sit facing away from a door.
      Shakes hands, and forgets to let go.
      Eats steadily throughout, and points with the food.
      Argues the other side, whichever side you take.
      Drops the names of important people, and waits for you to be impressed.
      Lets a silence run until someone else fills it.
      Explains things by moving cups and spoons about.
      Grumbles without pause while doing you every kindness.
      Winks after remarks that have no second meaning.
      Says exactly what everyone else was too polite to say.
      Trails off in mid-sentence and expects you to know the rest.
      Asks you to promise not to repeat quite ordinary facts.
      Treats strangers like children who are up past bedtime.
      Paces, and expects you to keep up.
      Is delighted by everything, and wants to know how it works.
      Sighs before standing, sitting or answering.
      Uses long words, nearly correctly.
      Cracks one knuckle at a time while deciding.
      Does the voices of anyone mentioned.
      Flinches at loud noises, then pretends to have been stretching.
      Asks who your family are before anything else.
      Compares everything with a better place, left years ago.
      Begins with "No", even when agreeing.
      Tells jokes with a perfectly straight face, and never owns up to them.
      Mutters a private commentary that everyone can hear.
      Flatters thickly, and watches to see if it works.
      Has had whatever happened to you, only worse.
      Speaks slowly, and starts again if interrupted.
      Fiddles with a bit of string, tying and untying one knot.
      Thumps people on the back when pleased.
      Blushes and stares at the floor when thanked.
      Wants everything said twice, to see if it changes.
      Comes straight to the point, and leaves without a goodbye.
      Tidies whatever is within reach.
      Ends most sentences with "Am I wrong?"
      Gives advice in proverbs that nobody else has heard.
      Stares without blinking, and nods very slowly.
      Gives exact times and distances for everything.
      Confides in you at once, as if you were old friends.
      Takes offence in a flash, and forgets it as quickly.
      Turns a good ear towards you and says, "Again?"
      Leans on things, and slides lower as the talk goes on.
      Giggles when nervous, and is often nervous.
      Talks mostly with the hands, and knocks things over.
      Replaces every curse with the name of a vegetable.
      Sums up what has been agreed, slightly to your disadvantage.
      Praises a rival in ways that do real damage.
      Asks the quietest person present what they think.
      Is hoarse, and spends words as if they cost money.
      Rehearses each sentence silently before saying it.
      Keeps saying "one last thing".
      Stays perfectly calm, and lowers the voice as others raise theirs.
      Borrows small things and absently pockets them.
      Picks up your accent within a few sentences.
      Says "Good, good" to all news, then takes it in.
  person-manner-fantasy:
    extends: person-manner
    helper: true
    tags: [fantasy]
    rows: |
      Bites every coin, even a gift.
      Swears by a different god each time.
      Finds an omen in whatever the birds are doing.
      Bows to everyone, to a carefully judged depth.
      Spits for luck whenever magic is mentioned.
      Greets your animals before greeting you.
      Whittles while listening, and gives you the result.
      Takes all travellers for nobles in disguise.
      Will not say a dead person's name, and describes them at length instead.
      Dates everything from the year of the great flood.
      Asks a pair of dice before making any decision.
      Blesses you at each sneeze, cough or pause.
      Takes snuff at the most gripping point of a story.
      Has a line from a ballad for each occasion, and sings it.
      Asks to hold your weapon, and finds fault with it.
      Speaks of the gods as of difficult neighbours.
      Will discuss no business until bread has been shared.
      Blames goblins for anything lost, late or broken.
      Announces things like a herald, titles and all.
      Sniffs the air and forecasts rain.
      Touches iron before answering a stranger.
      Seals the smallest agreement with a solemn oath.
      Begs for news of the road, and gasps at all of it.
      Refers decisions to a dead aunt, and pauses for her reply.
      Talks to the fire, and lets you overhear.
      Prices everything in chickens.
      Poses a riddle, and sulks if you get it.
      Chews a straw, and takes it out only for serious matters.
      Checks that you have a shadow, then relaxes.
      Proposes a toast whenever the talk flags.
      Hurries every meeting, so as to be indoors by dusk.
      Calls anywhere beyond the next hill "foreign parts".
      Cites old laws, with the year and the penalty.
      Scratches a map in the dirt to explain the simplest thing.
      Draws a small circle in the air to ward off your bad ideas.
      Describes people by the animal that they most resemble.
  person-manner-modern:
    extends: person-manner
    helper: true
    tags: [modern]
    rows: |
      Holds up one finger and finishes a text first.
      Looks up whatever you claim, while you are claiming it.
      Talks like a manager, and wants to "park that for now".
      Explains life through football.
      Photographs everything, "just for the record".
      Clicks a pen faster as patience runs out.
      Asks which road you came by, and knows a better one.
      Dictates notes to a phone in mid-conversation.
      Claims to have seen a documentary about whatever you mention.
      Makes tea in any crisis.
      Hands over a business card at every meeting.
      Asks your star sign, then says, "That explains it."
      Says "no offence" just before giving it.
      Reads the small print, aloud.
      Shows you pictures of a cat at any pause.
      Jogs on the spot and checks a pulse while you talk.
      Thinks that everything is a cover-up, and is pleased to be asked.
      Makes quotation marks in the air round ordinary words.
      Keeps glancing out at a badly parked car.
      Says "Can I put you on hold?" to your face.
  person-manner-space:
    extends: person-manner
    helper: true
    tags: [space]
    rows: |
      Says "over" on finishing, even face to face.
      Lets go of things in mid-air and is annoyed when they fall.
      Checks the air gauge on entering any room.
      Breaks off to argue with an earpiece.
      Thanks every door and machine.
      Gives the odds of survival for everyday tasks.
      Speaks through a translator that is far more polite than the tone.
      Uses slang from eighty years ago, having slept through the rest.
      Cites regulations by number.
      Keeps one hand on a rail at all times.
      Nods and shrugs with the fists, as people do in pressure suits.
      Waits a few seconds before replying, from years of signal lag.
      Reads back every instruction and waits for you to confirm it.
      Calls planets "dirt", and pities anyone born on one.
      Stops to listen whenever the fans change their note.
      Finishes any drink that you leave, hating to see water wasted.
      Tugs at your suit seals by way of greeting.
      Goes blank for a moment to look you up.
      Asks endless questions about weather, never having met any.
      Runs through a spoken checklist before leaving a room.
      Keeps another world's hours, and says good morning at supper.
      Gives directions in degrees and metres.
      Speaks of Earth as an expert, on the strength of old comedies.
      Covers the nearest camera before saying hello.
      Pats the wall and reassures it when anything creaks.
      Tells you what each minute of talk is costing in air.
