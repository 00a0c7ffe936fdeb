"""The bundled deck's design bounds, the loader's checks, and packs that stretch the rules."""

import json
from collections import Counter

import pytest

import driftdeck
from driftdeck.engine.game import position_in
from driftdeck.engine.history.story import log_lines
from driftdeck.engine.parts import parts_of
from driftdeck.engine.presenter import Names
from driftdeck.games.spaceshipped.content.vocabulary import VOCABULARY, options_of
from driftdeck.lab.simulate import Run, simulate
from driftdeck.packs.effects import every_call
from driftdeck.web.render.screen import Screen
from tests.games.spaceshipped import kit
from tests.games.spaceshipped.positions import careful_decisions, game_with, moves, plain_pack, play, position
from tests.support.playing import new_match

DECK = parts_of(driftdeck.load("spaceshipped")).content
ORBITALS = [VOCABULARY.parse(colony.orbital_effects, "effect") for colony in DECK.colonies]
ENCOUNTERS = ORBITALS + [VOCABULARY.parse(colony.planetside_effects, "effect") for colony in DECK.colonies]


def forced_damage(effects):
    """With every test going the worse way, and the best of the options that are always open."""
    total = 0
    for call in effects:
        if call.word == "damage":
            total += call.number(0)
        elif call.word == "if":
            total += max(forced_damage(call.calls(1)), forced_damage(call.calls(2)))
        elif call.word == "choose":
            total += min(forced_damage(option) for tests, option in options_of(call) if not tests)
    return total


def harmful(effects):
    def hurts(call):
        if call.word == "choose":
            return all(harmful(option) for _, option in options_of(call))
        if call.word == "if":
            return harmful(call.calls(1)) or harmful(call.calls(2))
        if call.word == "price":
            return call.name(1) == ("buy" if call.number(2) > 0 else "sell")
        return call.word in ("damage", "lose", "close") or (call.word in ("wealth", "enemy") and call.number(0) < 0)

    return any(map(hurts, effects))


@pytest.mark.rule("SS-1")
def test_the_deck_is_sixteen_cards_with_a_colony_an_upgrade_and_an_item_each():
    assert Counter(card.type for card in DECK.cards) == {"Ship": 4, "Crew": 4, "Equipment": 8}
    assert Counter(card.item for card in DECK.cards) == {"Crystal": 4, "Ice": 3, "Ore": 3, "Spice": 3, "Tech": 3}
    assert sorted(card.colony for card in DECK.cards) == sorted(colony.name for colony in DECK.colonies)
    with pytest.raises(driftdeck.BadInput, match="16 entries, not 15: another number needs rules_version = 2"):
        game_with(rules_version=1, cards=plain_pack()["cards"][:15])


def test_the_upgrades_keep_their_design_bounds():
    starters = [(card.cost, card.abilities, card.item == "Crystal") for card in DECK.cards if card.starter]
    assert starters == [(0, "", False), (0, "", False), (0, "shields(1)", False)]
    ships, crews, gear = (
        [c for c in DECK.cards if c.type == kind and not c.starter] for kind in ("Ship", "Crew", "Equipment")
    )
    assert all(3 <= ship.cargo <= 5 and ship.hull == 3 and 4 <= ship.cost <= 10 for ship in ships)
    assert sorted(ships, key=lambda ship: ship.cost) == sorted(ships, key=lambda ship: ship.cargo)
    assert all(1 <= len(crew.parsed_abilities()) <= 2 and 2 <= crew.cost <= 6 for crew in crews)
    assert all(1 <= card.cost <= 6 for card in gear)
    assert sum("shields(2)" in card.abilities for card in gear) == 1


def test_the_prices_encounters_and_enemy_keep_their_design_bounds():
    for resource in DECK.resources:
        prices = [colony.price(resource.price_column) for colony in DECK.colonies]
        assert 1 <= min(prices) <= max(prices) - 4 <= 5
    calls = [call for effects in ENCOUNTERS for call in every_call(effects)]
    assert all(abs(call.number(0)) <= 3 for call in calls if call.word in ("wealth", "damage"))
    assert 13 <= sum(map(harmful, ENCOUNTERS)) <= 19
    assert max(map(forced_damage, ORBITALS)) <= 1
    assert sum(sorted(map(forced_damage, ENCOUNTERS))[-2:]) < 4
    assert all(3 <= stage.start <= 6 for stage in DECK.enemy)


