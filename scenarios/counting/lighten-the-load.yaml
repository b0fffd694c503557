title:
  pt: Alivie a mão
  en: Lighten the load
teaches: [24]
learner: Tião
table:
  hands:
    Tião: [AC, 8C, JD, 3S]
    Davi: [4H, 2C, 6C, 5D]
    Graça: [10D]
    Socorro: [2D, 5H, 6S]
  top: 3C
  turn: Tião
  stock: [4D]
prompt:
  pt: Graça pode bater ainda nesta volta. Jogue de modo a ficar com a menor soma possível.
  en: >-
    Graça may go out before you play again. Play so that you are left with the lowest count you
    can.
goal: {counts: {Tião: 12}}
hints:
  - pt: As quatro cartas servem. Qual pesa mais?
    en: All four cards can be played. Which weighs most?
  - pt: Jogue o J♦ e peça qualquer naipe.
    en: Play the J♦ and call any suit.
explanation:
  pt: Sem o valete, sobram 12. Guardar o curinga é bom, até alguém estar para bater.
  en: >-
    Without the Jack you count 12. Saving the wild card is good, until somebody is about to go out.
