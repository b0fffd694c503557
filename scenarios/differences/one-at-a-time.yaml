title:
  pt: Uma de cada vez
  en: One at a time
teaches: [7, 19]
learner: Chico
table:
  hands:
    Chico: [10D, 6D, 5S, 3D]
    Luzia: [6H, 6C, 4C, 10D]
    Davi: [4S, 8C, 10S]
    Jandira: [4C, 2H, 3C, 4H, 8S]
    Bento: [8C, 6D, 2D, 3S]
  top: 10H
  turn: Luzia
script:
  - Luzia: play 6H
  - Luzia: play 6C
prompt:
  pt: >-
    Luzia tem quatro cartas e vai baixar dois 6 de uma vez, como faz em casa. Com quantas ela fica?
  en: >-
    Luzia has four cards and is about to put down two 6s together, as she does at home. How many
    will she have?
ask: cards Luzia
hints:
  - pt: Depois do primeiro 6, de quem é a vez?
    en: After the first 6, whose turn is it?
  - pt: "Um 6 sai, o outro volta, e vem uma de castigo: 4."
    en: "One 6 goes, the other comes back, and she draws a penalty card: 4."
explanation:
  pt: É uma carta por vez. O segundo 6 já é jogada fora da vez, e Luzia termina como começou.
  en: >-
    It is one card a turn. The second 6 is a play out of turn, and Luzia ends up where she began.
