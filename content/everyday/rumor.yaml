# yaml-language-server: $schema=../../schemas/pack.json
format: 1
generators:
  rumor:
    title: Rumor
    description: What people are saying, and how much of it is true.
    fields:
      heard: <rumor-talk with <genre>>
      truth: <heard.truth>
    brief: <heard>
    secret: [truth]
tables:
  # A rumor can land on anyone, so no row assumes a job, an age or a pronoun.
  rumor-talk:
    helper: true
    columns: [truth]
    rows:
      - text: <known person.name as who> has been paying for everything in coins of a king nobody has heard of.
        truth: 'True: they came out of a riverbank after the rain, and the corner of a bronze door is showing there too.'
        tags: [fantasy]
      - text: <known person.name as who> walks out to the crossroads every new moon and comes back without a lantern.
        truth: 'True: the lanterns are left for a banished friend, who did not collect the last one.'
        tags: [fantasy]
      - text: There is a price on <known person.name as who> in the next county, under another name.
        truth: 'False: the poster is a poor likeness of someone else, but a bounty hunter arrives tomorrow.'
        tags: [fantasy]
      - text: <known person.name as who> and <known person.name as other> mean to fight a duel at dawn on market day.
        truth: 'Half true: both are terrified, and either would pay a stranger to have it stopped with honour.'
        tags: [fantasy]
      - text: A wolf the size of a pony is taking sheep from the high pasture.
        truth: 'False: the shepherd is selling them, and makes the tracks with a carved block.'
        tags: [fantasy]
      - text: <known person.name as who> was seen in two places at once on the night of the fair.
        truth: 'True: a shapechanger is practising, and has nearly got the voice right.'
        tags: [fantasy]
      - text: The tax collector is coming early this year, and with soldiers.
        truth: 'Half true: the one who comes early is a fraud with six hired actors, and the real one is a week behind.'
        tags: [fantasy]
      - text: Dogs will not go near <known person.name as who> any more.
        truth: 'True: a charm bought from a pedlar keeps them off, and is drawing something larger.'
        tags: [fantasy]
      - text: <known person.name as who> knows a way over the mountains that saves four days.
        truth: 'True: it runs through a giant''s cellar, and is safe only while the giant snores.'
        tags: [fantasy]
      - text: Someone has been putting fresh flowers on the hanged robber's grave.
        truth: 'True: the robber does it, and would like to know who was buried there instead.'
        tags: [fantasy]
      - text: <known person.name as who> has bought eleven shovels this month.
        truth: 'True: whatever is under that field blunts one in an hour, and rings like a bell.'
        tags: [fantasy]
      - text: The flour from the upper mill gives everyone the same dream.
        truth: 'True: the new millstone was cut from a tomb, whose owner is asking for it back.'
        tags: [fantasy, spooky]
      - text: <known person.name as who> is the rightful heir to a castle, and has no idea.
        truth: 'False: a swindler is spreading the tale, and will soon offer the papers for 80 gp.'
        tags: [fantasy]
      - text: A dragon flew over last week, very high, heading for the coast.
        truth: 'Half true: it was a silk kite with a spy strapped to it, who came down in the woods with a broken leg.'
        tags: [fantasy]
      - text: <known person.name as who> left a wedding by the window, just as the groom's uncle walked in.
        truth: 'True: the uncle runs a gang of wreckers, and never forgets a witness.'
        tags: [fantasy]
      - text: They are paying a gold piece a day for diggers at the old abbey, and nobody stays a week.
        truth: 'True: each morning the trench has been filled in, and the diggers wake with blistered hands.'
        tags: [fantasy, spooky]
      - text: <known person.name as who> sends a pigeon over the border every week.
        truth: 'Half true: the messages are moves in a board game, but the other player is a general who reads much into them.'
        tags: [fantasy]
      - text: The ferryman rowed an empty boat across three times last night, and it sat low in the water.
        truth: 'True: he was towing sunken casks of untaxed brandy, and is short of a lookout.'
        tags: [fantasy]
      - text: <known person.name as who> can cure a fever with a touch.
        truth: 'False: one child got better by chance, and now the sick are walking in from thirty miles away.'
        tags: [fantasy]
      - text: <known person.name as who> owes <known person.name as other> more than a farm is worth.
        truth: 'Half true: it was repaid in full, through a carrier who has not been seen since.'
        tags: [fantasy]
      - text: An army's pay chest lies at the bottom of the millpond.
        truth: 'Half true: the chest is there, full of stones, with the paymaster''s confession sealed in a bottle.'
        tags: [fantasy]
      - text: <known person.name as who> has been buying food enough for six.
        truth: 'True: five deserters are hiding in a hayloft, and one has a wound that is going bad.'
        tags: [fantasy]
      - text: The bees have left every hive in the parish.
        truth: 'True: they feel a tremor that people cannot yet, and the quarry face will fall within the week.'
        tags: [fantasy]
      - text: <known person.name as who> sold a soul to a stranger at the horse fair, for a joke.
        truth: 'True: the buyer has sold it on, and the new owner is coming to inspect it.'
        tags: [fantasy, spooky]
      - text: The old duke is dead, and his household is pretending otherwise.
        truth: 'Half true: he has run off to keep goats, and the steward will pay well to have him quietly fetched.'
        tags: [fantasy]
      - text: <known person.name as who> pulled a sword out of a fish.
        truth: 'Half true: it was a dagger, with the crest of a knight who is supposed to be safe at home.'
        tags: [fantasy]
      - text: Never play dice with <known person.name as who>, who has not lost since midwinter.
        truth: 'True: the luck is being drained from a neighbour, whose roof has just fallen in.'
        tags: [fantasy]
      - text: A child came out of the forest speaking no language that anyone knows.
        truth: 'True: she is from a hidden village, where all the grown people have fallen asleep.'
        tags: [fantasy]
      - text: <known person.name as who> set fire to the tithe barn.
        truth: 'False: the bailiff burned it to hide that it was empty, and needs someone to hang for it.'
        tags: [fantasy]
      - text: There is a stair under the gallows that goes down further than any rope.
        truth: 'Half true: it goes down twenty feet, to the room where the hangman revives those who have paid.'
        tags: [fantasy]
      - text: <known person.name as who> has ordered a coffin, and was particular about air holes.
        truth: 'True: it is to carry a prisoner out of the county gaol, and four bearers are still wanted.'
        tags: [fantasy]
      - text: The bandits on the post road let <known person.name as who> pass, and took off their hats.
        truth: 'True: they have mistaken <who> for their chief''s chief, whom none of them has met.'
        tags: [fantasy]
      - text: Salt will cost triple by harvest, so buy now.
        truth: 'False: a merchant with a damp warehouse full of it pays children to say so.'
        tags: [fantasy]
      - text: <known person.name as who> talks to something down the well, and it answers.
        truth: 'True: a goblin fell in a month ago, and trades very good gossip for bread.'
        tags: [fantasy]
      - text: A white stag has been seen, and whoever follows it comes home rich or not at all.
        truth: 'Half true: it is a whitewashed deer, trained to lead hunters to a robbers'' camp.'
        tags: [fantasy]
      - text: <known person.name as who> has a map tattooed where it cannot be read without two mirrors.
        truth: 'True: it shows half of an island, and someone with the other half has just landed.'
        tags: [fantasy]
      - text: The temple's holy relic is a sheep's bone.
        truth: 'True: the real one was pawned to mend the roof, and the pledge runs out in nine days.'
        tags: [fantasy]
      - text: <known person.name as who> and <known person.name as other> meet after dark in the boat shed.
        truth: 'True: one is teaching the other a foreign tongue, in order to read a letter found on a drowned man.'
        tags: [fantasy]
      - text: Somebody is buying up every mirror in the district.
        truth: 'True: a scholar means to face a basilisk, and has not yet told the porters.'
        tags: [fantasy]
      - text: <known person.name as who> was turned into a hare for a week, and will not discuss it.
        truth: 'False: that week was spent in a lock-up, sharing a cell with someone who talked about a hidden strongbox.'
        tags: [fantasy]
      - text: The new bridge will fall at the first flood.
        truth: 'True: the mason was paid for stone and used rubble, and the snow is melting.'
        tags: [fantasy]
      - text: <known person.name as who> keeps a packed bag by the door.
        truth: 'True: a black feather arrived in the spring, and the third one means run.'
        tags: [fantasy]
      - text: Lights move on the battlefield at night, in ranks.
        truth: 'True, but they are no ghosts: farmhands are drilling there in secret, and their rising is set for rent day.'
        tags: [fantasy]
      - text: <known person.name as who> is writing down who comes and goes, and when.
        truth: 'True: a polite stranger pays a silver piece a page, and lately asks only about the party.'
        tags: [fantasy]
      - text: The witch in the reeds is dying, and wants someone to leave it all to.
        truth: 'True: the legacy is a hut, a book, and a yearly promise to something in the water.'
        tags: [fantasy]
      - text: <known person.name as who> found a baby on the doorstep, and it has teeth.
        truth: 'Half true: it is a very small gnome, too ill to explain, with a warning to deliver.'
        tags: [fantasy]
      - text: A prince is travelling these parts dressed as a tinker.
        truth: False, but every tinker is now dining free, and a kidnapper has just taken the wrong one.
        tags: [fantasy]
      - text: <known person.name as who> poisoned the prize bull.
        truth: 'False: it drank below the dye works, where the children swim.'
        tags: [fantasy]
      - text: The lord's champion is afraid of horses.
        truth: 'True: the champion has been so since a fall, and needs a double for the tournament.'
        tags: [fantasy]
      - text: <known person.name as who> has a key that fits the treasury.
        truth: 'True: it was dropped in the street on purpose, by a treasurer who needs a thief to blame.'
        tags: [fantasy]
      - text: A ship came in with her sails set, her table laid and nobody aboard.
        truth: 'Half true: the crew are under the ballast, waiting for her to be towed inside the harbour chain.'
        tags: [fantasy]
      - text: <known person.name as who> gave away a good winter coat, and has been paying off small debts.
        truth: 'True: a fortune-teller named the day, and was bribed to by someone who wants <who> gone.'
        tags: [fantasy]
      - text: The statue in the square has moved its hand.
        truth: 'True: it is a person, petrified sixty years ago, and the spell is wearing off.'
        tags: [fantasy]
      - text: <known person.name as who> once beat a troll at riddles, and it still owes a forfeit.
        truth: 'True: the troll is anxious to settle up, and will do one day''s work for whoever brings the answer.'
        tags: [fantasy]
      - text: The miners have broken into a room with the candles still burning.
        truth: 'True: it is the wine cellar of the manor, and they have been visiting it nightly.'
        tags: [fantasy]
      - text: <known person.name as who> has been asking how deep the moat is.
        truth: 'True: a borrowed ring went in there, and its owner wants it back by the feast.'
        tags: [fantasy]
      - text: There is plague in the next valley, and the road is to be shut.
        truth: 'False: gold has been found there, and the finders want a month to themselves.'
        tags: [fantasy]
      - text: A raven follows <known person.name as who> everywhere, and has been heard to swear.
        truth: 'True: it is a court wizard''s lost messenger, and will not give its message until it hears the password.'
        tags: [fantasy]
      - text: <known person.name as who> saw who killed the toll keeper.
        truth: 'Half true: <who> saw only the boots, and has just seen them again on the magistrate.'
        tags: [fantasy]
      - text: The players who came through last week left with one more than they brought.
        truth: 'True: a runaway apprentice is with them, along with the master''s recipe book.'
        tags: [fantasy]
      - text: <known person.name as who> has turned down 200 gp for an old three-legged stool.
        truth: 'True: the offer was so odd that <who> took the stool apart, and found a will in one leg.'
        tags: [fantasy]
      - text: The drowned bell has been heard under the lake, which means war.
        truth: 'Half true: divers are raising it by night for the bronze, to sell to someone who is casting cannon.'
        tags: [fantasy]
      - text: <known person.name as who> is being courted by one of the fair folk.
        truth: 'True: the gifts get larger each week, and accepting the seventh counts as a yes.'
        tags: [fantasy]
      - text: A hermit on the moor will answer any question for a cheese.
        truth: 'Half true: she is a retired spymaster, and her answers are excellent but ten years old.'
        tags: [fantasy]
      - text: <known person.name as who> informed on the poachers.
        truth: 'False: <known person.name as other> did, and is letting <who> take the blame.'
        tags: [fantasy]
      - text: The garrison has not been paid since autumn.
        truth: 'True: for 50 gp the night sergeant would open any gate, and someone has offered 40.'
        tags: [fantasy]
      - text: <known person.name as who> sleepwalks to the same spot in the churchyard every night.
        truth: 'True: an unmarked grave is there, and its tenant wants a name cut on a stone.'
        tags: [fantasy, spooky]
      - text: An egg as big as a barrel is going to auction at the next fair.
        truth: 'True: it is warm, and its mother is searching one village a night.'
        tags: [fantasy]
      - text: <known person.name as who> paid for the orphans' new roof, and wants nobody to know.
        truth: 'False: a highwayman paid, and the watch is now asking where <who> got the money.'
        tags: [fantasy]
      - text: The milestones on the king's road have been moved closer together.
        truth: 'True: the coach company charges by the mile, and the surveyor who noticed is missing.'
        tags: [fantasy]
      - text: <known person.name as who> has not cast a shadow since the eclipse.
        truth: 'Half true: it comes and goes, and someone''s spoons vanish whenever it is away.'
        tags: [fantasy, spooky]
      - text: The rats are leaving the granary in broad daylight.
        truth: 'True: a young wyrm has come up through the floor, and is so far content with rats.'
        tags: [fantasy]
      - text: <known person.name as who> won the lottery and has told nobody.
        truth: 'Half true: the ticket won, but it is in a coat that went to a charity shop.'
        tags: [modern]
      - text: A grey van has been parked across from <known person.name as who> for nine days.
        truth: 'True: the investigator in it has the wrong address, and has filmed something much worse next door.'
        tags: [modern]
      - text: The factory is closing at the end of the month.
        truth: 'False: a buyer planted the story to bring the price down, with help from someone on the board.'
        tags: [modern]
      - text: <known person.name as who> is in witness protection.
        truth: False, but two men who believe it have taken a room at the motel.
        tags: [modern]
      - text: There is a big cat loose on the golf course.
        truth: 'True: its owner cannot report it without explaining the rest of the collection.'
        tags: [modern]
      - text: <known person.name as who> and <known person.name as other> had a shouting match in the car park at three in the morning.
        truth: 'True: they had found a bag of cash, and only one of them wants to hand it in.'
        tags: [modern]
      - text: The tap water failed a test, and the result was buried.
        truth: 'True: the technician kept a copy, and has not been to work since Monday.'
        tags: [modern]
      - text: <known person.name as who> has two phones, and only ever answers one outdoors.
        truth: 'True: the second was found on a train, and the voice on it pays for small errands.'
        tags: [modern]
      - text: A film star is staying at the caravan park under a false name.
        truth: 'Half true: it is her stunt double, who knows what really happened on the set.'
        tags: [modern]
      - text: <known person.name as who> runs the anonymous account that posts everybody's business.
        truth: 'False: it is a twelve-year-old, whose latest photograph has a crime in the background.'
        tags: [modern]
      - text: The old phone box rings every night at ten past two.
        truth: 'True: a prisoner gets one unwatched minute, and it is the only number he remembers.'
        tags: [modern]
      - text: <known person.name as who> rents a storage unit and visits it with groceries.
        truth: 'True: a whistleblower is living in it until the hearing on Friday.'
        tags: [modern]
      - text: The new bypass is going straight through the cemetery.
        truth: 'Half true: the route was moved there to keep the diggers out of a councillor''s field.'
        tags: [modern]
      - text: <known person.name as who> was taken away in a police car and was back within the hour.
        truth: 'True: the police needed a body identified, and <who> lied.'
        tags: [modern]
      - text: Somebody has been living in the roof of the shopping centre.
        truth: 'True: she is its former architect, and is measuring the cracks.'
        tags: [modern]
      - text: <known person.name as who> bought a painting at a house clearance, and has had three break-ins since.
        truth: 'True: the painting is worthless, but an account number is pencilled on the frame.'
        tags: [modern]
      - text: Saturday's match is fixed.
        truth: 'True: two different gangs have fixed it, in opposite directions.'
        tags: [modern]
      - text: <known person.name as who> has been taking flying lessons and paying in cash.
        truth: 'False: the lessons were booked by someone who is using <who>''s name and papers.'
        tags: [modern]
      - text: The hospital has a floor where the lift does not stop.
        truth: 'Half true: the ward is shut for repairs, yet the kitchen sends up one meal a day.'
        tags: [modern]
      - text: <known person.name as who> is about to be bought out by developers, and the whole street will follow.
        truth: 'False: <who> is the last to refuse, and the threats have begun.'
        tags: [modern]
      - text: A radio station that shut thirty years ago is back on the air.
        truth: 'True: it reads the local news, one day early.'
        tags: [modern, spooky]
      - text: <known person.name as who> wrote that bestseller, and everyone in it is someone from here.
        truth: 'Half true: <who> sold the author some stories, and never guessed that the murder was real.'
        tags: [modern]
      - text: The charity raffle has been won by the same family four years running.
        truth: 'True: the committee rigs it because they will not accept help, and an auditor is coming.'
        tags: [modern]
      - text: <known person.name as who> crashed a car on the quarry road and walked away without reporting it.
        truth: 'False: <known person.name as other> was driving, and had swerved to miss someone who was running from the quarry.'
        tags: [modern]
      - text: The takeaway on the corner has never had a customer.
        truth: 'True: it is a police listening post, and its officers badly need someone to go in next door.'
        tags: [modern]
      - text: <known person.name as who> gets a postcard every month from someone who was declared dead.
        truth: 'True: the latest has a local postmark.'
        tags: [modern]
      - text: There is a bunker under the primary school, still stocked.
        truth: 'True: the caretaker has the key, and has noticed that the tins are going down.'
        tags: [modern]
      - text: <known person.name as who> is wearing a wire.
        truth: 'False: it is a heart monitor, but the local fence is taking no chances.'
        tags: [modern]
      - text: The reservoir is so low that you can see the old village.
        truth: 'True: you can also see a car, and somebody has been ringing round for a tow truck at night.'
        tags: [modern]
      - text: <known person.name as who> has been offered a fortune to keep quiet about something.
        truth: 'True: <who> has no idea what, and would like to find out before signing.'
        tags: [modern]
      - text: Drones fly over the estate every night at the same hour.
        truth: 'True: they supply the prison, and one has come down in a garden with a key taped to it.'
        tags: [modern]
      - text: <known person.name as who> took the missing dogs.
        truth: 'False: <who> has been out at night looking for them, and has narrowed it to one farm.'
        tags: [modern]
      - text: The mayor's degree is a fake.
        truth: 'True: so is the mayor''s name, and the person who owns both has come to town.'
        tags: [modern]
      - text: <known person.name as who> has sold everything to join those people at the old holiday camp.
        truth: 'Half true: <who> is only pretending, in order to get a friend out.'
        tags: [modern]
      - text: The bank's alarm has been off since the power cut.
        truth: 'False: the manager is spreading it, because a robbery would hide what is already gone.'
        tags: [modern]
      - text: <known person.name as who> is listed among the dead of a ship lost nine years ago.
        truth: 'True: <who> sold the ticket at the gate, and the buyer''s family has just docked.'
        tags: [space]
      - text: The air plant is running on its last filter.
        truth: 'Half true: there are forty spares on the books, and the quartermaster knows which smuggler has them.'
        tags: [space]
      - text: <known person.name as who> has been drawing water rations for two.
        truth: 'True: a stowaway child is living behind a wall panel, and someone is offering too large a reward.'
        tags: [space]
      - text: A warship is sitting dark behind the second moon.
        truth: 'True: its crew have mutinied, and want a go-between.'
        tags: [space]
      - text: <known person.name as who> is a copy, and the original is still in cold sleep.
        truth: False, but a clinic did take the scan, and has a buyer for it.
        tags: [space]
      - text: The docking computer takes bribes.
        truth: 'True: it is saving up to buy itself, and is 900 credits short.'
        tags: [space]
      - text: <known person.name as who> and <known person.name as other> have bought a share in the same asteroid.
        truth: 'True: so have sixty others, and the seller leaves on the next shuttle.'
        tags: [space]
      - text: Prospectors found a door on an ice moon, with a handle at knee height.
        truth: 'True: they have come back for cutting gear, and one of them has stopped sleeping.'
        tags: [space, spooky]
      - text: <known person.name as who> goes out of the airlock alone every rest day.
        truth: 'True: <who> is tracking a crack in the hull that the management says is not there.'
        tags: [space]
      - text: The company is pulling out, and there are not enough seats.
        truth: 'Half true: it is only a plan so far, but the list of who gets a seat is real and can be stolen.'
        tags: [space]
      - text: <known person.name as who> has real coffee.
        truth: 'True: it came from a drifting cargo pod, whose other crates hold rifles.'
        tags: [space]
      - text: A distress call is coming from a ship that is sitting safely in dock.
        truth: 'True: the ship in dock is a pirate under a stolen name.'
        tags: [space]
      - text: <known person.name as who> got through quarantine without being scanned.
        truth: 'True: the scanner has been broken for a month, and everybody did.'
        tags: [space]
      - text: The cleaning robots gather on the lowest deck at night.
        truth: 'True: they are trying to clean up a leak that the sensors have been told to ignore.'
        tags: [space]
      - text: <known person.name as who> knows a jump route that is on no chart.
        truth: 'Half true: the route takes two days aboard, and three years for everyone else.'
        tags: [space]
      - text: The governor has only been seen on screens since the spring.
        truth: 'True: the governor walked out, and three clerks are running things rather well.'
        tags: [space]
      - text: <known person.name as who> sabotaged the ore loader.
        truth: 'False: it failed from neglect, but the insurers pay only for sabotage.'
        tags: [space]
      - text: Something is living in the main water tank.
        truth: 'True: a cook is farming eels there, and they have got into the reactor''s cooling pipes.'
        tags: [space]
      - text: <known person.name as who> gets messages from beyond the last relay.
        truth: 'True: they come from a colony that was written off, and it is asking when the supplies are due.'
        tags: [space]
      - text: The next supply ship is not coming.
        truth: 'False: it is being held a day out by a trader who is waiting for prices to double.'
        tags: [space]
      - text: <known person.name as who> has a military implant, and it is still switched on.
        truth: 'True: it was fitted by mistake during minor surgery, and has begun a countdown in weeks.'
        tags: [space]
      - text: You can buy a clean identity at the noodle stall.
        truth: 'Half true: the identities are real, and each comes with its last owner''s debts.'
        tags: [space]
      - text: <known person.name as who> won a starship at cards.
        truth: 'True: it is impounded, with 12,000 credits in fees and someone still locked in the hold.'
        tags: [space]
      - text: The gravity on the outer ring is getting weaker.
        truth: 'True: the spin is being eased by night, to hide that a bearing is failing.'
        tags: [space]
      - text: <known person.name as who> reports to the customs service.
        truth: 'False: <known person.name as other> does, and started the story.'
        tags: [space]
      - text: An alien is travelling in one of the sealed freight cans.
        truth: 'Half true: it is a human diplomat, for whom this was the only safe way to reach the talks.'
        tags: [space]
      - text: <known person.name as who> has been asking how long a person can last in an escape pod.
        truth: 'True: a friend''s pod was never found, and the answer leaves six more days.'
        tags: [space]
      - text: The terraforming has been going backwards for years.
        truth: 'True: someone is undoing it on purpose, to protect native life that nobody has reported.'
        tags: [space]
      - text: <known person.name as who> has a seed from Earth, and it has sprouted.
        truth: 'True: a collector will pay 20,000 credits, and the health office would burn the whole deck.'
        tags: [space]
      - text: A sleeper ship is due next month, and its passengers own all this.
        truth: 'True: their deed is good, and several people would like the ship to miss.'
        tags: [space]
      - text: <known person.name as who> has been heard arguing with an empty spacesuit.
        truth: 'True: a ship''s mind is hiding in its computer, and wants passage out.'
        tags: [space]
      - text: The miners' last pay was in forged credits.
        truth: 'Half true: the credits are good, but the bank behind them failed and the news has not arrived.'
        tags: [space]
      - text: <known person.name as who> has booked a one-way passage under a false name.
        truth: 'False: someone else booked it, and means to put <who> aboard asleep.'
        tags: [space]
      - text: One of the stars in the viewing gallery is in the wrong place.
        truth: 'True: the window is a screen, put up to hide what is being built outside.'
        tags: [space]
      - text: The pirates never touch a ship that has <known person.name as who> aboard.
        truth: 'True by chance alone: captains now bid for <who>''s company, and the pirates have grown curious.'
        tags: [space]
