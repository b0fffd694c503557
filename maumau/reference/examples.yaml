# The Rules page's examples, each titled with its rule. Those that need a deal are in examples.py.
---
title: 2
table:
  hands: {Ana: [5H, 5H, 8C], Bia: [5D, 3S, 9C], Caio: [4C, 6C, 10D], Duda: [2S, 8D, 3C]}
  top: 5S
  turn: Ana
moves:
  - Ana: play 5H
expect: {hands: {Ana: [5H, 8C]}}
---
title: 5
table:
  hands: {Ana: [2H, 4D, 8C], Bia: [5D, 3S, 9C], Caio: [4C, 6H, 10D], Duda: [2S, 8D, 3C]}
  opener: Ana
  stock: [JS]
moves:
  - Ana: call diamonds
  - Bia: play 5D
expect: {hands: {Ana: [2H, 4D, 8C]}}
---
title: 7
table:
  hands: {Ana: [5H, 2D, 8C], Bia: [3H, 3S, 10C], Caio: [4C, 6C, 10D], Duda: [2S, 8D, 4S]}
  top: 5S
  turn: Ana
  stock: [8S]
moves:
  - Ana: play 5H
  - Bia: play 3H
  - Caio: draw
  - Caio: pass
expect: {top: 3H}
---
title: 8
table:
  hands: {Ana: [5H, 2D, 8C], Bia: [3H, 3S, 10C], Caio: [4C, 6C, 10D], Duda: [2S, 8D, 4S]}
  top: 5S
  turn: Ana
  stock: [4D, 6D]
moves:
  - Ana: draw
  - Ana: play 5H
  - Bia: draw
  - Bia: pass
expect: {turn: Caio}
---
title: 9
table:
  hands: {Ana: [3H, 2D, 8C], Bia: [4H, 3D, 10C], Caio: [4C, 6C, 10D], Duda: [2S, 8D, 4S]}
  top: 5S
  turn: Ana
  stock: [4D]
  rest: pile
moves:
  - Ana: draw
  - Ana: pass
  - Bia: draw
expect: {pile: 0}
---
title: 10
table:
  hands: {Ana: [7S], Bia: [4H, 3D, 10C], Caio: [4C, 6C, 10D], Duda: [2S, 8D, 4S]}
  top: 5S
  turn: Ana
moves:
  - Ana: play 7S
expect: {winner: Ana}
---
title: skip
table:
  hands: {Ana: [AS, 2D, 8C], Bia: [4S, 3D, 10C], Caio: [4C, 6S, 10D], Duda: [2H, 8D, 4H]}
  top: 5S
  turn: Ana
moves:
  - Ana: play AS
  - Caio: play 6S
expect: {turn: Duda}
---
title: reverse
table:
  hands: {Ana: [QS, 2D, 8C], Bia: [4S, 3D, 10C], Caio: [4C, 6S, 10D], Duda: [2S, 8D, 4H]}
  top: 5S
  turn: Ana
moves:
  - Ana: play QS
  - Duda: play 2S
expect: {turn: Caio}
---
title: previous-draws
table:
  hands: {Ana: [9S, 2D, 8C], Bia: [4S, 3D, 10C], Caio: [4C, 6H, 10D], Duda: [2H, 8D, 4H]}
  top: 5S
  turn: Ana
  stock: [3C]
moves:
  - Ana: play 9S
  - Bia: play 4S
expect: {hands: {Duda: [2H, 8D, 4H, 3C]}}
---
title: 11
table:
  hands: {Ana: [JD, 2H, 8H], Bia: [4S, 3D, 10C], Caio: [4C, 6H, 10D], Duda: [2S, 8D, 4H]}
  top: 5S
  turn: Ana
  stock: [3C]
moves:
  - Ana: play JD
  - Ana: call hearts
  - Bia: draw
  - Bia: pass
  - Caio: play 6H
expect: {top: 6H}
---
title: 12
table:
  hands: {Ana: [7S, 2D, 8C], Bia: [7H, 3D, 10C], Caio: [4C, 6H, 10D], Duda: [2S, 8H, 4D]}
  top: 5S
  turn: Ana
  stock: [3C, 2C, 5D, 6S]
moves:
  - Ana: play 7S
  - Bia: play 7H
  - Caio: draw
  - Duda: play 8H
expect: {owed: 0}
---
title: 13
table:
  hands: {Ana: [5H, 8C], Bia: [3H, 3S, 10C], Caio: [4C, 6C, 10D], Duda: [2S, 8D, 4S]}
  top: 5S
  turn: Ana
moves:
  - Ana: play 5H
  - Ana: shout
  - Bia: play 3H
expect: {denounceable: null}
---
title: 14
table:
  hands: {Ana: [5H, 8C], Bia: [3D, 3S, 10C], Caio: [4C, 6C, 10D], Duda: [2S, 8D, 4S]}
  top: 5S
  turn: Ana
  stock: [2C]
