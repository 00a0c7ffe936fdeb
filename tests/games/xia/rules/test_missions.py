import pytest

from driftdeck.games.xia.content.schema import slug
from tests.games.xia.positions import PACK, card, edited, load, mission, point, position, version_1, whole

AT_A_POINT = {"at": "deltus-gate 14"}
GUNNER = {"outfits": "blaster-d6", "armed": 1}
NEARLY_DEAD = "d2 e2 d3 e3 b4 c4 d4 e4 f4"


def stage(scene):
    return [each["stage"] for each in scene.me.missions]


def at_the_site(kind, **ship):
    return position({"at": point(mission(kind).site), "missions": {card(kind): "hidden"}} | ship)


def tried(kind, face, **ship):
    return at_the_site(kind, **ship).play(f"attempt {card(kind)}", dice=f"d20={face}")


def stalking(kind, target, *rivals, **table):
    name = card(kind, target)
    return position(GUNNER | {"missions": {name: "hidden"}}, *rivals, **table), f"attempt {name}"


@pytest.mark.rule("XIA-12.1")
@pytest.mark.parametrize(("game", "at_the_limit"), [(load(), True), (version_1(), False)])
def test_three_cards_are_drawn_unseen_and_one_is_kept_in_the_status_phase(game, at_the_limit):
    scene = position(AT_A_POINT, game=game).play("draw")
    assert (scene.me.drawn, scene.me.offer, scene.allows("draw")) == (3, [], False)

    keeps = scene.play("end").moves()
    assert [move.split()[0] for move in keeps] == ["keep"] * 3
    assert (scene.play(keeps[0]).seat, stage(scene), len(scene.me.discarded)) == (1, ["hidden"], 2)
    assert scene.next_turn().allows("draw") == at_the_limit
    assert scene.play(keeps[0].replace("keep", "drop")).allows("draw")
    assert not position().allows("draw")


@pytest.mark.rule("XIA-12.1")
@pytest.mark.parametrize("keeps_the_old", [True, False])
def test_a_captain_who_draws_at_the_limit_keeps_one_and_then_discards_down(keeps_the_old):
    old = card("Shuttle")
    scene = position(AT_A_POINT | {"missions": {old: "met"}}).play("draw", "end")
    new = scene.moves("keep")[0].split()[1]
    assert not scene.allows("end")
    assert sorted(scene.play(f"keep {new}").moves()) == sorted([f"drop {old}", f"drop {new}"])

    scene.play(f"drop {new if keeps_the_old else old}")
    assert (scene.seat, stage(scene), len(scene.me.offer)) == (1, ["met" if keeps_the_old else "hidden"], 0)


@pytest.mark.rule("XIA-12.1", "XIA-3.8")
def test_an_m_comp_adds_2_to_the_limit_while_it_works():
    scene = position(AT_A_POINT | {"outfits": "m-comp@b2"}).play("draw", "end")
    assert len(scene.play(*scene.moves("keep")).me.missions) == 3

    held = {card("Shuttle"): "hidden", card("Research"): "hidden"}
    scene = position({"outfits": "m-comp@b2", "damage": "b2", "missions": held}).play("end")
    assert sorted(scene.moves()) == sorted(f"drop {name}" for name in held)


@pytest.mark.rule("XIA-12.1")
def test_each_point_gives_its_own_draw_in_one_turn():
    scene = position({"at": "expedior-gate 5", "movement": 3}, sectors="expedior-gate deltus-gate")

    assert scene.play("draw", "step to 10", "gate deltus-gate 10", "step to 14", "draw").me.drawn == 6


@pytest.mark.rule("XIA-12.1a")
def test_a_mission_is_dropped_with_its_crates_in_either_phase():
    name = card("Cargo")
    scene = position({"at": "azure 10", "missions": {name: "met"}})
    assert (scene.moves("jettison"), scene.allows(f"drop {name}")) == ([], True)

    assert scene.play("end", f"drop {name}").me.cargo == []


