# compiled
"""A learned rating for each move, which search shortlists by and every seat plays by in its rollouts.

A move touches a few sets, each for some use. For each use a few questions are asked, whose two answers run from 0 to 3
and pick a weight from a grid. The rating is the sum. It reads only the player's hand and secret, and the open cards.
"""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from driftdeck.engine.bits import first, has, rest
from driftdeck.engine.moves import MoveList, MoveNumber
from driftdeck.engine.rules import Seat
from driftdeck.games.planet_plunder.model import deck as cards
from driftdeck.games.planet_plunder.model import moves as verbs
from driftdeck.games.planet_plunder.model.deck import NOTHING, Planet, area_of, planets_among
from driftdeck.games.planet_plunder.model.moves import Move, MoveBook
from driftdeck.games.planet_plunder.model.position import PlanetPlunderPosition, Player

# The first uses are the verbs, in their order. That of Just Say No is to counter another.
USES: Final = (
    "shield", "attack", "take a card", "counter", "steal", "trade", "draw two", "capture", "place", "move shield",
    "end turn", "refuse", "gain", "give", "uncover", "break shield", "keep shield", "keep hand",
)  # fmt: skip
REFUSE: Final = 11
GAIN: Final = 12
GIVE: Final = 13
UNCOVER: Final = 14
BREAK_SHIELD: Final = 15
KEEP_SHIELD: Final = 16
KEEP_HAND: Final = 17

QUESTIONS: Final = (
    "crowding, plays left", "my need, the leader's", "copies, cards", "bait, prey",
    "missing, my need then", "missing, points", "missing, whereabouts", "missing, rivalry", "finish, my need then",
    "cover, lack", "their lack, their need then", "their lack, obstacle", "their areas, shields", "wait, their need",
    "their cards, my wants",
)  # fmt: skip
TEMPO: Final = 0
RACE: Final = 1
SPARES: Final = 2
BAIT: Final = 3
PRIZE: Final = 4
POINTS: Final = 5
WHEREABOUTS: Final = 6
RIVALRY: Final = 7
FINISH: Final = 8
COVER: Final = 9
THREAT: Final = 10
OBSTACLE: Final = 11
SIZE: Final = 12
ORDER: Final = 13
HAND: Final = 14
QUESTION_COUNT: Final = 15

ANSWERS: Final = 4
SHORTLIST: Final = 7
HOPELESS: Final = 1400  # a move that trails by more is left off the shortlist. Ratings are hundredths of log odds
PLUNDERING: Final = 1 << cards.STEAL | 1 << cards.TRADE


@cache
def learned() -> dict[str, dict[str, list[int]]]:
    return tomllib.loads((files("driftdeck.games.planet_plunder.bot") / "instinct.toml").read_text("utf-8"))


def grid_names() -> list[str]:
    return [f"{use}: {question}" for use in USES for question in QUESTIONS]


def weights_from(grids: dict[str, list[int]]) -> vec[i64]:
    return vec[i64]([weight for name in grid_names() for weight in grids.get(name, [0] * ANSWERS * ANSWERS)])


def _answer(count: i64) -> i64:
    return max(i64(0), min(count, i64(ANSWERS - 1)))


def _need(points: i64) -> i64:
    """In sets of the usual sizes: a small one, a large one, two, or more."""
    return i64(points > 3) + i64(points > 4) + i64(points > 6)


