sections: {pt: Partes do quiz, en: Parts of the quiz}
questions: {pt: Perguntas, en: Questions}
topics: {pt: Temas, en: Topics}
review: {pt: Revisão, en: Review}
exam: {pt: Prova, en: Exam}

number: {pt: "Pergunta {n}", en: "Question {n}"}
options: {pt: Respostas, en: Answers}
nobody: {pt: Ninguém, en: Nobody}
how.cards: {pt: Toque em todas e confirme., en: "Tap them all, then confirm."}
how.seat: {pt: Toque na pessoa e confirme., en: "Tap the player, then confirm."}
how.seats: {pt: Toque em uma ou mais pessoas e confirme., en: "Tap one player or more, then confirm."}
how.order: {pt: "Toque nas mãos, da menor para a maior.", en: Tap the hands from the lowest count up.}
your-answer: {pt: Sua resposta, en: Your answer}
choose: {pt: Primeiro escolha uma resposta., en: Pick an answer first.}
no-card: {pt: Nenhuma carta, en: No card}
start: {pt: Começar, en: Start}
untimed: {pt: Sem relógio, en: Without the clock}
right: {pt: Certo!, en: Right!}
wrong: {pt: Não é isso., en: Not quite.}
tally: {pt: "{right} de {n}", en: "{right} of {n}"}
next: {pt: Próxima, en: Next}
reviewing: {pt: "Revisão: uma regra que você já errou.", en: "Review: a rule that you have missed before."}
not-in-play:
  pt: As regras da sua mesa deixam esse tema de fora, então vêm outras perguntas.
  en: Your house rules leave that topic out of the game, so other questions come up.
bad-link:
  pt: Esse link pede um tema ou um número que não existe, e essa parte foi ignorada.
  en: This link names a topic or a number that does not exist, so that part was ignored.

topics.lead: {pt: "Escolha um tipo de pergunta, e só ele aparece.", en: Choose one kind of question and get only that.}
topic.all: {pt: De tudo um pouco, en: A bit of everything}
topic.playable: {pt: Que cartas servem, en: Which cards fit}
topic.special: {pt: Cartas especiais, en: Special cards}
topic.options: {pt: O que dá para fazer, en: What you can do}
topic.turn: {pt: De quem é a vez, en: Whose turn it is}
topic.victim: {pt: Quem compra, en: Who draws}
topic.owed: {pt: O tamanho da dívida, en: The size of a debt}
topic.reshuffle: {pt: Quando o monte acaba, en: An empty stock}
topic.shout: {pt: Hora de gritar, en: When to shout}
topic.denounceable: {pt: Quem denunciar, en: Whom to denounce}
topic.verdict: {pt: "Certa, errada ou atrasada", en: "Good, mistaken or late"}
topic.drill: {pt: "Contra o relógio: quem não gritou?", en: "Timed drill: who did not shout?"}
topic.penalties: {pt: Castigos, en: Penalties}
topic.counts: {pt: Contar as mãos, en: Counting hands}
topic.points: {pt: Pontos da rodada, en: Points for a round}
topic.match: {pt: Fim da partida, en: The end of a match}
topic.next-opener: {pt: Quem abre a próxima, en: Who opens next}
topic.starter: {pt: Sorteio inicial, en: The starter draw}
topic.first-turn: {pt: A primeira carta, en: The opening card}
topic.setup: {pt: Montar a mesa, en: Setting up}

review.lead:
  pt: >-
    Uma regra que você errou no quiz, nas lições ou nas partidas volta numa posição nova, com
    intervalos cada vez maiores enquanto você acertar.
  en: >-
    A rule that you missed in the quiz, a lesson or a match comes back in a new position, at longer
    and longer intervals while you get it right.
review.switch: {pt: Trazer meus erros de volta no quiz, en: Bring my mistakes back in the quiz}
review.now: {pt: Revisar agora, en: Review now}
due:
  pt: {one: "1 regra para revisar:", other: "{n} regras para revisar:"}
  en: {one: "1 rule to review:", other: "{n} rules to review:"}
nothing-missed: {pt: Ainda não há erro para revisar., en: There is no mistake to review yet.}
nothing-due: {pt: "Tudo em dia. “{title}” volta em {wait}.", en: "All caught up. “{title}” comes back in {wait}."}
minutes: {pt: {one: 1 minuto, other: "{n} minutos"}, en: {one: 1 minute, other: "{n} minutes"}}
hours: {pt: {one: 1 hora, other: "{n} horas"}, en: {one: 1 hour, other: "{n} hours"}}
days: {pt: {one: 1 dia, other: "{n} dias"}, en: {one: 1 day, other: "{n} days"}}
moments: {pt: Lances das suas partidas, en: Moments from your matches}
moment: {pt: "Refazer um lance da sua partida: {title}", en: "Replay a moment from your match: {title}"}
mastery: {pt: Domínio por regra, en: Mastery by rule}
mastery.lead:
  pt: A chance estimada de você ainda saber cada regra daqui a um mês. Toque numa regra para treiná-la.
  en: The estimated chance that you will still know each rule in a month. Tap a rule to work on it.
mastery.empty: {pt: "Responda a algumas perguntas, e o gráfico aparece aqui.", en: "Answer a few questions, and the chart appears here."}
export: {pt: Exportar, en: Export}
import: {pt: Importar, en: Import}
file: {pt: maumau-revisao.json, en: maumau-review.json}
imported: {pt: "{file} foi somado à sua revisão.", en: "{file} was added to your review."}
