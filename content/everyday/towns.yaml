# yaml-language-server: $schema=../../schemas/pack.json
format: 1
generators:
  town:
    title: Town
    description: A town and its trouble.
    fields:
      name: <town-name>
      terrain: <farmland|hills|river|forest|coast>
      trouble: <town-trouble>
      tavern: <tavern>
      shops: <2 of shop>
    text: <name>
  tavern:
    title: Tavern
    description: A place to eat, drink and sleep.
    fields:
      name: <The Drowned Bell|The Three Ladles|The Last Lamp|The Patient Ox|The Wet Dog|The Short Measure>
    text: <name>
  shop:
    title: Shop
    description: A shop and its trade.
    fields:
      name: <Hammer and Tongs|The Crust|Wick and Tallow|The Last and Awl|The Full Quiver|The Green Jar>
    text: <name>
tables:
  town-name:
    helper: true
    rows: [Barleycombe, Highfold, Otterford, Hazelshaw, Gullhaven, Tithe Green]
  town-trouble:
    helper: true
    rows:
      - The only good well has turned bitter.
      - The tax chest was found empty, with its seals unbroken.
      - The night watch has not been paid since spring, and has gone home.
