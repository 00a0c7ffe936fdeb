"""A table as plain data and back, and the check that a table is a possible one."""

from typing import Annotated, Any

from librt.vecs import vec
from mypy_extensions import i64
from pydantic import Field, StrictInt

from driftdeck.engine.bits import gathered, listed
from driftdeck.engine.dice import Dice
from driftdeck.engine.lots import size
from driftdeck.engine.saving.checks import number_of, require
from driftdeck.engine.validation import Model, validate
from driftdeck.games.spaceshipped.knowledge.view import card_ids, outcomes
from driftdeck.games.spaceshipped.model import pieces as codes
from driftdeck.games.spaceshipped.model import position as asks
from driftdeck.games.spaceshipped.model.pieces import CARDS, NOTHING, Deck
from driftdeck.games.spaceshipped.model.position import OUTCOME_NAMES, PHASE_NAMES, QUESTION_NAMES, Table, bare_table
from driftdeck.games.spaceshipped.rules.decisions import answers
from driftdeck.games.spaceshipped.rules.market import removable

Small = Annotated[StrictInt, Field(ge=-1_000_000, le=1_000_000)]
SIDES = {"buy": codes.BUYING, "sell": codes.SELLING}
EFFECT_THAT_ASKS = {asks.WHICH_OPTION: codes.CHOOSE, asks.WHAT_TO_LOSE: codes.LOSE, asks.WHAT_TO_TAKE: codes.TAKE}


class SavedTable(Model):
    """Every card is named by its front, in the Colony row too."""

    backs: dict[str, str]
    flipped: list[str]
    colony_row: list[str]
    upgrade_row: list[str]
    resource_row: list[str]
    installed: list[str]
    cargo: list[str]
    captured: list[str]
    wealth: Small
    condition: Small
    enemy: Small
    turn: Small
    phase: str
    question: str
    step: Small | None
    routines_run: Small
    price_changes: dict[str, Small]
    closed: list[str]
    traded: list[str]
    outcomes: dict[str, dict[str, Small]]


def save(table: Table) -> dict[str, Any]:
    deck = table.deck
    changes = {name: table.price_changes[change] for name, change in _price_changes(deck).items()}
    return {
        "backs": {front.id: deck.colonies[table.backs[card]].id for card, front in enumerate(deck.fronts)},
        "flipped": card_ids(deck, listed(table.flipped)),
        "colony_row": card_ids(deck, table.colonies.listed()),
        "upgrade_row": card_ids(deck, table.upgrades.listed()),
        "resource_row": card_ids(deck, table.resources.listed()),
        "installed": card_ids(deck, table.loadout.in_order),
        "cargo": card_ids(deck, listed(table.cargo)),
        "captured": card_ids(deck, listed(table.captured)),
        "wealth": table.wealth,
        "condition": table.condition,
        "enemy": table.enemy,
        "turn": table.turn,
        "phase": PHASE_NAMES[table.phase],
        "question": QUESTION_NAMES[table.question],
        "step": None if table.step == NOTHING else table.step,
        "routines_run": table.routines_run,
        "price_changes": {name: amount for name, amount in changes.items() if amount},
        "closed": [deck.good_ids[good] for good in listed(table.closed)],
        "traded": card_ids(deck, listed(table.traded)),
        "outcomes": outcomes(table),
    }


