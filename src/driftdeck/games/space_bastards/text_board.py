"""The table as plain lines."""

from driftdeck.engine.presenter import Names, View, counted, join
from driftdeck.games.space_bastards.wording import Glossary, Wording


def text_board(view: View, glossary: Glossary, names: Names) -> list[str]:
    lines = [_round_line(view, glossary, names), "Planets, in ring order:"]
    for planet in view["planets"]:
        lines += _planet_lines(view, glossary, names, planet)
    if view["relations"]:
        lines += ["Relations:", *(_action_line(view, glossary, names, action) for action in glossary.actions)]
    for seat in range(len(view["players"])):
        lines += _player_lines(view, glossary, names, seat)
    return lines


def _round_line(view: View, glossary: Glossary, names: Names) -> str:
    track = glossary.content.track
    if view["round"] == 0:
        return f"Set-up. Shapes: {', '.join(f'{race.name} {race.shape}' for race in glossary.content.races)}"
    scoring = next(space.round for space in track[view["round"] - 1 :] if space.score_after)
    this_round = f"Round {view['round']} of {len(track)}, a {track[view['round'] - 1].kind} round"
    return f"{this_round}. First player: {names.of(view['first_player'])}. Next scoring after round {scoring}."


def _planet_lines(view: View, glossary: Glossary, names: Names, planet: str) -> list[str]:
    printed, there = glossary.planets[planet], view["planets"][planet]
    fitting = [glossary.races[race].name for race in there["room_for"]]
    room = "any race" if len(fitting) == len(glossary.races) else join(fitting, "or") or "nothing"
    ships = [names.of(seat) for seat, player in enumerate(view["players"]) if player["ship"] == planet]
    free = f"{counted(there['free_cells'], 'free cell')}, room for {room}"
    lines = [f"  {printed.name}, {printed.first_vp}/{printed.second_vp} VP: {free}"]
    lines[0] += f". Ships: {join(ships)}" if ships else ""
    living = [
        f"{names.subject(seat)}: {glossary.herd(herd)} ({there['would_score'][seat]} VP)"
        for seat, herd in enumerate(there["living"])
        if herd
    ]
    dead = ", ".join(glossary.herd(herd) for herd in there["dead"] if herd)
    tokens = "; ".join(living + [f"corpses: {dead}"] * bool(dead))
    return lines + [f"      {tokens}"] * bool(tokens)


def _action_line(view: View, glossary: Glossary, names: Names, action: str) -> str:
    cards = glossary.relation(view, action) if action in view["relations"] else glossary.herd(view["spares"])
    line = f"  {glossary.actions[action].name}: {cards}"
    if view["phase"] == "choosing" and view["prospects"] and action not in view["players"][view["seat"]]["used"]:
        return f"{line}. It {Wording(glossary, names).prospect(view, action)[1]}"
    return line


def _player_lines(view: View, glossary: Glossary, names: Names, seat: int) -> list[str]:
    player = view["players"][seat]
    goods = f"{player['vp']} VP, {counted(player['coins'], 'coin')}, {counted(player['eggs'], 'egg')}"
    sealed = "sealed" if view["phase"] == "choosing" and seat not in view["to_act"] else ""
    details = {
        "To place": glossary.herd(player["unplaced"]),
        "Supply": glossary.herd(player["supply"]),
        "Aboard": glossary.herd(player["hold"]),
        "Used": glossary.cards(player["used"]),
        "Chosen": glossary.cards(player["chosen"] or []) or sealed,
    }
    heading = f"Seat {seat}, {names.subject(seat)}: {goods}"
    return [heading, *(f"    {title}: {text}" for title, text in details.items() if text)]
