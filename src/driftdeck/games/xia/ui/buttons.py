"""A button for each legal move: in the bar if it suits the moment, and otherwise under More."""

from dataclasses import replace

from driftdeck.engine.bits import first
from driftdeck.engine.presenter import Names
from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.moves import HERE, Verb
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.model.terms import CARGOES, CUBE_TYPES, NOWHERE, Feature
from driftdeck.games.xia.rules.cargo.carrying import site
from driftdeck.games.xia.rules.missions.objectives import is_met_by_attack
from driftdeck.games.xia.rules.powers import ABILITIES
from driftdeck.games.xia.text.phrases import money
from driftdeck.games.xia.ui.action_bar import UNLIT, ActionBar, Button
from driftdeck.games.xia.ui.cards import MissionFace, mission_faces
from driftdeck.games.xia.ui.decision import Decision
from driftdeck.games.xia.ui.warnings import noting_the_loss, risks_of

ICONS = {
    Verb.STEP: "fly", Verb.JUMP: "fly", Verb.SCAN: "scan", Verb.IMPULSE: "impulse", Verb.REACH: "pin",
    Verb.DOCK: "port", Verb.LEAVE: "port", Verb.GATE: "gate", Verb.TIGRIS: "gate", Verb.ATTACK: "aim", Verb.AT: "aim",
    Verb.TOWARDS: "aim", Verb.RAM: "blast", Verb.RESCUE: "aid", Verb.SELL_ALL: "credits", Verb.EXCHANGE: "swap",
    Verb.GATHER: "gather", Verb.EXCAVATE: "gather", Verb.SIFT: "relic", Verb.DRAW: "mission", Verb.ATTEMPT: "mission",
    Verb.DELIVER: "fame", Verb.POWER: "ability", Verb.SURGE: "ability", Verb.BEACON: "beacon", Verb.FOLLOW: "fly",
}  # fmt: skip
ONLY = "only:"  # and the one mission to be left with
SEVERAL = 9  # more hexes than this are picked on the map, and not listed in the bar
ABOUT_A_CUBE = (Verb.BUY, Verb.SELL, Verb.COLLECT, Verb.SWAP)
SELDOM = (
    *(Verb.STEP, Verb.JUMP, Verb.SCAN, Verb.IMPULSE, Verb.USE, Verb.ATTACK, Verb.RAM, Verb.LEAVE),
    *(Verb.SURGE, Verb.SELL, Verb.JETTISON, Verb.DROP),
)
PAYING = (Verb.SELL, Verb.SELL_ALL, Verb.DELIVER)
REWARDING = (Verb.DELIVER, Verb.SELL_ALL, Verb.RESCUE, Verb.COLLECT, Verb.ATTEMPT)
# What a hex is for. If that cannot be done, its button stays to say why.
WORK = {
    Feature.SELL: (Verb.SELL_ALL, "Sell"),
    Feature.BUY: (Verb.BUY, "Buy"),
    Feature.MISSION: (Verb.DRAW, "Draw missions"),
    Feature.GATHER: (Verb.GATHER, "Gather"),
    Feature.DIG: (Verb.EXCAVATE, "Excavate"),
    Feature.TRADE: (Verb.EXCHANGE, "Swap cubes"),
    Feature.SIFT: (Verb.SIFT, "Sift"),
}


def outgoing(decision: Decision) -> int | None:
    """A captain's one mission, if keeping a drawn card would put them over their limit."""
    captain = decision.captain
    is_full = decision.things(Verb.KEEP) and len(captain.contracts) == captain.mission_limit() == 1
    return captain.contracts[0].card if is_full else None


def keeping_only(decision: Decision, pick: str) -> list[int]:
    """The rules have a drawn card kept, and then one of the two dropped (XIA-12.1). Empty for any other pick."""
    old, drawn, move = outgoing(decision), decision.things(Verb.KEEP), decision.book.move
    if old is None:
        return []
    pairs = {old: (drawn[0], drawn[0])} | {card: (card, old) for card in drawn}
    kept = next((pair for card, pair in pairs.items() if pick == f"{ONLY}{card}"), None)
    return [move(Verb.KEEP, kept[0]), move(Verb.DROP, kept[1])] if kept else []


def _instead(face: MissionFace) -> Button:
    return Button(
        f"{ONLY}{face.card}", "Keep mine" if face.stage else "Take instead", tone="primary" * bool(face.stage)
    )


