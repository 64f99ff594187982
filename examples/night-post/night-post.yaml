# A whole game and its zine: rules, tables, a town, an adventure, a sheet and cards. A model wrote and drew it.
format: 1
title: The Night Post
description: A game about carrying letters to the dead, the lost and the hard to find, and getting them signed for by dawn. Three to five people, one evening.
licence: CC0-1.0
look: occult
colours: {main: '#16213e', accent: '#b23a2e', panel: '#f6efdd'}
cover: cover.svg
cover-title: top
back-cover: back.svg
card-back: card-back.svg
book: [welcome, rules, couriers, sorter, town, first-night, letter, blank sheet]
tables:
  courier-name:
    title: Names
    rows: [Ansel Thrupp, Dorrit Vane, Ife Candlewick, Jun Halloway, Marguerite Pell, Osric Dunn, Bettany Sloe,
      Casimir Oake, Edie Farthing, Farid Lovage, Gwen Tarpaulin, Hob Merriman, Kezia Nwosu, Lucan Reed, Nan Quill,
      Priya Winterbourne, Rufus Amadi, Sunniva Crake, Tomasz Eddy, Young Mr Wick]
  reason:
    title: Why you took the job
    rows:
      - One of these letters will be for you.
      - You have not slept since the flood, so you may as well be paid.
      - Your sister walked this round, and her bag came back alone.
      - You opened someone else's post, once.
      - The dead tip well, and you owe the undertaker.
      - You are looking for a house that you were happy in.
      - The day post let you go for stopping to chat.
      - There was room for one more in the boat, and it was you.
      - Your father died halfway through a sentence.
      - You came in to complain, and were the right size for the coat.
      - Your husband thinks you are at the bakery. He is so proud of the bread.
      - You are eighty-one, and would like to know some people when you get there.
  address:
    title: Addresses
    rows:
      - The ferry that sank, second cabin
      - The attic of a house that has no stairs yet
      - The far side of the tailor's mirror
      - The last lit window in Low End
      - The orchard, as it was forty years ago
      - Whoever is ringing the bell under the hill
      - The bridge's fourth arch (it has three)
      - Room 9 at the Eel and Candle, bricked up since the wedding
      - The waiting room of the railway that never came
      - The lock keeper's dream, back door
      - The grave with the wrong name on it
      - Care of the heron, top of the weir
  trouble:
    title: Trouble on the road
    rows:
      - The street repeats, and there is one more lamp out each time.
      - A dog made of fog wants the bag. It has had couriers before.
      - The toll keeper has set up a barrier. She takes only memories, and gives no change.
      - Someone in your uniform is ahead of you, delivering lies.
      - The letter has begun to read itself aloud, and windows are opening.
      - A cockerel is clearing its throat, hours early. Somebody paid it to.
      - The flood is coming up the lane again, with all the same furniture.
      - A funeral blocks the way. It is one bearer short, and cannot move until it has another.
      - The sender runs up in a nightshirt, and wants the letter back.
      - Moths have eaten the address. They can spell it out, but want a lamp of their own.
      - A sleepwalking child has taken your hand. Her bed is on the other side of town.
      - Your old kitchen stands open by the road. It is warm, and your place is laid.
  doorstep:
    title: On the doorstep
    rows:
      - They do not know that they are dead, and the receipt asks for the date of it.
      - Two people answer to the name, and each calls the other the ghost.
      - They will sign only if you read it to them, in the sender's voice.
      - They want to reply, and have forgotten how to write.
      - They moved. The new tenant knows where, and is hungry.
      - They have waited so long that they are afraid to open it.
      - Their mother answers, and says that she deals with all their post.
      - There is a penny to pay. They have only the two from their eyes.
      - They take you for their own child, home at last, and have aired the bed.
      - They lost their name at cards, and cannot sign. The winner is still at the table.
      - They are asleep for the first time in eleven years. A neighbour begs you not to knock.
      - It is your old teacher, who wants to hear what you made of yourself.
  contents:
    title: In the envelope
    rows:
      - '"It was me who left the gate open. I let you think it was you."'
      - A milk tooth, and a note asking whether they are still collecting.
      - The next move in a game of chess. It loses, on purpose.
      - '"I am marrying again on Saturday. Knock once if you mind."'
      - Their own soup recipe, marked "What have you left out? It is never the same."
      - A library fine, thirty years overdue, paid by somebody else.
      - A door key. The label says "We sold the house, but we did not change the lock."
      - '"I do not forgive you. I will write again next year, as usual."'
      - A baby's footprint in ink, with their own name under it.
      - Ten minutes of an August afternoon, folded small. It gets out.
      - Eleven pages about the weather, and a twelfth that says "Yes."
      - '"The dog went on Tuesday. Please look out for him. He will not know the way."'
  ending:
    title: How the round ends
    rows:
      - The day postman nods on the steps. Each of you tells him one lie about how quiet it was.
      - A lamp that has burned since the flood goes out. Say who has finally gone to bed.
      - There is one more letter in the lining of the bag, for the coldest of you. Say whose writing it is.
      - The baker gives you the burnt loaf, and asks if you saw her son. Decide what to tell her.
      - Paper boats come upstream, each with a reply. Read out a line from one.
      - There is a new peg in the cellar, and somebody you met tonight is trying on the coat. Say who.
  kit:
    title: Post Office issue
    columns: [use]
    rows:
      - {text: Dark lantern, use: Shows a place as it was on its best day., picture: lantern.svg}
      - {text: Brass whistle, use: Every courier hears it. So does everything else., picture: kit/whistle.svg}
      - {text: Skeleton key, use: Opens a door that somebody regrets having shut., picture: kit/key.svg}
      - {text: Flask of tea, use: Rub out one box of Chill for all who share it., picture: kit/flask.svg}
      - {text: Black umbrella, use: Nothing under it can be seen from above., picture: kit/umbrella.svg}
      - {text: Stopped watch, use: Wind it to rub out one hour of Dawn. It works once., picture: kit/watch.svg}
      - {text: Rubber stamp, use: Whatever you stamp goes back to its sender., picture: kit/stamp.svg}
      - {text: Ball of string, use: The loose end points to the way that you came., picture: kit/string.svg}
      - {text: Old bicycle, use: Outruns anything that has feet., picture: kit/bicycle.svg}
      - {text: Red sealing wax, use: Holds anything shut until dawn., picture: kit/wax.svg}
