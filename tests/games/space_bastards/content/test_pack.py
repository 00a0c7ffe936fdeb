import random
import re

import pytest

import driftdeck
from driftdeck import BadInput
from driftdeck.engine.game import position_in
from driftdeck.engine.parts import make_game, parts_of
from driftdeck.engine.presenter import Names
from driftdeck.games import bundled_pack, find_box
from driftdeck.games.space_bastards.content.schema import Content
from driftdeck.packs.shapes import cells_of, size_of, text_of
from driftdeck.web.render.screen import Screen
from tests.games.space_bastards.model.test_packing import blob
from tests.games.space_bastards.positions import GAME, RACES, load, position
from tests.support.playing import new_match


def test_the_bundled_planets_come_in_three_sizes_and_take_any_race():
    planets = bundled_pack(GAME).content.planets
    sizes = {(1, 0): range(12, 16), (2, 0): range(16, 21), (2, 1): range(21, 26)}

    assert sorted((each.first_vp, each.second_vp) for each in planets) == sorted([*sizes] * 4)
    assert all(each.grid.count("#") in sizes[each.first_vp, each.second_vp] for each in planets)
    assert sum("." in each.grid for each in planets) >= 6
    assert max(max(size_of(cells_of(each.grid))) for each in planets) <= 6
    for closed in (["shiver", "brine"], ["pip", "gloam"]):
        assert all(
            each["room_for"] == RACES for each in position(game=load(4), closed=closed).view(None)["planets"].values()
        )


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("races.csv", "Spud,##,", "Spud,#.#,", "row 3, column shape: '#.#' falls apart"),
        ("races.csv", "Spud,##,", "Spud,XX,", "row 3, column shape: should be a shape such as"),
        ("races.csv", "Spud,##,", "Spud,# #,", "has a space inside a row"),
        ("races.csv", "Spud,##,", "Spud,####/###,", "has 7 cells, and may have 6"),
        ("races.csv", "Spud,##,6,4", "Spud,##,6,5", "adds up to 21"),
        ("races.csv", "Spud,##,6", "Spud,##,1", "row 3, column tokens: 1 is under the starting_creatures"),
        ("races.csv", "Spud,", "toadling,", "row 3, column name: 'toadling' is listed twice"),
        ("planets.csv", "Hiccup,#####/", "Hiccup,#######/", "is 3 by 7, and must lie within 6 by 6"),
        ("pack.toml", "closed_with_2 = 5", "closed_with_2 = 11", "closing 11 of 12 planets leaves fewer than 2 open"),
        ("pack.toml", '_2 = "1 0"', '_2 = "1 0 0"', "eggs_with_2: should be empty, or 2 numbers from 0 to 9"),
        ("pack.toml", '_2 = "1 0"', '_2 = "1 -1"', "eggs_with_2: should be empty, or 2 numbers from 0 to 9"),
        ("track.csv", "12,planet,true", "12,planet,false", "row 13, column score_after: the last round must end"),
        ("track.csv", "4,planet,true", "4,planet,", "row 7, column kind: is planet round 5 with no scoring"),
        ("track.csv", "5,planet,false\n6,", "6,planet,false\n5,", "row 6, column round: should be 5"),
        ("actions.csv", "Food,eat", "Food,kill", "has no row with the effect eat"),
    ],
)
def test_a_mistake_in_a_pack_is_placed_and_explained(pack, file, old, new, message):
    (pack / file).write_text((pack / file).read_text().replace(old, new))

    with pytest.raises(BadInput, match=re.escape(message)):
        driftdeck.load(GAME, pack=pack)


def odd_pack(chance):
    """Valid, with each figure at one of its bounds or near the usual."""
    data = bundled_pack(GAME).content.model_dump()
    data["planets"] = [
        data["planets"][n % 12] | {"name": f"<i>P{n}", "grid": text_of(blob(chance, chance.choice([1, 6, 20, 36]), 6))}
        for n in range(chance.choice([2, 3, 11, 16]))
    ]
    cards = chance.choice([[8, 8, 2, 1, 1], [4] * 5])
    for race, count in zip(data["races"], cards, strict=True):
        shape = text_of(blob(chance, chance.randint(1, 6), 4))
        race |= {"name": f'"<i>{race["name"]}', "shape": shape, "tokens": chance.choice([3, 20]), "cards": count}
    chance.shuffle(data["actions"])
    for action in data["actions"]:
        action |= {"name": f"<i>{action['name']}", "enhance_cost": chance.choice([None, 0, 2])}
    for space in data["track"]:
        space |= {"kind": chance.choice(["planet", "planet", "ship"]), "score_after": space["round"] % 4 == 0}
    data |= {f"closed_with_{players}": chance.randrange(len(data["planets"]) - 1) for players in range(2, 6)}
    data |= {name: chance.choice([0, 3]) for name in ("starting_coins", "starting_creatures", "second_action_cost")}
    return Content(**data | {"hold": text_of(blob(chance, chance.choice([1, 9]), 6)), "ship_round_range": 8})


@pytest.mark.parametrize("seed", range(12))
def test_any_valid_pack_plays_saves_and_draws_with_its_names_as_text(seed):
    chance = random.Random(seed)
    game = make_game(find_box(GAME), chance.randint(2, 5), odd_pack(chance), {})
    match, bots = new_match(game, seed), [driftdeck.bot(spec, seed) for spec in ("random", "greedy")]
    while not match.over:
        state, seat = match.state, match.state.to_act()[0]
        seen, names = state.seen_by(seat), Names(match.names, seat)
        assert len(seen.legal()) > 1
        if len(match.moves) % 15 == 0:
            assert game.from_dict(state.to_dict()).view(seat) == state.view(seat)
            assert [
                m for m in range(game.move_count) if not parts_of(game).rules.why_not(position_in(state), seat, m)
            ] == seen.legal()
            frame, picks = Screen().frame(match, seat, {}), parts_of(game).presenter.picks(seen, names)
            assert "&lt;i&gt;" in (page := "".join([*frame["regions"].values(), frame["log"]["html"]]))
            assert "<i>" not in page
            assert all(f'data-pick="{pick}"' in page for path in picks.paths for pick in path)
            assert all(parts_of(game).presenter.label(seen, move, names) for move in seen.legal())
            assert parts_of(game).presenter.prompt(seen.view(), names)
        match.play(seat, state.notation(seat, chance.choice(bots).choose(seen)))

    assert match.state.view(None)["round"] == 12


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"living": {"grubble": {"sluggie": 4}}}, "do not fit"),
        ({"living": {"rustbucket": {"spud": 1}}}, "closed planet"),
        ({"living": {"grubble": {"spud": 1}}}, "tokens are not the pack's"),
        ({"ship": None}, "at no planet"),
        ({"chosen": ["war"]}, "not those yet to choose"),
        ({"used": ["war"]}, "too many cards are used"),
        ({"hold": {"wookiee": 1}}, "'wookiee' is not a race"),
    ],
)
def test_an_impossible_saved_state_is_refused(change, message):
    saved = position().to_dict()
    saved["position"]["players"][0] |= change

    with pytest.raises(BadInput, match=message):
        load().from_dict(saved)
