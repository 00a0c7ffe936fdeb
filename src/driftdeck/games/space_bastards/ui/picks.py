"""Each move as things to pick on the table, and the reason for each pick that is refused."""

from typing import cast

from driftdeck.engine.game import Seen, position_in, stand_in
from driftdeck.engine.presenter import Button, Path, Picks, counted
from driftdeck.games.space_bastards.model import moves, phases
from driftdeck.games.space_bastards.model.moves import Move, MoveBook
from driftdeck.games.space_bastards.model.pieces import LOVE, MIGRATION, SIDES
from driftdeck.games.space_bastards.model.position import SpaceBastardsPosition
from driftdeck.games.space_bastards.rules.choosing import card_ids
from driftdeck.games.space_bastards.rules.refusals import why_not, why_not_in_phase
from driftdeck.games.space_bastards.text.cards import CARD_TEXT, Glossary
from driftdeck.games.space_bastards.text.log import Wording

SEAL = "seal"
OPENING_HINTS = {
    phases.NAMING: "Everyone may then put one creature there, starting with you. "
    "A planet takes one of each race for now.",
    phases.PLACING: "Most creatures wins it, then most cells.",
    phases.STATIONING: "A ship carries your creatures round the ring.",
    phases.CHOOSING: "Your choice is secret. Pick a card to see what it could do now.",
    phases.UNLOADING: "Passengers do not score.",
}
FLYING_EMPTY = "Your ship is empty, and nobody can embark once it has flown. To carry a creature, pick it first."


def build_picks(seen: Seen, book: MoveBook, glossary: Glossary, words: Wording) -> Picks:
    position, seat, view = cast(SpaceBastardsPosition, position_in(stand_in(seen))), seen.seat, seen.view()
    picks = Picks()
    child = "has the race of either parent" if position.board.child_like_parent else "may be of any race that fits"
    next_hints = {
        moves.BREED: f"Now pick the child from your supply. It {child}.",
        moves.REPLACE: "Now pick the spare card to put there.",
    }
    for number in seen.legal():
        move = book.at(number)
        if move.verb == moves.PASS:
            picks.buttons.append(Button(number, words.label(view, position.board, move)))
        for path in _paths(position, seat, move):
            picks.paths[path] = number
            if move.verb in next_hints:
                picks.hints[path[:1]] = next_hints[move.verb]
    if hint := OPENING_HINTS.get(position.phase) or words.hint(view):
        picks.hints[()] = hint
    migrating = position.action == MIGRATION and position.phase == phases.ACTING
    if migrating and view["prospects"][view["action"]]["planets"] and not view["players"][seat]["hold"]:
        picks.warnings = {number: FLYING_EMPTY for number in seen.legal() if book.at(number).verb == moves.FLY}
    if position.phase == phases.CHOOSING:
        cost, coins = position.board.second_action_cost, position.players[seat].coins
        more = f"add a second card for {cost} of your {counted(coins, 'coin')}" if coins >= cost else "pick another"
        now = {name: f"{each.name} {words.prospect(view, name).long}." for name, each in glossary.actions.items()}
        for path in picks.paths:
            cards = [pick.removeprefix("card:") for pick in path[:-1]]
            if len(cards) == 1:  # a phone's cards are too small for their text
                sentences = [CARD_TEXT[glossary.actions[cards[0]].effect], now[cards[0]], f"Seal it, or {more}."]
            else:
                sentences = [*(now[card] for card in cards), f"Seal both for {counted(cost, 'coin')}."]
            picks.hints[path[:-1]] = " ".join(sentences)
        picks.refusals[SEAL,] = "Pick a card first."
    picks.refusals |= _refusals(position, book, seat, picks)
    return picks


def _paths(position: SpaceBastardsPosition, seat: int, move: Move) -> list[Path]:
    board = position.board
    planet, race = board.planet_ids[move.planet], board.race_ids[move.race]
    match move.verb:
        case moves.NAME | moves.STATION | moves.FLY:
            return [(f"planet:{planet}",)]
        case moves.PLACE | moves.HATCH:
            return [(f"supply:{race}",)]
        case moves.CHOOSE:
            cards = [f"card:{card}" for card in card_ids(board, move.cards)]
            return [(*cards, SEAL), (*reversed(cards), SEAL)]
        case moves.BREED:
            partners = _partner_races(position, seat, move)
            return [(f"token:{planet}:{move.seat}:{board.race_ids[each]}", f"supply:{race}") for each in partners]
        case moves.KILL | moves.EAT:
            return [(f"token:{planet}:{move.seat}:{board.race_ids[position.right(position.action)]}",)]
        case moves.BARTER | moves.NEGOTIATE:
            return [(f"player:{move.seat}",)]
        case moves.MUTATE:
            return [(f"token:{planet}:{move.seat}:{race}",)]
        case moves.REPLACE:
            return [(f"slot:{board.action_ids[move.slot // 2]}:{SIDES[move.slot % 2]}", f"spare:{race}")]
        case moves.EMBARK:
            return [(f"token:{planet}:{seat}:{race}",)]
        case moves.DISEMBARK:
            return [(f"aboard:{seat}:{race}",)]
    return []


def _partner_races(position: SpaceBastardsPosition, seat: int, move: Move) -> list[int]:
    """The partner's races that pair with one of the seat's creatures or, where none does, both."""
    left, right = position.left(LOVE), position.right(LOVE)
    paired = [
        theirs
        for mine, theirs in ((left, right), (right, left))
        if position.count(move.planet, seat, mine) and position.count(move.planet, move.seat, theirs)
    ]
    return paired or [left, right]


def _refusals(position: SpaceBastardsPosition, book: MoveBook, seat: int, picks: Picks) -> dict[Path, str]:
    """For each refused move, at the first pick that no legal move shares, if that thing is on the table."""
    started = {path[:length] for path in picks.paths for length in range(1, len(path) + 1)}
    drawn = {
        f"token:{planet}:{owner}:{race}"
        for place, planet in enumerate(position.board.planet_ids)
        for owner in range(position.board.players)
        for number, race in enumerate(position.board.race_ids)
        if position.count(place, owner, number)
    }
    used = position.players[seat].used
    found: dict[Path, str] = {}
    for move in book.moves:
        # A second card that cannot be paid for is not refused, so that picking it replaces the first.
        if why_not_in_phase(position, move.verb) or (move.verb == moves.CHOOSE and not move.cards & used):
            continue
        if refusal := why_not(position, seat, move):
            for path in _paths(position, seat, move):
                if path[0].startswith("token:") and path[0] not in drawn:
                    continue
                start = next((path[:n] for n in range(1, len(path) + 1) if path[:n] not in started), None)
                if start and (start not in found or _is_likely(position, move)):
                    found[start] = str(refusal)
    return found


def _is_likely(position: SpaceBastardsPosition, move: Move) -> bool:
    """Of the births that start at one partner, one of a parent's race gives the reason that a player wants."""
    return move.verb == moves.BREED and move.race in (position.left(LOVE), position.right(LOVE))
