A: {pt: ás, en: Ace}
J: {pt: valete, en: Jack}
Q: {pt: dama, en: Queen}
K: {pt: rei, en: King}
clubs: {pt: paus, en: clubs}
hearts: {pt: copas, en: hearts}
spades: {pt: espadas, en: spades}
diamonds: {pt: ouros, en: diamonds}
card: {pt: "{rank} de {suit}", en: "{rank} of {suit}"}
count:
  pt: {one: 1 carta, other: "{n} cartas"}
  en: {one: 1 card, other: "{n} cards"}
and: {pt: "{most} e {last}", en: "{most} and {last}"}
clockwise: {pt: horário, en: clockwise}
anticlockwise: {pt: anti-horário, en: anticlockwise}
