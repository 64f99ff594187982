tables:
  weather:
    die: 2d6  # 10 no row has faces 9, 10
    rows:
      1-4: Hail  # 7 cannot roll face 1
      4-8: Rain  # 7 overlap: more than one row has face 4
      11-12: Sun
  digits:
    die: d66
    rows:
      11-66: Any
      67: Never  # 7 cannot roll face 67
  blank:
    die: d2
    rows:
      1: Yes
      2:  # 7 empty
  backwards:
    die: d6
    rows:
      6-1: All  # 7 backwards
  no-die:
    rows:
      1-6: All  # 7 die: d6
  wrong-die:
    die: d6 or so  # 10 Sums look like
    rows: [a]
  more:
    extends: digits
    rows: [New]  # 12 ranges
  d6: [a]  # 3 reads as dice
