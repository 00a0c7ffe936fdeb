"""The base classes for small games, on a game that overrides as little as it can."""

import pytest

from driftdeck import BadInput, bot
from driftdeck.engine.bits import listed
from driftdeck.engine.box import Box
from driftdeck.engine.content import PackContent
from driftdeck.engine.dice import Dice
from driftdeck.engine.parts import make_game, parts_of
from driftdeck.engine.plain import Pieces, PlainPresenter, PlainRules
from driftdeck.engine.presenter import Button, Names
from driftdeck.engine.rules import Position, Refusal
from driftdeck.engine.validation import Model

NAMES = Names(["Ann"], 0)


class Heap(Pieces):
    stones: list[int]


class HeapRules(PlainRules[Heap]):
    pieces_model = Heap

    def deal(self, dice):
        return Heap(stones=[1])

    def refuse(self, pieces, seat, *words):
        if words[0] == "throw":
            return Refusal("H-1", "No throwing.")
        return Refusal("H-2", "No such stone.") if words[0] == "take" and int(words[1]) not in pieces.stones else None

    def make(self, position, seat, *words):
        position.pieces.stones.clear()
        position.finish(1, "the heap is gone", False)

    def redraw(self, pieces, seat, dice):
        pass

    def scores(self, position):
        return [0]

    def view(self, position, seat):
        return {"stones": list(position.pieces.stones)}


class HeapPresenter(PlainPresenter):
    regions = prompt = line = score_parts = None

    def path(self, notation):
        return () if notation == "give up" else super().path(notation)


class HeapBox(Box):
    name = title = "heap"
    player_counts, default_players = (1,), 1
    options_model = Model

    def rules(self, players, content, options):
        return HeapRules(players, ["take 1", "take 2", "throw 1", "throw 2", "give up"])

    def presenter(self, rules, content, options):
        return HeapPresenter(rules)


@pytest.fixture
def game():
    return make_game(HeapBox(), 1, PackContent(), {})


def test_picks_and_their_refusals_come_from_the_notation(game):
    picks = parts_of(game).presenter.picks(game.new(0).seen_by(0), NAMES)

    assert (picks.paths, picks.buttons) == ({("take", "1"): 0}, [Button(4, "Give up")])
    assert picks.refusals[("take", "2")] == "No such stone. (H-2)"
    assert picks.refusals[("throw",)] == "No throwing. (H-1)"
    assert ("take",) not in picks.refusals


def test_the_defaults_play_and_word_a_game(game):
    state = game.new(0)
    before = state.clone()
    assert {bot("greedy", seed=seed).choose(state.seen_by(0)) for seed in range(20)} == {0, 4}
    state.apply(0, 0)

    assert parts_of(game).presenter.text_board(before.view(0), NAMES) == ["stones: [1]"]
    assert parts_of(game).presenter.verdict(state.result(), NAMES) == "The heap is gone."


@pytest.mark.parametrize(
    ("given", "seats"), [(0b101, [0, 2]), ([2, 0], [0, 2]), ((1, 1), [1]), ([0], [0]), ([], []), (0, [])]
)
def test_winners_are_given_as_seats_or_as_a_bit_mask(given, seats):
    position = Position(Dice(0))
    position.log = []
    position.finish(given, "over", False)

    assert listed(position.winners) == position.log[0].facts["winners"] == seats


def test_saved_pieces_of_the_wrong_shape_are_refused_by_place(game):
    with pytest.raises(BadInput, match=r"stones\[1\]: should be a valid integer"):
        game.from_dict(game.new(0).to_dict() | {"position": {"stones": [1, "flint"]}})


@pytest.mark.parametrize("notations", [["take", "take"], ["Take"], ["take  1"], [""]])
def test_a_notation_that_could_not_be_parsed_is_refused(notations):
    with pytest.raises(ValueError, match="Each notation"):
        HeapRules(1, notations)
