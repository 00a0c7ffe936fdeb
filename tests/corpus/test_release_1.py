"""Release 1's games play as they did, for ever. Nothing here asks a bot to choose: see docs/stability.md."""

import json
from functools import cache

import pytest

from tests.corpus import lines
from tests.support.commands import cli as cli

GAMES = ["planet-plunder", "spaceshipped", "space-bastards", "dead-space", "xia"]
VERSION_1 = {"rules_version": 1}
every_game = pytest.mark.parametrize("name", GAMES)


@cache
def frozen(name):
    return lines.read(lines.RELEASE_1 / f"{name}.json.xz")


def check_trace(state, line, which):
    for where, found in lines.trace(state, line["moves"]):
        assert found == line["trace"][where], f"{which}, {line['variant']}: not release 1's {where}"


@every_game
def test_a_deal_offers_the_same_moves_and_ends_the_same(name):
    for number, line in enumerate(frozen(name)["games"]):
        game = lines.load(name, line["variant"] | VERSION_1)

        assert lines.deal(game, line["seed"]) == line["deal"], f"Game {number}, {line['variant']}"
        check_trace(game.new(line["seed"]), line, f"Game {number}")


@every_game
def test_a_saved_state_opens_whole_and_plays_on(name):
    for number, line in enumerate(frozen(name)["states"]):
        state = lines.load(name, line["variant"]).from_dict(line["state"])
        saved = state.to_dict()

        assert {key: saved[key] for key in line["state"]} == line["state"], f"State {number}"
        check_trace(state, line, f"State {number}")


@every_game
def test_a_move_is_refused_by_the_same_rule(name):
    for number, line in enumerate(frozen(name)["states"]):
        state = lines.load(name, line["variant"]).from_dict(line["state"])
        for seat, move, rule in line["refused"]:
            assert lines.refusal(state, seat, move).rule == rule, f"State {number}: {state.notation(seat, move)}"


@every_game
def test_a_record_replays_to_its_result(name, cli, tmp_path):
    for number, record in enumerate(frozen(name)["records"]):
        (path := tmp_path / f"record-{number}.json").write_text(json.dumps(record), "utf-8")
        told = cli("replay", path, "--json").json

        assert (told["moves"], told["result"]) == (len(record["moves"]), record["result"])


@every_game
def test_a_released_pack_is_never_edited(name, cli):
    for pack in frozen(name)["packs"]:
        shown = cli("pack show", pack["pack"] or name, "--game", name, "--rules-version 1 --json").json

        assert lines.pack_digest(shown["settings"] | shown["tables"], pack["columns"]) == pack["digest"], (
            f"Version 1's {pack['pack'] or 'bundled'} pack has changed. "
            "A released pack may not be edited: add a rules version instead."
        )
