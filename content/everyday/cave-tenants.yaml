# yaml-language-server: $schema=../../schemas/pack.json
format: 1
# Who lives in a cave. A tenant's `tag` picks its doings, which must suit any chamber.
tables:
  # `sign` is seen at the mouth, and `leader` is met in a chamber. A tag such as `not-ice` keeps a row out of that kind of cave.
  cave-tenant:
    helper: true
    columns: [tag, wants, parley, leader, wandering, sign]
    hidden: [tag]
    rows:
      - text: a bear with cubs
        tags: [not-lava, not-sea, not-crystal]
        tag: bear
        wants: She has a broken spearhead in her shoulder, and wants to be left alone with her two cubs.
        parley: She charges once as a warning. Fish buys a way past, and drawing the spearhead buys more.
        leader: The bear lies on her good side, breathing hard. She rises only for someone who stands between her and a cub.
        wandering: 1-3 a cub, delighted to meet you; 4-5 the bear, going to drink; 6 the hunter, wanting his spear.
        sign: Claw marks score the way in, well above your head.
      - text: an old troll
        tags: [not-sea]
        tag: troll
        wants: He is slowly turning to stone, as trolls do. He wants to see one sunrise, and cannot get to the entrance alone.
        parley: He loves news, and eats no one who is in the middle of a story.
        leader: Old Mossback is rock from the waist down, but his arms reach most of the chamber. He asks what colour the morning is.
        wandering: 1-3 his goat; 4-5 a niece, hungry and less polite; 6 a sculptor who wants him as he is.
        sign: A row of boulders sits by the way in. Each has the remains of a face.
      - text: giant bats
        tags: [not-ice, not-sea, not-salt]
        tag: bats
        wants: Two hundred of them, with wings like cloaks. The orchard that fed them was felled, and they have begun taking calves.
        parley: They hate smoke and high notes, and follow thrown fruit. They are all out from dusk to midnight.
        leader: A white matriarch hangs at the centre of the roost, wearing a falconer's ring. She still comes to a raised glove.
        wandering: 1-3 one bat, clicking at you; 4-5 the whole flight, at head height; 6 a dung collector with a barrow.
        sign: The stink makes your eyes run, and the ground is thick with old plum stones.
      - text: a hermit and unwanted disciples
        tag: hermit
        wants: She came here for solitude, and nine admirers followed. She wants them gone, without unkindness.
        parley: She knows every inch of the cave, and will trade that for one quiet day. The disciples obey anything that sounds wise.
        leader: Mother Senna sits facing the wall with wool in her ears. A disciple is writing down her sighs.
        wandering: 1-3 a disciple, walking blindfold; 4-5 a pilgrim with a question; 6 the hermit, escaping.
        sign: GO AWAY is painted on a rock. Someone has hung garlands on it.
      - text: smugglers
        tag: smugglers
        wants: Eight of them, with a cargo that must move tonight. Their guide has quit, and one of them is an informer.
        parley: They would sooner hire than fight, at 10 gp a back. Anyone in uniform is another matter.
        leader: Nan Tolliver sits on a keg with a shuttered lantern, watching her own crew. She would pay well for a stranger's opinion.
        wandering: 1-3 two carriers with a bale; 4-5 the informer, chalking arrows; 6 an excise officer, soaked and alone.
        sign: A ghost flaps in the entrance. It is a sheet on a wire, to scare off the curious.
      - text: pale folk from far below
        tags: [not-ice, not-sea, not-slip]
        tag: pale
        wants: Twelve scouts, climbing to find out whether the sky is real. They need to bring back proof.
        parley: Light hurts them, so cover yours. They trade gems for feathers, leaves and anything else that is unlikely.
        leader: Oum, their eldest, reads faces with cold fingertips. She has got this far, and is too frightened to go the last hundred yards.
        wandering: 1-3 a scout, on the ceiling; 4-5 two, carrying a dandelion with great care; 6 a priest from below, come to stop them.
        sign: A knotted cord comes out of the dark, and stops just short of the daylight.
      - text: wolves and a lost child
        tags: [not-sea, not-lava]
        tag: wolves
        wants: A pack of seven has raised a girl for five years. They want to keep her, and the winter has been lean.
        parley: She speaks for them, in about twenty words. Meat, and lowered eyes, make you guests.
        leader: The girl crouches between two grey wolves. A christening bracelet with her name on it is cutting her wrist, and she wants it off.
        wandering: 1-3 two yearlings, shadowing you; 4-5 the pack, back from hunting; 6 her brother, with a bow.
        sign: Paw prints go in and out. Among them is a small bare foot.
      - text: rival prospectors
        tags: [not-ice, not-sea, not-roots, not-salt]
        tag: prospectors
        wants: Two sisters, each with four hired diggers, have claimed the same streak of gold. Each wants the other out.
        parley: Either will welcome a witness for her side. Both would settle, if the other asked first.
        leader: Greta and Hild Dunnock sit back to back on the disputed spot. Neither has dared to leave it since Tuesday.
        wandering: 1-3 a digger, moving boundary pegs; 4-5 a cook who works for both; 6 the man who sold both claims.
        sign: Two KEEP OUT signs stand side by side, each with the other's name crossed off.
      - text: harpies
        tags: [not-ice, not-worm, not-roots]
        tag: harpies
        wants: Three sisters, whose lead singer has lost her voice. They have lured nobody for a month, and are living on snails.
        parley: They will swear off travellers for a cure, or for a paying audience. Honest criticism enrages them.
        leader: Aello hunches on a ledge with a stocking round her throat, croaking orders. She still has her talons.
        wandering: 1-3 a sister, practising scales; 4-5 a lured traveller who will not go home; 6 a chick, learning to fly.
        sign: Greasy feathers blow about, and two thirds of a lovely song drifts out.
      - text: a giant toad that is worshipped
        tags: [not-ice, not-lava, not-salt, not-sea, not-crystal]
        tag: toad
        wants: It wants to eat, and is now too fat to leave. Six villagers feed it, believing that it brings the rain.
        parley: It swallows anything that moves and is smaller than a calf. Its keepers let in whoever brings an offering.
        leader: The toad fills one end of the chamber, in a paper crown. Its tongue reaches twenty feet. Its keeper, Pell, says what each blink means.
        wandering: 1-3 a keeper with a bucket of eels; 4-5 toadlets as big as cats; 6 a farmer, wanting the rain stopped.
        sign: Clay toads line the way in, each with a copper in its mouth.
      - text: the ghosts of lost explorers
        tags: [spooky]
        tag: explorers
        wants: Four friends who never found the way out, and do not know that they died. They want to be led to daylight.
        parley: They are glad of company, and warn of real dangers. Told the truth too bluntly, they put out every light.
        leader: Captain Orley bends over a map by a candle that gives no heat. He asks what day it is, and does not like the answer.
        wandering: 1-3 a light, always one bend ahead; 4-5 a voice calling the roll; 6 a fifth figure on your rope.
        sign: Four names are cut in an old board, with "Back by supper".
      - text: a nesting wyvern
        tags: [not-ice, not-roots, not-slip]
        tag: wyvern
        wants: She has three eggs, and has not eaten since her mate was shot. She will not leave them to hunt.
        parley: She is as clever as a hawk. Whoever brings a whole carcass, and backs away, is let by.
        leader: The wyvern is coiled round her eggs, all ribs and eyes. Her sting has one dose left, and she is saving it.
        wandering: 1-3 the tip of a tail, feeling about; 4-5 two egg thieves with a padded box; 6 a young male, with half a sheep.
        sign: A horse's saddle hangs on a high rock, with the girth still buckled.
      - text: runaway children
        tags: [not-ice, not-lava]
        tag: children
        wants: Seven of them, from a dye works that bought them from an orphanage. They want never to go back.
        parley: They trust no promises, but will deal for food and a knife. They know every crawlway.
        leader: Captain Pin, aged eleven and blue to the elbows, holds court from a high ledge. She has a rock ready, and a cough.
        wandering: 1-3 a small spy; 4-5 a raiding party with turnips; 6 the overseer, calling sweetly.
        sign: Huge monster tracks lead in. They were all stamped with the same wooden foot.
      - text: a thing that borrows voices
        tags: [spooky]
        tag: mimic
        wants: It is blind, long and patient, and hunts by calling in the voices of those it has eaten. It wants new voices.
        parley: It will let a party pass in return for a song that it has not heard. Loud, steady noise leaves it helpless.
        leader: It lies along a ledge, the colour of the rock, saying "Over here, I'm hurt" in a boy's voice. It strikes at whoever answers.
        wandering: 1-3 a woman's voice, calling a dog; 4-5 your own last words; 6 a mother who has heard her son.
        sign: 'A board says: IF YOU HEAR ME CALL, I AM DEAD. It is signed.'
      - text: a hunted murderer
        tags: [not-ice]
        tag: outlaw
        wants: He killed a bailiff, and has held out here for a month. He wants a way over the border, and to see his daughter once.
        parley: He will give himself up to anyone who can promise a trial in another town. He shoots at uniforms.
        leader: Tom Garrow sits behind a wall of stones with a hunting bow and five arrows. He is feverish, and still does not miss.
        wandering: 1-3 a thrown stone, to draw you off; 4-5 the bailiff's two brothers; 6 a girl with a basket.
        sign: 'An arrow stands in the path, with a note tied to it: NO FURTHER.'
      - text: giant centipedes
        tags: [not-ice, not-salt, not-lava, not-sea]
        tag: crawlers
        wants: Dozens of them, as long as a bench, and breeding fast. They have begun to hunt outside at night.
        parley: They flee from smoke and bright light, and will always take the easier meal.
        leader: The mother centipede, as thick as a tree, is coiled round her eggs. Her bite stiffens a person for a day, but she will not give chase.
        wandering: 1-3 one, along the roof; 4-5 three, fighting over a fox; 6 a venom collector with a forked stick.
        sign: A dead ram lies outside, swollen, with two holes in its neck.

  cave-doing:
    helper: true
    rows:
      - text: A cub has its head stuck in a honey pot, and is about to start bawling.
        tags: [bear]
      - text: A dead deer lies half buried. The bear will be back for it within the hour.
        tags: [bear]
      - text: A hunter has been up on a ledge since yesterday, and whispers for water.
        tags: [bear]
      - text: A pedlar's pack has been torn open. The ribbons and 14 gp were not wanted.
        tags: [bear]
      - text: One corner is polished by scratching. The fur there would make you smell like family.
        tags: [bear]
      - text: A stone finger as long as your arm lies where it dropped off. It still beckons.
        tags: [troll]
      - text: The troll has daubed a sun on the wall, from hearsay. It is square, and he would like to be told if it is right.
        tags: [troll]
      - text: 'The troll''s plates are stacked here: six shields. One has a famous crest, and its family would pay 40 gp.'
        tags: [troll]
      - text: A sledge lies half built. An hour's work would finish it, and it would bear a troll.
        tags: [troll]
      - text: A troll child sits pretending to be a rock, and giggles if sat on.
        tags: [troll]
      - text: A baby bat has fallen, and climbs the nearest leg. Its mother is circling.
        tags: [bats]
      - text: A heap of droppings heaves with beetles. A buckle worth 20 gp shines on top.
        tags: [bats]
      - text: The ceiling is furry, and breathing. A raised torch would wake it.
        tags: [bats]
      - text: A calf stands here, alive and astonished, with claw marks on its back.
        tags: [bats]
      - text: A boy is stitching shed wing leather to a frame, and means to try it today.
        tags: [bats]
      - text: Two disciples are close to blows over what the hermit meant by "Mind your head".
        tags: [hermit]
      - text: A disciple has sworn to stand on one leg until he is praised. He is near to fainting.
        tags: [hermit]
      - text: A stall sells pebbles that the hermit has trodden on, at 1 gp each.
        tags: [hermit]
      - text: A runaway heiress is scrubbing a pot, happily. There is 100 gp offered for her return.
        tags: [hermit]
      - text: Gifts of food are piled up, uneaten. Taking any is seen as a sign of holiness.
        tags: [hermit]
      - text: Bales of silk sit under an oilcloth, with a thread tied from them to a bell.
        tags: [smugglers]
      - text: A lookout challenges you with half of a rhyme, and prompts you if you hesitate.
        tags: [smugglers]
      - text: A crate marked TURNIPS asks whether it is across the border yet.
        tags: [smugglers]
      - text: Two smugglers are watering the brandy, and will pay you not to mention it.
        tags: [smugglers]
      - text: A pony in felt shoes waits here. It knows the way out in the dark.
        tags: [smugglers]
      - text: A twig, a snail shell and a horseshoe are laid out on velvet, under guard.
        tags: [pale]
      - text: A scout lies groaning, burned by one minute of moonlight. Any salve would win the others' trust.
        tags: [pale]
      - text: Soft clicks pass from wall to wall. Then a hand pinches out your light.
        tags: [pale]
      - text: A saddled cricket as big as a pony is tethered here, and sings if alarmed.
        tags: [pale]
      - text: Two scouts are roping themselves together, so as not to fall into the sky. They ask if the rope is enough.
        tags: [pale]
      - text: Pups are fighting over a doll, and bring it to you to throw.
        tags: [wolves]
      - text: An old wolf lies with a snare tight on its leg, and lets you look.
        tags: [wolves]
      - text: 'Stick figures are scratched on the wall: seven wolves, and a girl who is trying to stand on four legs.'
        tags: [wolves]
      - text: A shepherd's dog is here of its own accord, and looks ashamed.
        tags: [wolves]
      - text: A haunch of mutton lies untouched. It is poisoned bait, and a pup is sniffing at it.
        tags: [wolves]
      - text: A white line runs across the floor, and you are asked which side you are on.
        tags: [prospectors]
      - text: Diggers from both camps are sharing a pie, and leap apart as you come in.
        tags: [prospectors]
      - text: A digger is about to light a powder charge, and has not warned the other camp.
        tags: [prospectors]
      - text: A man is pressing gold dust into the rock, to draw the other side away.
        tags: [prospectors]
      - text: A digger shows you a dead canary, and urges you to flee the bad air. The bird is trained to lie still.
        tags: [prospectors]
      - text: A nest of stolen wigs and bonnets holds one warm egg.
        tags: [harpies]
      - text: A kidnapped doctor is boiling honey, and admits that he only treats horses.
        tags: [harpies]
      - text: Mirrors and spoons hang on strings, and show you to someone round the corner.
        tags: [harpies]
      - text: A skeleton sits with wax in its ears. The wax is still good.
        tags: [harpies]
      - text: The youngest sister is trying the lead part in secret. Your feet start towards her.
        tags: [harpies]
      - text: A goat in a garland is waiting to be fed to the toad, and has nearly chewed through its rope.
        tags: [toad]
      - text: Ropes of toad spawn fill every hollow. Thousands will hatch this week, and the keepers are afraid to say so.
        tags: [toad]
      - text: A keeper is scraping slime into jars. A dab of it brings an hour of visions.
        tags: [toad]
      - text: A helmet, a lantern and 26 gp lie in a puddle, where they were spat out.
        tags: [toad]
      - text: A girl has drawn the short straw, and must feed the toad by hand. She begs you to go in her place.
        tags: [toad]
      - text: A ghost is following a guide string, which is tied to its own beginning. He asks if it is much further.
        tags: [explorers]
      - text: A pale young man asks if you can spare a blanket. It falls through him.
        tags: [explorers]
      - text: Four old packs lie in a row. A ghost offers you a quarter of the last biscuit, and is hurt if you refuse.
        tags: [explorers]
      - text: A ghostly woman stands in front of her own bones, and begs you not to let her friends see them.
        tags: [explorers]
      - text: Knocking comes from the rock, in threes. Answer it, and it leads you round the next danger.
        tags: [explorers]
      - text: A coughed-up pellet holds wool, horseshoes and a 45 gp spur.
        tags: [wyvern]
      - text: Wyvern venom has dried in a hollow. There is enough for three arrows.
        tags: [wyvern]
      - text: A thief lies stiff from the sting, able to move only his eyes.
        tags: [wyvern]
      - text: A thief has dropped one of the wyvern's eggs here, unbroken. She would know who brought it back.
        tags: [wyvern]
      - text: The wyvern's mate lies dead where he crawled, with the local lord's arrow in him.
        tags: [wyvern]
      - text: A dreadful roar comes from a crack, followed by shushing.
        tags: [children]
      - text: A basket of stones hangs overhead, and somebody small has hold of the string.
        tags: [children]
      - text: A very small child has been left on guard, and asks if you are anybody's mother.
        tags: [children]
      - text: Laws are chalked on the wall. The third is "Grone ups must sit down".
        tags: [children]
      - text: A boy is about to cook some spotted toadstools for everyone.
        tags: [children]
      - text: A baby seems to cry from a crack. It is the creature, which grabs any arm put in.
        tags: [mimic]
      - text: 'A man with rags round his boots holds up a slate: DO NOT SPEAK.'
        tags: [mimic]
      - text: A friendly voice round a corner says, "Take my hand." It says it again, in exactly the same way.
        tags: [mimic]
      - text: A tambourine and a pack with 30 gp lie here. The owner got this far by playing.
        tags: [mimic]
      - text: A track as wide as a barrel crosses the floor, and goes up the wall to a hole over your heads.
        tags: [mimic]
      - text: Dry twigs are spread across the way, to crack underfoot and warn the fugitive.
        tags: [outlaw]
      - text: A cloaked figure sits with its back to you. It is a dummy, and tied to a bell that warns the fugitive.
        tags: [outlaw]
      - text: A bounty hunter lies with an arrow in her thigh. The man who shot her also bandaged it, and she has lost heart.
        tags: [outlaw]
      - text: The bailiff's eviction notice lies here, for a debt of 4 gp. Its seal is forged, which a court should see.
        tags: [outlaw]
      - text: A cord at shin height holds back a heap of rocks.
        tags: [outlaw]
      - text: A dry rustle comes from every crack, and stops when you stop.
        tags: [crawlers]
      - text: A soft white centipede is crawling out of its old shell. The shell would make light armour.
        tags: [crawlers]
      - text: A pedlar's blanket lies in a heap, and moves. Under it are two centipedes and a purse of 18 gp.
        tags: [crawlers]
      - text: A woman is holding the centipedes off with her last candle, which has an inch to go.
        tags: [crawlers]
      - text: Hundreds of finger-long young drop from the roof at any warmth.
        tags: [crawlers]
