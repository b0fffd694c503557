# Events are told in the past tense, so that one sentence fits both a name and "you".
you: {pt: você, en: you}
opened: {pt: "{who} abriu a rodada virando {card}.", en: "{who} opened the round by turning {card}."}
discarded: {pt: "{who} descartou {card}.", en: "{who} discarded {card}."}
called: {pt: "{who} pediu {suit}.", en: "{who} called {suit}."}
drew: {pt: "{who} comprou {cards}.", en: "{who} drew {cards}."}
drew-nothing:
  pt: "{who} não comprou nada: as cartas acabaram."
  en: "{who} drew nothing: the cards have run out."
paid: {pt: "{who} pagou a dívida: {cards}.", en: "{who} paid the debt: {cards}."}
hit: {pt: "{who} teve que comprar {cards}.", en: "{who} had to draw {cards}."}
passed: {pt: "{who} passou a vez.", en: "{who} passed."}
skipped: {pt: "{who} perdeu a vez.", en: "{who} lost a turn."}
clockwise: {pt: O jogo virou para o sentido horário., en: Play now goes clockwise.}
anticlockwise: {pt: O jogo virou para o sentido anti-horário., en: Play now goes anticlockwise.}
indebted: {pt: "{who} deve {cards}.", en: "{who} owes {cards}."}
indebted.you: {pt: "Você deve {cards}.", en: "You owe {cards}."}
cancelled: {pt: "{who} anulou a dívida de {cards}.", en: "{who} cancelled the debt of {cards}."}
reshuffled:
  pt: "O monte acabou, e os descartes viraram um monte novo de {cards}."
  en: "The stock ran out, and the pile was shuffled into a new stock of {cards}."
one-card: {pt: "{who} ficou com uma carta.", en: "{who} came down to one card."}
shouted: {pt: "{who} gritou MAUMAU!", en: "{who} shouted MAUMAU!"}
shouted-in-vain:
  pt: "{who} gritou fora de hora: não valeu."
  en: "{who} shouted at the wrong moment: it does not count."
window-shut:
  pt: "{who} não gritou e escapou: o prazo para denunciar acabou."
  en: "{who} missed the shout and got away with it: it is too late to denounce."
denounced: {pt: "{who} denunciou {target}.", en: "{who} denounced {target}."}
won: {pt: "{who} bateu e venceu a rodada!", en: "{who} went out and won the round!"}

did.missed-shout: {pt: "{who} não gritou MAUMAU a tempo.", en: "{who} did not shout MAUMAU in time."}
did.false-shout:
  pt: "{who} gritou com mais de uma carta na mão."
  en: "{who} shouted while holding more than one card."
did.wrong-denunciation: {pt: "{who} errou a denúncia.", en: "{who} got the denunciation wrong."}
did.late-denunciation: {pt: "{who} denunciou tarde demais.", en: "{who} denounced too late."}
did.wrong-card-card:
  pt: "{who} tentou descartar {card}, que não serve."
  en: "{who} tried to discard {card}, which does not fit."
did.out-of-turn-card:
  pt: "{who} tentou descartar {card} fora da vez."
  en: "{who} tried to discard {card} out of turn."
did.wrong-card: {pt: "{who} tentou uma carta que não serve.", en: "{who} tried a card that does not fit."}
did.out-of-turn: {pt: "{who} tentou comprar fora da vez.", en: "{who} tried to draw out of turn."}
did.collusion: {pt: "{who} entrou numa combinação de jogo.", en: "{who} took part in a deal."}
did.influence:
  pt: "{who} tentou influenciar a jogada de alguém."
  en: "{who} tried to sway somebody's play."
penalty: {pt: "Castigo: {cards}.", en: "Penalty: {cards}."}
penalty-forgiven: {pt: Não sobrou carta para o castigo., en: No card is left for the penalty.}

move.play: {pt: "Descarte {card}", en: "Discard {card}"}
move.call: {pt: "Peça {suit}", en: "Call {suit}"}
move.draw: {pt: Compre do monte, en: Draw from the stock}
move.pass: {pt: Passe a vez, en: Pass}
move.shout: {pt: Grite MAUMAU, en: Shout MAUMAU}
move.denounce: {pt: "Denuncie {target}", en: "Denounce {target}"}
move.influence: {pt: Dê palpite na jogada de alguém, en: Tell somebody what to play}
move.collude: {pt: "Combine o jogo com {partners}", en: "Make a deal with {partners}"}

refusal.round-over: {pt: A rodada já acabou., en: The round is already over.}
refusal.unknown-player: {pt: Não há ninguém com esse nome na mesa., en: Nobody at the table has that name.}
refusal.card-not-held: {pt: Essa carta não está na mão., en: That card is not in the hand.}
refusal.call-awaited: {pt: Antes é preciso pedir o naipe., en: A suit has to be called first.}
refusal.call-not-awaited:
  pt: Só pede naipe quem acabou de descartar um curinga.
  en: Only the player who has just discarded a wild card calls a suit.
refusal.second-draw:
  pt: Só se compra uma vez. Agora é descartar ou passar.
  en: There is only one draw a turn. Now discard or pass.
refusal.pass-out-of-turn: {pt: Só pode passar quem está na vez., en: Only the player on turn can pass.}
refusal.pass-before-draw: {pt: "Para passar, é preciso comprar antes.", en: A pass comes only after a draw.}
refusal.must-play:
  pt: Não havia o que comprar, então quem tem carta que serve precisa descartar.
  en: There was nothing to draw, so a card that fits has to be discarded.
refusal.denounces-self: {pt: Ninguém pode se denunciar., en: Players cannot denounce themselves.}
refusal.colludes-alone: {pt: Para combinar jogo é preciso mais alguém., en: A deal needs another player.}

foul.missed-shout: {pt: Não gritou MAUMAU, en: Missed shout}
foul.false-shout: {pt: Grito falso, en: False shout}
foul.wrong-denunciation: {pt: Denúncia errada, en: Mistaken denunciation}
foul.late-denunciation: {pt: Denúncia atrasada, en: Late denunciation}
foul.wrong-card: {pt: Carta errada, en: Wrong card}
foul.out-of-turn: {pt: Fora da vez, en: Out of turn}
foul.collusion: {pt: Combinar jogo, en: Collusion}
foul.influence: {pt: Influenciar jogada, en: Influence}

red: {pt: "{rank} vermelho", en: "red {rank}"}
black: {pt: "{rank} preto", en: "black {rank}"}
red-queen: {pt: "{rank} vermelha", en: "red {rank}"}
black-queen: {pt: "{rank} preta", en: "black {rank}"}

effect.none: {pt: sem efeito, en: no effect}
effect.skip: {pt: quem vem depois perde a vez, en: the next player loses a turn}
effect.reverse: {pt: inverte o sentido do jogo, en: reverses the direction of play}
effect.wild: {pt: vai sobre qualquer carta e pede um naipe, en: goes on any card and calls a suit}
effect.next_draws: {pt: "quem vem depois compra {cards}", en: "the next player draws {cards}"}
effect.previous_draws: {pt: "quem vem antes compra {cards}", en: "the previous player draws {cards}"}
effect.cancels: {pt: "anula a dívida de {group}", en: "cancels the debt of any {group}"}
