"""A game in the terminal, for one person or several at one keyboard."""

import os
import shlex
import time
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.markdown import Markdown
from rich.text import Text

from driftdeck.bots import bot
from driftdeck.bots.makers import is_import
from driftdeck.bots.simple import hurry
from driftdeck.engine.errors import BadInput, BotFailed, escaped, quote
from driftdeck.engine.history.deal_numbers import spell_deal
from driftdeck.engine.history.match import Match
from driftdeck.engine.history.record import write_record
from driftdeck.engine.history.story import log_lines
from driftdeck.engine.presenter import Names
from driftdeck.games import terms_of
from driftdeck.tables.bots.autoplay import THINKING_SHARE
from driftdeck.tables.live.seating import TAKES_OVER
from driftdeck.tables.store.room import PAUSES
from driftdeck.terminal.display import print_board, print_ending, print_hint, print_lines, print_moves
from driftdeck.terminal.keyboard import Keyboard

HELP = """Type a move's number or its words, or one of:
  hint          see the best few moves, with your chances after each
  undo          take back your last move, up to the last reveal
  save [FILE]   save the game
  resign        let a bot take your seat
  resign end    end the game now
  rules         read the rules
  board         show the table and your moves again
  quit          save and leave"""
CLEAR_SCROLLBACK = "\x1b[3J"


class Quit(Exception):
    pass


