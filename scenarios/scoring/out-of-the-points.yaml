title:
  pt: Só um 6
  en: Just a 6
teaches: [23]
learner: Socorro
table:
  hands:
    Socorro: [6S]
    Nonato: [2C, AD]
    Bia: [10D]
    Zeca: [5H]
    Iracema: [QC, 8S]
    Bento: [KS, 9D, 3H]
  top: 4D
  turn: Bia
moves:
  - Bia: play 10D
prompt:
  pt: Bia bateu, e você ficou só com um 6. Quantos pontos você ganha?
  en: Bia went out, and you were left with just a 6. How many points do you score?
ask: points Socorro
hints:
  - pt: Quantas mãos somam menos que a sua?
    en: How many hands count less than yours?
  - pt: Nonato (3) e Zeca (5) estão na frente. Você ganha 0.
    en: Nonato (3) and Zeca (5) are ahead of you. You score 0.
explanation:
  pt: >-
    Só as duas menores somas pontuam. A soma serve para ordenar: ela não vira ponto nem é
    descontada.
  en: >-
    Only the two lowest counts score. A count only sets the order: it is neither added to your
    points nor taken off.
