from functools import partial

import pytest

from driftdeck.engine.parts import parts_of
from driftdeck.games.xia.content.vocabulary import VOCABULARY
from driftdeck.games.xia.model.terms import CROWDS
from tests.games.xia import trials
from tests.games.xia.positions import amended, edited, position, whole

pytestmark = pytest.mark.rule("XIA-13.2")

SPACES = {"event_spaces": "4 8 12 16"}  # so that a captain with 4 fame draws one
# Words and crowds that the bundled events may lack.
SAMPLER = edited(
    events=[
        *({"name": f"Alms for {crowd}", "now": f"credits({crowd}, 1000)"} for crowd in CROWDS),
        {"name": "Tax", "now": "credits(everyone, -9000); energy(everyone, 2); mend(everyone, 1)"},
        {"name": "Sale", "rounds": 2, "during": "discount(repair, 500)", "then": "fame(last, 2)"},
    ],
    **SPACES,
)
BUNDLED = edited(**SPACES)
EVENTS = [pytest.param(game, row, id=row.name) for game in (BUNDLED, SAMPLER) for row in parts_of(game).content.events]
# Seat 0 is first, innocent and in space; seat 1 is last, an outlaw and in port; seat 2 is last, innocent and in space.
WORN = {"credits": 5000, "energy": 5}
CAPTAINS = (
    WORN | {"at": 10, "fame": 4, "damage": "b2 c2"},
    WORN | {"at": "azure 10", "bounty": 1000, "damage": "b4 c4"},
    WORN | {"at": "calakus 7", "damage": "b2 c2"},
)
MEMBERS = {
    "everyone": (0, 1, 2), "first": (0,), "last": (1, 2), "outlaws": (1,), "innocents": (0, 2), "in_port": (1,),
    "in_space": (0, 2), "drawer": (0,),
}  # fmt: skip
# By word: what it changes in a captain, and how.
CHANGES = {
    "credits": (lambda ship: ship.credits, lambda ship, n: max(ship.credits + n, 0)),
    "bounty": (lambda ship: ship.bounty, lambda ship, n: ship.bounty + n),
    "energy": (lambda ship: ship.energy, lambda ship, n: max(ship.energy + n, 0)),
    "fame": (lambda ship: ship.fame, lambda ship, n: ship.fame + n),
    "mend": (lambda ship: ship.hurt, lambda ship, n: max(ship.hurt - n, 0)),
    "damage": (lambda ship: len(ship.damage), lambda ship, n: len(ship.damage) + n),
    "ice": (lambda ship: len(ship.ice), lambda ship, n: n),
}


def last_turn_of(scene):
    return amended(scene, lambda saved: saved["events"][0].update(turns_left=1))


def check_effects(scene, calls):
    """They happen as seat 0's turn ends."""
    ships, before = [scene.ship(seat) for seat in range(3)], scene.view
    after = scene.next_turn(1).view

    def gained(name):
        return sum(len(tile[name]) if name == "tokens" else tile[name] for tile in after["map"]["tiles"][:4]) - sum(
            len(tile[name]) if name == "tokens" else tile[name] for tile in before["map"]["tiles"]
        )

    for call in calls:
        first, last = (call.arguments or (None,))[0], (call.arguments or (None,))[-1]
        if call.word in CHANGES:
            read, change = CHANGES[call.word]
            wanted = [change(ship, last) if seat in MEMBERS[first] else read(ship) for seat, ship in enumerate(ships)]
            assert [read(scene.ship(seat)) for seat in range(3)] == wanted
        elif call.word == "stock":
            assert after["supplies"]["economy"][first] == max(0, min(3 + last, 6))
        elif call.word == "scatter":
            assert [kind for cube in after["map"]["cubes"] if (kind := cube["kind"]) == first] == [first] * last
        elif call.word == "new_economy":
            assert after["supplies"]["economy"] != before["supplies"]["economy"]
        elif call.word == "chart":
            assert len(after["map"]["tiles"]) == len(before["map"]["tiles"]) + last
        elif call.word == "new_tokens":
            assert gained("tokens") == min(last, 3)
        else:
            assert (call.word, gained("relics")) == ("new_relics", last)


def check_premium(build, cube, credits):
    scene = build({"at": "kiln 6" if cube == "ember" else "loath 11", "cargo": cube})

    assert scene.play("sell all").told("sold", "credits") == [(2000 if cube == "ember" else 1000) + credits]


def check_reward(build, deed, credits):
    scene, do_it, times = trials.doing(build, deed)

    assert sum(do_it(scene).told("rewarded", "credits")) == credits * times
    assert scene.me.credits >= credits * times


def check_race(build, deed, count, fame):
    def fame_after(progress, won=False):
        scene, do_it, times = trials.doing(build, deed)
        ahead = {"progress": [max(progress - times, 0), 0, 0], "won": won}
        return do_it(amended(scene, lambda saved: saved["events"][0].update(ahead))).me.fame_by_source["event"]

    assert (fame_after(count), fame_after(count, won=True)) == (fame, 0)
    assert count <= trials.DEEDS[deed][3] or fame_after(count - 1) == 0


