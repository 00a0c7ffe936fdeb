"""What each of the mats' screens must answer."""

from collections.abc import Mapping

from driftdeck.engine.errors import BadInput
from driftdeck.engine.presentation.controls import Gesture, Panel
from driftdeck.engine.presenter import Names, Path, Region
from driftdeck.games.xia.ui.decision import Decision

OURS = "m:"
DO = "m:do:"  # and a move's notation
NOT_NOW = "That cannot be picked now."


class Screen:
    """What the mats show and take at one kind of decision."""

    def __init__(self, decision: Decision, selection: Path) -> None:
        self.decision, self.selection = decision, selection

    def panel(self, names: Names) -> Panel:
        raise NotImplementedError

    def gesture(self, pick: str) -> Gesture:
        raise BadInput(NOT_NOW)

    def paths(self) -> dict[Path, str]:
        """The notation of each move that is the mats' to offer."""
        return {}

    def play(self, notation: str) -> Gesture:
        """Raises `BadInput` with the rule that refuses it."""
        if refusal := self.decision.refusal(notation):
            raise BadInput(refusal)
        return Gesture((), (notation,))


def port(screen: str, shown: Mapping[str, object]) -> dict[str, Region]:
    """The regions of a panel that covers the map."""
    return {"port": Region("port", {"screen": screen, "shown": shown})}


def number_in(pick: str, prefix: str, limit: int) -> int | None:
    """The number below `limit` that follows the prefix, if that is what the pick is."""
    return next((number for number in range(limit) if pick == f"{prefix}{number}"), None)
