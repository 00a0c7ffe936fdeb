# compiled
"""The cards and tokens, as the rules read them."""

from collections.abc import Mapping
from typing import Any, final

from mypy_extensions import i64

from driftdeck.packs.effects.formulas import Formula


@final
class Clause:
    """One word of a card: an `Op`, what it is about, up to two values, and a test, which is 1 if it has none."""

    def __init__(self, op: i64, thing: i64, amount: Formula, prize: Formula, test: Formula) -> None:
        self.op = op
        self.thing = thing
        self.amount = amount
        self.prize = prize
        self.test = test
        self.then: list[Clause] = []  # of an `if`, as is the next
        self.otherwise: list[Clause] = []


@final
class Mission:
    """`site` and `delivery` are sectors. `site` and `target` are `NONE` where the kind has no use for them."""

    def __init__(
        self, name: str, slug: str, kind: i64, site: i64, delivery: i64, target: i64, pay: i64, terms: list[Clause]
    ) -> None:
        self.name = name
        self.slug = slug
        self.kind = kind
        self.site = site
        self.delivery = delivery
        self.target = target
        self.pay = pay
        self.terms = terms


@final
class Title:
    def __init__(self, name: str, fame: i64, objective: list[Clause], skill: list[Clause]) -> None:
        self.name = name
        self.fame = fame
        self.objective = objective
        self.skill = skill


@final
class EventCard:
    def __init__(self, name: str, rounds: i64, now: list[Clause], during: list[Clause], then: list[Clause]) -> None:
        self.name = name
        self.rounds = rounds
        self.now = now
        self.during = during
        self.then = then


@final
class Token:
    """`find` is a `TokenEffect`. For a cube, `amount` is its type."""

    def __init__(self, name: str, find: i64, amount: i64, copies: i64) -> None:
        self.name = name
        self.find = find
        self.amount = amount
        self.copies = copies


@final
class Relic:
    def __init__(self, name: str, slug: str, credits: i64, cubes: i64, mod: bool, copies: i64) -> None:
        self.name = name
        self.slug = slug
        self.credits = credits
        self.cubes = cubes
        self.mod = mod
        self.copies = copies


@final
class NpcCard:
    """`home` is the sector that brings it in. `penalty` is the bounty that its destroyer gains."""

    def __init__(self, role: i64, home: i64, row: Mapping[str, Any]) -> None:
        self.role = role
        self.tier: i64 = row["tier"]
        self.home = home
        self.move: i64 = row["move"]
        self.flee: i64 = row["flee"]
        self.attack: i64 = row["attack"]
        self.defence: i64 = row["defence"]
        self.hull: i64 = row["dies_at"]
        self.bounty: i64 = row["bounty"]
        self.penalty: i64 = row["penalty"]
