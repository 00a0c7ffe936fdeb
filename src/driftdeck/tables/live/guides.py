"""The installed games' guides, and the match with which each begins."""

from functools import cache

from driftdeck.engine.errors import BadInput, unknown
from driftdeck.engine.history.guide import PACK, Guide, has_guide, lessons_in, read_script
from driftdeck.engine.history.match import Match
from driftdeck.engine.parts import make_game
from driftdeck.games import bundled_pack, find_box
from driftdeck.packs.reading import Files
from driftdeck.tables.live.seating import HUMAN, name_seats, with_setups

RIVAL = "casual"  # who plays on when the guide ends
OFF_THE_PATH = "Follow the guide for now: the thing to pick is ringed. Or leave the guide, and play freely."


@cache
def lessons_of(name: str) -> dict[str, str]:
    return lessons_in(find_box(name))


@cache
def guide_of(name: str, lesson: str = "") -> Guide | None:
    """With no `lesson`, the first game."""
    box = find_box(name)
    if not has_guide(box) or lesson not in ("", *lessons_of(name)):
        return None
    script, pack = read_script(box, lesson), bundled_pack(name)
    if (box.folder / PACK).is_dir():
        files = Files(f"The pack of {box.title}'s guide", box.folder / PACK)
        pack = files.read(files.written_for(box), None)
    return Guide(make_game(pack.box, script.players, pack.content, script.options), script, lesson)


def guided_match(name: str, learner: str = "", lesson: str = "") -> Match:
    if lesson and lesson not in lessons_of(name):
        raise BadInput(unknown("lesson", lesson, lessons_of(name)))
    guide = guide_of(name, lesson)
    if guide is None:
        raise BadInput("This game has no guide.")
    own = [seat == guide.seat for seat in range(guide.game.players)]
    seats = name_seats([HUMAN if each else RIVAL for each in own], [learner if each else "" for each in own])
    match = Match(guide.game, with_setups(guide.game, seats, guide.setups), guide.seed)
    match.follow(guide.opening, [])
    return match
