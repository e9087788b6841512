"""Where one scene ends and the next begins, and what becomes of the injured there."""

from engine.core.phrases import say
from engine.core.prompts import Offer, at_once, choose
from engine.rulesets.two_d20.captives import wake
from engine.rulesets.two_d20.events.injuries import Collapsed
from engine.rulesets.two_d20.events.tasks import MomentumFaded, TraitsLapsed
from engine.rulesets.two_d20.injuries import collapse, recover_from_injury
from engine.rulesets.two_d20.medicine import first_aid
from engine.rulesets.two_d20.mission import Mission
from engine.rulesets.two_d20.state import Order, Stance
from engine.rulesets.two_d20.traits import trait_noun
from engine.world.cast import kill
from engine.world.sight import sees
from engine.world.state import Actor


async def pass_time(mission: Mission) -> None:
    """At the start of each stealth Turn."""
    table, ledger = mission.table, mission.ledger
    ledger.opener, ledger.unread = None, {}
    if table.state.fight:
        return
    for actor in list(table.actors.values()):
        wakes = mission.sheet(actor).wakes
        if actor.alive and wakes is not None and wakes <= table.state.turn:
            wake(mission, actor)
    if table.state.turn - ledger.scene_began >= mission.scenario.rules.scene_turns:
        await change_scene(mission)


async def after_fight(mission: Mission) -> None:
    """The stunned stay down for a while, unless they are crew with a friend still standing."""
    table = mission.table
    mission.ledger.order = Order()
    crew_stands = any(mate.up for mate in table.crew())
    for actor in table.actors.values():
        sheet = mission.sheet(actor)
        if sheet.injury == "stunned" and sheet.wakes is None and not (actor.side == "crew" and crew_stands):
            sheet.wakes = table.state.turn + mission.scenario.rules.stunned_turns
        if actor.side == "crew" and actor.up:
            for gear in actor.gear:
                gear.held = False
    await change_scene(mission)


async def change_scene(mission: Mission) -> None:
    table, ledger = mission.table, mission.ledger
    living = [actor for actor in table.actors.values() if actor.alive]
    for patient in living:
        if mission.sheet(patient).injury == "dying":
            await _last_chance(mission, patient)
    for actor in living:
        _face_injury(mission, actor)
        _refresh(mission, actor)
    if all(mission.sheet(mate).injury == "stable" for mate in table.crew()):
        for mate in table.crew():  # nobody is left who could ever treat them
            kill(table, mate, mission.sheet(mate).injured_by)
    _lapse_traits(mission)
    ledger.scene_began = table.state.turn
    if ledger.momentum:
        ledger.momentum -= 1
        table.emit(MomentumFaded(ledger.momentum))


async def _last_chance(mission: Mission, patient: Actor) -> None:
    """Crew who can see the dying have one more try at first aid. Only for an enemy is that a question."""
    table = mission.table
    near = [mate for mate in table.crew() if mate.up and sees(table, mate, patient)]
    team = sorted([mate for mate in near if mate is not patient] or near, key=lambda mate: not table.is_played(mate))
    if not team or table.nature(patient).creature:
        return
    offers = [first_aid(mission, team, patient)]
    if patient.side != "crew":
        offers.append(Offer("leave", say("option-let-die", target=patient.noun), at_once(lambda: None)))
    deed = await choose(team[0].id, "last-chance", say("prompt-last-chance", target=patient.noun), offers)
    await deed()


def _face_injury(mission: Mission, actor: Actor) -> None:
    sheet = mission.sheet(actor)
    if sheet.injury == "dying":
        kill(mission.table, actor, sheet.injured_by)
    elif sheet.injury == "stunned" and sheet.wakes is None:
        recover_from_injury(mission, actor)
    elif sheet.ignoring:
        mission.table.emit(Collapsed(actor.noun))
        collapse(mission, actor)


def _refresh(mission: Mission, actor: Actor) -> None:
    sheet = mission.sheet(actor)
    sheet.stress, sheet.stance, sheet.used = mission.full_stress(actor), Stance(), []
    sheet.prone, sheet.hindered = False, 0
    for gear in actor.gear:
        gear.spent = 0


def _lapse_traits(mission: Mission) -> None:
    ledger, traits = mission.ledger, mission.scenario.traits
    lapsing = [held for held in ledger.traits if not (traits[held.id].lasting or traits[held.id].wound)]
    ledger.traits = [held for held in ledger.traits if held not in lapsing]
    if names := tuple(dict.fromkeys(trait_noun(held.id) for held in lapsing if held.camp == "crew")):
        mission.table.emit(TraitsLapsed(names))
