had-shouted:
  pt: {one: "{who} já estava com uma carta, e tinha gritado.", other: "{who} já estavam com uma carta, e tinham gritado."}
  en: {one: "{who} was already on one card, and had shouted.", other: "{who} were already on one card, and had shouted."}

# Moves that the table has not played yet: what is tried, never what comes of it.
then: {pt: "Agora imagine: {move}", en: "Now suppose: {move}"}
tries.play: {pt: "{who} joga {card}.", en: "{who} plays {card}."}
tries.play.you: {pt: "Você joga {card}.", en: "You play {card}."}
tries.call: {pt: "{who} pede {suit}.", en: "{who} calls {suit}."}
tries.draw: {pt: "{who} compra do monte.", en: "{who} draws from the stock."}
tries.pass: {pt: "{who} passa.", en: "{who} passes."}
tries.shout: {pt: "{who} grita MAUMAU!", en: "{who} shouts MAUMAU!"}
tries.shout.you: {pt: Você grita MAUMAU!, en: You shout MAUMAU!}
tries.denounce: {pt: "{who} denuncia {target}.", en: "{who} denounces {target}."}
tries.influence: {pt: "{who} diz: “Pede copas, vai!”", en: "{who} says: “Go on, call hearts!”"}
tries.collude:
  pt: "{who} e {partners} combinam de se ajudar."
  en: "{who} and {partners} agree to help each other."

playable: {pt: "Quais cartas você pode descartar agora?", en: "Which cards can you discard now?"}
playable.answer: {pt: "Dá para descartar {cards}.", en: "You can discard {cards}."}
playable.none: {pt: Nenhuma carta serve., en: No card fits.}

special: {pt: "Quais das suas cartas são especiais?", en: "Which of your cards are special cards?"}
special.answer: {pt: "Especiais: {cards}.", en: "Special: {cards}."}
special.none: {pt: Nenhuma é especial nesta mesa., en: None is special at this table.}
special.missed: {pt: "Faltou {card}. Nesta mesa: {effect}.", en: "You left out {card}. At this table: {effect}."}
special.plain: {pt: "{card} não tem efeito nesta mesa.", en: "{card} has no effect at this table."}

options: {pt: "E agora, o que você pode fazer?", en: "What can you do now?"}
options.discard-or-draw: {pt: Descartar ou comprar, en: Discard or draw}
options.draw: {pt: Só comprar, en: Only draw}
options.discard-or-pass: {pt: Descartar ou passar, en: Discard or pass}
options.pass: {pt: Só passar, en: Only pass}
options.call: {pt: Pedir um naipe, en: Call a suit}
options.nothing: {pt: "Nada: a rodada acabou", en: "Nothing: the round is over"}
options.discard-or-draw.answer:
  pt: Você tem carta que serve, e ainda pode fazer a compra da vez.
  en: You hold a card that fits, and the turn’s draw is still open to you.
options.draw.answer:
  pt: Nenhuma carta serve, e a compra da vez ainda não foi feita.
  en: No card fits, and the turn’s draw has not been made yet.
options.discard-or-pass.answer:
  pt: Depois da compra, você descarta uma carta que sirva ou passa.
  en: After the draw, you discard a card that fits or you pass.
options.pass.answer:
  pt: Você já comprou e nenhuma carta serve, então passa.
  en: You have drawn and no card fits, so you pass.
options.call.answer: {pt: Quem descarta um curinga pede um naipe., en: Whoever discards a wild card calls a suit.}
options.nothing.answer:
  pt: Era a sua última carta, e quem fica sem cartas vence a rodada.
  en: That was your last card, and the first with no cards wins the round.
options.not-over: {pt: A rodada só acaba quando alguém fica sem cartas., en: A round ends only when somebody has no cards.}
options.fits: {pt: "Dá para descartar {cards} sobre {top}.", en: "You can discard {cards} on {top}."}
options.no-fit: {pt: "Nenhuma carta sua vai agora sobre {top}.", en: "None of your cards goes on {top} now."}

