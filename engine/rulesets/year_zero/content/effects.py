"""Models of this rule set's checks and effects, and the facts that its conditions can ask."""

from typing import Literal

from engine.model import effects
from engine.model.conditions import Condition
from engine.model.effects import Aimed, Effect, Effects
from engine.model.fields import ActorRef, CrewRef, Flag, NpcRef, Text, model
from engine.model.references import AnyZone
from engine.model.scope import Fact
from engine.rulesets.year_zero.content.places import Hazards
from engine.rulesets.year_zero.content.terms import Bonus, InjuryRef, Rating, Skill, Supply


@model
class Check(effects.Check):
    """A skill roll. One 6 succeeds."""

    skill: Skill
    """What is rolled, with its attribute."""
    modifier: Bonus = 0
    """Dice added, or taken away."""
    alarm: Flag = False
    """Failing at Comtech sets off an alarm, and succeeding leaves a trace that draws the enemy."""
    stakes: Literal["free", "fair", "costly"] = "fair"
    """For persuasion: what it costs the NPC to agree."""
    gains: Flag = True
    """For persuasion: whether the NPC has anything to gain."""
    garbled: Flag = False
    """For persuasion: they barely understand each other."""
    well_argued: Condition | None = None
    """For persuasion: while this holds they have the facts to make a good case, which adds a die."""
    more: Effects = ()
    """The effects that a stunt can buy: new information, or an NPC doing more than was asked."""
    wreck: Effects = ()
    """The effects of the Heavy Machinery stunt that breaks the thing for good."""


@model
class Damage(Aimed):
    damage: Rating
    """Does this much damage."""
    piercing: Flag = False
    """Halves armour."""
    armour: Flag = True
    """Whether armour helps."""


@model
class Heal(Aimed):
    heal: Rating
    """Restores this much Health."""


@model
class Injure(Aimed):
    injury: InjuryRef
    """Inflicts this critical injury."""


@model
class Stress(Aimed):
    stress: Bonus
    """Adds this much stress. A negative number relieves it."""


@model
class Panic(Aimed):
    panic: Literal[True]
    """Calls for a panic roll."""


@model
class Fall(Aimed):
    fall: Rating
    """They fall this many metres."""
    jump: Flag = False
    """A controlled jump, which Mobility softens."""


@model
class Burn(Aimed):
    fire: Rating
    """Exposes them to a fire of this intensity."""


@model
class Infect(Aimed):
    disease: Rating
    """Exposes them to a disease of this virulence."""


@model
class Irradiate(Aimed):
    rads: Rating
    """Gives them this many rads, one at a time."""


@model
class Implant(Aimed):
    implant: NpcRef
    """Implants an embryo of this NPC, which comes out after its `incubation`."""


@model
class Excise(Aimed):
    excise: Literal[True]
    """Removes any embryo from them."""


@model
class Persuade(Aimed):
    persuade: NpcRef
    """This NPC rolls to persuade one of them. Someone who loses must comply, bargain or attack."""
    demand: Text
    """What the NPC says."""
    comply: Effects = ()
    """What follows if they do as they are asked."""
    refuse: Effects = ()
    """What follows if they refuse or attack."""


@model
class Deprive(Aimed):
    deprive: Literal["water", "food", "sleep"]
    """Makes them thirsty, hungry or exhausted, as if they had gone a day without this."""


@model
class Resupply(Aimed):
    supply: Supply
    """Changes this supply."""
    by: Bonus
    """Added to the rating. A supply that was not tracked starts from 0."""


@model
class Reward(Aimed):
    story_points: Rating
    """Awards this many Story Points."""

    @property
    def is_secret(self) -> bool:
        return self.when is not None


@model
class Blast(Effect):
    blast: Rating
    """Sets off an explosion of this power."""
    zone: AnyZone | None = None
    """Where it explodes. By default, the zone where the effect was triggered."""


@model
class SetHazards(Effect):
    hazards: Hazards
    """Replaces the zone's hazards."""
    zone: AnyZone
    """The zone to change."""

    @property
    def endangered_zone(self) -> str | None:
        return None if self.hazards.harmless else self.zone


@model
class Breach(Effect):
    breach: AnyZone
    """Holes this zone's hull."""

    @property
    def endangered_zone(self) -> str | None:
        return self.breach


@model
class Plant(Effect):
    synthetic: ActorRef
    """Makes them a secret synthetic. Only their own player is told."""

    @property
    def is_secret(self) -> bool:
        return True


@model
class Unmask(Effect):
    unmask: ActorRef
    """Reveals a secret synthetic."""


@model
class Betray(Effect):
    traitor: CrewRef
    """Makes them a traitor, who fights the rest of the crew. It cannot be undone."""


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
    "excise": Excise,
    "persuade": Persuade,
    "deprive": Deprive,
    "supply": Resupply,
    "story_points": Reward,
    "blast": Blast,
    "hazards": SetHazards,
    "breach": Breach,
    "synthetic": Plant,
    "unmask": Unmask,
    "traitor": Betray,
}

FACTS = {
    "shift": Fact(int, meaning="The Shift under way, from 1."),
    "day": Fact(int, meaning="The day under way, from 1."),
    "health": Fact(int, ("actors",), "The Health that they have left."),
    "stress": Fact(int, ("actors",), "Their stress level."),
    "air": Fact(int, ("actors",), "Their Air supply, or 0 if it is not tracked."),
    "water": Fact(int, ("actors",), "Their Water supply, or 0 if it is not tracked."),
    "food": Fact(int, ("actors",), "Their Food supply, or 0 if it is not tracked."),
    "panicking": Fact(bool, ("actors",), "A panic effect has hold of them."),
    "injured": Fact(bool, ("actors",), "They have a critical injury."),
    "sick": Fact(bool, ("actors",), "They have a disease."),
    "implanted": Fact(bool, ("actors",), "Something is growing in them."),
    "hosts": Fact(int, meaning="How many of the crew have something growing in them."),
    "hosts_in": Fact(int, ("zones",), "How many of those are there."),
    "suited": Fact(bool, ("actors",), "They have on a suit with its own air."),
    "synthetic": Fact(bool, ("actors",), "They are a synthetic, open or secret."),
    "unmasked": Fact(bool, ("actors",), "They have been revealed as a synthetic."),
    "traitor": Fact(bool, ("actors",), "They have turned on the crew."),
    "buddy": Fact(bool, ("crew", "crew"), "The second is the buddy of the first."),
    "rival": Fact(bool, ("crew", "crew"), "The second is the rival of the first."),
    "unsuited_in": Fact(int, ("zones",), "How many of the crew there need air, and have on no suit that holds it."),
    "breached": Fact(bool, ("zones",), "Its hull is holed."),
}
