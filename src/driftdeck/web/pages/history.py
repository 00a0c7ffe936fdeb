"""A player's saved games and results, as the lobby words them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from driftdeck.bots import levels
from driftdeck.engine.history.story import final_names
from driftdeck.engine.presenter import counted, join
from driftdeck.games import find_box, game_names
from driftdeck.tables.live.seating import level_of
from driftdeck.tables.store.results import FRIENDS, MIXED, ONE_SCREEN, SOLO, WinCount
from driftdeck.tables.store.room import Room
from driftdeck.tables.store.storage import Store, Summary
from driftdeck.web.pages.thumbnails import thumbnail_of

FINISHED_A_PAGE = 6
OTHER_LEVELS = {MIXED: "Mixed bots", FRIENDS: "Friends online", ONE_SCREEN: "At one screen"}


@dataclass(frozen=True)
class History:
    """`finished` is one page of those games. `results` gives each game's levels, with how they went."""

    unfinished: list[dict[str, Any]]
    finished: list[dict[str, Any]]
    has_older: bool
    results: dict[str, list[tuple[str, str]]]


def history_of(store: Store, holder: str, local: bool, page: int) -> History:
    unfinished = saved_games(store, store.summaries(holder, local, finished=False), holder)
    ended = store.summaries(holder, local, finished=True, skip=(page - 1) * FINISHED_A_PAGE, most=FINISHED_A_PAGE + 1)
    counts = {(count.game, count.level): count for count in store.win_counts(holder, local)}
    names = {SOLO: "Solo", **levels(), **OTHER_LEVELS}
    results = {
        game: [(name, _worded(counts[game, level])) for level, name in names.items() if (game, level) in counts]
        for game in game_names()
    }
    return History(
        unfinished, saved_games(store, ended[:FINISHED_A_PAGE], holder), len(ended) > FINISHED_A_PAGE, results
    )


def saved_games(store: Store, summaries: Iterable[Summary], holder: str) -> list[dict[str, Any]]:
    """Those that wait for the holder come first."""
    found = [_saved_game(summary, holder, store.uptime.now()) for summary in summaries if summary.game in game_names()]
    return sorted(found, key=lambda game: not game["your_turn"])


def _worded(count: WinCount) -> str:
    if count.level == ONE_SCREEN:
        return f"played {count.played:,}"
    best = f", best score {count.best:,}" if count.level == SOLO and count.best is not None else ""
    return f"won {count.won:,} of {count.played:,}{best}"


def _players(room: Room) -> str:
    """Such as "Ada, 1 open seat and 2 Normal bots"."""
    vacant = room.open_seats()
    people = [seat.name for number, seat in enumerate(room.seats) if not seat.bot and number not in vacant]
    others = Counter(["open seat"] * len(vacant) + [f"{level_of(seat.bot)} bot" for seat in room.seats if seat.bot])
    return join([*people, *(counted(count, what) for what, count in others.items())])


def _kind(room: Room, seat: int | None) -> str:
    if seat is not None and room.chairs[seat].stand_in:
        return "A bot stands in"
    if room.challenge or room.daily:
        return room.challenge.title if room.challenge else "Daily deal"
    return "Guided" if room.guided else "Practice" if room.practice else "Paused" if room.paused else ""


def _turn(room: Room, awaited: list[int], seat: int | None) -> str:
    if seat in awaited:
        return "Your turn"
    names = join([room.seats[each].name for each in awaited])
    return f"{names}'s turn" if len(awaited) == 1 else names and f"Waiting for {names}"


def _saved_game(summary: Summary, holder: str, uptime: float) -> dict[str, Any]:
    room, result = summary.room, summary.progress.result
    names = final_names([seat.name for seat in room.seats], summary.progress.resignations)
    winners = result and names.several(result.winners)
    outcome = f"{winners} won" if winners else "Lost" if len(room.seats) == 1 else "Nobody won"
    if room.challenge:
        outcome += f", {sum(summary.progress.stars)} of {counted(len(room.challenge.stars), 'star')}"
    seat, awaited = room.seat_of(holder), summary.awaited()
    banks = [bank for each, bank in enumerate(summary.progress.banks) if each in awaited and bank.since is not None]
    invited = seat is not None and room.chairs[seat].invited
    return {
        "id": summary.id,
        "game": summary.game,
        "kind": "" if result and room.online else _kind(room, seat),
        "title": find_box(summary.game).title,
        "players": _players(room),
        "moves": summary.progress.move_count,
        "online": room.online,
        "started": room.started,
        "your_turn": seat in awaited or invited,
        "turn": "A rematch is offered" if invited else _turn(room, awaited, seat),
        "left": min((bank.left_at(uptime) for bank in banks), default=None),
        "has_room": seat is None and bool(room.open_seats()) and not result,
        "member": not room.online or holder in room.members,
        "thumbnail": thumbnail_of(summary.id),
        "own": not room.online or holder == room.host,
        "outcome": result and outcome,
        "since": summary.waiting_since(),
    }
