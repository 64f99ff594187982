# yaml-language-server: $schema=../../schemas/pack.json
format: 1
# A row's tags say what it takes for granted. It is never dealt in a timeline that `lacks` one of them.
tables:
  scene:
    title: Opening Scenes
    description: Roll once for where all the Travelers are when the game opens.
    columns: [problem, recap]
    hidden: [recap]
    rows:
      - text: "You are all in a coin laundry, watching one red sock go round in a stranger's white wash. The stranger is large and will be back any second."
        problem: "A large stranger lifts his newly pink shirts out of the laundry's machine. He looks at them, then at your feet, where you are wearing one red sock."
        recap: "the coin laundry, with a red sock in a stranger's white wash"
        tags: [money, water, metal, copies]
      - text: "You are all lost in a furniture showroom, in a pretend kitchen. A family in the pretend bedroom next door seems to have been here for days."
        problem: "A family that has been lost in this showroom for days offers you its map of the way out. In return, one of you must stay behind and be the new grandmother."
        recap: "the furniture showroom, where you were lost in a pretend kitchen"
      - text: "It is the last round of a pub quiz. You have one pencil and a bowl of peanuts, and the next table is cheating with a periscope."
        problem: "The cheats at the next table drop their periscope in your lap, just as the quizmaster comes to investigate."
        recap: "the pub quiz, where the next table was cheating with a periscope"
        tags: [contests]
      - text: "You are all stuck in an elevator with a dessert cart, a cello and a man who keeps pressing the alarm to the tune of a waltz."
        problem: "A voice on the intercom says that the stuck elevator will move once it is nine pounds lighter. A cellist hugs her cello, a waiter guards his desserts, and both look at you."
        recap: "the stuck elevator, with a dessert cart and a cello"
        tags: [wheels, grip, statements, metal, vehicles]
      - text: "The wedding has seated you all at table nineteen, between the coats and the chocolate fountain. The bride's father has just turned to page twelve of his speech."
        problem: "The bride slips you a note about her father's speech: \"Stop him before page thirteen.\" He licks his thumb."
        recap: "the wedding, where the bride's father would not stop talking"
        tags: [statements]
      - text: "You are all in a vet's waiting room, among leashes, leaflets and plastic cones. An unattended box is inching towards the exit."
        problem: "Somebody's box shuffles up to your ankle and growls. The vet puts her head out and asks you to bring your pet through."
        recap: "the vet's waiting room, where a box was escaping"
        tags: [copies]
      - text: "The supermarket closes in five minutes. You are all in the only queue, behind a woman paying for sixty melons with a shoebox of coupons."
        problem: "The woman ahead of you at the till is one coupon short, and starts counting again. You lean on the counter, and her sixty melons begin to roll."
        recap: "the supermarket queue, held up by sixty melons"
        tags: [money, grip, copies]
      - text: "You are all helping a friend move house. The sofa is wedged on the stairs, every box is labelled \"stuff\", and the friend has gone for coffee."
        problem: "The sofa that you are carrying upstairs slips a step, with you underneath. From somewhere inside it comes the miaow of your friend's cat."
        recap: "the house move, with a sofa wedged on the stairs"
        tags: [grip]
      - text: "A fire drill has left you all in the office car park with a megaphone, a swivel chair and half a birthday cake. Someone smells actual smoke."
        problem: "Real smoke is coming from the office, where you left some birthday candles burning on your desk. The boss hands you a megaphone and tells you to find the culprit."
        recap: "the office fire drill, which began to smell of real smoke"
        tags: [wheels, vehicles, outdoors, metal, fire, copies]
      - text: "You are all at airport baggage claim. So far the belt has produced one ski, a burst suitcase and a sleeping member of staff."
        problem: "Your bag comes round the baggage belt at last, under a sleeping man's head. In ten seconds they both go back through the flaps."
        recap: "the baggage claim, with a member of staff asleep on the belt"
        tags: [vehicles, outdoors, borders]
      - text: "Rain is hammering the campsite. You have eleven poles, a mallet and the instructions for a different tent, and the couple next door have pulled up chairs."
        problem: "A gust fills your half-built tent, and it sets off for the lake with your foot in a guy rope. The campers next door pour some tea."
        recap: "the rainy campsite, with a tent that would not go up"
        tags: [water, outdoors, weather, copies]
      - text: "You are all backstage at the school play, holding glue, tinsel and a cardboard moon. The child playing the carrot is refusing to go on."
        problem: "The school play has reached the carrot's big scene, and the carrot won't go on. The teacher says that either you talk him round or you wear the costume."
        recap: "the school play, where the carrot refused to go on"
        tags: [statements]
      - text: "The vegetable show is about to be judged. You are all in the tent, among scales and ribbons, and somebody has taken a bite out of the champion turnip."
        problem: "The judge announces that she will be checking everyone's teeth against the bite in the champion turnip. You did skip breakfast."
        recap: "the vegetable show, where someone bit the champion turnip"
        tags: [copies, statements, contests]
      - text: "You are all at a beginners' pottery class, up to the elbows. The teacher has stepped out to take a call, and one wheel is speeding up."
        problem: "Your potter's wheel won't slow down. Your vase is now taller than you are, and is leaning towards the teacher's life's work."
        recap: "the pottery class, with one wheel out of control"
        tags: [wheels]
      - text: "Your train has been sitting in a field for an hour. The snack trolley is down to mustard and spoons, and a passenger is organising an election."
        problem: "The stranded passengers have nominated you for president of the train. Your opponent promises to share out your packed lunch, and the carriage wants to hear your reply."
        recap: "the stranded train, where the passengers held an election"
        tags: [wheels, vehicles, outdoors, metal]
      - text: "You are all in rented shoes at the bowling alley. A child's ball has stopped halfway down the lane, and the manager is setting out with a mop."
        problem: "You let go of your bowling ball just as the manager steps out with his mop. It has jumped into his lane, and is gaining on him."
        recap: "the bowling alley, where a child's ball stopped halfway"
        tags: [grip]
      - text: "Twenty six-year-olds have just had cake. You are all holding balloons and paper plates, and the magician has locked himself in his van."
        problem: "A six-year-old puts the missing magician's hat on your head. The rest of the party sits down and starts to chant, \"Trick! Trick!\""
        recap: "the children's party, where the magician hid in his van"
        tags: [wheels, vehicles, outdoors, metal, crowds, copies]
      - text: "You are all tagging along on a museum tour of helmets, pots and one whale skeleton. The guide is walking backwards towards something priceless."
        problem: "Your museum guide, walking backwards, is three steps from the prop that holds up a whale skeleton. She has warned you that one more interruption gets you thrown out."
        recap: "the museum tour, with a guide who walked backwards"
        tags: [running, copies]
      - text: "It is two in the morning at a roadside diner. The jukebox is stuck, the pies are revolving, and the cook is resigning one saucepan at a time."
        problem: "The diner's cook drops his apron over your head and walks out. Thirty hungry wrestlers walk in."
        recap: "the roadside diner, where the cook was resigning"
        tags: [wheels, grip, outdoors, metal, crowds, copies]
      - text: "You are all at a yard sale, browsing lamps, golf clubs and a stuffed trout. The owner has just come home and knows nothing about it."
        problem: "The man running the yard sale hands you the cash box and hops over the fence. The real owner would like to know why you are holding her stuffed trout."
        recap: "the yard sale, which the owner knew nothing about"
        tags: [money, outdoors, copies]
      - text: "The tide is coming in on your picnic. You have buckets, spades and an inflatable crocodile, and somebody's uncle is still buried up to the neck."
        problem: "You have buried somebody's uncle up to the neck in sand, and a wave has just taken the spades. He wakes up and asks you why his chin is wet."
        recap: "the beach picnic, with an uncle buried below the tide line"
        tags: [water, outdoors, copies]
      - text: "You are all waiting at the passport office, holding tickets in the nine hundreds. They are calling number six, and the photo booth won't stop flashing."
        problem: "The passport office is calling number seven, and you find ticket eight stuck to your shoe. Of the nine hundred people ahead of you, only a very determined nun has noticed."
        recap: "the passport office, where the queue never moved"
        tags: [grip, borders, crowds]
      - text: "The hotel breakfast ends in three minutes. You are all armed with tongs and tiny jams, the toaster is smoking, and a rugby team is on the stairs."
        problem: "You have the hotel's last sausage in your tongs. A rugby captain fills the doorway and says that he has been thinking about it all night."
        recap: "the hotel breakfast, with a rugby team on the way"
        tags: [metal, fire, statements]
      - text: "You are all on a first aid course, surrounded by bandages and rubber dummies. The instructor is lying on the floor, and nobody is sure it's a demonstration."
        problem: "Your first aid instructor is still flat on the floor. The class decides that this is the exam, and that you are first."
        recap: "the first aid course, where the instructor lay down and stayed there"
        tags: [copies]
      - text: "Story hour at the library has turned ugly over the ending. You are all sheltering behind the returns desk with a date stamp and a glove puppet."
        problem: "The children besieging the library desk will go home in return for a better end to their story. They will negotiate only with the glove puppet, and it is on your hand."
        recap: "the library, where story hour became a riot"
        tags: [crowds]
      - text: "You are all in one small car, halfway through a car wash, with a week's shopping on your laps. The sunroof has started to open."
        problem: "The sunroof is wide open in the car wash, and the button comes off in your hand. The big brush is ten seconds away, and you are holding the eggs."
        recap: "the car wash, where the sunroof came open"
        tags: [wheels, vehicles, water, metal, copies]
      - text: "A residents' meeting about one hedge is entering its third hour. You are all by the coffee pot, and someone has brought a scale model and real shears."
        problem: "The vote on cutting down a hedge is tied, and you have just stretched. The chairman, holding the shears, asks which side you were voting for."
        recap: "the residents' meeting about one hedge"
        tags: [outdoors, metal, blades]
      - text: "You are all in a hardware shop, between the plungers and the rope. The paint shaker is running, and the assistant is holding the lid."
        problem: "An open tin is working its way out of the shop's paint shaker, towards a customer in a wedding dress. You are nearest."
        recap: "the hardware shop, with a lidless tin in the paint shaker"
        tags: [metal]
      - text: "The ferry is rolling gently. You are all in the cafeteria, where the trays, the ketchup and the cashier's stool slide past every ten seconds."
        problem: "The ferry rolls, and the cashier slides past on her stool, heading for the open deck. She holds out a hand to you, with your change in it."
        recap: "the ferry cafeteria, where everything slid about"
        tags: [vehicles, water, outdoors, copies]
      - text: "You are all at a petting zoo with paper bags of feed. The keeper is counting the goats again and getting a higher number each time."
        problem: "The petting zoo's keeper counts you as a goat and shuts the gate. The real goats have noticed your bag of feed."
        recap: "the petting zoo, where the goats kept multiplying"
        tags: [outdoors]
      - text: "It is the first session at the gym for all of you. There are mats, ropes and giant rubber balls, and a treadmill is slowly eating a towel."
        problem: "A treadmill is eating one end of a towel, and you are wearing the other. The trainer, who thinks you are keen, turns up the speed."
        recap: "the gym, where a treadmill was eating a towel"
        tags: [wheels, copies]
      - text: "You are all at the hairdresser's, in capes, within reach of sprays, rollers and old magazines. A timer rings, and nobody can remember whose it is."
        problem: "The hairdresser has left something on your hair for too long, and it has started to fizz. She has hidden the mirror and is reaching for her coat."
        recap: "the hairdresser's, where nobody knew whose timer had rung"
        tags: [copies, mirrors]
      - text: "The film has broken down at the best part. You are all in row F with popcorn and enormous drinks while an usher acts out the rest."
        problem: "The usher who is acting out the broken film needs someone to play the shark, and points his torch at you. The audience wants its money's worth."
        recap: "the cinema, where an usher had to act out the film"
        tags: [money, crowds]
      - text: "You are all sharing one pedal boat on the park lake, with a loaf and an umbrella. The attendant is calling your number, and the ducks are closing in."
        problem: "An enormous duck climbs into your pedal boat, sits on the rudder and looks at the loaf in your lap. The boat is turning towards the fountain."
        recap: "the pedal boat, surrounded by ducks"
        tags: [wheels, vehicles, grip, water, outdoors, birds]
      - text: "A power cut has hit the family dinner. You are all round the table with candles and a gravy boat, and the roast is no longer where it was."
        problem: "Something under the dinner table lays the missing roast in your lap. Grandma lifts a candle and starts checking each guest."
        recap: "the family dinner, where the roast vanished in a power cut"
        tags: [fire, copies]
      - text: "You are all at a bus stop in the snow with a shovel, a sled and someone's new mattress. Across the road, children are stockpiling snowballs."
        problem: "Twelve children with snowballs have your bus stop surrounded. Their leader comes over under a white flag, and gives you one minute to hand over your sled."
        recap: "the snowy bus stop, under threat from children with snowballs"
        tags: [wheels, vehicles, outdoors, weather, metal, copies]
  transition:
    title: Transitions
    description: Read one between turns to carry everyone to the next moment, whether or not the timeline has changed.
    rows:
      - Somewhere a kettle clicks off, and the universe takes that as its cue.
      - {text: "You all round a corner, and the corner looks as surprised as you do.", tags: [corners]}
      - {text: "There follows a short chase, which nobody will ever agree about.", tags: [running]}
      - Two people carry a wardrobe past, and by the time it has gone, things have moved on.
      - Reality pats its pockets, finds everything more or less there, and carries on.
      - One awkward silence later, you hear footsteps.
      - Let us skip the next ten minutes, which do none of you any credit.
      - {text: "A passing parade sweeps you all up and puts you down a little way off, holding flags.", tags: [crowds]}
      - Everyone's ears pop, in alphabetical order.
      - "You all agree never to speak of this, and get about six steps."
      - The dust settles, thinks better of it, and gets up again.
      - {text: "Someone says, \"Well, at least it can't get any stranger,\" and somewhere a pencil makes a note.", tags: [statements]}
      - After a brief stop for sandwiches, the crisis resumes.
      - You take a shortcut, which is longer but has a gift shop.
      - A caretaker sweeps up what is left of the moment and asks you to lift your feet.
      - {text: "Meanwhile, about three metres to the left, trouble has been waiting politely.", tags: [left]}
      - Time passes, without signalling.
      - You all back away, whistling, straight into the next problem.
      - {text: "A newspaper blows by with a picture of what just happened, and your names spelled wrong.", tags: [weather]}
      - For four whole seconds nothing happens, and it is lovely.
      - The lights dip, there is a sound of furniture being dragged, and the lights come back.
      - A bell rings for the next round, although nobody remembers entering.
      - You follow a sign marked "This Way" until you meet one marked "Sorry".
      - Everybody blinks at once, and the world uses the time to straighten its tie.
      - A quick head count comes out right on the third try, so you press on.
      - Far away, a butterfly sees what you did and cracks its knuckles.
      - The ground gives a small shrug and tips you all into the rest of the afternoon.
      - Cue a montage, mostly of you all arguing about directions.
      - You leave with great dignity, come back for a coat, and leave again.
      - History writes that down, stares at it, and turns the page.
      - {text: "A fog rolls in, realises it has the wrong address, and rolls out.", tags: [weather]}
      - {text: "A revolving door takes you all in and lets you out in a different order.", tags: [wheels, doors]}
      - Your belongings hum a few notes together and stop when you look.
      - Just as you get your breath back, somebody behind you clears their throat.
      - {text: "A bus takes you all one stop, and the driver asks you not to use it again.", tags: [wheels, vehicles, outdoors, metal]}
      - In another life you all go home for a nice bath, but not in this one.
