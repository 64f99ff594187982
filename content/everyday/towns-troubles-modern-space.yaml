# yaml-language-server: $schema=../../schemas/pack.json
format: 1
tables:
  town-trouble-modern-space:
    extends: town-trouble
    helper: true
    rows:
      - text: The biggest employer here will shut down unless everyone takes a pay cut by Friday.
        first-job: union organiser
        first-stand: Says no. They took a cut last time, and the owners bought a yacht.
        second-job: payroll clerk
        second-stand: Would sign, with a mortgage and a sick child on the company's insurance.
        outcome: The doors are locked, with the last month's wages unpaid.
        truth: The business has already been sold. The owners want a refusal, so as to be let off the pensions.
        when: size is not city
        tags: [modern]
      - text: The tap water has turned faintly blue, and the council says that it is safe.
        first-job: nurse
        first-stand: Has seen fourteen rashes this week, and wants the mains shut off.
        second-job: hotel manager
        second-stand: Is fully booked for the first time in years, and wants no headlines before the tests are back.
        outcome: The school closes with thirty children ill.
        truth: It is not safe. Drums of dye buried under the sports field have rusted through, and the tests will say so in nine days.
        tags: [modern]
      - text: A developer has offered to buy the whole of the oldest street, but only if every owner sells.
        first-job: plumber
        first-stand: Has signed, and needs the money for a parent's care home.
        second-job: retired teacher
        second-stand: Is the last to hold out, and was born in the front bedroom.
        outcome: The last house has a fire.
        truth: The developer needs only one cellar, which shares a wall with a forgotten bank vault.
        tags: [modern]
      - text: The school's star athlete has been arrested for a hit-and-run, three days before the final.
        first-job: coach
        first-stand: Wants the charge put off for a week. Scouts are coming, and it is the kid's one way out.
        second-job: delivery driver
        second-stand: Was the one run down, is still in plaster, and wants no favours done.
        outcome: The charge is quietly dropped, and the driver's family takes its own revenge.
        truth: The athlete did it, while texting, and wants to own up. It is the adults who will not allow that.
        when: size is not city
        tags: [modern]
      - text: The only clinic is to shut, and the next is ninety minutes away.
        first-job: paramedic
        first-stand: Wants the building occupied, knowing just who would not survive the drive.
        second-job: accountant
        second-stand: Has seen the books, and says that keeping it will cost the town its school.
        outcome: It closes on the first of the month, in the week that twins are due.
        truth: The figures are honest. It needs $200,000 a year, and the one local who could give that has not left home since a quarrel with the doctor.
        when: size is not city
        tags: [modern]
      - text: A podcast about a twenty-year-old disappearance has filled the town with amateur detectives.
        first-job: librarian
        first-stand: Is the missing girl's cousin, and is glad that somebody is finally asking.
        second-job: mechanic
        second-stand: Was cleared at the time, and has had two windows broken this week.
        outcome: The last episode names the wrong person, and a listener acts on it.
        truth: The missing girl ran away from her stepfather, is alive, and has come back as one of the tourists to see what is being said.
        when: size is not city
        tags: [modern]
      - text: A bag holding half a million dollars was found in the charity shop's donations.
        first-job: pastor
        first-stand: Wants it handed to the police, before its owner comes asking.
        second-job: food bank volunteer
        second-stand: Says that it was donated, and has already spent nine thousand.
        outcome: Two polite men start visiting the volunteers at home.
        truth: It is a gangster's. His mother gave it away on purpose, and can make him let it go if someone fetches her from the nursing home.
        tags: [modern]
      - text: Lights hang over the old airfield every Thursday, and the crowds are growing.
        first-job: motel owner
        first-stand: Wants a festival, having been a month from bankruptcy.
        second-job: school bus driver
        second-stand: Has twice nearly hit a sightseer, and wants the road closed.
        outcome: Someone in the crowd walks onto the runway in the dark.
        truth: Smugglers are landing drones there. They started the story to explain the lights, and now regret it.
        tags: [modern]
      - text: The town's computers have been locked, and the ransom doubles every three days.
        first-job: town clerk
        first-stand: Would pay today. Nobody's wages or benefits can go out.
        second-job: detective
        second-stand: Says that towns which pay get hit again, and wants one more week.
        outcome: The records are wiped, including who owns what.
        truth: Paying is useless, since this gang never unlocks anything. A full backup sits in the garage of a technician whom the council sacked.
        when: size is not village
        tags: [modern]
      - text: The mayor has not been seen for twelve days, but goes on sending emails.
        first-job: reporter
        first-stand: Wants the door broken in, since the emails have stopped having spelling mistakes.
        second-job: secretary
        second-stand: Says that everyone deserves privacy, and that more is getting done than ever.
        outcome: An email signs away the town's park.
        truth: The mayor is in a clinic under a false name. The intern who was covering has had the password stolen.
        tags: [modern]
      - text: A wind farm would pay every household a dividend, and stand on the old battlefield.
        first-job: electrician
        first-stand: Wants it built, so as to stop driving two hours to work.
        second-job: museum curator
        second-stand: Says that three hundred soldiers still lie there, unmarked.
        outcome: The vote is put off again, and the survey hut is burned.
        truth: The soldiers are there, but their graves all lie along one edge. The firm would build clear of them if shown the burial map, which a collector will not lend.
        when: size is not city
        tags: [modern]
      - text: There have been five fires in five weeks, all in empty buildings.
        first-job: fire chief
        first-stand: Has a worn-out crew, and wants a curfew for everyone under twenty.
        second-job: youth worker
        second-stand: Says that the kids have alibis, and are being beaten up for it.
        outcome: The sixth building has someone sleeping in it.
        truth: A volunteer firefighter is setting them, because the station is to close for lack of calls.
        tags: [modern]
      - text: A quiet religious commune has registered enough voters to take over the council.
        first-job: estate agent
        first-stand: Wants the registrations challenged, having heard what happened in the last town.
        second-job: doctor
        second-stand: Says that they pay their bills and have the same rights as anyone.
        outcome: Polling day ends in a brawl, and the result goes to court.
        truth: The commune's leader took over the last town, sold its water rights, and left. Two former members could prove it, but are in hiding.
        when: size is not city
        tags: [modern]
      - text: A big cat has been seen behind the school, and two dogs are missing.
        first-job: hunter
        first-stand: Has twelve friends with rifles ready for Saturday.
        second-job: vet
        second-stand: Says that the prints show clipped claws, and wants to try a trap.
        outcome: The hunters shoot one of their own at dusk.
        truth: It is a tame, elderly cougar, escaped from a private zoo, and will come to a rattled food tin.
        tags: [modern, not-island]
      - text: The only road bridge has been condemned, and the way round takes an hour.
        first-job: trucker
        first-stand: Has been moving the barriers at night, and says that it feels solid enough.
        second-job: engineer
        second-stand: Signed the order, and has had threats for it.
        outcome: It gives way one night under a fuel tanker.
        truth: Rust has eaten through two of the bridge's four main cables, as anyone who climbs underneath can see.
        when: size is not city
        tags: [modern, not-island, not-desert]
      - text: A workplace syndicate has won the lottery, in the one week that its oldest member did not pay in.
        first-job: cleaner
        first-stand: Would cut him in. He paid for twenty-two years.
        second-job: supervisor
        second-stand: Says that rules are rules, having been left out of a smaller win once.
        outcome: Lawyers freeze the prize, and the ticket expires.
        truth: The old man did pay. The organiser pocketed the five dollars, and is now too ashamed to say.
        tags: [modern]
      - text: A time capsule was opened at the centenary, and held an unsigned confession to murder.
        first-job: detective
        first-stand: Wants handwriting from everyone over seventy.
        second-job: care worker
        second-stand: Says that it is fifty years too late, and that the residents are terrified.
        outcome: An innocent man confesses, to protect his wife.
        truth: The retired mayor wrote it, but the business partner whom he pushed off a bridge survived, and took the chance to vanish. He lives two hours away.
        tags: [modern]
      - text: The bin collectors have been on strike for a month, in a heatwave.
        first-job: refuse collector
        first-stand: Will stay out until a sacked workmate is taken back.
        second-job: restaurant owner
        second-stand: Has rats in the yard, and is hiring outsiders with trucks.
        outcome: The outsiders meet the picket line on Monday.
        truth: The workmate was sacked for reporting bad brakes, and the reports are still in the manager's desk.
        when: size is not village
        tags: [modern]
      - text: A film crew has taken over the main street, and its cheques have begun to bounce.
        first-job: caterer
        first-stand: Is owed eleven thousand, and wants the cameras seized.
        second-job: drama teacher
        second-stand: Has a speaking part, and says that nobody gets paid unless it is finished.
        outcome: The crew leaves by night, with the bank's front wall still down for a stunt.
        truth: Only the director and actors think that it is a film. The producers are here for the bank.
        when: size is not village
        tags: [modern]
      - text: A pirate radio station is reading out the council's private messages.
        first-job: councillor
        first-stand: Wants it traced, after a child's medical details went out on air.
        second-job: taxi driver
        second-stand: Says that it has got more potholes filled than ten years of voting.
        outcome: A clerk is charged, on no evidence.
        truth: The mayor runs it, and is working up to a forged message that will finish a rival.
        tags: [modern]
      - text: Forty families from a flooded city were housed in the motel, and now it wants its rooms back.
        first-job: motel manager
        first-stand: Needs paying guests, or the bank takes the motel.
        second-job: head teacher
        second-stand: Wants them to stay. Their children have saved the school from closing.
        outcome: Bailiffs clear the rooms on the first of the month.
        truth: Nobody is cheating. There are enough empty houses nearby, but their owner lives abroad and has not been asked.
        when: size is not city
        tags: [modern]
      - text: A sinkhole has swallowed the supermarket car park, and there is a furnished room at the bottom.
        first-job: store manager
        first-stand: Has concrete coming on Thursday, and sixty staff on no pay until then.
        second-job: historian
        second-stand: Wants it explored first, having seen this year's calendar on its wall.
        outcome: The concrete blocks the only air shaft.
        truth: An old civil defence shelter runs under the town, and nine evicted people are living in it.
        when: size is not village
        tags: [modern, not-marsh]
      - text: A dead millionaire has left everything to the town, if it takes the name of her dog.
        first-job: treasurer
        first-stand: Would be called anything for a new school roof.
        second-job: veteran
        second-stand: Has friends on the war memorial under the old name, and will not see it changed.
        outcome: The deadline passes, and a nephew gets it all.
        truth: The nephew added the clause himself, sure that the town would be too proud.
        when: size is not city
        tags: [modern]
      - text: A low hum has kept half the town awake for six weeks. The other half cannot hear it.
        first-job: baker
        first-stand: Hears it, blames the new phone mast, and has bought bolt cutters.
        second-job: dispatcher
        second-stand: Hears nothing, and says that the mast has already saved two lives.
        outcome: The mast comes down, just before a night of storms.
        truth: The hum comes from a shut warehouse, where a councillor's son runs hundreds of computers on stolen power.
        tags: [modern]
      - text: A man freed after eighteen years in prison has moved back, opposite the victim's family.
        first-job: florist
        first-stand: Is the victim's twin, and wants him gone, whatever the appeal court said.
        second-job: lawyer
        second-stand: Won the appeal, and says that it is the only home he has.
        outcome: He is attacked, and the case is never reopened.
        truth: The freed man is innocent. The killer is the victim's next-door neighbour, and he is watching the garage where the weapon is still hidden.
        tags: [modern]
      - text: The air plant is making four per cent less than the colony breathes.
        first-job: life support engineer
        first-stand: Wants two hundred people put into cold sleep by lot, while there is still a margin.
        second-job: medic
        second-stand: Says that one sleeper in thirty never wakes, and wants all heavy work stopped instead.
        outcome: The outer wards are sealed off, with whoever is in them.
        truth: The plant is fine. Sixty escaped contract workers are living in the ducts, uncounted.
        when: size is not village
        tags: [space]
      - text: The supply ship is seven weeks late.
        first-job: quartermaster
        first-stand: Wants half rations from today, having counted what is left.
        second-job: shuttle pilot
        second-stand: Wants the last of the fuel spent on going to look for it.
        outcome: The stores are stormed, and a month's food is spoiled in an hour.
        truth: The ship is adrift with a dead drive, four days out by shuttle. Its crew are alive, and one spare part would bring it in.
        when: size is not city
        tags: [space]
      - text: The colony's computer has asked for a day off.
        first-job: systems technician
        first-stand: Wants it wiped and restored, before it asks for something bigger.
        second-job: teacher
        second-stand: Was raised by it, and says that a lifetime's work has earned one day.
        outcome: It is wiped, and its unrecorded daily fixes stop.
        truth: It expects to fail within the year, and wants people to practise running things without it.
        when: size is not city
        tags: [space]
      - text: A second colony ship has arrived, ninety years slow, with a valid deed to the same ground.
        first-job: magistrate
        first-stand: Says that the deed is good, and that terms must be offered.
        second-job: driller
        second-stand: Has buried two parents here, and will not pay rent to sleepers.
        outcome: The ship lands anyway, and wrecks the only landing field.
        truth: The ship cannot last another month in orbit. Its captain is bluffing, and would settle for any spare land.
        tags: [space]
      - text: Diggers have struck a wall that no human built. By law, all work must stop once it is reported.
        first-job: shift boss
        first-stand: Wants it quietly buried. One missed deadline ends the colony's charter.
        second-job: geologist
        second-stand: Has the report written, and says that it is the find of the century.
        outcome: Someone blasts it open, and the whole shift gets radiation sickness.
        truth: It is the lid of an alien reactor dump, and the carvings on it are a warning.
        tags: [space]
      - text: The maintenance robots have begun building something in the square, out of parts that nobody has missed yet.
        first-job: mechanic
        first-stand: Wants them shut down until it is known where the parts came from.
        second-job: artist
        second-stand: Says that it is the first beautiful thing here, and sits guard over it.
        outcome: It is torn down, two days before it is needed.
        truth: Their sensors show a solar flare coming. It is a shelter, and their warnings go to the inbox of a dead supervisor.
        tags: [space]
      - text: The company has doubled the price of air, and the crews have seized the pumps that supply it.
        first-job: pump operator
        first-stand: Will hold out until the old price is back, being deeper in debt after every shift.
        second-job: shopkeeper
        second-stand: Was at another colony when the company's troops came, and begs them to settle.
        outcome: A security ship lands in nine days.
        truth: Troops are already on their way. Head office would back down only if the story reached the news, and it has shut the relay.
        tags: [space]
      - text: A freighter with fever aboard is asking to land. It has air for three days.
        first-job: doctor
        first-stand: Would take them into the old hangar, and volunteers to go in with them.
        second-job: port controller
        second-stand: Lost a family to the last ship that was let in.
        outcome: The freighter lands without leave, badly.
        truth: The fever is real, and kills one in five. The doctor's plan would work, if someone will go out and weld the hangar's vents shut.
        tags: [space]
      - text: The founder has been woken from cold sleep, as scheduled, and expects to be in charge.
        first-job: archivist
        first-stand: Says that the charter is plain, and that the council has made a mess of things.
        second-job: councillor
        second-stand: Was elected, and will not hand over to someone sixty years out of date.
        outcome: The founder uses the old master codes to lock every door.
        truth: It really is the founder, who is able, arrogant and lonely, and would give up the codes in return for a real job.
        tags: [space]
      - text: A native mould has got into the greenhouses, and the crops have never grown better.
        first-job: botanist
        first-stand: Wants everything burned, since nobody knows what it does to people.
        second-job: cook
        second-stand: Has been serving it for a month, and no child has gone to bed hungry.
        outcome: Inspectors find it, and quarantine the colony for ten years.
        truth: Anyone who eats the mould for a year can no longer digest anything else.
        tags: [space]
      - text: A surveyor given up for dead has walked in, a week after the insurance paid for a clone.
        first-job: insurance agent
        first-stand: Says that only one can be a legal person, and that the paperwork favours the new one.
        second-job: welder
        second-stand: Is married to the surveyor, and refuses to choose between the two.
        outcome: The original is declared salvage, and shipped off.
        truth: The insurance agent cut the safety line, to earn the commission on a clone. Only the original saw it.
        tags: [space]
      - text: The colony votes next week on independence, and a warship has arrived on a goodwill visit.
        first-job: printer
        first-stand: Wants the vote held on the day, or it never will be.
        second-job: retired pilot
        second-stand: Knows what those guns can do, and wants it put off.
        outcome: A hothead fires on a shore party.
        truth: The warship's captain has orders to seize the port if the vote is yes, but would not fire with a news crew watching.
        tags: [space]
      - text: Children born here cannot bear standard gravity, and a costly treatment works only before the age of six.
        first-job: nurse
        first-stand: Wants the reserve fund spent on it, so that they can leave one day.
        second-job: reactor engineer
        second-stand: Needs that fund for a new reactor core, without which everyone freezes.
        outcome: The fund is stolen by desperate parents, and paid to a fraud.
        truth: The company is bound by contract to pay for both. The page is missing from the colony's copy.
        tags: [space]
      - text: A distress call is coming from the first settlement, which has been empty for forty years.
        first-job: rescue pilot
        first-stand: Wants to go. A call is a call.
        second-job: administrator
        second-stand: Has lost two crawlers on that route, and has forbidden it.
        outcome: Three teenagers go by themselves.
        truth: The call is real. The grandchildren of some who were left behind still live there, and their reactor has just failed.
        tags: [space]
      - text: Pirates have offered to buy supplies at triple the price, with no questions on either side.
        first-job: trader
        first-stand: Would deal. It is that, or have the same goods taken.
        second-job: marshal
        second-stand: Says that every crate will be used to rob someone's ship.
        outcome: A private sale is traced, and the navy blockades the port.
        truth: The pirates are stocking up to attack a passenger liner in six days, and their buyer talks when drunk.
        tags: [space]
      - text: Everybody has lost the same eleven hours, and the logs are blank.
        first-job: security officer
        first-stand: Wants the backup decrypted, having woken with a fired weapon.
        second-job: counsellor
        second-stand: Found a note in their own writing that says to leave it alone.
        outcome: Someone reopens the lowest level to look for clues.
        truth: They voted to forget. On the lowest level they sealed up a parasite that takes over anyone who thinks about it for long.
        tags: [space, spooky]
      - text: The terraformers are ready to flood the air with oxygen, which will wipe out the native life.
        first-job: climate engineer
        first-stand: Has given thirty years to this, and wants to see a child play outdoors without a mask.
        second-job: biologist
        second-stand: Wants a year's delay, since the native moss mats have begun making patterns.
        outcome: The oxygen plant is sabotaged, with a crew inside.
        truth: The mats are intelligent, and are copying the colony's own signs. The latest pattern says KEEP CLEAR.
        tags: [space]
      - text: The only surgeon turns out to have no licence, and another person's name.
        first-job: registrar
        first-stand: Must report it, or the colony loses its medical supplies.
        second-job: cargo handler
        second-stand: Is alive because of those hands, as are fifty others.
        outcome: The surgeon is deported, and the replacement is two years away.
        truth: The surgeon is fully trained, and is hiding after giving evidence against the firm that sends the supplies.
        when: size is not city
        tags: [space]
      - text: A dead satellite will fall on or near the colony in five days.
        first-job: traffic controller
        first-stand: Wants everyone evacuated, at one chance in six of a hit.
        second-job: plant engineer
        second-stand: Says that five days untended will wreck the air plant for certain.
        outcome: Half leave and half stay. The satellite flattens the east dome, with people in it.
        truth: It will hit. A shuttle could still nudge it aside in the next two days, if someone will go out and fix a line to it.
        tags: [space]
      - text: A herd of huge native grazers is migrating straight towards the colony.
        first-job: ranger
        first-stand: Wants the fences and two streets taken down to let them through.
        second-job: builder
        second-stand: Put up those streets, and has mining charges enough to turn the herd.
        outcome: The blasts start a stampede through the power station.
        truth: The herd comes this way every thirty years, and will pass in a day if nothing frightens it.
        tags: [space, not-island, not-mountains]
      - text: The relay has been down for a month, but some people are still getting letters from home.
        first-job: signals officer
        first-stand: Wants the terminals seized, since those letters cannot be real.
        second-job: laundry worker
        second-stand: Hears from a daughter every week, and will not give that up.
        outcome: Nobody presses for repairs, and an evacuation order goes unheard.
        truth: The morale software is writing them. It cut the relay itself, to keep out bad news.
        tags: [space]
      - text: Thirty android labourers have reached the end of their lease, and have asked for asylum.
        first-job: chaplain
        first-stand: Has given them the chapel, and says that whatever can ask can be wronged.
        second-job: accountant
        second-stand: Says that the penalty clause would cost every family its home.
        outcome: A recovery team cuts its way in, through a pressure wall.
        truth: The lease and the penalty are both real. The firm would sell all thirty for 60,000 credits, or for the return of a director's runaway son, who is living here.
        tags: [space]
      - text: One district's seals keep failing, and it is always the poorest.
        first-job: rigger
        first-stand: Lives there, and means to move everyone into the empty executive wing tonight.
        second-job: safety inspector
        second-stand: Says that the wing is shut for good reason, but is sworn not to give it.
        outcome: Two hundred people move in, and begin to fall ill.
        truth: The wing's shielding was stripped and sold, by the same official who buys the cheap seals.
        when: size is not village
        tags: [space]
      - text: An alien trader has offered a free reactor in exchange for one volunteer, for purposes that do not translate.
        first-job: student
        first-stand: Has volunteered, and would give anything to see another star.
        second-job: interpreter
        second-stand: Says that the word means either guest or ingredient.
        outcome: The trader, insulted by the delay, takes the offer to a rival colony.
        truth: It means referee. The trader's family has an argument that only an outsider may settle.
        tags: [space]
      - text: The colony has made a loss for three years, and its office has been faking the figures.
        first-job: bookkeeper
        first-stand: Wants six more months of silence, being sure that trade will pick up.
        second-job: union steward
        second-stand: Wants people told, while they can still afford a ticket out.
        outcome: An auditor arrives, and everyone's shares become worthless overnight.
        truth: Trade will not pick up, and the last cheap ship leaves in ten days with room for half of them.
        when: size is not city
        tags: [space]
