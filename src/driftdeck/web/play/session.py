"""One browser tab at a live table: whose hand it shows, what it is offered, and what it may ask for."""

import asyncio
from typing import Any

from driftdeck.engine.history.deal_numbers import spell_deal
from driftdeck.engine.history.guide import Act
from driftdeck.engine.presentation.controls import Controls, Panel
from driftdeck.engine.presenter import Names, Path, View
from driftdeck.tables.live.guides import lessons_of
from driftdeck.tables.live.seating import TAKES_OVER
from driftdeck.tables.live.table import Amendment, LiveTable
from driftdeck.tables.refusals import Forbidden, TooLate
from driftdeck.tables.store.room import PAUSES
from driftdeck.web.play import messages
from driftdeck.web.play.offers import Offer, offer_of, only
from driftdeck.web.play.participant import Participant
from driftdeck.web.play.tabs import Tab
from driftdeck.web.render.ending import finish_of
from driftdeck.web.render.redrawing import Drawn
from driftdeck.web.render.rendering import part
from driftdeck.web.render.screen import Frame, Screen, prompt_of, seat_labels


class Session:
    """At a shared screen no hand shows until its owner asks, and it is covered again when their part is done.

    If their last move showed them something private, it stays uncovered until they have read it.
    On a `local` server, no other device can open a link.
    """

    def __init__(self, table: LiveTable, participant: Participant, tab: Tab, invitation: str, local: bool) -> None:
        self._table = table
        self._participant = participant
        self._invitation = invitation
        self._local = local
        self._tab = tab
        self._screen = Screen()
        self._drawn = Drawn()
        self._offered: object = None
        self._as_text = False
        self._dialogs_drawn: tuple[object, dict[str, str]] = None, {}
        self.moving = asyncio.Lock()  # held through all that one press does, so that it is shown as one frame

    def frame(self) -> Frame:
        table, match = self._table, self._table.match
        if not table.room.started:
            return self._participant.waiting_room()
        reader = self.reader()
        view = match.state.view(reader)
        deciding = reader is not None and reader in table.to_act() and not table.plays_itself(reader)
        panel = self._panel(reader) if deciding and reader is not None else None
        offer = self._offer(reader, panel) if deciding and reader is not None else None
        status = self._status(reader, offer, view)
        parts = {"status": status, "guide": self._lesson(reader, deciding)}
        if self._as_text:
            parts["text"] = {"lines": match.parts.presenter.text_board(view, Names(match.names, reader))}
        shared = {name: self._drawn(name, part(name), arguments) for name, arguments in parts.items()}
        shared |= self._dialogs(reader)
        stood_in_for = [seat for seat, chair in enumerate(table.room.chairs) if chair.stand_in]
        selected = panel.regions if panel else None
        frame = self._screen.frame(match, reader, shared | self._participant.regions(), selected, stood_in_for, view)
        decision = None if reader is None else table.decision(reader)
        frame["on_turn"] = deciding and match.parts.presenter.whose_turn(view) in (reader, None)
        frame |= self._participant.chat() | self._participant.clocks()
        return {**frame, "decision": decision, "offer": offer, "as_text": self._as_text}

    def is_news(self, frame: Frame) -> bool:
        """A frame that shows nothing is not sent, so that its arrival does not tell of someone's private step."""
        earlier, self._offered = self._offered, (frame.get("decision"), frame.get("offer"))
        shown = any(map(frame.get, ("regions", "chat", "flights", "moments"))) or any(frame.get("log", {}).values())
        return bool(shown) or "clocks" in frame or earlier != self._offered

    async def handle(self, message: object) -> Frame:
        """Returns what to add to the next frame. Raises `BadInput` for whatever this tab may not do now."""
        request, table, holder = messages.read(message), self._table, self._participant.holder
        if isinstance(request, messages.AboutTheRoom):
            return await self._participant.handle(request)
        if isinstance(request, messages.ShowText):
            self._as_text = request.on
            return {}
        reader = self.reader()
        if not self._participant.is_member:
            raise Forbidden("Spectators only watch.")
        if isinstance(request, messages.Uncover):
            if request.seat not in self._called():
                raise TooLate
            self._tab.uncovered, self._tab.unread = request.seat, False
        elif isinstance(request, messages.AnswerOpenly):
            if not self._open_answer() or request.after != len(table.match.moves):
                raise TooLate
            (seat,), match = self._called(), table.match
            await table.move(
                seat, table.decision(seat), match.state.notation(seat, match.parts.rules.pass_move), holder
            )
        elif isinstance(request, messages.Cover):
            self._tab.uncovered, self._tab.unread = None, False
        elif isinstance(request, messages.LeaveGuide):
            await table.amend(lambda now: Amendment(now.room.but(guided=False)))
        elif isinstance(request, messages.ReadOn):
            if (guide := table.guide) and (act := self._act()) and not act.pick:
                self._tab.bookmark.read_on(guide, table.match)
        elif reader is None:
            raise Forbidden("You have no seat in this game.") if table.room.online else TooLate
        elif isinstance(request, messages.Move | messages.Pick):
            told = len(table.match.events)
            async with self.moving:
                await (
                    self._move(reader, request) if isinstance(request, messages.Move) else self._follow(reader, request)
                )
            self._tab.unread = any(event.reveals and reader in event.audience for event in table.match.events[told:])
        elif isinstance(request, messages.Undo):
            await table.undo(reader, request.decision, holder)
        else:
            await table.resign(reader, request.decision, TAKES_OVER if request.then == "bot" else None, holder)
        return {}

    def reader(self) -> int | None:
        """The seat whose secrets this tab shows."""
        match = self._table.match
        if not self._participant.is_member or not self._table.room.started:
            return None
        if self._table.room.online:
            return self._participant.seat if self._participant.seat in match.people() else None
        if not self._table.shared_screen:
            return next(iter(match.people()), None)
        seat, called = self._tab.uncovered, self._called()
        if len(called) == 1 and not match.parts.presenter.has_secrets(match.state.view(None)):
            self._tab.uncovered = None
            return called[0]
        if seat is not None and (
            match.over or seat not in match.people() or not (self._tab.unread or self._has_a_part(seat))
        ):
            self._tab.uncovered = None
        return self._tab.uncovered

    def _status(self, reader: int | None, offer: Offer | None, view: View) -> dict[str, Any]:
        table, match = self._table, self._table.match
        seat = None if match.over else reader
        playing = seat is not None and table.bot_at(seat) is None

        def automatic(each: int) -> bool:
            return table.plays_itself(each) or table.will_pass(each)

        return {
            "prompt": prompt_of(match, reader, view),
            "buttons": offer and offer["buttons"],
            "called": [(each, match.names[each]) for each in self._called()] if reader is None else [],
            "open_answer": self._open_answer() if reader is None else None,
            "passing": playing and seat in table.to_act() and not offer,
            "idle": playing and seat is not None and table.is_idle(seat),
            "lost": bool(offer) and seat is not None and match.parts.presenter.is_lost(view, seat),
            "will_pass": bool(offer) and seat is not None and table.will_pass(seat),
            "stood_in_for": seat is not None and not playing,
            "timed_out": seat is not None and bool(table.progress.banks) and not table.progress.banks[seat].left,
            "can_undo": playing and seat is not None and table.can_undo(seat),
            "over": match.over,
            "lingering": reader is not None and table.shared_screen and not self._has_a_part(reader),
            "can_cover": self._tab.uncovered is not None,
            "troubles": sorted({text for each, text in table.troubles.items() if automatic(each)}),
            "stranger": self._participant.is_stranger,
            "open_seats": [] if match.over else self._participant.seats_to_take(),
        }

    def _dialogs(self, reader: int | None) -> dict[str, str]:
        """No move changes them, but for a game's last."""
        room, progress = self._table.room, self._table.progress
        occasion = (room, reader, progress.result, progress.uploaded, len(progress.resignations))
        if occasion != self._dialogs_drawn[0]:
            parts = {"menu": self._menu(reader), "ending": self._ending(reader)}
            self._dialogs_drawn = occasion, {name: self._drawn(name, part(name), it) for name, it in parts.items()}
        return self._dialogs_drawn[1]

    def _menu(self, reader: int | None) -> dict[str, Any]:
        table, room, participant = self._table, self._table.room, self._participant
        seated = reader is not None and not table.match.over
        return {
            "about": self._about(),
            "invitation": self._invitation,
            "pace": room.pace if participant.is_host else None,
            "paces": PAUSES,
            "hints": room.hints if participant.is_host and room.several_people else None,
            "keep_days": room.keep_days if participant.holder == room.host else None,
            "seated": seated,
            "has_bots": any(map(table.bot_at, range(table.match.game.players))),
            "chair": room.chairs[reader] if seated and room.online and reader is not None else None,
            "reactions": table.match.parts.rules.pass_move >= 0,
            "can_end": table.can_end_by_resigning,
            "portable": (room.online or not self._local) and participant.is_member,
            "local": self._local,
        }

    def _ending(self, reader: int | None) -> dict[str, Any]:
        table = self._table
        finish = finish_of(table.match, reader, seat_labels(table.match))
        return {"ending": finish, "about": self._about(), "rematch": table.room.rematch}

    def _about(self) -> dict[str, Any]:
        table, match = self._table, self._table.match
        record_is_open = table.record_is_open(self._participant.holder)
        return {
            "id": table.id,
            "game": match.game.name,
            "online": table.room.online,
            "over": match.over,
            "member": self._participant.is_member,
            "goal": table.room.challenge,
            "stars": table.progress.stars,
            "daily": table.room.daily,
            "record_is_open": record_is_open,
            "deal": spell_deal(match.deal_number) if record_is_open and match.deal_number is not None else None,
        }

    def _has_a_part(self, seat: int) -> bool:
        """They must decide, or wait on a bot during their own turn, or are the last person at the table."""
        match, called = self._table.match, self._called()
        if seat in called or match.people() == [seat]:
            return True
        return not called and match.parts.presenter.whose_turn(match.state.view(None)) == seat

    def _called(self) -> list[int]:
        """The people at this screen who must decide now."""
        match, shared = self._table.match, self._table.shared_screen and self._participant.is_member
        people = [seat for seat in match.state.to_act() if match.bot_at(seat) is None] if shared else []
        return [seat for seat in people if not self._table.is_idle(seat)]

    def _open_answer(self) -> dict[str, Any] | None:
        """How the one person who is called may decline to react, without taking the screen."""
        match = self._table.match
        words = len(self._called()) == 1 and match.parts.presenter.open_answer(match.state.view(None))
        return {"words": words, "after": len(match.moves)} if words else None

    def _panel(self, seat: int) -> Panel | None:
        match = self._table.match
        controls = match.parts.presenter.controls()
        if controls is None:
            return None
        return controls.panel(match.state.seen_by(seat), self._selection(seat, controls), Names(match.names, seat))

    def _selection(self, seat: int, controls: Controls) -> Path:
        if act := self._act():
            return act.selection
        decision, selection = self._tab.selections.get(seat, ("", ()))
        return selection if decision == self._table.decision(seat) else controls.lasting(selection)

    async def _move(self, seat: int, request: messages.Move) -> None:
        controls = self._table.match.parts.presenter.controls()
        selection = controls.lasting(self._selection(seat, controls)) if controls else ()
        await self._table.move(seat, request.decision, request.move, self._participant.holder)
        if controls:
            await self._carry_on(seat, controls, selection)

    async def _follow(self, seat: int, request: messages.Pick) -> None:
        table, controls = self._table, self._table.match.parts.presenter.controls()
        if controls is None or request.decision != table.decision(seat) or seat not in table.match.state.to_act():
            raise TooLate
        if (guide := table.guide) and self._act():
            gesture = self._tab.bookmark.follow(guide, table.match, controls, request.pick)
        else:
            gesture = controls.gesture(table.match.state.seen_by(seat), self._selection(seat, controls), request.pick)
        if gesture.moves:
            await table.chain(seat, request.decision, gesture.moves, self._participant.holder)
        self._tab.selections[seat] = table.decision(seat), gesture.selection
        if gesture.moves:
            await self._carry_on(seat, controls, gesture.selection)

    async def _carry_on(self, seat: int, controls: Controls, selection: Path) -> None:
        table = self._table
        while table.asks_a_person(seat) and (sequel := controls.sequel(table.match.state.seen_by(seat), selection)):
            selection = sequel.selection
            await table.chain(seat, table.decision(seat), sequel.moves, self._participant.holder)
            self._tab.selections[seat] = table.decision(seat), selection
            if not sequel.moves:
                break

    def _offer(self, seat: int, panel: Panel | None) -> Offer:
        offer, act = offer_of(self._table.match, seat, panel, self._as_text), self._act()
        if act is None:
            return offer
        return only(offer, self._table.scripted_move(seat) if act.move or act.pick else None)

    def _act(self) -> Act | None:
        """What the guide holds the learner to. Its last page holds them to nothing."""
        guide = self._table.guide
        act = self._tab.bookmark.act(guide, self._table.match) if guide else None
        return None if guide and act is guide.acts[-1] else act

    def _lesson(self, reader: int | None, deciding: bool) -> dict[str, Any]:
        guide = None if reader is None else self._table.guide
        game, lesson = (
            self._table.match.game.name,
            guide and self._tab.bookmark.lesson(guide, self._table.match, deciding),
        )
        further = {name: title for name, title in lessons_of(game).items() if name != self._table.room.lesson}
        return {"lesson": lesson, "game": game, "further": further}
