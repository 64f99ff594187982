# yaml-language-server: $schema=../../schemas/pack.json
format: 1
generators:
  ship:
    title: Ship
    description: A vessel with a captain, a cargo, a trouble aboard and a deck plan.
    fields:
      name: <ship-name with <genre>>
      kind: <ship-kind with <genre>>
      # A person's job is drawn as <job>, so "let" fixes it.
      captain: <let job be captain><let skipper be <person>><let job go><skipper.name>. <skipper.manner>
      crew: <let job be <ship-job with <genre>>><person as shipmate><let job go>. <shipmate.manner>
      cargo: <ship-cargo with <kind.trade>>
      bound: <ship-voyage with <genre>>
      trouble: <ship-trouble with <genre>>
      truth: <trouble.truth>
      # This says nothing, so it is not shown. It starts the count that each compartment adds to.
      layout: <let built be 0>
      compartments: <1d4 + 5 of ship-compartment>
    brief: <name>, <a kind>
    secret: [truth]
    map:
      kind: rooms
      of: compartments
      style: <if genre is space then starship|<if genre is modern then boat|ship>>
  ship-compartment:
    helper: true
    fields:
      # This is not shown either.
      count: <let built be <built + 1>>
      name: <ship-space with <genre> with <ship-part on built>>
      notice: <name.notice>
    brief: '<name>: <notice>'
