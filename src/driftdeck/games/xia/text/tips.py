"""What each thing on the table is for, and the rule that governs it."""

from typing import NamedTuple


class Tip(NamedTuple):
    rule: str
    text: str


# By the first word of a move's notation, or by one of the picks for flying.
MOVES = {
    "impulse": Tip("XIA-4.4", "Adds a little movement, once a turn. It costs no marker and no energy."),
    "step": Tip("XIA-4.4", "Flies one hex, for 1 movement."),
    "stop": Tip("XIA-4.5", "Gives up the movement that is left."),
    "reach": Tip("XIA-4.5", "For 2 movement, lets you act on a neighbouring hex that another ship is on."),
    "scan": Tip("XIA-5.1", "Lays a new sector beyond this edge, for 1 energy. Movement that is left is lost."),
    "jump": Tip("XIA-5.2", "Lays a new sector and flies into it unseen. It may be a star."),
    "gate": Tip("XIA-7.1", "Jumps to another gate, for 1 movement."),
    "tigris": Tip("XIA-7.1", "Throws you to a spawn point that a d20 chooses."),
    "dock": Tip("XIA-11.2", "Enters the Kiln, a starport that buys Ember and sifts relics, for 1 movement."),
    "leave": Tip("XIA-11.3", "Flies out of the Kiln, for 1 movement."),
    "attack": Tip("XIA-8.3", "You then spend a marker for each die. What the target does not block is damage."),
    "ram": Tip("XIA-8.4", "Attacks with your engines. You take the whole roll as damage too."),
    "rescue": Tip("XIA-3.6", "Gives a stranded neighbour 2 of your energy, for 1 fame."),
    "buy": Tip("XIA-10.1", "Each cube fills a cell of your hold, until you sell it on a planet that wants it."),
    "sell": Tip("XIA-10.2", "Selling all that this place buys, 2 cubes or more, also earns 1 fame."),
    "exchange": Tip("XIA-10.5", "Trades cubes with the Economy, one for one."),
    "swap": Tip("XIA-10.5", "Gives one cube and takes one. You cannot swap back."),
    "gather": Tip("XIA-10.6", "Rolls a d20 for a free cube. A low roll does harm."),
    "excavate": Tip("XIA-11.1", "Rolls a d20 for a relic, which the Kiln turns into fame. A low roll brings ice."),
    "sift": Tip("XIA-11.4", "Gives up the relic, for 1 fame or for its own reward."),
    "collect": Tip("XIA-10.7", "Takes a drifting cube aboard."),
    "jettison": Tip("XIA-10.7", "Throws it away for good, to make room."),
    "draw": Tip("XIA-12.1", "Draws 3 missions. When your turn ends you keep at least one, then discard to your limit."),
    "keep": Tip("XIA-12.1", "Takes on this mission. It is secret until you attempt it."),
    "drop": Tip("XIA-12.1a", "Discards the mission, so that you can take another."),
    "attempt": Tip("XIA-12.2", "Shows the mission to everyone, and tries for its objective."),
    "deliver": Tip("XIA-12.2", "Finishes the mission, for 1 fame and its pay."),
    "redo": Tip("XIA-12.2", "A completed mission of the same kind buys one more roll."),
    "power": Tip("XIA-13.3", "Pays the ability's energy. It is then exhausted until your Status Phase."),
    "surge": Tip("XIA-13.3e", "Uses an outfit without a marker, and then damages it."),
    "beacon": Tip("XIA-13.3", "Marks this hex, so that Recall can bring you back to it."),
    "follow": Tip("XIA-13.3a", "Moves into the hex that the other ship has left. You roll for any border."),
    "trade": Tip("XIA-5.4", "Two exploration tokens are worth 1 fame or 2,000 cr."),
    "to": Tip("XIA-13.3", "Chooses this hex."),
    "pass": Tip("XIA-2.2", "Declines, and spends nothing."),
    "end": Tip("XIA-2.2", "Goes on with what you have chosen so far."),
    "fly": Tip("XIA-4.4", "Follows the course, with impulse and a marker for each engine roll. It stops at a risk."),
    "coast": Tip("XIA-4.4", "Follows the course on your movement and your free impulse alone, and spends no marker."),
    "only": Tip("XIA-12.1", "Leaves you with this mission, and discards the others."),
    "shortest": Tip("XIA-6.1", "Changes between the safest course and the shortest."),
    "waypoint": Tip("XIA-4.4", "Bends the course through the next hex that you pick."),
    "clear": Tip("XIA-4.4", "Forgets what is selected."),
    "craft": Tip("XIA-8.1", "Shows the range to this ship, and the odds of an attack."),
    "hex": Tip("XIA-4.4", "Plots a course there."),
}
AIMING = Tip("XIA-13.3", "Chooses this for the ability.")
SPAWNING = Tip("XIA-9.6", "Brings your ship to this spawn point.")
# An outfit's use, by its icon.
USES = {
    "engine": Tip("XIA-4.4", "Spends a marker to roll this engine's die for movement. Any that is left is lost first."),
    "aim": Tip("XIA-8.3", "Spends a marker to add this die to the attack."),
    "guard": Tip("XIA-3.2", "Spends a marker to roll this shield's die, which blocks that much."),
}
# A suggested place, by its icon.
PLACES = {
    "pin": Tip("XIA-12.2", "Flies to the next stop of this mission, and picks up or delivers there."),
    "aim": Tip("XIA-12.3", "Shows the nearest ship on which this mission can be met."),
    "fly": Tip("XIA-8.1", "Flies to the nearest hex from which a weapon of yours reaches this ship."),
    "credits": Tip("XIA-10.2", "Flies to the nearest place that buys your cargo, and sells all that it buys."),
    "relic": Tip("XIA-11.4", "Flies there. A relic is dug up on a dead world, and sifted at the Kiln."),
    "mission": Tip("XIA-12.1", "Flies to the nearest mission point, and draws. A mission earns credits and 1 fame."),
    "crate": Tip("XIA-10.1", "Flies to the nearest market, and buys 2 cubes. They sell for twice as much elsewhere."),
    "gather": Tip("XIA-10.6", "Flies to the nearest place where cubes are free, at some risk."),
    "scan": Tip("XIA-5.1", "Flies to the nearest edge of the map, and scans for a new sector, for 1 energy."),
    "token": Tip("XIA-5.3", "Flies to the nearest face-down token, which may be fame or credits."),
    "port": Tip("XIA-2.4", "Flies to the nearest starport. End your turn there to refuel, repair and refit."),
}
CELLS = {
    "": "An empty cell: room for one cube, or for 1 damage.",
    "ice": "Ice spreads to the cells beside it in each Status Phase, until you land at a starport.",
    "damage": "Each damage on an outfit takes 1 off its rolls. A starport repairs it.",
    "spent": "This space is used until your Status Phase.",
}


def tip_for(pick: str, icon: str) -> Tip:
    """For a button of the dock."""
    kind, _, thing = pick.partition(":")
    word = thing.partition(" ")[0] if kind == "do" else kind
    if word == "go":
        return Tip(PLACES[icon].rule, f"{PLACES[icon].text} It fires your engine as needed, and stops before any risk.")
    if word in ("goto", "use"):
        return (PLACES if word == "goto" else USES)[icon]
    if (word, icon) == ("to", "pin"):
        return SPAWNING
    return MOVES.get(word, AIMING)
