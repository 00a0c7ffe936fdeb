"""The games' challenges, the match with which each begins, and a profile's best stars."""

from functools import cache

from sqlalchemy import func, select

from driftdeck.engine.errors import BadInput, quote, unknown
from driftdeck.engine.history.challenge import FOLDER, Challenge, parse_challenge
from driftdeck.engine.history.match import Match
from driftdeck.engine.parts import make_game
from driftdeck.games import bundled_pack, find_box, named_pack, named_packs
from driftdeck.packs.reading import Pack
from driftdeck.people.library import list_packs, load_pack
from driftdeck.tables.live.seating import HUMAN, check_budget, name_seats, with_setups
from driftdeck.tables.store.results import CHALLENGE
from driftdeck.tables.store.schema import results
from driftdeck.tables.store.storage import Store


@cache
def challenges_of(game: str) -> dict[str, Challenge]:
    """By name, easiest first. A file is called by its place and its name, as in `1-name.toml`."""
    paths = sorted((find_box(game).folder / FOLDER).glob("*.toml"))
    return {path.stem.lstrip("0123456789-"): parse_challenge(path.read_bytes(), path.name) for path in paths}


def own_pack(store: Store, profile: str, challenge: Challenge) -> Pack | None:
    """The profile's saved pack that the challenge names. None for one that comes with the game."""
    bundled = ["", *named_packs(find_box(challenge.game, challenge.rules_version))]
    saved = [each.name for each in list_packs(store, profile) if each.game == challenge.game]
    if challenge.pack in bundled:
        return None
    if challenge.pack not in saved:
        raise BadInput(unknown("pack", challenge.pack, [*bundled[1:], *saved]))
    return load_pack(store, profile, challenge.game, challenge.pack)


def opening_match(challenge: Challenge, player: str = "", pack: Pack | None = None) -> Match:
    box, players = find_box(challenge.game, challenge.rules_version), len(challenge.rivals) + 1
    if pack is None:
        pack = named_pack(box, challenge.pack) if challenge.pack else bundled_pack(box.name, box.rules_version)
    game = make_game(pack.box, players, pack.content, challenge.options)
    if not 0 <= challenge.seat < players or len(challenge.setups) not in (0, players):
        raise BadInput(f"The challenge's `seat` and `setups` must fit its {players} players.")
    for rival in challenge.rivals:
        check_budget(rival)
        if rival == HUMAN:
            raise BadInput("The challenge's `rivals` must be bots.")
    kinds = [*challenge.rivals[: challenge.seat], HUMAN, *challenge.rivals[challenge.seat :]]
    seats = name_seats(kinds, [""] * challenge.seat + [player])
    match = Match(game, with_setups(game, seats, challenge.setups or [None] * players), challenge.seed)
    _check_verbs(challenge, match)
    for number, line in enumerate(challenge.opening, start=1):
        seat, _, notation = line.partition(": ")
        try:
            match.play(int(seat), notation)
        except BadInput as error:
            raise BadInput(f"Move {number} of the challenge's opening, {quote(line)}: {error}") from None
    if match.over:
        raise BadInput("The challenge's opening leaves nothing to play.")
    return match


def _check_verbs(challenge: Challenge, match: Match) -> None:
    """A misspelt one would give its star to everyone, or to nobody. The words after it may depend on the position."""
    verbs = {match.state.notation(challenge.seat, move).partition(" ")[0] for move in range(match.game.move_count)}
    for number, star in enumerate(challenge.star, start=1):
        for words in [*star.at_least, *star.at_most]:
            if (verb := words.lower().partition(" ")[0]) not in verbs:
                raise BadInput(f"Star {number} of the challenge: {unknown('kind of move', verb, sorted(verbs))}")


def best_stars(store: Store, profile: str) -> dict[tuple[str, str], int]:
    """By game and challenge."""
    own = (results.c.holder == profile) & results.c.level.startswith(CHALLENGE)
    query = select(results.c.game, results.c.level, func.max(results.c.score)).where(own)
    with store.reading() as connection:
        rows = connection.execute(query.group_by(results.c.game, results.c.level))
        return {(game, level.removeprefix(CHALLENGE)): stars or 0 for game, level, stars in rows}
