title:
  pt: Guerra de setes
  en: A war of 7s
teaches: [12, 10, 13]
learner: Bento
show: [hands]
table:
  hands:
    Bento: [4H, 7H, 7S]
    Jandira: [7D, 4C, 2D]
    Cícero: [7D, 10C, 6S]
    Luzia: [7H, 6H, 2C]
  top: 3H
  turn: Bento
  stock: [5D, 5S]
turns: 3
prompt:
  pt: Todo mundo tem um 7. Bata em três jogadas.
  en: Everybody holds a 7. Go out in three turns.
goal: {wins: Bento}
hints:
  - pt: Você tem dois 7, então a dívida que der a volta não para em você.
    en: You hold two 7s, so a debt that comes round does not stop with you.
  - pt: Com Jandira pagando, Cícero e Luzia trazem o jogo de volta para copas.
    en: With Jandira paying, Cícero and Luzia bring the play back to hearts.
  - pt: Jogue o 7♥. Depois o 7♠, e grite. Bata com o 4♥.
    en: Play the 7♥. Then the 7♠, and shout. Go out with the 4♥.
explanation:
  pt: >-
    Numa dívida, as respostas são forçadas, e o seu segundo 7 cai em qualquer naipe. O 4♥ primeiro
    deixaria você sem saída em paus.
  en: >-
    In a debt the answers are forced, and your second 7 goes on any suit. The 4♥ first would have
    left you stranded in clubs.
