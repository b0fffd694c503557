title:
  pt: Contar a mão
  en: Counting a hand
summary:
  pt: Quanto vale o que sobrou.
  en: What your leftover cards count.
card: 10C
intro:
  pt: Quando alguém bate, os outros somam as cartas que sobraram. Quanto menor a soma, melhor.
  en: >-
    When somebody goes out, the others add up the cards that they have left. The lower the count,
    the better.
closing:
  pt: Ás vale 1, figura vale 10, o resto vale o número. Agora veja o que a menor mão ganha.
  en: An Ace is 1, a picture card 10, the rest their number. Now see what the lowest hand wins.
scenarios:
  - numbers
  - pictures
  - ace-is-one
  - no-surcharge
  - low-to-high
  - lighten-the-load
  - more-is-less
