title:
  pt: Valete e grito
  en: A Jack and a shout
teaches: [13, 14, 11]
learner: Socorro
table:
  hands:
    Socorro: [JH, 4C]
    Davi: [3S, 6C, 2D]
    Jandira: [10H, 3C, 3S, 5S, 4S]
    Tião: [3C, 6S, 5H, 8C]
    Bia: [3D, 4D, 4H, 2S]
  top: 8S
  turn: Socorro
  stock: [2H]
prompt:
  pt: Jogue o valete e faça tudo o que essa jogada pede.
  en: Play the Jack, and do everything that this move calls for.
goal: {calls: Socorro, shouts: Socorro}
hints:
  - pt: Escolher o naipe distrai. Quantas cartas sobram na sua mão?
    en: Choosing a suit is distracting. How many cards will you have left?
  - pt: Jogue o J♥, grite MAUMAU e peça um naipe.
    en: Play the J♥, shout MAUMAU and call a suit.
explanation:
  pt: "Pedir o naipe não substitui o grito. Grite primeiro: podem denunciar você enquanto escolhe."
  en: >-
    Calling a suit does not replace the shout. Shout first: you can be denounced while you choose.
