"""A state and its samples are twins: they differ only in what the seat may not know."""

from collections import defaultdict

import pytest

import driftdeck
from driftdeck.engine.moves import MoveList
from driftdeck.engine.presenter import Names
from tests.support.playing import moments, new_match, random_decisions


def test_a_sample_is_a_valid_unfinished_game_that_looks_the_same(game):
    for state in moments(game, 25):
        for seat in range(game.players):
            sample = state.sample(seat, 5)

            assert sample.view(seat) == state.view(seat)
            assert sample.view(None) == state.view(None)
            assert sample.to_act() == state.to_act()
            assert sample.legal(seat) == state.legal(seat)
            assert game.from_dict(sample.to_dict()).result() is None


def test_twins_give_equal_samples(game):
    for state in moments(game, 25):
        for seat in range(game.players):
            expected = state.sample(seat, 9).to_dict()

            assert state.sample(seat, 1).sample(seat, 9).to_dict() == expected
            assert state.seen_by(seat).sample(9).to_dict() == expected


def test_fault_5_hidden_things_vary_across_samples(game, kit):
    most_values = defaultdict(int)
    for state in moments(game, 4):
        seat = state.to_act()[0]
        samples = [state.sample(seat, seed).to_dict() for seed in range(100)]
        assert len({sample["dice"] for sample in samples}) == 100
        secrets = [kit.secrets(sample, seat) for sample in samples]
        for name in secrets[0]:
            most_values[name] = max(most_values[name], len({repr(each[name]) for each in secrets}))

    assert most_values
    assert [name for name, count in most_values.items() if count < 2] == []


@pytest.mark.parametrize("spec", ["random", "greedy", "search:iterations=20"])
def test_fault_5_a_bot_moves_alike_in_twins(game, spec):
    """Also when it is handed the whole position, as in `simulate`."""
    for state in moments(game, 20):
        seat = state.to_act()[0]
        chosen = {driftdeck.bot(spec, seed=1).choose(state.seen_by(seat))}
        for twin in (state, state.sample(seat, 1), state.sample(seat, 2)):
            listed = MoveList()
            game._rules.list_moves(twin._position, seat, listed)
            chosen.add(driftdeck.bot(spec, seed=1)._decide(game._rules, twin._position, seat, listed))
            chosen.add(driftdeck.bot(spec, seed=1).choose(twin.seen_by(seat)))

        assert len(chosen) == 1
        assert chosen <= set(state.legal(seat))


def test_fault_19_samples_keep_what_the_seat_saw(game, kit):
    for seed in range(2):
        match, state = new_match(game, seed), game.new(seed)
        witnesses = [kit.Witness(game, seat) for seat in range(game.players)]
        told = 0
        for number, (mover, move) in enumerate(random_decisions(state, seed)):
            for seat, witness in enumerate(witnesses):
                for event in match.events[told:]:
                    witness.hear(event.seen_by(seat))
                sample = state.sample(seat, number)
                witness.check(sample)
                kit.check_components(game, sample)
            told = len(match.events)
            match.play(mover, state.notation(mover, move))


def test_twins_read_the_same_in_text(game):
    for state in moments(game, 10):
        for seat in range(game.players):
            names = Names(list("ABCDEF"), seat)
            boards = [game._presenter.text_board(twin.view(seat), names) for twin in (state, state.sample(seat, 3))]

            assert boards[0] == boards[1] != []


def test_fault_6_undo_stops_at_a_reveal_and_otherwise_restores_exactly(game, kit):
    match, state = new_match(game, 6), game.new(6)
    outcomes = set()
    for seat, move in random_decisions(state, 6):
        notation, before, told = state.notation(seat, move), state.to_dict(), list(match.events)
        forced = match.can_only_pass(seat)
        match.play(seat, notation)
        revealed = any(kit.reveals(event.seen_by(None)) for event in match.events[len(told) :])
        for other in range(game.players):
            if other != seat or revealed or forced or match.over:
                with pytest.raises(driftdeck.BadInput, match="Nothing to undo"):
                    match.undo(other)
        if not (revealed or forced or match.over):
            match.undo(seat)
            assert (match.state.to_dict(), match.events) == (before, told)
            match.play(seat, notation)
        outcomes.add(revealed)

    assert outcomes == {True, False}
    assert match.state.to_dict() == state.to_dict()
