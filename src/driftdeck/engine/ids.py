"""Ids: the one word that stands for a name in notation, views and saved states."""

import re
from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator

from driftdeck.engine.errors import quote
from driftdeck.engine.validation import Name


def id_of(name: str) -> str:
    """`Just Say No!` as `just-say-no`. Records hold these, so the rule can never change."""
    return "-".join(re.findall(r"[^\W_]+", name.lower()))


def id_at(ids: Sequence[str], number: int) -> str | None:
    """None for a negative number, which is how a position says "nothing"."""
    return None if number < 0 else ids[number]


def _has_an_id(name: str) -> str:
    if not id_of(name):
        raise ValueError(f"{quote(name)} needs a letter or a digit")
    return name


Label = Annotated[Name, AfterValidator(_has_an_id)]  # a name in a pack that moves will use