@pytest.mark.slow
def test_random_play_loses_and_the_greedy_policy_sometimes_wins():
    game = driftdeck.load("spaceshipped")
    assert simulate(Run(game, ["random"], 1000, 1)).wins_by_bot[0] < 50
    assert simulate(Run(game, ["greedy"], 1000, 1)).wins_by_bot[0] >= 150


@pytest.mark.parametrize(
    ("edits", "message"),
    [
        ({"tug": {"item": "Oer"}}, r"cards\[1\].item: 'Oer' is neither Crystal nor .* Did you mean 'Ore'"),
        ({"tug": {"colony": "port tugg"}}, r"cards\[1\].colony: .* Did you mean 'port tug'"),
        ({"tug": {"colony": "port skiff"}}, r"cards\[1\].colony: 'port skiff' is listed twice"),
        ({"tug": {"starter": True}}, r"cards\[1\].starter: 'skiff' is the starter Ship already"),
        ({"rookies": {"starter": False}}, "no Crew is a starter"),
        ({"tug": {"cargo": None}}, r"cards\[1\].cargo: a Ship needs"),
        ({"pod": {"cargo": 1}}, r"cards\[10\].cargo: is for Ships only"),
        ({"gem1": {"item": "Ice"}, "gem2": {"item": "Ice"}}, "at least 3 items must be a Crystal, not 2"),
        ({"port_tug": {"price_2": None}}, r"colonies\[1\].price_2: the price of 'Ore' is missing"),
        ({"port_tug": {"price_3": 1}}, r"colonies\[1\].price_3: no Resource has"),
        ({"crystal_price": 28}, "crystal_price: 28 is over"),
        ({"barge": {"cargo": 6}}, "'barge' with 'pod' would have 7 cargo spaces"),
        ({"aegis": {"abilities": "cargo(2); second_slot"}}, "'barge' with 'aegis' with 'pod' would have 7"),
        ({"Ice": {"name": "Any"}}, "already means something"),
        ({"port_tug": {"orbital_effects": "take( Icee)"}}, r"orbital_effects: at character 7, .* Did you mean 'Ice'"),
        ({"port_tug": {"orbital_effects": "if(installed(sensr), damage(1))"}}, "Did you mean 'sensor'"),
        ({"port_tug": {"orbital_effects": "price(Crystal, SELL, 2)"}}, "orbital_effects: .* only Resources can be"),
        ({"pod": {"abilities": "price(ship, sell, 2)"}}, r"abilities: .* did you mean price\(Ship, buy"),
        ({"pod": {"abilities": "damage(1)"}}, "an ability belongs here. Say when it happens: when"),
        ({"pod": {"abilities": "when(turn, wealth(1), repair(1))"}}, "put ';' between one effect and the next"),
        ({"first": {"on_capture": "choose(only_if(shields_up, nothing), only_if(holds(any), nothing))"}}, "add one"),
    ],
)
def test_a_mistake_in_a_pack_is_named_with_its_place(edits, message):
    with pytest.raises(driftdeck.BadInput, match=message):
        game_with(**edits)


def test_letter_case_and_spaces_give_the_same_content():
    clean = game_with(port_tug={"orbital_effects": "if(holds(Ore), take(Ice))", "orbital_tags": "law, storm"})
    messy = game_with(
        port_tug={"orbital_effects": " IF ( holds(ORE) ,Take( ice ) ) ;", "orbital_tags": "LAW;storm "},
        tug={"type": " ship", "item": "ICE", "colony": "Port  Tug"},
    )
    assert parts_of(messy).content == parts_of(clean).content


def test_a_price_edited_in_a_file_is_the_price_paid(tmp_path):
    bundled = driftdeck.load("spaceshipped", rules_version=1)  # as the pack names none
    rows = "".join(f"{colony.name};1\n" for colony in DECK.colonies)
    (tmp_path / "colonies.csv").write_text(f"name;price_4\n{rows}")
    edited = driftdeck.load("spaceshipped", pack=tmp_path)
    seed, move = next(
        (seed, move) for seed in range(99) for move in moves(bundled.new(seed)) if move.startswith("buy tech")
    )
    wealth = edited.new(seed).view(0)["wealth"]

    assert play(edited.new(seed), move).view(0)["wealth"] == wealth - 1
    assert play(bundled.new(seed), move).view(0)["wealth"] < wealth - 1


