"""An observation holds all of a view and nothing else, for every game, player count and pack."""

import json
import pickle
import random
import zlib
from collections import Counter
from functools import partial

import numpy as np
import pytest

import driftdeck
from driftdeck.adapters import Features
from driftdeck.adapters.observing import writer_for
from driftdeck.engine.box import Box
from driftdeck.games import find_box
from tests.adapters.changes import Changer, kind_of
from tests.adapters.games import edited_game, moments
from tests.support.playing import kit_of

CHANGES_OF_A_KIND = 3
RESTATED = {"last_round", "last_seat"}  # what a Xia event's turns_left comes to


def variants():
    """These differ in which features they have."""
    for name in driftdeck.game_names():
        yield pytest.param(partial(driftdeck.load, name), id=name)
        for number, options in enumerate(kit_of(driftdeck.load(name)).VARIANTS):
            yield pytest.param(partial(driftdeck.load, name, **options), id=f"{name}-variant-{number}")


def sizes():
    """These differ in their features' sizes."""
    for name in driftdeck.game_names():
        box = find_box(name)
        for players in set(box.player_counts) - {box.default_players}:
            yield pytest.param(partial(driftdeck.load, name, players), id=f"{name}-{players}")
        for version in box.versions[:-1]:
            yield pytest.param(partial(driftdeck.load, name, rules_version=version), id=f"{name}-v{version}")
        yield pytest.param(partial(edited_game, name), id=f"{name}-edited")


def states_of(game, count):
    return moments(game, count) + moments(game, count, 1, "random", 400)


@pytest.mark.slow
@pytest.mark.parametrize("load", [*variants(), *sizes()])
def test_the_encoder_from_positions_gives_what_encode_does_and_twins_look_alike(load):
    states = states_of(game := load(), 8)
    for features in (Features(game), Features(game, observer_first=True, scaled=True, planes=True)):
        writer = writer_for(features)
        for number, state in enumerate(states):
            for seat in {number % game.players, *state.to_act()[:1]}:
                written = writer.observation(state, seat)

                assert named(features, written != features.encode(state.view(seat))) == []
                assert named(features, written != writer.observation(state.sample(seat, number), seat)) == []
                assert named(features, (written < features.low) | (written > features.high)) == []
    assert -1 <= features.low.min() < features.high.max() == 1


def named(features, cells):
    return [name for name, part in features.split(cells).items() if part.any()] if cells.any() else []


def check_that_all_of_a_view_is_held(game, count):
    features, chance, states = Features(game), random.Random(0), states_of(game, count)
    views = [
        state.view(seat)
        for state in states
        for seat in (chance.choice([*range(game.players), None]), *state.to_act()[:1])
    ]
    arrays = [features.encode(view) for view in views]

    assert {(array.shape, array.dtype.name) for array in arrays} == {((features.size,), "float32")}
    assert named(features, (np.array(arrays) < features.low) | (np.array(arrays) > features.high)) == []
    assert len({array.tobytes() for array in arrays}) == len({json.dumps(view, sort_keys=True) for view in views})

    changer, tried, told_apart = Changer(views), Counter(), set()
    for view, array in chance.sample(list(zip(views, arrays, strict=True)), len(views)):
        for path, changed in changer.changes(view, chance):
            kind = kind_of(path)
            if RESTATED & set(path):
                continue
            if tried[kind] < CHANGES_OF_A_KIND or chance.random() < 0.003:
                try:
                    other = features.encode(changed())
                except driftdeck.BadInput:  # no real view is like it, and it is refused, not confused
                    tried[kind] += 0
                    continue
                assert not np.array_equal(other, array), f"A change at {path} is lost."
                tried[kind] += 1
                told_apart.add(kind)
    assert told_apart >= set(filter(changer.varies, tried)) != set()


@pytest.mark.slow
@pytest.mark.parametrize("load", list(variants()))
def test_a_change_anywhere_in_a_view_changes_the_observation(load):
    check_that_all_of_a_view_is_held(load(), 12)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["planet-plunder", "spaceshipped"])
def test_the_same_holds_for_a_game_that_declares_no_features(name, monkeypatch):
    monkeypatch.setattr(Box, "part", lambda self, name: None)
    game = driftdeck.load(name)

    assert list(Features(game)) == ["facts", "sums"]
    check_that_all_of_a_view_is_held(game, 1)


def test_hashed_features_are_the_same_in_every_process(monkeypatch):
    monkeypatch.setattr(Box, "part", lambda self, name: None)
    game = driftdeck.load("planet-plunder")

    assert zlib.crc32(Features(game).encode(game.new(1).view(0)).tobytes()) == 629204759


def test_features_say_what_their_names_say():
    game = driftdeck.load("planet-plunder")
    features, view = Features(game), moments(game, 4)[1].view(2)
    parts = features.split(features.encode(view))
    cards, planets = features["hand"].axes[0].labels, features["players.sets.areas"].axes[1].labels

    assert parts["seat"].tolist() == [0, 0, 1, 0]
    assert parts["round"] == view["round"]
    assert Counter(dict(zip(cards, parts["hand"], strict=True))) == Counter(view["hand"])
    assert parts["players.sets.areas"].tolist() == [
        [player["sets"].get(planet, {"areas": 0})["areas"] for planet in planets] for player in view["players"]
    ]
    assert parts["players.sets.areas"].any()
    assert parts["players.secret"].sum(axis=1).tolist() == [0, 0, 1, 0]


def test_a_batch_splits_and_features_pickle():
    game = driftdeck.load("planet-plunder", 3)
    features = pickle.loads(pickle.dumps(Features(game)))
    batch = np.array([features.encode(game.new(seed).view(0)) for seed in range(5)])

    assert features.split(batch)["players.bank"].shape == (5, *features["players.bank"].shape) == (5, 3, 12)
    assert "| players.bank | " in str(features)
    with pytest.raises(driftdeck.BadInput, match="not the shape"):
        features.split(batch[:, 1:])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda view: view["players"][0].update(luck=1), "no place for 'players.luck'"),
        (lambda view: view["hand"].append("joker"), "no place for 'joker'"),
        (lambda view: view["players"].append(view["players"][0]), "players has 5 entries, and room for 4"),
        (lambda view: view.pop("round"), "does not fit the features of Planet Plunder"),
    ],
)
def test_a_view_that_does_not_fit_is_refused(change, message):
    game = driftdeck.load("planet-plunder")
    change(view := game.new(1).view(0))

    with pytest.raises(driftdeck.BadInput, match=message):
        Features(game).encode(view)
