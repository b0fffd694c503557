title: {pt: MAUMAU!, en: MAUMAU!}
teaches: [13, 10]
learner: Visitante
table:
  hands:
    Visitante: [6D, 10S]
    Tonho: [4D, 6H, 2C]
    Ciço: [4S, 8C, 2H]
    Zefa: [2S, 8H, 5C]
  top: 3D
  turn: Visitante
  stock: [5H]
turns: 2
script:
  - Tonho: play 4D
  - Ciço: play 4S
  - Zefa: play 2S
prompt:
  pt: Sobrou uma carta? Grite na hora! Jogue e toque em MAUMAU! Depois jogue a última, e você ganha.
  en: One card left? Shout at once! Play, then tap MAUMAU! Play your last card next, and you win.
goal: {shouts: Visitante, wins: Visitante}
hints:
  - {pt: "Primeiro a carta, depois o grito.", en: "First the card, then the shout."}
  - {pt: Jogue o 6♦ e grite. Depois vai de 10♠., en: Play the 6♦ and shout. Then go with the 10♠.}
explanation:
  pt: Ficar sem cartas é bater! Se esquecer o grito e alguém notar, você compra cinco.
  en: That is going out! Forget to shout, and if somebody notices, you draw five.
