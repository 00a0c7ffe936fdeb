"""A selected ship: the range and the line of sight to it, and the odds of attacking it."""

from dataclasses import replace

from driftdeck.engine.bits import has
from driftdeck.engine.presenter import Names
from driftdeck.games.xia.model.moves import Verb
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.model.terms import BOUNTY, NONE, Gear, Roll
from driftdeck.games.xia.rules.combat import MISSILE_RANGE, current_fight, gear_for, weapon_at
from driftdeck.games.xia.rules.movement.flying import WORTH_REACHING
from driftdeck.games.xia.rules.ship.damage import life
from driftdeck.games.xia.text.phrases import money
from driftdeck.games.xia.ui.action_bar import UNLIT, ActionBar, Button, Chip, Overlay
from driftdeck.games.xia.ui.attack_odds import Forecast, committed, forecast, full_strength, weigh
from driftdeck.games.xia.ui.border_odds import percent
from driftdeck.games.xia.ui.decision import Decision
from driftdeck.games.xia.ui.map import geometry
from driftdeck.games.xia.ui.map.courses import CoursePlanner
from driftdeck.games.xia.ui.map.flying import CLEAR, GO, hex_note
from driftdeck.games.xia.ui.map.geometry import axial, point
from driftdeck.games.xia.ui.warnings import noting_the_loss, unrevealed

BADGE_AT = (-26, -26)  # from the target's centre


def can_hit(decision: Decision, origin: int, space: int) -> bool:
    """With a weapon that is fitted, used or not."""
    weapon = weapon_at(decision.board.range(origin, space))
    is_fitted = weapon != NONE and decision.captain.hold.working(gear_for(weapon)) != 0
    return is_fitted and decision.board.sees(origin, space)


def show_ship(decision: Decision, ship: int, dock: ActionBar, overlay: Overlay, names: Names) -> None:
    board, here, other = decision.board, decision.captain.space, decision.position.ships[ship]
    near = [each for each in board.spaces if board.range(here, each) <= MISSILE_RANGE]
    in_range = [each for each in near if can_hit(decision, here, each)]
    overlay.add("range", geometry.hexes(axial(board, each) for each in in_range))
    dock.tools.append(Button(CLEAR, "Clear", tone="quiet"))
    if ship == decision.seat:
        dock.subject, dock.note = f"Your ship, at {decision.words.place(here)}", hex_note(decision, here)
        dock.chips = [Chip("Your weapons reach the pale hexes" if in_range else "No weapon of yours reaches a hex")]
        return
    dock.subject, dock.flight = decision.words.subject(ship, names), []
    dock.chips = [Chip(f"Dies at {life(decision.position, ship)} more damage"), Chip(_prize(decision, ship))]
    if board.tileset.in_kiln(here) == board.tileset.in_kiln(other.space):
        sees = board.sees(here, other.space)
        overlay.add("sight" if sees else "no-sight", geometry.line([point(board, here), point(board, other.space)]))
        distance = f"Range {board.range(here, other.space)}"
        dock.chips.insert(0, Chip(f"{distance}, {'in' if sees else 'out of'} sight", "good" if sees else "risky"))
    _offer_attacks(decision, ship, dock, overlay)


def _prize(decision: Decision, ship: int) -> str:
    position, other = decision.position, decision.position.ships[ship]
    is_captain = position.is_captain(ship)
    credits = other.bounty + (0 if is_captain else other.credits)
    penalty = (0 if other.bounty else BOUNTY) if is_captain else position.npc(ship).card.penalty
    return f"Worth {other.tier} fame{f' and {money(credits)}' * bool(credits)}{', but outlaws you' * bool(penalty)}"


