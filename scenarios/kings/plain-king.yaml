title:
  pt: Rei sem coroa
  en: A King with no crown
teaches: [kings, 7]
learner: Bia
rules: cearense-plain-kings
table:
  hands:
    Bia: [6C, 10D, 3H]
    Nonato: [6H, 4C, 3C, 5C]
    Iracema: [3H, 3S, 6H, 8C, 2S]
    Davi: [KC, 5S, 6D, 6S]
  top: 2C
  turn: Davi
  stock: [8H]
moves:
  - Davi: play KC
prompt:
  pt: Davi jogou o K♣, e você não tem rei. Faça a sua jogada sem comprar.
  en: Davi played the K♣, and you have no King. Take your turn without drawing.
goal: {discards: Bia}
avoid: {draws: Bia}
hints:
  - pt: Na sua mesa os reis não cobram nada.
    en: At your table Kings charge nothing.
  - pt: Jogue o 6♣.
    en: Play the 6♣.
explanation:
  pt: A sua mesa escolheu jogar com reis sem efeito. Eles combinam por naipe ou por letra, e só.
  en: Your table chose Kings with no effect. They match by suit or by letter, and that is all.
