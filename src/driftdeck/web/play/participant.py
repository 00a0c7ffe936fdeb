"""One tab's person among the others at a table: the waiting room, who is connected, and the chat."""

import asyncio
from functools import cache
from typing import Any

from driftdeck.engine.presentation.remembering import latest
from driftdeck.people.profiles import find_profile
from driftdeck.tables.live import absences, amendments
from driftdeck.tables.live.clocks import playing
from driftdeck.tables.live.presence import Presence
from driftdeck.tables.live.seating import level_of
from driftdeck.tables.live.table import LiveTable
from driftdeck.tables.refusals import Forbidden
from driftdeck.tables.store.room import Bank
from driftdeck.tables.store.tokens import NOBODY, holder_of, new_token
from driftdeck.web.play import messages
from driftdeck.web.render.redrawing import RECENT, Macro
from driftdeck.web.render.rendering import part
from driftdeck.web.render.screen import Frame

TEMPLATE = "people.html"


class Participant:
    def __init__(self, table: LiveTable, presence: Presence, holder: str, only_watching: bool) -> None:
        self.holder = NOBODY if only_watching else holder
        self._table = table
        self._presence = presence
        self._seated: tuple[object, int | None] = None, None  # a room, and the seat in it
        self._company: object = None
        self._regions: dict[tuple[int, ...], dict[str, str]] = {}
        self._room = ""  # the waiting room as last sent
        self._heard: int | None = None  # the revision up to which the chat has been sent
        self._banks: list[Bank] = []  # as last sent

    @property
    def is_member(self) -> bool:
        return self.seat is not None or self.holder == self._table.room.host

    @property
    def is_stranger(self) -> bool:
        """The table does not know this browser, which has not asked only to watch."""
        return self.holder != NOBODY and not self.is_member

    @property
    def is_host(self) -> bool:
        """Or acts as it."""
        return self._table.room.is_run_by(self.holder)

    @property
    def seat(self) -> int | None:
        if (room := self._table.room) is not self._seated[0]:
            self._seated = room, room.seat_of(self.holder)
        return self._seated[1]

    def seats_to_take(self) -> list[tuple[int, str]]:
        room, free = self._table.room, self.holder and self.seat is None
        return [(seat, room.seats[seat].name) for seat in room.open_seats()] if free else []

    def waiting_room(self) -> Frame:
        earlier = self._room
        choices = {
            "can_sit": bool(self.seats_to_take()),
            "by_lot": self._table.room.by_lot,
            "stranger": self.is_stranger,
            "clock": self._table.room.clock,
        }
        self._room = part("room", TEMPLATE)(**self._everyone(), **choices)
        return {"waiting": True, "regions": {} if self._room == earlier else {"room": self._room}, **self.chat()}

    def regions(self) -> dict[str, str]:
        """A move changes them only by who is to act, so those for each set of seats are kept."""
        table = self._table
        if not table.room.online:
            return {}
        company = (table.room, len(table.progress.resignations), self._presence.everyone(table.id))
        if company != self._company:
            self._company, self._regions = company, {}
        if (to_act := tuple(table.to_act())) not in self._regions:
            self._regions[to_act] = self._draw()
        return self._regions[to_act]

    def _draw(self) -> dict[str, str]:
        room, everyone = self._table.room, self._everyone()
        voting = self.seat in absences.voters(self._table) and not self._table.match.over
        if not (room.clock or any(_is_absent(seat) for seat in everyone["seats"])):
            everyone |= {"own": None, "hosting": False}  # nobody has a button, so all share one drawing
            voting = False
        everyone |= {"voting": voting, "timed": bool(room.clock), "paused": room.paused}
        regions = {"people": _people()(**everyone)}
        if room.clock:
            table = self._table
            timed = [seat for seat in playing(room, table.progress) if seat == self.seat or seat in table.to_act()]
            shown = [(seat, "You" if seat == self.seat else room.seats[seat].name) for seat in timed]
            regions["clocks"] = part("clocks", TEMPLATE)(shown, room.paused)
        return regions

    def clocks(self) -> Frame:
        """The banks, if one has started, stopped or gained since the last call. The page counts them down."""
        earlier, self._banks = self._banks, self._table.progress.banks
        return {} if earlier == self._banks else {"clocks": describe_banks(self._table)}

    def chat(self) -> Frame:
        """What has been said since the last call."""
        table, heard = self._table, self._heard
        if not table.room.online:
            return {}
        latest = self._heard = next(reversed(table.notes), 0)
        if latest == heard:
            return {}
        notes = [note for revision, note in table.notes.items() if revision > (heard or 0)]
        return {"chat": {"afresh": heard is None, "html": part("notes", TEMPLATE)(notes)}}

    async def handle(self, request: messages.AboutTheRoom) -> Frame:
        table, holder = self._table, self.holder
        if holder == NOBODY:
            raise Forbidden("Spectators only watch.")
        match request:
            case messages.Claim(seat=seat, name=name, setup=setup):
                await table.amend(lambda now: amendments.claim(now, holder, seat, name, setup))
            case messages.Vacate(seat=seat, then=then, bot=level):
                bot = level if then == "bot" else None
                await table.amend(lambda now: amendments.vacate(now, holder, seat, bot, self._presence))
            case messages.AdjustSeat(bot_plays=bot_plays, auto_pass=auto_pass):
                await table.amend(lambda now: amendments.adjust_seat(now, holder, self.seat, bot_plays, auto_pass))
            case messages.Consider(decision=decision):
                await table.amend(lambda now: amendments.consider(now, holder, decision))
            case messages.AdjustTable(pace=pace, hints=hints, keep_days=keep_days):
                await table.amend(lambda now: amendments.adjust_table(now, holder, pace, hints, keep_days))
            case messages.Accept():
                await table.amend(lambda now: amendments.accept(now, holder))
            case messages.Vote(bot_at=int(seat), agree=agree):
                await table.amend(lambda now: absences.vote_for_bot(now, holder, seat, agree, self._presence))
            case messages.Vote(agree=agree):
                await table.amend(lambda now: absences.vote_to_pause(now, holder, agree))
            case messages.Say(text=text):
                await table.amend(lambda now: amendments.say(now, holder, text))
            case messages.FollowLink(key=key):
                giver = await asyncio.to_thread(find_profile, table.store, holder_of(key))
                await table.amend(lambda now: amendments.follow_link(now, holder, giver.id))
            case messages.MakeLink():
                secret = new_token()
                await table.amend(lambda now: amendments.make_link(now, holder, holder_of(secret)))
                return {"key": secret}
        return {}

    def _everyone(self) -> dict[str, Any]:
        table = self._table
        return {
            "seats": describe_seats(table, self._presence),
            "spectators": self._presence.spectators(table.id, table.room.members),
            "own": self.seat,
            "hosting": self.is_host and not table.match.over,
            "member": self.is_member,
        }