tables:
  ship-name:
    helper: true
    rows:
      - text: The Patient Margaret
        tags: [fantasy, modern]
      - text: The Second Attempt
        tags: [fantasy, modern]
      - text: The Kittiwake
        tags: [fantasy, modern]
      - text: The Fair Exchange
        tags: [fantasy, modern]
      - text: The Three Sisters
        tags: [fantasy, modern]
      - text: The Saucy Pilchard
        tags: [fantasy, modern]
      - text: The Northern Promise
        tags: [fantasy, modern]
      - text: The Good Intent
        tags: [fantasy, modern]
      - text: The Late Swallow
        tags: [fantasy, modern]
      - text: The Grey Dowager
        tags: [fantasy, modern]
      - text: The Morning Errand
        tags: [fantasy, modern]
      - text: The Stormcock
        tags: [fantasy, modern]
      - text: The Bishop's Ransom
        tags: [fantasy]
      - text: The Gilded Herring
        tags: [fantasy]
      - text: The Merry Widower
        tags: [fantasy]
      - text: The Wyvern's Daughter
        tags: [fantasy]
      - text: The Salt Rose
        tags: [fantasy]
      - text: The Queen's Pardon
        tags: [fantasy]
      - text: The Hob and Lantern
        tags: [fantasy]
      - text: The Unrepentant
        tags: [fantasy]
      - text: The Moon's Apprentice
        tags: [fantasy]
      - text: The Red Cormorant
        tags: [fantasy]
      - text: The Pilgrim's Wager
        tags: [fantasy]
      - text: The Amber Hind
        tags: [fantasy]
      - text: The Pacific Diligence
        tags: [modern]
      - text: The Liquid Asset
        tags: [modern]
      - text: The Marisol II
        tags: [modern]
      - text: The Baltic Courier
        tags: [modern]
      - text: The Early Retirement
        tags: [modern]
      - text: The Cape Resolve
        tags: [modern]
      - text: The Long Way Round
        tags: [space]
      - text: The Margin of Error
        tags: [space]
      - text: The Perihelion
        tags: [space]
      - text: The Borrowed Light
        tags: [space]
      - text: The Mother's Worry
        tags: [space]
      - text: The Kestrel Nine
        tags: [space]
      - text: The Quiet Quarter
        tags: [space]
      - text: The Paid in Full
        tags: [space]
      - text: The Far Lantern
        tags: [space]
      - text: The Slow Thunder
        tags: [space]
      - text: The Halcyon Drift
        tags: [space]
      - text: The Third Shift
        tags: [space]
      - text: The Cinder Moth
        tags: [space]
      - text: The Distant Relation
        tags: [space]
      - text: The Tin Meridian
        tags: [space]
      - text: The Last Instalment
        tags: [space]
  # "trade" chooses the cargo and the working space, so that both suit the kind.
  ship-kind:
    helper: true
    columns: [trade]
    hidden: [trade]
    rows:
      - text: round-bellied merchant cog
        trade: freight
        tags: [fantasy]
      - text: high-sided carrack with worm in her planks
        trade: freight
        tags: [fantasy]
      - text: coasting ketch with patched red sails
        trade: freight
        tags: [fantasy]
      - text: privateer whose licence has just run out
        trade: fighting
        tags: [fantasy]
      - text: revenue cutter
        trade: fighting
        tags: [fantasy]
      - text: royal frigate, short of hands
        trade: fighting
        tags: [fantasy]
      - text: old three-master, fitted out for passengers
        trade: passengers
        tags: [fantasy]
      - text: mail packet, built for speed
        trade: passengers
        tags: [fantasy]
      - text: duke's pleasure ship, sold for debt
        trade: passengers
        tags: [fantasy]
      - text: wreck-raiser with a crane amidships
        trade: salvage
        tags: [fantasy]
      - text: explorer's caravel
        trade: salvage
        tags: [fantasy]
      - text: rust-streaked coastal freighter
        trade: freight
        tags: [modern]
      - text: cargo ship on her third name
        trade: freight
        tags: [modern]
      - text: coastguard cutter
        trade: fighting
        tags: [modern]
      - text: private security ship
        trade: fighting
        tags: [modern]
      - text: long-haul ferry
        trade: passengers
        tags: [modern]
      - text: small cruise ship, past her best
        trade: passengers
        tags: [modern]
      - text: salvage tug
        trade: salvage
        tags: [modern]
      - text: ocean survey ship
        trade: salvage
        tags: [modern]
      - text: tramp freighter
        trade: freight
        tags: [space]
      - text: ore hauler converted to general cargo
        trade: freight
        tags: [space]
      - text: customs corvette
        trade: fighting
        tags: [space]
      - text: mercenary gunship
        trade: fighting
        tags: [space]
      - text: crowded passenger transport
        trade: passengers
        tags: [space]
      - text: once-grand liner
        trade: passengers
        tags: [space]
      - text: salvage cutter built from its own finds
        trade: salvage
        tags: [space]
      - text: deep survey ship
        trade: salvage
        tags: [space]
  ship-job:
    helper: true
    rows:
      - first mate
      - ship's cook
      - navigator
      - purser
      - ship's doctor
      - {text: bosun, tags: [fantasy, modern]}
      - {text: sailmaker, tags: [fantasy]}
      - {text: ship's carpenter, tags: [fantasy]}
      - {text: chief engineer, tags: [modern, space]}
      - {text: radio operator, tags: [modern]}
      - {text: hull rigger, tags: [space]}
  ship-cargo:
    helper: true
    rows:
      - text: Two hundred casks of wine, which the crew are drinking and blaming on leaks.
        when: genre is fantasy
        tags: [freight]
      - text: A temple bell, too heavy for the ship and insured for too much.
        when: genre is fantasy
        tags: [freight]
      - text: Twelve warhorses and one seasick groom.
        when: genre is fantasy
        tags: [freight]
      - text: Seed corn, which has begun to sprout in its sacks.
        when: genre is fantasy
        tags: [freight]
      - text: Quicklime, which catches fire if it gets wet.
        when: genre is fantasy
        tags: [freight]
      - text: Bananas, four days from being worthless.
        when: genre is modern
        tags: [freight]
      - text: Used cars, one of them with a full tank and the keys in.
        when: genre is modern
        tags: [freight]
      - text: A touring circus's tents, seats and generator.
        when: genre is modern
        tags: [freight]
      - text: Air filters, worth ten times what they cost since the shortage began.
        when: genre is space
        tags: [freight]
      - text: Six thousand frozen cattle embryos, and one cow.
        when: genre is space
        tags: [freight]
      - text: Mining charges, labelled as soap to save on fees.
        when: genre is space
        tags: [freight]
      - text: A garrison's back pay, in a chest bolted to the keel.
        when: genre is fantasy
        tags: [fighting]
      - text: A captured pirate, who is getting on well with the guards.
        when: genre is fantasy
        tags: [fighting]
      - text: Silk taken from a ship that turned out to be an ally's.
        when: genre is fantasy
        tags: [fighting]
      - text: Sealed orders, to be opened only if the captain dies.
        when: genre is fantasy or modern
        tags: [fighting]
      - text: Forty bales of seized contraband, which were forty-two yesterday.
        when: genre is modern
        tags: [fighting]
      - text: A ransom in cash, for a tanker's crew.
        when: genre is modern
        tags: [fighting]
      - text: A defector, and the data core that she will not put down.
        when: genre is space
        tags: [fighting]
      - text: One torpedo more than the treaty allows.
        when: genre is space
        tags: [fighting]
      - text: Confiscated robots, which keep asking what the charge is.
        when: genre is space
        tags: [fighting]
      - text: Sixty pilgrims, under a vow not to complain.
        when: genre is fantasy
        tags: [passengers]
      - text: A bride, her dowry and eleven watchful relations.
        when: genre is fantasy
        tags: [passengers]
      - text: A whole village, with its hens and its gravestones.
        when: genre is fantasy
        tags: [passengers]
      - text: An exiled court, still quarrelling over who goes in to dinner first.
        when: genre is fantasy
        tags: [passengers]
      - text: The supporters of both teams, the day after the final.
        when: genre is modern
        tags: [passengers]
      - text: A youth orchestra, with a runaway hidden among the cellists.
        when: genre is modern
        tags: [passengers]
      - text: A reunion of retired detectives.
        when: genre is modern
        tags: [passengers]
      - text: Three hundred settlers, who have all been sold the same plot of land.
        when: genre is space
        tags: [passengers]
      - text: Both delegations to a peace conference.
        when: genre is space
        tags: [passengers]
      - text: Miners with five years' pay in their pockets, and one professional gambler.
        when: genre is space
        tags: [passengers]
      - text: A bronze door from the sea bed, still locked in its frame.
        when: genre is fantasy
        tags: [salvage]
      - text: Live plants from an uncharted island, one of them in a cage.
        when: genre is fantasy
        tags: [salvage]
      - text: A figurehead from a ship that was never reported lost.
        when: genre is fantasy
        tags: [salvage]
      - text: An airliner's flight recorder, which two governments want.
        when: genre is modern
        tags: [salvage]
      - text: Sea-bed samples that show where a new oil field lies.
        when: genre is modern
        tags: [salvage]
      - text: A wartime safe, kept wet until a lawyer can be present.
        when: genre is modern
        tags: [salvage]
      - text: An escape pod of no known make, not yet opened.
        when: genre is space
        tags: [salvage]
      - text: The only chart of a world with breathable air.
        when: genre is space
        tags: [salvage]
      - text: Half of a warship's computer, which wants the other half.
        when: genre is space
        tags: [salvage]
  ship-voyage:
    helper: true
    rows:
      - text: Home, where a warrant for smuggling is waiting for the captain.
        tags: [fantasy, modern, space]
      - text: To a blockaded port, by a way that is on no chart.
        tags: [fantasy, modern, space]
      - text: To the breaker's yard after this trip, though the crew have not been told.
        tags: [fantasy, modern, space]
      - text: Anywhere that the owner's creditors are not.
        when: kind.trade is not fighting
        tags: [fantasy, modern, space]
      - text: First to a meeting with another ship, far from any port, to pick up a spy.
        tags: [fantasy, modern, space]
      - text: To the next big port, racing a rival for a year's contract.
        when: kind.trade is not fighting
        tags: [fantasy, modern, space]
      - text: Along the route of a sister ship that never arrived.
        tags: [fantasy, modern, space]
      - text: To the nearest dockyard, slowly.
        tags: [fantasy, modern, space]
      - text: By way of an island that is above water for one month in the year.
        tags: [fantasy]
      - text: South to a coronation, and already late.
        tags: [fantasy]
      - text: Through the serpent straits, to save nine days.
        tags: [fantasy]
      - text: To the ice ports, before the sea freezes.
        tags: [fantasy]
      - text: On a detour to an oil platform that has stopped answering.
        tags: [modern]
      - text: To whichever port the owners name, and they have changed it twice.
        when: kind.trade is not fighting
        tags: [modern]
      - text: Round the edge of a hurricane, to keep to the timetable.
        tags: [modern]
      - text: On a detour to a colony whose last message was a request to stay away.
        tags: [space]
      - text: Out past the last relay, eleven weeks with no stops.
        tags: [space]
      - text: Through a debris field left by the war, to save fuel.
        tags: [space]
  ship-trouble:
    helper: true
    columns: [truth]
    rows:
      - text: Food is going missing, and the crew have begun searching each other's bags.
        truth: <shipmate.name> is feeding a stowaway, who is a governor's runaway child.
        tags: [fantasy, modern, space]
      - text: The ship is a little further off course every morning.
        truth: <skipper.name> alters it by night, to pass the place where a friend was lost.
        tags: [fantasy, modern, space]
      - text: Another ship has kept the same distance astern for three days.
        truth: It is trying to return a crewman who was left behind, after he learned that <skipper.name> sells the ship's route to pirates.
        tags: [fantasy, modern, space]
      - text: Half of the crew have signed a paper demanding a new captain.
        truth: The owner had it drawn up and passed round, since a mutiny cancels everybody's wages.
        when: kind.trade is not fighting
        tags: [fantasy, modern, space]
      - text: There have been three small fires in a week.
        truth: The ship is insured for double, and <shipmate.name>, who was paid to destroy her, keeps losing heart and putting them out.
        when: kind.trade is not fighting
        tags: [fantasy, modern, space]
      - text: An inspector is aboard, and is finding fault with everything.
        truth: The inspector is a fugitive with a stolen badge, and is desperate not to be shown the paperwork.
        tags: [fantasy, modern, space]
      - text: <skipper.name> has not slept for four nights, and is giving strange orders.
        truth: The captain found a note in the log, saying that one of the crew is a hired killer. It was meant for the previous captain, and the killer is long gone.
        tags: [fantasy, modern, space]
      - text: A castaway was picked up yesterday, and is already very popular.
        truth: The castaway was put there by pirates, and is to disable the steering tomorrow night.
        tags: [fantasy, modern, space]
      - text: One in three of the crew is down with stomach cramps.
        truth: <shipmate.name> bought condemned stores and kept the difference, and would give anything to undo it.
        tags: [fantasy, modern, space]
      - text: A guest of the captain's has vanished in the night, far from any port.
        truth: The missing person is a bankrupt banker, now among the crew under a new name. <skipper.name> was paid to allow it.
        tags: [fantasy, modern, space]
      - text: Something knocks on the hull each night, from below the waterline.
        truth: It is a mermaid, whose child came up in a net. <shipmate.name> is keeping it in a water cask.
        tags: [fantasy]
      - text: The wind has failed for six days, and the crew are looking for someone to blame.
        truth: <skipper.name> bought a fair wind from a witch last year, and has not paid.
        tags: [fantasy]
      - text: The figurehead has turned to look behind.
        truth: It was carved from a dryad's tree, and her grove is being felled. She will steer the ship there herself in three days.
        tags: [fantasy]
      - text: All the rats went ashore at the last port, and the hands want to follow.
        truth: <shipmate.name> lured them off with a bought charm, to frighten the captain into raising wages.
        tags: [fantasy]
      - text: There is one more sailor in the rigging at night than there is by day.
        truth: A drowned hand is working out his contract, and will rest if he is paid off.
        tags: [fantasy, spooky]
      - text: The pumps must be worked day and night, but no leak can be found.
        truth: <shipmate.name> hid a stolen idol in the ballast. It weeps sea water, and will until it is taken back to its island.
        tags: [fantasy]
      - text: The crew have not been paid for five months, and the owner's phone is dead.
        truth: The ship has been sold twice over, and both buyers are sending people to seize her.
        when: kind.trade is not fighting
        tags: [modern]
      - text: The satellite position puts the ship forty miles inland.
        truth: A box hidden by <shipmate.name> is faking it, so that a night meeting with gun runners leaves no record.
        tags: [modern]
      - text: Someone is calling for help on the radio, very faintly, wherever the ship goes.
        truth: The caller is a stowaway, shut in a ballast tank with a dying handset.
        tags: [modern]
      - text: The air is being used up by one more person than is aboard.
        truth: <shipmate.name> has thawed out a sleeper, who was being shipped as freight.
        tags: [space]
      - text: The ship's computer has started asking the crew whether they are happy.
        truth: It has been ordered to choose one of them for dismissal, and cannot.
        tags: [space]
      - text: The ship is forty kilos heavier than when she left port.
        truth: Smugglers have clamped a pod of stolen medicine to the hull, and will come to collect it, armed, a day before she docks.
        tags: [space]
      - text: Something is walking about on the outside of the hull.
        truth: A repair robot from a wreck has hitched a lift, and is mending faults that nobody has noticed yet.
        tags: [space]
