"""Each version of a game's rules plays on as it was, whatever later ones add or change."""

import json
import pickle
import shutil
from typing import ClassVar

import pytest
from pydantic import Field

import driftdeck
from driftdeck import BadInput, games
from driftdeck.engine.box import Version
from driftdeck.engine.history.match import Match
from driftdeck.engine.history.record import Seat
from driftdeck.tables.live.guides import guide_of
from tests.support.commands import cli as cli
from tests.support.fixtures import FIXTURES

SHIPPED, PLUNDER = "spaceshipped", "planet-plunder"
Plunder = type(games.find_box(PLUNDER))
(Planet,) = Plunder.content_model.model_fields["planets"].annotation.__args__


class NewPlanet(Planet):
    moons: int = Field(0, ge=0, le=9, description="A column that version 2 adds.")


class NewContent(Plunder.content_model):
    target: int = Field(ge=5, le=20, description="A limit that version 2 tightens.")
    planets: list[NewPlanet]


class NewOptions(Plunder.options_model):
    eclipse: bool = False


class OldContent(NewContent):
    target: int = Field(ge=1, le=99)
    planets: list[Planet]


class OldOptions(NewOptions):
    eclipse: ClassVar[bool] = False


class Sequel(Plunder):
    folder = None
    rules_version, content_model, options_model = 2, NewContent, NewOptions
    earlier_versions = (Version(1, "there are no moons", None, OldContent, OldOptions),)


def forget_games():
    for cached in (games._newest_box, games._bundled_pack, guide_of):
        cached.cache_clear()


@pytest.fixture
def sequel(tmp_path, monkeypatch):
    """Planet Plunder gets a version 2, with other numbers, a new column, a new option and a tighter limit."""
    folder = shutil.copytree(games.find_box(PLUNDER).folder, tmp_path / "game", ignore=shutil.ignore_patterns("*.py*"))
    if not (folder / "versions/v1").exists():
        shutil.copytree(folder / "pack", folder / "versions/v1/pack")
    settings = folder / "pack/pack.toml"
    settings.write_text(settings.read_text().replace("starting_hand = 5", "starting_hand = 4"))
    for home, target in ((folder, 6), (folder / "versions/v1", 3)):
        write_pack(home / "packs/short", f"target = {target}")
    monkeypatch.setattr(Sequel, "folder", folder)
    monkeypatch.setitem(games.BUNDLED, PLUNDER, f"{__name__}:Sequel")
    forget_games()
    yield
    forget_games()


def write_pack(folder, settings):
    folder.mkdir(parents=True)
    (folder / "pack.toml").write_text(settings)
    return folder


def content(game):
    return Match(game, [Seat(name=f"P{seat}") for seat in range(game.players)], 0).record().pack


def test_a_state_of_release_1_opens_whatever_the_newest_version_has_become(sequel):
    saved = json.loads((FIXTURES / f"states/format-1-{PLUNDER}.json").read_text())
    record = json.loads((FIXTURES / f"records/format-1-{PLUNDER}.json").read_text())
    newest = driftdeck.load(PLUNDER, len(record["seats"]), **record["options"])
    state = pickle.loads(pickle.dumps(newest)).from_dict(saved)

    assert (newest.rules_version, content(newest)["starting_hand"], newest.options["eclipse"]) == (2, 4, False)
    assert (state.game.rules_version, content(state.game), state.game.options) == (1, record["pack"], record["options"])
    assert state.to_dict() == saved | {"rules_version": 1}


def test_a_version_knows_only_its_own_options(sequel):
    with pytest.raises(BadInput, match=r"Version 1 of the Planet Plunder rules has no option 'eclipse'\. Version 2"):
        driftdeck.load(PLUNDER, rules_version=1, eclipse=True)


def test_a_pack_is_laid_over_its_own_version_and_checked_by_its_limits(sequel, tmp_path):
    old = driftdeck.load(PLUNDER, pack=write_pack(tmp_path / "old", "target = 4"))
    new = driftdeck.load(PLUNDER, pack=write_pack(tmp_path / "new", "rules_version = 2\ntarget = 7"))

    assert [(game.rules_version, content(game)["starting_hand"]) for game in (old, new)] == [(1, 5), (2, 4)]
    with pytest.raises(BadInput, match="under version 2 of the rules: target"):
        driftdeck.load(PLUNDER, pack=tmp_path / "old", rules_version=2)
    assert content(driftdeck.load(PLUNDER, pack=tmp_path / "new", rules_version=1))["starting_hand"] == 4


def test_a_further_pack_follows_the_version_asked_for(sequel):
    old, new = (driftdeck.load(PLUNDER, pack="short", rules_version=version) for version in (1, None))

    assert [(game.rules_version, content(game)["target"]) for game in (old, new)] == [(1, 3), (2, 6)]
    assert content(new.from_dict(old.new(1).to_dict()).game) == content(old)


