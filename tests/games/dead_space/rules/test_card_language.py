"""What a pack's own cards can do. Each test writes its card, which is called `new`."""

import pytest

import driftdeck
from driftdeck.engine.game import position_in
from driftdeck.engine.parts import parts_of
from driftdeck.games.dead_space.text.cards import printed_cards
from tests.games.dead_space.positions import do, next_round, offered, position, refused, side, unit, with_cards

STATS = {"attack": 3, "defence": 6, "range": 5, "movement": 6}
PACK_HUNTER = "boost(attack, count(others, Troop, within(3)))"
SCAVENGER = "when(kill, repair(2); income(10))"
SAPPER = "against(Structure, 2 * attack)"
COWARD = "while(2 * defence_left < defence, boost(movement, 4))"
FOREMAN = "discount(Vehicle, 10)"


def game_with(abilities, kind="Troop", **more):
    stats = STATS if kind in ("Troop", "Vehicle") else {"defence": 6} if kind == "Structure" else {}
    return with_cards({"name": "New", "kind": kind, "abilities": abilities, **stats, **more})


def scene(abilities, mine="new h20", theirs="", kind="Troop", **more):
    return position(mine, theirs, game=game_with(abilities, kind), **more)


def spaces(state, seat):
    return [each["space"] for each in side(state, seat)["units"][1:]]


@pytest.mark.parametrize(
    ("abilities", "text"),
    [
        (PACK_HUNTER, "+1 attack for each other friendly Troop within 3 spaces."),
        (SCAVENGER, "When it kills, it repairs 2 and you gain 10 credits at your next count."),
        (SAPPER, "Double damage to Structures."),
        (COWARD, "While it is below half of its defence, +4 movement."),
        (FOREMAN, "Your Vehicles cost 10 less while it stands."),
        ("income(5 * count(friends, Structure))", "Each turn, gain 5 credits for each friendly Structure."),
        ("when(destroyed, damage(3, 2))", "When it is destroyed, deal 3 damage to enemies within 2."),
        ("when(turn, spawn(Militia))", "When your turn starts, spawn 1 Militia."),
        ("armour(1); cloak(3)", "Takes 1 off each hit. Cannot be targeted from beyond 3 spaces."),
        ("armour(count(others))", "Each hit on it is reduced by 1 for each other friendly unit."),
        ("aura(friends(Troop), range, -1, 2)", "Friendly Troops within 2: \N{MINUS SIGN}1 range."),
    ],
)
def test_a_cards_text_is_generated(abilities, text):
    assert printed_cards(parts_of(game_with(abilities)).content)["new"].text == text


def test_the_text_column_overrides_it():
    assert printed_cards(parts_of(game_with(SAPPER, text="Hates walls.")).content)["new"].text == "Hates walls."


@pytest.mark.rule("DS-31", "DS-32")
def test_a_boost_counts_other_friendly_troops_nearby_as_they_come_and_go():
    state = scene(PACK_HUNTER, "new h20, skitterling h23, skitterling h24, ramskren h21", "militia g20")

    assert unit(state, 0, 1)["attack"] == 4
    assert unit(do(state, "pick 3", "to i20"), 0, 1)["attack"] == 5


@pytest.mark.rule("DS-32")
def test_a_standing_ability_follows_damage_and_no_stat_feeds_on_itself():
    assert [unit(scene(COWARD, f"new h20 damage={n}"), 0, 1)["movement"] for n in (3, 4)] == [6, 10]
    assert unit(next_round(scene("boost(attack, attack); boost(attack, attack)")), 0, 1)["attack"] == 9


@pytest.mark.rule("DS-31")
def test_income_can_count_and_targets_can_be_narrowed():
    farms = next_round(scene("income(5 * count(friends, Structure))", "new h20, brood-pit a1, brood-pit b1"))
    tagged = game_with("when(turn, change(friends(Elite, within(2)), attack, 1))", tags="Elite; Old")
    elite = next_round(position("new h20, new h30, skitterling h21", game=tagged))
    strike = scene("only(Vehicle); damage(2)", "", "militia h30, comet-bike h31", "Event", hand="new")

    assert side(farms, 0)["count"]["produced"] == 10
    assert [unit(elite, 0, number)["attack"] for number in (1, 2, 3)] == [4, 4, 1]
    assert (offered(strike, "play new"), refused(strike, "play new", "at 1")) == ({"at 2"}, "DS-31")


