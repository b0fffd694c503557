title:
  pt: Ás, dama e 9
  en: Ace, Queen and 9
summary:
  pt: Pular, inverter e fazer comprar.
  en: Skip, reverse and make them draw.
card: QD
intro:
  pt: >-
    Algumas cartas fazem alguma coisa ao cair na mesa. Elas combinam como as outras: pelo naipe, ou
    pelo mesmo número ou letra. Estas três vêm do Mau-Mau tradicional.
  en: >-
    Some cards do something when they land. They match like any other: by suit, or by the same
    number or letter. These three come from traditional Mau-Mau.
closing:
  pt: >-
    O ás pula, a dama inverte, o 9 pega quem vem antes. Antes de jogar qualquer um, olhe o sentido
    do jogo.
  en: >-
    The Ace skips, the Queen reverses, the 9 hits the player before. Check the direction of play
    before you use any of them.
scenarios:
  - ace-skips
  - queen-reverses
  - nine-hits-back
  - letters-match
  - steer-the-turn
  - ace-the-other-way
  - two-queens
  - nine-on-nine
  - nine-after-queen
