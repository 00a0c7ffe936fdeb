# compiled
"""Carries out a legal move."""

from mypy_extensions import i64

from driftdeck.games.dead_space.model.cards import EVENT, NOTHING, UPGRADE, Card
from driftdeck.games.dead_space.model.moves import AT, CARD, END, GRANT_FROM, HALT, MARCH, ON, PICK, TO
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.model.position import (
    ACTING,
    AIMING,
    EVENTS,
    FITTING,
    GRANTING,
    MOVING,
    PLACING,
    PULLING,
    Field,
)
from driftdeck.games.dead_space.rules import buying, movement
from driftdeck.games.dead_space.rules.abilities import resolve_event
from driftdeck.games.dead_space.rules.combat import attack
from driftdeck.games.dead_space.rules.legal import can_aim
from driftdeck.games.dead_space.rules.turns import end_turn


def play(field: Field, verb: i64, thing: i64) -> None:
    if verb >= ON:
        _finish(field, verb, thing)
    elif verb == END:
        _close_moving(field)
        if field.to_act:
            end_turn(field)
    elif verb == CARD:
        _use(field, field.catalogue.cards[thing])
    elif verb == GRANT_FROM:
        field.wait_for(GRANTING, thing)
    elif verb == HALT:
        field.mover().unit(thing).order = NOTHING
    else:
        field.step = MOVING
        field.wait_for(ACTING if verb == PICK else PULLING, thing)


def _close_moving(field: Field) -> None:
    if field.step != EVENTS:
        field.step = EVENTS
        movement.carry_on_marching(field)


def _use(field: Field, card: Card) -> None:
    side = field.mover()
    if card.kind != EVENT:
        buying.pay_for(field, card)
        field.wait_for(FITTING if card.kind == UPGRADE else PLACING, card.number)
        return
    _close_moving(field)
    if not field.to_act or not can_aim(field, side, card):  # a march won the game, or cost the only target its life
        return
    buying.pay_for(field, card)
    if card.aim == NOTHING:
        _play_event(field, card, side.base())
    else:
        field.wait_for(AIMING, card.number)


def _play_event(field: Field, card: Card, target: Unit) -> None:
    if field.log is not None:
        chosen = None if card.aim == NOTHING else field.facts(target)
        field.tell("played", seat=field.seat(), card=card.id, cost=card.cost, target=chosen)
    resolve_event(field, card, target)


def _finish(field: Field, verb: i64, thing: i64) -> None:
    side, cards, pending, subject = field.mover(), field.catalogue.cards, field.pending, field.subject
    field.wait_for(NOTHING, NOTHING)
    if verb == TO:
        if pending == ACTING:
            movement.move(field, side.unit(subject), thing)
        elif pending == PULLING:
            movement.pull(field, side.unit(subject), thing)
        else:
            buying.place(field, cards[subject], thing)
        return
    if verb == MARCH:
        movement.march(field, side.unit(subject), thing)
        return
    target = (field.rival(side.seat) if verb == AT else side).unit(thing)
    if pending == AIMING:
        _play_event(field, cards[subject], target)
    elif pending == FITTING:
        buying.fit(field, cards[subject], target)
    elif pending == GRANTING:
        buying.grant(field, side.unit(subject), target)
    elif verb == AT:
        attack(field, side.unit(subject), target)
    else:
        movement.tether(field, side.unit(subject), target)