@pytest.mark.rule("XIA-1.4")
def test_an_empty_mission_deck_reshuffles_its_discards():
    scene = position(AT_A_POINT, deck=card("Shuttle")).play("draw", "end")

    assert len(scene.moves("keep")) == 3
    assert scene.allows(f"keep {card('Shuttle')}")
    assert (scene.view["supplies"]["discards"], scene.view["supplies"]["missions"]) == ([], 81)
    assert not position(AT_A_POINT, game=edited(missions=[])).allows("draw")


def after_a_reshuffle(rival):
    """Seat 1 has held a mission since before it. Seat 2 discarded one in secret, and the rest were seen."""
    held, dropped = {"missions": {card("Shuttle"): "hidden"}}, {"missions": {card("Research"): "hidden"}}
    scene = position(AT_A_POINT, held | rival, dropped, deck="", turn=2).play(f"drop {card('Research')}")
    return scene.next_turn().play("draw", "end")


def imagined(scene, seat, pile):
    """The cards that a seat's samples put in one of seat 1's piles. Each sample must be a possible position."""
    samples = [scene.game.from_dict(scene.state.sample(seat, seed).to_dict()) for seed in range(12)]
    return {name for sample in samples for name in whole(sample)["captains"][1][pile]}


def test_a_card_that_was_reshuffled_is_not_one_that_a_rival_held_all_along():
    scene = after_a_reshuffle({})
    assert card("Research") in whole(scene.state)["supplies"]["missions"]
    assert imagined(scene, 2, "missions") == {card("Shuttle")}
    assert imagined(scene, 0, "missions") == {card("Shuttle"), card("Research")}

    scene.next_turn(1).play(f"drop {card('Shuttle')}")
    assert imagined(scene, 2, "discarded") == {card("Shuttle")}


def test_a_card_drawn_after_a_reshuffle_may_be_any():
    scene = after_a_reshuffle({"at": point(mission("Shuttle").site)}).next_turn(1)
    scene.play(f"attempt {card('Shuttle')}", f"drop {card('Shuttle')}", "draw").pass_until(lambda: scene.ship(1).offer)

    assert len(imagined(scene, 2, "offer")) > 12


@pytest.mark.rule("XIA-12.2", "XIA-15.1")
@pytest.mark.parametrize("kind", sorted({row.kind for row in PACK.missions} - {"Cargo"}))
def test_a_met_mission_is_delivered_for_its_pay_and_1_fame(kind):
    row, deliver = mission(kind), f"deliver {card(kind)}"
    there = {"at": point(row.delivery), "movement": 2}
    assert not position(there | {"missions": {card(kind): "revealed"}}).allows(deliver)
    assert not position({"missions": {card(kind): "met"}}).allows(deliver)

    me = position(there | {"missions": {card(kind): "met"}}).play(deliver).me
    assert (me.credits, me.fame, me.movement, me.missions, len(me.completed)) == (row.pay, 1, 0, [], 1)


@pytest.mark.rule("XIA-12.2")
def test_a_completed_card_rerolls_a_mission_of_its_kind():
    spare = [slug(row.name) for row in PACK.missions if row.kind == "Research"][1]
    assert stage(tried("Research", 1, completed=card("Smuggler"))) == ["failed"]

    scene = tried("Research", 1, completed=spare).play("redo", dice="d20=8")
    assert (stage(scene), scene.me.completed, scene.me.energy) == (["met"], [], 8)


