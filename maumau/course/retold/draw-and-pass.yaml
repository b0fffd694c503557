title: {pt: Nada serve, en: Nothing fits}
teaches: [8, 7]
learner: Visitante
table:
  hands:
    Visitante: [4H, 10C, 5C]
    Tonho: [3H, 6H, 2C, 8C]
    Ciço: [8D, 3S, 4H, 6C]
    Zefa: [4D, 2S, 10D, 10S]
  top: 3S
  turn: Zefa
  stock: [6D]
moves:
  - Zefa: play 2S
prompt:
  pt: Nada seu serve no 2♠. Toque em Comprar. Se ainda não der, passe.
  en: Nothing of yours fits the 2♠. Tap Draw. Still nothing? Pass.
goal: {passes: Visitante}
hints:
  - {pt: Só passa quem já comprou., en: You can pass only after you draw.}
  - {pt: "Compre. O 6♦ não serve, então passe.", en: "Draw. The 6♦ does not fit, so pass."}
explanation:
  pt: É uma compra por vez. Se servir, pode jogar na hora.
  en: One draw a turn. If it fits, you can play it right away.
