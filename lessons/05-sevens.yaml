title:
  pt: O 7 e a dívida
  en: 7s and debts
summary:
  pt: Pague ou passe adiante.
  en: Pay up or pass it on.
card: 7D
intro:
  pt: >-
    O 7 deixa o próximo devendo duas cartas. Quem deve tem duas saídas: comprar a dívida ou
    jogar outro 7.
  en: >-
    A 7 leaves the next player owing two cards. A player in debt has two ways out: draw what is
    owed, or play another 7.
closing:
  pt: Contra um 7, só outro 7. Vale a pena guardar um para a hora do aperto.
  en: Against a 7, only another 7. It pays to keep one for a tight spot.
scenarios:
  - two-for-you
  - pay-up
  - pass-it-on
  - snowball
  - paying-ends-the-turn
  - already-paid
  - round-the-table
  - no-jack-on-a-debt
