"""The true answers that Momentum buys."""

from collections.abc import Iterator, Sequence

from engine.core.phrases import Prose, say
from engine.core.prompts import at_once
from engine.rulesets.two_d20.body.damage import armour_of
from engine.rulesets.two_d20.combat.weapons import weapons_of
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.events.tasks import Learnt, SizedUp
from engine.rulesets.two_d20.pools.momentum_spends import Spend
from engine.world.state import Actor


def size_up(ctx: Context, npc: Actor) -> None:
    """Its class, its Resistance and all its weapons, hidden or not. From now on its whole sheet is shown."""
    ctx.rules_state.sized_up.append(npc.id)
    weapons = tuple(arm.name for arm in weapons_of(ctx, npc) if arm.item)
    ctx.world.emit(SizedUp(npc.noun, ctx.rank(npc), armour_of(ctx, npc), weapons))


def written_answers(ctx: Context, actor: Actor, goal: str, answers: Sequence[Prose]) -> Iterator[Spend]:
    """The next of the answers that the scenario's author wrote for a task."""
    given = ctx.rules_state.answered.get(goal, 0)

    def tell() -> None:
        ctx.rules_state.answered[goal] = given + 1
        ctx.world.emit(Learnt(answers[given]), ctx.world.seats_with([actor]))

    if given < len(answers):
        yield Spend("learn", say("option-learn", left=len(answers) - given), 1, at_once(tell), repeatable=True)
