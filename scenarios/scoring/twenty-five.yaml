title:
  pt: Quem leva 25?
  en: Who takes 25?
teaches: [23, 24]
learner: Davi
table:
  hands:
    Davi: [9H, 4C]
    Jandira: [AS, 2D]
    Tião: [JD, 5S]
    Rita: [8H]
    Caio: [6C, 5D]
  top: 2H
  turn: Rita
moves:
  - Rita: play 8H
prompt:
  pt: Rita bateu. Marque quem ganha 25 pontos.
  en: Rita went out. Pick whoever scores 25.
ask: scores 25
hints:
  - pt: Deixe Rita de fora e ache a segunda menor soma.
    en: Leave Rita out, and find the second lowest count.
  - pt: Jandira tem 3, e Caio vem depois, com 11.
    en: Jandira has 3, and Caio comes next with 11.
explanation:
  pt: Quem bateu não entra na comparação. Jandira leva 50, e Caio, 25.
  en: The player who went out is not in the comparison. Jandira takes 50, and Caio 25.
