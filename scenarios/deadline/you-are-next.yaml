title:
  pt: O seguinte é você
  en: You are next
teaches: [16, 15]
learner: Caio
table:
  hands:
    Caio: [8H, 3S, 6D, 10C]
    Jandira: [5D, 2C, 2D, 2C]
    Nonato: [10C, 4S, 10S, 6H, 10D]
    Iracema: [2H, 5C]
  top: 2S
  turn: Iracema
  stock: [4C]
moves:
  - Iracema: play 2H
prompt:
  pt: Iracema não gritou, e a vez é sua. Descarte e denuncie, na ordem que der certo.
  en: Iracema did not shout, and it is your turn. Discard and denounce, in the order that works.
goal: {caught: Iracema, discards: Caio}
hints:
  - pt: De quem é o descarte que fecha o prazo?
    en: Whose discard shuts the window?
  - pt: Denuncie Iracema primeiro. Depois descarte o 8♥.
    en: Denounce Iracema first. Then discard the 8♥.
explanation:
  pt: >-
    O seu próprio descarte fecharia o prazo. Denunciar não gasta a vez, então fale antes e jogue
    depois.
  en: >-
    Your own discard would shut the window. Denouncing does not use up your turn, so speak first and
    play after.
