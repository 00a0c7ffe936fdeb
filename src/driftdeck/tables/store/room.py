"""What is stored about a table beside its deal and its moves. A change here is a change of the schema."""

from dataclasses import dataclass
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from driftdeck.engine.errors import BadInput, quote, unknown
from driftdeck.engine.history.challenge import Goal
from driftdeck.engine.history.record import Outcome, Resignation, Seat
from driftdeck.engine.presenter import counted
from driftdeck.engine.validation import Model
from driftdeck.tables.refusals import NoSuchTable
from driftdeck.tables.store.tokens import NOBODY

# Seconds from a question to a bot's answer.
PAUSES = {"relaxed": 1.9, "normal": 1.1, "quick": 0.4, "instant": 0.0}
DEFAULT_PACE = "normal"
DAY = 86_400
MOST_DAYS = 3650

Seconds = Annotated[float, Field(strict=True, ge=0, le=MOST_DAYS * DAY, allow_inf_nan=False)]
KeepDays = Annotated[int, Field(strict=True, ge=0, le=MOST_DAYS)]


def check_pace(pace: str) -> str:
    if pace not in PAUSES:
        raise BadInput(unknown("pace", pace, PAUSES))
    return pace


class Part(Model):
    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Clock(Model):
    """In seconds: what each person starts with, what they gain as each of their turns ends, and the most they keep."""

    bank: Annotated[Seconds, Field(gt=0)]
    gain: Seconds
    most: Seconds

    @model_validator(mode="after")
    def _holds_the_bank(self) -> Self:
        if self.most < self.bank:
            raise ValueError(f"most, {self.most:g}, should be at least bank, {self.bank:g}")
        return self

    @property
    def terms(self) -> str:
        gain = f", plus {_duration(self.gain)} a turn up to {_duration(self.most)}" if self.gain else ""
        return f"{_duration(self.bank)} each{gain}"


