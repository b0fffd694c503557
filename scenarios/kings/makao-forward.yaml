title:
  pt: Vermelho ataca para a frente
  en: Red attacks forward
teaches: [kings, 12]
learner: Rita
rules: cearense-makao-kings
table:
  hands:
    Rita: [KD, KC, 3S, 8H]
    Caio: [6D, 5D]
    Graça: [2D, 2C, 3D, 2S, 5H]
    Bento: [4H, 8D, 3H, 5S]
  top: KS
  turn: Rita
  stock: [3C]
prompt:
  pt: Na sua mesa os dois reis atacam, cada um para um lado. Deixe Caio, o próximo, devendo 5.
  en: At your table both Kings attack, one each way. Make Caio, who is next, owe 5.
goal: {owes: {Caio: 5}}
hints:
  - pt: "Rei vermelho: {red K}."
    en: "A red King: {red K}."
  - pt: Jogue o K♦.
    en: Play the K♦.
explanation:
  pt: >-
    Na sua mesa, todo rei vermelho deixa o próximo devendo cinco. A ideia vem do Makao polonês, onde
    só atacam o rei de copas e o de espadas.
  en: >-
    At your table every red King leaves the next player owing five. The idea is from Polish Makao,
    where only the Kings of hearts and spades attack.
