"""A pack with maps, for the tests of whatever shows or keeps them."""

TABLES = """
room-name: [Chapel, Hall, Cell, Larder, Ossuary, Gallery, Armoury, Font, Loft, Study, Forge, Pantry]
feature: [a cat, a dog, a rat, a bat, a hat, a mat, a vat, a gnat, a slat, a plait]
nook:
  columns: [holds]
  rows: [{text: A wet cellar, holds: eels}, A kitchen, A library, An attic, A porch, A nursery, A scullery]
hideaway:
  columns: [hidden]
  rows: [{text: A priest hole, hidden: yes}]
"""
GENERATORS = """
generators:
  room:
    fields: {name: <room-name>, holds: <feature>}
  vault:
    fields: {name: Zebulon's Vault, holds: a zither, hidden: yes}
  crypt:
    fields: {name: Salt Crypt, mood: <damp|dry|cold|warm>, rooms: <5 of room>, vault: <vault>}
    map: {kind: rooms, of: [rooms, vault]}
  manor:
    fields: {name: Grey Manor, rooms: <4 of nook>, more: <1 of hideaway>, plan: <more.numbered>}
    map: {kind: rooms, of: [rooms, more]}
"""
