"""How a pack differs from the bundled one, so that a designer sees that each edit was read as meant."""

from collections.abc import Iterator

from driftdeck.engine.content import PackContent
from driftdeck.engine.errors import quote
from driftdeck.packs.layout import layout_of


def differences(bundled: PackContent, content: PackContent) -> Iterator[str]:
    layout = layout_of(type(content))
    for name in layout.settings:
        yield from _change(name, getattr(bundled, name), getattr(content, name))
    for table in layout.tables.values():
        old, new = ({getattr(row, table.key): row for row in getattr(each, table.name)} for each in (bundled, content))
        yield from (f"{table.name}: {key} is removed" for key in old if key not in new)
        for key, row in new.items():
            if key not in old:
                yield f"{table.name}: {key} is added"
                continue
            for name in table.columns:
                yield from _change(f"{table.name}: {key}, {name}", getattr(old[key], name), getattr(row, name))
        if [key for key in old if key in new] != [key for key in new if key in old]:
            yield f"{table.name}: the rows are in another order"


def _change(place: str, old: object, new: object) -> Iterator[str]:
    if old != new:
        yield f"{place} is {quote(new)}, not {quote(old)}"
