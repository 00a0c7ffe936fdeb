"""How many clicks a turn of Xia takes. Seeded, so the figure reproduces exactly.

Every press on the table's controls counts, and so does each More that it must open and each warning that it confirms.
"""

import argparse
from collections import Counter
from contextlib import suppress

import driftdeck
from driftdeck.conformance.playing import new_match
from driftdeck.engine.errors import BadInput
from driftdeck.engine.game import position_in
from driftdeck.engine.history.match import Match
from driftdeck.engine.presentation.controls import Gesture, Panel
from driftdeck.engine.presenter import Names
from driftdeck.games.xia.bot.action_phase import survey
from driftdeck.games.xia.bot.errands.agenda import Agenda
from driftdeck.games.xia.bot.playstyles import style_of
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.model.terms import NOWHERE, Feature
from driftdeck.games.xia.ui.action_bar import UNLIT, ActionBar
from driftdeck.games.xia.ui.decision import Decision
from driftdeck.games.xia.ui.map.flying import frontier_picks

LOW_ENERGY = 4
FLYING = ("step", "impulse", "use", "gate", "dock", "leave", "reach")


class Table:
    """One seat's controls without a browser. The other seats are `greedy`."""

    def __init__(self, match: Match, seat: int) -> None:
        self.match, self.seat, self._selection = match, seat, ()
        self._controls, self._rival = match.parts.presenter.controls(), driftdeck.bot("greedy", match.seed)

    def wait(self) -> bool:
        """For the seat's next decision. False once the game is over."""
        while not self.match.over and self.seat not in (asked := self.match.state.to_act()):
            move = self._rival.choose(self.match.state.seen_by(asked[0]))
            self.match.play(asked[0], self.match.state.notation(asked[0], move))
            self._selection = self._controls.lasting(self._selection)
        return not self.match.over

    def panel(self) -> Panel:
        return self._controls.panel(self._seen(), self._selection, Names(self.match.names, self.seat))

    def pick(self, pick: str) -> None:
        """Raises `BadInput` if it is refused."""
        self._perform(self._controls.gesture(self._seen(), self._selection, pick))

    def button(self, notation: str) -> None:
        self._perform(Gesture(self._controls.lasting(self._selection), (notation,)))

    def _perform(self, gesture: Gesture | None) -> None:
        while gesture:
            for notation in gesture.moves:
                self.match.play(self.seat, notation)
            self._selection = gesture.selection
            goes_on = gesture.moves and self.seat in self.match.state.to_act()
            gesture = self._controls.sequel(self._seen(), self._selection) if goes_on else None

    def _seen(self) -> driftdeck.Seen:
        return self.match.state.seen_by(self.seat)


