"""The cards that are seen to move for each event."""

from driftdeck.engine.events import Facts
from driftdeck.engine.presenter import Flight


def flights_of(event: Facts) -> list[Flight]:
    seat, rival, card, planet = event.get("seat"), event.get("rival"), event.get("card"), event.get("planet")
    spent = Flight(card, "stage", "discards")
    match event["kind"]:
        case "drew":
            return [Flight(each, "pile", _hand(seat, each)) for each in event.get("cards", [None] * event["count"])]
        case "reshuffled":
            return [Flight(None, "discards", "pile")] * 3
        case "placed" | "shielded":
            return [Flight(card, _hand(seat, card), _set(seat, planet))]
        case "moved-shield":
            return [Flight("shield", _set(seat, event["source"]), _set(seat, planet))]
        case "played-draw-two":
            return [Flight(card, _hand(seat, card), "discards")]
        case "aimed":
            return [Flight(card, _hand(seat, card), "stage")]
        case "said-no":
            return [Flight("just-say-no", _hand(seat, "just-say-no"), "stage")]
        case "cancelled" | "took-nothing":
            return [spent]
        case "broke-shield":
            return [spent, Flight("shield", _set(rival, planet), "discards")]
        case "destroyed":
            return [spent, Flight(planet, _set(rival, planet), "pile")]
        case "stole" | "captured":
            return [spent, Flight(planet, _set(rival, planet), _set(seat, planet))]
        case "traded":
            given = Flight(event["source"], _set(seat, event["source"]), _set(rival, event["source"]))
            return [spent, Flight(planet, _set(rival, planet), _set(seat, planet)), given]
        case "took":
            taken = event.get("taken")
            return [spent, Flight(taken, _hand(rival, taken), _hand(seat, taken))]
        case "banked":
            shields = [Flight("shield", f"table:{seat}", "pile")] * event["shields"]
            return [Flight(planet, f"table:{seat}", _set(seat, planet)), *shields]
    return []


def _hand(seat: int | None, card: str | None) -> str:
    return f"hand:{seat}" if card is None else f"card:{seat}:{card} hand:{seat}"


def _set(seat: int | None, planet: str | None) -> str:
    return f"set:{seat}:{planet} table:{seat}"
