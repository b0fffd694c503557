# What can be wrong with a scenario or a lesson.
no-text: {pt: "falta o texto '{key}'", en: "the text '{key}' is missing"}
no-languages:
  pt: "faltam as línguas deste texto: escreva {{pt: …, en: …}}"
  en: "this text needs both languages: write {{pt: …, en: …}}"
no-translation:
  pt: "falta a tradução '{language}'"
  en: "the translation '{language}' is missing"
too-long:
  pt: "o texto tem {length} caracteres, e só cabem {limit}"
  en: "the text has {length} characters, and only {limit} fit"
few-hints:
  pt: "faltam dicas em 'hints': escreva pelo menos duas, de um empurrão até a resposta"
  en: "'hints' needs at least two hints, from a nudge to the answer"
teaches-nothing:
  pt: "diga em 'teaches' que regras o cenário ensina"
  en: "say in 'teaches' which rules the scenario teaches"
too-many:
  pt: "'{key}' passa do limite de {limit} itens"
  en: "'{key}' is over the limit of {limit} items"
one-of:
  pt: "um cenário tem '{first}' ou '{second}', e só um dos dois"
  en: "a scenario has either '{first}' or '{second}', and only one of the two"

learner-only:
  pt: "'{key}' só vale para quem está aprendendo, {learner}"
  en: "'{key}' is only for the learner, {learner}"
takes-no-number:
  pt: "'{key}' leva só nomes, sem número"
  en: "'{key}' takes only names, with no number"
needs-number:
  pt: "'{key}' leva um nome e um número: {{Ana: 2}}"
  en: "'{key}' takes a name and a number: {{Ana: 2}}"
needs-name:
  pt: "falta o nome: '{topic} {name}'"
  en: "the name is missing: '{topic} {name}'"
needs-key:
  pt: "'{what}' precisa da chave '{key}'"
  en: "'{what}' needs the key '{key}'"
only-with-goal:
  pt: "'{key}' acompanha 'goal', e não 'ask'"
  en: "'{key}' goes with 'goal', not with 'ask'"
not-talk:
  pt: "o lance de uma resposta é 'influence', ou 'collude' com outro jogador da mesa"
  en: "a reply's move is 'influence', or 'collude' with another player at the table"
draw-settled:
  pt: "{name} já venceu o sorteio, e ninguém tira de novo"
  en: "{name} has already won the draw, so nobody draws again"
draw-is-for:
  pt: "neste sorteio tiram carta exatamente: {names}"
  en: "this draw is for exactly these players: {names}"
match-over:
  pt: "{name} já ganhou a partida antes desta rodada"
  en: "{name} won the match before this round"
round-counts:
  pt: "dê a contagem de todas as mãos, com 0 só para quem bateu"
  en: "give the count of every hand, with 0 for the winner alone"
not-under-these-rules:
  pt: esta mesa não existe com estas regras
  en: this table cannot be laid under these rules
round-over:
  pt: a rodada já acabou, e a tarefa precisa dela em andamento
  en: the round is already over, and the task needs it in play
round-not-over:
  pt: "'{topic}' precisa de uma rodada terminada; faça alguém bater em 'moves'"
  en: "'{topic}' needs a round that has ended; have somebody go out in 'moves'"
call-awaited:
  pt: ainda falta pedir o naipe
  en: the suit has yet to be called
not-learners-turn:
  pt: "'playable' precisa que seja a vez de quem está aprendendo descartar"
  en: "'playable' needs it to be the learner's turn to discard"
hand-changes:
  pt: "o roteiro muda a mão sobre a qual 'playable' pergunta; passe esses lances para 'moves'"
  en: "the script changes the hand that 'playable' asks about; put those moves in 'moves'"
learner-in-script:
  pt: "com 'goal', o roteiro tem só lances dos adversários"
  en: "with 'goal', the script holds only the opponents' moves"
caption-count:
  pt: "'captions' leva uma legenda para cada lance do roteiro: {n}"
  en: "'captions' takes one caption for each move of the script: {n}"
script-refused:
  pt: "o lance '{text}' do roteiro é recusado. {why}"
  en: "the script's move '{text}' is refused. {why}"
script-card:
  pt: "o lance '{text}' do roteiro usa uma carta que não está nessa mão nem no alto do monte"
  en: "the script's move '{text}' uses a card that is neither in that hand nor high in the stock"

starts-solved:
  pt: o objetivo já está cumprido antes do primeiro lance
  en: the goal is met before the first move
starts-failed:
  pt: "um teste de 'avoid' já vale antes do primeiro lance"
  en: "a test of 'avoid' holds before the first move"
unsolvable:
  pt: "nenhuma sequência de lances cumpre o objetivo; confira as cartas e 'turns'"
  en: "no line of play reaches the goal; check the cards and 'turns'"
unfailable:
  pt: "não há como errar: todo lance plausível cumpre o objetivo"
  en: "it cannot be failed: every plausible move reaches the goal"
every-order:
  pt: "não há como errar: todas as mãos contam o mesmo"
  en: "it cannot be failed: all the hands count the same"
too-deep:
  pt: "a busca desistiu depois de {limit} posições; use menos cartas ou menos 'turns'"
  en: "the search gave up after {limit} positions; use fewer cards or fewer 'turns'"
same-as:
  pt: "tirando naipes e nomes, este cenário é igual a {twin}"
  en: "but for suits and names, this scenario is the same as {twin}"

bad-name:
  pt: "'{text}' não serve de nome: use só letras minúsculas sem acento, algarismos e hífens"
  en: "'{text}' cannot be a name: use only small unaccented letters, digits and hyphens"
same-lesson:
  pt: "já existe uma lição chamada '{text}'"
  en: "there is already a lesson called '{text}'"
listed-twice: {pt: "'{text}' aparece duas vezes", en: "'{text}' is listed twice"}
not-listed: {pt: "'{text}' não está em 'scenarios'", en: "'{text}' is not among 'scenarios'"}
empty-lesson: {pt: a lição não tem nenhum cenário, en: the lesson has no scenario}
no-file: {pt: "falta o arquivo {path}", en: "the file {path} is missing"}
in-no-lesson: {pt: nenhuma lição lista este cenário, en: no lesson lists this scenario}
misnamed:
  pt: "só arquivos .yaml são lidos; salve como texto simples, com o nome {name}"
  en: "only .yaml files are read; save this one as plain text, under the name {name}"
misplaced:
  pt: esta lição não seria servida, pois não está direto na pasta lessons/
  en: this lesson would not be served, since it is not right inside the folder lessons/
built-in:
  pt: "o curso do Maumau já tem uma lição chamada '{text}'; dê outro nome a este arquivo e à pasta dos cenários dele"
  en: "Maumau's own course has a lesson called '{text}'; rename this file and its folder of scenarios"
no-lessons: {pt: não há nenhuma lição em lessons/, en: there is no lesson in lessons/}
nothing-here: {pt: não há arquivos .yaml nesta pasta, en: there are no .yaml files in this folder}
