"""What a decision is about, and what each move does, in words."""

from driftdeck.engine.bits import size
from driftdeck.engine.presenter import Names, View, counted, join
from driftdeck.games.xia.content.phrases import ROLL_NAMES, TIERS
from driftdeck.games.xia.model.hexes import HEXES
from driftdeck.games.xia.model.hulls import FRAME, TURNS, square_name
from driftdeck.games.xia.model.moves import HERE, VERBS, Verb
from driftdeck.games.xia.model.terms import CARGOES, CUBE_TYPES, HARMS, POWERS, ROLLS, Feature, Job
from driftdeck.games.xia.rules.missions.objectives import is_met_by_attack
from driftdeck.games.xia.rules.ship.refit import CARGO
from driftdeck.games.xia.text.cards import Cards
from driftdeck.games.xia.text.phrases import COMPASS, HARM_NAMES, cargo_name, money

DOING = {
    "pick_ship": "picking a ship", "actions": "taking actions", "starport": "at a starport", "refit": "refitting",
    "fit": "refitting", "arm": "arming markers", "keep_missions": "choosing missions", "reroll": "weighing a re-roll",
    "shield": "at a planetary shield", "block": "raising shields", "evade": "trying to evade",
    "place_damage": "placing damage", "remove_damage": "removing damage", "commit": "attacking", "defend": "defending",
    "rearm": "re-arming", "choose_spawn": "choosing a spawn point", "trade_tokens": "trading tokens",
    "exchange": "swapping cubes", "choose_cubes": "choosing cubes", "choose_mod": "choosing a mod", "aim": "taking aim",
    "sentry": "weighing a shot from the Sentry Gun", "follow": "on the end of a harpoon", "autopilot": "on Auto-Pilot",
}  # fmt: skip
ASKING = {
    "pick_ship": "Pick your ship, and fit it out.",
    "starport": "You are at a starport.",
    "refit": "Buy, sell and lay out your outfits.",
    "arm": "Arm markers for your next turn, at 1 energy each.",
    "rearm": "Re-arm the markers that you defended with, at 1 energy each?",
    "shield": "Try Disruptor Field on this planetary shield?",
    "choose_spawn": "A natural 20: choose any vacant spawn point.",
    "trade_tokens": "Trade your two tokens for 1 fame or 2,000 cr.",
    "exchange": "Swap cubes with the Economy, one for one.",
    "choose_mod": "Choose a free mod.",
}
ENDINGS = {
    "actions": "End your actions", "starport": "Leave the starport", "refit": "Finish the refit", "commit": "Fire",
    "defend": "Roll the defence", "keep_missions": "Keep no more", "exchange": "Swap no more",
}  # fmt: skip
PASSES = {
    "reroll": "Keep the roll", "shield": "Roll for the shield", "block": "Take it", "evade": "Take it",
    "sentry": "Hold fire", "follow": "Let go", "choose_mod": "Take no mod",
}  # fmt: skip
DIRECTED = {"step": "Fly", "jump": "Jump blind", "scan": "Scan", "towards": "Fire"}
FIXED = {
    Verb.STOP: "Stop here", Verb.DOCK: "Dock at the Kiln", Verb.TIGRIS: "Enter Tigris Gate",
    Verb.SELL_ALL: "Sell all that they buy", Verb.EXCHANGE: "Swap cubes", Verb.EXCAVATE: "Excavate",
    Verb.DRAW: "Draw missions", Verb.BEACON: "Drop your beacon", Verb.REPAIR: "Repair all damage",
    Verb.BUY_FAME: "Buy 1 fame", Verb.REFIT: "Refit", Verb.SUGGESTED: "Use the suggested cells",
    Verb.REDO: "Discard a completed mission to roll again", Verb.FOLLOW: "Follow",
}  # fmt: skip


