from pathlib import Path

import numpy as np
import pytest

import driftdeck
from driftdeck.engine.giving import Gift, Price
from driftdeck.lab.audit.costs import fair_cost
from driftdeck.lab.audit.effects import measure, planned_games
from driftdeck.lab.audit.ranking import audit
from driftdeck.lab.running.runners import Runner

BOOTS = "name,boost,cost\nClogs,0,0\nSandals,5,5\n<b>Wings</b>,12,2\nLead,3,15\n"


@pytest.fixture
def boots(pack, race):
    return pack("boots", 'goal = 30\nhead_start = 1\nrows = "all"', boots=BOOTS)


def test_outliers_are_ranked_priced_and_drawn(cli, boots):
    found = cli("audit race --games 400 --seed 1 --json --out page.html --pack", boots).json

    best, *middling, worst = found["cards"]
    assert (best["name"], best["verdict"], worst["name"], worst["verdict"]) == (
        "<b>Wings</b>", "too strong", "Lead", "too weak",
    )  # fmt: skip
    assert abs(best["fair_cost"] - 12) <= 1
    assert abs(worst["fair_cost"] - 3) <= 1
    assert [(card["effect"], card["verdict"], card["fair_cost"]) for card in middling] == [(0, "fair", None)] * 2
    assert all(card["low"] < card["effect"] < card["high"] for card in found["cards"])
    assert "&lt;b&gt;Wings&lt;/b&gt; is too strong. Lead is too weak." in Path("page.html").read_text()
    assert "<b>Wings</b> is too strong" in cli("audit race --games 100 --seed 1 --pack", boots).out


def test_intervals_hold_together_though_games_go_to_the_extremes():
    chance = np.random.default_rng(1)
    truth = {Gift(str(n), "", "all", n): effect for n, effect in enumerate([0.0] * 14 + [0.1, -0.1, 0.45])}
    misses = 0
    for _ in range(200):
        luck, played = chance.random(400), []

        def play(arms, deals, luck=luck, played=played):
            played.append(len(arms) * len(deals))
            shape = (len(arms), len(deals))
            rolls = np.where(chance.random(shape) < 0.6, luck[deals.start : deals.stop], chance.random(shape))
            return (rolls < np.array([[0.5 + truth.get(gift, 0)] for _, gift in arms])).astype(float)

        effects = measure(play, list(truth), 200, 0.05)
        misses += any(abs(effects[gift].value - true) > effects[gift].reach for gift, true in truth.items())

    assert misses <= 10
    assert sum(played) <= planned_games(list(truth), 200)
    assert {effect.games for effect in effects.values()} == {100, 200, 400}
    assert effects[list(truth)[-1]].games == 100


@pytest.mark.parametrize(("cost", "fair"), [(0, 60), (30, 200), (30, 35), (999, 40), (40, 10)])
def test_a_fair_cost_is_found_from_either_side(cost, fair):
    def effect(at):
        return 0.4 * np.tanh(np.log((fair + 10) / (at + 10)))

    price = Price(("cards", 0, "cost"), cost, range(0, 1000, 5))

    assert fair_cost(price, effect(cost), 0.05, effect) == pytest.approx(fair, rel=0.15)
    assert fair_cost(price, np.sign(effect(cost)), 0.05, lambda at: np.sign(effect(cost))) is None


@pytest.mark.slow
def test_any_number_of_workers_gives_the_same_audit(cli, boots):
    arguments = f"audit race --games 200 --seed 3 --json --pack {boots}"

    assert cli(arguments, "--workers 2").json == cli(arguments).json


def test_progress_is_told_and_can_stop_it(boots, cli):
    game, stages, played = driftdeck.load("race", pack=boots), [], []
    found = audit(Runner(), game, 1, 100, played.append, lambda *stage: stages.append(stage))

    def stop(games):
        raise InterruptedError

    assert [name for name, _ in stages] == ["Giving each boot", "Finding fair costs"]
    assert found["games"] == sum(played) <= sum(games for _, games in stages)
    with pytest.raises(InterruptedError):
        audit(Runner(), game, 1, 100, stop)


def test_what_cannot_be_done_is_named(cli, boots):
    assert "Space Bastards has no audit" in cli("audit space-bastards", status=2).err
    assert "should end in .html" in cli("matchups xia --out matrix.png", status=2).err
    assert "Planet Plunder has no matchups" in cli("matchups planet-plunder", status=2).err
    assert (
        "Matchups are played by two"
        in cli("tune xia --vary fame_price=1000..2000 --target even-matchups --out x", status=2).err
    )
    assert "of seed 1, with nothing given, raised KeyError" in (
        cli("audit race --seed 1 --option brittle=yes --pack", boots, status=1).err
    )


def test_the_matrix_is_row_against_column(cli, boots):
    found = cli("matchups race --games 100 --seed 1 --json --out page.html --pack", boots).json

    wins = np.array(found["wins"])
    assert found["armies"] == ["Clogs", "Sandals", "<b>Wings</b>", "Lead"]
    assert wins + wins.T == pytest.approx(np.ones((4, 4)))
    assert found["low"][2][0] > 0.7
    assert found["low"][0][1] < 0.5 < found["high"][0][1]
    assert sorted(found["uneven"]) == [[0, 3], [1, 3], [2, 0], [2, 1], [2, 3]]
    assert "5 of 6 matchups are uneven" in Path("page.html").read_text()
    assert "<b>Wings</b> wins most" in cli("matchups race --games 20 --seed 1 --pack", boots).out


@pytest.mark.slow
def test_tune_evens_the_matrix(cli, pack, race):
    pack("two", 'goal = 30\nhead_start = 1\nrows = "all"', boots="name,boost,cost\nClogs,0,0\nWings,8,0\n")
    arguments = "tune race --pack two --vary boots.Wings.cost=0..16/4 --target even-matchups"
    found = cli(arguments, "--games 200 --seed 1 --out new --json").json

    assert found["after"] == {"boots.Wings.cost": 8}
    assert found["aims"][0]["name"] == "Clogs against Wings"
    assert found["aims"][0]["before"]["high"] < 0.3
    assert found["verdict"] == "met"
