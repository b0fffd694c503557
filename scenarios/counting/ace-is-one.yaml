title:
  pt: O ás vale 1
  en: The Ace counts 1
teaches: [24]
learner: Bia
table:
  hands:
    Bia: [AS, QH, 6C]
    Nonato: [2S, 4D]
    Luzia: [4D, 2C, 10C]
    Zeca: [5D]
  top: 3D
  turn: Zeca
moves:
  - Zeca: play 5D
prompt:
  pt: >-
    Zeca bateu, e os outros somam a mão. Ás vale 1; K, Q e J valem 10; o resto, o número. Quanto dá
    a sua?
  en: >-
    Zeca went out, so the others count their hands. An Ace is 1; K, Q and J are 10; the rest, their
    number. What is yours?
ask: count Bia
hints:
  - pt: Troque cada letra pelo valor dela e some.
    en: Turn each letter into its value, then add.
  - pt: 1 + 10 + 6 = 17.
    en: 1 + 10 + 6 = 17.
explanation:
  pt: Quanto menor a soma, melhor. Se alguém está para bater, livre-se das cartas altas.
  en: The lower the count, the better. If somebody is about to go out, get rid of your high cards.
