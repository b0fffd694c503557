title:
  pt: O pedido menos óbvio
  en: The unlikely call
teaches: [11, 10, 13]
learner: Chico
show: [hands]
table:
  hands:
    Chico: [JS, 4D]
    Bia: [2D, 6C, 5H, 8S]
    Nonato: [10C, 2H, 3S]
    Rita: [10D, 8H, 5S]
  top: 6H
  turn: Chico
  stock: [3C, 2C]
turns: 2
prompt:
  pt: Só o valete serve, e vai sobrar o 4♦. Peça o naipe certo e bata em duas jogadas.
  en: >-
    Only the Jack can be played, which leaves the 4♦. Call the right suit, and go out in two turns.
goal: {wins: Chico}
hints:
  - pt: O pedido só vale para Bia. O que importa é a carta que Rita deixa.
    en: Your call binds only Bia. What matters is the card that Rita leaves.
  - pt: "Pense de trás para a frente: Rita precisa jogar o 10♦. O que Nonato tem que jogar antes?"
    en: "Think backwards: Rita has to play the 10♦. What must Nonato play before that?"
  - pt: Jogue o J♠, grite e peça paus. Bata com o 4♦.
    en: Play the J♠, shout and call clubs. Go out with the 4♦.
explanation:
  pt: >-
    Pedindo ouros, o jogo voltaria em copas. Paus puxa 6♣, 10♣ e 10♦: o seu naipe chega na hora
    certa.
  en: >-
    Call diamonds, and it comes back as hearts. Clubs bring the 6♣, the 10♣ and the 10♦: your suit
    arrives right on time.