class Player:
    """Wants what `greedy` wants. It presses the errand's place if that is listed, or else picks its hex and Fly.

    `clicks` counts them by kind, from the first turn on.
    """

    def __init__(self, table: Table) -> None:
        self.table, self.clicks, self.turns = table, Counter(), set()
        self._adviser, self._goal = driftdeck.bot("greedy", 2), ""

    def play_to_the_end(self) -> None:
        while self.table.wait():
            match, seat = self.table.match, self.table.seat
            seen = match.state.seen_by(seat)
            self._decision = decision = Decision(seen, match.parts.presenter.constants()["words"])
            self._picks = match.parts.presenter.picks(seen, Names(match.names, seat))
            if decision.position.round and decision.position.turn == seat:
                self.turns.add(decision.position.round)
            move = self._adviser.choose(seen)
            (self._act if decision.task.kind == Do.ACTIONS else self._make)(move)

    def _act(self, advice: int) -> None:
        if not (self._decision.book.notations[advice].split()[0] in FLYING and self._fly()):
            self._make(advice)

    def _dock(self) -> ActionBar:
        return self.table.panel().regions["dock"].arguments["dock"]

    def _press(self, kind: str, pick: str) -> None:
        dock, made = self._dock(), len(self.table.match.moves)
        if pick in [each.pick for each in dock.more]:
            self._count("more")
        self._count(kind)
        self.table.pick(pick)
        if len(self.table.match.moves) == made and self._dock().caution:
            self._count("warning")
            self.table.pick("sure")

    def _count(self, kind: str) -> None:
        self.clicks[kind] += self._decision.position.round > 0

    def _fly(self) -> bool:
        """False if the table has no course for the errand, which is then flown by hand."""
        decision = self._decision
        style = style_of(decision.position, decision.captain)
        agenda = survey(Agenda(decision.rules.policy.situation(decision.position, decision.captain, style)))
        if (errand := agenda.best) is None or not errand.cost:
            return False
        ends = [space for space in decision.board.spaces if errand.field.at(space) == 0]
        vacant = [space for space in ends if decision.position.ship_at(space) < 0]
        if errand.site != NOWHERE:
            vacant = [errand.site]
        if not vacant:
            return False
        goals = {space: f"hex:{space}" for space in vacant}
        if decision.book.notations[decision.book.move(errand.verb)].split()[0] in ("scan", "jump"):
            goals = {space: next(iter(frontier_picks(decision, space)), goals[space]) for space in vacant}
        listed = [each.pick for each in self._dock().places if _place_of(each.pick) in goals.values()]
        if listed:
            self._goal = _place_of(listed[0])
            self._press("fly", listed[0])
            return True
        if self._goal not in goals.values() or "clear" not in self._dock().picks():
            self._goal = goals[min(vacant, key=lambda space: decision.board.range(decision.captain.space, space))]
            self._press("pick a hex", self._goal)
        if "fly" not in self._dock().picks():
            return False
        self._press("fly", "fly")
        return True

    def _make(self, move: int) -> None:
        decision, picks = self._decision, self._picks
        notation = decision.book.notations[move]
        verb = notation.split()[0]
        if any(button.move == move for button in picks.buttons):
            self._count("end the turn")
            self.clicks["warning"] += move in picks.warnings
            return self.table.button(notation)
        if verb in ("refit", "ship") and ("m:open:" + notation,) in picks.paths:
            return self._refit(notation)
        if only := self._one_mission():
            return self._press("missions", only)
        if verb in ("attack", "ram"):
            self._press("act", f"craft:{decision.book.thing(move)}")
        elif verb in ("scan", "jump") and f"do:{notation}" in [each.pick for each in self._dock().more]:
            edges = [
                each.pick for each in self._dock().flight + self._dock().places if each.pick.startswith(f"do:{verb}")
            ]
            return self._press("act", edges[0] if edges else f"do:{notation}")
        paths = [path for path, each in picks.paths.items() if each == move]
        kind = "act" if decision.is_flying else decision.seen.view()["decision"]["kind"].replace("_", " ")
        for pick in min(paths, key=len):
            self._press("fly by hand" if decision.is_flying and verb in FLYING else kind, pick)
        return None

    def _one_mission(self) -> str:
        """The button that leaves the mission that the advice would."""
        if not any(pick.startswith("only:") for pick in self._dock().picks()):
            return ""
        ahead, seat = self._decision.seen.sample(0), self.table.seat
        while ahead.to_act() == [seat] and ahead.view(seat)["decision"]["kind"] == "keep_missions":
            ahead.apply(seat, self._adviser.choose(ahead.seen_by(seat)))
            held = ahead.view(seat)["captains"][seat]["missions"]
        return f"only:{held[0]['mission']}"

    def _refit(self, opener: str) -> None:
        """Picks in the shop what the advice buys, as far as it fits. A draft that changes nothing makes no move."""
        ahead, seat, made = self._decision.seen.sample(0), self.table.seat, len(self.table.match.moves)
        position, bought = position_in(ahead), []
        outfits = [each.slug for each in position.catalogue.outfits]
        ahead.apply(seat, ahead.parse(seat, opener))
        while (notation := ahead.notation(seat, move := self._adviser.choose(ahead.seen_by(seat)))) != "end":
            if position.round and notation.startswith("fit ") and outfits.index(notation[4:]) not in position.tray:
                bought.append(f"m:add:{outfits.index(notation[4:])}")
            ahead.apply(seat, move)
        self._press("refit", f"m:open:{opener}")
        for pick in bought:
            with suppress(BadInput):
                self._press("refit", pick)
        self._press("refit", "m:confirm")
        if len(self.table.match.moves) == made:
            self._press("starport", "m:do:end")


class PlainPlayer(Player):
    """Flies by the list under the map, as the guide teaches, and keeps flying while it can. It starts no fight."""

    def _act(self, advice: int) -> None:
        decision, dock = self._decision, self._dock()
        captain, end = decision.captain, decision.book.move(Verb.END)
        wishes = {each.icon: each.pick for each in reversed(dock.places)}
        here = {each.pick.split()[0]: each.pick for each in reversed(dock.offers) if each.tone != UNLIT}
        is_tired = captain.energy <= LOW_ENERGY
        deeds = ["do:deliver", "do:attempt", "do:sell", "do:sift"]
        deeds += ["do:draw"] * (not captain.contracts and not captain.drawn) + ["do:buy"] * (not captain.hold.loads)
        if deed := next((here[each] for each in deeds if each in here), ""):
            return self._press("act", deed)
        if "fly" in dock.picks():
            return self._press("fly", "fly")
        can_fly = captain.movement or decision.things(Verb.USE) or decision.allows(Verb.IMPULSE)
        if is_tired and decision.tileset.holds(captain.space, Feature.PORT):
            can_fly = False
        wanted = ["port"] * is_tired + ["pin", "credits"] + ["mission"] * (not captain.contracts and not captain.drawn)
        wanted += ["crate"] * (not captain.hold.loads) + ["token", "scan", "port"]
        if can_fly and not dock.subject and (wish := next((wishes[each] for each in wanted if each in wishes), "")):
            return self._press("fly" if wish.startswith("go:") else "act", wish)
        if dock.subject and (dock.flight or "waypoint" not in dock.picks()):  # it cannot be done
            self._press("act", "clear")
        return self._make(end)


def _place_of(pick: str) -> str:
    return pick.removeprefix("go:").split()[0]


def played(kind: type[Player], seed: int) -> Player:
    """A game of four. The seed also chooses the seat."""
    player = kind(Table(new_match(driftdeck.load("xia", 4), seed), seed % 4))
    player.play_to_the_end()
    return player


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    games = parser.parse_args().games
    for kind in (PlainPlayer, Player):
        players = [played(kind, seed) for seed in range(games)]
        turns, clicks = sum(len(each.turns) for each in players), sum((each.clicks for each in players), Counter())
        fame = sum(each.table.match.state.result().scores[each.table.seat] for each in players) / games
        print(f"{kind.__name__}: {clicks.total():,} clicks in {turns} turns, {clicks.total() / turns:.2f} a turn")
        print(f"  {fame:.1f} fame a game;", ", ".join(f"{name} {n / turns:.2f}" for name, n in clicks.most_common()))


if __name__ == "__main__":
    main()
