"""A position's layout: for each saved key, its form and where the position keeps the value.

    player = Group(hand=ListOf(card), coins=Field(COUNT, at="purse.coins"))
    SaveLayout(blank_position, derive, round=Number(1, 12), players=Each(player))

Reading fills in a blank position, key by key in the order given. A bare form is the attribute named by its key.
"""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import reduce
from operator import attrgetter
from typing import Any, Generic, TypeAlias, TypeVar

from driftdeck.engine.dice import Dice
from driftdeck.engine.errors import quote
from driftdeck.engine.rules import Position
from driftdeck.engine.saving.checks import Impossible
from driftdeck.engine.saving.forms import Form, entries, named_values

P = TypeVar("P", bound=Position)
Declared: TypeAlias = "Form | Field | Each | Group"
NO_DEFAULT = object()


@dataclass(frozen=True, slots=True)
class Field:
    """A key that needs more said than its form. Each function is given the position and the field's owner."""

    form: "Form | Each | Group | Callable[[Any, Any], Form]"  # a function, if it depends on the keys before it
    _: KW_ONLY
    at: str = ""  # the attribute, which may be dotted. Several, a space apart, make a tuple
    get: Callable[[Any, Any], Any] | None = None  # in place of reading the attribute
    put: Callable[[Any, Any, Any], object] | None = None  # in place of setting it
    optional: bool = False  # if the key is missing, the blank's value stays
    default: object = NO_DEFAULT  # a missing key means this saved value, which is left out: for a field added later


class Key:
    """A field with its attributes looked up once, since states are saved whenever they go to a worker."""

    def __init__(self, name: str, declared: Declared) -> None:
        field = declared if isinstance(declared, Field) else Field(declared)
        self.put, self.optional, self.default = field.put, field.optional, field.default
        self.form: Any = field.form
        self.depends, self.in_place = callable(field.form), isinstance(field.form, Each | Group)
        self.get = (lambda _, owner: owner) if isinstance(declared, Group) else field.get
        paths = (field.at or name).split()
        self.attribute = attrgetter(*paths)
        self.targets = [(path.split(".")[:-1], path.split(".")[-1]) for path in paths]

    def read(self, data: object, owner: Any, position: Any) -> None:
        if self.in_place:
            self.form.fill(data, self.get(position, owner) if self.get else self.attribute(owner), position)
            return
        value = (self.form(position, owner) if self.depends else self.form).read(data, position)
        if self.put:
            self.put(position, owner, value)
        elif len(self.targets) == 1:
            holders, name = self.targets[0]
            setattr(reduce(getattr, holders, owner) if holders else owner, name, value)
        else:
            for (holders, name), part in zip(self.targets, value, strict=True):
                setattr(reduce(getattr, holders, owner), name, part)


class Group:
    """Fields of one owner, saved as a dict that starts with those of the `included` groups.

    As a field of another group, it gathers more fields of the same owner under one key.
    """

    def __init__(self, *included: "Group", **fields: Declared) -> None:
        self.keys: dict[str, Key] = {name: key for group in included for name, key in group.keys.items()}
        self.keys |= {name: Key(name, declared) for name, declared in fields.items()}

    def write(self, owner: Any, position: Any) -> dict[str, Any]:
        data = {}
        for name, key in self.keys.items():
            form = key.form(position, owner) if key.depends else key.form
            saved = form.write(key.get(position, owner) if key.get else key.attribute(owner), position)
            if key.default is NO_DEFAULT or saved != key.default:
                data[name] = saved
        return data

    def fill(self, data: object, owner: Any, position: Any) -> None:
        given = named_values(data)
        for name in given:
            if name not in self.keys:
                raise Impossible(f"{quote(name)} is not a known name")
        for name, key in self.keys.items():
            try:
                if (saved := given.get(name, key.default)) is not NO_DEFAULT:
                    key.read(saved, owner, position)
                elif not key.optional:
                    raise Impossible("missing")
            except Impossible as error:
                raise error.inside(name) from None


class Each:
    """The things that the blank position already has, such as its players, saved as a list."""

    def __init__(self, group: Group) -> None:
        self.group = group

    def write(self, value: Any, position: Any) -> list[dict[str, Any]]:
        return [self.group.write(owner, position) for owner in value]

    def fill(self, data: object, owners: Any, position: Any) -> None:
        for index, saved in enumerate(entries(data, len(owners))):
            try:
                self.group.fill(saved, owners[index], position)
            except Impossible as error:
                raise error.inside(index) from None


class Struct(Form):
    """An object of which a position may have any number. Reading fills in a new `blank()`."""

    def __init__(self, blank: Callable[[], Any], /, **fields: Form | Field) -> None:
        self.blank, self.group = blank, Group(**fields)

    def write(self, value: Any, position: Any) -> dict[str, Any]:
        return self.group.write(value, position)

    def read(self, data: Any, position: Any) -> Any:
        made = self.blank()
        self.group.fill(data, made, position)
        return made


class SaveLayout(Generic[P]):
    """A whole position. Once all is read, `derive` sets whatever follows from the rest and so is not saved."""

    def __init__(
        self, blank: Callable[[Dice], P], derive: Callable[[P], None] | None = None, /, **fields: Declared
    ) -> None:
        self.blank, self.derive, self.group = blank, derive, Group(**fields)

    def save(self, position: P) -> dict[str, Any]:
        return self.group.write(position, position)

    def restore(self, data: object, dice: Dice) -> P:
        position = self.blank(dice)
        self.group.fill(data, position, position)
        if self.derive:
            self.derive(position)
        return position


def parts(**forms: Form) -> Form:
    """A sequence, saved as a dict with a key for each of its entries."""

    def entry(index: int, form: Form) -> Field:
        return Field(form, get=lambda _, whole: whole[index], put=lambda _, whole, part: whole.append(part))

    return Struct(list, **{key: entry(index, form) for index, (key, form) in enumerate(forms.items())})
