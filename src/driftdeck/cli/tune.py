import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from driftdeck.cli.arguments import AsJson, Bots, Cluster, GameName, Options, Pack, RulesVersion, Seed, Workers
from driftdeck.cli.running import progress_bar, run_of, runner_for
from driftdeck.cli.setups import Setups
from driftdeck.cli.writing import shown

CONFIRMING_FACTOR = 4
VERDICTS = {
    "met": "The target is met on fresh seeds.",
    "unsure": "The target may be met: on fresh seeds, an interval reaches past the tolerance. More games would tell.",
    "missed": "The target is missed on fresh seeds. Try wider ranges, other numbers or more games.",
}


def tune(
    game: GameName,
    vary: Annotated[
        list[str], typer.Option(metavar="NAME=LOW..HIGH", help="A number to search: a setting, or TABLE.ROW.COLUMN.")
    ],
    target: Annotated[
        list[str],
        typer.Option(metavar="AIM", help="even-seats, even-matchups, length=N, win-rate=P% or TABLE.NAME=P%."),
    ],
    out: Annotated[Path, typer.Option(metavar="PATH", help="For the new pack: a new folder, or a new .xlsx.")],
    trials: Annotated[int, typer.Option(min=1, max=10_000, metavar="N", help="The most packs to try.")] = 20,
    games: Annotated[int, typer.Option(min=10, max=10**9, metavar="N", help="Games for each trial.")] = 1000,
    confirm: Annotated[
        int | None,
        typer.Option(min=10, max=10**10, metavar="N", help="Fresh games for the best. By default, four trials' worth."),
    ] = None,
    seats: Bots = None,
    seed: Seed = None,
    workers: Workers = None,
    cluster: Cluster = None,
    pack: Pack = None,
    rules_version: RulesVersion = None,
    option: Options = None,
    setup: Setups = None,
    as_json: AsJson = False,
) -> None:
    """Search some of a pack's numbers for a target, and write the best pack found."""
    from driftdeck.lab.tuning.knobs import read_knobs
    from driftdeck.lab.tuning.targets import read_target
    from driftdeck.lab.tuning.tune import Tuner, load_optuna
    from driftdeck.packs import writing

    run = run_of(game, seats, games, seed, pack, option, setup, rules_version)
    knobs = read_knobs(run.parts.content, vary)
    aims = [aim for text in target for aim in read_target(run, text)]
    writing.check_destination(out)
    load_optuna()
    confirm = confirm or CONFIRMING_FACTOR * games
    most_games = (trials + 1) * games + 2 * confirm
    with runner_for(workers, cluster, games) as runner, progress_bar("Tuning", most_games) as advance:
        tuned = Tuner(runner, run, knobs, aims, advance).tune(trials, confirm)
    if as_json:
        print(json.dumps(tuned.data, indent=2))
    else:
        _print(tuned.data)
    writing.export(run.parts.box, tuned.content, out)
    print(f"Wrote {shown(out)}", file=sys.stderr)


def _print(data: dict[str, Any]) -> None:
    from driftdeck.lab.analysis import wording

    def told(estimate: dict[str, Any], is_rate: bool) -> str:
        if is_rate:
            return wording.share(estimate)
        return f"{wording.amount(estimate['value'])} ({wording.interval(estimate, False)})"

    print(VERDICTS[data["verdict"]])
    for name, value in data["after"].items():
        was = data["before"][name]
        print(f"  {name} stays {value}" if value == was else f"  {name} is {value}, not {was}")
    for aim in data["aims"]:
        wanted, within = (wording.amount(aim[key], aim["is_rate"]) for key in ("target", "tolerance"))
        print(f"{aim['name']}: aimed at {wanted}, give or take {within.replace('%', ' points')}")
        print(f"  before  {told(aim['before'], aim['is_rate'])}\n  after   {told(aim['after'], aim['is_rate'])}")
    if any(each["count"] for each in data["capped"].values()):
        before, after = (wording.share(data["capped"][when]) for when in ("before", "after"))
        print(f"Games at the round limit, which are left out\n  before  {before}\n  after   {after}")
    invalid = f" {data['invalid_trials']} more made no valid pack." * bool(data["invalid_trials"])
    print(f"{len(data['trials'])} packs had {wording.games(data['games'])} each, from seed {data['seed']}.{invalid}")
