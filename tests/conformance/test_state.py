import copy
import json
import pickle

import pytest

from driftdeck import IllegalMove
from driftdeck.engine.presenter import Names
from driftdeck.web.screen import Screen
from tests.support.playing import moments, new_match, random_decisions


def test_fault_11_a_game_saved_and_restored_at_every_decision_ends_the_same(game):
    state, restored = game.new(3), game.new(3)
    for seat, move in random_decisions(state, 3):
        restored = game.from_dict(json.loads(json.dumps(restored.to_dict())))
        assert restored.to_dict() == state.to_dict()
        restored.apply(seat, move)

    assert game.from_dict(restored.to_dict()).result() == state.result()
    assert restored.to_dict() == state.to_dict()


def test_components_are_conserved(game, kit):
    for seed in range(3):
        state = game.new(seed)
        for _ in random_decisions(state, seed):
            kit.check_components(game, state)
        kit.check_components(game, state)


@pytest.mark.parametrize("duplicate", [lambda s: s.clone(), copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s))])
def test_a_copy_is_equal_and_independent(game, duplicate):
    for state in moments(game, 5):
        before, other = state.to_dict(), duplicate(state)
        assert other.to_dict() == before

        list(random_decisions(other))
        assert state.to_dict() == before

        after = other.to_dict()
        list(random_decisions(state))
        assert other.to_dict() == after == state.to_dict()


def test_notation_round_trips(game):
    state = game.new(1)
    for seat, _ in random_decisions(state, 1):
        legal = state.legal(seat)
        assert legal == sorted(set(legal))
        assert all(type(move) is int and 0 <= move < game.move_count for move in legal)
        assert [state.parse(seat, state.notation(seat, move)) for move in legal] == legal


def test_every_illegal_move_is_refused_by_a_rule_and_changes_nothing(game):
    rules_page = (game._box.folder / "rules.md").read_text("utf-8")
    cited = set()
    for state in moments(game, 12):
        before = state.to_dict()
        for seat in range(game.players):
            legal = set(state.legal(seat))
            assert bool(legal) == (seat in state.to_act())
            for move in set(range(game.move_count) if legal else range(3)) - legal:
                with pytest.raises(IllegalMove) as refusal:
                    state.apply(seat, move)
                assert refusal.value.rule or not legal, state.notation(seat, move)
                cited.add(refusal.value.rule)
            assert not [move for move in legal if game._rules.why_not(state._position, seat, move)]
            for move in (-1, game.move_count, 2**70):
                with pytest.raises(IllegalMove):
                    state.apply(seat, move)
        assert state.to_dict() == before
    assert [rule for rule in cited if rule and f"**{rule} " not in rules_page] == []


def test_fault_22_looking_changes_nothing(game):
    match, unwatched = new_match(game, 2), game.new(2)
    screens = {reader: Screen() for reader in [None, *range(game.players)]}
    for number, (seat, move) in enumerate(random_decisions(unwatched, 2)):
        if number < 60 or number % 10 == 0:
            for reader, screen in screens.items():
                view = match.state.view(reader)
                assert json.loads(json.dumps(view)) == view
                screen.frame(match, reader, None, {})
                game._presenter.text_board(view, Names(match.names, reader))
                view.clear()
            match.state.legal(seat).clear()
            match.state.sample(seat, number)
            assert match.state.to_dict() == unwatched.to_dict()
        match.play(seat, unwatched.notation(seat, move))

    assert match.state.to_dict() == unwatched.to_dict()


def test_the_table_offers_exactly_the_legal_moves_on_things_that_are_drawn(game):
    match, state = new_match(game, 4), game.new(4)
    for number, (seat, move) in enumerate(random_decisions(state, 4)):
        if number < 150 or number % 10 == 0:
            seen, names = state.seen_by(seat), Names(match.names, seat)
            picks = game._presenter.picks(seen, names)
            page = "".join(Screen().frame(match, seat, None, {})["regions"].values())

            assert {*picks.paths.values(), *(button.move for button in picks.buttons)} == set(state.legal(seat))
            assert [
                pick for pick in {p for path in picks.paths for p in path} if f'data-pick="{pick}"' not in page
            ] == []
            assert not [path for path in picks.paths for end in range(1, len(path)) if path[:end] in picks.paths]
            assert len(picks.buttons) <= 3
            assert all(game._presenter.label(seen, each, names) for each in state.legal(seat))
        match.play(seat, state.notation(seat, move))
