title:
  pt: Cartas gêmeas
  en: Twin cards
teaches: [2, 7]
learner: Bento
table:
  hands:
    Bento: [3C, 10H, 4D, 5S, 3C]
    Socorro: [10S, 10S, 3D, 8S]
    Cícero: [4H, 10H, 6S, 6S, 8S]
    Lia: [8H, 3H, 6C]
  top: 4D
  turn: Bento
  stock: [10C]
prompt:
  pt: O jogo usa dois baralhos, então toda carta tem uma gêmea. Ache o que jogar no 4♦.
  en: The game uses two decks, so every card has a twin. Find something to play on the 4♦.
goal: {discards: Bento}
hints:
  - pt: Uma carta pode combinar no número e no naipe ao mesmo tempo.
    en: A card can match in number and in suit at once.
  - pt: Jogue o seu 4♦.
    en: Play your own 4♦.
explanation:
  pt: >-
    Carta repetida não é erro: são dois baralhos. A gêmea serve como qualquer outra, sem prêmio nem
    castigo.
  en: >-
    A repeated card is no mistake: there are two decks. A twin matches like any other card, with no
    bonus and no penalty.
