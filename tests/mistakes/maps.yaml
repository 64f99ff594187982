tables:
  room: [Hall, Cell]
generators:
  misspelt:
    fields: {rooms: <4 of room>}
    map: {kind: rooms, of: roms}  # 28 Did you mean 'rooms'
  counted:
    fields: {rooms: <4 room>}
    map: {kind: rooms, of: rooms}  # 28 is not a list
  kindless:
    fields: {rooms: <4 of room>}
    map: {kind: dungeon, of: rooms}  # 17 rooms, caves, hexes, paths
  styled:
    fields: {rooms: <4 of room>}
    map: {kind: rooms, of: rooms, style: hous}  # 42 Did you mean 'house'
  both:
    fields: {name: <room>}
    text: <name>
    brief: <name>  # 5 and no 'text:'
  indented:
    fields:
      rooms: <4 of room>
      map: {kind: rooms, of: rooms}  # 7 level with 'fields:'
  listed:
    fields:
      rooms: [Porch, Hall, Crypt]  # 7 write <3 of it>
      map: torn in half
