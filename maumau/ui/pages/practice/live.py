"""The round in play."""

from maumau.bots.habits import Plea
from maumau.coach import hints
from maumau.engine import Collude, Denounce, Influence, Move, Play, Shout, View
from maumau.play import guide
from maumau.play.guest import GUEST
from maumau.play.views import Views
from maumau.practice.game import Game
from maumau.practice.open_match import OpenMatch
from maumau.practice.settings import Mode
from maumau.text import Words
from maumau.text.narration import tell_foul, why
from maumau.ui.kit import Child, Node, button, el, icon, stage
from maumau.ui.pages.practice import actions, parts, sheets
from maumau.ui.pages.practice.strip import strip
from maumau.ui.runtime.visit import Visit
from maumau.ui.table import Clock, Controls, Decor, table


def draw(visit: Visit, match: OpenMatch) -> Node:
    game, tempo = match.game, match.game.settings.pace.tempo
    words, round_, before = visit.words, game.round, game.match_before
    playing = match.at_table and round_.winner is None
    guided = playing and game.settings.mode is Mode.GUIDED
    view = View.of(round_, GUEST)
    hint = hints.hint(words, view) if guided and visit.tool == "hint" else None
    decor = Decor(
        window=guided,
        lit=[hint.move] if hint else _lit(view) if guided else (),
        warnings=_warnings(words, game) if guided else {},
        notes={
            name: words(f"practice.note-{before.scoring}", n=total)
            for name, total in before.totals.items()
            if total
        },
        bubbles=_speech(words, game) if playing else {},
    )
    clock = Clock(actions.tick, tempo and game.live.pause(tempo))
    return stage(
        top=sheets.title_bar(visit, match, words("practice.round", n=game.number)),
        table=table(
            visit,
            Views(round_, GUEST),
            key=actions.table_key(game.live),
            controls=Controls(
                moves=actions.move if match.at_table else None,
                clock=clock if playing and game.ticking else None,
                stepped=match.at_table and tempo is None,
                tools=playing and _tools(visit, guided),
            ),
            decor=decor,
        ),
        bottom=[
            strip(visit, match, hint),
            el("div.wide-only", parts.standings(words, before)),
            sheets.opened(visit, game),
        ],
        key="practice-table",
        look="practice" if round_.winner is None else "practice.over",
    )


def _lit(view: View) -> list[Move]:
    """The legal cards, or else the draw or the pass; and a shout or a denunciation that is due."""
    lit: list[Move] = [move for move in view.options if isinstance(move, Play)]
    if not lit and not view.awaiting_call:
        lit += view.options
    if view.may_shout == view.me:
        lit.append(Shout(view.me))
    if view.denounceable and view.denounceable != view.me:
        lit.append(Denounce(view.me, view.denounceable))
    return lit


def _warnings(words: Words, game: Game) -> dict[Move, str]:
    return {
        risk.move: words(
            "practice.warning",
            foul=tell_foul(words, risk.penalty.foul),
            cards=words.cards(risk.penalty.foul.cost),
            why=why(words, *risk),
        )
        for risk in guide.risks(game.round, GUEST)
    }


def _speech(words: Words, game: Game) -> dict[str, str]:
    said = {}
    if game.offer:
        said[game.offer.who] = words("practice.says-offer", against=game.offer.against)
    match game.live.talk or game.round.moves[-1:]:
        case Plea(who, suit):
            said[who] = words("practice.says-plea", suit=words.suit(suit))
        case Collude(who, partners):
            said |= dict.fromkeys((who, *partners), words("practice.says-deal"))
        case [Influence(who)]:
            line = "says-beg" if game.round.awaiting_call else "says-sway"
            said[who] = words(f"practice.{line}")
    return said


def _tools(visit: Visit, guided: bool) -> Child:
    def aside(name: actions.Aside, look: str, shortcut: str) -> Node:
        label = {"aria_label": visit.words(f"practice.{name}"), "aria_keyshortcuts": shortcut}
        return button(icon(name), actions.show, {"aside": name}, look=look, **label)

    return [aside("talk", "icon.left", "t"), guided and aside("hint", "icon", "h")]