turn: {pt: "Depois disso, de quem é a vez?", en: "After that, whose turn is it?"}
turn.answer: {pt: "A vez é de {who}.", en: "It is {who}’s turn."}
turn.must-call:
  pt: "{top} é curinga: antes de {who} fazer qualquer coisa, {turn} pede o naipe."
  en: "{top} is wild: before {who} does anything, {turn} calls a suit."
turn.foul-keeps-turn:
  pt: "A carta errada custa um castigo, mas a vez continua com {turn}."
  en: "A wrong card costs a penalty, but the turn stays with {turn}."
turn.foul-takes-no-turn:
  pt: "{who} jogou fora da vez, e isso não muda a ordem."
  en: "{who} played out of turn, which does not change the order."
turn.only-drew:
  pt: "Comprar não encerra a vez: {turn} ainda descarta ou passa."
  en: "A draw does not end the turn: {turn} still discards or passes."
turn.paid: {pt: "{who} pagou a dívida, e pagar encerra a vez.", en: "{who} paid the debt, and paying ends the turn."}
turn.hit:
  pt: "{who} só compra por causa de {top}. A vez segue como sempre."
  en: "{who} only draws because of {top}. The turn goes on as usual."
turn.skipped: {pt: "{who} perdeu a vez por causa de {top}.", en: "{who} lost a turn to {top}."}
turn.opened:
  pt: "Virar {top} já foi o primeiro descarte de {who}."
  en: "Turning {top} was already {who}’s first discard."
turn.has-played: {pt: "{who} acabou de jogar, e a vez andou.", en: "{who} has just played, and the turn has moved on."}
turn.reversed:
  pt: "{top} inverteu o jogo. No sentido {direction} vem {turn}, e não {who}."
  en: "{top} reversed the play. Going {direction}, {turn} is next, not {who}."
turn.not-next:
  pt: "O jogo está no sentido {direction}, então vem {turn}, e não {who}."
  en: "Play is going {direction}, so {turn} is next, not {who}."

victim: {pt: "Quem tem que comprar por causa da última carta?", en: "Who has to draw because of the last card?"}
victim.before:
  pt: "No sentido {direction}, quem vem antes de {player} é {victim}, e não {who}."
  en: "Going {direction}, the player before {player} is {victim}, not {who}."
victim.after:
  pt: "No sentido {direction}, quem vem depois de {player} é {victim}, e não {who}."
  en: "Going {direction}, the player after {player} is {victim}, not {who}."

owed: {pt: "Depois disso, qual é a dívida de {who}, em cartas?", en: "After that, how many cards is the debt on {who}?"}
owed.answer: {pt: "A dívida de {who} é de {cards}.", en: "The debt on {who} is {cards}."}
owed.nothing: {pt: "{who} não deve nada.", en: "{who} owes nothing."}
owed.settled: {pt: "Não sobra dívida de {said}. {told}", en: "No debt of {said} is left. {told}"}
owed.stands: {pt: O castigo não muda a dívida., en: The penalty does not change the debt.}
owed.top-alone:
  pt: "{said} é só o que {top} vale sozinho. As dívidas se somam: {sum}."
  en: "{said} is what {top} is worth alone. Debts add up: {sum}."
owed.sum: {pt: "A dívida é {sum}, e não {said}.", en: "The debt is {sum}, not {said}."}
owed.not-settled:
  pt: "Ninguém pagou nem anulou a dívida de {top}."
  en: "Nobody has paid or cancelled the debt of {top}."

reshuffle: {pt: "Depois disso, quantas cartas ficam no monte?", en: "After that, how many cards are in the stock?"}
reshuffle.story:
  pt: "O monte acabou. Na mesa há {n} cartas descartadas, contando a de cima."
  en: "The stock is empty. The pile has {n} cards, counting the top one."
