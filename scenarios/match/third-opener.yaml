title:
  pt: A abertura vai rodando
  en: The opening goes round
teaches: [6]
learner: Bia
table:
  hands:
    Bia: [8S, 10H]
    Cícero: [6C]
    Luzia: [6C, 8C, 2S]
    Chico: [3H, 3S]
    Iracema: [2H, 4H, 6H, 4C]
  top: 3C
  turn: Cícero
moves:
  - Cícero: play 6C
match:
  scoring: wins
  first-opener: Luzia
  rounds: [Chico, Luzia]
prompt:
  pt: Luzia abriu a primeira rodada da partida, e a terceira acaba de terminar. Quem abre a quarta?
  en: Luzia opened the match's first round, and the third has just ended. Who opens the fourth?
ask: next-opener
hints:
  - pt: Ande um lugar no sentido horário para cada rodada.
    en: Go one seat clockwise for each round.
  - pt: Chico abriu a segunda, e Iracema, a terceira. Agora é você.
    en: Chico opened the second, and Iracema the third. Now it is you.
explanation:
  pt: A abertura dá a volta na mesa, sem olhar o placar. Assim chega a vez de todo mundo.
  en: The opening goes round the table, whatever the score. So everybody gets a turn at it.
