# yaml-language-server: $schema=../../schemas/pack.json
format: 1
inputs:
  worth:
    title: Worth
    description: How big a treasure is.
    choices: [pocket, purse, chest, hoard]
generators:
  treasure:
    title: Treasure
    description: Coins and valuables, from a pocketful to a hoard, and sometimes a map or a wonder.
    fields:
      # The container holds only the coins, so it need not fit the rest.
      coins: <treasure-coins with <worth> as money>, <treasure-container with <worth>>
      valuables: <(money.pieces) of treasure-valuable with <worth>>
      # Division rounds down, so each of these counts is 0 or 1.
      directions: <((d20 + money.luck) / 19) of treasure-map>
      wonder: <((d10 + money.luck) / 10) of wonder>
      catch: <wonder.catch>
    brief: >-
      <coins>; and nearby <valuables><if directions.count over 0 then ; also <directions>><if wonder.count over 0 then ; also <wonder>>
    secret: [catch]
  wonder:
    title: Wonder
    description: A magical object with a use and a catch, for any game.
    fields:
      name: <treasure-wonder>
      use: <name.use>
      catch: <name.catch>
    brief: <name>, <use>
    secret: [catch]
tables:
  # "pieces" is how many valuables there are, and "luck" makes a map or a wonder more likely.
  treasure-coins:
    helper: true
    columns: [pieces, luck]
    hidden: [pieces, luck]
    rows:
      - {text: <2d6> sp and <3d6> cp, pieces: 1, luck: 0, tags: [pocket]}
      - {text: <4d6> gp and <3d10> sp, pieces: 2, luck: 1, tags: [purse]}
      - {text: <4d6 * 10> gp and <5d10 * 10> sp, pieces: 3, luck: 4, tags: [chest]}
      - {text: <(4d6 * 150).comma> gp and <(3d6 * 500).comma> sp, pieces: 5, luck: 9, tags: [hoard]}
  treasure-container:
    helper: true
    rows:
      - text: knotted in a spotted handkerchief
        tags: [pocket]
      - text: in the toe of a darned sock
        tags: [pocket]
      - text: sewn into the lining of a hat
        tags: [pocket]
      - text: in a tin that still smells of snuff
        tags: [pocket]
      - text: pushed inside a stale loaf
        tags: [pocket]
      - text: in a child's mitten
        tags: [pocket]
      - text: wrapped in an unpaid bill
        tags: [pocket]
      - text: in a baby's shoe
        tags: [pocket]
      - text: in a velvet purse with its strings cut
        tags: [purse]
      - text: in a money belt, let out three times
        tags: [purse]
      - text: at the bottom of a jar of lentils
        tags: [purse]
      - text: in a prayer book with its middle cut away
        tags: [purse]
      - text: in a saddlebag marked for the royal post
        tags: [purse]
      - text: inside a stuffed owl
        tags: [purse]
      - text: in a pouch hung with bells, to foil thieves
        tags: [purse]
      - text: set in a block of candle wax
        tags: [purse]
      - text: in a kettle with its lid wired down
        tags: [purse]
      - text: in a sea chest with three locks, two of them painted on
        tags: [chest]
      - text: in a regimental pay chest that takes two to lift
        tags: [chest]
      - text: under the false bottom of a cradle
        tags: [chest]
      - text: in a barrel labelled as pickled herring
        tags: [chest]
      - text: in a bridal chest, beneath a dress that was never worn
        tags: [chest]
      - text: in a strongbox chained to an anvil
        tags: [chest]
      - text: packed in straw inside a kettledrum
        tags: [chest]
      - text: in a tax collector's coffer, with a list of who paid
        tags: [chest]
      - text: in a trunk whose hinges shriek
        tags: [chest]
      - text: heaped in a rowing boat, far from any water
        tags: [hoard]
      - text: in forty clay jars, each sealed with a thumbprint
        tags: [hoard]
      - text: filling a stone coffin to the lid
        tags: [hoard]
      - text: spilling from a wagon with a broken axle
        tags: [hoard]
      - text: sorted by size on a banqueting table
        tags: [hoard]
      - text: pressed into a bed by something very heavy
        tags: [hoard]
      - text: inside a hollow bronze horse
        tags: [hoard]
      - text: in an upturned temple bell, which rings as it is emptied
        tags: [hoard]
  treasure-valuable:
    helper: true
    rows:
      - text: a silver thimble worn through at the tip (8 sp)
        tags: [pocket]
      - text: a pair of bone dice that favour five (1 gp)
        tags: [pocket]
      - text: a gold tooth (2 gp)
        tags: [pocket]
      - text: a pawn ticket for a fiddle (3 gp)
        tags: [pocket]
      - text: a twist of saffron (4 gp)
        tags: [pocket]
      - text: a pilgrim's pewter badge (5 sp)
        tags: [pocket]
      - text: a tortoiseshell comb (2 gp)
        tags: [pocket]
      - text: a single garnet earring (6 gp)
        tags: [pocket]
      - text: half of a lovers' token in silver (4 sp)
        tags: [pocket]
      - text: a folding knife with a pearl handle (3 gp)
        tags: [pocket]
      - text: a signet ring with its crest filed off (15 gp)
        tags: [purse]
      - text: a pair of spectacles in a sharkskin case (20 gp)
        tags: [purse]
      - text: a locket holding a curl of green hair (18 gp)
        tags: [purse]
      - text: a lump of amber with a bee in it (25 gp)
        tags: [purse]
      - text: a sealed phial of rose oil (12 gp)
        tags: [purse]
      - text: a judge's silver seal (30 gp)
        tags: [purse]
      - text: a string of coral prayer beads (14 gp)
        tags: [purse]
      - text: a christening spoon engraved with tomorrow's date (10 gp)
        tags: [purse]
      - text: a brass pocket sundial (16 gp)
        tags: [purse]
      - text: an uncut opal (35 gp)
        tags: [purse]
      - text: a jewelled hawk's hood (22 gp)
        tags: [purse]
      - text: a medal from the losing side of a war (9 gp)
        tags: [purse]
      - text: a deck of cards painted on ivory (28 gp)
        tags: [purse]
      - text: a single golden spur (24 gp)
        tags: [purse]
      - text: a bolt of sea-green silk (80 gp)
        tags: [chest]
      - text: a jade chess set that lacks one queen (120 gp)
        tags: [chest]
      - text: a mayor's chain of office (150 gp)
        tags: [chest]
      - text: a herbal with poisons marked in the margin (90 gp)
        tags: [chest]
      - text: six silver goblets bearing a local family's arms (110 gp)
        tags: [chest]
      - text: a cloak of winter ermine (130 gp)
        tags: [chest]
      - text: a clockwork finch in need of a key (160 gp)
        tags: [chest]
      - text: a cask of brandy a century old (70 gp)
        tags: [chest]
      - text: a surgeon's tools in a rosewood case (60 gp)
        tags: [chest]
      - text: a duelling sword with a sapphire in its hilt (200 gp)
        tags: [chest]
      - text: a sack of peppercorns (50 gp)
        tags: [chest]
      - text: a navigator's astrolabe (140 gp)
        tags: [chest]
      - text: a saint's finger in a crystal case (175 gp)
        tags: [chest]
      - text: a drinking horn banded with gold (75 gp)
        tags: [chest]
      - text: a rope of river pearls (180 gp)
        tags: [chest]
      - text: a porcelain teapot that will not survive a fall (95 gp)
        tags: [chest]
      - text: a crown made for a child (900 gp)
        tags: [hoard]
      - text: a tapestry of a battle, twenty feet long (600 gp)
        tags: [hoard]
      - text: a ruby as big as a walnut (1,500 gp)
        tags: [hoard]
      - text: a gold death mask with its eyes open (1,100 gp)
        tags: [hoard]
      - text: a suit of gilded parade armour (750 gp)
        tags: [hoard]
      - text: a harp inlaid with mother-of-pearl (500 gp)
        tags: [hoard]
      - text: twelve silver ingots stamped by the royal mint (600 gp)
        tags: [hoard]
      - text: a narwhal's tusk carved with a voyage (450 gp)
        tags: [hoard]
      - text: the deed to a vineyard, made out to the bearer (1,200 gp)
        tags: [hoard]
      - text: a silver model of a city, with its tunnels (800 gp)
        tags: [hoard]
      - text: an emerald necklace known from a queen's portrait (2,000 gp)
        tags: [hoard]
      - text: a saddle sewn with turquoise, too big for any horse (650 gp)
        tags: [hoard]
      - text: a pair of altar candlesticks as tall as a door (550 gp)
        tags: [hoard]
      - text: an atlas bound in gold leaf (700 gp)
        tags: [hoard]
      - text: a box of black pearls, one for each day of a month (1,400 gp)
        tags: [hoard]
      - text: a marble head of a forgotten god (400 gp)
        tags: [hoard]
      - text: a cedar throne that comes apart for travel (850 gp)
        tags: [hoard]
      - text: a robe of kingfisher feathers (480 gp)
        tags: [hoard]
      - text: a crystal orrery with one planet too many (1,300 gp)
        tags: [hoard]
      - text: a solid gold chamber pot (350 gp)
        tags: [hoard]
  treasure-map:
    helper: true
    rows:
      - a map of a churchyard with one grave circled and the words "not dead, dig anyway"
      - a chart of a reef, showing a wreck that is dry at the lowest tide of the year
      - a plan of a manor house with one more room than the house has
      - a sampler whose stitched garden shows where the family silver lies
      - a prisoner's sketch of the drains beneath a mint
      - a strip of leather that gives the way to a robbers' cave when wound round a staff
      - a shepherd's map of a pass that the border guards do not know
      - a miner's drawing of a silver seam, walled up to cheat a partner
      - a child's picture of a hollow oak, labelled "where Father puts the money"
      - a page of a ship's log, with the bearings of a buried anchor made of gold
      - a rubbing from a tombstone, whose border is the path through a maze
      - a list of seven inns, six crossed out, headed "under the hearth"
  treasure-wonder:
    helper: true
    columns: [use, catch]
    rows:
      - text: The Ferryman's Penny
        use: a coin that lets its holder walk across water
        catch: The holder sinks unless another coin is thrown in first, and the fare doubles with each crossing.
      - text: The Honest Candle
        use: a stub that gutters whenever a lie is told
        catch: It goes out for a week if its owner tells one.
      - text: The Mason's Chalk
        use: a stick that draws a working door on any wall
        catch: The door can never be shut again.
      - text: The Widow's Needle
        use: a needle that sews up any wound in a minute
        catch: Whoever sews feels the pain until the next dawn.
      - text: The Drover's Whistle
        use: a tin whistle that makes any tame beast follow
        catch: They come from a mile around, and do not go home.
      - text: The Quiet Slippers
        use: felt shoes whose wearer makes no sound
        catch: The saved-up noise comes out all at once when they are taken off.
      - text: The Bottled Gale
        use: a flask that holds an hour of strong wind
        catch: It must be refilled on a hilltop in a storm, or it starts on the air in the room.
      - text: The Second Spoon
        use: a horn spoon that makes anything safe to eat
        catch: It does nothing for the taste, and ordinary food no longer fills.
      - text: The Heron Cloak
        use: a grey cape that turns its wearer into a heron until sunset
        catch: After each change, the wearer keeps a few more feathers.
      - text: The Bailiff's Key
        use: an iron key that opens any lock
        catch: The lock's owner dreams of the user's face that night.
      - text: The Patient Rope
        use: fifty feet of cord that climbs and knots itself when asked
        catch: It lets go if anyone on it swears.
      - text: The Yesterday Glass
        use: a hand mirror that shows the same spot one day ago
        catch: Each look wipes an hour of yesterday from the user's memory.
      - text: The Pilgrim's Staff
        use: an ash stick whose bearer never tires of walking
        catch: The bearer cannot sleep twice in the same place.
      - text: The Gossip Shells
        use: two cockles that carry a voice between them at any distance
        catch: There is a third shell, and a blackmailer listens at it.
      - text: The Winter Seed
        use: an acorn that freezes a pond or a moat solid
        catch: The ice lasts only while someone holds their hand on it.
      - text: The Plain Hat
        use: a brown hat whose wearer is taken for a servant
        catch: The wearer finds it very hard to refuse an order.
      - text: The Sexton's Bell
        use: a handbell that makes a corpse answer one question
        catch: The corpse then asks one, and follows until it is answered.
        tags: [spooky]
      - text: The Stubborn Nail
        use: a spike that stays wherever it is hammered, even in air
        catch: Only someone who has never seen it used can pull it out.
      - text: The Moth Lantern
        use: a lamp whose light only its bearer can see
        catch: The dead can see it too.
        tags: [spooky]
      - text: The Lodger's Tent
        use: a small tent with a warm, furnished room inside
        catch: Someone else uses the room by day, and has begun leaving notes.
      - text: The Hound's Ring
        use: a copper band that lets its wearer follow any scent
        catch: The wearer must chase whatever runs.
      - text: The Copyist's Quill
        use: a pen that writes in the hand of anyone it has touched
        catch: It adds one true sentence of its own.
      - text: The Giant's Glove
        use: a mitten whose wearer can lift a loaded cart
        catch: That hand can do nothing gently for the rest of the day.
      - text: The Homing Arrow
        use: an arrow that flies towards anyone named to it
        catch: It never wounds, and tells them who sent it.
      - text: The Truce Cloth
        use: a tablecloth at which nobody seated can strike a blow
        catch: Nobody can leave until every plate is clean.
      - text: The Otter's Stone
        use: a pebble that gives breath under water while held in the mouth
        catch: Afterwards the user cannot speak for as long as the dive lasted.
      - text: The Borrowed Hour
        use: a sandglass that stops everything else for ten breaths
        catch: Later, at a bad moment, the user is frozen for ten breaths.
      - text: The Tinker's Hammer
        use: a small hammer that mends anything with one tap
        catch: Something else nearby breaks.
      - text: The Crow's Eye
        use: a glass bead that its owner can see through from afar
        catch: Birds will do anything to steal it.
      - text: The Nurse's Music Box
        use: a box whose tune puts all who hear it to sleep
        catch: It will not play if the user's ears are blocked, so the user sleeps too.
      - text: The Envoy's Earring
        use: a silver hoop that makes any language plain
        catch: It makes everything sound a little more polite than it was.
      - text: The Miser's Purse
        use: a pouch to which a spent coin returns at midnight
        catch: The coin walks home, and its tiny footprints are easy to follow.
      - text: The Ember Jar
        use: a pot holding a coal that will light anything, however wet
        catch: It must be fed something valued once a week.
      - text: The Folding Boat
        use: a paper boat that opens out to carry six
        catch: It is still paper, and lasts about an hour.
      - text: The Coward's Shield
        use: a buckler that tugs at the arm just before an ambush
        catch: It also tugs before speeches, baths and bills.
      - text: The Thistledown Belt
        use: a sash whose wearer falls as slowly as a seed
        catch: The wearer goes wherever the wind does.
      - text: The Mourner's Veil
        use: black gauze through which hidden and unseen things show
        catch: Living faces cannot be told apart through it.
      - text: The Oath Cup
        use: a pewter cup that binds two drinkers to a promise
        catch: It holds them to the exact words.
      - text: The Shadow Shears
        use: scissors that cut a shadow loose to go scouting
        catch: The shadow leaves things out of its report.
      - text: The Beanpole
        use: a cane that grows into a forty-foot tree when planted
        catch: To use it again, someone must climb up and cut a new cane from the very top.
      - text: The Player's Mask
        use: a blank mask that copies any face it has seen
        catch: The wearer picks up that person's worst habit for a week.
      - text: The Dowser's Fork
        use: a hazel twig that points to the nearest gold
        catch: It counts the gold that friends are carrying.
      - text: The Fog Pipe
        use: a clay pipe that fills a valley with mist
        catch: The smoker is the first to get lost in it.
      - text: The Captain's Drum
        use: a drum that sounds like two hundred soldiers marching
        catch: Old soldiers who hear it turn up, expecting pay.
      - text: The Mouse Door
        use: a tiny door that shrinks whoever knocks on it to mouse size
        catch: They grow back only by leaving through it, and it is easily carried off.
      - text: The Almanac of Next Week
        use: a booklet that is always right about the weather
        catch: Reading ahead makes that weather worse.
      - text: The Forgetting Comb
        use: a comb that takes the last hour from a person's memory
        catch: The memory passes to whoever did the combing, and feels like their own.
      - text: The Iron Goose
        use: a doorstop that screams when a stranger comes near
        catch: It counts everyone as a stranger for the first month, including its owner.
      - text: The Cat's Collar
        use: a bracelet that lets its wearer talk with animals
        catch: They all want favours, and word gets round.
      - text: The Last Match
        use: a splint that carries all who see its flame to their own hearths
        catch: It works once, and each goes to the place they truly think of as home.
