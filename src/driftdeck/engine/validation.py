"""Checks outside data against pydantic models, and words what is wrong with it."""

import re
import unicodedata
from collections.abc import Callable
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints, ValidationError
from pydantic_core import ErrorDetails

from driftdeck.engine.errors import BadInput, quote

Place = tuple[int | str, ...]
M = TypeVar("M", bound=BaseModel)

MOST_PROBLEMS_SHOWN = 20
UNPRINTABLE_CATEGORIES = frozenset({"Cc", "Cs", "Zl", "Zp"})
HALF_CHARACTER = re.compile("[\ud800-\udfff]")  # as a cut emoji leaves. It cannot be written as UTF-8


class Model(BaseModel):
    """Data in which an unknown key is a mistake."""

    model_config = ConfigDict(extra="forbid", frozen=True)


def printable(text: str) -> str:
    if any(unicodedata.category(letter) in UNPRINTABLE_CATEGORIES for letter in text):
        raise ValueError("must not contain control characters")
    return text


def whole_characters(text: str) -> str:
    if HALF_CHARACTER.search(text):
        raise BadInput("The text holds half of a character, such as a cut emoji. Delete that.")
    return text


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40), AfterValidator(printable)]


def dotted(place: Place) -> str:
    """`("seats", 0, "name")` as `seats[0].name`."""
    parts = (f".{part}" if str(part).isidentifier() else f"[{quote(part)}]" for part in place)
    return "".join(parts).removeprefix(".")


def validate(model: type[M], data: object, what: str, locate: Callable[[Place], str] = dotted) -> M:
    """Raises one `BadInput` that lists every problem. `what` names the data and `locate` a place inside it."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        count, shown = error.error_count(), error.errors(include_url=False)[:MOST_PROBLEMS_SHOWN]
    problems = [": ".join(filter(None, (locate(each["loc"]), cause_of(each)))) for each in shown]
    if count == 1:
        raise BadInput(f"{what}: {problems[0]}.")
    lines = [f"{what} has {count} problems:", *(f"  {each}." for each in problems)]
    if count > MOST_PROBLEMS_SHOWN:
        lines.append(f"  ... and {count - MOST_PROBLEMS_SHOWN} more.")
    raise BadInput("\n".join(lines))


def cause_of(problem: ErrorDetails) -> str:
    match problem["type"]:
        case "missing":
            return "missing"
        case "extra_forbidden":
            return "not a known name"
        case "value_error":
            return problem["msg"].removeprefix("Value error, ")
        case "too_short" | "too_long":
            context = problem["ctx"]
            bound = (
                f"at least {context['min_length']}" if "min_length" in context else f"at most {context['max_length']}"
            )
            return f"should have {bound} entries, not {len(problem['input']):,}"
        case "model_type":
            return f"should be a set of named values, not {quote(problem['input'])}"
    message = problem["msg"].removeprefix("Input ").removeprefix("String ").split(", unable to")[0]
    return f"{message[0].lower()}{message[1:]}, not {quote(problem['input'])}"
