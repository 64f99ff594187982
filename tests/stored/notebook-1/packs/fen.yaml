format: 1
inputs: {season: {choices: [spring, winter]}}
tables:
  who: [Ansel, Annis, Belan, Selna, Lanse, Nessa, Albert, Berta]
  job: {columns: [wage], rows: [{text: baker, wage: <d6>}, {text: eel-catcher, wage: <d4>}, {text: leech, wage: 9, tags: [gross]}]}
  shame: {die: 2d6, markdown: true, rows: {2-7: sold the **bell**, 8-12: cannot swim}}
generators:
  person:
    fields: {name: <who.invented>, job: <job>, pay: <job.wage * 100 + d20>, hides: <shame>}
    text: <name>, <a job>
    secret: [hides]
  town:
    fields:
      name: <Eel Hythe|Eel Hythe>
      boss: <person>
      folk: <2 of person>
      talk: In <season>, <known person> was robbed by <a person.job> of <3d6> <eels|hats>, says <boss>.
