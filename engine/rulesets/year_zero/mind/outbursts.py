"""The action that a panic forces at once, in a fight or out of one."""

from functools import partial

from engine.core.prompts import Deed, Offer, Purpose
from engine.rulesets.year_zero.combat.actions import actions
from engine.rulesets.year_zero.combat.budget import ACTIONS, SLOW
from engine.rulesets.year_zero.combat.goes import perform
from engine.rulesets.year_zero.mind.compulsion import VIOLENT, bolt, compelled, fix_on_target, is_raging
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Fit
from engine.stealth.fights import fighters, open_fight
from engine.world.state import Actor


def next_outburst(ref: Referee) -> Deed | None:
    for id_, sheet in ref.ledger.sheets.items():
        if sheet.fit and sheet.fit.due and ref.table.actors[id_].up:
            return partial(_burst_out, ref, ref.table.actors[id_], sheet.fit)
    return None


async def _burst_out(ref: Referee, actor: Actor, fit: Fit) -> None:
    fit.due, ref.table.eventful = False, True
    if actor in fighters(ref.table):
        await _act(ref, actor, fit)
    elif not is_raging(ref, actor):
        await bolt(ref, actor, fit)
    elif target := fix_on_target(ref, actor):
        await open_fight(ref.table, [actor, target])
        await _act(ref, actor, fit)


async def _act(ref: Referee, actor: Actor, fit: Fit) -> None:
    """Performs one attack or one move, after a fast action to prepare for it if needed."""
    for _ in range(ACTIONS):
        fix_on_target(ref, actor)
        if ref.sheet(actor).fit is not fit or not actor.up:
            return
        offer = compelled(ref, actor, fit, [one for one in actions(ref, actor) if isinstance(one, Offer)])
        if offer is None:
            return
        ref.stance(actor).slow_used |= offer.cost == SLOW
        await perform(ref, actor, offer, free=True)
        if offer.cost == SLOW or offer.verb in VIOLENT or offer.purpose is Purpose.MOVE:
            return
