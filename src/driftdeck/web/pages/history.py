"""A player's saved games and results, as the lobby words them."""

import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from driftdeck.bots import LEVELS
from driftdeck.engine.history.story import final_names
from driftdeck.engine.presenter import counted, join
from driftdeck.games import find_box, game_names
from driftdeck.tables.live.seating import level_of
from driftdeck.tables.store.results import FRIENDS, MIXED, ONE_SCREEN, SOLO, WinCount
from driftdeck.tables.store.room import Room
from driftdeck.tables.store.storage import Store, Summary

AGES = ((86400, "day"), (3600, "hour"), (60, "minute"))
FINISHED_A_PAGE = 6
LEVEL_NAMES = {SOLO: "Solo", **LEVELS, MIXED: "Mixed bots", FRIENDS: "Friends online", ONE_SCREEN: "At one screen"}


@dataclass(frozen=True)
class History:
    """`finished` is one page of those games. `results` gives each game's levels, with how they went."""

    unfinished: list[dict[str, Any]]
    finished: list[dict[str, Any]]
    has_older: bool
    results: dict[str, list[tuple[str, str]]]


def history_of(store: Store, holder: str, local: bool, page: int) -> History:
    def worded(summaries: Iterable[Summary]) -> list[dict[str, Any]]:
        return [_saved_game(summary, holder) for summary in summaries if summary.game in installed]

    installed = game_names()
    unfinished = sorted(worded(store.summaries(holder, local, finished=False)), key=lambda game: not game["your_turn"])
    ended = store.summaries(holder, local, finished=True, skip=(page - 1) * FINISHED_A_PAGE, most=FINISHED_A_PAGE + 1)
    counts = {(count.game, count.level): count for count in store.win_counts(holder, local)}
    results = {
        game: [(name, _worded(counts[game, level])) for level, name in LEVEL_NAMES.items() if (game, level) in counts]
        for game in installed
    }
    return History(unfinished, worded(ended[:FINISHED_A_PAGE]), len(ended) > FINISHED_A_PAGE, results)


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


def _saved_game(summary: Summary, holder: str) -> dict[str, Any]:
    room, result = summary.room, summary.progress.result
    names = final_names([seat.name for seat in room.seats], summary.progress.resignations)
    winners = result and names.several(result.winners)
    age, seat = time.time() - summary.updated_at, room.seat_of(holder)
    playing = seat is not None and not room.chairs[seat].stand_in and room.started
    playing = playing and all(each.seat != seat for each in summary.progress.resignations)
    return {
        "id": summary.id,
        "game": summary.game,
        "kind": "Guided" if room.guided else "Practice" if room.practice else "Online" if room.online else "",
        "title": find_box(summary.game).title,
        "players": _players(room),
        "moves": summary.progress.move_count,
        "online": room.online,
        "started": room.started,
        "your_turn": playing and seat in summary.progress.to_act,
        "own": not room.online or holder == room.host,
        "outcome": result and (f"{winners} won" if winners else "Lost" if len(room.seats) == 1 else "Nobody won"),
        "when": next((f"{counted(int(age // size), unit)} ago" for size, unit in AGES if age >= size), "just now"),
    }
