# yaml-language-server: $schema=../../schemas/pack.json
format: 1
generators:
  faction:
    title: Faction
    description: A group with a leader, a goal and a clock of four steps.
    fields:
      name: <faction-plan with <genre> as plan>
      what: <plan.what>
      leader: <let job be <plan.head>><person><let job go>
      goal: <plan.goal>
      clock: <plan.clock>
      offers: <plan.offers>
      weakness: <plan.weakness>
    secret: [clock, weakness]
tables:
  faction-plan:
    helper: true
    columns: [what, head, goal, clock, offers, weakness]
    rows:
      - text: The <Full Measure|Golden Sheaf|Dry Loft> Company
        tags: [fantasy, modern, space]
        what: a ring of grain dealers
        head: grain dealer
        goal: Own all the grain before winter.
        clock: |
          1. Buyers pay double for standing crops.
          2. The last free mill burns.
          3. Bread trebles in price.
          4. Farms are signed away for a sack of flour.
        offers: Good pay for guarding wagons.
        weakness: The granary is damp.
