"""The layout of a saved position, and the checks between its fields."""

from functools import partial
from itertools import chain

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import gathered, listed
from driftdeck.engine.lots import size
from driftdeck.engine.saving.checks import require
from driftdeck.engine.saving.forms import Converted, ListOf, Maybe, Names, Number, set_of, tally
from driftdeck.engine.saving.layout import Field, SaveLayout, parts
from driftdeck.games.spaceshipped.model import pieces as codes
from driftdeck.games.spaceshipped.model import position as asks
from driftdeck.games.spaceshipped.model.pieces import CARDS, NOTHING, Deck, Loadout
from driftdeck.games.spaceshipped.model.position import OUTCOME_NAMES, PHASE_NAMES, QUESTION_NAMES, Table, bare_table
from driftdeck.games.spaceshipped.model.row import Row, empty_row
from driftdeck.games.spaceshipped.rules.decisions import answers
from driftdeck.games.spaceshipped.rules.market import removable

AMOUNT = Number(-1_000_000, 1_000_000)
OUTCOME = parts(**dict.fromkeys(OUTCOME_NAMES, AMOUNT))
SIDES = {codes.BUYING: "buy", codes.SELLING: "sell"}
EFFECT_THAT_ASKS = {asks.WHICH_OPTION: codes.CHOOSE, asks.WHAT_TO_LOSE: codes.LOSE, asks.WHAT_TO_TAKE: codes.TAKE}


def layout(deck: Deck) -> SaveLayout[Table]:
    """Every card is named by its front, in the Colony row too."""
    card = Names("a card", [front.id for front in deck.fronts])
    colony = Names("a Colony", [colony.id for colony in deck.colonies])
    goods = {good: name for good, name in enumerate(deck.good_ids) if name}
    prices = {side + good: f"{word} {name}" for side, word in SIDES.items() for good, name in goods.items()}
    row = ListOf(card, Row.listed, _row, distinct=True)
    installed = ListOf(card, lambda loadout: loadout.in_order, partial(_loadout, deck), distinct=True)
    outcomes = Converted(parts(orbital=OUTCOME, planetside=OUTCOME), _by_encounter, lambda both: vec[i64](chain(*both)))
    return SaveLayout(
        lambda dice: bare_table(deck, dice, zeros(CARDS)),
        backs=Converted(parts(**dict.fromkeys(card.things, colony)), list, vec[i64]),
        flipped=set_of(card),
        colony_row=Field(row, at="colonies"),
        upgrade_row=Field(row, at="upgrades"),
        resource_row=Field(row, at="resources"),
        installed=Field(installed, at="loadout"),
        cargo=set_of(card),
        captured=set_of(card),
        wealth=Number(codes.DEBT_LIMIT, deck.wealth_max),
        condition=AMOUNT,
        enemy=AMOUNT,
        turn=Number(1, codes.LAST_TURN),
        phase=Names("a phase", PHASE_NAMES),
        question=Names("a question", QUESTION_NAMES),
        step=Maybe(AMOUNT),
        routines_run=AMOUNT,
        price_changes=tally(Names("a price", prices), AMOUNT),
        closed=set_of(Names("something that the Market trades", goods)),
        traded=set_of(card),
        outcomes=outcomes,
    )


def _row(cards: list[int]) -> Row:
    row = empty_row()
    for card in reversed(cards):
        row.add_left(card)
    return row


def _loadout(deck: Deck, cards: list[int]) -> Loadout:
    kinds, fitted = sorted(deck.fronts[card].kind for card in cards), [codes.SHIP, codes.CREW, codes.EQUIPMENT]
    require(kinds in (fitted, [*fitted, codes.EQUIPMENT]), "a Ship, a Crew and one or two Equipment must be installed")
    return deck.loadout(gathered(cards))


def _by_encounter(outcomes: vec[i64]) -> list[vec[i64]]:
    return [outcomes[: asks.OUTCOME_SIZE], outcomes[asks.OUTCOME_SIZE :]]


def check(table: Table) -> None:
    deck, least = table.deck, 1 if table.to_act else 0
    require(sorted(table.backs) == list(range(CARDS)), "each card must have a Colony of its own")
    rows = table.colonies.listed() + table.upgrades.listed() + table.resources.listed()
    placed = rows + listed(table.loadout.cards) + listed(table.cargo) + listed(table.captured)
    require(sorted(placed) == list(range(CARDS)), "each card must be in exactly one place")
    require(least <= table.condition <= table.loadout.best_condition, "the condition is off its track")
    require(least <= table.enemy <= deck.stages[table.stage()].start, "the Enemy value is off its track")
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
