"""Reads what people type."""

import sys
from contextlib import suppress

from rich.console import Console
from rich.text import Text


class Keyboard:
    """On a terminal that has readline, the arrow keys edit a line and recall earlier ones."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._is_live = console.is_terminal and sys.stdin.isatty()
        if self._is_live:
            with suppress(ImportError):
                import readline  # noqa: F401  (`input` uses it from now on)

    def read(self, prompt: str) -> str:
        try:
            # Readline must print the prompt itself, or it rubs the prompt out when it redraws the line.
            return (input(f"{prompt} ") if self._is_live else self._console.input(Text(f"{prompt} ", "bold"))).strip()
        except UnicodeDecodeError:
            return "\N{REPLACEMENT CHARACTER}"

    def change_hands(self) -> None:
        """Forgets the last person's lines, and any that they typed ahead: a spare Enter would uncover the next hand."""
        if not self._is_live:
            return
        with suppress(ImportError):
            import readline

            readline.clear_history()
        if sys.platform == "win32":
            import msvcrt

            while msvcrt.kbhit():
                msvcrt.getwch()
        else:
            import termios

            termios.tcflush(sys.stdin, termios.TCIFLUSH)