class TerminalGame:
    """Saves to `path` after every move, so that nothing is lost however the program ends.

    `imports` are the bots that the user has named, and not only the record.
    """

    def __init__(self, match: Match, path: Path, console: Console, imports: Sequence[str] = ()) -> None:
        self._imports = imports
        self._troubles: set[str] = set()
        self._match = match
        self._path = path
        self._console = console
        self._keyboard = Keyboard(console)
        people = [seat for seat, each in enumerate(match.seats) if each.bot is None]
        self._shared = len(people) > 1
        self._hints = not self._shared
        self._reader = people[0] if len(people) == 1 else None
        self._events_told = 0
        self._events_known = dict.fromkeys(people, 0)  # at a shared keyboard, how far each person has read

    def run(self) -> None:
        match = self._match
        write_record(self._path, match.record())
        if match.deal_number is not None:
            self._say(f"Deal number {spell_deal(match.deal_number)}: --seed gives it again.")
        self._say("Type help for the commands.", "dim")
        try:
            while not match.over:
                self._decide(match.state.to_act()[0])
                self._autosave()
        except (Quit, EOFError, KeyboardInterrupt):
            write_record(self._path, match.record())
            if self._shared and self._reader is not None:
                self._wipe()
            self._say(f"\nSaved. To go on: driftdeck play --resume {shlex.quote(str(self._path))}")
            return
        self._catch_up()
        print_ending(self._console, match, self._reader)
        self._say(f"The record is in {self._path}")

    def _decide(self, seat: int) -> None:
        match = self._match
        spec = match.bot_at(seat)
        if spec is None and (self._shared or not match.can_only_pass(seat)):
            self._ask(seat)
            return
        if match.parts.presenter.whose_turn(match.state.view(None)) != self._reader:
            self._cover()
        self._catch_up()
        began = time.monotonic()
        pause = PAUSES["quick"] * match.parts.presenter.tempo(match.state.view(None))
        move = self._think(spec or TAKES_OVER, seat, pause * THINKING_SHARE)
        if self._console.is_terminal and match.people():
            time.sleep(max(0, began + pause - time.monotonic()))
        match.play(seat, match.state.notation(seat, move))

    def _think(self, spec: str, seat: int, seconds: float) -> int:
        seen = self._match.state.seen_by(seat)
        try:
            if is_import(spec) and spec not in self._imports:
                raise BotFailed(spec, "is never imported for a record: repeat the game's --seats to allow it")
            hurry(player := bot(spec), seconds)
            return player.choose(seen)
        except BotFailed as failure:
            if spec not in self._troubles:
                self._say(escaped(f"{failure} A simpler one moves for it whenever it fails."), "red")
            self._troubles.add(spec)
            return bot(TAKES_OVER).choose(seen)

    def _ask(self, seat: int) -> None:
        """Returns once the person has changed the game."""
        if self._shared and not self._match.parts.presenter.has_secrets(self._match.state.view(None)):
            self._cover()
            self._catch_up()
            self._events_known = dict.fromkeys(self._events_known, self._events_told)
        elif self._reader != seat:
            self._cover()
            self._catch_up()
            self._say("")
            self._keyboard.change_hands()
            self._read(f"Pass the keyboard to {self._match.names[seat]}, then press Enter.")
            self._reader, self._events_told = seat, self._events_known[seat]
        self._catch_up()
        self._show(seat)
        while True:
            try:
                if self._obey(seat, self._read(">")):
                    return
            except BadInput as error:
                self._console.print(Text(str(error), "red"))

    def _obey(self, seat: int, text: str) -> bool:
        """True if the game changed."""
        match = self._match
        match text.lower().split():
            case [] | ["board"]:
                self._show(seat)
            case ["help" | "?"]:
                self._say(HELP)
            case ["hint"]:
                self._hint(seat)
            case ["hints", "on"]:
                self._hints = self._hints or self._agrees("This turns hints on for everyone at the keyboard.")
            case ["rules"]:
                self._console.print(Markdown(match.parts.box.rules_page()))
                for term in terms_of(match.parts):
                    self._say(f"In this game: {term}.")
            case ["save", *_]:
                self._save_as(text[len("save") :].strip())
            case ["undo"]:
                match.undo(seat)
                self._events_told = len(match.events)
                self._say("Undone.")
                return True
            case ["resign"] | ["resign", "end"] as words:
                if self._agrees("Resigning cannot be undone."):
                    match.commit(match.prepare_resignation(seat, None if "end" in words else TAKES_OVER))
                    return True
            case _:
                step = match.prepare(seat, self._notation(seat, text))
                if self._confirms(seat, str(step.action)):
                    match.commit(step)
                    return True
        return False

    def _hint(self, seat: int) -> None:
        from driftdeck.bots.coach import HINT_SECONDS, hint_and_goals
        from driftdeck.tables.coach.lines import Line
        from driftdeck.tables.coach.reasons import reasons_for

        if not self._hints:
            raise BadInput("Hints are off when people play each other. To turn them on for everyone, type: hints on")
        seen = self._match.state.seen_by(seat)
        hint, goals = hint_and_goals(seen, HINT_SECONDS, 0, 1.0)
        lines = [Line([each["move"]], goal) for each, goal in zip(hint["moves"], goals, strict=True)]
        print_hint(self._console, self._match, seat, hint)
        reason = reasons_for(seen, Names(self._match.names, seat), lines, HINT_SECONDS / 2, 1.0)[0]
        if reason.text:
            self._say(reason.text + (f" (Set against: {reason.against})" if reason.against else ""))

    def _confirms(self, seat: int, notation: str) -> bool:
        state = self._match.state
        picks = self._match.parts.presenter.picks(state.seen_by(seat), Names(self._match.names, seat))
        warning = picks.warnings.get(state.parse(seat, notation))
        return warning is None or self._agrees(warning)

    def _agrees(self, warning: str) -> bool:
        return self._read(f"{warning} Do it anyway? (y/n)").lower() in ("y", "yes")

    def _notation(self, seat: int, text: str) -> str:
        state = self._match.state
        legal = state.legal(seat)
        if not text.isdecimal():
            presenter, names, seen = self._match.parts.presenter, Names(self._match.names, seat), state.seen_by(seat)
            labelled = [move for move in legal if presenter.label(seen, move, names).casefold() == text.casefold()]
            return state.notation(seat, labelled[0]) if len(labelled) == 1 else text
        if len(text) > len(str(len(legal))) or not 1 <= int(text) <= len(legal):
            raise BadInput(f"There is no move {quote(text)}: pick from 1 to {len(legal)}.")
        return state.notation(seat, legal[int(text) - 1])

    def _save_as(self, name: str) -> None:
        if not name.isprintable():
            raise BadInput(f"{quote(name)} cannot be a file's name.")
        path = Path(os.path.expanduser(name)) if name else self._path  # noqa: PTH111 (pathlib's raises for ~nobody)
        if path != self._path:
            refuse_to_overwrite(path)
        write_record(path, self._match.record())
        self._path = path
        self._say(f"Saved to {path}")

    def _autosave(self) -> None:
        try:
            write_record(self._path, self._match.record())
        except BadInput as error:
            self._say(f"{error} Use: save FILE", "red")

    def _cover(self) -> None:
        """Wipes the last person's hand off a shared screen."""
        if not self._shared or self._reader is None:
            return
        told = self._events_told
        self._catch_up()
        if self._events_told > told:
            self._read("Press Enter to cover your hand.")
        self._events_known[self._reader] = self._events_told
        self._reader = None
        self._wipe()

    def _wipe(self) -> None:
        self._keyboard.change_hands()
        self._console.clear()
        if self._console.is_terminal:
            self._console.file.write(CLEAR_SCROLLBACK)
            self._console.file.flush()

    def _catch_up(self) -> None:
        print_lines(self._console, log_lines(self._match, self._reader, self._events_told))
        self._events_told = len(self._match.events)

    def _show(self, seat: int) -> None:
        print_board(self._console, self._match, seat)
        print_moves(self._console, self._match, seat)

    def _read(self, prompt: str) -> str:
        text = self._keyboard.read(prompt)
        if text.lower() in ("quit", "exit"):
            raise Quit
        return text

    def _say(self, text: str, style: str = "") -> None:
        """Left to the terminal to wrap, so that a path in it can be copied whole."""
        self._console.print(Text(text, style), soft_wrap=True)


def refuse_to_overwrite(path: Path) -> None:
    if os.path.lexists(path):
        raise BadInput(f"{path} exists already, and was left as it is. Choose another name, or go on with --resume.")
