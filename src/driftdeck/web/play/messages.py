"""What a table's page sends over its socket. Any of them may also have a `number`, which its answer repeats."""

from typing import Annotated, Any, Literal

from pydantic import Field, RootModel

from driftdeck.engine.validation import Model, Name
from driftdeck.tables.live.amendments import ChatText
from driftdeck.tables.live.seating import TAKES_OVER
from driftdeck.tables.store.room import KeepDays
from driftdeck.web.server.bodies import check_sent


class Move(Model):
    type: Literal["move"]
    decision: str
    move: str


class Pick(Model):
    type: Literal["pick"]
    decision: str
    pick: str


class Undo(Model):
    type: Literal["undo"]
    decision: str


class Resign(Model):
    type: Literal["resign"]
    decision: str
    then: Literal["bot", "end"]


class Uncover(Model):
    type: Literal["uncover"]
    seat: int


class AnswerOpenly(Model):
    type: Literal["answer openly"]
    after: int  # moves, so that a repeat answers nothing else


class Cover(Model):
    type: Literal["cover"]


class ReadOn(Model):
    type: Literal["read"]


class LeaveGuide(Model):
    type: Literal["leave guide"]


class ShowText(Model):
    type: Literal["text"]
    on: bool


class Claim(Model):
    type: Literal["claim"]
    seat: int
    name: Name
    setup: Any = None


class Vacate(Model):
    type: Literal["vacate"]
    seat: int
    then: Literal["bot", "open"]
    bot: str = TAKES_OVER


class AdjustSeat(Model):
    type: Literal["seat"]
    bot_plays: bool | None = None
    auto_pass: bool | None = None


class Consider(Model):
    type: Literal["consider"]
    decision: str


class AdjustTable(Model):
    type: Literal["table"]
    pace: str | None = None
    hints: bool | None = None
    keep_days: KeepDays | None = None


class Accept(Model):
    type: Literal["accept"]


class Vote(Model):
    type: Literal["vote"]
    bot_at: int | None = None  # with none, it is about pausing
    agree: bool


class Say(Model):
    type: Literal["say"]
    text: ChatText


class MakeLink(Model):
    type: Literal["link"]


class FollowLink(Model):
    type: Literal["follow"]
    key: str


PING = {"type": "ping"}  # answered at once with `pong`, and no frame
HIDDEN_PING = PING | {"hidden": True}  # from a tab in the background
AboutTheGame = Move | Pick | Undo | Resign | Uncover | AnswerOpenly | Cover | ReadOn | LeaveGuide | ShowText
AboutTheRoom = Claim | Accept | Vacate | Vote | AdjustSeat | Consider | AdjustTable | Say | MakeLink | FollowLink


class Message(RootModel[Annotated[AboutTheGame | AboutTheRoom, Field(discriminator="type")]]):
    pass


def read(message: object) -> AboutTheGame | AboutTheRoom:
    return check_sent(Message, message, "The message").root
