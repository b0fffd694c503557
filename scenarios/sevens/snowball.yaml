title:
  pt: Bola de neve
  en: Snowball
teaches: [12]
learner: Ana
table:
  hands:
    Ana: [4S, 10H, 5D, 2D]
    Chico: [8C, 10H, 6S]
    Jandira: [7H, 4C, 4S, 10S]
    Tião: [7C, 8S, 3S, 3D, 3D]
    Bia: [7H, 2D, 6S]
    Nonato: [3H, 5H, 10C, 4D, 5S]
    Luzia: [10D, 8D, 10C, 4H]
    Davi: [3S, 6C, 10D]
  top: 6H
  turn: Jandira
script:
  - Jandira: play 7H
  - Tião: play 7C
  - Bia: play 7H
prompt:
  pt: Jandira, Tião e Bia vão jogar um 7 cada, em seguida. Quantas cartas Nonato fica devendo?
  en: Jandira, Tião and Bia are about to play a 7 each, in a row. How many cards will Nonato owe?
ask: owed
hints:
  - pt: Cada 7 acrescenta duas cartas.
    en: Each 7 adds two cards.
  - pt: 2 + 2 + 2 = 6.
    en: 2 + 2 + 2 = 6.
explanation:
  pt: A dívida soma, não dobra. Quem passa adiante não compra nada; quem não tem 7 leva tudo.
  en: >-
    A debt adds up; it does not double. Those who pass it on draw nothing, and the one with no 7
    takes it all.
