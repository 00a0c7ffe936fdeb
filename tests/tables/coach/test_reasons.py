"""The coach's reasons."""

import pytest

import driftdeck
from driftdeck.conformance.playing import moments
from driftdeck.engine.presenter import Names
from driftdeck.games.planet_plunder.game import INSTINCT
from driftdeck.tables.coach.lines import Line, Rehearsal
from driftdeck.tables.coach.reasons import reason_to_prefer, reasons_for
from tests.games.planet_plunder.positions import position

AMPLE = 1e6
NAMES = ["Ann", "Vega", "Orion", "Lyra", "Altair"]


def explain(state, *notations, effort=0.5):
    lines = [Line([state.parse(0, notation)], INSTINCT) for notation in notations]
    return reasons_for(state.seen_by(0), Names(NAMES, 0), lines, AMPLE, effort)


def mars_in_reach(vega="steal steal draw-two attack venus"):
    return position(hands={0: "mars", 1: vega}, tables={0: "mars mars"}, plays_left=1)


def test_a_gain_is_told_with_the_threat_that_it_forestalls():
    best, other = explain(mars_in_reach(), "place mars", "end turn")

    assert best.text.startswith("This banks Mars before ")
    assert best.against == "End turn"
    assert "The first banks Mars" in other.text or "the first banks Mars" in other.text


def test_a_reason_does_not_know_a_rivals_hand():
    armed, harmless = mars_in_reach(), mars_in_reach("venus venus earth earth pluto")

    assert armed.view(1) != harmless.view(1)
    assert explain(armed, "place mars", "end turn") == explain(harmless, "place mars", "end turn")


def test_moves_that_differ_only_in_their_order_are_said_to_be_alike():
    state = position(hands={0: "mars pluto"}, tables={0: "mars mars, pluto"})
    best, other = explain(state, "place mars", "place pluto")

    assert (best.text, best.against) != ("This banks Mars.", "Place Pluto")
    assert best.against in ("", "End turn")
    assert other.text == "Nothing stands out between this and the first."


def test_doing_nothing_is_played_on_by_the_same_players_as_the_move(monkeypatch):
    compared, play = [], Rehearsal.play
    monkeypatch.setattr(Rehearsal, "play", lambda *given: compared.extend(given[1]) or play(*given))
    explain(mars_in_reach(), "place mars", effort=0)

    assert [line.goal for line in compared] == [INSTINCT, INSTINCT]


def test_a_review_says_what_the_better_move_did():
    state = mars_in_reach()
    better, played = (Line([state.parse(0, notation)]) for notation in ("place mars", "end turn"))

    reason = reason_to_prefer(state.seen_by(0), Names(NAMES, 0), better, [played], AMPLE, 0.5)

    assert reason.startswith("The coach's move banks Mars")


@pytest.mark.parametrize("name", driftdeck.game_names())
def test_twins_get_the_same_reasons_all_through_a_game(name):
    game = driftdeck.load(name, **{"dead-space": {"pack": "skirmish"}}.get(name, {}))
    states = [state for state in moments(game, 12) if len(state.legal(state.to_act()[0])) > 1]
    told = []
    for state in states[:: 1 + len(states) // 3]:
        seat = state.to_act()[0]
        moves = state.legal(seat)
        one, other = (
            reasons_for(twin.seen_by(seat), Names(NAMES, seat), [Line(moves[:1]), Line(moves[-1:])], AMPLE, 0)
            for twin in (state, state.sample(seat, 1))
        )
        assert one == other
        told += [reason.text for reason in one]

    assert told
    assert all(text.endswith(".") and "{" not in text for text in told)
