title: {pt: Sem palpite, en: No begging}
teaches: [21]
learner: Visitante
table:
  hands:
    Visitante: [10H, 4H, 5H]
    Tonho: [4D, 8S, 3H]
    Ciço: [10C, 5S, 2C]
    Zefa: [JC, 6H, 3S]
  top: 10D
  turn: Zefa
moves:
  - Zefa: play JC
turns: 0
says:
  Zefa: {pt: "Peço o quê, hein?", en: "What shall I call?"}
replies:
  - {pt: "Pede copas, vai!", en: "Go on, hearts!", move: influence}
  - {pt: Só não pede paus., en: Anything but clubs., move: influence}
  - {pt: "Vixe, lá vem ela!", en: "Uh-oh, here we go!"}
prompt:
  pt: Brincar pode, mas palpite na jogada dos outros custa uma carta. O que você diz?
  en: Banter is free, but swaying somebody's play costs a card. What do you say?
goal: {replies: Visitante}
hints:
  - {pt: Não fale de naipe nenhum., en: Do not mention any suit.}
  - {pt: Um “vixe” não custa nada., en: An “uh-oh” costs nothing.}
explanation:
  pt: Quem escolhe o naipe é Zefa, sozinha.
  en: The suit is Zefa's choice alone.
