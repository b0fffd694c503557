title:
  pt: Peça o que você tem
  en: Call what you hold
teaches: [11]
learner: Graça
table:
  hands:
    Graça: [3S, JD, 8S, 10S]
    Bento: [8H, 2D, 6S, 3H, 8S]
    Lia: [2C, 3D, 3C, 8D]
    Cícero: [6C, 10D, 10H, 8C]
    Bia: [5C, 4S, 3H, 4D, 2H, 6D]
  top: 6H
  turn: Graça
  stock: [5S]
prompt:
  pt: Jogue o valete e peça um naipe que sirva para o resto da sua mão.
  en: Play the Jack, and call a suit that is good for the rest of your hand.
goal: {calls: Graça, can-play: Graça}
hints:
  - pt: O naipe desenhado no valete não importa. O que sobra na sua mão?
    en: The suit printed on the Jack does not matter. What is left in your hand?
  - pt: Jogue o J♦ e peça espadas.
    en: Play the J♦ and call spades.
explanation:
  pt: Pedir o naipe que você mais tem aumenta a chance de jogar quando a vez voltar.
  en: Calling your longest suit makes it likelier that you can play when your turn comes back.
