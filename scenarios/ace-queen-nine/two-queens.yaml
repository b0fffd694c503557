title:
  pt: Dama em cima de dama
  en: Queen on Queen
teaches: [reverse]
learner: Bento
table:
  hands:
    Bento: [8H, 8C, 2D, 6D, 2S]
    Rita: [QS, 3C, 8D, 10D]
    Cícero: [QH, 2H, 5C, 6H, 3S]
    Jandira: [3H, 5H, 2H, 10C]
    Caio: [2C, 5C, 6D]
  top: 3H
  turn: Cícero
script:
  - Cícero: play QH
  - Rita: play QS
prompt:
  pt: Cícero vai jogar a Q♥, e Rita vai responder com a Q♠. De quem fica a vez?
  en: Cícero is about to play the Q♥, and Rita will answer with the Q♠. Whose turn is it then?
ask: turn
hints:
  - pt: Cada dama inverte uma vez. Quem vem depois de Rita no sentido de antes?
    en: Each Queen reverses once. Who follows Rita in the original direction?
  - pt: A vez volta para Cícero.
    en: The turn goes back to Cícero.
explanation:
  pt: A segunda dama desfaz a primeira. O jogo volta ao sentido horário, e Cícero joga de novo.
  en: The second Queen undoes the first. Play is clockwise again, and Cícero gets another turn.