reshuffle.answer: {pt: "{top} continua na mesa, e ficam {n} no monte.", en: "{top} stays on the pile, and {n} are left in the stock."}
reshuffle.too-many:
  pt: "{said} é demais: {top} não entra no monte novo, e a carta comprada sai dele."
  en: "{said} is too many: {top} stays out of the new stock, and the drawn card leaves it."
reshuffle.too-few:
  pt: "{said} é pouco: só {top} e a carta comprada ficam fora do monte novo."
  en: "{said} is too few: only {top} and the drawn card stay out of the new stock."

shout: {pt: "Você precisa gritar MAUMAU agora?", en: "Must you shout MAUMAU now?"}
shout.now: {pt: "Sim, agora", en: "Yes, now"}
shout.not-yet: {pt: Ainda não, en: Not yet}
shout.done: {pt: "Não: meu grito já valeu", en: "No: my shout has counted"}
shout.too-late: {pt: "Não adianta: passou da hora", en: "No use: it is too late"}
shout.now.answer: {pt: Seu descarte deixou uma carta. Grite já!, en: Your discard left one card. Shout at once!}
shout.not-yet.answer: {pt: Ainda não é hora de gritar., en: It is not yet time to shout.}
shout.done.answer: {pt: Seu grito já valeu., en: Your shout has already counted.}
shout.too-late.answer: {pt: Um grito agora já não vale., en: A shout would no longer count.}
shout.too-many:
  pt: "Você tem {cards}. O grito vem com o descarte que deixa só uma."
  en: "You hold {cards}. The shout comes with the discard that leaves just one."
shout.in-vain:
  pt: Você gritou antes do descarte, e esse grito não fica guardado.
  en: You shouted before the discard, and that shout does not count for later.
shout.never-shouted: {pt: Você não gritou depois de ficar com uma carta., en: You have not shouted since coming down to one card.}
shout.one-card:
  pt: A hora do grito é a da penúltima carta, e você já a descartou.
  en: The shout goes with the last card but one, and you have already discarded that.
shout.once: {pt: "Você gritou logo depois do descarte, e um grito basta.", en: "You shouted right after the discard, and one shout is enough."}
shout.in-time:
  pt: Quem vem depois ainda não comprou nem descartou, então dá tempo.
  en: The next player has neither drawn nor discarded, so there is still time.
shout.out-of-time:
  pt: Quem vem depois já comprou ou descartou, e isso encerra o tempo do grito.
  en: The next player has drawn or discarded, and that ends the time for a shout.

denounceable: {pt: "Depois disso, quem você pode denunciar?", en: "After that, whom can you denounce?"}
denounceable.answer: {pt: "Dá para denunciar {who}.", en: "{who} can be denounced."}
denounceable.nobody: {pt: Não dá para denunciar ninguém., en: Nobody can be denounced.}
denounceable.silent:
  pt: "{who} ficou com uma carta sem gritar, e {turn} ainda não jogou."
  en: "{who} came down to one card in silence, and {turn} has not played yet."
denounceable.after-draw:
  pt: "{who} não gritou, e a compra de {turn} não fecha o prazo."
  en: "{who} did not shout, and {turn}’s draw does not end the time to denounce."
denounceable.after-foul:
  pt: "{who} não gritou, e uma falta não fecha o prazo."
  en: "{who} did not shout, and a foul does not end the time to denounce."
denounceable.after-skip:
  pt: "{who} não gritou. Com o pulo, o prazo vai até {turn} jogar."
  en: "{who} did not shout. After a skip, there is time until {turn} plays."
denounceable.after-call:
  pt: "{who} não gritou, e pedir o naipe não fecha o prazo."
  en: "{who} did not shout, and calling a suit does not end the time to denounce."
denounceable.shout-in-vain:
  pt: "O grito de {who} não valeu. Ele só vale depois do descarte, e antes de {turn} comprar ou descartar."
  en: "{who}’s shout did not count. It must come after the discard, and before {turn} draws or discards."

