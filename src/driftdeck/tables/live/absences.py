"""How a table goes on without someone: empty banks, votes and an acting host. Each is for `LiveTable.amend`."""

from driftdeck.engine.errors import BadInput
from driftdeck.engine.presenter import join
from driftdeck.tables.live.clocks import playing
from driftdeck.tables.live.presence import Presence
from driftdeck.tables.live.seating import TAKES_OVER
from driftdeck.tables.live.table import Amendment, LiveTable
from driftdeck.tables.refusals import Forbidden, TooLate
from driftdeck.tables.store.room import Note, Room
from driftdeck.tables.store.tokens import NOBODY


def time_out(table: LiveTable) -> Amendment:
    """A bot stands in for everyone whose bank is empty. They keep their seats."""
    room, now = table.room, table.now()
    late = [seat for seat, bank in enumerate(table.progress.banks) if bank.since is not None and not bank.left_at(now)]
    if not late:
        return Amendment()
    for seat in late:
        room = _stood_in_for(room, seat)
    names = join([room.seats[seat].name for seat in late])
    return Amendment(room, Note(f"{names} ran out of time. A bot plays until they return."), late)


def voters(table: LiveTable) -> list[int]:
    return [seat for seat in playing(table.room, table.progress) if table.room.chairs[seat].holder]


def vote_to_pause(table: LiveTable, holder: str, agree: bool) -> Amendment:
    """The clocks stop when every player has agreed, and start again when any one asks."""
    room, seat = table.room, _voter(table, holder)
    name = room.seats[seat].name
    if room.clock is None:
        raise BadInput("This table has no clock to pause.")
    if agree == (room.paused or room.chairs[seat].wants_pause):
        return Amendment()
    room = room.with_chair(seat, room.chairs[seat].but(wants_pause=agree))
    if room.paused:
        return Amendment(_paused(room, False), Note(f"{name} started the clocks again."))
    if all(room.chairs[each].wants_pause for each in voters(table)):
        return Amendment(_paused(room, True), Note("Everyone agreed, so the clocks are paused."))
    return Amendment(room, Note(f"{name} {'asks' if agree else 'no longer asks'} to pause the clocks."))


def vote_for_bot(table: LiveTable, holder: str, absent: int, agree: bool, presence: Presence) -> Amendment:
    """It takes more than half of the other players, and all of those who are connected."""
    room, seat = table.room, _voter(table, holder)
    room.check_seat(absent)
    name, chair = room.seats[absent].name, room.chairs[seat]
    if absent == seat:
        raise Forbidden("That is your own seat, which you can hand to a bot without a vote.")
    if absent not in playing(room, table.progress):
        raise TooLate("A bot is playing that seat already.")
    if presence.has(table.id, room.chairs[absent].holder):
        raise TooLate(f"{name} is connected. Only an absent player's seat can be given away.")
    wanted = {*chair.wants_bot_at, absent} if agree else set(chair.wants_bot_at) - {absent}
    room = room.with_chair(seat, chair.but(wants_bot_at=sorted(wanted)))
    others = [room.chairs[each] for each in voters(table) if each != absent]
    against = [each for each in others if absent not in each.wants_bot_at]
    if agree and 2 * len(against) < len(others) and not any(presence.has(table.id, each.holder) for each in against):
        news = Note(f"The other players gave {name}'s seat to a bot until they return.")
        return Amendment(_stood_in_for(room, absent), news, [absent])
    is_new = agree and absent not in chair.wants_bot_at
    return Amendment(room, Note(f"{room.seats[seat].name} asks for a bot to play for {name}.") if is_new else None)


def follow_presence(table: LiveTable, presence: Presence, host_is_away: bool) -> Amendment:
    """Drops the votes about anyone who is back, and lends the powers of a host who is away to a player who is here."""
    room = table.room
    here = [seat for seat, chair in enumerate(room.chairs) if presence.has(table.id, chair.holder)]
    for seat in here:
        room = _without_votes_about(room, seat)
    if presence.has(table.id, room.host):
        return Amendment(room.but(acting_host=NOBODY) if room.acting_host else room)
    if not (host_is_away and here) or room.seat_of(room.acting_host) in here:
        return Amendment(room)
    news = Note(f"The host is away, so {room.seats[here[0]].name} has the host's powers for now.")
    return Amendment(room.but(acting_host=room.chairs[here[0]].holder), news)


def _voter(table: LiveTable, holder: str) -> int:
    seat = table.room.seat_of(holder)
    if seat is None or seat not in voters(table):
        raise Forbidden("Only someone who is playing their own seat has a vote.")
    if not table.to_act():
        raise TooLate("There are votes only while the game is being played.")
    return seat


def _paused(room: Room, paused: bool) -> Room:
    return room.but(paused=paused, chairs=[chair.but(wants_pause=False) for chair in room.chairs])


def _stood_in_for(room: Room, seat: int) -> Room:
    return _without_votes_about(room.with_chair(seat, room.chairs[seat].but(stand_in=TAKES_OVER)), seat)


def _without_votes_about(room: Room, seat: int) -> Room:
    for number, chair in enumerate(room.chairs):
        if seat in chair.wants_bot_at:
            room = room.with_chair(number, chair.but(wants_bot_at=[it for it in chair.wants_bot_at if it != seat]))
    return room
