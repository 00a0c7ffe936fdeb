"""A guided first game, read from a game's `guide.toml`, and further ones from its `lessons` folder. Provisional.

A guide is an ordinary deal and one line of play through it, so a guided game has an ordinary record.
"""

import re
import tomllib
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import AliasChoices, Field, StringConstraints

from driftdeck.engine.box import AnyBox
from driftdeck.engine.errors import BadInput, quote
from driftdeck.engine.game import Game
from driftdeck.engine.history.match import Match
from driftdeck.engine.history.record import Seat
from driftdeck.engine.parts import parts_of
from driftdeck.engine.presentation.controls import Gesture
from driftdeck.engine.presenter import Names, Path
from driftdeck.engine.validation import Model, validate

FILE = "guide.toml"
LESSONS = "lessons"
PACK = "guide_pack"  # frozen, because any edit to the bundled pack could change the deal
PICK = "pick "

SeatAndMove = Annotated[str, StringConstraints(pattern=r"^[0-9]: \S")]


class Page(Model):
    """One idea. With nothing to `do`, it is only read."""

    title: str
    say: str
    rule: str = ""
    show: list[str] = Field(default_factory=list)
    do: list[str] = Field(default_factory=list)
    replies: list[SeatAndMove] = Field(default_factory=list)
    watch: str = ""


class Script(Model):
    title: str = ""  # of a further lesson
    seed: int
    players: int
    seat: int = 0
    options: dict[str, Any] = Field(default_factory=dict)
    setups: list[Any] = Field(default_factory=list)
    opening: list[SeatAndMove] = Field(default_factory=list)
    pages: Annotated[list[Page], Field(min_length=1, validation_alias=AliasChoices("page", "step"))]


@dataclass(frozen=True)
class Act:
    """One thing for the learner to do: a move, a pick or, with neither, to read on."""

    page: int
    made: int  # how many moves the learner has made before it
    selection: Path
    move: str = ""
    pick: str = ""


def with_names(text: str, names: Sequence[str]) -> str:
    """A page's words, with each `{seat N}` named."""
    known = {f"{{seat {seat}}}": name for seat, name in enumerate(names)}
    return re.sub(r"\{seat \d\}", lambda found: known.get(found[0], found[0]), text)


def has_guide(box: AnyBox) -> bool:
    return (box.folder / FILE).is_file()


def lessons_in(box: AnyBox) -> dict[str, str]:
    """The further lessons' titles, by name."""
    names = sorted(path.stem for path in (box.folder / LESSONS).glob("*.toml"))
    return {name: read_script(box, name).title or name for name in names}


def _file_of(lesson: str) -> str:
    return f"{LESSONS}/{lesson}.toml" if lesson else FILE


def read_script(box: AnyBox, lesson: str = "") -> Script:
    what = f"{box.title}'s {_file_of(lesson)}"
    try:
        return validate(Script, tomllib.loads((box.folder / _file_of(lesson)).read_text("utf-8")), what)
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise BadInput(f"{what} is not valid TOML: {error}.") from None


class Guide:
    """A script that has been played through. Raises `BadInput` at the first thing in it that cannot be done."""

    def __init__(self, game: Game, script: Script, lesson: str = "") -> None:
        self.game, self.seed, self.seat, self.pages = game, script.seed, script.seat, script.pages
        self.setups = script.setups or [None] * game.players
        rehearsal, place = _Rehearsal(self), "the opening"
        try:
            rehearsal.reply(deque(script.opening))
            self.opening = list(rehearsal.match.moves)
            for number, page in enumerate(self.pages):
                place = f"page {number + 1} ({quote(page.title)})"
                rehearsal.follow(number, page)
            if self.pages[-1].do:
                raise BadInput("The last page must have nothing to do, since it leads to free play.")
        except BadInput as error:
            raise BadInput(f"{parts_of(game).box.title}'s {_file_of(lesson)}, {place}: {error}") from None
        self.acts = rehearsal.acts
        self._moves = [_moves_of(rehearsal.match.moves, seat) for seat in range(game.players)]
        self.learners_moves = self._moves[self.seat]

    def is_outgrown(self, match: Match) -> bool:
        """The last page leads to free play, so a move made on it ends the guide."""
        return self.made_in(match) > len(self.learners_moves)

    def made_in(self, match: Match) -> int:
        return len(_moves_of(match.moves, self.seat))

    def next_move(self, match: Match, seat: int) -> str | None:
        """None once the seat's part is over. Each seat has its own, so sealed choices may come in any order."""
        return next(iter(self._moves[seat][len(_moves_of(match.moves, seat)) :]), None)

    def fits(self, match: Match) -> bool:
        """False for a game begun with another version of the guide."""
        same_game = match.game.players == self.game.players and match.game.options == self.game.options
        same_deal = same_game and match.seed == self.seed and match.parts.content == parts_of(self.game).content
        return same_deal and all(
            played == scripted
            for seat, moves in enumerate(self._moves)
            for played, scripted in zip(_moves_of(match.moves, seat), moves, strict=False)
        )


