from driftdeck.bots.playouts import Playouts
from driftdeck.engine.dice import Dice
from driftdeck.engine.game import legal_moves, position_in, rules_of
from driftdeck.games.space_bastards.bot.voyages import target_of
from tests.games.space_bastards.positions import PLANETS, acting, on, position
from tests.support.playing import play


def playouts(state):
    return Playouts(rules_of(state), position_in(state), 0, legal_moves(state, 0), 1)


def test_a_voyage_lands_its_passengers_where_it_is_bound():
    start = position({"grubble": {0: "toadling*3"}}, number=3)
    rules, landed = rules_of(start), set()
    for goal in rules.goals(position_in(start), 0):
        state, planet = start.sample(0, 1), PLANETS[target_of(goal)]
        while state.to_act() == [0]:
            state.apply(0, rules.pursue(position_in(state), 0, goal, legal_moves(state, 0), Dice(1)))
        landed.add((planet, on(state, planet, 0)["toadling"]))

    assert landed == {(planet, count) for planet in PLANETS[1:4] + PLANETS[6:9] for count in (1, 2)}


def test_a_passenger_is_weighed_only_with_somewhere_to_go():
    state = position({"grubble": {0: "toadling*2 spud"}}, number=3)
    found = playouts(state)
    goals = [plan.goal for plan in found.plans if plan is not found.habit and "embark" in state.notation(0, plan.move)]

    assert len(set(goals)) == len(goals) == 4 * 6  # four sets of passengers, and six planets in range
    assert found.habit.goal not in goals


def test_searchs_usual_replacement_sets_up_diplomacy():
    state = acting("replacement", {"old-smoky": {0: "spud*3", 1: "cactusoid*3"}})

    assert state.notation(0, playouts(state).habit.move) == "replace diplomacy right with cactusoid"


def test_rollouts_expect_many_choices_of_a_rival_whatever_it_has_sealed():
    twins = [
        position({"brine": dict.fromkeys(range(3), "toadling spud")}, number=2, used={1: "trade"}) for _ in range(2)
    ]
    play(twins[1], 1, "choose war")
    guesses = [[playouts(twin).world(number).players[1].chosen for number in range(30)] for twin in twins]

    assert guesses[0] == guesses[1]
    assert len(set(guesses[0])) > 3
    assert not any(cards & position_in(twins[0]).players[1].used for cards in guesses[0])
