no-match:
  pt: "{card} não tem nem o valor nem o naipe de {top}."
  en: "{card} has neither the rank nor the suit of {top}."
same-colour:
  pt: "{card} só tem a cor de {top}, e cor não basta: vale o mesmo valor ou o mesmo naipe."
  en: "{card} shares only its colour with {top}. It takes the same rank or the same suit."
not-called:
  pt: "O naipe pedido é {suit}, e {card} não é de {suit}."
  en: "The called suit is {suit}, and {card} is of another suit."
own-suit:
  pt: "O naipe de {top} deixou de valer quando pediram {suit}, então {card} não serve."
  en: "The suit of {top} stopped counting when {suit} were called, so {card} does not fit."
wild-on-debt:
  pt: "{card} é curinga, mas curinga não livra de dívida."
  en: "{card} is wild, but a wild card is no way out of a debt."
other-debt:
  pt: "Dívidas diferentes não se misturam: {card} não soma com {top}."
  en: "Different debts do not mix: {card} does not add to {top}."
suit-on-debt:
  pt: "Com dívida na mesa, ter o naipe de {top} não basta: {card} não serve."
  en: "While a debt stands, sharing the suit of {top} is not enough: {card} does not fit."
no-answer:
  pt: "{card} não responde à dívida de {top}."
  en: "{card} does not answer the debt of {top}."
answer-or-pay:
  pt: "Quem não rebate a dívida compra {cards}."
  en: "Whoever does not answer the debt draws {cards}."

turn-of: {pt: "A vez era de {who}.", en: "It was {who}’s turn."}
turn-of.you: {pt: A vez era sua., en: It was your turn.}
wait:
  pt: Fora da vez não se descarta nem se compra.
  en: Nobody else may discard or draw.
skipped: {pt: "{who} perdeu a vez por causa de {top}.", en: "{who} lost a turn to {top}."}
reversed: {pt: "{top} inverteu o sentido do jogo.", en: "{top} reversed the direction of play."}
paying-ends-turn: {pt: Pagar a dívida encerra a vez., en: Paying a debt ends the turn.}
one-discard: {pt: É só um descarte por vez., en: A turn ends with its one discard.}

silent:
  pt: "{who} ficou com uma carta e não gritou MAUMAU. A denúncia veio dentro do prazo."
  en: "{who} came down to one card without shouting MAUMAU, and the denunciation came in time."
shouted-early:
  pt: "{who} gritou cedo demais. O grito só vale depois do descarte que deixa uma carta."
  en: "{who} shouted too soon. A shout counts only after the discard that leaves one card."
shouted-late:
  pt: "{who} gritou tarde demais: quem vinha depois já tinha comprado."
  en: "{who} shouted too late: the next player had already drawn."
false-shout:
  pt: "{who} gritou com {cards} na mão, e nestas regras o grito falso tem castigo."
  en: "{who} shouted while holding {cards}, and these rules punish a false shout."

late.discarded:
  pt: "{who} de fato não gritou, mas o prazo acabou quando {closer} descartou."
  en: "{who} did miss the shout, but time ran out when {closer} discarded."
late.passed:
  pt: "{who} de fato não gritou, mas o prazo acabou quando {closer} passou a vez."
  en: "{who} did miss the shout, but time ran out when {closer} passed."
late.paid:
  pt: "{who} de fato não gritou, mas o prazo acabou quando {closer} pagou a dívida."
  en: "{who} did miss the shout, but time ran out when {closer} paid the debt."
had-shouted:
  pt: "{who} tinha gritado MAUMAU a tempo: não havia o que denunciar."
  en: "{who} had shouted MAUMAU in time, so there was nothing to denounce."
already-punished:
  pt: "{who} já tinha pagado por esse silêncio, e ninguém paga duas vezes."
  en: "{who} had already paid for that silence, and nobody pays twice."
played-since:
  pt: "{who} já descartou de novo desde que ficou com uma carta: não devia grito nenhum."
  en: "{who} had discarded again since coming down to one card, and owed no shout."
owed-no-shout:
  pt: "{who} tinha {cards} e não devia grito nenhum."
  en: "{who} held {cards} and owed no shout."

collusion:
  pt: É cada um por si. Combinar jogo é falta de todo mundo que entra no acordo.
  en: Everyone plays alone. A deal is a foul by each player who is in on it.
influence:
  pt: Cada pessoa decide a própria jogada. Pedir ou sugerir carta ou naipe é falta.
  en: Players decide their own moves. Asking for a card or a suit, or suggesting one, is a foul.

left-out.rank:
  pt: "Faltou {card}, que tem o mesmo valor de {top}."
  en: "You left out {card}, which has the rank of {top}."
left-out.suit:
  pt: "Faltou {card}, que tem o mesmo naipe de {top}."
  en: "You left out {card}, which has the suit of {top}."
left-out.called:
  pt: "Faltou {card}, que é do naipe pedido. O pedido vale até o próximo descarte."
  en: "You left out {card}, which is of the called suit. A call stands until the next discard."
left-out.wild:
  pt: "Faltou {card}, que é curinga e vai sobre {top}."
  en: "You left out {card}, which is wild and goes on {top}."
left-out.adds:
  pt: "Faltou {card}, que soma com {top} e passa a dívida adiante."
  en: "You left out {card}, which adds to {top} and passes the debt on."
left-out.cancels:
  pt: "Faltou {card}, que anula a dívida de {top}."
  en: "You left out {card}, which cancels the debt of {top}."
