# yaml-language-server: $schema=../../schemas/pack.json
format: 1
generators:
  town-plan:
    title: Town plan
    description: A street map with a tavern, shops, and something going on at every other place.
    fields:
      name: <town-name with <genre>>
      way in: <town-gate with <genre>>
      tavern: <tavern>
      shops: <1d2 + 1 of shop>
      places: <1d3 + 2 of town-spot with <genre>>
    brief: <name>
    map:
      kind: paths
      of: [way in, tavern, shops, places]
      style: <if genre is fantasy then streets|blocks>
tables:
  town-gate:
    helper: true
    columns: [today]
    rows:
      - text: The Toll Gate
        icon: tower
        today: A hay wagon is wedged in the arch, and its driver refuses to unload.
        tags: [fantasy]
      - text: The Old Gatehouse
        icon: tower
        today: The guard compares each face with a wanted notice, which is upside down.
        tags: [fantasy]
      - text: Pilgrims' Gate
        icon: tower
        today: All who enter must wash their hands. Today someone is noting who has ink on theirs.
        tags: [fantasy]
      - text: The Drawbridge
        icon: bridge
        today: It has stuck a yard short of shut, and children are charging to lay a plank.
        tags: [fantasy]
      - text: Beggars' Bar
        icon: tower
        today: Beggars line this toll gate. For a penny, one will tell you that the guards search only those who hurry.
        tags: [fantasy]
      - text: The New Gate
        icon: tower
        today: It is to be opened by the mayor at noon. Until then, everyone climbs through a window.
        tags: [fantasy]
      - text: The Watch Tower
        icon: tower
        today: The sentry lowers a basket for the toll, and a note in it says "Help".
        tags: [fantasy]
      - text: The Barbican
        icon: castle
        today: Carts are being searched going out, but not coming in.
        tags: [fantasy]
      - text: Traitors' Arch
        icon: tower
        today: A family is waiting to take down a rebel's shield, which has hung there its full ten years.
        tags: [fantasy]
      - text: The Wicket
        icon: tower
        today: The porter has lost the key of the big gate, and a bishop's coach is waiting.
        tags: [fantasy]
      - text: The Railway Station
        icon: hall
        today: One suitcase has stood on the platform since the first train.
        tags: [modern]
      - text: The Bus Depot
        icon: hall
        today: A teenager with a one-way ticket is a few dollars short, and watching the door.
        tags: [modern]
      - text: The Filling Station
        icon: shop
        today: The attendant writes down every out-of-town number plate.
        tags: [modern]
      - text: The Road Bridge
        icon: bridge
        today: Police are stopping cars, and showing drivers a photograph.
        tags: [modern]
      - text: The Taxi Office
        icon: house
        today: The only driver is asleep, and the dispatcher offers you the keys.
        tags: [modern]
      - text: The Visitor Centre
        icon: hall
        today: One attraction has been cut out of every leaflet with scissors.
        tags: [modern]
      - text: The Landing Field
        icon: landing
        today: A ship has been clamped for unpaid fees, and its crew are camping under it.
        tags: [space]
      - text: The Main Lock
        icon: dome
        today: Decontamination has found something on the person ahead of you.
        tags: [space]
      - text: The Customs Shed
        icon: landing
        today: An officer is trying to decide whether a crate is livestock or a passenger.
        tags: [space]
      - text: The Shuttle Pad
        icon: landing
        today: A band is waiting to welcome someone, and has decided that it must be you.
        tags: [space]
      - text: The Crawler Dock
        icon: landing
        today: A crawler has come in on automatic, with its door open.
        tags: [space]
      - text: The Tube Terminus
        icon: hall
        today: Recruiters for two rival mines bid aloud for each new arrival.
        tags: [space]
  town-spot:
    helper: true
    columns: [today]
    rows:
      - text: The Market Cross
        icon: market
        today: Two stallholders claim the same pitch, and have built one stall on top of the other.
        tags: [fantasy]
      - text: The Butter Market
        icon: market
        today: An inspector is going round with true weights, and stalls are closing ahead of him.
        tags: [fantasy]
      - text: The Rag Fair
        icon: market
        today: A woman has found her missing husband's coat on a barrow.
        tags: [fantasy]
      - text: The Horse Fair
        icon: market
        today: A black mare has just been sold, and it is starting to rain, and the dye is running.
        tags: [fantasy]
      - text: The Hiring Steps
        icon: market
        today: Labourers stand with the tools of their trades. One holds a crown.
        tags: [fantasy]
      - text: The Travellers' Shrine
        icon: temple
        today: Someone has left a pair of boots on the altar, with a note asking that they be taken home.
        tags: [fantasy]
      - text: The Great Temple
        icon: temple
        today: A thief has claimed sanctuary, and has one day left of the forty.
        tags: [fantasy]
      - text: The Chapel of Lamps
        icon: temple
        today: A lamp burns for everyone who is away. One has just turned green.
        tags: [fantasy]
      - text: The Moot Hall
        icon: hall
        today: A pig is on trial, and nobody has been found to defend it.
        tags: [fantasy]
      - text: The Guildhall
        icon: hall
        today: An apprentice's masterpiece is to be judged at dusk, and has been stolen.
        tags: [fantasy]
      - text: The Bathhouse
        icon: hall
        today: The council is meeting in the hot room, where nobody can carry a knife.
        tags: [fantasy]
      - text: The Playhouse
        icon: hall
        today: The villain has broken a leg, and the costume is about your size.
        tags: [fantasy]
      - text: The Schoolhouse
        icon: house
        today: The pupils have barred the door, and are passing out their terms.
        tags: [fantasy]
      - text: The Almshouse
        icon: house
        today: The oldest resident wants to tell someone where the old lord's gold is buried, but not the warden.
        tags: [fantasy]
      - text: The Shuttered House
        icon: house
        today: Food is delivered daily for twelve. One person is known to live there.
        tags: [fantasy]
      - text: The Physician's House
        icon: house
        today: A queue of people all have the same bite, and different stories.
        tags: [fantasy]
      - text: The Wash House
        icon: house
        today: A fine shirt has come in with a hole over the heart, and its owner wants it by tonight.
        tags: [fantasy]
      - text: The Lock-Up
        icon: tower
        today: The prisoner is minding the keys while the gaoler is at lunch.
        tags: [fantasy]
      - text: The Bell Tower
        icon: tower
        today: The new bell hangs halfway up on a fraying rope, and more hands are needed.
        tags: [fantasy]
      - text: The Astrologer's Tower
        icon: tower
        today: Its owner is loading a cart in a hurry, and advises you to do the same.
        tags: [fantasy]
      - text: The Dovecote
        icon: tower
        today: A pigeon has come in with a message that was sent nine years ago.
        tags: [fantasy]
      - text: The Keep
        icon: castle
        today: The garrison is six strong, and moves helmets along the battlements to seem more.
        tags: [fantasy]
      - text: The Burial Ground
        icon: graves
        today: A grave has been dug overnight, very neatly, and the sexton did not do it.
        tags: [fantasy]
      - text: The Strangers' Plot
        icon: graves
        today: A foreigner is going from stone to stone with a list, and has crossed off all but one.
        tags: [fantasy]
      - text: The Old Mill
        icon: mill
        today: The stones have jammed on something that shines.
        tags: [fantasy]
      - text: The Malt Mill
        icon: mill
        today: The donkey that turns it has been left a legacy, and is being courted by relatives.
        tags: [fantasy]
      - text: The Gossip Tree
        icon: tree
        today: Notices are pinned to the trunk. One offers ten gold for a convincing ghost.
        tags: [fantasy]
      - text: The Common
        icon: tree
        today: Archery practice is compulsory today, for visitors too.
        tags: [fantasy]
      - text: The Walled Orchard
        icon: tree
        today: A boy is stuck up a pear tree, with a dog below and news of a robbery that he overheard being planned.
        tags: [fantasy]
      - text: The Burnt House
        icon: ruin
        today: The owner sifts the ashes every day, and will pay for help in finding an iron deed box.
        tags: [fantasy]
      - text: The Old Arena
        icon: ruin
        today: Families live in the arches, and one has broken through into a stair going down.
        tags: [fantasy]
      - text: The Oath Stone
        icon: stones
        today: Two friends want a witness to their oath to kill a giant by Sunday.
        tags: [fantasy]
      - text: The Founders' Ring
        icon: stones
        today: Scholars are measuring the stones, and get a different answer each time.
        tags: [fantasy]
      - text: The Drovers' Camp
        icon: camp
        today: They have one more cow than they set out with, and it will not eat.
        tags: [fantasy]
      - text: The Showmen's Ground
        icon: camp
        today: The cage of the chief attraction is open, and the owner asks you to keep your voice down.
        tags: [fantasy]
      - text: The Pound
        icon: farm
        today: Among the stray sheep is a warhorse, saddled, with fourpence to pay.
        tags: [fantasy]
      - text: The Tannery
        icon: factory
        today: A hide has come in that nobody can name, and no knife will mark it.
        tags: [fantasy]
      - text: The Foundry
        icon: factory
        today: A statue of the lord is to be cast tonight, and half the bronze has gone.
        tags: [fantasy]
      - text: The Town Hall
        icon: hall
        today: A meeting about parking has reached the stage of throwing chairs.
        tags: [modern]
      - text: The Library
        icon: hall
        today: Someone has cut the same day out of every old newspaper.
        tags: [modern]
      - text: The Police Station
        icon: hall
        today: The desk is unattended, and a phone is ringing beside an open cell.
        tags: [modern]
      - text: The High School
        icon: hall
        today: A drill has emptied the building, and the count is one too many.
        tags: [modern]
      - text: The Old Cinema
        icon: ruin
        today: It shut years ago, but the letters on its sign change weekly.
        tags: [modern]
      - text: The Dead Mall
        icon: ruin
        today: Pensioners walk laps inside, and have noticed a new padlock.
        tags: [modern]
      - text: The Farmers' Market
        icon: market
        today: The honey seller is being arrested, and asks you to mind the stall.
        tags: [modern]
      - text: The Flea Market
        icon: market
        today: A man is buying back his own furniture, piece by piece.
        tags: [modern]
      - text: The Parish Church
        icon: temple
        today: A wedding is short of two witnesses, and in a great hurry.
        tags: [modern]
      - text: The Mission
        icon: temple
        today: The soup queue includes a man in a very good suit.
        tags: [modern]
      - text: The Cemetery
        icon: graves
        today: A phone is ringing under fresh earth, and an undertaker is patting every pocket.
        tags: [modern, spooky]
      - text: Memorial Park
        icon: tree
        today: A protester has lived in the big oak for a month, and sees everything.
        tags: [modern]
      - text: The Allotments
        icon: farm
        today: One plot has been dug six feet deep, for potatoes.
        tags: [modern]
      - text: The Radio Station
        icon: mast
        today: The night host needs a guest, any guest, in four minutes.
        tags: [modern]
      - text: The Water Tower
        icon: tower
        today: Half of a message has been painted on it, and the ladder is still there.
        tags: [modern]
      - text: The Cannery
        icon: factory
        today: It closed last year, but the car park is full at night.
        tags: [modern]
      - text: The Scrapyard
        icon: factory
        today: A customer is paying extra to have a new car crushed at once.
        tags: [modern]
      - text: The Trailer Park
        icon: camp
        today: Everybody has had an eviction notice, each from a different owner.
        tags: [modern]
      - text: The Fairground
        icon: camp
        today: The big wheel has stopped, with the mayor at the top beside the wrong person.
        tags: [modern]
      - text: The Clinic
        icon: house
        today: A patient with no name has woken up, and is asking for one of you.
        tags: [modern]
      - text: The Care Home
        icon: house
        today: Three residents are planning an escape, and need a driver.
        tags: [modern]
      - text: The Launderette
        icon: shop
        today: One dryer is going round with nothing in it but banknotes.
        tags: [modern]
      - text: The Air Plant
        icon: factory
        today: The engineers are all standing very still, listening to one pump.
        tags: [space]
      - text: The Reactor
        icon: factory
        today: The board that counts days without an accident has been set to minus one.
        tags: [space]
      - text: The Recycler
        icon: factory
        today: A sorter has found a hand, artificial, and still making signs for help.
        tags: [space]
      - text: The Print Works
        icon: factory
        today: Every machine has begun making the same unknown part.
        tags: [space]
      - text: The Garden Dome
        icon: dome
        today: The only bees on the planet have swarmed into the vents.
        tags: [space]
      - text: The Sleeper Vault
        icon: dome
        today: A sleeper is due to be woken today, and the family has not come.
        tags: [space]
      - text: The Observation Blister
        icon: dome
        today: A child is waving at something outside.
        tags: [space]
      - text: The Low-Gravity Court
        icon: dome
        today: The home team is a player short, and there is money on the match.
        tags: [space]
      - text: The Company Office
        icon: hall
        today: The queue has elected a leader, and drawn up demands.
        tags: [space]
      - text: The Infirmary
        icon: hall
        today: Anyone with a rare blood group is being offered a year's pay for a litre.
        tags: [space]
      - text: The School Pod
        icon: house
        today: The class wants a visitor to settle whether rain is real.
        tags: [space]
      - text: The Bunk Stacks
        icon: house
        today: One bunk has been sealed from inside for a week, and is still using air.
        tags: [space]
      - text: The Swap Deck
        icon: market
        today: Someone is selling the labels off crates that officially never arrived.
        tags: [space]
      - text: The Night Market
        icon: market
        today: A noodle cook takes payment in news from other worlds.
        tags: [space]
      - text: The Chapel of All Faiths
        icon: temple
        today: Two congregations have been booked for the same hour, and one needs the gravity off.
        tags: [space]
      - text: The Wall of Names
        icon: graves
        today: A living woman has found herself on it, with next week's date.
        tags: [space]
      - text: The Relay Mast
        icon: mast
        today: A rigger is stuck at the top, with forty minutes of air.
        tags: [space]
      - text: The Control Tower
        icon: tower
        today: A ship that is on no screen keeps politely asking to land.
        tags: [space]
      - text: The First Lander
        icon: wreck
        today: It is a museum now, but somebody has been fuelling it.
        tags: [space]
      - text: The Protein Farm
        icon: farm
        today: Vat six has been given a name, and the staff refuse to harvest it.
        tags: [space]
      - text: The Transit Camp
        icon: camp
        today: Passengers of a bankrupt line have been waiting three years, and will trade anything for a berth.
        tags: [space]
      - text: The Brig
        icon: tower
        today: The only prisoner is a robot, which has turned itself in.
        tags: [space]
      - text: The Sports Ground
        icon: tree
        today: The groundsman has found a ring of dead grass, and it is wider than yesterday.
        tags: [modern]
      - text: The Courthouse
        icon: hall
        today: A juror has climbed out of a window, and asks you for a lift.
        tags: [modern]
      - text: The Building Site
        icon: ruin
        today: Work has stopped, and the crew are standing round a hole with their hats off.
        tags: [modern]
      - text: The Auction Rooms
        icon: market
        today: Two strangers have bid a box of old curtains up to nine thousand dollars.
        tags: [modern]
      - text: The Water Works
        icon: factory
        today: The tank holds a tonne more than was put in, and a diver is wanted.
        tags: [space]
      - text: The Assay Office
        icon: hall
        today: A prospector has fainted at the counter, and everyone is trying to read the slip.
        tags: [space]
      - text: The Old Dome
        icon: ruin
        today: It has been open to the outside for years, but there are fresh bare footprints.
        tags: [space]
      - text: The Weather Station
        icon: mast
        today: The forecaster is quietly moving a family's bedding into the storm shelter.
        tags: [space]
