title:
  pt: Dá para começar?
  en: Enough to start?
teaches: [1]
learner: Ana
table:
  hands:
    Ana: [6D, 8D, 4C, 10H, 5D, 6S, 2C]
    Bia: [4H, 5D, 3D, 8C, 5C, 4C, 4S]
    Caio: [10C, 6H, 10D, 10S, 3D, 3H, 5C]
    Duda: [3S, 5H, 2H, 6C, 4S, 4D, 8H]
  opener: Duda
  stock: [6H]
prompt:
  pt: >-
    Duda precisa ir embora, e Caio diz que sem ela não dá jogo. Ele tem razão: qual é o mínimo de
    jogadores?
  en: >-
    Duda has to leave, and Caio says that there is no game without her. He is right: what is the
    fewest that can play?
ask: fewest-players
hints:
  - pt: Conte os lugares desta mesa, com o seu.
    en: Count the seats at this table, yours included.
  - pt: O mínimo é 4.
    en: The fewest is 4.
explanation:
  pt: O Maumau Cearense pede pelo menos quatro pessoas. Com três, chame mais alguém.
  en: Maumau Cearense needs at least four people. With three, go and find one more.
