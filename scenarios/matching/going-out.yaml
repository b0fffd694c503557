title:
  pt: Bati!
  en: Going out
teaches: [10]
learner: Luzia
table:
  hands:
    Luzia: [8D]
    Tião: [5C, 5S]
    Graça: [2D, 10C, 8H, 10D]
    Davi: [3C, 8S, 10S]
  top: 3D
  turn: Luzia
  stock: [2S]
prompt:
  pt: >-
    Ganha a rodada quem fica sem cartas primeiro: isso é bater. Jogue a sua última carta!
  en: >-
    The first player with no cards wins the round: that is going out. Play your last card!
goal: {wins: Luzia}
hints:
  - pt: A última carta também tem que combinar. A sua combina?
    en: The last card has to match too. Does yours?
  - pt: Jogue o 8♦.
    en: Play the 8♦.
explanation:
  pt: Você bateu, e a rodada acaba na hora. É para isso que todo mundo joga.
  en: You went out, and the round ends at once. That is what everybody is playing for.
