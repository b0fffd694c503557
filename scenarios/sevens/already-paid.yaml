title:
  pt: Dívida paga
  en: Already paid
teaches: [12, 7]
learner: Cícero
table:
  hands:
    Cícero: [2C, 7H, 8D, 10C, 5S]
    Luzia: [10D, 5H, 5D, 5S]
    Davi: [7C, 8S, 4C, 5H, 3D]
    Graça: [8H, 6S, 3H]
  top: 4C
  turn: Davi
moves:
  - Davi: play 7C
  - Graça: draw
prompt:
  pt: Graça pagou a dívida, e o 7♣ continua na mesa. Marque o que você pode jogar.
  en: Graça paid the debt, and the 7♣ is still on top. Pick what you can play.
ask: playable
hints:
  - pt: Ainda há alguma dívida na mesa?
    en: Is there still a debt on the table?
  - pt: Servem o 2♣, o 10♣ e o 7♥.
    en: The 2♣, the 10♣ and the 7♥.
explanation:
  pt: Cada dívida se paga uma vez só. Depois disso, o 7 da mesa é uma carta como as outras.
  en: A debt is paid only once. After that, the 7 on top is a card like any other.
