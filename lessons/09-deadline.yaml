title:
  pt: O prazo da denúncia
  en: The deadline
summary:
  pt: Até o próximo jogar.
  en: Until the next card is played.
card: 10D
intro:
  pt: >-
    A denúncia tem prazo: vale até o próximo jogar. Depois disso é atrasada, e custa
    cinco cartas a quem denunciou.
  en: >-
    A denunciation has a deadline: it is good until the next card is played. After that it is late,
    and costs the denouncer five cards.
closing:
  pt: "Na dúvida, pergunte: o próximo já terminou a vez dele? Se terminou, deixe para lá."
  en: "When in doubt, ask: has the next player finished their turn? If so, let it go."
scenarios:
  - step-by-step
  - still-time
  - too-late
  - you-are-next
  - after-a-pass
  - last-moment
  - two-silences
  - after-an-ace
  - after-a-debt
