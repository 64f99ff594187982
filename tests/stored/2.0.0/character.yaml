# yaml-language-server: $schema=.rollbook/character.json
format: 1
# Styles, abilities, talents and items are names from any pack, or written out: {name: ..., effect: ...}
character:
  name: Tam
  level: 1
  attributes:
    melee: 5
    ranged: 2
    defense: 2
    initiative: 0
  skills: {}
  style: Rage
  abilities:
    - Cleaving
    - Retaliation
    - Volleys
  talents: []
  attacks: []
  carried: []
  items:
    - {name: Cleaving (lasting), effect: 'Make a melee attack. If it fells an enemy, make one more against another enemy in melee.', ip: 1, attack: true}
