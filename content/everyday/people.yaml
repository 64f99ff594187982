# yaml-language-server: $schema=../../schemas/pack.json
format: 1
generators:
  person:
    title: Person
    description: Someone you can play at once, with a look, a manner, a want and a secret.
    fields:
      name: <person-name>
      job: <job>
      look: <person-look with <genre>>
      manner: <person-manner with <genre>>
      wants: <person-want with <genre>>
      secret: <person-secret with <genre>>
    text: <name>, <a job>
    secret: [secret]
tables:
  job:
    helper: true
    rows: [<person-job with <genre>>]
  person-job: {helper: true, tags: [fantasy, modern, space], rows: [cook, clerk, porter]}
  person-job-fantasy: {extends: person-job, tags: [fantasy], rows: [miller, smith]}
  person-look: {helper: true, tags: [fantasy, modern, space], rows: [Tall enough to duck at every door.]}
  person-manner: {helper: true, tags: [fantasy, modern, space], rows: ['Whispers, even outdoors.']}
  person-want: {helper: true, tags: [fantasy, modern, space], rows: [An escort to a funeral.]}
  person-secret: {helper: true, tags: [fantasy, modern, space], rows: [Cannot read.]}
