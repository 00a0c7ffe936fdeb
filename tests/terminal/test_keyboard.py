"""The keyboard on Windows, whose habits are imitated here."""

import sys
from types import SimpleNamespace

from rich.console import Console

from driftdeck.terminal.keyboard import Keyboard


def test_on_windows_too_what_was_typed_ahead_is_not_given_to_the_next_player(monkeypatch):
    typed = list("1\r\r")
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True))
    keyboard = Keyboard(Console(force_terminal=True))
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setitem(sys.modules, "readline", None)
        windows.setitem(sys.modules, "msvcrt", SimpleNamespace(kbhit=lambda: bool(typed), getwch=typed.pop))
        keyboard.change_hands()

    assert typed == []
