# yaml-language-server: $schema=../../schemas/pack.json
format: 1
generators:
  region:
    title: Region
    description: A month's campaign on one map, with something big on its way. Keep it, and each town, dungeon and faction gets a full entry of its own.
    fields:
      name: <region-land with <genre>>
      character: <name.character>
      travel: <region-travel with <genre>>
      full-entries: Keep this region, and every place, faction and contact below has its own entry in your notebook.
      # The fields that say nothing are not shown. They remember each town's innkeeper, whom a tavern calls `host`.
      start: <town>
      first-inn: <let first-host be <host>>
      second-town: <town>
      second-inn: <let second-host be <host>>
      third-town: <town>
      third-inn: <let third-host be <host>>
      fourth-town: <town>
      fourth-inn: <let fourth-host be <host>>
      fifth-town: <town>
      fifth-inn: <let fifth-host be <host>>
      # Only fantasy has dungeons and caves. A count of 0 leaves a field empty.
      first-dungeon: <(name.delves) of dungeon>
      second-dungeon: <(name.delves) of dungeon>
      third-dungeon: <(name.delves) of dungeon>
      caves: <(name.delves) of cave>
      landmarks: <(12 - 3 * name.delves) of landmark>
      contacts: |
        In <start.name>: <person as first-contact>
        In <second-town.name>: <person as second-contact>
        In <third-town.name>: <person as third-contact>
        In <fourth-town.name>: <person as fourth-contact>
        In <fifth-town.name>: <person as fifth-contact>
      opening: <region-opening with <genre>>
      factions: |
        <faction as first-faction>, led by <first-faction.leader>. Goal: <first-faction.goal> Seat: <start.name>. Ask at <start.tavern.name>.
        <faction as second-faction>, led by <second-faction.leader>. Goal: <second-faction.goal> Seat: <third-town.name>. Messages go through <1 of third-town.shops.name>.
        <faction as third-faction>, led by <third-faction.leader>. Goal: <third-faction.goal> Seat: <fifth-town.name>, with a lookout at <region-landmark>.
      quarrels: <3 of region-quarrel with <genre>>
      coming: <region-threat with <genre>>
      signs: |
        Week 1: <coming.first>
        Week 2: <coming.second>
        Week 3: <coming.third>
        Week 4: <coming.fourth>
      remedy: <coming.remedy>
      leads-to-it: <coming.leads>
      rumors: <let talk be <12 of region-rumor>><talk.numbered>
      truths: <talk.truth.numbered>
      road-meetings: <let met be <8 of region-meeting with <genre>>><met.numbered>
    brief: <name>, the country around <start.name>
    secret: [quarrels, coming, signs, remedy, leads-to-it, truths, road-meetings]
    map:
      kind: hexes
      of: [start, second-town, third-town, fourth-town, fifth-town, first-dungeon, second-dungeon, third-dungeon, caves, landmarks]
  region-rumor:
    helper: true
    fields:
      heard: <region-lead with <genre> with <region-subject>>
      truth: <heard.truth>
    brief: <heard>
    secret: [truth]
