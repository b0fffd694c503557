title:
  pt: Bumerangue
  en: Boomerang
teaches: [reverse, 10, 13]
learner: Nonato
show: [hands]
table:
  hands:
    Nonato: [QH, 4S]
    Ana: [8S, 5D, 3D]
    Davi: [8C, 10D, 2H]
    Graça: [QS, 2C, 6D]
  top: 4H
  turn: Nonato
  stock: [3C, 2D]
turns: 2
prompt:
  pt: Bata em duas jogadas. Nem sempre a vez precisa dar a volta na mesa.
  en: Go out in two turns. The turn need not always go all the way round.
goal: {wins: Nonato}
hints:
  - pt: Se o jogo inverter, o que Graça pode jogar?
    en: If play reverses, what can Graça play?
  - pt: A dama dela inverte de novo e deixa espadas na mesa.
    en: Her Queen reverses it again, and leaves spades on top.
  - pt: Jogue a Q♥ e grite. Bata com o 4♠.
    en: Play the Q♥ and shout. Go out with the 4♠.
explanation:
  pt: Duas damas seguidas devolvem a vez a quem jogou a primeira. Ana e Davi nem tocaram nas cartas.
  en: >-
    Two Queens in a row return the turn to whoever played the first. Ana and Davi never touched a
    card.
