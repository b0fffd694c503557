title:
  pt: Pedido atendido
  en: The call is met
teaches: [11, 7]
learner: Nonato
table:
  hands:
    Nonato: [4H, 8D, 10S, 6C]
    Bia: [6S, 6D, 10D, 8S, 10C]
    Davi: [JD, 10H, 8C, 8H, 3H]
    Jandira: [4S, 4S, 6C, 2D]
  top: 2C
  turn: Davi
moves:
  - Davi: play JD
  - Davi: call spades
  - Jandira: play 4S
prompt:
  pt: Davi pediu espadas, e Jandira jogou o 4♠. Marque o que você pode jogar agora.
  en: Davi called spades, and Jandira played the 4♠. Pick what you can play now.
ask: playable
hints:
  - pt: O valete ainda é a carta de cima?
    en: Is the Jack still the top card?
  - pt: Servem o 10♠, pelo naipe, e o 4♥, pelo número.
    en: The 10♠ goes by suit, and the 4♥ by number.
explanation:
  pt: O pedido acaba assim que alguém joga. Daí em diante, volta a valer número ou naipe.
  en: A call ends as soon as somebody plays. After that it is number or suit again.
