# What the search knows of how people talk. Endings, accents and capitals do not matter.
#   idle   words that tell nothing
#   same   words and phrases that mean the same
#   asked  for each rule, ways of asking about it
pt:
  idle: >-
    a o as os um uma de do da dos das em no na nos nas num numa ao e ou que se por pra para pro com
    eu me meu minha ele ela dele dela você sua seu isso isto essa esse esta este aí lá é foi era ser
    está tá tem tenho ter tinha tiver pode posso podem dá faz fazer faço serve acontece como qual
    quais quando alguém gente pessoa regra mas já ainda também muito vai vou fica ficou estou tô
  same:
    - denunciar, dedurar, dedo-duro, acusar, entregar, cabuetar, caguetar, x9, pegar no flagra
    - gritar, falar maumau, dizer maumau, disse maumau, falar mau mau, dizer mau mau, gritar maumau,
      gritar mau mau, avisar, cantar, uno
    - maumau, mau mau
    - não gritou, esquecer, esqueceu de gritar, esqueceu de falar, sem gritar, não falou, não disse,
      não avisou, não gritar maumau, calado, silêncio
    - atrasada, tarde, fora do prazo, demorar, atraso
    - prazo, até quando, tempo, limite
    - errada, engano, enganei, falsa, sem razão, à toa, injusta, erro
    - jogar, jogo, joguei, jogada, descartar, descarte, botar, pôr, colocar, coloquei, baixar,
      soltar
    - comprar, puxar, pescar, cavar, pegar, pego, pega, peguei, levar, comer
    - bater, ficar sem cartas, zerar, fechar
    - ganhar, vencer, vitória, vencedor, ganhador, campeão
    - acabar, terminar, fim, final, encerrar
    - começar, abrir, abertura, início, iniciar, sair jogando
    - valete, curinga, coringa, j
    - dama, rainha, q
    - rei, reis, k
    - ás, ases
    - 7, sete
    - 9, nove
    - 2, dois, duas
    - 4, quatro
    - 8, oito
    - 10, dez
    - 3, três
    - número, 5, cinco, 6, seis
    - figura, letra
    - naipe, copas, paus, espadas, ouros
    - pedir, pedido, peço, escolher, chamar
    - em cima, sobre, por cima
    - acumular, somar, rebater, empilhar, repassar, cobrir, devolver
    - defender, defesa, anular, cancelar, cortar, escapar
    - dívida, devendo, deve
    - pular, bloquear, bloqueio, perde a vez, saltar
    - inverter, reverter, mudar o sentido, voltar o jogo
    - sentido, direção, lado, ordem
    - mudar, trocar, alterar
    - castigo, castigado, punição, penalidade, multa, pena
    - monte, bolo, pilha, maço
    - embaralhar, reembaralhar, traçar, misturar
    - distribuir, dar as cartas, dadas, receber, repartir
    - jogadores, pessoas, participantes
    - quantos, quantas, quanto
    - empatar, desempatar, empate
    - na hora, na mesma hora, logo, em seguida, imediatamente
    - igual, iguais, mesmo, repetida, idêntica
    - pontos, pontuação, pontuar, placar
    - contar, contagem
    - combinar, combinação, acordo, parceria, panelinha, trapaça, roubar, aliança, dupla
    - palpite, pitaco, dica, influenciar, sugerir, soprar, opinar
    - fora da vez, na vez de outro, na vez de outra, não era minha vez, não era a vez, antes da vez,
      atravessar, furar a vez, apressado
    - anterior, de trás, vem antes, veio antes
    - próximo, seguinte
    - obrigado, obrigatório, preciso, precisa, tem que, tenho que
  asked:
    1: quantos jogadores; quantas pessoas jogam; mínimo de jogadores; máximo de jogadores; jogar de
      2; jogar com 3 pessoas; dá pra jogar em quantos; até quantos podem jogar
    2: quantos baralhos; quantas cartas tem o jogo; usa o joker; tira o coringa do baralho; um
      baralho só; tem carta repetida; material
    3: quem começa; quem joga primeiro; sorteio; carta mais alta; empate no sorteio; decidir quem
      sai; primeiro a jogar
    4: quantas cartas para cada um; com quantas cartas começa; quem dá as cartas; quem embaralha; distribuir;
      quantas cartas na mão; mão inicial; cada um recebe quantas
    5: primeira carta virada; primeira carta é especial; virou um valete; virou um 7 no começo;
      virou um ás; carta da abertura; começar com carta especial; virou um rei; virou uma dama;
      carta que abre a mesa
    6: quem começa a próxima rodada; quem ganhou começa; segunda rodada; nova rodada; quem abre a
      outra mão; vencedor começa a seguinte
    7: que carta posso jogar; carta em cima de outra; mesma cor; mesmo número; não tenho carta para
      jogar; jogar duas cartas de uma vez; jogar duas cartas iguais; como joga; vermelha em cima de
      preta; mesmo número de outro naipe; mesmo naipe; sequência; jogar várias cartas juntas
    8: comprar; passar a vez; passar sem comprar; comprar até achar; quantas vezes compra; jogar a
      carta que comprou; comprei e serve posso jogar; comprar e jogar na hora; obrigado a jogar; comprar tendo carta; não tem
      nada para jogar compra quantas; nenhuma carta serve; comprei e não serviu; guardar carta e
      comprar; comprar mais de uma
    9: acabou o monte; acabou o baralho; acabaram as cartas; não tem carta para comprar; embaralhar;
      monte vazio; não sobrou carta no monte
    10: bater com valete; bater com 7; bater com rei; bater com ás; bater com dama; bater com 9;
      bater com carta especial; última carta especial; última carta é um 7; última carta é um
      valete; terminar com valete; quem ganha a rodada; objetivo; como ganha; terminar com 7;
      terminar com rei; terminar com ás; terminar com carta especial; ganhar com valete; última
      carta faz efeito; última carta faz o próximo comprar; sair com valete
    11: valete; valete em cima de valete; pedir naipe; mudar o naipe; trocar o naipe; ninguém tem o
      naipe pedido; valete em qualquer carta; pedir o mesmo naipe; esqueceu de pedir o naipe; até
      quando vale o naipe pedido; seguir o naipe
    12: 7; 7 em cima de 7; acumular; acumular o 7; defender do 7; valete em cima de 7; rei em cima
      de 7; dívida; compra 2; jogar depois de comprar as do 7; dois 7 seguidos; comprou do 7 perde a
      vez; escapar de comprar; somar 7 com rei
    13: gritar; maumau; quando gritar; obrigado a gritar; uma carta só na mão; penúltima carta; o
      que falar com uma carta; fiquei com uma carta
    14: gritar antes de jogar; gritar cedo; gritar atrasado; gritar errado; gritar de novo; gritar
      com duas cartas; prazo para gritar; gritar à toa; gritar depois que o outro jogou; demorei
      para gritar
    15: denunciar; não gritou; esqueceu de falar maumau; não gritou compra quantas; castigo de quem
      não gritou; quem pode denunciar; ficou com uma carta e não gritou; multa por não gritar
    16: prazo para denunciar; prazo; denunciar atrasado passou do prazo; denunciar depois que o
      próximo jogou; denunciar depois que o próximo comprou; denunciar depois; o outro já jogou
      ainda dá para denunciar; passou a vez ainda dá para denunciar; dá tempo de denunciar; ninguém
      percebeu que não gritou
    17: denúncia errada; denúncia atrasada; denunciar quem gritou; castigo de quem denuncia;
      denunciar duas vezes; denunciei e tinha gritado; denunciei sem motivo compro quantas
    18: jogou carta errada; carta que não combina; castigo da carta errada; naipe errado; carta
      errada volta para a mão; jogou carta que não podia
    19: fora da vez; jogar fora da vez; comprar fora da vez; cortar com carta igual; jogou na frente
      do outro; pulou a vez do outro; jogou antes da hora
    20: combinar; jogar em dupla; ajudar o amigo; mostrar as cartas para o outro; jogar juntos
      contra alguém; time; fazer sinal; amigos se ajudando
    21: palpite; falar o que o outro deve jogar; pedir naipe para quem jogou o valete; conversar;
      mandar o outro jogar; dizer que naipe escolher; ensinar durante o jogo
    22: castigo conta como compra; comprar depois do castigo; passar depois do castigo
    23: pontos; quantos pontos ganha; pontos de quem bate; segundo lugar; terceiro lugar; como conta
      os pontos; quem faz mais pontos; menor mão ganha; jogar por vitórias
    24: quanto vale cada carta; quanto vale o ás; quanto vale o rei; quanto vale a dama; quanto vale
      o valete; quanto vale figura; valor das cartas; contar as cartas; somar a mão; cartas que
      sobram na mão
    25: empate; empate nos pontos da rodada; mesma soma; mãos iguais
    26: quando acaba a partida; quando acaba o jogo; quantas rodadas; vai até quantos pontos; quem
      ganha a partida; empate no fim da partida; quantas vitórias; quanto tempo dura a partida
    skip: ás; pular; ás em cima de ás; defender do ás; quem perde a vez
    reverse: dama; inverter; sentido; para que lado roda; dama em cima de dama; muda a ordem;
      sentido horário; anti-horário
    previous-draws: 9; anterior compra; 9 em cima de 9; defender do 9; acumular o 9; quem compra no
      9
    kings: rei; rei preto; rei vermelho; rei em cima de rei; defender do rei; rei compra quantas;
      rei faz comprar
