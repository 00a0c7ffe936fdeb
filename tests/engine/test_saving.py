"""The declared layout of a saved position: on a small one, and on every bundled game's."""

import pickle
import random
import re
from contextlib import suppress

import pytest

import driftdeck
from driftdeck.conformance.playing import spread
from driftdeck.engine.dice import Dice
from driftdeck.engine.game import position_in
from driftdeck.engine.rules import Position
from driftdeck.engine.saving.forms import BOOLEAN, ListOf, Maybe, Names, Number, set_of, tally
from driftdeck.engine.saving.layout import Each, Field, Group, SaveLayout
from driftdeck.games import BUNDLED
from tests.support.damage import survive_damage
from tests.support.playing import moments, random_decisions

FRUIT = Names("a fruit", ["apple", "fig"])
SAVED = {"open": True, "stalls": [{"best": "fig", "sold": ["apple"], "stock": {"fig": 2}, "prices": [1, 9]}]}
# Caches, a pile's spare room, a figure from the pack, and a count that lasts only while one rule runs.
NOT_COMPARED = {
    "Board.memo",
    "Board.legacy",
    "Board._neighbours",
    "Pile.slots",
    "XiaPosition.players",
    "XiaPosition.queued",
}
# What is saved by the things in it, or by its card, and not number by number.
CONTAINERS = {"Ability", "Bag", "Board", "Dice", "Layout", "Loadout", "Memory", "Pile", "Row", "Task"}
# The numbers that follow from others, or that only search uses, and so are not saved.
DERIVED = {
    "planet-plunder": "Player.seat Player.banked_areas PlanetPlunderPosition.imagined PlanetPlunderPosition.luck",
    "dead-space": """Side.seat Unit.seat Unit.attack Unit.defence Unit.range Unit.movement DeadSpacePosition.has_auras
        Unit.armour Unit.attacks Unit.fires_back Unit.cloak
        Gear.attack Gear.defence Gear.range Gear.movement Gear.words""",
    "xia": """Captain.index Captain.tier Captain.fame Captain.powers Hold.laden Npc.index Npc.tier Npc.bounty
        XiaPosition.token_pile XiaPosition.unlaid XiaPosition.victor""",
}


class Stall:
    tax = 0


class Market(Position):
    def __init__(self, dice):
        super().__init__(dice)
        self.stalls = [Stall()]


def market_layout(**later):
    stall = Group(
        best=Maybe(FRUIT), sold=set_of(FRUIT), stock=tally(FRUIT), prices=ListOf(Number(1, 9), length=2), **later
    )
    return SaveLayout(Market, open=Field(BOOLEAN, at="is_open"), stalls=Each(stall))


def test_a_layout_reads_names_as_numbers_and_writes_them_back():
    market = market_layout().restore(SAVED, Dice(0))
    [stall] = market.stalls

    assert (market.is_open, stall.best, stall.sold, list(stall.stock), stall.prices) == (True, 1, 0b01, [0, 2], [1, 9])
    assert market_layout().save(market) == SAVED


def test_a_field_added_with_a_default_leaves_older_states_as_they_were():
    layout = market_layout(tax=Field(Number(0, 5), default=3))
    market = layout.restore(SAVED, Dice(0))
    assert (market.stalls[0].tax, layout.save(market)) == (3, SAVED)

    market.stalls[0].tax = 0
    assert layout.restore(layout.save(market), Dice(0)).stalls[0].tax == 0


@pytest.mark.parametrize(
    ("stall", "message"),
    [
        ({"best": "kiwi"}, "stalls[0].best: 'kiwi' is not a fruit"),
        ({"best": ["fig"]}, "stalls[0].best: ['fig'] is not a fruit"),
        ({"sold": ["fig", "fig"]}, "stalls[0].sold: an entry is there twice"),
        ({"sold": "fig"}, "stalls[0].sold: should be a list, not 'fig'"),
        ({"stock": []}, "stalls[0].stock: should be a set of named values, not []"),
        ({"stock": {"fig": -1}}, "stalls[0].stock.fig: should be a valid integer from 0 to 1,000,000,000, not -1"),
        ({"prices": [1, 10]}, "stalls[0].prices[1]: should be a valid integer from 1 to 9, not 10"),
        ({"prices": [True, 1]}, "stalls[0].prices[0]: should be a valid integer from 1 to 9, not True"),
        ({"prices": [1]}, "stalls[0].prices: should have 2 entries, not 1"),
        ({"colour": "red"}, "stalls[0]: 'colour' is not a known name"),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(stall, message):
    with pytest.raises(driftdeck.BadInput, match=re.escape(message)) as refusal:
        market_layout().restore(SAVED | {"stalls": [SAVED["stalls"][0] | stall]}, Dice(0))

    assert message in str(pickle.loads(pickle.dumps(refusal.value)))


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        ({"open": True}, "at stalls: missing"),
        (SAVED | {"open": 1}, "at open: should be true or false"),
        (SAVED | {"stalls": []}, "at stalls: should have 1 entries"),
    ],
)
def test_a_position_of_another_shape_is_refused(saved, message):
    with pytest.raises(driftdeck.BadInput, match=message):
        market_layout().restore(saved, Dice(0))


