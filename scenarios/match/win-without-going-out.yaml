title:
  pt: Reta final
  en: The home straight
teaches: [26, 23]
learner: Davi
table:
  hands:
    Davi: [9S, 8H]
    Rita: [AD, 2C]
    Zeca: [5H]
    Graça: [6S, 4D]
  top: 10H
  turn: Zeca
moves:
  - Zeca: play 5H
match:
  scoring: points
  rounds:
    - {Davi: 8, Rita: 0, Zeca: 14, Graça: 21}
    - {Davi: 0, Rita: 3, Zeca: 19, Graça: 11}
    - {Davi: 17, Rita: 0, Zeca: 6, Graça: 12}
prompt:
  pt: >-
    A partida vai a 300 pontos, e Zeca bateu. Some esta rodada ao placar: alguém ganhou a partida?
  en: >-
    The match is to 300 points, and Zeca went out. Add this round to the score: has anybody won the
    match?
ask: match-winner
hints:
  - pt: Zeca não é o único que pontua. Quem tem a menor mão?
    en: Zeca is not the only one who scores. Who has the lowest hand?
  - pt: "Rita: 250 + 50 = 300."
    en: "Rita: 250 + 50 = 300."
explanation:
  pt: Zeca ganhou a rodada, mas Rita ganhou a partida, com os 50 da menor mão.
  en: Zeca won the round, but Rita won the match, with the 50 for the lowest hand.