def _need_then(points: i64) -> i64:
    """After a set is banked: none, any set or the secret bonus, one set, or more."""
    return i64(points > 0) + i64(points > 2) + i64(points > 4)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Instinct:
    """One player's, for one decision. While it is being learned, `asked` gathers the places of the weights used."""

    def __init__(self, weights: vec[i64], book: MoveBook, position: PlanetPlunderPosition, seat: Seat) -> None:
        deck, player = position.deck, position.players[seat]
        most: i64 = 0
        open_sets: i64 = 0
        sets: i64 = 0
        for rival in position.players:
            if rival is not player:
                most = max(most, rival.banked_areas)
                open_sets |= rival.open_sets()
                sets |= rival.sets()
        self.asked: MoveList | None = None
        self._weights, self._book, self._position, self._player = weights, book, position, player
        self._needed = deck.target - player.score(deck)
        self._leaders_need = _need(deck.target - most)
        self._crowding = _answer(player.hand.size + deck.draw_per_turn - deck.hand_limit + 1)
        self._rivals_sets, self._rivals_open_sets = sets, open_sets
        self._total: i64 = 0

    def best(self, moves: MoveList) -> MoveNumber:
        best, most = moves.at(0), self.rate(moves.at(0))
        for index in range(i64(1), moves.count):
            rating = self.rate(moves.at(index))
            if rating > most:
                best, most = moves.at(index), rating
        return best

    def shortlist(self, moves: MoveList) -> MoveList:
        ranked = sorted([(-self.rate(moves.at(index)), index) for index in range(moves.count)])
        short = MoveList()
        for lag, index in ranked[:SHORTLIST]:
            if lag - ranked[0][0] <= HOPELESS:
                short.add(moves.at(index))
        return short

    def rate(self, number: MoveNumber) -> i64:
        move, action = self._book.at(number), self._position.pending
        self._total = 0
        if action is None:
            self._ask_generally(move.verb, move.card)
            if move.rival != NOTHING:
                self._ask_about_aiming(move)
            elif move.planet != NOTHING:
                self._ask_about_building(move)
        elif move.verb == cards.JUST_SAY_NO:
            if self._player.seat == self._position.turn:
                self._ask_generally(move.verb, move.card)
                self._ask_about_aiming(action)
            else:
                self._ask_about_refusing(action)
        return self._total

    def _ask(self, use: i64, question: i64, one: i64, other: i64) -> None:
        place = ((use * QUESTION_COUNT + question) * ANSWERS + one) * ANSWERS + other
        self._total += self._weights[place]
        if self.asked is not None:
            self.asked.add(place)

    def _ask_generally(self, use: i64, card: i64) -> None:
        hand = self._player.hand
        self._ask(use, TEMPO, self._crowding, _answer(self._position.plays_left))
        self._ask(use, RACE, _need(self._needed), self._leaders_need)
        if card != NOTHING:
            self._ask(use, SPARES, _answer(hand.count(card) - 1), _answer(hand.size - 1))

    def _ask_about_building(self, move: Move) -> None:
        player = self._player
        self._ask_about_mine(move.verb, move.planet, 0)
        if move.verb == verbs.MOVE_SHIELD and player.shields.count(move.source) == 1:
            self._ask_about_mine(UNCOVER, move.source, 0)
        elif move.verb == verbs.PLACE and has(player.hand.kinds, cards.TRADE):
            bait = 2 * i64(self._position.plays_left > 1) + i64(player.open_sets() == 0)
            self._ask(move.verb, BAIT, bait, self._wants(self._rivals_open_sets & ~(1 << move.planet)))

    def _ask_about_aiming(self, action: Move) -> None:
        rival, verb, planet = self._position.players[action.rival], action.verb, action.planet
        if verb == cards.TAKE_A_CARD:
            self._ask_about_hand(verb, rival, rival)
        elif verb == cards.ATTACK:
            use = i64(BREAK_SHIELD) if has(rival.shields.kinds, planet) else verb
            self._ask_about_mine(use, planet, 0)
            self._ask_about_theirs(use, rival, planet, 0)
        else:
            self._ask_about_mine(GAIN, planet, rival.areas.count(planet) if verb == cards.PLANET_CAPTURE else i64(1))
            self._ask_about_theirs(verb, rival, planet, 0)
            if verb == cards.TRADE:
                self._ask_about_mine(GIVE, action.source, 0)
                self._ask_about_theirs(GIVE, rival, action.source, 0)

    def _ask_about_refusing(self, action: Move) -> None:
        player, mover, planet = self._player, self._position.players[self._position.turn], action.planet
        if action.verb == cards.TAKE_A_CARD:
            self._ask_generally(KEEP_HAND, cards.JUST_SAY_NO)
            self._ask_about_hand(KEEP_HAND, mover, player)
            return
        use = i64(KEEP_SHIELD) if has(player.shields.kinds, planet) else i64(REFUSE)
        self._ask_generally(use, cards.JUST_SAY_NO)
        self._ask_about_mine(use, planet, 0)
        if action.verb != cards.ATTACK:
            more = player.areas.count(planet) - 1 if action.verb == cards.PLANET_CAPTURE else i64(0)
            self._ask_about_theirs(use, mover, planet, more)

    def _ask_about_hand(self, use: i64, rival: Player, holder: Player) -> None:
        self._ask(use, HAND, _answer((holder.hand.size - 1) >> 1), self._wants(~self._rivals_sets))
        self._ask_about_order(use, rival)

    def _ask_about_mine(self, use: i64, planet: Planet, gained: i64) -> None:
        """`missing` counts the areas that are neither on the player's table, nor in their hand, nor about to be."""
        position, player, deck = self._position, self._player, self._position.deck
        size, held = deck.set_size(planet), player.hand.count(area_of(planet))
        lack = size - player.areas.count(planet) - gained
        missing, points = lack - held, size + deck.secret_bonus * i64(planet == player.secret)
        need_then = _need_then(self._needed - points)
        whereabouts: i64 = 0
        rivalry: i64 = 0
        if has(self._rivals_sets, planet):
            shown = -gained
            for rival in position.players:
                if rival is not player and has(rival.sets(), planet):
                    areas = rival.areas.count(planet)
                    shown += areas
                    is_close = areas >= size - lack or areas >= missing + gained
                    may_win = is_close and rival.banked_areas + size >= deck.target
                    rivalry = max(rivalry, 1 + i64(is_close) + i64(may_win))
            whereabouts = i64(shown > 0) + i64(shown >= missing) if has(self._rivals_open_sets, planet) else i64(3)
        plays = position.plays_left - i64(use != verbs.PLACE)  # that are left for its areas in hand, and for plunder
        can_plunder = missing == 1 and player.hand.kinds & PLUNDERING != 0 and (whereabouts == 2 or use == BREAK_SHIELD)
        finish: i64 = 0
        if missing == 0 and held <= plays:
            finish = 3 - i64(held > i64(use == verbs.PLACE))
        elif can_plunder and held < plays:
            finish = 1
        can_shield = has(player.hand.kinds, cards.SHIELD) and position.plays_left > 1
        cover = max(3 * i64(has(player.shields.kinds, planet)), 2 * i64(can_shield))
        missing = _answer(missing)
        self._ask(use, PRIZE, missing, need_then)
        self._ask(use, POINTS, missing, _answer(points - 2))
        self._ask(use, WHEREABOUTS, missing, whereabouts)
        self._ask(use, RIVALRY, missing, rivalry)
        self._ask(use, FINISH, finish, need_then)
        self._ask(use, COVER, max(cover, i64(has(player.hand.kinds, cards.JUST_SAY_NO))), _answer(lack - 1))

    def _ask_about_theirs(self, use: i64, rival: Player, planet: Planet, more: i64) -> None:
        deck, player = self._position.deck, self._player
        size, areas = deck.set_size(planet), rival.areas.count(planet) + more
        lack = _answer(size - areas - 1)
        mine = player.areas.count(planet) - i64(use == GIVE) - i64(use == REFUSE) - more
        obstacle = i64(3) if has(player.hand.kinds, area_of(planet)) else i64(mine > 0) + i64(planet == player.secret)
        self._ask(use, THREAT, lack, _need_then(deck.target - rival.banked_areas - size))
        self._ask(use, OBSTACLE, lack, obstacle)
        self._ask(use, SIZE, _answer(areas), _answer(rival.shields.count(planet)))
        self._ask_about_order(use, rival)

    def _ask_about_order(self, use: i64, rival: Player) -> None:
        deck, wait = self._position.deck, rival.seat - self._player.seat - 1
        self._ask(use, ORDER, _answer(wait + deck.players * i64(wait < 0)), _need(deck.target - rival.banked_areas))

    def _wants(self, among: i64) -> i64:
        """Of those planets that the player has all but one area of: none, one, more, or one that would win."""
        deck, player = self._position.deck, self._player
        planets = (player.sets() | planets_among(player.hand.kinds)) & among
        count: i64 = 0
        while planets:
            planet = first(planets)
            planets = rest(planets)
            size = deck.set_size(planet)
            if player.areas.count(planet) + player.hand.count(area_of(planet)) == size - 1:
                if size + deck.secret_bonus * i64(planet == player.secret) >= self._needed:
                    return 3
                count += 1
        return min(count, i64(2))
