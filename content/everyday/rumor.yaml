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
  # A rumor can land on anyone, so no row assumes a job, an age or a pronoun. A second person is new, so never the first again.
  rumor-talk:
    helper: true
    columns: [truth]
    rows:
      - text: <known person.name as who> has been paying for everything in coins of a king nobody has heard of.
        truth: 'True: they washed out of a riverbank, where the bronze door of that king''s tomb is now showing.'
        tags: [fantasy]
      - text: <known person.name as who> walks out to the crossroads every new moon and comes back without a lantern.
        truth: 'True: the lanterns are left for a banished friend, who missed the last one and is lying in a bear pit a mile off.'
        tags: [fantasy]
      - text: There is a price on <known person.name as who> in the next county, under another name.
        truth: 'False: the poster is a poor likeness of someone else, but a bounty hunter arrives tomorrow.'
        tags: [fantasy]
      - text: <known person.name as who> and <person.name as other> mean to fight a duel at dawn on market day.
        truth: 'Half true: both are terrified, and either would pay a stranger to have it stopped with honour.'
        tags: [fantasy]
      - text: A wolf the size of a pony is taking sheep from the high pasture.
        truth: 'False: the shepherd is selling them, and makes the tracks with a carved block.'
        tags: [fantasy]
      - text: <known person.name as who> was seen in two places at once on the night of the fair.
        truth: 'True: a shapechanger is practising the part, in order to collect a legacy that is due to <who> next week.'
        tags: [fantasy]
      - text: The tax collector is coming early this year, and with soldiers.
        truth: 'Half true: the one who comes early is a fraud with six hired actors, and the real one is a week behind.'
        tags: [fantasy]
      - text: Dogs will not go near <known person.name as who> any more.
        truth: 'True: a charm bought from a pedlar keeps them off, and its smell is drawing a bear.'
        tags: [fantasy]
      - text: <known person.name as who> knows a way over the mountains that saves four days.
        truth: 'True: it runs through a giant''s cellar, and is safe only while the giant snores.'
        tags: [fantasy]
      - text: Someone has been putting fresh flowers on the hanged robber's grave.
        truth: 'True: the robber does it, for the twin brother who was hanged by mistake.'
        tags: [fantasy]
      - text: <known person.name as who> has worn out nine shovels this month.
        truth: 'True: a giant''s bronze helmet is buried in the bean field, and is worth 300 gp to anyone who can lift it out.'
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
        truth: 'True: the dead monks want to be left alone, and make the diggers fill in the trench again in their sleep.'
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
      - text: <known person.name as who> owes <person.name as other> more than a farm is worth.
        truth: 'Half true: it was repaid in full, through a carrier who has bought an inn with it two towns away.'
        tags: [fantasy]
      - text: An army's pay chest lies at the bottom of the millpond.
        truth: 'Half true: the chest holds stones, and the paymaster''s confession that the gold is in his wife''s grave.'
        tags: [fantasy]
      - text: <known person.name as who> has been buying food enough for six.
        truth: 'True: five deserters are hiding in a hayloft, and one has a wound that is going bad.'
        tags: [fantasy]
      - text: The quarrymen have all stopped taking their dogs to work.
        truth: 'True: the dogs will not go, because they feel the rock moving. The quarry face will fall within the week.'
        tags: [fantasy]
      - text: <known person.name as who> sold a soul to a stranger at the horse fair, for a joke.
        truth: 'True: a devil has bought it from the stranger, and would swap it back for a better joke.'
        tags: [fantasy, spooky]
      - text: The old duke is dead, and his household is pretending otherwise.
        truth: 'Half true: he has run off to keep goats, and the steward will pay well to have him quietly fetched.'
        tags: [fantasy]
      - text: <known person.name as who> pulled a sword out of a fish.
        truth: 'Half true: it was the dagger of a knight who lies murdered in the lake, while his squire lives at home under his name.'
        tags: [fantasy]
      - text: Never play dice with <known person.name as who>, who has not lost since midwinter.
        truth: 'True: the luck is being drained from a neighbour, whose roof has just fallen in.'
        tags: [fantasy]
      - text: A child came out of the forest speaking no language that anyone knows.
        truth: 'True: she is from a hidden village, where the adults have all been put to sleep by a batch of fairy honey.'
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
        truth: 'True: it shows half of the way to a pirate''s gold. The pirate''s daughter has the other half, and has just landed.'
        tags: [fantasy]
      - text: The temple's golden lamp is only brass.
        truth: 'True: the real one was pawned to mend the roof, and the pledge runs out in nine days.'
        tags: [fantasy]
      - text: <known person.name as who> and <person.name as other> meet after dark in the boat shed.
        truth: 'True: they are translating a letter found on a drowned man, which names the harbour master as a spy.'
        tags: [fantasy]
      - text: Somebody is buying up every mirror in the district.
        truth: 'True: a scholar means to face a basilisk, and has not yet told the porters.'
        tags: [fantasy]
      - text: <known person.name as who> was turned into a hare for a week, and will not discuss it.
        truth: 'False: that week was spent in a lock-up, with a thief who said that his strongbox is under the tannery floor.'
        tags: [fantasy]
      - text: The new bridge will fall at the first flood.
        truth: 'True: the mason was paid for stone and used rubble, and the snow is melting.'
        tags: [fantasy]
      - text: <known person.name as who> keeps a packed bag by the door.
        truth: 'True: <who> once gave evidence against a gang, and a friend at the gaol will send a black feather when they get out.'
        tags: [fantasy]
      - text: Lights move on the battlefield at night, in ranks.
        truth: 'True, but they are no ghosts: farmhands are drilling there in secret, and their rising is set for rent day.'
        tags: [fantasy]
      - text: <known person.name as who> is writing down who comes and goes, and when.
        truth: 'True: a bounty hunter pays a silver piece a page, and has mistaken one of the party for a horse thief.'
        tags: [fantasy]
      - text: The witch in the reeds is dying, and wants someone to leave it all to.
        truth: 'True: the legacy is a hut, a book of cures, and the duty of feeding the marsh serpent a calf each spring.'
        tags: [fantasy]
      - text: <known person.name as who> found a baby on the doorstep, and it has teeth.
        truth: 'Half true: it is a very small gnome with a fever, who came to warn that the old dam is about to burst.'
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
        truth: 'True: a fortune-teller said that <who> will die on Friday, having been bribed by a cousin who wants the house.'
        tags: [fantasy]
      - text: The statue in the square has moved its hand.
        truth: 'True: it is the rightful lord, turned to stone sixty years ago by his brother, and the spell is wearing off.'
        tags: [fantasy]
      - text: <known person.name as who> once beat a troll at riddles, and it still owes a forfeit.
        truth: 'True: the troll owes one day''s hard labour, and <who> would sell the claim for 10 gp.'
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
        truth: 'True: it is a wizard''s lost messenger. If given cheese, it says that the duke''s new cook is a poisoner.'
        tags: [fantasy]
      - text: <known person.name as who> saw who killed the toll keeper.
        truth: 'Half true: <who> saw only the boots, and has just seen them again on the magistrate.'
        tags: [fantasy]
      - text: The players who came through last week left with one more than they brought.
        truth: 'True: a runaway apprentice is with them, along with the master''s recipe book.'
        tags: [fantasy]
      - text: <known person.name as who> has turned down 200 gp for an old three-legged stool.
        truth: 'True: one leg hides a will that leaves the manor to a dairymaid. The bidder is the manor''s present owner.'
        tags: [fantasy]
      - text: The drowned bell has been heard under the lake, which means war.
        truth: 'Half true: divers are raising it by night for the bronze, to sell to a baron who is casting cannon.'
        tags: [fantasy]
      - text: <known person.name as who> is being courted by one of the fair folk.
        truth: 'True: the gifts get larger each week, and accepting the seventh counts as a yes.'
        tags: [fantasy]
      - text: A hermit on the moor will answer any question for a cheese.
        truth: 'Half true: she is a retired spymaster, and her answers are excellent but ten years old.'
        tags: [fantasy]
      - text: <known person.name as who> informed on the poachers.
        truth: 'False: <person.name as other> did, and is letting <who> take the blame.'
        tags: [fantasy]
      - text: The garrison has not been paid since autumn.
        truth: 'True: for 50 gp the night sergeant would open any gate, and a bandit chief has offered 40.'
        tags: [fantasy]
      - text: <known person.name as who> sleepwalks to the same spot in the churchyard every night.
        truth: 'True: a pedlar called Tam Orrel lies there unmarked, and will keep calling until his name is cut on a stone.'
        tags: [fantasy, spooky]
      - text: An egg as big as a barrel is going to auction at the next fair.
        truth: 'True: it is warm, and its mother is searching one village a night.'
        tags: [fantasy]
      - text: <known person.name as who> paid for the orphans' new roof, and wants nobody to know.
        truth: 'False: a highwayman paid, and the watch is now asking where <who> got the money.'
        tags: [fantasy]
      - text: The milestones on the king's road have been moved closer together.
        truth: 'True: the coach company charges by the mile, and has locked the surveyor who noticed in its hayloft.'
        tags: [fantasy]
      - text: <known person.name as who> has not cast a shadow since the eclipse.
        truth: 'Half true: the shadow slips off by itself to steal spoons, and has sixty hidden in the bell tower.'
        tags: [fantasy, spooky]
      - text: The cheesemaker has not lost a crumb to mice since the spring.
        truth: 'True: a young wyrm is living under the dairy, and has nearly run out of mice.'
        tags: [fantasy]
      - text: <known person.name as who> won the lottery and has told nobody.
        truth: 'Half true: the ticket won, but it is in a coat that went to a charity shop.'
        tags: [modern]
      - text: A grey van has been parked across from <known person.name as who> for nine days.
        truth: 'True: the investigator in it has the wrong address, but has filmed the neighbour carrying out a body.'
        tags: [modern]
      - text: The old cinema is riddled with asbestos, and will have to come down.
        truth: 'False: a buyer planted the story to bring the price down, and paid a surveyor to agree.'
        tags: [modern]
      - text: <known person.name as who> is in witness protection.
        truth: False, but two hired killers who believe it have taken a room at the motel.
        tags: [modern]
      - text: Someone is digging up the golf course, one green a night.
        truth: 'True: a robber is just out of prison, and buried $90,000 there when it was a wood.'
        tags: [modern]
      - text: <known person.name as who> and <person.name as other> had a shouting match in the car park at three in the morning.
        truth: 'True: they had found a bag of cash, and only one of them wants to hand it in.'
        tags: [modern]
      - text: The school buses failed their safety test, and the result was buried.
        truth: 'True: the mechanic kept a copy, and has been hiding at a sister''s flat since the threats began.'
        tags: [modern]
      - text: <known person.name as who> has two phones, and only ever answers one outdoors.
        truth: 'True: the second was found on a train. The voice on it pays for small errands, which add up to a jewel robbery.'
        tags: [modern]
      - text: A film star is staying at the caravan park under a false name.
        truth: 'Half true: it is her stunt double, who is hiding because she saw the director cut the rope that killed a man.'
        tags: [modern]
      - text: <known person.name as who> has been photographing everybody's back gardens with a drone.
        truth: 'False: it is a twelve-year-old, whose latest picture shows the dentist burying a suitcase of cash.'
        tags: [modern]
      - text: The old phone box rings every night at ten past two.
        truth: 'True: a prisoner gets one unwatched minute, and it is the only number he remembers. He wants his daughter told that he is alive.'
        tags: [modern]
      - text: <known person.name as who> rents a storage unit and visits it with groceries.
        truth: 'True: a whistleblower is living in it until the hearing on Friday.'
        tags: [modern]
      - text: The new bypass is going straight through the cemetery.
        truth: 'True: a councillor had the route moved, to keep the diggers away from the toxic waste in his own field.'
        tags: [modern]
      - text: <known person.name as who> was taken away in a police car and was back within the hour.
        truth: 'True: <who> was asked to identify a body, and falsely named a brother who is hiding from his debts.'
        tags: [modern]
      - text: Somebody has been living in the roof of the shopping centre.
        truth: 'True: she is its architect, and is measuring the cracks. She gives the roof a month.'
        tags: [modern]
      - text: <known person.name as who> bought a painting at a house clearance, and has had three break-ins since.
        truth: 'True: the painting is worthless, but a dead gangster pencilled his bank codes on the frame, and his sons want them.'
        tags: [modern]
      - text: Saturday's match is fixed.
        truth: 'True: two different gangs have fixed it, in opposite directions.'
        tags: [modern]
      - text: <known person.name as who> has been taking flying lessons and paying in cash.
        truth: 'False: a smuggler is taking them under <who>''s name, to leave a false trail for the police.'
        tags: [modern]
      - text: The hospital has a floor where the lift does not stop.
        truth: 'True: the ward is listed as shut, and the police are guarding a wounded witness there.'
        tags: [modern]
      - text: <known person.name as who> is about to be bought out by developers, and the whole street will follow.
        truth: 'False: <who> is the last to refuse, and the threats have begun.'
        tags: [modern]
      - text: A radio station that shut thirty years ago is back on the air.
        truth: 'True: the late presenter''s son plays the old tapes from the boarded-up studio, and slips in clues to who killed his father.'
        tags: [modern, spooky]
      - text: <known person.name as who> wrote that bestseller, and everyone in it is someone from here.
        truth: 'Half true: <who> sold the author some gossip, and the book''s guess that the vet drowned his wife is correct.'
        tags: [modern]
      - text: The charity raffle has been won by the same family four years running.
        truth: 'True: the committee rigs it because they will not accept help, and an auditor is coming.'
        tags: [modern]
      - text: <known person.name as who> crashed a car on the quarry road and walked away without reporting it.
        truth: 'False: <person.name as other> was driving, and swerved to miss a worker escaping from a gang''s locked camp.'
        tags: [modern]
      - text: The takeaway on the corner has never had a customer.
        truth: 'True: it is a police listening post, whose officers need a stranger to plant a bug in the forger''s shop next door.'
        tags: [modern]
      - text: <known person.name as who> gets a postcard every month from someone who was declared dead.
        truth: 'True: an old partner faked a drowning for the insurance, has run out of money, and is on the way home.'
        tags: [modern]
      - text: There is a bunker under the primary school, still stocked.
        truth: 'True: the caretaker''s evicted son is living in it, and the council inspects it on Monday.'
        tags: [modern]
      - text: <known person.name as who> is wearing a wire.
        truth: 'False: it is a heart monitor, but the local fence is taking no chances.'
        tags: [modern]
      - text: The reservoir is so low that you can see the old village.
        truth: 'True: you can also see the car of a man who vanished in 1998. His wife put him there, and is trying to hire a tow truck.'
        tags: [modern]
      - text: <known person.name as who> has been offered a fortune to keep quiet about something.
        truth: 'True: <who> has no idea why, but once took a holiday photograph that shows a senator meeting a gangster.'
        tags: [modern]
      - text: Drones fly over the estate every night at the same hour.
        truth: 'True: they supply the prison, and one has crashed in a garden with the plan for Sunday''s escape taped to it.'
        tags: [modern]
      - text: <known person.name as who> took the missing dogs.
        truth: 'False: <who> has been out at night looking for them, and has traced them to a breeder''s barn with two guards.'
        tags: [modern]
      - text: The mayor's degree is a fake.
        truth: 'True: so is the mayor''s name, and the old room-mate from whom both were stolen has come to town.'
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
        truth: 'True: a child is living behind a wall panel, having run from the laboratory that is offering a reward.'
        tags: [space]
      - text: A warship is sitting dark behind the second moon.
        truth: 'True: it is waiting for a smuggler who docks tomorrow, and who would pay 5,000 credits for the warning.'
        tags: [space]
      - text: <known person.name as who> is a copy, and the original is still in cold sleep.
        truth: False, but a clinic did take the scan, and is about to sell it to a mine that wants fifty workers.
        tags: [space]
      - text: The docking computer takes bribes.
        truth: 'True: it is saving up to buy itself, and is 900 credits short.'
        tags: [space]
      - text: <known person.name as who> and <person.name as other> have bought a share in the same asteroid.
        truth: 'True: so have sixty others, and the seller leaves on the next shuttle.'
        tags: [space]
      - text: Prospectors found a door on an ice moon, with a handle at knee height.
        truth: 'True: it leads to an alien nursery, still powered, and the eggs began to warm when they knocked.'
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
        truth: 'True: they are trying to mop up a coolant leak that the manager has told the sensors to ignore.'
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
      - text: There will be no more coffee until next year.
        truth: 'False: a trader is holding nine tonnes of it a day out, and waiting for the price to double.'
        tags: [space]
      - text: <known person.name as who> has a military implant, and it is still switched on.
        truth: 'True: it was fitted by mistake, and will march <who> to the nearest barracks in three weeks unless it is removed.'
        tags: [space]
      - text: You can buy a clean identity at the noodle stall.
        truth: 'Half true: the identities are real, and each comes with its last owner''s debts.'
        tags: [space]
      - text: <known person.name as who> won a starship at cards.
        truth: 'True: it is impounded, with 12,000 credits in fees, and the loser''s business partner is locked in the hold.'
        tags: [space]
      - text: The gravity on the outer ring is getting weaker.
        truth: 'True: the spin is being eased by night, to hide that a bearing is failing.'
        tags: [space]
      - text: <known person.name as who> reports to the customs service.
        truth: 'False: <person.name as other> does, and started the story.'
        tags: [space]
      - text: An alien is travelling in one of the sealed freight cans.
        truth: 'Half true: it is a human diplomat, for whom this was the only safe way to reach the talks.'
        tags: [space]
      - text: <known person.name as who> has been asking how long a person can last in an escape pod.
        truth: 'True: a friend''s pod was never found, and the answer leaves six more days.'
        tags: [space]
      - text: The terraforming has been going backwards for years.
        truth: 'True: the chief terraformer is undoing it on purpose, to protect native life that she has not reported.'
        tags: [space]
      - text: <known person.name as who> has a seed from Earth, and it has sprouted.
        truth: 'True: a collector will pay 20,000 credits, and the health office would burn the whole deck.'
        tags: [space]
      - text: The new dock was built from the hull of a plague ship.
        truth: True, but it is quite safe. The owner of the old dock is spreading the story, and plans to fake a first case.
        tags: [space]
      - text: <known person.name as who> has been heard arguing with an empty spacesuit.
        truth: 'True: the mind of a scrapped warship is hiding in the suit''s computer, and will trade navy codes for passage out.'
        tags: [space]
      - text: The miners' last pay was in forged credits.
        truth: 'Half true: the credits are good, but the bank behind them failed and the news has not arrived.'
        tags: [space]
      - text: <known person.name as who> has booked a one-way passage under a false name.
        truth: 'False: a debt collector booked it, and means to ship <who> off to a mine, drugged.'
        tags: [space]
      - text: One of the stars in the viewing gallery is in the wrong place.
        truth: 'True: the window is a screen, put up to hide the warship that the company is building outside.'
        tags: [space]
      - text: The pirates never touch a ship that has <known person.name as who> aboard.
        truth: 'True, but only by chance. Captains now bid for <who>''s company, and the pirates have grown curious.'
        tags: [space]
