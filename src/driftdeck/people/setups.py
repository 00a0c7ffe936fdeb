"""A profile's saved private set-ups, such as armies. Each is plain text."""

import itertools
from collections.abc import Iterable

from sqlalchemy import Connection, delete, insert, select

from driftdeck.people.quota import check_quota
from driftdeck.tables.store.schema import setups
from driftdeck.tables.store.storage import Store

MOST_LETTERS = 20_000
NAME_LETTERS = 34  # of 40, which leaves room for a number


def list_setups(store: Store, owner: str) -> list[tuple[str, str, str]]:
    """The game, name and text of each."""
    query = select(setups.c.game, setups.c.name, setups.c.text).where(setups.c.owner == owner)
    with store.reading() as connection:
        return sorted(map(tuple, connection.execute(query)), key=lambda row: (row[0], row[1].casefold()))


def save_setup(store: Store, owner: str, game: str, name: str, text: str | None) -> None:
    """None deletes it."""
    with store.changing(owner) as connection:
        connection.execute(delete(setups).where(setups.c.owner == owner, setups.c.game == game, setups.c.name == name))
        if text is not None:
            _add(connection, owner, game, name, text)


def adopt_setups(store: Store, owner: str, game: str, found: Iterable[tuple[str, str]]) -> None:
    """Takes in what a browser has kept. Nothing is replaced, and doing it twice changes nothing."""
    query = select(setups.c.name, setups.c.text).where(setups.c.owner == owner, setups.c.game == game)
    with store.changing(owner) as connection:
        kept = {row.name: row.text for row in connection.execute(query)}
        for wanted, text in found:
            numbered = (f"{wanted[:NAME_LETTERS]} ({number})" for number in itertools.count(2))
            name = next(each for each in itertools.chain([wanted], numbered) if kept.get(each, text) == text)
            if name not in kept:
                kept[name] = text
                _add(connection, owner, game, name, text)


def _add(connection: Connection, owner: str, game: str, name: str, text: str) -> None:
    connection.execute(insert(setups).values(owner=owner, game=game, name=name, text=text, size=len(text.encode())))
    check_quota(connection, owner)
