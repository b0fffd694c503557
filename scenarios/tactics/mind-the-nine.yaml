title:
  pt: Tanto faz?
  en: Either one?
teaches: [previous-draws, 13, 10]
learner: Rita
show: [hands]
table:
  hands:
    Rita: [6H, 6S]
    Chico: [9H, 3S, 2C]
    Iracema: [3H, 8D, 5C]
    Bento: [10H, 4C, 2D]
  top: 6D
  turn: Rita
  stock: [8C, 5S]
turns: 2
prompt:
  pt: Dois 6 na mão, e parece que tanto faz. Bata em duas jogadas.
  en: Two 6s in your hand, and it looks like either will do. Go out in two turns.
goal: {wins: Rita}
hints:
  - pt: Quem joga depois de você pode fazer você comprar.
    en: The player after you can make you draw.
  - pt: Não dê a Chico uma carta em que o 9♥ sirva.
    en: Do not give Chico a card that his 9♥ goes on.
  - pt: Jogue o 6♠ e grite. Bata com o 6♥.
    en: Play the 6♠ and shout. Go out with the 6♥.
explanation:
  pt: >-
    Depois do seu MAUMAU, o perigo vem dos dois lados: o 7 de quem joga antes e o 9 de quem joga
    depois.
  en: >-
    After your MAUMAU, danger comes from both sides: a 7 from the player before you, and a 9 from
    the player after.