class Questions(Cards):
    def prompt(self, view: View, names: Names) -> str:
        decision = view["decision"]
        if decision is None:
            return "The game is over."
        kind, seat = decision["kind"], decision["seat"]
        if seat != names.reader:
            return f"{names.subject(seat)} is {DOING[kind]}."
        return ASKING.get(kind) or self._question(view, names)

    def _question(self, view: View, names: Names) -> str:
        decision, fight = view["decision"], view["fight"]
        captain, amount, detail = view["captains"][decision["seat"]], decision["amount"], decision["detail"]
        match decision["kind"]:
            case "actions":
                return f"Your turn: {captain['movement']} movement left." if captain["movement"] else "Your turn."
            case "autopilot":
                return f"Auto-Pilot: {captain['movement']} movement left."
            case "fit":
                return f"Place {cargo_name(CARGOES[detail]) if amount == CARGO else self.outfit(detail).name}."
            case "keep_missions":
                return self._about_missions(view)
            case "reroll":
                return f"You rolled {decision['rolled']} on a d{amount} for {ROLL_NAMES[ROLLS[detail]]}. Roll again?"
            case "block":
                return f"{amount} {HARM_NAMES[HARMS[detail]]} is coming. Use a shield?"
            case "evade":
                return f"{amount} {HARM_NAMES[HARMS[detail]]} is coming. Try Evasive Thrusters, to halve it?"
            case "place_damage":
                owner = decision["other"]
                where = "your hold" if owner == decision["seat"] else f"{names.whose(owner)} outfits"
                return f"Place {amount} {HARM_NAMES[HARMS[detail]]} on {where}."
            case "remove_damage":
                return f"Remove {amount} damage."
            case "commit":
                return f"Attack {self.ship(fight['defence']['ship'], names)}: each marker that you use adds a die."
            case "defend":
                attacker = self.subject(fight["attack"]["ship"], names)
                return f"{attacker} attacks you with {self._dice(view, fight['attack'])}. Use shields?"
            case "choose_cubes":
                return f"Choose {counted(amount, 'cube')}."
            case "aim":
                return f"Choose a target for {self.ability(detail).name}."
            case "sentry":
                return f"{self.subject(decision['other'], names)} is in range. Try your Sentry Gun?"
        return f"Follow {self.ship(captain['towed_by'], names)} to {self.place(decision['space'])}?"

    def _about_missions(self, view: View) -> str:
        captain = view["captains"][view["decision"]["seat"]]
        if not captain["offer"]:
            return "Drop missions, down to your limit."
        if captain["missions"] and view["decision"]["amount"]:
            return "Choose which missions to keep: you may drop a new one, or an old."
        if captain["missions"]:
            return "Pick a new mission. At your limit, you can still keep the old one."
        return "Choose which missions to keep."

    def _dice(self, view: View, side: View) -> str:
        squares = side["uses"] + ([] if side["surge"] is None else [side["surge"]])
        dice = [self.catalogue.outfits[self._under(view, side["ship"], each)[0]].die for each in squares]
        return join([f"a d{sides}" for sides in dice or [side["die"]]])

    def _under(self, view: View, seat: int, square: int) -> list[int]:
        """The outfit on a square of a captain's hold, then any mod that covers it."""
        captain, outfits = view["captains"][seat], self.catalogue.outfits
        hull = self.catalogue.hulls[captain["hulls"][-1]]
        found = [
            each["outfit"]
            for each in captain["outfits"]
            for placement in hull.placements(outfits[each["outfit"]])
            if placement.place == each["square"] * TURNS + each["turn"]
            and (placement.cells | placement.outside) >> hull.spot[square] & 1
        ]
        return sorted(found, key=lambda index: outfits[index].covers)

    def label(self, view: View, verb: int, thing: int, names: Names) -> str:
        """A move that is legal in this view."""
        kind = view["decision"]["kind"]
        if verb in (Verb.END, Verb.PASS):
            defence = kind == "defend" and view["fight"]["defence"]
            unshielded = defence and not defence["uses"] and defence["surge"] is None
            return "Use no shield" if unshielded else (ENDINGS if verb == Verb.END else PASSES)[kind]
        word = VERBS[verb]
        return (
            FIXED.get(verb)
            or self._flying(view, word, thing, names)
            or self._dealing(view, word, thing)
            or self._on_the_mat(view, word, thing)
        )

    def _flying(self, view: View, verb: str, thing: int, names: Names) -> str | None:
        captain = view["captains"][view["decision"]["seat"]]
        match verb:
            case "impulse":
                return f"Impulse: {self.catalogue.hulls[captain['hulls'][-1]].impulse} movement"
            case "step" | "jump" | "scan" | "towards":
                return f"{DIRECTED[verb]} {COMPASS[thing]}"
            case "reach":
                return f"Act on the occupied hex to the {COMPASS[thing]}"
            case "leave":
                return f"Leave the Kiln, to {'its own hex' if thing == HERE else 'the ' + COMPASS[thing]}"
            case "gate" | "to":
                return f"{'Jump to' if verb == 'gate' else 'Choose'} {self.place(thing)}"
            case "attack" | "ram" | "rescue" | "at":
                return f"{'Aim at' if verb == 'at' else verb.title()} {self.ship(thing, names)}"
            case "power":
                return f"Use {self.ability(POWERS[thing]).name}"
        return None

    def _dealing(self, view: View, verb: str, thing: int) -> str | None:
        catalogue = self.catalogue
        count, cube = thing // CUBE_TYPES + 1, CARGOES[thing % CUBE_TYPES].title()
        match verb:
            case "buy":
                return f"Buy {count} {cube} for {money(catalogue.cargo_price)}"
            case "sell":
                return f"Sell only {count} {cube}"
            case "swap":
                return f"Swap {CARGOES[count - 1].title()} for {cube}"
            case "collect":
                return f"Collect {cube}"
            case "take":
                return f"{'Stow' if view['decision']['kind'] == 'refit' else 'Take'} {cargo_name(CARGOES[thing])}"
            case "jettison":
                return f"Jettison {cube if thing < CUBE_TYPES else 'the ' + catalogue.relics[thing - CUBE_TYPES].name}"
            case "gather":
                spaces = (view["this_turn"]["reach"], view["captains"][view["decision"]["seat"]]["space"])
                tileset = catalogue.tileset
                space = next(each for each in spaces if each is not None and tileset.holds(each, Feature.GATHER))
                sector = tileset.sectors[space // HEXES]
                return f"{ROLLS[sector.gathering].title()} {CARGOES[sector.yields].title()}"
            case "sift":
                prize = self.relic_reward(thing // 2) if thing % 2 else "1 fame"
                return f"Sift the {catalogue.relics[thing // 2].name} for {prize}"
            case "attempt":
                mission = catalogue.missions[thing]
                does = "Pick up" if mission.kind in (Job.SHUTTLE, Job.CARGO) else "Attempt"
                return f"{'Reveal' if is_met_by_attack(mission.kind) else does} {mission.name}"
            case "deliver" | "drop" | "keep":
                return f"{verb.title()} {catalogue.missions[thing].name}"
            case "trade":
                return "Take 2,000 cr" if thing else "Take 1 fame"
        return None

    def _footprint(self, decision: View, square: int, turn: int) -> str:
        """The squares that a piece would cover. As in the text board's hold, capitals are use spaces."""
        if decision["amount"] == CARGO:
            relic = CARGOES[decision["detail"]] == "relic"
            return " ".join(map(square_name, [square, *[square + (FRAME if turn else 1)] * relic]))
        marks = self.catalogue.outfits[decision["detail"]].marks(turn)
        cells = sorted((square + down * FRAME + right, mark) for down, right, mark in marks)
        return " ".join(square_name(each).upper() if mark == "U" else square_name(each) for each, mark in cells)

    def _on_the_mat(self, view: View, verb: str, thing: int) -> str:
        decision = view["decision"]
        match verb:
            case "ship":
                hull = self.catalogue.hulls[thing]
                ability = self.ability(hull.power).name
                if decision["kind"] == "aim":
                    return f"Copy {ability}"
                figures = f"{size(hull.cells)} cells, impulse {hull.impulse}, energy {hull.energy}, {ability}"
                return f"{'Pick' if hull.tier == 1 else 'Buy the Tier ' + TIERS[hull.tier]} {hull.name}: {figures}"
            case "arm":
                return f"Arm {counted(thing, 'marker')}" if thing else "Arm none"
            case "resell":
                return f"Sell {self.outfit(thing).name} for {money(self.catalogue.outfits[thing].resale)}"
            case "fit":
                free = thing in view["this_turn"]["tray"] or decision["kind"] == "choose_mod"
                return f"{'Fit' if free else 'Buy'} {self.outfit(thing).name}"
            case "place":
                return f"Place it on {self._footprint(decision, *divmod(thing, TURNS))}"
        owner = decision["other"] if decision["kind"] == "place_damage" else decision["seat"]
        under = [self.outfit(index).name for index in self._under(view, owner, thing)]
        if verb == "cell":
            does = "Damage" if decision["kind"] == "place_damage" else "Mend"
            return f"{does} {square_name(thing)}{''.join(f' ({name})' for name in under[:1])}"
        if verb == "lift":
            return f"Take off {under[-1]} ({square_name(thing)})"
        if verb == "surge":
            return f"Over-Surge {under[0]}, damaging {square_name(thing)}"
        does = "Fire your" if decision["kind"] == "actions" else "Use"
        return f"{does} {' with '.join(under)} ({square_name(thing)})"
