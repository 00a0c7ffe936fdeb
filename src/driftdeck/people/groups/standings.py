"""A group's finished games, and the ratings that follow from them. Both outlast the tables."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select

from driftdeck.people.groups.membership import Group
from driftdeck.tables.store.schema import group_tables, results, tables
from driftdeck.tables.store.storage import Store

FIRST_RATING, POINTS_A_SKILL = 1000, 20


@dataclass(frozen=True)
class Finish:
    """`name` is None for someone who is not in the group, and `score` for someone who resigned."""

    name: str | None
    won: bool
    score: int | None

    @property
    def merit(self) -> tuple[bool, bool, int]:
        return self.won, self.score is not None, self.score or 0


@dataclass(frozen=True)
class PlayedGame:
    """`finishes` has the people, best first. `table` is None once that has been deleted."""

    table: str | None
    game: str
    ended_at: float
    finishes: list[Finish]


@dataclass(frozen=True)
class Standing:
    """`rating` is None until they have finished a game with another member."""

    name: str
    played: int
    won: int
    rating: int | None


def history_of(store: Store, group: Group) -> list[PlayedGame]:
    """The earliest first."""
    query = (
        select(results, tables.c.finished)
        .join(group_tables, group_tables.c.table_id == results.c.table_id)
        .outerjoin(tables, tables.c.id == results.c.table_id)
        .where(group_tables.c.group_id == group.id, tables.c.finished.is_not(False))
    )
    with store.reading() as connection:
        rows = connection.execute(query.order_by(results.c.table_id, results.c.seat)).all()
    games = []
    for table_id, of_table in itertools.groupby(rows, lambda row: row.table_id):
        seats = list({row.holder: row for row in of_table}.values())
        finishes = [Finish(group.members.get(row.holder), row.won, row.score) for row in seats]
        finishes.sort(key=lambda finish: finish.merit, reverse=True)
        ended_at = max(row.ended_at for row in seats)
        games.append(PlayedGame(table_id if seats[0].finished else None, seats[0].game, ended_at, finishes))
    return sorted(games, key=lambda game: game.ended_at)


def standings_of(group: Group, games: Sequence[PlayedGame]) -> list[Standing]:
    """Best first. Members are rated by their order among themselves, so a bot or a guest changes nobody's rating."""
    from openskill.models import PlackettLuce

    model, names = PlackettLuce(), group.members.values()
    skills, rated = {name: model.rating() for name in names}, set[str]()
    played, won = dict.fromkeys(names, 0), dict.fromkeys(names, 0)
    for game in games:
        finishes = {each.name: each for each in game.finishes if each.name}
        for name, finish in finishes.items():
            played[name] += 1
            won[name] += finish.won
        if len(finishes) > 1:
            merits = [each.merit for each in finishes.values()]
            after = model.rate([[skills[name]] for name in finishes], [float(merits.index(each)) for each in merits])
            skills |= {name: team[0] for name, team in zip(finishes, after, strict=True)}
            rated |= finishes.keys()
    ratings = {name: round(FIRST_RATING + POINTS_A_SKILL * skills[name].ordinal()) for name in rated}
    found = [Standing(name, played[name], won[name], ratings.get(name)) for name in names]
    return sorted(found, key=lambda each: (each.rating is None, -(each.rating or 0), -each.won))
