title:
  pt: A mais alta abre
  en: The highest opens
teaches: [3]
learner: Lia
table:
  hands:
    Lia: [6D, 4S, 10D, 6S, 4C, 3C, 10S]
    Cícero: [2D, 10C, 2C, 3C, 8D, 8C, 2H]
    Jandira: [4H, 6H, 5S, 5D, 5S, 4S, 2C]
    Davi: [10D, 5H, 8H, 10H, 6D, 6C, 4C]
  opener: Jandira
  stock: [2D]
draws:
  - {Lia: 10H, Cícero: JS, Jandira: QD, Davi: 4C}
prompt:
  pt: Cada um tirou uma carta. Acima do 10 vêm valete, dama e rei, nessa ordem. Quem abre?
  en: Everybody drew a card. Above the 10 come Jack, Queen and King, in that order. Who opens?
ask: starter
hints:
  - pt: "No sorteio as cartas não têm efeito: só importa a mais alta."
    en: "Cards have no effects in this draw: only the highest matters."
  - pt: Jandira, com a Q♦.
    en: Jandira, with the Q♦.
explanation:
  pt: A carta mais alta abre a primeira rodada. O sorteio só acontece uma vez na partida.
  en: The highest card opens the first round. This draw happens only once in a match.
