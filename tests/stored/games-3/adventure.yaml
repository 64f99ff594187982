# yaml-language-server: $schema=.rollbook/adventure.json
format: 2
# Change anything. Places are numbered in order, and the first is the start.
adventure:
  title: Put It Back Where You Found It
  setting: fantasy
  level: 1
  hook: On Tuesday a hand came out of the sky and took the magistrate of Thornwick, in the middle of a sentence. The hand had jam on it. "She's a giant, and she's about six," says Maelis of the Last Ferry. "I followed the footprints, and drew the house through the windows. Please get him back. He had only got as far as 'I find the accused'."
  villain:
    name: Hulda
    role: a giant, aged six and three quarters
    want: A complete set.
    manner: Breathes through her mouth. Tells you what your name is now.
  secret: Hulda is not allowed pets. Her terrifying mother is soft about wild things, and makes her carry them back to exactly where she found them. But to Mother, anything that scurries is vermin, and anything that keeps still is a toy.
  leverage: Shout "Your mother's coming!" Hulda hides her hands behind her back and loses a turn. She falls for it twice.
  goal: Get Magistrate Pomfrey out of the doll's house and over the doorstep.
  people:
    - name: Maelis of the Last Ferry
      place: 0
      role: who was the accused
      knows: There is a gap under the door, a drain, and ivy up to the nursery. Grandfather naps after lunch, the child has her bath at five, and Mother sweeps at six. Everything is twelve times too big.
    - name: Gervase the Bold
      place: 6
      role: who came to slay the giants, in his youth
      manner: Is just waiting for the right moment.
      knows: He can lead you through the walls to any room, once.
      want: To be told that it is all right to go home.
    - name: Magistrate Pomfrey
      place: 8
      role: now known as Mister Buttons
      manner: Rules remarks out of order.
      knows: When Mother comes by, he keeps perfectly still. He considers this very clever.
      want: His wig, which is in the Nursery. He will not leave without it.
  places:
    - name: the Boot Room
      look: Boots stand about like towers. The doormat is waist deep. Far overhead, a voice like an avalanche asks who left this here.
      hiding: You have to walk round them.
      clue: By the door are a cup and a sheet of card, worn with use. There is bear fur in the cup, and no blood.
      paths: [2, 3, 4, 5, 7, 8]
      secret-paths: [6]
      clue-means: Someone here puts creatures out alive.
      size: medium
      shape: square
      icon: crates
    - name: the Kitchen
      look: Mother is chopping whole trees of broccoli. A mouse darts out, and the broom comes down like the end of the world.
      task: Cross the floor under a dropped cabbage leaf.
      skills: [Moving Silently, Disguise]
      target: 10
      success: You may come and go this way freely.
      failure: The leaf is seen to hurry.
      hiding: Watch for a minute from cover.
      clue: An eagle lands on the sill and preens. She freezes, whispers "Oh, look at you", and lets the pot boil over.
      paths: [1]
      failure-ticks: true
      clue-means: She loves anything that acts wild and unafraid. The cup is hers.
      size: large
      shape: square
      icon: fire
    - name: the Pantry
      look: A cheese rises before you like the wall of a fort. It is garrisoned.
      paths: [1, 7]
      notes: Boot prints of your own size cross the spilt flour, and stop at a knot in the skirting.
      size: small
      shape: long
      icon: barrels
    - name: the Parlour
      look: Grandfather is asleep. Each snore drags you a yard towards him, and each whistle sends you back. A workbasket stands by his slipper.
      task: Draw a needle and thread out from under his hand.
      skills: [Sleight of Hand, Heavy Lifting]
      target: 14
      success: You have the prize, and sixty feet of rope.
      failure: He mumbles that the pixies are back.
      paths: [1]
      failure-ticks: true
      size: large
      shape: apse
      icon: throne
    - name: the Great Stairs
      look: There are fourteen steps, each taller than you. On the ninth lies a fur rug. The rug opens one eye.
      paths: [1]
      size: medium
      shape: long
      icon: stairs
    - name: the Wainscot
      look: Someone has furnished the inside of the wall. He has a thimble bath, and a beard to his knees.
      secret-paths: [1]
      hidden: A loose knot in the skirting. Small boot prints lead to it in the Pantry.
      size: small
      shape: long
      icon: nest
    - name: the Nursery
      look: Building bricks lie about like a sacked city. Tin archers stand guard. Under the bed is a hutch labelled DAISY, with a cowbell in it.
      hiding: Overheard, or told by the magistrate if she is in the bath.
      clue: At a step on the landing, Hulda sits on a tiny wig and says "Nothing!" Then she mutters that it's not fair, she had to walk Daisy all the way back.
      paths: [1, 3]
      clue-means: Mother does not know, and would make her return him.
      size: large
      shape: square
      icon: beds
    - name: the Box Room
      look: Hidden behind the trunks is a doll's house, much nicer than your own. A man in a bonnet sits before a plaster ham.
      paths: [1]
      notes: He has been sewn into a suit with a bell on it. Until that is muffled, sneaking is one step harder.
      locked: A hook on the outside, twenty feet up. It takes a rope, or a stack of bricks.
      size: small
      shape: square
      icon: cage
  fights:
    - place: 3
      opening: The mice think that you are after their cheese.
      encounter:
        title: The Pantry
        level: 1
        players: 4
        terrain: A set trap will throw one of you to any shelf, or one mouse out of the window.
        on-defeat: They eat your bootlaces and 2 IP of supplies.
        enemies:
          - {name: Pantry Mouse, count: 6, defense: 9, strike: 12, initiative: 8, zone: melee, rank: minion, trait: 'The size of a sheepdog, and not at all timid.'}
      avoid: Lever the lid off the biscuit tin for them.
    - place: 5
      opening: Mrs Tuffet wants something to play with.
      encounter:
        title: The Great Stairs
        level: 1
        players: 4
        terrain: Flash a blade in the sunbeam, as an action, and she spends her turn on the spot of light.
        on-defeat: You are left in a row on Hulda's pillow, as a present.
        enemies:
          - {name: Mrs Tuffet, count: 1, defense: 15, strike: 21, initiative: 14, zone: melee, pool: 11, rank: elite, trait: A cat as long as a barge. Lets you get almost away.}
      goal: Last for three rounds, when she loses interest and washes.
      avoid: Roll a ball of wool past her, or go by the ivy.
    - place: 7
      opening: If she sees you, she winds up her toys and starts collecting.
      encounter:
        title: The Nursery
        level: 1
        players: 4
        terrain: Start the spinning top. One enemy a round is knocked into the other zone, for two rounds.
        on-defeat: The clock is full.
        enemies:
          - {name: Hulda, count: 1, defense: 14, strike: 18, initiative: 16, zone: melee, pool: 3, rank: boss, trait: 'Does not hit, but tidies. Felling her means that she sits down and howls.'}
          - {name: Tin Archer, count: 2, defense: 12, strike: 13, initiative: 11, zone: far, rank: standard, trait: 'Life size, with rubber tips. They still hurt.'}
          - {name: Pantry Mouse, count: 3, defense: 9, strike: 12, initiative: 8, zone: melee, rank: minion, trait: 'The size of a sheepdog, and not at all timid.'}
      goal: Get the magistrate to the window, which takes him four rounds, as he will not run.
      avoid: Come at bath time, or go stiff and be taken for dolls.
      final: true
  loot:
    - name: Giant's Darning Needle
      place: 4
      effect: A perfectly balanced spear, with a handy hole for rope. You have +1 Melee Offense.
      bonus: {melee: 1}
    - name: Gargoyle's Ear Trumpet
      place: 6
      effect: Through it you can talk with statues. They remember everything that happened in front of them, and each wants to be turned to a better view.
  win: The magistrate resumes his seat, in a frilled nightie, and says "not guilty". Next morning there is a drawing of you on the hillside, as tall as a steeple.
  lose: You get out a month later, when she goes off dolls and on to horses. This is bad news for the cavalry.
  thread: One of the other dolls was wearing a real crown.
  handout-title: Found in a field, in crayon, on a sheet the size of a sail
  handout: MY FAMLY. MAMA (CROSS). GRANPA (ASLEEP). MRS TUFFET. ME. MISTER BUTTONS WHO IS A DOLL AND NOT ALIVE.
  shape: heist
  map: house
  map-seed: m110341
  clock:
    name: Signs of mice
    size: 5
    steps:
      - at: 2
        text: Traps are set. Changing rooms at a run takes a Routine task.
      - at: 4
        text: The cat is let in. The next fight is at -1 to Defense, since she joins in on both sides.
      - at: 5
        text: Hulda finds you. You are put in bonnets and given tea, and must escape from the Box Room with her watching.
    moves-on: [fight]
  peace: 'Get caught by the right giant. Stand in the open before Mother, with the magistrate, and behave like wildlife: sing, graze, tend your young. You will be home in ten minutes, under a cup.'
  thread-answer: It belongs to King Aumery, missing for a year, who swapped with a peg doll and is living happily in the giants' greenhouse.
