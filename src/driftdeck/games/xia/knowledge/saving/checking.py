"""What holds of the map, the components and the cards in every position."""

from collections import Counter

from driftdeck.engine.bits import has, listed, only
from driftdeck.engine.saving.checks import require
from driftdeck.games.xia.knowledge.saving.fleet import check_fleet
from driftdeck.games.xia.knowledge.saving.pending import check_stack
from driftdeck.games.xia.model.hexes import SIDE_OFFSETS, opposite
from driftdeck.games.xia.model.moves import MoveBook
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.model.terms import NONE, NOWHERE, Op, TokenEffect
from driftdeck.games.xia.rules.missions.deck import cards_left
from driftdeck.games.xia.rules.powers import SHUTTLE_TRIPS


def check(position: XiaPosition, book: MoveBook) -> None:
    """Each part relies on those before it."""
    _check_turn(position)
    _check_tiles(position)
    check_fleet(position)
    _check_supplies(position)
    _check_tokens(position)
    _check_missions(position)
    _check_titles(position)
    _check_events(position)
    check_stack(position, book)


def _check_turn(position: XiaPosition) -> None:
    require(
        position.reach == NOWHERE or position.board.holds(position.reach), "the hex being acted on is not on the map"
    )
    require(
        position.shuttle_trips <= (0 if position.reach == NOWHERE else SHUTTLE_TRIPS), "a shuttle has too many trips"
    )
    require(all(position.board.holds(space) for space in position.route), "an NPC's route leaves the map")
    victors = [captain.index for captain in position.captains if captain.fame >= position.catalogue.fame_target]
    require(not victors or victors == listed(position.winners), "a captain has the fame to win, and is not the winner")


def _check_tiles(position: XiaPosition) -> None:
    """XIA-4.2, XIA-4.3."""
    turns_at: dict[tuple[int, int], int] = {}
    for tile in position.board.tiles:
        sector, place = position.tileset.sectors[tile.sector], (tile.q, tile.r)
        beside = [turns_at.get((tile.q + q, tile.r + r)) for q, r in SIDE_OFFSETS]
        joins = opposite(tile.turns) in beside if turns_at else place == (0, 0)
        require(joins and place not in turns_at, f"{sector.name} does not join the sectors laid before it")
        turns_at[place] = tile.turns
        require(position.comets[tile.sector] < max(len(sector.comet), 1), f"the comet of {sector.name} is off its loop")
        require(sector.relics or not position.relics[tile.sector], f"{sector.name} has relics but no dead world")
        require(sector.law != NONE or not has(position.frozen, tile.sector), f"{sector.name} has no planet to freeze")
    spawns = [position.tileset.sectors[tile.sector].spawn for tile in position.board.tiles]
    require(any(spawn != NOWHERE for spawn in spawns), "the map has no spawn point")
    for cube in position.loose_cubes:
        require(position.board.holds(cube.space), "a cube lies off the map")


def _check_supplies(position: XiaPosition) -> None:
    catalogue = position.catalogue
    require(catalogue.economy or not position.demand, "a cube is In Demand with the Economy off")
    owned = Counter(
        placement.outfit.index for captain in position.captains for placement in captain.hold.layout.placements
    )
    owned.update(position.tray)
    for outfit in catalogue.outfits:
        count = owned[outfit.index] + position.stock[outfit.index]
        require(count == outfit.copies, f"it has {count} of {outfit.name}, and the game has {outfit.copies}")
    for kind, relic in enumerate(catalogue.relics):
        require(position.unseen_relics.count(kind) <= relic.copies, f"it has too many of the relic {relic.name}")


def _check_tokens(position: XiaPosition) -> None:
    tokens = position.catalogue.tokens
    needs = [need.token for captain in position.captains for need in captain.needs]
    needs += [t.detail for t in position.stack if t.kind in (Do.SPAWN_ROLLED, Do.CHOOSE_SPAWN) and t.detail != NONE]
    require(
        all(0 <= kind < len(tokens) and tokens[kind].find == TokenEffect.NEED for kind in needs),
        "another token stands for a Captain in Need",
    )
    held = Counter(needs + [captain.token for captain in position.captains])
    for kind, token in enumerate(tokens):
        count = held[kind] + position.unseen_tokens.count(kind) + position.used_tokens.count(kind)
        require(count == token.copies, f"it has {count} of the token {token.name}, and the game has {token.copies}")
    require(position.token_pile >= 0, "the map has more tokens than are face down")


def _check_missions(position: XiaPosition) -> None:
    cards = position.deck + position.discards
    for captain in position.captains:
        cards += captain.offer + captain.discarded + captain.completed + [each.card for each in captain.contracts]
    require(sorted(cards) == list(range(len(position.catalogue.missions))), "a mission is missing, or is in two places")
    require(cards_left(position) >= 0, "more missions are drawn than are left")
    recycled = set(position.recycled).union(*(captain.recycled for captain in position.captains))
    for captain in position.captains:
        active = set(captain.hidden_missions()) - recycled
        secret = active | set(captain.offer + captain.discarded) - recycled
        require(
            captain.old_missions <= len(active) and captain.old_missions <= captain.old_cards <= len(secret),
            "a captain has fewer missions from before the reshuffle than it is known to have",
        )


def _check_titles(position: XiaPosition) -> None:
    titles = listed(position.title_deck) + [open_title.title for open_title in position.titles]
    titles += [title for captain in position.captains for title in listed(captain.titles)]
    require(sorted(titles) == list(range(len(position.catalogue.titles))), "a title is missing, or is in two places")
    for open_title in position.titles:
        now = [count for captain in position.captains for count in captain.deeds]
        require(
            all(then <= count for then, count in zip(open_title.before, now, strict=True)), "a deed has been undone"
        )


def _check_events(position: XiaPosition) -> None:
    elsewhere = position.event_deck
    for event in position.events:
        card = position.catalogue.events[event.card]
        require(not has(elsewhere, event.card), f"{card.name} is in two places")
        elsewhere |= only(event.card)
        lasts = card.rounds and 1 <= event.turns_left <= card.rounds * position.players + 1
        require(lasts, f"{card.name} does not last {event.turns_left} turns")
        if any(clause.op == Op.GREAT_COMET for clause in card.during):
            aimed = event.space != NOWHERE and position.board.holds(event.space) and event.direction != NONE
            require(aimed, f"the comet of {card.name} has no line across the map")
        else:
            require(event.space == NOWHERE and event.direction == NONE, f"{card.name} has no comet")
