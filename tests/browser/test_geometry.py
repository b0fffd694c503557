"""The table fits every screen, from a small phone to a projector. Portuguese is the longer."""

from dataclasses import replace

import pytest

from maumau.engine import Influence
from maumau.play.pace import Pace
from maumau.practice.open_match import Screen
from tests.browser.geometry import at_every_size, faults, faults_by_size
from tests.browser.matches import sit_at
from tests.browser.pupil import STORY, TAUGHT, play_solution, without_clock
from tests.practice.playing import ME, dealt, finished, first, made, my_turn


def full_table(wanted=my_turn):
    return first(wanted, bots=7)


def fined(game, times=1):
    for _ in range(times):
        game = made(game, Influence(ME))
    return replace(game, settled=True)


def a_verdict_and_twenty_cards(learner):
    sit_at(learner, fined(full_table(), 13), pace=Pace.STEP)
    assert len(learner.hand) >= 20


def an_offer(learner):
    sit_at(learner, full_table(lambda g: g.offer and not g.round.denounceable), pace=Pace.STEP)
    assert learner.find(".bubble.speech").is_visible()


def the_suit_picker(learner):
    sit_at(
        learner, full_table(lambda g: g.round.turn == ME and g.round.awaiting_call), pace=Pace.STEP
    )
    assert learner.find(".picker").is_visible()


def the_starter_draw(learner):
    sit_at(learner, dealt(1, bots=7), Screen.STARTER)


def the_review(learner):
    sit_at(learner, finished(fined(full_table())), Screen.SCORE)
    learner.press(learner.words("practice.review")).go("review?move=9")
    assert learner.find(".seat .cards").count() == 7


def a_solved_scenario(learner):
    stop = STORY.stops["deadline/step-by-step"]
    without_clock(learner.open()).go(f"learn?scenario={stop.id}&path=quick")
    play_solution(learner, stop.task)


def a_crowded_scenario(learner):
    seats = {id_: each.record.start.hands for id_, each in TAUGHT.scenarios.items()}
    crowded = max(seats, key=lambda id_: ("Socorro" in seats[id_], len(seats[id_])))
    assert "Socorro" in learner.open(f"learn?scenario={crowded}").text


def the_first_scenario(learner):
    assert learner.open(f"learn?scenario={STORY.path[0]}&path=quick").find(".bubble").is_visible()


def a_question(learner):
    learner.open("quiz?topic=penalties&seed=3")


def the_daily_challenge(learner):
    learner.open("daily")


SCENES = (
    a_verdict_and_twenty_cards,
    an_offer,
    the_suit_picker,
    the_starter_draw,
    the_review,
    a_solved_scenario,
    a_crowded_scenario,
    the_first_scenario,
    a_question,
    the_daily_challenge,
)


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.__name__)
def test_it_fits_every_screen(newcomer, scene):
    scene(learner := newcomer("pt"))
    assert faults_by_size(learner) == {}


def test_a_verdict_moves_no_button(newcomer):
    def buttons(game):
        sit_at(learner, game, pace=Pace.STEP)
        return {size: learner.find(".bar").bounding_box() for size in at_every_size(learner)}

    learner, game = newcomer("pt"), full_table()
    assert buttons(game) == buttons(fined(game))
    assert learner.find(".strip .notice").is_visible()


def test_the_measuring_notices_faults(newcomer):
    learner = sit_at(newcomer(), full_table(), pace=Pace.STEP)
    learner.page.add_style_tag(
        content="""#maumau .plate { max-width: 2em; overflow: hidden; white-space: nowrap }
        #maumau .bar { translate: 0 100vh } #maumau .place { left: -99px !important }"""
    )
    found = " ".join(faults(learner))
    for fault in ("cut short: plate", "cannot be tapped", "out of sight", " is on "):
        assert fault in found