class Buttons:
    def __init__(self, decision: Decision, names: Names) -> None:
        self._decision, self._view, self._words, self._names = decision, decision.seen.view(), decision.words, names

    def for_move(self, move: int) -> Button:
        decision = self._decision
        verb, thing = decision.book.verb(move), decision.book.thing(move)
        icon, detail = ICONS.get(verb, ""), ""
        if verb in ABOUT_A_CUBE or verb == Verb.TAKE:
            icon = CARGOES[thing if verb == Verb.TAKE else thing % CUBE_TYPES]
        elif decision.task.kind == Do.CHOOSE_SPAWN:
            icon = "pin"
        elif verb == Verb.POWER:
            detail = f"{decision.captain.power_cost(thing)} energy"
        elif verb in (Verb.GATHER, Verb.EXCAVATE):
            detail = str(risks_of(decision, move)[0]).partition(": ")[2]
        elif verb == Verb.USE:
            icon = "engine" if decision.is_flying else "aim" if decision.task.kind == Do.COMMIT else "guard"
        if verb in PAYING:
            credits, fame = decision.earnings(move)
            detail = f"{money(credits)}{f' and {fame} fame' * bool(fame)}"
        detail = noting_the_loss(decision, verb, detail, verb == Verb.POWER and ABILITIES[thing].attacks)
        label = self._words.label(self._view, verb, thing, self._names)
        if verb == Verb.USE:
            label = label.rpartition(" (")[0]  # its square, which the mat shows
        elif verb == Verb.POWER and decision.is_flying:
            label = self._words.ability(thing).name
        return Button(decision.pick(verb, thing), label, icon, detail)

    def actions(self, dock: ActionBar, moves: list[int], in_the_bar: bool) -> None:
        """The Action Phase. Without `in_the_bar`, all go under More."""
        decision, shown = self._decision, set(dock.picks())
        for move in moves:
            offer, verb = self.for_move(move), decision.book.verb(move)
            if offer.pick in shown:
                continue
            if in_the_bar and not self._is_seldom(verb, decision.book.thing(move)):
                dock.offers.append(replace(offer, tone="good") if verb in REWARDING else offer)
            else:
                dock.more.append(offer)
        if in_the_bar and decision.task.kind == Do.ACTIONS and not decision.position.is_passing(decision.captain):
            for ship in decision.things(Verb.ATTACK):
                dock.offers.append(Button(f"craft:{ship}", self._words.subject(ship, self._names), "aim", "in range"))
            dock.offers += self._refused()

    def _is_seldom(self, verb: int, thing: int) -> bool:
        decision = self._decision
        match verb:
            case Verb.BUY:
                return thing < CUBE_TYPES and decision.allows(verb, thing + CUBE_TYPES)
            case Verb.GATE:
                return any(other < thing and other // HEXES == thing // HEXES for other in decision.things(verb))
            case Verb.ATTEMPT:
                return is_met_by_attack(decision.catalogue.missions[thing].kind)
            case Verb.LEAVE:
                return thing != HERE
        return verb in SELDOM

    def _refused(self) -> list[Button]:
        decision, offers = self._decision, []
        for feature, (verb, label) in WORK.items():
            space = site(decision.position, decision.captain, feature)
            if space != NOWHERE and not decision.things(verb):
                thing = first(decision.tileset.tile(space).offers) if verb == Verb.BUY else 0
                offers.append(Button(decision.pick(verb, thing), label, ICONS.get(verb, "crate"), tone=UNLIT))
        return offers

    def question(self, dock: ActionBar, moves: list[int]) -> None:
        """Any other decision."""
        decision, task = self._decision, self._decision.task
        offers = {move: self.for_move(move) for move in moves}
        if task.kind == Do.KEEP_MISSIONS:
            for face in mission_faces(self._view, self._words):
                verb, label, tone = (Verb.DROP, "Drop", "") if face.stage else (Verb.KEEP, "Keep", "primary")
                is_legal = offers.pop(decision.book.move(verb, face.card), None) is not None
                button = Button(decision.pick(verb, face.card), label, tone=tone if is_legal else UNLIT)
                dock.cards.append((face, [button]))
            if outgoing(decision) is not None:
                dock.cards, offers = [(face, [_instead(face)]) for face, _ in dock.cards], {}
        elif task.kind == Do.EXCHANGE:
            for thing in decision.things(Verb.SWAP):
                offer = offers.pop(decision.book.move(Verb.SWAP, thing))
                dock.swaps.setdefault(CARGOES[thing // CUBE_TYPES], []).append(offer)
        elif task.kind == Do.STARPORT:
            return  # its screen has them all
        elif task.kind == Do.REROLL:
            dock.die = task.sides, decision.position.rolled
        elif task.kind == Do.CHOOSE_SPAWN:
            for space in decision.things(Verb.TO)[:SEVERAL]:
                offer = offers.pop(decision.book.move(Verb.TO, space))
                dock.places.append(replace(offer, label=self._words.region(space), tone="quiet"))
        powers = decision.things(Verb.POWER) or [task.power] * (task.kind == Do.AIM)
        for ability in map(self._words.ability, powers):
            dock.subject, dock.note = ability.name, ability.text
        rows = dock.more if len(decision.things(Verb.TO)) > SEVERAL else dock.offers
        rows += sorted(offers.values(), key=lambda offer: offer.pick in ("do:pass", "do:end"))
