import json
import pickle
from dataclasses import replace

import pytest

import driftdeck
from driftdeck.bots.coach import Study, hint
from driftdeck.bots.review import conclude, examine, pieces
from driftdeck.engine.game import stand_in
from driftdeck.games.planet_plunder.game import INSTINCT
from tests.bots.toy import Doors, played, start
from tests.support.playing import command, moments, new_match, play_on

AMPLE = 1e6  # seconds, so that only `effort` limits the work
SLIGHT = 0.01


def reviewed(match, seat=0, **budget):
    findings = [finding for piece in pieces(match, seat, **budget) for finding in examine(piece)]
    return conclude(match, seat, findings[::-1])


def opening(game, moves=40):
    return play_on(new_match(game, 3), until=lambda match: len(match.moves) >= moves)


@pytest.mark.slow
def test_a_hint_is_the_same_in_twins_and_changes_nothing(game):
    for state in moments(game, 4):
        seat, before = state.to_act()[0], state.to_dict()
        one, other = (hint(twin.seen_by(seat), AMPLE, effort=SLIGHT / 2) for twin in (state, state.sample(seat, 1)))

        assert one == other == json.loads(json.dumps(one))
        assert state.to_dict() == before
        assert 1 <= len(one["moves"]) == len({each["move"] for each in one["moves"]}) <= 3
        for each in one["moves"]:
            assert state.parse(seat, each["notation"]) == each["move"] in state.legal(seat)
            assert 0 <= each["chance"] <= 1


def test_a_review_is_the_same_in_twins(game):
    """A piece holds the same bytes whichever twin was the real game, and gives the same in another process."""
    match = opening(game)
    piece = replace(pieces(match, 0, effort=2 * SLIGHT)[0], seconds=AMPLE)
    twins = []
    for decision in piece.decisions:
        real = match.replay(game, match.record(), decision.number).state
        twins.append(replace(decision, seen=real.sample(0, 7).seen_by(0)))

        assert stand_in(decision.seen).to_dict() == stand_in(twins[-1].seen).to_dict() != real.to_dict()

    findings = examine(pickle.loads(pickle.dumps(piece)))
    assert findings == examine(replace(piece, decisions=twins)) == json.loads(json.dumps(findings)) != []
    assert [match.moves[each["number"]] for each in findings] == [(0, each["played"]) for each in findings]


def test_a_hint_gives_the_best_few_moves_with_their_true_chances():
    percents = [20, 70, 5, 69, 50]
    moves = hint(start(Doors(lambda doors: percents[doors[0]], doors=5, tree=False)).seen_by(0), AMPLE)["moves"]

    assert {each["move"] for each in moves} == {1, 3, 4}
    assert [each["worse"] for each in moves] == [False, False, True]
    for each in moves:
        assert abs(each["chance"] - percents[each["move"]] / 100) < 1.5 * each["noise"] < 0.04


def test_a_hint_that_has_no_time_admits_that_it_knows_nothing():
    found = hint(start(Doors(lambda doors: 100)).seen_by(0), seconds=0)

    assert found["worlds"] == 1
    assert {each["noise"] for each in found["moves"]} == {1}


def test_a_seat_with_nothing_to_decide_gets_no_hint():
    with pytest.raises(driftdeck.BadInput, match="nothing to decide"):
        hint(driftdeck.load("planet-plunder").new(1).seen_by(1))


def test_a_review_names_the_costliest_mistakes_and_graphs_the_fall():
    costs = [0, 20, 0, 45, 1]
    rules = Doors(lambda doors: 90 - sum(cost * door for cost, door in zip(costs, doors, strict=True)), steps=5)
    match = played(rules, [1, 1, 0, 1, 1])
    review = reviewed(match, seconds=AMPLE)

    assert [(each["number"], each["played"], each["better"]) for each in review["mistakes"]] == [
        (3, "door 1", "door 0"),
        (1, "door 1", "door 0"),
    ]
    assert [each["loss"] for each in review["mistakes"]] == pytest.approx([0.45, 0.20], abs=0.07)
    assert [each["chance"] for each in review["chances"][:5]] == pytest.approx([0.9, 0.9, 0.7, 0.7, 0.25], abs=0.1)
    assert review["chances"][5] == {"number": 5, "chance": len(match.state.result().winners), "noise": 0}


def test_a_review_sets_both_moves_against_the_same_rivals(monkeypatch):
    """With no goal, the rivals would play on as `greedy`, which would flatter the move played."""
    compared, measure = [], Study.measure
    monkeypatch.setattr(Study, "measure", lambda *given: compared.append(given[1]) or measure(*given))
    reviewed(opening(driftdeck.load("planet-plunder")), seconds=AMPLE, effort=SLIGHT)

    assert max(map(len, compared)) == 2
    assert {plan.goal for plans in compared for plan in plans} == {INSTINCT}


def test_noise_is_no_mistake_however_many_decisions_there_are():
    match = played(Doors(lambda doors: 50, steps=25), [1] * 25)
    findings = [finding for piece in pieces(match, 0, AMPLE, effort=0.1) for finding in examine(piece)]

    assert max(each["loss"] for each in findings) > 0.05
    assert conclude(match, 0, findings)["mistakes"] == []


def test_a_loss_that_stands_out_of_one_decision_is_noise_among_a_hundred():
    match = played(Doors(lambda doors: 50), [1])
    doubtful = examine(pieces(match, 0, effort=0.1)[0])[0] | {"loss": 0.1, "error": 0.04, "worlds": 100}

    assert conclude(match, 0, [doubtful])["mistakes"] == [doubtful]
    assert conclude(match, 0, [doubtful] + [doubtful | {"loss": 0}] * 99)["mistakes"] == []
    assert conclude(match, 0, [doubtful | {"worlds": 5}])["mistakes"] == []


def test_a_review_shares_its_time_and_stops_at_a_resignation():
    match = opening(driftdeck.load("planet-plunder"))
    match.seats[0] = match.seats[0].model_copy(update={"bot": None})
    match.commit(match.prepare_resignation(0, "greedy"))
    work = pieces(play_on(match), 0, seconds=2, effort=SLIGHT)

    assert len(work) > 1
    assert max(decision.number for piece in work for decision in piece.decisions) < 40
    assert sum(piece.seconds * len(piece.decisions) for piece in work) == pytest.approx(2)
    assert conclude(match, 0, [])["chances"] == [{"number": len(match.moves), "chance": 0, "noise": 0}]


@pytest.mark.slow
def test_a_terminal_gives_hints_to_several_people_only_once_they_are_on():
    arguments = ["play", "planet-plunder", "--seed", 1, "--seats"]
    alone = command(*arguments, "human,greedy,greedy", typed="hint\n").stdout
    shared = command(*arguments, "human,human,greedy", typed="\nhint\nhints on\ny\nhint\n").stdout

    assert "% ± " in alone.partition("Your estimated chance")[2]
    assert shared.count("Your estimated chance") == 1
    assert shared.index("Hints are off") < shared.index("Your estimated chance")