verdict: {pt: "Essa denúncia é certa, errada ou atrasada?", en: "Is that denunciation good, mistaken or late?"}
verdict.good: {pt: Certa, en: Good}
verdict.mistaken: {pt: Errada, en: Mistaken}
verdict.late: {pt: Atrasada, en: Late}
verdict.good.answer: {pt: A denúncia é certa., en: The denunciation is good.}
verdict.mistaken.answer: {pt: A denúncia é errada., en: The denunciation is mistaken.}
verdict.late.answer: {pt: A denúncia é atrasada., en: The denunciation is late.}
verdict.good.means: {pt: "Certa é a que pega um silêncio dentro do prazo.", en: "A good one catches a silence in time."}
verdict.mistaken.means: {pt: Errada é a que acusa quem nada deve., en: A mistaken one accuses a player who owes nothing.}
verdict.late.means: {pt: Atrasada é a que pega um silêncio depois do prazo., en: A late one names a real silence after the deadline.}

drill:
  pt: A mesa vai jogar. Se alguém ficar com uma carta sem gritar, denuncie a tempo.
  en: The table will play on. If somebody comes down to one card in silence, denounce in time.
drill.answer: {pt: "Quem não gritou foi {who}.", en: "The silent player was {who}."}
drill.nobody: {pt: "Todo mundo gritou: o certo era não denunciar.", en: "Everybody shouted: the right thing was not to denounce."}
drill.escaped:
  pt: "{who} ficou com uma carta sem gritar, e o prazo passou sem denúncia."
  en: "{who} came down to one card in silence, and the deadline passed with no denunciation."

penalties: {pt: "Quem leva castigo por essas jogadas?", en: "Who is punished for these moves?"}
penalties.how-many: {pt: "Quantas cartas de castigo, ao todo, por pessoa?", en: "How many penalty cards in all, for each of them?"}
penalties.nobody: {pt: Ninguém leva castigo., en: Nobody is punished.}
penalties.answer:
  pt: {one: "{who} compra {cards} de castigo.", other: "{who} compram {cards} de castigo cada."}
  en: {one: "{who} draws {cards} as a penalty.", other: "{who} each draw {cards} as a penalty."}
penalties.amount: {pt: "O castigo não é de {said}. {costs}", en: "The penalty is not {said}. {costs}"}
penalties.punished: {pt: "{who} leva castigo.", en: "{who} is punished."}
penalties.denouncer: {pt: "{who} denunciou com razão e não compra nada.", en: "{who} denounced rightly and draws nothing."}
penalties.accused:
  pt: "{who} não compra nada: a denúncia falhou, e paga quem denunciou."
  en: "{who} draws nothing: the denunciation failed, so the denouncer pays."
penalties.no-foul: {pt: "Nada do que {who} fez tem castigo.", en: "Nothing that {who} did carries a penalty."}
penalties.bystander: {pt: "{who} não fez nenhuma dessas jogadas.", en: "{who} made none of these moves."}

ended: {pt: "{who} bateu, e as mãos estão abertas.", en: "{who} went out, and the hands are face up."}
went-out: {pt: bateu, en: went out}

counts: {pt: "Quanto vale a mão de {who}?", en: "What does {who}’s hand count?"}
counts.ace-high:
  pt: "O ás só é alto no sorteio. Na contagem vale 1: {sum}."
  en: "The Ace is high only in the starter draw. In the count it is 1: {sum}."
counts.ace-ten: {pt: "O ás não vale 10, vale 1: {sum}.", en: "The Ace counts 1, not 10: {sum}."}
counts.courts: {pt: "Valete, dama e rei valem 10 cada: {sum}.", en: "Jack, Queen and King count 10 each: {sum}."}
counts.other: {pt: "A mão de {who} não dá {said}, e sim {sum}.", en: "{who}’s hand is not {said} but {sum}."}

