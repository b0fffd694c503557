about:
  pt: Puxe uma cadeira! Aprenda e jogue o Maumau de Granja, Ceará. É só abrir, sem cadastro.
  en: Pull up a chair! Learn and play the card game of Granja, Ceará. Just open it, no sign-up.
tagline: {pt: "O jogo de cartas de Granja, Ceará", en: "The card game of Granja, Ceará"}
wait: {pt: Embaralhando as cartas…, en: Shuffling the cards…}
failed:
  pt: O baralho não chegou inteiro. Veja como está o sinal e tente de novo.
  en: The deck did not all get here. Check your signal and try again.
retry: {pt: Tentar de novo, en: Try again}
no-script:
  pt: Sem JavaScript não tem jogo. Ligue-o no navegador e volte aqui.
  en: There is no game without JavaScript. Turn it on in your browser and come back.
ready: {pt: Pronto! Agora dá para jogar sem internet., en: Ready! You can now play with no internet.}
keep:
  pt: >-
    O Safari apaga o seu progresso se você passar sete dias sem vir aqui. Para não perder, toque em
    Compartilhar e em “Adicionar à Tela de Início”. Lá o jogo começa do zero: se já jogou, exporte
    o progresso aqui e importe lá.
  en: >-
    Safari erases your progress if you stay away for seven days. To keep it, tap Share, then “Add to
    Home Screen”. The game starts afresh there: if you have played, export your progress here and
    import it there.
got-it: {pt: Entendi, en: Got it}
