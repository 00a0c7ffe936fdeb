"""What holds of the map, the components and the cards in every position."""

from collections import Counter

from driftdeck.engine.bits import has, listed, only
from driftdeck.engine.restoring import require
from driftdeck.games.xia.knowledge.saving.fleet import check_fleet
from driftdeck.games.xia.knowledge.saving.pending import check_stack
from driftdeck.games.xia.model.hexes import SIDE_OFFSETS, opposite
from driftdeck.games.xia.model.position import Drift
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.model.terms import DEED_COUNT, NOBODY, NONE, NOWHERE, Find, Op
from driftdeck.games.xia.rules.cargo.trade import SECTION_SIZE
from driftdeck.games.xia.rules.missions.deck import cards_left
from driftdeck.games.xia.rules.powers import SHUTTLE_TRIPS
from driftdeck.games.xia.rules.turn.action_phase import MOST_ACTIONS


def check(drift: Drift) -> None:
    """Each part relies on those before it."""
    _check_turn(drift)
    _check_tiles(drift)
    check_fleet(drift)
    _check_supplies(drift)
    _check_tokens(drift)
    _check_missions(drift)
    _check_titles(drift)
    _check_events(drift)
    check_stack(drift)


def _check_turn(drift: Drift) -> None:
    require(drift.round <= drift.catalogue.round_limit, "the round is past the limit")
    require(drift.turn < drift.players and not drift.lucky >> drift.players, "it names a seat that does not exist")
    require(drift.actions <= MOST_ACTIONS, "the turn has had too many actions")
    require(drift.reach == NOWHERE or drift.chart.holds(drift.reach), "the hex being acted on is not on the map")
    require(drift.shuttle_trips <= (0 if drift.reach == NOWHERE else SHUTTLE_TRIPS), "a shuttle has too many trips")
    require(all(drift.chart.holds(space) for space in drift.route), "an NPC's route leaves the map")
    victors = [captain.index for captain in drift.captains if captain.fame >= drift.catalogue.fame_target]
    require(not victors or victors == listed(drift.winners), "a captain has the fame to win, and is not the winner")


def _check_tiles(drift: Drift) -> None:
    """XIA-4.2, XIA-4.3."""
    turns_at: dict[tuple[int, int], int] = {}
    for tile in drift.chart.tiles:
        sector, place = drift.atlas.sectors[tile.sector], (tile.q, tile.r)
        beside = [turns_at.get((tile.q + q, tile.r + r)) for q, r in SIDE_OFFSETS]
        joins = opposite(tile.turns) in beside if turns_at else place == (0, 0)
        require(joins and place not in turns_at, f"{sector.name} does not join the sectors laid before it")
        turns_at[place] = tile.turns
        require(drift.comets[tile.sector] < max(len(sector.comet), 1), f"the comet of {sector.name} is off its loop")
        require(sector.relics or not drift.relics[tile.sector], f"{sector.name} has relics but no dead world")
        require(sector.law != NONE or not has(drift.frozen, tile.sector), f"{sector.name} has no planet to freeze")
    spawns = [drift.atlas.sectors[tile.sector].spawn for tile in drift.chart.tiles]
    require(any(spawn != NOWHERE for spawn in spawns), "the map has no spawn point")
    for cube in drift.flotsam:
        require(drift.chart.holds(cube.space), "a cube lies off the map")
        require(NOBODY <= cube.dropper < drift.players, "a cube was dropped by nobody at the table")


def _check_supplies(drift: Drift) -> None:
    catalogue = drift.catalogue
    require(max(drift.economy) <= (SECTION_SIZE if catalogue.economy else 0), "the Economy has too many cubes")
    require(catalogue.economy or not drift.demand, "a cube is In Demand with the Economy off")
    owned = Counter(berth.outfit.index for captain in drift.captains for berth in captain.hold.layout.berths)
    owned.update(drift.tray)
    for outfit in catalogue.outfits:
        count = owned[outfit.index] + drift.stock[outfit.index]
        require(count == outfit.copies, f"it has {count} of {outfit.name}, and the game has {outfit.copies}")
    for kind, relic in enumerate(catalogue.relics):
        require(drift.unseen_relics.count(kind) <= relic.copies, f"it has too many of the relic {relic.name}")


def _check_tokens(drift: Drift) -> None:
    tokens = drift.catalogue.tokens
    needs = [need.token for captain in drift.captains for need in captain.needs]
    needs += [t.detail for t in drift.stack if t.kind in (Do.SPAWN_ROLLED, Do.CHOOSE_SPAWN) and t.detail != NONE]
    require(
        all(0 <= kind < len(tokens) and tokens[kind].find == Find.NEED for kind in needs),
        "another token stands for a Captain in Need",
    )
    held = Counter(needs + [captain.token for captain in drift.captains])
    for kind, token in enumerate(tokens):
        count = held[kind] + drift.unseen_tokens.count(kind) + drift.used_tokens.count(kind)
        require(count == token.copies, f"it has {count} of the token {token.name}, and the game has {token.copies}")
    require(drift.token_pile >= 0, "the map has more tokens than are face down")


def _check_missions(drift: Drift) -> None:
    cards = drift.deck + drift.discards
    for captain in drift.captains:
        cards += captain.offer + captain.discarded + captain.completed + [each.card for each in captain.contracts]
    require(sorted(cards) == list(range(len(drift.catalogue.missions))), "a mission is missing, or is in two places")
    require(cards_left(drift) >= 0, "more missions are drawn than are left")
    recycled = set(drift.recycled).union(*(captain.recycled for captain in drift.captains))
    for captain in drift.captains:
        active = set(captain.hidden_missions()) - recycled
        secret = active | set(captain.offer + captain.discarded) - recycled
        require(
            captain.old_missions <= len(active) and captain.old_missions <= captain.old_cards <= len(secret),
            "a captain has fewer missions from before the reshuffle than it is known to have",
        )


def _check_titles(drift: Drift) -> None:
    titles = listed(drift.title_deck) + [contest.title for contest in drift.contests]
    titles += [title for captain in drift.captains for title in listed(captain.titles)]
    require(sorted(titles) == list(range(len(drift.catalogue.titles))), "a title is missing, or is in two places")
    require(drift.titles_revealed <= len(drift.catalogue.title_spaces), "too many titles have been revealed")
    for contest in drift.contests:
        require(len(contest.before) == drift.players * DEED_COUNT, "a title does not have each captain's deeds")
        now = [count for captain in drift.captains for count in captain.deeds]
        require(all(then <= count for then, count in zip(contest.before, now, strict=True)), "a deed has been undone")


def _check_events(drift: Drift) -> None:
    require(drift.events_revealed <= len(drift.catalogue.event_spaces), "too many events have been revealed")
    elsewhere = drift.event_deck
    for happening in drift.happenings:
        card = drift.catalogue.events[happening.card]
        require(not has(elsewhere, happening.card), f"{card.name} is in two places")
        elsewhere |= only(happening.card)
        lasts = card.rounds and 1 <= happening.turns_left <= card.rounds * drift.players + 1
        require(lasts, f"{card.name} does not last {happening.turns_left} turns")
        require(len(happening.progress) == drift.players, f"{card.name} does not have each captain's progress")
        if any(clause.op == Op.GREAT_COMET for clause in card.during):
            aimed = happening.space != NOWHERE and drift.chart.holds(happening.space) and happening.direction != NONE
            require(aimed, f"the comet of {card.name} has no line across the map")
        else:
            require(happening.space == NOWHERE and happening.direction == NONE, f"{card.name} has no comet")
