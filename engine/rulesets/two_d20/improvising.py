"""The task of creating an advantage, or of removing a complication."""

from collections.abc import Iterator, Sequence
from typing import Literal

from engine.core.phrases import say
from engine.core.prompts import Deed, Offer
from engine.rulesets.two_d20.difficulty import Task, as_team, odds
from engine.rulesets.two_d20.mission import Mission
from engine.rulesets.two_d20.models import Tag, share_a_tag
from engine.rulesets.two_d20.spends import conclude
from engine.rulesets.two_d20.tasks import roll_task
from engine.rulesets.two_d20.traits import common_traits, gain_trait, lose_trait, tag_names, trait_noun, traits_on
from engine.world.state import Actor

DIFFICULTY = 2

_FIGHTING: tuple[Tag, ...] = ("shooting", "melee", "defence", "movement")


def improvisations(mission: Mission, team: Sequence[Actor]) -> Iterator[Offer[Deed]]:
    """Traits end with the scene, so advantages for fighting are offered in a fight, and the others outside one."""
    leader, in_fight = team[0], mission.table.state.fight is not None
    for id_ in common_traits(mission, leader, "advantage"):
        if share_a_tag(mission.scenario.traits[id_].tags, _FIGHTING) == in_fight:
            yield _offer(mission, team, leader, id_, "create")
    for bearer in team:
        for id_, trait in traits_on(mission, bearer).items():
            if trait.kind == "complication" and not (trait.wound or trait.lasting):
                yield _offer(mission, team, bearer, id_, "clear")


def _offer(
    mission: Mission, team: Sequence[Actor], bearer: Actor, id_: str, verb: Literal["create", "clear"]
) -> Offer[Deed]:
    trait = mission.scenario.traits[id_]

    def task() -> Task:  # these are offered at every question, and seldom looked at
        return as_team(mission, team, Task(bearer, trait.attribute, trait.discipline, DIFFICULTY, ()))

    async def deed() -> None:
        roll = await roll_task(mission, task())
        if roll.succeeded:
            (gain_trait if verb == "create" else lose_trait)(mission, bearer, id_)
        await conclude(mission, roll)

    label = say(f"option-{verb}", trait=trait_noun(id_), tags=tag_names(trait.tags))
    return Offer(f"{verb}:{id_}", label, deed, odds=lambda: odds(mission, task()), merit=-1, minor=True)
