"""How many clicks a game of Dead Space's skirmish pack takes, through the table's own controls, against `greedy`.

The player buys and plays what `greedy` would. Each turn it picks the dearest enemy that all its units can destroy
together and attacks it, then presses Advance. A warning costs a click more. Seeded, so it reproduces exactly.
"""

import argparse
import statistics
from collections.abc import Callable, Iterator

import driftdeck
from driftdeck.engine.game import State
from driftdeck.engine.history.match import Match
from driftdeck.engine.history.record import Seat
from driftdeck.engine.parts import parts_of
from driftdeck.engine.presenter import Names, Path
from driftdeck.games.dead_space.ui.picks import pick_of, unit_pick

END = "end turn"


def turn(now: Callable[[], State], seat: int, by_hand: bool) -> Iterator[str]:
    """One turn's clicks, each made before the next is asked for. `by_hand` does without the cards' own buttons."""
    greedy, presenter = driftdeck.bot("greedy", seed=0), parts_of(now().game).presenter
    controls, cards, names = presenter.controls(), presenter.constants()["cards"], Names(["A", "B"], seat)
    assert controls

    def wish(state: State) -> str:
        return state.notation(seat, greedy.choose(state.seen_by(seat))) if state.to_act() else END

    def use(opening: str) -> list[str]:
        state, pick = now().clone(), pick_of(seat, opening)
        quick = f"quick:{pick.removeprefix('card:')}"
        if not by_hand and quick in controls.panel(state.seen_by(seat), (), names).playable:
            return [quick]
        state.apply(seat, state.parse(seat, opening))
        return [pick, pick_of(seat, wish(state)) if state.view(seat)["pending"] else "confirm"]

    def moves(selection: Path, pick: str) -> tuple[str, ...]:
        try:
            return controls.gesture(now().seen_by(seat), selection, pick).moves if now().to_act() else ()
        except driftdeck.BadInput:
            return ()

    def can_destroy(enemy: str) -> bool:
        volley = controls.panel(now().seen_by(seat), (enemy,), names).regions["dock"].arguments["volley"]
        return bool(volley and volley["kills"])

    while (opening := wish(now())).startswith(("buy ", "grant ")):
        yield from use(opening)
    units = sorted(now().view(seat)["players"][1 - seat]["units"], key=lambda unit: -cards[unit["card"]].cost)
    if enemy := next(filter(can_destroy, (unit_pick(1 - seat, unit["number"]) for unit in units)), None):
        yield from (enemy, "confirm")
    while moves((), "advance"):
        yield "advance"
    while (opening := _event(now(), seat, wish)).startswith("play "):
        yield from use(opening)
    if now().to_act():
        yield END


def _event(state: State, seat: int, wish: Callable[[State], str]) -> str:
    """What `greedy` would play once it had finished moving, if that is legal now."""
    ahead = state.clone()
    while not (opening := wish(ahead)).startswith(("play ", END)):
        ahead.apply(seat, ahead.parse(seat, opening))
    is_legal = state.to_act() and opening in [state.notation(seat, move) for move in state.legal(seat)]
    return opening if is_legal else END


def play(game: driftdeck.Game, seed: int, by_hand: bool) -> tuple[int, int, bool]:
    """The clicks, the rounds, and whether the player won. It sits first in every other game."""
    seat, rival, clicks = seed % 2, driftdeck.bot("greedy", seed=seed), 0
    match, presenter = Match(game, [Seat(name="A"), Seat(name="B")], seed), parts_of(game).presenter
    controls, names = presenter.controls(), Names(["A", "B"], seat)
    assert controls
    while not match.over:
        if match.state.to_act() != [seat]:
            match.play(1 - seat, match.state.notation(1 - seat, rival.choose(match.state.seen_by(1 - seat))))
            continue
        selection: Path = ()
        for pick in turn(lambda: match.state, seat, by_hand):
            seen = match.state.seen_by(seat)
            if pick == END:
                is_idle = len(seen.legal()) == 1 and not match.can_undo(seat)
                clicks += (not is_idle) + (match.state.parse(seat, END) in presenter.picks(seen, names).warnings)
                match.play(seat, END)
                break
            clicks += 1 + (pick in controls.panel(seen, selection, names).warnings)
            gesture = controls.gesture(seen, selection, pick)
            selection = gesture.selection
            for notation in gesture.moves:
                match.play(seat, notation)
                if not match.may_chain(seat):
                    break
    result = match.state.result()
    assert result
    return clicks, match.state.view(None)["round"], result.winners == [seat]


def resignations(game: driftdeck.Game, games: int) -> str:
    """In games between `greedy` bots: the sides that the table would offer to resign, and how many of those won."""
    presenter, offers, comebacks = parts_of(game).presenter, 0, 0
    for seed in range(games):
        state, greedy, offered, last = game.new(seed), driftdeck.bot("greedy", seed=seed), set(), None
        while state.to_act():
            (seat,) = state.to_act()
            if seat != last and presenter.is_lost(state.view(None), seat):
                offered.add(seat)
            state.apply(seat, greedy.choose(state.seen_by(seat)))
            last = seat
        result = state.result()
        assert result
        offers, comebacks = offers + len(offered), comebacks + len(offered & set(result.winners))
    return f"Resignation was offered to {offers} sides in {games} games, and {comebacks} of them went on to win."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    games = parser.parse_args().games
    print(
        "| Mode | Cards | Median clicks | Under 100 | Most | Median rounds | Won |\n|---|---|---:|---:|---:|---:|---:|"
    )
    for mode, by_hand in (("destroy", False), ("destroy", True), ("capture-the-flag", False)):
        game = driftdeck.load("dead-space", pack="skirmish", mode=mode)
        clicks, rounds, wins = zip(*(play(game, seed, by_hand) for seed in range(games)), strict=True)
        short = sum(count < 100 for count in clicks)
        figures = statistics.median(clicks), f"{short} of {games}", max(clicks), statistics.median(rounds), sum(wins)
        print(
            f"| `{mode}` | {'placed by hand' if by_hand else 'Deploy'} | {' | '.join(map(str, figures))} |", flush=True
        )
    print(resignations(driftdeck.load("dead-space", pack="skirmish"), 2 * games))


if __name__ == "__main__":
    main()
