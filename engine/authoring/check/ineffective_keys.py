"""Warnings about keys, effects, variables, habits, circuits and tips that would do nothing."""

from collections.abc import Iterator

from engine.authoring.check.badly_formed_names import badly_formed_names
from engine.core import Prose
from engine.loading.diagnostics.faults import Fault, KeyPath, warning
from engine.loading.validation.consistency import filled_texts
from engine.loading.validation.introspection import Parts
from engine.model import effects as fx
from engine.model.conditions import Expression
from engine.model.keys import keys_of
from engine.model.places import Keypad
from engine.model.references import Indirect
from engine.model.scenario import Scenario
from engine.model.scope import Value
from engine.model.variables import Drawn
from engine.narration.narrator import PLACEHOLDER
from engine.text.catalogues import catalogue
from engine.world.ruleset import Rulebook


def lint(scenario: Scenario, book: Rulebook, parts: Parts) -> Iterator[Fault]:
    """Warnings that each depend on one entry, and so are valid even if other entries have errors."""
    yield from _unfilled_placeholders(scenario, parts)
    yield from _ineffective_keys(scenario)
    yield from _after_the_end(parts)
    yield from _overwritten_values(parts)
    yield from badly_formed_names(scenario, parts)
    yield from _tips(scenario, book)


def unused_variables(scenario: Scenario, parts: Parts) -> Iterator[Fault]:
    changed = {effect.set for _, effect in parts.of(fx.Set)}
    changed |= {effect.add for _, effect in parts.of(fx.Add)} | {effect.pick for _, effect in parts.of(fx.Pick)}
    changed |= {effect.vote for _, effect in parts.of(fx.Vote)}
    changed |= {name for name, start in scenario.vars.items() if isinstance(start, Drawn)}
    tested = {name for _, condition in parts.of(Expression) for name, _ in condition.reads}
    tested |= {trigger.var for trigger in scenario.triggers.values() if trigger.var}
    tested |= {id_ for _, effect in parts.of(fx.Effect) for id_ in vars(effect).values() if isinstance(id_, Indirect)}
    shown = {name for _, prose in filled_texts(parts) for name in _placeholders(prose)}
    shown |= {keypad.code for _, keypad in parts.of(Keypad)}
    for name in scenario.vars:
        if name not in tested and name not in shown:
            yield warning("variable-never-read", ("vars", name), id=name).at_key()
        elif name in tested and name not in changed:
            yield warning("variable-never-set", ("vars", name), id=name).at_key()


def unused_habits(scenario: Scenario) -> Iterator[Fault]:
    listed = {id_ for npc in scenario.npcs.values() for id_ in (*npc.habits, *npc.learnt)}
    for id_ in scenario.habits:
        if id_ not in listed:
            yield warning("habit-never-learnt", ("habits", id_), id=id_).at_key()


def _unfilled_placeholders(scenario: Scenario, parts: Parts) -> Iterator[Fault]:
    filled = {path for path, _ in filled_texts(parts)}
    shared: type = Scenario
    for path, prose in parts.of(Prose):
        # A rule set decides for itself which texts in its own tables have placeholders.
        for name in _placeholders(prose) if path not in filled and path[0] in keys_of(shared) else ():
            if name in ("who", "zone", "turn") or name in scenario.vars:
                yield warning("unfilled-placeholder", path, value=f"{{{name}}}")


def _placeholders(prose: Prose) -> Iterator[str]:
    return (found[2] for text in prose.by_language.values() for found in PLACEHOLDER.finditer(text) if found[2])