@cache
def _people() -> Macro:
    return latest(RECENT)(part("people", TEMPLATE))


def _is_absent(seat: dict[str, Any]) -> bool:
    return not (seat["level"] or seat["connected"])


def describe_banks(table: LiveTable) -> dict[str, Any]:
    banks, now = table.progress.banks, table.now()
    running = [seat for seat, bank in enumerate(banks) if bank.since is not None]
    return {"left": [round(bank.left_at(now), 2) for bank in banks], "running": running}


def describe_seats(table: LiveTable, presence: Presence) -> list[dict[str, Any]]:
    """What everyone may know about who has each seat."""
    room, open_seats, to_act = table.room, table.room.open_seats(), table.to_act()
    for_good = [table.match.bot_at(seat) for seat in range(len(room.seats))]
    return [
        {
            "name": None if number in open_seats and not room.started else seat.name,
            "bot": for_good[number] or chair.stand_in,
            "level": level_of(for_good[number]),
            "open": number in open_seats,
            "claimed": bool(chair.holder),
            "host": chair.holder == room.host,
            "acting_host": chair.holder != room.host and room.is_run_by(chair.holder),
            "invited": chair.invited,
            "wants_pause": chair.wants_pause,
            "wants_bot_at": chair.wants_bot_at,
            "connected": presence.has(table.id, chair.holder if room.online or seat.bot else room.host),
            "to_act": number in to_act,
        }
        for number, (seat, chair) in enumerate(zip(room.seats, room.chairs, strict=True))
    ]
