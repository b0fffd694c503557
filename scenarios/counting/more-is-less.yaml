title:
  pt: Uma contra quatro
  en: One against four
teaches: [24]
learner: Luzia
table:
  hands:
    Luzia: [QD]
    Zeca: [AH, AS, 2D, 3C]
    Iracema: [4H]
    Nonato: [5C, 4D]
    Ana: [AC, KH]
  top: 8H
  turn: Iracema
moves:
  - Iracema: play 4H
prompt:
  pt: Você ficou com uma carta só, e Zeca com quatro. Ordene as mãos da menor soma para a maior.
  en: >-
    You were left with one card, and Zeca with four. Order the hands from the lowest count to the
    highest.
ask: ranking
hints:
  - pt: "Não conte cartas: some valores."
    en: "Do not count cards: add up values."
  - pt: Zeca 7, Nonato 9, você 10, Ana 11.
    en: Zeca 7, Nonato 9, you 10, Ana 11.
explanation:
  pt: Quatro cartas baixas somam menos que uma dama sozinha. Ter poucas cartas não garante nada.
  en: Four low cards count less than a lone Queen. Holding few cards guarantees nothing.