generators:
  courier:
    title: Courier
    fields:
      name: <courier-name>
      legs: <d3>
      nerve: <d3>
      manners: <d3>
      why: <reason>
      carries: <kit>
  delivery:
    text: "To: <address>. <trouble> <doorstep> Inside: <contents>"
documents:
  welcome:
    title: Welcome
    body: |
      ![Three couriers cross the bridge by lantern light](round.svg){wide}
      # Welcome
      ::: read-aloud
      The day post goes to people who are there to get it. Everything else waits in the cellar until midnight, when you clock on. There are three letters in the bag tonight, and they must be signed for by dawn.
      :::
      Twelve years ago the river rose in Lantern Hythe, and a good many conversations were left unfinished. People went on writing. The Post Office, having sold them the stamps, felt obliged.

      ![A courier in a cape, with a lantern and a bag](courier.svg){right 33%}
      You are its night couriers. You deliver to the dead, and to anyone else whose address has become difficult. You are alive, which the Post Office regards as no obstacle.

      You need three to five people, two hours, pencils and four six-sided dice. The tables also use a d10, a d12 and a d20, or you can point at a row you like.

      This is a game about missing someone, and somebody at your table may be doing that already. Ask first what should stay out of the bag. Anyone may say "return to sender" at any time, and the scene changes, with no reason owed.
  rules:
    title: How to play
    body: |
      # How to play
      One player is the **Sorter**, who describes the town and speaks for everyone in it. The rest are couriers, with one bag between them. They [make their couriers](#couriers) while the Sorter reads [Running a round](#sorter). Choose which letter goes first, get past the trouble on the road, and come away from the doorstep with a signature. Then take out the next.

      ## Rolling
      Say what you do. When it could go badly, roll as many six-sided dice as you have in **Legs** (to hurry, climb or carry), **Nerve** (to face something) or **Manners** (to persuade or console). Add one die, at most, if a friend helps or your kit suits. Keep the highest.

      | Die | What happens |
      |---|---|
      | 6 | You do it. |
      | 4 or 5 | You do it. Choose: tick Chill, or fill an hour of Dawn. |
      | 1 to 3 | You fail. Tick Chill, fill an hour, and try another way. |

      A helper ticks Chill whenever you do. Kit does what it says without a roll, once a night; it may lend its die as often as it suits.

      ## Chill
      ![A lantern](lantern.svg){left 22%}
      You have five boxes. Once a night, tell another courier something true about why you took the job, and rub out one. With every box ticked, you are too cold to go back. You stay at the next address, and somebody will write to you. Make a new courier, who catches up with the others.

      ## Dawn
      It is winter, and everyone shares a clock of eight hours, which is on the [courier's papers](#sheet). Fill one each time you set out with a letter. When it is full, finish the roll in hand, and the round is over. For each letter still in the bag, say who goes on waiting. If the bag is empty before then, there is time for breakfast.
      ::: box The three regulations
      1. Never read the post.
      2. Never leave it with a neighbour.
      3. Never say "see you soon".

      You may break one. Tick Chill, and your next roll is a 6 if you can say how it helped. This works once a night for each courier; after that, it is only cold.
      :::
      ## An example
      **Sorter:** The fog dog has the strap in its teeth. It is wagging.
      **Dorrit:** I tell it to sit, as if I had never been disobeyed.
      **Sorter:** That's Nerve. You have two dice.
      **Jun:** Three. I stand behind her, looking like a vet.
      *Dorrit rolls 1, 3 and 5. It works, at a price.*
      **Dorrit:** Six hours gone already. I'll take the Chill.
      **Sorter:** Then so does Jun. It sits, and leans on you both, and the damp goes right through. There is a Post Office badge on its collar.
      **Dorrit:** Is it my sister's?
      **Sorter:** Do you want to turn it over?
  couriers:
    title: Making a courier
    body: |
      # Making a courier
      Copy the [courier's papers](#sheet). Share out 3, 2 and 1 among **Legs**, **Nerve** and **Manners**. Then roll a name, a piece of kit and a reason. The reason can wait to be told until you are cold.
      ::: table courier-name
      ::: table kit
      ::: table reason
      ![A sealed letter](letter.svg){30%}
  sorter:
    title: Running a round
    body: |
      # Running a round
      For each of three letters, roll an address, a trouble, a doorstep and what is in the envelope. Name the sender, and whoever is waiting. Show the couriers only the addresses. Read their reasons, and let one letter come close.
      ::: table address
      Once it is signed for, let the couriers see it opened. They carried it far.
      ::: table contents
      ## On the road
      Every address can be reached. Ask the couriers how, and believe the first good answer. Then put the trouble in their way. It should take one successful roll; after a second failure, let them through, without something they wanted to keep.
      ::: table trouble
      ![A dog made of fog](dog.svg){52%}
      ## At the door
      Slow down. The dead are the people they always were, with more time to think about it. Give each something to do with their hands. If the couriers offer what is really wanted, do not roll. Any mark counts as a signature, so long as it is freely made.
      ::: table doorstep
      ## Clocking off
      When the bag is empty or the clock is full, roll an ending. Undelivered letters go in tomorrow's bag. Chill wears off by then, all but one box.
      ::: table ending
  town:
    title: Lantern Hythe
    body: |
      ![A map of Lantern Hythe, with its eight places numbered](map.svg){page}
      # Lantern Hythe
      The river runs from west to east, with one bridge at the middle of town. The hill rises on the north bank, due north of the bridge. The south bank is flat, and has paid for it.

      1. **The Post Office.** On the north bank, at the foot of the bridge, on its west side. Couriers use the coal hatch. The cellar stove has been promised coal since the flood.
      2. **Toll Bridge.** Three arches over the river, and four in the reflection. Mrs Gannet, in the booth at the middle, takes memories. She keeps them in jars, and can be talked into lending one.
      3. **Thimble Street.** Climbs north from the bridge to the foot of the hill. The tailor leaves his door unlocked and his mirror uncovered, and asks only that you wipe your feet on the way back.
      4. **St Odile's.** On top of the hill, north of everything. The bell fell through the floor long ago and is still rung, somewhere below. The sexton knows which graves are out for the evening.
      5. **Pell's Orchard.** On the hill's west slope, well above the river. Stumps by day. Climb the wall backwards and it is forty years ago, with a picnic going on. Eat nothing you would miss.
      6. **The Weir.** Across the river, upstream of the bridge, at the town's western edge. You can cross on top, with Legs. The lock keeper sleeps at its south end, and the heron takes messages.
      7. **The Eel and Candle.** On the south bank, just downstream of the bridge, facing the hill. It serves the living until eleven and the rest after. The ferry lies sunk off its steps, and keeps to the timetable.
      8. **Low End.** On the south bank, far downstream, at the corner of town farthest from the hilltop. Six streets, under water to the gutters. You can breathe down there while you are holding somebody's post.
  first-night:
    title: A first night
    body: |
      ::: page
      # A first night
      It is the anniversary of the flood. Read out the [welcome](#welcome), put three envelopes on the table, and let the couriers choose.

      ## Captain Abel Marsh
      *The ferry that sank, second cabin. Off the Eel and Candle (7).*

      **The road.** Mrs Gannet has closed the bridge (2) to anyone who will not give her a memory of summer. There is always the weir (6).

      **The person.** Marsh is bailing with a teacup. He wants to hear that the sinking was not his fault, and will sign when he does. His eleven passengers cannot land until he gives the order.

      **The letter.** The inquiry's verdict, on a postcard, so the couriers cannot help knowing, and break no regulation: it was his fault. His spectacles are gone, and he asks them to read it out.

      **The choice.** Lie, and he lands everyone gladly, but the passengers never get their apology. Tell him, and he must be talked through every cabin, at the cost of an hour.

      ## Tilly Pell
      *The orchard (5), as it was forty years ago.*

      **The road.** A funeral fills Thimble Street (3), one bearer short. The coffin has opinions about the route.

      **The person.** Tilly is nineteen and up a ladder. She wants to know whether to marry Sam Arkwright, who is going to ask at teatime.

      **The letter.** From herself, at fifty-nine: "Say no. He drowns. I am so sorry about the rest, but I cannot do it again." She will do as it says, unless somebody gives her a reason.

      **The choice.** Tilly and Sam had a daughter, who has followed the couriers over the wall. If Tilly says no, she will never have been born, and her mother will be spared the grief. She does not ask them for anything, but she has brought the wedding photograph.

      ## Mrs Ada Lovell
      *The last lit window in Low End (8).*

      **The road.** The flood comes down the lane again, on time. A wardrobe is leading.

      **The person.** Ada has kept a lamp burning under water for twelve years. She wants her boy Kit to come in for his tea. She is very tired.

      **The letter.** From Kit, who lived. The water has lifted the flap, so show the players [his letter](#letter) on the way. Once Ada has read it, she will put out the lamp and rest.

      **The choice.** The other drowned of Low End find their way home by that lamp, and they are on the stairs, caps in hand. The couriers can keep the letter, ask her to stay on knowing, or find somebody else to sit with the light. It would take a courier, and it would be for good.

      ## Afterwards
      Roll [how the round ends](#ending), and ask each courier what they see on the walk home that they did not notice on the way out.

      Whatever they decided stays decided. If the ferry landed, there are eleven new faces at the Eel and Candle, all with letters to send. If Tilly said no, somebody's peg in the cellar has a different name on it, and only the couriers can tell. If the lamp is out, the drowned of Low End are turning up at the wrong houses, and their post will need forwarding.

      For a second night, put one letter in the bag addressed to a courier. The first regulation still applies.
      ![Sunrise over the river](dawn.svg){wide}
  letter:
    title: A letter for Mrs Lovell
    look: letter
    body: |
      14 Thimble Street
      Lantern Hythe

      Dear Mam,

      They tell me there is still a light at ours. I cross the bridge looking upstream so as not to see it, and I am sorry.

      I was not at the river. I know I said I would be, and I know you waited in for me when the others left. I was up the hill, stealing the sexton's pears. I was perfectly dry the whole time. I have not known how to tell you that.

      I am twenty-two. I work for the tailor, and he says my buttonholes are coming on. I have your chin. I do wear a vest.

      There is a baby due in March, and if she will stand for it we shall call her Ada. We have taken rooms on the top floor.

      You can put the lamp out, Mam. I got in safe.

      Your
      Kit

      P.S. They were not even ripe.
  sheet:
    title: Courier's papers
    from: courier
    body: |
      # Courier's papers
      **Name:** <name>
      ::: stats
      Legs: <legs>
      Nerve: <nerve>
      Manners: <manners>
      :::
      **Issued to you:** <carries>

      **Why you took the job:** <why>
      ::: lines 1
      ::: columns
      ::: track 5 Chill
      ::: lines 3 Signed for tonight
      ::: next
      ::: center
      ::: clock 8 Dawn
      :::
      :::
      ::: lines 4 What they told you
      ::: columns
      ::: box Keep the highest die
      **6:** you do it.
      **4 or 5:** pay Chill or an hour.
      **1 to 3:** you fail, and pay both.
      :::
      ::: next
      ::: box Regulations
      Never read the post.
      Never leave it with a neighbour.
      Never say "see you soon".
      :::
      :::
