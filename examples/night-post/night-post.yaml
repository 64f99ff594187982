# A whole game in one file: a character generator, a sheet, rules, cards and tables.
format: 1
title: The Night Post
licence: CC0-1.0
look: occult
tables:
  courier-name: [Ansel Thrupp, Dorrit Vane, Ife Candlewick, Jun Halloway, Marguerite Pell, Osric Dunn]
  reason:
    title: Why you took the job
    rows:
      - One of these letters will be for you.
      - You have not slept since the flood, so you may as well be paid.
      - Your sister walked this round, and her bag came back alone.
      - You opened someone else's post, once.
      - The dead tip well.
      - You are looking for a house that you were happy in.
  address:
    title: Addresses
    rows:
      - The ferry that sank, second cabin
      - The attic of a house that has no stairs yet
      - The far side of the tailor's mirror
      - The last lit window in a drowned village
      - The orchard, as it was forty years ago
      - Whoever is ringing the bell under the hill
  trouble:
    title: Trouble on the road
    rows:
      - The street repeats, and there is one more lamp out each time.
      - A dog made of fog wants the bag. It has had couriers before.
      - The toll keeper takes only memories, and gives no change.
      - Someone in your uniform is ahead of you, delivering lies.
      - The letter has begun to read itself aloud.
      - A cock crows early. Somebody paid it to.
  doorstep:
    title: On the doorstep
    rows:
      - They do not know that they are dead, and the letter says so.
      - Two people answer to the name.
      - They will sign only if you stay while they read it.
      - They want to reply, and have forgotten how to write.
      - They moved. The new tenant is hungry.
      - They have waited so long that they are afraid to open it.
  kit:
    title: Post Office issue
    columns: [use]
    rows:
      - {text: Dark lantern, use: Shows a place as it was on its best day., icon: lamp}
      - {text: Brass whistle, use: Every courier hears it. So does everything else., icon: megaphone}
      - {text: Skeleton key, use: Opens a door that somebody regrets having shut., icon: key-round}
      - {text: Flask of tea, use: Rub out one box of Chill for all who share it., icon: coffee}
      - {text: Black umbrella, use: Nothing under it can be seen from above., icon: umbrella}
      - {text: Stopped watch, use: Wind it to rub out one hour of Dawn. It works once., icon: watch}
      - {text: Rubber stamp, use: Whatever you stamp goes back to its sender., icon: stamp}
      - {text: Ball of string, use: The loose end points to the way that you came., icon: cable}
      - {text: Old bicycle, use: Outruns anything that has feet., icon: bike}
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
    text: "To: <address>. <trouble> <doorstep>"
documents:
  rules:
    title: How to play
    body: |
      # How to play
      ::: read-aloud
      The day post goes to people who are there to get it. Everything else waits in the cellar until midnight, when you clock on. There are three letters in the bag tonight, and they must be signed for by dawn.
      :::
      ::: columns
      ## The round
      One player is the **Sorter**, and the rest are couriers. For each letter, the Sorter rolls an address, a trouble on the road and something on the doorstep, and tells it as one scene.

      ## Rolling
      When it could go badly, roll as many six-sided dice as you have in **Legs**, **Nerve** or **Manners**. Add one if a friend helps, or if your kit suits. Keep the highest.

      | Die | What happens |
      |---|---|
      | 6 | You do it. |
      | 4+ | You do it. Tick Chill, or fill an hour of Dawn. |
      | Less | It gets worse, and you do both. |
      ::: next
      ## Chill
      With every box ticked, you are too cold to go back. You stay at the next address, and somebody will write to you.

      ## Dawn
      When the clock is full, the round is over. For each letter still in the bag, say who goes on waiting.
      ::: clock 8 Dawn
      ::: box The three regulations
      1. Never read the post.
      2. Never leave it with a neighbour.
      3. Never say "see you soon".
      :::
      :::
  sheet:
    title: Courier's papers
    from: courier
    body: |
      # <name>
      ::: stats
      Legs: <legs>
      Nerve: <nerve>
      Manners: <manners>
      :::
      ::: columns
      ::: box Why you took the job
      <why>
      :::
      ::: next
      ::: box Issued to you
      <carries>
      :::
      :::
      ::: track 5 Chill
      ::: lines 3 Signed for tonight
      ::: lines 5 What they told you
