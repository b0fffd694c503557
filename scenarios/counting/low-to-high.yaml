title:
  pt: Da menor para a maior
  en: Lowest to highest
teaches: [24]
learner: Rita
table:
  hands:
    Rita: [8D, 4S]
    Bento: [6H]
    Lia: [KC, 5H]
    Chico: [2S, 3D]
  top: 10H
  turn: Bento
moves:
  - Bento: play 6H
prompt:
  pt: Bento bateu. Ponha as outras mãos em ordem, da menor soma para a maior.
  en: Bento went out. Put the other hands in order, from the lowest count to the highest.
ask: ranking
hints:
  - pt: Some cada mão antes de comparar, a sua também.
    en: Count each hand before you compare, yours too.
  - pt: Chico tem 5, você tem 12 e Lia tem 15.
    en: Chico has 5, you have 12 and Lia has 15.
explanation:
  pt: É essa ordem que decide quem ganha pontos além de quem bateu.
  en: This order decides who scores besides the player who went out.
