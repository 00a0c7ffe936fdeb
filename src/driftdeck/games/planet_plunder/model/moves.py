# compiled
"""Numbers every move that the game can have, and gives each its notation."""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.games.planet_plunder.model.deck import (
    ATTACK,
    DRAW_TWO,
    JUST_SAY_NO,
    NOTHING,
    PLANET_CAPTURE,
    SHIELD,
    STEAL,
    TAKE_A_CARD,
    TRADE,
    Deck,
    area_of,
)

# A move's verb is the number of the action card that it plays, or one of these.
PLACE: Final = 8
MOVE_SHIELD: Final = 9
END_TURN: Final = 10
ALLOW: Final = 11

ALLOW_MOVE: Final = 0
SAY_NO_MOVE: Final = 1
END_TURN_MOVE: Final = 2
DRAW_TWO_MOVE: Final = 3


@final
class Move:
    """`card` leaves the mover's hand, `planet` is the set aimed at, and `source` the mover's set that gives up a
    shield or an area. Any that a move lacks is `NOTHING`."""

    def __init__(self, notation: str, verb: i64, card: i64, rival: i64, planet: i64, source: i64) -> None:
        self.notation = notation
        self.verb = verb
        self.card = card
        self.rival = rival
        self.planet = planet
        self.source = source


@final
class MoveBook:
    """Moves lie in rows, each with one move for every planet: add a planet to what a `..._row` method returns."""

    def __init__(self, deck: Deck) -> None:
        self.moves: list[Move] = []
        self.planets = deck.planet_count
        self.players = deck.players
        names = deck.planet_ids

        self._add("allow", ALLOW, NOTHING)
        self._add("just say no", JUST_SAY_NO, JUST_SAY_NO)
        self._add("end turn", END_TURN, NOTHING)
        self._add("draw two", DRAW_TWO, DRAW_TWO)

        self.first_take = self.count()
        for rival in range(self.players):
            self._add(f"take a card from {rival}", TAKE_A_CARD, TAKE_A_CARD, rival)
        self.place_row = self.count()
        for planet in range(self.planets):
            self._add(f"place {names[planet]}", PLACE, area_of(planet), NOTHING, planet)
        self.shield_row = self.count()
        for planet in range(self.planets):
            self._add(f"shield {names[planet]}", SHIELD, SHIELD, NOTHING, planet)
        self.first_move_shield = self.count()
        for source in range(self.planets):
            for planet in range(self.planets):
                notation = f"move shield from {names[source]} to {names[planet]}"
                self._add(notation, MOVE_SHIELD, NOTHING, NOTHING, planet, source)
        self.first_attack = self._add_rival_rows(names, "attack", "of", ATTACK)
        self.first_steal = self._add_rival_rows(names, "steal", "from", STEAL)
        self.first_capture = self._add_rival_rows(names, "capture", "from", PLANET_CAPTURE)
        self.first_trade = self.count()
        for source in range(self.planets):
            self._add_rival_rows(names, f"trade {names[source]} for", "from", TRADE, source)

        self.numbers: dict[str, int] = {move.notation: number for number, move in enumerate(self.moves)}

    def count(self) -> i64:
        return len(self.moves)

    def at(self, number: i64) -> Move:
        return self.moves[number]

    def take(self, rival: i64) -> i64:
        return self.first_take + rival

    def move_shield_row(self, source: i64) -> i64:
        return self.first_move_shield + source * self.planets

    def attack_row(self, rival: i64) -> i64:
        return self.first_attack + rival * self.planets

    def steal_row(self, rival: i64) -> i64:
        return self.first_steal + rival * self.planets

    def capture_row(self, rival: i64) -> i64:
        return self.first_capture + rival * self.planets

    def trade_row(self, source: i64, rival: i64) -> i64:
        return self.first_trade + (source * self.players + rival) * self.planets

    def _add(
        self, notation: str, verb: i64, card: i64, rival: i64 = NOTHING, planet: i64 = NOTHING, source: i64 = NOTHING
    ) -> None:
        self.moves.append(Move(notation, verb, card, rival, planet, source))

    def _add_rival_rows(self, names: list[str], verb: str, link: str, card: i64, source: i64 = NOTHING) -> i64:
        start = self.count()
        for rival in range(self.players):
            for planet in range(self.planets):
                self._add(f"{verb} {names[planet]} {link} {rival}", card, card, rival, planet, source)
        return start