@pytest.mark.rule("XIA-12.3", "XIA-12.3b")
@pytest.mark.parametrize(
    ("kind", "face", "outcome"),
    [
        ("Shuttle", 1, ("met", 8, 0, 0)),
        ("Research", 7, ("failed", 6, 0, 0)),
        ("Research", 8, ("met", 8, 0, 0)),
        ("Smuggler", 1, ("met", 8, 1000, 0)),
        ("Smuggler", 10, ("met", 8, 1000, 0)),
        ("Smuggler", 11, ("met", 8, 0, 0)),
        ("Arms Dealer", 5, ("failed", 8, 1000, 5)),
        ("Arms Dealer", 6, ("met", 8, 1000, 0)),
    ],
)
def test_objectives_at_a_site(kind, face, outcome):
    assert position({"missions": {card(kind): "hidden"}}).moves("attempt") == []

    scene = tried(kind, face, outfits="shield-d6")
    me = (scene.play("suggested") if outcome[3] else scene).me
    assert (*stage(scene), me.energy, me.bounty, me.hurt) == outcome


@pytest.mark.rule("XIA-12.3")
def test_a_failed_roll_is_tried_again_next_turn():
    scene = tried("Research", 1)

    assert scene.moves("attempt") == []
    assert scene.next_turn().moves("attempt") == [f"attempt {card('Research')}"]


@pytest.mark.rule("XIA-12.3")
def test_cargo_takes_two_cells_and_is_lost_with_either_crate():
    attempt = f"attempt {card('Cargo')}"
    assert not at_the_site("Cargo", outfits="cargo-pod@c2:0", damage="d2 e2 e3 f3 b4 c4 d4 e4 f4").allows(attempt)
    scene = at_the_site("Cargo").play(attempt)
    assert (stage(scene), scene.me.cubes) == (["met"], "crate crate")

    scene = position({"at": "red-gulch 10", "missions": {card("Cargo"): "met"}}).play("gather", "cell b2", dice="d20=1")
    assert (scene.me.missions, scene.me.cargo, scene.adrift()) == ([], [], [])


@pytest.mark.rule("XIA-12.3", "XIA-12.3b")
@pytest.mark.parametrize(("between", "pay"), [(0, 2000), (2, 3000), (5, 5000)])
def test_cargo_pays_by_the_sector(between, pay):
    row = mission("Cargo")
    ends = [slug(row.delivery), slug(row.site)]
    others = [name for name in position().words.sector.things if name not in (*ends, "tk-421")][:between]
    sectors = " ".join([ends[0], *others, ends[1]])
    scene = position({"at": point(row.delivery), "missions": {card("Cargo"): "met"}}, sectors=sectors)

    assert (scene.play(f"deliver {card('Cargo')}").me.credits, scene.me.cargo) == (pay, [])


@pytest.mark.rule("XIA-12.3")
@pytest.mark.parametrize(
    ("kind", "near", "far", "face", "outcome"),
    [
        ("Private Eye", "deltus-gate 18", "deltus-gate 15", 7, ("failed", 0)),
        ("Private Eye", 9, "deltus-gate 15", 8, ("met", 0)),
        ("Thief", 9, 8, 7, ("failed", 1000)),
        ("Thief", 9, 8, 14, ("met", 1000)),
        ("Thief", 9, 8, 15, ("met", 0)),
    ],
)
def test_objectives_near_a_target(kind, near, far, face, outcome):
    scene, attempt = stalking(kind, "left", {"at": far}, {"at": 11})
    assert not scene.allows(attempt)

    scene, attempt = stalking(kind, "left", {"at": near})
    assert (*stage(scene.play(attempt, dice=f"d20={face}")), scene.me.bounty) == outcome


@pytest.mark.rule("XIA-12.3")
def test_a_private_eye_needs_sight():
    name = card("Private Eye", "left")

    assert position({"at": "red-gulch 1", "missions": {name: "hidden"}}, {"at": 10}).moves("attempt") == []


