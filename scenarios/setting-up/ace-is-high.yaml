title:
  pt: O ás manda
  en: Ace high
teaches: [3]
learner: Chico
table:
  hands:
    Chico: [4H, 4D, 3D, 5S, 3C, 4D, 5D]
    Iracema: [8D, 5C, 8H, 5D, 2D, 6S, 5C]
    Zeca: [2S, 10D, 4H, 10S, 8S, 8S, 3S]
    Graça: [4S, 5H, 6C, 3C, 3H, 6D, 2H]
    Caio: [6D, 5S, 6H, 2H, 2D, 10C, 10H]
  opener: Graça
  stock: [8C]
draws:
  - {Chico: 9S, Iracema: KH, Zeca: 10D, Graça: AC, Caio: 3H}
prompt:
  pt: >-
    Para ver quem abre a primeira rodada, cada um tira uma carta, e a mais alta ganha. No sorteio, o
    ás vale mais que o rei. Quem abre?
  en: >-
    To see who opens the first round, everybody draws a card, and the highest wins. In this draw an
    Ace beats a King. Who opens?
ask: starter
hints:
  - pt: No sorteio, há uma carta acima do rei.
    en: In this draw, one card is above the King.
  - pt: Graça, com o A♣.
    en: Graça, with the A♣.
explanation:
  pt: >-
    No sorteio o ás é a carta mais alta. Se houver empate na mais alta, só os empatados tiram de
    novo.
  en: >-
    In this draw the Ace is the highest card. If there is a tie for highest, only those tied draw
    again.
