title:
  pt: Quem leva 50?
  en: Who takes 50?
teaches: [23, 24]
learner: Chico
table:
  hands:
    Chico: [8S, 6D]
    Lia: [3C]
    Bento: [KH]
    Graça: [2H, 4S]
  top: 10C
  turn: Lia
moves:
  - Lia: play 3C
prompt:
  pt: >-
    Lia bateu e ganha 100 pontos. Das outras mãos, a de menor soma ganha 50, e a segunda, 25. Quem
    leva os 50?
  en: >-
    Lia went out and scores 100. Of the other hands, the lowest count scores 50 and the next 25. Who
    takes the 50?
ask: scores 50
hints:
  - pt: Some cada mão. O rei vale 10.
    en: Count each hand. The King is 10.
  - pt: Graça, que soma 6.
    en: Graça, who counts 6.
explanation:
  pt: >-
    Graça (6) leva 50, e Bento (10), 25. A partida pode ser assim, por pontos, ou até um número
    combinado de vitórias.
  en: >-
    Graça (6) takes 50, and Bento (10) takes 25. A match is played like this, for points, or to an
    agreed number of round wins.
