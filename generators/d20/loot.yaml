# yaml-language-server: $schema=../../schemas/pack.json
format: 1
tables:
  find:
    helper: true
    title: Finds
    description: The best thing in a haul.
    die: d6
    rows:
      1-4: <item.full>
      5: <single-use-item>
      6: <lasting-item>
generators:
  loot:
    title: Loot
    description: A reward worth a fight.
    fields:
      prize: <find>
      also: <2 of gear>
      supplies: <1 inventory point|<1d2+1> inventory points> each
  single-use-item:
    title: Single-Use Item
    description: An ability in a bottle.
    fields:
      name: <vessel> of <ability as power>
      effect: <power.effect>
      use: Works once, and costs no AP.
    text: <name>. <effect> <use>
  lasting-item:
    title: Lasting Item
    description: An ability that anyone can wear or carry.
    fields:
      name: <keepsake> of <ability as power>
      effect: <power.effect>
      use: Each use costs <power.cost> IP (inventory points) instead of AP.
    text: <name>. <effect> <use>
