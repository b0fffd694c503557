title:
  pt: Só vale a de cima
  en: Only the top card counts
teaches: [7]
learner: Ana
table:
  hands:
    Ana: [10C, 3H, 8S, 2D]
    Zeca: [3C, 2C, 10S, 6D]
    Rita: [4C, 8S, 6S, 6S, 10C]
    Chico: [4S, 6C, 3D, 5S]
  top: 6H
  turn: Ana
  stock: [5D, 5D]
turns: 2
script:
  - Zeca: play 3C
  - Rita: play 4C
  - Chico: play 4S
prompt:
  pt: Jogue, espere os outros jogarem e jogue de novo quando a vez voltar.
  en: Play, wait for the others to play, and play again when your turn comes back.
goal: {discards: {Ana: 2}}
hints:
  - pt: A carta da mesa muda a cada jogada. Olhe de novo antes de jogar.
    en: The top card changes with each play. Look again before you play.
  - pt: Primeiro o 3♥. Depois, em cima do 4♠, o 8♠.
    en: First the 3♥. Then, on the 4♠, the 8♠.
explanation:
  pt: >-
    A vez anda para a esquerda, no sentido do relógio. Só importa a carta de cima: as de baixo já
    passaram.
  en: "Play goes to the left, clockwise. Only the top card matters: those under it are gone."
