"""Each move as things to pick on the page, and the reason for each pick that is refused."""

from functools import lru_cache
from typing import cast

from driftdeck.engine.bits import has, listed
from driftdeck.engine.game import Seen, position_in, stand_in
from driftdeck.engine.presenter import Button, Path, Picks
from driftdeck.engine.rules import Refusal
from driftdeck.games.planet_plunder.model import deck as cards
from driftdeck.games.planet_plunder.model import moves
from driftdeck.games.planet_plunder.model.moves import Move, MoveBook
from driftdeck.games.planet_plunder.model.position import PlanetPlunderPosition
from driftdeck.games.planet_plunder.rules import legal

HINTS = {
    cards.SHIELD: "Pick one of your sets to protect.",
    cards.ATTACK: "Pick a rival's set. It loses a shield if it has one, or else an area.",
    cards.TAKE_A_CARD: "Pick the rival whose hand you take a random card from.",
    cards.STEAL: "Pick the rival's set to take one area from.",
    cards.TRADE: "Pick your own set to give one area from.",
    cards.DRAW_TWO: "Pick the draw pile to draw two cards.",
    cards.PLANET_CAPTURE: "Pick the rival's set to take whole.",
    moves.PLACE: "Pick your table to place this area.",
    moves.MOVE_SHIELD: "Pick the set to move a shield to.",
}
TRADE_TARGET_HINT = "Now pick the rival's set to take one area from."
THREATS = {
    cards.ATTACK: "You would lose a shield there, or else an area.",
    cards.TAKE_A_CARD: "You would lose a random card.",
    cards.STEAL: "You would lose one area of it.",
    cards.TRADE: "One area would go each way.",
    cards.PLANET_CAPTURE: "You would lose the whole set.",
}

# PP-11, for a card that has no target at all.
NO_TARGET = {
    cards.SHIELD: Refusal("PP-12", "You have no set to shield yet. Place an area first."),
    cards.ATTACK: Refusal("PP-11", "No rival has a set on the table to attack."),
    cards.TAKE_A_CARD: Refusal("PP-11", "No rival has a card in hand."),
    cards.JUST_SAY_NO: legal.NOTHING_TO_ANSWER,
    cards.STEAL: Refusal("PP-11", "No rival has an unshielded area to steal."),
    cards.TRADE: Refusal("PP-16", "A Trade needs an unshielded area of yours, and a rival's of another planet."),
    cards.PLANET_CAPTURE: Refusal("PP-17", "No rival has an unshielded set of two or more that lacks just one area."),
}
NOWHERE_TO_MOVE = Refusal("PP-12", "You have no other set to move this shield to.")


def build_picks(seen: Seen, book: MoveBook) -> Picks:
    position, seat = cast(PlanetPlunderPosition, position_in(stand_in(seen))), seen.seat
    picks = Picks(buttons=_buttons(position, seen.legal()))
    for number in seen.legal():
        move = book.at(number)
        if path := _path(position, seat, move):
            picks.paths[path] = number
        if len(path) > 1:
            picks.hints[path[:1]] = HINTS[move.verb]
        if len(path) > 2:
            picks.hints[path[:2]] = TRADE_TARGET_HINT
    if position.pending is None:
        picks.hints[()] = _opening_hint(position) if picks.paths else "You have nothing to play."
    elif position.noes % 2:
        picks.hints[()] = "Accept it, and your card is wasted."
    else:
        picks.hints[()] = THREATS[position.pending.card]
    picks.refusals = {path: str(refusal) for path, refusal in _refusals(position, book, seat, picks).items()}
    return picks


def _opening_hint(position: PlanetPlunderPosition) -> str:
    if position.plays_left == 1:
        return "Your last play ends the turn, and cannot be undone."
    return "Pick a card. Place all of a planet's areas to score it." if position.round == 1 else "Pick a card."


def _buttons(position: PlanetPlunderPosition, legal_moves: list[int]) -> list[Button]:
    if position.pending is None:
        return [Button(moves.END_TURN_MOVE, "End turn", primary=len(legal_moves) == 1)]
    allow = Button(moves.ALLOW_MOVE, "Accept the No" if position.noes % 2 else "Allow it", len(legal_moves) == 1)
    return [Button(moves.SAY_NO_MOVE, "Just Say No", True), allow] if moves.SAY_NO_MOVE in legal_moves else [allow]


