# compiled
"""What things are worth to search's shopping in Money Bags. The figures were tuned by play against `greedy`."""

from typing import Final, final

from mypy_extensions import i64

WHOLE: Final = 100  # the worth of a credit at every count from now on, in which all else is measured

# Stages run from 0 to `LATE`. In a sprint, only the next count matters.
LATE: Final = 100
SPRINT: Final = -1


def _worth(stage: i64, early: i64, late: i64, sprint: i64) -> i64:
    return sprint if stage == SPRINT else (early * (LATE - stage) + late * stage) // LATE


@final
class Values:
    """`keeping_counts` is whether kept credits count toward the target (DS-20)."""

    def __init__(self, stage: i64, keeping_counts: bool) -> None:
        # For each credit that a Line pays: a mobile unit; less, for each that the side has; more, if placed forward.
        self.mobile_unit = _worth(stage, 77, 27, 0)
        self.crowding = _worth(stage, 4, 10, 0)
        self.forward = _worth(stage, 40, 60, 65)
        self.attack = _worth(stage, 42, 24, 0)  # a point of attack
        # For each credit that a card usually costs: one more each turn, and one now.
        self.drawing = _worth(stage, 60, 27, 0)
        self.card = _worth(stage, 6, 12, 0)
        # What dulls those two, in percent: the cost of the producers in hand, and that of the extra cards each turn.
        self.backlog = _worth(stage, -35, 65, 0)
        self.extra_draws = _worth(stage, 45, 48, 0)
        # For each credit: room to keep it, keeping it, and getting it once. Late on, that is saved for the sprint.
        self.capacity = _worth(stage, 0, 45 if keeping_counts else 0, 0)
        self.kept = _worth(stage, 8, 8, WHOLE if keeping_counts else 0)
        self.windfall = _worth(stage, 22, -33 if keeping_counts else WHOLE, WHOLE)
