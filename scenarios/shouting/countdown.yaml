title:
  pt: Três, dois, um
  en: Three, two, one
teaches: [13, 10]
learner: Bento
table:
  hands:
    Bento: [2C, 8D, 5S]
    Lia: [6C, 10D, 2H, 10H, 5H]
    Nonato: [6D, 10S, 6H, 4D]
    Graça: [3D, 4S, 3S, 3H, 8H]
  top: 4C
  turn: Bento
  stock: [10D, 5S]
turns: 3
script:
  - Lia: play 6C
  - Nonato: play 6D
  - Graça: play 3D
  - Lia: play 10D
  - Nonato: play 10S
  - Graça: play 4S
prompt:
  pt: Bata em três jogadas. Em uma delas você vai precisar gritar.
  en: Go out in three turns. On one of them you will need to shout.
goal: {wins: Bento}
hints:
  - pt: O grito vem quando sobra uma carta, não duas.
    en: The shout comes when one card is left, not two.
  - pt: Jogue o 2♣. Depois o 8♦, e grite. Bata com o 5♠.
    en: Play the 2♣. Then the 8♦, and shout. Go out with the 5♠.
explanation:
  pt: O grito acompanha a penúltima carta. A última você só joga, sem precisar dizer nada.
  en: >-
    The shout goes with your last card but one. The last you simply play, with no need to say a
    thing.
