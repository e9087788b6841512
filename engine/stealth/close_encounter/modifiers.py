"""How the crew's choices in a close encounter set the terms of the detection roll. All of it is known to them."""

from collections.abc import Sequence

from engine.core import say
from engine.model.enemy_habits import Experience, Tactic
from engine.world.enemy_learning import has_habit
from engine.world.hunt_state import Encounter, Trick
from engine.world.ruleset import Sneak, Term
from engine.world.state import Actor
from engine.world.world import World

STEPS = {
    "passed-over": 2,
    "searched": -2,
    "held-breath": 1,
    "moved": -1,
    "back-turned": 2,
    "facing": -1,
    "distracted": 2,
    "lure": 1,
    "head-start": 2,
    "unsuspected": 1,
    "seen-before": -3,
}

COUNTERS: dict[Trick, Tactic] = {
    "hide": "checks-hiding-places",
    "slip": "watches-exits",
    "throw": "ignores-lures",
    "decoy": "ignores-decoys",
    "strike": "expects-ambush",
}
LESSONS: dict[Trick, Experience] = {
    "hide": "lost-prey",
    "slip": "slipped-away",
    "throw": "empty-lure",
    "decoy": "drawn-off",
    "strike": "ambushed",
}
"""What a hunter experiences when each trick works on it."""

_ADVANTAGES: dict[Trick, str] = {
    "hide": "passed-over",
    "slip": "back-turned",
    "throw": "distracted",
    "decoy": "head-start",
    "strike": "unsuspected",
}


def is_known(world: World, encounter: Encounter, trick: Trick) -> bool:
    return has_habit(world, world.actors[encounter.hunter], COUNTERS[trick])


def reasons_for(world: World, encounter: Encounter, trick: Trick) -> list[str]:
    """The keys of `STEPS` that apply if the roll is made now."""
    cornered = encounter.next_place == encounter.place
    reasons = ["moved"] * encounter.creeps
    if is_known(world, encounter, trick):
        reasons.append("seen-before")
    elif not (trick == "hide" and cornered):
        reasons.append(_ADVANTAGES[trick])
    if cornered or (trick == "slip" and encounter.next_place == "entrance"):
        reasons.append("searched" if trick == "hide" else "facing")
    return reasons


def total(reasons: Sequence[str]) -> int:
    return sum(STEPS[reason] for reason in reasons)


def sneak_for(world: World, encounter: Encounter, trick: Trick, reasons: Sequence[str]) -> Sneak:
    hunter: Actor = world.actors[encounter.hunter]
    return Sneak(
        watchers=[hunter],
        distance=0,
        lying_in_wait=True,
        well_hidden=encounter.place == "best" and trick in ("hide", "throw"),
        terms=[Term(say(f"term-{one}"), STEPS[one] * reasons.count(one)) for one in dict.fromkeys(reasons)],
        strained="held-breath" in reasons,
    )
