title: {pt: O 9, en: The 9}
teaches: [previous-draws]
learner: Visitante
table:
  hands:
    Visitante: [6D, 9D, 9S, 5C]
    Tonho: [3H, 8C, 2C, 5H]
    Ciço: [8D, 2H, 5D, 10D]
    Zefa: [2D, 2C, 5H]
  top: 8D
  turn: Zefa
  stock: [3S]
moves:
  - Zefa: play 2D
prompt:
  pt: O 9 faz quem vem antes comprar uma. Dê esse presente a Zefa.
  en: A 9 makes the player before you draw one. Give Zefa that present.
goal: {draws: Zefa}
hints:
  - {pt: "Qual dos seus 9 serve no 2♦?", en: "Which of your 9s fits the 2♦?"}
  - {pt: Vai de 9♦., en: Go with the 9♦.}
explanation:
  pt: Sem defesa! Mas Zefa não esquece.
  en: No defence! But Zefa never forgets.