def _ineffective_keys(scenario: Scenario) -> Iterator[Fault]:
    for index, border in enumerate(scenario.borders):
        locks = {"state": border.state in ("locked", "welded"), "key": border.key, "electronic": border.electronic}
        for key in (key for key, given in locks.items() if given and not border.is_door):
            yield warning("not-a-door", ("borders", index, key), key=key, kind=border.kind)
    for id_, thing in scenario.things.items():
        if thing.failure and not (thing.check or thing.keypad):
            yield warning("cannot-fail", ("things", id_, "failure"), id=id_).at_key()
    for id_, topic in scenario.topics.items():
        if topic.failure and not topic.check:
            yield warning("cannot-fail", ("topics", id_, "failure"), id=id_).at_key()
    for id_, npc in scenario.npcs.items():
        if npc.behaviour == "patrol" and not npc.route and (npc.zone or npc.somewhere_in):
            yield warning("patrol-without-route", ("npcs", id_, "behaviour"), id=id_)


def _after_the_end(parts: Parts) -> Iterator[Fault]:
    effects = dict(parts.of(fx.Effect))
    for (*holder, index), end in parts.of(fx.End):
        if not end.when and isinstance(index, int) and (*holder, index + 1) in effects:
            yield warning("effect-after-end", (*holder, index + 1), id=end.end)


def _overwritten_values(parts: Parts) -> Iterator[Fault]:
    """A switch written as one `set` for each position, where a later `when` holds for the value that was just set."""
    latest: dict[tuple[KeyPath, str], fx.Set] = {}
    for path, effect in parts.of(fx.Set):
        key = (path[:-1], effect.set)
        earlier, latest[key] = latest.get(key), effect
        if earlier and _holds_for(earlier, earlier.to) is False and _holds_for(effect, earlier.to):
            yield warning("set-overwritten", (*path, "when"), id=effect.set)


def _holds_for(effect: fx.Set, value: Value) -> bool | None:
    """Whether its `when` holds while its variable has this value, or None if that is not all that it asks about."""
    if effect.when is None or effect.when.reads != {(effect.set, ())}:
        return None
    return bool(effect.when.evaluate(lambda _name, _ids: value))


def _tips(scenario: Scenario, book: Rulebook) -> Iterator[Fault]:
    messages = catalogue("en", book.locales).sources
    verbs = [key.removeprefix("verb-") for key in messages if key.startswith("verb-")]
    for id_, tip in scenario.tips.items():
        if tip.after and tip.after not in messages:
            yield warning("unknown-event", ("tips", id_, "after"), messages, value=tip.after)
        if tip.offered and (verb := tip.offered.partition(":")[0]) not in verbs:
            yield warning("unknown-verb", ("tips", id_, "offered"), verbs, value=verb)


def circuit_warnings(scenario: Scenario, parts: Parts) -> Iterator[Fault]:
    scripted = {effect.circuit for _, effect in parts.of(fx.SwitchCircuit) if effect.on}
    read = {ids[0] for _, condition in parts.of(Expression) for name, ids in condition.reads if name == "powered"}
    read |= {trigger.circuit for trigger in scenario.triggers.values() if trigger.circuit}
    supplies = [effect.power for _, effect in parts.of(fx.SetPower)]
    starts_off = scenario.power.starts_off(scenario.circuits)
    for id_, circuit in scenario.circuits.items():
        path = ("circuits", id_)
        boards = [key for key, thing in scenario.things.items() if thing.controls and id_ in thing.controls.circuits]
        loads = (circuit.lights, circuit.doors, circuit.lifts, circuit.cameras, circuit.speakers, circuit.things)
        if not (any(loads) or circuit.npcs or id_ in read):
            yield warning("circuit-runs-nothing", path, id=id_).at_key()
        if scenario.power.supply is not None and circuit.draw > max([scenario.power.supply, *supplies]):
            yield warning("circuit-never-on", path, id=id_, why="draw").at_key()
        elif id_ in starts_off and not boards and id_ not in scripted:
            yield warning("circuit-never-on", path, id=id_, why="switch").at_key()
        elif boards and id_ not in scripted and all(board in circuit.things for board in boards):
            yield warning("circuit-runs-its-switch", (*path, "things"), id=id_, thing=boards[0])
