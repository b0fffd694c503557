title:
  pt: O 9 pega quem vem antes
  en: The 9 hits back
teaches: [previous-draws]
learner: Bia
table:
  hands:
    Bia: [6D, 9D, 2S, 5C]
    Cícero: [3H, 8C, 2C, 5H, 8S]
    Graça: [8D, 2H, 5D, 10D]
    Tião: [2D, 2C, 5H]
  top: 8D
  turn: Tião
  stock: [3S]
moves:
  - Tião: play 2D
prompt:
  pt: O 9 faz quem vem antes comprar uma carta. Dê esse presente a Tião.
  en: A 9 makes the previous player draw one card. Give Tião that present.
goal: {draws: Tião}
hints:
  - pt: "Tião joga logo antes de você: ele é o anterior."
    en: "Tião plays just before you: he is the previous player."
  - pt: Jogue o 9♦.
    en: Play the 9♦.
explanation:
  pt: Tião compra na hora, sem defesa. O jogo segue para a frente, como sempre.
  en: Tião draws at once, with no defence. Play goes on forward as usual.
