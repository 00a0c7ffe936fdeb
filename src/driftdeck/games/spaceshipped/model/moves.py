# compiled
"""Numbers every move, and gives each its notation. A move names a card by its front, which is always in sight."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.games.spaceshipped.model.pieces import CARDS, EQUIPMENT, MOST_OPTIONS, NOTHING, Deck

# Verbs. Each of the first four is also the number of its only move.
END_TURN: Final = 0
FACE: Final = 1
SKIP: Final = 2
DECLINE: Final = 3
PICK: Final = 4
BUY: Final = 5
SELL: Final = 6
INSTALL: Final = 7
LOAD: Final = 8
GIVE_UP: Final = 9
REMOVE: Final = 10


@final
class Move:
    """`subject` is a card, or the option to pick. `replaced` is the Equipment chosen to make way, if one is."""

    def __init__(self, notation: str, verb: i64, subject: i64 = NOTHING, replaced: i64 = NOTHING) -> None:
        self.notation = notation
        self.verb = verb
        self.subject = subject
        self.replaced = replaced


@final
class MoveBook:
    def __init__(self, deck: Deck) -> None:
        moves = [Move("end turn", END_TURN), Move("face", FACE), Move("skip", SKIP), Move("decline", DECLINE)]
        starts = [END_TURN, FACE, SKIP, DECLINE, len(moves)]
        moves += [Move(f"choose {option + 1}", PICK, option) for option in range(MOST_OPTIONS)]
        upgrades = [front.id for front in deck.fronts]
        items = [f"{deck.good_ids[front.item]} on {front.id}" for front in deck.fronts]
        for verb, word in (
            (BUY, "buy"),
            (SELL, "sell"),
            (INSTALL, "install"),
            (LOAD, "take"),
            (GIVE_UP, "lose"),
            (REMOVE, "remove"),
        ):
            starts.append(len(moves))
            names = upgrades if verb in (INSTALL, REMOVE) else items
            moves += [Move(f"{word} {names[card]}", verb, card) for card in range(CARDS)]
        swaps = [NOTHING] * (CARDS * CARDS)
        equipment = [card for card in range(CARDS) if deck.fronts[card].kind == EQUIPMENT]
        for new in equipment:
            for old in equipment:
                if new != old:
                    swaps[new * CARDS + old] = len(moves)
                    moves.append(Move(f"install {upgrades[new]} replacing {upgrades[old]}", INSTALL, new, old))
        self.moves = vec[Move](moves)
        self.numbers = {move.notation: number for number, move in enumerate(moves)}
        self._starts = vec[i64](starts)
        self._swaps = vec[i64](swaps)

    def at(self, number: i64) -> Move:
        return self.moves[number]

    def number(self, verb: i64, subject: i64) -> i64:
        return self._starts[verb] + subject

    def swap(self, new: i64, old: i64) -> i64:
        """The move that installs one Equipment in place of another."""
        return self._swaps[new * CARDS + old]
