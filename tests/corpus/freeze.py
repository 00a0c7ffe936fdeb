"""Freezes a corpus from what `tests.corpus.search` left in FOLDER: python -m tests.corpus.freeze STEP FOLDER GAME...

choose   keeps whatever reaches a new branch of the rules, or a new part of a save.
measure  says which lines of the rules the kept corpus reaches.

Both need the uncompiled source.
"""

import sys
from pathlib import Path

import coverage

import driftdeck
from driftdeck.engine.history.match import Match
from driftdeck.engine.history.record import check_record
from driftdeck.games import game_of, match_of
from tests.corpus import lines, plan
from tests.corpus.search import parts

WHOLE = 150  # a record is played to its end if that is within this many moves of the last that it is kept for


def watch(name):
    """Starts to measure the game's rules, which must not have been imported yet."""
    folder = Path(driftdeck.__file__).parent / "games" / name.replace("-", "_")
    rules = [
        str(path)
        for path in folder.rglob("*.py")
        if path.read_text("utf-8").startswith("# compiled") and not plan.NOT_RULES & {path.stem, path.parent.name}
    ]
    watcher = coverage.Coverage(data_file=None, branch=True, include=rules, config_file=False)
    watcher.start()
    return watcher, rules


def branches(watcher):
    return sum(map(len, watcher._collector.data.values()))  # `get_data` is too slow to call after each move


def traced(name, line):
    game = lines.load(name, line["variant"])
    state = game.from_dict(line["state"]) if "state" in line else game.new(line["seed"])
    for seat, move, _ in line.get("refused", []):
        lines.refusal(state, seat, move)
    return line | {"trace": dict(lines.trace(state, line["moves"]))}


def choose_states(name, found, watcher):
    met = set()
    for line in found:
        before, new = branches(watcher), set(parts(line["state"])) - met
        line = traced(name, line)
        if new or branches(watcher) > before:
            met |= new
            yield line


def choose_records(found, watcher):
    """Only a record makes the rules tell their events. Each is cut after its last move that does something new."""
    for record in map(check_record, found):
        match, wanted = Match(game_of(record), record.seats, int(record.seed)), 0
        for seat, notation in record.moves:
            before = branches(watcher)
            match.play(seat, notation)
            wanted = len(match.moves) if branches(watcher) > before else wanted
        if wanted and len(record.moves) - wanted < WHOLE:
            yield record.model_dump(mode="json")
        elif wanted:
            match = Match.replay(match.game, record, wanted)
            match.commit(match.prepare_resignation(match.state.to_act()[0], None))
            yield match.record().model_dump(mode="json")


def choose(name, folder):
    watcher, _ = watch(name)
    found = lines.read(folder / f"{name}.found.json.xz")
    games = [traced(name, line) for line in found["games"]]
    states = list(choose_states(name, found["states"], watcher))
    records = list(choose_records(found["records"], watcher))
    watcher.stop()
    lines.write(folder / f"{name}.json.xz", found | {"games": games, "states": states, "records": records})


def measure(name, folder):
    watcher, rules = watch(name)
    corpus = lines.read(folder / f"{name}.json.xz")
    for line in corpus["games"] + corpus["states"]:
        traced(name, line)
    for record in corpus["records"]:
        match_of(check_record(record))
    watcher.stop()
    statements = missed = 0
    for path in sorted(rules):
        _, every, _, missing, ranges = watcher.analysis2(path)
        statements, missed = statements + len(every), missed + len(missing)
        if missing:
            print(f"{path}: {ranges}")
    print(f"{name}: {statements - missed} of {statements} lines, {1 - missed / statements:.1%}")


if __name__ == "__main__":
    step, folder, *names = sys.argv[1:]
    for name in names:
        {"choose": choose, "measure": measure}[step](name, Path(folder))
