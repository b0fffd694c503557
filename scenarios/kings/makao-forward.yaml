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
  - pt: Descarte o K♦.
    en: Discard the K♦.
explanation:
  pt: >-
    Nesta regra da casa, inspirada no Makao polonês, o rei vermelho cria uma dívida de cinco cartas.
  en: Under this house ruling, modelled on Polish Makao, a red King makes a debt of five cards.
