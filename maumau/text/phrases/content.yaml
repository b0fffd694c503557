line: {pt: "linha {line}", en: "line {line}"}
near:
  pt: "{reason}. Você quis dizer '{near}'?"
  en: "{reason}. Did you mean '{near}'?"

# Files
no-such-file: {pt: o arquivo ou a pasta não existe, en: no such file or folder}
is-a-folder: {pt: "isto é uma pasta, e não um arquivo", en: "this is a folder, not a file"}
no-permission: {pt: sem permissão de acesso, en: permission denied}
file-error:
  pt: "não foi possível usar o arquivo ({detail})"
  en: "the file cannot be used ({detail})"
not-text:
  pt: isto não é um arquivo de texto; salve como texto simples, em UTF-8
  en: this is not a text file; save it as plain text, in UTF-8
empty: {pt: o arquivo está vazio, en: the file is empty}
second-document:
  pt: aqui começa um segundo documento, e este arquivo só pode ter um
  en: a second document starts here, and this file can hold only one
newer-format:
  pt: "o formato {text} é de uma versão mais nova do Maumau; esta lê até o formato {limit}"
  en: "format {text} comes from a newer version of Maumau; this one reads up to format {limit}"

# Limits
too-large:
  pt: "o arquivo passa do limite de tamanho, {limit} MB"
  en: "the file is over the size limit of {limit} MB"
too-many-moves:
  pt: o registro passa do limite de 20.000 jogadas
  en: the record is over the limit of 20,000 moves
too-many-items:
  pt: a lista passa do limite de 20.000 itens
  en: the list is over the limit of 20,000 items
too-many-names:
  pt: "a jogada passa do limite de {limit} nomes"
  en: "the move is over the limit of {limit} names"
too-deep:
  pt: "o aninhamento passa do limite de {limit} níveis"
  en: "the nesting is over the limit of {limit} levels"
aliases-too-large:
  pt: "os aliases, por extenso, passam do limite de tamanho, {limit} MB"
  en: "the aliases expand past the size limit of {limit} MB"

# YAML
syntax:
  pt: "não deu para entender esta linha; confira se o recuo bate com o das vizinhas, e a pontuação"
  en: "this line cannot be read; check its indentation against its neighbours, and its punctuation"
syntax-tab:
  pt: o YAML não aceita tabulação no recuo; use espaços
  en: YAML cannot be indented with a tab; use spaces
syntax-colon:
  pt: "o YAML não esperava ':' aqui; confira o recuo, ou ponha entre aspas o texto que tem ':'"
  en: "YAML did not expect ':' here; check the indentation, or put text that has ':' in quotes"
syntax-unfinished:
  pt: "o YAML que começa aqui está incompleto: falta colchete, chave, aspas, vírgula ou ':' até a linha {seen}"
  en: "the YAML that starts here is unfinished: a bracket, quote, comma or ':' is missing by line {seen}"
quotes-hash:
  pt: "o YAML toma '#' por começo de comentário e corta o texto ali. Se for mesmo comentário, ponha numa linha só dele; se não, escreva {mended}"
  en: "YAML takes '#' for the start of a comment, and cuts the text there. A real comment goes on a line of its own; otherwise write {mended}"
quotes-colon:
  pt: "o YAML toma os dois-pontos deste texto por outra chave; escreva {mended}"
  en: "YAML takes the colon in this text for another key; write {mended}"
quotes-comma:
  pt: "entre chaves, a vírgula corta o texto; escreva {mended}"
  en: "inside braces, a comma cuts the text; write {mended}"
quotes-sign:
  pt: "entre chaves, um texto com {sign} precisa de aspas; escreva {mended}"
  en: "inside braces, a text with {sign} needs quotes; write {mended}"
quotes-start:
  pt: "um texto que começa com {sign} precisa de aspas em volta dele todo; escreva {mended}"
  en: "a text that starts with {sign} needs quotes around all of it; write {mended}"
quotes-inside:
  pt: "um {sign} no meio do texto fecha as aspas antes da hora; escreva {mended}"
  en: "a {sign} in the middle of the text closes its quotes too soon; write {mended}"
quotes-curly:
  pt: "para o YAML, aspas curvas não são aspas; use as retas: {mended}"
  en: "to YAML, curly quotes are no quotes; use straight ones: {mended}"
control-character:
  pt: há um caractere de controle invisível nesta linha
  en: this line has an invisible control character
unknown-alias:
  pt: "o alias '*{text}' não tem antes dele uma âncora '&{text}' completa"
  en: "the alias '*{text}' has no finished anchor '&{text}' before it"
duplicate-key:
  pt: "chave repetida '{text}' (já está na linha {first})"
  en: "duplicate key '{text}' (first on line {first})"
unknown-key: {pt: "chave desconhecida '{text}'", en: "unknown key '{text}'"}
unknown-key-among:
  pt: "chave desconhecida '{text}'; as chaves aqui são: {options}"
  en: "unknown key '{text}'; the keys here are: {options}"
missing-key: {pt: "falta a chave '{key}'", en: "the key '{key}' is missing"}
not-a-document:
  pt: "um documento é feito de linhas 'chave: valor', como 'table:'"
  en: "a document is made of 'key: value' lines, such as 'table:'"
not-a-value:
  pt: "aqui vai um valor só, e não uma lista ou um mapa; ponha entre aspas o texto que tem ':' ou começa com colchete ou chave"
  en: "a single value goes here, not a list or a map; put text in quotes if it has ':' or starts with a bracket"
not-a-list:
  pt: "aqui vai uma lista: [a, b], ou uma linha com '- ' para cada item"
  en: "a list goes here: [a, b], or a line with '- ' for each item"
