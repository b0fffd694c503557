title:
  pt: Qual vai primeiro?
  en: Which goes first?
teaches: [11, 10, 13]
learner: Ana
show: [hands]
table:
  hands:
    Ana: [JS, 4H]
    Bento: [6H, 2D, 3S]
    Rita: [6C, 5D, 8S]
    Chico: [10C, 2S, 3D]
  top: 8H
  turn: Ana
  stock: [10D, 5S]
turns: 2
prompt:
  pt: As duas cartas servem agora. Bata em duas jogadas.
  en: Both cards can be played now. Go out in two turns.
goal: {wins: Ana}
hints:
  - pt: Qual das duas ainda vai servir se o naipe mudar?
    en: Which of the two will still go if the suit changes?
  - pt: Jogue o 4♥ e grite. Bata com o J♠.
    en: Play the 4♥ and shout. Go out with the J♠.
explanation:
  pt: >-
    O valete é a melhor última carta: só uma dívida impede que ele caia. Gaste antes a que depende
    do naipe.
  en: >-
    A Jack is the best last card: only a debt keeps it off the table. Spend the card that needs a
    suit first.
