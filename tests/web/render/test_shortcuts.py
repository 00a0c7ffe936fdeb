"""Every way of drawing or sending less gives what the long way gives."""

import asyncio
import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jinja2 import Environment, StrictUndefined

import driftdeck
from driftdeck.engine.game import stand_in
from driftdeck.engine.history.match import Match
from driftdeck.engine.presenter import Names
from driftdeck.games import game_of
from driftdeck.tables.bots.sending import Parcel
from driftdeck.web.play.wire import Wire
from driftdeck.web.render import replay
from driftdeck.web.render.edits import edited, edits
from driftdeck.web.render.rendering import environment
from driftdeck.web.render.screen import Screen, seat_labels
from tests.support.playing import new_match, play_on

MOVES = 90
PIECES = st.sampled_from(['<li class="deed seat-1">', "Ada 🚀 placed Mars. " * 3, "</li>\n", '"', "7", "é" * 70])


@pytest.fixture(scope="module", params=driftdeck.game_names())
def played(request):
    game = driftdeck.load(request.param)
    match = play_on(new_match(game, 3, ["human"] * game.players), until=lambda it: len(it.moves) == MOVES)
    match.seats[0] = match.seats[0].model_copy(update={"name": "<Ada> & 'Bo' \"🚀\""})
    return match


@given(st.lists(PIECES, max_size=40), st.lists(PIECES, max_size=40))
def test_edits_turn_the_old_markup_into_the_new(old, new):
    old, new = "".join(old), "".join(new)

    assert edited(old, edits(old, new)) == new


def test_a_small_change_to_a_large_region_is_sent_in_a_few_letters():
    old = "".join(f'<path data-pick="hex:{number}" aria-label="Space {number}"/>' for number in range(500))

    assert len(str(edits(old, old.replace("Space 250", "A comet")))) < 100


def test_a_page_that_has_followed_a_game_holds_what_plain_jinja_draws_afresh(played):
    ours, record = environment(), played.record()
    plain = Environment(loader=ours.loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    plain.lstrip_blocks, plain.filters, plain.globals = True, ours.filters, ours.globals
    match = Match.replay(played.game, record, 0)
    pages = {reader: (Screen(), Wire(), Wire(), {}) for reader in (0, match.game.players - 1, None)}
    for number, move in enumerate(record.moves, start=1):
        match.play(*move)
        for reader, (screen, server, page, regions) in pages.items():
            received = page.read(server.write(frame := screen.frame(match, reader, {})))
            assert received["flights"] == frame["flights"]
            regions |= received["regions"]
        if number % 30 == 0:
            fresh = Match.replay(game_of(record), record, number)
            known = {**fresh.parts.presenter.constants(), "seats": seat_labels(fresh)}
            macros = plain.get_template(f"{match.game.name}/table.html").make_module(known)
            for reader, (*_, regions) in pages.items():
                view, latest = fresh.state.view(reader), (it.seen_by(reader) for it in reversed(fresh.events))
                board = fresh.parts.presenter.regions(view, Names(fresh.names, reader))
                board |= fresh.parts.presenter.aftermath(latest, view)
                assert regions == {name: getattr(macros, it.macro)(**it.arguments) for name, it in board.items()}


def test_a_replay_shows_any_move_from_a_state_near_it(played, monkeypatch):
    record, last, counts = played.record(), len(played.moves), []
    play = replay._played
    monkeypatch.setattr(replay, "_played", lambda state, moves: counts.append(len(moves)) or play(state, moves))
    shown = replay.Replay(played, 0)
    asyncio.run(shown.frame(played, last - 1, 0, ""))
    for at in [last, 0, *random.Random(0).sample(range(last), 4)]:
        counts.clear()
        frame = asyncio.run(shown.frame(played, at, 0, ""))
        afresh = Screen().frame(Match.replay(played.game, record, at), 0, {})

        assert (frame["regions"], frame["log"]["html"].split()) == (afresh["regions"], afresh["log"]["html"].split())
        assert sum(counts) < replay.STRIDE


def test_a_worker_is_sent_just_what_the_seat_knows_and_builds_its_game_once(played):
    match = Match.replay(played.game, played.record(), len(played.moves) - 1)
    seen = match.state.seen_by(match.state.to_act()[0])
    one, other = (pickle.loads(pickle.dumps(Parcel(pickle.dumps(match.game), seen))) for _ in range(2))

    assert (stand_in(one).to_dict(), one.seat) == (stand_in(seen).to_dict(), seen.seat)
    assert one.game is other.game
