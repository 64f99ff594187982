# yaml-language-server: $schema=../../schemas/pack.json
format: 1
tables:
  # One row holds all that must agree: who takes each side, what comes of doing nothing, and the truth.
  town-trouble:
    helper: true
    columns: [first-job, first-stand, second-job, second-stand, outcome, truth]
    hidden: [first-job, first-stand, second-job, second-stand, outcome, truth]
    rows:
      - text: The only good well has turned bitter, and the queue at the rain butts starts before dawn.
        first-job: brewer
        first-stand: Wants the tannery shut today, having poured away a month's ale.
        second-job: tanner
        second-stand: Says the pits have never leaked in forty years, and will not put nine hands out of work on a guess.
        outcome: The tannery is burned within the week, and the water gets no better.
        truth: Smugglers hid forty sacks of salt in a side tunnel of the well, and the water has risen over them.
        when: size is not city
        tags: [fantasy, not-desert, not-marsh, not-river, not-lake]
      - text: The tax chest was found empty with its seals unbroken. The collector is due in six days.
        first-job: reeve
        first-stand: Wants every house searched, since it is the reeve who goes to prison.
        second-job: weaver
        second-stand: Would sooner pay twice than have the door forced, and has half the street barring theirs.
        outcome: The collector takes the plough oxen instead.
        truth: The chest is a copy. The joiner who made it has the real one under a heap of shavings, and cannot get it open.
        when: size is not city
        tags: [fantasy]
      - text: A wounded griffin has come down on the granary roof, and lets nobody near the door.
        first-job: baker
        first-stand: Wants it shot. There is flour for three more days.
        second-job: falconer
        second-stand: Has seen a cut harness strap on it, and says its owner will repay kindness or avenge harm.
        outcome: Archers botch the job, and the granary burns in the struggle.
        truth: It is guarding its rider, a royal courier, who fell through the thatch and lies inside with a broken leg.
        when: size is not city
        tags: [fantasy]
      - text: Two people have come home from the war, each claiming to be the late lord's only child.
        first-job: steward
        first-stand: Backs the one with the signet ring, who has promised to keep the household on.
        second-job: nurse
        second-stand: Backs the one with the scar, having stitched that very cut.
        outcome: Both hire soldiers, and both collect the rent.
        truth: The one with the scar is the heir. The other took a blow to the head in saving the heir's life, woke wearing the ring, and truly believes the claim.
        tags: [fantasy]
      - text: Sixty people from a burned valley are camped outside, asking to stay the winter.
        first-job: priest
        first-stand: Would open the tithe barn to them, having once arrived here barefoot too.
        second-job: miller
        second-stand: Has counted the grain twice, and says it will not last until spring as it is.
        outcome: The first frost drives them to break into the barn, and someone is killed.
        truth: There would be plenty, but the barn's keeper has sold a third of the grain and is paying others to stir up ill will.
        when: size is not city
        tags: [fantasy, not-island]
      - text: The temple bell rings by itself at night, once for each person who will fall ill next day.
        first-job: sexton
        first-stand: Wants the clapper taken out, believing that the bell causes what it counts.
        second-job: healer
        second-stand: Needs the warning, and brews exactly that many doses each night.
        outcome: The bell is silenced, and twenty fall ill with no physic ready.
        truth: The baker's apprentice rings it. She counts the loaves made with mouldy rye, and is too afraid of her master to speak.
        tags: [fantasy]
      - text: A company of mercenaries, hired against bandits, has beaten them and will not leave.
        first-job: wool merchant
        first-stand: Would keep paying. Not one wagon has been robbed since they came.
        second-job: farmer
        second-stand: Has six of them sleeping in the kitchen, and is quietly handing out billhooks.
        outcome: Their captain takes the council's seats at the next quarter day.
        truth: The company has been outlawed at home. They would go tomorrow for a pardon or an honest contract.
        tags: [fantasy, not-island]
      - text: A boy of fifteen has confessed to burning the mill, and is to be branded on market day.
        first-job: magistrate
        first-stand: Has a confession and an angry crowd, and sees no need for more.
        second-job: schoolteacher
        second-stand: Had the boy at lessons when the fire began, though he denies it.
        outcome: He is branded and driven out, and a second building burns.
        truth: His small sister starts fires in her sleep, by a gift that nobody has taught her to govern.
        when: size is not city
        tags: [fantasy]
      - text: The night watch has had no pay since spring, and has gone home.
        first-job: watch sergeant
        first-stand: Will not lift a lantern until the arrears are paid. Two of the watch have pawned their boots.
        second-job: treasurer
        second-stand: Swears that the wages went out every month, and has the receipts.
        outcome: Thieves from three towns away arrive for the autumn fair.
        truth: The clerk who carried the wages has been handing them to a blackmailer, and forging the marks.
        when: size is not village
        tags: [fantasy]
      - text: A dragon has written, politely, offering to protect the place for twelve cattle a year.
        first-job: mayor
        first-stand: Would sign. The baron charges more, and has never once turned up.
        second-job: drover
        second-stand: Knows whose cattle they will be, and that a price can rise.
        outcome: The baron hears of the letter, and marches in to punish treason.
        truth: The dragon is old, nearly blind and unable to fly. It wants neighbours who would notice if it died.
        when: size is not city
        tags: [fantasy]
      - text: Something is killing sheep, and the tracks lead to the hut of a well-loved hermit.
        first-job: shepherd
        first-stand: Has lost eleven ewes, and means to go up with dogs at the full moon.
        second-job: midwife
        second-stand: Owes the hermit a dozen mothers' lives, and will stand in the doorway.
        outcome: The hermit is hurt in the scuffle, and the killing goes on.
        truth: The hermit is nursing a she-bear with a trap on her foot. She cannot catch anything quicker than a sheep.
        when: size is not city
        tags: [fantasy]
      - text: The charter that frees the place from tolls is missing, and the new countess has asked to see it.
        first-job: scribe
        first-stand: Can forge another by Friday, and remembers nearly every word.
        second-job: councillor
        second-stand: Would confess and beg, having seen what the countess did to the last forger.
        outcome: A toll bar goes up, and the market moves elsewhere.
        truth: The mayor hid it on finding that it ran out nineteen years ago.
        tags: [fantasy]
      - text: Silver has been struck under the burial ground.
        first-job: miner
        first-stand: Would move the graves decently and dig. It means work for a hundred.
        second-job: gravedigger
        second-stand: Promised each of the dead a quiet bed, and sleeps there now with a spade.
        outcome: Families dig by night on their own plots, and the temple wall falls in.
        truth: There is no vein. A swindler planted the ore, and leaves as soon as the last share is sold.
        tags: [fantasy, not-marsh]
      - text: The children have all begun to speak a language that no adult knows.
        first-job: priest
        first-stand: Wants them kept apart until it stops, fearing what they may be praying to.
        second-job: schoolteacher
        second-stand: Has worked out sixty words, and begs for another week.
        outcome: The children walk out together at the new moon, carrying food.
        truth: They learned it from a lost giant child, whom they are hiding in a quarry and mean to take home.
        when: size is not city
        tags: [fantasy]
      - text: A travelling healer cures anything for nothing, but each patient forgets one person.
        first-job: carter
        first-stand: Walks without pain for the first time in years, and would have the healer stay for good.
        second-job: dyer
        second-stand: Is now a stranger to their own mother, and wants the wagon burned.
        outcome: The healer moves on in a week, and a hundred people stay forgotten.
        truth: The memories are in labelled jars under the wagon seat, bound for a lonely and very rich buyer. Breaking one restores it, and the illness.
        tags: [fantasy]
      - text: The vote for mayor has been tied three times, and nothing can be signed until it is settled.
        first-job: mason
        first-stand: Backs the builder of walls, having lost a brother to raiders.
        second-job: pedlar
        second-stand: Backs the mender of roads, since walls are no use to a place that nobody visits.
        outcome: The duke sends a governor, and there are no more votes.
        truth: The two candidates are secretly married, and rig the tie because neither can bear to beat the other.
        tags: [fantasy]
      - text: One coin in five in the market is false, and traders have started to refuse them all.
        first-job: moneychanger
        first-stand: Wants every purse brought in and tested, for a small fee.
        second-job: laundry worker
        second-stand: Was paid a year's savings in them, and says that they must be honoured.
        outcome: Trade falls to barter, and the crown's officers come to hang someone.
        truth: They arrived in the garrison's pay chest. The royal mint itself is cheating.
        when: size is not village
        tags: [fantasy]
      - text: The saint's bones have been stolen, ten days before the pilgrims arrive.
        first-job: candle maker
        first-stand: Would put any old bones in the casket. The whole year's living depends on that week.
        second-job: priest
        second-stand: Will tell the truth from the temple steps, being unable to pray to a lie.
        outcome: Two thousand pilgrims find an empty shrine, and riot.
        truth: A shepherd borrowed them to lay beside his dying wife. She is getting better, and he dares not bring them back.
        tags: [fantasy]
      - text: Goblins have asked for a stall in the market, and offered a year's rent in advance.
        first-job: market warden
        first-stand: Would take the money. People who trade with you seldom raid you.
        second-job: woodcutter
        second-stand: Lost a hand to them twelve years ago, and knows their spokesman's face.
        outcome: The stall is wrecked on its first morning, and the goblins' war party wins the argument at home.
        truth: They want to buy medicine without admitting that a fever has left them almost defenceless.
        tags: [fantasy]
      - text: A crack has opened across the main street, and grows by a finger's width a day.
        first-job: mason
        first-stand: Wants thirty houses emptied now, having let down a line and found no bottom.
        second-job: landlord
        second-stand: Owns twenty of them, and has a cart of rubble coming to fill it.
        outcome: The street falls in during the next heavy rain.
        truth: Dwarves far below are cutting away a pillar. Their maps show nothing up here, and nobody has told them otherwise.
        when: size is not village
        tags: [fantasy, not-desert, not-marsh]
      - text: A bride vanished on the eve of a wedding that was to end a long feud.
        first-job: drover
        first-stand: Raised her, says that the groom's people took her, and has sent for cousins.
        second-job: cooper
        second-stand: Is the groom's godparent, and calls it a trick to keep the bride price.
        outcome: The two families meet with scythes on the third day.
        truth: She is locked in an apple loft, fed daily by both grandmothers, who agree on nothing but the feud.
        tags: [fantasy]
      - text: The old wizard has died, and the tower has begun to tick.
        first-job: locksmith
        first-stand: Wants to go in at once, having fitted the locks and seen what was kept there.
        second-job: notary
        second-stand: Holds a will that forbids entry for a year, on pain of a curse upon the notary.
        outcome: On the ninth day the tower walks off, through whatever is in its way.
        truth: It is set to carry itself to the heir, a goose girl who lives here and has no idea. Her hand on the door would stop it.
        tags: [fantasy]
      - text: The lord demands twenty recruits by the new moon, and lots are to be drawn.
        first-job: blacksmith
        first-stand: Has three children of age, and says that everyone should refuse together.
        second-job: old soldier
        second-stand: Has seen what is done to places that refuse, and wants a fair draw.
        outcome: The young run off to the outlaws, and soldiers take their parents.
        truth: The lord asked for ten. His sergeant doubled it, to sell exemptions.
        when: size is not city
        tags: [fantasy]
      - text: A fever has closed one street. It is boarded up at both ends, with forty people inside.
        first-job: physician
        first-stand: Wants it shut for twenty more days, having once opened a street too soon.
        second-job: porter
        second-stand: Has a family in there, and says the food baskets are no longer going in.
        outcome: The boards are torn down by night, and the watch fires on the crowd.
        truth: It is not catching. It comes from the lead lining of that street's new cistern.
        when: size is not village
        tags: [fantasy]
      - text: A popular highway robber has been caught, and the gaol is a cheese store with one bolt.
        first-job: carrier
        first-stand: Has been robbed four times, and wants the prisoner sent to the assizes tonight.
        second-job: thatcher
        second-stand: Found the rent on the doorstep last winter, and means to draw that bolt.
        outcome: A rescue and a lynching arrive at the same hour.
        truth: Five respectable citizens share the mask. The prisoner will name the others at dawn unless they do something.
        when: size is not city
        tags: [fantasy, not-island]
      - text: The bees have left every hive, and hang in one great swarm from the council house.
        first-job: beekeeper
        first-stand: Says that bees do this when a death has been kept from them, and wants to know whose.
        second-job: clerk
        second-stand: Wants them smoked off today, and says that the mayor is too ill to be troubled.
        outcome: Nothing sets fruit this year.
        truth: The mayor died three weeks ago. The household is hiding it until a lease in the mayor's name is renewed.
        tags: [fantasy, not-desert]
      - text: A moneylender has died, and the book of everyone's debts cannot be found.
        first-job: cobbler
        first-stand: Owed sixty in gold, and calls it the will of the gods.
        second-job: embroiderer
        second-stand: Had a life's savings lodged there, and cannot prove a penny without it.
        outcome: The heirs sell the debts to a gang, who will guess at the figures.
        truth: The lender forgave every debt on the last page. The eldest heir has read it, and has the book up a chimney.
        tags: [fantasy]
      - text: An ancient oak stands in the line of the king's new road, and the axes come on Monday.
        first-job: road surveyor
        first-stand: Says that it comes down, or the road and its trade go ten miles off.
        second-job: herbalist
        second-stand: Says that the founders made a promise to that tree, and has chained a bed to it.
        outcome: The oak is felled, and every well dries within the month.
        truth: Its roots hold shut a drain into deep caves. The founders' account of this is carved inside the hollow trunk.
        tags: [fantasy, not-desert, not-island]
      - text: Every night one more sleeper fails to wake. There are nine now, all smiling.
        first-job: apothecary
        first-stand: Wants to try a dangerous draught on them before they starve.
        second-job: minstrel
        second-stand: Has a sweetheart among them, and would rather go to sleep and look for them.
        outcome: The first sleeper dies on the twelfth day.
        truth: All nine bought pillows stuffed with down from a fairy's swans. They are at a dance, and think it is still the first night.
        tags: [fantasy]
      - text: The masons have downed tools with the wall half built, and raiders are expected after harvest.
        first-job: mason
        first-stand: Will not lay a stone until the families of three dead workmates are paid.
        second-job: watch captain
        second-stand: Would put them back to work at spear point, having seen the raiders' fires.
        outcome: The raiders walk in through the gap.
        truth: The scaffold fell because the overseer bought rotten timber. Paying the families would mean an inquest.
        when: size is not village
        tags: [fantasy]
      - text: A stranger is buying every house that comes up for sale, at double its worth, and leaving it empty.
        first-job: carpenter
        first-stand: Means to sell and go. It is the only chance the children will get.
        second-job: baker
        second-stand: Has lost a third of the customers, and wants all sales banned.
        outcome: By spring the stranger has the votes to close the place.
        truth: The stranger's grandmother buried a crown under her hearth, and never said which house was hers.
        when: size is not city
        tags: [fantasy]
      - text: The dead have begun turning up for their old jobs. They are quiet, and work well.
        first-job: farmer
        first-stand: Has the harvest in for the first time in years, and sees no harm.
        second-job: day labourer
        second-stand: Cannot get hired, and had to watch a dead father mend a fence.
        outcome: Older dead begin to rise, and they want their houses back.
        truth: A new clerk copied the burial roll into the labour roll, using a pen from a necromancer's estate sale.
        tags: [fantasy, spooky]
      - text: The judge has fallen under a curse that forbids lying, and has started on past cases.
        first-job: lawyer
        first-stand: Wants the judge kept indoors and cured, before thirty years of verdicts come undone.
        second-job: ratcatcher
        second-stand: Served six years for nothing, and wants the judge carried round the square.
        outcome: The judge is poisoned before reaching the matter of the orphans' land.
        truth: There is no curse. The judge is dying, and could find no other way to begin.
        when: size is not village
        tags: [fantasy]
      - text: A neighbouring town has seized the common pasture, and impounded two hundred sheep.
        first-job: shepherd
        first-stand: Wants to fetch them back by night, before shearing.
        second-job: lawyer
        second-stand: Says that one raid will lose a case that is nearly won.
        outcome: A herd boy is killed in the raid, and both towns arm.
        truth: The same steward sold the pasture to both towns, and is packing.
        tags: [fantasy, not-island]
      - text: A child has been named as the next high priest, and the temple's envoys have come to take her.
        first-job: potter
        first-stand: Is her parent, and says that seven is too young to leave home for ever.
        second-job: priest
        second-stand: Says that the girl will have books, doctors and a full plate, which is more than she has here.
        outcome: The family runs by night into bad country, and the temple shuts its almshouse.
        truth: The signs pointed to the boy next door. His mother swapped the door plaques.
        tags: [fantasy]
      - text: Rats have left every cellar, and sit in rows on the rooftops.
        first-job: ratcatcher
        first-stand: Says that rats are never wrong, and that everyone should sleep upstairs too.
        second-job: wine merchant
        second-stand: Has a fair to hold in the vaults this week, and wants no panic.
        outcome: Something comes up through the vault floor at the height of the fair.
        truth: A cellar dug too deep has warmed a clutch of giant serpent's eggs. Two have hatched.
        when: size is not village
        tags: [fantasy, not-marsh]
      - text: Letters are being nailed to the temple door, one each morning, each telling someone's secret.
        first-job: bailiff
        first-stand: Wants everyone's handwriting compared, and is in a noticeable hurry.
        second-job: laundry worker
        second-stand: Says that every word so far has been true, and that some of it needed saying.
        outcome: The wrong person is blamed, and driven out with stones.
        truth: The priest talks in his sleep after hearing confessions. His lodger takes it down.
        tags: [fantasy]
      - text: An ogre has mended the road unasked, and now sits beside it demanding a toll.
        first-job: carter
        first-stand: Pays gladly, having not broken an axle since.
        second-job: toll keeper
        second-stand: Holds the only lawful right to charge, and has sent for a monster hunter.
        outcome: The hunter fails, and the ogre puts every stone back where it was.
        truth: The council did hire the ogre, for a wage that it never meant to pay. The ogre has the paper but cannot read.
        tags: [fantasy, not-island]
      - text: It has not rained here for ninety days, though it rains in plain sight all around.
        first-job: farmer
        first-stand: Wants the weather witch brought back from exile, on any terms.
        second-job: magistrate
        second-stand: Passed the sentence, and says that to give in is to be ruled by her.
        outcome: The crops fail, and one spark takes half the roofs.
        truth: She has nothing to do with it. A small storm spirit is shut in a jar among her confiscated goods.
        tags: [fantasy, not-desert, not-marsh, not-river, not-lake]
      - text: The champion who must fight for the town's boundary rights on Sunday has disappeared.
        first-job: bookmaker
        first-stand: Wants any able stranger sworn in as a citizen and sent in instead.
        second-job: armourer
        second-stand: Trained the champion, fears foul play, and wants everyone out searching.
        outcome: The fight is forfeit, and with it the best grazing.
        truth: The champion is going blind, and is hiding in a hayloft for shame.
        tags: [fantasy]
      - text: A statue of the founder has been dug up, and it is plainly of an elf.
        first-job: stonecutter
        first-stand: Would set it up in the square. It is the finest work for a hundred miles.
        second-job: landowner
        second-stand: Wants it reburied, since every deed here says that the land was found empty.
        outcome: It is smashed, in front of the elves who have come to see it.
        truth: The founder is still alive, wants no land back, and would like to be asked to the anniversary.
        tags: [fantasy]
      - text: The orphanage has been left a fortune, provided that it takes in one particular child.
        first-job: orphanage keeper
        first-stand: Has already said yes. The roof leaks on thirty beds.
        second-job: watch sergeant
        second-stand: Has learned that the child's last three homes burned down.
        outcome: Riders come by night with torches, as they did before.
        truth: The child is next in line to a dukedom, and the present duke's men are a week behind.
        when: size is not village
        tags: [fantasy]
      - text: The granary's weights have been found to be heavy. Everyone has been overpaying for years.
        first-job: farmer
        first-stand: Wants the weighmaster's house sold and the money shared out.
        second-job: almoner
        second-stand: Asks for mercy, and will not say why.
        outcome: The weighmaster is ruined, and eleven households go hungry by midwinter.
        truth: Every stolen ounce went to families who were too proud to ask. Some of them are shouting loudest.
        tags: [fantasy]
      - text: A knight has barred the main road, and will fight everyone who wants to pass until a vow is fulfilled.
        first-job: grocer
        first-stand: Has goods rotting a mile away, and wants a net dropped on the fool.
        second-job: pie seller
        second-stand: Has never sold so much as to the crowds who come to watch.
        outcome: The knight kills a young noble, whose family blames the town.
        truth: The vow was to hold the road until relieved. The commander died years ago, and any officer's word would do.
        tags: [fantasy, not-island]
      - text: Wolves have come in from the wild and lie about the streets, harming nobody.
        first-job: furrier
        first-stand: Wants them killed while it is easy, before they get hungry.
        second-job: hunter
        second-stand: Wants to know what could frighten forty wolves into a town.
        outcome: The wolves are slaughtered, and there is no warning when the thing arrives.
        truth: A wyvern has taken their range, and is working its way nearer, farm by farm.
        tags: [fantasy, not-desert, not-island]
      - text: The guild has forbidden a new loom that does the work of six.
        first-job: weaver
        first-stand: Has five apprentices with nowhere else to go, and a hammer.
        second-job: cloth merchant
        second-stand: Says that the next town will have it by spring, and then there will be no work at all.
        outcome: The workshop is stormed, and what is in the loom gets loose.
        truth: The loom has no clever parts. Six captive house spirits are nailed up inside it.
        when: size is not village
        tags: [fantasy]
      - text: An old exile, blamed for opening the gate in a siege, has come home to die, though the sentence for returning is death.
        first-job: constable
        first-stand: Means to carry out the law, having been orphaned by the exile's treachery.
        second-job: nurse
        second-stand: Has given the exile a bed, and says that a fortnight will do the hangman's work.
        outcome: The exile is hanged, and the only witness to the old siege is gone.
        truth: The gate was opened by the town's great hero, whose statue is in the square. The exile took the blame for love.
        tags: [fantasy]
      - text: The queen is to stay one night next month, and the cost will be a year's income.
        first-job: mayor
        first-stand: Would borrow it all. One good dinner might win a market charter.
        second-job: bookkeeper
        second-stand: Would hang out plague flags until she has gone by.
        outcome: The money is borrowed and handed to her herald, who is not seen again.
        truth: The queen has never heard of the place. The herald has done this in four towns.
        when: size is not city
        tags: [fantasy]
      - text: A row of houses has woken up with one extra door each, all locked.
        first-job: locksmith
        first-stand: Has nearly picked one, and can smell apple blossom through the keyhole.
        second-job: bricklayer
        second-stand: Is walling them up as fast as possible, having heard one knock.
        outcome: They all open at midsummer, from the other side.
        truth: The houses were built with timber from a fairy wood. Its owners are coming for the rent, and would take it in saplings.
        tags: [fantasy]
      - text: The ale has failed in every brewhouse but one.
        first-job: brewer
        first-stand: Has lost six batches, and wants the lucky rival tried for witchcraft.
        second-job: cooper
        second-stand: Says that the woman simply scrubs her vats, and will swear to it in court.
        outcome: She is driven out, and then there is no ale at all.
        truth: She is the only one who does not buy barley from the magistrate's damp barn.
        when: size is not city
        tags: [fantasy]
      - text: A prisoner of war, held for ransom these nine years, has at last been paid for and refuses to go.
        first-job: treasurer
        first-stand: Has already spent the ransom, and would deliver the prisoner in a sack.
        second-job: schoolteacher
        second-stand: Is engaged to the prisoner, and says that nine years makes a citizen.
        outcome: The escort waiting outside comes in to collect by force.
        truth: The ransom was paid by a brother, who needs the prisoner dead to inherit. There is a spade in the escort's baggage.
        tags: [fantasy]
      - text: The warning beacon has been lit three times this month, and each time no enemy came.
        first-job: reeve
        first-stand: Wants the old lookout dismissed. Each alarm costs a day's work.
        second-job: fletcher
        second-stand: Has known the lookout for fifty years, and never known those eyes to be wrong.
        outcome: The fourth alarm is ignored, and is real.
        truth: Raiders show themselves to the lookout alone and then withdraw, to teach the town to stay in bed.
        when: size is not city
        tags: [fantasy]
      - text: A preacher says that the world ends in twenty days, and a third of the people have stopped work.
        first-job: tailor
        first-stand: Believes it, has given everything away, and has never been so happy.
        second-job: dairy farmer
        second-stand: Is milking four neighbours' cows, and wants the preacher in the stocks.
        outcome: The hay rots, and on the last night the faithful fire their own houses.
        truth: The preacher had a true vision, but only of the preacher's own death, which could still be prevented.
        tags: [fantasy]
      - text: A star has fallen in a poor widow's bean patch, and it is worth more than the whole town.
        first-job: bailiff
        first-stand: Claims it for the lord, who owns all that lies under the soil.
        second-job: blacksmith
        second-stand: Says that half of it is above the soil, and has promised her a fair price.
        outcome: Three armed buyers arrive on the same day.
        truth: It is an egg, and any forge would hatch it.
        when: size is not city
        tags: [fantasy]
      - text: Shadows here have started to lag a moment behind their owners.
        first-job: lamplighter
        first-stand: Wants every lamp put out at dusk, to give the shadows a rest.
        second-job: glassblower
        second-stand: Made the bright new street lamps, and says that burglary has halved.
        outcome: The shadows come loose on the longest night, and their owners begin to fade.
        truth: The cheap new lamp oil was taken from a tomb, where it was meant to draw the dead from their bodies.
        when: size is not village
        tags: [fantasy, spooky]
      - text: The only midwife has been arrested for swapping two babies, twenty years ago.
        first-job: steward
        first-stand: Wants it hushed up, since one of them is now the lord, and a good one.
        second-job: swineherd
        second-stand: May be the other, and has twenty hungry years to be paid for.
        outcome: A cruel cousin uses the doubt to seize the manor.
        truth: She did swap them, lost her nerve, and swapped them back. The one witness saw only the first half.
        when: size is not city
        tags: [fantasy]
      - text: A troupe of players is staging an unsolved local murder, one act each night.
        first-job: magistrate
        first-stand: Wants it stopped. People are already throwing stones at the likeliest suspect.
        second-job: chandler
        second-stand: Is the victim's child, and has waited eleven years for the last act.
        outcome: The playwright is found dead on the morning of the final performance.
        truth: There is no last act. The playwright is watching the audience to see who stays away, and the killer has noticed.
        tags: [fantasy]
      - text: The clay guardian that has walked the bounds for a century has sat down in the market and will not rise.
        first-job: potter
        first-stand: Wants to open its head and read the orders, whatever the risk.
        second-job: watch captain
        second-stand: Wants it left whole and in view, since bandits fear it even sitting.
        outcome: Word gets out, and the bandits come on market day.
        truth: It was hired for a hundred years at a penny a year, and is waiting to be paid.
        tags: [fantasy]
      - text: A lottery to mend the temple roof has been won by eleven people, each with the winning ticket.
        first-job: priest
        first-stand: Would split the prize and have done, before the rains.
        second-job: butcher
        second-stand: Has already bought a farm on the strength of it, and wants ten forgers arrested.
        outcome: The winners strip the lead from the roof, in place of payment.
        truth: Every ticket is real. The printer's small son cannot read numbers, and liked the look of that one.
        tags: [fantasy]
      - text: Six hunters went out nine days ago. Five came back, and insist that they were only ever five.
        first-job: saddler
        first-stand: Has a bed, boots and a place at table for a son whom the others deny, and wants them questioned hard.
        second-job: hunter
        second-stand: Led the party, is sincerely baffled, and wants the poor soul looked after.
        outcome: At the full moon the family forgets him too.
        truth: He shot a fairy's white hind, and is serving in its place. A white stag grazes at the boundary every dusk, looking at the houses.
        tags: [fantasy, not-desert, not-island]
