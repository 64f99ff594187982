# yaml-language-server: $schema=.rollbook/adventure.json
format: 1
# Change anything. Places are numbered in order: the first is the start, and the last is the lair.
adventure:
  title: The Seven Lamps
  setting: occult
  region: town
  level: 1
  hook: At the Canal Lock, Marguerite Achterberg points to a patch of darkness that a lit match does not dent. 'Seven old lamps keep that down, and Engineer Threlkeld has put out three. The rest go by midnight. Get to the Valve House and open the red master wheel. The parish will pay twenty-five pounds.'
  villain:
    name: Augusta Threlkeld
    role: the gas company's chief engineer
    want: She wants the quarter's seven oldest lamps put out, believing that their light imprisons her dead father.
    manner: Wipes her spanner, and breaks off to listen to pipes. 'Nearly there, Dad. Just some people.'
    plan:
      - The fourth lamp dies with a sigh heard everywhere. Searching is one step harder without a light of your own.
      - The fifth lamp dies. Every drain begins calling your names, in the voices of people you miss. Each character loses 1 AP.
      - The sixth lamp dies. Your shadows all point towards the Valve House, and tug. The next enemies you meet act first.
      - The last lamp gutters and the pavements bulge. You have three rounds in the Valve House to open the master wheel.
  secret: The voice in the pipes is not her father. It is the Snuffer, the hungry dark that he built the lamps to hold. It knows only what she has told it, and cannot whistle.
  leverage: Challenge the speaking tube to whistle her father's tune (a Routine task). It cannot. Threlkeld changes sides, leaving only the followers to fight.
  goal: 'Open the master wheel: two actions in melee, each a Hard task while Threlkeld holds it against you.'
  people:
    - name: Marguerite Achterberg
      place: 1
      role: a retired fraudulent medium
      manner: Cracks her toe joints and blames the spirits.
      knows: Marguerite Achterberg went to old Threlkeld's funeral, and can tell you that he died content, whistled to the last, and begged that his lamps be kept lit.
      want: to be told honestly whether something is standing behind her
      gives: luminous muslin, good for scaring off one minion
    - name: Ida Fenchurch-Bose
      place: 3
      role: a reporter on the evening paper
      manner: Repeats your words back as headlines.
      knows: Ida Fenchurch-Bose heard a drain repeating 'my dear girl' in different voices until it got one right. Zofia Larkworthy heard it too, and ran to the Chained Library.
      want: a quote sensational enough for the front page
      gives: her press card, worth +2 on tasks to get people talking
    - name: Zofia Larkworthy
      place: 4
      role: a seamstress
      manner: Talks through a mouthful of pins, and adjusts your collar.
      knows: Zofia Larkworthy turns off the lamps to work off a gas bill. Given a light to hold, Zofia Larkworthy admits that the voice practises being Threlkeld's father when she is out.
      want: a needle threaded, as her hands will not stop shaking
      gives: a red stitch in your coat that turns aside one strike
  places:
    - name: the Canal Lock
      look: Black water reflects a street with different houses in it. A child's boat circles in the middle, though there is no current.
      feature: 'Open the sluice as an action: nothing unnatural can cross the running water for a round.'
      task: Land the toy boat without touching the water
      skills: [Trick Shots, Ropes and Pulleys, Drawing Wards]
      target: 10
      success: Your reflection hands you something useful. Procure an item worth 2 IP, free.
      failure: Your reflection takes whatever you were holding, and walks off. Lose 1 IP.
      hiding: in the toy boat's cabin
      paths: [2, 3]
    - name: the Thirteenth Step
      look: This alley stair has twelve steps going down and thirteen going up. Cats sit on every step but one, which sounds hollow.
      feature: Anyone standing on the thirteenth step is invisible until they move or speak.
      task: Land on the step that is only there sometimes
      skills: [Dancing, Local History, Keeping Watch]
      target: 10
      success: You step off slightly earlier than you arrived. Ignore the next clock tick.
      failure: You climb the same stair for twenty minutes. The clock ticks.
      hiding: under the hollow step
      clue: 'Old Threlkeld''s pocket map, showing an inspection pipe from the Chained Library to the Valve House. He has written: ''Keep all seven lit. The thing below does voices.'''
      paths: [3, 4]
    - name: the Unredeemed Pawnshop
      look: Wedding dresses hang from the ceiling, turning without a draught. At the back, a caged violin plays whenever anyone nears the till.
      feature: Pawn a happy memory at the counter to gain 2 IP, once each.
      task: Reach the till without setting off the violin
      skills: [Moving Silently, Singing, Exorcism]
      target: 10
      success: 'You find an unclaimed pledge: a stout umbrella and 1 IP.'
      failure: The violin shrieks until you pawn something. Lose 1 IP.
      hiding: under the tray of the till
      clue: 'A crumpled note: ''Miss T., your father whistled all day long. Why does that voice never whistle? And it got your birthday wrong. Respectfully, Zofia Larkworthy.'''
      paths: [5]
    - name: the Chained Library
      look: Books strain at their chains like yard dogs. The air smells of hot dust, and one catalogue drawer keeps sliding open.
      feature: 'Unchain a book as an action: it chases one minion out of the fight. It works once.'
      task: Get down the aisle of snapping books
      skills: [Soothing Animals, Combing Archives, Wrestling]
      target: 10
      success: A pamphlet follows you out. Use it for +2 on one knowledge task.
      failure: A dictionary bites, and takes the word 'help' from you until morning.
      hiding: in the open catalogue drawer
      paths: [5]
      hidden-way: An iron lid covers a dry inspection pipe, which comes out beneath the speaking tube.
    - name: the Bricked-Up Station
      look: Posters advertise soap that nobody has sold for thirty years. Warm wind blows from the tunnel, and the chocolate machine opposite lights up.
      feature: An unseen train passes every third round; anyone on the rails is thrown to the far zone.
      task: Cross the rails between invisible trains
      skills: [Judging Distance, Running Away, Holding Seances]
      target: 10
      success: Once tonight, the train will carry you to any place you have already visited.
      failure: You are carried one stop and must walk back. The clock ticks.
      hiding: in the chocolate machine's drawer
      clue: 'A wax-cylinder label: ''Voice from the brass speaking tube, Tuesday. Calls itself Father. Did not breathe in once in forty minutes.'''
      paths: [6]
    - name: the Valve House
      look: Seven pressure dials glow on a wall of pipes. A woman in overalls leans on a red master wheel, inching it shut. From a brass speaking tube, a warm old voice tells her how proud it is.
      feature: 'Open a gas jet as an action: in its flare, every follower has 2 less defense until your next turn.'
  fights:
    - place: 2
      opening: Followers are smothering every light in sight, down to the glow-worms. Send a flame rolling away (a Routine task) and they all chase it.
      encounter:
        title: The Thirteenth Step
        level: 1
        players: 2
        terrain: Anyone standing on the thirteenth step is invisible until they move or speak.
        on-defeat: They come round one place back, and the clock ticks.
        enemies:
          - {name: Gloom Moth, count: 1, defense: 12, strike: 13, initiative: 11, zone: far, rank: standard, trait: Wide as an umbrella; shakes down blinding dust from overhead.}
          - {name: Soot Crawler, count: 1, defense: 9, strike: 12, initiative: 8, zone: melee, rank: minion, trait: 'A smudge with elbows, which pinches out any flame it passes.'}
    - place: 5
      opening: Followers are digging up a gas main. They hunt by shadows; cross with all your lights out (a Hard task) and they never notice.
      encounter:
        title: The Bricked-Up Station
        level: 1
        players: 2
        terrain: An unseen train passes every third round; anyone on the rails is thrown to the far zone.
        on-defeat: They come round one place back, and the clock ticks.
        enemies:
          - {name: Long Shadow, count: 1, defense: 15, strike: 17, initiative: 14, zone: melee, rank: elite, trait: 'Stretches along the ground, then stands up much too close.'}
          - {name: Soot Crawler, count: 1, defense: 9, strike: 12, initiative: 8, zone: melee, rank: minion, trait: 'A smudge with elbows, which pinches out any flame it passes.'}
    - place: 6
      encounter:
        title: The Valve House
        level: 1
        players: 2
        terrain: 'Open a gas jet as an action: in its flare, every follower has 2 less defense until your next turn.'
        on-defeat: Morning does not come to the quarter. People manage with candles, and learn not to answer when a loved one calls from the cellar.
        enemies:
          - {name: Augusta Threlkeld, count: 1, defense: 14, strike: 18, initiative: 16, zone: melee, pool: 2, rank: boss, trait: 'Swings a yard-long spanner, and knows which pipes will scald.'}
          - {name: Soot Crawler, count: 1, defense: 9, strike: 11, initiative: 8, zone: melee, rank: minion, trait: 'A smudge with elbows, which pinches out any flame it passes.'}
  loot:
    - name: Ticket for the Last Tram
      place: 2
      effect: Tear it after dark, and a tram takes your party to any address, even one demolished long ago. Do not wake the other passengers.
    - name: Pilot Lantern
      place: 6
      effect: Nothing can put it out. By its light, nobody can speak in any voice but their own.
  win: Seven lamps flare, and something sinks back under the cobbles. Far down the street, just once, somebody whistles.
  lose: Morning does not come to the quarter. People manage with candles, and learn not to answer when a loved one calls from the cellar.
  thread: Old Threlkeld's accounts show that he built an eighth lamp. They do not say where, or for what.
  handout-title: Interruption of Supply
  handout: The Gas Company regrets that the seven ornamental lamps in this district will be put out by midnight, for family reasons. Residents may notice whispering, which is air in the pipes. Do not relight the lamps. Do not call at the Valve House. By order, A. Threlkeld, Chief Engineer.
