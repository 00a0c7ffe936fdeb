"""The game as plain lines, for a terminal or a screen reader."""

from driftdeck.engine.presenter import View, counted
from driftdeck.games.dead_space.content.maps import LEGEND
from driftdeck.games.dead_space.content.schema import Content, Options
from driftdeck.games.dead_space.model.catalogue import COLUMN_LETTERS, LINE_COUNT
from driftdeck.games.dead_space.model.ground import MARKS, OPEN
from driftdeck.games.dead_space.text.cards import coordinates
from driftdeck.games.dead_space.text.log import Wording, itemised
from driftdeck.games.dead_space.text.standing import goal, standing
from driftdeck.games.dead_space.text.tips import grounds


def text_board(view: View, words: Wording, content: Content, options: Options) -> list[str]:
    names, depth = words.names, words.depth
    lines = [f"Round {view['round']}. {goal(options)}"]
    if "map" in view:
        lines += [f"The map is {view['map']}.", *(f"    {tip.text}" for tip in grounds(content).values())]
    for seat, player in enumerate(view["players"]):
        piles = f"{player['hand_size']} in hand, {player['pile_size']} to draw, {len(player['discards'])} discarded"
        lines.append(f"{names.subject(seat)}, {player['faction']}: {counted(player['credits'], 'credit')}; {piles}")
        lines.append(f"    Last count {sum(player['count'].values())} ({itemised(player['count'])})")
        lines.append(f"    {standing(player, content, options).text}")
        if known := player.get("known"):
            lines.append(f"    Took back, and holds: {words.listing(known)}")
        if flag := player["flag"]:
            carried = "" if flag["carrier"] is None else f", carried by enemy unit #{flag['carrier']}"
            lines.append(f"    Flag at {flag['space']}{carried}")
    lines += [words.change(change) for change in view["changes"]]
    units = [unit for player in view["players"] for unit in player["units"]]
    units.sort(key=lambda unit: coordinates(unit["space"]))
    for line in range(LINE_COUNT):
        seats = view["lines"][line]
        held = ["empty", f"held by {names.of(seats[0])}" if seats else "", "contested"][len(seats)]
        lines.append(f"Line {line + 1}, {words.line_title(line)}, rows {line * depth + 1}-{(line + 1) * depth}: {held}")
        if "ground" in view:
            lines += _ground_in(view["ground"], range(line * depth, (line + 1) * depth))
        for unit in units:
            if coordinates(unit["space"])[0] // depth == line:
                order = unit["seat"] == view["seat"] and view["orders"].get(str(unit["number"]))
                lines.append(f"    {words.describe(unit)}{f' Marching to Line {order}.' if order else ''}")
    if view["hand"] is not None:
        lines += ["Your hand:" if view["hand"] else "Your hand is empty."]
        lines += [f"    {words.in_hand(view, card).about}" for card in view["hand"]]
    return lines + (_map(view, units, content.width) if view["spaces"] else [])


def _ground_in(ground: list[str], rows: range) -> list[str]:
    spaces: dict[str, list[str]] = {mark: [] for mark in MARKS}
    for row in rows:
        for letter, mark in zip(COLUMN_LETTERS, ground[row], strict=False):
            spaces[mark].append(f"{letter}{row + 1}")
    kinds = [f"{MARKS[mark]} {' '.join(names)}" for mark, names in spaces.items() if names and mark != OPEN]
    return [f"    Ground: {'; '.join(kinds)}"] if kinds else []


def _map(view: View, units: list[View], width: int) -> list[str]:
    """The rows in which the move in progress can end."""
    marks = dict.fromkeys(map(coordinates, view["spaces"]), "+")
    rows = sorted({row for row, _ in marks})
    for row, drawn_row in enumerate(view.get("ground", ())):
        for column, mark in enumerate(drawn_row):
            if mark != OPEN:
                marks[row, column] = mark + marks.get((row, column), "")
    for unit in units:
        marks[coordinates(unit["space"])] = f"{'' if unit['seat'] == view['turn'] else 'x'}{unit['number']}"
    drawn = [f"{row + 1:>3}" + "".join(f"{marks.get((row, c), '.'):>4}" for c in range(width)) for row in rows]
    letters = "   " + "".join(f"{letter:>4}" for letter in COLUMN_LETTERS[:width])
    key = "Map: + is a space to choose, a number is a friend, x marks an enemy"
    return [f"{key}. Ground: {LEGEND}" if "ground" in view else key, letters, *drawn]
