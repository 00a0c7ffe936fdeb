"""The layout of a saved position, and the checks between its fields."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import chain

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import first, gathered, listed, size
from driftdeck.engine.saving.checks import require
from driftdeck.engine.saving.forms import Converted, ListOf, Maybe, Names, Number, set_of, tally
from driftdeck.engine.saving.layout import Field, SaveLayout, parts
from driftdeck.games.spaceshipped.knowledge.view import trigger_id
from driftdeck.games.spaceshipped.model import phases, pieces, questions, scripts
from driftdeck.games.spaceshipped.model.pieces import NOTHING, Deck, Loadout
from driftdeck.games.spaceshipped.model.position import (
    FULL_ROW,
    OUTCOME_NAMES,
    OUTCOME_SIZE,
    SpaceShippedPosition,
    bare_position,
)
from driftdeck.games.spaceshipped.model.row import Row, row_of
from driftdeck.games.spaceshipped.model.scripts import Script, Waiting
from driftdeck.games.spaceshipped.rules.decisions import answers
from driftdeck.games.spaceshipped.rules.market import removable
from driftdeck.packs.effects.triggers import DEEPEST_CHAIN, MOST_FIRINGS

AMOUNT = Number(-1_000_000, 1_000_000)
MOST_EQUIPMENT = 2
MOST_WAITING = 2000  # more than full cells of triggers could stack up
OUTCOME = parts(**dict.fromkeys(OUTCOME_NAMES, AMOUNT))
SIDES = {pieces.BUYING: "buy", pieces.SELLING: "sell"}
EFFECT_THAT_ASKS = {
    questions.WHICH_OPTION: scripts.CHOOSE,
    questions.WHAT_TO_LOSE: scripts.LOSE,
    questions.WHAT_TO_TAKE: scripts.TAKE,
    questions.WHAT_TO_REMOVE: scripts.GIVE_UP,
}


def layout(deck: Deck) -> SaveLayout[SpaceShippedPosition]:
    """Every card is named by its front, in the Colony row too."""
    card = Names("a card", [front.id for front in deck.fronts])
    colony = Names("a Colony", [colony.id for colony in deck.colonies])
    goods = {good: name for good, name in enumerate(deck.good_ids) if name}
    prices = {side + good: f"{word} {name}" for side, word in SIDES.items() for good, name in goods.items()}
    row = ListOf(card, Row.listed, row_of, distinct=True)
    installed = ListOf(card, lambda loadout: loadout.in_order, partial(_loadout, deck), distinct=True)
    outcomes = Converted(parts(orbital=OUTCOME, planetside=OUTCOME), _by_encounter, lambda both: vec[i64](chain(*both)))
    depth = Number(0, DEEPEST_CHAIN)
    waiting = ListOf(parts(step=Maybe(Number(0, len(deck.effects) - 1)), depth=depth), _unstacked, _stacked)
    enemy = Names("an Enemy", {each: each.name for each in deck.enemies})
    limited = Names(
        "a trigger with a limit", {first(each.bit): trigger_id(deck, each) for each in deck.limited_triggers}
    )
    return SaveLayout(
        lambda dice: bare_position(deck, dice, zeros(deck.size)),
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
        breach=Field(Number(0, AMOUNT.most), default=0),
        enemy_card=Field(enemy, default=deck.enemies[0].name),
        waiting=Field(waiting, default=[]),
        depth=Field(depth, default=0),
        fired=Field(Number(0, MOST_FIRINGS), default=0),
        spent=Field(set_of(limited), default=[]),
        met_orbital=Field(Maybe(colony), default=None),
        met_planetside=Field(Maybe(colony), default=None),
    )


def _unstacked(waiting: Waiting | None) -> Iterator[tuple[int, int]]:
    while waiting:
        yield waiting.effect, waiting.depth
        waiting = waiting.below


def _stacked(entries: list[list[int]]) -> Waiting | None:
    require(len(entries) <= MOST_WAITING, "too many effects are waiting")
    waiting = None
    for effect, depth in reversed(entries):
        waiting = Waiting(effect, depth, waiting)
    return waiting


def _loadout(deck: Deck, cards: list[int]) -> Loadout:
    kinds = Counter(deck.fronts[card].kind for card in cards)
    least = 0 if any(effect.verb == scripts.GIVE_UP for effect in deck.effects) else 1
    fits = (
        kinds[pieces.SHIP] == 1
        and least <= kinds[pieces.CREW] <= 1
        and least <= kinds[pieces.EQUIPMENT] <= MOST_EQUIPMENT
    )
    require(fits, "a Ship, a Crew and one or two Equipment must be installed")
    return deck.loadout(gathered(cards))


def _by_encounter(outcomes: vec[i64]) -> list[vec[i64]]:
    return [outcomes[:OUTCOME_SIZE], outcomes[OUTCOME_SIZE:]]


def check(position: SpaceShippedPosition) -> None:
    deck, least = position.deck, 1 if position.to_act else 0
    require(sorted(position.backs) == list(range(deck.size)), "each card must have a Colony of its own")
    rows = position.colonies.listed() + position.upgrades.listed() + position.resources.listed()
    placed = rows + listed(position.loadout.cards) + listed(position.cargo) + listed(position.captured)
    require(sorted(placed) == list(range(deck.size)), "each card must be in exactly one place")
    rescuing = any(effect == NOTHING for effect, _ in _unstacked(position.waiting))
    whole = position.breach < position.loadout.hull and 0 < position.shields_left() <= position.loadout.shields
    require(position.breach == 0 or whole, "the breach does not fit the condition")
    require(
        (0 if rescuing else least) <= position.condition <= position.loadout.best_condition,
        "the condition is off its track",
    )
    require(least <= position.enemy <= position.stage_start(), "the Enemy value is off its track")
    require(position.free_spaces() >= 0, "the cargo is over capacity")
    require(not position.captured & ~deck.crystals, "the Enemy has captured something other than a Crystal")
    missing = FULL_ROW - position.colonies.size
    require(missing == 0 or (missing > 0 and position.phase == phases.SHIFT), "the Colony row must have 3 cards")
    unseen = position.colonies.cards & ~position.flipped
    require(not position.traded & unseen, "a card was traded that has never been seen")
    if position.to_act:
        require(
            max(position.crystals_held() - rescuing, size(position.captured)) < pieces.CRYSTALS_TO_END,
            "the game is decided",
        )
        require(_can_ask(position), "its question does not fit the rest of it")


def _can_ask(position: SpaceShippedPosition) -> bool:
    phase, question, effect, loadout = position.phase, position.question, position.effect, position.loadout
    if effect == NOTHING:
        if loadout.overfull:
            return phase == phases.MARKET and question == questions.WHAT_TO_REMOVE and bool(removable(position))
        return phase == phases.MARKET and question == questions.WHAT_TO_TRADE and position.waiting is None
    if loadout.overfull or not 0 <= effect < len(position.deck.effects):
        return False
    if phase == phases.UPKEEP and not 0 <= position.routines_run <= len(loadout.routines):
        return False
    script = position.deck.script_of(effect)
    if not _could_be_running(position, script):
        return False
    if question == questions.WHETHER_TO_SKIP:
        return effect == script.entry and bool(script.skippers & loadout.cards)
    has_room = question != questions.WHAT_TO_TAKE or (position.free_spaces() > 0 and position.can_spare_a_card())
    return position.deck.effects[effect].verb == EFFECT_THAT_ASKS.get(question) and bool(answers(position)) and has_room


def _could_be_running(position: SpaceShippedPosition, script: Script) -> bool:
    if script.event != scripts.NO_EVENT:
        return position.depth > 0
    if position.phase == phases.UPKEEP:
        return script.card != NOTHING or script is position.enemy_stage().each_turn
    if position.phase == phases.SHIFT:
        return script is position.enemy_card.first.on_capture and bool(position.captured)
    return position.phase != phases.MARKET and script is position.encounter(position.phase)