def _path(position: PlanetPlunderPosition, seat: int, move: Move) -> Path:
    if move.verb == moves.MOVE_SHIELD:
        return (_set(position, seat, move.source), _set(position, seat, move.planet))
    if move.card == cards.NOTHING:
        return ()
    card = _card(position, move.card)
    match move.verb:
        case cards.JUST_SAY_NO:
            return (card,)
        case cards.DRAW_TWO:
            return (card, "pile")
        case moves.PLACE:
            return (card, f"table:{seat}")
        case cards.SHIELD:
            return (card, _set(position, seat, move.planet))
        case cards.TAKE_A_CARD:
            return (card, f"hand:{move.rival}")
        case cards.TRADE:
            return (card, _set(position, seat, move.source), _set(position, move.rival, move.planet))
    return (card, _set(position, move.rival, move.planet))


def _refusals(position: PlanetPlunderPosition, book: MoveBook, seat: int, picks: Picks) -> dict[Path, Refusal]:
    player = position.players[seat]
    starts = {path[0] for path in picks.paths}
    found: dict[Path, Refusal] = {}
    for card in listed(player.hand.kinds):
        if _card(position, card) not in starts:
            found[_card(position, card),] = NO_TARGET[card] if position.pending is None else legal.ANSWER_FIRST
    if position.pending is not None:
        return found
    for planet in listed(player.shields.kinds):
        if _set(position, seat, planet) not in starts:
            found[_set(position, seat, planet),] = NOWHERE_TO_MOVE

    lying = [each.sets() | each.bank for each in position.players]
    shown = {_set(position, owner, planet) for owner, planets in enumerate(lying) for planet in listed(planets)}
    shown.update(f"hand:{each.seat}" for each in position.players)
    startable = {card for card in listed(player.hand.kinds) if _card(position, card) in starts}
    shifts = [cards.NOTHING] * bool(player.shields.kinds)
    aims = [(cards.NOTHING, cards.NOTHING), *((cards.NOTHING, planet) for planet in listed(lying[seat]))]
    aims += [(owner, planet) for owner, planets in enumerate(lying) for planet in (cards.NOTHING, *listed(planets))]
    by_aim = _by_aim(book)
    for move in (move for card in (*startable, *shifts) for aim in aims for move in by_aim.get((card, *aim), ())):
        if move.source != cards.NOTHING and not has(lying[seat], move.source):
            continue
        path = _path(position, seat, move)
        reachable = len(path) > 1 and path[:-1] in picks.hints and path[-1] in shown
        if reachable and (refusal := legal.why_not(position, seat, move)):
            found[path] = refusal

    # Picks that no move stands for: a shield for a rival's set, and a wrong first set for a Trade.
    for owner in position.players:
        for planet in listed(lying[owner.seat]):
            target = _set(position, owner.seat, planet)
            offer = legal.why_not_offer(player, planet) if owner is player else legal.NOTHING_OFFERED
            if _card(position, cards.TRADE) in starts and (_card(position, cards.TRADE), target) not in picks.hints:
                found[_card(position, cards.TRADE), target] = offer or NO_TARGET[cards.TRADE]
            if _card(position, cards.SHIELD) in starts and owner is not player:
                found[_card(position, cards.SHIELD), target] = legal.NOT_YOUR_SET
    return found


@lru_cache(64)
def _by_aim(book: MoveBook) -> dict[tuple[int, ...], list[Move]]:
    """The moves with each card, rival and planet."""
    found: dict[tuple[int, ...], list[Move]] = {}
    for move in book.moves:
        found.setdefault((move.card, move.rival, move.planet), []).append(move)
    return found


def _card(position: PlanetPlunderPosition, card: int) -> str:
    return f"card:{position.deck.card_ids[card]}"


def _set(position: PlanetPlunderPosition, seat: int, planet: int) -> str:
    return f"set:{seat}:{position.deck.planet_ids[planet]}"
