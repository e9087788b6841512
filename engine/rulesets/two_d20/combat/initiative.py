"""The order of a fight: the two sides alternate Turns until everyone has had one."""

from engine.rulesets.two_d20.context import Context, camp_of, rival_of
from engine.rulesets.two_d20.pools.momentum_spends import has_task_to_spare
from engine.rulesets.two_d20.state import Camp, Order, Stance, Turn
from engine.rulesets.two_d20.zones import takes_turns
from engine.stealth.fight_start_and_end import fighters
from engine.world.sight import foes_in_sight
from engine.world.state import Actor


def start_order(ctx: Context) -> None:
    """The crew start, unless the other side has won at sneaking or at keeping watch."""
    world, rules_state = ctx.world, ctx.rules_state
    fight = world.state.fight
    surprise = fight.surprise if fight else None
    if surprise and surprise.target not in rules_state.wary:
        ambusher = world.actors[surprise.attackers[0]]
        rules_state.order = Order(camp_of(ambusher), [Turn(ambusher.id, unwary=surprise.target)])
    else:
        rules_state.order = Order("crew" if surprise else rules_state.opener or "crew")
    rules_state.opener, rules_state.wary, rules_state.mark = None, [], None
    if fight:
        fight.surprise = None


def yet_to_act(ctx: Context, camp: Camp) -> list[Actor]:
    """Those yet to act, in order: players' characters before companions, and NPCs with a target first."""
    world, done = ctx.world, ctx.order.done
    able = [one for one in fighters(world) if takes_turns(one) and camp_of(one) == camp and one.id not in done]
    if camp == "crew":
        return sorted(able, key=lambda mate: not world.is_played(mate))
    return sorted(able, key=lambda npc: not foes_in_sight(world, npc))


def begin_turn(ctx: Context, actor: Actor) -> None:
    order, sheet = ctx.order, ctx.sheet(actor)
    order.camp = camp_of(actor)
    order.turns[:] = [Turn(actor.id, tasks=int(has_task_to_spare(ctx, actor)), lapsed=sheet.stance)]
    sheet.stance = Stance()


def end_turn(ctx: Context) -> None:
    order = ctx.order
    turn = order.turns.pop()
    if not turn.out_of_turn:
        order.done.append(turn.actor)
        order.camp = order.camp if order.keeping else rival_of(order.camp)
        order.kept, order.keeping = order.keeping, False
