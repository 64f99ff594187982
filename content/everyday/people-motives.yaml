# yaml-language-server: $schema=../../schemas/pack.json
format: 1
# What people want and what they hide. A want never depends on a secret, so any two can be dealt together.
tables:
  person-want:
    helper: true
    tags: [fantasy, modern, space]
    rows: |
      Company at a funeral where nobody else will be friendly.
      To find a brother who stopped writing last year.
      A debt collected from a friend, without losing the friend.
      Someone to carry an apology to a former partner, and bring back the answer.
      To buy back the family home before it is pulled down.
      One night's sleep, which means stopping the noise from next door.
      To learn to fight, by the end of the week.
      A stranger to taste two pies and say publicly which is better.
      To find out who leaves a gift at the door every month.
      A parent's name cleared of a theft.
      To leave with the next travellers who will say yes.
      A lodger gone, preferably believing it was their own idea.
      A letter back, before the person it was sent to gets home and reads it.
      Somebody to pose as a business partner for one dinner.
      To know what a locked box holds, without breaking it.
      A niece talked out of joining the army.
      The return of a good set of tools, lent to someone now in jail.
      A seat on the council, and eleven more votes to get it.
      To see a bully lose, just once, in front of everybody.
      A witness for a wedding that both families have forbidden.
      To thank the stranger who once paid off a fine and left no name.
      Medicine for a neighbour who is too proud to ask.
      A grandparent's ashes taken home, a long way from here.
      To win back an heirloom lost at cards.
      An honest opinion of a very long poem.
      To know where an apprentice goes every night.
      A buyer for a cellarful of pickles, accepted in payment of a debt.
      Someone to stand by, looking dangerous, during a difficult conversation.
      To get an old band of musicians together for one more night.
      A page translated from a dead mother's diary.
      Proof that the landlord is cheating every tenant.
      A home for six kittens, by tomorrow.
      To be introduced to someone admired from afar for two years.
      The truth about an accident that everyone else calls bad luck.
      A day off, and someone trustworthy to cover for it.
      To get into a party without an invitation.
      Two feuding sisters at the same table for their father's birthday.
      A rival's recipe, by fair means if possible.
      To visit a prisoner who is allowed no visitors.
      A bodyguard for three days, and no questions until the fourth.
      To track down the swindler who took the family's savings.
      Backers for an invention that very nearly works.
      A name added to the memorial, from which it was left off on purpose.
      To learn to swim, with nobody watching.
      A runaway cousin found and given some money, but not brought home.
      To beat the local champion at any game at all.
      The last piece of a collection, whose owner will not sell.
      Help moving something heavy, tonight, quietly.
      To discover who started a cruel rumor.
      Someone to check on an old teacher who no longer answers the door.
      To be let off a promise made at a deathbed.
      A good enough excuse to miss a family gathering.
      The other half of a torn map, which an estranged cousin has.
      To adopt a stray child, if no family can be traced.
      Wages owed for a whole year's work.
      To know whether a friend's charming new suitor is already married.
      A cutting from a plant that grows in one well-guarded garden.
      To find the door that fits a key left in a will.
      A fair hearing for a friend who goes on trial in three days.
      To stop being followed, or at least to learn why.
      One true adventure to tell, at the least possible risk.
      A partner for a dancing contest, the last one having broken an ankle.
      To return a purse full of money, found beside a bloodstain.
      A place at a good school for a gifted nephew.
      To talk a stubborn father out of a home that is no longer safe.
      A portrait of a lost friend, made from description alone.
      An old enemy's forgiveness, while there is still time.
      To be taken seriously about the crack in the wall.
      A thief caught, without the law hearing of it.
      To trace the writer of some love letters found under the floor.
      Someone to bid at an auction on behalf of an unnamed friend.
      To reopen the shuttered theatre, once its squatters are persuaded.
      An end to a nickname, by doing something more memorable.
      Enough signatures to have an official dismissed.
      A wedding gift delivered to a family that has barred the door.
      To meet the traveller who is said to be an exact double.
      News of a friend who set out with an expedition and is a month overdue.
      To get out of a contract that has nine years left to run.
  person-want-fantasy:
    extends: person-want
    helper: true
    tags: [fantasy]
    rows: |
      An escort to a hill shrine, to keep a vow made during a fever.
      A curse lifted from the family's pear tree, which now fruits stones.
      To see the capital once, with a guide who can be trusted.
      A boundary stone put back where it stood before the neighbour moved it.
      A champion for a duel accepted while drunk.
      To sell a sword that mutters at night.
      A prize pig back from the lord's bailiff.
      Water from a holy spring, for a child who is going blind.
      To learn one real spell, however small.
      A grandfather's bones fetched from an old battlefield.
      The ransom for a sister held by bandits, or a cheaper way.
      To know what has been eating the offerings at the crossroads.
      Someone to sit up all night in a house that is suspiciously cheap.
      To be let into the guild, after three refusals.
      A word with a ghost, about where the deeds are kept.
      A griffin's feather, which a sweetheart's mother has named as her price.
      To find the swarm that left the family's hives for the deep wood.
      A petition put into the ruler's own hand.
      To give back a ring taken from a burial mound by a foolish uncle.
      The old wolf driven off alive, before the hunt goes out.
      A godparent for a baby, who by custom must be a stranger.
      To find the place where a star fell last week.
      A friend freed from the shape of a goat.
      Somebody to go down the well and see what is shining.
      To carry the banner in the midsummer procession, in place of a cheat.
      A second opinion on a prophecy of death by drowning.
      A rude ballad about the family stopped before it reaches the next town.
      To buy a dancing bear from its cruel owner and let it go.
      The stolen temple bell traced before the festival.
      An egg kept warm for a week, and no guesses as to what laid it.
      To bargain with the witch who took a brother's voice.
      A horse fast enough to beat the lord's at the fair.
      Proof of descent from a hero, which is carved inside a sealed tomb.
      To know why the same tower appears in every dream.
      Safe passage for a cartload of cheese, past a troll who loves it.
      A knight reminded of a promise made here ten years ago.
      The right to gather firewood in the lord's forest, as in the old days.
      To find out whether a cousin who came back from the wars is really that cousin.
      A love potion's antidote, for a friend who is making a fool of himself.
      Someone to lead the way to a market that is held only at the new moon.
      A flock brought down from the high pasture, where no shepherd will now go.
      To serve as a squire, to anyone with armour.
      A lamp lit in the ruined watchtower, as a signal to someone long gone.
      The market's weights tested in public.
      A blade reforged from the five pieces kept under the bed.
      To pay a wizard's bill before the wizard comes for it in person.
      Mushrooms from a cave where something has lately moved in.
      A hanged friend taken down and decently buried.
      The household spirit coaxed back, after a guest insulted it.
      To see a dragon, from a long way off.
      A sister fetched from the convent to hear some news in person.
      A witness to swear that the bridge toll has been paid once already.
      To be rid of a lucky coin, whose luck comes out of the neighbours'.
      The old road cleared, so that trade comes this way again.
  person-want-modern:
    extends: person-want
    helper: true
    tags: [modern]
    rows: |
      A video taken down before the family sees it.
      A lift to a town six hours away, tonight.
      To get into a dead friend's laptop.
      The driver of a blue van traced, after a hit-and-run.
      To stop the playing field being sold for flats.
      A fourth member for a quiz team with a grudge.
      To know who keeps ringing from a childhood phone number.
      A towed car back, or just the bag in its boot.
      To identify the stranger in every one of the old family photographs.
      A sample from the factory's outflow pipe.
      To find a winning ticket that went to the charity shop in a coat.
      Ten minutes alone with the hospital's records.
      Someone to sit in a car and watch a house for one night.
      To find out who has taken out three loans in the family's name.
      A storage unit emptied before it is auctioned at noon.
      The last bus route to the estate saved.
      To meet an online friend of ten years, who keeps cancelling.
      A reporter persuaded to drop a story, or at least one name in it.
      The master tape of a song that someone else got rich on.
      To know why a neighbour's lights are on a timer, when the neighbour is home.
  person-want-space:
    extends: person-want
    helper: true
    tags: [space]
    rows: |
      To stand in real rain.
      A berth on any ship going towards the home system.
      The flight recorder from a parent's wreck.
      A sister woken from cold sleep, once the storage bill is paid.
      To be declared alive again, after a clerical error.
      A scrapped robot's memory core, because it was a friend.
      Coffee seeds, and a way to get them past quarantine.
      A ride out to a mining claim before it lapses in three days.
      To trace a signal that plays a family lullaby.
      An air debt wiped before it passes to the next of kin.
      A part for an implant whose maker has gone out of business.
      To meet the other clones from a batch listed in an old invoice.
      A cabin with a window, and the present tenant persuaded to swap.
      To know what is knocking in a sealed section of the deck below.
      A jar of soil from the world where the family began.
      A cat got back out of the ventilation ducts.
      A pilot willing to search for a lifeboat that everyone else has given up on.
      To pass the pilot's test, at the fifth and last attempt.
      A message carried by hand to a colony that has stopped answering.
      The name of whoever is tapping the deck's water ration.
      Someone to hold the other end of the tether on an unlicensed spacewalk.
      To buy out a brother's labour contract before his ship leaves.
      A comet named after a friend, which means finding one first.
      An old ship saved from the breakers, having been born aboard it.
      To talk to an alien, just once, without an official present.
      A real egg, for a dying friend's last breakfast.
      The docking records for one night, which have been wiped.
      To stop a company using a dead mother's voice for its announcements.

  person-secret:
    helper: true
    tags: [fantasy, modern, space]
    rows: |
      Is living under the name of a friend who died on the journey here.
      Started the fire that everyone blames on a vagrant.
      Has a wanted cousin hidden behind a false wall.
      Is paid to report on every stranger who passes through.
      Owes a dangerous lender more than a year's earnings.
      Is very rich, and terrified that friends will find out.
      Has a spouse far away, who has hired someone to search.
      Deserted on the eve of a battle, and kept the pay chest.
      Saw a murder, and meets the killer most days.
      Writes the unsigned verses that mock local leaders.
      Has a year to live, and has told nobody.
      Forged the will that settled the family's quarrel.
      Pays a widow's rent, having caused her husband's death.
      Took the credit for a rescue that someone else made.
      Has copied the keys to half the doors in the neighbourhood.
      Is digging a tunnel, and is about a week from the other end.
      Still collects the pension of an aunt who died three years ago.
      Gave false evidence, and the prisoner is due out soon.
      Is the child of a notorious outlaw, and gets a letter every year.
      Is being blackmailed, and leaves the money under a bench each week.
      Is blackmailing a magistrate, for rather modest sums.
      Has sold the same piece of property to two buyers.
      Understands the language that foreign traders use among themselves.
      Fights for money, masked, and has never lost.
      Meets the family's worst enemy once a week, for cards.
      Lost the neighbourhood's burial fund on one bet.
      Wakes some mornings far from home, with no memory of the walk.
      Stores crates for smugglers, and has just looked inside one.
      Reads other people's letters, and has learned of a plot.
      Was once a hired killer, and still has the tools.
      Recognises one of the party, and hopes it is not mutual.
      Keeps a dangerous animal, which is getting too big to hide.
      Was sent here as a spy years ago, and has never been contacted.
      Knows that a missing person is alive, and promised not to tell.
      Swapped a treasured local relic for a copy.
      Steals small things, and has a room full of them, all labelled.
      Has a bag packed, and means to vanish within the month.
      Informed on a best friend, who still has no idea.
      Is the last member of a gang, and the only one who knows where the haul is.
      Belongs to a banned faith, and hosts its meetings.
      Miscounted the votes at the last election, on purpose.
      Writes letters to a lonely neighbour in the name of a son who is dead.
      Found a body last week, and took its boots and its papers.
      Is one of twins, who take turns at being the same person.
      Bought the references that got the job.
      Has been slipping a rival something that causes mild, constant illness.
      Is heir to a great estate, and would do anything to avoid it.
      Left a companion for dead, and has just heard that they lived.
      Knows a way into the local lock-up, having once used it to get out.
      Fakes the haunting that keeps people away from an empty building.
      Was exiled from another land, and would be executed on going back.
      Leaves food every night for someone who lives in the drains.
      Took a bribe to be elsewhere on the night of a robbery.
      Broke out of prison with four days left to serve.
      Has been spending money held in trust for an orphan.
      Is the unnamed donor whom the whole place is trying to thank.
      Came here to take revenge, and has grown fond of the target.
      Carries a sealed message that should have been delivered six years ago.
      Makes false coins and papers, and very good ones.
      Knows that the drinking water is tainted, and was paid to keep quiet.
      Trained as a surgeon, and has not dared to operate since one bad night.
      Is secretly married to someone in high office.
      Tips off thieves about which travellers are worth robbing.
      Has a list of seven names, four of them crossed out.
      Faked a death once, and went to the funeral.
      Remembers nothing of one whole year, and came out of it with a scar and a key.
      Confessed to a sister's crime, and served the sentence far from here.
      Owns the most hated business in the district, through a go-between.
      Helps people escape their debts, and has two in the storeroom now.
      Overheard a dying stranger say where something is buried.
      Is losing the power to recognise faces, and goes by people's shoes.
      Was the lookout at a famous robbery, and fell asleep.
      Sends the threatening notes that have the neighbours so frightened.
      Has promised to let someone in by a back gate, on a night not yet named.
      Survived a wreck by taking another passenger's place.
      Knows who really fathered the heir of the leading family, and has proof.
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
      Knows that a neighbour's wife is a swan, and where her feathers are locked away.
      Moved the marker that warns travellers off the bog, and someone died.
      Made up the local monster, and is alarmed by the recent sightings.
      Is slowly turning to wood, from the feet up.
      Carried the plague to another town, and left before it showed.
      Was a wizard's servant, and knows the word that opens the tower.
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
      Knows where a hero of the old wars lies asleep, and how to wake her.
      Sold a true name to a pedlar, and must obey whoever buys it next.
      Lit the false beacon that sent an army the wrong way.
  person-secret-modern:
    extends: person-secret
    helper: true
    tags: [modern]
    rows: |
      Is in witness protection, and has just been in the background of a news report.
      Runs the anonymous account that posts all the local gossip.
      Was driving on the night that a friend took the blame.
      Has a second phone, which must be answered within three rings.
      Won the lottery, and has nine days left to claim it.
      Writes best-selling thrillers, with the neighbours thinly disguised.
      Is an undercover detective, two years into a six-month job.
      Was evicted months ago, and sleeps in a storage unit.
      Leaked the files that closed the town's biggest employer.
      Found a bag of banknotes by the railway, and has spent a third.
      Can see through every doorbell camera in the street.
      Was a famous child actor, and denies the likeness.
      Has never passed a driving test, and the licence is a sibling's.
      Made the hoax call that closed the airport.
      Has hidden a tracker on a friend's car, and does not like where it goes.
      Paints the huge murals that appear overnight.
      Lends a bank account to criminals, and has just spent what was in it.
      Has the only recording of what the police really did that night.
      Rents out a flat that belongs to someone in a coma.
      Is the voice on a late-night pirate radio station.
  person-secret-space:
    extends: person-secret
    helper: true
    tags: [space]
    rows: |
      Is a copy, and the original is arriving on the next transport.
      Sealed a bulkhead with six people on the other side.
      Carries an outlawed machine mind in a dental implant.
      Knows the position of a living world that is on no chart.
      Has been faking the air filter inspections for a year.
      Slipped out of quarantine, and has begun to feel odd.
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
      Met something outside the hull, and it waved.
      Has an implant that sends everything seen to an unknown address.
      Fired the first shot of the last war, by mistake.
      Is the main computer's only friend, and it has begun doing favours unasked.
      Owns a small moon, and is hiding from the tax on it.
      Has a stranger in a cold-sleep pod, bought unopened at a salvage sale.
      Was bred as spare parts for a magnate, who has just fallen ill.
      Dumped a cargo to save fuel, and learned later that it was vaccine.
      Has received a message in a familiar voice, dated next year.
      Can survive vacuum for ten minutes, and a laboratory wants its work back.
      Nudged a beacon off station, so that a friend could salvage the wreck.
      Is the missing founder of the company that owns this place.
