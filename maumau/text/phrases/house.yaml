no-set: {pt: "não existe o conjunto de regras “{name}”", en: "there is no rule set “{name}”"}
twice: {pt: a mesma carta aparece duas vezes, en: the same card is listed twice}
too-many:
  pt: "uma carta pode fazer comprar no máximo {limit}"
  en: "a card can make a player draw at most {limit}"
too-long: {pt: "ele passa de {limit} caracteres", en: "it is over {limit} characters long"}
bad-link:
  pt: "Suas regras não mudaram, porque não deu para ler as regras do link: {cause}"
  en: "Your rules are unchanged, because the rules in the link could not be read: {cause}"
followed:
  pt: As regras da casa deste link agora valem no treino e no quiz.
  en: The house rules from this link now apply in Practice and the quiz.
