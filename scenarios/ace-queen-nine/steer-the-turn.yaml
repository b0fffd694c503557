title:
  pt: Escolha quem joga
  en: Choose who plays
teaches: [skip, reverse]
learner: Luzia
table:
  hands:
    Luzia: [QS, 9S, AS, 3S, 8D]
    Caio: [2S, 4D, 6S]
    Rita: [4H, 2S, 5C, 4D, 6H, 10H]
    Bento: [8S, 3D]
    Socorro: [8C, 10S]
  top: 6S
  turn: Luzia
  stock: [4C]
prompt:
  pt: Rita é quem tem mais cartas. Com uma carta, faça a vez cair direto nela.
  en: Rita holds the most cards. With one card, make the turn go straight to her.
goal: {turn: Rita}
hints:
  - pt: Entre você e Rita há uma pessoa.
    en: One player sits between you and Rita.
  - pt: O A♠ pula Caio.
    en: The A♠ skips Caio.
explanation:
  pt: A dama daria a vez a Socorro; o 9 e o 3, a Caio. Só o ás chega a Rita.
  en: The Queen would give the turn to Socorro, the 9 and the 3 to Caio. Only the Ace reaches Rita.
