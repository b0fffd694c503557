title:
  pt: Cinco ou sete?
  en: Five or seven?
teaches: [4]
learner: Caio
rules: traditional
table:
  hands:
    Caio: [4S, 2C, 3D]
    Luzia: [2C, 3S, 8D, 10C]
    Tião: [2H, 6C]
    Lia: [4H, 8D, 5C]
  top: 10D
  turn: Luzia
prompt:
  pt: No Cearense cada um começa com sete. Esta mesa joga o tradicional. Com quantas começou?
  en: The Cearense game deals seven each. This table plays the traditional one. How many did it deal?
ask: hand-size
hints:
  - pt: São duas a menos.
    en: It is two fewer.
  - pt: São 5.
    en: It is 5.
explanation:
  pt: Cinco no tradicional, sete no Cearense. É a primeira diferença que se nota ao dar as cartas.
  en: >-
    Five in the traditional game, seven in the Cearense. It is the first difference that you notice
    when dealing.
