"""Events as lines of the log."""

from collections.abc import Callable

from driftdeck.engine.events import Facts
from driftdeck.engine.presentation.english import opening
from driftdeck.engine.presenter import Line, Names, counted, join
from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.terms import CARGOES, TOKEN_EFFECTS, Feature
from driftdeck.games.xia.text.cards import Cards
from driftdeck.games.xia.text.phrases import ABILITY_NAMES, HARM_NAMES, ROLL_NAMES, cargo_list, money

FAME_REASONS = {
    "exploration": "for exploring", "mission": "for the mission", "kill": "for the kill",
    "shipment": "for a Big Shipment", "ship": "for the new ship", "purchase": "by paying for it",
    "title": "for the title", "luck": "for a natural 20", "relic": "for the relic", "rescue": "for the rescue",
    "gate": "for being the first through", "event": "from the event",
}  # fmt: skip
BOUNTY_REASONS = {
    "entrance": "for calling at an outlaw planet", "shield": "for being seen to cross the shield",
    "kill": "for the kill", "mission": "for the mission", "event": "from the event",
}  # fmt: skip
CAUSES = {
    "damage": "", "ice": " by ice", "debris": " by debris", "salvage": " while salvaging", "star": " in a star",
    "comet": " by a comet",
}  # fmt: skip
WEAPONS = {"blaster": "aimed blasters at", "missile": "aimed missiles at", "ram": "rammed", "ability": "attacked"}
AT_PLACES = {"drag": "drifted", "gate": "jumped by gate", "warp": "warped", "follow": "followed"}
NPC_REASONS = {
    "grudge": "went after {target}, its latest attacker",
    "outlaw": "went after {target}, the nearest outlaw",
    "innocent": "went after {target}, the nearest innocent",
    "patrol": "saw no outlaw near, and patrolled towards {place}",
    "home": "saw no prey, and made for {place}",
    "flee": "fled towards {place}",
    "trade": "made for {place}, its next market",
}
HELD_FIRE = {
    "ceasefire": "an event forbids attacks",
    "far": "it could not get in range of {target}",
    "near": "it was too close to {target} for a missile",
    "sight": "it had no line of sight to {target}",
}
LANDMARKS = {
    Feature.MISSION: "the mission point", Feature.BUY: "the Buy hex", Feature.SELL: "the Sell hex",
    Feature.TRADE: "the trade hex", Feature.GATHER: "the gathering hex", Feature.DIG: "the excavation",
    Feature.SIFT: "the sift hex",
}  # fmt: skip
# Events that say nothing that others do not, and those whose facts fit one pattern. `who` opens the sentence.
UNSAID = {"marked", "refitted", "ended", "resigned"}
PATTERNS = {
    "scanned": "{who} scanned the edge of the map, for 1 energy.",
    "jumped": "{who} jumped blind.",
    "impulse": "{who} used impulse: {movement} movement.",
    "tigris": "{who} entered Tigris Gate.",
    "respawned": "A ship that respawns takes damage equal to its tier.",
    "let_go": "{Whose} harpoon let go.",
    "missions_reshuffled": "The discarded missions were shuffled into a new deck.",
    "kiln_moved": "The Kiln moved {steps} along its orbit.",
    "comet_moved": "The comet moved {steps} along its loop.",
    "dragged": "Gravity rolled {rolled}, and dragged {them} {steps}.",
    "ice_spread": "Ice spread to {amount} more of {whose} cells.",
    "recharged": "{who} gained {energy} energy.",
    "harpooned": "{who} harpooned {target}, for up to {steps} steps.",
    "rescued": "{who} rescued {target}, giving 2 energy.",
    "reached": "{who} paid 2 movement to act on {place}.",
    "beacon": "{who} dropped a beacon at {place}.",
    "shuttle_sent": "{who} sent a shuttle to {place}.",
    "need_placed": "A captain in need waits for {them} at {place}.",
    "need_met": "{who} helped the captain in need, for {credits}.",
    "token_placed": "A new exploration token appeared at {place}.",
    "cube_scattered": "1 {cube} drifted to {place}.",
    "comet_sighted": "The comet's line runs through {place}.",
    "collected": "{who} collected 1 {cube}.",
    "bought": "{who} bought {count} {cube} for {price}.",
    "swapped": "{who} swapped 1 {given} for 1 {taken}.",
    "in_demand": "{cube} has sold out: 1,000 cr waits for the sale that restocks it.",
    "demand_met": "That restocked {cube}, which was in demand: {credits} more.",
    "restocked": "The Economy now has {stock} {cube}.",
    "repaired": "{who} repaired {amount} damage for {price}.",
    "fame_bought": "{who} paid {price} for fame.",
    "outfit_sold": "{who} sold {outfit} for {credits}.",
    "ship_picked": "{who} picked {hull}.",
    "ship_bought": "{who} bought {hull} for {price}.",
    "mission_revealed": "{who} revealed {mission}.",
    "mission_met": "{who} met the objective of {mission}.",
    "mission_failed": "{who} failed, and may try again next turn.",
    "mission_delivered": "{who} delivered {mission}, for {credits}.",
    "redone": "{who} discarded the completed {mission} to roll again.",
    "sector_laid": "{sector} was found.",
    "npc_appeared": "Finding {sector} brought out {them}.",
    "planet_frozen": "{sector} turned to ice.",
    "relics_added": "{sector} gained {count} more to excavate.",
    "race_won": "{who} won {event}.",
    "rewarded": "{who} gained {credits} from {event}.",
    "event_ended": "{event} ended.",
}


