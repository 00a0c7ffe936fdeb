"""What moves would cost a captain, found by playing them on a copy of the seat's sample, with imagined dice."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from driftdeck.engine.bits import first
from driftdeck.engine.dice import seeded_dice
from driftdeck.engine.events import Event
from driftdeck.engine.moves import MoveList
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.position import XiaPosition
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.model.terms import NOBODY
from driftdeck.games.xia.rules.flow import play
from driftdeck.games.xia.ui.decision import Decision

WORLDS = 12  # a loss that follows a roll counts as certain if it comes about in as many
IDLE = (Verb.END, Verb.PASS, Verb.STOP, Verb.SUGGESTED, Verb.KEEP)  # the answers that do least, in that order


@dataclass
class Losses:
    """`wreck` is the cause of the ship's destruction, and `surplus` counts the missions over the captain's limit."""

    wreck: str = ""
    damage: int = 0
    cargo: Counter[str] = field(default_factory=Counter)
    missions: Counter[int] = field(default_factory=Counter)
    surplus: int = 0
    outfits: Counter[int] = field(default_factory=Counter)
    fame: int = 0

    def shared_with(self, other: "Losses") -> "Losses":
        """A wreck is taken to have lost all that the other does."""
        if bool(self.wreck) != bool(other.wreck):
            return other if self.wreck else self
        return Losses(
            self.wreck,
            min(self.damage, other.damage),
            self.cargo & other.cargo,
            self.missions & other.missions,
            min(self.surplus, other.surplus),
            self.outfits & other.outfits,
            min(self.fame, other.fame),
        )


@dataclass
class Outlook:
    """`endings` are the events whose end does the harm. `can_soften` if a shield or an ability was left unused."""

    losses: Losses = field(default_factory=Losses)
    ice_spreads: bool = False
    endings: list[int] = field(default_factory=list)
    can_soften: bool = False


def after_moves(decision: Decision, moves: Sequence[int]) -> Losses:
    """Their own doing, as far as the next question. They must be legal in turn."""

    def imagine(world: XiaPosition, log: list[Event]) -> Outlook:
        waiting, world.stack = world.stack[:-1], world.stack[-1:]
        for move in moves:
            play(world, decision.book.verb(move), decision.book.thing(move))
        world.stack = waiting + world.stack
        outlook = _read(decision, world, log, Outlook())
        before, after = _surplus(decision.position, decision.seat), _surplus(world, decision.seat)
        outlook.losses.surplus = after if after > before else 0
        return outlook

    return _certain(decision, imagine).losses


def after_the_turn(decision: Decision) -> Outlook:
    """From now until the captain's next turn, if every captain is idle, no NPC moves and no event is drawn."""

    def imagine(world: XiaPosition, log: list[Event]) -> Outlook:
        outlook, captain = Outlook(), world.captains[decision.seat]
        world.stack = [task for task in world.stack if task.kind != Do.NPC_TURN]
        world.events_revealed = len(world.catalogue.event_spaces)
        for npc in world.npcs:
            npc.runner = NOBODY
        while world.to_act and (world.round == decision.position.round or world.turn < decision.seat):
            task = world.stack[-1]
            if task.ship == decision.seat and task.kind == Do.KEEP_MISSIONS:  # which to drop is the captain's choice
                outlook.losses.surplus += 0 if task.count else _surplus(world, decision.seat)
                captain.contracts = captain.contracts[: captain.mission_limit()]
            outlook.can_soften |= task.ship == decision.seat and task.kind in (Do.BLOCK, Do.EVADE)
            _idle(decision, world)
        until_then = takewhile(lambda event: (event.kind, event.facts.get("ship")) != ("turn", decision.seat), log)
        return _read(decision, world, list(until_then), outlook)

    return _certain(decision, imagine)


def _certain(decision: Decision, imagine: Callable[[XiaPosition, list[Event]], Outlook]) -> Outlook:
    """One world is enough if nothing is lost in it, or nothing is rolled."""
    outlook = None
    for seed in range(WORLDS):
        world, log = decision.position.copy(seeded_dice(seed)), list[Event]()
        world.log, unrolled = log, world.dice.state
        found = imagine(world, log)
        outlook = replace(outlook, losses=outlook.losses.shared_with(found.losses)) if outlook else found
        if outlook.losses == Losses() or world.dice.state == unrolled:
            break
    return outlook or Outlook()


def _idle(decision: Decision, world: XiaPosition) -> None:
    book, moves = decision.book, MoveList()
    decision.rules.list_moves(world, first(world.to_act), moves)
    by_verb = {book.verb(move): move for move in moves.listed()}
    move = next((by_verb[verb] for verb in IDLE if verb in by_verb), max(by_verb.values()))
    play(world, book.verb(move), book.thing(move))


def _surplus(position: XiaPosition, seat: int) -> int:
    """None during a refit, when an outfit that is off the hold may yet go back."""
    captain = position.captains[seat]
    is_refitting = any(task.kind == Do.REFIT for task in position.stack)
    return 0 if is_refitting else max(len(captain.contracts) - captain.mission_limit(), 0)


def _read(decision: Decision, world: XiaPosition, log: list[Event], outlook: Outlook) -> Outlook:
    losses, endings = outlook.losses, list[int]()
    losses.fame = max(decision.captain.fame - world.captains[decision.seat].fame, 0)
    for event in (each.seen_by(decision.seat) for each in log):
        kind = event["kind"]
        if kind in ("turn", "event_ended"):
            endings = [] if kind == "turn" else [*endings, event["event"]]
        if event.get("ship") != decision.seat:
            continue
        if kind in ("hurt", "destroyed"):
            outlook.endings += [each for each in endings if each not in outlook.endings]
        match kind:
            case "destroyed":
                losses.wreck = event["cause"]
            case "hurt" | "ice_spread":
                losses.damage += event["amount"]
                outlook.ice_spreads |= kind == "ice_spread"
            case "cargo_lost":
                losses.cargo.update(event["cargo"])
            case "mission_dropped":
                losses.missions[event["mission"]] += 1
            case "outfit_sold":
                losses.outfits[event["outfit"]] += 1
    return outlook
