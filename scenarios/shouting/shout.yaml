title:
  pt: Grite!
  en: Shout!
teaches: [13]
learner: Ana
table:
  hands:
    Ana: [6D, 10S]
    Zeca: [5S, 8C, 5H, 2D]
    Rita: [5H, 2S, 4S]
    Chico: [5C, 4H, 5C, 6S, 3S]
  top: 3D
  turn: Ana
  stock: [10S]
prompt:
  pt: Quem fica com uma única carta tem que gritar na hora. Descarte e toque logo em MAUMAU!
  en: A player left with one card must shout at once. Discard, then tap MAUMAU! right away.
goal: {shouts: Ana}
hints:
  - pt: Primeiro o descarte, depois o grito.
    en: First the discard, then the shout.
  - pt: Descarte o 6♦ e toque em MAUMAU!
    en: Discard the 6♦ and tap MAUMAU!
explanation:
  pt: >-
    Sem o grito, qualquer um pode denunciar, e você compra cinco cartas. Pela regra da casa, ele só
    vale depois do seu descarte e antes que o próximo compre ou descarte.
  en: >-
    Without the shout anyone can denounce you, and you draw five cards. By house ruling it counts
    only after your discard, and before the next player draws or discards.
