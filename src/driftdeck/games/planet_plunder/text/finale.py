"""The end screen: the secret planets, and how near a rival came."""

from driftdeck.engine.presentation.finale import Course, Finale, Reveal, lanes_of
from driftdeck.engine.presenter import Names, Region, View
from driftdeck.games.planet_plunder.content import Content
from driftdeck.games.planet_plunder.text.cards import PrintedCard


def finale_of(course: Course, names: Names, content: Content, cards: dict[str, PrintedCard]) -> Finale:
    reveals = {}
    for seat, player in enumerate(course.views[0]["players"]):
        secret = player["secret"]
        bankers = [each for each, other in enumerate(course.views[0]["players"]) if secret in other["bank"]]
        held = player["sets"].get(secret, {}).get("areas", 0)
        fate = f"{held} of {cards[secret].areas} areas." if held else "not banked."
        if bankers:
            fate = "banked." if bankers == [seat] else f"{names.subject(bankers[0])} got it."
        reveals[seat] = Reveal(f"Secret planet {cards[secret].name}:", fate, [Region("piece", {"face": secret})])
    return Finale(
        lanes_of(course.scores),
        "True points",
        goal=content.target,
        rounds=course.rounds(),
        deeds=("banked",),
        closeness=_near_miss(course, names, content, cards),
        reveals=reveals,
    )


def _near_miss(course: Course, names: Names, content: Content, cards: dict[str, PrintedCard]) -> str:
    """A loser who lacked only one area of a planet that would have won."""

    def would_win(player: View, planet: str) -> bool:
        points = player["points"] + cards[planet].areas + content.secret_bonus * (planet == player["secret"])
        return bool(player["sets"][planet]["areas"] + 1 == cards[planet].areas and points >= content.target)

    players = dict(enumerate(course.views[0]["players"]))
    for seat in sorted(players.keys() - course.result.winners, key=lambda each: each != names.reader):
        for planet in players[seat]["sets"]:
            if would_win(players[seat], planet):
                was = "were" if seat == names.reader else "was"
                return f"{names.subject(seat)} {was} one area of {cards[planet].name} from winning."
    return ""
