"""Each person's bank of time. It goes only by what a spectator sees, so it gives nothing away."""

from driftdeck.engine.game import State
from driftdeck.engine.parts import parts_of
from driftdeck.tables.store.room import Bank, Clock, Progress, Room

COMEBACK_SECONDS = 60.0  # for someone who returns to an empty bank, if a turn's gain is less


def playing(room: Room, progress: Progress) -> list[int]:
    """The seats that no bot is playing."""
    gone = {each.seat for each in progress.resignations}
    return [
        number
        for number, (seat, chair) in enumerate(zip(room.seats, room.chairs, strict=True))
        if not (seat.bot or chair.stand_in or number in gone)
    ]


def gains(before: State, after: State, undo: bool) -> dict[int, int]:
    """By seat, 1 if this change ends its turn, and -1 if it undoes that. Seats that choose together share a turn."""
    earlier, later = _turn(before), _turn(after)
    if earlier == later:
        return {}
    whose = later[0] if undo else earlier[0]
    return dict.fromkeys(range(before.game.players) if whose is None else [whose], -1 if undo else 1)


def wound(clock: Clock, room: Room, progress: Progress, gained: dict[int, int], now: float) -> list[Bank]:
    """The banks once a change has led to `room` and `progress`. One that goes on running is left exactly as it was."""
    people, banks = playing(room, progress), []
    for seat, bank in enumerate(progress.banks or [Bank(left=clock.bank)] * len(room.seats)):
        runs = seat in people and seat in progress.to_act and not room.paused
        gain = clock.gain * gained.get(seat, 0) if seat in people else 0.0
        if gain or runs != (bank.since is not None) or (seat in people and not bank.left):
            left = min(max(bank.left_at(now) + gain, 0.0), clock.most)
            if seat in people and not left:
                left = min(max(clock.gain, min(COMEBACK_SECONDS, clock.bank)), clock.most)
            banks.append(Bank(left=left, since=now if runs else None))
        else:
            banks.append(bank)
    return banks


def _turn(state: State) -> tuple[int | None, object, object]:
    view = state.view(None)
    return parts_of(state.game).presenter.whose_turn(view), view.get("round"), view.get("turn")
