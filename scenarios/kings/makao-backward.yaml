title:
  pt: Preto ataca para trás
  en: Black attacks backward
teaches: [kings, previous-draws]
learner: Zeca
rules: cearense-makao-kings
table:
  hands:
    Zeca: [3C, 6C, 3S, 10D]
    Lia: [8H, 10S, 6D]
    Cícero: [KS, 10H, 8C, 2D, 10C]
    Socorro: [5D, 8D, 8C, 6S, 10D]
    Davi: [8H, 5S, 8S, 3D]
  top: 4S
  turn: Cícero
  clockwise: false
script:
  - Cícero: play KS
prompt:
  pt: O jogo está no sentido anti-horário, e Cícero vai jogar o K♠. Quem compra?
  en: Play is going anticlockwise, and Cícero is about to play the K♠. Who draws?
ask: draws
hints:
  - pt: "Rei preto: {black K}."
    en: "A black King: {black K}."
  - pt: Neste sentido, quem vem antes de Cícero é Socorro.
    en: In this direction, Socorro comes before Cícero.
explanation:
  pt: >-
    Na sua mesa o rei preto é como um 9 mais pesado: cinco cartas para o anterior, sem
    defesa.
  en: >-
    At your table a black King is a heavier 9: five cards for the previous player, with no
    defence.
