"""What each kind of card, each stat and each source of credits means, with the rule that governs it."""

from typing import NamedTuple

from driftdeck.games.dead_space.content.schema import Content, Options


class Tip(NamedTuple):
    text: str
    rule: str


KINDS = {
    "Troop": Tip("A Troop starts in your BaseLine, and can move and attack at once.", "DS-13"),
    "Vehicle": Tip("A Vehicle starts in your BaseLine, and can move and attack at once.", "DS-13"),
    "Outpost": Tip("An Outpost is built in one of your four nearest Lines. If it is armed, it fires back.", "DS-13"),
    "Structure": Tip("A Structure is built in your BaseLine or BackLine. It never moves or fights.", "DS-13"),
    "Upgrade": Tip("An Upgrade is fitted to one of your units, for as long as that lives.", "DS-14"),
    "Event": Tip("An Event is played once, after your buying and moving.", "DS-16"),
}
# The rule for a unit on the board.
FIELDED = {"Troop": "DS-15", "Vehicle": "DS-15", "Outpost": "DS-15b", "Structure": "DS-6", "Base": "DS-5"}

STATS = {
    "attack": Tip("Attack: the damage that a unit deals, once a turn. It never misses.", "DS-15a"),
    "defence": Tip("Defence: the damage that destroys a unit. Damage stays until it is repaired.", "DS-15a"),
    "range": Tip("Range: how far a unit shoots, in steps with no diagonals. Nothing blocks a shot.", "DS-4"),
    "movement": Tip("Movement: a unit's steps each turn, which it may split around its attack.", "DS-15"),
}

STEPS = {
    "buy": Tip("First buy units and upgrades. Moving or attacking ends your buying.", "DS-13"),
    "move": Tip("Then each unit may move, attack once, and move again.", "DS-15"),
    "events": Tip("Last, play events. The first one ends your buying and moving.", "DS-16"),
}


def sources(content: Content) -> dict[str, Tip]:
    """For each item of a count."""
    return {
        "base": Tip("The base pays 1 credit for each point of defence that it has left.", "DS-11b"),
        "lines": Tip(f"Each Line pays {content.line_credits} credits to a side that stands in it alone.", "DS-11a"),
        "kills": Tip(f"Each kill since the last count pays {content.kill_credits} credits.", "DS-11b"),
        "produced": Tip("Some units and buildings produce credits at every count.", "DS-11"),
        "windfall": Tip("Some events and triggers add credits to the next count.", "DS-29"),
        "bonus": Tip("The second player has extra credits on their first turn.", "DS-10"),
        "kept": Tip("Some cards keep unspent credits for the next turn.", "DS-11"),
        "sites": Tip(f"Each site with one of your units on it pays {content.site_credits} credits.", "DS-45"),
    }


def grounds(content: Content) -> dict[str, Tip]:
    """For each kind of ground but the open."""
    return {
        "rock": Tip("Rock: no unit can enter it. Shots pass over it.", "DS-42"),
        "rough": Tip("Rough ground: it takes 2 steps to enter each space.", "DS-43"),
        "cover": Tip(f"Cover: a unit here takes {content.cover} less from each shot, but at least 1.", "DS-44"),
        "site": Tip(f"Site: a unit here earns {content.site_credits} credits at each count.", "DS-45"),
    }


def victory(options: Options) -> Tip:
    if options.mode == "destroy":
        return Tip("Shoot the enemy base down to 0 defence to win.", "DS-18")
    if options.mode == "capture-the-flag":
        return Tip("Stop a Troop or Vehicle next to the enemy flag, then next to your own base, to win.", "DS-19")
    measure = "over the whole game" if options.money == "earned" else "at the start of one turn"
    return Tip(f"Be the first to count {options.target} credits {measure} to win.", "DS-20")
