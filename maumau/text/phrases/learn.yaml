title: {pt: Aprenda Maumau Cearense jogando, en: Learn Maumau Cearense by playing}
lead:
  pt: O jogo de cartas de Granja, no Ceará. Ganha quem fica sem cartas, e paga quem se distrai.
  en: The card game of Granja, Ceará. Be the first with no cards, and never be caught napping.
course: {pt: O curso, en: The course}
course-start: {pt: Fazer o curso inteiro, en: Take the whole course}
continue: {pt: Continuar o curso, en: Continue the course}
done: {pt: "{n} de {total} cenários resolvidos", en: "{n} of {total} scenarios solved"}
map: {pt: Mapa do curso, en: Course map}
to-practice: {pt: Jogar uma partida, en: Play a match}
to-quiz: {pt: Fazer o quiz, en: Take the quiz}
next-lesson: {pt: "Próxima lição: {title}", en: "Next lesson: {title}"}
not-found: {pt: Esse endereço não leva a nenhuma lição ou cenário., en: That address leads to no lesson or scenario.}
other-rules:
  pt: Esse cenário usa cartas com outro efeito que o da sua mesa. Estes são os que valem para ela.
  en: That scenario gives cards other effects than your table does. These are the ones that suit it.

quick: {pt: Caminho rápido, en: Quick path}
on-quick: {pt: Também está no caminho rápido., en: Also on the quick path.}
quick-start: {pt: Aprender em 15 minutos, en: Learn in 15 minutes}
quick-continue: {pt: Continuar o caminho rápido, en: Continue the quick path}
quick-about: {pt: "Caminho rápido: {done} de {n} cenários", en: "Quick path: {done} of {n} scenarios"}
quick-intro:
  pt: "{n} cenários curtos, com o que você precisa para sentar à mesa."
  en: "{n} short scenarios, with what you need to sit down at a table."
quick-closing:
  pt: Pronto, você já sabe o bastante para sentar à mesa. Jogue uma partida, e fique de olho em quem não grita!
  en: That is enough to sit down at a table. Play a match, and watch for whoever does not shout!
recap: {pt: Para levar à mesa, en: To take to the table}
to-sheet: {pt: Ver todas as regras numa página, en: See all the rules on one page}
quick-skipped:
  pt: {one: "Fim do caminho, com 1 cenário por resolver. Volte a ele na lista, ou jogue uma partida.", other: "Fim do caminho, com {n} cenários por resolver. Volte a eles na lista, ou jogue uma partida."}
  en: {one: "The end of the path, with 1 scenario unsolved. Go back to it in the list, or play a match.", other: "The end of the path, with {n} scenarios unsolved. Go back to them in the list, or play a match."}

reset: {pt: Zerar esta lição, en: Reset this lesson}
reset-note: {pt: As estrelas desta lição serão apagadas. As outras ficam., en: This lesson's stars will be erased. The others stay.}
reset-now: {pt: Apagar as estrelas, en: Erase the stars}
was-reset: {pt: Lição zerada., en: The lesson was reset.}
keeping: {pt: Levar o progresso para outro aparelho, en: Take your progress to another device}
keeping-note:
  pt: Suas estrelas ficam só neste navegador. Importar um arquivo soma as dele às suas, e não apaga nada.
  en: Your stars live only in this browser. Importing a file adds its stars to yours, and erases nothing.
export: {pt: Exportar, en: Export}
import: {pt: Importar, en: Import}
imported-unseen:
  pt:
    one: "Veio também 1 estrela de lição que não está neste mapa. Ela fica guardada, mas não aparece aqui."
    other: "Vieram também {n} estrelas de lições que não estão neste mapa. Elas ficam guardadas, mas não aparecem aqui."
  en:
    one: "It also had 1 star from a lesson that is not on this map. It is kept, but does not show here."
    other: "It also had {n} stars from lessons that are not on this map. They are kept, but do not show here."
imported:
  pt: {one: "{name} trouxe 1 estrela nova.", other: "{name} trouxe {n} estrelas novas."}
  en: {one: "{name} brought 1 new star.", other: "{name} brought {n} new stars."}
teachers: {pt: Para quem ensina, en: For teachers}
teachers-note:
  pt: Um cenário são poucas linhas de texto. Escreva o seu e jogue na hora.
  en: A scenario is a few lines of text. Write your own and play it at once.
to-workshop: {pt: Abrir a oficina, en: Open the workshop}
left-out:
  pt: {one: 1 arquivo do curso ficou de fora, other: "{n} arquivos do curso ficaram de fora"}
  en: {one: 1 file of the course was left out, other: "{n} files of the course were left out"}

place: {pt: "{title}: cenário {n} de {total}", en: "{title}: scenario {n} of {total}"}
back-to: {pt: "Voltar: {title}", en: "Back to: {title}"}
start: {pt: Começar, en: Start}
go-on: {pt: Seguir, en: Go on}
next: {pt: Próximo, en: Next}
finish: {pt: Concluir, en: Finish}
skip: {pt: Pular, en: Skip}
hint: {pt: Dica, en: Hint}
show-me: {pt: Ver a resposta, en: Show me}
restart: {pt: Recomeçar, en: Start over}
watch-again: {pt: Rever, en: Replay}
retry: {pt: Tentar de novo, en: Try again}
play-again: {pt: Jogar de novo, en: Play again}
clock: {pt: "Com relógio: a mesa joga sozinha", en: "With the clock: the table plays on by itself"}
no-clock: {pt: "Sem relógio: a mesa espera o seu toque", en: "No clock: the table waits for your tap"}
solved: {pt: Isso mesmo!, en: That's it!}
missed: {pt: Ainda não, en: Not yet}
not-yet: {pt: "Primeiro veja o que já aconteceu. A sua parte começa quando a mesa parar.", en: "First watch what has already happened. Your part starts when the table stops."}
dead-end: {pt: Daqui já não dá. Recomece., en: There is no way from here. Start over.}
advice-wait: {pt: Agora deixe o jogo seguir., en: For now let play go on.}
answer-is: {pt: "Resposta: {answer}.", en: "Answer: {answer}."}

no-answer:
  pt: "Isso não responde à pergunta. Se ela pede um número, use só algarismos."
  en: "That does not answer the question. If it asks for a number, use only digits."
