title:
  pt: Não precisa ser maior
  en: It need not be higher
teaches: [7]
learner: Lia
table:
  hands:
    Lia: [8D, 2C, 6H, 4D]
    Zeca: [8H, 10D, 2H, 2H, 4C]
    Rita: [4H, 5D, 5D]
    Chico: [3D, 2D, 4D, 8C]
  top: 10C
  turn: Lia
  stock: [5S]
prompt:
  pt: "Todas as suas cartas são menores que o 10♣. Mesmo assim, uma delas serve: jogue essa."
  en: "All your cards are lower than the 10♣. One of them matches all the same: play it."
goal: {discards: Lia}
hints:
  - pt: Você não tem 10. Sobra o naipe.
    en: You have no 10. That leaves the suit.
  - pt: O 2♣ é de paus, como o 10♣.
    en: The 2♣ is a club, like the 10♣.
explanation:
  pt: Aqui nenhuma carta ganha da outra. Sendo do mesmo naipe, qualquer número serve.
  en: No card beats another in this game. Within a suit, any number will do.
