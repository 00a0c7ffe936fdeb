"""`driftdeck play`."""

import os
import pty
import re
import select
import subprocess
import sys
from contextlib import contextmanager

import pytest
from rich.console import Console

import driftdeck
from driftdeck.engine.presenter import Line
from driftdeck.games import open_match
from driftdeck.terminal.display import print_board, print_lines, print_moves
from tests.support.playing import command, new_match

pytestmark = pytest.mark.slow

GAME = "planet-plunder"
LEFT, WIPED = "\x1b[D", "\x1b[3J"


@contextmanager
def terminal(*arguments):
    """Gives a function that types keys, and returns what is shown up to a prompt."""
    ours, theirs = pty.openpty()

    def press(keys, until):
        os.write(ours, keys.encode())
        shown = b""
        while until.encode() not in shown:
            assert select.select([ours], [], [], 60)[0], shown
            shown += os.read(ours, 65536)
        return shown.decode()

    line = [sys.executable, "-m", "driftdeck", *map(str, arguments)]
    with subprocess.Popen(line, stdin=theirs, stdout=theirs, stderr=theirs, env=os.environ | {"TERM": "xterm"}) as game:
        try:
            yield press
        finally:
            game.kill()
            os.close(ours)
            os.close(theirs)


def test_a_terminal_game_takes_numbers_and_words_saves_and_resumes_to_the_end(tmp_path):
    path = tmp_path / "game.json"
    start = ["play", GAME, "--seats", "human,greedy,random", "--seed", 3, "--save", path]
    first = command(
        *start,
        typed="99\nfly away\njust say no\nundo\nhelp\nrules\n"
        "save ~nobody-here/a\nsave a\0\nresign\nn\nEnd Turn\nquit\n",
    )

    for answer in ("There is no move '99'", "'fly away' is not a move", "PP-20", "Nothing to undo", "--resume"):
        assert answer in first.stdout
    assert open_match(path).moves[0] == (0, "end turn")

    rest = command("play", "--resume", path, typed="2\n1\n" * 2000)
    assert (rest.returncode, rest.stderr) == (0, "")
    assert open_match(path).over
    assert "Secret planet" in rest.stdout


def test_a_move_can_be_typed_as_its_label(tmp_path):
    start = ["play", GAME, "--seats", "human,easy,easy", "--seed", 7, "--save", tmp_path / "game.json"]
    command(*start, typed="take a card against orion\n")

    assert open_match(tmp_path / "game.json").moves[0] == (0, "take a card from 2")


def test_a_terminal_game_is_kept_when_input_ends(data_folder):
    command("play", GAME, typed="end turn\n")
    (path,) = (data_folder / "records").iterdir()

    assert open_match(path).moves[0] == (0, "end turn")


def test_people_at_one_terminal_see_only_their_own_hands(tmp_path):
    with terminal("play", GAME, "--seats", "human,human,greedy", "--save", tmp_path / "our game.json") as press:
        assert "Your hand" not in press("", "keyboard to Player 1, then press Enter. ")
        assert "Your hand" in press("\n", "> ")
        assert "Player 2 drew 2 cards" in press(f"end tun{LEFT}r\n", "cover your hand. ")
        assert WIPED in press("\n\n", "keyboard to Player 2, then press Enter. ")  # with one Enter too many
        assert "Saved." in (shown := press("quit\n", "our game.json'"))
        assert "Your hand" not in shown

    with terminal("play", "--resume", tmp_path / "our game.json") as press:
        press("", "keyboard to Player 2, then press Enter. ")
        assert "Seat 1, You" in press("\n", "> ")
        assert WIPED in press("quit\n", "Saved.")


def test_a_person_who_resigns_can_end_a_shared_game():
    shown = command("play", GAME, "--seats", "human,human,greedy", typed="\nend turn\n\n\nresign end\ny\n").stdout

    assert re.search(r"keyboard to Player 1.*Your hand.*keyboard to Player 2.*Your hand.*resigned", shown, re.DOTALL)


def test_wrapped_lines_keep_their_indent_and_a_map_is_not_wrapped(monkeypatch):
    console, match = Console(width=24), new_match(driftdeck.load(GAME))
    board = ["    one two three four five six", "a   b   c   d   e   f   g"]
    monkeypatch.setattr(match.parts.presenter, "text_board", lambda view, names: board)
    with console.capture() as shown:
        print_lines(console, [Line("one two three four five six")])
        print_board(console, match, 0)

    lines = [line.removeprefix("│ ").removesuffix("│").rstrip() for line in shown.get().splitlines()]
    assert lines[:2] == ["  one two three four", "    five six"]
    assert lines[3:6] == ["    one two three", "      four five six", "a   b   c   d   e  …"]
    assert lines[7].startswith("The map needs 29")


def test_a_menu_that_would_fill_the_screen_is_in_columns():
    console = Console(width=80, height=24, force_terminal=True, color_system=None)
    match = new_match(driftdeck.load("space-bastards", quick_start=True))
    with console.capture() as shown:
        print_moves(console, match, 0)

    assert sorted(map(int, re.findall(r"(\d+)  \w", shown.get()))) == list(range(1, 37))
    assert len(shown.get().splitlines()) < 30
