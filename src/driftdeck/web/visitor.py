"""One browser tab at a live table: whose hand it shows, what it is offered, and what it may ask for."""

from typing import Annotated, Any, Literal

from pydantic import Field, RootModel

from driftdeck.engine.controls import Panel
from driftdeck.engine.errors import BadInput, unknown
from driftdeck.engine.presenter import Names, Path
from driftdeck.engine.story import ending_of
from driftdeck.engine.validation import Model, validate
from driftdeck.tables.autoplay import PAUSES
from driftdeck.tables.live import LiveTable, TooLate
from driftdeck.tables.seating import TAKES_OVER
from driftdeck.web.rendering import part
from driftdeck.web.screen import Frame, Screen, prompt_of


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


class Cover(Model):
    type: Literal["cover"]


class Pace(Model):
    type: Literal["pace"]
    pace: str


class Request(RootModel[Annotated[Move | Pick | Undo | Resign | Uncover | Cover | Pace, Field(discriminator="type")]]):
    pass


class Visitor:
    """At a shared screen no hand shows until its owner asks, and it is covered again when their part is done.

    If their last move showed them something private, it stays uncovered until they have read it.
    """

    def __init__(self, table: LiveTable, spectator: bool) -> None:
        self._table = table
        self._spectator = spectator
        self._uncovered: int | None = None
        self._unread = False
        self._screen = Screen()
        self._selections: dict[str, Path] = {}  # at most one, by the decision that it is for

    def frame(self) -> Frame:
        table, match, reader = self._table, self._table.match, self.reader()
        deciding = reader in match.state.to_act() and reader is not None and not table.plays_itself(reader)
        panel = self._panel(reader) if deciding and reader is not None else None
        offer = self._offer(reader, panel) if deciding and reader is not None else None
        seated = reader is not None and reader in match.people() and not match.over
        status = part("status")(
            prompt=prompt_of(match, reader),
            offer=offer,
            called=[(seat, match.names[seat]) for seat in self._called()] if reader is None else [],
            passing=seated and reader in match.state.to_act() and not deciding,
            can_undo=seated and reader is not None and match.can_undo(reader),
            seated=seated,
            over=match.over,
            lingering=reader is not None and table.shared_screen and not self._has_a_part(reader),
            trouble=table.trouble,
        )
        menu = part("menu")(table=table, seated=seated, spectator=self._spectator, paces=PAUSES)
        ending = part("ending")(ending_of(match, reader), table, self._spectator)
        shared: dict[str, str] = {"status": status, "menu": menu, "ending": ending}
        frame = self._screen.frame(match, reader, table.undos, shared, panel.regions if panel else None)
        return {**frame, "decision": None if reader is None else table.decision(reader), "offer": offer}

    async def handle(self, message: object) -> None:
        """Raises `BadInput` for whatever this tab may not do now."""
        request = validate(Request, message, "The message").root
        table, reader = self._table, self.reader()
        if self._spectator:
            raise BadInput("Spectators only watch.")
        if isinstance(request, Pace):
            await table.set_pace(check_pace(request.pace))
        elif isinstance(request, Uncover):
            if request.seat not in self._called():
                raise TooLate
            self._uncovered, self._unread = request.seat, False
        elif isinstance(request, Cover):
            self._unread = False
        elif reader is None or reader not in table.match.people():
            raise TooLate
        elif isinstance(request, Move | Pick):
            told = len(table.match.events)
            if isinstance(request, Move):
                await table.move(reader, request.decision, request.move)
            else:
                await self._follow(reader, request)
            self._unread = any(event.reveals and reader in event.audience for event in table.match.events[told:])
        elif isinstance(request, Undo):
            await table.undo(reader, request.decision)
        else:
            await table.resign(reader, request.decision, TAKES_OVER if request.then == "bot" else None)

    def reader(self) -> int | None:
        """The seat whose secrets this tab shows."""
        match = self._table.match
        if self._spectator:
            return None
        if not self._table.shared_screen:
            return next(iter(match.people()), None)
        seat, called = self._uncovered, self._called()
        if len(called) == 1 and not match.game._presenter.has_secrets(match.state.view(None)):
            self._uncovered = None
            return called[0]
        if seat is not None and (
            match.over or seat not in match.people() or not (self._unread or self._has_a_part(seat))
        ):
            self._uncovered = None
        return self._uncovered

    def _has_a_part(self, seat: int) -> bool:
        """They must decide, or wait on a bot during their own turn, or are the last person at the table."""
        match, called = self._table.match, self._called()
        if seat in called or match.people() == [seat]:
            return True
        return not called and match.game._presenter.whose_turn(match.state.view(None)) == seat

    def _called(self) -> list[int]:
        """The people who must decide now."""
        match = self._table.match
        return [] if self._spectator else [seat for seat in match.state.to_act() if match.bot_at(seat) is None]

    def _panel(self, seat: int) -> Panel | None:
        match = self._table.match
        controls, selection = match.game._presenter.controls(), self._selections.get(self._table.decision(seat), ())
        return controls.panel(match.state.seen_by(seat), selection, Names(match.names, seat)) if controls else None

    async def _follow(self, seat: int, request: Pick) -> None:
        table, controls = self._table, self._table.match.game._presenter.controls()
        if controls is None or request.decision != table.decision(seat) or seat not in table.match.state.to_act():
            raise TooLate
        selection = self._selections.get(request.decision, ())
        gesture = controls.gesture(table.match.state.seen_by(seat), selection, request.pick)
        if gesture.moves:
            await table.chain(seat, request.decision, gesture.moves)
        self._selections = {table.decision(seat): gesture.selection}

    def _offer(self, seat: int, panel: Panel | None) -> dict[str, Any]:
        match = self._table.match
        presenter, names, seen = match.game._presenter, Names(match.names, seat), match.state.seen_by(seat)
        picks = presenter.picks(seen, names)
        if panel:
            picks.paths, picks.hints, picks.refusals = {}, {(): panel.hint}, {}

        def written(move: int) -> str:
            return match.state.notation(seat, move)

        return {
            "paths": [
                {"picks": path, "move": written(move), "label": presenter.label(seen, move, names)}
                for path, move in picks.paths.items()
            ],
            "buttons": [{"move": written(b.move), "label": b.label, "primary": b.primary} for b in picks.buttons],
            "hints": {" ".join(path): hint for path, hint in picks.hints.items()},
            "refusals": {" ".join(path): reason for path, reason in picks.refusals.items()},
            "warnings": {written(move): warning for move, warning in picks.warnings.items()},
            "panel": panel and {"lit": panel.lit, "playable": panel.playable, "picked": panel.picked},
        }


def check_pace(pace: str) -> str:
    if pace not in PAUSES:
        raise BadInput(unknown("pace", pace, PAUSES))
    return pace
