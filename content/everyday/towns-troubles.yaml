# yaml-language-server: $schema=../../schemas/pack.json
format: 1
tables:
  # One row holds all that must agree: who takes each side, what comes of doing nothing, and the truth.
  # A trouble meets any livelihood, so it never says what the place lives by. In about a third, the truth is what it seems.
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
        outcome: A dozen children fall ill, and the tannery is burned by their parents.
        truth: The tannery's oldest pit has cracked, and the tanner, who cannot afford to reline it, has been afraid to look.
        when: size is not city
        tags: [fantasy, not-desert, not-marsh, not-river, not-lake]
      - text: The tax chest was found empty with its seals unbroken. The collector is due in six days.
        first-job: reeve
        first-stand: Wants every house searched, since it is the reeve who goes to prison.
        second-job: weaver
        second-stand: Would sooner pay twice than have the door forced, and has half the street barring theirs.
        outcome: The collector takes every tool and beast that can be moved.
        truth: The chest is a copy. The joiner who made it has the real one under a heap of shavings, and cannot get it open.
        when: size is not city
        tags: [fantasy]
      - text: A wounded griffin has come down on the granary roof, and lets nobody near the door.
        first-job: baker
        first-stand: Wants it shot. There is flour for three more days.
        second-job: falconer
        second-stand: Has seen a cut harness strap on it, and says its owner will repay kindness or avenge harm.
        outcome: Archers botch the job, and the granary burns in the struggle.
        truth: The griffin is guarding its rider, a royal courier, who fell through the roof and lies inside with a broken leg.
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
      - text: Sixty people whose homes were burned are camped outside, asking to stay the winter.
        first-job: priest
        first-stand: Would share out the common store, having once arrived here barefoot too.
        second-job: miller
        second-stand: Has counted the grain twice, and says it will not last until spring as it is.
        outcome: Hunger drives them to break into the store, and someone is killed.
        truth: Nobody is lying. The food will run out six weeks short, unless someone fetches more from an abbey four days away.
        when: size is not city
        tags: [fantasy, not-island]
      - text: The temple bell rings by itself at night, once for each person who will fall ill next day.
        first-job: sexton
        first-stand: Wants the clapper taken out, believing that the bell causes what it counts.
        second-job: healer
        second-stand: Needs the warning, and brews exactly that many doses each night.
        outcome: The bell is silenced, and twenty fall ill with no physic ready.
        truth: The baker's apprentice rings it. She rings once for each loaf made with mouldy rye, being too afraid of her master to speak.
        tags: [fantasy]
      - text: A company of mercenaries, hired against bandits, has beaten them and will not leave.
        first-job: merchant
        first-stand: Would keep paying. Not one wagon has been robbed since they came.
        second-job: baker
        second-stand: Has six of them sleeping in the kitchen, and is quietly handing out cudgels.
        outcome: Their captain takes the council's seats at the next quarter day.
        truth: The mercenaries' captain means to rule here, and has sent for forty more. Half the company would desert if it came to killing townsfolk.
        tags: [fantasy, not-island]
      - text: A boy of fifteen has confessed to burning the bakehouse, and is to be branded on market day.
        first-job: magistrate
        first-stand: Has a confession and an angry crowd, and sees no need for more.
        second-job: schoolteacher
        second-stand: Had the boy at lessons when the fire began, though he denies it.
        outcome: He is branded and driven out, and a second building burns.
        truth: The boy's small sister starts fires in her sleep, by a gift that nobody has taught her to govern.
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
        second-stand: Owns the cattle that would be sent, and expects the price to rise.
        outcome: The offer lapses, and the dragon burns one roof a night until it is accepted.
        truth: It is a protection racket. The dragon ate its last village out of cattle in five years. It is young, vain, and afraid of its mother.
        when: size is not city
        tags: [fantasy]
      - text: Something is killing goats, and the tracks lead to the hut of a well-loved hermit.
        first-job: goatherd
        first-stand: Has lost nine, and means to go up with dogs at the full moon.
        second-job: midwife
        second-stand: Has saved a dozen mothers with the hermit's medicines, and will bar the hut's door.
        outcome: The next full moon's victim is a herd boy.
        truth: The hermit is a werewolf whose chain has rusted through, and would be grateful for a new one.
        when: size is not city
        tags: [fantasy]
      - text: The charter that frees the place from tolls is missing, and the new countess has asked to see it.
        first-job: scribe
        first-stand: Can forge another by Friday, and remembers nearly every word.
        second-job: councillor
        second-stand: Would confess and beg, having seen what the countess did to the last forger.
        outcome: A toll bar goes up, and the market moves elsewhere.
        truth: The mayor hid it in the council's clock, on finding that it ran out nineteen years ago.
        tags: [fantasy]
      - text: Gold has been struck under the burial ground.
        first-job: miner
        first-stand: Would move the graves decently and dig. It means work for a hundred.
        second-job: gravedigger
        second-stand: Promised each of the dead a quiet bed, and sleeps there now with a spade.
        outcome: Families dig by night on their own plots, and the temple wall falls in.
        truth: The gold is real, and the dead do not care. A shaft from outside the wall would reach it without moving a grave, but costs 300 gp that nobody has.
        tags: [fantasy, not-marsh]
      - text: The children have all begun to speak a language that no adult knows.
        first-job: priest
        first-stand: Wants them kept apart until it stops, fearing what they may be praying to.
        second-job: schoolteacher
        second-stand: Has worked out sixty words, and begs for another week.
        outcome: The children walk out together at the new moon, carrying food.
        truth: They learned it from a lost giant child, whom they are hiding in a ruined barn and mean to take home.
        when: size is not city
        tags: [fantasy]
      - text: A travelling healer cures anything for nothing, but each patient forgets one person.
        first-job: carter
        first-stand: Walks without pain for the first time in years, and would have the healer stay for good.
        second-job: dyer
        second-stand: Has been forgotten by a mother who was cured, and wants the wagon burned.
        outcome: The healer moves on in a week, and a hundred people stay forgotten.
        truth: The memories are in labelled jars under the wagon seat, bound for a lonely and very rich buyer. Breaking a jar brings back the memory, and the illness with it.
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
        second-stand: Has a year's savings in the false coins, and wants the council to change them for good ones.
        outcome: Trade falls to barter, and the crown's officers come to hang someone.
        truth: The false coins arrived in the garrison's pay chest. The royal mint itself is cheating.
        when: size is not village
        tags: [fantasy]
      - text: The saint's bones have been stolen, ten days before the saint's yearly feast.
        first-job: candle maker
        first-stand: Would put any old bones in the casket, having a year's candles to sell that week.
        second-job: priest
        second-stand: Will tell the truth from the temple steps, being unable to pray to a lie.
        outcome: The crowd finds an empty shrine, and riots.
        truth: It was plain theft. Two men sold them to a rich abbey, and are drinking the money a day's journey away. The abbey's cart is slow.
        tags: [fantasy]
      - text: Goblins have asked for a stall in the market, and offered a year's rent in advance.
        first-job: market warden
        first-stand: Would take the money. People who trade with you seldom raid you.
        second-job: carter
        second-stand: Lost a hand to them twelve years ago, and knows their spokesman's face.
        outcome: The stall is wrecked on its first morning, and the goblins go back to raiding.
        truth: The goblins want to sell mushrooms and buy salt, and nothing more. Their spokesman remembers the hand, and has brought a gift.
        tags: [fantasy]
      - text: A crack has opened across the main street, and grows by a finger's width a day.
        first-job: mason
        first-stand: Wants thirty houses emptied now, having let down a line and found no bottom.
        second-job: landlord
        second-stand: Owns twenty of them, and has a cart of rubble coming to fill it.
        outcome: The street falls in during the next heavy rain.
        truth: No amount of rubble will do. The street stands on an old quarry, and its last pillar is crumbling. A dozen people could prop it in two days.
        when: size is not village
        tags: [fantasy, not-desert, not-marsh]
      - text: A bride vanished on the eve of a wedding that was to end a long feud.
        first-job: drover
        first-stand: Raised her, says that the groom's people took her, and has sent for cousins.
        second-job: cooper
        second-stand: Is the groom's godparent, and calls it a trick to keep the bride price.
        outcome: The two families meet with knives on the third day.
        truth: The bride is locked in the temple loft by both grandmothers, who agree on nothing except that the feud must go on.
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
        truth: The war is real and going badly, and the lord burned the last place that refused. He would take 15 gp in place of each recruit.
        when: size is not city
        tags: [fantasy]
      - text: A fever has closed one street. It is boarded up at both ends, with forty people inside.
        first-job: physician
        first-stand: Wants it shut for twenty more days, having once opened a street too soon.
        second-job: porter
        second-stand: Has a family in there, and says the food baskets are no longer going in.
        outcome: The boards are torn down by night, and the watch fires on the crowd.
        truth: The fever is still catching, and spreads by touch. The baskets have stopped only because the carrier is afraid, and someone else must take them in.
        when: size is not village
        tags: [fantasy]
      - text: A popular highway robber has been caught, and the gaol is a cheese store with one bolt.
        first-job: carrier
        first-stand: Has been robbed four times, and wants the prisoner sent to the assizes tonight.
        second-job: thatcher
        second-stand: Found the rent on the doorstep last winter, and means to draw that bolt.
        outcome: A rescue and a lynching arrive at the same hour.
        truth: The robber is guilty, and did pay the rent of six poor families, out of about a tenth of the takings. The rest is under the gibbet.
        when: size is not city
        tags: [fantasy, not-island]
      - text: The bees have left every hive, and hang in one great swarm from the council house.
        first-job: beekeeper
        first-stand: Says that bees do this when a death has been kept from them, and wants to know whose.
        second-job: clerk
        second-stand: Wants them smoked off today, and says that the mayor is too ill to be troubled.
        outcome: The swarm flies off for good, and takes the luck of the place with it.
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
        truth: There was such a promise. The tree keeps the wells sweet for as long as it stands, and the terms are carved inside its hollow trunk.
        tags: [fantasy, not-desert, not-island, not-marsh, not-lake, not-river]
      - text: Every night one more sleeper fails to wake. There are nine now, all smiling.
        first-job: apothecary
        first-stand: Wants to try a dangerous draught on them before they starve.
        second-job: minstrel
        second-stand: Has a sweetheart among them, and would rather go to sleep and look for them.
        outcome: The first sleeper dies on the twelfth day.
        truth: All nine bought pillows stuffed with down from a fairy's swans, and are dreaming of a dance. Burning a pillow wakes its sleeper.
        tags: [fantasy]
      - text: The masons have downed tools with a breach in the wall half mended, and raiders are expected within the month.
        first-job: mason
        first-stand: Will not lay a stone until the families of three dead workmates are paid.
        second-job: watch captain
        second-stand: Would put them back to work at spear point, having seen the raiders' fires.
        outcome: The raiders walk in through the gap.
        truth: Both are telling the truth. Two hundred raiders are twelve days off, the work needs ten, and the families are owed 150 gp that the council has not got.
        when: size is not village
        tags: [fantasy]
      - text: A stranger is buying every house that comes up for sale, at double its worth, and leaving it empty.
        first-job: carpenter
        first-stand: Means to sell and go. It is the only chance the children will get.
        second-job: baker
        second-stand: Has lost a third of the customers, and wants all sales banned.
        outcome: By spring the stranger has the votes to close the place.
        truth: The stranger's grandmother buried a crown under her hearth, and never said which house was hers. It is the baker's.
        when: size is not city
        tags: [fantasy]
      - text: The dead have begun turning up for their old jobs. They are quiet, and work well.
        first-job: builder
        first-stand: Is ahead with the work for the first time in years, and sees no harm.
        second-job: day labourer
        second-stand: Cannot get hired, and had to watch a dead father mend a fence.
        outcome: Older dead begin to rise, and they want their houses back.
        truth: A new clerk copied the burial roll into the labour roll, using a dead necromancer's pen. Striking out a name lays its owner to rest.
        tags: [fantasy, spooky]
      - text: The judge claims to be under a curse that forbids lying, and has begun confessing to old false verdicts.
        first-job: lawyer
        first-stand: Wants the judge kept indoors and cured, before thirty years of verdicts come undone.
        second-job: ratcatcher
        second-stand: Was wrongly jailed for six years, and wants every confession heard in the square.
        outcome: The judge is poisoned by the mayor, before confessing that the two of them stole an orphanage's land.
        truth: There is no curse. The judge is dying, and could find no other way to start telling the truth.
        when: size is not village
        tags: [fantasy]
      - text: A neighbouring town has seized the common pasture, and impounded two hundred sheep.
        first-job: shepherd
        first-stand: Wants to fetch them back by night, before shearing.
        second-job: lawyer
        second-stand: Says that one raid will lose a case that is nearly won.
        outcome: A herd boy is killed in the raid, and both towns arm.
        truth: The neighbours have no case, and hope to provoke a raid. The hearing is in five days, and the one witness needs an escort.
        tags: [fantasy, not-island, not-desert, not-marsh]
      - text: A child has been named as the next high priest, and the temple's envoys have come to take her.
        first-job: potter
        first-stand: Is her parent, and says that seven is too young to leave home for ever.
        second-job: priest
        second-stand: Says that the girl will have books, doctors and a full plate, which is more than she has here.
        outcome: The family runs by night into bad country, and the temple shuts its almshouse.
        truth: The signs are true, and the temple is kind. Nobody has asked the girl, who wants to go, provided that her dog can come.
        tags: [fantasy]
      - text: Rats have left every cellar, and sit in rows on the rooftops.
        first-job: ratcatcher
        first-stand: Says that rats are never wrong, and that everyone should sleep upstairs too.
        second-job: wine merchant
        second-stand: Has a fair to hold in the vaults this week, and wants no panic.
        outcome: A giant serpent comes up through the vault floor at the height of the fair.
        truth: The rats have good reason. Two giant serpents have hatched under the wine vaults, and there are five more eggs.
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
      - text: An ogre has mended the road, and now sits beside it demanding a toll.
        first-job: carter
        first-stand: Pays gladly, having not broken an axle since.
        second-job: toll keeper
        second-stand: Holds the only lawful right to charge, and has sent for a monster hunter.
        outcome: The hunter fails, and the ogre tears the road up again.
        truth: The council hired the ogre for 40 gp, and now denies it. The ogre has the contract, and will leave once the tolls add up to that.
        tags: [fantasy, not-island]
      - text: It has not rained here for ninety days, ever since the weather witch was banished.
        first-job: gardener
        first-stand: Wants her brought back, on any terms.
        second-job: magistrate
        second-stand: Passed the sentence, and says that to give in is to be ruled by her.
        outcome: The wells fail, and one spark takes half the roofs.
        truth: The witch is doing it, and makes no secret of that. She is camped a day away, and wants her house back and an apology in public.
        tags: [fantasy, not-desert, not-marsh, not-river, not-lake]
      - text: The champion who must fight for the town's boundary rights on Sunday has disappeared.
        first-job: bookmaker
        first-stand: Wants any able stranger sworn in as a citizen and sent in instead.
        second-job: armourer
        second-stand: Trained the champion, fears foul play, and wants everyone out searching.
        outcome: The fight is forfeit, and a third of the town's land with it.
        truth: The rival town's steward has the champion tied up in a barn, two miles off, with three guards.
        tags: [fantasy, not-island]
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
        outcome: Riders come by night and set fire to the orphanage.
        truth: The child is next in line to a dukedom, and the present duke's men are a week behind.
        when: size is not village
        tags: [fantasy]
      - text: The public scales have been found to be false. Everyone has been overpaying for years.
        first-job: carter
        first-stand: Wants the weighmaster's house sold and the money shared out.
        second-job: priest
        second-stand: Has known the weighmaster for thirty years, and is sure that it was an honest mistake.
        outcome: The weighmaster slips away by night, with the money.
        truth: It was no mistake. The weighmaster drilled out the weights by hand, and has 400 gp sewn into a mattress.
        tags: [fantasy]
      - text: A knight has barred the main road, and will fight everyone who wants to pass until a vow is fulfilled.
        first-job: grocer
        first-stand: Has goods rotting a mile away, and wants a net dropped on the fool.
        second-job: pie seller
        second-stand: Is making a fortune from the crowds who come to watch, and wants the knight left alone.
        outcome: The knight kills a young noble, whose family blames the town.
        truth: The vow was to hold the road until relieved. The commander died years ago, and any officer's word would do.
        tags: [fantasy, not-island]
      - text: Wolves have come in from the wild and lie about the streets, harming nobody.
        first-job: furrier
        first-stand: Wants them killed while it is easy, before they get hungry.
        second-job: hunter
        second-stand: Wants to know what could frighten forty wolves into a town.
        outcome: The wolves are slaughtered, and a wyvern arrives with no warning.
        truth: A wyvern has taken their range, and is working its way nearer, farm by farm.
        tags: [fantasy, not-desert, not-island]
      - text: The guild has forbidden a new loom that does the work of six.
        first-job: weaver
        first-stand: Has five apprentices with nowhere else to go, and a hammer.
        second-job: cloth merchant
        second-stand: Says that the next town will have it by spring, and then there will be no work at all.
        outcome: The loom is smashed, and its maker takes the plans to the next town.
        truth: It is simply a better loom, and its maker would teach all five apprentices if anyone asked politely.
        when: size is not village
        tags: [fantasy]
      - text: An old exile, blamed for opening the gate in a siege, has come home to die, though the sentence for returning is death.
        first-job: constable
        first-stand: Means to carry out the law, having been orphaned by the exile's treachery.
        second-job: nurse
        second-stand: Has given the exile a bed, and says that a fortnight will do the hangman's work.
        outcome: The exile is hanged, and the only witness to the old siege is gone.
        truth: The exile did open the gate, for 200 gp, and has come back to say sorry and to give up the money, which was never spent.
        tags: [fantasy]
      - text: The queen is to stay one night next month, and the cost will be a year's income.
        first-job: mayor
        first-stand: Would borrow it all. One good dinner might win ten years free of tax.
        second-job: bookkeeper
        second-stand: Would hang out plague flags until she has gone by.
        outcome: The money is borrowed and handed to her herald, who is not seen again.
        truth: The queen has never heard of the place. The herald has done this in four towns.
        when: size is not city
        tags: [fantasy]
      - text: Every house in one row has gained an extra door overnight, and all are locked.
        first-job: locksmith
        first-stand: Has nearly picked one, and can smell apple blossom through the keyhole.
        second-job: bricklayer
        second-stand: Is walling them up as fast as possible, having heard knocking from behind one.
        outcome: The doors open at midsummer, and fairy bailiffs carry off the tenants.
        truth: The houses were built with timber from a fairy wood. Its owners are coming for the rent, and would take it in saplings.
        tags: [fantasy]
      - text: The ale has failed in every brewhouse but one.
        first-job: brewer
        first-stand: Has lost six batches, and wants the lucky rival tried for witchcraft.
        second-job: cooper
        second-stand: Says that the woman simply scrubs her vats, and will swear to it in court.
        outcome: She is driven out, and then there is no ale at all.
        truth: There is no witchcraft. The one good brewer scalds her vats and the others do not. One clean batch, brewed in public, would prove it.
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
        truth: The lookout saw them every time. Raiders show themselves and then withdraw, so that the real alarm will be ignored. They come at the new moon.
        when: size is not city
        tags: [fantasy]
      - text: A preacher says that the world ends in twenty days, and a third of the people have stopped work.
        first-job: tailor
        first-stand: Believes it, has given everything away, and has never been so happy.
        second-job: baker
        second-stand: Is feeding four neighbours' children, and wants the preacher in the stocks.
        outcome: On the last night the faithful set fire to their own houses.
        truth: The preacher is a fraud, whose partner buys up the believers' goods for pennies. Their cart is booked for the nineteenth day.
        tags: [fantasy]
      - text: A star has fallen in a poor widow's bean patch, and its metal is worth more than every house here.
        first-job: bailiff
        first-stand: Claims it for the lord, who owns all that lies under the soil.
        second-job: blacksmith
        second-stand: Says that half of it is above the soil, and has promised her a fair price.
        outcome: Three armed buyers arrive on the same day.
        truth: It is just what it seems, forty pounds of sky iron. The law is on the widow's side, if she can get it to the assizes.
        when: size is not city
        tags: [fantasy]
      - text: Shadows here have started to lag a moment behind their owners.
        first-job: lamplighter
        first-stand: Wants every lamp put out at dusk, to give the shadows a rest.
        second-job: glassblower
        second-stand: Made the bright new street lamps, and says that burglary has halved.
        outcome: The shadows come loose on the longest night, and their owners begin to fade.
        truth: The cheap new lamp oil was looted from a tomb, and its light loosens souls. A week of ordinary oil would set everyone right.
        when: size is not village
        tags: [fantasy, spooky]
      - text: The only midwife has been arrested for swapping two babies, twenty years ago.
        first-job: steward
        first-stand: Wants it hushed up, since one of them is now the lord, and a good one.
        second-job: labourer
        second-stand: Is the other baby, grew up hungry, and wants the manor.
        outcome: A cruel cousin uses the doubt to seize the manor.
        truth: The midwife did swap them, lost her nerve, and swapped them back. The one witness saw only the first half.
        when: size is not city
        tags: [fantasy]
      - text: A troupe of players is staging an unsolved local murder, one act each night.
        first-job: magistrate
        first-stand: Wants it stopped. People are already throwing stones at the likeliest suspect.
        second-job: chandler
        second-stand: Is the victim's child, and has waited eleven years for the last act.
        outcome: The playwright is found dead on the morning of the final performance.
        truth: The magistrate is the killer. The playwright does not know that, has written no last act, and is watching to see who panics.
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
        truth: Every ticket is real. The printer's small son set the type, and used his favourite number again and again.
        tags: [fantasy]
      - text: Six hunters went out nine days ago. Five came back, and insist that they were only ever five.
        first-job: saddler
        first-stand: Has a bed, boots and a place at table for a son whom the others deny, and wants them questioned hard.
        second-job: hunter
        second-stand: Led the party, is sincerely baffled, and wants the poor soul looked after.
        outcome: At the full moon the family forgets him too.
        truth: The sixth shot a fairy's white hind, and has been turned into a stag to take its place. Returning the hide to the fairy's hill would free him.
        when: size is not city
        tags: [fantasy, not-desert, not-island]