def restore(deck: Deck, data: object, dice: Dice) -> Table:
    saved = validate(SavedTable, data, "The saved state")
    fronts, colonies = [front.id for front in deck.fronts], [colony.id for colony in deck.colonies]

    def cards(names: list[str]) -> list[int]:
        return [number_of(fronts, name) for name in names]

    paired = sorted(saved.backs) == sorted(fronts) and sorted(saved.backs.values()) == sorted(colonies)
    require(paired, "each card must have a Colony of its own")
    rows = [saved.colony_row, saved.upgrade_row, saved.resource_row]
    placed = [card for place in [*rows, saved.installed, saved.cargo, saved.captured] for card in cards(place)]
    require(sorted(placed) == list(range(CARDS)), "each card must be in exactly one place")
    kinds = sorted(deck.fronts[card].kind for card in cards(saved.installed))
    fitted = [codes.SHIP, codes.CREW, codes.EQUIPMENT]
    require(kinds in (fitted, [*fitted, codes.EQUIPMENT]), "a Ship, a Crew and one or two Equipment must be installed")

    table = bare_table(deck, dice, vec[i64]([colonies.index(saved.backs[front]) for front in fronts]))
    for row, names in zip((table.colonies, table.upgrades, table.resources), rows, strict=True):
        for card in reversed(cards(names)):
            row.add_left(card)
    table.loadout = deck.loadout(gathered(cards(saved.installed)))
    table.flipped, table.traded = gathered(cards(saved.flipped)), gathered(cards(saved.traded))
    table.cargo, table.captured = gathered(cards(saved.cargo)), gathered(cards(saved.captured))
    table.wealth, table.condition, table.enemy, table.turn = saved.wealth, saved.condition, saved.enemy, saved.turn
    table.phase, table.question = number_of(PHASE_NAMES, saved.phase), number_of(QUESTION_NAMES, saved.question)
    table.step, table.routines_run = NOTHING if saved.step is None else saved.step, saved.routines_run
    _restore_turn(table, saved)
    return table


def _restore_turn(table: Table, saved: SavedTable) -> None:
    changes = _price_changes(table.deck)
    require(set(saved.price_changes) <= set(changes), "it changes the price of something that has none")
    table.price_changes = table.price_changes[:]
    for name, amount in saved.price_changes.items():
        table.price_changes[changes[name]] = amount
    require(all(saved.closed), "it closes the Market to something that has no name")
    table.closed = gathered([number_of(table.deck.good_ids, name) for name in saved.closed])
    shape = {phase: sorted(outcome) for phase, outcome in saved.outcomes.items()}
    encounters = PHASE_NAMES[: asks.MARKET]
    require(shape == {phase: sorted(OUTCOME_NAMES) for phase in encounters}, "the encounters' outcomes are incomplete")
    table.outcomes = vec[i64]([saved.outcomes[phase][name] for phase in encounters for name in OUTCOME_NAMES])


def check(table: Table) -> None:
    deck, least = table.deck, 1 if table.to_act else 0
    require(codes.DEBT_LIMIT <= table.wealth <= deck.wealth_max, "the wealth is off its track")
    require(least <= table.condition <= table.loadout.best_condition, "the condition is off its track")
    require(least <= table.enemy <= deck.stages[table.stage()].start, "the Enemy value is off its track")
    require(1 <= table.turn <= codes.LAST_TURN, "the turn is out of range")
    require(table.free_spaces() >= 0, "the cargo is over capacity")
    require(not table.captured & ~deck.crystals, "the Enemy has captured something other than a Crystal")
    missing = asks.FULL_ROW - table.colonies.size
    require(missing == 0 or (missing > 0 and table.phase == asks.SHIFT), "the Colony row must have 3 cards")
    require(not table.traded & table.colonies.cards & ~table.flipped, "a card was traded that has never been seen")
    if table.to_act:
        require(max(table.crystals_held(), size(table.captured)) < codes.CRYSTALS_TO_END, "the game is decided")
        require(_can_ask(table), "its question does not fit the rest of it")


def _can_ask(table: Table) -> bool:
    question, loadout = table.question, table.loadout
    if loadout.overfull != (question == asks.WHAT_TO_REMOVE):
        return False
    if question in (asks.WHAT_TO_TRADE, asks.WHAT_TO_REMOVE):
        return table.phase == asks.MARKET and table.step == NOTHING and bool(not loadout.overfull or removable(table))
    if table.phase == asks.MARKET or (
        table.phase == asks.UPKEEP and not 0 < table.routines_run <= len(loadout.routines)
    ):
        return False
    script = table.script()
    if table.step not in script.steps or (table.phase == asks.SHIFT and not table.captured):
        return False
    if question == asks.WHETHER_TO_SKIP:
        return table.step == script.entry and bool(script.skippers & loadout.cards)
    has_room = question != asks.WHAT_TO_TAKE or table.free_spaces() > 0
    return table.deck.steps[table.step].verb == EFFECT_THAT_ASKS.get(question) and bool(answers(table)) and has_room


def _price_changes(deck: Deck) -> dict[str, int]:
    goods = [(good, name) for good, name in enumerate(deck.good_ids) if name]
    return {f"{word} {name}": side + good for word, side in SIDES.items() for good, name in goods}
