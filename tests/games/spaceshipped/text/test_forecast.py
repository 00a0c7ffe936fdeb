"""What the table says is coming must be what comes."""

import pytest

import driftdeck
from driftdeck.engine.parts import parts_of
from driftdeck.engine.presenter import Names
from driftdeck.games.spaceshipped.text.forecast import enemy_news, next_colonies
from driftdeck.games.spaceshipped.text.prices import coming_markets
from tests.games.spaceshipped.positions import CARDS, PLAIN, faces_of, game_with, play, position

FACES = faces_of(PLAIN)
CRYSTAL_LAST = "gem2 gem3 barge gem4 pilots cooks gem1"


def all_seen(**fields):
    return position(flipped=list(CARDS), **fields)


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"resource_row": CRYSTAL_LAST, "enemy": 1},
        {"resource_row": CRYSTAL_LAST, "enemy": 2},
        {"upgrade_row": "tug"},
        {"resource_row": ""},
    ],
    ids=["plain", "capture now", "capture later", "short Upgrade row", "empty Resource row"],
)
def test_the_colonies_and_markets_foretold_are_those_that_come(fields):
    state = all_seen(**fields)
    markets, opened = [each.colony.id for each in coming_markets(state.view(0), FACES)], []
    for _ in range(5):
        opened.append(state.view(0)["colony_row"][-1])
        foretold = [colony.id for colony in next_colonies(state.view(0), FACES)]
        assert play(state, "end turn").view(0)["colony_row"] == foretold
    assert markets == opened


def test_the_orbital_of_a_crystal_about_to_be_captured_is_not_announced():
    view = all_seen(resource_row=CRYSTAL_LAST, enemy=1).view(0)
    board = "\n".join(parts_of(PLAIN).presenter.text_board(view, Names(["Ann"], 0)))

    assert "port cooks flips next" in board
    assert "Captures when this turn ends." in board


def test_nothing_is_foretold_past_the_enemys_win():
    view = all_seen(resource_row="barge pilots gem3 gem4 cooks gem1", captured="gem2", enemy=1).view(0)

    assert next_colonies(view, FACES) == []
    assert len(coming_markets(view, FACES)) == 1


def test_unseen_colonies_stay_unseen_and_the_next_crystal_is_counted():
    view = position().view(0)

    assert coming_markets(view, FACES)[3:] == [None, None]
    assert enemy_news(view, FACES) == "Drops in 4 turns."


def test_the_enemy_note_is_marked_when_an_effect_in_sight_moves_the_enemy():
    game = game_with(port_medics={"planetside_effects": "enemy(-2)"})

    assert enemy_news(position(game).view(0), faces_of(game)) == "Drops in 4 turns (may change)."


def quotes(state, good):
    faces = faces_of(state.game)
    return [str(market.quotes[good]) for market in coming_markets(state.view(0), faces) if market]


@pytest.mark.parametrize(("deal", "good", "quote"), [(54, "ore", "closed"), (25, "spice", "7M")])
def test_next_turns_prices_count_the_encounter_that_is_in_sight(deal, good, quote):
    state = driftdeck.load("spaceshipped", rules_version=1).new(deal)
    while state.view(0)["question"]["kind"] != "trade":
        state.apply(0, state.legal(0)[0])
    board = parts_of(state.game).presenter.text_board(state.view(0), Names(["Ann"], 0))

    assert quotes(state, good)[1] == quote
    assert f"{good.capitalize()} {quote}" in next(line for line in board if "Market next turn" in line)


@pytest.mark.parametrize(
    ("effects", "abilities", "quote"),
    [
        ("price(Ore, both, 2); price(Ice, both, 1)", "", "7M"),
        ("price(resources, sell, -9)", "price(Ore, buy, -1)", "4M to buy and 0M to sell"),
        ("", "each_turn(price(Ore, both, 1))", "6M"),
        ("close(Ore)", "skip(law)", "5M (may change)"),
        ("if(d6 > 3, price(Ore, both, 2))", "", "5M (may change)"),
        ("", "when(market, price(Ore, both, 1))", "5M (may change)"),
        ("swap(colonies, 1, 2)", "", "5M (may change)"),
    ],
)
def test_a_quote_adds_what_is_sure_and_marks_what_is_not(effects, abilities, quote):
    encounter = {"planetside_effects": effects, "planetside_tags": "law"}
    assert quotes(position(game_with(port_medics=encounter, rookies={"abilities": abilities})), "ore")[1] == quote


def test_an_unseen_encounter_changes_no_quote():
    game = game_with(port_cooks={"orbital_effects": "price(Ore, both, 2)"})

    assert quotes(position(game), "ore")[1] == "5M"
    assert quotes(position(game, flipped=["cooks"]), "ore")[1] == "7M"


def test_every_sure_quote_of_the_bundled_deck_comes_true():
    game, checked = driftdeck.load("spaceshipped"), 0
    faces, bot = faces_of(game), driftdeck.bot("greedy")
    for seed in range(12):
        state, foretold = game.new(seed), {}
        while state.to_act():
            view, move = state.view(0), bot.choose(state.seen_by(0))
            if view["question"]["kind"] == "trade":
                now = coming_markets(view, faces)[0].quotes
                assert [good for good, quote in foretold.items() if not quote.unsure and quote != now[good]] == []
                checked, foretold = checked + len(foretold), {}
            if state.notation(0, move) == "end turn" and (ahead := next_colonies(view, faces)) and all(ahead):
                foretold = coming_markets(view, faces)[1].quotes
            state.apply(0, move)
    assert checked > 50
