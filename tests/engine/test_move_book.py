"""The engine's move book. The frozen corpus holds each game's own numbers."""

from driftdeck.engine.bits import gathered
from driftdeck.engine.moves import BaseMoveBook, MoveList

STEAL, PASS, SAY, BURN = range(4)
VERBS = {PASS: "pass", STEAL: "steal {planet} from {rival}", SAY: ["say yes", "never"]}


def book_of(verbs, planets=("mars", "venus", "eris")):
    return BaseMoveBook(verbs, rival=range(2), planet=planets)


def test_moves_are_numbered_by_verb_as_listed_and_then_by_argument_as_given():
    book = book_of(VERBS, ["mars", "venus"])

    steals = ["steal mars from 0", "steal venus from 0", "steal mars from 1", "steal venus from 1"]
    assert book.notations == ["pass", *steals, "say yes", "never"]
    assert [book.numbers[notation] for notation in book.notations] == list(range(book.count))


def test_a_number_gives_back_its_verb_and_what_it_names():
    book = book_of(VERBS)
    move = book.numbers["steal eris from 1"]

    assert book.verb(move) == STEAL
    assert book.move(STEAL, book.thing(move)) == move
    assert (book.argument(move, "rival"), book.argument(move, "planet")) == (1, 2)
    assert book.argument(book.move(PASS), "planet") == -1


def test_a_set_of_things_is_offered_from_its_row():
    book, moves = book_of(VERBS), MoveList()

    book.offer(moves, STEAL, gathered([0, 2]), 1)

    assert [book.notations[move] for move in moves.listed()] == ["steal mars from 1", "steal eris from 1"]


def test_a_verb_added_at_the_end_renumbers_nothing():
    first, later = book_of(VERBS), book_of({**VERBS, BURN: "burn {planet}"})

    assert later.notations == [*first.notations, "burn mars", "burn venus", "burn eris"]


def test_a_verb_with_nothing_to_take_has_no_moves():
    assert book_of(VERBS, []).notations == ["pass", "say yes", "never"]
