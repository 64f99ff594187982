# yaml-language-server: $schema=../../schemas/pack.json
format: 1
generators:
  npc:
    title: Someone to Meet
    description: A person with a manner to play, and something to trade.
    fields:
      name: <adventure-person as someone>
      role: <someone.role>
      manner: <someone.manner>
      wants: <someone.want>
      gives: <someone.gives>
