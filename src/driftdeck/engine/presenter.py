"""How a game is shown to people. Provisional: it may change between releases.

A presenter works from views, from events as a seat knows them, and from `Seen`. It never meets a real state.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from driftdeck.engine.events import Facts, Result
from driftdeck.engine.game import Seen
from driftdeck.engine.presentation.builder import Builder
from driftdeck.engine.presentation.controls import Controls
from driftdeck.engine.presentation.controls import Path as Path
from driftdeck.engine.presentation.controls import Region as Region
from driftdeck.engine.presentation.english import Names as Names
from driftdeck.engine.presentation.english import counted as counted
from driftdeck.engine.presentation.english import join as join
from driftdeck.engine.presentation.finale import Course, Finale, lanes_of
from driftdeck.engine.presentation.outcomes import Outcome, Playout

View = dict[str, Any]


@dataclass(frozen=True)
class Line:
    """One entry of the log. A heading opens a turn; `seat` is who it is about. A summary keeps the `notable`.

    In the browser, the lines of consecutive events that have one `thread` become one: see `Presenter.retell`.
    """

    text: str
    seat: int | None = None
    heading: bool = False
    notable: bool = False
    thread: str = ""
    to_reader: bool = False  # set from `Presenter.befalls`


@dataclass(frozen=True)
class Flight:
    """A piece seen to travel. The game's `piece` macro draws `face`.

    `source` and `target` name `data-place` elements. Of several, a space apart, the first that exists is used.
    """

    face: str | None
    source: str
    target: str


@dataclass(frozen=True)
class Points:
    """A chip in a seat's colour, such as "+3", that flies from a moment's spot to `target`."""

    text: str
    seat: int
    target: str


@dataclass(frozen=True)
class Moment:
    """A card that is shown over the board for `seconds`, in the colour of `seat`.

    `spot` is ringed meanwhile, and names a place as a flight does. `flights` and `points` leave as the card appears.
    """

    headline: str
    detail: str = ""
    picture: Region | None = None
    seat: int | None = None
    tone: Literal["plain", "gain", "loss"] = "plain"
    spot: str = ""
    flights: Sequence[Flight] = ()
    points: Sequence[Points] = ()
    seconds: float = 2.0


@dataclass(frozen=True)
class Button:
    """A move that is offered beside the prompt."""

    move: int
    label: str
    primary: bool = False


@dataclass
class Picks:
    """How a seat's moves are made on the table, in terms of `data-pick` elements.

    `paths` gives the move that each series of picks makes. `hints` says what to pick after the start of a path,
    or after nothing. `refusals` says why the last thing in a path cannot be picked after those before it.
    A move in `warnings` is played only once the player has read its warning and confirmed.
    `folded` gives, for moves too many to list in a terminal, the one line that stands for them.
    """

    paths: dict[Path, int] = field(default_factory=dict)
    buttons: list[Button] = field(default_factory=list)
    hints: dict[Path, str] = field(default_factory=dict)
    refusals: dict[Path, str] = field(default_factory=dict)
    warnings: dict[int, str] = field(default_factory=dict)
    folded: dict[int, str] = field(default_factory=dict)


@dataclass(frozen=True)
class ScorePart:
    label: str
    points: int


class Presenter(ABC):
    def constants(self) -> dict[str, Any]:
        """Values that every macro can use by name."""
        return {}

    @abstractmethod
    def regions(self, view: View, names: Names) -> dict[str, Region]:
        """By id, in page order. Every view of one game has the same ids."""

    def aftermath(self, events: Iterator[Facts], view: View) -> dict[str, Region]:
        """Redraws regions with what events have left on the table, such as wrecks. The latest event comes first."""
        return {}

    def is_idle(self, view: View) -> bool:
        """For a seat with one legal move: whether this view shows that it can only end its turn. The table ends it."""
        return False

    def is_lost(self, view: View, seat: int) -> bool:
        """Whether its own view shows that the seat has no real hope. The table then offers it to resign."""
        return False

    def whose_turn(self, view: View) -> int | None:
        """The seat whose turn it is, even while another reacts. None where seats act together."""
        return view.get("turn")

    def has_secrets(self, view: View) -> bool:
        """Whether a seat now knows or decides anything that others may not see. If not, a shared screen stays open."""
        return True

    def open_answer(self, view: View) -> str:
        """Words for `Rules.pass_move`, if this spectator's view shows that the seat to act may play it.

        At a shared screen it can then be played with every hand covered.
        """
        return ""

    @abstractmethod
    def prompt(self, view: View, names: Names) -> str:
        """One line: whose decision it is, and what it is about."""

    @abstractmethod
    def picks(self, seen: Seen, names: Names) -> Picks: ...

    def controls(self) -> Controls | None:
        """If given, the browser picks through these, and takes only the buttons and warnings of `picks`."""
        return None

    def landmarks(self, seen: Seen, move: int) -> Path:
        """The picks that the coach rings for a legal move, where its path in `picks` is not drawn on the table."""
        return ()

    def purpose(self, seen: Seen, move: int, goal: int, names: Names) -> str:
        """What a hint adds to a move's label to say where it leads. `goal` is one of `Rules.goals`, or negative."""
        return ""

    def outcomes(self, playout: Playout, names: Names) -> Iterable[Outcome]:
        """What came of a line that the coach played out. Its reasons are the outcomes in which two lines differ."""
        return ()

    def builder(self) -> Builder | None:
        """The lobby's builder, for a game that takes set-ups."""
        return None

    @abstractmethod
    def label(self, seen: Seen, move: int, names: Names) -> str:
        """A legal move in plain words."""

    @abstractmethod
    def line(self, event: Facts, names: Names) -> Line | None:
        """None for an event that the log leaves out."""

    def befalls(self, event: Facts, seat: int) -> bool:
        """Whether the event happened to the seat, and not by its own choice. Its line is then shown first."""
        return False

    def retell(self, events: Sequence[Facts], names: Names) -> Line:
        """One line for the two or more events, so far, of a thread."""
        lines = [line for event in events if (line := self.line(event, names))]
        return Line(" ".join(line.text for line in lines), lines[0].seat)

    def tempo(self, view: View) -> float:
        """The share of the table's pause that a bot takes over this decision, given a spectator's view."""
        return 1.0

    def flights(self, event: Facts) -> list[Flight]:
        return []

    def moments(self, events: Sequence[Facts], names: Names) -> list[Moment]:
        """What is worth a showing among the events of one move, in order."""
        return []

    @abstractmethod
    def text_board(self, view: View, names: Names) -> list[str]:
        """The table as plain lines."""

    @abstractmethod
    def verdict(self, result: Result, names: Names) -> str:
        """One sentence on why the game ended."""

    def cause(self, events: Sequence[Facts], names: Names) -> str:
        """What brought the end about, if the game's events tell more than its verdict."""
        return ""

    def finale(self, course: Course, names: Names) -> Finale:
        """The race and the secrets, for the end screen. By default, the scores move by move."""
        return Finale(lanes_of(course.scores))

    @abstractmethod
    def score_parts(self, view: View, seat: int) -> list[ScorePart]:
        """Where a seat's final score came from."""
