"""The rules. A move is a tool and a bay, such as `scan 3`."""

from collections import Counter
from typing import Any

from derelict.content import HAULS, Content, Options
from driftdeck import BadInput
from driftdeck.engine.bits import listed
from driftdeck.engine.dice import Dice
from driftdeck.engine.plain import Pieces, PlainPosition, PlainRules, shuffled
from driftdeck.engine.rules import Refusal, leaders

NO_SCANS = Refusal("DE-2", "You have no scan left.")
SCANNED = Refusal("DE-2", "You have scanned that crate already.")
NO_BEACON = Refusal("DE-3", "You have used your beacon.")
TAGGED = Refusal("DE-3", "A rival's beacon is on that crate.")
GONE = Refusal("DE-4", "That crate has been hauled.")


class Bay(Pieces):
    cargo: str
    scanned_by: list[int]
    tagged_by: int | None = None
    hauled_by: int | None = None

    def known_to(self, seat: int | None) -> bool:
        return self.hauled_by is not None or seat in self.scanned_by


class Wreck(Pieces):
    bays: list[Bay]

    def hauls(self) -> int:
        return sum(bay.hauled_by is not None for bay in self.bays)


class DerelictRules(PlainRules[Wreck]):
    pieces_model = Wreck

    def __init__(self, players: int, content: Content, options: Options) -> None:
        self.scans, self.thrift = content.scans, options.thrift
        self.points = {cargo.name: cargo.points for cargo in content.cargo}
        self.crates = [cargo.name for cargo in content.cargo for _ in range(cargo.copies)]
        numbers = range(1, len(self.crates) + 1)
        super().__init__(players, [f"{tool} {bay}" for tool in ("scan", "tag", "haul") for bay in numbers])

    def deal(self, dice: Dice) -> Wreck:
        return Wreck(bays=[Bay(cargo=cargo, scanned_by=[]) for cargo in shuffled(self.crates, dice)])

    def scans_left(self, wreck: Wreck, seat: int) -> int:
        return self.scans - sum(seat in bay.scanned_by for bay in wreck.bays)

    def refuse(self, pieces: Wreck, seat: int, *words: str) -> Refusal | None:
        tool, bay = words[0], pieces.bays[int(words[1]) - 1]
        if tool == "scan" and not self.scans_left(pieces, seat):
            return NO_SCANS
        if tool == "tag" and any(each.tagged_by == seat for each in pieces.bays):
            return NO_BEACON
        if bay.hauled_by is not None:
            return GONE
        if bay.tagged_by not in (None, seat):
            return TAGGED
        return SCANNED if tool == "scan" and seat in bay.scanned_by else None

    def make(self, position: PlainPosition[Wreck], seat: int, *words: str) -> None:
        tool, number = words[0], int(words[1])
        bay = position.pieces.bays[number - 1]
        if tool == "scan":
            bay.scanned_by.append(seat)
            position.confide("scanned", [seat], {"cargo": bay.cargo}, seat=seat, bay=number)
        elif tool == "tag":
            bay.tagged_by = seat
            position.tell("tagged", seat=seat, bay=number)
        else:
            bay.hauled_by = seat
            position.reveal("hauled", seat=seat, bay=number, cargo=bay.cargo)
            if position.pieces.hauls() == HAULS * self.players:
                position.finish(leaders(self.scores(position)), "every hold is full", False)
            else:
                position.ask((seat + 1) % self.players)

    def scores(self, position: PlainPosition[Wreck]) -> list[int]:
        wreck = position.pieces
        return [
            sum(self.points[bay.cargo] for bay in wreck.bays if bay.hauled_by == seat)
            + (self.scans_left(wreck, seat) if self.thrift else 0)
            for seat in range(self.players)
        ]

    def view(self, position: PlainPosition[Wreck], seat: int | None) -> dict[str, Any]:
        wreck = position.pieces
        bays = [
            {
                "cargo": bay.cargo if bay.known_to(seat) else None,
                "scanned_by": list(bay.scanned_by),
                "tagged_by": bay.tagged_by,
                "hauled_by": bay.hauled_by,
            }
            for bay in wreck.bays
        ]
        unseen = Counter(self.crates) - Counter(bay["cargo"] for bay in bays)
        return {
            "seat": seat,
            "turn": next(iter(listed(position.to_act)), None),
            "bays": bays,
            "unseen": {cargo: unseen[cargo] for cargo in self.points},
            "scans": [self.scans_left(wreck, each) for each in range(self.players)],
            "scores": self.scores(position),
        }

    def redraw(self, pieces: Wreck, seat: int, dice: Dice) -> None:
        """The cargo is sorted before it is shuffled, so that how it really lay leaves no trace."""
        sealed = [bay for bay in pieces.bays if not bay.known_to(seat)]
        for bay, cargo in zip(sealed, shuffled(sorted(bay.cargo for bay in sealed), dice), strict=True):
            bay.cargo = cargo

    def choose(self, view: dict[str, Any], moves: list[str], dice: Dice) -> str:
        """Hauls a crate that is known to beat the average. Failing that it scans, or hauls blind."""
        unseen = view["unseen"]
        average = sum(self.points[cargo] * count for cargo, count in unseen.items()) / max(1, sum(unseen.values()))

        def worth(move: str) -> float:
            return self.points.get(view["bays"][int(move.split()[1]) - 1]["cargo"], average)

        haul = max(shuffled([move for move in moves if move.startswith("haul")], dice), key=worth)
        scans = [move for move in moves if move.startswith("scan")]
        return scans[dice.below(len(scans))] if scans and worth(haul) <= average else haul

    def check(self, position: PlainPosition[Wreck]) -> None:
        wreck, seats = position.pieces, range(self.players)
        named = [seat for bay in wreck.bays for seat in (*bay.scanned_by, bay.tagged_by, bay.hauled_by)]
        beacons = [bay.tagged_by for bay in wreck.bays if bay.tagged_by is not None]
        if Counter(bay.cargo for bay in wreck.bays) != Counter(self.crates):
            raise BadInput("The saved state's crates are not those of the pack.")
        if not set(named) <= {None, *seats}:
            raise BadInput("The saved state names a seat that does not exist.")
        if len(set(beacons)) < len(beacons) or any(self.scans_left(wreck, seat) < 0 for seat in seats):
            raise BadInput("The saved state has too many scans or beacons.")
        hauls = wreck.hauls()
        if position.to_act and (hauls >= HAULS * self.players or listed(position.to_act) != [hauls % self.players]):
            raise BadInput("The saved state's turn does not fit the crates that have been hauled.")
