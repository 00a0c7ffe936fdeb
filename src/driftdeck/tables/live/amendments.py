"""What people may do to a room. Each function checks the table as it stands, and gives `LiveTable.amend` its change."""

from typing import Annotated

from pydantic import AfterValidator, StringConstraints

from driftdeck.bots import LEVELS
from driftdeck.engine.errors import BadInput, quote, unknown
from driftdeck.engine.history.record import Seat
from driftdeck.engine.validation import printable, validate
from driftdeck.tables.live.presence import Presence
from driftdeck.tables.live.seating import BOT_NAMES, HUMAN, TAKES_OVER, name_seats, starting_from
from driftdeck.tables.live.table import Amendment, LiveTable
from driftdeck.tables.refusals import Forbidden, TooLate
from driftdeck.tables.store.room import Chair, Note, Room, check_pace

MOST_CHAT_LETTERS = 500
ChatText = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=MOST_CHAT_LETTERS),
    AfterValidator(printable),
]


def claim(table: LiveTable, holder: str, seat: int, name: str, setup: object) -> Amendment:
    room = table.room
    room.check_seat(seat)
    if room.seat_of(holder) is not None:
        raise TooLate("You have a seat at this table already.")
    if seat not in room.open_seats() or seat not in table.match.people() or table.match.over:
        raise TooLate("That seat is taken.")
    if room.started and setup is not None:
        raise BadInput("The game has begun, so this seat keeps the set-up that it has.")
    if setup is not None:
        table.match.parts.check_setup(seat, setup, "Your set-up")
    person = validate(Seat, {"name": name, "setup": room.seats[seat].setup if room.started else setup}, "The seat")
    named = [
        each for each in range(len(room.seats)) if each != seat and (room.started or each not in room.open_seats())
    ]
    if person.name.casefold() in {room.seats[each].name.casefold() for each in named}:
        raise BadInput(f"Someone at this table is called {quote(person.name)}. Choose another name.")
    news = f"{person.name} took over {room.seats[seat].name}'s seat." if room.started else f"{person.name} sat down."
    return _reseated(room.with_chair(seat, Chair(holder=holder), person), news, seat)


def accept(table: LiveTable, holder: str) -> Amendment:
    """Takes up the seat that a rematch has kept for the holder."""
    room, seat = table.room, table.room.seat_of(holder)
    if seat is None or not room.chairs[seat].invited:
        return Amendment()
    news = f"{room.seats[seat].name} accepted the rematch."
    return _reseated(room.with_chair(seat, room.chairs[seat].but(invited=False)), news, seat)


def vacate(table: LiveTable, holder: str, seat: int, bot: str | None, presence: Presence) -> Amendment:
    """Ends the seat's token. Its holder may, and so may the host: once play has begun, only in their absence.

    `bot` takes the seat. With None it is left open. An acting host only lends a player's seat to a bot, and once play
    has begun cannot touch the host's.
    """
    room, to_bot = table.room, bot is not None
    if bot is not None and bot not in LEVELS:
        raise BadInput(unknown("bot", bot, LEVELS))
    room.check_seat(seat)
    own, name = room.holds(holder, seat), room.seats[seat].name
    if not own or to_bot:
        require_powers(room, holder)
    acting = room.started and holder != room.host
    if acting and room.holds(room.host, seat):
        raise Forbidden("The host's seat goes to a bot only by the other players' vote.")
    if not room.online or table.match.bot_at(seat) is not None or table.match.over:
        raise TooLate("Only a person's seat in an unfinished online game can be given away.")
    if room.started and not own and presence.has(table.id, room.chairs[seat].holder):
        raise TooLate(f"{name} is connected. Only an absent player's seat can be given away.")
    if acting and to_bot and room.chairs[seat].holder:
        lent = Note(f"The acting host gave {name}'s seat to a bot until they return.")
        chair = room.chairs[seat]
        return (
            Amendment() if chair.stand_in else Amendment(room.with_chair(seat, chair.but(stand_in=bot)), lent, [seat])
        )
    if (room.chairs[seat].stand_in and not room.chairs[seat].holder) if to_bot else seat in room.open_seats():
        return Amendment()  # done already
    chair = Chair(stand_in=bot if room.started else None)
    whose = "an open seat" if seat in room.open_seats() else f"{name}'s seat"
    news = f"The host gave {whose} to a bot." if to_bot else f"{name} left." if own else f"The host reopened {whose}."
    newcomer = None if room.started else _unclaimed(room, seat, bot or HUMAN)
    return _reseated(room.with_chair(seat, chair, newcomer), news, seat)


