# yaml-language-server: $schema=../../schemas/pack.json
format: 1
generators:
  mashup:
    title: Timeline Mash-up
    description: Roll for a new Prime Timeline, built from one absurd rule and the parts that fill it.
    fields:
      # The rule's text draws and names its two parts, and its columns use those names.
      name: "<let rule be <mash-rule>><rule.name>"
      premise: <rule>
      sign: <rule.sign>
      local: <rule.local>
      hazard: <rule.hazard>
    text: <premise>
