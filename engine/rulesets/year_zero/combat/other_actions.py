"""What a player can do in a fight besides fighting: use things, talk, and ask for help."""

from collections.abc import Iterator

from engine.core.prompts import Action, Offer
from engine.rulesets.year_zero.combat.action_budget import FAST, SLOW
from engine.rulesets.year_zero.combat.targets import others_in_sight
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.helping import calls_for_help
from engine.rulesets.year_zero.social.appeals_to_npcs import appeals
from engine.rulesets.year_zero.social.manipulating_crew import demands
from engine.rulesets.year_zero.stealth.motion_tracker import ping_actions
from engine.stealth.gear import handling
from engine.stealth.systems.actions import system_actions_in_fight
from engine.story.item_uses import item_uses
from engine.story.things_and_topics import topics, uses
from engine.world.state import Actor


def other_actions(ctx: Context, actor: Actor) -> Iterator[Action]:
    """The shared actions are given their cost in a fight."""
    world = ctx.world
    for action in (*uses(world, [actor]), *item_uses(world, [actor]), *topics(world, [actor])):
        if isinstance(action, Offer):
            action.cost = SLOW if action.cost else FAST
        yield action
    for action in (*ping_actions(ctx, [actor]), *handling(world, [actor])):
        if isinstance(action, Offer):
            action.cost, action.minor = FAST, True
        if not action.id.startswith("take:"):
            yield action
    for action, is_slow in system_actions_in_fight(world, actor):
        yield action.instead(action.value, SLOW if is_slow else FAST) if isinstance(action, Offer) else action
    yield from calls_for_help(ctx, actor)
    yield from appeals(ctx, [actor], others_in_sight(ctx, actor))
    yield from demands(ctx, [actor])
