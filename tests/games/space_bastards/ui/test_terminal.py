import re

import pytest

from driftdeck.games import open_match
from tests.games.space_bastards.positions import GAME
from tests.support.playing import command

pytestmark = pytest.mark.slow


def test_a_whole_game_in_the_terminal(tmp_path):
    path = tmp_path / "game.json"
    typed = "choose love\nrules\n" + "2\n" * 400
    done = command("play", GAME, "--seats", "human,greedy", "--seed", 1, "--save", path, typed=typed)

    assert (done.returncode, done.stderr) == (0, "")
    assert open_match(path).over
    for text in ("SB-7", "reconstruction", "Planets, in ring order", "free cell", "Actions, in", "Majorities"):
        assert text in done.stdout


def test_one_keyboard_is_passed_for_sealed_choices_and_for_nothing_else(tmp_path):
    start = ["play", GAME, "--seats", "human,human", "--option", "quick_start=true", "--save", tmp_path / "game.json"]
    shown = command(*start, typed="\nchoose migration\n\n\nchoose replacement\n\npass\npass\npass\n").stdout
    second_chooser = shown.partition("keyboard to Player 2")[2].partition("revealed")[0]

    assert re.findall(r"keyboard to (Player \d)", shown) == ["Player 1", "Player 2"]
    assert "Chosen: sealed" in second_chooser
    assert not re.search("(Chosen:|sealed) Migration", second_chooser)
    assert "Player 2, your ship at" in shown
