"""The layout of a saved position, and the checks between its fields."""

from collections import Counter
from functools import partial
from itertools import compress

from driftdeck.engine.bits import only
from driftdeck.engine.errors import quote
from driftdeck.engine.moves import MoveList
from driftdeck.engine.saving.checks import require
from driftdeck.engine.saving.forms import BOOLEAN, COUNT, Converted, ListOf, Maybe, Names, Number, set_of, tally
from driftdeck.engine.saving.layout import Each, Field, Group, SaveLayout, Struct, parts
from driftdeck.games.dead_space.content.armies import has_legal_size
from driftdeck.games.dead_space.content.vocabulary import STATS
from driftdeck.games.dead_space.knowledge.sampling import shown_cards
from driftdeck.games.dead_space.model.abilities import CARRY, TETHER
from driftdeck.games.dead_space.model.cards import EVENT, NOTHING, OUTPOST, TROOP, UPGRADE
from driftdeck.games.dead_space.model.catalogue import (
    CAPTURE_THE_FLAG,
    DESTROY,
    LINE_COUNT,
    MONEY_BAGS,
    MOST_CHANGES,
    MOST_RECALLED,
    Catalogue,
)
from driftdeck.games.dead_space.model.moves import MoveBook
from driftdeck.games.dead_space.model.pieces import FOR_GOOD, Change, Gear, Unit
from driftdeck.games.dead_space.model.pile import Pile, pile_of
from driftdeck.games.dead_space.model.position import DeadSpacePosition, Side, bare_position
from driftdeck.games.dead_space.model.steps import (
    ACTING,
    AIMING,
    BUYING,
    EVENTS,
    FITTING,
    GRANTING,
    MOVING,
    PENDING_NAMES,
    PLACING,
    PULLING,
    STEP_NAMES,
)
from driftdeck.games.dead_space.rules import legal
from driftdeck.games.dead_space.rules.abilities import standing_dice, with_card
from driftdeck.games.dead_space.rules.movement import carrier_of
from driftdeck.games.dead_space.rules.stats import refresh
from driftdeck.games.dead_space.rules.turns import score
from driftdeck.packs.effects.triggers import ALL_SPENT

AMOUNT = Number(-10_000_000, 10_000_000)
DEED = Names("a deed", ("has_attacked", "has_granted", "has_tethered", "has_pulled", "was_pulled"))
DEEDS = ListOf(DEED, partial(compress, DEED.names), lambda done: [deed in done for deed in DEED.names])
LINE = Converted(Number(1, LINE_COUNT), lambda line: line + 1, lambda line: line - 1)
STEP_OF_PENDING = {ACTING: MOVING, PULLING: MOVING, GRANTING: BUYING, PLACING: BUYING, FITTING: BUYING, AIMING: EVENTS}


