title:
  pt: Mude o naipe
  en: Change the suit
teaches: [7]
learner: Davi
table:
  hands:
    Davi: [3D, 4C, 6S, 10D, 8S]
    Graça: [6H, 2D, 4S, 3H]
    Tião: [8H, 4S, 10H, 5H, 4C, 2H]
    Luzia: [5H, 8D, 5D]
    Bento: [2C, 8C, 4D, 5D, 10D]
  top: 6D
  turn: Davi
  stock: [2H]
prompt:
  pt: A mesa está em ouros ♦. Jogue uma carta que sirva e mude o naipe para espadas ♠.
  en: The suit in play is diamonds ♦. Play a card that matches and turns it to spades ♠.
goal: {discards: Davi, suit: spades}
hints:
  - pt: Para trocar de naipe, combine pelo número.
    en: To change the suit, match the number.
  - pt: Jogue o 6♠ em cima do 6♦.
    en: Play the 6♠ on the 6♦.
explanation:
  pt: Quem combina pelo número troca o naipe. Agora o próximo precisa de um 6 ou de espadas.
  en: Matching the number changes the suit. The next player now needs a 6 or a spade.
