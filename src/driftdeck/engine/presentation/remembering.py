"""For the parts of a presenter that every screen asks for at every move, and that seldom change."""

import marshal
from collections import deque
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


def remembered(most: int) -> Callable[[F], F]:
    """The first argument keeps the latest results, and the others are plain data, such as parts of a view.

    A result is shared, so nothing may change it.
    """

    def decorate(function: F) -> F:
        name = f"remembered {function.__qualname__}"

        @wraps(function)
        def recall(owner: object, *data: Any) -> Any:
            results, key = owner.__dict__.setdefault(name, {}), marshal.dumps(data, 2)
            if key not in results:
                if len(results) >= most:
                    del results[next(iter(results))]
                results[key] = function(owner, *data)
            results[key] = result = results.pop(key)  # the least recently wanted comes first
            return result

        return cast(F, recall)

    return decorate


def latest(most: int) -> Callable[[F], F]:
    """Keeps the latest results with their arguments, which can be compared and must never be changed."""

    def decorate(function: F) -> F:
        recent: deque[tuple[object, Any]] = deque(maxlen=most)

        def recall(*ordered: Any, **named: Any) -> Any:
            arguments = (ordered, named)
            for earlier, result in tuple(recent):  # another thread may add one
                if earlier == arguments:
                    return result
            recent.appendleft((arguments, result := function(*ordered, **named)))
            return result

        return cast(F, recall)

    return decorate
