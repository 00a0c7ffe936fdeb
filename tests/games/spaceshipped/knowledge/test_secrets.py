"""SS-4. Twins are packs with the same faces, in which those not yet seen are paired differently."""

import pytest

import driftdeck
from driftdeck.engine.content import id_of
from driftdeck.engine.history.story import log_lines
from driftdeck.engine.presenter import Names
from driftdeck.web.render.screen import Screen
from tests.games.spaceshipped.positions import bundled_pack, game_with, play, position, whole
from tests.support.playing import find_match, new_match

GAME = driftdeck.load("spaceshipped")


def twin_of(match):
    """The same deal and moves, on a pack that passes the backs of the unflipped cards round."""
    table, pack = whole(match.state), bundled_pack()
    cards = [card for card in pack["cards"] if id_of(card["name"]) not in table["flipped"] + table["colony_row"]]
    backs = [card["colony"] for card in cards]
    for card, back in zip(cards, backs[1:] + backs[:1], strict=True):
        card["colony"] = back
    twin = new_match(game_with(pack), match.seed, ["human"])
    for seat, notation in match.moves:
        twin.play(seat, notation)
    return twin


def all_that_is_shown(match):
    state, presenter, names = match.state, match.parts.presenter, Names(match.names, 0)
    seen = state.seen_by(0)
    return [
        [state.view(0), state.view(None), match.events, log_lines(match, 0), Screen().frame(match, 0, {})],
        [presenter.text_board(state.view(0), names), presenter.picks(seen, names), whole(state.sample(0, 4))],
        [(state.notation(0, move), presenter.label(seen, move, names)) for move in state.legal(0)],
        [driftdeck.bot(spec, seed=1).choose(seen) for spec in ("greedy", "search:iterations=15")],
    ]


@pytest.mark.rule("SS-4")
@pytest.mark.parametrize("turn", [1, 2, 5, 8])
def test_nothing_shown_depends_on_an_unseen_colony(turn):
    match = find_match(GAME, ["human"], lambda match: match.state.view(0)["turn"] == turn and not match.over)
    twin = twin_of(match)

    assert whole(twin.state)["backs"] != whole(match.state)["backs"]
    assert all_that_is_shown(twin) == all_that_is_shown(match)


@pytest.mark.rule("SS-4")
def test_nothing_shown_depends_on_the_front_of_a_dealt_colony():
    match, twin = new_match(GAME, 3), new_match(GAME, 3)
    saved = twin.state.to_dict()
    row, backs = saved["position"]["colony_row"], saved["position"]["backs"]
    row[0], row[2] = row[2], row[0]
    backs[row[0]], backs[row[2]] = backs[row[2]], backs[row[0]]
    twin.state = GAME.from_dict(saved)

    assert whole(twin.state) != whole(match.state)
    assert all_that_is_shown(twin) == all_that_is_shown(match)
    assert [card for card in row if card in str(all_that_is_shown(match)[0])] == []


@pytest.mark.rule("SS-4")
def test_a_sample_pairs_the_unseen_faces_afresh_and_keeps_the_seen():
    state = play(position(), "end turn")
    samples = [whole(state.sample(0, seed)) for seed in range(200)]

    assert state.view(0)["known_backs"] == {"cooks": "port-cooks", "radar": "port-radar"}
    assert {(each["backs"]["cooks"], each["backs"]["radar"]) for each in samples} == {("port-cooks", "port-radar")}
    assert len({each["backs"]["pilots"] for each in samples}) == 12
    assert {" ".join(each["colony_row"]) for each in samples} == {"cooks medics ketch", "cooks ketch medics"}


@pytest.mark.rule("SS-4")
def test_only_the_shuffle_is_random():
    state = GAME.new(1)
    dice, bot = state.to_dict()["dice"], driftdeck.bot("greedy")
    while state.to_act():
        state.apply(0, bot.choose(state.seen_by(0)))
    assert state.to_dict()["dice"] == dice
