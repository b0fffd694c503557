title:
  pt: Comprar e passar
  en: Drawing and passing
summary:
  pt: O que fazer quando nada serve.
  en: What to do when nothing matches.
card: 3C
intro:
  pt: As cartas viradas para baixo são o monte. Quem não tem o que jogar compra uma carta dele.
  en: The face-down cards are the stock. A player with nothing to play draws one card from it.
closing:
  pt: Uma compra por vez, e só depois dela se passa. Agora vêm as cartas que mexem com a mesa.
  en: One draw a turn, and a pass only after it. Next come the cards that stir up the table.
scenarios:
  - draw-one
  - lucky-draw
  - draw-and-pass
  - keep-a-card
  - second-thoughts
  - empty-stock
  - still-their-turn
  - near-misses
