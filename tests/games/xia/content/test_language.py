"""Values and tests in titles, events and missions."""

import pytest

import driftdeck
from driftdeck import IllegalMove
from driftdeck.engine.parts import parts_of
from driftdeck.games import find_box
from driftdeck.games.xia.content.vocabulary import VOCABULARY
from driftdeck.games.xia.text.cards import Cards
from driftdeck.packs.effects import every_call
from driftdeck.packs.effects.samples import Sampler
from tests.games.xia.kit import EVERY_WORD
from tests.games.xia.positions import GAME, PACK, card, edited, mission, point, position
from tests.support.playing import new_match, play_on, random_decisions

KINDS = {
    "titles": {"objective": "objective", "skill": "skill"},
    "events": {"now": "effect", "during": "rule", "then": "outcome"},
    "missions": {"terms": "term"},
}
SHUTTLE = mission("Shuttle")
pytestmark = pytest.mark.rule("XIA-13.4")


def with_title(objective="be_at(kiln)", **cells):
    return edited(titles=[{"name": "T", "fame": 1, "objective": objective} | cells])


def with_event(**cells):
    return edited(events=[{"name": "E"} | cells], event_spaces="4")


def with_terms(terms):
    return edited(missions=[row.model_dump() | {"terms": terms} for row in PACK.missions])


def drawing(now, *captains, dice=None):
    first, *rivals = captains or [{}]
    return position(first | {"fame": 4}, *rivals, game=with_event(now=now), events_revealed=0).play("end", dice=dice)


def cards_of(game):
    return Cards(parts_of(game).content, parts_of(game).rules.catalogue)


def greedy_turn(scene):
    player = driftdeck.bot("greedy", 1)
    while scene.view["turn"] == 0:
        scene.state.apply(scene.seat, player.choose(scene.state.seen_by(scene.seat)))
    return scene


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("credits / 1000", 7), ("bounty / 1000", 2), ("fame", 4), ("energy", 5), ("damage", 1), ("tier", 1),
        ("round", 1), ("count(holo)", 2), ("count(cubes)", 3), ("count(cube_types)", 2), ("count(relics)", 0),
        ("count(sectors)", 2), ("count(outlaws)", 1), ("count(titles)", 0), ("count(missions)", 0), ("stock(terra)", 3),
    ],
)  # fmt: skip
def test_each_value_reads_what_it_names(value, expected):
    captain = {"credits": 7000, "bounty": 2000, "energy": 5, "damage": "b2", "cargo": "holo*2 spice"}

    assert drawing(f"credits(drawer, {value})", captain).me.credits == 7000 + expected


def test_an_event_works_out_each_captains_own_share():
    purses = [{"credits": credits} for credits in (8000, 4000, 6000)]
    scene = drawing("credits(everyone, -(credits / 4), credits > 4000)", *purses)

    assert [scene.ship(seat).credits for seat in range(3)] == [6000, 4000, 4500]


@pytest.mark.parametrize(("face", "credits", "bounty"), [(20, 1000, 0), (9, 0, 1000)])
def test_a_cards_die_picks_a_branch_and_is_no_natural_20(face, credits, bounty):
    scene = drawing("if(d20 >= 10, credits(drawer, 1000), bounty(drawer, 1000))", dice=f"d1=1 d20={face}")

    assert (scene.me.credits, scene.me.bounty, scene.me.fame) == (credits, bounty, 4)
    assert scene.told("rolled", "value") == [face]


@pytest.mark.parametrize(("cargo", "bounty", "claimed"), [("holo", 0, True), ("", 0, False), ("holo", 1000, False)])
def test_a_title_can_ask_for_a_test(cargo, bounty, claimed):
    game = with_title("meet(holds(holo) and not among(outlaws))")

    assert bool(position({"cargo": cargo, "bounty": bounty}, game=game, titles=["T"]).play("end").me.titles) == claimed


def test_a_title_that_asks_more_of_the_famous_shows_what_each_captain_lacks():
    scene = position({"fame": 3}, game=with_title("do(scan, fame + 1)"), titles=["T"], deeds={"scan": 2})

    assert scene.view["titles"][0]["progress"] == [[2], [1], [1]]


@pytest.mark.parametrize(("cargo", "movement"), [("holo*2", 5), ("holo", 3)])
def test_a_skill_counts_while_its_test_holds(cargo, movement):
    game = with_title(skill="while(count(cubes) > 1, bonus(engine, count(holo)))")
    scene = position({"titles": ["T"], "outfits": "engine-d6", "cargo": cargo}, game=game)

    assert scene.play("use engine-d6", dice="d6=3").me.movement == movement


def delivering(terms, **captain):
    at = {"at": point(SHUTTLE.delivery), "missions": {card("Shuttle"): "met"}}
    return position(at | captain, game=with_terms(terms))


