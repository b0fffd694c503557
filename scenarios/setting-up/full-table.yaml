title:
  pt: Cabe mais um?
  en: Room for one more?
teaches: [1]
learner: Rita
table:
  hands:
    Rita: [3H, 6D, 5H, 2C, 2D, 6H]
    Zeca: [4C, 2S, 6H, 6C, 3C]
    Lia: [3D, 4S, 3C, 2H, 4D, 8H]
    Chico: [10S, 8D, 2D, 10H, 5D, 5C, 5D]
    Graça: [8H, 8S, 6S, 4H, 10C]
    Tião: [8S, 5H, 10D, 3S, 10H, 10C]
    Davi: [6C, 8D, 8C, 3S, 5C, 10D]
  top: 4S
  turn: Zeca
prompt:
  pt: Já são sete na mesa, e tem mais gente chegando. Até quantos podem jogar?
  en: Seven are playing, and more people are arriving. What is the most that can play?
ask: most-players
hints:
  - pt: Ainda cabe gente, mas pouca.
    en: There is still room, but not much.
  - pt: O máximo é 8.
    en: The most is 8.
explanation:
  pt: Cabem até oito. Os autores recomendam até seis, porque com mais a rodada demora.
  en: Up to eight can play. The authors recommend six at most, as more makes a round long.
