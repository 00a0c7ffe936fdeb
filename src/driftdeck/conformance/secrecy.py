"""A state and its samples are twins: they differ only in what the seat may not know."""

from collections import defaultdict

import pytest

from driftdeck.bots import bot
from driftdeck.bots.simple import decide
from driftdeck.conformance.cases import Case
from driftdeck.conformance.playing import new_match
from driftdeck.engine.errors import BadInput
from driftdeck.engine.game import State, position_in
from driftdeck.engine.moves import MoveList
from driftdeck.engine.parts import parts_of
from driftdeck.engine.presenter import Names


def test_a_sample_is_a_valid_unfinished_game_that_looks_the_same(case: Case) -> None:
    for state in case.moments(32):
        public = state.view(None)
        for seat in range(case.game.players):
            sample = state.sample(seat, 5)

            assert sample.view(seat) == state.view(seat)
            assert sample.view(None) == public
            assert sample.to_act() == state.to_act()
            assert sample.legal(seat) == state.legal(seat)
            assert case.game.from_dict(sample.to_dict()).result() is None


def test_twins_give_equal_samples(case: Case) -> None:
    for state in case.moments(32):
        for seat in range(case.game.players):
            expected = state.sample(seat, 9).to_dict()

            assert state.sample(seat, 1).sample(seat, 9).to_dict() == expected
            assert state.seen_by(seat).sample(9).to_dict() == expected


def test_future_rolls_vary_across_samples(case: Case) -> None:
    for state in case.moments(4):
        seeds = range(case.share(100))
        assert len({position_in(state.sample(state.to_act()[0], seed)).dice.state for seed in seeds}) == len(seeds)


def test_hidden_things_vary_across_samples(case: Case) -> None:
    """Each secret must take two values at some moment, within 100 samples."""
    secrets, states = case.from_kit("secrets"), case.moments(16)
    values: dict[tuple[int, str], set[str]] = defaultdict(set)
    for seed in range(100):
        for number, state in enumerate(states):
            seat = state.to_act()[0]
            for name, value in secrets(state.sample(seat, seed).to_dict(), seat).items():
                values[number, name].add(repr(value))
        constant = {name for _, name in values} - {name for (_, name), seen in values.items() if len(seen) > 1}
        if not constant:
            break

    assert values
    assert constant == set()


@pytest.mark.parametrize("spec", ["random", "greedy", "search:iterations=20"])
def test_a_bot_moves_alike_in_twins(case: Case, spec: str) -> None:
    """Also when it is handed the whole position, as in `simulate`."""
    rules, searches = parts_of(case.game).rules, spec.startswith("search")

    def handed(twin: State, seat: int) -> int:
        listed = MoveList()
        rules.list_moves(position_in(twin), seat, listed)
        return decide(bot(spec, seed=1), rules, position_in(twin), seat, listed)

    for state in case.moments(20 if searches else 80):
        seat = state.to_act()[0]
        chosen = {handed(state, seat), bot(spec, seed=1).choose(state.sample(seat, 1).seen_by(seat))}
        if case.is_usual or not searches:
            chosen |= {handed(state.sample(seat, 2), seat), bot(spec, seed=1).choose(state.seen_by(seat))}

        assert len(chosen) == 1
        assert chosen <= set(state.legal(seat))


def test_samples_keep_what_the_seat_saw(case: Case) -> None:
    """Witnesses hear every event, whichever decisions are examined."""
    game, new_witness = case.game, case.from_kit("Witness")
    check_components = getattr(case.kit, "check_components", lambda game, state: None)
    for seed in range(2):
        match, state = new_match(game, seed), game.new(seed)
        witnesses = [new_witness(game, seat) for seat in range(game.players)]
        told = 0
        for number, (mover, move, examined) in enumerate(case.walk(state, seed, 160)):
            for seat, witness in enumerate(witnesses):
                for event in match.events[told:]:
                    witness.hear(event.seen_by(seat))
                if examined:
                    sample = state.sample(seat, number)
                    witness.check(sample)
                    check_components(game, sample)
            told = len(match.events)
            match.play(mover, state.notation(mover, move))


def test_twins_read_the_same_in_text(case: Case) -> None:
    presenter = parts_of(case.game).presenter
    for state in case.moments(10):
        for seat in range(case.game.players):
            names = Names([f"Player {each}" for each in range(case.game.players)], seat)
            boards = [presenter.text_board(twin.view(seat), names) for twin in (state, state.sample(seat, 3))]

            assert boards[0] == boards[1] != []


def test_undo_stops_at_a_reveal_and_otherwise_restores_exactly(case: Case) -> None:
    """Undo is asked for after every move. The whole state is compared at those that are examined, and at the end."""
    game, reveals = case.game, case.from_kit("reveals")
    match, state = new_match(game, 6), game.new(6)
    outcomes = set()
    for seat, move, examined in case.walk(state, 6, 400):
        notation, told, forced = state.notation(seat, move), list(match.events), match.can_only_pass(seat)
        match.play(seat, notation)
        revealed = any(reveals(event.seen_by(None)) for event in match.events[len(told) :])
        for other in range(game.players):
            if other != seat or revealed or forced or match.over:
                with pytest.raises(BadInput, match="Nothing to undo"):
                    match.undo(other)
        if not (revealed or forced or match.over):
            match.undo(seat)
            assert match.events == told
            assert not examined or match.state.to_dict() == state.to_dict()
            match.play(seat, notation)
        outcomes.add(revealed)

    assert outcomes == {True, False}
    assert match.state.to_dict() == state.to_dict()
