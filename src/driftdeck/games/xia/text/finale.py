"""The end screen: the race for fame, and the missions that each captain had kept secret."""

from driftdeck.engine.presentation.finale import Course, Finale, Reveal, lanes_of
from driftdeck.engine.presenter import join
from driftdeck.games.xia.text.words import Words


def finale_of(course: Course, words: Words) -> Finale:
    reveals = {}
    for seat, view in enumerate(course.views):
        held = view["captains"][seat]["missions"]
        if secret := [words.mission_name(each["mission"]) for each in held if each["stage"] == "hidden"]:
            reveals[seat] = Reveal(f"Secret mission{'s' * (len(secret) > 1)}:", f"{join(secret)}.")
    goal, rounds = int(words.catalogue.fame_target), course.rounds()
    return Finale(lanes_of(course.scores), "Fame", ("fame", "fame"), goal, rounds, deeds=("fame",), reveals=reveals)
