"""The table as plain lines."""

import textwrap

from driftdeck.engine.presenter import Names, View, counted, join
from driftdeck.games.space_bastards.text.cards import CARD_TEXT, Glossary
from driftdeck.games.space_bastards.text.log import Wording

WIDTH = 76  # what an 80-column terminal leaves inside its frame
INDENT = " " * 6


def text_board(view: View, glossary: Glossary, names: Names) -> list[str]:
    shapes = [f"{race.name} {race.shape} ({counted(race.shape.count('#'), 'cell')})" for race in glossary.content.races]
    lines = [*_round_lines(view, glossary, names), "Shapes:", *_filled(shapes), "Planets, in ring order:"]
    for planet in view["planets"]:
        lines += _planet_lines(view, glossary, names, planet)
    if view["relations"]:
        lines.append("Actions, in the order in which they resolve:")
        for action in glossary.actions:
            lines += _action_lines(view, glossary, names, action)
    for seat in range(len(view["players"])):
        lines += _player_lines(view, glossary, names, seat)
    return lines


def _round_lines(view: View, glossary: Glossary, names: Names) -> list[str]:
    track = glossary.content.track
    if view["round"] == 0:
        return ["Set-up."]
    scoring = next(space.round for space in track[view["round"] - 1 :] if space.score_after)
    this_round = f"Round {view['round']} of {len(track)}, a {track[view['round'] - 1].kind} round"
    lines = [f"{this_round}. Next scoring after round {scoring}.", f"First player: {names.of(view['first_player'])}."]
    if voyages := [str(space.round) for space in track[view["round"] :] if space.kind == "ship"]:
        lines.append(f"Ship rounds to come: {join(voyages)}.")
    return lines


def _planet_lines(view: View, glossary: Glossary, names: Names, planet: str) -> list[str]:
    printed, there = glossary.planets[planet], view["planets"][planet]
    ships = [names.of(seat) for seat, player in enumerate(view["players"]) if player["ship"] == planet]
    free = f"{counted(there['free_cells'], 'free cell')}, room for {glossary.room(there['room_for'])}"
    living = [
        f"{names.subject(seat)}: {glossary.creatures(own)} ({there['would_score'][seat]} VP)"
        for seat, own in enumerate(there["living"])
        if own
    ]
    dead = [f"{names.whose(seat)} dead: {glossary.creatures(own)}" for seat, own in enumerate(there["dead"]) if own]
    entries = living + dead + [f"ships: {join(ships)}"] * bool(ships)
    return [*_wrapped(f"  {printed.name}, {printed.first_vp}/{printed.second_vp} VP: {free}"), *_filled(entries)]


def _wrapped(line: str) -> list[str]:
    return textwrap.wrap(line, WIDTH, subsequent_indent=INDENT, break_on_hyphens=False)


def _filled(entries: list[str]) -> list[str]:
    """Indented lines that break only between entries."""
    lines: list[str] = []
    for entry in entries:
        if lines and len(longer := f"{lines[-1]}; {entry}") <= WIDTH:
            lines[-1] = longer
        else:
            lines.append(INDENT + entry)
    return lines


def _action_lines(view: View, glossary: Glossary, names: Names, action: str) -> list[str]:
    card, spares = glossary.actions[action], f"spare {glossary.creatures(view['spares'])}"
    line = f"  {card.name}: {glossary.relation(view, action) if action in view['relations'] else spares}"
    if view["phase"] == "choosing" and view["prospects"] and action not in view["players"][view["seat"]]["used"]:
        line += f". {CARD_TEXT[card.effect]} It {Wording(glossary, names).prospect(view, action).long}"
    return _wrapped(line)


def _player_lines(view: View, glossary: Glossary, names: Names, seat: int) -> list[str]:
    player = view["players"][seat]
    goods = f"{player['vp']} VP, {counted(player['coins'], 'coin')}, {counted(player['eggs'], 'egg')}"
    sealed = "sealed" if view["phase"] == "choosing" and seat not in view["to_act"] else ""
    details = {
        "To place": glossary.creatures(player["unplaced"]),
        "Supply": glossary.creatures(player["supply"]),
        "Aboard": glossary.creatures(player["hold"]),
        "Treaties": glossary.cards(player.get("treaties", [])),
        "Used": glossary.cards(player["used"]),
        "Chosen": glossary.cards(player["chosen"] or []) or sealed,
    }
    heading = f"Seat {seat}, {names.subject(seat)}: {goods}"
    return [heading, *(f"    {title}: {text}" for title, text in details.items() if text)]
