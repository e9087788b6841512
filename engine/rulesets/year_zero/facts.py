"""Evaluates the facts that this rule set adds to conditions."""

from collections.abc import Callable

from engine.content.scope import Value
from engine.core.ids import ZoneId
from engine.rulesets.year_zero.body.injuries import is_synthetic
from engine.rulesets.year_zero.body.supplies import rating
from engine.rulesets.year_zero.content.effects import FACTS
from engine.rulesets.year_zero.hazards.air import is_sealed_in
from engine.rulesets.year_zero.kit import suit_of
from engine.rulesets.year_zero.referee import Referee
from engine.world.state import Actor

_OF_SOMEONE: dict[str, Callable[[Referee, Actor], Value]] = {
    "health": lambda ref, actor: ref.sheet(actor).health,
    "stress": lambda ref, actor: ref.sheet(actor).stress,
    "air": lambda ref, actor: rating(ref, actor, "air") or 0,
    "water": lambda ref, actor: rating(ref, actor, "water") or 0,
    "food": lambda ref, actor: rating(ref, actor, "food") or 0,
    "panicking": lambda ref, actor: ref.sheet(actor).fit is not None,
    "injured": lambda ref, actor: bool(ref.sheet(actor).wounds),
    "sick": lambda ref, actor: "disease" in ref.sheet(actor).exposures,
    "implanted": lambda ref, actor: ref.sheet(actor).embryo is not None,
    "suited": lambda ref, actor: suit_of(ref, actor).air > 0,
    "synthetic": is_synthetic,
    "unmasked": lambda ref, actor: ref.sheet(actor).unmasked,
    "traitor": lambda ref, actor: ref.sheet(actor).traitor,
}
_OF_THE_GAME: dict[str, Callable[[Referee], Value]] = {
    "shift": lambda ref: ref.rules.count("shift", ref.state.turn),
    "day": lambda ref: ref.rules.count("day", ref.state.turn),
    "hosts": lambda ref: len(_hosts(ref)),
}
_OF_A_ZONE: dict[str, Callable[[Referee, ZoneId], Value]] = {
    "breached": lambda ref, zone: zone in ref.ledger.breaches,
    "hosts_in": lambda ref, zone: sum(host.zone == zone for host in _hosts(ref)),
    "unsuited_in": lambda ref, zone: sum(
        mate.zone == zone and ref.is_human(mate) and not is_sealed_in(ref, mate) for mate in ref.table.crew()
    ),
}


def _hosts(ref: Referee) -> list[Actor]:
    implanted = [ref.table.actors[id_] for id_, sheet in ref.ledger.sheets.items() if sheet.embryo]
    return [host for host in implanted if host.side == "crew" and host.alive]


def fact(ref: Referee, name: str, ids: tuple[str, ...]) -> Value:
    """For a character who is not in the game, a fact is 0 or false."""
    if name in _OF_THE_GAME:
        return _OF_THE_GAME[name](ref)
    if name in _OF_A_ZONE:
        return _OF_A_ZONE[name](ref, ids[0])
    actor = ref.table.actors.get(ids[0])
    if actor is None:
        return FACTS[name].result()
    return ref.tie(actor, rival=name == "rival") == ids[1] if len(ids) == 2 else _OF_SOMEONE[name](ref, actor)