not-a-map: {pt: "aqui vão pares 'chave: valor'", en: "'key: value' pairs go here"}
not-a-number: {pt: "'{text}' não é um número inteiro", en: "'{text}' is not a whole number"}
too-small: {pt: "{text} é pouco: o mínimo é {limit}", en: "{text} is too small: the least is {limit}"}
too-big: {pt: "{text} é demais: o máximo é {limit}", en: "{text} is too big: the most is {limit}"}
not-a-flag: {pt: "'{text}' não é true nem false", en: "'{text}' is neither true nor false"}
not-a-choice:
  pt: "'{text}' não é uma destas opções: {options}"
  en: "'{text}' is not one of: {options}"
not-known:
  pt: "'{text}' não vale aqui; o manual lista o que vale"
  en: "'{text}' is not known here; the manual lists what is"

# Notation
not-a-rank:
  pt: "'{text}' não é um valor de carta; use A, 2 a 10, J, Q ou K"
  en: "'{text}' is not a rank; use A, 2 to 10, J, Q or K"
not-a-suit:
  pt: "'{text}' não é um naipe; use paus, copas, espadas ou ouros"
  en: "'{text}' is not a suit; use clubs, hearts, spades or diamonds"
not-a-card:
  pt: "'{text}' não é uma carta; escreva como 5H, 10D ou rei de paus, com vírgula entre as cartas"
  en: "'{text}' is not a card; write it like 5H, 10D or king of clubs, with commas between cards"
portuguese-letter:
  pt: "'{text}': as letras dos naipes são as do inglês, pois C seria tanto copas como clubs (paus). Use C (paus), H (copas), S (espadas) e D (ouros), ou o nome: 5 de ouros"
  en: "'{text}': suit letters are English, since C would mean both copas and clubs. Use C (clubs, paus), H (hearts, copas), S (spades, espadas) and D (diamonds, ouros), or the name: 5 de ouros"
not-a-group:
  pt: "'{text}' não é um grupo de cartas; escreva como 8, red K ou black K"
  en: "'{text}' is not a group of cards; write it like 8, red K or black K"
not-an-effect:
  pt: "'{text}' não é um efeito; use skip, reverse, wild, next draws N, previous draws N, cancels black K ou none"
  en: "'{text}' is not an effect; use skip, reverse, wild, next draws N, previous draws N, cancels black K or none"
not-a-move:
  pt: "'{text}' não é uma jogada; escreva como 'Ana: play 5H'"
  en: "'{text}' is not a move; write it like 'Ana: play 5H'"
one-move-an-item:
  pt: "cada item é uma jogada só, com seu próprio traço: '- Ana: play 5H'"
  en: "each item is one move, with a dash of its own: '- Ana: play 5H'"
unknown-move:
  pt: "jogada desconhecida '{text}'; as jogadas são play, call, draw, pass, shout, denounce, influence e collude"
  en: "unknown move '{text}'; the moves are play, call, draw, pass, shout, denounce, influence and collude"
move-takes-nothing:
  pt: "nada vem depois de '{verb}'; tire '{text}'"
  en: "nothing follows '{verb}'; remove '{text}'"
incomplete-play: {pt: "falta a carta: 'play 5H'", en: "the card is missing: 'play 5H'"}
incomplete-call: {pt: "falta o naipe: 'call copas'", en: "the suit is missing: 'call hearts'"}
incomplete-denounce: {pt: "falta o nome: 'denounce Ana'", en: "the name is missing: 'denounce Ana'"}
incomplete-collude:
  pt: "faltam os nomes: 'collude Ana, Bia'"
  en: "the names are missing: 'collude Ana, Bia'"

# Tables that cannot be laid, by the engine's `Flaw`
player-count:
  pt: "a mesa tem de 4 a 8 jogadores, e não {subject}"
  en: "a table has 4 to 8 players, not {subject}"
same-name: {pt: "dois jogadores se chamam '{subject}'", en: "two players are called '{subject}'"}
unknown-player:
  pt: "ninguém na mesa se chama '{subject}'"
  en: "nobody at the table is called '{subject}'"
empty-hand:
  pt: "a mão de {subject} está vazia, então a rodada já teria acabado"
  en: "the hand of {subject} is empty, so the round would be over"
third-copy:
  pt: "terceira cópia de {subject}; dois baralhos só têm duas"
  en: "a third copy of {subject}; two decks hold only two"
no-start:
  pt: "a mesa precisa de 'top' e 'turn', ou então de 'opener'"
  en: "the table needs both 'top' and 'turn', or else 'opener'"
two-starts:
  pt: "'opener' começa uma rodada, e não combina com 'top', 'turn', 'suit', 'owed' nem 'clockwise: false'"
  en: "'opener' starts a round, so it cannot go with 'top', 'turn', 'suit', 'owed' or 'clockwise: false'"
table-and-deal:
  pt: "use 'table' ou 'deal', mas não os dois"
  en: "give 'table' or 'deal', not both"
nothing-to-turn:
  pt: todas as cartas estão nas mãos, e não sobra nenhuma para virar
  en: every card is in a hand, and none is left to turn
suit-without-wild:
  pt: "'suit' é o naipe pedido, e a carta da mesa, {subject}, não pede naipe"
  en: "'suit' is the called suit, and the top card, {subject}, is not wild"
debt-without-card:
  pt: "'owed' é a dívida da carta da mesa, e {subject} não faz o próximo comprar"
  en: "'owed' is the top card's debt, and {subject} does not make the next player draw"

# Playing
refused:
  pt: "a jogada {move} ({text}) foi recusada. {why}"
  en: "move {move} ({text}) is refused. {why}"
unexpected:
  pt: "'{key}' deveria ser {expected}, mas é {found}"
  en: "'{key}' is expected to be {expected}, but is {found}"
