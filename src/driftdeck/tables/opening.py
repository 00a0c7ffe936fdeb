"""Makes tables: new ones, those from records, branches of old games, and rematches."""

import asyncio
import logging
from typing import Any

from pydantic import Field, StrictInt

from driftdeck.bots import LEVELS
from driftdeck.engine.errors import BadInput, unknown
from driftdeck.engine.game import Game
from driftdeck.engine.history.match import Match
from driftdeck.engine.history.record import Record, check_length, parse_record
from driftdeck.engine.parts import make_game
from driftdeck.engine.presenter import counted
from driftdeck.engine.validation import Model, validate
from driftdeck.games import bundled_pack, find_box, game_of, match_of
from driftdeck.tables.live.amendments import accept, require_member
from driftdeck.tables.live.seating import TAKES_OVER, check_bots, starting_from
from driftdeck.tables.live.table import Amendment, LiveTable
from driftdeck.tables.refusals import TooLate
from driftdeck.tables.service import Tables
from driftdeck.tables.store.room import Chair, Note, Room

log = logging.getLogger(__name__)


class GameChoice(Model):
    """How a request sets a game up. It gives a pack's content, and can never name a file."""

    options: dict[str, Any] = Field(default_factory=dict)
    pack: dict[str, Any] | None = Field(None, description="The content, as a record holds it. Never a path.")
    rules_version: StrictInt | None = Field(None, description="By default the newest or, with a `pack`, 1.")

    async def set_up(self, tables: Tables, name: str, players: int | None) -> Game:
        if self.pack is None:
            return await asyncio.to_thread(self.game_for, name, players)
        return await tables.chores.read(self.game_for, name, players)

    def game_for(self, name: str, players: int | None) -> Game:
        box = find_box(name, self.rules_version)
        if self.pack is None:
            return make_game(box, players, bundled_pack(name, box.rules_version).content, self.options)
        if self.rules_version is None:
            box = box.under(box.versions[0])
        return make_game(box, players, validate(box.content_model, self.pack, "The pack"), self.options)


async def open_table(tables: Tables, match: Match, room: Room) -> str:
    if room.clock and not room.online:
        raise BadInput("A clock is for a table with friends online.")
    check_bots(match)
    table_id = await _store(tables, match.record(), match.state.to_act(), room)
    if room.clock and room.started:
        await tables.look(table_id)  # which starts its clocks
    return table_id


async def open_record(tables: Tables, host: str, raw: bytes) -> str:
    """Checks a record, and keeps it as a table to step through or play on. Its host has seen every secret in it.

    A game that the host has already is not listed again.
    """
    record, to_act = await tables.chores.read(_read_record, raw, moves=check_length(raw))
    if known := await asyncio.to_thread(tables.store.find, record, host):
        return known
    return await _store(tables, record, to_act, Room.for_one_screen(host, record.seats), uploaded=True)


async def open_branch(
    tables: Tables, record: Record, host: str, at: int, seat: int, rivals: str | None, own: int
) -> str:
    """A new table that has the record's first `at` moves, with its host in `seat` and bots in the others.

    It keeps the seed, so the hidden cards and the dice are the old ones, and its record is an ordinary one.
    `rivals` is the bot for every other seat. With None, bots stay as they were.
    `own` is the seat that has the host's name, which goes with them in exchange for the name of `seat`.
    """
    if at > len(record.moves):
        raise BadInput(f"This game has only {counted(len(record.moves), 'move')}.")
    if rivals is not None and rivals not in LEVELS:
        raise BadInput(unknown("bot", rivals, LEVELS))
    names = [each.name for each in record.seats]
    names[seat], names[own] = names[own], names[seat]
    seats = [
        each.model_copy(update={"name": name, "bot": None if number == seat else rivals or each.bot or TAKES_OVER})
        for number, (each, name) in enumerate(zip(record.seats, names, strict=True))
    ]
    branch = record.model_copy(update={"seats": seats, "resignations": []})
    branch, to_act = await tables.chores.replay(at, _cut_short, branch, at)
    return await _store(tables, branch, to_act, Room.for_one_screen(host, seats).but(practice=True))


async def open_rematch(tables: Tables, table: LiveTable, holder: str, same_deal: bool) -> str:
    """The same players, pack and options, with the next player first. Only a solo game can keep its deal.
    A challenge begins again as it was.

    Online it is an offer: a waiting room that keeps each player's seat, under the same token, until they accept by
    asking for it too. A table has one, however many ask.
    """
    room, game = table.room, table.match.game
    require_member(room, holder)
    if room.challenge:
        match = Match(game, room.seats, table.match.seed)
        await asyncio.to_thread(match.follow, table.match.moves[: room.challenge.opened], [])
        return await open_table(tables, match, room)
    first = 1 % game.players
    chairs = [
        Chair(holder=chair.holder, auto_pass=chair.auto_pass, invited=bool(chair.holder))
        for chair in starting_from(room.chairs, first)
    ]
    again = room.but(seats=starting_from(room.seats, first), chairs=chairs, links={}, rematch=None)
    again = again.but(guided=False, daily=False, practice=False, paused=False)
    if not room.online:
        return await open_table(tables, Match(game, again.seats, table.match.deal_number if same_deal else None), again)
    if not table.match.over:
        raise TooLate("A rematch waits for the end of this game.")
    if room.rematch is None:
        made = await open_table(tables, Match(game, again.seats), again.but(started=again.is_full))
        seat = room.seat_of(holder)
        news = Note(f"{'The host' if seat is None else room.seats[seat].name} offers a rematch.")
        await table.amend(lambda now: Amendment() if now.room.rematch else Amendment(now.room.but(rematch=made), news))
        if table.room.rematch != made:
            await asyncio.to_thread(tables.store.delete, made)
    offered = await tables.look(str(table.room.rematch))
    await offered.amend(lambda now: accept(now, holder))
    return offered.id


async def _store(tables: Tables, record: Record, to_act: list[int], room: Room, uploaded: bool = False) -> str:
    table_id = await asyncio.to_thread(tables.store.create, record, room, to_act, uploaded)
    log.info("Table %.6s opened: %s for %d.", table_id, record.game, len(record.seats))
    return table_id


def _read_record(raw: bytes) -> tuple[Record, list[int]]:
    match = match_of(parse_record(raw))
    check_bots(match)
    return match.record(), match.state.to_act()


def _cut_short(record: Record, at: int) -> tuple[Record, list[int]]:
    match = Match.replay(game_of(record), record, at)
    if match.over:
        raise BadInput("The game is over at this move. Step back, and play on from there.")
    check_bots(match)
    return match.record(), match.state.to_act()
