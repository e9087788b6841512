"""Models of this rule set's checks and effects, and the facts that its conditions can ask."""

from typing import Literal

from engine.content import effects
from engine.content.effects import Aimed, Effect, Effects
from engine.content.fields import ActorRef, CrewRef, Flag, NpcRef, ZoneRef, model
from engine.content.scope import Fact
from engine.rulesets.year_zero.content.places import Hazards
from engine.rulesets.year_zero.content.terms import Bonus, InjuryRef, Rating, Skill, Supply


@model
class Check(effects.Check):
    skill: Skill
    modifier: Bonus = 0
    alarm: Flag = False
    """Failing at Comtech sets off an alarm, and succeeding leaves a trace that draws the enemy."""
    stakes: Literal["free", "fair", "costly"] = "fair"
    """For persuasion: what it costs the NPC to agree."""
    gains: Flag = True
    """For persuasion: whether the NPC has anything to gain."""
    garbled: Flag = False
    """For persuasion: they barely understand each other."""
    more: Effects = ()
    """What a stunt can buy here: new information, or an NPC doing more than was asked."""
    wreck: Effects = ()
    """What the Heavy Machinery stunt of breaking it for good does."""


@model
class Damage(Aimed):
    damage: Rating
    piercing: Flag = False
    armour: Flag = True
    """Whether armour helps."""


@model
class Heal(Aimed):
    heal: Rating


@model
class Injure(Aimed):
    injury: InjuryRef


@model
class Stress(Aimed):
    stress: Bonus
    """Below 0 it is relief."""


@model
class Panic(Aimed):
    panic: Literal[True]
    """A panic roll."""


@model
class Fall(Aimed):
    fall: Rating
    """In metres."""
    jump: Flag = False
    """A controlled jump, which Mobility softens."""


@model
class Burn(Aimed):
    fire: Rating
    """Its intensity."""


@model
class Infect(Aimed):
    disease: Rating
    """Its virulence."""


@model
class Irradiate(Aimed):
    rads: Rating


@model
class Implant(Aimed):
    implant: NpcRef


@model
class Deprive(Aimed):
    deprive: Literal["water", "food", "sleep"]
    """As if they had gone a day without."""


@model
class Resupply(Aimed):
    supply: Supply
    by: Bonus
    """Added to the rating. A supply that was not tracked starts from 0."""


@model
class Reward(Aimed):
    story_points: Rating


@model
class Blast(Effect):
    blast: Rating
    """Its power."""
    zone: ZoneRef | None = None
    """By default where it was caused."""


@model
class SetHazards(Effect):
    hazards: Hazards
    """Replaces the zone's hazards."""
    zone: ZoneRef


@model
class Breach(Effect):
    breach: ZoneRef
    """Holes its hull."""


@model
class Unmask(Effect):
    unmask: ActorRef
    """Reveals a secret synthetic."""


@model
class Betray(Effect):
    traitor: CrewRef
    """They pass the point of no return."""


EFFECTS: dict[str, type[Effect]] = {
    "damage": Damage,
    "heal": Heal,
    "injury": Injure,
    "stress": Stress,
    "panic": Panic,
    "fall": Fall,
    "fire": Burn,
    "disease": Infect,
    "rads": Irradiate,
    "implant": Implant,
    "deprive": Deprive,
    "supply": Resupply,
    "story_points": Reward,
    "blast": Blast,
    "hazards": SetHazards,
    "breach": Breach,
    "unmask": Unmask,
    "traitor": Betray,
}

FACTS = {
    "shift": Fact(int),
    "day": Fact(int),
    "health": Fact(int, ("actors",)),
    "stress": Fact(int, ("actors",)),
    "air": Fact(int, ("actors",)),
    "water": Fact(int, ("actors",)),
    "food": Fact(int, ("actors",)),
    "panicking": Fact(bool, ("actors",)),
    "injured": Fact(bool, ("actors",)),
    "sick": Fact(bool, ("actors",)),
    "implanted": Fact(bool, ("actors",)),
    "unmasked": Fact(bool, ("actors",)),
    "traitor": Fact(bool, ("actors",)),
    "buddy": Fact(bool, ("crew", "crew")),
    "rival": Fact(bool, ("crew", "crew")),
    "breached": Fact(bool, ("zones",)),
}
