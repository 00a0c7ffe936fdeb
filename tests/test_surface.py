"""The public surface is exactly what the manual lists. Once a name is released, it can never be taken away."""

import re
from collections.abc import Mapping
from importlib import import_module

import pytest
from typer.main import get_command

import driftdeck
from driftdeck.adapters import Features
from driftdeck.bots import LEVELS
from driftdeck.cli.app import app
from driftdeck.engine.box import Box
from driftdeck.engine.history.record import Record
from driftdeck.games import BUNDLED, find_box
from driftdeck.web.app import create_app
from driftdeck.web.server.site import Site
from tests.support.commands import cli as cli
from tests.support.fixtures import FIXTURES
from tests.support.manual import PAGES, listed, names, rows, text_of
from tests.support.playing import ROOT

GAME = "planet-plunder"


def members(*things, beyond=object):
    return {name for thing in things for name in dir(thing) if not name.startswith("_")} - set(dir(beyond))


def test_the_python_names():
    game = driftdeck.load(GAME)
    state, classes = game.new(1), {"Game", "State", "Result", "Bot", "Seen"}

    assert members(driftdeck) == set(driftdeck.__all__) == listed("Function") | classes | {"BadInput", "IllegalMove"}
    assert all(getattr(driftdeck, name) for name in driftdeck.__all__)
    assert members(game) == listed("Member of `Game`")
    assert members(state) == listed("Member of `State`")
    assert members(state.seen_by(0)) == listed("Member of `Seen`")
    assert members(driftdeck.Result([], [], "", False)) == listed("Member of `Result`")
    assert members(*map(driftdeck.bot, LEVELS)) == listed("Member of `Bot`")
    assert {f'"{name}"' for name in LEVELS} <= names(text_of("python.md"))
    assert members(driftdeck.BadInput(), driftdeck.IllegalMove(""), beyond=ValueError) == {"rule"}
    assert members(Box) | set(Box.__annotations__) == listed("Member of `Box`")
    assert set(Record.model_fields) == listed("Key of a record")


def test_the_adapters_names():
    import pyspiel
    from gymnasium import Env
    from pettingzoo import AECEnv

    from driftdeck.adapters import gymnasium, openspiel, pettingzoo

    openspiel.register()
    spiel, features = pyspiel.load_game("driftdeck_planet_plunder"), Features(driftdeck.load(GAME))
    asked_for = {*Env.__annotations__, *AECEnv.__annotations__, "render_mode", "make_py_observer"}
    added = (
        members(gymnasium.env(GAME), beyond=Env)
        | members(pettingzoo.env(GAME).unwrapped, beyond=AECEnv)
        | members(spiel, beyond=pyspiel.Game)
        | members(spiel.new_initial_state(), beyond=pyspiel.State)
    )
    exports = {
        "adapters": ["Features"],
        "adapters.gymnasium": ["env"],
        "adapters.openspiel": ["register"],
        "adapters.pettingzoo": ["env"],
        "conformance": ["suite"],
    }

    assert {module: import_module(f"driftdeck.{module}").__all__ for module in exports} == exports
    assert added - asked_for == listed("Attribute beyond the framework's")
    assert members(features, beyond=Mapping) == listed("Member of `Features`")
    assert members(features["hand"]) == listed("Member of a feature")
    assert members(features["hand"].axes[0]) == listed("Member of an axis")


def test_the_commands_and_flags():
    def flags_of(command, words):
        if command.callback:
            yield words, {flag for each in command.params for flag in each.opts if flag.startswith("-")}
        for name, below in getattr(command, "commands", {}).items():
            yield from flags_of(below, f"{words} {name}")

    table = text_of("commands.md").partition("\n\n")[2].partition("\n\n")[0].splitlines()[2:]
    documented = {re.search(r"driftdeck( [a-z]+)*", row)[0]: names(row.split("|")[3]) for row in table}

    assert dict(flags_of(get_command(app), "driftdeck")) == documented


@pytest.mark.parametrize(
    ("command", "arguments"),
    [
        ("replay", [FIXTURES / f"records/format-1-{GAME}.json"]),
        ("simulate", [GAME, "--games 1"]),
        ("report", [FIXTURES / f"simulations/format-1-{GAME}", "--skill-games 0"]),
        ("compare", [GAME, "--games 2 --pack", FIXTURES / "packs/edited-1"]),
        ("tune", [GAME, "--vary target=8..9 --target length=9 --trials 1 --games 10 --confirm 10 --out tuned"]),
        ("pack check", ["spaceshipped"]),
        ("pack show", [GAME]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_json_keys(command, arguments, cli):
    assert set(cli(command, *arguments, "--json").json) == listed(f"`{command} --json`")


def test_the_routes_and_their_fields():
    schema = create_app(None, Site()).openapi()
    operations = {
        f"{verb.upper()} {re.sub('{.*?}', '{}', path)}": operation
        for path, verbs in schema["paths"].items()
        for verb, operation in verbs.items()
    }
    asked = {each["name"] for it in operations.values() for each in it.get("parameters", []) if each["in"] == "query"}
    fields = {field for model in schema["components"]["schemas"].values() for field in model.get("properties", {})}
    words = set(re.findall(r"\w+", " ".join(names(text_of("http.md")))))

    assert set(operations) == {re.sub("{.*?}", "{}", name) for row in rows("Route") for name in names(row[0])}
    assert (asked | fields) - words == set()


@pytest.mark.parametrize("name", BUNDLED)
def test_a_games_options(name):
    box = find_box(name)
    page = (box.folder / "rules.md").read_text("utf-8")

    assert [option for option in box.options_model.model_fields if f"`{option}" not in page] == []


def test_the_environment_variables():
    def variables(paths):
        return {name for path in paths for name in re.findall(r"\bDRIFTDECK_[A-Z_]+", path.read_text("utf-8"))}

    read = variables((ROOT / "src").rglob("*.py"))

    assert read == {"DRIFTDECK_DATA", "DRIFTDECK_BUILD"}  # the second is private
    assert variables([ROOT / "setup.py"]) | read <= variables(PAGES)