@pytest.mark.rule("XIA-12.3", "XIA-12.3b", "XIA-1.8", "XIA-1.8a")
@pytest.mark.parametrize(
    ("players", "target", "met_on"),
    [
        (3, "left", [1]),
        (3, "right", [2]),
        (3, "Merchant", ["merchant"]),
        (2, "left", [1, "merchant"]),
        (2, "Merchant", ["merchant"]),
    ],
)
def test_whom_a_card_names(players, target, met_on):
    def will_do(who):
        rivals = [{"at": 9} if who == seat else {} for seat in range(1, players)]
        npcs = {"merchant": {"at": 9}} if who == "merchant" else {}
        scene, attempt = stalking("Thief", target, *rivals, game=load(players), npcs=npcs)
        return scene.allows(attempt)

    assert [who for who in (1, 2, "merchant") if will_do(who)] == met_on


@pytest.mark.rule("XIA-12.3", "XIA-12.3a")
@pytest.mark.parametrize(
    ("kind", "victim", "face", "met", "bounty"),
    [
        ("Bounty Hunter", {"bounty": 1000}, 3, True, 0),
        ("Bounty Hunter", {"bounty": 1000}, 2, False, 0),
        ("Bounty Hunter", {}, 3, False, 0),
        ("Coerce", {}, 1, True, 1000),
        ("Coerce", {"bounty": 1000, "damage": NEARLY_DEAD}, 1, False, 0),
        ("Assassin", {"bounty": 1000, "damage": NEARLY_DEAD}, 1, True, 0),
        ("Assassin", {}, 6, False, 0),
    ],
)
def test_objectives_met_by_an_attack_after_the_reveal(kind, victim, face, met, bounty):
    attack = ("attack 1", "use blaster-d6")
    scene, reveal = stalking(kind, None if kind == "Bounty Hunter" else "left", {"at": 9} | victim)
    before = scene.state

    assert stage(scene.play(*attack, dice=f"d6={face}")) == ["hidden"]
    scene.state = before
    assert stage(scene.play(reveal, *attack, dice=f"d6={face}")) == ["met" if met else "revealed"]
    assert scene.me.bounty == bounty


@pytest.mark.rule("XIA-12.3")
def test_an_attack_on_another_ship_coerces_nobody():
    scene, reveal = stalking("Coerce", "left", {}, {"at": 9})

    assert stage(scene.play(reveal, "attack 2", "use blaster-d6")) == ["revealed"]


@pytest.mark.rule("XIA-1.7")
def test_only_its_owner_knows_an_unrevealed_mission():
    one, other = (position({"missions": {card(kind): "hidden"}}).state for kind in ("Shuttle", "Thief"))

    assert one.view(0) != other.view(0)
    for seat in (1, None):
        assert one.view(seat) == other.view(seat)
    assert one.sample(1, 5).to_dict() == other.sample(1, 5).to_dict()
    assert len({str(whole(one.sample(1, seed))["captains"][0]["missions"]) for seed in range(5)}) > 1


@pytest.mark.rule("XIA-1.7", "XIA-1.7a")
def test_rivals_read_of_a_draw_a_keep_and_a_drop_but_not_of_the_cards():
    def story(dice):
        scene = position(AT_A_POINT).play("draw", "end", dice=dice)
        log, keep = scene.log, scene.moves("keep")[0]
        log += scene.play(keep, "end", "end", keep.replace("keep", "drop")).log
        return {seat: ([event.seen_by(seat) for event in log], scene.state.view(seat)) for seat in (0, 1, None)}

    one, other = story("d84=1"), story("d84=50")
    assert [one[seat] == other[seat] for seat in (0, 1, None)] == [False, True, True]


@pytest.mark.rule("XIA-1.7a")
def test_a_sample_keeps_a_revealed_mission_and_every_card_that_the_seat_saw_go():
    scene, reveal = stalking("Coerce", "left", {"at": "deltus-gate 14"})
    scene.play(reveal, "end", "arm 0", "draw", "end")
    real = whole(scene.play(scene.moves("keep")[0]).state)["captains"]

    for seed in range(5):
        assert whole(scene.state.sample(1, seed))["captains"] == real
    assert len(scene.next_turn().play(reveal.replace("attempt", "drop")).view["supplies"]["discards"]) == 1
