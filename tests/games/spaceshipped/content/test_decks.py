"""Decks of every size, several Enemies, and packs made at random from the grammar."""

import random

import pytest

import driftdeck
from driftdeck.adapters import Features
from driftdeck.engine.parts import parts_of
from driftdeck.games.spaceshipped.content.schema import EFFECT_COLUMNS
from driftdeck.games.spaceshipped.content.vocabulary import VOCABULARY
from driftdeck.packs.effects import every_call
from driftdeck.packs.effects.samples import Sampler
from tests.games.spaceshipped import kit
from tests.games.spaceshipped.content.test_pack import check_drawing
from tests.games.spaceshipped.positions import game_with, plain_pack, play, refusal, shows, whole
from tests.support.playing import new_match

NAMES = {"resources": ["Ice", "Ore"], "upgrade tags": ["sensor"], "encounter tags": ["odd"]}


def pack_of(size):
    pack = plain_pack()
    spare = [{**pack["cards"][5], "name": f"hand{n}", "colony": f"port hand{n}"} for n in range(size - 16)]
    cut = ["ketch", "medics", "radar", "gem4", "cooks"][: max(16 - size, 0)]
    pack["cards"] = [card for card in pack["cards"] + spare if card["name"] not in cut]
    pack["colonies"] = [{**pack["colonies"][0], "name": card["colony"]} for card in pack["cards"]]
    return pack


@pytest.mark.rule("SS-33")
@pytest.mark.parametrize("size", [12, 17, 30])
def test_a_deck_of_any_size_goes_round_in_order(size):
    state = game_with(pack_of(size), first={"start": 20}).new(1)
    rows = [whole(state)[row] for row in ("colony_row", "upgrade_row", "resource_row")]
    assert [*map(len, rows)] == [3, 3, size - 9]

    assert whole(play(state, "end turn"))["resource_row"] == [rows[1][-1], *rows[2][:-1]]
    assert whole(play(state, *["end turn"] * (size - 4)))["resource_row"] == rows[2]


@pytest.mark.rule("SS-33")
def test_the_rows_keep_four_cards():
    game = game_with(pack_of(12), barge={"cargo": 5, "abilities": "second_slot"})
    saved = game.new(0).to_dict()
    places = {"installed": "barge rookies basic", "cargo": "skiff tug pilots cooks", "colony_row": "gem1 gem2 gem3"}
    places |= {"upgrade_row": "aegis", "resource_row": "pod"}
    saved["position"] |= {place: cards.split() for place, cards in places.items()}
    state = game.from_dict(saved)

    assert refusal(play(state.clone(), "buy ice on pod"), "install aegis") == "SS-33"
    assert refusal(play(state, "install aegis"), "buy ice on pod") == "SS-33"


@pytest.mark.parametrize(
    ("pack", "version", "message"),
    [
        (pack_of(11), 2, "at least 12"),
        (pack_of(31), 2, "at most 30"),
        (pack_of(17), 1, "needs rules_version = 2"),
        (plain_pack() | {"enemy": [{"name": name, "start": 3} for name in "abcd"]}, 1, "enemy: .* rules_version = 2"),
        (plain_pack() | {"colonies": pack_of(17)["colonies"]}, 2, "17 Colonies for 16 cards"),
    ],
)
def test_a_deck_beyond_its_versions_limits_is_refused(pack, version, message):
    with pytest.raises(driftdeck.BadInput, match=message):
        game_with(pack, version)


@pytest.mark.rule("SS-34")
def test_one_enemy_is_drawn_and_both_of_its_stages_are_played():
    stages = [{"name": f"foe {n}", "start": n, "on_capture": f"wealth({n})"} for n in range(1, 6)]
    game, stories = game_with(enemy=stages), set()
    for seed in range(20):
        state = game.new(seed)
        start = shows(state, "enemy")
        while not shows(state, "captured"):
            state = game.from_dict(play(state, "end turn").to_dict())
        stories.add((state.view(0)["enemy_card"], start, shows(state, "wealth") - 3))
        assert shows(state, "enemy") <= min(start + 1, 5)

    assert stories == {("foe 1", 1, 1), ("foe 3", 3, 3), ("foe 5", 5, 5)}


def test_the_kits_variant_uses_every_word():
    data = parts_of(driftdeck.load("spaceshipped", pack=kit.EVERY_WORD)).content.model_dump()
    cells = [
        VOCABULARY.parse(row.get(column, ""), kind) for table, column, kind in EFFECT_COLUMNS for row in data[table]
    ]
    used = {call.word for cell in cells for call in every_call(cell)}

    assert {word for words in VOCABULARY.kinds.values() for word in words} - used == set()


def random_game(seed):
    """A cell that the checks between cells refuse is drawn again."""
    chance, sampler = random.Random(seed), Sampler(VOCABULARY, NAMES, seed)
    version = 1 if seed % 4 == 0 else 2
    pack = pack_of(16 if version == 1 else chance.choice([12, 13, 30]))
    pack["cards"][0]["tags"], pack["colonies"][0]["orbital_tags"] = "sensor", "odd"

    def cell(kind, banned, word=None):
        while banned & set(every_call(VOCABULARY.parse(text := sampler.cell(kind, word), kind))) or "cargo(" in text:
            pass
        return text

    itself = set(VOCABULARY.parse("give_up", "effect"))
    for card in pack["cards"][:16]:
        banned = itself if card["type"] == "Ship" else set()
        card["abilities"] = f"{cell('ability', banned)}; {cell('ability', banned, 'when')}"[:1000]
    for colony in pack["colonies"]:
        colony["orbital_effects"] = cell("effect", itself)
        colony["planetside_effects"] = "repair(3); wealth(6)"
    pack["enemy"][0] |= {"on_capture": cell("effect", itself), "start": 2}
    if version == 2:
        pack["enemy"][1]["each_turn"] = cell("effect", itself)
    return game_with(pack, version)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_a_random_pack_ends_and_is_saved_sampled_and_shown_on_the_way(seed):
    game, chance, greedy = random_game(seed), random.Random(seed), driftdeck.bot("greedy")
    features = Features(game)
    for deal in range(4):
        match = new_match(game, deal)
        while not match.over:
            state = match.state
            assert game.from_dict(state.to_dict()).to_dict() == state.to_dict()
            assert game.from_dict(state.sample(0, deal).to_dict()).view(0) == state.view(0)
            assert len(features.encode(state.view(0))) == features.size
            kit.check_components(game, state)
            if len(match.moves) % 20 == 0:
                check_drawing(match)
            move = greedy.choose(state.seen_by(0)) if deal % 2 else chance.choice(state.legal(0))
            match.play(0, state.notation(0, move))
        assert game.from_dict(match.state.to_dict()).result() == match.state.result()
        check_drawing(match)
