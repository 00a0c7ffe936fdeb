import pickle
import random
from pathlib import Path

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

import driftdeck
from driftdeck.adapters import openspiel
from driftdeck.engine.box import Box
from driftdeck.engine.parts import parts_of
from driftdeck.games import BUNDLED, find_box
from tests.adapters.games import edited_pack, every_game, short, spiel_name
from tests.support.fixtures import FIXTURES


@pytest.fixture(autouse=True)
def registered():
    openspiel.register()


def load(name, **parameters):
    return pyspiel.load_game(spiel_name(name), parameters)


def dealt(game, seed):
    state = game.new_initial_state()
    for byte in seed.to_bytes(8):
        assert state.is_chance_node()
        state.apply_action(byte)
    return state


def random_states(game, seed, most):
    state, chance = dealt(game, seed), random.Random(seed)
    while not state.is_terminal() and state.move_number() < most:
        yield state
        state.apply_action(chance.choice(state.legal_actions()))


def received(state, player):
    strings = state.information_state_string(player), state.observation_string(player)
    return *strings, state.observation_tensor(player), state.legal_actions(player)


@pytest.mark.slow
@every_game
def test_openspiel_s_own_simulation_passes_with_serialization(name):
    fewest = min(parts_of(driftdeck.load(name)).box.player_counts)
    pyspiel.random_sim_test(load(name, players=fewest, **short(name, 1)), num_sims=1, serialize=True, verbose=False)


def test_it_passes_for_a_game_that_declares_no_features(monkeypatch):
    monkeypatch.setattr(Box, "part", lambda self, name: None)
    pyspiel.random_sim_test(load("planet-plunder", round_limit=1), num_sims=1, serialize=True, verbose=False)


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("edited", [False, True], ids=["bundled", "edited"])
def test_masks_are_the_legal_moves_and_looking_changes_nothing(name, edited, tmp_path):
    game = load(name, pack=edited_pack(name, tmp_path) if edited else "")
    seed, chance = 2**63 + 5, random.Random(0)
    state, unwatched = dealt(game, seed), game.game.new(seed)
    while unwatched.to_act() and state.move_number() < 24:
        seat = unwatched.to_act()[0]
        assert np.flatnonzero(state.legal_actions_mask()).tolist() == state.legal_actions() == unwatched.legal(seat)
        for player in range(game.num_players()):
            assert received(state, player)[2] == game.features.encode(unwatched.view(player)).tolist()
        state.resample_from_infostate(seat, chance.random)
        move = chance.choice(unwatched.legal(seat))
        assert state.action_to_string(move) == unwatched.notation(seat, move)
        state.apply_action(move)
        unwatched.apply(seat, move)

    assert state.game_state.to_dict() == unwatched.to_dict()


@every_game
def test_a_resampled_world_is_a_twin_that_keeps_nothing_of_the_real_one(name):
    game = load(name)
    for state in random_states(game, 1, 100):
        if state.move_number() % 13 == 0:
            for player in range(game.num_players()):
                world = state.resample_from_infostate(player, pyspiel.UniformProbabilitySampler(1, 0, 1))
                again = [each.resample_from_infostate(player, random.Random(2).random) for each in (state, world)]

                assert received(world, player) == received(state, player)
                assert (world.current_player(), world.history()) == (state.current_player(), [])
                assert len({str(state), str(world), str(again[0])}) == 3
                assert str(again[0]) == str(again[1])
                for anyone in range(game.num_players()):
                    assert len({each.information_state_string(anyone) for each in again}) == 1


def test_an_information_state_recalls_the_order_of_moves_which_an_observation_forgets():
    game = load("planet-plunder")
    for seed in range(50):
        state = dealt(game, seed)
        places = [move for move in state.legal_actions() if state.action_to_string(move).startswith("place")]
        if len(places) > 1:
            break
    one, other = state.child(places[0]).child(places[1]), state.child(places[1]).child(places[0])

    for player in range(4):
        assert one.observation_string(player) == other.observation_string(player)
        assert one.information_state_string(player) != other.information_state_string(player)


def test_an_information_state_is_the_same_however_often_it_is_asked_for():
    game = load("planet-plunder")
    *_, unasked = random_states(game, 3, 40)
    for asked in random_states(game, 3, 40):
        asked.information_state_string(1)

    assert received(asked, 1) == received(unasked, 1)


def test_a_sealed_choice_reaches_no_rival():
    state = dealt(load("space-bastards", quick_start=True), 1)
    one, other = (state.child(move) for move in state.legal_actions()[:2])

    assert (state.current_player(), one.current_player()) == (0, 1)
    assert received(one, 1) == received(other, 1)
    assert received(one, 0)[2] != received(other, 0)[2]


@pytest.mark.slow
@every_game
def test_openspiel_s_ismcts_bot_plays(name):
    game, chance = load(name, **short(name, 2)), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, random.Random(0), 30), 2, 12, random_state=chance)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, chance.uniform))
    state = dealt(game, 2)
    while not state.is_terminal() and state.move_number() < 18:
        move = bot.step(state)
        assert move in state.legal_actions()
        state.apply_action(move)