@pytest.mark.rule("DS-33")
def test_a_kill_repairs_and_pays_and_a_wound_does_not():
    start = scene(SCAVENGER, "new h20 damage=3", "militia h22, comet-bike h23")
    killed, wounded = (do(start.clone(), "pick 1", f"at {number}") for number in (1, 2))

    assert [(unit(each, 0, 1)["damage"], side(each, 0)["windfall"]) for each in (killed, wounded)] == [(1, 10), (3, 0)]
    assert side(next_round(killed), 0)["count"]["windfall"] == 10


@pytest.mark.rule("DS-33")
def test_a_chain_of_deaths_stops_three_deep():
    game = game_with("when(destroyed, damage(9, 1))")
    state = do(
        position("ramskren a20, new c20, new e20", "new b20 damage=5, new d20, new f20", game=game), "pick 1", "at 1"
    )

    assert (spaces(state, 0), spaces(state, 1)) == ([], ["f20"])
    assert "'New' could set itself off" in next(iter(parts_of(game).content.cautions()))


@pytest.mark.rule("DS-33")
@pytest.mark.parametrize(("limit", "paid"), [("", [2, 2]), (", once a turn", [1, 1]), (", once a game", [1, 0])])
def test_a_trigger_keeps_to_its_limit_across_a_save(limit, paid):
    state, windfalls = scene(f"attacks(2); when(attack, income(1){limit})", theirs="the-last-word h22"), []
    for _ in paid:
        state = state.game.from_dict(do(state, "pick 1", "at 1").to_dict())
        windfalls.append(side(do(state, "pick 1", "at 1"), 0)["windfall"])
        next_round(state)

    assert windfalls == paid


@pytest.mark.rule("DS-34")
def test_double_damage_is_only_to_structures():
    state = scene(SAPPER, theirs="chop-shop h22, kestrel-gunship h23")

    assert [unit(do(state.clone(), "pick 1", f"at {n}"), 1, n)["damage"] for n in (1, 2)] == [6, 3]


@pytest.mark.rule("DS-34")
def test_armour_return_fire_and_a_second_attack():
    state = do(scene("armour(2); return_fire; attacks(2)", "new h20", "new h22"), "pick 1", "at 1", "pick 1", "at 1")

    assert [unit(state, seat, 1)["damage"] for seat in (0, 1)] == [2, 2]
    assert refused(state, "pick 1", "at 1") == "DS-15"


@pytest.mark.rule("DS-35")
def test_a_cloak_stops_attacks_events_and_return_fire_from_afar():
    state = scene("cloak(2)", "ramskren h20", "new h23", hand="acid-rain", credits=50)
    sniping = do(scene("cloak(2)", "new h20", "needle-nest h23"), "pick 1", "at 1")

    assert (refused(state, "pick 1", "at 1"), refused(state, "play acid-rain")) == ("DS-35", "DS-16")
    assert {"at 1"} <= offered(state, "pick 1", "to h21", "pick 1") & offered(
        state, "pick 1", "to h21", "play acid-rain"
    )
    assert unit(sniping, 0, 1)["damage"] == 0


@pytest.mark.rule("DS-36")
def test_a_carrier_takes_so_many_troops_along():
    state = scene("carry(1)", "new h20, skitterling g20, skitterling i20, ramskren h19", kind="Vehicle")
    assert refused(state, "pick 1", "on 4") == refused(state, "pick 1", "on 2", "pick 1", "on 3") == "DS-36"

    do(state, "pick 1", "on 2", "pick 1", "to h26")
    assert (spaces(state, 0)[:3], unit(state, 0, 2)["steps_left"]) == (["h26", "h27", "i20"], 0)
    assert not unit(do(next_round(state), "pick 2", "to h30"), 0, 2)["rides"]


@pytest.mark.rule("DS-37")
def test_a_spawned_unit_leaves_no_card_and_there_are_at_most_twenty():
    state = next_round(scene("when(turn, spawn(Militia))", theirs="longshot h30"))
    assert spaces(state, 0) == ["h20", "h21"]

    assert side(do(state, "end turn", "pick 1", "at 41"), 0)["discards"] == []
    assert (
        len(spaces(next_round(scene("when(turn, spawn(Militia, 9); spawn(Militia, 9); spawn(Militia, 9))")), 0)) == 21
    )


