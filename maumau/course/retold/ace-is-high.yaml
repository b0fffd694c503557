title: {pt: "Quem abre?", en: "Who opens?"}
teaches: [3, 5]
learner: Visitante
deal: {players: [Visitante, Tonho, Ciço, Zefa], opener: Ciço}
draws:
  - {Visitante: 10H, Tonho: KS, Ciço: AD, Zefa: QC}
prompt:
  pt: Agora é para valer. Cada um tira uma carta, e a mais alta abre. O ás ganha até do rei (K). Quem abre?
  en: Now for real. Everybody draws a card, and the highest opens. An Ace beats even a King (K). Who opens?
ask: starter
hints:
  - {pt: Aqui o ás não vale 1., en: The Ace is not a 1 here.}
  - {pt: "Ciço, com o A♦.", en: "Ciço, with the A♦."}
explanation:
  pt: Ciço vira a carta de cima do monte, e essa é a jogada dele.
  en: Ciço turns the top card of the stock, and that is his play.
