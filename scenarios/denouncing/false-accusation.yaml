title:
  pt: Acusou, pagou
  en: A false accusation
teaches: [17]
learner: Bia
table:
  hands:
    Bia: [6D, 2H, 6C, 5S, 8H]
    Nonato: [6D, 4C]
    Graça: [4C, 8C, 5D, 3C]
    Chico: [3S, 5C, 3H]
  top: 10D
  turn: Nonato
moves:
  - Nonato: play 6D
  - Nonato: shout
script:
  - Chico: denounce Nonato
prompt:
  pt: Nonato gritou, mas Chico estava distraído e vai denunciar. Quem leva castigo?
  en: Nonato shouted, but Chico was not listening and is about to denounce him. Who gets a penalty?
ask: punished
hints:
  - pt: Nonato fez alguma coisa errada?
    en: Did Nonato do anything wrong?
  - pt: Chico, que acusou sem razão.
    en: Chico, who accused him for nothing.
explanation:
  pt: Denúncia errada custa cinco cartas a quem denunciou. O acusado não compra nada.
  en: A mistaken denunciation costs the denouncer five cards. The accused draws nothing.
