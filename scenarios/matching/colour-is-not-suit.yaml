title:
  pt: As parecidas
  en: Look-alikes
teaches: [7]
learner: Caio
table:
  hands:
    Caio: [4H, 6H, 5C, 6S, 10D, 8H]
    Jandira: [3H, 5S, 5C, 4H, 5S]
    Nonato: [4C, 4D, 8D, 5H]
    Bia: [4S, 6H, 4D, 10C, 2H, 2S]
    Zeca: [6S, 10D, 8D]
    Socorro: [3C, 2C, 2D, 2H, 6C]
    Lia: [8S, 8S, 8C, 6C]
  top: 5D
  turn: Caio
prompt:
  pt: Cuidado com as parecidas. Marque só as cartas que servem no 5♦.
  en: Beware of look-alikes. Pick only the cards that go on the 5♦.
ask: playable
hints:
  - pt: Copas ♥ e ouros ♦ são naipes diferentes. E número vizinho não é número igual.
    en: Hearts ♥ and diamonds ♦ are different suits. And the next number is not the same number.
  - pt: Só o 5♣ e o 10♦.
    en: Only the 5♣ and the 10♦.
explanation:
  pt: A cor não conta, e sequência também não. Ou é o mesmo número, ou é o mesmo naipe.
  en: >-
    Colour does not count, and neither do runs. It is the same number or the same suit, nothing
    else.
