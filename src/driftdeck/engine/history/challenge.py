"""A challenge: an ordinary deal, perhaps some opening moves, and a goal with up to three stars. Provisional."""

import tomllib
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from driftdeck.engine.errors import BadInput
from driftdeck.engine.game import State
from driftdeck.engine.history.deal_numbers import read_deal
from driftdeck.engine.history.guide import SeatAndMove
from driftdeck.engine.validation import Model, Name, validate
from driftdeck.system.text import decode

FOLDER = "challenges"
MOST_BYTES = 64_000

Words = Annotated[str, StringConstraints(min_length=1, max_length=600), AfterValidator(lambda it: " ".join(it.split()))]
Counts = Annotated[dict[Name, Annotated[int, Field(ge=0)]], Field(max_length=10)]


class Star(Model):
    """It is earned if all that it names holds at the end. Moves are counted by the words that they begin with."""

    text: Words
    win: bool = False
    by_round: int | None = None
    score: int | None = None
    lead: int | None = None
    at_least: Counts = Field(default_factory=dict)
    at_most: Counts = Field(default_factory=dict)

    def is_earned(self, state: State, seat: int, moves: Sequence[str]) -> bool:
        def made(words: str) -> int:
            return sum(f"{move} ".startswith(f"{words.lower()} ") for move in moves)

        result, view = state.result(), state.view(seat)
        if result is None:
            return False
        own, rivals = result.scores[seat], result.scores[:seat] + result.scores[seat + 1 :]
        return (
            (not self.win or result.winners == [seat])
            and (self.by_round is None or view.get("round", view.get("turn", 0)) <= self.by_round)
            and (self.score is None or own >= self.score)
            and (self.lead is None or own - max(rivals, default=0) >= self.lead)
            and all(made(words) >= count for words, count in self.at_least.items())
            and all(made(words) <= count for words, count in self.at_most.items())
        )


class Goal(Model):
    """The part of a challenge that its table keeps. The first star is the goal, without which no other counts."""

    name: str = ""  # of a game's own challenge, whose stars are kept
    title: Name
    brief: Words
    seat: int = 0
    opened: int = 0  # moves
    stars: Annotated[list[Star], Field(min_length=1, max_length=3)]

    def earned(self, state: State, moves: Sequence[tuple[int, str]]) -> list[bool]:
        own = [notation for seat, notation in moves[self.opened :] if seat == self.seat]
        earned = [star.is_earned(state, self.seat, own) for star in self.stars]
        return [earned[0] and each for each in earned]


class Challenge(Model):
    game: Name
    rules_version: int
    title: Name
    brief: Words
    seed: Annotated[int, BeforeValidator(lambda it: read_deal(it) if isinstance(it, str) else it)]
    rivals: Annotated[list[Name], Field(max_length=20)] = Field(default_factory=list)
    seat: int = 0
    pack: str = ""
    options: dict[str, Any] = Field(default_factory=dict)
    setups: list[Any] = Field(default_factory=list)
    opening: list[SeatAndMove] = Field(default_factory=list)
    star: Annotated[list[Star], Field(min_length=1, max_length=3)]

    def goal(self, name: str = "") -> Goal:
        return Goal(
            name=name, title=self.title, brief=self.brief, seat=self.seat, opened=len(self.opening), stars=self.star
        )


def parse_challenge(raw: bytes, what: str = "The challenge") -> Challenge:
    try:
        data = tomllib.loads(decode(raw)[0])
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"{what} is not valid TOML: {error}.") from None
    except RecursionError:
        raise BadInput(f"{what} is too deeply nested.") from None
    except ValueError as cause:
        raise BadInput(f"{what} {cause}.") from None
    return validate(Challenge, data, what)
