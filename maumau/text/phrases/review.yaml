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
