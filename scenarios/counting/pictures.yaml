title:
  pt: As figuras
  en: Picture cards
teaches: [24]
learner: Davi
table:
  hands:
    Davi: [KD, QS, JH]
    Socorro: [3C, 2D, 10H]
    Tião: [2C]
    Graça: [5S, 2S]
  top: 8C
  turn: Tião
moves:
  - Tião: play 2C
prompt:
  pt: Rei, dama e valete valem todos o mesmo que um 10. Quanto soma a sua mão?
  en: King, Queen and Jack all count the same as a 10. What does your hand count?
ask: count Davi
hints:
  - pt: Nada de 11, 12 e 13.
    en: There is no 11, 12 or 13.
  - pt: 10 + 10 + 10 = 30.
    en: 10 + 10 + 10 = 30.
explanation:
  pt: As figuras ajudam durante a rodada, mas pesam se alguém bate antes de você usar.
  en: >-
    Picture cards help during a round, but weigh you down if somebody goes out before you use them.
