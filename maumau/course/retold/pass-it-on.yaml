title: {pt: O troco de Zefa, en: Zefa hits back}
teaches: [12]
learner: Visitante
table:
  hands:
    Visitante: [5S, 7D, JD, 2C]
    Tonho: [10D, 5C, 2C, 6H]
    Ciço: [2H, 7C, 10H, 6C]
    Zefa: [7S, 7H, 2S, 3C]
  top: 4S
  turn: Zefa
  stock: [4H]
moves:
  - Zefa: play 7S
says:
  Zefa: {pt: Toma!, en: Take that!}
prompt:
  pt: O 7 deixa o próximo devendo duas cartas. Rebata com outro 7!
  en: A 7 leaves the next player owing two cards. Pass it on with another 7!
goal: {owes: {Tonho: 4}}
hints:
  - {pt: Serve 7 de qualquer naipe., en: A 7 of any suit will do.}
  - {pt: Vai de 7♦., en: Go with the 7♦.}
explanation:
  pt: "A dívida soma: Tonho deve quatro. Ou rebate, ou compra tudo."
  en: "Debts add up: Tonho owes four. He passes it on, or draws them all."
