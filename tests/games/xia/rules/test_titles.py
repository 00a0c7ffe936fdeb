import pytest

from driftdeck.engine.parts import parts_of
from driftdeck.games.xia.content.vocabulary import VOCABULARY
from driftdeck.games.xia.model.terms import DEEDS, MEASURES, PRICES, ROLLS, WHEREABOUTS, Roll
from tests.games.xia import trials
from tests.games.xia.positions import PACK, edited, position, whole

PLACES = {
    "starport": "azure 10", "lawful_planet": "lunari 10", "outlaw_planet": "loath 10", "kiln": "kiln 10",
    "nebula": "vortex-86 10", "debris": "the-keep 10", "dead_world": "calakus 10", "beside_star": "nyr 4",
}  # fmt: skip
CELLS = ["f4", "e4", "d4", "c4", "b4", "f3", "e3", "e2", "d2", "c2"]
CUBES = ["cyber", "holo", "plasma", "spice", "terra", "ember"]
KINDS = ["gts", "m-comp", "armor", "cargo-pod", "shield-d6", "enviro-shield", "engine-d6"]
HAVING = {
    "credits": lambda n: {"credits": n},
    "bounty": lambda n: {"bounty": n},
    "energy": lambda n: {"energy": n},
    "cubes": lambda n: {"cargo": "holo " * n},
    "cube_types": lambda n: {"cargo": " ".join(CUBES[:n] + CUBES[: min(n, 1)])},
    "relics": lambda n: {"cargo": "urn " * n},
    "damage": lambda n: {"damage": " ".join(CELLS[:n])},
    "outfit_kinds": lambda n: {"outfits": " ".join(KINDS[:n])},
    "tier": lambda n: {"ship": ["vagabond", "gaiden", "manchester"][n - 1]},
}
# Every word of the vocabulary, whether or not the bundled titles use it.
SKILLS = [f"bonus({roll}, 2)" for roll in ROLLS[: Roll.SPAWN]] + [f"discount({price}, 9000)" for price in PRICES]
OBJECTIVES = [f"have({each}, 2)" for each in MEASURES] + [f"be_at({each})" for each in WHEREABOUTS]
OBJECTIVES += ["at_most(damage, 1)", "in_one_turn(step, 2)", "do(step, 2)", "do(step, 1)"]
SAMPLER = edited(
    titles=[
        {"name": f"Sample {number}", "fame": 1, "objective": objective, "skill": skill}
        for number, (objective, skill) in enumerate(zip(OBJECTIVES, SKILLS, strict=True))
    ]
)
TITLES = [
    pytest.param(game, row, id=row.name)
    for game in (None, SAMPLER)
    for row in (parts_of(game).content if game else PACK).titles
]


def trying(game, title, short_of=None):
    """Seat 0 meets every clause of a face-up title's objective, but for the one that it is `short_of`."""
    ship, deeds = {}, {}
    for call in VOCABULARY.parse(title.objective, "objective"):
        thing, missing = call.arguments[0], call == short_of
        if call.word == "be_at":
            ship["at"] = 10 if missing else PLACES[thing]
        elif call.word in ("have", "at_most"):
            ship |= HAVING[thing](call.arguments[1] + (missing if call.word == "at_most" else -missing))
        else:
            deeds[thing] = call.arguments[1] - missing
    return position(ship, game=game, titles=[title.name], deeds=deeds).next_turn(1)


@pytest.mark.rule("XIA-13.1", "XIA-13.1b", "XIA-15.1")
@pytest.mark.parametrize(("game", "title"), TITLES)
def test_each_title_is_claimed_when_all_its_objective_holds(game, title):
    scene = trying(game, title)
    assert (scene.me.fame_by_source["title"], len(scene.me.titles)) == (title.fame, 1)

    for call in VOCABULARY.parse(title.objective, "objective"):
        assert trying(game, title, short_of=call).me.titles == []


@pytest.mark.rule("XIA-13.1", "XIA-13.1a")
@pytest.mark.parametrize(("game", "title"), TITLES)
def test_each_titles_skill_works(game, title):
    def build(ship, *rivals):
        return position(ship | {"titles": [title.name]}, *rivals, game=game)

    for call in VOCABULARY.parse(title.skill, "skill"):
        (trials.check_bonus if call.word == "bonus" else trials.check_discount)(build, *call.arguments)


@pytest.mark.rule("XIA-13.1")
@pytest.mark.parametrize("deed", DEEDS)
def test_each_deed_is_counted(deed):
    scene, do_it, times = trials.doing(position, deed)

    assert whole(do_it(scene).state)["captains"][0]["deeds"][deed] == times


@pytest.mark.rule("XIA-13.1")
@pytest.mark.parametrize(("fame", "revealed"), [(1, 0), (2, 1), (5, 1), (6, 2)])
def test_the_first_to_reach_a_title_space_reveals_a_title(fame, revealed):
    scene = position({"fame": fame}, {"fame": fame}, game=edited(events=[], title_spaces="2 6"), spaces_reached=False)

    assert len(scene.next_turn(1).told("title_revealed")) == revealed
    assert scene.next_turn(2).told("title_revealed") == []


@pytest.mark.rule("XIA-13.1")
def test_a_title_waits_for_the_next_status_phase_and_counts_only_later_deeds():
    def revealed(objective):
        game = edited(titles=[{"name": "Only", "fame": 1, "objective": objective}])
        return position({"fame": 2, "movement": 2}, game=game, spaces_reached=False).play("step n", "step s", "end")

    scene = revealed("have(tier, 1)")
    assert (scene.me.titles, scene.play("end").ship(1).titles, scene.view["titles"]) == ([], [0], [])
    scene = revealed("do(step, 2)").next_turn()
    assert scene.play("impulse", "step n").next_turn().me.titles == []
    assert scene.play("impulse", "step n", "end").me.titles == [0]
    scene = revealed("in_one_turn(step, 2)").next_turn()
    assert scene.play("impulse", "step n").next_turn().play("impulse", "step n", "end").me.titles == []


@pytest.mark.rule("XIA-13.1a")
def test_a_bonus_changes_neither_the_harm_nor_what_is_a_natural_20():
    def mining(face):
        return position({"at": "red-gulch 10", "titles": ["Sample 10"]}, game=SAMPLER).play(
            "gather", dice=f"d20={face}"
        )

    assert mining(8).told("hurt", "amount") == [8]
    assert (mining(18).me.fame, mining(20).me.fame) == (0, 1)
