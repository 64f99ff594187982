# Three handouts to copy and change. Each comes out differently every time that it is printed.
format: 1
title: Handouts
licence: CC0-1.0
tables:
  person: [Odile Marsh, Barnaby Crake, Isaude Venn, Tobias Reed, Wilhelmina Stroud, Corwin Ashlock]
  hiding-place:
    - under the third stair of the chapel
    - in the lining of my winter coat
    - behind the loose brick in the bakehouse oven
    - at the bottom of the well, in a pickle jar
  warning-sign:
    - wears one grey glove
    - pays in coins that are warm to the touch
    - asks after me by my mother's name
    - will not step over running water
  inn: [The Patient Heron, The Three Left Boots, The Bell and Badger, The Last Dry Bed]
  dish:
    repeats: false
    rows:
      - Eel pie, with a lid that you may keep
      - Mutton, boiled since Tuesday
      - Barley broth with a dumpling of fair size
      - Trout from the bishop's own pond
      - Roast roots and dripping
      - Toasted cheese, the smell included
      - A goose leg, won at cards
  drink:
    repeats: false
    rows: [Small beer, Large beer, Pear cider with the wasps strained out, "Red wine, or nearly red", Hot milk and pepper]
  house-rule:
    repeats: false
    rows:
      - Swords go in the umbrella stand.
      - The dog has been fed, whatever he tells you.
      - No prophecies after ten.
      - The dark corner table must be booked.
  alias: [The Parson, Two Spoons, Gentle Annie, The Weathervane, Lucky Thursday]
  crime:
    - selling the same bridge to both banks
    - the theft of the noon train, and its timetable
    - impersonating a judge, and doing the job better
    - rustling forty head of other people's bees
documents:
  letter:
    title: A letter
    look: letter
    body: |
      To my dear <person as friend>,

      If this has reached you, then I did not come home on the night that I promised, and you have been too polite to ask why.

      I took something that was not mine, from people who had no right to it either. It is **<hiding-place>**. Do not open it indoors, and do not let it hear your name.

      Someone will call, and will be very kind. You will know them as one who *<warning-sign>*. Give them tea, tell them that we quarrelled, and leave by the garden.

      You have <d4 + 2> days from the date on the seal. I am sorry about the cat.

      Yours, for as long as that lasts,
      M.
  menu:
    title: Tavern menu
    body: |
      ::: center
      ::: icon beer
      # <inn>
      Beds, board and no questions
      :::

      ## From the kitchen
      | Dish | Pence |
      |---|--:|
      | <dish> | <d4 + 1> |
      | <dish> | <d4 + 2> |
      | <dish> | <d4 + 4> |
      | <dish> | <d6 + 6> |

      ## From the cellar
      | Drink | Pence |
      |---|--:|
      | <drink> | <d2> |
      | <drink> | <d2 + 1> |
      | <drink> | <d4 + 2> |

      ::: box Rules of the house
      - <house-rule>
      - <house-rule>
      - <house-rule>
      :::
  wanted:
    title: Wanted poster
    look: space-western
    body: |
      ::: center
      # Wanted
      ![A figure in a wide hat, with a scarf over the face](outlaw.svg)
      ## <person>
      known as **"<alias>"**, for <crime>
      # $<d8 * 250> reward
      :::
      ::: read-aloud
      The fugitive <warning-sign>. Apply to the marshal, who is tired.
      :::