def wild_game():
    """Every question can come up in every phase, and names look like markup."""
    pack = json.loads(json.dumps(plain_pack()).replace("Ore", "<b>x</b>").replace("pilots", "=1+1"))
    asking = (
        "choose(take(any), lose(any), only_if(holds(<b>x</b>), wealth(6)), enemy(2), price(Ice, both, 1), close(Crew))"
    )
    for number, colony in enumerate(pack["colonies"]):
        colony |= {"orbital_effects": asking, "orbital_tags": "odd" * (number % 2), "planetside_effects": "wealth(3)"}
    return game_with(
        pack,
        first={"on_capture": f"{asking}; take(any); lose(any)", "start": 1},
        skiff={"abilities": "second_slot; each_turn(take(Ice))"},
        tug={"abilities": "second_slot", "hull": 1},
        cooks={"abilities": "skip(odd); shields(1)"},
        radar={"abilities": f"second_slot; cargo(1); each_turn({asking})"},
    )


@pytest.mark.slow
@pytest.mark.parametrize("game", [driftdeck.load("spaceshipped"), wild_game()], ids=["bundled", "wild"])
def test_long_games_save_sample_refuse_and_draw_at_every_decision(game):
    asked = set()
    for seed in range(10):
        match, state = new_match(game, seed), game.new(seed)
        for number, move in enumerate(careful_decisions(state, seed)):
            view, legal, seen = state.view(0), state.legal(0), state.seen_by(0)
            assert game.from_dict(state.to_dict()).to_dict() == state.to_dict()
            assert game.from_dict(seen.sample(number).to_dict()).view(0) == view
            assert [
                m for m in range(game.move_count) if not parts_of(game).rules.why_not(position_in(state), 0, m)
            ] == legal
            assert driftdeck.bot("greedy").choose(seen) in legal
            kit.check_components(game, state)
            if (view["phase"], view["question"]["kind"]) not in asked or number % 20 == 0:
                check_drawing(match)
            asked.add((view["phase"], view["question"]["kind"]))
            match.play(0, state.notation(0, move))
        assert game.from_dict(state.to_dict()).result() == state.result()
        check_drawing(match)
    assert {kind for _, kind in asked} >= {"trade", "choose", "take", "skip"}
    assert {phase for phase, _ in asked} >= {"orbital", "market", "shift"}


def test_a_pack_that_wrecks_the_ship_before_its_first_decision_still_gives_a_game():
    pack = plain_pack()
    for colony in pack["colonies"]:
        colony["orbital_effects"] = "damage(9)"
    game = game_with(pack)

    assert simulate(Run(game, ["random"], 3, 1)).decisions == 0
    assert game.from_dict(game.new(1).to_dict()).result().reason == "destroyed"
    check_drawing(new_match(game))


def check_drawing(match):
    state, presenter, names = match.state, match.parts.presenter, Names(match.names, 0)
    frame = Screen().frame(match, 0, {})
    page = "".join(frame["regions"].values())
    assert "<b>x</b>" not in page + frame["log"]["html"]
    assert presenter.text_board(state.view(0), names)
    assert log_lines(match, None)
    if not match.over:
        seen = state.seen_by(0)
        picks = presenter.picks(seen, names)
        assert presenter.prompt(state.view(0), names)
        assert all(presenter.label(seen, move, names) for move in state.legal(0))
        assert sorted([*picks.paths.values(), *(button.move for button in picks.buttons)]) == state.legal(0)
        assert [pick for path in picks.paths for pick in path if f'data-pick="{pick}"' not in page] == []


@pytest.mark.rule("SS-25")
@pytest.mark.parametrize(
    "fields",
    [
        {"cargo": "barge barge"},
        {"cargo": "barge pilots cooks"},
        {"cargo": "gem1 gem2"},
        {"installed": "skiff tug basic"},
        {"installed": "skiff rookies basic pod"},
        {"captured": "barge"},
        {"wealth": -3},
        {"condition": 5},
        {"enemy": 0},
        {"question": "choose"},
        {"phase": "upkeep", "question": "take", "step": 0},
        {"backs": {}},
    ],
)
def test_an_impossible_saved_state_is_refused(fields):
    with pytest.raises(driftdeck.BadInput, match="impossible"):
        position(**fields)
