# yaml-language-server: $schema=../../schemas/pack.json
format: 1
tables:
  # Twelve are dealt for twelve rumors, so a region's leads point at every kind of thing in it.
  region-subject:
    helper: true
    rows:
      - {text: site, when: genre is fantasy}
      - {text: site, when: genre is fantasy}
      - {text: site, when: genre is fantasy}
      - {text: site, when: genre is fantasy}
      - {text: outdoors, when: genre is not fantasy}
      - {text: outdoors, when: genre is not fantasy}
      - {text: people, when: genre is not fantasy}
      - {text: politics, when: genre is not fantasy}
      - outdoors
      - outdoors
      - outdoors
      - people
      - people
      - people
      - politics
      - politics
  # A lead adds to a place or a person, and never says what is there already, since it may land on any of them.
  region-lead:
    helper: true
    columns: [truth]
    rows:
      - text: <region-local> will pay 100 gp for a ring that was lost in <region-site>.
        truth: 'True: it lies just inside, and the name engraved on it would ruin someone in <here.name>.'
        tags: [fantasy, site]
      - text: <region-local> went into <region-site> years ago, and is the only one who came out.
        truth: 'Half true: <who.name> stayed outside with the horses, and still has the others'' map.'
        tags: [fantasy, site]
      - text: There is nothing left in <region-site>, so save yourself the walk.
        truth: 'False: <region-faction> put this about, and will send in a party within ten days.'
        tags: [fantasy, site]
      - text: A boy from <region-town> spent a night in <region-site> for a dare, and has not come home.
        truth: 'True: he is camped outside, spying on <lair.tenant>, and has learned a great deal that is useful.'
        tags: [fantasy, site]
      - text: Somebody in <region-town> sends a cart to <region-site> every week, and it comes back empty.
        truth: 'True: the town leaves food there in the hope of being let alone, and cannot afford next month.'
        tags: [fantasy, site]
      - text: The old charter of <region-town> lies in <region-site>, and would free the town from tax.
        truth: 'Half true: it is there, but it also gives the town to the heirs of <contact.name>.'
        tags: [fantasy, site]
      - text: <region-faction> will pay 10 gp a room for a true plan of <region-site>.
        truth: 'True: so will <them.name>, who would pay more to have their rivals given a false one.'
        tags: [fantasy, site]
      - text: Whoever sleeps at the entrance of <region-site> dreams of where the treasure is.
        truth: 'False: <region-local> invented this, and sells blankets and directions.'
        tags: [fantasy, site]
      - text: A famous thief was last seen going into <region-site>, wearing a duchess's emeralds.
        truth: 'Half true: the thief came out again, and <region-local> knows where the emeralds were dropped.'
        tags: [fantasy, site]
      - text: <region-local> has had a letter from someone who was lost in <region-site> ten years ago.
        truth: 'Half true: it was ten years in the post, and says where the writer hid 200 gp on the way in.'
        tags: [fantasy, site]
      - text: A mould grows in <region-site> that cures the winter cough.
        truth: 'True: the healer in <region-town> pays 15 gp a jar, but it dies in daylight.'
        tags: [fantasy, site]
      - text: A knight rode through <region-town> a week ago, swearing to clear out <region-site>.
        truth: 'True: the knight is hiding in a hayloft there, and would pay anyone to do it in that armour.'
        tags: [fantasy, site]
      - text: The missing tax money was taken to <region-site>.
        truth: 'False: it is under a floor in <region-town>, and the thief is raising a mob to go and look in the wrong place.'
        tags: [fantasy, site]
      - text: A scholar lodging in <region-town> wants guards for three days in <region-site>, at 5 gp a day.
        truth: 'True: the scholar means to stay there, and has paid nobody for the way back.'
        tags: [fantasy, site]
      - text: <region-local> knows a word that will get you safely into <region-site>.
        truth: 'Half true: it meant something to the first owners, and is no use at all against <lair.tenant>.'
        tags: [fantasy, site]
      - text: A dog came home to <region-town> from <region-site>, with a key tied to its collar.
        truth: 'True: its owner is trapped just inside, and the key opens a box that holds the reward.'
        tags: [fantasy, site]
      - text: A murderer from <region-town> has gone to ground in <region-site>, with 80 gp on his head.
        truth: 'Half true: he is there, but he is the witness, and the murderer posted the reward.'
        tags: [fantasy, site]
      - text: Lights were seen at <region-site>, signalling to someone.
        truth: 'True: <region-faction> sent a scout, who is stuck on a ledge and running out of oil.'
        tags: [fantasy, site]
      - text: The bell stolen from <region-town> can be heard ringing in <region-site>.
        truth: 'True: the town offers free lodging for life, and has not mentioned that it weighs as much as a cow.'
        tags: [fantasy, site]
      - text: <region-local> bought <region-site> at an auction, unseen, and wants the place emptied.
        truth: 'True: the sale was lawful, but the seller said nothing about <lair.tenant>.'
        tags: [fantasy, site]
      - text: Everyone who takes a coin from <region-site> is dead within the year.
        truth: 'False: two such people were killed by their partner, who now lives well in <region-town>.'
        tags: [fantasy, site]
      - text: The ground has opened near <region-site>, and there is a new way in.
        truth: 'Half true: it goes in only ten yards, but <region-local> has hired diggers to finish the job.'
        tags: [fantasy, site]
      - text: A priest in <region-town> will forgive anything for whoever brings a martyr's bones out of <region-site>.
        truth: 'True: any bones would satisfy the priest, but the real ones hum.'
        tags: [fantasy, site]
      - text: Whatever lives in <region-site> has been raiding the farms round <region-town>.
        truth: 'False: the raiders are two farmers'' sons, who find it handy to have <lair.tenant> to blame.'
        tags: [fantasy, site]
      - text: A sword that was promised to the ruler of <region-town> is waiting in <region-site>.
        truth: 'False: <region-faction> planted one there last week, for a chosen candidate to find.'
        tags: [fantasy, site]
      - text: <region-local> wakes every night, shouting the way through <region-site>.
        truth: 'True: the directions are good, and come from a pillow stuffed with a dead explorer''s coat.'
        tags: [fantasy, site]
      - text: A wedding party took shelter in <region-site>, and ran out without the dowry.
        truth: 'True: the couple are in <region-town>, and cannot marry until it is fetched.'
        tags: [fantasy, site]
      - text: A pedlar in <region-town> is selling maps of <region-site> at 3 gp each.
        truth: 'True: the maps are right but for one room, and the pedlar gets a share of what is taken from the buyers.'
        tags: [fantasy, site]
      - text: A highwayman buried his takings at <region-landmark>, and told only his gaoler.
        truth: 'True: the gaoler lives in <region-town>, is too lame to dig, and wants a third of the 300 gp.'
        tags: [fantasy, outdoors]
      - text: A unicorn has been seen near <region-landmark>, and a lord offers 500 gp for it.
        truth: 'Half true: it is a white mare with an arrowhead in her brow, and her rider is lying somewhere close.'
        tags: [fantasy, outdoors]
      - text: Anyone who walks three times round <region-landmark> at dawn is rid of a curse.
        truth: 'Half true: it passes to the next person who comes by, and that was <region-local>.'
        tags: [fantasy, outdoors]
      - text: Two wizards have agreed to settle their quarrel at <region-landmark> on the new moon.
        truth: 'True: each is in <region-town> under a false name, hiring people to delay the other.'
        tags: [fantasy, outdoors]
      - text: A star fell near <region-landmark>, and the smith in <region-town> will pay its weight in silver.
        truth: 'True: it is the size of a loaf, and a shepherd is using it to warm his bed.'
        tags: [fantasy, outdoors]
      - text: The royal post has been robbed three times near <region-landmark>.
        truth: 'False: the rider has been throwing away the bag, to stop one letter from reaching <region-local>.'
        tags: [fantasy, outdoors]
      - text: A ghost near <region-landmark> asks everyone for news of <region-local>.
        truth: 'Half true: it is a living outlaw, who has something of value to return.'
        tags: [fantasy, outdoors, spooky]
      - text: A door appears at <region-landmark> on the last night of the month.
        truth: 'True: it stays for an hour, and someone from <region-town> who went in last month is hoping to be let out.'
        tags: [fantasy, outdoors]
      - text: <region-local> goes to <region-landmark> every month, and comes back with money.
        truth: 'True: <who.name> is paid to leave a report there, and has never seen who takes it.'
        tags: [fantasy, modern, space, outdoors]
      - text: Stay away from <region-landmark>. Three travellers have vanished there this year.
        truth: 'False: all three are living in <region-town> under new names, with help from <region-faction>.'
        tags: [fantasy, modern, space, outdoors]
      - text: Things are not what they seem at <region-landmark>, and <region-local> knows why.
        truth: 'True: for a favour, <who.name> will tell what the place''s secret is.'
        tags: [fantasy, modern, space, outdoors]
      - text: Somebody has been measuring <region-landmark> by night.
        truth: 'True: <region-faction> would like a stronghold there, and the people nearby have not been asked.'
        tags: [fantasy, modern, space, outdoors]
      - text: A body was found near <region-landmark> with the address of <region-local> in its boot.
        truth: 'True: the stranger was bringing word of a legacy, and the killer has the papers.'
        tags: [fantasy, modern, space, outdoors]
      - text: There is good pay in <region-town> for carrying one small box to <region-landmark>.
        truth: 'True: the box is empty, and the carriers are a decoy for whoever is watching the road.'
        tags: [fantasy, modern, space, outdoors]
      - text: Two runaways from <region-town> were heading for <region-landmark>.
        truth: 'True: they have seen a killing, and one of the search party did it.'
        tags: [fantasy, modern, space, outdoors]
      - text: <region-local> is selling shares in something found at <region-landmark>.
        truth: 'Half true: the find is real, but <who.name> has sold three halves of it.'
        tags: [fantasy, modern, space, outdoors]
      - text: The short way past <region-landmark> is safe again.
        truth: 'False: robbers paid for the story, and have a lookout in <region-town> who picks the travellers.'
        tags: [fantasy, modern, space, outdoors]
      - text: A doctor who was driven out of <region-town> is camping near <region-landmark>.
        truth: 'True: the doctor was right about the water, and the town is starting to fall ill.'
        tags: [fantasy, modern, space, outdoors]
      - text: A stranger in <region-town> pays for any picture of <region-landmark>, however bad.
        truth: 'True: the stranger hid something there as a child, and is looking for a certain mark.'
        tags: [fantasy, modern, space, outdoors]
      - text: <region-faction> left a store of supplies at <region-landmark>, with one guard.
        truth: 'Half true: it is bait for <them.name>, and there are twelve guards.'
        tags: [fantasy, modern, space, outdoors]
      - text: An old soldier in <region-town> wants company on a last trip to <region-landmark>.
        truth: 'True: the soldier means to confess to something there, and two old comrades mean to prevent it.'
        tags: [fantasy, modern, space, outdoors]
      - text: Someone at <region-landmark> has been asking after the party by name.
        truth: 'True: it is a debt collector, who would rather hire them to collect from <region-local>.'
        tags: [fantasy, modern, space, outdoors]
      - text: <region-local> struck it rich near <region-landmark>, and is keeping quiet.
        truth: 'False: <who.name> is deep in debt and started the story to buy time, but now a thief believes it.'
        tags: [fantasy, modern, space, outdoors]
      - text: There is sickness at <region-landmark>, and anyone who has been there should be turned away.
        truth: 'False: a trader in <region-town> wants the traffic to come by another road.'
        tags: [fantasy, modern, space, outdoors]
      - text: A famous outlaw is gathering followers near <region-landmark>.
        truth: 'False: the outlaw died last year, and a frightened cook has been keeping up the name.'
        tags: [fantasy, modern, space, outdoors]
      - text: The missing child from <region-town> was last seen at <region-landmark>.
        truth: 'False: the child is with a grandmother in <start.name>, hidden from the person who is offering the reward.'
        tags: [fantasy, modern, space, outdoors]
      - text: <region-local> has a chest that came out of a wizard's sale, and will pay to have it opened somewhere else.
        truth: 'True: it holds the wizard, who is grateful and penniless.'
        tags: [fantasy, people]
      - text: The fair at <region-town> has a purse of 50 gp for anyone who can throw the champion.
        truth: 'True: the champion wears a charmed belt, and takes it off only to bathe.'
        tags: [fantasy, people]
      - text: A child in <region-town> has begun to prophesy, and has been right twice.
        truth: 'Half true: the child overhears <contact.name> through a wall, and the third prophecy is a robbery.'
        tags: [fantasy, people]
      - text: They are going to burn a witch in <region-town> on market day.
        truth: 'Half true: it is a straw one, but somebody has been drugged and sewn inside.'
        tags: [fantasy, people]
      - text: <region-local> is a werewolf.
        truth: 'False: a neighbour is, and has been leaving the torn clothes at <who.name>''s door.'
        tags: [fantasy, people]
      - text: No baby has been born in <region-town> for a year.
        truth: 'True: the town cheated a midwife of the fair folk, who is waiting near <region-landmark> for her fee.'
        tags: [fantasy, people]
      - text: The lord's cook is buying every egg in <region-town>.
        truth: 'True: a hatchling in the cellar eats nothing else, and is doubling in size each week.'
        tags: [fantasy, people]
      - text: <region-local> has been left a castle, and needs an escort to go and see it.
        truth: 'Half true: the legacy is one room of it, and the other heirs are holding the stairs.'
        tags: [fantasy, people]
      - text: <region-local> is looking for people who are not known locally.
        truth: 'True: <who.name> wants a stolen thing put back before it is missed.'
        tags: [fantasy, modern, space, people]
      - text: An innocent person is locked up in <region-town>, and will be sentenced this week.
        truth: 'True: the one witness who could help has been sent to <region-landmark> on a made-up errand.'
        tags: [fantasy, modern, space, people]
      - text: <region-local> has been asking what it costs to have someone followed.
        truth: 'True: <who.name> is being followed already, by an agent of <region-faction> who has the wrong person.'
        tags: [fantasy, modern, space, people]
      - text: Do not take money from anyone in <region-town>. Half of it is forged.
        truth: 'Half true: it all comes from one customer, and <contact.name> can describe him.'
        tags: [fantasy, modern, space, people]
      - text: The last three deliveries from <start.name> to <region-town> never arrived.
        truth: 'True: the carrier is taking them to hungry people at <region-landmark>, and will fight to go on.'
        tags: [fantasy, modern, space, people]
      - text: <region-local> is not who they claim to be, and a visitor has come to say so.
        truth: 'False: the visitor tries this in every town, and is usually paid to go away.'
        tags: [fantasy, modern, space, people]
      - text: Someone in <region-town> is paying well for old letters, whatever is in them.
        truth: 'True: one letter proves who founded <region-faction>, and <contact.name> is using it as a bookmark.'
        tags: [fantasy, modern, space, people]
      - text: <region-local> has offered everything they own for news of a missing friend.
        truth: 'True: the friend has joined <region-faction>, and is not allowed to leave.'
        tags: [fantasy, modern, space, people]
      - text: The trouble in <region-town> was started on purpose, by someone from <start.name>.
        truth: False, but <here.name> believes it, and some hotheads are coming to return the favour.
        tags: [fantasy, modern, space, people]
      - text: <region-local> was seen burying something behind the house.
        truth: 'True: it is a bag that a lodger left, and the lodger''s associates have just arrived.'
        tags: [fantasy, modern, space, people]
      - text: Every lock in <region-town> was found open one morning, and nothing was taken.
        truth: 'Half true: one thing was taken, from <contact.name>, who dares not say what.'
        tags: [fantasy, modern, space, people]
      - text: <region-local> can get anyone out of the region with no questions asked.
        truth: 'True: but the last two customers never reached the other end, and <who.name> wants to know why.'
        tags: [fantasy, modern, space, people]
      - text: <region-local> robbed the poor fund, and is about to run.
        truth: 'False: the fund''s treasurer did, and has put the empty box under <who.name>''s floor.'
        tags: [fantasy, modern, space, people]
      - text: A rich stranger is dying in <region-town>, and will leave everything to whoever is kindest.
        truth: 'False: the stranger is neither rich nor dying, and is making a list of what is in each house.'
        tags: [fantasy, modern, space, people]
      - text: <region-local> has died, and the funeral is in three days.
        truth: 'False: <who.name> wants to see who comes, and needs strangers to watch the mourners.'
        tags: [fantasy, modern, space, people]
      - text: <region-faction> will take <region-town> by force on the next dark night.
        truth: 'False: someone with weapons to sell is saying so, and the town may well strike first.'
        tags: [fantasy, modern, space, politics]
      - text: <region-faction> and <them.name> have secretly joined forces.
        truth: 'False: one swindler is collecting dues for both, and will be in <region-town> on market day.'
        tags: [fantasy, modern, space, politics]
      - text: <region-faction> can no longer pay anyone.
        truth: 'False: the money was stolen on its way past <region-landmark>, and a tenth is offered for getting it back quietly.'
        tags: [fantasy, modern, space, politics]
      - text: <region-faction> and <them.name> are to hold secret talks at <region-landmark>.
        truth: 'True: a deputy on each side has arranged for the talks to end in blood.'
        tags: [fantasy, modern, space, politics]
      - text: <region-local> takes orders from <region-faction>.
        truth: 'Half true: <who.name> did once, and would trade all the passwords for protection.'
        tags: [fantasy, modern, space, politics]
      - text: <region-faction> will be hiring in <region-town> this week, and paying in advance.
        truth: 'True: the job is to be caught, so that the real attempt goes unnoticed.'
        tags: [fantasy, modern, space, politics]
      - text: There is a traitor high up in <region-faction>.
        truth: 'False: the leader of <them.name> started the story, and a loyal deputy in <region-town> is about to suffer for it.'
        tags: [fantasy, modern, space, politics]
      - text: <region-faction> lost a book of accounts on the road to <region-town>.
        truth: 'True: <contact.name> picked it up, and is working out whom to sell it to.'
        tags: [fantasy, modern, space, politics]
      - text: The head of <region-faction> has not been seen for a fortnight.
        truth: 'True: the leader is at <region-landmark> in disguise, checking on a subordinate, and is due back by now.'
        tags: [fantasy, modern, space, politics]
      - text: <region-faction> paid off every debt in <region-town>.
        truth: 'Half true: the debts were bought, and will be called in as favours on a single night.'
        tags: [fantasy, modern, space, politics]
      - text: A load of weapons for <region-faction> is coming through <region-town>.
        truth: 'Half true: the load is medicine, and <them.name> will destroy it without looking.'
        tags: [fantasy, modern, space, politics]
      - text: The leaders of <region-faction> and <them.name> were once close friends.
        truth: 'True: each would still come alone to <region-landmark>, if sent a token that the other has thrown away.'
        tags: [fantasy, modern, space, politics]
      - text: <region-faction> will split in two before the month is out.
        truth: 'True: the rebels meet in <region-town>, and need outsiders to carry off the treasury.'
        tags: [fantasy, modern, space, politics]
      - text: Someone has been hired to kill the head of <region-faction>.
        truth: 'True: the killer is lodging in <region-town>, and was hired by the victim, to miss.'
        tags: [fantasy, modern, space, politics]
      - text: Thugs from <region-faction> wrecked a house in <region-town>.
        truth: 'False: they wore borrowed colours, and <contact.name> saw them change afterwards.'
        tags: [fantasy, modern, space, politics]
      - text: <region-faction> would pay a great deal to know what <region-local> saw last week.
        truth: 'True: <who.name> saw where <them.name> hid a prisoner, and has not understood it yet.'
        tags: [fantasy, modern, space, politics]
      - text: <region-faction> took in an orphan from <region-town>, and will not allow visits.
        truth: 'True: the child is heir to the land round <region-landmark>, and is being taught to sign things.'
        tags: [fantasy, modern, space, politics]
      - text: A hiker's camera was found at <region-landmark>, and the police do not want it.
        truth: 'True: <region-local> has it, and the last picture shows a police car.'
        tags: [modern, outdoors]
      - text: Phones stop working near <region-landmark> on Thursday nights.
        truth: 'True: a jammer covers the weekly delivery to <region-faction>.'
        tags: [modern, outdoors]
      - text: A film company is paying for anyone who knows the way into <region-landmark>.
        truth: 'False: they are thieves with a camera, staying in <region-town>.'
        tags: [modern, outdoors]
      - text: A cash machine in <region-town> pays out double at midnight.
        truth: 'Half true: it does so for one card, which <contact.name> found in the street.'
        tags: [modern, people]
      - text: A podcast is about to name <region-local> in an old murder.
        truth: 'True: it has the wrong person, and its source is the right one.'
        tags: [modern, people]
      - text: The clinic in <region-town> bills for patients who are dead.
        truth: 'True: the receptionist has copies, and needs to be got out of town.'
        tags: [modern, people]
      - text: <region-faction> got hold of the ballot boxes for <region-town>.
        truth: 'True: they are in a lock-up near <region-landmark>, already full.'
        tags: [modern, politics]
      - text: The police are going to raid <region-faction> on Friday.
        truth: 'False: three officers were each told a different day, to find out which of them talks.'
        tags: [modern, politics]
      - text: A ship came down near <region-landmark> with its beacon off.
        truth: 'True: the pilot walked to <region-town>, and is trying to sell the location before the cargo wakes.'
        tags: [space, outdoors]
      - text: The satellite maps blur everything around <region-landmark>.
        truth: 'True: <region-faction> paid for it, to hide a landing strip.'
        tags: [space, outdoors]
      - text: There is a sealed cache from the first survey at <region-landmark>.
        truth: 'Half true: <region-local> emptied it years ago, except for the thing that was too frightening to move.'
        tags: [space, outdoors]
      - text: <region-local> has a ticket off the planet, and will swap it for one job.
        truth: 'True: the job is to erase a record in <here.name>, which is all that keeps the ticket''s real owner alive on paper.'
        tags: [space, people]
      - text: The computer that runs <region-town> has been talking to one resident at night.
        truth: 'True: it has told <contact.name> of a fault that it is forbidden to report.'
        tags: [space, people]
      - text: A printer in <region-town> can make anything, licensed or not.
        truth: 'True: it also sends a copy of each order to <region-faction>.'
        tags: [space, people]
      - text: <region-faction> can switch off the power to <region-town>.
        truth: 'Half true: the code is in two parts, and <contact.name> has the other without knowing it.'
        tags: [space, politics]
      - text: <region-faction> had a message from off the planet, and began packing.
        truth: 'True: the message was faked by <them.name>, from a transmitter near <region-landmark>.'
        tags: [space, politics]
