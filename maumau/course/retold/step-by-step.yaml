title: {pt: Deixe suar, en: Let him sweat}
teaches: [16]
learner: Visitante
show: [window]
table:
  hands:
    Visitante: [4D, 10H, 2S]
    Tonho: [5H, 3S]
    Ciço: [4C, 6S, 10D]
    Zefa: [8C, 3D, 2C, 6D]
  top: 5S
  turn: Tonho
  stock: [8H, 4H]
moves:
  - Tonho: play 5H
turns: 0
pace: tap
script:
  - Ciço: draw
  - Ciço: play 8H
prompt:
  pt: "O exemplo dos autores: Tonho calou, e dá para denunciar até o próximo jogar. Toque em Seguir, deixe Ciço comprar e denuncie."
  en: "The authors' example: Tonho kept quiet, and you have until the next player plays. Tap Go on, let Ciço draw, then denounce."
goal: {last-moment: Tonho}
hints:
  - {pt: "Comprar não fecha o prazo. Jogar fecha.", en: "A draw leaves you time. A play does not."}
  - {pt: Toque em Seguir uma vez só e denuncie Tonho., en: "Tap Go on just once, then denounce Tonho."}
explanation:
  pt: Por um triz! Se Ciço jogasse ou passasse, já era.
  en: Just in time! Once Ciço played or passed, it would be too late.
