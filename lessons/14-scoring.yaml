title:
  pt: 100, 50 e 25
  en: 100, 50 and 25
summary:
  pt: Quem pontua em cada rodada.
  en: Who scores in each round.
card: 5D
intro:
  pt: >-
    Na partida por pontos, quem bate ganha 100. Entre os outros, a mão de menor soma ganha 50, e a
    segunda menor, 25.
  en: >-
    In a match for points, going out scores 100. Among the others, the lowest hand scores 50, and
    the second lowest 25.
closing:
  pt: Mesmo sem chance de bater, vale a pena brigar pela menor mão.
  en: Even with no hope of going out, the lowest hand is worth fighting for.
scenarios:
  - one-hundred
  - fifty
  - twenty-five
  - out-of-the-points
  - play-for-fifty
  - equal-hands
  - no-place-skipped
