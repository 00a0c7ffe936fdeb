"""Army lists, the bundled content, packs with mistakes, and the command line."""

import json
from collections import Counter
from itertools import combinations

import pytest

import driftdeck
from driftdeck.engine.parts import parts_of
from driftdeck.games import bundled_pack
from driftdeck.games.dead_space.content.armies import army_of, read_army
from driftdeck.games.dead_space.content.rows import names_in
from driftdeck.games.dead_space.content.vocabulary import read_abilities
from driftdeck.games.dead_space.model.abilities import DAMAGE, WORDS
from tests.games.dead_space.kit import cards_of
from tests.games.dead_space.positions import do, load, side, whole, with_cards
from tests.support.playing import command, new_match, play_on

CONTENT = bundled_pack("dead-space").content
VERSION_1 = bundled_pack("dead-space", 1).content
CORE = "4 Militia\n4 Longshot\n4 Squid Scooter\n4 Sun Farm\n4 Tip-Off\n4 Hired Gun\n3 Long Lens\n"
ARMY = CORE + "3 Lotus Mine\n"


@pytest.mark.rule("DS-8")
@pytest.mark.parametrize(
    ("army", "reason"),
    [
        (CORE + "2 Lotus Mine", "It has 29 cards, and an army needs 30 to 40"),
        (ARMY + "4 Sabotage\n4 Deflector\n3 Uprising", "It has 41 cards"),
        (ARMY + "2 lotus mine", "5 copies of Lotus Mine, and 4 is the most"),
        (ARMY + "Ramskren", "Ramskren belongs to Scaarroth, and the rest of the army to Rebels"),
        (CORE + "3 Lotos Mines", "Line 8: there is no card called 'Lotos Mines'. Did you mean 'Lotus Mine'"),
        ("Scaroth", "no faction or ready army called 'Scaroth'. Did you mean 'Scaarroth'"),
        ("", "no faction or ready army"),
        (["3 Lotus Mine"], "An army is given as text"),
    ],
)
def test_an_illegal_army_is_refused_with_the_reason(army, reason):
    with pytest.raises(driftdeck.BadInput, match=reason):
        load().new(0, [army, None])


@pytest.mark.rule("DS-8")
def test_a_list_is_read_as_people_write_it_and_shuffled():
    written = "\ufeff# mine\r\n" + CORE.upper().replace("\n", "\r\n") + "\n 2x  lotus-mine # cheap\nLotus Mine"
    states = [load().new(seed, [written, ARMY + "4 Sabotage; 4 Deflector; 2 Uprising"]) for seed in range(5)]

    assert cards_of(whole(states[0]), 0) == cards_of(whole(load().new(0, [ARMY, None])), 0)
    assert [cards_of(whole(states[0]), seat).total() for seat in (0, 1)] == [30, 40]
    assert len({tuple(state.view(0)["hand"]) for state in states}) > 1


def large_army(units, extras):
    """Rebel and neutral cards, up to four of each."""
    cards = [card for card in CONTENT.cards for _ in range(4) if card.faction in ("Rebels", "Neutral")]
    chosen = [card for card in cards if card.defence][:units] + [card for card in cards if not card.defence][:extras]
    return "\n".join(card.name for card in chosen)


@pytest.mark.rule("DS-8")
@pytest.mark.parametrize(("units", "extras"), [(30, 15), (40, 1), (40, 15), (20, 20)])
def test_upgrades_and_events_may_go_on_top_of_the_units(units, extras):
    game = load("money-bags")
    state = game.new(0, [None, large_army(units, extras)])

    for seed in range(10):  # a save is checked for a legal army, so each of the rival's guesses is one
        assert cards_of(whole(game.from_dict(state.sample(0, seed).to_dict())), 1).total() == units + extras


