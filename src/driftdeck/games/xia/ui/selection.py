"""What a captain has selected on the map, and how that is kept in a selection beside the mats' own."""

from dataclasses import asdict, dataclass
from typing import Any

from driftdeck.engine.presenter import Path

OURS = "map "
DARING, WARY = "daring", "wary"  # a leg that has yet to take its first step, and one that has


@dataclass(frozen=True)
class MapSelection:
    """`goal` is a `hex:` or an `edge:` pick, and `craft` a ship's. `sure` is a pick that waits on its warning."""

    goal: str = ""
    via: tuple[int, ...] = ()
    shortest: bool = False
    craft: str = ""
    adding: bool = False  # the next hex picked is a waypoint
    shown: bool = False  # the goal or the ship was picked from a list, so the map goes to it
    peek: str = ""  # a hex that is looked at while a question waits
    sure: str = ""
    errand: str = ""  # what to do at the goal
    leg: str = ""  # while one is under way
    arming: str = ""  # how many markers to have armed, without being asked

    def course(self) -> "MapSelection":
        """The part that outlasts a decision."""
        return MapSelection(self.goal, self.via, self.shortest, errand=self.errand, arming=self.arming)

    def towards(self, goal: str, shown: bool = False) -> "MapSelection":
        return MapSelection(goal, (), self.shortest, shown=shown, arming=self.arming)

    def written(self) -> Path:
        values = asdict(self) | {"via": " ".join(map(str, self.via))}
        return tuple(f"{OURS}{name} {value}" for name, value in values.items() if value)


def split(selection: Path) -> tuple[MapSelection, Path]:
    """The map's part, and the mats'."""
    words = dict(each.removeprefix(OURS).split(" ", 1) for each in selection if each.startswith(OURS))
    flags = {name: True for name, word in words.items() if word == "True"}
    via = tuple(map(int, words.get("via", "").split()))
    values: dict[str, Any] = {**words, **flags, "via": via}
    return MapSelection(**values), tuple(each for each in selection if not each.startswith(OURS))
