title:
  pt: O monte acabou
  en: The stock runs out
teaches: [9]
learner: Nonato
table:
  hands:
    Nonato: [2H, 8D, 6H]
    Bia: [5C, 8D, 2C, 10D]
    Cícero: [5D, 8S, 10S, 6C, 4S, 5C]
    Luzia: [10C, 6D, 8C, 5H, 8H]
    Zeca: [5D, 3H, 2D]
    Iracema: [10H, 4D, 6S, 2H, 3C, 4H]
  top: 10S
  turn: Nonato
  rest: pile
prompt:
  pt: Nada serve, e o monte acabou. Tente comprar assim mesmo e veja o que acontece.
  en: Nothing matches, and the stock is empty. Try to draw anyway, and see what happens.
goal: {draws: Nonato}
hints:
  - pt: As cartas já jogadas podem voltar ao jogo.
    en: The cards already played can come back into play.
  - pt: Toque no lugar do monte.
    en: Tap the place where the stock was.
explanation:
  pt: As cartas jogadas são embaralhadas e viram um monte novo. Só a carta de cima fica na mesa.
  en: The pile is shuffled into a new stock. Only the top card stays on the table.
