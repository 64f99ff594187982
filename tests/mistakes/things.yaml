tables:
  trade: [baker]
  uses:
    - <known trade>  # 7 'trade' is a table
    - <known nobody>  # 7 'nobody' has none
    - <known locl>  # 7 Did you mean 'known-local'
    - <a known local.hmoe>  # 7 Did you mean 'home'
    - <known local as it> <it.hmoe>  # 27 Did you mean 'home'
    - <known local with hat>  # 7 not a table
generators:
  nobody: {text: x}
  place: {fields: {name: x, boss: <local>, near: <2 of known place>}}
  local: {fields: {name: y, home: <known place>, friend: <known local>}}
  late: {fields: {friend: <known late>, name: x}}  # 3 Make 'name' its first field
  early: {fields: {name: x, a: <known early.b>, b: y}}  # 32 before it has been rolled
  twin: {fields: {name: x, a: <known twin>, b: <twin>}}  # 3 never finish
  one: {fields: {name: x, hides: y}, secret: hids}  # 46 Did you mean 'hides'
  two: {fields: {name: x}, secret: [name]}  # 37 cannot be secret
documents:
  poster: {from: known local, body: x}  # 18 always makes a new one
