title:
  pt: Cada carta, seu número
  en: Each card its number
teaches: [24]
learner: Lia
table:
  hands:
    Lia: [3H, 8C, 5S]
    Chico: [4D]
    Rita: [2S, 8S]
    Bento: [4S, 2D, 8H]
  top: 6D
  turn: Chico
moves:
  - Chico: play 4D
prompt:
  pt: "Chico bateu. Carta de número vale o próprio número: quanto soma a sua mão?"
  en: "Chico went out. A number card counts its number: what does your hand count?"
ask: count Lia
hints:
  - pt: O naipe não importa. Some os três números.
    en: Suits do not matter. Add the three numbers.
  - pt: 3 + 8 + 5 = 16.
    en: 3 + 8 + 5 = 16.
explanation:
  pt: Conta-se o valor das cartas, não quantas são.
  en: You count what the cards are worth, not how many there are.
