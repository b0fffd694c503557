you: {pt: Você, en: You}

# The set-up
title: {pt: Puxe uma cadeira, en: Pull up a chair}
lead:
  pt: Uma partida inteira contra robôs que esquecem o grito, dão palpite e vigiam você.
  en: A whole match against bots who forget to shout, talk too much and keep an eye on you.
play: {pt: Jogar, en: Play}
set-up: {pt: Sua partida, en: Your match}
bots: {pt: Adversários, en: Opponents}
bot-count:
  pt: {one: 1 adversário, other: "{n} adversários"}
  en: {one: 1 opponent, other: "{n} opponents"}
difficulty: {pt: Dificuldade, en: Difficulty}
about-easy:
  pt: Eles erram muito e deixam passar muito silêncio.
  en: They slip often and let many a silence go.
about-normal:
  pt: Eles erram de vez em quando e quase sempre pegam o seu silêncio.
  en: They slip now and then, and usually catch your silence.
about-hard:
  pt: Eles jogam melhor, quase não erram e não deixam passar nada.
  en: They play better, seldom slip and hardly miss a thing.
scoring: {pt: A partida é por, en: The match is for}
scoring-wins: {pt: Vitórias, en: Wins}
scoring-points: {pt: Pontos, en: Points}
target-wins: {pt: Vitórias para ganhar, en: Wins needed}
target-points: {pt: Pontos para ganhar, en: Points needed}
count-wins:
  pt: {one: 1 vitória, other: "{n} vitórias"}
  en: {one: 1 win, other: "{n} wins"}
count-points:
  pt: {one: 1 ponto, other: "{n} pontos"}
  en: {one: 1 point, other: "{n} points"}
note-wins:
  pt: {one: 1 vitória, other: "{n} vitórias"}
  en: {one: 1 win, other: "{n} wins"}
note-points: {pt: "{n} pts", en: "{n} pts"}
goal: {pt: "Até {target}", en: "First to {target}"}
mode: {pt: Ajuda, en: Help}
mode-guided: {pt: Com guia, en: Guided}
mode-real: {pt: Mesa de verdade, en: Real table}
about-guided:
  pt: As cartas que servem acendem, há dicas, e a mesa avisa antes de uma falta.
  en: Legal cards light up, there are hints, and the table warns you before a foul.
about-real:
  pt: Sem ajuda nenhuma, e toda falta é cobrada.
  en: No help at all, and every foul is charged.
pace: {pt: Ritmo, en: Pace}
pace-step: {pt: Sem relógio, en: No clock}
pace-slow: {pt: Lento, en: Slow}
pace-steady: {pt: Médio, en: Steady}
pace-fast: {pt: Rápido, en: Fast}
about-step:
  pt: A mesa espera um toque seu a cada lance.
  en: The table waits for your tap at each move.
about-clock:
  pt: Sempre sobra um instante para você gritar ou denunciar primeiro.
  en: You always get a moment to shout or denounce first.
house: {pt: Cartas especiais desta mesa, en: Special cards at this table}
change-house: {pt: Mudar as regras da casa, en: Change the house rules}
import: {pt: Abrir partida salva, en: Open a saved match}
open-review: {pt: Rever uma rodada, en: Review a round}
already-playing:
  pt: Já há uma partida em andamento. Saia dela antes de abrir outra.
  en: A match is already in play. Leave it before you open another.
chart: {pt: Suas últimas rodadas, en: Your latest rounds}
fouls: {pt: Faltas, en: Fouls}
catches: {pt: Denúncias certas, en: Catches}

# The starter draw
starter: {pt: "Quem abre?", en: "Who opens?"}
highest: {pt: A carta mais alta abre, en: The highest card opens}
tie:
  pt: "Empate! Só quem empatou tira de novo: {drew}."
  en: "A tie! Only those tied draw again: {drew}."
tie-again: {pt: "Novo empate: {drew}.", en: "Tied again: {drew}."}
opens-match: {pt: "{who} tirou {card} e abre a partida.", en: "{who} drew {card} and opens."}
opens-match.you: {pt: "Você tirou {card} e abre a partida.", en: "You drew {card}, so you open."}
deal: {pt: Dar as cartas, en: Deal}
cast: {pt: Quem está na mesa, en: Who is at the table}

# The table
round: {pt: "Rodada {n}", en: "Round {n}"}
pause: {pt: Pausar, en: Pause}
go-on: {pt: Sair da pausa, en: Unpause}
paused: {pt: Partida em pausa, en: The match is paused}
resume: {pt: Continuar, en: Resume}
hint: {pt: Dica, en: Hint}
no-hint:
  pt: Nada a fazer agora. Espere a sua vez, de olho em quem está com poucas cartas.
  en: Nothing to do just now. Wait for your turn, and watch whoever is short of cards.
calm:
  pt: Grite quando ficar com uma carta, e denuncie quem esquecer.
  en: Shout when you are down to one card, and denounce anyone who forgets.
prompt-play:
  pt: Toque numa carta acesa, e toque de novo para descartar.
  en: Tap a lit card, then tap it again to discard.
prompt-draw: {pt: Nenhuma carta serve. Compre uma do monte., en: No card fits. Draw one from the stock.}
prompt-pass: {pt: Ainda não serve nenhuma. Passe a vez., en: Still nothing fits. Pass.}
prompt-answer:
  pt: "Você deve {cards}. Rebata com uma carta acesa, ou compre."
  en: "You owe {cards}. Answer with a lit card, or draw."
