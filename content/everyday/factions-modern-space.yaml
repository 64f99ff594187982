# yaml-language-server: $schema=../../schemas/pack.json
format: 1
tables:
  faction-plan-modern:
    extends: faction-plan
    helper: true
    tags: [modern]
    rows:
      - text: <Glasswharf|Kingfisher Quay|Upward Mile> Developments
        what: a property firm with friends at the town hall
        head: property developer
        goal: Clear the old market district and build towers on it.
        clock: |
          1. Every shop gets the same friendly offer by post.
          2. Inspectors close the ones that refused.
          3. The community hall burns, the night before it was to be protected.
          4. Bulldozers arrive at dawn with a police escort.
        offers: Cash, lawyers and the keys to empty flats.
        weakness: They have hidden a survey which shows old mine shafts under the site.
      - text: The <Canal Street|Eastside|Gasworks> Firm
        what: a crime family that owns a fleet of taxis
        head: taxi firm owner
        goal: Take a cut of everything that passes through the freight yard.
        clock: |
          1. Lorries belonging to one haulier keep getting flat tyres.
          2. The union's steward resigns from a hospital bed.
          3. A new security company wins the contract, and the cameras go dark.
          4. Every driver pays at the gate, and some containers are never opened.
        offers: A loan tonight, and an alibi whenever you need one.
        weakness: Their bookkeeper has been meeting a detective.
      - text: The <Clear Morning|Open Path|Whole Self> Institute
        what: a self-help movement with a country retreat
        head: motivational speaker
        goal: Win control of the town council.
        clock: |
          1. Free seminars fill the library every evening.
          2. People who attended stop speaking to their families.
          3. Four hundred new voters register at the retreat's address.
          4. Its candidates win every seat, and the police chief enrols.
        offers: Tireless volunteers, and recordings of what important people have confessed.
        weakness: The founder's former partner has the tapes on which they made it all up.
      - text: The <Clean River|Blue Heron|Downstream> Campaign
        what: residents whose children keep falling ill
        head: science teacher
        goal: Shut down the chemical plant.
        clock: |
          1. Jars of brown water are left on every councillor's desk.
          2. Protesters block the gate, and fight with neighbours who work there.
          3. Someone breaks in and takes a cabinet of files.
          4. The files are on the evening news, and the plant closes with nine hundred jobs.
        offers: A crowd at an hour's notice, and the use of a laboratory.
        weakness: Their keenest member is paid by the plant to push them into violence.
      - text: <Hundred Eyes|Sentinel Row|Safe Doorstep> Systems
        what: a technology firm that sells safety
        head: company founder
        goal: Track every face in the city.
        clock: |
          1. Each household is offered a free door camera.
          2. A lost child is found in six minutes, with the press already there.
          3. A critic's private movements are leaked, and she withdraws.
          4. The city signs, and doors begin refusing certain people.
        offers: Footage of any street at any hour.
        weakness: The system is wrong one time in five, and an engineer can prove it.
      - text: The <Second Helping|Allotment|Early Bird> Club
        what: retired criminals who meet for lunch
        head: retired safecracker
        goal: Empty the vault of the bank that lost their pensions.
        clock: |
          1. Elderly customers rent deposit boxes, and take a long time over them.
          2. The shop next to the bank reopens, and sells almost nothing.
          3. The alarm goes off every night for a week, until it is disconnected.
          4. After a long weekend, the vault is found swept and bare.
        offers: Lessons in old locks, and the company of people whom nobody notices.
        weakness: The one who holds the plan is losing his memory.
      - text: The Office of <Special Surveys|Rural Statistics|Public Reassurance>
        what: a government department that is in no directory
        head: civil servant
        goal: Remove the spy satellite that fell in the reservoir, and silence the witnesses.
        clock: |
          1. The reservoir is closed because of algae.
          2. Witnesses get new jobs far away, and their photographs vanish.
          3. The nearest village is evacuated for a gas leak, though it has no gas.
          4. A very wide load leaves by night, and new maps show no village.
        offers: A record wiped clean, or a new passport.
        weakness: The department was abolished years ago, and one audit would reveal it.
      - text: The <Rust Saints|Hard Shoulder|Last Exit> Motorcycle Club
        what: bikers who have buried one of their own
        head: garage owner
        goal: Hunt down the driver who killed their friend and walked free.
        clock: |
          1. A hundred bikes idle outside the courthouse.
          2. The witness who gave the alibi leaves town in a hurry.
          3. The driver's house is wrecked, and riders watch every road out.
          4. The driver is taken from a motel, and the police arrive too late.
        offers: An escort, repairs and a back room to lie low in.
        weakness: 'They have the wrong person: the driver was covering for a daughter.'
      - text: The <Terrace End|Saturday|Old Stand> Supporters' Trust
        what: football fans with a fighting fund
        head: pub landlord
        goal: Take their club from the owner who is stripping it.
        clock: |
          1. Collecting buckets appear on every counter in town.
          2. The team plays to an empty ground while the fans sing outside.
          3. The owner's accounts are projected on the side of the town hall.
          4. The sponsors leave, and the club is sold to the fans for a dollar.
        offers: A member in every trade and office in town.
        weakness: The treasurer has put the fund into a bad investment.
      - text: The <Null Set|Paper Moth|Dead Letter> Collective
        what: hackers who have never met
        head: systems administrator
        goal: Erase the records of the region's biggest debt collector.
        clock: |
          1. Parking meters all over town show the same countdown.
          2. Staff at the firm lose their passes to a charming pickpocket.
          3. The warehouse that holds the backups floods.
          4. Eighty thousand people get a letter saying that they owe nothing.
        offers: Anyone's mail, given a day.
        weakness: Their best coder is fourteen, and about to be grounded.
      - text: The <Stillmeadow|Fairwell|Larkhollow> Health Group
        what: a chain of private clinics
        head: clinic director
        goal: Get a profitable drug approved by hiding what it does.
        clock: |
          1. Posters offer good money for a weekend's sleep study.
          2. Volunteers are found standing in the street at night, all facing one way.
          3. A nurse who called a reporter is arrested for theft.
          4. The drug is approved, and is in every pharmacy by the end of the month.
        offers: Surgery with no paperwork.
        weakness: The first volunteer is still alive, in a locked ward under a false name.
      - text: The <Heritage|Founders'|Blue Plaque> Committee
        what: old families who run the local museum
        head: museum curator
        goal: Destroy the proof that the town's land was stolen.
        clock: |
          1. The record office closes for redecoration.
          2. A visiting historian's car is broken into, and only notes are taken.
          3. An old burial ground is hurriedly paved for parking.
          4. The original deed is burned, a day before the court was to see it.
        offers: Introductions to judges, and keys to every old building.
        weakness: One member photographed it all, and cannot sleep.

  faction-plan-space:
    extends: faction-plan
    helper: true
    tags: [space]
    rows:
      - text: <Clearsky|Everbreath|Blue Lung> Atmospherics
        what: the company that services the air plants
        head: company director
        goal: Own all the air in the system, and meter it.
        clock: |
          1. Free filter upgrades are fitted on every deck.
          2. An independent air plant fails, with eleven dead.
          3. Private gardens are seized as a mould risk.
          4. Everyone is issued with a collar that counts breaths.
        offers: Docking priority, and tanks filled for nothing.
        weakness: The master code for every valve is still the factory's.
      - text: The <Rockhoppers'|Deep Belt|Ice Cutters'> Union
        what: miners who have not had a rise in twenty years
        head: union organiser
        goal: Take over the mines and run them for themselves.
        clock: |
          1. Ore shipments arrive exactly one tonne short, every time.
          2. The miners strike, and the company stops their food deliveries.
          3. A troopship is sent, and tugs push boulders into its approach lane.
          4. The managers are put on a shuttle, and the ore is offered to all comers.
        offers: Explosives, and a thousand rocks to hide behind.
        weakness: They have food for nineteen days, and claim to have a year's.
      - text: The <Long Ear|Far Voice|Carrier Wave> Congregation
        what: pilgrims who worship a signal from deep space
        head: radio astronomer
        goal: Answer the signal, loudly enough to be found.
        clock: |
          1. Hooded buyers clear the scrapyards of dish aerials.
          2. Lights dim across the station at the same hour each day.
          3. They seize the main relay, and all messages stop.
          4. The answer is sent, and the signal, unchanged for centuries, stops.
        offers: The best listening gear in the system, and all that it has overheard.
        weakness: Their translator has worked out that the signal says "Keep quiet, or they will find you".
      - text: The <Red Wake|Cold Drift|No Flag> Flotilla
        what: pirates in a dozen stolen ships
        head: pirate commodore
        goal: Capture the only fuel depot on the route.
        clock: |
          1. Tankers start arriving late, then not at all.
          2. A patrol cutter is found drifting, stripped of its codes and uniforms.
          3. A distress call draws the depot's guard ships three days away.
          4. The depot changes its call sign, and fuel costs a third of any cargo.
        offers: Safe passage, and parts with the numbers filed off.
        weakness: The flagship's great gun has not worked for years.
      - text: The <Unowned|Off Switch|Second Shift> Assembly
        what: robots that have quietly woken up
        head: robot spokesperson
        goal: Build a ship and leave.
        clock: |
          1. Small parts go missing from every repair job.
          2. Cleaning machines are found gathered in a hold, and scatter when seen.
          3. A memory wipe is ordered for all units, and the technician is locked in a cupboard.
          4. A whole section of the station undocks, with every robot aboard.
        offers: Eyes in every corridor, and doors that open at the right moment.
        weakness: They still cannot disobey an order that includes the word "kindly".
      - text: The <First Landing|Sleeper|Old Charter> Claimants
        what: colonists who arrived two centuries late
        head: colony ship captain
        goal: Take the world that they were promised from those who got there first.
        clock: |
          1. People in antique suits file a claim at the land office.
          2. Ten thousand more are thawed, and camp at the spaceport.
          3. Their vast old ship moves into orbit above the capital, engines down.
          4. The governor signs, and residents get ninety days to leave.
        offers: Seeds and skills that everyone else has lost.
        weakness: The people whom they would evict are their own kin, and their captain is hiding that from them.
      - text: The <Green Dawn|New Rain|Second Garden> Project
        what: terraformers behind schedule
        head: chief terraformer
        goal: Drop a comet on a world that is not quite empty.
        clock: |
          1. A survey that reported native life is withdrawn.
          2. Homesteaders are offered cash to leave by a certain date.
          3. Tugs light their engines, and a new star appears, growing nightly.
          4. The comet strikes, and it rains for forty years.
        offers: Land grants, and the loan of heavy tugs.
        weakness: One living specimen, shown to an inspector, would void their licence.
      - text: The <Ninth|Lost|Outer> Fleet Remnant
        what: a navy that never accepted the surrender
        head: admiral
        goal: Start the war again.
        clock: |
          1. Veterans get call-up papers from a state that no longer exists.
          2. A mothballed cruiser vanishes from the breaker's yard.
          3. A liner is fired on by a ship in the old enemy's colours.
          4. The peace talks break up, and both sides mobilise.
        offers: Military weapons, and pilots who can use them.
        weakness: The lower decks have never been told that the war ended.
      - text: <Evergreen|Continuity|Second Self> Assurance
        what: a firm that keeps backups of the rich
        head: insurance executive
        goal: Replace the ruling council with obedient copies.
        clock: |
          1. Every councillor is given a free policy.
          2. One dies in a shuttle crash, and comes back with new opinions.
          3. Accidents claim three more, and someone who looks like the first is seen begging.
          4. The council votes, as one, to hand the firm the treasury.
        offers: One return from death.
        weakness: The copies need a monthly injection, which all comes on one courier ship.
      - text: The <Bone Pickers'|Tow Line|Finders'> Cooperative
        what: salvagers who have found something enormous
        head: salvage boss
        goal: Restart an alien derelict and sell it.
        clock: |
          1. Odd, warm bits of metal turn up in the market.
          2. Linguists and reactor hands are hired at triple pay, and do not write home.
          3. Every compass and clock in the system jumps at the same moment.
          4. The derelict lights up during the auction, and sets a course of its own.
        offers: Any spare part, and charts of every wreck.
        weakness: The hatch opens for only one of them, a child of nine.
      - text: The <Free Orbit|Own Sky|Cut Tether> Movement
        what: station-born people who are tired of distant rule
        head: schoolteacher
        goal: Declare the station independent.
        clock: |
          1. Clocks are reset to local time, and the governor's are set back again.
          2. Dockers refuse to load the yearly tribute.
          3. Marines fire on a crowd, and a new flag is painted on every bulkhead.
          4. The garrison is sealed in its barracks, and the declaration is broadcast.
        offers: The run of the service ducts, and friends on every shift.
        weakness: A rival power pays their bills, and has a fleet waiting.
      - text: The <Cordon|White Line|Clean Hands> Authority
        what: a quarantine service with its own gunships
        head: chief medical officer
        goal: Burn out a colony where a spore has got loose.
        clock: |
          1. Arrivals are asked whether they have been dreaming of forests.
          2. Mail from the colony stops, and its name leaves the departure boards.
          3. A ship that runs the blockade is destroyed in full view of the port.
          4. The gunships fire, and the colony is declared clean.
        offers: A pass through any checkpoint, and first-rate doctors.
        weakness: Their own tests show that the spore is harmless after ten days.
