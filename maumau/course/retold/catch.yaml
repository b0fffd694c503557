title: {pt: Pegou!, en: Caught!}
teaches: [15]
learner: Visitante
table:
  hands:
    Visitante: [4D, 10H, 8H, 4S]
    Tonho: [8C, 2D]
    Ciço: [4C, 4H, 6D]
    Zefa: [2C, 6S, 10H]
  top: 5C
  turn: Tonho
  stock: [5S]
moves:
  - Tonho: play 8C
turns: 0
prompt:
  pt: Tonho ficou com uma e não gritou! Toque nele duas vezes para denunciar. Nem precisa ser sua vez.
  en: Tonho is down to one and did not shout! Tap him twice to denounce him, even out of turn.
goal: {caught: Tonho}
hints:
  - {pt: Tonho está à sua esquerda., en: Tonho is on your left.}
  - {pt: Toque em Tonho e toque de novo., en: "Tap Tonho, then tap him again."}
explanation:
  pt: Cinco cartas para Tonho! Se ninguém fala, ele escapa.
  en: Five cards for Tonho! If nobody speaks up, he gets away.
