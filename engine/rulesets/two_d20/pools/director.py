"""What the Director spends Threat on when things have been quiet for too long."""

from engine.rulesets.two_d20.events.tasks import ThreatUnleashed
from engine.rulesets.two_d20.mission import Mission
from engine.rulesets.two_d20.pools.momentum import add_threat
from engine.rulesets.two_d20.traits import COMPLICATION_THREAT, common_traits, gain_trait
from engine.world.cast import bring_on
from engine.world.facts import holds
from engine.world.sight import look_around, zones_in_sight


def spend_director_threat(mission: Mission) -> None:
    if not _reinforce(mission):
        _complicate(mission)


def _reinforce(mission: Mission) -> bool:
    """Reinforcements enter where the crew cannot see, and hunt without knowing where the crew are."""
    table, ledger = mission.table, mission.ledger
    watched = zones_in_sight(table, table.crew())
    for id_, entry in mission.scenario.reinforcements.items():
        cost = 1 if mission.scenario.npcs[entry.npc].rank == "minor" else 2
        sent = ledger.reinforced.get(id_, 0)
        if sent < entry.limit and cost <= ledger.threat and entry.zone not in watched and holds(table, entry.when):
            ledger.reinforced[id_] = sent + 1
            _spend(mission, cost, "reinforcement")
            if mind := bring_on(table, entry.npc, entry.zone).mind:
                mind.behaviour, mind.active = "hunt", True
            look_around(table)
            return True
    return False


def _complicate(mission: Mission) -> None:
    table, crew = mission.table, mission.table.crew()
    complications = common_traits(mission, crew[0], "complication") if crew else []
    shared = [id_ for id_ in complications if not mission.scenario.traits[id_].personal]
    if shared and mission.ledger.threat >= COMPLICATION_THREAT:
        _spend(mission, COMPLICATION_THREAT, "complication")
        gain_trait(mission, crew[0], table.dice.pick("ai", "director", shared))


def _spend(mission: Mission, cost: int, on: str) -> None:
    add_threat(mission, -cost)
    mission.table.emit(ThreatUnleashed(cost, on))
