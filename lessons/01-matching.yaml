title:
  pt: A carta que serve
  en: What fits
summary:
  pt: Mesmo número ou mesmo naipe.
  en: The same number or the same suit.
card: 5H
intro:
  pt: >-
    Ganha a rodada quem ficar sem cartas primeiro. Na sua vez, jogue uma que combine com a carta
    da mesa.
  en: >-
    The first player with no cards wins the round. On your turn, play one that matches the card
    on the table.
closing:
  pt: "Número ou naipe: o jogo inteiro nasce daí. E quando nada combina? É a próxima lição."
  en: >-
    Number or suit: the whole game grows from that. And when nothing matches? That is the next
    lesson.
scenarios:
  - first-card
  - lower-is-fine
  - change-the-suit
  - every-match
  - twins
  - top-card-only
  - going-out
  - colour-is-not-suit
