title:
  pt: O desempate
  en: The tie-break
teaches: [3]
learner: Davi
table:
  hands:
    Davi: [3D, 10S, 8C, 2S, 4D, 6H, 5C]
    Luzia: [10H, 2C, 5H, 3S, 4S, 10C, 8H]
    Cícero: [5S, 10D, 4S, 4C, 8D, 10D, 3C]
    Ana: [6S, 5H, 3S, 4D, 6C, 8C, 6S]
  opener: Ana
  stock: [10S]
draws:
  - {Davi: KC, Luzia: AH, Cícero: QS, Ana: AD}
  - {Luzia: 2S, Ana: 4H}
prompt:
  pt: >-
    Luzia e Ana empataram com ases e tiraram de novo, duas cartas baixas. Você tinha um rei. Quem
    abre?
  en: Luzia and Ana tied with Aces and drew again, two low cards. You had a King. Who opens?
ask: starter
hints:
  - pt: Quem ficou fora do empate ainda concorre?
    en: Is anybody outside the tie still in the running?
  - pt: "Ana: o 4♥ ganha do 2♠."
    en: "Ana: the 4♥ beats the 2♠."
explanation:
  pt: O desempate é só entre os empatados. O seu rei já tinha perdido para os ases.
  en: A tie-break is between those tied and nobody else. Your King had already lost to the Aces.
