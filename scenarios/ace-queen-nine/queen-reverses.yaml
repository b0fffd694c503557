title:
  pt: A dama inverte
  en: The Queen reverses
teaches: [reverse]
learner: Davi
table:
  hands:
    Davi: [3C, QC, 10D, 6S]
    Socorro: [3C, 5H]
    Bento: [4H, 6H, 6D, 3H]
    Lia: [3D, 8S, 5S, 2S, 5D]
    Nonato: [5S, 10S, 5D, 5H, 4C, 3D]
  top: 10C
  turn: Davi
  stock: [6S]
prompt:
  pt: A dama (Q) inverte o sentido do jogo. Mande a vez de volta para Nonato.
  en: A Queen (Q) reverses the direction of play. Send the turn back to Nonato.
goal: {reverses: Davi}
hints:
  - pt: Três cartas suas servem, mas só uma muda o sentido.
    en: Three of your cards match, but only one changes the direction.
  - pt: Jogue a Q♣.
    en: Play the Q♣.
explanation:
  pt: O jogo agora gira ao contrário, e fica assim até cair outra dama.
  en: Play now goes the other way round, and stays so until another Queen lands.
