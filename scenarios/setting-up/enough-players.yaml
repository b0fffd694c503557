title:
  pt: Dá para começar?
  en: Enough to start?
teaches: [1]
learner: Ana
table:
  hands:
    Ana: [6D, 8D, 4C, 10H, 5D]
    Bia: [4H, 5D, 3D, 8C, 5C, 4C]
    Caio: [10C, 6H, 10D]
    Duda: [3S, 5H, 2H, 6C, 4S]
    Lia: [2C, 6S, 4S]
    Zeca: [10S, 3D, 3H, 5C, 4D, 8H]
  top: 6H
  turn: Bia
prompt:
  pt: Está ficando tarde, e o povo vai indo embora. Quantos precisam ficar para ainda dar jogo?
  en: It is getting late, and people are heading home. How many must stay for there to be a game?
ask: fewest-players
hints:
  - pt: Com três não dá.
    en: Three is not enough.
  - pt: O mínimo é 4.
    en: The fewest is 4.
explanation:
  pt: O Maumau Cearense pede pelo menos quatro pessoas. Com três, chame mais alguém.
  en: Maumau Cearense needs at least four people. With three, go and find one more.
