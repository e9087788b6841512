"""Evaluates a scenario's conditions against the state."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from engine.core import Prose, kind_of
from engine.model.condition_compiler import CAUSE_ARGUMENTS, Term, compile_with
from engine.model.conditions import Expression, tree_of
from engine.model.scenery import Variant
from engine.model.scope import Value
from engine.world.lines_of_sight import sees
from engine.world.memories import remembers
from engine.world.state import Actor, Happening, Status
from engine.world.story_facts import RECORDED
from engine.world.systems.queries import air_in, is_barricaded, spare_power
from engine.world.world import World

FAR = 99
_CAUSES = frozenset(CAUSE_ARGUMENTS.values())
_FIXED = ("difficulty", "replaced")
"""The facts that stay the same for a whole game."""


def holds(
    world: World, condition: Expression | None, cause: Happening | None = None, owner: Actor | None = None
) -> bool:
    """Whether a condition is true; `None` is. With an `owner`, `visited` and `has` refer to that character alone."""
    return condition is None or FactReader(world, cause, owner).holds(condition)


def answer(world: World, name: str, ids: tuple[str, ...]) -> Value:
    """The current value of a variable or fact."""
    return _reader(name, ids)(FactReader(world))


def variant_of(world: World, variants: Iterable[Variant]) -> Prose | None:
    return next((variant.text for variant in variants if holds(world, variant.when)), None)


class FactReader(Struct):
    world: World
    cause: Happening | None = None
    owner: Actor | None = None
    read_world: bool = False
    """Whether it has read anything that can change while the story's record stays the same."""

    def holds(self, condition: Expression) -> bool:
        return bool((self.world.compiled_conditions.get(condition) or _compile(self.world, condition))(self))

    def id_for(self, argument: str) -> str:
        if argument == CAUSE_ARGUMENTS["zone"]:
            return self.zone()
        if argument != CAUSE_ARGUMENTS["who"]:
            return argument
        who = (self.owner.id,) if self.owner else self.cause.who if self.cause else ()
        return self.world.single_out(who[0]) if who else ""

    def zone(self) -> str:
        return self.owner.zone if self.owner else (self.cause and self.cause.zone) or ""

    def distance(self, one: str, other: str) -> int:
        near = [self.world.zone_map.within(actor.zone, FAR) for actor in self.world.living(one)]
        return min((zones.get(actor.zone, FAR) for zones in near for actor in self.world.living(other)), default=FAR)

    def sees(self, one: str, other: str) -> bool:
        watchers = [actor for actor in self.world.of_kind(one) if actor.up]
        return any(sees(self.world, watcher, actor) for watcher in watchers for actor in self.world.of_kind(other))

    def hunting(self, kind: str) -> bool:
        return any(one.up and one.side == "hostile" and one.mind and one.mind.active for one in self.world.living(kind))

    def item_in(self, item: str, zone: str) -> bool:
        lying = any(gear.kind == item and not gear.taken_by for gear in self.world.state.floors.get(zone, ()))
        return lying or any(_possesses(actor, item) for actor in self.world.in_zone(zone))

    def is_open(self, one: str, other: str) -> bool:
        border = self.world.zone_map.exits[one].get(other)
        return border is not None and self.world.door(border).state in ("open", "broken")

    def visited(self, zone: str) -> bool:
        if self.owner:
            return zone in self.owner.visited
        return "crew" in [actor.side for actor in self.world.actors.values() if zone in actor.visited]

    def has(self, item: str) -> bool:
        """What a player has hidden counts for their own agenda, and not for the crew."""
        if self.owner:
            return self.owner.alive and _possesses(self.owner, item)
        return item in [gear.kind for actor in self.world.crew() for gear in actor.gear]

    def who(self) -> str:
        if self.owner:
            return self.owner.kind
        return self.world.actors[self.cause.who[0]].kind if self.cause and self.cause.who else ""

    def dead(self, kind: str) -> bool:
        return bool(actors := self.world.of_kind(kind)) and all(actor.status is Status.DEAD for actor in actors)

    def kills(self) -> int:
        dead = [actor for actor in self.world.actors.values() if actor.status is Status.DEAD]
        return sum(actor.side != "crew" and not self.world.nature(actor).creature for actor in dead)

    def seen(self, kind: str) -> bool:
        seats = self.world.state.seats.values()
        return any(actor.id in seat.knows.met for actor in self.world.of_kind(kind) for seat in seats)


