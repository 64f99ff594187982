# yaml-language-server: $schema=../../schemas/pack.json
format: 1
# What people want and what they hide. A want never depends on a secret, so any two can be dealt together.
# A secret gives the whole of it: who, what or where.
tables:
  person-want:
    helper: true
    tags: [fantasy, modern]
    rows: |
      Company at a funeral where nobody else will be friendly.
      To find their brother, who stopped writing last year.
      To have a debt collected from a friend, without losing the friend.
      To buy back the family home before it is pulled down.
      One night's sleep, which means stopping the noise from next door.
      To find out who leaves a gift at the door every month.
      To have their mother's name cleared of a theft.
      A lodger gone, preferably believing it was their own idea.
      Somebody to pose as a business partner for one dinner.
      To have their niece talked out of joining the army.
      The return of a good set of tools, lent to someone now in jail.
      A seat on the council, and eleven more votes to get it.
      To see a bully lose, just once, in front of everybody.
      To thank the stranger who once paid off a fine and left no name.
      To have their grandmother's ashes taken home, a long way from here.
      Someone to stand by, looking dangerous, during a difficult conversation.
      To get an old band of musicians together for one more night.
      To have a page translated from their dead mother's diary.
      Proof that the landlord is cheating every tenant.
      A home for six kittens, by tomorrow.
      The truth about an accident that everyone else calls bad luck.
      Two feuding sisters at the same table for their father's birthday.
      To track down the swindler who took the family's savings.
      Someone to check on an old teacher who no longer answers the door.
      To know whether a friend's charming new suitor is already married.
      To stop being followed, or at least to learn why.
      To talk their stubborn father out of a home that is no longer safe.
      To have a thief caught, without the law hearing of it.
      Someone to bid at an auction for a desk with old love letters in it.
      To reopen the shuttered theatre, once its squatters are persuaded.
  person-want-fantasy:
    extends: person-want
    helper: true
    tags: [fantasy]
    rows: |
      An escort to a hill shrine, to keep a vow made during a fever.
      To have a curse lifted from the family's pear tree, which now fruits stones.
      To see the capital once, with a guide who can be trusted.
      To have a boundary stone put back where it stood before the neighbour moved it.
      A champion for a duel accepted while drunk.
      To sell a sword that mutters at night.
      A prize pig back from the lord's bailiff.
      Water from a holy spring, for a child who is going blind.
      To learn one real spell, however small.
      To have their grandfather's bones fetched from an old battlefield.
      The ransom for their sister, whom bandits hold, or a cheaper way.
      To know what has been eating the offerings at the crossroads.
      Someone to sit up all night in a house that is suspiciously cheap.
      To be let into the guild, after three refusals.
      A word with a ghost, about where the deeds are kept.
      A griffin's feather, which their sweetheart's mother has named as her price.
      To find the swarm that left the family's hives for the deep wood.
      To have a petition put into the ruler's own hand.
      To give back a ring taken from a burial mound by a foolish uncle.
      To have the old wolf driven off alive, before the hunt goes out.
      A godparent for a baby, who by custom must be a stranger.
      To find the place where a star fell last week.
      To have a friend freed from the shape of a goat.
      Somebody to go down the well and see what is shining.
      To carry the banner in the midsummer procession, in place of a cheat.
      A second opinion on a prophecy of death by drowning.
      To have a rude ballad about the family stopped before it reaches the next town.
      To buy a dancing bear from its cruel owner and let it go.
      To have the stolen temple bell traced before the festival.
      To have a basilisk chick minded for a week, with its hood kept on.
      To bargain with the witch who took their brother's voice.
      A horse fast enough to beat the lord's at the fair.
      Proof of descent from a hero, which is carved inside a sealed tomb.
      To know why the same tower appears in every dream.
      Safe passage for a cartload of cheese, past a troll who loves it.
      To have a knight reminded of a promise made here ten years ago.
      The right to gather firewood in the lord's forest, as in the old days.
      To find out whether a cousin who came back from the wars is really that cousin.
      A love potion's antidote, for a friend who is making a fool of himself.
      Someone to lead the way to a market that is held only at the new moon.
      Help bringing a flock down from the high pasture, where no shepherd will now go.
      To serve as a squire, to anyone with armour.
      To have a lamp lit in the ruined watchtower, as a signal to someone long gone.
      To have the market's weights tested in public.
      To have a blade reforged from the five pieces kept under the bed.
      To pay a wizard's bill before the wizard comes for it in person.
      Mushrooms from a cave where something has lately moved in.
      To have a hanged friend taken down and decently buried.
      To have the household spirit coaxed back, after a guest insulted it.
      To see a dragon, from a long way off.
      To have their sister fetched from the convent to hear some news in person.
      A witness to swear that the bridge toll has been paid once already.
      To be rid of a lucky coin, whose luck comes out of the neighbours'.
      To have the old road cleared, so that trade comes this way again.
      Someone to carry an apology to a former partner, and bring back the answer.
      To learn to fight, by the end of the week.
      A stranger to taste two pies and say publicly which is better.
      To leave with the next travellers who will say yes.
      A letter back, before the person it was sent to gets home and reads it.
      To know what a locked box holds, without breaking it.
      A witness for a wedding that both families have forbidden.
      Medicine for a neighbour who is too proud to ask.
      To win back an heirloom lost at cards.
      An honest opinion of a very long poem.
      To know where an apprentice goes every night.
      A buyer for a cellarful of pickles, accepted in payment of a debt.
      To be introduced to someone admired from afar for two years.
      A day off, and someone trustworthy to cover for it.
      To get into a party without an invitation.
      A rival's recipe, by fair means if possible.
      To visit a prisoner who is allowed no visitors.
      A bodyguard for three days, until a jealous rival's ship sails.
      Backers for an invention that very nearly works.
      To have a name added to the memorial, from which it was left off on purpose.
      To learn to swim, with nobody watching.
      To have a runaway cousin found and given some money, but not brought home.
      To beat the local champion at any game at all.
      The last of a set of twelve silver spoons, whose owner will not sell.
      Help moving a stolen statue back to its plinth, tonight, quietly.
      To discover who started a cruel rumor.
      To be let off a deathbed promise to marry a cousin.
      A good enough excuse to miss a family gathering.
      The other half of a torn map, which an estranged cousin has.
      To adopt a stray child, if no family can be traced.
      Wages owed for a whole year's work.
      A cutting from a plant that grows in one well-guarded garden.
      To find the door that fits a key left in a will.
      A fair hearing for a friend who goes on trial in three days.
      One true adventure to tell, at the least possible risk.
      A partner for a dancing contest, the last one having broken an ankle.
      To return a purse full of money, found beside a bloodstain.
      A place at a good school for their gifted nephew.
      A portrait of a lost friend, made from description alone.
      An old enemy's forgiveness, while there is still time.
      To be taken seriously about a crack in the temple tower.
      To trace the writer of some love letters found under the floor.
      An end to a nickname, by doing something more memorable.
      Enough signatures to have an official dismissed.
      To have a wedding gift delivered to a family that has barred the door.
      To find a lookalike who has been running up debts in the next town.
      News of a friend who set out with an expedition and is a month overdue.
      To get out of a contract that has nine years left to run.
  person-want-modern:
    extends: person-want
    helper: true
    tags: [modern]
    rows: |
      To have a video taken down before the family sees it.
      A lift to a town six hours away, tonight.
      To get into a dead friend's laptop.
      The driver of a blue van traced, after a hit-and-run.
      To stop the playing field being sold for flats.
      A fourth member for a quiz team with a grudge.
      To know who keeps ringing from a childhood phone number.
      A towed car back, or just the bag in its boot.
      To identify the stranger in every one of the old family photographs.
      To get a sample from the factory's outflow pipe, and prove what is killing the fish.
      To get back a sofa that went to the charity shop with the family's savings in it.
      Ten minutes alone with the hospital's records, to learn how their aunt died.
      Someone to sit in a car and watch a house for one night.
      To find out who has taken out three loans in the family's name.
      To have a storage unit emptied before it is auctioned at noon.
      The last bus route to the estate saved.
      To meet an online friend of ten years, who keeps cancelling.
      To have a reporter persuaded to drop a story, or at least one name in it.
      The master tape of a song that someone else got rich on.
      To know why a neighbour's lights are on a timer, when the neighbour is home.
      A parcel back from the neighbour who signed for it and denies it.
      To find their birth mother, with only a hospital tag to go on.
      To hide a camera in their father's room at the care home, and learn how he gets his bruises.
      Someone to serve court papers on a man who owns three large dogs.
      To have a stolen bicycle fetched from the address where its tracker has stopped.
      To learn who is behind forty one-star reviews, all posted in one night.
      A passport back from an employer who is keeping it "safe".
      To reach a cousin who will not pick up the phone, and who is the only kidney match for their sister.
      To get their ex's name off the mortgage, which needs one signature.
      To stop their grandmother sending money to an online admirer.
      To find the builder who took the deposit and the old roof.
      Two tickets for Saturday's sold-out final, promised to a sick child.
      A witness to a crash, last seen getting on the number nine bus.
      To get a food truck through its inspection on Friday.
      The dog back from an ex, who took it out of spite.
      Proof that a friend was sacked for reporting the boss.
      To have a teenager collected from a party, at an address that nobody will give.
      To hear their dead partner's last voicemail, which the phone company has wiped.
      To have a friend's deportation put off until after the appeal.
      To stop the library closing, which takes five hundred new members by June.
      Someone impressive to bring to a school reunion.
      To learn why the bank has paid in $40,000, before it asks for the money back.
      To have a camper van driven to the coast, with its owner's ashes aboard.
      Ten minutes with a television producer who is in town for one night.
      The squatters out of their late aunt's bungalow, with no police.
      To catch whoever is dumping fridges in the lane.
      To have their brother driven to rehab, today, while he is still willing.
      A hard drive back from the town dump, with a novel on it.
      To return a camera found on a train, whose last picture is of a child holding a HELP sign.
      To have a medical bill cancelled, for an operation that never took place.
      To win back an allotment, lost on a technicality to the committee's chair.
      Someone to follow their partner to the next "conference".
      Someone to take over the lease on a flat above a drum school.
      To prove that the speed camera on the bypass is lying.
      A wedding venue by Saturday, the first having gone bust with the deposit.
      The security footage from the night that a friend was arrested.
  person-want-space:
    extends: person-want
    helper: true
    tags: [space]
    rows: |
      To stand in real rain.
      A berth on any ship going towards the home system.
      The flight recorder from their parent's wreck.
      To have their sister woken from cold sleep, once the storage bill is paid.
      To be declared alive again, after a clerical error.
      A scrapped robot's memory core, because it was a friend.
      Coffee seeds, and a way to get them past quarantine.
      A ride out to a mining claim before it lapses in three days.
      To trace a signal that plays a family lullaby.
      To have an air debt wiped before it passes to the next of kin.
      A part for an implant whose maker has gone out of business.
      To meet the other clones from a batch listed in an old invoice.
      A cabin with a window, and the present tenant persuaded to swap.
      To know what is knocking in a sealed section of the deck below.
      A jar of soil from the world where the family began.
      A cat got back out of the ventilation ducts.
      A pilot willing to search for a lifeboat that everyone else has given up on.
      To pass the pilot's test, at the fifth and last attempt.
      To have a message carried by hand to a colony that has stopped answering.
      The name of whoever is tapping the deck's water ration.
      Someone to hold the other end of the tether on an unlicensed spacewalk.
      To buy out their brother's labour contract before his ship leaves.
      To have a comet named after a friend, which means finding one first.
      To have an old ship saved from the breakers, having been born aboard it.
      To talk to an alien, just once, without an official present.
      A real egg, for a dying friend's last breakfast.
      The docking records for one night, which have been wiped.
      To stop a company using their dead mother's voice for its announcements.
      A transfer off the night cycle, after six years without seeing the lamps at full.
      A birth permit, before the baby arrives without one.
      To have their partner's ashes fired into the sun where they met.
      A stolen pressure suit back, since it was their mother's and still smells of her.
      An hour on the long-range relay, to say goodbye to their dying father.
      Proof that the company's ore scales read light.
      A crew for a salvage run, to a wreck that falls into a gas giant next week.
      To learn which of two ships called Providence their brother signed on to.
      To have their nephew talked out of a one-way colony berth.
      To have the advertising turned off in a second-hand implant.
      To get a crate out of customs before what is in it hatches.
      A fourth for a zero-gravity handball team, by tonight.
      Someone to ask the station's computer why it has stopped saying good morning.
      A year's back pay from a shipping line that now exists only as a mailbox on a moon.
      To see their twin, who flew near light speed and is now thirty years younger.
      A seat on the lifeboat list for an elderly neighbour.
      To have the old nursery robot bought back from the mine that it was sold to.
      To find who sold the deck a batch of faulty suit seals.
      A forged gravity certificate, in order to visit their sweetheart's home world.
      A tow for a family hab that is drifting out of its orbit.
      To have a memory put back, which was pawned in a bad year.
      A witness for a wedding by radio, to someone four light-hours away.
      Somebody to fetch a toolbox from a deck that is now open to space.
      To beat the dock champion in the tug race round the moon.
      A backup of a dead friend deleted, as the friend had asked.
      A live bee, or better two, for a greenhouse that will not fruit.
      To get their father off a failing outpost that he refuses to leave.
      A bodyguard as far as the assay office, for one small, heavy rock.
      Citizenship of anywhere, having been born between systems.
      The pirates who hold a cousin talked down to a price that the family can pay.
      To have the night cycle made properly dark, for one hour, so that the children see stars.
      To be rid of a berth-mate who keeps a reactor part under the bunk.
      The name of the officer who ordered a home dome abandoned.
      To taste a fish that has swum in a sea.
      To have their mother's name added to the wall of first settlers, from which the company cut it.
      Someone to test a home-built escape pod.
      To catch the drone that steals from the deck's vegetable racks.
      A place at the flight academy for their niece, who has no papers.
      To have an overdue survey ship looked for, before the insurers declare its crew dead.
      To stop a landlord turning down the gravity to save money.
      To have a smuggled dog hidden for the length of one inspection.
      To buy the last working copy of a home world's language course.
      An escort across the surface, to put flowers on a crashed lander.
      Enough signatures to have the dockmaster sent home.

  person-secret:
    helper: true
    tags: [fantasy, modern]
    rows: |
      Is living under the name of a friend who died on the journey here.
      Has a wanted cousin hidden behind a false wall.
      Owes a dangerous lender more than a year's earnings.
      Is very rich, and terrified that friends will find out.
      Has a spouse far away, who has hired someone to search.
      Saw a much-loved doctor commit a murder, and meets the killer most days.
      Has a year to live, and has told nobody.
      Forged the will that settled the family's quarrel.
      Pays a widow's rent, having caused her husband's death.
      Took the credit for saving a drowning child, and the real rescuer has come back.
      Still collects the pension of an aunt who died three years ago.
      Gave false evidence against a business partner, who is due out soon.
      Has sold the same piece of property to two buyers.
      Meets the family's worst enemy once a week, for cards.
      Was once a hired killer, and still has the tools.
      Knows that a missing bride is alive and keeping bees in the next county, and promised not to tell.
      Steals small things, and has a room full of them, all labelled.
      Informed on a best friend for the reward, and the friend still has no idea.
      Is the last member of a gang, whose haul is under the floor of the school.
      Miscounted the votes at the last election, on purpose.
      Writes letters to a lonely neighbour in the name of a son who is dead.
      Bought the references that got the job.
      Took a bribe to leave a door unlocked, and a watchman was hurt in the robbery.
      Has been spending money held in trust for an orphan.
      Is the unnamed donor whom the whole place is trying to thank.
      Came here to ruin the landlord who evicted the family, and has grown fond of him.
      Faked a death to escape a marriage, and has just seen an in-law in the street.
      Confessed to a sister's crime, and served the sentence far from here.
      Is losing the power to recognise faces, and goes by people's shoes.
      Was the lookout at a famous robbery, and fell asleep.
  person-secret-fantasy:
    extends: person-secret
    helper: true
    tags: [fantasy]
    rows: |
      Is chained in a cellar each full moon, by a friend who is moving away.
      Was left by the fairies in place of a human baby, and is due to be swapped back.
      Poaches the lord's deer, and feeds five families on them.
      Promised a firstborn to a witch, and has taken care never to have one.
      Can understand crows, and so knows everybody's business.
      Has stopped ageing, ever since drinking from a certain spring.
      Sold a map of the town's defences to a polite stranger.
      Trades with goblins at the old quarry, salt for silver.
      Killed the last unicorn in these parts, by accident.
      Keeps a stolen spellbook, and has tried the first page.
      Pulled a sword from a stone, panicked, and put it back.
      Feeds a young dragon in a disused lime kiln.
      Broke the seal on an old tomb, and hears knocking every night.
      Is a runaway from a monastery, and took its holiest book.
      Has one wish left, and is too afraid to use it.
      Staged the miracle that brings pilgrims to the district.
      Spent three years as a toad, and the cure is wearing off.
      Knows on sight who will die within the month.
      Ploughed up a crown, and keeps it in the flour bin.
      Rides with the masked robbers on the high road, two nights a month.
      Drowned last spring, walked home, and has had no heartbeat since.
      Is a knight who fled a quest, with the armour still buried in the garden.
      Cursed a neighbour in a temper, and is horrified that it worked.
      Throws a silver coin in the river each week, to keep it from rising.
      Has a small devil in a bottle, and has begun to take its advice.
      Is the only worshipper of a forgotten god, who is very demanding.
      Sells bodies from the graveyard to a scholar.
      Has no reflection, having pawned it.
      Shelters the child who has the best claim to the throne.
      Cannot tell a lie between sunset and dawn, and so goes to bed early.
      Lets a household spirit do all the work, and takes the praise.
      Knows that a neighbour's wife is a swan, and that her feathers are locked in the temple chest.
      Moved the marker that warns travellers off the bog, and someone died.
      Made up the local monster, and is alarmed by the recent sightings.
      Is slowly turning to wood, from the feet up.
      Carried the plague to another town, and left before it showed.
      Was a wizard's servant, and knows that the tower opens to the word "supper".
      Has a trapdoor that opens on a distant city, one night in the year.
      Is visited by a dead friend, who brings gossip from the graveyard.
      Cut down the sacred oak, and is still burning the evidence.
      Can heal with a touch, but takes on the hurt.
      Once tasted food for a duke, and knew about the cup that killed him.
      Pays the bandits to leave one house alone, and tells them about the others.
      Walks abroad at night as a grey cat.
      Holds the true charter, which shows that no rent is owed to the lord.
      Won a fortune from a giant by cheating, and the giant has worked it out.
      Sells saints' bones that come from the butcher.
      Danced one night under the fairy hill, and owes them a guest in return.
      Let a captured ogre go, and it has been leaving presents.
      Was paid to drown a cursed ring, and wears it on a toe.
      Carries messages for the rebels, baked into loaves.
      Drew the short straw for the monster's tribute, and switched it.
      Knows that a hero of the old wars sleeps under the mill, and will wake at three blasts of a horn.
      Sold a true name to a pedlar, and must obey whoever buys it next.
      Lit the false beacon that sent an army the wrong way.
      Started the fire that everyone blames on a vagrant.
      Is paid by the sheriff to report on every stranger who passes through.
      Deserted on the eve of a battle, and kept the pay chest.
      Writes the unsigned verses that mock local leaders.
      Has copied the keys to half the doors in the neighbourhood.
      Is digging a tunnel to the moneylender's strongroom, and has a week to go.
      Is the child of a notorious outlaw, and gets a letter every year.
      Is being blackmailed over a first marriage, by the priest who performed it.
      Is blackmailing a magistrate who takes bribes, for rather modest sums.
      Understands the language that foreign traders use among themselves.
      Fights for money, masked, and has never lost.
      Lost the neighbourhood's burial fund on one bet.
      Sleepwalks to a ruined tower, where a ghost is using the borrowed hands to rebuild it.
      Stores crates for smugglers, and has just found crossbows in one.
      Reads other people's letters, and has learned that the steward means to poison the lord.
      Once robbed one of the party, and hopes not to be recognised.
      Keeps a bear cub in the cellar, which is getting too big to hide.
      Was sent here as a spy years ago, and has never been contacted.
      Swapped a treasured local relic for a copy.
      Has a bag packed, and means to vanish with the guild's funds on quarter day.
      Belongs to a banned faith, and hosts its meetings.
      Found a body last week, and took its boots and its papers.
      Is one of twins, who take turns at being the same person.
      Has been slipping a rival a purge that causes mild, constant illness.
      Is heir to a great estate, and would do anything to avoid it.
      Left a companion for dead, and has just heard that they lived.
      Knows that the lock-up's hearthstone lifts, having once left that way.
      Fakes the haunting of an empty house, to hide a still in its cellar.
      Was exiled from another land for striking a prince, and would be executed on going back.
      Leaves food every night for a disgraced judge who lives in the drains.
      Broke out of prison with four days left to serve.
      Carries a prisoner's pardon that should have been delivered six years ago.
      Makes false coins and papers, and very good ones.
      Knows that the dye works is tainting the wells, and was paid to keep quiet.
      Trained as a surgeon, and has not dared to operate since one bad night.
      Is secretly married to the captain of the watch.
      Tips off thieves about which travellers are worth robbing.
      Is hunting the seven jurors who hanged a brother, and has ruined four.
      Served a wizard for a year, was made to forget it, and still has the key to the tower.
      Owns the most hated business in the district, through a go-between.
      Helps people escape their debts, and has two in the storeroom now.
      Overheard a dying stranger say that 300 gp is buried under the gallows.
      Sends the threatening notes that frighten the neighbours, in order to buy their house cheaply.
      Has promised to open the back gate to bandits, who hold a nephew hostage.
      Survived a wreck by taking another passenger's place.
      Has letters which prove that the lord's heir is the falconer's child.
  person-secret-modern:
    extends: person-secret
    helper: true
    tags: [modern]
    rows: |
      Gave evidence against a gang, took a new name, and has just been shown on the news.
      Runs the anonymous account that posts all the local gossip.
      Was driving on the night that a friend took the blame.
      Runs errands for a loan shark, whose calls must be answered within three rings.
      Took a winning lottery ticket from a dead neighbour's table, and has nine days left to claim it.
      Writes the advice column to which half the street has confessed.
      Is an undercover detective, two years into a six-month job.
      Was evicted months ago, and sleeps in a storage unit.
      Leaked the files that closed the town's biggest employer.
      Found a bag of banknotes by the railway, and has spent a third.
      Can see through every doorbell camera in the street.
      Was a famous child actor, and denies the likeness.
      Has never passed a driving test, and the licence is a sibling's.
      Made the hoax call that closed the airport.
      Has hidden a tracker on a friend's car, and it stops outside each house that is later burgled.
      Paints the huge murals that appear overnight.
      Lends a bank account to criminals, and has just spent what was in it.
      Has the only recording of two police officers planting a gun.
      Rents out a flat that belongs to someone in a coma.
      Is the voice on a late-night pirate radio station.
      Was banned from driving in March, and drives to work every day.
      Has a second family two hours away, and both have booked the same holiday.
      Writes essays for rich students, one of whom is now running for mayor.
      Hit a cyclist last winter, drove on, and visits the ward as a volunteer.
      Grows cannabis in a dead neighbour's loft, on the dead neighbour's meter.
      Has remortgaged a parent's house to pay for online poker.
      Is the online sweetheart to whom a lonely neighbour sends money.
      Burned down the family restaurant for the insurance, and a cousin has the video.
      Learned from a DNA test that the police chief is a half-brother.
      Sells customers' details to a burglar, at $50 an address.
      Takes cash from a newspaper for stories about friends.
      Has a stolen painting behind the wardrobe, left by a flatmate who is now in prison.
      Married a stranger for a visa, and the interview is on Tuesday.
      Grew up in a cult, which has just bought the house across the road.
      Has a police radio, and warns a car thief of every patrol.
      Sat on a jury, and took $10,000 to hold out for not guilty.
      Is hiding a friend from a violent husband, who is a police officer.
      Has been claiming for a bad back, and was filmed winning a dance contest.
      Knows the mayor's email password, and reads the mail over breakfast.
      Drove the getaway car in a bank raid, and the others get out this month.
      Raised $30,000 online for an illness that turned out to be a misdiagnosis, and kept quiet.
      Has a dead brother's pistol in the freezer, and knows that it was used in a hold-up.
      Swaps the pills of a rich uncle for vitamins, and has begun to regret it.
      Reports on the local protest group to the firm that it is fighting.
      Owns the flats that everyone complains about, through a company abroad.
      Took the school's missing minibus, and sank it in the quarry.
      Cannot read, and gets by with a phone that speaks.
      Stole forty beagles from a laboratory, and has six left to place.
      Drives parcels over the border monthly, and has found out that they are fake medicines.
      Faked the photograph of the monster on which the town's tourist trade depends.
      Deleted the email that warned of the factory fire, a week before it happened.
      Lets a runaway teenager sleep in the garage, and has seen the posters.
      Has forged a late mother's signature on cheques for two years.
      Was the caller who named the wrong man on a crime hotline.
      Buys winning scratch cards for cash, to launder a cousin's drug money.
      Saw the head teacher bury a laptop, and has dug it up. It holds the real exam results.
  person-secret-space:
    extends: person-secret
    helper: true
    tags: [space]
    rows: |
      Is a copy, and the original is arriving on the next transport.
      Sealed a bulkhead with six people on the other side.
      Carries an outlawed machine mind in a dental implant.
      Knows of a living world that is on no chart, and has its position tattooed under the hair.
      Has been faking the air filter inspections for a year.
      Slipped out of quarantine, and is hiding a silver rash that spreads by touch.
      Is an android, and found out only last month.
      Sells departure times to pirates.
      Heard a distress call, and erased the log.
      Keeps an alien egg behind a heating duct.
      Sold five years of memories, and has been warned not to buy them back.
      Stowed away to get here, and appears in no record at all.
      Has a garden of banned plants in a disused airlock.
      Was a mutineer on a ship that is listed as lost with all hands.
      Knows that half of the lifeboats are empty shells.
      Draws rations for three people who do not exist.
      Trades batteries to a creature that lives on the hull, in return for lost tools.
      Has an implant that sends everything seen to the customs service, in place of a prison term.
      Fired the first shot of the last war, by mistake.
      Is the main computer's only friend, and it has begun doing favours unasked.
      Owns a small moon, and is hiding from the tax on it.
      Has a missing senator in a cold-sleep pod, bought unopened at a salvage sale.
      Was bred as spare parts for a magnate, who has just fallen ill.
      Dumped a cargo to save fuel, and learned later that it was vaccine.
      Has had a message from next year, which says that the main dock will blow out.
      Can survive vacuum for ten minutes, and a laboratory wants its work back.
      Nudged a beacon off station, so that a friend could salvage the wreck.
      Is the missing founder of the company that owns this place.
      Is ninety years older than the papers say, and wanted for a war that everyone has forgotten.
      Has tapped the governor's private water line, and sells baths.
      Took a child's place on the last shuttle off a dying colony.
      Reports union talk to the company, in return for a sister's air bill.
      Has an unregistered child, who lives behind the bunk wall.
      Bought every qualification, and learns each task from a manual the night before.
      Knows a maintenance code that opens every airlock, and sold it once.
      Deserted from the navy in a scout ship, which is still hidden in a crater.
      Keeps a dead partner running as a simulation, on stolen computer time.
      Is the last of a pirate crew, and their loot is in locker 114.
      Has a year to live from a reactor leak, and was paid to call it something else.
      Cut a workmate's tether, to keep from being dragged off too.
      Carries stolen weapon plans, coded into a blood sample.
      Is an alien's paid observer, and files a report on humans every week.
      Brought aboard the mould that is ruining the gardens, on a smuggled orange.
      Sells the same lifeboat seat to a new buyer every month.
      Is wearing the face of a dead creditor, whose widow has just docked.
      Runs the unlicensed channel that reads out the company's accident figures.
      Has swapped the reserve oxygen for empty tanks, to pay a gambling debt.
      Lets a robot do the job, and hides it when anyone calls.
      Was the pilot in a famous docking disaster, and let the computer take the blame.
      Hides runaway contract workers in a water tank, and has three there now.
      Is heir to a shipping line, and ran away from a marriage that would merge two fleets.
      Hears the ship traffic in a faulty implant, and so knows that the harbour master meets pirates.
      Has never been outside, and faints at the sight of open space.
      Found native life on a claim, and boiled it to keep the mining rights.
      Still draws the pension of a grandfather who is in the freezer.
      Has rigged the berth lottery for friends three years running.
      Spies for a rival colony, and has come to prefer this one.
      Takes a black-market drug to do without sleep, and has begun to lose whole shifts.
      Forges messages from home for a neighbour whose world was destroyed.
      Prints pistols after hours, and has recognised one on the news.
      Is one of six clones who share one identity card and one wage.
      Woke early on a sleeper ship, and ate forty other people's landing rations.
      Holds the only key to a warship's guns, and was meant to destroy it at the peace.
      Has a loyalty chip, and must obey anyone in a company director's uniform.
      Logged a cracked reactor housing as sound, for 5,000 credits.
      Sold the colony's seed bank, and filled the drawers with grit.
      Is married to a pirate captain, and they meet once a year at a fuel depot.
      Saw the security chief put a man out of an airlock, and has the recording.
      Has been paying the air bills of a whole corridor, with money skimmed from the docks.
      Is immune to the plague that emptied a home station, and still carries it.
      Owes a body-parts lender, who takes the left arm next month.
      Claims to be from Earth, and learned it all from a picture book.
