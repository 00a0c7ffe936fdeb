"""The view as named arrays, for the research adapters. A unit's place on its axis is its number, as in moves."""

from collections.abc import Callable
from typing import Any

from driftdeck.engine.observation import Axis, Code, Counts, Each, Fields, Flag, Maybe, Number, OneOf, Signed, Via
from driftdeck.games.dead_space.content.compiling import PLAIN_SIDES
from driftdeck.games.dead_space.content.vocabulary import MOST_CREDITS, STATS
from driftdeck.games.dead_space.game import DeadSpaceRules
from driftdeck.games.dead_space.model.abilities import CHANGE, SET
from driftdeck.games.dead_space.model.cards import Card
from driftdeck.games.dead_space.model.catalogue import (
    COLUMN_LETTERS,
    LINE_COUNT,
    MONEY_BAGS,
    MOST_CHANGES,
    MOST_RECALLED,
    MOST_SPAWNED,
    Catalogue,
)
from driftdeck.games.dead_space.model.ground import MARKS
from driftdeck.games.dead_space.model.steps import PENDING_NAMES, STEP_NAMES
from driftdeck.games.dead_space.rules.abilities import standing_dice
from driftdeck.packs.effects.triggers import MOST_LIMITED

SEAT = Axis("seat", 2)
GROUND = Axis("ground", MARKS.values())
LINE = Axis("line", LINE_COUNT, lambda seat, line: LINE_COUNT - 1 - line if seat else line)
CREDITS = 100  # a usual sum


def features(rules: DeadSpaceRules) -> Fields:
    catalogue = rules.catalogue
    card, unit, spaces = _card_axis(catalogue), _unit_axis(catalogue), _space_axis(catalogue)
    copies = catalogue.most_copies
    pending = Fields(
        kind=OneOf(Axis("deed", PENDING_NAMES), "What its second half is for"),
        card=OneOf(card, "The card that was paid for"),
        unit=OneOf(unit, "The unit that was picked"),
    )
    change = Fields(
        card=Code(card, "The card behind a stat change in force; oldest first"),
        seats=Counts(SEAT, "Whose units it touches"),
        unit=Code(unit, "The one unit that it touches; 0 for all"),
        stat=Code(Axis("stat", STATS), "The stat"),
        amount=Signed("What it adds, or the value that it fixes"),
        fixes=Flag("It fixes the stat"),
        turns=Maybe("It lapses", Number("The turns that follow this one before it does")),
    )
    changes = 2 * _most_in_an_army(catalogue, _changes_from) if catalogue.is_plain else MOST_CHANGES
    order = Via(lambda line: line - 1, Code(LINE, "The Line that an own unit marches to"))
    orders = Each(Axis("unit", map(str, unit.labels)), order)
    on_map = Fields(
        map=OneOf(Axis("map", [ground.name for ground in catalogue.grounds]), "The map"),
        ground=Via(lambda rows: [MARKS[mark] for mark in "".join(rows)], Each(spaces, Code(GROUND, "Each space"))),
    )
    return Fields(
        on_map if catalogue.has_maps else Fields(),
        seat=OneOf(SEAT, "The observer"),
        to_act=Counts(SEAT, "Who must decide"),
        turn=OneOf(SEAT, "Whose turn it is"),
        round=Number("The round, from 1", catalogue.round_limit, usual=20),
        step=OneOf(Axis("step", STEP_NAMES), "The step of the turn"),
        pending=Maybe("A move is half made", pending),
        spaces=Counts(spaces, "Spaces that would finish it, row by row"),
        pulls=Counts(unit, "Units that could be pulled"),
        lines=Each(LINE, Counts(SEAT, "Who occupies each Line")),
        changes=Each(Axis("change", changes), change),
        players=Each(SEAT, Via(_by_number, _side(catalogue))),
        hand=Maybe("The observer has a seat", Counts(card, "The observer's hand", copies)),
        draw_pile=Maybe("The observer has a seat", Counts(card, "The observer's undrawn cards", copies)),
        orders=Maybe("The observer has a seat", orders),
    )


def planes(rules: DeadSpaceRules) -> Via:
    units = Each(SEAT, Counts(_space_axis(rules.catalogue), "Spaces with a unit"))
    return Via(lambda view: {"board": {"units": _occupied(view)}}, Fields(board=Fields(units=units)))


def arguments(rules: DeadSpaceRules) -> dict[str, Axis]:
    return {"line": LINE, "space": _space_axis(rules.catalogue)}


def _occupied(view: dict[str, Any]) -> list[list[str]]:
    return [[unit["space"] for unit in side["units"]] for side in view["players"]]


