"""Getting through a locked door without its key."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.content.places import Border
from engine.core.ids import ZoneId
from engine.core.phrases import place, say
from engine.core.prompts import Action, Offer, Purpose, Refusal
from engine.rulesets.year_zero.combat.budget import SLOW
from engine.rulesets.year_zero.content.effects import Check
from engine.rulesets.year_zero.dice.jobs import work
from engine.rulesets.year_zero.dice.pools import Roll, preview
from engine.rulesets.year_zero.dice.teams import team_roll, use_try, yet_to_try
from engine.rulesets.year_zero.referee import Referee
from engine.stealth.enemies import BATTERING
from engine.stealth.groups import Group, whole_turn
from engine.world.doors import batter, is_fastened, is_sealed, key_holder, work_door
from engine.world.state import Actor


def lock_work(ref: Referee, group: Group) -> Iterator[Action]:
    table = ref.table
    for beyond, border in table.chart.exits[group[0].zone].items():
        if is_fastened(table, border) and not is_sealed(table, border):
            for action in (_prising(ref, group, border, beyond), *hacking(ref, group, border, beyond)):
                yield whole_turn(table, group, action) if isinstance(action, Offer) else action


def _prising(ref: Referee, group: Group, border: Border, beyond: ZoneId) -> Action:
    roll = team_roll(ref, group, "heavy-machinery", [("door-armour", -((border.armour + 1) // 2))], ["door"])
    label = say("option-force", kind=border.kind, zone=place(beyond))
    deed = partial(_prise, ref, group, roll, border, beyond)
    return Offer(f"force:{beyond}", label, deed, purpose=Purpose.OPEN, zone=beyond, odds=preview(ref, roll))


async def _prise(ref: Referee, group: Group, roll: Roll, border: Border, beyond: ZoneId) -> None:
    """Success does twice the damage of a Turn's battering, enough for an ordinary door. Failure only batters it."""
    near = roll.actor.zone
    done = await work(ref, group, roll, Check(skill="heavy-machinery"))
    if done is not None and roll.actor.zone == near:
        batter(ref.table, roll.actor, beyond, 2 * BATTERING if done else max(1, BATTERING - border.armour))


def hacking(ref: Referee, team: Sequence[Actor], border: Border, beyond: ZoneId) -> Iterator[Action]:
    if ref.table.door(border).state != "locked":
        return
    id_, label = f"hack:{beyond}", say("option-hack", kind=border.kind, zone=place(beyond))
    if not border.electronic:
        if not key_holder(border, team):
            yield Refusal(id_, label, say("why-not-electronic"))
    elif fresh := team if ref.state.fight else yet_to_try(ref, team, f"hack:{border.id}"):
        roll = team_roll(ref, fresh, "comtech", situation=["door"])
        deed = partial(_hack, ref, fresh, roll, border, beyond)
        merit = 0 if roll.actor.side == "crew" else -1
        yield Offer(
            id_, label, deed, purpose=Purpose.OPEN, zone=beyond, cost=SLOW, odds=preview(ref, roll), merit=merit
        )
    else:
        yield Refusal(id_, label, say("why-tried"))


async def _hack(ref: Referee, team: Sequence[Actor], roll: Roll, border: Border, beyond: ZoneId) -> None:
    near = roll.actor.zone
    done = await work(ref, team, roll, Check(skill="comtech"))
    if done and roll.actor.zone == near:
        work_door(ref.table, roll.actor, beyond, "shut")
    elif done is not None:
        use_try(ref, roll, f"hack:{border.id}")
