# Why an attempt missed its goal. Most are in the past tense, so that one
# sentence fits both a name and "you".
cost: {pt: "Castigo: {cards}.", en: "Penalty: {cards}."}
turning-point: {pt: "A chance se perdeu aqui: {story}", en: "The chance was lost here: {story}"}
passed-needlessly: {pt: Você passou a vez tendo na mão uma carta que servia., en: You passed while holding a card that fits.}

unmet.discards: {pt: "A tarefa era descartar, e {who} não descartou.", en: "The task was a discard, and {who} made none."}
unmet.discards.short: {pt: "{who} descartou {cards}, e eram precisas {n}.", en: "{who} discarded {cards}, and {n} were needed."}
unmet.plays: {pt: "A tarefa era descartar {card}.", en: "The task was to discard {card}."}
unmet.draws: {pt: "Assim {who} não comprou nada.", en: "That way {who} drew nothing."}
unmet.draws.short: {pt: "Assim {who} comprou só {cards}, e a meta era {n}.", en: "That way {who} drew only {cards}, and the aim was {n}."}
unmet.passes: {pt: "A tarefa era passar a vez, e {who} não passou.", en: "The task was a pass, and {who} did not pass."}
unmet.calls: {pt: "Assim {who} não pôde pedir naipe.", en: "That way {who} had no suit to call."}
unmet.shouts: {pt: "Assim {who} não chegou a um MAUMAU que valesse.", en: "That way {who} never got to a MAUMAU that counts."}
unmet.skipped: {pt: "Isso não fez {who} perder a vez.", en: "That did not make {who} lose a turn."}
unmet.reverses: {pt: "Assim {who} não inverteu o sentido do jogo.", en: "That way {who} did not change the direction of play."}
unmet.owes: {pt: "Isso não deixou {who} devendo.", en: "That did not put {who} in debt."}
unmet.owes.short: {pt: "Assim {who} ficou devendo só {cards}, e a meta era {n}.", en: "That way {who} owed only {cards}, and the aim was {n}."}
unmet.cancels: {pt: "Assim {who} não anulou a dívida.", en: "That way {who} did not cancel the debt."}
unmet.caught: {pt: "Faltou denunciar {who} dentro do prazo.", en: "The task was to denounce {who} in time."}
unmet.last-moment:
  pt: "A denúncia valeu, mas a tarefa era esperar o último instante: o lance seguinte ainda não fecharia o prazo."
  en: "The denunciation was good, but the task was to wait for the last moment: the next move would have left the window open."
unmet.escapes: {pt: "Desta vez era para ver o prazo de {who} fechar.", en: "This time the task was to see the window shut for {who}."}
unmet.escapes.you: {pt: Desta vez era para ver o seu prazo fechar., en: This time the task was to see your window shut.}
unmet.punished: {pt: "Assim {who} não levou castigo.", en: "That way {who} got no penalty."}
unmet.punished.short: {pt: "O castigo foi de {cards}, e a meta era {n}.", en: "The penalty was {cards}, and the aim was {n}."}
unmet.wins: {pt: "Assim {who} não conseguiu bater nas vezes que tinha.", en: "That way {who} could not go out in the turns allowed."}
unmet.turn: {pt: "Isso não passou a vez para {who}.", en: "That did not bring the turn to {who}."}
unmet.suit: {pt: "O naipe a seguir tinha que ser {suit}.", en: "The suit to follow had to be {suit}."}
unmet.can-play: {pt: "Isso deixou {who} sem carta que sirva.", en: "That left {who} with no card that fits."}
unmet.stuck: {pt: "Isso ainda deixou {who} com carta que serve.", en: "That still left {who} with a card that fits."}
unmet.holds: {pt: "{who} ficou com {cards}, e a meta era no máximo {n}.", en: "{who} ended with {cards}, and the aim was {n} at most."}
unmet.counts: {pt: "{who} ficou com {found} na contagem, e a meta era no máximo {n}.", en: "{who} ended with a count of {found}, and the aim was {n} at most."}
unmet.points: {pt: "{who} fez {found} pontos, e a meta era {n}.", en: "{who} got {found} points, and the aim was {n}."}
unmet.replies: {pt: Faltou escolher uma resposta., en: The task was to pick a reply.}
unmet.lasts: {pt: A tarefa era não deixar ninguém bater., en: The task was to keep anybody else from going out.}

forbidden.discards: {pt: "Aqui não era para {who} descartar.", en: "The task here was for {who} not to discard."}
forbidden.plays: {pt: "Aqui era para guardar {card}.", en: "The task here was to keep {card}."}
forbidden.draws: {pt: "Aqui dava para {who} escapar dessa compra.", en: "Here {who} could have been spared that draw."}
forbidden.passes: {pt: "Aqui não era para {who} passar.", en: "The task here was for {who} not to pass."}
forbidden.calls: {pt: "Aqui não era para {who} pedir naipe.", en: "The task here was for {who} not to call a suit."}
forbidden.shouts: {pt: "Aqui não era para {who} chegar ao MAUMAU.", en: "The task here was for {who} not to get to MAUMAU."}
forbidden.skipped: {pt: "Aqui não era para {who} perder a vez.", en: "The task here was for {who} not to lose a turn."}
forbidden.reverses: {pt: "Aqui não era para {who} inverter o sentido.", en: "The task here was for {who} not to change the direction."}
forbidden.owes: {pt: "Aqui dava para {who} escapar dessa dívida.", en: "Here {who} could have been spared that debt."}
forbidden.cancels: {pt: "Aqui não era para {who} anular a dívida.", en: "The task here was for {who} not to cancel the debt."}
forbidden.caught: {pt: "A denúncia valeu, mas aqui era para deixar {who} passar.", en: "The denunciation was good, but the task here was to let {who} be."}
forbidden.last-moment: {pt: "Aqui era para denunciar {who} antes do último instante.", en: "The task here was to denounce {who} before the last moment."}
forbidden.escapes: {pt: "Faltou denunciar {who} dentro do prazo.", en: "The task was to denounce {who} in time."}
forbidden.punished: {pt: "Aqui não era para {who} levar castigo.", en: "The task here was for {who} to get no penalty."}
forbidden.wins: {pt: "A tarefa era não deixar {who} bater.", en: "The task was to keep {who} from going out."}
forbidden.turn: {pt: "A vez não podia chegar a {who}.", en: "The turn was not to reach {who}."}
forbidden.suit: {pt: "O naipe a seguir não podia ser {suit}.", en: "The suit to follow was not to be {suit}."}
forbidden.can-play: {pt: "Isso deixou {who} com carta que serve.", en: "That left {who} with a card that fits."}
forbidden.stuck: {pt: "Isso deixou {who} sem carta que sirva.", en: "That left {who} with no card that fits."}
forbidden.holds: {pt: "Aqui não era para {who} descer a {cards}.", en: "The task here was for {who} not to come down to {cards}."}
forbidden.counts: {pt: "Aqui não era para {who} descer a {found} na contagem.", en: "The task here was for {who} not to come down to a count of {found}."}
forbidden.points: {pt: "Aqui não era para {who} fazer {found} pontos.", en: "The task here was for {who} not to get {found} points."}
forbidden.replies: {pt: Aqui era melhor não responder., en: The task here was not to reply.}
forbidden.lasts: {pt: Aqui era para agir antes do fim., en: The task here was to act before play ended.}
