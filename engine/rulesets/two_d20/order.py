"""The order of a fight: the two sides take Turns about until everyone has had one."""

from engine.rulesets.two_d20.mission import Mission, camp_of, rival_of
from engine.rulesets.two_d20.spends import has_task_to_spare
from engine.rulesets.two_d20.state import Camp, Go, Order, Stance
from engine.rulesets.two_d20.zones import takes_turns
from engine.stealth.fights import fighters
from engine.world.sight import foes_in_sight
from engine.world.state import Actor


def open_order(mission: Mission) -> None:
    """The crew start, unless the other side has won at sneaking or at keeping watch."""
    table, ledger = mission.table, mission.ledger
    fight = table.state.fight
    surprise = fight.surprise if fight else None
    if surprise and surprise.target not in ledger.wary:
        ambusher = table.actors[surprise.attackers[0]]
        ledger.order = Order(camp_of(ambusher), [Go(ambusher.id, unwary=surprise.target)])
    else:
        ledger.order = Order("crew" if surprise else ledger.opener or "crew")
    ledger.opener, ledger.wary, ledger.mark = None, [], None
    if fight:
        fight.surprise = None


def still_to_go(mission: Mission, camp: Camp) -> list[Actor]:
    """In the order in which their side sends them: people before companions, and NPCs with a target first."""
    table, done = mission.table, mission.ledger.order.done
    able = [one for one in fighters(table) if takes_turns(one) and camp_of(one) == camp and one.id not in done]
    if camp == "crew":
        return sorted(able, key=lambda mate: not table.is_played(mate))
    return sorted(able, key=lambda npc: not foes_in_sight(table, npc))


def begin_turn(mission: Mission, actor: Actor) -> None:
    order, sheet = mission.ledger.order, mission.sheet(actor)
    order.camp = camp_of(actor)
    order.goes[:] = [Go(actor.id, tasks=int(has_task_to_spare(mission, actor)), lapsed=sheet.stance)]
    sheet.stance = Stance()


def end_go(mission: Mission) -> None:
    order = mission.ledger.order
    go = order.goes.pop()
    if not go.out_of_turn:
        order.done.append(go.actor)
        order.camp = order.camp if order.keeping else rival_of(order.camp)
        order.kept, order.keeping = order.keeping, False
