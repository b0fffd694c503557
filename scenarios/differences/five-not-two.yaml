title:
  pt: Não são duas
  en: It is not two
teaches: [15, 13]
learner: Rita
table:
  hands:
    Rita: [6H, 6C, 3H, 5C]
    Davi: [9C, 4H]
    Jandira: [8S, 4S, 3H, 3D, 10D]
    Chico: [2S, 8D, 6S]
  top: 2C
  turn: Davi
moves:
  - Davi: play 9C
script:
  - Rita: denounce Davi
prompt:
  pt: >-
    No Uno, esquecer o grito custa duas cartas. Davi esqueceu o MAUMAU, e você vai denunciar.
    Quantas ele compra?
  en: >-
    In Uno, forgetting to shout costs two cards. Davi forgot his MAUMAU, and you are about to
    denounce him. How many does he draw?
ask: penalty Davi
hints:
  - pt: É o castigo mais pesado do jogo.
    en: It is the heaviest penalty in the game.
  - pt: São 5.
    en: It is 5.
explanation:
  pt: >-
    São cinco cartas. E acusar também tem risco: denúncia errada ou atrasada custa cinco a quem
    denunciou.
  en: >-
    Five cards. Accusing has its risk too: a mistaken or late denunciation costs the denouncer five.
