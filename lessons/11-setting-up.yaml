title:
  pt: Montar a mesa
  en: Setting up
summary:
  pt: Quem joga, com que cartas, e quem abre.
  en: Who plays, with which cards, and who opens.
card: AS
intro:
  pt: >-
    Jogam de 4 a 8 pessoas, com dois baralhos sem curingas. Antes da primeira rodada, cada uma tira
    uma carta: a mais alta abre o jogo.
  en: >-
    The game takes 4 to 8 players, and two decks with no jokers. Before the first round each player
    draws a card, and the highest opens.
closing:
  pt: Mesa montada e sorteio feito. As cartas voltam para o baralho, e é hora de distribuir.
  en: The table is set and the draw is done. The cards go back in the deck, and it is time to deal.
scenarios:
  - enough-players
  - full-table
  - two-decks
  - highest-opens
  - ace-is-high
  - a-tie
  - second-draw
