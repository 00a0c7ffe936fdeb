import json
import os
from pathlib import Path

import driftdeck
from driftdeck.engine.record import parse_record, record_text
from driftdeck.engine.story import log_lines
from driftdeck.games import match_of
from driftdeck.lab import batch
from driftdeck.lab.simulate import Run, simulate
from tests.support.playing import ROOT, command, new_match, play_on, random_decisions

GAMES = 3


def line_up(game):
    return ["search:iterations=3", "greedy", "random", "random", "random"][: game.players]


def test_fault_14_the_same_seed_gives_the_same_games_everywhere(game):
    """One worker or two, either hash seed, and the installed build or the uncompiled source."""
    arguments = ["simulate", game.name, "--seats", ",".join(line_up(game)), "--games", GAMES, "--seed", 11, "--json"]
    arguments += [f"--option={name}={value}" for name, value in game.options.items()]
    uncompiled = {**os.environ, "PYTHONPATH": str(ROOT / "src"), "PYTHONHASHSEED": "2"}
    pooled = command(*arguments, "--workers", 2, env={**os.environ, "PYTHONHASHSEED": "1"})
    plain = command(*arguments, "--workers", 1, env=uncompiled)

    assert command("--version", env=uncompiled).stdout.endswith("pure Python\n")
    assert pooled.stdout == plain.stdout
    assert json.loads(plain.stdout)["digest"] == f"{simulate(Run(game, line_up(game), GAMES, 11)).digest:016x}"
    assert simulate(Run(game, line_up(game), GAMES, 12)).digest != int(json.loads(plain.stdout)["digest"], 16)


def test_the_fast_loop_plays_the_games_of_the_public_interface(game):
    total = decisions = capped = 0
    wins_by_seat, wins_by_bot = [0] * game.players, [0] * game.players
    for number in range(GAMES):
        seed = batch.game_seed(11, number)
        bots = [driftdeck.bot(spec, batch.bot_seed(seed, entrant)) for entrant, spec in enumerate(line_up(game))]
        state, digest = game.new(seed), number
        while state.to_act():
            seat = state.to_act()[0]
            move = bots[(seat - number) % game.players].choose(state.seen_by(seat))
            state.apply(seat, move)
            digest = batch.digest_move(digest, seat, move)
            decisions += 1
        total += digest
        capped += state.result().capped
        for winner in (winners := state.result().winners):
            wins_by_seat[winner] += 1 / len(winners)
            wins_by_bot[(winner - number) % game.players] += 1 / len(winners)

    tally = simulate(Run(game, line_up(game), GAMES, 11))
    assert (tally.digest, tally.decisions, tally.capped) == (total % 2**64, decisions, capped)
    assert [round(wins, 6) for wins in tally.wins_by_seat + tally.wins_by_bot] == [
        round(wins, 6) for wins in wins_by_seat + wins_by_bot
    ]


def test_fault_14_asking_a_bot_changes_no_later_roll(game):
    advised, alone = game.new(5), game.new(5)
    for number, (seat, move) in enumerate(random_decisions(alone, 5)):
        if number % 25 == 0:
            driftdeck.bot("search:iterations=5").choose(advised.seen_by(seat))
        advised.apply(seat, move)

    assert advised.to_dict() == alone.to_dict()


def test_a_record_replays_to_the_same_game(game):
    match = play_on(new_match(game, 2**64 - 1))
    replayed = match_of(parse_record(record_text(match.record()).encode()))

    assert replayed.state.to_dict() == match.state.to_dict()
    assert replayed.events == match.events


def test_the_recorded_playthrough_is_unchanged(game, kit, request):
    """After a deliberate change to the rules or their wording, run with --update-playthroughs and read the diff."""
    path = Path(kit.__file__).parent / "playthroughs" / f"{request.node.callspec.id}.txt"
    if path.exists() and not request.config.getoption("--update-playthroughs"):
        lines = [line.split(" ", 2) for line in path.read_text("utf-8").splitlines() if line.startswith("> ")]
        script = [(int(seat), notation) for _, seat, notation in lines]
    else:
        assert request.config.getoption("--update-playthroughs"), f"{path} is missing"
        script = play_on(new_match(game, 7)).moves

    match, told, story = new_match(game, 7), 0, []
    for step in [None, *script]:
        if step:
            story.append(f"> {step[0]} {step[1]}")
            match.play(*step)
        story += [f"# {line.text}" if line.heading else f"    {line.text}" for line in log_lines(match, 0, told)]
        told = len(match.events)
    story.append(f"# {match.state.result()}")

    if request.config.getoption("--update-playthroughs"):
        path.parent.mkdir(exist_ok=True)
        path.write_text("\n".join(story) + "\n", "utf-8")
    assert story == path.read_text("utf-8").splitlines()