prompt-pay:
  pt: "Você deve {cards} e não tem como rebater. Compre do monte."
  en: "You owe {cards} and have no answer. Draw from the stock."
prompt-call: {pt: Peça o naipe que mais lhe convém., en: Call the suit that is best for you.}
shout-now: {pt: "Uma carta só: grite MAUMAU!", en: "One card left: shout MAUMAU!"}
shout-why: {pt: Grite antes que alguém denuncie., en: Do it before somebody denounces you.}
shout-missed:
  pt: Passou a hora de gritar, e ainda podem denunciar você.
  en: It is too late to shout, and you can still be denounced.
silent: {pt: "{who} não gritou MAUMAU!", en: "{who} did not shout MAUMAU!"}
silent-how:
  pt: Toque duas vezes no nome para denunciar, enquanto dá tempo.
  en: Tap the name twice to denounce, while there is time.
warning: {pt: "{foul}: custaria {cards}. {why}", en: "{foul}: it would cost {cards}. {why}"}
penalty: {pt: "{foul}: {who} compra {cards}", en: "{foul}: {who} draws {cards}"}
penalty.you: {pt: "{foul}: você compra {cards}", en: "{foul}: you draw {cards}"}
rule: {pt: "Regra {n}", en: "Rule {n}"}

# Talk
talk: {pt: Conversar, en: Talk}
talk-warning:
  pt: "Falar do jogo é falta: um palpite custa {sway}, e um acordo custa {deal} a cada um."
  en: "Talk about the game is a foul: swaying a player costs {sway}, and a deal {deal} each."
propose: {pt: "Propor um acordo a:", en: "Offer to team up with:"}
turned-down:
  pt: "{who} recusou o acordo. Sem acordo, não há falta."
  en: "{who} said no. With no agreement, there is no foul."
offer:
  pt: "{who} propõe um acordo contra {against}"
  en: "{who} offers you a deal against {against}"
offer-warning:
  pt: "Aceitar é falta: {cards} para cada um."
  en: "Accepting is a foul: {cards} each."
accept: {pt: Aceitar, en: Accept}
decline: {pt: Recusar, en: Decline}
says-offer: {pt: "Psiu! Bora segurar {against}?", en: "Psst! Shall we stop {against}?"}
says-deal: {pt: Fechado!, en: Deal!}
says-plea: {pt: "Pede {suit}, vai!", en: "Go on, call {suit}!"}
says-beg: {pt: "Pede o meu naipe, vai!", en: "Go on, call my suit!"}
says-sway: {pt: "Muda esse naipe aí!", en: "Change the suit, will you?"}

# The menu
menu: {pt: Menu da partida, en: Match menu}
standings: {pt: Placar, en: Standings}
player: {pt: Quem joga, en: Player}
export-match: {pt: Salvar partida, en: Save the match}
export-round: {pt: Exportar rodada, en: Export the round}
match-file: {pt: maumau-partida, en: maumau-match}
round-file: {pt: "maumau-rodada-{n}", en: "maumau-round-{n}"}
leave: {pt: Sair da partida, en: Leave the match}
leave-ask: {pt: "Sair da partida?", en: "Leave the match?"}
leave-cost:
  pt: O placar e esta rodada se perdem. Para parar só um pouco, basta fechar a página.
  en: The score and this round will be lost. To take a break instead, just close the page.
stay: {pt: Ficar, en: Stay}
leave-yes: {pt: Sair, en: Leave}

# The score
won-round: {pt: "{who} venceu a rodada {n}", en: "{who} won round {n}"}
see-score: {pt: Ver o placar, en: See the score}
player-hand: {pt: Mão, en: Hand}
hand-count: {pt: Soma, en: Count}
gained: {pt: Pontos, en: Points}
total: {pt: Total, en: Total}
went-out: {pt: Bateu!, en: Out!}
level:
  pt: Empate na liderança, então há mais uma rodada.
  en: The leaders are level, so another round is played.
opens-next:
  pt: "{who} abre a próxima, por estar à esquerda de quem abriu esta."
  en: "{who} opens next, being on the last opener’s left."
opens-next.you:
  pt: Você abre a próxima, por estar à esquerda de quem abriu esta.
  en: You open next, being on the last opener’s left.
next-round: {pt: Próxima rodada, en: Next round}
your-round: {pt: Como você foi, en: How you did}
no-fouls: {pt: Nenhuma falta., en: No fouls.}
tally-fouls:
  pt: {one: 1 falta., other: "{n} faltas."}
  en: {one: 1 foul., other: "{n} fouls."}
tally-catches:
  pt: {one: Você pegou 1 silêncio., other: "Você pegou {n} silêncios."}
  en: {one: You caught 1 silence., other: "You caught {n} silences."}
tally-missed:
  pt: {one: 1 silêncio passou batido., other: "{n} silêncios passaram batidos."}
  en: {one: 1 silence got past you., other: "{n} silences got past you."}
review: {pt: Rever a rodada, en: Review the round}
won-match: {pt: "{who} ganhou a partida!", en: "{who} won the match!"}
match-total:
  pt: {one: "{total} em 1 rodada.", other: "{total} em {n} rodadas."}
  en: {one: "{total} in 1 round.", other: "{total} in {n} rounds."}
rematch: {pt: Jogar de novo, en: Play again}
new-set-up: {pt: Mudar a partida, en: Change the set-up}
