"""The bodies of the HTTP API. They are public, and the OpenAPI document is made from them."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictBool

from driftdeck.engine.history.record import Outcome
from driftdeck.engine.validation import Model, Name
from driftdeck.tables.live.amendments import ChatText
from driftdeck.tables.opening import GameChoice
from driftdeck.tables.store.room import Clock, KeepDays

PACES = "How long bots pause: `relaxed`, `normal`, `quick` or `instant`."
Decision = Annotated[str, Field(description="As the table last gave it to this seat.")]


class NewTable(GameChoice):
    game: str
    seats: Annotated[list[str], Field(max_length=20, description="In turn order: `human`, or a bot such as `greedy`.")]
    pace: str = Field("instant", description=PACES)
    clock: Clock | None = None


class Created(BaseModel):
    id: str
    url: str = Field(description="The table's page, which is the invitation.")
    host_token: str


class Claim(Model):
    name: Name
    setup: Any = Field(None, description="The seat's private set-up, in a game that has one.")


class Claimed(BaseModel):
    token: str


class Move(Model):
    decision: Decision
    move: str = Field(description="One of `moves`.")


class Undo(Model):
    decision: str = Field(description="The table's `undo`.")


class SeatSettings(Model):
    bot_plays: StrictBool | None = Field(None, description="Hands the seat to a bot, or takes it back.")
    auto_pass: StrictBool | None = Field(None, description="Declines each reaction that is not answered in 5 seconds.")


class TableSettings(Model):
    pace: str | None = Field(None, description=PACES)
    hints: StrictBool | None = Field(None, description="Whether everyone may ask for hints.")
    keep_days: KeepDays | None = Field(None, description="Deletes the table that long after the game. 0 keeps it.")


class Vote(Model):
    agree: StrictBool = Field(True, description="False takes the vote back.")


class Rematch(BaseModel):
    id: str
    url: str


class Chat(Model):
    text: ChatText


class Done(BaseModel):
    ok: Literal[True] = True


class Refusal(BaseModel):
    error: str


class SeatNow(BaseModel):
    name: str | None
    bot: str | None = Field(description="The bot that plays the seat now.")
    open: bool
    connected: bool
    invited: bool = Field(description="It is kept for someone who has yet to accept this rematch.")
    acting_host: bool
    wants_pause: bool
    wants_bot_at: list[int] = Field(description="The absent seats that its player has voted to give to a bot.")


class ClockNow(Clock):
    left: list[float] = Field(description="Each seat's seconds. Empty until play starts.")
    running: list[int] = Field(description="The seats whose time is passing.")
    paused: bool


class Said(BaseModel):
    name: str | None = Field(description="Null for the table's own announcements.")
    seat: int | None
    text: str


class TableNow(BaseModel):
    id: str
    game: str
    rules_version: int
    options: dict[str, Any]
    status: Literal["waiting", "playing", "over"]
    seats: list[SeatNow]
    seat: int | None = Field(description="The token's seat. Null for a spectator or the host.")
    to_act: list[int]
    view: dict[str, Any] | None = Field(description="What the seat knows. Null until play starts. Its keys may change.")
    log: list[dict[str, Any]] = Field(description="Events as the seat knows them: `kind`, `text` or null, and facts.")
    log_start: int = Field(description="How many entries come before `log`. After an undo, the log comes whole.")
    cursor: str = Field(description="The next request's `since`.")
    result: Outcome | None
    chat: list[Said] = Field(description="The latest 50 lines.")
    pace: str
    hints: bool
    clock: ClockNow | None
    keep_days: int
    rematch: str | None = Field(description="The id of the rematch, once someone has offered it.")
    decision: str | None = Field(None, description="Only for a seat that is to act.")
    moves: list[str] | None = Field(None, description="Only for a seat that is to act: its legal moves.")
    undo: str | None = Field(None, description="Only while the seat can take back its last move.")
