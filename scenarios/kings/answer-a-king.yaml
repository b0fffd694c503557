title:
  pt: Responda ao rei
  en: Answer a King
teaches: [kings, 12]
learner: Lia
follows: [red K, black K]
table:
  hands:
    Lia: [4S, KH, 8D, KC]
    Cícero: [2S, 2H, 3C, 2H]
    Jandira: [4C, 2D, 10D, 5D, 8C]
    Caio: [KS, 2D, 6H, 2C]
  top: 10S
  turn: Caio
moves:
  - Caio: play KS
prompt:
  pt: >-
    Pela regra da casa. Rei preto: {black K}. Rei vermelho: {red K}. Dívida se passa adiante, como no 7.
    Marque tudo o que pode jogar no K♠.
  en: >-
    By house ruling. Black King: {black K}. Red King: {red K}. A debt can be passed on, as with 7s.
    Pick all that you can play on the K♠.
ask: playable
hints:
  - pt: Veja na mesa se você está devendo. Com dívida, naipe igual não basta.
    en: See on the table whether you owe cards. With a debt, the same suit is not enough.
  - pt: >-
      Com dívida, só vale um rei de mesmo efeito ou carta que anule. Sem dívida, qualquer rei ou
      espadas.
    en: >-
      With a debt, only a King of the same effect or a card that cancels. With none, any King or spade.
explanation:
  pt: >-
    Numa dívida, um rei de mesmo efeito a passa adiante, e naipe igual não livra. Quem criou o jogo
    diz que os reis são especiais, mas não diz como: cada mesa decide, em Regras.
  en: >-
    On a debt, a King of the same effect passes it on, and the same suit is no way out. The game's
    authors call Kings special but never say how: each table decides, under Rules.