def _compile(world: World, condition: Expression) -> Term[FactReader]:
    readers = {written: _reader(*read) for written, read in condition.canonical.items()}
    world.compiled_conditions[condition] = compiled = compile_with(tree_of(condition.source), readers)
    return compiled


def _reader(name: str, ids: tuple[str, ...]) -> Term[FactReader]:
    """Works out once how a name is to be read. A variable hides a fact of the same name."""
    fact = _fact_reader(name, ids)

    def variable(facts: FactReader) -> Value:
        value = facts.world.state.story.vars.get(name)
        return fact(facts) if value is None else value

    return fact if ids else variable


def _fact_reader(name: str, ids: tuple[str, ...]) -> Term[FactReader]:
    if recorded := RECORDED.get(name):
        return lambda facts: recorded(facts.world.state.story, *ids)
    shared, changes, has_cause = _FACTS.get(name), name not in _FIXED, not _CAUSES.isdisjoint(ids)

    def read(facts: FactReader) -> Value:
        facts.read_world |= changes
        known = [facts.id_for(one) for one in ids] if has_cause else ids
        if has_cause and not all(known):  # nobody caused it
            return False
        if shared:
            return shared(facts, *known)
        return facts.world.rules.fact(name, tuple([kind_of(one) for one in known]))

    return read


def _possesses(actor: Actor, item: str) -> bool:
    return actor.carries(item) or any(gear.kind == item for gear in actor.stash)


_FACTS: dict[str, Callable[..., Value]] = {
    "turn": lambda q: q.world.state.turn,
    "in_combat": lambda q: q.world.state.fight is not None,
    "difficulty": lambda q: q.world.state.difficulty,
    "who": FactReader.who,
    "zone": FactReader.zone,
    "zone_of": lambda q, kind: q.world.zone_of(kind) or "",
    "distance": FactReader.distance,
    "sees": FactReader.sees,
    "hidden": lambda q, kind: any(actor.hidden for actor in q.world.living(kind)),
    "hurrying": lambda q, kind: any(actor.hurrying for actor in q.world.living(kind)),
    "hunting": FactReader.hunting,
    "carries": lambda q, kind, item: any(_possesses(actor, item) for actor in q.world.living(kind)),
    "accused": lambda q, kind: any(
        f"accused:{one.id}" in q.world.state.story.achieved for one in q.world.of_kind(kind)
    ),
    "blown": lambda q, item: f"blown:{item}" in q.world.state.story.achieved,
    "item_in": FactReader.item_in,
    "dark": lambda q, zone: "dark" in q.world.features(zone),
    "is_open": FactReader.is_open,
    "survivors": lambda q: len(q.world.crew()),
    "kills": FactReader.kills,
    "visited": FactReader.visited,
    "crew_in": lambda q, zone: sum([actor.side == "crew" for actor in q.world.in_zone(zone)]),
    "at": lambda q, kind, zone: any(actor.alive and actor.zone == zone for actor in q.world.of_kind(kind)),
    "alive": lambda q, kind: bool(q.world.living(kind)),
    "dead": FactReader.dead,
    "down": lambda q, kind: any(actor.status is Status.DOWN for actor in q.world.of_kind(kind)),
    "hostile": lambda q, kind: any(actor.alive and actor.side == "hostile" for actor in q.world.of_kind(kind)),
    "played": lambda q, kind: any(q.world.is_played(actor) for actor in q.world.of_kind(kind)),
    "replaced": lambda q, kind: kind in q.world.scenario.crew and q.world.scenario.crew[kind].replaced,
    "seen": FactReader.seen,
    "remembers": lambda q, *ids: remembers(q.world, *ids),
    "remembers_of": lambda q, *ids: remembers(q.world, *ids),
    "has": FactReader.has,
    "powered": lambda q, circuit: circuit not in q.world.state.systems.off,
    "spare_power": lambda q: spare_power(q.world) or 0,
    "burning": lambda q, zone: air_in(q.world, zone) == "fire",
    "vented": lambda q, zone: air_in(q.world, zone) == "vacuum",
    "gassed": lambda q, zone: air_in(q.world, zone) == "gas",
    "air_reserve": lambda q: q.world.state.systems.reserve,
    "barricaded": lambda q, one, other: is_barricaded(q.world, q.world.zone_map.borders[one].get(other)),
    "left": lambda q, timer: q.world.state.story.timers.get(timer, 0),
}
