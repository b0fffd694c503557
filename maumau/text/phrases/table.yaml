bubble-pass: {pt: Passo, en: Pass}
bubble-skipped: {pt: Perdeu a vez, en: Skipped}
bubble-denounce: {pt: "{name} não gritou!", en: "{name} didn’t shout!"}
bubble-denounce-you: {pt: "Você não gritou!", en: "You didn’t shout!"}
bubble-caught: {pt: "Sem gritar +{n}", en: "Caught +{n}"}
bubble-foul: {pt: "Falta +{n}", en: "Foul +{n}"}
bubble-cancelled: {pt: "Aqui não!", en: "Not this time!"}
bubble-won: {pt: Bati!, en: I won!}
log: {pt: O que aconteceu, en: What happened}
log-empty: {pt: Ninguém jogou ainda., en: Nobody has moved yet.}
settings: {pt: Ajustes da mesa, en: Table settings}
sort: {pt: Ordem da mão, en: Order of the hand}
sort-dealt: {pt: Como veio, en: As dealt}
sort-suit: {pt: Por naipe, en: By suit}
sort-rank: {pt: Por valor, en: By rank}
sound: {pt: Som, en: Sound}
calm: {pt: Menos movimento, en: Reduced motion}
keys:
  pt: >-
    No teclado: ← e → escolhem a carta, Enter a levanta e Enter de novo a joga. M grita,
    D compra, P passa, X denuncia e N mostra o próximo lance.
  en: >-
    On a keyboard: ← and → choose a card, Enter raises it and Enter again plays it. M shouts,
    D draws, P passes, X denounces and N shows the next move.
