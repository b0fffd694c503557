title: {pt: Pule a Bia, en: Skip Bia}
teaches: [skip]
learner: Ana
table:
  hands:
    Ana: [AS, 5H, 8C, 4D]
    Bia: [2S]
    Caio: [4C, 6H, 10D]
    Duda: [6S, 3D, 2C]
  top: 5S
  turn: Ana
prompt:
  pt: Bia tem uma carta só. Faça-a perder a vez.
  en: Bia holds just one card. Make her lose her turn.
goal: {skipped: Bia}
hints:
  - pt: Uma das suas cartas é especial.
    en: One of your cards is special.
  - pt: O ás pula quem vem depois.
    en: An Ace skips the next player.
explanation:
  pt: O A♠ combina com o 5♠, e a vez pula para Caio.
  en: The A♠ goes on the 5♠, and the turn jumps to Caio.