def layout(catalogue: Catalogue) -> SaveLayout[DeadSpacePosition]:
    card = Names("a card", {card: card.id for card in catalogue.cards})
    card_number = Names("a card", [card.id for card in catalogue.cards])
    space = Names("a space", map(catalogue.name_of, range(catalogue.length * catalogue.width)))
    row_and_column = Converted(space, lambda at: catalogue.space(*at), lambda at: divmod(at, catalogue.width))
    pile = ListOf(card_number, Pile.listed, pile_of)
    unit = Struct(
        lambda: Unit(catalogue.base, 0, 0, 0, 0, Gear([], [], [], [0, 0, 0, 0], 0)),
        number=Number(0, catalogue.last_number),
        card=card,
        space=Field(row_and_column, at="row column"),
        damage=Field(COUNT, optional=True),
        steps_taken=Field(COUNT, optional=True),
        deeds=Field(DEEDS, at=" ".join(DEED.things), optional=True),
        upgrades=Field(ListOf(card), at="gear.upgrades", optional=True),
        rolls=Field(ListOf(AMOUNT), at="gear.rolls", optional=True),
        bonuses=Field(ListOf(AMOUNT, length=len(STATS)), at="gear.bonuses", optional=True),
        markers=Field(COUNT, at="gear.markers", optional=True),
        anchor=Field(Maybe(COUNT), optional=True),
        shot_at=Field(Maybe(space), optional=True),
        order=Field(Maybe(LINE), optional=True),
        shots=Field(COUNT, default=0),
        spent=Field(Number(0, ALL_SPENT), default=0),
    )
    side = Group(
        faction=Names("a faction", catalogue.factions),
        hand=pile,
        draw_pile=Field(pile, at="pile"),
        discards=pile,
        base_damage=Field(COUNT, get=lambda _, side: side.base().damage, put=_damage_base),
        units=Field(ListOf(unit), get=lambda _, side: side.units[1:], put=_place),
        flag=Field(row_and_column, at="flag.row flag.column"),
        flag_carrier=Field(Maybe(COUNT), at="flag.carrier"),
        count=tally(Names("an item of a count", catalogue.count_items), zeros=True),
        credits=COUNT,
        earned=COUNT,
        kills=COUNT,
        windfall=COUNT,
        keeping=COUNT,
        placed=COUNT,
        recalled=Field(Number(0, MOST_RECALLED), default=0),
        known=Field(ListOf(card_number), default=[]),
    )
    change = Struct(
        lambda: Change(catalogue.base, 0, NOTHING, 0, 0, False, FOR_GOOD),
        card=card,
        seats=set_of(Number(0, 1)),
        unit=Maybe(COUNT),
        stat=Names("a stat", STATS),
        amount=AMOUNT,
        fixes=BOOLEAN,
        turns=Field(_turns_left, at="until"),
    )
    pending = parts(kind=Names("a move in progress", PENDING_NAMES), card=Maybe(card_number), unit=Maybe(COUNT))
    ground = Names("a map", {ground: ground.name for ground in catalogue.grounds})
    on_map = {"map": Field(ground, at="ground", put=lambda position, _, ground: position.lay(ground))}
    return SaveLayout(
        partial(bare_position, catalogue),
        refresh,
        **(on_map if catalogue.has_maps else {}),
        turn=Number(1, 2 * catalogue.round_limit),
        step=Names("a step", STEP_NAMES),
        pending=Field(Maybe(pending, None), get=_card_or_unit, put=_wait_for),
        changes=ListOf(change),
        players=Field(Each(side), at="sides"),
    )


def _turns_left(position: DeadSpacePosition, change: Change) -> Maybe:
    """The turn after which a change lapses is saved as the number that follow this one."""
    return Maybe(Converted(COUNT, lambda until: until - position.turn, lambda left: position.turn + left), FOR_GOOD)


def _card_or_unit(position: DeadSpacePosition, _: object) -> tuple[int, int, int] | None:
    """The subject of a move in progress is saved as a card or as a unit."""
    kind, subject = position.pending, position.subject
    if kind == NOTHING:
        return None
    return (kind, subject, NOTHING) if kind >= PLACING else (kind, NOTHING, subject)


def _wait_for(position: DeadSpacePosition, _: object, pending: list[int] | None) -> None:
    if pending:
        kind, card, unit = pending
        require(kind < PLACING or card != NOTHING, "no card is in play")
        position.wait_for(kind, card if kind >= PLACING else unit)


def _damage_base(position: DeadSpacePosition, side: Side, damage: int) -> None:
    side.base().damage = damage


def _place(position: DeadSpacePosition, side: Side, units: list[Unit]) -> None:
    for unit in units:
        require(not position.ground.is_rock(unit.row, unit.column), f"a unit stands on rock at {position.where(unit)}")
        require(position.is_free(unit.row, unit.column), f"two units share {position.where(unit)}")
        unit.seat, unit.gear, unit.fires_back = side.seat, _whole_gear(unit), unit.card.kind == OUTPOST
        side.units.append(unit)
        position.occupy(unit)


def _whole_gear(unit: Unit) -> Gear:
    """With the powers that follow from its cards and rolls."""
    name, saved = quote(unit.card.id), unit.gear
    require(unit.card.kind < UPGRADE, f"{name} is not a unit")
    require(all(each.kind == UPGRADE for each in saved.upgrades), "a unit is fitted with a card that is no upgrade")
    gear, rolls = Gear([], [], [], saved.bonuses, saved.markers), saved.rolls
    for each in (unit.card, *saved.upgrades):
        dice = standing_dice(each)
        rolled, rolls = rolls[: len(dice)], rolls[len(dice) :]
        possible = [die.least <= roll <= die.most for roll, die in zip(rolled, dice, strict=False)]
        require(sum(possible) == len(dice), f"the rolls of {name} do not fit its dice")
        gear = with_card(gear, each, rolled)
    require(not rolls, f"{name} has more rolls than dice")
    return gear