def _offer_attacks(decision: Decision, ship: int, dock: ActionBar, overlay: Overlay) -> None:
    position, captain, space = decision.position, decision.captain, decision.position.ships[ship].space

    def offer(verb: int, thing: int, label: str, icon: str, detail: str, tone: str = "") -> None:
        dock.offers.append(
            Button(decision.pick(verb, thing), label, icon, noting_the_loss(decision, verb, detail), tone)
        )

    secrets = [card for card in unrevealed(decision, ship) if decision.allows(Verb.ATTEMPT, card)]
    for card in secrets:
        label, tone = f"Reveal {decision.words.mission(card).name}", "primary" * decision.allows(Verb.ATTACK, ship)
        offer(Verb.ATTEMPT, card, label, "mission", "before you attack", tone)
    if decision.allows(Verb.ATTACK, ship):
        odds = forecast(position, captain, ship, weapon_at(decision.board.range(captain.space, space)))
        tone = "" if secrets else "primary"
        offer(Verb.ATTACK, ship, "Attack", "aim", _in_brief(odds), tone)
        dock.note = f"With all you have, {_in_full(odds, 'it')}"
        overlay.tags.append((geometry.centre(axial(decision.board, space), BADGE_AT), percent(odds.hit), "grave"))
    else:
        dock.offers.append(Button(decision.pick(Verb.ATTACK, ship), "Attack", "aim", tone=UNLIT))
        dock.note = decision.refusal(decision.book.notations[decision.book.move(Verb.ATTACK, ship)])
    if decision.allows(Verb.RAM, ship):
        odds = forecast(position, captain, ship, Roll.RAM)
        detail = f"{_in_brief(odds)}, {percent(odds.backfire)} fatal to you"
        offer(Verb.RAM, ship, "Ram", "blast", detail)
        dock.note += " You can still ram it." * (not decision.allows(Verb.ATTACK, ship))
    if decision.allows(Verb.RESCUE, ship):
        prize = "no more fame" if has(decision.captain.rescued, ship) else "1 fame"
        offer(Verb.RESCUE, ship, "Rescue", "aid", f"2 energy, for {prize}")
    if captain.hold.working(Gear.BLASTER) | captain.hold.working(Gear.MISSILE):
        planner = CoursePlanner(decision, False)
        stand = planner.nearest(lambda each: planner.is_vacant(each) and can_hit(decision, each, space))
        if stand is not None and stand != captain.space:
            dock.offers.append(Button(f"{GO}hex:{stand}", "Get in range", "fly", f"{planner.distance(stand)} away"))
    if decision.tileset.features[space] & WORTH_REACHING or not decision.board.adjacent(captain.space, space):
        dock.offers.append(Button(f"hex:{space}", "Go to its hex", "pin", decision.words.place(space)))


def show_fight(decision: Decision, dock: ActionBar, names: Names) -> None:
    """While dice are committed: the odds so far, and on each use's button the odds with it."""
    position, is_attacking = decision.position, decision.task.kind == Do.COMMIT
    fight = current_fight(position)

    def odds(use: int) -> Forecast:
        attack = committed(position, fight.attack, fight.weapon, use if is_attacking else NONE)
        if is_attacking:
            return weigh(position, attack, full_strength(position, fight.defence.ship, Roll.SHIELD), fight.weapon)
        return weigh(position, attack, committed(position, fight.defence, Roll.SHIELD, use), fight.weapon)

    def in_brief(forecast: Forecast) -> str:
        return _in_brief(forecast) if is_attacking else f"take {forecast.average:.1f} on average"

    now, target = odds(NONE), fight.defence.ship
    spots = decision.captain.hull().spot
    details = {decision.pick(Verb.USE, n): in_brief(odds(spots[n])) for n in decision.things(Verb.USE)}
    details[decision.pick(Verb.END)] = in_brief(now)
    dock.offers = [replace(offer, detail=details.get(offer.pick, "")) for offer in dock.offers]
    dock.subject = f"{decision.words.subject(fight.attack.ship, names)} against {decision.words.ship(target, names)}"
    dock.chips = [Chip(f"Destroyed by {life(position, target)} more damage"), Chip(f"{decision.captain.armed} armed")]
    if now.attack.dice:
        dock.note = f"So far, {_in_full(now, 'it' if is_attacking else 'you')}"
    else:
        dock.note = f"Add at least one die. It can defend with {now.defence}." if now.defence.dice else "Add a die."


def _in_brief(odds: Forecast) -> str:
    return f"{percent(odds.hit)} to damage"


def _in_full(odds: Forecast, whom: str) -> str:
    return (
        f"{odds.attack} against {odds.defence}: {percent(odds.hit)} to damage {whom}, "
        f"{odds.average:.1f} on average, and {percent(odds.kill)} to destroy {whom}."
    )
