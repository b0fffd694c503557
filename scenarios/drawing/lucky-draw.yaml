title:
  pt: Comprou, serviu
  en: A lucky draw
teaches: [7, 8]
learner: Zeca
table:
  hands:
    Zeca: [3H, 10D, 6H]
    Iracema: [6D, 8C, 8H]
    Davi: [4S, 2H, 6S, 10H, 4D]
    Rita: [10C, 10D, 2S, 2H]
    Cícero: [8D, 5H, 10S, 8H]
  top: 8C
  turn: Zeca
  stock: [8D]
prompt:
  pt: Compre uma carta. Se ela servir, jogue na mesma vez.
  en: Draw a card. If it matches, play it in the same turn.
goal: {discards: Zeca}
hints:
  - pt: Compare a carta nova com o 8♣.
    en: Compare the new card with the 8♣.
  - pt: Toque no monte e jogue o 8♦ que vier.
    en: Tap the stock, then play the 8♦ that you get.
explanation:
  pt: A carta comprada já pode ser jogada. Não precisa esperar a próxima vez.
  en: A card that you draw can be played at once. There is no need to wait a turn.
