# This is a pack: a file of tables. A line that starts with "# " is a note to yourself.
# After each change, check the file to see if anything is wrong. The page does that as you type.
title: My Tables
authors: [Your name here]

tables:
  # The simplest table: one row a line, each after a dash and a space.
  job:
    - beekeeper
    - usher
    - retired pirate
    - lighthouse inspector

  # A row can say more about itself.
  animal:
    - goose
    - otter
    - text: hippopotamus
      plural: hippos
      tags: [large]

  # With a die, each row has the faces that give it.
  odd-weather:
    title: Odd weather
    die: 2d6
    rows:
      2-4: Fog, thick enough to lean on
      5-9: Fine, for now
      10-12: A light shower of <animal.plural>

  # After "rows: |", every line is a row, whatever punctuation it holds.
  # Words in angle brackets roll another table.
  rumour:
    rows: |
      Notice: the well is closed until it stops humming.
      "I saw nothing," says <a job>, who has not been asked.
      The mayor is really <2d4 animal> in a long coat.

generators:
  # A generator rolls its fields in order. "as" remembers a row for later.
  stranger:
    fields:
      who: <A job as boss> with <1d4 animal>
      wants: The <boss> offers <2d6> silver for <a dry bed|an alibi|a lift to the coast>.
      heard: <rumour>

  # With a field called "name", it makes someone to keep in your notebook, whom <known neighbour> brings back.
  # Players never see a secret field.
  neighbour:
    fields:
      name: <Ada|Bram|Cora|Dov>
      job: <job>
      hides: <A animal> in the attic
    secret: [hides]