def test_it_finishes_a_game_with_its_own_resampler_and_the_returns_follow_the_result():
    game = load("planet-plunder", players=3, round_limit=1)
    bot, state = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(), 2, 10), dealt(game, 1)
    while not state.is_terminal():
        assert state.returns() == [0, 0, 0]
        state.apply_action(bot.step(state))

    assert [seat for seat, value in enumerate(state.returns()) if value > -1] == state.game_state.result().winners
    assert str(state.resample_from_infostate(0, random.random)) == str(state)
    with pytest.raises(driftdeck.IllegalMove, match="over"):
        state.apply_action(0)


def test_the_rl_environment_steps():
    environment = rl_environment.Environment(load("planet-plunder", round_limit=1))
    step = environment.reset()
    while not step.last():
        step = environment.step(step.observations["legal_actions"][step.current_player()][:1])

    assert len(step.observations["info_state"][0]) == environment.game.features.size
    assert max(step.rewards) > -1


def test_games_and_states_pickle_with_their_parameters_and_pasts():
    game = pyspiel.load_game("driftdeck_dead_space(mode=money-bags,setup_0=Scaarroth,setup_1=Scaarroth)")
    *_, state = random_states(game, 1, 20)
    state = state.resample_from_infostate(0, random.Random(0).random)
    copies = [pickle.loads(pickle.dumps(state)), game.deserialize_state(state.serialize()), state.clone()]

    assert pickle.loads(pickle.dumps(game)).game.options["mode"] == "money-bags"
    assert [side["faction"] for side in state.game_state.view(None)["players"]] == ["Scaarroth"] * 2
    for copy in copies:
        assert (str(copy), received(copy, 0)) == (str(state), received(state, 0))
        assert received(copy.resample_from_infostate(0, random.random), 0) == received(state, 0)


def assert_is_restored(game):
    *_, state = random_states(game, 1, 12)
    again, restored = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))

    assert str(restored) == str(state)
    assert str(dealt(again, 1)) == str(dealt(pickle.loads(pickle.dumps(game)), 1)) == str(dealt(game, 1))


@pytest.mark.parametrize("folder", ["123", "1.5", "2026-01-02", "true", "mine (2)", "a,b=c", "100%25"])
def test_a_game_is_restored_whatever_its_pack_is_called(folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path(folder).mkdir()
    Path(folder, "pack.toml").write_text("target = 8")

    assert_is_restored(load("planet-plunder", pack=folder))


def test_a_game_is_restored_with_an_army_list():
    army = (FIXTURES / "armies/list-1.txt").read_text("utf-8")

    assert_is_restored(load("dead-space", setup_0=army))


def test_an_action_may_be_a_batch_of_one_but_not_a_fraction():
    state = dealt(load("planet-plunder"), 1)
    move = state.legal_actions()[0]
    with pytest.raises(driftdeck.IllegalMove):
        state.apply_action(np.float32(move + 0.5))
    state.apply_action(np.array([move]))

    assert state.history()[8:] == [move]


def test_observers_name_their_parts_and_a_public_one_is_a_spectator():
    game = load("planet-plunder")
    public = pyspiel.IIGObservationType(perfect_recall=False, private_info=pyspiel.PrivateInfoType.NONE)
    own, spectator, state = make_observation(game), make_observation(game, public), dealt(game, 1)
    own.set_from(state, 1)
    spectator.set_from(state, 1)

    assert (own.dict["hand"].sum(), spectator.dict["hand"].sum()) == (len(state.game_state.view(1)["hand"]), 0)
    assert spectator.string_from(state, 1) == spectator.string_from(state, 2)
    with pytest.raises(driftdeck.BadInput, match="as one player does"):
        make_observation(game, pyspiel.IIGObservationType(public_info=False, perfect_recall=False))


def test_mistakes_are_named_and_change_nothing():
    with pytest.raises(driftdeck.BadInput, match="3 or 4 players"):
        load("planet-plunder", players=2)
    start, state = load("planet-plunder").new_initial_state(), dealt(load("planet-plunder"), 1)
    for each, action in ((start, 256), (state, 0)):
        before = str(each), each.history()
        with pytest.raises(driftdeck.IllegalMove):
            each.apply_action(action)
        assert (str(each), each.history()) == before


def test_a_broken_game_from_another_package_does_not_stop_the_rest(monkeypatch):
    monkeypatch.setattr(openspiel, "game_names", lambda: ["missing", "planet-plunder"])

    with pytest.warns(UserWarning, match="The game missing is not registered"):
        openspiel.register()


@pytest.mark.parametrize("name", BUNDLED)
def test_every_version_of_the_rules_has_its_own_options_and_is_restored_with_them(name):
    for version in find_box(name).versions:
        game = load(name, rules_version=version)
        again = pyspiel.load_game(str(game)).game

        assert game.game.options == again.options == driftdeck.load(name, rules_version=version).options
        assert again.rules_version == version


def test_an_option_that_a_version_lacks_is_refused_only_if_it_is_changed():
    assert load("space-bastards", lock_used_cards=False).game.options["lock_used_cards"] is False
    assert load("space-bastards", rules_version=1, quick_start=True).game.options["quick_start"] is True
    with pytest.raises(driftdeck.BadInput, match="lock_used_cards"):
        load("space-bastards", rules_version=1, lock_used_cards=False)
