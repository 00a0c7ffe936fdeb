"""The table in parts. Each is given only what it shows, so that a move redraws only what it changed."""

from typing import Any

from driftdeck.engine.presenter import Region, View
from driftdeck.games.space_bastards.model.pieces import Board
from driftdeck.games.space_bastards.text.cards import Glossary
from driftdeck.games.space_bastards.text.log import Wording
from driftdeck.games.space_bastards.ui.drawing import Creature, DrawnGrid, lay_out

SHIP_PHASES = ("loading", "unloading")
PLACEMENT_PHASES = ("naming", "placing")


class Regions:
    def __init__(self, board: Board, glossary: Glossary) -> None:
        self._board = board
        self._glossary = glossary

    def of(self, view: View, words: Wording) -> dict[str, Region]:
        players, nearest, over = view["players"], view["seat"] or 0, view["phase"] == "over"
        seats = [(nearest + offset) % len(players) for offset in range(len(players))]
        due = [0 if over else self._due(view, seat) for seat in seats]
        mats = [self._mat(view, seat, vp) for seat, vp in zip(seats, due, strict=True)]
        return {
            "chips": Region(
                "chips", {"standings": [self._standing(view, *each) for each in zip(seats, due, strict=True)]}
            ),
            "track": Region("track", {"now": view["round"] + over}),
            **{f"planet-{number}": self._planet(view, planet) for number, planet in enumerate(view["planets"])},
            **self._relations(view),
            **{f"rival-{number}": mat for number, mat in enumerate(mats[1:])},
            "own": mats[0],
            "hand": self._hand(view, words),
        }

    def _due(self, view: View, seat: int) -> int:
        """What the seat would score now."""
        on_planets: int = sum(each["would_score"][seat] for each in view["planets"].values())
        return on_planets + len(view["players"][seat].get("treaties", [])) * self._board.treaty_vp

    def _standing(self, view: View, seat: int, due: int) -> dict[str, Any]:
        player, on_turn = view["players"][seat], seat in view["to_act"]
        sealed = view["phase"] == "choosing" and not on_turn
        return {
            "seat": seat,
            "vp": player["vp"],
            "due": due,
            "coins": player["coins"],
            "on_turn": on_turn,
            "sealed": sealed,
        }

    def _planet(self, view: View, planet: str) -> Region:
        there, actions = view["planets"][planet], self._glossary.actions
        moving_seat = view["to_act"][0] if view["phase"] in SHIP_PHASES else None
        ships = [
            (seat, sum(player["hold"].values()), seat == moving_seat)
            for seat, player in enumerate(view["players"])
            if player["ship"] == planet
        ]
        ranked = sorted(enumerate(there["would_score"]), key=lambda each: -each[1])
        living, dead = dict(enumerate(there["living"])), dict(enumerate(there["dead"]))
        shown = {
            "id": planet,
            "drawn": self._grid(self._board.planet_ids.index(planet), living, dead),
            "free_cells": there["free_cells"],
            "room": self._glossary.room(there["room_for"]),
            "leaders": [(seat, vp, sum(there["living"][seat].values())) for seat, vp in ranked if vp],
            "ships": ships,
            "in_focus": view["planet"] == planet or any(moving for _, _, moving in ships),
            "named": planet in view["named"] and view["planet"] != planet,
            "open_to": [actions[name].effect for name, each in view["prospects"].items() if planet in each["planets"]],
        }
        return Region("planet", shown)

    def _relations(self, view: View) -> dict[str, Region]:
        revealed = [] if view["phase"] == "choosing" else view["players"]
        takers = {
            action: [seat for seat, player in enumerate(revealed) if action in (player["chosen"] or [])]
            for action in self._glossary.actions
        }
        shown = {"pairs": view["relations"], "takers": takers, "resolving": view["action"]}
        acting = view["action"] and view["seat"] in view["to_act"]
        replacing = bool(acting) and self._glossary.actions[view["action"]].effect == "replace"
        whole = {**shown, "spares": view["spares"], "closed": view["closed"], "replacing": replacing}
        return {"relations": Region("relations", whole), "digest": Region("digest", shown)}

    def _mat(self, view: View, seat: int, due: int) -> Region:
        player, own, placing = view["players"][seat], seat == view["seat"], view["phase"] in PLACEMENT_PHASES
        shown = {
            "seat": seat,
            "own": own,
            "on_turn": seat in view["to_act"],
            "first": seat == view["first_player"],
            "goods": (player["vp"], due, player["coins"], player["eggs"]),
            "treaties": [] if own else player.get("treaties", []),  # the reader's own are shown on their cards
            "hold": self._grid(self._board.hold(seat), {seat: player["hold"]}, {}),
            "placing": placing,
            "stock": player["unplaced" if placing else "supply"],
            "sealing": view["phase"] == "choosing" and not own,
            "played": [] if own else [(action, action in (player["chosen"] or [])) for action in player["used"]],
        }
        return Region("mat", shown)

    def _hand(self, view: View, words: Wording) -> Region:
        """It must not change as rivals seal their choices, or a half-made choice would be dropped."""
        player = {"chosen": [], "used": []} if view["seat"] is None else view["players"][view["seat"]]
        deciding = view["phase"] == "choosing" and view["seat"] in view["to_act"]
        cards = []
        for action in self._glossary.actions:
            state = "spent" if action in player["used"] else ""
            if action in player["chosen"]:
                state = "sealed" if view["phase"] == "choosing" else "chosen"
            prospect = words.prospect(view, action) if deciding and not state else None
            pair, treaty = view["relations"].get(action), action in player.get("treaties", [])
            cards.append({"id": action, "pair": pair, "state": state, "treaty": treaty, "prospect": prospect})
        return Region("hand", {"cards": cards, "deciding": deciding})

    def _grid(self, place: int, living: dict[int, dict[str, int]], dead: dict[int, dict[str, int]]) -> DrawnGrid:
        """`living` and `dead` are by seat and race."""
        by_race: dict[str, list[Creature]] = {race: [] for race in self._glossary.races}
        for by_seat in (dead, living):
            for seat, counts in by_seat.items():
                for race, count in counts.items():
                    by_race[race] += [(seat, race, by_seat is dead, number) for number in range(count)]
        return lay_out(self._board.empty_places[place].packer, tuple(map(tuple, by_race.values())))
