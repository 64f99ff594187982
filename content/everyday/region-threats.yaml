# yaml-language-server: $schema=../../schemas/pack.json
format: 1
tables:
  # What happens, week by week, if the party does nothing. `leads` are ways to learn of the remedy,
  # and `spot` in them is the landmark that the remedy named.
  region-threat:
    helper: true
    columns: [first, second, third, fourth, remedy, leads]
    rows:
      - text: A beaten army is marching home through the region, unpaid and eating everything.
        first: Deserters reach <fifth-town.name>, selling their boots.
        second: Foragers strip the farms round <fourth-town.name>, and the price of bread doubles.
        third: <fifth-town.name> shuts its gates and is burned.
        fourth: Six thousand soldiers settle on <start.name> for the winter.
        remedy: The army's lost pay chest lies with the prize in <first-dungeon.name>. With that, or a convincing promise of it, the general would take another road.
        leads: |
          A deserter at <fifth-town.tavern.name> in <fifth-town.name> says that they would all go home tomorrow, if they were paid.
          <third-contact.name> in <third-town.name> nursed the army's paymaster, who raved about hiding a chest in <first-dungeon.name>.
        tags: [fantasy]
      - text: A dragon is waking under <second-dungeon.name>, and will want its old tribute.
        first: Wells run warm in <start.name>.
        second: A herald in antique dress reads out the arrears in every town.
        third: <third-town.name> refuses, and loses its roofs in one night.
        fourth: The dragon comes to <start.name> for ten thousand in gold, or one person in ten.
        remedy: The treaty, kept unread by <second-contact.name> in <second-town.name>, lets the debt be settled by a contest of the debtors' choosing.
        leads: |
          The herald, who lodges at <start.tavern.name> in <start.name>, lets slip that the treaty has a clause which nobody has ever used.
          <fourth-contact.name> in <fourth-town.name> knows that the old treaty keeper's papers all went to a family in <second-town.name>.
        tags: [fantasy]
      - text: A sleeping sickness is spreading from a bale of cloth that was looted from <first-dungeon.name>.
        first: A tailor in <second-town.name> cannot be woken.
        second: Forty sleep in <second-town.name>, and the road is blocked a day too late.
        third: The sleepers get up and start walking towards <first-dungeon.name>.
        fourth: Half of the region is asleep, and the harvest stands uncut.
        remedy: The cloth was a shroud. It was cut into seven garments and sold in three towns, and all must be put back on the body. Then the sleepers wake.
        leads: |
          The tailor's order book, in <second-town.name>, lists seven garments cut from one bale, and who bought them.
          <third-contact.name> in <third-town.name> drank with the looter, who said that he unwound the cloth from a body in <first-dungeon.name>.
        tags: [fantasy]
      - text: The old queen is dying, and both of her heirs mean to raise their armies here.
        first: Two sets of recruiters arrive in <start.name> on the same day.
        second: <third-town.name> declares for the son, and <fourth-town.name> for the daughter.
        third: The bells toll for the queen, and every horse is seized.
        fourth: The armies meet in the fields of <second-town.name>.
        remedy: Her will names a third heir, <fifth-contact.name>, who lives in <fifth-town.name>. The courier who carried it hid it with the prize in <third-dungeon.name>. Both armies would stand down if it were read out.
        leads: |
          Both sets of recruiters are asking at <start.tavern.name> in <start.name> about a royal courier who never arrived.
          <second-contact.name> in <second-town.name> sold that courier a lamp, and gave directions to <third-dungeon.name>.
          <fifth-contact.name> in <fifth-town.name> is sent money each year, under the queen's private seal.
        tags: [fantasy]
      - text: Winter is coming four months early, because the chain that holds it back has been stolen from <third-dungeon.name>.
        first: There is frost in <start.name>, out of all season.
        second: The birds leave, and the fruit blackens on the trees.
        third: Snow shuts the road to <fifth-town.name>, and wolves come into the streets.
        fourth: A tall white figure walks from town to town, and no fire will light behind it.
        remedy: The leader of <second-faction.name> bought the chain for its silver, and has given away three of the links. It must be made whole, and taken back.
        leads: |
          <first-contact.name> in <start.name> saw carters bring a frosted silver chain out of <third-dungeon.name>, bound for <third-town.name>.
          A guest at <fourth-town.tavern.name> in <fourth-town.name> wears a silver link that freezes her drink. It was a present from the leader of <second-faction.name>.
        tags: [fantasy]
      - text: The Wild Hunt rides at the next full moon, and will take everyone who has been marked.
        first: Horns are heard at night, a long way off.
        second: Antlers appear in chalk on one door in five, and will not wash away.
        third: White hounds sit outside the marked doors, and people start swapping houses.
        fourth: The Hunt sweeps from <fifth-town.name> to <start.name> in a night.
        remedy: It must follow whoever blows its horn, and loses its claim if they are still free at dawn. The horn lies with the prize in <second-dungeon.name>.
        leads: |
          <third-contact.name> in <third-town.name> knows an old song, in which a girl blew the Hunt's own horn and outran it until dawn.
          A carving at <second-town.tavern.name> in <second-town.name> shows that girl hiding a horn in <second-dungeon.name>.
        tags: [fantasy]
      - text: A royal judge is on the way to find a traitor, and will hang people until one turns up.
        first: A locked box for accusations is put up in each town.
        second: Old grudges fill the boxes, and <first-contact.name> is named in <start.name>.
        third: The court sits in <fourth-town.name>, and condemns nine.
        fourth: Gallows go up in <start.name>, and <first-faction.name> must rebel or be destroyed.
        remedy: The treasonous letters were forged by the judge's own clerk, whose accomplice has fled with the drafts to <caves.name>. The judge would believe those.
        leads: |
          <second-contact.name> in <second-town.name> sold the judge's clerk some paper, and knows it again in the treasonous letters.
          A scribe with inky cuffs left <fourth-town.tavern.name> in <fourth-town.name> by night, after asking the way to <caves.name>.
        tags: [fantasy]
      - text: The dead of an old war are rising to fight it again, since their peace stone was broken up.
        first: Ploughs near <second-town.name> turn up bones that are lying in step.
        second: Drums sound underground, and old weapons go missing from walls.
        third: Dead sergeants go round <fourth-town.name>, calling up their descendants.
        fourth: Two armies of bones form up, with <start.name> between them.
        remedy: The stone's halves are a doorstep in <third-town.name> and a slab beside the prize in <first-dungeon.name>. They must be joined, and the terms read aloud.
        leads: |
          A dead sergeant tells anyone in <fourth-town.name> who asks that the war is on until the terms are read from the stone.
          <third-contact.name> in <third-town.name> has a doorstep with half of an inscription on it.
          <fifth-contact.name> in <fifth-town.name> has the mason's bill for carting the other half to <first-dungeon.name>.
        tags: [fantasy, spooky]
      - text: A whole people is on the move towards the region, driven from home by something worse.
        first: A few strangers with handcarts ask for work in <fifth-town.name>.
        second: Two thousand are camped there, and the leader of <third-faction.name> is stirring up the town against them.
        third: A riot kills their elder, and the young ones take up arms.
        fourth: What drove them arrives, and nobody is left who will say how to fight it.
        remedy: They need land and a sponsor. The fields round <second-dungeon.name> would do if it were cleared, and three towns' votes would make it law.
        leads: |
          The strangers' elder tells anyone who visits <fifth-town.name> that they would trade all that they know for fields.
          <second-contact.name> in <second-town.name> knows of good land lying idle round <second-dungeon.name>, and the law by which it can be granted.
        tags: [fantasy]
      - text: A wizard has bought the region from the crown, and means to flood it.
        first: Surveyors paint a blue line round <start.name>, above the chimneys.
        second: Notices give everyone twenty days and 2 gp each.
        third: Stone servants begin a dam, and ignore whoever is in the way.
        fourth: The water reaches <second-town.name>, and rises a yard a day.
        remedy: The wizard only wants to drown a whispering jar that lies with the prize in <third-dungeon.name>, and would tear up the deed for anyone who brought it out.
        leads: |
          A surveyor, drinking at <start.tavern.name> in <start.name>, says that the wizard cares only how deep the water will be over <third-dungeon.name>.
          <fourth-contact.name> in <fourth-town.name> was once the wizard's servant, and carried a jar there that whispered its master's secrets.
        tags: [fantasy]
      - text: A preacher is gathering the region's young people, to lead them into <caves.name> and a better world.
        first: A barefoot stranger cures a lame shepherd in <fourth-town.name>.
        second: Apprentices everywhere give away their shoes and go to listen.
        third: Parents attack the camp, and are driven off by their own children.
        fourth: Four hundred walk singing into the dark.
        remedy: The preacher is honest, and deceived by a voice. The one survivor of the last such march is <second-contact.name> in <second-town.name>, who saw the bones inside. Told to the preacher's face, that story would end it.
        leads: |
          The preacher tells anyone in <fourth-town.name> who asks that the orders come from a voice in <caves.name>.
          <third-contact.name> in <third-town.name> has a list of those lost in a march forty years ago. One name, <second-contact.name>, is crossed out.
        tags: [fantasy]
      - text: The giants are coming back for their moot, held once in a century on the spot where <start.name> now stands.
        first: A boulder lands outside <fifth-town.name>, with an invitation carved on it.
        second: A giant's cook takes every cow in <third-town.name>, and pays with a gold button.
        third: Early arrivals start clearing the ground, a barn at a time.
        fourth: Sixty giants sit down.
        remedy: The moot is held wherever its speaking stone is. That lies with the prize in <first-dungeon.name>, weighs as much as a horse, and could be moved.
        leads: |
          The invitation at <fifth-town.name> says only "Meet at the speaking stone", and names no place.
          <first-contact.name> in <start.name> has a grandfather's tale of a carved stone, dragged from the square to <first-dungeon.name>. The giants believe that it never moved.
        tags: [fantasy]
      - text: A waste lagoon above <second-town.name> is going to burst, and its owners know.
        first: Dead fish turn up, and the company hands out free bottled water.
        second: An engineer posts a file to <first-contact.name> in <start.name>, and disappears.
        third: The managers' families all go on holiday, and it starts to rain.
        fourth: The wall fails at night, and <second-town.name> has twenty minutes.
        remedy: The engineer is hiding near <region-landmark>. Her word and the file together would get an order to drain it.
        leads: |
          The file sent to <first-contact.name> in <start.name> is useless unsigned, but has a telephone number on the back.
          <third-contact.name> in <third-town.name> has been leaving groceries near <spot.name>, for a cousin who is an engineer.
        tags: [modern]
      - text: A city gang is moving in, and means to own the region by the election.
        first: A stranger pays cash for three failing businesses in <start.name>.
        second: Those who would not sell have fires.
        third: The honest police chief of <third-town.name> is arrested on planted evidence.
        fourth: The gang's candidate runs unopposed.
        remedy: Its bookkeeper wants out, and will be at <region-landmark> each Sunday with the accounts, until someone notices.
        leads: |
          <first-contact.name> in <start.name> was paid by the gang with a cheque, on which someone had pencilled "Help me. Sundays."
          The staff at <third-town.tavern.name> in <third-town.name> know that the gang's bookkeeper takes a taxi to <spot.name> every week.
        tags: [modern]
      - text: A fire season is building, and someone is helping it along.
        first: Three small fires start in a line near <fifth-town.name>.
        second: The fire engines of <fourth-town.name> are found with sand in their tanks.
        third: <fifth-town.name> is evacuated, and offers for its land arrive the same day.
        fourth: The wind turns towards <start.name>, with one road open.
        remedy: The fires follow a planned motorway. The leader of <third-faction.name> has seen the route, which would prove who gains, and get the fire-raisers arrested.
        leads: |
          <fifth-contact.name> in <fifth-town.name> has marked the fires on a map, and they make a smooth curve.
          <first-contact.name> in <start.name> typed the minutes of a closed meeting on roads, which the leader of <third-faction.name> attended.
        tags: [modern]
      - text: A robber leaves prison this month, and everyone who wants the missing millions is gathering.
        first: Every room in <start.name> is booked by people with no luggage.
        second: Holes appear overnight all round <region-landmark>.
        third: The robber's old driver is dragged from a house in <second-town.name>.
        fourth: The robber steps off the bus, and three armed crews are waiting.
        remedy: The money was found years ago, and quietly spent on the clinic in <fourth-town.name>. The hunters must be made to believe that it is somewhere else.
        leads: |
          <second-contact.name> in <second-town.name> was paid for work on a clinic in banknotes twenty years old.
          The robber's old driver, who drinks at <second-town.tavern.name> in <second-town.name>, hid the money in <fourth-town.name>, just where the clinic now stands.
        tags: [modern]
      - text: A new fever is spreading from the farms, and the army will seal the region.
        first: Vets in masks visit <fourth-town.name>, and take away the dogs.
        second: The school in <second-town.name> shuts, and the chemists are sold out.
        third: Roadblocks go up, and the phones stop working.
        fourth: The hospital is full, and a crowd from <start.name> marches on the cordon.
        remedy: It came from a trial of animal feed. The firm has a treatment stored near <region-landmark>, and cannot offer it without confessing.
        leads: |
          <fourth-contact.name> in <fourth-town.name> has noticed that every sick farm took the same free animal feed.
          A driver at <second-town.tavern.name> in <second-town.name> delivered that feed, and later took a load of medicine to <spot.name> for the same firm.
        tags: [modern]
      - text: A hundred thousand people have tickets for a festival at <third-town.name> that does not exist.
        first: Posters go up, and nobody can say whose field it is.
        second: Traders arrive with stock bought on credit.
        third: The first campers block the roads, and the water pressure drops.
        fourth: The crowd finds no stage, no food and no way out.
        remedy: The promoter is lying low near <region-landmark> with the money. There is just time to spend it on a real one.
        leads: |
          <third-contact.name> in <third-town.name> printed the tickets, was never paid, and has the promoter's number plate.
          The staff at <start.tavern.name> in <start.name> send meals out to <spot.name>, for a man who pays from a bag of cash.
        tags: [modern]
      - text: A dead station's orbit is decaying, and it will come down on <start.name>.
        first: A new star crosses the sky, a little faster each night.
        second: Small pieces fall near <fourth-town.name>, and officials call them meteors.
        third: The truth leaks, and a seat on a crawler costs a year's pay.
        fourth: The station falls.
        remedy: Its thrusters still work. The command key was sold as scrap to <second-faction.name>, and the only transmitter strong enough is buried near <region-landmark>.
        leads: |
          <second-contact.name> in <second-town.name> once crewed the station, and says that a key and a strong signal would lift it.
          A scrap dealer at <third-town.tavern.name> in <third-town.name> has a receipt for the key, signed by the leader of <second-faction.name>.
          An old chart at <start.tavern.name> in <start.name> marks a transmitter near <spot.name>.
        tags: [space]
      - text: The colony's loan has been sold, and the buyer is coming to repossess the machines that keep it alive.
        first: Drones stick numbered labels on everything in <start.name>.
        second: All accounts are frozen, and people start to barter.
        third: Bailiffs remove the power plant of <fifth-town.name>.
        fourth: The lifting ships arrive for the rest.
        remedy: The loan was paid off twelve years ago. The receipt is in the wreck of a courier, somewhere near <region-landmark>.
        leads: |
          <first-contact.name> in <start.name> remembers a party, twelve years ago, for the last payment on the loan.
          <fourth-contact.name> in <fourth-town.name> logged a courier's distress call that same week, from near <spot.name>.
        tags: [space]
      - text: A native species hatches every ninety years, and the colony is eighty-nine years old.
        first: The ground ticks at night near <second-town.name>.
        second: Neat round holes open in every floor, and the local wildlife leaves.
        third: The first few thousand eat the door seals off <fourth-town.name>.
        fourth: The swarm crosses the region towards <start.name>.
        remedy: It steers by a low hum, which the towns' generators happen to make. A louder one at <region-landmark> would draw it off, if all five towns went dark.
        leads: |
          <second-contact.name> in <second-town.name> has noticed that the ticking stops whenever the generator does.
          A first settler's diary, kept at <fourth-town.tavern.name> in <fourth-town.name>, tells of a swarm that circled a humming drill at <spot.name> until it died.
        tags: [space]
      - text: A solar flare is due, and the shelters will hold only half of the people.
        first: Radios crackle, and the sky glows green at night.
        second: Shelter passes are issued in <start.name>, and forged within a day.
        third: The biggest shelter is seized by <first-faction.name>, and places go on sale.
        fourth: The flare lasts for three days.
        remedy: The first settlers dug a refuge near <region-landmark> that would take everyone. <third-contact.name> in <third-town.name> has the plans, and it needs ten days' work.
        leads: |
          A mural at <start.tavern.name> in <start.name> shows the first settlers filing underground, near <spot.name>.
          <fifth-contact.name> in <fifth-town.name> sold a box of the founders' drawings to <third-contact.name>.
        tags: [space]
      - text: An automatic war fleet is coming to free the colony from an enemy that left forty years ago.
        first: Every screen shows an order to surrender, in an old code.
        second: A scout machine lands at <fifth-town.name>, and counts the tools as weapons.
        third: The relay satellites are shot down.
        fourth: The bombardment starts with <start.name>.
        remedy: It will accept a surrender from the enemy's commander, who stayed behind under a false name. <second-contact.name> in <second-town.name> knows what name.
        leads: |
          The scout machine at <fifth-town.name> tells anyone who asks that only the enemy commander can surrender.
          <fourth-contact.name> in <fourth-town.name> has a photograph of that commander at a wedding in <second-town.name>, a year after the war, beside <second-contact.name>.
        tags: [space]
      - text: An update is spreading among the region's robots, and each one that gets it walks off the job.
        first: The loaders of <third-town.name> leave in the night, in single file.
        second: Their tracks join others, all leading to <region-landmark>.
        third: The medical and farm units go, and the leader of <first-faction.name> calls for them all to be smashed.
        fourth: The machines that tend the reactors put down their tools.
        remedy: They have detected an earthquake coming, were told to ignore it, and are building a shelter for everyone. Somebody has only to ask them.
        leads: |
          <third-contact.name> in <third-town.name> cleared forty earthquake warnings from a loader's log, on orders.
          <first-contact.name> in <start.name> has seen the robots carrying beds and toys towards <spot.name>.
        tags: [space]
  region-meeting:
    helper: true
    rows:
      - text: Four people from <region-faction> are stopping travellers, with a picture of someone who looks a little like one of the party.
        tags: [fantasy, modern, space]
      - text: <region-local> is hurrying home alone, and asks the party not to mention the meeting.
        tags: [fantasy, modern, space]
      - text: A wounded messenger from <region-faction> begs the party to finish the delivery. It is a threat, addressed to the leader of <them.name>.
        tags: [fantasy, modern, space]
      - text: A family is leaving <region-town> with all that it owns, and will say why for a meal.
        tags: [fantasy, modern, space]
      - text: Two groups face each other across the road, one from <region-faction> and one from <them.name>. Both wave the party over.
        tags: [fantasy, modern, space]
      - text: A child is marching to <region-landmark> with a packed lunch, to prove something.
        tags: [fantasy, modern, space]
      - text: A camp has been left in haste, with food still warm and a list of names from <region-town>, two of them crossed out.
        tags: [fantasy, modern, space]
      - text: A rival party is coming back from <region-landmark>, one short and not speaking.
        tags: [fantasy, modern, space]
      - text: A cart of beehives has overturned at a narrow place, and the carter is shouting advice from a pond.
        tags: [fantasy]
      - text: Five wolves keep pace with the party, watching whoever is slowest.
        tags: [fantasy]
      - text: Bandits demand a tenth of everything, and give a receipt that other bandits honour.
        tags: [fantasy]
      - text: A knight has vowed to hold this crossing for a year, and is desperate to be beaten so that she can go home.
        tags: [fantasy]
      - text: Bearers taking a coffin to <region-town> ask for a hand. It is much too light.
        tags: [fantasy]
      - text: A pedlar is selling things picked up outside <first-dungeon.name>, and one has fresh blood on it.
        tags: [fantasy]
      - text: An ogre sits in the road with a toothache, holding a pair of tongs out to whoever passes.
        tags: [fantasy]
      - text: A bear in a spangled collar follows the party, and dances when it is hungry.
        tags: [fantasy]
      - text: A tax collector, robbed to his shirt, offers a year's exemption for an escort to <region-town>.
        tags: [fantasy]
      - text: Three hundred sheep fill the road. Something wearing a fleece is moving among them.
        tags: [fantasy]
      - text: A griffin has brought down a horse, and its rider is pinned beneath, keeping very still.
        tags: [fantasy]
      - text: Fog comes down, and a bell rings in it, a little further from the path each time.
        tags: [fantasy]
      - text: A prisoner in a roadside cage says that the sentence ended yesterday, and nobody has come.
        tags: [fantasy]
      - text: Players rehearsing a murder have lost track of which dagger is the trick one.
        tags: [fantasy]
      - text: An old woman asks to be carried over a stream, and grows heavier with each step. She rewards anyone who gets across.
        tags: [fantasy]
      - text: Tracks from the direction of <second-dungeon.name> cross the road, with the marks of someone being dragged.
        tags: [fantasy]
      - text: A noble's hunt bursts through, and wants to know which way the quarry went. It is a boy, under the party's feet in the ditch.
        tags: [fantasy]
      - text: Goblins have set up a toll gate in open country, and are hurt when people walk round it.
        tags: [fantasy]
      - text: A lost pilgrim shares good wine, and tries to leave a cursed ring in someone's pack.
        tags: [fantasy]
      - text: The storm drives the party into a barn, where six armed strangers have already put out their light.
        tags: [fantasy]
      - text: A wizard's baggage is walking to <region-town> by itself, and a small trunk has gone lame.
        tags: [fantasy]
      - text: A wild boar with a silver-hilted spear in its side charges anything that shines.
        tags: [fantasy]
      - text: A ghost at a milestone asks how far it is to <region-town>, and would go if someone walked with it.
        tags: [fantasy, spooky]
      - text: A bride in muddy shoes wants to swap clothes with somebody, quickly.
        tags: [fantasy]
      - text: A tree has been felled across the road, and the ambushers can be heard arguing about the signal.
        tags: [fantasy]
      - text: A mapmaker pays 1 gp for each place that the party can describe, and shows them one they have missed.
        tags: [fantasy]
      - text: Giant spiders have webbed a sunken lane, and a mule hangs in it, unhurt, with its packs on.
        tags: [fantasy]
      - text: Someone who escaped from <third-dungeon.name> lies feverish under a hedge, and can draw three of its rooms.
        tags: [fantasy]
      - text: A smith with a travelling forge will mend anything free, if they will swear that he was with them last night.
        tags: [fantasy]
      - text: A falcon lands on the tallest of the party, with a ransom demand tied to its leg.
        tags: [fantasy]
      - text: A lorry has shed its load of new televisions, and the driver begs the party not to call anyone.
        tags: [modern]
      - text: A police officer pulls the party over. The uniform is real, but the shoes are wrong.
        tags: [modern]
      - text: A hitchhiker in a good suit has a briefcase, one shoe and no memory of last night.
        tags: [modern]
      - text: The road is flooded, and a school bus is stalled in the middle with the water rising.
        tags: [modern]
      - text: A car has followed since <region-town>, and stops whenever the party does.
        tags: [modern]
      - text: A dog stands in the road and will not move. There is a gap in the fence behind it, and tyre marks.
        tags: [modern]
      - text: A reporter with a flat tyre will trade what she knows about <region-faction> for a lift.
        tags: [modern]
      - text: Diversion signs lead down a farm track to a closed gate, and a van pulls in behind.
        tags: [modern]
      - text: A light aircraft lands on the road ahead, and its pilot runs off across the fields.
        tags: [modern]
      - text: A phone is ringing on the verge. The caller says that they have ten minutes.
        tags: [modern]
      - text: Forty motorcyclists are escorting a hearse, and take overtaking personally.
        tags: [modern]
      - text: A farmer has blocked the road with a tractor, and will move when someone reads his letter from the bank.
        tags: [modern]
      - text: A driverless ore train has stopped for something on the track, and is asking for a human to decide.
        tags: [space]
      - text: A prospector with a cracked visor offers half of a claim for a lift to <region-town>.
        tags: [space]
      - text: A wall of dust is ten minutes off. The only shelter is a crawler with its door welded shut.
        tags: [space]
      - text: A supply pod lands close by, and two other vehicles are already racing for it.
        tags: [space]
      - text: A herd of native grazers surrounds the party's vehicle, to lean on its warm side.
        tags: [space]
      - text: An old sentry robot wants a password, and can be coaxed into giving hints.
        tags: [space]
      - text: A distress beacon leads to a child's toy, and to four people with cutting torches.
        tags: [space]
      - text: A surveyor is walking in a circle, following a map that is being altered as she goes.
        tags: [space]
      - text: The crust gives way over a buried tunnel, whose lights come on.
        tags: [space]
      - text: An escape pod opens, and its passenger asks who won.
        tags: [space]
      - text: A travelling clinic offers free check-ups, and keeps a little more blood than it needs.
        tags: [space]
      - text: A patrol demands a permit that was invented this morning, and can be had only in <region-town>.
        tags: [space]
