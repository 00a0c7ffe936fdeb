"""What is shown, and not only logged: the sealed choices turning over, and a scoring, planet by planet."""

from collections.abc import Iterator, Sequence

from driftdeck.engine.events import Facts
from driftdeck.engine.presenter import Moment, Names, Points, Region, join
from driftdeck.games.space_bastards.text.cards import Glossary

PLANET_SECONDS = 1.4

Shares = list[tuple[int, int]]  # seats with their VP


def moments_of(events: Sequence[Facts], names: Names, glossary: Glossary) -> Iterator[Moment]:
    def of_kind(kind: str) -> list[Facts]:
        return [event for event in events if event["kind"] == kind]

    if revealed := of_kind("revealed"):
        hands = [(event["seat"], event["cards"]) for event in revealed]
        yield Moment("Cards up!", picture=Region("reveal", {"hands": hands}), seconds=2.4)
    scored = of_kind("scored")
    for planet, printed in glossary.planets.items():
        if shares := [(event["seat"], event["planets"][planet]) for event in scored if planet in event["planets"]]:
            shares = _most_first(shares)
            picture = Region("payout", {"id": planet, "shares": shares})
            yield _payment(f"{printed.name} pays", shares, picture, names, f"world:{planet}")
    for kind, headline, icon in (("scored-treaties", "Treaties pay", "pair_vp"), ("exchanged", "Coins pay", "coin")):
        if shares := [(event["seat"], event["vp"]) for event in of_kind(kind)]:
            yield _payment(headline, _most_first(shares), Region("emblem", {"name": icon}), names)


def _most_first(shares: Shares) -> Shares:
    return sorted(shares, key=lambda share: -share[1])


def _payment(headline: str, shares: Shares, picture: Region, names: Names, spot: str = "") -> Moment:
    detail = join([f"{vp} VP to {names.of(seat)}" for seat, vp in shares])
    points = [Points(f"+{vp}", seat, f"score:{seat} chip:{seat}") for seat, vp in shares]
    reader_leads = shares[0][0] == names.reader
    return Moment(
        headline,
        detail,
        picture,
        seat=shares[0][0],
        tone="gain" if reader_leads else "plain",
        spot=spot,
        points=points,
        seconds=PLANET_SECONDS,
    )
