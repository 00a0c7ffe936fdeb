"""Each way to win, and how a player stands in it."""

from typing import Any, NamedTuple

from driftdeck.engine.presenter import counted
from driftdeck.games.dead_space.content.schema import Content, Options
from driftdeck.games.dead_space.model.catalogue import LINE_COUNT


class Standing(NamedTuple):
    """A gauge: `value` out of `most`. `text` says the same in a sentence."""

    icon: str
    label: str
    value: int
    most: int
    text: str


def goal(options: Options) -> str:
    measure = "in all" if options.money == "earned" else "in one turn"
    return {
        "destroy": "Destroy the enemy base.",
        "capture-the-flag": "Bring the enemy flag to your base.",
        "money-bags": f"Count {counted(options.target, 'credit')} {measure}.",
    }[options.mode]


def standing(player: dict[str, Any], content: Content, options: Options) -> Standing:
    """`player` is one side of a view."""
    score = player["score"]
    if options.mode == "destroy":
        most = content.base_defence
        return Standing("base", "Base", score, most, f"The base has {score} of its {most} defence left.")
    if options.mode == "capture-the-flag":
        most = LINE_COUNT * content.line_depth - 2  # it need only come next to the base
        return Standing("flag", "Flag run", score, most, f"The enemy flag has come {score} of the {most} steps home.")
    label = "Earned" if options.money == "earned" else "Count"
    return Standing("coins", label, score, options.target, f"{label}: {score} of the {options.target} credits needed.")
