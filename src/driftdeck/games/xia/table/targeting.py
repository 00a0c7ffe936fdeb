"""A selected ship: the range and the line of sight to it, and the odds of attacking it."""

from driftdeck.engine.presenter import Names
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.terms import BOUNTY, NONE, Gear, Roll
from driftdeck.games.xia.systems.combat import MISSILE_RANGE, gear_for, weapon_at
from driftdeck.games.xia.systems.damage import life
from driftdeck.games.xia.systems.movement import WORTH_REACHING
from driftdeck.games.xia.table import geometry
from driftdeck.games.xia.table.cautions import unrevealed
from driftdeck.games.xia.table.courses import Navigator
from driftdeck.games.xia.table.dock import UNLIT, Chip, Dock, Offer, Overlay
from driftdeck.games.xia.table.geometry import axial, point
from driftdeck.games.xia.table.helm import CLEAR, hex_note
from driftdeck.games.xia.table.moment import Moment
from driftdeck.games.xia.table.odds import Forecast, forecast
from driftdeck.games.xia.table.risks import percent
from driftdeck.games.xia.words import Words
from driftdeck.games.xia.words.phrases import money


def can_hit(moment: Moment, origin: int, space: int) -> bool:
    """With a weapon that is fitted, used or not."""
    weapon = weapon_at(moment.chart.range(origin, space))
    is_fitted = weapon != NONE and moment.captain.hold.working(gear_for(weapon)) != 0
    return is_fitted and moment.chart.sees(origin, space)


def show_ship(moment: Moment, ship: int, dock: Dock, overlay: Overlay, words: Words, names: Names) -> None:
    chart, here, other = moment.chart, moment.captain.space, moment.drift.ships[ship]
    in_range = [
        each for each in chart.spaces if chart.range(here, each) <= MISSILE_RANGE and can_hit(moment, here, each)
    ]
    overlay.add("range", geometry.hexes(axial(chart, each) for each in in_range))
    dock.tools.append(Offer(CLEAR, "Clear", tone="quiet"))
    if ship == moment.seat:
        dock.subject, dock.note = f"Your ship, at {words.place(here)}", hex_note(moment, words, here)
        dock.chips = [Chip("Your weapons reach the pale hexes" if in_range else "No weapon of yours reaches a hex")]
        return
    dock.subject, dock.helm = words.subject(ship, names), []
    dock.chips = [Chip(f"Dies at {life(moment.drift, ship)} more damage"), Chip(_prize(moment, ship))]
    if chart.atlas.in_kiln(here) == chart.atlas.in_kiln(other.space):
        sees = chart.sees(here, other.space)
        overlay.add("sight" if sees else "no-sight", geometry.line([point(chart, here), point(chart, other.space)]))
        distance = f"Range {chart.range(here, other.space)}"
        dock.chips.insert(0, Chip(f"{distance}, {'in' if sees else 'out of'} sight", "good" if sees else "risky"))
    _offer_attacks(moment, ship, dock, overlay, words)


def _prize(moment: Moment, ship: int) -> str:
    drift, other = moment.drift, moment.drift.ships[ship]
    is_captain = drift.is_captain(ship)
    credits = other.bounty + (0 if is_captain else other.credits)
    penalty = (0 if other.bounty else BOUNTY) if is_captain else drift.npc(ship).card.penalty
    return f"Worth {other.tier} fame{f' and {money(credits)}' * bool(credits)}{', but outlaws you' * bool(penalty)}"


def _offer_attacks(moment: Moment, ship: int, dock: Dock, overlay: Overlay, words: Words) -> None:
    drift, captain, space = moment.drift, moment.captain, moment.drift.ships[ship].space
    secrets = [card for card in unrevealed(moment, ship) if moment.allows(Verb.ATTEMPT, card)]
    for card in secrets:
        label = f"Reveal {words.mission(card).name}"
        dock.offers.append(Offer(moment.pick(Verb.ATTEMPT, card), label, "mission", "or no attack meets it", "primary"))
    if moment.allows(Verb.ATTACK, ship):
        odds = forecast(drift, captain, ship, weapon_at(moment.chart.range(captain.space, space)))
        tone = "" if secrets else "primary"
        dock.offers.append(Offer(moment.pick(Verb.ATTACK, ship), "Attack", "aim", _in_brief(odds), tone))
        dock.note = _in_full(odds)
        overlay.tags.append(
            (
                geometry.middle([point(moment.chart, each) for each in (captain.space, space)]),
                percent(odds.hit),
                "grave",
            )
        )
    else:
        dock.offers.append(Offer(moment.pick(Verb.ATTACK, ship), "Attack", "aim", tone=UNLIT))
        dock.note = moment.refusal(moment.book.move(Verb.ATTACK, ship))
    if moment.allows(Verb.RAM, ship):
        odds = forecast(drift, captain, ship, Roll.RAM)
        detail = f"{_in_brief(odds)}, {percent(odds.backfire)} fatal to you"
        dock.offers.append(Offer(moment.pick(Verb.RAM, ship), "Ram", "blast", detail))
    if moment.allows(Verb.RESCUE, ship):
        dock.offers.append(Offer(moment.pick(Verb.RESCUE, ship), "Rescue", "aid", "2 energy, for 1 fame"))
    is_armed = captain.hold.working(Gear.BLASTER) | captain.hold.working(Gear.MISSILE)
    navigator = Navigator(moment, False)
    stand = (
        navigator.nearest(lambda each: navigator.is_vacant(each) and can_hit(moment, each, space)) if is_armed else None
    )
    if stand is not None and stand != captain.space:
        dock.offers.append(Offer(f"hex:{stand}", "Get in range", "fly", f"{navigator.distance(stand)} movement"))
    if moment.atlas.features[space] & WORTH_REACHING or not moment.chart.adjacent(captain.space, space):
        dock.offers.append(Offer(f"hex:{space}", "Go to its hex", "pin", words.place(space)))


def _in_brief(odds: Forecast) -> str:
    return f"{percent(odds.hit)} to damage" if odds.attack else "by Over-Surge"


def _in_full(odds: Forecast) -> str:
    if not odds.attack:
        return ""
    attack, defence = (" + ".join(f"d{sides}" for sides in dice) for dice in (odds.attack, odds.defence))
    return (
        f"With all you have, {attack} against {defence or 'no shield'}: {percent(odds.hit)} to damage it, "
        f"{odds.average:.1f} on average, and {percent(odds.kill)} to destroy it."
    )
