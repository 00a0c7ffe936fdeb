"""What is seen to move or roll at each event. The `piece` macro draws each face, whose parts a colon separates."""

from driftdeck.engine.events import Facts
from driftdeck.engine.presenter import Flight

TRAY, NEWS = "dice", "news"
NEUTRAL_DICE = {"kiln_moved": ("steps", "Kiln"), "comet_moved": ("steps", "Comet"), "dragged": ("rolled", "Gravity")}
PURPOSES = {"planet_shield": "Planet", "test": "Ability"}


def flights(event: Facts) -> list[Flight]:
    kind, craft = event["kind"], f"craft:{event.get('ship')}"
    if kind in NEUTRAL_DICE:
        key, purpose = NEUTRAL_DICE[kind]
        return [Flight(f"die:6:{event[key]}:{purpose}:", TRAY, TRAY)]
    match kind:
        case "rolled":
            purpose = PURPOSES.get(event["purpose"], event["purpose"].title())
            return [Flight(f"die:{event['sides']}:{event['value']}:{purpose}:{event['ship']}", TRAY, TRAY)]
        case "moved" if event["origin"] is not None:
            return [Flight(f"glide:{event['ship']}", f"hex:{event['origin']}", f"hex:{event['space']}")]
        case "resolved":
            return [Flight("shot", craft, f"craft:{event['target']}")]
        case "hurt":
            return [Flight(f"hurt:{event['amount']}:{event['harm']}", craft, craft)]
        case "destroyed":
            return [Flight("wreck", f"hex:{event['space']}", f"hex:{event['space']}")]
        case "fame" if event["source"] not in ("kill", "title"):  # which are moments
            return [Flight(f"fame:{event['amount']}", f"{craft} {TRAY}", f"fame:{event['ship']}")]
        case "event_drawn":
            return [Flight(f"event:{event['event']}", NEWS, NEWS)]
        case "title_revealed":
            return [Flight(f"title:{event['title']}", NEWS, NEWS)]
        case "token":
            return [Flight(f"token:{event['token']}", TRAY, TRAY)]
        case "bought":
            return [Flight(f"cube:{event['cube']}", f"stock:{event['cube']}", craft)] * int(event["count"])
        case "sold":
            return [Flight(f"cube:{cube}", craft, f"stock:{cube}") for cube in event["cubes"][:4]]
    return []
