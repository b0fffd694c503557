title: {pt: Gritou tarde, en: A slow shout}
teaches: [14, 16]
learner: Visitante
table:
  hands:
    Visitante: [4D, 10H, 2S]
    Tonho: [5H, 3S, 8D, 2C, 6H, 4S]
    Ciço: [6S, 10D]
    Zefa: [8C, 3D, 2C]
  top: 5S
  turn: Ciço
  stock: [4H]
moves:
  - Ciço: play 6S
  - Zefa: draw
  - Ciço: shout
turns: 0
prompt:
  pt: "O grito tem prazo mais curto: pela nossa regra, só até o próximo comprar ou jogar. Alguém aí merece denúncia?"
  en: "A shout has less time: by house ruling, only until the next player draws or plays. Does anybody here deserve denouncing?"
goal: {caught: Ciço}
hints:
  - {pt: "Ciço gritou antes ou depois da compra de Zefa?", en: "Did Ciço shout before Zefa drew, or after?"}
  - {pt: "O grito não valeu, e Zefa ainda não jogou. Denuncie Ciço.", en: "The shout did not count, and Zefa has not played. Denounce Ciço."}
explanation:
  pt: Zefa comprou. Era tarde para gritar, mas não para denunciar.
  en: Zefa drew. That was too late to shout, but not to denounce.
