title:
  pt: Palpite ignorado
  en: Begging in vain
teaches: [21]
learner: Nonato
table:
  hands:
    Nonato: [6D, 3C, 10D, 4S]
    Iracema: [JD, 2S, 4C, 2C, 6C]
    Zeca: [3S, 5D, 5H]
    Rita: [6S, 8S]
    Lia: [10C, 5S, 3D, 4D, 4H]
  top: 10C
  turn: Iracema
moves:
  - Iracema: play JD
script:
  - Rita: influence
  - Iracema: call hearts
prompt:
  pt: Rita vai implorar por espadas. Iracema nem vai ligar, e vai pedir copas. Alguém leva castigo?
  en: >-
    Rita is about to beg for spades. Iracema will take no notice, and call hearts. Does anybody
    get a penalty?
ask: punished
hints:
  - pt: A falta depende de o palpite dar certo?
    en: Does the foul depend on the begging working?
  - pt: Rita, e só ela.
    en: Rita, and only Rita.
explanation:
  pt: A falta é tentar influenciar, dê certo ou não. Iracema só ouviu, e não paga nada.
  en: The foul is the attempt, whether it works or not. Iracema only heard it, and pays nothing.