points: {pt: "Quem ganha {who} pontos nesta rodada?", en: "Who gets {who} points for this round?"}
points.winner: {pt: "{who} ganha {n} (bateu).", en: "{who} gets {n} (went out)."}
points.line: {pt: "{who} ganha {n} (mão de {count}).", en: "{who} gets {n} (hand of {count})."}
points.went-out: {pt: "{who} bateu, então ganha {n}.", en: "{who} went out, and so gets {n}."}
points.place.1:
  pt: "A mão de {who} vale {sum}. É a menor, e ganha {n}."
  en: "{who}’s hand counts {sum}. It is the lowest, and gets {n}."
points.place.2:
  pt: "A mão de {who} vale {sum}. É a segunda menor, e ganha {n}."
  en: "{who}’s hand counts {sum}. It is the second lowest, and gets {n}."
points.place.3:
  pt: "A mão de {who} vale {sum}. Não está entre as duas menores contagens, e não ganha nada."
  en: "{who}’s hand counts {sum}. That is not one of the two lowest counts, and gets nothing."
points.ties:
  pt: Mãos iguais ganham o prêmio inteiro, e nenhum lugar é pulado.
  en: Equal hands each get the full prize, and no place is skipped.

match: {pt: "Com esta rodada, quem venceu a partida?", en: "With this round, who has won the match?"}
match.story:
  pt: "A partida vai até {target}. Cada lugar mostra o placar de antes desta rodada."
  en: "The match is to {target}. Each seat shows its score before this round."
match.wins:
  pt: {one: 1 vitória, other: "{n} vitórias"}
  en: {one: 1 win, other: "{n} wins"}
match.points: {pt: "{n} pontos", en: "{n} points"}
match.answer: {pt: "Placar: {now}. {who} venceu a partida.", en: "Score: {now}. {who} has won the match."}
match.open: {pt: "Placar: {now}. A partida continua.", en: "Score: {now}. The match goes on."}
match.reached:
  pt: "{who} chegou a {sum} e lidera, e a partida vai até {target}."
  en: "{who} is on {sum} and leads, and the match is to {target}."
match.short: {pt: "{who} fica com {sum}, e a partida vai até {target}.", en: "{who} is on {sum}, and the match is to {target}."}
match.level:
  pt: "{who} chegou a {sum}, mas há empate na frente: joga-se mais uma rodada."
  en: "{who} is on {sum}, but the leaders are level: another round is played."
match.behind: {pt: "{who} chegou a {sum}, mas há quem tenha mais.", en: "{who} is on {sum}, but somebody has more."}

starter:
  pt: Quem abre a partida? Se o sorteio não decidiu, marque quem tira outra carta.
  en: Who opens the match? If the draw has not settled it, pick those who draw again.
starter.story: {pt: "Antes da primeira rodada, cada pessoa tirou uma carta.", en: "Before the first deal, each player drew a card."}
starter.again: {pt: "No sorteio inicial, {who} tiraram uma segunda carta.", en: "In the starter draw, {who} drew a second card."}
starter.answer:
  pt: {one: "{who} abre a partida.", other: "{who} empataram e tiram outra carta."}
  en: {one: "{who} opens the match.", other: "{who} are tied and draw again."}
starter.out: {pt: "{who} ficou de fora: só quem empatou na maior carta continua.", en: "{who} is out: only those tied for highest go on."}
starter.tied: {pt: "Faltou {who}: {card} empata na maior carta, seja qual for o naipe.", en: "You left out {who}: {card} is tied for highest, whatever its suit."}
starter.highest: {pt: "{who} tirou {card}, a maior carta.", en: "{who} drew {card}, the highest card."}
starter.ace-high:
  pt: "No sorteio o ás é a maior carta: {best} ganha de {card}. Ele só vale 1 na contagem."
  en: "In the draw the Ace is high: {best} beats {card}. It is 1 only in the count."
starter.lower: {pt: "{who} tirou {card}, que perde para {best}.", en: "{who} drew {card}, which is lower than {best}."}