def adjust_seat(
    table: LiveTable, holder: str, seat: int | None, bot_plays: bool | None, auto_pass: bool | None
) -> Amendment:
    """None leaves a setting as it is."""
    room = table.room
    if seat is None or room.seat_of(holder) != seat:
        raise Forbidden("That seat is not yours.")
    chair, name = room.chairs[seat], room.seats[seat].name
    chair = chair if auto_pass is None else chair.but(auto_pass=auto_pass)
    if bot_plays is None or bot_plays == (chair.stand_in is not None):
        return Amendment(room.with_chair(seat, chair))
    if not table.to_act() or seat not in table.match.people():
        raise TooLate("A seat goes to a bot and back only while you are playing it.")
    news = f"{name} handed their seat to a bot for now." if bot_plays else f"{name} took their seat back."
    return Amendment(room.with_chair(seat, chair.but(stand_in=TAKES_OVER if bot_plays else None)), Note(news), [seat])


def consider(table: LiveTable, holder: str, decision: str) -> Amendment:
    """Keeps one reaction from being passed automatically."""
    seat = table.room.seat_of(holder)
    if seat is None or decision != table.decision(seat):
        raise TooLate
    return Amendment(table.room.with_chair(seat, table.room.chairs[seat].but(considering=decision)))


def adjust_table(
    table: LiveTable, holder: str, pace: str | None, hints: bool | None, keep_days: int | None = None
) -> Amendment:
    """Like deleting the table, `keep_days` is not for an acting host."""
    (require_powers if keep_days is None else require_host)(table.room, holder)
    room = table.room if pace is None else table.room.but(pace=check_pace(pace))
    room = room if keep_days is None else room.but(keep_days=keep_days)
    if hints is None or hints == room.hints:
        return Amendment(room)
    return Amendment(room.but(hints=hints), Note(f"The host turned hints {'on' if hints else 'off'} for everyone."))


def say(table: LiveTable, holder: str, text: str) -> Amendment:
    require_member(table.room, holder)
    seat = table.room.seat_of(holder)
    return Amendment(note=Note(text, "The host" if seat is None else table.room.seats[seat].name, seat))


def make_link(table: LiveTable, holder: str, key: str) -> Amendment:
    """`key` is the hash of what the link holds. It replaces the holder's earlier link."""
    room = table.room
    require_member(room, holder)
    links = {each: link for each, link in room.links.items() if each in room.members}
    return Amendment(room.but(links={**links, holder: key}))


def follow_link(table: LiveTable, holder: str, key: str) -> Amendment:
    """Moves to `holder` all that the link's maker has here. A link works once. A token can stand in for one."""
    room = table.room
    old = next((each for each in room.members if key in (each, room.links.get(each))), None)
    if old is None:
        raise Forbidden("That private link has been used or replaced. Make another on the device that has the seat.")
    if old == holder:
        return Amendment()
    seat = room.seat_of(old)
    if seat is not None and room.seat_of(holder) is not None:
        raise TooLate("This browser has another seat at this table.")
    moved = room if seat is None else room.with_chair(seat, room.chairs[seat].but(holder=holder))
    links = {each: link for each, link in room.links.items() if each != old}
    news = Note(f"{'The host' if seat is None else room.seats[seat].name} moved to another device.")
    return Amendment(moved.but(host=holder if room.host == old else room.host, links=links), news)


def require_member(room: Room, holder: str) -> None:
    if holder not in room.members:
        raise Forbidden("Spectators only watch.")


def require_host(room: Room, holder: str) -> None:
    if holder != room.host:
        raise Forbidden("Only the host can do that.")


def require_powers(room: Room, holder: str) -> None:
    if not room.is_run_by(holder):
        require_host(room, holder)


def _unclaimed(room: Room, seat: int, kind: str) -> Seat:
    """The seat of a bot, or of nobody yet, under a name that no other has."""
    taken = {each.name.casefold() for each in room.seats}
    spare = next((name for name in BOT_NAMES if name.casefold() not in taken), "")
    return name_seats([kind], [f"Player {seat + 1}" if kind == HUMAN else spare])[0]


def _reseated(room: Room, news: str, seat: int) -> Amendment:
    """Starts the game if the room is now full. A lot waits until then, so that nobody can choose to play first."""
    room = room.but(started=room.started or room.is_full)
    if room.started and room.by_lot:
        order = starting_from(range(len(room.seats)), None)
        seats, chairs = [room.seats[each] for each in order], [room.chairs[each] for each in order]
        room, news = room.but(seats=seats, chairs=chairs, by_lot=False), f"{news} By lot, {seats[0].name} plays first."
    return Amendment(room, Note(news), [seat])
