title:
  pt: Quantas para cada um?
  en: How many each?
teaches: [4, 1]
learner: Jandira
table:
  hands:
    Jandira: [10H, 10C, 3D, 3D, 2D, QS, 7D]
    Caio: [5D, 2S, 6H, 5C, 2H, 4H, 8S]
    Socorro: [6S, 10S, 5H, 6S, 3C, 6C, 5S]
    Bento: [8S, 2D, 3C, 8D, 8C, 8D, 4H]
    Lia: [6D, 4D, 6C, 3S, 4C, 8H, 4S]
  opener: Lia
  stock: [3H]
prompt:
  pt: >-
    Agora, o começo do jogo: de 4 a 8 pessoas e dois baralhos, sem os jokers. As cartas acabaram de
    ser dadas. Quantas cada pessoa recebe?
  en: >-
    Now, how a game starts: 4 to 8 people and two decks, with no jokers. The cards have just been
    dealt. How many does each get?
ask: hand-size
hints:
  - pt: Conte as cartas da sua mão.
    en: Count the cards in your hand.
  - pt: São 7.
    en: It is 7.
explanation:
  pt: >-
    São sete cartas para cada um, dadas uma a uma no sentido horário, seja a mesa de quatro ou de
    oito.
  en: Seven cards each, dealt one at a time, clockwise, at a table of four or of eight.
