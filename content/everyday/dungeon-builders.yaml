# yaml-language-server: $schema=../../schemas/pack.json
format: 1
# Who built each dungeon, and why anyone would go in. A builder's `tag` picks its rows from the other tables.
tables:
  # `doors` is how the secret doors of its short cuts are found and opened.
  dungeon-builder:
    helper: true
    columns: [tag, short, land, doors]
    hidden: [tag, short, land, doors]
    rows:
      - text: A king at war coined his money here, underground. His army never saw its wages, and changed sides.
        tag: mint
        doors: Each has a coin slot at knee height, and opens for any coin.
        short: a buried mint
        land: <hills|plains|farmland>
      - text: A queen spent thirty years building her tomb as a copy of her palace, so that she need change none of her habits.
        tag: tomb
        doors: On each, a painted servant holds a painted latch. Press it.
        short: a queen's tomb
        land: <plains|hills>
      - text: Monks under a vow of silence dug down to escape the noise of birds. One winter they all walked out, singing.
        tag: abbey
        doors: A strip of felt shows along the edge of each. Push low down.
        short: a silent abbey
        land: <mountains|forest>
      - text: Dwarven smiths worked here for three centuries, until they took an order that they were ashamed to finish.
        tag: foundry
        doors: They ring when tapped, and open to three hammer blows.
        short: a dwarven foundry
        land: <mountains|hills>
      - text: A duke kept his enemies here without trial. When he died, nobody told the warders for eleven years.
        tag: gaol
        doors: Each has a warder's spyhole. Hook a finger in it, and pull.
        short: a secret prison
        land: <marsh|coast>
      - text: An empire built baths over a hot spring that was said to wash away years. Its richest guests stopped coming out.
        tag: baths
        doors: Each has one blue tile among the white. Press it.
        short: a ruined bathhouse
        land: <hills|river|lake>
      - text: Engineers stored a whole city's water here, and sold it by the cup. The city has gone, but the pipes still knock.
        tag: cistern
        doors: A pipe stops short at each. Turn its end like a handle.
        short: a lost city's waterworks
        land: <plains|hills>
      - text: Astronomers sank shafts here to see the stars by day. They worked out when the world would end, and all resigned.
        tag: stars
        doors: A crescent moon is cut in each. Twist it until it lies on its back.
        short: a sunken observatory
        land: <mountains|plains>
      - text: A guild of thieves trained its children here. The last class stole the guild's own treasury, and passed with honours.
        tag: thieves
        doors: A chalk magpie marks each. Slide a blade up the crack beside it.
        short: a school for thieves
        land: <forest|river|coast>
      - text: An army dug this fort to hold a border. The border moved, and the order to leave never came.
        tag: fort
        doors: Each has an arrow slit that looks on nothing, with a bolt inside.
        short: a border fort
        land: <hills|mountains>
      - text: A prince collected one of every monster, and showed them to guests after dinner. One night every cage was found open.
        tag: zoo
        doors: Wheel ruts run up to each. Kick the stone between them.
        short: a prince's menagerie
        land: <forest|plains>
      - text: Nursing sisters shut themselves in here with the victims of a plague. The town sent food for a year, and then stopped.
        tags: [spooky]
        tag: hospital
        doors: The whitewash is worn at elbow height. Lean there.
        short: a plague hospital
        land: <marsh|coast>
      - text: After a famine, nine villages dug a store for seven years' grain. When famine came again, the steward would not open it.
        tag: granary
        doors: Each has a cat hole at its foot. Reach through for the latch.
        short: a famine store
        land: <farmland|plains|river>
      - text: When plays were banned, a company built a theatre where no one would hear the applause. It closed halfway through a first night.
        tag: theatre
        doors: They are canvas, painted as stone, and ripple in a draught. Slide them.
        short: a forbidden playhouse
        land: <forest|farmland|hills>
      - text: A wizard's tower stood here until it left, one night, with a loud noise. The cellars stayed behind.
        tag: wizard
        doors: Your shadow does not show on them. Shut your eyes, and walk through.
        short: a wizard's cellars
        land: <forest|marsh|lake>
      - text: Priests paid the river one life a year to keep it within its banks. The year that they refused, it came indoors.
        tags: [spooky]
        tag: temple
        doors: A mussel shell is set in each. Wet it, and the wall swings.
        short: a river god's temple
        land: <river|marsh|lake>
      - text: An order of knights bound something here that they could not kill. They swore to watch it for ever, and lasted ninety years.
        tags: [spooky]
        tag: seal
        doors: A line of iron nails outlines each. Draw out the lowest.
        short: a demon's prison
        land: <mountains|forest>
      - text: A warlord was buried here with his ship, his horses and his hundred best warriors. Not all of them had died first.
        tags: [spooky]
        tag: barrow
        doors: A carved raven marks each. It pivots when two people push.
        short: a war barrow
        land: <plains|hills|coast>
      - text: For two centuries, any death could be ordered here and made to look natural. The whole house died at one dinner.
        tags: [spooky]
        tag: poison
        doors: Each has two studs. The worn one opens it; the bright one hides a needle.
        short: a house of poisoners
        land: <forest|hills>

  dungeon-name:
    helper: true
    rows:
      - {text: King Orrec's Mint, tags: [mint]}
      - {text: The Cold Mint, tags: [mint]}
      - {text: Pennyhollow, tags: [mint]}
      - {text: The Clipped Crown, tags: [mint]}
      - {text: The Tomb of Queen Ysmene, tags: [tomb]}
      - {text: The Long Sleep, tags: [tomb]}
      - {text: The House of the Ninth Queen, tags: [tomb]}
      - {text: Widow's Barrow, tags: [tomb]}
      - {text: Saint Oda's Undercroft, tags: [abbey]}
      - {text: The Hushed House, tags: [abbey]}
      - {text: Tongueless Abbey, tags: [abbey]}
      - {text: The Abbey of the Last Word, tags: [abbey]}
      - {text: Hammerfast Deep, tags: [foundry]}
      - {text: The Quenched Halls, tags: [foundry]}
      - {text: Durrak's Foundry, tags: [foundry]}
      - {text: Ninefold Anvil, tags: [foundry]}
      - {text: The Forgetting, tags: [gaol]}
      - {text: Lord Marl's Keeping, tags: [gaol]}
      - {text: Neverhome, tags: [gaol]}
      - {text: The Quiet Lodgings, tags: [gaol]}
      - {text: The Baths of Sulla Vey, tags: [baths]}
      - {text: Sweetwater Halls, tags: [baths]}
      - {text: The Emperor's Ease, tags: [baths]}
      - {text: Old Steaming, tags: [baths]}
      - {text: The Thousand Taps, tags: [cistern]}
      - {text: The Thirsty Stair, tags: [cistern]}
      - {text: Queen Amaru's Cisterns, tags: [cistern]}
      - {text: Sluicegate Under, tags: [cistern]}
      - {text: The Well of Stars, tags: [stars]}
      - {text: Nightwatch Hollow, tags: [stars]}
      - {text: The Blind Observatory, tags: [stars]}
      - {text: Ambrel's Eye, tags: [stars]}
      - {text: The Magpie's Academy, tags: [thieves]}
      - {text: Lightfinger Hall, tags: [thieves]}
      - {text: Mother Sly's, tags: [thieves]}
      - {text: The Crooked School, tags: [thieves]}
      - {text: Lastwatch, tags: [fort]}
      - {text: The Underkeep, tags: [fort]}
      - {text: Fort Patience, tags: [fort]}
      - {text: Captain Harl's Burrow, tags: [fort]}
      - {text: The Prince's Ark, tags: [zoo]}
      - {text: Manticore Gardens, tags: [zoo]}
      - {text: The Gilded Kennels, tags: [zoo]}
      - {text: Beastwarden's Deep, tags: [zoo]}
      - {text: Saint Bree's Rest, tags: [hospital]}
      - {text: The Forty Days, tags: [hospital]}
      - {text: The Lazar Vaults, tags: [hospital]}
      - {text: Mercy Below, tags: [hospital]}
      - {text: The Seven Fat Years, tags: [granary]}
      - {text: Barleydown, tags: [granary]}
      - {text: The Steward's Hoard, tags: [granary]}
      - {text: Harvest Keep, tags: [granary]}
      - {text: The Undercurtain, tags: [theatre]}
      - {text: The Mole and Mask, tags: [theatre]}
      - {text: The Last Night, tags: [theatre]}
      - {text: Madam Quill's Playhouse, tags: [theatre]}
      - {text: What Is Left of Vane's Tower, tags: [wizard]}
      - {text: The Stump, tags: [wizard]}
      - {text: Ombry's Cellars, tags: [wizard]}
      - {text: The Ninth Attempt, tags: [wizard]}
      - {text: The Drowned Choir, tags: [temple]}
      - {text: The House of Low Water, tags: [temple]}
      - {text: Eelmother's Fane, tags: [temple]}
      - {text: The Weir Temple, tags: [temple]}
      - {text: The Seventh Ward, tags: [seal]}
      - {text: Vigil, tags: [seal]}
      - {text: The Nail, tags: [seal]}
      - {text: Saint Corvane's Watch, tags: [seal]}
      - {text: The Howe of Spears, tags: [barrow]}
      - {text: King Hadrec's Mound, tags: [barrow]}
      - {text: The Cold Muster, tags: [barrow]}
      - {text: Raven Low, tags: [barrow]}
      - {text: The Quiet Garden, tags: [poison]}
      - {text: The Widows' College, tags: [poison]}
      - {text: Nightshade Court, tags: [poison]}
      - {text: The House of Long Illness, tags: [poison]}

  # The prize lies in the locked room.
  dungeon-reason:
    helper: true
    columns: [prize]
    rows:
      - text: A banker will pay 300 gp for the king's last coin dies, since new coins from them keep turning up.
        tags: [mint]
        prize: The king's coin dies, rusted solid, and a list of who took copies. The banker is on it, and wants the evidence gone.
      - text: The grandchildren of the unpaid army have a warrant for its wages, and offer a tenth.
        tags: [mint]
        prize: A pay chest with 900 gp, and a muster roll. Half of the claimants' grandfathers are marked as deserters.
      - text: Two cousins claim one throne, and each will pay 400 gp for the old queen's will.
        tags: [tomb]
        prize: The queen's will, on ivory leaves. It leaves everything to her cook, whose heir now keeps an inn.
      - text: The rains have failed since the queen's jade bowl was buried with her. The farmers want it back.
        tags: [tomb]
        prize: The jade bowl. Rain falls for a mile around it whenever it is uncovered, and two other districts want it.
      - text: A boy has not spoken since he saw a murder. His aunt believes that the abbey's relic can help.
        tags: [abbey]
        prize: Saint Oda's cup. Whoever drinks from it says the thing that they most fear to say.
      - text: The order is down to three old monks, who will lose their land without the founding charter.
        tags: [abbey]
        prize: The charter, in a lead tube. It also grants them the ground under the nearest town.
      - text: A town's great bridge is failing, and only the spare pin that was forged here will fit.
        tags: [foundry]
        prize: 'The pin: six feet of rustless steel, as heavy as two people. It can be rolled, but not quietly.'
      - text: An old dwarf wants the test piece that she left here as an apprentice, and will make something for whoever brings it.
        tags: [foundry]
        prize: A steel rose that opens in the warmth. The tag says that the apprentice passed; nobody ever told her.
      - text: A judge who is about to be made chancellor will pay 350 gp for one file, unread.
        tags: [gaol]
        prize: The judge's file. It shows that the judge, at nineteen, named thirty neighbours to save a brother.
      - text: A woman has searched for forty years to learn what became of her father.
        tags: [gaol]
        prize: The missing father's letters, never sent, and a note of his release under a new name. He lives two days away.
      - text: An ageing general offers 500 gp for one flask from the spring itself.
        tags: [baths]
        prize: Enough strong water for one flask. It takes off twenty years, and all memory of them.
      - text: The stream below the baths has begun to run scalding, and the mill village cannot drink.
        tags: [baths]
        prize: The mixing valve, jammed by a fallen silver nymph worth 300 gp. Freeing her takes three people and wet blankets.
      - text: Three villages are down to their last well, and have pooled 150 gp to get the old channel running.
        tags: [cistern]
        prize: The valve key for the old channel. There is water enough for any two of the three villages.
      - text: A canal company will pay 400 gp for the recipe of the mortar that sets under water.
        tags: [cistern]
        prize: The recipe for the mortar, on a bronze plate. It needs ash from a hill that is now somebody's holy place.
      - text: A new light has appeared in the sky, and the court wants the old records before there is a panic.
        tags: [stars]
        prize: The last logbook. It predicts the light to the night, and marks a field where it will land.
      - text: A prince's birth chart was cast here. His mother and his uncle have each offered 300 gp for it.
        tags: [stars]
        prize: The prince's birth chart, and a midwife's note of an elder twin, given away. The uncle wants to crown him; the mother, to keep him safe.
      - text: A city's chain of office was stolen fifty years ago. The mayor wears a copy, and an appraiser is coming.
        tags: [thieves]
        prize: The mayor's chain, labelled as a pupil's homework. The teacher's note says that this one is a copy too.
      - text: A respectable grandmother is being blackmailed, and wants the school register burned.
        tags: [thieves]
        prize: The school register. The grandmother came top of her year. The blackmailer's name is just below hers, which would silence him.
      - text: Two kingdoms are arming over where the border ran. The first survey was kept here.
        tags: [fort]
        prize: The border survey, with both royal seals. The valley belongs to neither, but to its shepherds.
      - text: An old soldier's ghost stops travellers on the road, asking to be relieved. It needs that in writing.
        tags: [fort]
        prize: The commander's seal and a pad of orders. Every ghost of the garrison will obey what is written on it.
      - text: Something old and lame is taking sheep, and it wears a gold collar. The shepherds want it called off, not killed.
        tags: [zoo]
        prize: The prince's ivory whistle. Every beast that was ever kept here comes to it, and several are alive.
      - text: A child is slowly turning to stone. The keepers here had a salve for that.
        tags: [zoo]
        prize: A jar of the keepers' salve with two doses left, worth 250 gp each to other people who need it.
      - text: The same spotted fever has appeared in a port town. The sisters were said to be close to a cure.
        tags: [hospital]
        prize: The cure, written out and tested. It needs a blue mould, which is growing on the page.
      - text: A dying alderman left his wife here in the plague year. He offers his house to learn what became of her.
        tags: [hospital]
        prize: The diary of the alderman's wife. She recovered, chose not to go home to him, and gives her new address.
      - text: Blight has taken the wheat two years running. The old black barley never caught it.
        tags: [granary]
        prize: 'One sack of black barley: enough for one village to sow, or for a merchant to buy at 400 gp.'
      - text: The nine villages are at each other's throats over short measure, and want the true bushel back.
        tags: [granary]
        prize: The bronze bushel. By it, the village that complains loudest has been cheating most.
      - text: Nobody has ever seen the end of the company's last play. A rich patron offers 350 gp for it.
        tags: [theatre]
        prize: The last act. It names a real murderer, whose family is the patron's.
      - text: An actress of ninety wants the mask that she wore that night, to be buried in.
        tags: [theatre]
        prize: A plain white mask that becomes any face its wearer remembers well.
      - text: For a mile around, things are losing their weight. Last week a calf floated away, and the farmers offer 200 gp.
        tags: [wizard]
        prize: A cracked stone that leaks lightness. Wrapped in lead it is safe; unwrapped, it lifts a cartload.
      - text: A miller sold his shadow to the wizard when he was young, and would now give his savings for it.
        tags: [wizard]
        prize: A drawer of eleven folded shadows, without labels. Each will go with anyone.
      - text: The river has taken three ferrymen this year, and some in the town have begun to talk of drawing lots again.
        tags: [temple]
        prize: The first bargain, cut in slate. It asks for "a living thing" each year. A goat would always have done.
      - text: A town's new dyke keeps falling down. Its builder offers 300 gp for whatever the priests used to hold the river.
        tags: [temple]
        prize: An iron collar. Thrown in the river, it tames the god for a lifetime, after which the flood is ten times worse.
      - text: A voice is offering the nearest villagers their hearts' desires in dreams, if they will come and dig. The priest wants it stopped.
        tags: [seal]
        prize: The cracked seal that lets the demon into dreams, and wax to mend it. Only someone who has refused its offer can press it.
      - text: The last knight of the order is ninety, and offers her armour to whoever will check the demon's seven seals.
        tags: [seal]
        prize: Six seals of seven, and 600 gp. A note shows that the last knight's own master sold the seventh, and to whom.
      - text: Each night, one more dead warrior stands on top of the mound, facing the town. There are now sixty.
        tags: [barrow]
        prize: The war arrow, which a robber knocked from its rest. Put back, it stands them down; carried, it leads them.
      - text: Raiders are expected by autumn, and the clans will unite only behind the old king's banner.
        tags: [barrow]
        prize: The raven banner. The side that carries it always wins, and the bearer always dies.
      - text: A young duke is wasting away just as his grandfather did, and the doctors have given him ten days.
        tags: [poison]
        prize: The grandfather's case notes, and the cure. The poison was put in the ducal chair sixty years ago, and still works.
      - text: A cook was hanged for a death that was ordered here. Her son wants her name cleared.
        tags: [poison]
        prize: The client book. It clears the hanged cook, and ruins eleven families, who will soon hear that it is found.
      - text: A hanged thief's last words were the name of this place. The temple that she robbed offers a fifth of what is found.
        tags: [anywhere]
        prize: The temple plate, worth 800 gp, and a receipt showing that the high priest sold it to the hanged thief, then cried theft.
      - text: A party of four went in last spring, and their families have raised 120 gp for news.
        tags: [anywhere]
        prize: Four packs and a note, left by the party who went missing last spring. They faked their deaths to escape a debt, and leave 200 gp for whoever will confirm it.
      - text: A bell rings under the ground each midnight, and nobody within a mile has slept for a month.
        tags: [anywhere]
        prize: A clockwork alarm, set a century ago. It is meant to wake the woman in the glass case beside it.
      - text: A wizard hid his heart here for safety. He would now like to fall in love, and offers 300 gp.
        tags: [anywhere]
        prize: A jar with the wizard's beating heart. Whoever holds it can give him orders, as he well knows.
      - text: One of the party has inherited the place, along with a bill for sixty years' tax.
        tags: [anywhere]
        prize: The deeds, and 500 gp put by for the tax. The deeds include a toll on the nearest road.
      - text: Every dog in the district has come to sit outside, and the shepherds are desperate.
        tags: [anywhere]
        prize: A horn that sounds by itself, too high to hear, until it is corked. Hounds follow its owner anywhere.
      - text: A knight left her sword here when she swore off fighting. Her village now needs her to have it.
        tags: [anywhere]
        prize: The knight's sword, which talks. It has enjoyed the peace, and must be persuaded.
      - text: A map bought for two coppers marks one room here with a cross, and the word GOLD.
        tags: [anywhere]
        prize: A chest with 450 gp. The map seller could not pass the lock, and waits outside with six friends to take it from you.
      - text: A river spirit's comb was stolen and locked up here. Until it is back, no ferry can cross.
        tags: [anywhere]
        prize: A comb of green shell. Drawn through any water, it makes a calm path for a minute.
      - text: A peace treaty needs the old crown on the table in six days. It was hidden here during the war.
        tags: [anywhere]
        prize: The crown, in a hatbox. It is plain iron, and too heavy to lift for anyone who wants it.
