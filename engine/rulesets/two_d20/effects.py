"""The effects and the facts that these rules add to a scenario's."""

from typing import Annotated

from pydantic import Field

from engine.content.effects import Aimed, Effect
from engine.content.fields import Flag, NpcRef, Number, ZoneRef, model
from engine.content.scope import Fact, Value
from engine.rulesets.two_d20.damage import Hit, armour_of, land, show_damage
from engine.rulesets.two_d20.determination import gain_determination
from engine.rulesets.two_d20.hidden_weapons import frisk
from engine.rulesets.two_d20.mission import Mission
from engine.rulesets.two_d20.models import TraitRef, Weapon
from engine.rulesets.two_d20.pools import add_momentum, add_threat
from engine.rulesets.two_d20.traits import gain_trait, lose_trait
from engine.story.effects import targets
from engine.world.state import Happening


@model
class Hazard(Aimed):
    harm: Annotated[int, Field(strict=True, ge=1, le=20)]
    """Challenge dice of damage. Armour counts, and cover does not."""
    lethal: Flag = False
    """An injury from it kills at the end of the scene, unless there is first aid."""


@model
class AddThreat(Effect):
    threat: Number
    """Adds this much Threat. Below 0 it takes some away."""


@model
class AddMomentum(Effect):
    momentum: Number
    """Adds this much to the crew's Momentum. Below 0 it takes some away."""


@model
class AddDetermination(Aimed):
    determination: Annotated[int, Field(strict=True, ge=1, le=3)]
    """Gives them this much Determination."""


@model
class AddTrait(Aimed):
    trait: TraitRef
    """Brings this advantage or complication into play for them."""


@model
class ClearTrait(Aimed):
    clear: TraitRef
    """Takes this advantage or complication out of play for them."""


@model
class Confiscate(Aimed):
    confiscate: NpcRef
    """This NPC searches them, and takes every weapon that it finds."""
    to: ZoneRef | None = None
    """Where the weapons are left. By default where the NPC is."""


EFFECTS: dict[str, type[Effect]] = {
    "harm": Hazard,
    "threat": AddThreat,
    "momentum": AddMomentum,
    "determination": AddDetermination,
    "trait": AddTrait,
    "clear": ClearTrait,
    "confiscate": Confiscate,
}

FACTS = {
    "threat": Fact(int, meaning="The Threat in the pool."),
    "momentum": Fact(int, meaning="The Momentum in the crew's pool."),
    "standing": Fact(int, meaning="How many of the crew are up."),
    "captured": Fact(bool, ("actors",), "They have been taken prisoner."),
    "in_play": Fact(bool, ("traits",), "Someone has this advantage or complication."),
}


async def apply_effect(mission: Mission, effect: Effect, cause: Happening) -> None:
    table = mission.table
    people = targets(table, effect, cause) if isinstance(effect, Aimed) else []
    match effect:
        case Hazard():
            for victim in people:
                weapon, faces = Weapon(type="melee", damage=effect.harm), table.dice.roll("hazard", effect.harm)
                hit = Hit(victim, weapon, faces, effect.lethal, "hazard", armour_of(mission, victim))
                show_damage(mission, hit)
                await land(mission, hit)
        case AddThreat():
            add_threat(mission, effect.threat)
        case AddMomentum():
            add_momentum(mission, effect.momentum)
        case AddDetermination():
            for actor in people:
                gain_determination(mission, actor, effect.determination)
        case AddTrait():
            for actor in people:
                gain_trait(mission, actor, effect.trait)
        case ClearTrait():
            for actor in people:
                lose_trait(mission, actor, effect.clear)
        case Confiscate():
            if searchers := [npc for npc in table.npcs() if npc.kind == effect.confiscate and npc.up]:
                await frisk(mission, searchers[:1], people, effect.to or searchers[0].zone)


def answer_fact(mission: Mission, name: str, ids: tuple[str, ...]) -> Value:
    table, ledger = mission.table, mission.ledger
    match name:
        case "threat":
            return ledger.threat
        case "momentum":
            return ledger.momentum
        case "standing":
            return sum(mate.up for mate in table.crew())
        case "captured":
            return any(
                mission.sheet(one).captive or mission.sheet(one).bound for one in table.of_kind(ids[0]) if one.alive
            )
        case "in_play":
            return any(held.id == ids[0] for held in ledger.traits)
    raise LookupError(f"{name} is no fact of these rules")
