"""Events as lines of the log."""

from collections.abc import Callable

from driftdeck.engine.events import Facts
from driftdeck.engine.presentation.english import opening
from driftdeck.engine.presenter import Line, Names, counted, join
from driftdeck.games.xia.content.phrases import ROLL_NAMES
from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.terms import CARGOES, TOKEN_EFFECTS, Feature
from driftdeck.games.xia.text.cards import Cards
from driftdeck.games.xia.text.phrases import ABILITY_NAMES, HARM_NAMES, cargo_list, money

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
ARRIVALS = {
    "spawn": "{who} came in at {place}.",
    "back": "{who} could not stop on another ship, and fell back to {place}.",
    "push": "{who} {was} pushed to {place}.",
    "gate": "{who} jumped by gate to {place}.",
    "warp": "{who} warped to {place}.",
    "follow": "{who} followed to {place}.",
}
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
NOTABLE = {
    "fame", "destroyed", "resolved", "bounty", "ship_bought", "sold", "mission_delivered",
    "title_revealed", "title_claimed", "event_drawn", "npc_appeared", "planet_frozen", "comet_sighted",
}  # fmt: skip
# Events that say nothing that others do not, and those whose facts fit one pattern. `who` opens the sentence.
UNSAID = {"marked", "refitted", "ended", "resigned"}
PATTERNS = {
    "npc_turn": "{Whose} turn",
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
    "rescued_already": "Only the first rescue of each rival brings fame.",
    "shipped_already": "That was no Big Shipment: a ship must leave the sector before it makes another.",
    "cubes_dispersed": "What was left of {whose} spilt cargo drifted away.",
    "head_start": "{who} began with {movement} movement, for playing later.",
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


def befalls(event: Facts, seat: int) -> bool:
    kind = event["kind"]
    if kind in ("resolved", "harpooned", "rescued"):
        return bool(event["target"] == seat)
    suffered = kind in ("hurt", "destroyed", "ice_spread", "dragged") or event.get("way") == "push"
    return bool((suffered or (kind == "cargo_lost" and event["adrift"])) and event["ship"] == seat)


class Log(Cards):
    def line(self, event: Facts, names: Names) -> Line | None:
        kind, ship = event["kind"], event.get("ship")
        if kind in UNSAID:
            return None
        seat = ship if ship is not None and ship < self.catalogue.players else None
        say = self._parts(event, names)
        text = PATTERNS[kind].format_map(event | say) if kind in PATTERNS else self._sentence(event, say)
        return None if text is None else Line(text, seat, heading=kind in ("turn", "npc_turn"), notable=kind in NOTABLE)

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
            whose = self.whose(ship, names)
            parts |= {"who": self.subject(ship, names), "them": self.ship(ship, names), "whose": whose}
            parts["Whose"] = opening(whose) if ship == names.reader or ship >= catalogue.players else whose
            parts["was"] = "were" if ship == names.reader else "was"
        return parts

    def _sentence(self, event: Facts, say: dict[str, str]) -> str | None:
        """For an event that fits no pattern."""
        who = say.get("who")
        match event["kind"]:
            case "turn":
                return f"Round {event['round']}: {say['whose']} turn{', spent recovering' * event['benched']}"
            case "npc_plan":
                if event["target"] is None and event["space"] is None:
                    return f"{who} had nowhere to go."
                place = "" if event["space"] is None else self.region(event["space"])
                plan = NPC_REASONS[event["reason"]].format(target=say.get("target"), place=place)
                return f"{who} {plan}: {counted(event['steps'], 'step') if event['steps'] else 'it stayed put'}."
            case "held_fire":
                return f"{who} did not fire: {HELD_FIRE[event['reason']].format(target=say['target'])}."
            case "merchant_sold":
                return f"{who} traded at {say['sector']}, and now carries {money(event['total'])}."
            case "moved":
                return self._moved(event, say)
            case "rolled":
                purpose = "the test, which needs 8" if event["purpose"] == "test" else ROLL_NAMES[event["purpose"]]
                return f"{who} rolled {event['value']} on a d{event['sides']} for {purpose}."
            case "used":
                gave = f"gave {event['result']}{' movement' * (event['purpose'] == 'engine')}"
                return None if event.get("as_rolled") else f"{say['Whose']} {say['outfit']} {gave}."
            case "blocked":
                blocked = f"{event['amount']}, leaving {event['left']}" if event["left"] else "it all"
                return f"That blocked {blocked}."
            case "hazard":
                return "The roll was safe." if event["safe"] else None
            case "shield":
                if event["passed"]:
                    return f"{who} got through the shield of {say['sector']}."
                return f"The shield of {say['sector']} repelled {say['them']}."
            case "ability":
                cost = f", for {event['cost']} energy" if event["cost"] else ""
                return f"{who} used {ABILITY_NAMES[event['ability']]}{cost}."
            case "tested":
                gift = {"afterburner": ": 4 movement"}.get(event["ability"], "")
                return f"{ABILITY_NAMES[event['ability']]} {f'worked{gift}' if event['passed'] else 'failed'}."
            case "replicated":
                return f"{who} copied {self.ability(self.catalogue.hulls[event['hull']].power).name}."
            case "attacked":
                return f"{who} {WEAPONS[event['weapon']]} {say['target']}."
            case "resolved":
                pierced = self._pierced(event["defence"], event["pierced"])
                outcome = "a hit" if event["damage"] else "no damage"
                totals = f"{event['attack']} against {event['defence']}{pierced}"
                return f"{say['Whose']} attack on {say['target']}, {totals}: {outcome}."
            case "hurt":
                return f"{who} took {event['amount']} {HARM_NAMES[event['harm']]}."
            case "mended":
                return f"{who} removed {len(event['squares'])} damage."
            case "drained":
                markers = f" and {counted(event['markers'], 'armed marker')}" if event["markers"] else ""
                stranded = f", and {say['was']} stranded" if event["stranded"] else ""
                return f"{who} lost {event['energy']} energy{markers}{stranded}."
            case "destroyed":
                cause = f" by {say['by']}" if "by" in say else CAUSES[event["cause"]]
                return f"{who} {say['was']} destroyed{cause}."
            case "spoils":
                prizes = (("bounty", "in bounty"), ("carried", "from the wreck"))
                return f"{who} collected {join([f'{money(event[key])} {what}' for key, what in prizes if event[key]])}."
            case "armed":
                cost = f", for {event['cost']} energy" if event["cost"] else ""
                return f"{who} armed {counted(event['markers'], 'marker')}{cost}." if event["markers"] else None
            case "fame":
                total = f"{event['total']} of {self.catalogue.fame_target}"
                return f"{who} gained {event['amount']} fame {FAME_REASONS[event['source']]}: {total}."
            case "bounty":
                return f"{say['Whose']} bounty rose to {money(event['total'])} {BOUNTY_REASONS[event['reason']]}."
            case "windfall":
                if not event["credits"]:
                    return f"{who} had no credits to lose."
                return f"{who} {'gained' if event['credits'] >= 0 else 'lost'} {money(abs(event['credits']))}."
            case "token":
                token = self.catalogue.tokens[event["token"]]
                finds = {"credits": money(token.amount), "movement": f"{token.amount} movement", "blank": "nothing"}
                find = finds.get(TOKEN_EFFECTS[token.find])
                return f"{who} turned over a token, {token.name}{f': {find}' if find else ''}."
            case "tokens_traded":
                return f"{who} traded two tokens for {say['credits'] if event['credits'] else 'fame'}."
            case "cube_gained":
                adrift = "" if event["stowed"] else ", but had no room and left it adrift"
                return f"{who} gained 1 {say['cube']}{adrift}."
            case "cargo_lost":
                return f"{who} {'lost' if event['adrift'] else 'jettisoned'} {cargo_list(event['cargo'])}."
            case "sold":
                return f"{who} sold {cargo_list(event['cubes'])} for {say['credits']}."
            case "economy_rolled":
                stock = [f"{count} {kind.title()}" for kind, count in zip(CARGOES, event["stock"], strict=False)]
                return f"The Economy has {join(stock)}."
            case "excavated":
                return f"{who} excavated a relic: {self.catalogue.relics[event['relic']].name}."
            case "sifted":
                prize = "fame" if event["for_fame"] else self.relic_reward(event["relic"])
                return f"{who} sifted the {self.catalogue.relics[event['relic']].name}, for {prize}."
            case "landed":
                done = [f"took on {event['energy']} energy"] if event["energy"] else []
                done += ["cleared the ice"] if event["ice"] else []
                return f"{who} {join(['put in at ' + self.region(event['space']), *done])}."
            case "outfit_bought":
                return f"{who} fitted {say['outfit']}{' for ' + say['price'] if event['price'] else ''}."
            case "missions_drawn":
                return f"{who} drew {counted(event['count'], 'mission')}, to choose from in the Status Phase."
            case "missions_seen":
                cards = [self.mission_name(card) for card in event.get("missions", [])]
                return f"{who} looked at {join(cards)}." if cards else None
            case "mission_kept" | "mission_dropped" as kind:
                return f"{who} {'kept' if kind == 'mission_kept' else 'discarded'} {say.get('mission', 'a mission')}."
            case "title_revealed":
                card, fame = self.title(event["title"]), self.catalogue.titles[event["title"]].fame
                return f"A title is open to all: {card.name}, for {fame} fame. {card.text}"
            case "title_claimed":
                return f"{who} claimed the title {self.catalogue.titles[event['title']].name}."
            case "event_drawn":
                return f"Event: {say['event']}. {self.event(event['event']).text}"
        raise ValueError(f"The log has no words for the event {event['kind']}")

    def _pierced(self, defence: int, pierced: int) -> str:
        return f" (pierced down to {max(defence - pierced, 0)})" if defence and pierced else ""

    def _moved(self, event: Facts, say: dict[str, str]) -> str | None:
        """Of plain steps, only those into a sector, a planet or a landmark are told."""
        tileset, origin, space, way = self.catalogue.tileset, event["origin"], event["space"], event["way"]
        if way in ARRIVALS:
            return ARRIVALS[way].format_map(say)
        if tileset.in_kiln(origin) != tileset.in_kiln(space):
            return f"{say['who']} {'docked at' if tileset.in_kiln(space) else 'left'} the Kiln."
        landmark = next((name for feature, name in LANDMARKS.items() if tileset.holds(space, feature)), None)
        if landmark and event["ship"] < self.catalogue.players:
            return f"{say['who']} flew to {landmark} of {self.region(space)}."
        if tileset.planet[space] >= 0 and tileset.planet[space] != tileset.planet[origin]:
            return f"{say['who']} flew in to the planet {self.region(space)}."
        if origin // HEXES != space // HEXES:
            return f"{say['who']} {'drifted' if way == 'drag' else 'flew'} into the sector of {self.region(space)}."
        return None
