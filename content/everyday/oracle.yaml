# yaml-language-server: $schema=../../schemas/pack.json
format: 1
inputs:
  odds:
    title: Odds
    description: How likely a yes is. From the top, 9, 7, 5, 3 and 1 in 10.
    choices: [near-certain, likely, even, unlikely, near-impossible]
    default: even

generators:
  oracle:
    title: Oracle
    description: >-
      Ask a yes-or-no question and choose the odds. "And" goes further, "but" takes some back,
      and the sparks hint at how. One roll in six brings a twist.
    fields:
      answer: <oracle-answer>
      twist: <if d6 is 1 then <oracle-twist>>
      sparks: <Oracle-verb>, <oracle-noun>

tables:
  oracle-answer:
    helper: true
    rows:
      - {text: '<if d10 at most 9 then Yes|No><oracle-shade>', when: odds is near-certain}
      - {text: '<if d10 at most 7 then Yes|No><oracle-shade>', when: odds is likely}
      - {text: '<if d10 at most 5 then Yes|No><oracle-shade>', when: odds is even}
      - {text: '<if d10 at most 3 then Yes|No><oracle-shade>', when: odds is unlikely}
      - {text: '<if d10 at most 1 then Yes|No><oracle-shade>', when: odds is near-impossible}

  # It has a die so that it is rolled, and one answer says nothing about the next.
  oracle-shade:
    helper: true
    die: d4
    rows:
      1: ', but...'
      2-3: .
      4: ', and...'

  oracle-twist:
    title: Twists
    description: Something that changes the scene, in any story.
    rows: |
      Someone you thought was far away is here.
      You have much less time than you thought.
      The last person who helped you is in trouble for it.
      Something you are carrying is missing.
      You are being watched, and have been for a while.
      A rival got here first, and has only just left.
      An enemy offers a truce, and means it.
      The way you came is no longer open.
      You are mistaken for someone else, who is expected.
      Someone calls in a favour, and it cannot wait.
      The last thing you were told was an honest mistake.
      Two of your problems turn out to have one cause.
      The light fails.
      A stranger needs help, and giving it will cost you your chance.
      You find something that belongs to a friend, where it should not be.
      Whoever is in charge here has just been replaced.
      A message reaches you that was meant for someone else.
      The tool you rely on most breaks.
      Someone with authority arrives and wants everything stopped.
      A danger that you were braced for has already been dealt with. By whom?
      A child has seen everything.
      Your name is known here, and the story has grown.
      An ally wants the same thing as you, and there is only one.
      Something catches fire.
      The person you least trust turns out to be right.
      A quarrel breaks out nearby, and both sides appeal to you.
      What you are looking for has been split in two.
      Someone changes sides, in your favour.
      An old injury picks this moment to return.
      A crowd is coming this way.
      You overhear a plan in which you have a part.
      Something you threw away or gave away is now needed.
      An animal gets loose.
      You are offered good money to walk away.
      The place is about to be shut, emptied or destroyed.
      A small kindness of yours is repaid, handsomely.
      Your enemy is afraid of something else, and it is close.
      There is a second way in, and someone is using it.
      You are blamed for a thing that happened before you came.
      Someone insists on coming with you.
      A person believed dead has left a fresh trace.
      The ground, or the floor, gives way.
      Two promises that you made now pull in opposite directions.
      Somebody confesses, to the wrong thing.
      Supplies have spoiled or run out.
      A friend has acted on your behalf, without asking.
      You have walked into a trap that was set for someone else.
      Everything goes quiet. Whoever was here has gone.
      The price has changed, and is no longer money.
      Someone collapses.
      A thing that you took for worthless is recognised, with a gasp.
      News from home changes what you would be going back to.
      An alarm is raised, but not because of you.
      Your opponent is related to someone you care about.
      You get one unguarded minute, starting now.
      A secret of yours is out.
      This has been tried before, and the one who tried left notes.
      You are separated from your companions, or from your baggage.
      A third party has been waiting for you and your enemy to tire.
      The one you came to help does not want it.

  oracle-verb:
    helper: true
    rows: [abandon, accuse, ambush, arrive, awaken, bargain, beg, betray, bind, block, boast, borrow, break, bribe, build,
      burn, bury, carry, celebrate, challenge, chase, cheat, climb, collapse, command, confess, copy, count, cross, defend,
      delay, deliver, demand, dig, disguise, divide, doubt, drain, escape, exchange, fall, feed, flatter, flood, follow,
      forbid, forget, forgive, gamble, gather, grow, guard, guide, haunt, heal, hide, hoard, hunt, imprison, inherit,
      interrupt, invite, join, judge, leak, listen, lose, lure, mark, mend, mock, mourn, obey, open, overhear, poison,
      promise, provoke, rebel, refuse, remember, replace, rescue, return, reveal, sacrifice, search, shelter, silence,
      smuggle, spoil, steal, summon, surrender, teach, test, threaten, wait, warn, weaken]

  oracle-noun:
    helper: true
    rows: [ally, ancestor, animal, ashes, badge, bell, blood, bones, book, border, bridge, cage, cargo, ceremony, chain,
      child, cold, crowd, cure, darkness, debt, disease, door, dream, duty, echo, elder, enemy, evidence, exile, family,
      fear, feast, fire, footprint, friend, fuel, game, garden, gift, grave, grudge, habit, harvest, heir, home, hunger,
      journey, key, knife, ladder, law, leader, letter, lie, light, lock, love, luck, machine, map, market, mask, memory,
      messenger, mirror, mistake, money, name, neighbour, nest, oath, omen, orders, picture, pride, prisoner, prize, refuge,
      rival, road, rope, ruin, scar, servant, shame, signal, sleep, smoke, song, storm, stranger, tool, tower, trap, tunnel,
      twin, wall, water, witness]
