# compiled
"""XIA-13.1: revealing and claiming titles."""

from librt.vecs import append, vec
from mypy_extensions import i64

from driftdeck.engine.bits import draw_from, only
from driftdeck.engine.rules import Seat
from driftdeck.games.xia.model.cards import Clause
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.records import OpenTitle
from driftdeck.games.xia.model.ships import Captain
from driftdeck.games.xia.model.terms import (
    DEED_COUNT,
    NOWHERE,
    Op,
    Source,
)
from driftdeck.games.xia.rules.facts import is_at, measure_of
from driftdeck.games.xia.rules.fame import gain_fame


def claim_titles(position: XiaPosition, captain: Captain) -> None:
    for open_title in position.titles:
        title = position.catalogue.titles[open_title.title]
        if all(is_met(position, captain, open_title, clause) for clause in title.objective):
            position.titles = [each for each in position.titles if each is not open_title]
            captain.titles |= only(open_title.title)
            if position.log is not None:
                position.tell("title_claimed", ship=captain.index, title=open_title.title)
            gain_fame(position, captain, title.fame, Source.TITLE)


def reveal_titles(position: XiaPosition, captain: Captain) -> None:
    spaces = position.catalogue.title_spaces
    while position.titles_revealed < len(spaces) and captain.fame >= spaces[position.titles_revealed]:
        position.titles_revealed += 1
        if position.title_deck:
            reveal_title(position, captain.index, draw_from(position.title_deck, position.dice))


def reveal_title(position: XiaPosition, seat: Seat, title: i64) -> None:
    position.title_deck &= ~only(title)
    before = vec[i64]()
    for captain in position.captains:
        for count in captain.deeds:
            before = append(before, count)
    position.titles = [*position.titles, OpenTitle(title, before)]
    if position.log is not None:
        position.tell("title_revealed", ship=seat, title=title)


def is_met(position: XiaPosition, captain: Captain, open_title: OpenTitle, clause: Clause) -> bool:
    return shortfall(position, captain, open_title, clause) == 0


def shortfall(position: XiaPosition, captain: Captain, open_title: OpenTitle, clause: Clause) -> i64:
    """How far the captain is from what the clause asks."""
    found = progress(position, captain, open_title, clause)
    if clause.op == Op.BE_AT or clause.op == Op.MEET:
        return 1 - found
    wanted = clause.amount.evaluate(position, captain.index)
    return max(found - wanted if clause.op == Op.AT_MOST else wanted - found, 0)


def progress(position: XiaPosition, captain: Captain, open_title: OpenTitle, clause: Clause) -> i64:
    """The number that the clause asks about. For a place or a test it is 1 or 0."""
    if clause.op == Op.DO or clause.op == Op.IN_ONE_TURN:
        since = open_title.before[captain.index * DEED_COUNT + clause.thing]
        if clause.op == Op.IN_ONE_TURN:
            if captain.index != position.turn:
                return 0
            since = max(since, position.deeds_before[clause.thing])
        return captain.deeds[clause.thing] - since
    if clause.op == Op.MEET:
        return clause.test.evaluate(position, captain.index)
    if clause.op == Op.BE_AT:
        return i64(captain.space != NOWHERE and is_at(position, captain.space, clause.thing))
    return measure_of(captain, clause.thing)
