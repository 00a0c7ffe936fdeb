"""How a pack differs from the bundled one, so that a designer sees that each edit was read as meant."""

from collections.abc import Callable, Iterator

from driftdeck.engine.content import PackContent
from driftdeck.engine.errors import quote
from driftdeck.packs.layout import layout_of


def differences(bundled: PackContent, content: PackContent, plainly: bool = False) -> Iterator[str]:
    """A designer reads names and values as the files have them. `plainly` words them for a player."""
    show, title = (plain_value, plain_name) if plainly else (quote, str)
    layout = layout_of(type(content))
    for name in layout.settings:
        yield from _change(title(name), getattr(bundled, name), getattr(content, name), show)
    for table in layout.tables.values():
        old, new = ({getattr(row, table.key): row for row in getattr(each, table.name)} for each in (bundled, content))
        yield from (f"{title(table.name)}: {key} is removed" for key in old if key not in new)
        for key, row in new.items():
            if key not in old:
                yield f"{title(table.name)}: {key} is added"
                continue
            for name in table.columns:
                place = f"{title(table.name)}: {key}, {title(name).lower()}"
                yield from _change(place, getattr(old[key], name), getattr(row, name), show)
        if [key for key in old if key in new] != [key for key in new if key in old]:
            yield f"{title(table.name)}: the rows are in another order"
    for key in () if plainly else sorted(bundled.art.keys() | content.art.keys()):
        if bundled.art.get(key) != content.art.get(key):
            yield f"{key.replace('/', ': ', 1)} has {'a new' if key in content.art else 'lost its own'} picture"


def plain_name(name: str) -> str:
    return name.replace("_", " ").capitalize()


def plain_value(value: object, empty: str = "empty") -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return empty if value in (None, "") else str(value)


def _change(place: str, old: object, new: object, show: Callable[[object], str]) -> Iterator[str]:
    if old != new:
        yield f"{place} is {show(new)}, not {show(old)}"
