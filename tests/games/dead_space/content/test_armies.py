"""Army lists, the bundled content, packs with mistakes, and the command line."""

import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import driftdeck
from driftdeck.games import bundled_pack
from driftdeck.games.dead_space.content.armies import read_army
from driftdeck.games.dead_space.content.vocabulary import VOCABULARY, read_abilities
from driftdeck.web.render.screen import Screen
from tests.games.dead_space.kit import cards_of
from tests.games.dead_space.positions import load, whole, with_cards
from tests.support.playing import command, new_match, play_on, random_decisions

CONTENT = bundled_pack("dead-space").content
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


def test_the_bundled_pack_has_enough_cards_and_every_ability():
    sizes = Counter(card.faction for card in CONTENT.cards)
    calls = [call for card in CONTENT.cards for call in read_abilities(card.abilities, card.kind)]

    assert min(sizes["Rebels"], sizes["Scaarroth"]) >= 24
    assert sizes["Neutral"] >= 8
    assert {call.word for call in calls} == {word for words in VOCABULARY.kinds.values() for word in words}
    assert [card.name for card in CONTENT.cards if not 10 <= card.cost <= 150] == ["Sandstorm"]


@pytest.mark.parametrize("army", CONTENT.armies, ids=lambda army: army.name)
def test_each_ready_army_draws_and_sells_upgrades(army):
    copies = read_army(army.cards, CONTENT).copies

    assert sum(copies.get(card.name, 0) for card in CONTENT.cards if "draw(" in card.abilities) >= 4
    assert any(card.name in copies for card in CONTENT.cards if "grant(" in card.abilities)


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        ({"abilities": "incom(5)"}, "Did you mean 'income'"),
        ({"abilities": "income(d3)"}, "a die from d4 to d20, not 'd3'"),
        ({"abilities": "income(-d6)"}, "from 1 to 300"),
        ({"abilities": "damage(3)"}, "is an effect, and an ability belongs here"),
        ({"abilities": "mine(3)"}, "only an Outpost or a Structure"),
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


@st.composite
def odd_cards(draw, name):
    kind = draw(st.sampled_from(["Troop", "Outpost", "Structure", "Upgrade", "Event"]))
    words = dict(VOCABULARY.kinds["effect" if kind == "Event" else "ability"])
    for word in {"Troop": ["mine"], "Upgrade": ["grant", "tether", "mine", "deploy"], "Event": ["repair"]}.get(
        kind, []
    ):
        del words[word]
    calls = []
    for word in draw(st.lists(st.sampled_from(sorted(words)), min_size=1, max_size=3, unique=True)):
        choices = [
            [each for each in parameter.words if each != "friend"]
            or ["1", "20", "d4", "d20"] + ["-d6", "-99"] * (parameter.label == "amount")
            for parameter in words[word].parameters
        ]
        calls.append(f"{word}({', '.join(draw(st.sampled_from(each)) for each in choices)})")
    stats = {"Troop": ["attack", "range", "movement"], "Outpost": ["attack", "range"]}.get(kind, [])
    figures = {stat: draw(st.sampled_from([0, 2, 99])) for stat in stats}
    return {
        "name": name,
        "kind": kind,
        "abilities": "; ".join(calls),
        "defence": 0 if kind in ("Upgrade", "Event") else 3,
        **figures,
    }


@pytest.mark.slow
@settings(max_examples=15)
@given(st.tuples(*(odd_cards(f"<i>Odd {n}") for n in range(8))), st.sampled_from(["destroy", "capture-the-flag"]))
def test_any_cards_that_validate_can_be_played_saved_and_drawn(cards, mode):
    game = with_cards(*cards, mode=mode, width=5, line_depth=2, opening_hand=20)
    army = "\n".join(f"4 {card['name']}" for card in cards)
    state = game.new(1, [army, army])
    for number, (seat, _) in zip(range(150), random_decisions(state), strict=False):
        if number % 5 == 0:
            assert game.from_dict(state.to_dict()).view(seat) == state.view(seat)
            assert driftdeck.bot("search:iterations=2", 0).choose(state.seen_by(seat)) in state.legal(seat)

    match = new_match(game)
    match.state = game.new(2, [army, army])
    play_on(match, until=lambda match: len(match.moves) == 80)
    frame = Screen().frame(match, 0, {})
    assert "<i>Odd" not in "".join(frame["regions"].values()) + frame["log"]["html"]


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
