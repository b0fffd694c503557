title:
  pt: A carta virada
  en: The turned card
teaches: [5]
learner: Bia
table:
  hands:
    Bia: [2S, 10H, 4C, 6S, 5D, 3H, 8S]
    Tião: [10S, 5S, 10D, 2H, 3S, 10S, 6S]
    Iracema: [5H, 3D, 8H, 6C, 8H, 10C, 4H]
    Davi: [3H, 6H, 10D, 10H, 5D, 2D, 6D]
  opener: Davi
  stock: [4D]
prompt:
  pt: >-
    Davi abriu a rodada virando o 4♦ do monte, e isso já conta como a jogada dele. Continue o
    jogo.
  en: >-
    Davi opened the round by turning the 4♦ from the stock, and that counts as his play. Carry
    on.
goal: {discards: Bia}
hints:
  - pt: Davi já jogou. Quem vem depois dele é você.
    en: Davi has had his turn. You come after him.
  - pt: Jogue o 4♣ ou o 5♦.
    en: Play the 4♣ or the 5♦.
explanation:
  pt: "Quem abre não escolhe carta da mão: vira a de cima do monte, e a vez segue para a esquerda."
  en: >-
    The opener does not choose a card from the hand: they turn the top of the stock, and play moves
    to the left.