def test_a_guide_outlasts_an_edit_to_the_bundled_pack(sequel):
    assert content(guide_of(PLUNDER).game)["starting_hand"] == 5


@pytest.mark.parametrize("name", games.BUNDLED)
def test_every_guide_teaches_the_newest_rules_with_a_pack_of_its_own(name):
    assert (games.find_box(name).folder / "guide_pack/pack.toml").is_file()
    assert guide_of(name).game.rules_version == driftdeck.load(name).rules_version


@pytest.mark.parametrize("version", [0, 3, -1, 10**30])
def test_an_unknown_version_is_refused_with_those_that_exist(version, tmp_path):
    with pytest.raises(BadInput, match=r"no version .* of the SpaceShipped rules. This Driftdeck has: 1, 2\."):
        driftdeck.load(SHIPPED, rules_version=version)
    with pytest.raises(BadInput, match=r"mine, rules_version: .*has: 1, 2\."):
        driftdeck.load(SHIPPED, pack=write_pack(tmp_path / "mine", f"rules_version = {min(version, 3)}"))


@pytest.mark.parametrize("version", [1, 2])
def test_the_version_travels_with_pickles_records_and_saves(version):
    game = driftdeck.load(SHIPPED, rules_version=version)
    state, other = game.new(1), driftdeck.load(SHIPPED, rules_version=3 - version)
    copies = [
        pickle.loads(pickle.dumps(state)),
        pickle.loads(pickle.dumps(state.seen_by(0))).sample(1),
        other.from_dict(state.to_dict()),
        games.match_of(Match(game, [Seat(name="Ann")], 1).record()).state,
    ]

    assert state.seen_by(0).game is game
    assert [(each.game.rules_version, each.legal(0)) for each in copies] == [(version, state.legal(0))] * len(copies)


def test_a_simulation_keeps_its_version_in_workers_resumes_and_replays(cli, tmp_path):
    run = "simulate spaceshipped --seats random --seed 1 --json --games"
    old, new = cli(run, 8, "--rules-version 1").json, cli(run, 8).json
    cli(run, 4, "--rules-version 1 --out kept --workers 2")
    cli("replay kept --game 0 --save game.json")

    assert (old["rules_version"], new["rules_version"]) == (1, 2)
    assert cli(run, 8, "--out kept").json["digest"] == old["digest"] != new["digest"]
    assert json.loads((tmp_path / "game.json").read_text())["rules_version"] == 1


def test_check_tells_of_older_rules_and_export_brings_a_pack_up_to_date(cli, tmp_path):
    write_pack(tmp_path / "old", "crystal_price = 18")
    cli("pack export spaceshipped new --pack old")
    old, new = (cli("pack show --json", pack).json for pack in ("old", "new"))

    assert (old["rules_version"], new) == (1, old | {"rules_version": 2})
    assert "plays version 1 of the rules, in which a purchase can be paid" in cli("pack check old").out


def test_check_advises_an_export_only_if_the_pack_itself_is_old(cli, tmp_path):
    write_pack(tmp_path / "old", "crystal_price = 18")
    cli("pack export spaceshipped new --pack old")

    assert "To bring it up to date" in cli("pack check old").out
    assert "To bring it up to date" not in cli("pack check new --rules-version 1").out


def test_compared_packs_play_one_version(cli, tmp_path):
    write_pack(tmp_path / "old", "crystal_price = 20")
    cli("pack export spaceshipped new --pack old")
    compare = "compare spaceshipped --seats random --games 10 --json --pack old"

    assert "old is for version 1 and new is for version 2" in cli(compare, "--pack new", status=2).err
    for more in ("", "--pack new --rules-version 2"):
        assert all(row["a"] == row["b"] for row in cli(compare, more).json["rows"])


@pytest.mark.parametrize(
    ("asked", "with_pack", "played"), [(None, False, 2), (1, False, 1), (None, True, 1), (2, True, 2)]
)
def test_a_table_plays_the_version_asked_for_and_a_bare_pack_the_first(server, asked, with_pack, played):
    first = content(driftdeck.load(SHIPPED, rules_version=1))
    body = {"game": SHIPPED, "seats": ["human"], "pack": first if with_pack else None}
    made = server.http.post("/api/tables", json=body | ({"rules_version": asked} if asked else {})).json()

    assert server.http.get(f"/api/tables/{made['id']}").json()["rules_version"] == played


def test_set_up_says_that_a_pack_plays_older_rules_and_plays_them(server, tab):
    page = tab.open(f"/?game={SHIPPED}")
    form = page.locator(f"#set-up-{SHIPPED}")
    form.locator("[data-pack]").set_input_files(FIXTURES / f"packs/format-1-{SHIPPED}.xlsx")
    form.get_by_text("This pack plays version 1 of the rules").wait_for()
    form.get_by_role("button", name="Start the game").click()
    page.wait_for_url("**/t/*")

    assert server.store.load(page.url.rpartition("/")[2]).record.rules_version == 1
