"""Remembers what small macros draw, such as a card, since a region that changes repeats most of its pieces."""

import marshal
from typing import Any

from jinja2.runtime import Context, Macro

MOST_KEY_BYTES = 256
MOST_DRAWINGS = 128  # of each macro at each table
JINJAS_OWN = ("_loop_vars", "_block_vars")


class RememberingContext(Context):
    """Answers a template's call of a macro from memory, if its arguments are a little plain data."""

    def call(self, called: Any, /, *arguments: Any, **named: Any) -> Any:
        memory = vars(called).setdefault("drawings", {}) if type(called) is Macro else None
        if memory is None:
            return super().call(called, *arguments, **named)
        key = _key(arguments, {name: value for name, value in named.items() if name not in JINJAS_OWN})
        if key is None:
            called.drawings = None  # finding that out again would cost more than it could save
            return super().call(called, *arguments, **named)
        if (drawing := memory.get(key)) is None:
            if len(memory) >= MOST_DRAWINGS:
                memory.clear()
            drawing = memory[key] = super().call(called, *arguments, **named)
        return drawing


def _key(*data: Any) -> bytes | None:
    try:
        key = marshal.dumps(data, 2)  # later versions write equal values differently, by which objects they share
    except ValueError:
        return None
    return key if len(key) <= MOST_KEY_BYTES else None