en:
  idle: >-
    a an the of to in on at for and or if is are was were be been am do does did can could may i me
      my
    you your he she they them their his her we us our it its this that there what which when how
    happen with have has had s t so but still just someone somebody anyone rule allowed ok get got
    work mean about will would should by as
  same:
    - denounce, denunciation, accuse, catch, caught, call out, call someone out, call somebody out,
      call him out, call her out, call them out, called me out, challenge, snitch, report, tell on
    - shout, say maumau, said maumau, say mau mau, said mau mau, shout maumau, shout mau mau, call
      maumau, yell, announce, uno
    - maumau, mau mau
    - silence, silent, forget, forgot, forgot to shout, forget to shout, forgot to say, forget to
      say, didn't shout, didn't say, doesn't say, don't say, not shout, not say, no shout, fails to
      shout, quiet
    - late, too late, past the deadline, slow
    - deadline, how long, until when, time limit, window
    - wrong, wrongly, mistake, mistaken, false, falsely, illegal, invalid, incorrect, accident
    - play, discard, put, put down, lay, throw, place a
    - draw, drew, drawn, pick up, take, took
    - go out, going out, went out, finish, get rid of, empty your hand
    - win, won, winner, victory, champion
    - end, over, stop
    - start, begin, open, opener, go first, goes first, play first, lead off
    - jack, wild, wildcard, knave, j
    - queen, q
    - king, k
    - ace, aces
    - 7, seven, 7s
    - 9, nine, 9s
    - 2, two
    - 3, three
    - 4, four
    - 8, eight
    - 10, ten
    - number, rank, 5, five, 6, six
    - picture, face card, court
    - suit, hearts, clubs, spades, diamonds
    - call, choose, chose, name, pick, ask for
    - stack, add up, accumulate, pass on, chain, pile up
    - defend, defence, defense, block, cancel, counter, avoid
    - debt, owe, owing, owed
    - skip, miss a turn, lose a turn, miss a go, jump over
    - reverse, turn around, backwards, change direction
    - direction, which way, clockwise, order
    - change, switch, swap
    - penalty, penalties, punish, punishment, fine, cost
    - stock, draw pile, pile
    - deck, pack
    - shuffle, reshuffle
    - deal, dealt, dealer, hand out
    - players, people
    - how many, how much, number of
    - tie, tied, level, equal
    - same, identical, twin
    - points, score, scoring
    - worth, value, count
    - colour, color
    - collusion, collude, team, team up, gang up, alliance, partner, cheat, make a deal, agree
    - influence, advice, advise, suggest, hint, tip, meddle, kibitz, coach
    - out of turn, not my turn, not your turn, wasn't my turn, not his turn, not her turn, not their
      turn, wasn't his turn, wasn't her turn, jump in, else's turn
    - previous, behind, player before
    - next, following
    - must, have to, forced, need, compulsory
    - last, final
  asked:
    1: how many players; how many people can play; minimum players; maximum players; play with 2
      players; play with 3 people; how big a table
    2: how many decks; how many cards in the game; jokers; one deck; duplicate cards; what do we
      need
    3: who starts; who goes first; starter draw; highest card; cut; tie for who starts
    4: how many cards; how many cards each; how many cards to start with; who deals; hand size;
      starting hand
    5: first card turned; first card is special; first card is a Jack; first card is a 7; flipped
      card; starting card; start with a special card; first card is an Ace; first card is a King
    6: who starts the next round; does the winner start; second round; new round
    7: which card can I play; card on top of another; same colour; same number; match; cannot play;
      no card to play; play two cards at once; play two identical cards; legal; red on black; red
      card on a red card; same number in another suit; same suit; run; sequence; several cards
      together
    8: draw; pass; pass without drawing; draw until I can play; keep drawing; draw twice; play the
      card I drew; must I play; draw instead of playing; nothing to play, how many do I draw; no
      card fits; drew and still cannot play; keep a card and draw; draw more than one
    9: stock runs out; deck runs out; no cards left to draw; empty deck; shuffle; nothing left to
      draw from
    10: go out with a Jack; go out with a 7; go out with a King; go out with an Ace; go out with a
      Queen; go out on a special card; win with a Jack; end on a Jack; end on a special card; last
      card is special; last card is a 7; last card is a Jack; who wins the round; aim; goal; how to
      win; end on a 7; win with a 7; last card takes effect; last card makes the next player draw
    11: Jack; change the suit; Jack on a Jack; call a suit; nobody has the called suit; Jack on any
      card; call the same suit; how long does the called suit last; follow suit
    12: 7; play a 7 on a 7; stack; stack 7s; defend against a 7; Jack on a 7; King on a 7; debt;
      draw 2; play after drawing for a 7; two 7s in a row; lose my turn after a 7; avoid drawing;
      add a 7 to a King
    13: shout; maumau; must I shout; one card left; last card; what to say with one card; down to
      one card
    14: shout before playing; shout early; shout late; false shout; shout again; shout with two
      cards; how long to shout; shout for no reason; shout after the next player played
    15: denounce; forgot to shout; forgot to say maumau; how many cards for not shouting; penalty
      for silence; who can denounce; one card and no shout
    16: how long to denounce; deadline; too late to denounce, deadline passed; denounce after the
      next player played; denounce after the next player drew; next player already played, can I
      denounce; nobody noticed the silence; in time to denounce
    17: wrong denunciation; late denunciation; denounce somebody who shouted; penalty for the
      denouncer; denounce twice; denounced but they had shouted; denounced but they had said it;
      denounce for no reason
    18: played a wrong card; card does not match; penalty for a wrong card; wrong suit; take a wrong
      card back
    19: out of turn; play out of turn; draw out of turn; jump in with the same card; played before
      me; played too soon
    20: collusion; play in teams; help a friend; show my cards; play together against somebody;
      signals; friends help each other
    21: influence; tell another player what to play; ask the Jack's player for a suit; table talk;
      telling a player which suit to choose; telling me what to play
    22: penalty counts as the draw; draw after a penalty; pass after a penalty
    23: points; how many points; points for the winner; second place; third place; lowest hand wins;
      play for wins
    24: card values; Ace worth; King worth; Queen worth; Jack worth; how many points is an Ace
      worth; picture worth; count a hand; add up a hand; cards left in hand
    25: tie; tie on points in a round; same total; equal hands
    26: when does the match end; when is the game over; how many rounds; how many points to win the
      game; who wins the match; tie at the end of the match; how many wins; how long is a match
    skip: Ace; skip; Ace on an Ace; defend against an Ace
    reverse: Queen; reverse; direction; Queen on a Queen; change the order of play; anticlockwise
    previous-draws: 9; previous player draws; 9 on a 9; defend against a 9; stack 9s; who draws for
      a 9
    kings: King; black King; red King; King on a King; defend against a King; how many cards for a
      King; King makes you draw