def check(position: DeadSpacePosition, book: MoveBook) -> None:
    require(position.catalogue.is_plain or len(position.changes) <= MOST_CHANGES, "too many changes are in force")
    for side in position.sides:
        _check_army(position, side)
        _check_units(position, side)
        _check_flag(position, side)
    if position.to_act:
        require(position.to_act == only(position.seat()), "the wrong seat is to act")
        require(not any(_has_won(position, side) for side in position.sides), "a player has already won")
        _check_pending(position, book)


def _check_army(position: DeadSpacePosition, side: Side) -> None:
    catalogue, who = position.catalogue, f"seat {side.seat}"
    army = Counter(shown_cards(position, side) + side.hand.listed() + side.pile.listed())
    units = sum(catalogue.cards[card].kind < UPGRADE for card in army.elements())
    limits = catalogue.smallest_army, catalogue.largest_army, catalogue.most_extras
    require(has_legal_size(units, army.total() - units, *limits), f"{who} has {army.total()} cards")
    require(army <= Counter(catalogue.pools[side.faction].listed()), f"{who} has cards that no legal army holds")
    unplaced = side.hand.size + side.pile.size + (position.pending == PLACING and side is position.mover())
    most = army.total() - unplaced if catalogue.is_plain else catalogue.largest_army  # as cards can be taken back
    require(side.placed <= min(most, catalogue.largest_army), f"{who} has placed more units than it had")
    require(Counter(side.known) <= Counter(side.hand.listed()), f"{who} is known to hold a card that it does not")


def _check_units(position: DeadSpacePosition, side: Side) -> None:
    numbers, who = [unit.number for unit in side.units], f"seat {side.seat}"
    bought = [number for number in numbers if number <= position.catalogue.largest_army]
    require(numbers == sorted(set(numbers)) and bought[-1] <= side.placed, f"the units of {who} are misnumbered")
    require(side.base().health() >= 0, f"the base of {who} has more damage than defence")
    anchors = [unit.anchor for unit in side.units if unit.anchor != NOTHING and not carrier_of(position, unit)]
    require(len(anchors) == len(set(anchors)), "a tether holds two units")
    for unit in side.units[1:]:
        require(unit.health() > 0, f"a dead unit stands on {position.where(unit)}")
        require(unit.card.is_mobile or unit.order == unit.anchor == NOTHING, "a building is marching or tethered")
        anchor = side.find(unit.anchor)
        is_tied = anchor is not None and (anchor.can(TETHER) or (anchor.can(CARRY) and unit.card.kind == TROOP))
        require(unit.anchor == NOTHING or is_tied, "a tether is tied to nothing")


def _check_flag(position: DeadSpacePosition, side: Side) -> None:
    flag = side.flag
    require(
        position.catalogue.mode == CAPTURE_THE_FLAG or side.flag_is_home(), "a flag has moved in a game without flags"
    )
    require(not position.ground.is_rock(flag.row, flag.column), "a flag lies on rock")
    if flag.carrier != NOTHING:
        carrier = position.rival(side.seat).find(flag.carrier)
        holds_it = carrier is not None and carrier.card.is_mobile and carrier.steps_to(flag.row, flag.column) == 0
        require(holds_it, "a flag is not with its carrier")


def _has_won(position: DeadSpacePosition, side: Side) -> bool:
    rival = position.rival(side.seat)
    if position.catalogue.mode == DESTROY:
        return rival.base().health() == 0
    if position.catalogue.mode == MONEY_BAGS:
        return score(position, side) >= position.catalogue.target
    return rival.flag.carrier != NOTHING and side.base().steps_to(rival.flag.row, rival.flag.column) == 1


def _check_pending(position: DeadSpacePosition, book: MoveBook) -> None:
    if position.pending == NOTHING:
        return
    require(position.step == STEP_OF_PENDING[position.pending], "the move in progress belongs to another step")
    if card := position.pending_card():
        wanted = {UPGRADE: FITTING, EVENT: AIMING}.get(card.kind, PLACING)
        require(position.pending == wanted and (card.kind != EVENT or card.aim != NOTHING), "the wrong card is in play")
    else:
        refuse = {ACTING: legal.why_not_pick, PULLING: legal.why_not_pull, GRANTING: legal.why_not_grant}[
            position.pending
        ]
        unit = position.mover().find(position.subject)
        require(unit is not None and refuse(position, unit) is None, "the unit in play cannot act")
    moves = MoveList()
    legal.list_moves(position, book, moves)
    require(moves.count > 0, "the move in progress cannot be finished")
