title:
  pt: Valete em valete
  en: Jack on Jack
teaches: [11]
learner: Iracema
table:
  hands:
    Iracema: [JH, 6C, AD, QS, 5D, 9C]
    Zeca: [JC, 4C, 4H, 3H]
    Rita: [8C, 8H, 2S, 6S, 3H]
    Chico: [3D, 10S, 3S, 2H]
    Ana: [6D, 2C, 6C, 5C]
  top: 10H
  turn: Zeca
  clockwise: false
moves:
  - Zeca: play JC
  - Zeca: call diamonds
prompt:
  pt: Zeca pediu ouros. Marque todas as cartas que você pode jogar.
  en: Zeca called diamonds. Pick every card that you can play.
ask: playable
hints:
  - pt: Além do naipe pedido, há uma carta que não precisa combinar.
    en: Besides the called suit, one kind of card need not match.
  - pt: Servem o A♦, o 5♦ e o J♥.
    en: The A♦, the 5♦ and the J♥.
explanation:
  pt: >-
    Serve qualquer carta de ouros, especial ou não. Outro valete também, e aí quem pede o naipe é
    você.
  en: Any diamond goes, special or not. So does another Jack, and then you call the suit.
