"""What a pack holds, and the game's options."""

from collections.abc import Iterator

from pydantic import Field

from driftdeck.engine.content import Colour, Mistake, PackContent, repeats
from driftdeck.engine.validation import Model, Name

HAULS = 3
FEWEST_CRATES = 11  # three players' hauls, and two crates under rivals' beacons
MOST_CRATES = 24


class Cargo(Model):
    name: Name = Field(description="What the crate holds.")
    copies: int = Field(ge=0, le=MOST_CRATES, description="How many crates hold it.")
    points: int = Field(ge=-20, le=20, description="What it is worth once hauled.")
    colour: Colour = Field(description="Its colour, as #RRGGBB.")


class Content(PackContent):
    scans: int = Field(ge=0, le=9, description="Each player's scans for the whole game.")
    cargo: list[Cargo] = Field(description="What the crates hold.")

    def mistakes(self) -> Iterator[Mistake]:
        yield from repeats("cargo", "name", [each.name for each in self.cargo])
        if not FEWEST_CRATES <= (total := sum(each.copies for each in self.cargo)) <= MOST_CRATES:
            yield Mistake(("cargo",), f"should have {FEWEST_CRATES} to {MOST_CRATES} copies in all, not {total}")


class Options(Model):
    thrift: bool = Field(default=True, title="Thrift", description="Each unused scan is worth 1 point.")