tables:
  region-travel:
    helper: true
    rows:
      - text: Count hexes on this region's map, at 6 miles each. A day on foot covers 3 hexes by road, 2 off it, or 1 in forest, marsh or mountains. Roll a road meeting (d8) each day.
        tags: [fantasy]
      - text: Count hexes on this region's map, at 6 miles each. A car covers 5 hexes an hour by road; a day on foot covers 2, or 1 in rough country. Roll a road meeting (d8) each trip.
        tags: [modern]
      - text: Count hexes on this region's map, at 6 miles each. A crawler covers 10 hexes a day by road, or 5 off it; a day on foot covers 2. Roll a road meeting (d8) each trip.
        tags: [space]
  # The next five tables name something in this region, and remember it for the rest of the row.
  # They are dealt, so every town, dungeon and faction has its turn.
  region-town:
    helper: true
    rows:
      - <let here be <second-town>><let contact be <second-contact>><here.name>
      - <let here be <third-town>><let contact be <third-contact>><here.name>
      - <let here be <fourth-town>><let contact be <fourth-contact>><here.name>
      - <let here be <fifth-town>><let contact be <fifth-contact>><here.name>
  region-local:
    helper: true
    rows:
      - <let here be <start>><let who be <first-contact>><who.name> of <here.name>
      - <let here be <second-town>><let who be <second-contact>><who.name> of <here.name>
      - <let here be <third-town>><let who be <third-contact>><who.name> of <here.name>
      - <let here be <fourth-town>><let who be <fourth-contact>><who.name> of <here.name>
      - <let here be <fifth-town>><let who be <fifth-contact>><who.name> of <here.name>
      - <let here be <start>><let who be <first-host>><who.name> of <here.name>
      - <let here be <second-town>><let who be <second-host>><who.name> of <here.name>
      - <let here be <third-town>><let who be <third-host>><who.name> of <here.name>
      - <let here be <fourth-town>><let who be <fourth-host>><who.name> of <here.name>
      - <let here be <fifth-town>><let who be <fifth-host>><who.name> of <here.name>
  region-site:
    helper: true
    rows:
      - <let lair be <first-dungeon>><lair.name>
      - <let lair be <second-dungeon>><lair.name>
      - <let lair be <third-dungeon>><lair.name>
      - <let lair be <caves>><lair.name>
  region-landmark:
    helper: true
    rows:
      - <let spot be <1 of landmarks>><spot.name>
  region-faction:
    helper: true
    rows:
      - <let us be <first-faction>><let them be <second-faction>><us.name>
      - <let us be <second-faction>><let them be <third-faction>><us.name>
      - <let us be <third-faction>><let them be <first-faction>><us.name>
  # "delves" is 1 where there are dungeons and caves.
  region-land:
    helper: true
    columns: [character, delves]
    hidden: [delves]
    rows:
      - text: The <Harrow|Tarn|Wend> Marches
        character: A borderland that has changed hands five times. Every house keeps two flags, and nobody asks a stranger's side.
        delves: 1
        tags: [fantasy]
      - text: The <Widow's|Dowager's|Queen's> Portion
        character: Left to a royal widow who has never visited. Her stewards sell justice by the day, and anyone with a seal is obeyed.
        delves: 1
        tags: [fantasy]
      - text: The Free <Hundreds|Parishes|Ridings>
        character: The people hanged their last lord and have not replaced him. Everything is put to a vote, including whether to help you.
        delves: 1
        tags: [fantasy]
      - text: <Old Averne|Old Carrow|Old Ismere>
        character: Once the heart of an empire. Pigsties have marble pillars, and a tenth of whatever is dug up is owed to the landholder.
        delves: 1
        tags: [fantasy]
      - text: The <Newlands|Latecome Shires|Second Sowing>
        character: Emptied by plague and settled again within living memory. Land goes to whoever keeps a fire on it for a year.
        delves: 1
        tags: [fantasy]
      - text: The <Pilgrim|Candle|Barefoot> Vales
        character: A saint walked through, and every town lives off a place where she sat down. No traveller on foot may be refused bread.
        delves: 1
        tags: [fantasy]
      - text: The <Tithelands|Abbot's Reach|Bell Country>
        character: The temples own the land, and their bells order the day. Crimes are paid for in errands, so the roads are full of penitents.
        delves: 1
        tags: [fantasy]
      - text: <Giantsfold|The Long Strides|Ettinmark>
        character: Giants farmed here once, and their field walls are the roads. People leave the biggest loaf outdoors, in case.
        delves: 1
        tags: [fantasy]
      - text: The <Forfeit|Pawned|Mortgaged> Duchy
        character: The duke lost it to foreign bankers. Every cow and gatepost has a number, and cheating the clerks is thought a duty.
        delves: 1
        tags: [fantasy]
      - text: The <Debatable|Unclaimed|Leftover> Land
        character: Two treaties each gave it to the other side. No warrant runs here, so half of the people have a former name.
        delves: 1
        tags: [fantasy]
      - text: <Thornmark|The Hedged Shires|Rowan Country>
        character: Held on a lease from the fair folk. Promises are binding here, and people are very careful how they say thank you.
        delves: 1
        tags: [fantasy]
      - text: The <Veterans'|Pikemen's|Old Soldiers'> Grant
        character: Given to an army in place of pay, thirty years ago. Farmers go by their ranks, and their children are sick of hearing about it.
        delves: 1
        tags: [fantasy]
      - text: The <Silver|Tin|Amber> Road
        character: A great trade route ran through until ships took its custom. The inns are too big, and every visitor is hoped to be the first of many.
        delves: 1
        tags: [fantasy]
      - text: <Wyrmsleave|The Scorchings|Ashenshaw>
        character: A dragon ruled it for two centuries, and was killed nine years ago. Taxes have gone up since, and some people miss her.
        delves: 1
        tags: [fantasy]
      - text: <Harlock|Merridew|Callowell> County
        character: One employer built every school and street, and then left. People fix their own things, and do not ring the police.
        delves: 0
        tags: [modern]
      - text: The <Sunset|Silver|Heritage> Country
        character: It lives on summer visitors, and this is the off season. Half of the houses are empty, and everyone knows where the keys are.
        delves: 0
        tags: [modern]
      - text: The <Eastern|Upper|Outer> Borders
        character: A frontier was drawn through it by people who had never been. Every family has a cousin on the other side, and a van.
        delves: 0
        tags: [modern]
      - text: The <Redstone|Kettle|Larkin> Basin
        character: A mineral boom has doubled the population in three years. Wages are high, beds are let in shifts, and there are six police officers.
        delves: 0
        tags: [modern]
      - text: The <Carrick|Dunmore|Ashby> Ranges
        character: The army held it for sixty years and has just given it back. The maps are wrong on purpose.
        delves: 0
        tags: [modern]
      - text: The <Five Parishes|Back Roads|Far Townships>
        character: Three families have shared out every office for a century. Phones work on hilltops, and news travels faster without them.
        delves: 0
        tags: [modern]
      - text: The <Tharn|Okoro|Vesper> Concession
        character: A company owns the ground and meters the air. Everyone knows to the day how long it would take to buy a ticket out.
        delves: 0
        tags: [space]
      - text: <Second|Late|Wrong> Landing
        character: The colony ship came down on the wrong continent. The supplies are still on the right one, and nothing is ever thrown away.
        delves: 0
        tags: [space]
      - text: The <Greening|Thaw|Seeded Quarter>
        character: Terraforming is half done. The lowlands can be walked without a mask on good days, and last year's maps are under water.
        delves: 0
        tags: [space]
      - text: The <Armistice|Standoff|Ceasefire> Strip
        character: Two fleets watch each other overhead, and neither may land. Every trader is taken for a spy, and most are paid by both sides.
        delves: 0
        tags: [space]
      - text: The <Twilight|Evening|Dusk> Belt
        character: The planet keeps one face to its sun, and people live along the edge. Each town sets its own clocks, and defends them.
        delves: 0
        tags: [space]
      - text: <Parole|Remission|Time Served>
        character: A prison colony whose sentences have all run out. Guards' and convicts' grandchildren still drink in different bars.
        delves: 0
        tags: [space]
  region-opening:
    helper: true
    rows:
      - text: The party reaches <start.name> with a parcel for <first-contact.name>, who refuses it and will pay to have it taken on to <region-town>.
        tags: [fantasy, modern, space]
      - text: The employer who sent for the party has left <start.name> in a hurry, owing them a month's pay, and was last seen on the way to <region-landmark>.
        tags: [fantasy, modern, space]
      - text: One of the party has inherited a room in <start.name>. In it is a map of the region, with a ring drawn round <region-landmark>.
        tags: [fantasy, modern, space]
      - text: The party is fined on arrival in <start.name>. <first-contact.name> offers to pay, if they will fetch a witness from <region-town>.
        tags: [fantasy, modern, space]
      - text: The party has come to <start.name> for an old friend's funeral. That evening a note arrives from <region-town>, in the friend's writing and dated yesterday.
        tags: [fantasy, modern, space]
      - text: A stranger in <start.name> mistakes the party for hired kidnappers, hands over half of a large fee, and says that the heiress will pass <region-landmark> in three days.
        tags: [fantasy, modern, space]
      - text: The caravan that the party was guarding breaks up in <start.name>. Its master has no coin, and pays them with the deed to <first-dungeon.name>.
        tags: [fantasy]
      - text: A riderless horse follows the party into <start.name>. Its saddlebag holds 30 gp and a half-drawn plan of <second-dungeon.name>.
        tags: [fantasy]
      - text: It is the custom in <start.name> that the first strangers of the year carry an offering to <third-dungeon.name>. The party is met with a band.
        tags: [fantasy]
  region-quarrel:
    helper: true
    rows:
      - text: <region-faction> and <them.name> each hold a paper that gives them <region-landmark>. The same person sold both.
        tags: [fantasy, modern, space]
      - text: <region-faction> paid <region-local> for a year of information, and so did <them.name>. Each side now wants the informer delivered.
        tags: [fantasy, modern, space]
      - text: A runaway from <region-faction> is hiding in <region-town> with a list of names, under the protection of <them.name>.
        tags: [fantasy, modern, space]
      - text: <region-faction> lost three people in an ambush near <region-landmark>. The leader of <them.name> gave the order, but meant it for someone else.
        tags: [fantasy, modern, space]
      - text: <region-faction> and <them.name> are both recruiting in <region-town>, where families have stopped speaking over it.
        tags: [fantasy, modern, space]
      - text: <region-faction> lent <them.name> a great deal of money, and will seize the borrowers' storehouse in <region-town> at the end of the month.
        tags: [fantasy, modern, space]
      - text: <region-faction> began stopping travellers outside <region-town>, which has cut off all supplies to <them.name>.
        tags: [fantasy, modern, space]
      - text: <region-faction> and <them.name> have each taken a hostage from the other. The exchange is set for <region-landmark>, but one hostage has escaped.
        tags: [fantasy, modern, space]
      - text: <region-faction> and <them.name> buried a shared fund at <region-landmark> when they were friends. It has gone, and each blames the other.
        tags: [fantasy, modern, space]
      - text: <region-faction> would like <region-local> to speak at an inquiry. What would be said could finish <them.name>.
        tags: [fantasy, modern, space]
      - text: <region-faction> took the credit for saving <region-town> from a fire. The people who died fighting it belonged to <them.name>.
        tags: [fantasy, modern, space]
      - text: <region-faction> bought the only meeting place in <region-town>, and locked out <them.name>, whose records are still under its floor.
        tags: [fantasy, modern, space]
      - text: <region-faction> and <them.name> have each put up a candidate to run <region-town>. The vote is in three weeks, and will be close.
        tags: [fantasy, modern, space]
      - text: <region-faction> hired away the one expert whom <them.name> cannot do without. The expert is under guard in <region-town>, and regrets it.
        tags: [fantasy, modern, space]
      - text: <region-faction> blamed a theft in <region-town> on <them.name>, and two people are in prison for it. Their friends are planning a rescue.
        tags: [fantasy, modern, space]
      - text: The second in command of <region-faction> is to marry into <them.name>, at <region-landmark>. Both leaders have sworn to stop it.
        tags: [fantasy, modern, space]
      - text: <region-faction> and <them.name> each sent a party into <first-dungeon.name>. Only one came back, and will not say what became of the other.
        tags: [fantasy]
      - text: <region-faction> left a guide to die in <second-dungeon.name>. The guide got out, and has taken all that she knows to <them.name>.
        tags: [fantasy]
      - text: <region-faction> stole a saint's banner from <them.name>, and will parade it through <region-town> on the next feast day.
        tags: [fantasy]
      - text: <region-faction> would seal <third-dungeon.name> for good, but the leader of <them.name> left something inside.
        tags: [fantasy]
