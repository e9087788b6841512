"""Translates a scenario's effects into changes of the abstract state."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from engine.authoring.check.dead_ends.abstraction.conditions import Conditions, carried, present
from engine.authoring.check.dead_ends.budget import Budget
from engine.authoring.check.dead_ends.formulas import (
    ACT,
    OUTCOME,
    POSITION,
    Formula,
    Truth,
    all_of,
    is_,
    is_not,
)
from engine.authoring.check.dead_ends.story import Change, event_key
from engine.loading.diagnostics.faults import KeyPath
from engine.loading.validation.introspection import Parts, strings_in
from engine.model import effects as fx
from engine.model.references import Indirect
from engine.model.scenario import Scenario

ANYWHERE = ""
"""The zone of an item that an effect leaves wherever the crew happen to be."""
_MODELLED = (fx.Alert, fx.Attack, fx.Direct, fx.Spawn, fx.Remove, fx.Move, fx.Give, fx.Take, fx.Place)
"""The effects whose indirect ids matter."""


class Cause(NamedTuple):
    """Where effects are caused and by which NPC, as far as that is known."""

    zone: str | None = None
    npc: str | None = None


def flag(*key: str) -> Change:
    return Change(key, (True,))


def event(moment: str, subject: str = "") -> Change:
    return Change(event_key(moment, subject))


def only_when(formula: Formula, *changes: Change) -> list[Change]:
    return [replace(change, when=all_of(formula, change.when)) for change in changes]


def arrival(zone: str) -> tuple[Change, ...]:
    return event("entered", zone), flag("visited", zone), Change(POSITION, (zone,))


def gain(item: str) -> Change:
    return Change(("carried", item), by=1)


def loss(item: str) -> Change:
    return Change(("carried", item), by=-1, when=carried(item))


def leave(item: str, zone: str) -> Change:
    return Change(("lying", item, zone), by=1)


def appearance(npc: str) -> Change:
    return Change(("status", npc), ("present",))


class Effects:
    def __init__(self, scenario: Scenario, conditions: Conditions, budget: Budget) -> None:
        self._scenario, self._conditions, self._budget = scenario, conditions, budget
        self._exits_watched = list(dict.fromkeys(one.zone for one in scenario.triggers.values() if one.on == "left"))
        self.translated: set[KeyPath] = set()

    def changes(self, path: KeyPath, effects: Sequence[fx.Effect], cause: Cause) -> list[Change]:
        self.translated.add(path)
        found: list[Change] = []
        not_ended: Formula = Truth.ALWAYS
        for effect in effects:
            meanings = self._meanings(effect, cause)
            if changes := [one for plain, meant in meanings for one in only_when(meant, *self._of(plain, cause))]:
                when = self._conditions.formula(effect.when)
                found += (replace(change, not_ended=not_ended) for change in only_when(when, *changes))
            if isinstance(effect, fx.End):
                not_ended = all_of(not_ended, self._conditions.formula(effect.when, wanted=False))
        return found

    def within(self, path: KeyPath, holder: object, cause: Cause) -> list[Change]:
        """The effects that a rule set keeps inside a check or another effect."""
        inner = [effect for _, effect in Parts(holder).of(fx.Effect) if effect is not holder]
        return [change for effect in inner for change in self.changes(path, [effect], cause)]

    def switching(self, circuit: str, *, on: bool) -> list[Change]:
        """That one circuit may drop others is left out: it is no lasting loss, since they can be switched back."""
        key = ("powered", circuit)
        is_possible = all_of(is_not(key, on), is_(("supplied", circuit)) if on else Truth.ALWAYS)
        return only_when(is_possible, event("powered" if on else "unpowered", circuit), Change(key, (on,)))

    def _meanings(self, effect: fx.Effect, cause: Cause) -> Iterator[tuple[fx.Effect, Formula]]:
        """The effect with plain ids in place of indirect ones, in each way that it may be meant."""
        self._budget.spend(20)
        unused = ("toward", *(("zone",) if isinstance(effect, fx.Spawn) else ()))
        keys = [key for key, id_ in vars(effect).items() if isinstance(id_, Indirect) and key not in unused]
        if not (keys and isinstance(effect, _MODELLED)):
            yield effect, Truth.ALWAYS
            return
        for id_, meant in self._ids(getattr(effect, keys[0]), cause):
            plain = copy(effect)
            vars(plain)[keys[0]] = id_
            yield from ((one, all_of(meant, also)) for one, also in self._meanings(plain, cause))

    def _ids(self, id_: Indirect, cause: Cause) -> list[tuple[str, Formula]]:
        scenario = self._scenario
        if id_.source == "variable":
            return [(str(one), is_(("var", str(id_)), one)) for one in self._conditions.values[id_] if one]
        if id_.source == "cause" and (known := cause.zone if id_.section == "zones" else cause.npc):
            return [(known, Truth.ALWAYS)]
        ids = scenario.starting_crew[:1] if id_.section == "actors" else getattr(scenario, id_.section)
        return [(one, Truth.UNKNOWN) for one in ids]

    def _of(self, effect: fx.Effect, cause: Cause) -> Iterator[Change]:
        """A change that could affect the effect's own `when` comes last."""
        match effect:
            case fx.Set() | fx.Pick() | fx.Add():
                yield from self._of_variable(effect)
            case fx.Vote():
                yield from self._of_variable(fx.Pick(pick=effect.vote, among=tuple(effect.among)))
            case fx.Draw():
                yield event("drawn", effect.draw)
            case fx.Start():
                yield flag("timer", effect.start)
            case fx.Stop():
                yield Change(("timer", effect.stop), (False,))
            case fx.Alert(alert=npc) | fx.Attack(fight=npc):
                yield Change(("side", npc), ("hostile",), when=present(npc))
            case fx.Direct():
                yield from (
                    [Change(("side", effect.direct), (effect.side,), when=present(effect.direct))]
                    if effect.side
                    else []
                )
            case fx.Spawn(spawn=npc):
                yield from (Change(("side", npc), (self._scenario.npcs[npc].side,)), Change(("looted", npc), (False,)))
                yield appearance(npc)
            case fx.Remove(remove=npc):
                is_there = Truth.FREE if effect.zone else Truth.ALWAYS
                yield Change(("status", npc), (False,), when=all_of(present(npc), is_there))
            case fx.Move():
                yield from self._of_move(effect)
            case fx.Give():
                yield from only_when(self._hits_the_crew(effect), gain(effect.give))
                yield from only_when(Truth.UNUSUAL, *[gain(effect.give)] * 5 * bool(effect.everyone or effect.zone))
            case fx.Take():
                yield from only_when(self._hits_the_crew(effect), loss(effect.take))
            case fx.Place():
                yield leave(effect.place, effect.zone or cause.zone or ANYWHERE)
            case fx.SwitchCircuit():
                yield from self.switching(effect.circuit, on=effect.on)
            case fx.SetPower():
                yield from self._of_supply(effect.power)
            case fx.BeginAct():
                yield from self._of_act(effect.act)
            case fx.End():
                ending = self._scenario.endings.get(effect.end)
                yield Change(OUTCOME, (ending.outcome if ending else "loss",))
            case _ if type(effect) not in fx.EFFECTS.values():
                yield from self._of_rule_set(effect, cause)

    def _of_variable(self, effect: fx.Set | fx.Pick | fx.Add) -> Iterator[Change]:
        if isinstance(effect, fx.Add):
            name, change = effect.add, Change(("var", effect.add), by=effect.by)
            differs: Formula = Truth.ALWAYS if effect.by else Truth.NEVER
        else:
            name, values = (effect.set, (effect.to,)) if isinstance(effect, fx.Set) else (effect.pick, effect.among)
            change = Change(("var", name), values)
            differs = is_not(change.key, *values) if len(values) == 1 else Truth.UNKNOWN
        is_tracked = self._conditions.is_tracked(name)
        yield from only_when(differs if is_tracked else Truth.UNKNOWN, event("changed", name))
        yield from [change] if is_tracked and (change.values or change.by) else []

    def _of_move(self, effect: fx.Move) -> Iterator[Change]:
        exits = ((zone or "", is_(POSITION, zone) if zone else Truth.ALWAYS) for zone in self._exits_watched)
        leaving = [Change(event_key("left", zone), when=is_there) for zone, is_there in exits]
        if effect.who and effect.who in self._scenario.npcs:
            yield from only_when(all_of(is_(("side", effect.who), "crew"), Truth.UNUSUAL), *arrival(effect.move))
        elif effect.who and len(self._scenario.starting_crew) > 1:
            yield from (
                *leaving,
                event("entered", effect.move),
                flag("visited", effect.move),
                flag("apart", effect.move),
            )
        else:
            yield from only_when(
                all_of(self._hits_the_crew(effect), is_not(POSITION, effect.move)), *leaving, *arrival(effect.move)
            )

    def _hits_the_crew(self, effect: fx.Aimed) -> Formula:
        if effect.who:
            return Truth.ALWAYS if self._scenario.starting_crew == [effect.who] else Truth.UNKNOWN
        return is_(POSITION, effect.zone) if effect.zone else Truth.ALWAYS

    def _of_supply(self, supply: int) -> Iterator[Change]:
        circuits = self._scenario.circuits
        is_short = Truth.UNKNOWN if sum(circuit.draw for circuit in circuits.values()) > supply else Truth.NEVER
        for id_, circuit in circuits.items():
            yield Change(("supplied", id_), (circuit.draw <= supply,))
            yield from only_when(Truth.ALWAYS if circuit.draw > supply else is_short, *self.switching(id_, on=False))

    def _of_act(self, act: str) -> Iterator[Change]:
        earlier = list(self._scenario.acts)[: list(self._scenario.acts).index(act)]
        for number, id_ in enumerate(earlier, 1):
            yield from only_when(is_(ACT, number), event("act-ended", id_))
        if earlier:
            is_earlier = is_(ACT, *range(1, len(earlier) + 1))
            yield from only_when(is_earlier, event("act-started", act), Change(ACT, (len(earlier) + 1,)))

    def _of_rule_set(self, effect: fx.Effect, cause: Cause) -> Iterator[Change]:
        """It may run any effect that it holds, and supply any NPC or item that it names."""
        yield from only_when(Truth.UNKNOWN, *self.within((), effect, cause))
        for name in strings_in(effect):
            if name in self._scenario.npcs:
                yield from only_when(Truth.UNUSUAL, appearance(name), Change(("side", name), ("neutral",)))
            elif name in self._scenario.items:
                yield from only_when(Truth.UNUSUAL, gain(name))