def _side(catalogue: Catalogue) -> Fields:
    card, unit, army = _card_axis(catalogue), _unit_axis(catalogue), catalogue.most_cards
    flag = Fields(space=_space(catalogue, "the seat's own flag"), carrier=Code(unit, "The enemy unit that holds it"))
    upgrade = Fields(unit=Code(unit, "The unit that has each fitted upgrade"), card=Code(card, "The upgrade"))
    most = PLAIN_SIDES if catalogue.is_plain else MOST_CREDITS
    roll = Fields(unit=Code(unit, "The unit that has each standing die"), roll=Signed("Its roll", most, usual=10))
    dice = _most_in_an_army(catalogue, lambda card: len(standing_dice(card)))
    tricks = Fields()
    if not catalogue.is_plain:
        dice += MOST_SPAWNED * max(len(standing_dice(each)) for each in catalogue.cards)
        tricks = Fields(
            discounts=Each(card, Number("Credits off the card's cost")),
            known=Counts(card, "Cards in hand that were seen to be taken back", catalogue.most_copies),
            recalled=Number("Cards taken back in this turn", MOST_RECALLED),
        )
    return Fields(
        tricks,
        faction=OneOf(Axis("faction", catalogue.factions), "The faction"),
        credits=Number("Credits to spend, or those kept", usual=CREDITS),
        count=Each(Axis("item", catalogue.count_items), Number("The last count of credits", usual=CREDITS)),
        can_keep=Number("Credits that can be kept", catalogue.most_kept),
        earned=Number("Credits earned since the start", usual=10 * CREDITS),
        kills=Number("Kills since the last count"),
        windfall=Number("Credits that wait for the next count", usual=CREDITS),
        score=Signed("The score in this mode", usual=10 * CREDITS if catalogue.mode == MONEY_BAGS else 25),
        hand_size=Number("Cards in hand", army),
        pile_size=Number("Cards in the draw pile", army),
        discards=Counts(card, "The discard pile", catalogue.most_copies),
        flag=Maybe("The mode is Capture the Flag", flag),
        units=Each(unit, _unit(catalogue)),
        upgrades=Each(Axis("upgrade", army), upgrade),
        rolls=Each(Axis("die", dice), roll),
    )


def _unit(catalogue: Catalogue) -> Fields:
    tricks = Fields(
        armour=Number("What it takes off each hit"),
        cloak=Maybe("It is cloaked", Number("The steps from which it can be targeted")),
        attacks_left=Number("Attacks left in this turn"),
        fires_back=Flag("It fires back, if armed"),
        rides=Flag("Its anchor is a carrier"),
        spent=Counts(Axis("trigger", MOST_LIMITED), "Its limited triggers that are used up, in the order of its cards"),
    )
    return Fields(
        Fields() if catalogue.is_plain else tricks,
        Fields(ground=Code(GROUND, "What it stands on")) if catalogue.has_maps else Fields(),
        seat=Flag("The unit is seat 1's"),
        card=Code(_card_axis(catalogue), "Its card; 0 if no unit has the number"),
        space=_space(catalogue, "the unit"),
        **{stat: Number(f"Its {stat} as it stands") for stat in STATS},
        damage=Number("Damage taken"),
        steps_left=Number("Steps left in this turn"),
        has_attacked=Flag("It has attacked in this turn"),
        has_granted=Flag("It has sold a marker in this turn"),
        can_move=Flag("It can move"),
        has_target=Flag("It has a target"),
        markers=Number("Upgrade markers on it"),
        price=Maybe("It sells markers", Number("Their price")),
        anchor=Code(_unit_axis(catalogue), "The unit that it is tethered to"),
        shot_at=_space(catalogue, "its last target"),
    )


def _space(catalogue: Catalogue, what: str) -> Via:
    place = Fields(
        row=Code(_row_axis(catalogue), f"The row of {what}, from 1 at seat 0's edge"),
        column=Number(f"The column of {what}, from 1", catalogue.width),
    )
    return Via(lambda name: {"row": int(name[1:]) - 1, "column": COLUMN_LETTERS.index(name[0]) + 1}, place)


def _row_axis(catalogue: Catalogue) -> Axis:
    return Axis("row", catalogue.length, catalogue.own_row)


def _space_axis(catalogue: Catalogue) -> Axis:
    def from_own_edge(seat: int, space: int) -> int:
        return catalogue.space(catalogue.own_row(seat, catalogue.row_of(space)), catalogue.column_of(space))

    names = map(catalogue.name_of, range(catalogue.length * catalogue.width))
    return Axis("space", names, from_own_edge, (_row_axis(catalogue), Axis("column", catalogue.width)))


def _card_axis(catalogue: Catalogue) -> Axis:
    return Axis("card", [card.id for card in (*catalogue.cards, catalogue.base)])


def _unit_axis(catalogue: Catalogue) -> Axis:
    return Axis("unit", catalogue.last_number + 1)


def _by_number(side: dict[str, Any]) -> dict[str, Any]:
    """Any one unit could have all of an army's upgrades and dice, so those share one list a side."""
    units, upgrades, rolls = {}, [], []
    for unit in map(dict, side["units"]):
        number = unit.pop("number")
        upgrades += [{"unit": number, "card": card} for card in unit.pop("upgrades")]
        rolls += [{"unit": number, "roll": roll} for roll in unit.pop("rolls")]
        units[number] = unit
    return side | {"units": units, "upgrades": upgrades, "rolls": rolls}


def _changes_from(card: Card) -> int:
    return sum(ability.word in (CHANGE, SET) for ability in card.abilities)


def _most_in_an_army(catalogue: Catalogue, count: Callable[[Card], int]) -> int:
    """A plain card is played once at most, so this bounds all that one side's cards can leave in force."""
    counts = ([count(catalogue.cards[card]) for card in pool.listed()] for pool in catalogue.pools)
    return max(sum(sorted(each, reverse=True)[: catalogue.most_cards]) for each in counts)
