"""Jinja, with the steps that a region takes hundreds of times made cheaper. What it draws is the same."""

import marshal
from collections import deque
from functools import lru_cache
from typing import Any

from jinja2 import BaseLoader, Environment, PrefixLoader, Undefined, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, LoopContext, Macro
from jinja2.utils import Namespace
from markupsafe import Markup, escape

from driftdeck.games import game_names

MOST_KEY_BYTES = 600
MOST_DRAWINGS = 128  # of each macro at each table, from plain data
MOST_RECENT = 12  # and from anything else
NEVER_ALIKE = frozenset({Macro, LoopContext, Namespace})  # they draw otherwise while they stay equal to themselves
DICTS_OWN = frozenset(dir(dict))


class Drawings:
    """What one macro has drawn, since a region that changes repeats most of its pieces.

    Only a game's macros promise to leave their arguments alone, so only theirs are kept to be compared.
    """

    def __init__(self, compares: bool) -> None:
        self.by_key: dict[bytes, str] | None = {}
        self.recent: deque[tuple[object, str]] | None = deque(maxlen=MOST_RECENT) if compares else None


class RememberingContext(Context):
    def call(self, called: Any, /, *ordered: Any, **named: Any) -> Any:
        if type(called) is not Macro:
            return super().call(called, *ordered, **named)
        if named:
            named.pop("_loop_vars", None)
            named.pop("_block_vars", None)
        memory = called.__dict__.get("drawings")
        if memory is None:
            memory = called.__dict__["drawings"] = Drawings(str(self.name).partition("/")[0] in game_names())
        arguments = (ordered, named)
        if (by_key := memory.by_key) is not None:
            if key := _key(arguments):
                if (drawing := by_key.get(key)) is None:
                    if len(by_key) >= MOST_DRAWINGS:
                        by_key.clear()
                    drawing = by_key[key] = called(self.eval_ctx, *ordered, **named)
                return drawing
            memory.by_key = None  # finding that out again would cost more than it could save
        if (recent := memory.recent) is None or not NEVER_ALIKE.isdisjoint(map(type, (*ordered, *named.values()))):
            return called(self.eval_ctx, *ordered, **named)
        for earlier, drawing in tuple(recent):  # the lobby is drawn in another thread
            if earlier == arguments:
                return drawing
        drawing = called(self.eval_ctx, *ordered, **named)
        recent.appendleft((arguments, drawing))
        return drawing


class GamesLoader(PrefixLoader):
    """A template keeps its game's name in front of its own."""

    load = BaseLoader.load


class PlainOutput(CodeGenerator):
    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:  # noqa: N802 (Jinja's name)
        """`{{ "a" if b }}` would make an `Undefined` only to print it as nothing."""
        for child in node.nodes:
            if isinstance(child, nodes.CondExpr) and child.expr2 is None:
                child.expr2 = nodes.Const("", lineno=child.lineno, environment=self.environment)
        super().visit_Output(node, frame)

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        if frame.eval_ctx.autoescape and not frame.eval_ctx.volatile and finalize.src is None:
            self.write("environment.escaped(")
        else:
            super()._output_child_pre(node, frame, finalize)


class Templates(Environment):
    code_generator_class = PlainOutput
    context_class = RememberingContext

    @staticmethod
    def escaped(value: object) -> str:
        """As `escape`, without making a `Markup` of what is only going to be joined."""
        if type(value) is str:
            if "'" in value or "&" in value or "<" in value or ">" in value or '"' in value:
                return _escaped(value)
            return value
        if type(value) is Markup:
            return value
        return str(value) if type(value) is int or type(value) is float else escape(value)

    def getattr(self, obj: Any, attribute: str) -> Any | Undefined:
        """Jinja looks in a dict only after an `AttributeError`."""
        if type(obj) is dict and attribute in obj and attribute not in DICTS_OWN:
            return obj[attribute]
        try:
            return getattr(obj, attribute)
        except AttributeError:
            return super().getattr(obj, attribute)


_escaped = lru_cache(4096)(escape)


def _key(data: Any) -> bytes | None:
    try:
        key = marshal.dumps(data, 2)  # later versions write equal values differently, by which objects they share
    except ValueError:
        return None
    return key if len(key) <= MOST_KEY_BYTES else None
