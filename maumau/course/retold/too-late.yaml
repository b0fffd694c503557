title: {pt: Na hora certa, en: Timing}
teaches: [17, 16]
learner: Visitante
table:
  hands:
    Visitante: [10H, 4H, 5D]
    Tonho: [4D, 8S]
    Ciço: [10D, 10C, 5S, 2C]
    Zefa: [3C, 6H, 8H]
  top: 4S
  turn: Tonho
moves:
  - Tonho: play 4D
  - Ciço: play 10D
script:
  - Zefa: denounce Tonho
prompt:
  pt: Quem denuncia errado ou atrasado compra cinco. Tonho calou de novo, e Zefa vai denunciar agora. Quem compra?
  en: Denounce wrongly or late, and you draw five. Tonho kept quiet again, and Zefa is about to denounce him. Who draws?
ask: punished
hints:
  - {pt: "Ciço já jogou depois de Tonho?", en: "Has Ciço played since Tonho?"}
  - {pt: "Zefa, que falou tarde.", en: "Zefa, who spoke too late."}
explanation:
  pt: Até Zefa cochila! Ciço já tinha jogado, e Tonho escapou.
  en: Even Zefa nods off! Ciço had already played, so Tonho got away.
