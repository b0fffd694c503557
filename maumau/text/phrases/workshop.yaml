title: {pt: Oficina de cenários, en: Scenario workshop}
lead:
  pt: Mude o exemplo, cole um cenário ou abra um arquivo. Se ele passar na conferência, você joga na hora.
  en: Change the sample, paste a scenario or open a file. If it passes the check, you play it at once.
source: {pt: Cenário em YAML, en: Scenario in YAML}
run: {pt: Conferir e jogar, en: Check and play}
upload: {pt: Abrir arquivo, en: Open a file}
save: {pt: Baixar, en: Download}
edit: {pt: Voltar ao texto, en: Back to the text}
anyway: {pt: Jogar assim mesmo, en: Play it anyway}
manual:
  pt: "O último texto conferido fica neste navegador, e é ele que você baixa (até {limit} kB). O manual docs/scenarios.md explica cada chave."
  en: "The last text checked stays in this browser, and is the one you download (up to {limit} kB). The manual docs/scenarios.md explains every key."
start-over: {pt: Voltar ao exemplo, en: Back to the sample}
start-over-now: {pt: Apagar o meu texto, en: Erase my text}
faults:
  pt: {one: 1 problema, other: "{n} problemas"}
  en: {one: 1 fault, other: "{n} faults"}
sound-scenario:
  pt: "Tudo certo: o cenário começa sem solução, dá para acertar e dá para errar."
  en: "All is well: the scenario starts unsolved, can be solved and can be failed."
sound-lesson:
  pt: O texto desta lição está certo. Para conferir também os cenários dela, use maumau check na pasta.
  en: This lesson's own text is sound. To check its scenarios too, run maumau check on its folder.
too-large:
  pt: "o texto passa do limite da oficina, de {limit} kB"
  en: "the text is over the workshop's limit of {limit} kB"