def short_game(name):
    return driftdeck.load(name, **({"round_limit": 12} if name in ("xia", "dead-space") else {}))


def fields_of(thing):
    """Compiled classes have no `__dict__`."""
    names = [name for name in dir(thing) if not name.startswith("__") and not callable(getattr(thing, name))]
    return [name for name in names if f"{type(thing).__name__}.{name}" not in NOT_COMPARED]


def differences(one, other, place="position"):
    if one is other or one == other:
        return []
    if type(one) is not type(other) or isinstance(one, int | str | dict):
        return [place]
    if hasattr(one, "__len__"):
        if len(one) != len(other):
            return [place]
        pairs = [(f"[{index}]", one[index], other[index]) for index in range(len(one))]
    else:
        pairs = [(f".{name}", getattr(one, name), getattr(other, name, None)) for name in fields_of(one)]
    return [found for step, mine, theirs in pairs for found in differences(mine, theirs, place + step)]


@pytest.mark.parametrize("name", BUNDLED)
def test_neither_the_layout_nor_the_copy_forgets_a_field(name):
    """`copy` is written by hand, for speed."""
    game = short_game(name)
    state = game.new(0)
    wanted = spread(state, 0, 30)
    for number, _ in enumerate(random_decisions(state)):
        if number in wanted:
            assert differences(position_in(state), position_in(state.clone())) == []
            assert differences(position_in(state), position_in(game.from_dict(state.to_dict()))) == []


def numbers_in(one, twin):
    """Each (owner, name) of a number or flag. What the twin shares belongs to the pack, and is passed over."""
    if one is twin or isinstance(one, int | str | dict) or type(one).__name__ in CONTAINERS:
        return
    if hasattr(one, "__len__"):
        for mine, theirs in zip(one, twin, strict=True):
            yield from numbers_in(mine, theirs)
        return
    for name in fields_of(one):
        if isinstance(getattr(one, name), int):
            yield one, name
        yield from numbers_in(getattr(one, name), getattr(twin, name))


def saved_or_none(state):
    """None if a changed number now stands for nothing that has a name."""
    with suppress(LookupError):
        return state.to_dict()


@pytest.mark.parametrize("name", BUNDLED)
def test_every_number_is_copied_and_is_saved_unless_it_follows_from_others(name):
    """Each is changed in turn, since a random game leaves many as they began."""
    game, seen, saved = short_game(name), set(), set()
    for state in moments(game, 8):
        before, position = state.to_dict(), position_in(state)
        for owner, field in list(numbers_in(position, position_in(game.from_dict(before)))):
            label, value = f"{type(owner).__name__}.{field}", getattr(owner, field)
            setattr(owner, field, type(value)(value ^ 1))
            if label not in seen:
                assert differences(position, position_in(state.clone())) == []
            if label not in saved and saved_or_none(state) != before:
                saved.add(label)
            seen.add(label)
            setattr(owner, field, value)

    assert seen - saved == set(DERIVED.get(name, "").split())


def test_a_forgotten_field_is_noticed():
    market = market_layout().restore(SAVED, Dice(0))
    market.stalls[0].tax = 2

    assert differences(market, market_layout().restore(market_layout().save(market), Dice(0))) == [
        "position.stalls[0].tax"
    ]


@pytest.mark.parametrize("name", BUNDLED)
@pytest.mark.slow
def test_a_damaged_state_is_refused_or_plays_on(name):
    game = short_game(name)

    assert 0 < survive_damage(game, moments(game, 15), random.Random(2), 150) < 100
