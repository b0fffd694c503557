title:
  pt: Espere a sua vez
  en: Wait your turn
teaches: [19, reverse]
learner: Luzia
table:
  hands:
    Luzia: [3H, 8S, 10D]
    Caio: [5S, 6C, 5C, 4D]
    Socorro: [5H, 5S, 10S, 8H, 4S]
    Chico: [QH, 2S, 10D, 3H]
  top: 6H
  turn: Chico
  stock: [2D]
moves:
  - Chico: play QH
script:
  - Socorro: play 5H
  - Caio: play 5S
prompt:
  pt: Você já estava com o 3♥ pronto, mas Chico jogou uma dama. Jogue só quando for a sua vez.
  en: You had the 3♥ ready, but Chico played a Queen. Play only when it is your turn.
goal: {discards: Luzia}
hints:
  - pt: A dama mandou o jogo para o outro lado.
    en: The Queen sent play the other way.
  - pt: Espere Socorro e Caio. Aí jogue o 8♠.
    en: Wait for Socorro and Caio. Then play the 8♠.
explanation:
  pt: >-
    Jogar fora da vez custa uma carta, mesmo que ela combine. Damas e ases são o que mais pega os
    apressados.
  en: >-
    Playing out of turn costs a card, even if it matches. Queens and Aces catch the hasty most
    often.
