title:
  pt: Cinco ou sete?
  en: Five or seven?
teaches: [4]
learner: Caio
rules: traditional
table:
  hands:
    Caio: [4S, 2C, 3D, 10H, 6S]
    Luzia: [2C, 3S, 8D, 10C, 5C]
    Tião: [2H, 6C, 5D, 3S, 6C]
    Lia: [4H, 8D, 5C, 10C, 4D]
  opener: Lia
  stock: [10D]
prompt:
  pt: >-
    No Cearense cada um recebe sete cartas. Esta mesa joga o Mau-Mau tradicional: quantas são aqui?
  en: >-
    In the Cearense game everybody is dealt seven cards. This table plays traditional Mau-Mau: how
    many is it here?
ask: hand-size
hints:
  - pt: A rodada acabou de começar. Conte a sua mão.
    en: The round has just begun. Count your hand.
  - pt: São 5.
    en: It is 5.
explanation:
  pt: Cinco no tradicional, sete no Cearense. É a primeira diferença que se nota ao dar as cartas.
  en: >-
    Five in the traditional game, seven in the Cearense. It is the first difference that you notice
    when dealing.