def check_tour(build, count, fame):
    scene = build({"at": "deltus-gate 13", "movement": 9}, sectors="deltus-gate expedior-gate")
    scene = amended(scene, lambda saved: saved["events"][0].update(progress=[(1 << count - 2) - 1, 0, 0]))

    assert scene.play("step to 14", "step to 13", "step to 14").me.fame_by_source["event"] == 0
    assert scene.play("step to 10", "gate expedior-gate 10", "step to 5").me.fame_by_source["event"] == fame


def check_hot_ships(build, off, bounty):
    for at, terms in (("loath 10", (max(5000 - off, 0), bounty)), ("azure 10", (5000, 0))):
        scene = build({"at": at, "credits": 5000}).play("end", "ship gaiden")
        assert (*scene.told("ship_bought", "price"), scene.me.bounty) == terms


def check_linked_spawns(build):
    assert position({"at": "azure 16", "movement": 1}).moves("gate") == []
    me = build({"at": "azure 16", "movement": 1}).play("gate tk-421 7").me
    assert (me.at, me.movement, me.fame) == ("tk-421 7", 0, 0)


def check_gates_closed(build):
    assert build({"at": "deltus-gate 10", "movement": 1}, sectors="deltus-gate expedior-gate").moves("gate") == []
    assert not build({"at": "tigris-gate 10", "movement": 1}).allows("tigris")


def check_ceasefire(build):
    scene = build({"ship": "slow-leak", "outfits": "engine-d6 blaster-d6"}, {"at": 9}, npcs={"scoundrel": {"at": 11}})

    assert scene.moves("attack") + scene.moves("ram") + scene.moves("power shockwave") == []
    assert scene.next_turn(1).told("attacked") == []


def check_great_comet(build):
    scene = build({"at": "doravin-v 8"}, {"at": 1}, {"at": 12}, cubes=[(11, "holo"), (5, "spice")])
    assert whole(scene.state)["events"][0]["space"].startswith("doravin-v")
    scene = amended(scene, lambda saved: saved["events"][0].update(space="doravin-v 10", direction="n"))
    assert amended(scene, lambda saved: None).next_turn().told("destroyed") == []

    scene = last_turn_of(scene).next_turn(1)
    assert (sorted(scene.told("destroyed", "ship")), scene.adrift()) == ([0, 2], [(5, "spice")])
    assert len(scene.play("impulse", "step to 5", "suggested", dice="d20=2").ship(1).ice) == 2
    assert scene.play("step to 10").told("rolled") == []
    assert scene.play("end").asks == (1, "starport")


RULES = {
    "bonus": trials.check_bonus, "discount": trials.check_discount, "premium": check_premium, "reward": check_reward,
    "race": check_race, "tour": check_tour, "hot_ships": check_hot_ships, "linked_spawns": check_linked_spawns,
    "gates_closed": check_gates_closed, "ceasefire": check_ceasefire, "great_comet": check_great_comet,
}  # fmt: skip


@pytest.mark.rule("XIA-13.1a", "XIA-13.2b", "XIA-13.2c")
@pytest.mark.parametrize(("game", "event"), EVENTS)
def test_each_event_does_all_that_it_says(game, event):
    in_force = partial(position, game=game, events=[event.name])
    assert event.now or event.during or event.then

    drawing = position(*CAPTAINS, game=game, next_event=event.name, events_revealed=0)
    check_effects(drawing, VOCABULARY.parse(event.now, "effect"))
    assert drawing.told("event_drawn", "event") == [parts_of(game).content.events.index(event)]
    for call in VOCABULARY.parse(event.during, "rule"):
        RULES[call.word](in_force, *call.arguments)
    if event.then:
        check_effects(last_turn_of(in_force(*CAPTAINS)), VOCABULARY.parse(event.then, "outcome"))


@pytest.mark.parametrize(("fame", "drawn"), [(3, 0), (4, 1), (9, 2)])
def test_the_first_to_reach_or_pass_an_event_space_draws_an_event(fame, drawn):
    game = edited(titles=[], events=[{"name": "Calm"}], **SPACES)
    scene = position({"fame": fame}, {"fame": fame}, game=game, spaces_reached=False)

    assert len(scene.next_turn(1).told("event_drawn")) == drawn
    assert scene.next_turn(2).told("event_drawn") == []


@pytest.mark.rule("XIA-13.2a")
def test_an_event_lasts_until_each_captain_has_had_its_rounds():
    scene = position({"fame": 4}, game=SAMPLER, next_event="Sale", events_revealed=0)

    assert [len(scene.play("end").view["events"]) for _ in range(7)] == [1] * 6 + [0]


def test_an_event_that_finds_nothing_to_work_on_does_nothing():
    everything = " ".join(["lost-sector", *position().words.sector.things])
    game = edited(
        options={"economy": False},
        tokens=[],
        events=[{"name": "All", "now": "chart(6); new_tokens(6); stock(holo, 1); new_economy"}],
        **SPACES,
    )
    scene = position({"fame": 4}, game=game, sectors=everything, events_revealed=0)
    before = scene.view["map"]

    assert (scene.play("end").view["map"], scene.seat, len(scene.told("event_drawn"))) == (before, 1, 1)