moves:
  - Ana: shout
  - Ana: play 5H
  - Bia: draw
  - Ana: shout
  - Caio: denounce Ana
expect: {penalties: [{who: Ana, rule: missed-shout, cards: 5}]}
---
title: 15
table:
  hands: {Ana: [5H, 8C], Bia: [3H, 3S, 10C], Caio: [4C, 6C, 10D], Duda: [2S, 8D, 4S]}
  top: 5S
  turn: Ana
moves:
  - Ana: play 5H
  - Duda: denounce Ana
expect: {penalties: [{who: Ana, rule: missed-shout, cards: 5}]}
---
title: 16
table:
  hands: {Ana: [5H, 8C], Bia: [3D, 3S, 10C], Caio: [4C, 6C, 10D], Duda: [2S, 8D, 4S]}
  top: 5S
  turn: Ana
  stock: [2H]
moves:
  - Ana: play 5H
  - Bia: draw
  - Bia: play 2H
  - Caio: denounce Ana
expect: {penalties: [{who: Caio, rule: late-denunciation, cards: 5}]}
---
title: 17
table:
  hands: {Ana: [5H, 8C], Bia: [3H, 3S, 10C], Caio: [4C, 6C, 10D], Duda: [2S, 8D, 4S]}
  top: 5S
  turn: Ana
moves:
  - Ana: play 5H
  - Ana: shout
  - Caio: denounce Ana
expect: {penalties: [{who: Caio, rule: wrong-denunciation, cards: 5}]}
---
title: 18
table:
  hands: {Ana: [5H, 2D, 8C], Bia: [3H, 3S, 10C], Caio: [4C, 6C, 10D], Duda: [2S, 8D, 4S]}
  top: 5S
  turn: Ana
  stock: [4D]
moves:
  - Ana: play 8C
  - Ana: play 5H
expect: {penalties: [{who: Ana, rule: wrong-card, cards: 1}]}
---
title: 19
table:
  hands: {Ana: [5H, 2D, 8C], Bia: [3H, 3S, 10C], Caio: [4C, 6C, 10D], Duda: [2S, 8D, 4S]}
  top: 5S
  turn: Ana
  stock: [4D]
moves:
  - Bia: play 3S
  - Ana: play 5H
expect: {penalties: [{who: Bia, rule: out-of-turn, cards: 1}]}
---
title: 20
table:
  hands: {Ana: [5H, 2D, 8C], Bia: [3H, 3S, 10C], Caio: [4C, 6C, 10D], Duda: [2S, 8D, 4S]}
  top: 5S
  turn: Ana
moves:
  - Bia: collude Duda
expect: {penalties: [{who: Bia, rule: collusion, cards: 1}, {who: Duda, rule: collusion, cards: 1}]}
---
title: 21
table:
  hands: {Ana: [JD, 2H, 8H], Bia: [4C, 3C, 10C], Caio: [4S, 6H, 10D], Duda: [2S, 8D, 4H]}
  top: 5S
  turn: Ana
moves:
  - Ana: play JD
  - Bia: influence
  - Ana: call hearts
expect: {penalties: [{who: Bia, rule: influence, cards: 1}]}
---
title: 22
table:
  hands: {Ana: [3H, 2D, 8C], Bia: [4H, 3S, 10C], Caio: [4C, 6C, 10D], Duda: [2S, 8D, 4S]}
  top: 5S
  turn: Ana
  stock: [4D, 6H]
moves:
  - Ana: play 8C
  - Ana: draw
  - Ana: pass
expect: {penalties: [{who: Ana, rule: wrong-card, cards: 1}]}
---
title: 23
table:
  hands: {Ana: [5H], Bia: [2C, 3D], Caio: [4C, 8D], Duda: [10S, 9H]}
  top: 5S
  turn: Ana
moves:
  - Ana: play 5H
expect: {points: {Ana: 100, Bia: 50, Caio: 25, Duda: 0}}
---
title: 24
table:
  hands: {Ana: [5H], Bia: [AC, KD, 7H], Caio: [QC, JD], Duda: [AS, 2H, 3C, 4D]}
  top: 5S
  turn: Ana
moves:
  - Ana: play 5H
expect: {counts: {Bia: 18, Caio: 20, Duda: 10}}
---
title: 25
table:
  hands: {Ana: [5H], Bia: [6D], Caio: [2C, 4H], Duda: [AS, KH]}
  top: 5S
  turn: Ana
moves:
  - Ana: play 5H
expect: {points: {Bia: 50, Caio: 50, Duda: 25}}
---
title: 26
table:
  hands: {Ana: [5H], Bia: [2C, 3D], Caio: [4C, 8D], Duda: [10S, 9H]}
  top: 5S
  turn: Ana
moves:
  - Ana: play 5H
expect: {winner: Ana}
