title:
  pt: Por onde começar a dar
  en: Where the deal starts
teaches: [4]
learner: Zeca
table:
  hands:
    Zeca: [4H, 5S, 4D, 8D, 6H, 8C, 5H]
    Rita: [5D, 6S, 2C, 3H, 3C, 6C, 2S]
    Nonato: [5H, 8H, 2S, 10C, 10C, 6S, 2C]
    Graça: [6D, 5C, 6D, 2D, 2H, 4S, 3S]
    Chico: [8C, 8H, 3D, 10D, 4C, 3D, 3C]
  opener: Nonato
  stock: [4D]
prompt:
  pt: >-
    Nonato abre. Pela regra da casa, começa-se a dar as cartas pela esquerda de quem abre. Quem
    recebeu a primeira?
  en: Nonato opens. By house ruling, the deal starts at the opener's left. Who got the first card?
ask: first-dealt
hints:
  - pt: "É a esquerda de Nonato, não a sua: o lugar seguinte no sentido horário."
    en: "It is Nonato's left, not yours: the next seat clockwise."
  - pt: Graça.
    en: Graça.
explanation:
  pt: À esquerda quer dizer o próximo no sentido horário. Assim, quem abre recebe por último.
  en: To the left means the next seat clockwise. So the opener is dealt to last.
