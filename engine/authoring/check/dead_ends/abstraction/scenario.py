"""Puts the rules together, with the start of the game."""

from collections import Counter
from collections.abc import Iterable, Iterator

from engine.authoring.check.dead_ends.abstraction import actions, plot, ship, talk, tasks
from engine.authoring.check.dead_ends.abstraction.conditions import ITEM_COUNTS
from engine.authoring.check.dead_ends.abstraction.context import Context, unusual
from engine.authoring.check.dead_ends.abstraction.effects import (
    Cause,
    appearance,
    event,
    flag,
    gain,
)
from engine.authoring.check.dead_ends.budget import Budget
from engine.authoring.check.dead_ends.formulas import (
    ACT,
    POSITION,
    Key,
    Truth,
    all_of,
    is_,
    is_not,
    keys_in,
)
from engine.authoring.check.dead_ends.story import LUCKS, Change, Rule, Story
from engine.authoring.check.dependency_graph import rule_set_edges
from engine.loading.validation.introspection import Parts
from engine.model import effects as fx
from engine.model.scope import Value
from engine.model.variables import Drawn, starting_values
from engine.world.adventure import Adventure

_RULE_STEPS = 100
_EITHER: frozenset[Value] = frozenset([False, True])


def story_of(adventure: Adventure, parts: Parts, budget: Budget) -> Story:
    context, rules = Context(adventure, parts, budget), list[Rule]()
    watchers = {id_: one for id_, one in context.scenario.triggers.items() if one.on in ("before", "after")}
    watchers = {id_: one for id_, one in watchers.items() if one.who not in context.scenario.npcs}

    def add(more: Iterable[Rule]) -> None:
        for rule in more:
            budget.spend(_RULE_STEPS + 10 * (len(rule.changes) + len(watchers)))
            rules.append(actions.watched(context, rule, watchers))

    for translate in (
        *(_opening, ship.crossings, ship.consoles, tasks.things, tasks.logs, tasks.item_tasks, tasks.responses),
        *(talk.topics, talk.answers, talk.fights, plot.objectives, plot.triggers, plot.timers, plot.tables, _the_rest),
    ):
        add(translate(context))
    start = {key: frozenset([value]) for key, value in _start(context).items()}
    keys = dict.fromkeys((*start, *(change.key for rule in rules for change in rule.changes)))
    add(ship.pickups(context, keys))
    add(unusual(is_(key), Change(POSITION, (key[1],))) for key in keys if key[0] == "apart")
    start |= {key: _EITHER for rule in rules for key in keys_in(rule.needs) if key == talk.hostile_talk(rule.path)}
    counts = {change.key: ITEM_COUNTS for rule in rules for change in rule.changes if change.by}
    return Story(rules, start, counts | context.conditions.ranges).sliced()


def _start(context: Context) -> dict[Key, Value]:
    """One of the crew who starts `apart` from the rest can always play on from there."""
    scenario = context.scenario
    crew = [member for member in scenario.crew.values() if member.zone]
    zones = list(dict.fromkeys(member.zone for member in crew if member.zone))
    counts = Counter[Key](("carried", item) for member in crew for item in member.gear)
    counts.update(("lying", item, id_) for id_, zone in scenario.zones.items() for item in (*zone.items, *zone.stashed))
    starts_off = scenario.power.starts_off(scenario.circuits)
    return {
        **{key: min(count, ITEM_COUNTS[-1]) for key, count in counts.items()},
        ACT: 1,
        **{("var", name): values[0] for name, values in starting_values(scenario.vars).items()},
        **{("visited", zone): True for zone in zones},
        **{("apart", zone): True for zone in zones[1:]},
        POSITION: zones[0],
        **{("timer", id_): timer.running for id_, timer in scenario.timers.items()},
        **{("status", id_): "present" for id_, npc in scenario.npcs.items() if npc.zone or npc.somewhere_in},
        **{("side", id_): npc.side for id_, npc in scenario.npcs.items()},
        **{("powered", id_): id_ not in starts_off for id_ in scenario.circuits},
        **{
            ("supplied", id_): one.draw <= (scenario.power.supply or 0) or scenario.power.supply is None
            for id_, one in scenario.circuits.items()
        },
    }


def _opening(context: Context) -> Iterator[Rule]:
    scenario = context.scenario
    changes = [
        flag("begun"),
        *_draws({name: one for name, one in scenario.vars.items() if isinstance(one, Drawn)}, context),
    ]
    changes += (Change(("hidden", id_), item.somewhere_in) for id_, item in scenario.items.items() if item.somewhere_in)
    changes.append(event("started"))
    changes += (event("act-started", act) for act in list(scenario.acts)[:1])
    yield Rule((), None, is_not(("begun",)), tuple(changes), "at-once", once=True)


def _draws(drawn: dict[str, Drawn], context: Context) -> Iterator[Change]:
    """Where one must differ from another, the values are ordered so that every luck draws a legal set."""
    games = [{name: values[0] for name, values in starting_values(context.scenario.vars).items()} for _ in range(LUCKS)]
    for name, variable in drawn.items():
        for luck, game in enumerate(games):
            allowed = [one for one in variable.among if one not in [game[other] for other in variable.unlike]]
            game[name] = (allowed or variable.among)[luck % len(allowed or variable.among)]
        ordered = [game[name] for game in games] if any(one.unlike for one in drawn.values()) else []
        if context.conditions.is_tracked(name):
            yield Change(("var", name), (*ordered, *dict.fromkeys(variable.among)))


def _the_rest(context: Context) -> Iterator[Rule]:
    """What a rule set can add, and effects in any place that is not translated, may come at any time."""
    for edge in rule_set_edges(context.scenario):
        kind, id_ = edge.gives[0], str(edge.gives[1])
        needs = all_of(*(is_not(("status", str(npc)), False) for _, npc in edge.needs))
        yield unusual(needs, gain(id_) if kind == "item" else appearance(id_))
    for path, effect in context.parts.of(fx.Effect):
        if not any(path[:length] in context.effects.translated for length in range(1, len(path))):
            yield unusual(Truth.ALWAYS, *context.effects.changes(path, [effect], Cause()))
