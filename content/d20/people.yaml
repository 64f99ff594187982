# yaml-language-server: $schema=../../schemas/pack.json
format: 1
tables:
  adventure-person:
    title: People
    description: Each with a small want that a party can meet on the spot.
    kind: person
    rows:
      # Any setting
      - text: Marisol Tench
        tags: [generic]
        region: harbour
        role: "an oyster seller"
        manner: "Prises at each question as though it had a hinge."
        want: "someone to try the oyster that nobody else will"
        gives: "her stubby knife: +2 to one task to force something open"
      - text: Ebo Larkspur
        tags: [generic]
        region: harbour
        role: "a retired ship's cook"
        manner: "Sways to a sea that is no longer there."
        want: "to be told honestly what is wrong with his chowder"
        gives: "a flask of it anyway: whoever dares gains 1 AP"
      - text: Signe Halloran
        tags: [generic]
        region: harbour
        role: "a net mender"
        manner: "Knots string as she talks, faster when she is lying."
        want: "a splinter taken out of her working thumb"
        gives: "a weighted net that costs one enemy a turn"
      - text: Tariq Bellweed
        tags: [generic]
        region: harbour
        role: "a junior customs officer"
        manner: "Asks whether you have anything to declare, even in small talk."
        want: "to confiscate something at last, however small"
        gives: "a stamped pass that gets you by one group of guards"
      - text: Oona Skerritt
        tags: [generic]
        region: harbour
        role: "a diver for lost cargo"
        manner: "Takes a huge breath, then says everything in one go."
        want: "to beat someone, fairly, at holding their breath"
        gives: "a waterproof bag of odds and ends, worth 2 IP"
      - text: Kofi Marlinspire
        tags: [generic]
        region: harbour
        role: "a tattooist"
        manner: "Studies your bare skin instead of your face."
        want: "the right spelling of \"eternally\", before he goes any further"
        gives: "an inked gang mark that fools one minion"
      - text: Bruna Castellow
        tags: [generic]
        region: harbour
        role: "a dock forewoman"
        manner: "Has one volume, meant for the far end of a pier."
        want: "a decent match at arm wrestling"
        gives: "a loan of two dockers, who pass one lifting task for you"
      - text: Yusuf Pennyroyal
        tags: [generic]
        region: harbour
        role: "a keeper of tide tables"
        manner: "Tells you how long each of your answers took."
        want: "his smudged figures read out, as he has lost his spectacles"
        gives: "a short cut at low water: undo one tick of the clock"
      - text: Linnea Quoit
        tags: [generic]
        region: harbour
        role: "a landlady to sailors"
        manner: "Calls everyone \"my duck\" and checks their collars."
        want: "help wording a stern letter to a lodger she is fond of"
        gives: "a lodger's abandoned kit: any gear worth 2 IP"
      - text: Pasco Idowu
        tags: [generic]
        region: harbour
        role: "a lamplighter on the quays"
        manner: "Whispers, and glances up at every flame."
        want: "a dry wick and a drop of oil"
        gives: "a shuttered lantern: +2 to one task to search or sneak"
      - text: Thandi Corrigal
        tags: [generic]
        region: harbour
        role: "a ferrywoman"
        manner: "Answers over her shoulder, as if still rowing."
        want: "to hear about somewhere farther off than the other bank"
        gives: "word of who crossed tonight: learn where the next enemies are"
      - text: Anders Mokoena
        tags: [generic]
        region: harbour
        role: "a painter of ships' portraits"
        manner: "Frames you with his thumbs and asks you to hold that."
        want: "someone to pose heroically for two minutes"
        gives: "a sketch of the villain's toughest follower, who has -2 defense against you"
      - text: Dilys Okafor
        tags: [generic]
        region: market
        role: "a cheesemonger"
        manner: "Sniffs people discreetly before deciding to trust them."
        want: "a name for her alarming new cheese"
        gives: "a wedge of it, which clears any room for one round"
      - text: Hamid Sprockett
        tags: [generic]
        region: market
        role: "a knife grinder"
        manner: "Tests the edge of everything, including remarks, with his thumb."
        want: "someone to turn his wheel while he eats his lunch"
        gives: "a keen edge: +2 to your next melee attack"
      - text: Rosalba Finch
        tags: [generic]
        region: market
        role: "a flower seller"
        manner: "Compares everybody to a plant, seldom kindly."
        want: "to be given a present herself, for once"
        gives: "a huge bouquet that gets its bearer through one guarded door"
      - text: Teodor Mbatha
        tags: [generic]
        region: market
        role: "an inspector of weights"
        manner: "Hefts whatever he is handed and announces the weight."
        want: "to be stumped by a riddle"
        gives: "his badge for the night: +2 to one task to overawe"
      - text: Peony Strake
        tags: [generic]
        region: market
        role: "a town crier"
        manner: "Has lost her voice, and croaks with enormous gestures."
        want: "something for her throat"
        gives: "one announcement of your choice, which the whole market believes"
      - text: Idris Candlemas
        tags: [generic]
        region: market
        role: "a rat catcher"
        manner: "Consults the ferret in his sleeve before answering."
        want: "his sulking ferret coaxed into eating something"
        gives: "the ferret's help, to fetch one small thing from anywhere near"
      - text: Wanjiru Pask
        tags: [generic]
        region: market
        role: "a moneychanger"
        manner: "Stacks coins as she listens, and topples them when she disagrees."
        want: "to find the penny by which her sums are out"
        gives: "a bag of foreign coins, worth 2 IP"
      - text: Benno Tarragon
        tags: [generic]
        region: market
        role: "a street juggler"
        manner: "Cannot hold anything without tossing it."
        want: "a volunteer who will stand very still"
        gives: "a diversion when you whistle: the next enemies act last"
      - text: Shirin Oddway
        tags: [generic]
        region: market
        role: "a tea seller"
        manner: "Tops up your cup whenever you try to leave."
        want: "someone to sit down and ask about her day"
        gives: "her strongest brew: one of you gains 1 AP"
      - text: Lazlo Greengage
        tags: [generic]
        region: market
        role: "a market porter"
        manner: "Carries everything on his head, and never nods."
        want: "the crick in his neck put right"
        gives: "a ride in his covered barrow, unseen, to the next place"
      - text: Concetta Bloor
        tags: [generic]
        region: market
        role: "a cobbler"
        manner: "Addresses your shoes, and tells them where they have been."
        want: "to hear that her newest boots are not too yellow"
        gives: "felt soles: +2 to one task to sneak"
      - text: Nuno Applewhite
        tags: [generic]
        region: market
        role: "a tooth puller"
        manner: "Smiles with his lips shut and winces at crunching."
        want: "someone to look at his own bad tooth and be gentle"
        gives: "numbing drops: one Wounded friend recovers without a roll"
      - text: Hortense Abara
        tags: [generic]
        region: estate
        role: "the head gardener"
        manner: "Snips at the air when she disagrees."
        want: "a fair judge to say which of two marrows is finer"
        gives: "a pruning hook and twine, worth 2 IP"
      - text: Crispin Oyelow
        tags: [generic]
        region: estate
        role: "an under-butler"
        manner: "Announces people as they arrive, even in emergencies."
        want: "to be waited on for one whole minute"
        gives: "the pass key, which opens one lock on the estate"
      - text: Maud Ferreira
        tags: [generic]
        region: estate
        role: "a groom"
        manner: "Clicks her tongue at people and tells them to stand."
        want: "a hand getting a burr out of her own hair"
        gives: "a whistle that brings a saddled horse, once"
      - text: Anil Wetherby
        tags: [generic]
        region: estate
        role: "the family's tutor"
        manner: "Corrects your grammar, then apologises, then corrects the apology."
        want: "a rhyme to finish his secret love poem"
        gives: "a lesson on the house: +2 to one task to search"
      - text: Bettina Sloe
        tags: [generic]
        region: estate
        role: "a pastry cook"
        manner: "Dusts off her hands after every statement."
        want: "an honest opinion of her mustard ice cream"
        gives: "a tray of tarts that stops any followers for one round"
      - text: Jomo Thackray
        tags: [generic]
        region: estate
        role: "a gamekeeper"
        manner: "Freezes in mid-sentence to listen to distant birds."
        want: "to learn a call or whistle that he does not know"
        gives: "a reading of the tracks: learn where the next enemies are"
      - text: Euphemia Dace
        tags: [generic]
        region: estate
        role: "a poor relation"
        manner: "Apologises to furniture, and misses nothing."
        want: "to be asked for her opinion, and have it followed"
        gives: "what she overheard: +2 to one task against the villain"
      - text: Rollo Tanabe
        tags: [generic]
        region: estate
        role: "a guest who never left"
        manner: "Yawns, and has always just got up."
        want: "one good reason to give for staying another month"
        gives: "his evening clothes, in which one of you passes as a guest"
      - text: Zofia Brambling
        tags: [generic]
        region: estate
        role: "the estate's bookkeeper"
        manner: "Mutters the cost of everything you touch."
        want: "a receipt, from anyone, for anything"
        gives: "the petty cash: gain 2 IP"
      - text: Ignacio Purl
        tags: [generic]
        region: estate
        role: "a chimney sweep"
        manner: "Stands on a clean sack, and moves it along as he walks."
        want: "to shake hands with someone who does not flinch"
        gives: "a bag of soot that blinds one enemy for a turn"
      - text: Temperance Adjei
        tags: [generic]
        region: estate
        role: "the family's old nurse"
        manner: "Speaks to all adults as though they were four."
        want: "to see one of you eat something green and wrap up warm"
        gives: "a spoonful of tonic: one of you gains 1 AP"
      - text: Fergus Madaki
        tags: [generic]
        region: estate
        role: "a dairyman"
        manner: "Thinks for a slow count of three before every answer."
        want: "to rehearse asking for a rise, with you as the owner"
        gives: "a crock of butter that makes one enemy slip and lose a turn"
      # Fantasy
      - text: Marget Tuppence
        tags: [fantasy]
        region: town
        role: "a pie seller"
        manner: "Wipes her hands on her apron before every important remark."
        want: "an honest opinion of her new eel and plum pie"
        gives: "a hot pie, which lets one Wounded hero recover at once"
      - text: Osric Dabble
        tags: [fantasy]
        region: town
        role: "a lamplighter"
        manner: "Looks up at the sky, never at you, while talking."
        want: "someone to coax a fire sprite out of his hat"
        gives: "the sprite in a jar: a light that nothing can put out"
      - text: Yewande Bellweather
        tags: [fantasy]
        region: town
        role: "the town crier"
        manner: "Has lost her voice, and rings her bell for emphasis."
        want: "someone to shout tonight's news for her, with feeling"
        gives: "a false announcement, which draws one minion away from the next fight"
      - text: Corwin Sallet
        tags: [fantasy]
        region: town
        role: "a sergeant of the watch"
        manner: "Numbers his points, and loses count after two."
        want: "help with spelling a report before his captain sees it"
        gives: "a watch badge: +2 to order anyone about tonight"
      - text: Perrine Waxley
        tags: [fantasy]
        region: town
        role: "a lawyer's clerk"
        manner: "Adds \"allegedly\" to everything, even her own name."
        want: "a witness to sign her resignation, and the courage to mean it"
        gives: "a blank warrant with a real seal: +3 to one bluff"
      - text: Idris Longladder
        tags: [fantasy]
        region: town
        role: "a chimney sweep"
        manner: "Coughs politely, in a small black cloud, before disagreeing."
        want: "to shake hands with someone who does not wipe theirs afterwards"
        gives: "a sweep's luck: reroll one die tonight"
      - text: Dame Hawise Pell
        tags: [fantasy]
        region: town
        role: "a retired knight"
        manner: "Mishears everything as a challenge, and is delighted."
        want: "one bout of sparring with someone who will really try"
        gives: "a lesson in footwork: +2 Defense for one hero's next fight"
      - text: Fenn Quarrelby
        tags: [fantasy]
        region: town
        role: "a wizard's expelled apprentice"
        manner: "Flinches whenever he points at anything."
        want: "help in getting his left foot visible again"
        gives: "a pinch of powder that makes one hero invisible for a round"
      - text: Suniti Marl
        tags: [fantasy]
        region: town
        role: "an apothecary"
        manner: "Takes your pulse while you talk, and frowns at it."
        want: "a volunteer to taste a tonic and describe the results"
        gives: "the rest of the bottle, worth 1 AP"
      - text: Bartle Noakes
        tags: [fantasy]
        region: town
        role: "a ratcatcher"
        manner: "Consults the ferret in his sleeve before answering."
        want: "a good name for his new ferret"
        gives: "a loan of the ferret, which fetches one small thing from anywhere"
      - text: Ottoline Frisk
        tags: [fantasy]
        region: town
        role: "a moneychanger"
        manner: "Bites every coin, button and biscuit to test it."
        want: "to hear a joke that she does not already know"
        gives: "a purse of foreign coins, worth 2 IP in bribes"
      - text: Brother Anzo
        tags: [fantasy]
        region: town
        role: "a begging friar"
        manner: "Blesses things absent-mindedly as he passes them."
        want: "a pair of dry socks, or anything like them"
        gives: "a proper blessing: one hero ignores the next Wound"
      - text: Hob Cinderly
        tags: [fantasy]
        region: forest
        role: "a charcoal burner"
        manner: "Leaves a long pause, then answers the question before last."
        want: "someone to read him a letter from his daughter"
        gives: "a smoke pot, which stops ranged attacks for one round"
      - text: Merrin Skep
        tags: [fantasy]
        region: forest
        role: "a beekeeper"
        manner: "Hums between sentences, higher when she is worried."
        want: "to have the queen bee lifted gently out of her hair"
        gives: "a honeycomb, which lets one Wounded hero recover at once"
      - text: Tansy Underbough
        tags: [fantasy]
        region: forest
        role: "a truffle hunter"
        manner: "Sniffs each person, and says where they have been."
        want: "help in getting a thorn out of her pig's trotter"
        gives: "the pig's services: +3 to one search"
      - text: Gawen Loosestrife
        tags: [fantasy]
        region: forest
        role: "a poacher, reformed he says"
        manner: "Whispers, and freezes whenever a twig snaps."
        want: "a believable excuse for the pheasant in his coat"
        gives: "a snare, which fells one minion as a fight starts"
      - text: Old Mab Tolliver
        tags: [fantasy]
        region: forest
        role: "a herb gatherer"
        manner: "Calls everybody by the name of a plant that they resemble."
        want: "her needle threaded, without any remarks about her eyes"
        gives: "a bitter root: +3 to one Recover roll"
      - text: Anwar Fletchling
        tags: [fantasy]
        region: forest
        role: "an arrow maker"
        manner: "Squints along everything to see whether it is straight."
        want: "to see one really good shot made with his work"
        gives: "his best arrow, which ignores the -3 for range"
      - text: Sister Columbine
        tags: [fantasy]
        region: forest
        role: "a hermit who misses company"
        manner: "Talks without breathing, then remembers her vow of silence."
        want: "three pieces of news from outside, the sillier the better"
        gives: "a holy pebble: reroll one failed Defense roll"
      - text: Dickon Greyfell
        tags: [fantasy]
        region: forest
        role: "a woodcutter and mild werewolf"
        manner: "Scratches behind one ear, and apologises for it."
        want: "someone to throw a stick, just once, and never mention it"
        gives: "a howl on request, which frightens one minion out of a fight"
      - text: Ilse Farthingale
        tags: [fantasy]
        region: forest
        role: "a travelling tinker"
        manner: "Mends some part of your gear while she talks."
        want: "a bit of metal to patch her own kettle for once"
        gives: "a sharpened blade: +2 to one hero's next attack"
      - text: Wystan Burr
        tags: [fantasy]
        region: forest
        role: "the forest reeve"
        manner: "Cuts a notch in a stick for everything that annoys him."
        want: "someone to say that he is doing a good job, and why"
        gives: "his knowledge of the short cuts: ignore one clock tick"
      - text: Pemba Thornapple
        tags: [fantasy]
        region: forest
        role: "a goatherd"
        manner: "Clicks her tongue at people to move them along."
        want: "her bell back from the branch where a magpie left it"
        gives: "a goat, which will butt one door or minion flat"
      - text: Linnet Nevermay
        tags: [fantasy]
        region: forest
        role: "a midwife raised by fairies"
        manner: "Never says thank you, and counts her words on her fingers."
        want: "to be taught a human game, such as noughts and crosses"
        gives: "an eye ointment: +3 to see through one trick or disguise"
      - text: Brunna Deepdelve
        tags: [fantasy]
        region: underground
        role: "a dwarf shift boss"
        manner: "Shouts as if over hammers, even when telling secrets."
        want: "a proper contest at arm wrestling"
        gives: "her spare helmet, which stops one Wound and then splits"
      - text: Nix Candlewick
        tags: [fantasy]
        region: underground
        role: "a goblin lamp seller"
        manner: "Offers a price for everything, including your questions."
        want: "to win one haggle against a worthy opponent"
        gives: "a flash lamp, which costs one enemy a turn"
      - text: Tormod Slate
        tags: [fantasy]
        region: underground
        role: "a roof inspector"
        manner: "Taps everything with a little hammer, and listens."
        want: "someone to hold his ladder and not wander off"
        gives: "a chalk mark on a weak spot: +3 to break one thing"
      - text: Agate Mumm
        tags: [fantasy]
        region: underground
        role: "a troll porter"
        manner: "Thinks with her mouth open, then says something very wise."
        want: "to be told what a sunrise looks like"
        gives: "a piggyback at a run: ignore one clock tick"
      - text: Pim Sporrel
        tags: [fantasy]
        region: underground
        role: "a mushroom farmer"
        manner: "Speaks softly, so as not to wake the crop."
        want: "a lullaby for a tray of seedlings that will not settle"
        gives: "a sleepcap, which puts one minion to sleep when thrown"
      - text: Keziah Plumbline
        tags: [fantasy]
        region: underground
        role: "a mapmaker"
        manner: "Counts her paces aloud, and hates to be interrupted."
        want: "someone to settle whether her map is upside down"
        gives: "a sketch of the side tunnels: act first in one fight"
      - text: Dov Ironladle
        tags: [fantasy]
        region: underground
        role: "the night-shift cook"
        manner: "Describes every danger as though it were a recipe."
        want: "any flavour from the surface, even one onion"
        gives: "a rock cake: eat it for 1 AP, or throw it at +3"
      - text: Yrsa Flintlocks
        tags: [fantasy]
        region: underground
        role: "a dwarf barber"
        manner: "Addresses your hair, sadly, rather than you."
        want: "ten minutes to do something about one hero's appearance"
        gives: "a fearsome set of braids: +2 to Staring People Down tonight"
      - text: Quill Echoby
        tags: [fantasy]
        region: underground
        role: "a bat keeper"
        manner: "Clicks at you first, to find out where you are."
        want: "help in catching a baby bat that is loose in his shirt"
        gives: "a bat that scouts one place and reports how many are there"
      - text: Halvard Nugget
        tags: [fantasy]
        region: underground
        role: "a luckless prospector"
        manner: "Licks stones in mid-conversation, and sighs."
        want: "a kind, truthful verdict on his latest lump of fool's gold"
        gives: "the lump, which will distract any one guard for a minute"
      - text: Sefa Runewright
        tags: [fantasy]
        region: underground
        role: "a carver of memorials"
        manner: "Sums up each person in a short epitaph."
        want: "a rhyme for \"granite\" to finish a stone"
        gives: "a rune on one shield: +2 Defense for a fight"
      - text: Doctor Imbry Voss
        tags: [fantasy]
        region: underground
        role: "a gnome bonesetter"
        manner: "Cracks her knuckles, then looks hopefully at yours."
        want: "somebody to walk on her bad back"
        gives: "a splint and salve, which let one Wounded hero recover at once"
      # Military
      - text: Bronwen Achterberg
        tags: [military]
        region: base
        role: "a cook sergeant"
        manner: "Holds out a spoon for you to taste mid-sentence."
        want: "an honest opinion of her new stew, delivered kindly"
        gives: "a flask of it: one Wounded ally recovers without rolling"
      - text: Tobiah Nkemelu
        tags: [military]
        region: base
        role: "a very new second lieutenant"
        manner: "Turns every order into a question, then apologises."
        want: "to be taught how to shout"
        gives: "a signed chit that lets you past one sentry"
      - text: Marisol Tennyck
        tags: [military]
        region: base
        role: "a helicopter mechanic"
        manner: "Wipes her hands before speaking, making them dirtier."
        want: "someone with small fingers to free a nut from her sleeve lining"
        gives: "an enormous spanner: +2 to one repair or break-in"
      - text: Idris Pallavane
        tags: [military]
        region: base
        role: "the base chaplain"
        manner: "Leaves long, hopeful silences for you to fill."
        want: "one good joke for Sunday's sermon"
        gives: "a few quiet words that restore 1 AP to one of you"
      - text: Sunita Gorringe
        tags: [military]
        region: base
        role: "a military police corporal"
        manner: "Writes down everything you say, a little behind."
        want: "help spelling three hard words in her report"
        gives: "a pair of handcuffs and the loan of her armband"
      - text: Wendell Osakwe
        tags: [military]
        region: base
        role: "a weather forecaster"
        manner: "Gives a percentage for everything, including his own name."
        want: "someone to admit that he was right about Tuesday"
        gives: "a weather balloon that will lift one person over a wall"
      - text: Halina Brackwater
        tags: [military]
        region: base
        role: "a dog handler"
        manner: "Says 'Good!' and offers a biscuit when you answer correctly."
        want: "something to replace a chewed-through lead"
        gives: "a silent whistle that sets every dog barking, as a diversion"
      - text: Percival Adjei-Stamm
        tags: [military]
        region: base
        role: "the army's oldest private"
        manner: "Always carries a ladder, so that nobody gives him work."
        want: "a fresh excuse for missing tomorrow's ten-mile run"
        gives: "his ladder: whoever carries it is ignored by one patrol"
      - text: Yuki Ferrabrand
        tags: [military]
        region: base
        role: "a night-shift radio operator"
        manner: "Ends every remark with 'over', and waits until you do too."
        want: "anything that will keep her awake until morning"
        gives: "a spare radio, tuned to the channel that the followers use"
      - text: Osvaldo Mintlaw
        tags: [military]
        region: base
        role: "the garrison barber"
        manner: "Talks to your hair, and circles behind you."
        want: "to do something about one of those haircuts, right now"
        gives: "a trim so smart that it adds +2 to pulling rank tonight"
      - text: Thandeka Rooksby
        tags: [military]
        region: base
        role: "a medical officer"
        manner: "Takes your pulse while shaking hands, and frowns."
        want: "a brave volunteer to test her new blister ointment"
        gives: "a field dressing: +5 to one recovery roll"
      - text: Lachlan Devarajan
        tags: [military]
        region: base
        role: "the regimental bugler"
        manner: "Hums the right bugle call for whatever is happening."
        want: "an audience for the tune that he wrote himself"
        gives: "a false call to dinner, drawing two minions away from one fight"
      - text: Morwenna Takahara
        tags: [military]
        region: harbour
        role: "a tugboat skipper"
        manner: "Stands too close, and nudges people where she wants them."
        want: "a proper opponent at arm wrestling, win or lose"
        gives: "a tow rope and a grappling hook"
      - text: Benedek Oyelude
        tags: [military]
        region: harbour
        role: "a harbour pilot"
        manner: "Gives all directions by tides and vanished landmarks."
        want: "his spectacles found; they are caught in his hood"
        gives: "a pocket chart of short cuts: ignore one tick of the clock"
      - text: Saoirse Vantongeren
        tags: [military]
        region: harbour
        role: "a navy diver"
        manner: "Shouts, then tilts her head to let the water out."
        want: "a cure for the hiccups that she has had since noon"
        gives: "a waterproof torch and a very sharp knife"
      - text: Kwame Lindisfarr
        tags: [military]
        region: harbour
        role: "a submarine cook on shore leave"
        manner: "Ducks under doorways that are nowhere near his head."
        want: "to taste anything that has not come from a tin"
        gives: "a string of onions: +3 to any task needing tears"
      - text: Philippa Zandvoort
        tags: [military]
        region: harbour
        role: "a customs officer"
        manner: "Sniffs at your bags and guesses the contents, correctly."
        want: "to catch somebody smuggling something, however small"
        gives: "a confiscated set of skeleton keys: +2 to Lockpicking tonight"
      - text: Anil Trewhella
        tags: [military]
        region: harbour
        role: "a seasick midshipman"
        manner: "Grips the nearest solid object and watches the horizon."
        want: "a remedy for seasickness, or a convincing pretend one"
        gives: "his telescope, and a salute that makes you look important"
      - text: Greta Mbatha-Lowe
        tags: [military]
        region: harbour
        role: "a dockyard welder"
        manner: "Nods her visor down when she has finished talking."
        want: "help wording a love letter without mentioning rivets"
        gives: "a steel plate for your jacket: +2 to defend for one fight"
      - text: Ezekiel Nordahl-Pinto
        tags: [military]
        region: harbour
        role: "a retired chief petty officer"
        manner: "Illustrates every story with one of his tattoos."
        want: "someone to hear the octopus story right to the end"
        gives: "a bosun's whistle that makes any sailor stand still for a turn"
      - text: Noriko Saltonby
        tags: [military]
        region: harbour
        role: "a sonar operator"
        manner: "Shuts her eyes to listen, and identifies people by footsteps."
        want: "one whole minute of complete silence from everyone"
        gives: "warning of the next enemies, so that you act first"
      - text: Rufus Abiodun-Kerr
        tags: [military]
        region: harbour
        role: "the fleet's postman"
        manner: "Cannot talk without sorting something into piles."
        want: "help deciphering an address that has been in the sea"
        gives: "an undeliverable parcel holding any one thing worth 2 IP"
      - text: Dagny Castellorizo
        tags: [military]
        region: harbour
        role: "the lifeboat coxswain"
        manner: "Counts heads every few minutes, and worries if anyone moves."
        want: "each of you to tie a decent knot before going further"
        gives: "two distress flares and a self-inflating life jacket"
      - text: Milo Karunaratne
        tags: [military]
        region: harbour
        role: "a naval nurse"
        manner: "Says 'This may sting' before any piece of news."
        want: "someone to remove his own splinter while he looks away"
        gives: "a tot of fearsome tonic, worth 1 AP"
      - text: Ludmila Farrowgate
        tags: [military]
        region: town
        role: "the deputy mayor"
        manner: "Slips into an election speech unless interrupted."
        want: "one signature on her petition to mend the drains"
        gives: "a letter on council paper: +3 to one task with officials"
      - text: Anton Belisaire
        tags: [military]
        region: town
        role: "a ceasefire observer"
        manner: "Refuses to take sides on anything, even the weather."
        want: "a new pencil, and help counting today's bangs"
        gives: "a white flag that makes one enemy hold fire for a round"
      - text: Zofia Umberlane
        tags: [military]
        region: town
        role: "a baker"
        manner: "Thumps whatever is nearest as though it were dough."
        want: "sugar, or anything sweet, for a child's birthday cake"
        gives: "a ration loaf so hard that, thrown, it fells one minion"
      - text: Hamid Orlovane
        tags: [military]
        region: town
        role: "a taxi driver without petrol"
        manner: "Talks over his shoulder, even when standing up."
        want: "a splash of fuel, just to hear the engine again"
        gives: "a back-alley route that avoids one fight outside the lair"
      - text: Celestine Adeyoru
        tags: [military]
        region: town
        role: "a schoolteacher"
        manner: "Will not answer anyone who has not raised a hand."
        want: "a true story about soldiering that is fit for seven-year-olds"
        gives: "a hand bell, and a note excusing you from anything once"
      - text: Bartek Solomou
        tags: [military]
        region: town
        role: "an air-raid warden"
        manner: "Breaks off to bellow 'Put that light out!' at nobody."
        want: "someone to be the casualty while he practises bandaging"
        gives: "his tin hat: turn one failed Defense roll into a success"
      - text: Imogen Tsvetkova
        tags: [military]
        region: town
        role: "a war reporter"
        manner: "Repeats what you said as a much better headline."
        want: "one quotable sentence and a heroic photograph"
        gives: "a flashgun: one dazzled enemy misses their next turn"
      - text: Nestor Kalligaro
        tags: [military]
        region: town
        role: "a dealer in scarce goods"
        manner: "Opens his coat a little whenever he makes a point."
        want: "to be beaten at haggling, just once, by a real artist"
        gives: "one thing from the coat, worth up to 3 IP"
      - text: Rosalind Okpara-Venn
        tags: [military]
        region: town
        role: "the town's only doctor"
        manner: "Falls asleep for three seconds between sentences."
        want: "five minutes' nap while somebody else holds her bag"
        gives: "two doses of smelling salts, each +3 to a recovery roll"
      - text: Florian Dzhemal
        tags: [military]
        region: town
        role: "a glazier"
        manner: "Winces at every bang, then works out the price."
        want: "a steady pair of hands to carry his last whole pane"
        gives: "a glass cutter and a mirror for seeing round corners"
      - text: Agnieszka Thornquist
        tags: [military]
        region: town
        role: "a mine clearer"
        manner: "Steps only in other people's footprints, even indoors."
        want: "a new lucky charm, with a good story attached"
        gives: "her probe: +3 to one task involving traps or explosives"
      - text: Matthias Ekundare
        tags: [military]
        region: town
        role: "a soldier just back from war"
        manner: "Starts to salute, then turns it into scratching his ear."
        want: "to rehearse what he will say at his own front door"
        gives: "his last smoke grenade, which lets you all escape one fight"
      # Space western
      - text: Marisol Tenpenny
        tags: [space-western]
        region: town
        role: "a saloon keeper"
        manner: "Polishes whatever she is handed, then hands it back."
        want: "an honest opinion of her new cactus cordial"
        gives: "a flask of it, good for one automatic recovery"
      - text: Obadiah Kwan-Tolliver
        tags: [space-western]
        region: town
        role: "an undertaker"
        manner: "Measures you by eye and murmurs the figure."
        want: "to hear a joke that he has not heard at a funeral"
        gives: "black armbands; nobody stops mourners, so +2 to your next bluff"
      - text: Tick-Tock Yamada
        tags: [space-western]
        region: town
        role: "a robot mender"
        manner: "Taps people twice, as if they might be loose."
        want: "a steady hand to hold a spring while she winds it"
        gives: "a clockwork mouse that distracts one minion for a turn"
      - text: Philomena Grist
        tags: [space-western]
        region: town
        role: "a newspaper editor"
        manner: "Repeats what you say as a headline."
        want: "a stirring quote for the front page"
        gives: "a press card: +2 to your next task asking questions"
      - text: Cornbread Adeyinka
        tags: [space-western]
        region: town
        role: "a street cook"
        manner: "Feeds you before he lets you finish a sentence."
        want: "someone to name what his sauce is missing"
        gives: "a hot parcel that restores 1 AP"
      - text: Ledger Four
        tags: [space-western]
        region: town
        role: "a robot bank teller"
        manner: "Counts its words and announces the total."
        want: "to be told one thing that money cannot buy"
        gives: "a small loan of 2 IP, with no forms"
      - text: Wilhelmina Sixgun-Roy
        tags: [space-western]
        region: town
        role: "a retired gunfighter"
        manner: "Will not stand with her back to anything."
        want: "her spectacles mended without anyone noticing that she needs them"
        gives: "a lesson: ignore the -3 on one ranged attack"
      - text: Ulu Vesh
        tags: [space-western]
        region: town
        role: "a three-eyed laundry owner"
        manner: "Keeps one eye on you and lets the others wander."
        want: "to have a human handshake explained and demonstrated"
        gives: "unclaimed clothes that disguise the whole party"
      - text: Benedikt Sorrel
        tags: [space-western]
        region: town
        role: "a nervous mayor"
        manner: "Begins every answer with \"Friends and voters\"."
        want: "help with the last line of his speech"
        gives: "a signed pass that makes one minion stand aside"
      - text: Doc Anjali Ferrous
        tags: [space-western]
        region: town
        role: "a doctor and vet"
        manner: "Checks your teeth while you are talking."
        want: "a volunteer to try her new hiccup cure"
        gives: "a nerve tonic: +3 to one recovery roll"
      - text: Pim Okafor-Lund
        tags: [space-western]
        region: town
        role: "a mail rider"
        manner: "Jogs on the spot and leaves out short words."
        want: "help reading a badly smudged address"
        gives: "a short cut, so that you act first in the next fight"
      - text: Hezekiah Moonwater
        tags: [space-western]
        region: town
        role: "a water seller"
        manner: "Whispers, to save spit."
        want: "a patch for his leaking barrel"
        gives: "a full canteen, which bribes anyone in town once"
      - text: Zofia Hardvacuum
        tags: [space-western]
        region: station
        role: "a hull welder"
        manner: "Nods her visor down whenever a subject is closed."
        want: "someone to scratch an itch inside her spacesuit"
        gives: "a cutting torch with fuel for one door"
      - text: Barnaby Oyelude
        tags: [space-western]
        region: station
        role: "a lost-luggage clerk"
        manner: "Describes people as if they were suitcases."
        want: "somebody, just once, to claim something"
        gives: "an unclaimed bag holding 2 IP of oddments"
      - text: Captain Ruza Delacorte
        tags: [space-western]
        region: station
        role: "a grounded tug pilot"
        manner: "Makes engine noises when she turns a corner."
        want: "a listener for the whole story of her crash"
        gives: "her tow line: +2 to your next climb or crossing"
      - text: Mister Eleven
        tags: [space-western]
        region: station
        role: "an android shoeshine"
        manner: "Addresses all remarks to your boots."
        want: "help choosing a first name"
        gives: "a silent polish: +2 to everyone's next sneaking task"
      - text: Auntie Lam Siu-Orbit
        tags: [space-western]
        region: station
        role: "a noodle seller"
        manner: "Calls everyone \"too thin\", including robots."
        want: "to see someone finish her hottest bowl"
        gives: "a flask of broth that restores 1 AP"
      - text: Thaddeo Plumb
        tags: [space-western]
        region: station
        role: "an air meter reader"
        manner: "Breathes in tiny sips and winces when you sigh."
        want: "to be beaten in a breath-holding contest"
        gives: "a master key that opens one hatch"
      - text: Oolo Marrowind
        tags: [space-western]
        region: station
        role: "a tentacled card dealer"
        manner: "Shuffles anything within reach."
        want: "to learn a game that she has never played"
        gives: "a lucky chip: reroll one die tonight"
      - text: Jedidiah Starling-Ng
        tags: [space-western]
        region: station
        role: "a stranded cattle drover"
        manner: "Clicks his tongue to move people along."
        want: "to hear somebody describe real weather"
        gives: "his lariat: +2 to your next task with a rope"
      - text: Sister Halcyon Dube
        tags: [space-western]
        region: station
        role: "a travelling chaplain"
        manner: "Blesses each machine that she passes."
        want: "a second voice for a short hymn"
        gives: "a saint's medal: +3 to one defence"
      - text: Kip Valparaiso
        tags: [space-western]
        region: station
        role: "a duct sweep"
        manner: "Sits on top of things, never in them."
        want: "a splinter of hull taken out of his thumb"
        gives: "a duct route that skips one fight outside the lair"
      - text: Nadezhda Crumb
        tags: [space-western]
        region: station
        role: "a station announcer"
        manner: "Says \"bing bong\" before bad news."
        want: "something soothing for her sore throat"
        gives: "one announcement of your choosing, heard all over the station"
      - text: Lorenzo Farthing
        tags: [space-western]
        region: station
        role: "an asteroid prospector"
        manner: "Licks things to learn what they are made of."
        want: "to be told that his worthless rock looks promising"
        gives: "a blasting cap that fells one minion in either zone"
      - text: Hattie Nakamura-Boone
        tags: [space-western]
        region: canyon
        role: "a goat rancher"
        manner: "Shouts as though you were on the next hill."
        want: "help getting a pill into the goat that follows her"
        gives: "a cheese so hard that it adds +2 to one attack"
      - text: Eustace Dunewalker
        tags: [space-western]
        region: canyon
        role: "a water diviner"
        manner: "Lets his twitching rod point at whoever should speak next."
        want: "to find something, anything, that you have hidden for him"
        gives: "a true hunch: +2 to your next task searching a place"
      - text: Ximena Flint
        tags: [space-western]
        region: canyon
        role: "a blasting expert"
        manner: "Counts down from three before saying anything important."
        want: "to have a letter read out, loudly, as she is rather deaf"
        gives: "a small charge that opens one door or wall"
      - text: Old Harrow
        tags: [space-western]
        region: canyon
        role: "a freed farm robot"
        manner: "Stands with its arms out when thinking, to scare birds."
        want: "a drop of oil where it cannot reach"
        gives: "its spare chest plate: +3 to one defence"
      - text: Tobiah Redfern-Achebe
        tags: [space-western]
        region: canyon
        role: "a fence rider"
        manner: "Leaves a long pause, then says \"Yep\" or \"Nope\"."
        want: "help wording a proposal of marriage"
        gives: "his spyglass, so that you act first in the next fight"
      - text: Kessa Many-Burrows
        tags: [space-western]
        region: canyon
        role: "an alien trail guide"
        manner: "Sniffs each speaker, and sneezes at exaggeration."
        want: "a tall tale good enough to take home"
        gives: "a hidden trail that skips one fight outside the lair"
      - text: Dr Imogen Shale
        tags: [space-western]
        region: canyon
        role: "a fossil hunter"
        manner: "Dusts things with a little brush, including you."
        want: "strong arms to turn over the slab in her barrow"
        gives: "a fossil claw that adds +2 to one melee attack"
      - text: Mungo Tarrasco
        tags: [space-western]
        region: canyon
        role: "a travelling pedlar"
        manner: "Opens his coat to a different display for every topic."
        want: "to make one sale today, however small"
        gives: "a free sample that proves to be worth 2 IP"
      - text: Granny Soo-Jin Pike
        tags: [space-western]
        region: canyon
        role: "a first settler"
        manner: "Gives directions by landmarks that fell down years ago."
        want: "a partner for one slow dance"
        gives: "her old whistle: once, it makes every minion miss a turn"
      - text: Ansel Whitlow
        tags: [space-western]
        region: canyon
        role: "a beekeeper"
        manner: "Hums between words and never moves quickly."
        want: "his queen bee coaxed out of his beard"
        gives: "a honeycomb that gives one automatic recovery"
      - text: Rosalind Okoye-Tate
        tags: [space-western]
        region: canyon
        role: "a circuit schoolteacher"
        manner: "Will not answer until you raise a hand."
        want: "a true fact about another planet, for her class"
        gives: "a page of useful notes: reroll one task tonight"
      - text: Dov Sandpiper
        tags: [space-western]
        region: canyon
        role: "a radio ballad singer"
        manner: "Strums a chord after other people's sentences."
        want: "a rhyme for \"asteroid\""
        gives: "a verse about you; one of you gains 1 AP"
      # Occult
      - text: Enid Okonkwo-Platt
        tags: [occult]
        region: town
        role: "a night telephone operator"
        manner: "Says 'Hold, please' and stares blankly whenever she needs to think."
        want: "to be asked, for once, how her own evening is going"
        gives: "a headset that lets you overhear one conversation anywhere in the quarter"
      - text: Solomon Prewitt
        tags: [occult]
        region: town
        role: "an undertaker's assistant"
        manner: "Beams constantly, then remembers himself and pulls a long face."
        want: "someone to laugh at the joke he may never tell at work"
        gives: "black armbands; any guard will let mourners past, once"
      - text: Marguerite Achterberg
        tags: [occult]
        region: town
        role: "a retired fraudulent medium"
        manner: "Cracks her toe joints and blames the spirits."
        want: "to be told honestly whether something is standing behind her"
        gives: "luminous muslin, good for scaring off one minion"
      - text: Tobias Nkemelu
        tags: [occult]
        region: town
        role: "a chimney sweep"
        manner: "Shakes every hand for luck, and leaves it black."
        want: "help getting a whispering brush back into its sack"
        gives: "a rooftop route that avoids the next fight, if you wish"
      - text: Ida Fenchurch-Bose
        tags: [occult]
        region: town
        role: "a reporter on the evening paper"
        manner: "Repeats your words back as headlines."
        want: "a quote sensational enough for the front page"
        gives: "her press card, worth +2 on tasks to get people talking"
      - text: Laszlo Pimm
        tags: [occult]
        region: town
        role: "a piano tuner"
        manner: "Winces and names the note of every noise."
        want: "a minute of perfect silence from the whole party"
        gives: "a tuning fork that hums when anything unnatural is close"
      - text: Bridie Castellano
        tags: [occult]
        region: town
        role: "a hot-chestnut seller"
        manner: "Juggles something too hot to hold throughout the conversation."
        want: "a light for her brazier, which a passing chill put out"
        gives: "a bag of chestnuts; sharing it restores 1 AP each"
      - text: Aubrey Dassanayake
        tags: [occult]
        region: town
        role: "a nervous curate"
        manner: "Starts every sentence twice, the second time louder."
        want: "to practise his first exorcism on somebody who will not laugh"
        gives: "holy water, worth +3 on one attack"
      - text: Hannelore Spragg
        tags: [occult]
        region: town
        role: "a midwife"
        manner: "Rolls up her sleeves before answering any question."
        want: "her bicycle chain put back on"
        gives: "a bracing tonic that lets one Wounded character recover at once"
      - text: Cuthbert Amankwah
        tags: [occult]
        region: town
        role: "a constable on the night beat"
        manner: "Writes everything down, licking the pencil, two sentences behind."
        want: "a sensible explanation of tonight that he can put in his report"
        gives: "his whistle; one blast sends two minions running"
      - text: Zofia Larkworthy
        tags: [occult]
        region: town
        role: "a seamstress"
        manner: "Talks through a mouthful of pins, and adjusts your collar."
        want: "a needle threaded, as her hands will not stop shaking"
        gives: "a red stitch in your coat that turns aside one strike"
      - text: Ephraim Voskuijlen
        tags: [occult]
        region: town
        role: "a second-hand bookseller"
        manner: "Sniffs any paper handed to him and announces its age."
        want: "to learn the ending of a novel whose last page is missing"
        gives: "a plain explanation of any one clue you show him"
      - text: Queenie Abara-Stott
        tags: [occult]
        region: seaside
        role: "a boarding-house landlady"
        manner: "Looks at your shoes first, and sighs."
        want: "a glowing review, written and signed on the spot"
        gives: "a pass key that opens one locked door in town"
      - text: Horace Trevanion-Li
        tags: [occult]
        region: seaside
        role: "a deckchair attendant"
        manner: "Cannot see anyone sit down without reaching for his tickets."
        want: "help folding a deckchair that has started fighting back"
        gives: "the deckchair, which will trap one enemy for a turn"
      - text: Zelda Marchbanks
        tags: [occult]
        region: seaside
        role: "a palm reader"
        manner: "Takes your hand to say hello, and gasps."
        want: "to have her own fortune told, kindly"
        gives: "a true warning; the party acts first in its next fight"
      - text: Obadiah Penhallow
        tags: [occult]
        region: seaside
        role: "a retired lifeboat coxswain"
        manner: "Shouts as though into a gale, even when sharing secrets."
        want: "to tell the story of the great storm without interruption"
        gives: "a rope whose knots never slip, worth +2 on climbing"
      - text: Lotte Vasquez-Dunn
        tags: [occult]
        region: seaside
        role: "a long-distance swimmer"
        manner: "Stretches and windmills her arms while she talks."
        want: "someone to beat at holding their breath"
        gives: "a tin of goose grease, for slipping any one grip or gap"
      - text: Gennaro Whitlow
        tags: [occult]
        region: seaside
        role: "an ice-cream seller"
        manner: "Describes everybody as a flavour."
        want: "an honest opinion of his new kipper ripple"
        gives: "a block of ice and a sack of salt, enough for one ward"
      - text: Prudence Oyelaran
        tags: [occult]
        region: seaside
        role: "a fossil collector"
        manner: "Taps things with a small hammer before trusting them."
        want: "help cracking a stone that has been ticking since lunch"
        gives: "a holed pebble; look through it to find one hidden thing"
      - text: Wilf Karamanlis
        tags: [occult]
        region: seaside
        role: "a donkey driver"
        manner: "Clicks his tongue and says 'Walk on' to end conversations."
        want: "something sweet for a donkey that has seen too much"
        gives: "a fast ride; ignore the next clock tick"
      - text: Cicely Rahimtoola
        tags: [occult]
        region: seaside
        role: "a postcard photographer"
        manner: "Shuffles people into height order while they talk."
        want: "the party to pose as a happy family on holiday"
        gives: "a flash bulb that makes one enemy miss its turn"
      - text: Monty Szabo-Greaves
        tags: [occult]
        region: seaside
        role: "an end-of-the-pier comedian"
        manner: "Leaves a pause for laughter after everything, even bad news."
        want: "one new joke, however poor"
        gives: "a loud diversion, at any time and place you name"
      - text: Agnes Tregarthen
        tags: [occult]
        region: seaside
        role: "a whelk seller"
        manner: "Answers in three words or fewer."
        want: "her lucky knife sharpened by somebody who is not family"
        gives: "a whelk shell that repeats the last thing said near any door"
      - text: Idris Macalister
        tags: [occult]
        region: seaside
        role: "a convalescent schoolmaster"
        manner: "Takes his own pulse whenever anything happens."
        want: "to be told by someone confident that he looks much better"
        gives: "his bath chair, his binoculars and a rug worth 1 IP"
      - text: Lettice Amberforth
        tags: [occult]
        region: estate
        role: "a poor relation"
        manner: "Apologises to furniture, and notices everything."
        want: "to be introduced to somebody by her right name"
        gives: "a sketch of the grounds, showing every path between places"
      - text: Desmond Achebe-Pryce
        tags: [occult]
        region: estate
        role: "an under-butler"
        manner: "Announces dreadful news as though it were dinner."
        want: "to sit down for one minute while somebody waits on him"
        gives: "a tray and napkin; whoever carries them is ignored by one group of followers"
      - text: Oonagh Blatchford
        tags: [occult]
        region: estate
        role: "a cook"
        manner: "Points with a ladle, and asks when you last ate."
        want: "someone to taste the soup in her flask and name what is missing"
        gives: "a cold game pie; sharing it restores 1 AP each"
      - text: Rafiq Ellesmere
        tags: [occult]
        region: estate
        role: "a chauffeur"
        manner: "Polishes the nearest surface when he is worried."
        want: "a steady hand to get a speck out of his eye"
        gives: "a motor lamp and a starting handle, worth +1 in melee tonight"
      - text: Philomena Strake
        tags: [occult]
        region: estate
        role: "a governess"
        manner: "Corrects your grammar, even in emergencies."
        want: "to learn one really satisfying piece of slang"
        gives: "a lesson in The Look, which halts one minion for a fight"
      - text: Jethro Wyndlass
        tags: [occult]
        region: estate
        role: "a gamekeeper"
        manner: "Whispers, and stands downwind of everyone."
        want: "help naming the footprint he has drawn, which has seven toes"
        gives: "a spring trap that holds one enemy for a turn"
      - text: Araminta Kowalczyk
        tags: [occult]
        region: estate
        role: "a visiting detective novelist"
        manner: "Accuses someone new every few minutes, with enormous confidence."
        want: "a fresh way to get a murderer out of a locked room"
        gives: "one sound deduction: where the nearest unfound clue lies"
      - text: Basil Tamura-Finch
        tags: [occult]
        region: estate
        role: "a guest who never went home"
        manner: "Always holding a plate; never seen to fill it."
        want: "a convincing excuse to stay another month"
        gives: "the knack of every window latch, worth +2 on breaking in"
      - text: Nan Gossamer
        tags: [occult]
        region: estate
        role: "a very old nursemaid"
        manner: "Calls everyone by the names of children long grown up."
        want: "her wool held while she winds it"
        gives: "a counting rhyme, worth +3 on one Defense roll"
      - text: Ptolemy Harkaway
        tags: [occult]
        region: estate
        role: "the family's archivist"
        manner: "Gives the date of everything, and sneezes dust."
        want: "younger eyes to read one line of very small writing"
        gives: "an old right of way that one group of followers must honour"
      - text: Dilys Montague-Obi
        tags: [occult]
        region: estate
        role: "a housemaid studying engineering"
        manner: "Takes small things apart while listening."
        want: "to be tested on her examination questions"
        gives: "a clockwork alarm that makes one well-timed distraction"
      - text: Fergus Anand
        tags: [occult]
        region: estate
        role: "a country vet"
        manner: "Says 'Steady, old girl' to everyone, and checks their teeth."
        want: "a sympathetic listener for what the sheep said to him"
        gives: "a horse pill that puts any one follower to sleep, if swallowed"