def _duration(seconds: float) -> str:
    for unit, length in (("day", DAY), ("hour", 3600), ("minute", 60)):
        if seconds % length == 0:
            return counted(int(seconds // length), unit)
    return f"{seconds:g} s"


CLOCKS = {  # those that the lobby offers
    "Live, brisk": Clock(bank=180, gain=20, most=300),
    "Live": Clock(bank=600, gain=60, most=900),
    "Live, unhurried": Clock(bank=1200, gain=180, most=1800),
    "Days, brisk": Clock(bank=DAY, gain=DAY / 3, most=2 * DAY),
    "Days": Clock(bank=3 * DAY, gain=DAY, most=7 * DAY),
}


class Bank(Part):
    """A seat's seconds. While it runs, `left` is what it had at the uptime `since`."""

    left: float
    since: float | None = None

    def left_at(self, now: float) -> float:
        return self.left if self.since is None else min(max(self.since + self.left - now, 0.0), self.left)


class Chair(Part):
    """Who has a person's seat at an online table."""

    holder: str = NOBODY
    stand_in: str | None = None  # the bot that plays meanwhile
    auto_pass: bool = False
    considering: str = ""  # a decision that is not to be passed automatically
    invited: bool = False  # to a rematch, which they have yet to accept
    wants_pause: bool = False
    wants_bot_at: list[int] = Field(default_factory=list)  # absent players' seats


class Room(Part):
    """At a table that is not online, the host's screen has every person's seat, and the chairs stay empty."""

    host: str
    online: bool
    started: bool
    seats: list[Seat]
    chairs: list[Chair]
    pace: str
    hints: bool = False
    links: dict[str, str] = Field(default_factory=dict)  # by holder, the hash of the key in their private link
    rematch: str | None = None
    guided: bool = False  # the game's guide is being followed
    lesson: str = Field(default="", exclude_if=lambda name: not name)  # which guide, if not the first
    practice: bool = False  # it began from a prepared position, so it counts in nobody's results
    challenge: Goal | None = Field(default=None, exclude_if=lambda goal: not goal)
    daily: bool = Field(default=False, exclude_if=lambda counts: not counts)  # the first try at a daily deal
    clock: Clock | None = None
    paused: bool = False
    acting_host: str = NOBODY  # a player who has the host's powers while the host is away
    keep_days: KeepDays = 0  # after the game has ended. 0 is for good
    group: str = Field(default="", exclude_if=lambda group: not group)  # the id of the one whose table it is
    # Who starts is drawn once all are seated. It is stored only until then.
    by_lot: bool = Field(default=False, exclude_if=lambda waiting: not waiting)

    @classmethod
    def for_one_screen(cls, host: str, seats: list[Seat], pace: str = DEFAULT_PACE) -> "Room":
        return cls(host=host, online=False, started=True, seats=seats, chairs=[Chair()] * len(seats), pace=pace)

    @classmethod
    def for_guests(cls, host: str, seats: list[Seat], pace: str, hosts_seat: int | None = None) -> "Room":
        chairs = [Chair(holder=host if seat == hosts_seat else NOBODY) for seat in range(len(seats))]
        room = cls(host=host, online=True, started=False, seats=seats, chairs=chairs, pace=pace)
        return room.but(started=not room.open_seats())

    @property
    def members(self) -> set[str]:
        return {self.host, *(chair.holder for chair in self.chairs)} - {NOBODY}

    @property
    def several_people(self) -> bool:
        return sum(seat.bot is None for seat in self.seats) > 1

    @property
    def is_full(self) -> bool:
        return not (self.open_seats() or any(chair.invited for chair in self.chairs))

    def is_run_by(self, holder: str) -> bool:
        return holder == self.host or (holder == self.acting_host and self.seat_of(holder) is not None)

    def check_seat(self, seat: int) -> None:
        if not 0 <= seat < len(self.seats):
            raise NoSuchTable(f"There is no seat {quote(seat)}: seats run from 0 to {len(self.seats) - 1}.")

    def seat_of(self, holder: str) -> int | None:
        return next((seat for seat, chair in enumerate(self.chairs) if holder and chair.holder == holder), None)

    def holds(self, holder: str, seat: int) -> bool:
        return holder != NOBODY and holder == (self.chairs[seat].holder if self.online else self.host)

    def open_seats(self) -> list[int]:
        return [
            number
            for number, (seat, chair) in enumerate(zip(self.seats, self.chairs, strict=True))
            if self.online and not (seat.bot or chair.holder or chair.stand_in)
        ]

    def with_chair(self, number: int, chair: Chair, seat: Seat | None = None) -> "Room":
        chairs, seats = list(self.chairs), list(self.seats)
        chairs[number], seats[number] = chair, seat or seats[number]
        return self.but(chairs=chairs, seats=seats)


class Progress(Part):
    """`questions` counts, for each seat, the questions that it has been asked and the answers that it has given."""

    questions: list[int]
    to_act: list[int]
    move_count: int
    resignations: list[Resignation]
    result: Outcome | None
    undos: int = 0
    stars: list[bool] = Field(default_factory=list, exclude_if=lambda stars: not stars)  # once a challenge is over
    uploaded: bool = False  # opened from a record, and not played on since
    asked: dict[int, float] = Field(default_factory=dict)  # online, by seat to act: when its turn began, in Unix time
    banks: list[Bank] = Field(default_factory=list)  # by seat, once a game with a clock has started

    @property
    def deadline(self) -> float | None:
        """The uptime at which the next bank runs out."""
        return min((bank.since + bank.left for bank in self.banks if bank.since is not None), default=None)


@dataclass(frozen=True)
class StoredMove:
    seat: int
    notation: str
    decision: str = ""  # the one that it answered
    chained: bool = False  # it followed another move in one gesture


@dataclass(frozen=True)
class Note:
    """A line of chat or, with no name, something that the table tells everyone."""

    text: str
    name: str | None = None
    seat: int | None = None
