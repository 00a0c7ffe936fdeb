"""The layout of a saved position, and the checks between its fields."""

from functools import partial
from itertools import chain

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import gathered, listed, size
from driftdeck.engine.saving.checks import require
from driftdeck.engine.saving.forms import Converted, ListOf, Maybe, Names, Number, set_of, tally
from driftdeck.engine.saving.layout import Field, SaveLayout, parts
from driftdeck.games.spaceshipped.model import phases, pieces, questions
from driftdeck.games.spaceshipped.model.pieces import CARDS, NOTHING, Deck, Loadout
from driftdeck.games.spaceshipped.model.position import (
    FULL_ROW,
    OUTCOME_NAMES,
    OUTCOME_SIZE,
    SpaceShippedPosition,
    bare_position,
)
from driftdeck.games.spaceshipped.model.row import Row, empty_row
from driftdeck.games.spaceshipped.rules.decisions import answers
from driftdeck.games.spaceshipped.rules.market import removable

AMOUNT = Number(-1_000_000, 1_000_000)
OUTCOME = parts(**dict.fromkeys(OUTCOME_NAMES, AMOUNT))
SIDES = {pieces.BUYING: "buy", pieces.SELLING: "sell"}
EFFECT_THAT_ASKS = {
    questions.WHICH_OPTION: pieces.CHOOSE,
    questions.WHAT_TO_LOSE: pieces.LOSE,
    questions.WHAT_TO_TAKE: pieces.TAKE,
}


def layout(deck: Deck) -> SaveLayout[SpaceShippedPosition]:
    """Every card is named by its front, in the Colony row too."""
    card = Names("a card", [front.id for front in deck.fronts])
    colony = Names("a Colony", [colony.id for colony in deck.colonies])
    goods = {good: name for good, name in enumerate(deck.good_ids) if name}
    prices = {side + good: f"{word} {name}" for side, word in SIDES.items() for good, name in goods.items()}
    row = ListOf(card, Row.listed, _row, distinct=True)
    installed = ListOf(card, lambda loadout: loadout.in_order, partial(_loadout, deck), distinct=True)
    outcomes = Converted(parts(orbital=OUTCOME, planetside=OUTCOME), _by_encounter, lambda both: vec[i64](chain(*both)))
    return SaveLayout(
        lambda dice: bare_position(deck, dice, zeros(CARDS)),
        backs=Converted(parts(**dict.fromkeys(card.things, colony)), list, vec[i64]),
        flipped=set_of(card),
        colony_row=Field(row, at="colonies"),
        upgrade_row=Field(row, at="upgrades"),
        resource_row=Field(row, at="resources"),
        installed=Field(installed, at="loadout"),
        cargo=set_of(card),
        captured=set_of(card),
        wealth=Number(pieces.DEBT_LIMIT, deck.wealth_max),
        condition=AMOUNT,
        enemy=AMOUNT,
        turn=Number(1, pieces.LAST_TURN),
        phase=Names("a phase", phases.NAMES),
        question=Names("a question", questions.NAMES),
        step=Field(Maybe(AMOUNT), at="effect"),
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
    kinds, fitted = sorted(deck.fronts[card].kind for card in cards), [pieces.SHIP, pieces.CREW, pieces.EQUIPMENT]
    require(kinds in (fitted, [*fitted, pieces.EQUIPMENT]), "a Ship, a Crew and one or two Equipment must be installed")
    return deck.loadout(gathered(cards))


def _by_encounter(outcomes: vec[i64]) -> list[vec[i64]]:
    return [outcomes[:OUTCOME_SIZE], outcomes[OUTCOME_SIZE:]]


def check(position: SpaceShippedPosition) -> None:
    deck, least = position.deck, 1 if position.to_act else 0
    require(sorted(position.backs) == list(range(CARDS)), "each card must have a Colony of its own")
    rows = position.colonies.listed() + position.upgrades.listed() + position.resources.listed()
    placed = rows + listed(position.loadout.cards) + listed(position.cargo) + listed(position.captured)
    require(sorted(placed) == list(range(CARDS)), "each card must be in exactly one place")
    require(least <= position.condition <= position.loadout.best_condition, "the condition is off its track")
    require(least <= position.enemy <= deck.stages[position.stage()].start, "the Enemy value is off its track")
    require(position.free_spaces() >= 0, "the cargo is over capacity")
    require(not position.captured & ~deck.crystals, "the Enemy has captured something other than a Crystal")
    missing = FULL_ROW - position.colonies.size
    require(missing == 0 or (missing > 0 and position.phase == phases.SHIFT), "the Colony row must have 3 cards")
    unseen = position.colonies.cards & ~position.flipped
    require(not position.traded & unseen, "a card was traded that has never been seen")
    if position.to_act:
        require(max(position.crystals_held(), size(position.captured)) < pieces.CRYSTALS_TO_END, "the game is decided")
        require(_can_ask(position), "its question does not fit the rest of it")


def _can_ask(position: SpaceShippedPosition) -> bool:
    phase, question, effect, loadout = position.phase, position.question, position.effect, position.loadout
    if loadout.overfull != (question == questions.WHAT_TO_REMOVE):
        return False
    if question in (questions.WHAT_TO_TRADE, questions.WHAT_TO_REMOVE):
        return phase == phases.MARKET and effect == NOTHING and bool(not loadout.overfull or removable(position))
    if phase == phases.MARKET or (phase == phases.UPKEEP and not 0 < position.routines_run <= len(loadout.routines)):
        return False
    script = position.script()
    if effect not in script.effects or (phase == phases.SHIFT and not position.captured):
        return False
    if question == questions.WHETHER_TO_SKIP:
        return effect == script.entry and bool(script.skippers & loadout.cards)
    has_room = question != questions.WHAT_TO_TAKE or position.free_spaces() > 0
    return position.deck.effects[effect].verb == EFFECT_THAT_ASKS.get(question) and bool(answers(position)) and has_room
