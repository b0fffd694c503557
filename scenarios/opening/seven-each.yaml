title:
  pt: Quantas para cada um?
  en: How many each?
teaches: [4, 1]
learner: Jandira
table:
  hands:
    Jandira: [10H, 10C, 3D, 2D]
    Caio: [5D, 2S, 6H, 5C, 2H]
    Socorro: [6S, 10S, 5H]
    Bento: [8S, 2D, 3C, 8D, 8C, 4H]
    Lia: [6D, 4D, 6C, 3S, 4C]
  top: 3H
  turn: Caio
prompt:
  pt: A próxima rodada é você quem dá. Quantas cartas para cada um?
  en: You are dealing the next round. How many cards does each player get?
ask: hand-size
hints:
  - pt: São duas a mais que as cinco do Mau-Mau tradicional.
    en: It is two more than the five of traditional Mau-Mau.
  - pt: São 7.
    en: It is 7.
explanation:
  pt: >-
    São sete cartas para cada um, dadas uma a uma no sentido horário, seja a mesa de quatro ou de
    oito.
  en: Seven cards each, dealt one at a time, clockwise, at a table of four or of eight.
