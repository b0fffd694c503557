title:
  pt: Ás na contramão
  en: An Ace the other way
teaches: [skip, reverse]
learner: Ana
table:
  hands:
    Ana: [5D, 6D, 8D, 4H]
    Zeca: [3H, 10C, 3S, 6H, 8H]
    Graça: [4D, 3C, 4H]
    Nonato: [AC, 6S, 3D, 5S, 6C]
    Lia: [6H, 3H, 4D, 2S]
    Davi: [8H, 5C, 10D, 3D, 5H, 10D]
  top: 8C
  turn: Nonato
  clockwise: false
script:
  - Nonato: play AC
prompt:
  pt: O jogo está no sentido anti-horário, e Nonato vai jogar o A♣. Quem joga depois?
  en: Play is going anticlockwise, and Nonato is about to play the A♣. Who plays next?
ask: turn
hints:
  - pt: "Siga o sentido do jogo a partir de Nonato: quem seria o próximo?"
    en: "Follow the direction of play from Nonato: who would be next?"
  - pt: Graça é pulada, e joga Zeca.
    en: Graça is skipped, and Zeca plays.
explanation:
  pt: O ás pula o próximo no sentido em que o jogo está, seja ele qual for.
  en: The Ace skips the next player in whichever direction play is going.