@pytest.mark.rule("DS-8")
@pytest.mark.parametrize(("units", "extras"), [(29, 12), (41, 0), (30, 16)])
def test_a_large_army_needs_its_units_and_few_other_cards(units, extras):
    with pytest.raises(driftdeck.BadInput, match=rf"with {units} units, .* up to 15 upgrades and events"):
        load().new(0, [large_army(units, extras), None])


@pytest.mark.rule("DS-8")
def test_version_1_counts_every_card():
    with pytest.raises(driftdeck.BadInput, match="It has 45 cards, and an army needs 30 to 40"):
        load(rules_version=1).new(0, [ARMY + "4 Sabotage; 4 Deflector; 4 Uprising; 3 Comet Bike", None])


@pytest.mark.rule("DS-8")
def test_as_printed_an_army_may_mix_factions():
    game = load(one_faction=False)
    state = game.from_dict(game.new(0, [ARMY + "Ramskren", None]).to_dict())

    assert (cards_of(whole(state), 0)["ramskren"], state.view(1)["players"][0]["faction"]) == (1, "Rebels")
    assert not parts_of(game).presenter.builder().review(ARMY + "Ramskren").problems
    assert parts_of(load()).presenter.builder().review(ARMY + "Ramskren").problems


@pytest.mark.rule("DS-10")
def test_as_printed_the_second_player_has_no_bonus():
    counts = [side(do(load(second_bonus=is_on).new(0), "end turn"), 1)["count"] for is_on in (True, False)]

    assert [count["bonus"] for count in counts] == [CONTENT.second_bonus_destroy, 0]


def words_of(content, *factions):
    cards = [card for card in content.cards if card.faction in factions]
    return {call.word for card in cards for call in read_abilities(card.abilities, card.kind, names_in(content.cards))}


@pytest.mark.parametrize("content", [VERSION_1, CONTENT], ids=["version 1", "newest"])
def test_the_bundled_pack_has_enough_cards(content):
    sizes = Counter(card.faction for card in content.cards)

    assert min(sizes["Rebels"], sizes["Scaarroth"]) >= 24
    assert sizes["Neutral"] >= 8
    assert [card.name for card in content.cards if not 10 <= card.cost <= 150] == ["Sandstorm"]


def test_version_1s_pack_has_every_plain_ability_and_no_other():
    assert words_of(VERSION_1, "Rebels", "Scaarroth", "Neutral") == set(WORDS[: DAMAGE + 1])


def test_each_faction_has_tricks_of_its_own():
    rebels, scaarroth = words_of(CONTENT, "Rebels"), words_of(CONTENT, "Scaarroth")

    assert rebels - scaarroth >= {"cloak", "carry", "attacks", "discount", "recall"}
    assert scaarroth - rebels >= {"boost", "while", "armour", "return_fire"}


@pytest.mark.parametrize("pack", [None, "quick", "skirmish"])
def test_each_faction_has_three_unlike_armies_for_destroy(pack):
    content = parts_of(load(pack=pack)).content
    buildings_and_extras = Counter({card.name: content.most_copies for card in content.cards if not card.movement})
    for faction in ("Rebels", "Scaarroth"):
        lists = [army.cards for army in content.armies if (army.faction, army.mode) == (faction, "destroy")]
        fighters = [Counter(read_army(cards, content).copies) - buildings_and_extras for cards in lists]

        assert len(fighters) == 3
        for one, other in combinations(fighters, 2):
            assert 2 * (one & other).total() < max(one.total(), other.total())


@pytest.mark.parametrize("pack", [None, "quick", "skirmish"])
def test_version_1s_names_and_lists_are_still_accepted(pack):
    content = parts_of(load(pack=pack)).content

    assert {(card.name, card.faction) for card in VERSION_1.cards} <= {(c.name, c.faction) for c in content.cards}
    for army in VERSION_1.armies:
        assert army_of(army.name, content, army.mode) == army_of(army.faction, content, army.mode)
        assert not read_army(army.cards, content).problems