first-turn.story:
  pt: "As cartas foram dadas, e o jogo começa no sentido {direction}. {who} abre a rodada e vira {top}."
  en: "The cards are dealt, and play starts {direction}. {who} opens the round and turns {top}."

next-opener: {pt: "Quem abre a próxima rodada?", en: "Who opens the next round?"}
next-opener.story:
  pt: "{opener} abriu esta rodada, e {winner} venceu. Todos estão de frente para o centro da mesa."
  en: "{opener} opened this round, and {winner} won it. Everybody faces the middle of the table."
next-opener.opened: {pt: abriu, en: opened}
next-opener.won: {pt: venceu, en: won}
next-opener.answer: {pt: "Abre {who}, à esquerda de {opener}.", en: "{who} opens, to the left of {opener}."}
next-opener.winner: {pt: "{who} venceu, mas vencer não dá a abertura.", en: "{who} won, but winning does not earn the opening."}
next-opener.same: {pt: "{who} já abriu, e a abertura muda a cada rodada.", en: "{who} has just opened, and the opening moves each round."}
next-opener.other:
  pt: "{who} não está logo à esquerda de {opener}: a esquerda é o próximo lugar no sentido horário."
  en: "{who} is not just to the left of {opener}: that is the next seat clockwise."

setup.story: {pt: "Há {n} pessoas na mesa.", en: "There are {n} players at the table."}
setup.join: {pt: "No máximo, quantas ainda podem entrar?", en: "At most, how many more can join?"}
setup.join.answer: {pt: "Jogam de {least} a {most}: {most} − {seats} = {key}.", en: "The game is for {least} to {most}: {most} − {seats} = {key}."}
setup.join.wrong: {pt: "Com mais {said} seriam {more}, e o limite é {most}.", en: "{said} more would make {more}, and the limit is {most}."}
setup.leave: {pt: "No máximo, quantas podem sair sem que falte gente?", en: "At most, how many can leave with enough left to play?"}
setup.leave.answer: {pt: "Jogam de {least} a {most}: {seats} − {least} = {key}.", en: "The game is for {least} to {most}: {seats} − {least} = {key}."}
setup.leave.wrong: {pt: "Saindo {said} ficam {fewer}, e o mínimo é {least}.", en: "With {said} gone there are {fewer}, and the minimum is {least}."}
setup.dealt: {pt: "Quantas cartas são dadas, somando todas as mãos?", en: "How many cards are dealt, counting all the hands?"}
setup.dealt.answer: {pt: "{seats} × {each} = {key} cartas.", en: "{seats} × {each} = {key} cards."}
setup.dealt.wrong: {pt: "Não são {said}: cada pessoa recebe {each}.", en: "Not {said}: each player gets {each}."}
setup.stock:
  pt: Dadas as cartas e virada a primeira, quantas ficam no monte?
  en: Once the cards are dealt and the first is turned, how many are in the stock?
setup.stock.answer: {pt: "{deck} − {seats} × {each} − 1 = {key}.", en: "{deck} − {seats} × {each} − 1 = {key}."}
setup.stock.wrong:
  pt: "Com {said} no monte o jogo teria {total} cartas, e os dois baralhos têm {deck}."
  en: "With {said} in the stock the game would have {total} cards, and the two decks have {deck}."

# The table in words, for a terminal.
text.seats: {pt: "No sentido horário: {names}. Você é {you}.", en: "Clockwise: {names}. You are {you}."}
text.top:
  pt: "Na mesa, {top}. A vez é de {who}, no sentido {direction}."
  en: "The top card is {top}. It is {who}’s turn, going {direction}."
text.called: {pt: "O naipe pedido é {suit}.", en: "The called suit is {suit}."}
text.owed: {pt: "A dívida é de {cards}.", en: "The debt is {cards}."}
text.drawn: {pt: "Do monte vem para você {cards}.", en: "From the stock you will get {cards}."}