@pytest.mark.rule("DS-38")
@pytest.mark.parametrize(
    ("effect", "theirs", "ends"),
    [
        ("push(3)", "kestrel-gunship h23", "h26"),
        ("push(3)", "kestrel-gunship k20, militia m20", "l20"),
        ("pull(9)", "kestrel-gunship h24", "h21"),
        ("push(3)", "chop-shop h23", "h23"),
    ],
)
def test_pushing_and_pulling_stop_at_units_and_leave_buildings(effect, theirs, ends):
    assert spaces(do(scene(f"when(attack, {effect})", theirs=theirs), "pick 1", "at 1"), 1)[0] == ends


@pytest.mark.rule("DS-39")
def test_a_card_that_was_taken_back_is_in_that_hand_in_every_sample():
    state = do(scene("recall(1, Vehicle)", "", kind="Event", hand="new", pile="hatching"), "play new")
    (taken,) = state.view(0)["hand"]

    assert printed_cards(parts_of(state.game).content)[taken].kind == "Vehicle"
    assert all(state.seen_by(1).sample(seed).view(0)["hand"] == [taken] for seed in range(5))


@pytest.mark.rule("DS-39")
def test_two_cards_cannot_take_each_other_back_for_ever():
    state = do(scene("recall(1, New)", "", kind="Event", hand="new new"), *["play new"] * 7)

    assert offered(state) == {"end turn"}


@pytest.mark.rule("DS-39")
def test_a_rival_discards_what_they_have():
    state = do(scene("discard(2)", "", kind="Event", hand="new", side1={"hand": ["militia"]}), "play new")

    assert (side(state, 1)["hand_size"], side(state, 1)["discards"]) == (0, ["militia"])


@pytest.mark.rule("DS-40")
def test_a_discount_is_for_its_sort_and_while_it_stands():
    state = scene(FOREMAN, hand="ramskren vorrak-brute", credits=20)

    assert {move for move in offered(state) if move.startswith("buy")} == {"buy ramskren"}
    assert side(do(state, "buy ramskren", "to a1"), 0)["credits"] == 0
    assert refused(scene(FOREMAN, "", hand="ramskren", credits=20), "buy ramskren") == "DS-13"


def greedy_turn(state):
    bot, made = driftdeck.bot("greedy", 0), []
    while 0 in state.to_act():
        made.append(state.notation(0, bot.choose(state.seen_by(0))))
        do(state, made[-1])
    return made


@pytest.mark.parametrize("abilities", [PACK_HUNTER, SCAVENGER, SAPPER, COWARD, FOREMAN])
def test_greedy_buys_a_new_card_first_when_it_is_cheap_and_never_when_it_is_dear(abilities):
    cheap, dear = (
        greedy_turn(position(hand="new vorrak-brute", credits=200, game=game_with(abilities, cost=cost)))
        for cost in (10, 150)
    )

    assert cheap[0] == "buy new"
    assert (dear[0], "buy new" in dear) == ("buy vorrak-brute", False)


@pytest.mark.parametrize(
    ("abilities", "mine", "theirs", "move"),
    [
        (PACK_HUNTER, "new h20, skitterling h19, skitterling g19", "comet-bike h23 damage=1, militia h24", "at 1"),
        (SCAVENGER, "new h20 damage=2", "militia h23", "at 1"),
        (SAPPER, "new h20", "sun-farm h23, hired-gun h24", "at 1"),
        (COWARD, "new h20 damage=4", "", "to h30"),
    ],
)
def test_greedy_uses_what_a_new_card_gives(abilities, mine, theirs, move):
    assert greedy_turn(scene(abilities, mine, theirs))[:2] == ["pick 1", move]


def test_greedy_uses_a_discount_and_a_carrier():
    assert greedy_turn(scene(FOREMAN, hand="ramskren", credits=20))[0] == "buy ramskren"
    state = position("jritek-fighter g20, new h20", game=game_with("carry(1)", "Vehicle", movement=14))
    greedy_turn(state)
    assert spaces(state, 0) == ["h35", "h34"]


@pytest.mark.parametrize(("test", "announced"), [("round > 0", 1), ("round > 99", 0)])
def test_the_log_announces_a_trigger_only_if_it_does_something(test, announced):
    state = scene(f"when(turn, if({test}, income(5)))")
    log = position_in(state).log = []
    next_round(state)

    assert [event.kind for event in log].count("triggered") == announced