@pytest.mark.parametrize("army", CONTENT.armies, ids=lambda army: army.name)
def test_each_ready_army_draws_and_sells_upgrades(army):
    copies = read_army(army.cards, CONTENT).copies

    assert sum(copies.get(card.name, 0) for card in CONTENT.cards if "draw(" in card.abilities) >= 4
    assert any(card.name in copies for card in CONTENT.cards if "grant(" in card.abilities)


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        ({"abilities": "incom(5)"}, "Did you mean 'income'"),
        ({"abilities": "income(d101)"}, "each with 2 to 100 sides"),
        ({"abilities": "income(-6)"}, "from 1 to 300"),
        ({"abilities": "damage(3)"}, "is an effect, and an ability belongs here"),
        ({"abilities": "mine(3)"}, "only an Outpost or a Structure"),
        ({"abilities": "boost(attack, d6)"}, "dice cannot stand here"),
        ({"abilities": "when(turn, spawn(Militai))"}, "Did you mean 'Militia'"),
        ({"abilities": "when(turn, damage(2))"}, "give a radius"),
        ({"abilities": "carry(2)"}, "only a Vehicle"),
        ({"kind": "Event", "defence": 0, "abilities": "only(Troop); draw(1)"}, "an event that chooses a unit"),
        ({"defence": 0}, "at least 1"),
        ({"kind": "Outpost", "movement": 2}, "no Outpost has movement"),
        ({"faction": "Rebles"}, "Did you mean 'Rebels'"),
        ({"name": "lotus mine"}, "listed twice"),
        ({"kind": "Event", "defence": 0, "abilities": "damage(1); repair(1)"}, "both a friend and an enemy"),
    ],
)
def test_a_card_with_a_mistake_is_refused(card, reason):
    with pytest.raises(ValueError, match=reason):
        with_cards({"name": "New", "kind": "Troop", "defence": 1} | card)


@pytest.mark.slow
def test_simulate_takes_a_list_and_the_quick_pack(tmp_path):
    (tmp_path / "army.txt").write_text(ARMY)
    arguments = ["simulate", "dead-space", "--pack", "quick", "--games", 4, "--seed", 1, "--workers", 1, "--json"]
    own = command(*arguments, "--setup", f"0={tmp_path / 'army.txt'}", "--setup", "1=scaarroth")

    assert json.loads(own.stdout)["digest"] != json.loads(command(*arguments).stdout)["digest"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ("0=army.txt", "army.txt: The army is not legal. Line 8"),
        ("1=gone.txt", "cannot be read"),
        ("2=x", "from 0 to 1"),
    ],
)
def test_the_command_refuses_a_bad_set_up(tmp_path, setup, message):
    (tmp_path / "army.txt").write_text(CORE + "3 Lotos Mine")
    ran = command("play", "dead-space", "--setup", setup, cwd=tmp_path)

    assert (ran.returncode, message in ran.stderr, "Traceback" in ran.stderr) == (2, True, False)


@pytest.mark.slow
def test_a_whole_game_is_typed_in_the_terminal(tmp_path):
    (tmp_path / "army.txt").write_text(ARMY)
    game = driftdeck.load("dead-space", pack="quick", round_limit=4)
    match = new_match(game, 3)
    match.state = game.new(3, [ARMY, None])
    typed = [notation for seat, notation in play_on(match).moves if seat == 0]
    arguments = ["--seats", "human,greedy", "--seed", 3, "--pack", "quick", "--option", "round_limit=4"]
    ran = command(
        "play", "dead-space", *arguments, "--setup=0=army.txt", "--save=game.json", typed="\n".join(typed), cwd=tmp_path
    )

    assert "Round 4 was the last" in ran.stdout
    assert "Choose a space marked + on the map" in ran.stdout
    assert json.loads((tmp_path / "game.json").read_text())["moves"] == [list(move) for move in match.moves]