def test_a_mission_can_set_a_condition_and_change_its_pay():
    terms, deliver = "only_if(bounty = 0); extra_pay(1000 * count(holo))", f"deliver {card('Shuttle')}"

    assert delivering(terms, cargo="holo*2").play(deliver).me.credits == SHUTTLE.pay + 2000
    assert delivering("extra_pay(-9000)").play(deliver).me.credits == 0
    with pytest.raises(IllegalMove, match="condition"):
        delivering(terms, bounty=1000).play(deliver)


def test_greedy_gives_up_a_mission_whose_condition_it_cannot_meet():
    assert greedy_turn(delivering("only_if(bounty = 0)")).me.fame_by_source["mission"] == 1
    assert greedy_turn(delivering("only_if(tier = 3)")).view["supplies"]["discards"] == [PACK.missions.index(SHUTTLE)]


def test_greedy_flies_to_the_place_that_a_test_names():
    game = with_title("meet(at(nebula) or tier = 3)", fame=3)
    scene = position({"at": "vortex-86 1"}, game=game, titles=["T"])

    assert greedy_turn(scene).me.titles == [0]


@pytest.mark.parametrize(
    ("cells", "text"),
    [
        (
            {"now": "credits(everyone, -(credits / 4), credits > 4000)"},
            "Every captain loses a quarter of their balance, if their balance is above 4,000 cr.",
        ),
        (
            {"now": "credits(outlaws, 1000 * count(holo))"},
            "Every outlaw captain gains 1,000 cr for each Holo cube in their hold.",
        ),
        (
            {"now": "if(at(kiln), chart(d2))"},
            "For the captain who drew this, if they are in the Kiln, the map gains d2 sectors, at random edges.",
        ),
        (
            {"rounds": 1, "then": "if(d6 = 6, ice(everyone, 2))"},
            "After 1 round: Roll a die: on 6 every captain takes 2 ice damage, which shields can block.",
        ),
        ({"now": "chart(1)", "text": "A probe reports."}, "A probe reports."),
    ],
)
def test_an_events_text_is_generated_unless_it_is_given(cells, text):
    assert cards_of(with_event(**cells)).event(0).text == text


def test_a_title_and_a_mission_speak_to_their_holder():
    game = with_title("meet(holds(holo))", skill="while(damage >= 3, bonus(engine, count(relics)))")

    assert cards_of(game).title(0).text == (
        "End a turn when you hold Holo. "
        "Skill: While your damage is at least 3, your rolls for an engine get +1 for each relic in your hold."
    )
    assert cards_of(with_terms("only_if(not among(outlaws))")).mission(0).text.endswith("if you are not an outlaw.")


def test_what_is_read_at_any_time_has_no_dice():
    with pytest.raises(ValueError, match="dice cannot stand here"):
        with_title(skill="bonus(engine, d4)")


def test_the_kits_pack_and_the_rules_page_have_every_word():
    content = parts_of(driftdeck.load(GAME, pack=EVERY_WORD)).content
    used = {
        call.word
        for table, columns in KINDS.items()
        for row in getattr(content, table)
        for column, kind in columns.items()
        for call in every_call(VOCABULARY.parse(getattr(row, column), kind))
    }
    words, page = [word for kind in VOCABULARY.kinds.values() for word in kind.values()], find_box(GAME).rules_page()

    assert [word.name for word in words if word.name not in used or f"`{word.usage}`" not in page] == []


def random_cards(seed):
    sampler = Sampler(VOCABULARY, {}, seed)

    def cells(table):
        return {column: sampler.cell(kind) for column, kind in KINDS[table].items()}

    events = [{"name": f"E{number}", "rounds": 1} | cells("events") for number in range(8)]
    return {
        "titles": [{"name": f"T{number}", "fame": 1} | cells("titles") for number in range(6)],
        "events": [each for each in events if each["during"].count("race(") + each["during"].count("tour(") < 2],
        "missions": [row.model_dump() | cells("missions") for row in PACK.missions[::7]],
        "title_spaces": "1 2 3 4",
        "event_spaces": "1 2 3 4 5 6",
        "starting_credits": 30_000,
    }


def play_random_cards(seed):
    game = edited(2 + seed % 2, {"round_limit": 5}, **random_cards(seed))
    state, cards = game.new(seed), cards_of(game)
    for number, (seat, _) in enumerate(random_decisions(state, seed)):
        if number % 25 == 0:
            assert game.from_dict(state.to_dict()).to_dict() == state.to_dict()
            assert state.seen_by(seat).sample(number).view(seat) == state.view(seat)
    for table, text in (("titles", cards.title), ("events", cards.event), ("missions", cards.mission)):
        assert all("{" not in text(index).text for index in range(len(getattr(parts_of(game).content, table))))
    return state, play_on(new_match(game, seed)).state


@pytest.mark.parametrize("seed", range(4))
def test_random_cards_play_to_the_end(seed):
    assert all(state.result().winners for state in play_random_cards(seed))