class _Rehearsal:
    """Plays a script as the table will, and lists the learner's acts."""

    def __init__(self, guide: Guide) -> None:
        if len(guide.setups) != guide.game.players or not 0 <= guide.seat < guide.game.players:
            raise BadInput(f"{FILE}: `seat` and `setups` must fit its {guide.game.players} players.")
        seats = [Seat(name=f"Seat {number}", setup=setup) for number, setup in enumerate(guide.setups)]
        self.match = Match(guide.game, seats, guide.seed)
        self.acts: list[Act] = []
        self._seat = guide.seat
        self._controls = parts_of(guide.game).presenter.controls()
        self._selection: Path = ()

    def follow(self, number: int, page: Page) -> None:
        replies = deque(page.replies)
        if replies and not page.do:
            raise BadInput("Only a page with something to do can have replies.")
        for text in page.do or [""]:
            self.reply(replies, until_asked=True)
            self._require_asked()
            before = number, len(_moves_of(self.match.moves, self._seat)), self._selection
            if text.startswith(PICK) and self._controls:
                self.acts.append(Act(*before, pick=self._pick(text.removeprefix(PICK))))
            else:
                self.acts.append(Act(*before, move=text and self._move(text)))
        self.reply(replies)
        self._require_asked()

    def reply(self, replies: deque[str], until_asked: bool = False) -> None:
        """A seat that can only pass does so, whether or not that is written."""
        while not (until_asked and self._asked()):
            passing = next(filter(self.match.can_only_pass, self.match.state.to_act()), None)
            if passing is not None:
                notation = self.match.state.notation(passing, self.match.parts.rules.pass_move)
                if replies and replies[0] == f"{passing}: {notation}":
                    replies.popleft()
                self._play(passing, notation)
            elif replies:
                seat, _, notation = replies.popleft().partition(": ")
                self._play(int(seat), notation)
            else:
                return

    def _asked(self) -> bool:
        return self._seat in self.match.state.to_act() and not self.match.can_only_pass(self._seat)

    def _require_asked(self) -> None:
        if not self._asked():
            waiting = self.match.state.to_act()
            raise BadInput(f"A reply from seat {waiting[0]} is missing." if waiting else "The game is over.")

    def _move(self, text: str) -> str:
        state = self.match.state
        move = state.parse(self._seat, text)
        picks = self.match.parts.presenter.picks(state.seen_by(self._seat), Names(self.match.names, self._seat))
        self._play(self._seat, text)
        if move not in [*(button.move for button in picks.buttons), *([] if self._controls else picks.paths.values())]:
            raise BadInput(f"{quote(text)} has no button. Make it by its picks.")
        made = self.match.moves[-1][1]
        self._carry_on()
        return made

    def _pick(self, pick: str) -> str:
        assert self._controls
        try:
            gesture = self._controls.gesture(self.match.state.seen_by(self._seat), self._selection, pick)
        except BadInput as error:
            raise BadInput(f"The pick {quote(pick)} is refused: {error}") from None
        self._perform(gesture)
        return pick

    def _perform(self, gesture: Gesture) -> None:
        for notation in gesture.moves:
            self._play(self._seat, notation)
            if not self.match.may_chain(self._seat):
                break
        self._selection = gesture.selection
        if gesture.moves:
            self._carry_on()

    def _carry_on(self) -> None:
        state, seat, controls = self.match.state, self._seat, self._controls
        if controls and seat in state.to_act() and (sequel := controls.sequel(state.seen_by(seat), self._selection)):
            self._perform(sequel)

    def _play(self, seat: int, notation: str) -> None:
        try:
            self.match.play(seat, notation)
        except BadInput as error:
            raise BadInput(f"Seat {seat} cannot play {quote(notation)}: {error}") from None
        self._selection = self._controls.lasting(self._selection) if self._controls else ()


def _moves_of(moves: Iterable[tuple[int, str]], seat: int) -> list[str]:
    return [notation for mover, notation in moves if mover == seat]
