kind.silence: {pt: Faltou o MAUMAU, en: Missed shout}
kind.missed-catch: {pt: Silêncio que escapou, en: A silence got away}
kind.weak-play: {pt: Havia jogada melhor, en: There was a better move}
kind.catch: {pt: Boa denúncia, en: Good catch}

why.silence:
  pt: Você ficou com uma carta e não gritou a tempo. Ninguém denunciou, mas podia ter custado {cards}.
  en: You came down to one card and did not shout in time. Nobody denounced you, but it could have cost {cards}.
why.missed-catch:
  pt: "{who} ficou com uma carta e não gritou. Dava para denunciar até esta jogada de {closer}."
  en: "{who} came down to one card and did not shout. You could have denounced until this move by {closer}."
why.own-missed-catch:
  pt: "{who} ficou com uma carta e não gritou, e a sua jogada fechou o prazo. Denuncie antes de jogar."
  en: "{who} came down to one card and did not shout, and your own move shut the window. Denounce before you play."
why.catch:
  pt: "{who} ficou com uma carta e não gritou, e você denunciou a tempo."
  en: "{who} came down to one card and did not shout, and you denounced in time."
better:
  pt: "Dica: {move}. {reason}"
  en: "Tip: {move}. {reason}"

retry.title: {pt: De novo, en: Once more}
retry.then: {pt: "Na rodada foi assim: {why}", en: "Back in the round: {why}"}
retry.shout.prompt:
  pt: Descarte de novo, e desta vez não esqueça nada.
  en: Make your discard again, and this time forget nothing.
retry.shout.nudge: {pt: "Com quantas cartas você vai ficar?", en: "How many cards will you have left?"}
retry.shout.answer: {pt: Descarte e grite MAUMAU logo em seguida., en: Discard and shout MAUMAU at once.}
retry.catch.prompt:
  pt: Fique de olho na mesa e denuncie quem não gritar.
  en: Watch the table, and denounce whoever does not shout.
retry.catch.nudge: {pt: Olhe quem está com poucas cartas., en: Look at who is short of cards.}
retry.turn.prompt:
  pt: É a sua vez. Jogue sem cometer falta, e descarte se puder.
  en: It is your turn. Play it without a foul, and discard if you can.
retry.turn.nudge:
  pt: Olhe a carta da mesa, o naipe pedido e se há dívida.
  en: Look at the top card, the suit to follow and any debt.
retry.well.prompt:
  pt: É a sua vez. Procure uma jogada melhor do que a que você fez.
  en: It is your turn. Find a better move than the one you made.
retry.well.nudge:
  pt: Veja quem está perto de bater e com que cartas você vai ficar.
  en: See who is close to going out, and which cards you will be left with.
retry.hold.prompt:
  pt: A mesa continua daqui. Passe por este momento sem cometer falta.
  en: The table goes on from here. Get through this moment without a foul.
retry.hold.nudge:
  pt: De quem é a vez? Alguém ainda pode ser denunciado?
  en: Whose turn is it? Can anybody still be denounced?
retry.hold.answer:
  pt: Não jogue nem denuncie por engano. Basta esperar.
  en: Do not play, and do not denounce by mistake. Waiting is enough.
retry.talk.prompt: {pt: "Deu vontade de conversar. O que você diz?", en: "You feel like talking. What do you say?"}
retry.talk.nudge: {pt: "Vale combinar ou pedir jogadas?", en: "Are deals and requests allowed?"}
retry.talk.answer: {pt: Cada um joga por si., en: Everyone plays for themselves.}
retry.talk.beg: {pt: "Pede o meu naipe, vai!", en: "Go on, call my suit!"}
retry.talk.offer: {pt: "Bora fazer um acordo?", en: "Shall we make a deal?"}
retry.talk.accept: {pt: Fechado!, en: Deal!}
retry.talk.refrain: {pt: Cada um por si., en: Everyone for themselves.}
