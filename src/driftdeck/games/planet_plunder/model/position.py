# compiled
"""A Planet Plunder position: plain data, and the questions that several rules ask of it."""

from typing import Any, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr, u64

from driftdeck.engine.bag import Bag, empty_bag
from driftdeck.engine.bits import first, has, rest
from driftdeck.engine.content import id_at
from driftdeck.engine.dice import Dice
from driftdeck.engine.rules import Position, Seat
from driftdeck.games.planet_plunder.model.deck import NOTHING, Card, Deck, Planet, Planets
from driftdeck.games.planet_plunder.model.memory import Memory, blank_memory
from driftdeck.games.planet_plunder.model.moves import Move


@final
@mypyc_attr(acyclic=True)
class Player:
    """`hand` is a bag of cards; `areas` and `shields` are bags by planet, and `bank` is a set of planets."""

    def __init__(self, seat: Seat, hand: Bag, areas: Bag, shields: Bag, memory: Memory) -> None:
        self.seat = seat
        self.hand = hand
        self.areas = areas
        self.shields = shields
        self.memory = memory
        self.secret: Planet = 0
        self.bank: Planets = 0
        self.banked_areas: i64 = 0

    def sets(self) -> Planets:
        """The planets started and not yet banked."""
        return self.areas.kinds

    def open_sets(self) -> Planets:
        """PP-13: those that Steal, Trade and Planet Capture may touch."""
        return self.areas.kinds & ~self.shields.kinds

    def almost_complete_sets(self, deck: Deck) -> Planets:
        """PP-17: at least two areas, and exactly one lacking."""
        found: Planets = 0
        planets = self.sets() & deck.capturable
        while planets:
            planet = first(planets)
            planets = rest(planets)
            found |= i64(self.areas.count(planet) == deck.set_size(planet) - 1) << planet
        return found

    def score(self, deck: Deck) -> i64:
        """PP-24. Rivals see only `banked_areas`."""
        return self.banked_areas + (deck.secret_bonus if has(self.bank, self.secret) else i64(0))

    def copy(self, memory: Memory) -> "Player":
        other = Player(self.seat, self.hand.copy(), self.areas.copy(), self.shields.copy(), memory)
        other.secret = self.secret
        other.bank = self.bank
        other.banked_areas = self.banked_areas
        return other


@final
class PlanetPlunderPosition(Position):
    """`pending` is an action that waits for answers, and `noes` how many Just Say No cards it has met (PP-20).

    The pending action's card is in no hand or pile. In search's `imagined` worlds memories stand still, and each turn's
    dice start from the next `luck`, so that a plan which draws more cards does not change everyone's later draws.
    """

    def __init__(self, dice: Dice, deck: Deck, players: vec[Player], draw_pile: Bag, discards: Bag) -> None:
        super().__init__(dice)
        self.deck = deck
        self.players = players
        self.draw_pile = draw_pile
        self.discards = discards
        self.top_discard: Card = NOTHING
        self.round: i64 = 1
        self.turn: Seat = 0
        self.plays_left: i64 = 0
        self.pending: Move | None = None
        self.noes: i64 = 0
        self.imagined = False
        self.luck: u64 = 0

    def scores(self) -> list[int]:
        return [player.score(self.deck) for player in self.players]

    def facts(self, move: Move) -> dict[str, Any]:
        """A play of the current turn, for views and events."""
        return {
            "seat": self.turn,
            "card": id_at(self.deck.card_ids, move.card),
            "rival": None if move.rival == NOTHING else move.rival,
            "planet": id_at(self.deck.planet_ids, move.planet),
            "source": id_at(self.deck.planet_ids, move.source),
        }

    def copy(self) -> "PlanetPlunderPosition":
        players = vec[Player](capacity=self.deck.players)
        for player in self.players:
            players = append(players, player.copy(player.memory if self.imagined else player.memory.copy()))
        other = PlanetPlunderPosition(self.dice.copy(), self.deck, players, self.draw_pile.copy(), self.discards.copy())
        other.copy_progress(self)
        other.top_discard = self.top_discard
        other.round = self.round
        other.turn = self.turn
        other.plays_left = self.plays_left
        other.pending = self.pending
        other.noes = self.noes
        other.imagined = self.imagined
        other.luck = self.luck
        return other


def bare_position(deck: Deck, dice: Dice) -> PlanetPlunderPosition:
    """A position with no card on it."""
    players = vec[Player](capacity=deck.players)
    for seat in range(deck.players):
        hand, areas, shields = empty_bag(deck.kind_count), empty_bag(deck.planet_count), empty_bag(deck.planet_count)
        players = append(players, Player(seat, hand, areas, shields, blank_memory(deck.players, deck.kind_count)))
    return PlanetPlunderPosition(dice, deck, players, empty_bag(deck.kind_count), empty_bag(deck.kind_count))
