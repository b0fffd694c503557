title:
  pt: A volta completa
  en: All the way round
teaches: [12]
learner: Lia
show: [hands]
table:
  hands:
    Lia: [7S, 3S, 7H, 6D]
    Caio: [7C, 4H, 10D]
    Jandira: [7D, 2C, 8H]
    Tião: [7C, 5D, 6H]
  top: 8S
  turn: Lia
  stock: [5C, 6H]
turns: 2
prompt:
  pt: Cada adversário tem um 7, e você tem dois. Em duas jogadas, deixe Caio devendo 10 cartas.
  en: Each opponent has one 7, and you have two. In two turns, make Caio owe 10 cards.
goal: {owes: {Caio: 10}}
hints:
  - pt: Se você começar, a dívida dá a volta e chega em você com 8.
    en: If you start it, the debt goes round and reaches you at 8.
  - pt: Jogue o 7♠ e, na volta, o 7♥.
    en: Play the 7♠, and the 7♥ when it comes back.
explanation:
  pt: A dívida pode voltar para quem começou. Nessa briga, ganha quem tem o último 7.
  en: A debt can come back to the player who started it. The last 7 wins that fight.