class Log(Cards):
    def line(self, event: Facts, names: Names) -> Line | None:
        kind, ship = event["kind"], event.get("ship")
        if kind in UNSAID:
            return None
        seat = ship if ship is not None and ship < self.catalogue.players else None
        parts = self._parts(event, names)
        if kind in PATTERNS:
            return Line(PATTERNS[kind].format_map(event | parts), seat)
        tell: Callable[[Facts, dict[str, str]], str | None] = getattr(self, f"_{kind}")
        text = tell(event, parts)
        return None if text is None else Line(text, seat, heading=kind in ("turn", "npc_turn"))

    def _parts(self, event: Facts, names: Names) -> dict[str, str]:
        """The event's facts as words."""
        catalogue = self.catalogue
        speakers: dict[str, Callable[[int], str]] = {
            "target": lambda ship: self.ship(ship, names),
            "by": lambda ship: self.ship(ship, names),
            "credits": money,
            "price": money,
            "sector": self.sector,
            "mission": self.mission_name,
            "outfit": lambda index: catalogue.outfits[index].name,
            "hull": lambda index: catalogue.hulls[index].name,
            "event": lambda index: catalogue.events[index].name,
        }
        parts = {key: speak(event[key]) for key, speak in speakers.items() if event.get(key) is not None}
        parts |= {key: event[key].title() for key in ("cube", "given", "taken") if key in event}
        if event.get("space") is not None:
            parts["place"] = self.place(event["space"])
        if (ship := event.get("ship")) is not None:
            parts |= {
                "who": self.subject(ship, names),
                "them": self.ship(ship, names),
                "whose": self.whose(ship, names),
            }
            parts["Whose"] = (
                opening(parts["whose"]) if ship == names.reader or ship >= catalogue.players else parts["whose"]
            )
            parts["was"] = "were" if ship == names.reader else "was"
        return parts

    def _turn(self, event: Facts, say: dict[str, str]) -> str:
        return f"Round {event['round']}: {say['whose']} turn{', spent recovering' * event['benched']}"

    def _npc_turn(self, event: Facts, say: dict[str, str]) -> str:
        return f"{say['Whose']} turn"

    def _npc_plan(self, event: Facts, say: dict[str, str]) -> str:
        if event["target"] is None and event["space"] is None:
            return f"{say['who']} had nowhere to go."
        place = "" if event["space"] is None else self.region(event["space"])
        plan = NPC_REASONS[event["reason"]].format(target=say.get("target"), place=place)
        return f"{say['who']} {plan}: {counted(event['steps'], 'step') if event['steps'] else 'it stayed put'}."

    def _held_fire(self, event: Facts, say: dict[str, str]) -> str:
        return f"{say['who']} did not fire: {HELD_FIRE[event['reason']].format(target=say['target'])}."

    def _merchant_sold(self, event: Facts, say: dict[str, str]) -> str:
        return f"{say['who']} traded at {say['sector']}, and now carries {money(event['total'])}."

    def _moved(self, event: Facts, say: dict[str, str]) -> str | None:
        """Of plain steps, only those into a sector, a planet or a landmark are told."""
        tileset, origin, space, way = self.catalogue.tileset, event["origin"], event["space"], event["way"]
        if way == "spawn":
            return f"{say['who']} came in at {say['place']}."
        if way == "back":
            return f"{say['who']} could not stop on another ship, and fell back to {say['place']}."
        if way == "push":
            return f"{say['who']} {say['was']} pushed to {say['place']}."
        if way in AT_PLACES and way != "drag":
            return f"{say['who']} {AT_PLACES[way]} to {say['place']}."
        if tileset.in_kiln(origin) != tileset.in_kiln(space):
            return f"{say['who']} {'docked at' if tileset.in_kiln(space) else 'left'} the Kiln."
        landmark = next((name for feature, name in LANDMARKS.items() if tileset.holds(space, feature)), None)
        if landmark and event["ship"] < self.catalogue.players:
            return f"{say['who']} flew to {landmark} of {self.region(space)}."
        if tileset.planet[space] >= 0 and tileset.planet[space] != tileset.planet[origin]:
            return f"{say['who']} flew in to the planet {self.region(space)}."
        if origin // HEXES != space // HEXES:
            return f"{say['who']} {AT_PLACES.get(way, 'flew')} into the sector of {self.region(space)}."
        return None

    def _rolled(self, event: Facts, say: dict[str, str]) -> str:
        purpose = "the test, which needs 8" if event["purpose"] == "test" else ROLL_NAMES[event["purpose"]]
        return f"{say['who']} rolled {event['value']} on a d{event['sides']} for {purpose}."

    def _used(self, event: Facts, say: dict[str, str]) -> str | None:
        if event.get("as_rolled"):
            return None
        return f"{say['Whose']} {say['outfit']} gave {event['result']}{' movement' * (event['purpose'] == 'engine')}."

    def _blocked(self, event: Facts, say: dict[str, str]) -> str:
        return f"That blocked {event['amount']}, leaving {event['left']}." if event["left"] else "That blocked it all."

    def _hazard(self, event: Facts, say: dict[str, str]) -> str | None:
        return "The roll was safe." if event["safe"] else None

    def _shield(self, event: Facts, say: dict[str, str]) -> str:
        if event["passed"]:
            return f"{say['who']} got through the shield of {say['sector']}."
        return f"The shield of {say['sector']} repelled {say['them']}."

    def _ability(self, event: Facts, say: dict[str, str]) -> str:
        cost = f", for {event['cost']} energy" if event["cost"] else ""
        return f"{say['who']} used {ABILITY_NAMES[event['ability']]}{cost}."

    def _tested(self, event: Facts, say: dict[str, str]) -> str:
        gift = {"afterburner": ": 4 movement"}.get(event["ability"], "")
        return f"{ABILITY_NAMES[event['ability']]} {f'worked{gift}' if event['passed'] else 'failed'}."

    def _replicated(self, event: Facts, say: dict[str, str]) -> str:
        return f"{say['who']} copied {self.ability(self.catalogue.hulls[event['hull']].power).name}."

    def _attacked(self, event: Facts, say: dict[str, str]) -> str:
        return f"{say['who']} {WEAPONS[event['weapon']]} {say['target']}."

    def _resolved(self, event: Facts, say: dict[str, str]) -> str:
        pierced = f", less {event['pierced']} pierced" if event["pierced"] else ""
        outcome = "a hit" if event["damage"] else "no damage"
        totals = f"{event['attack']} against {event['defence']}{pierced}"
        return f"{say['Whose']} attack on {say['target']}, {totals}: {outcome}."

    def _hurt(self, event: Facts, say: dict[str, str]) -> str:
        return f"{say['who']} took {event['amount']} {HARM_NAMES[event['harm']]}."

    def _mended(self, event: Facts, say: dict[str, str]) -> str:
        return f"{say['who']} removed {len(event['squares'])} damage."

    def _drained(self, event: Facts, say: dict[str, str]) -> str:
        markers = f" and {counted(event['markers'], 'armed marker')}" if event["markers"] else ""
        stranded = f", and {say['was']} stranded" if event["stranded"] else ""
        return f"{say['who']} lost {event['energy']} energy{markers}{stranded}."

    def _destroyed(self, event: Facts, say: dict[str, str]) -> str:
        cause = f" by {say['by']}" if "by" in say else CAUSES[event["cause"]]
        return f"{say['who']} {say['was']} destroyed{cause}."

    def _spoils(self, event: Facts, say: dict[str, str]) -> str:
        prizes = (("bounty", "in bounty"), ("carried", "from the wreck"))
        return f"{say['who']} collected {join([f'{money(event[key])} {what}' for key, what in prizes if event[key]])}."

    def _armed(self, event: Facts, say: dict[str, str]) -> str | None:
        cost = f", for {event['cost']} energy" if event["cost"] else ""
        return f"{say['who']} armed {counted(event['markers'], 'marker')}{cost}." if event["markers"] else None

    def _fame(self, event: Facts, say: dict[str, str]) -> str:
        total = f"{event['total']} of {self.catalogue.fame_target}"
        return f"{say['who']} gained {event['amount']} fame {FAME_REASONS[event['source']]}: {total}."

    def _bounty(self, event: Facts, say: dict[str, str]) -> str:
        return f"{say['Whose']} bounty rose to {money(event['total'])} {BOUNTY_REASONS[event['reason']]}."

    def _windfall(self, event: Facts, say: dict[str, str]) -> str:
        if not event["credits"]:
            return f"{say['who']} had no credits to lose."
        return f"{say['who']} {'gained' if event['credits'] >= 0 else 'lost'} {money(abs(event['credits']))}."

    def _token(self, event: Facts, say: dict[str, str]) -> str:
        token = self.catalogue.tokens[event["token"]]
        finds = {"credits": f": {money(token.amount)}", "movement": f": {token.amount} movement", "blank": ": nothing"}
        return f"{say['who']} turned over a token, {token.name}{finds.get(TOKEN_EFFECTS[token.find], '')}."

    def _tokens_traded(self, event: Facts, say: dict[str, str]) -> str:
        return f"{say['who']} traded two tokens for {say['credits'] if event['credits'] else 'fame'}."

    def _cube_gained(self, event: Facts, say: dict[str, str]) -> str:
        return (
            f"{say['who']} gained 1 {say['cube']}{'' if event['stowed'] else ', but had no room and left it adrift'}."
        )

    def _cargo_lost(self, event: Facts, say: dict[str, str]) -> str:
        return f"{say['who']} {'lost' if event['adrift'] else 'jettisoned'} {cargo_list(event['cargo'])}."

    def _sold(self, event: Facts, say: dict[str, str]) -> str:
        return f"{say['who']} sold {cargo_list(event['cubes'])} for {say['credits']}."

    def _economy_rolled(self, event: Facts, say: dict[str, str]) -> str:
        stock = [f"{count} {kind.title()}" for kind, count in zip(CARGOES, event["stock"], strict=False)]
        return f"The Economy has {join(stock)}."

    def _excavated(self, event: Facts, say: dict[str, str]) -> str:
        return f"{say['who']} excavated a relic: {self.catalogue.relics[event['relic']].name}."

    def _sifted(self, event: Facts, say: dict[str, str]) -> str:
        prize = "fame" if event["for_fame"] else self.relic_reward(event["relic"])
        return f"{say['who']} sifted the {self.catalogue.relics[event['relic']].name}, for {prize}."

    def _landed(self, event: Facts, say: dict[str, str]) -> str:
        done = [
            *[f"took on {event['energy']} energy"] * bool(event["energy"]),
            *["cleared the ice"] * bool(event["ice"]),
        ]
        return f"{say['who']} {join(['put in at ' + self.region(event['space']), *done])}."

    def _outfit_bought(self, event: Facts, say: dict[str, str]) -> str:
        return f"{say['who']} fitted {say['outfit']}{' for ' + say['price'] if event['price'] else ''}."

    def _missions_drawn(self, event: Facts, say: dict[str, str]) -> str:
        return f"{say['who']} drew {counted(event['count'], 'mission')}, to choose from in the Status Phase."

    def _missions_seen(self, event: Facts, say: dict[str, str]) -> str | None:
        cards = [self.mission_name(card) for card in event.get("missions", [])]
        return f"{say['who']} looked at {join(cards)}." if cards else None

    def _mission_kept(self, event: Facts, say: dict[str, str]) -> str:
        return f"{say['who']} kept {say.get('mission', 'a mission')}."

    def _mission_dropped(self, event: Facts, say: dict[str, str]) -> str:
        return f"{say['who']} discarded {say.get('mission', 'a mission')}."

    def _title_revealed(self, event: Facts, say: dict[str, str]) -> str:
        card, fame = self.title(event["title"]), self.catalogue.titles[event["title"]].fame
        return f"A title is open to all: {card.name}, for {fame} fame. {card.text}"

    def _title_claimed(self, event: Facts, say: dict[str, str]) -> str:
        return f"{say['who']} claimed the title {self.catalogue.titles[event['title']].name}."

    def _event_drawn(self, event: Facts, say: dict[str, str]) -> str:
        return f"Event: {say['event']}. {self.event(event['event']).text}"
