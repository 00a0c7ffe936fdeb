"""A seed gives one game, wherever and however it is played."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

import pytest

from driftdeck.bots import bot
from driftdeck.conformance import uncompiled
from driftdeck.conformance.cases import Case, cases_of
from driftdeck.conformance.playing import new_match, play_on
from driftdeck.engine.history.record import parse_record, record_text
from driftdeck.engine.history.story import log_lines
from driftdeck.engine.parts import parts_of
from driftdeck.games import match_of
from driftdeck.lab.running import batch
from driftdeck.lab.simulate import Run, simulate

GAMES = 3


def _line_up(case: Case) -> list[str]:
    """Search plays whole games in the usual set-up only, because it costs as much as all else together."""
    bots = ["search:iterations=3", "greedy"] if case.is_usual else ["greedy"]
    return (bots + ["random"] * case.game.players)[: case.game.players]


def _json_from_python(*arguments: str, hash_seed: int) -> Any:
    environment = {**os.environ, "PYTHONHASHSEED": str(hash_seed)}
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, env=environment, timeout=900)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_two_workers_play_the_games_of_one(usual: Case) -> None:
    game, seats = usual.game, _line_up(usual)
    arguments = ["simulate", game.name, f"--seats={','.join(seats)}", f"--games={GAMES}", "--seed=11", "--json"]
    for name, value in getattr(usual.kit, "OPTIONS", {}).items():
        arguments.append(f"--pack={value}" if name == "pack" else f"--option={name}={value}")
    pooled = _json_from_python("-m", "driftdeck", *arguments, "--workers=2", hash_seed=1)
    alone = simulate(Run(game, seats, GAMES, 11))

    assert (pooled["digest"], pooled["decisions"]) == (f"{alone.digest:016x}", alone.decisions)
    assert (pooled["wins_by_seat"], pooled["wins_by_bot"]) == (alone.wins_by_seat, alone.wins_by_bot)
    assert len({simulate(Run(game, ["random"] * game.players, GAMES, seed)).digest for seed in (11, 12)}) == 2


def test_the_uncompiled_source_plays_the_same_games(usual: Case) -> None:
    """Every set-up, in one process with another hash seed."""
    plan = [(case, GAMES if case.is_usual else 1) for case in cases_of(usual.name, usual.kit)]
    request = [usual.name, parts_of(usual.game).box.folder, [(case.settings, games) for case, games in plan]]
    reply = _json_from_python("-P", uncompiled.__file__, json.dumps(request, default=str), hash_seed=2)

    assert reply["build"] == ".py"
    for (case, games), theirs in zip(plan, reply["traces"], strict=True):
        assert theirs == json.loads(json.dumps(uncompiled.trace(case.game, games))), case.id


def test_the_fast_loop_plays_the_games_of_the_public_interface(case: Case) -> None:
    game = case.game
    total = decisions = capped = 0
    wins_by_seat, wins_by_bot = [0.0] * game.players, [0.0] * game.players
    for number in range(GAMES):
        seed = batch.game_seed(11, number)
        entrants = batch.entrants_of("orders", number, game.players)
        seeds = [batch.bot_seed(seed, (seat - number) % game.players) for seat in range(game.players)]
        bots = [bot(_line_up(case)[entrant], own) for entrant, own in zip(entrants, seeds, strict=True)]
        state, digest = game.new(seed), number
        while (result := state.result()) is None:
            seat = state.to_act()[0]
            move = bots[seat].choose(state.seen_by(seat))
            state.apply(seat, move)
            digest = batch.digest_move(digest, seat, move)
            decisions += 1
        total += digest
        capped += result.capped
        for winner in result.winners:
            wins_by_seat[winner] += 1 / len(result.winners)
            wins_by_bot[entrants[winner]] += 1 / len(result.winners)

    tally = simulate(Run(game, _line_up(case), GAMES, 11))
    assert (tally.digest, tally.decisions, tally.capped) == (total % 2**64, decisions, capped)
    assert tally.wins_by_seat + tally.wins_by_bot == pytest.approx(wins_by_seat + wins_by_bot)


def test_asking_a_bot_changes_no_later_roll(case: Case) -> None:
    advised, alone = case.game.new(5), case.game.new(5)
    for seat, move, examined in case.walk(alone, 5, 20):
        if examined:
            bot("search:iterations=3").choose(advised.seen_by(seat))
        advised.apply(seat, move)

    assert advised.to_dict() == alone.to_dict()


def test_a_record_replays_to_the_same_game(case: Case) -> None:
    match = play_on(new_match(case.game, 2**64 - 1))
    replayed = match_of(parse_record(record_text(match.record()).encode()))

    assert replayed.state.to_dict() == match.state.to_dict()
    assert replayed.events == match.events


def test_the_recorded_playthrough_is_unchanged(case: Case, request: pytest.FixtureRequest) -> None:
    """After a deliberate change to the rules or their wording, run with --update-playthroughs and read the diff."""
    path = Path(case.from_kit("__file__")).parent / "playthroughs" / f"{case.id}.txt"
    updating = request.config.getoption("--update-playthroughs", False)
    if updating:
        script = play_on(new_match(case.game, 7)).moves
    else:
        assert path.exists(), f"{path} is missing: run with --update-playthroughs"
        lines = [line.split(" ", 2) for line in path.read_text("utf-8").splitlines() if line.startswith("> ")]
        script = [(int(seat), notation) for _, seat, notation in lines]

    match, told, story = new_match(case.game, 7), 0, []
    for step in [None, *script]:
        if step:
            story.append(f"> {step[0]} {step[1]}")
            match.play(*step)
        story += [f"# {line.text}" if line.heading else f"    {line.text}" for line in log_lines(match, 0, told)]
        told = len(match.events)
    story.append(f"# {match.state.result()}")

    if updating:
        path.parent.mkdir(exist_ok=True)
        path.write_text("\n".join(story) + "\n", "utf-8")
    assert story == path.read_text("utf-8").splitlines()
