"""Advantages and complications."""

from collections.abc import Collection
from typing import Literal

from engine.core.phrases import Noun, Phrase, say
from engine.rulesets.two_d20.content.models import Tag, Trait, share_a_tag
from engine.rulesets.two_d20.events.tasks import Complicated, TraitGained, TraitLost
from engine.rulesets.two_d20.mission import Mission, camp_of
from engine.rulesets.two_d20.pools.momentum import in_threat, pay
from engine.rulesets.two_d20.state import HeldTrait
from engine.world.state import Actor

COMPLICATION_THREAT = 2

Kind = Literal["advantage", "complication", "wound"]


def trait_noun(id_: str) -> Noun:
    return Noun("traits", id_)


def tag_names(tags: Collection[Tag]) -> tuple[Phrase, ...]:
    return tuple(say(f"tag-{tag}") for tag in tags)


def traits_on(mission: Mission, actor: Actor) -> dict[str, Trait]:
    """Their own, and their side's."""
    return {held.id: mission.scenario.traits[held.id] for held in mission.ledger.traits if _is_on(held, actor)}


def wounds_of(mission: Mission, actor: Actor) -> list[str]:
    return [id_ for id_, trait in traits_on(mission, actor).items() if trait.wound]


def gain_trait(mission: Mission, actor: Actor, id_: str) -> None:
    if id_ in traits_on(mission, actor):
        return
    trait = mission.scenario.traits[id_]
    personal = trait.personal or trait.wound
    mission.ledger.traits.append(HeldTrait(id_, camp_of(actor), actor.id if personal else None))
    scope = "one" if personal else camp_of(actor)
    mission.table.emit(TraitGained(actor.noun, trait_noun(id_), trait.kind, scope, tag_names(trait.tags)))


def lose_trait(mission: Mission, actor: Actor, id_: str) -> None:
    if id_ in traits_on(mission, actor):
        mission.ledger.traits = [held for held in mission.ledger.traits if held.id != id_ or not _is_on(held, actor)]
        mission.table.emit(TraitLost(actor.noun, trait_noun(id_)))


def common_traits(mission: Mission, actor: Actor, kind: Kind, tags: Collection[Tag] | None = None) -> list[str]:
    """Those that the rules may bring into play on `actor` and that bear on `tags`."""
    held = traits_on(mission, actor)
    return [
        id_
        for id_, trait in mission.scenario.traits.items()
        if trait.common and id_ not in held and kind == ("wound" if trait.wound else trait.kind)
        if tags is None or share_a_tag(trait.tags, tags)
    ]


def suffer_complication(mission: Mission, actor: Actor, tags: Collection[Tag]) -> None:
    """A trait that fits the task or, when there is none left to take, Threat against their side."""
    if not mission.is_seen(actor):
        return
    if table := common_traits(mission, actor, "complication", tags):
        gain_trait(mission, actor, mission.table.dice.pick("rules", actor.id, table))
    else:
        mission.table.emit(Complicated(actor.noun, camp_of(actor), COMPLICATION_THREAT))
        pay(mission, in_threat(actor, COMPLICATION_THREAT))


def suffer_wound(mission: Mission, actor: Actor) -> None:
    if table := common_traits(mission, actor, "wound"):
        gain_trait(mission, actor, mission.table.dice.pick("rules", actor.id, table))


def _is_on(held: HeldTrait, actor: Actor) -> bool:
    return held.who == actor.id if held.who else held.camp == camp_of(actor)
