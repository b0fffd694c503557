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
    Reis (K), pela regra da casa. Preto: {black K}. Vermelho: {red K}. Se há dívida, é como a do 7.
    Marque tudo o que serve no K♠.
  en: >-
    Kings (K), by house ruling. Black: {black K}. Red: {red K}. Any debt works like a 7's. Pick all
    that go on the K♠.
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
    Os autores dizem que o rei preto e o vermelho são especiais, mas não dizem como. Cada mesa
    decide, e você pode trocar em Regras.
  en: >-
    The authors call the black and the red King special, but never say how. Each table decides, and
    you can change it under Rules.
