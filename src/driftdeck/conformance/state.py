"""A state saves, copies, names its moves and refuses the illegal ones."""

import copy
import json
import pickle
from collections.abc import Callable
from itertools import islice

import pytest

from driftdeck.conformance.cases import Case
from driftdeck.conformance.playing import random_decisions
from driftdeck.engine.errors import IllegalMove
from driftdeck.engine.game import State, position_in
from driftdeck.engine.parts import parts_of

COPIES = {"clone": State.clone, "deepcopy": copy.deepcopy, "pickle": lambda state: pickle.loads(pickle.dumps(state))}


def test_a_game_saved_and_restored_at_every_decision_ends_the_same(case: Case) -> None:
    """At every decision of the usual set-up, however long it is."""
    game = case.game
    state, restored = game.new(3), game.new(3)
    for seat, move, examined in case.walk(state, 3, 600):
        if examined or case.is_usual:
            restored = game.from_dict(json.loads(json.dumps(restored.to_dict())))
            assert restored.to_dict() == state.to_dict()
        restored.apply(seat, move)

    assert game.from_dict(restored.to_dict()).result() == state.result()
    assert restored.to_dict() == state.to_dict()


def test_components_are_conserved(case: Case) -> None:
    """What is made or lost stays so, and is found at the next decision that is examined."""
    check_components = case.from_kit("check_components")
    for seed in range(3):
        state = case.game.new(seed)
        for _, _, examined in case.walk(state, seed, 200):
            if examined:
                check_components(case.game, state)
        check_components(case.game, state)


@pytest.mark.parametrize("duplicate", COPIES.values(), ids=list(COPIES))
def test_a_copy_is_equal_and_independent(case: Case, duplicate: Callable[[State], State]) -> None:
    for state in case.moments(5):
        before, other = state.to_dict(), duplicate(state)
        assert other.to_dict() == before

        list(islice(random_decisions(other), case.share(600)))
        assert state.to_dict() == before

        after = other.to_dict()
        list(islice(random_decisions(state), case.share(600)))
        assert other.to_dict() == after == state.to_dict()


def test_notation_round_trips(case: Case) -> None:
    state = case.game.new(1)
    for seat, _, examined in case.walk(state, 1, 2000):
        if examined:
            legal = state.legal(seat)
            assert legal == sorted(set(legal))
            assert all(type(move) is int and 0 <= move < case.game.move_count for move in legal)
            assert [state.parse(seat, state.notation(seat, move)) for move in legal] == legal


def test_every_illegal_move_is_refused_by_a_rule_and_changes_nothing(case: Case) -> None:
    game = case.game
    rules_page = (parts_of(game).box.folder / "rules.md").read_text("utf-8")
    cited = set()
    for state in case.moments(12):
        before = state.to_dict()
        for seat in range(game.players):
            legal = set(state.legal(seat))
            assert bool(legal) == (seat in state.to_act())
            for move in set(range(game.move_count) if legal else range(3)) - legal:
                rule = _refusal(state, seat, move).rule
                assert rule or not legal, state.notation(seat, move)
                cited.add(rule)
            assert not [move for move in legal if parts_of(game).rules.why_not(position_in(state), seat, move)]
            for move in (-1, game.move_count, 2**70):
                _refusal(state, seat, move)
        assert state.to_dict() == before
    assert [rule for rule in cited if rule and f"**{rule} " not in rules_page] == []


def _refusal(state: State, seat: int, move: int) -> IllegalMove:
    """Many times quicker than `pytest.raises`."""
    try:
        state.apply(seat, move)
    except IllegalMove as refusal:
        return refusal.with_traceback(None)
    pytest.fail(f"Seat {seat} played move {move}, which is not legal.")
