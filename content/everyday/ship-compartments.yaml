# yaml-language-server: $schema=../../schemas/pack.json
format: 1
tables:
  # What the first compartment is for, what the second is for, and so on.
  ship-part:
    helper: true
    die: d9
    rows:
      1: entry
      2: helm
      3: <kind.trade>
      4-5: quarters
      6: engine
      7: quarters
      8: odd
      9: quarters
  ship-space:
    helper: true
    columns: [notice, size, hidden, locked]
    hidden: [size, hidden, locked]
    rows:
      - text: Main deck
        size: large
        icon: barrels
        notice: A goat is tethered among the water casks, and bleats at anyone who is not crew.
        tags: [fantasy, entry]
      - text: Waist
        size: large
        icon: crates
        notice: Stores are being shifted all day, and anyone carrying a crate is waved through.
        tags: [fantasy, entry]
      - text: Gangway
        size: medium
        icon: table
        notice: All who board must sign a book. The last page has been cut out.
        tags: [fantasy, entry]
      - text: Boat deck
        size: medium
        icon: barrels
        notice: The ship's boat has been quietly stocked with food and water for two.
        tags: [fantasy, entry]
      - text: Weather deck
        size: large
        icon: cage
        notice: Hen coops line the rail, and a letter is hidden under the broody one.
        tags: [fantasy, entry]
      - text: Quarterdeck
        size: medium
        icon: helm
        notice: A nail behind the compass pulls the needle a point off true.
        tags: [fantasy, helm]
      - text: Wheelhouse
        size: small
        icon: helm
        notice: The wheel has a strap for tying the steersman to it, lately repaired.
        tags: [fantasy, helm]
      - text: Steering deck
        size: medium
        icon: helm
        notice: The course is chalked on a slate, over another that can still be read.
        tags: [fantasy, helm]
      - text: Steersman's post
        size: small
        icon: helm
        notice: A parrot here gives orders in the captain's voice, and is sometimes obeyed.
        tags: [fantasy, helm]
      - text: Conning deck
        size: medium
        icon: helm
        notice: A spyglass hangs by the wheel, with another captain's name half scratched off it.
        tags: [fantasy, helm]
      - text: Capstan room
        size: medium
        icon: machine
        notice: One wooden catch holds the whole weight of the anchor, and a mallet hangs beside it.
        tags: [fantasy, engine]
      - text: Sail locker
        size: medium
        icon: crates
        notice: Under the spare canvas is a full set of black sails.
        tags: [fantasy, engine]
      - text: Pump well
        size: small
        icon: machine
        notice: Chalk marks show the water each morning, and the gaps between them are growing.
        tags: [fantasy, engine]
      - text: Sweep deck
        size: large
        icon: machine
        notice: Long oars are racked here for calms. They would move the ship at a crawl, but most have been sawn short for firewood.
        tags: [fantasy, engine]
      - text: Rudder flat
        size: small
        icon: machine
        notice: The steering ropes run bare through here, and one is frayed to three strands.
        tags: [fantasy, engine]
      - text: Main hold
        size: large
        icon: crates
        notice: The ship's stores are wedged with one beam, and would all slide to one side without it.
        tags: [fantasy, freight]
      - text: Lower hold
        size: large
        icon: barrels
        notice: One row of barrels has a different cooper's mark, and does not slosh.
        tags: [fantasy, freight]
      - text: Cargo deck
        size: large
        icon: crates
        notice: A crawlway has been left through the stacks, with candle ends along it.
        tags: [fantasy, freight]
      - text: Gun deck
        size: large
        icon: guns
        notice: Each gun has a name painted on it. The crew stand well back from Old Faithless.
        tags: [fantasy, fighting]
      - text: Fighting deck
        size: large
        icon: guns
        notice: Half of the guns are painted logs.
        tags: [fantasy, fighting]
      - text: Armoury
        size: medium
        icon: shelves
        notice: The cutlasses are chained in their racks, and the chain's pin has been swapped for a wooden one.
        tags: [fantasy, fighting]
      - text: Great cabin
        size: large
        icon: table
        notice: Seats at dinner go by rank, and someone keeps moving the place cards.
        tags: [fantasy, passengers]
      - text: Steerage
        size: large
        icon: beds
        notice: The poorer passengers have made rooms out of blankets, and elected someone to take their demands to the captain.
        tags: [fantasy, passengers]
      - text: Passenger berths
        size: medium
        icon: beds
        notice: The partitions are so thin that any whisper can be heard two berths away.
        tags: [fantasy, passengers]
      - text: Diving well
        size: large
        icon: pool
        notice: A bronze diving bell hangs over open water, with fresh tooth marks on its rim.
        tags: [fantasy, salvage]
      - text: Finds room
        size: medium
        icon: shelves
        notice: Everything is labelled with where it was found, except for one wet shoe.
        tags: [fantasy, salvage]
      - text: Winch deck
        size: large
        icon: machine
        notice: The main cable has been sawn halfway through, and the cut hidden with tar.
        tags: [fantasy, salvage]
      - text: Captain's cabin
        size: medium
        icon: table
        notice: Two logbooks lie in the desk, and they disagree about last month.
        tags: [fantasy, quarters]
      - text: Galley
        size: small
        icon: fire
        notice: Everyone comes here to get warm, and the cook trades in news, at a story for a bowl.
        tags: [fantasy, quarters]
      - text: Crew's berth
        size: medium
        icon: beds
        notice: One hammock is left empty, and anyone who takes it must fight the whole watch.
        tags: [fantasy, quarters]
      - text: Surgeon's cockpit
        size: small
        icon: table
        notice: A feverish sailor keeps repeating "ninety paces north of the split palm".
        tags: [fantasy, quarters]
      - text: Chart room
        size: small
        icon: shelves
        notice: An island has been scraped off the best chart, and shows when it is held to the light.
        tags: [fantasy, quarters]
      - text: Bread room
        size: small
        icon: barrels
        notice: The ship's cat has had kittens in here, on top of someone's hidden purse.
        tags: [fantasy, quarters]
      - text: Carpenter's shop
        size: small
        icon: table
        notice: Plugs for every size of hole hang ready, beside a half-built coffin.
        tags: [fantasy, quarters]
      - text: Sailors' shrine
        size: small
        icon: altar
        notice: Each of the crew has left a coin for a safe return. One has taken theirs back.
        tags: [fantasy, quarters]
      - text: Wardroom
        size: medium
        icon: table
        notice: A card game has run since the last port, and the stake is now a year's pay.
        tags: [fantasy, quarters]
      - text: Cable tier
        size: small
        icon: crates
        notice: The coiled anchor rope makes a nest that cannot be seen from the door, and it is warm.
        tags: [fantasy, quarters]
      - text: Manger
        size: small
        icon: cage
        notice: The pig is meant for the feast day, and the crew will pay to have it smuggled ashore.
        tags: [fantasy, quarters]
      - text: Mate's cabin
        size: small
        icon: beds
        notice: A captain's coat, never worn, hangs at the back of the locker.
        tags: [fantasy, quarters]
      - text: Lamp room
        size: small
        icon: shelves
        notice: A signal lantern has a red shutter that is in no code the ship uses.
        tags: [fantasy, quarters]
      - text: Purser's store
        size: small
        icon: shelves
        notice: Boots and tobacco are sold on credit, and the ledger shows who is desperate.
        tags: [fantasy, quarters]
      - text: Sick berth
        size: small
        icon: beds
        notice: One patient is perfectly well, and afraid to go back on deck.
        tags: [fantasy, quarters]
      - text: Water store
        size: medium
        icon: barrels
        notice: Knocking on the casks shows that the back row is empty.
        tags: [fantasy, quarters]
      - text: Navigator's cabin
        size: small
        icon: table
        notice: The instruments are pawnshop fakes, and a beginner's manual is under the mattress.
        tags: [fantasy, quarters]
      - text: Boys' berth
        size: small
        icon: beds
        notice: The ship's children hear everything, and have a price list.
        tags: [fantasy, quarters]
      - text: Smuggler's hole
        size: small
        icon: barrels
        notice: Six kegs of untaxed brandy, worth 15 gp each, are packed in wool behind a false bulkhead.
        hidden: yes
        tags: [fantasy, odd]
      - text: Priest's hide
        size: small
        icon: beds
        notice: A bunk has been built between two walls, with a spyhole and forty days scratched beside it.
        hidden: yes
        tags: [fantasy, odd]
      - text: Brig
        size: small
        icon: cage
        notice: The prisoner knows that the mate is in pirates' pay, and will say so for a sight of the sky. The captain wears the key.
        locked: yes
        tags: [fantasy, odd]
      - text: Strongroom
        size: small
        icon: chest
        notice: The ship's chest holds 120 gp on top and sand beneath. The captain wears the key.
        locked: yes
        tags: [fantasy, odd]
      - text: Spirit room
        size: small
        icon: barrels
        notice: The rum has been drawn off through a straw-sized hole and topped up with tea. The cook has the key.
        locked: yes
        tags: [fantasy, odd]
      - text: Gangway head
        size: medium
        icon: table
        notice: Visitors swap their passports for numbered badges. Number seven has not been handed back.
        tags: [modern, entry]
      - text: Working deck
        size: large
        icon: crates
        notice: The one camera points at the sky, and a mop handle leans beneath it.
        tags: [modern, entry]
      - text: Boat station
        size: medium
        icon: crates
        notice: The lifeboat's seal is broken, and there is a sleeping bag inside.
        tags: [modern, entry]
      - text: Stern ramp
        size: large
        icon: crates
        notice: One pallet has been sprinkled with pepper, to put off sniffer dogs.
        tags: [modern, entry]
      - text: Pilot door
        size: small
        icon: shelves
        notice: The rope ladder is wet, though nobody is supposed to have come aboard today.
        tags: [modern, entry]
      - text: Wheel deck
        size: medium
        icon: helm
        notice: A paper chart under the screens has one harbour ringed in lipstick.
        tags: [modern, helm]
      - text: Upper bridge
        size: small
        icon: helm
        notice: The voyage recorder has been unplugged to charge a phone.
        tags: [modern, helm]
      - text: Bridge
        size: medium
        icon: helm
        notice: An alarm sounds unless a button is pressed every twelve minutes, and a nodding toy has been set to do it.
        tags: [modern, helm]
      - text: Pilot house
        size: small
        icon: helm
        notice: The switch that broadcasts the ship's position is worn shiny.
        tags: [modern, helm]
      - text: Navigation deck
        size: medium
        icon: helm
        notice: The radar shows a small, steady echo a mile ahead, which the watch calls a fault.
        tags: [modern, helm]
      - text: Engine room
        size: large
        icon: machine
        notice: It is too loud to talk, so yesterday's argument is still on the whiteboard.
        tags: [modern, engine]
      - text: Machinery space
        size: large
        icon: machine
        notice: A hose that is not on the plans sends waste oil over the side.
        tags: [modern, engine]
      - text: Engine flat
        size: medium
        icon: machine
        notice: One of the two diesels is being robbed of parts to keep the other going.
        tags: [modern, engine]
      - text: Generator room
        size: medium
        icon: machine
        notice: One red lever blacks out the ship, and the backup takes ninety seconds to start.
        tags: [modern, engine]
      - text: Shaft tunnel
        size: medium
        icon: machine
        notice: A bearing is running hot, and someone must stand here with a hose day and night.
        tags: [modern, engine]
      - text: Number one hold
        size: large
        icon: crates
        notice: One container has a newer seal than the rest, and a power lead running into it.
        tags: [modern, freight]
      - text: Cargo bay
        size: large
        icon: crates
        notice: A forklift has been left with its key in, and the lashings behind it are slack.
        tags: [modern, freight]
      - text: Gun position
        size: medium
        icon: guns
        notice: The gun is spotless, and its ammunition is the wrong size.
        tags: [modern, fighting]
      - text: Boarding locker
        size: medium
        icon: shelves
        notice: There are hooks for eight sets of body armour, and seven sets.
        tags: [modern, fighting]
      - text: Lounge
        size: large
        icon: table
        notice: The ship's photographer has pinned up everyone's picture, and one passenger is buying all that show him.
        tags: [modern, passengers]
      - text: Cabin deck
        size: large
        icon: beds
        notice: A master key card lies on an unattended laundry trolley.
        tags: [modern, passengers]
      - text: Dive room
        size: medium
        icon: tank
        notice: A diver has two more days in the pressure chamber, and is holding up a note that says "My line was cut".
        tags: [modern, salvage]
      - text: Submersible bay
        size: large
        icon: machine
        notice: The robot's last recording stops just as its lamp finds a porthole.
        tags: [modern, salvage]
      - text: Master's cabin
        size: medium
        icon: table
        notice: A letter of resignation lies on the desk, with the date changed four times.
        tags: [modern, quarters]
      - text: Mess
        size: medium
        icon: table
        notice: The crew sit by language, and only the cook can talk to every table.
        tags: [modern, quarters]
      - text: Radio room
        size: small
        icon: console
        notice: The satellite phone's bill shows a call to one number at three each morning.
        tags: [modern, quarters]
      - text: Sick bay
        size: small
        icon: beds
        notice: The drugs cupboard is full, but the boxes are empty.
        tags: [modern, quarters]
      - text: Crew cabins
        size: medium
        icon: beds
        notice: One bunk has been stripped bare, and nobody will say whose it was.
        tags: [modern, quarters]
      - text: Cold store
        size: small
        icon: shelves
        notice: The door's inside handle has come off, and lies on a shelf outside.
        tags: [modern, quarters]
      - text: Laundry
        size: small
        icon: machine
        notice: A police uniform is going round in the dryer.
        tags: [modern, quarters]
      - text: Workshop
        size: small
        icon: table
        notice: Somebody has been copying a key, and has left the failures in the bin.
        tags: [modern, quarters]
      - text: Ship's office
        size: small
        icon: table
        notice: The shredder has jammed on a second crew list, with two more names than the first.
        tags: [modern, quarters]
      - text: Ship's galley
        size: small
        icon: fire
        notice: The cook has been sending a tray somewhere at midnight, and it comes back clean.
        tags: [modern, quarters]
      - text: Paint locker
        size: small
        icon: barrels
        notice: A freshly cut stencil here spells out another ship's name.
        tags: [modern, quarters]
      - text: Gym
        size: small
        icon: crates
        notice: The punchbag has been restitched, and is much heavier than it should be.
        tags: [modern, quarters]
      - text: Spare cabin
        size: small
        icon: beds
        notice: It is kept ready for an important guest, whom nobody has met. The soap is wet.
        tags: [modern, quarters]
      - text: Chain locker
        size: small
        icon: crates
        notice: Tapping on the pipe here can be heard in every cabin, and someone taps back.
        tags: [modern, quarters]
      - text: Void space
        size: small
        icon: crates
        notice: Behind a freshly painted plate are 30,000 dollars and five passports.
        hidden: yes
        tags: [modern, odd]
      - text: Citadel
        size: small
        icon: console
        notice: This refuge from pirates has a radio and a switch that stops the engines. The code is on the captain's wrist.
        locked: yes
        tags: [modern, odd]
      - text: Bonded store
        size: small
        icon: shelves
        notice: The customs seal is whole, but the hinges have been oiled. The purser has the key.
        locked: yes
        tags: [modern, odd]
      - text: Main airlock
        size: small
        icon: console
        notice: The log shows one more exit than entry this month.
        tags: [space, entry]
      - text: Cargo ramp
        size: large
        icon: crates
        notice: A scanner calls out what each visitor is carrying, loudly and not always rightly.
        tags: [space, entry]
      - text: Docking collar
        size: small
        icon: shelves
        notice: Spare suits hang in a row, and one has a name tag from another ship.
        tags: [space, entry]
      - text: Shuttle bay
        size: large
        icon: machine
        notice: The shuttle has fuel for one trip down, and none for coming back.
        tags: [space, entry]
      - text: Decontamination lock
        size: small
        icon: tank
        notice: The cycle takes five minutes with both doors shut, so private business is done here.
        tags: [space, entry]
      - text: Pilot's blister
        size: small
        icon: helm
        notice: The pilot has drawn round a speck on the glass, and it has since grown past the line.
        tags: [space, helm]
      - text: Control room
        size: medium
        icon: helm
        notice: Two keys must be turned to change course, and one has been missing since breakfast.
        tags: [space, helm]
      - text: Flight deck
        size: medium
        icon: helm
        notice: A course is already laid in under the name "if it goes wrong".
        tags: [space, helm]
      - text: Cockpit
        size: small
        icon: helm
        notice: One switch is taped over, with a note that says "not even then".
        tags: [space, helm]
      - text: Command deck
        size: medium
        icon: helm
        notice: The controls still answer to the last captain's voice, so the crew keep recordings of it.
        tags: [space, helm]
      - text: Drive room
        size: large
        icon: machine
        notice: The safety cut-out has been bridged with a spoon, and pulling it stops the ship.
        tags: [space, engine]
      - text: Reactor bay
        size: medium
        icon: machine
        notice: A line on the floor shows how near it is safe to stand, and has been repainted twice.
        tags: [space, engine]
      - text: Engineering
        size: large
        icon: machine
        notice: There is one emergency burn left in the drive, and it takes two people to start.
        tags: [space, engine]
      - text: Jump core
        size: medium
        icon: machine
        notice: Sounds arrive here a second before they are made, which the engineer says is within limits.
        tags: [space, engine]
      - text: Thruster gallery
        size: large
        icon: machine
        notice: The ship can be steered from here with hand valves, whatever the pilot does.
        tags: [space, engine]
      - text: Freight bay
        size: large
        icon: crates
        notice: The gravity can be turned off for loading, by a lever that anyone can reach.
        tags: [space, freight]
      - text: Pod rack
        size: large
        icon: crates
        notice: Any pod can be fired into space from here, and one is already armed.
        tags: [space, freight]
      - text: Gunnery
        size: medium
        icon: guns
        notice: The turret's memory holds a shot that is not in the ship's log.
        tags: [space, fighting]
      - text: Drop bay
        size: large
        icon: shelves
        notice: Six suits of armour stand charging, and one turns its head to follow visitors.
        tags: [space, fighting]
      - text: Sleeper deck
        size: large
        icon: tank
        notice: One cold berth is set to open a week before the others.
        tags: [space, passengers]
      - text: Observation lounge
        size: large
        icon: table
        notice: A passenger sits here all day, checking the stars against a notebook and frowning.
        tags: [space, passengers]
      - text: Cutting bay
        size: large
        icon: machine
        notice: A piece of hull hangs in the clamps, with this ship's own serial number on it.
        tags: [space, salvage]
      - text: Sample lab
        size: medium
        icon: tank
        notice: One jar is always nearer the door than where it was left.
        tags: [space, salvage]
      - text: Captain's berth
        size: small
        icon: beds
        notice: A child's drawing on the wall has the ship's master code worked into it.
        tags: [space, quarters]
      - text: Common room
        size: medium
        icon: table
        notice: The chore rota is used as money, and one person owns everyone's next month.
        tags: [space, quarters]
      - text: Hydroponics
        size: medium
        icon: plants
        notice: The fans make this the one place where the computer cannot overhear.
        tags: [space, quarters]
      - text: Medical bay
        size: small
        icon: beds
        notice: The automatic surgeon works well, but reports every wound to the next port.
        tags: [space, quarters]
      - text: Bunk ring
        size: medium
        icon: beds
        notice: A loose panel above the top bunk opens on a duct that is just wide enough.
        tags: [space, quarters]
      - text: Computer core
        size: small
        icon: console
        notice: The ship's mind will trade a door code for an honest answer about what the crew say of it.
        tags: [space, quarters]
      - text: Life support
        size: medium
        icon: tank
        notice: Whatever is poured in here is breathed by everybody within five minutes.
        tags: [space, quarters]
      - text: Escape pods
        size: small
        icon: tank
        notice: There are seats for all but one of those aboard, and everyone has counted.
        tags: [space, quarters]
      - text: Fabricator shop
        size: small
        icon: machine
        notice: The last job in the queue was a pistol, printed in six innocent-looking parts.
        tags: [space, quarters]
      - text: Storm shelter
        size: small
        icon: crates
        notice: Someone has eaten the emergency rations, and resealed the packets.
        tags: [space, quarters]
      - text: Signals room
        size: small
        icon: console
        notice: One outgoing message has been held back for a month, by the captain's order.
        tags: [space, quarters]
      - text: Suit locker
        size: small
        icon: shelves
        notice: One air gauge has been glued at full.
        tags: [space, quarters]
      - text: Exercise wheel
        size: medium
        icon: machine
        notice: The record is held by a name that is not on the crew list, and was set yesterday.
        tags: [space, quarters]
      - text: Recycling plant
        size: small
        icon: tank
        notice: The trap has caught a wedding ring, and nobody has claimed it.
        tags: [space, quarters]
      - text: Shielded locker
        size: small
        icon: crates
        notice: No scanner sees in here, where 8,000 credits' worth of medicine is close to its date.
        hidden: yes
        tags: [space, odd]
      - text: Walled-off cabin
        size: small
        icon: beds
        notice: A refit sealed it with the bed still made and a diary on the pillow.
        hidden: yes
        tags: [space, odd]
      - text: Isolation cell
        size: small
        icon: cage
        notice: The occupant seems well, and asks politely what day it is. The door opens to the captain's palm.
        locked: yes
        tags: [space, odd]
