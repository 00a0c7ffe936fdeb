"""The forms that a value takes in a saved state. Each writes its values, and checks and reads them back."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bag import Bag, empty_bag
from driftdeck.engine.bits import gathered, listed
from driftdeck.engine.errors import quote
from driftdeck.engine.saving.checks import Impossible

Convert = Callable[[Any], Any]


class Form(ABC):
    """`position` is the whole of what is being written or read, for the fields that depend on others."""

    @abstractmethod
    def write(self, value: Any, position: Any) -> Any:
        """The value, JSON-ready."""

    @abstractmethod
    def read(self, data: Any, position: Any) -> Any:
        """The inverse of `write`. Raises `Impossible` for data that it could not have given."""

    def write_all(self, values: Iterable[Any], position: Any) -> list[Any]:
        return [self.write(value, position) for value in values]


class Number(Form):
    def __init__(self, least: int, most: int) -> None:
        self.least, self.most = least, most

    def write(self, value: int, position: Any) -> int:
        return value

    def read(self, data: Any, position: Any) -> int:
        if type(data) is not int or not self.least <= data <= self.most:
            raise misfit(f"a valid integer from {self.least:,} to {self.most:,}", data)
        return data


class Boolean(Form):
    def write(self, value: bool, position: Any) -> bool:
        return value

    def read(self, data: Any, position: Any) -> bool:
        if not isinstance(data, bool):
            raise misfit("true or false", data)
        return data


class Names(Form):
    """One of some things, saved as its name. They are the numbers from 0, unless `names` maps things to names."""

    def __init__(self, what: str, names: Iterable[str] | Mapping[Any, str]) -> None:
        self.what = what
        self.names = dict(names) if isinstance(names, Mapping) else dict(enumerate(names))
        self.things = {name: thing for thing, name in self.names.items()}

    def write(self, value: Any, position: Any = None) -> str:
        return self.names[value]

    def write_all(self, values: Iterable[Any], position: Any) -> list[str]:
        return list(map(self.names.__getitem__, values))

    def read(self, data: Any, position: Any = None) -> Any:
        if not isinstance(data, str) or data not in self.things:
            raise Impossible(f"{quote(data)} is not {self.what}")
        return self.things[data]


class Maybe(Form):
    """Saves `nothing` as None."""

    def __init__(self, form: Form, nothing: object = -1) -> None:
        self.form, self.nothing = form, nothing

    def write(self, value: Any, position: Any) -> Any:
        return None if value == self.nothing else self.form.write(value, position)

    def read(self, data: Any, position: Any) -> Any:
        return self.nothing if data is None else self.form.read(data, position)


class Converted(Form):
    """A value that `unpack` turns into one of the form, and `pack` turns back."""

    def __init__(self, form: Form, unpack: Convert, pack: Convert) -> None:
        self.form, self.unpack, self.pack = form, unpack, pack

    def write(self, value: Any, position: Any) -> Any:
        return self.form.write(self.unpack(value), position)

    def read(self, data: Any, position: Any) -> Any:
        return self.pack(self.form.read(data, position))


class ListOf(Form):
    """What `unpack` lists, and `pack` makes from a list. It may have a fixed `length`, or only `distinct` entries."""

    def __init__(
        self,
        form: Form,
        unpack: Convert = iter,
        pack: Convert = list,
        length: int | None = None,
        distinct: bool = False,
    ) -> None:
        self.form, self.unpack, self.pack, self.length, self.distinct = form, unpack, pack, length, distinct

    def write(self, value: Any, position: Any) -> list[Any]:
        return self.form.write_all(self.unpack(value), position)

    def read(self, data: Any, position: Any) -> Any:
        values = []
        for index, each in enumerate(entries(data, self.length)):
            try:
                values.append(self.form.read(each, position))
            except Impossible as error:
                raise error.inside(index) from None
        if self.distinct and len(set(values)) < len(values):
            raise Impossible("an entry is there twice")
        return self.pack(values)


class MapOf(Form):
    """A dict, whose keys are saved by name."""

    def __init__(self, keys: Names, form: Form) -> None:
        self.keys, self.form = keys, form

    def write(self, value: Mapping[Any, Any], position: Any) -> dict[str, Any]:
        names, write = self.keys.names, self.form.write
        return {names[key]: write(each, position) for key, each in value.items()}

    def read(self, data: Any, position: Any) -> dict[Any, Any]:
        values = {}
        for name, each in named_values(data).items():
            key = self.keys.read(name)
            try:
                values[key] = self.form.read(each, position)
            except Impossible as error:
                raise error.inside(name) from None
        return values


COUNT = Number(0, 1_000_000_000)
BOOLEAN = Boolean()


def set_of(form: Form) -> Form:
    """A set (see `bits`), saved as a list."""
    return ListOf(form, listed, gathered, distinct=True)


def bag_of(kinds: Names) -> Form:
    """A `Bag`, saved as a list with a name for each thing in it."""

    def fill(things: list[int]) -> Bag:
        bag = empty_bag(len(kinds.names))
        for kind in things:
            bag.add(kind, 1)
        return bag

    return ListOf(kinds, Bag.listed, fill)


def tally(kinds: Names, number: Number = COUNT, zeros: bool = False) -> Form:
    """A `vec` with a number for each kind, saved by name. Those at 0 are left out, unless it keeps `zeros`."""
    every = range(max(kinds.names, default=-1) + 1)
    return Converted(
        MapOf(kinds, number),
        lambda counts: {kind: count for kind in kinds.names if (count := counts[kind]) or zeros},
        lambda counts: vec[i64]([counts.get(kind, 0) for kind in every]),
    )


def misfit(wanted: str, data: object) -> Impossible:
    return Impossible(f"should be {wanted}, not {quote(data)}")


def entries(data: object, length: int | None) -> list[Any] | tuple[Any, ...]:
    if not isinstance(data, list | tuple):
        raise misfit("a list", data)
    if length is not None and len(data) != length:
        raise Impossible(f"should have {length} entries, not {len(data):,}")
    return data


def named_values(data: object) -> dict[Any, Any]:
    if not isinstance(data, dict):
        raise misfit("a set of named values", data)
    return data
