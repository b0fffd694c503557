title: {pt: O ás, en: The Ace}
teaches: [skip, 19]
learner: Visitante
table:
  hands:
    Visitante: [10C, AS, 4C, AH]
    Tonho: [6H, 2C]
    Ciço: [8D, 6C, 2D, 5S]
    Zefa: [4D, 10D, 10S]
  top: 4H
  turn: Visitante
  stock: [2S]
says:
  Tonho: {pt: Tô quase!, en: Nearly there!}
prompt:
  pt: O ás (A) pula quem vem depois. Tonho está se achando. Pule a vez dele!
  en: An Ace (A) skips the next player. Tonho is getting cocky. Skip him!
goal: {skipped: Tonho}
hints:
  - {pt: O ás também tem que servir no 4♥., en: An Ace has to fit the 4♥ too.}
  - {pt: Vai de A♥., en: Go with the A♥.}
explanation:
  pt: Tonho só olha. Quem joga fora da vez compra uma.
  en: Tonho just watches. Playing out of turn costs a card.
