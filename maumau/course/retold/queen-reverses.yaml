title: {pt: A dama, en: The Queen}
teaches: [reverse]
learner: Visitante
table:
  hands:
    Visitante: [3C, QC, 10D, QH]
    Tonho: [6H, 2C]
    Ciço: [8D, 6C, 2D, 5S]
    Zefa: [4D, 8H, 10S]
  top: 10C
  turn: Visitante
  stock: [6S]
says:
  Tonho: {pt: Agora vai!, en: My turn now!}
prompt:
  pt: A dama (Q) vira o sentido do jogo. Mande a vez de volta para Zefa.
  en: A Queen (Q) turns play round. Send the turn back to Zefa.
goal: {reverses: Visitante}
hints:
  - {pt: "Qual das suas damas serve no 10♣?", en: "Which of your Queens fits the 10♣?"}
  - {pt: Vai de Q♣., en: Go with the Q♣.}
explanation:
  pt: Coitado do Tonho! As setas mostram para onde o jogo roda.
  en: Poor Tonho! The arrows show which way play goes.
