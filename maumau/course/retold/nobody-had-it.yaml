title: {pt: Pedido é pedido, en: A call is a call}
teaches: [11]
learner: Visitante
table:
  hands:
    Visitante: [3D, 10D, 5C, 8H]
    Tonho: [8S, 5H, 6D, 2S]
    Ciço: [JD, 4C, 2C, 8H]
    Zefa: [2H, 6S, 4D]
  top: 8S
  turn: Ciço
  stock: [3H, 10S]
moves:
  - Ciço: play JD
  - Ciço: call clubs
  - Zefa: draw
  - Zefa: pass
prompt:
  pt: Ciço pediu um naipe, e Zefa passou. O pedido vale até alguém jogar. É com você.
  en: Ciço called a suit, and Zefa passed. A call stands until somebody plays. Over to you.
goal: {discards: Visitante}
hints:
  - {pt: "Que naipe Ciço pediu?", en: "Which suit did Ciço call?"}
  - {pt: Ainda é paus. Vai de 5♣., en: It is still clubs. Go with the 5♣.}
explanation:
  pt: Vale o naipe pedido, não o do valete.
  en: The called suit counts, not the Jack's own.
