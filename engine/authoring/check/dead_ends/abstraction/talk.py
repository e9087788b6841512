"""Rules for conversations, and for killing and robbing NPCs."""

from collections.abc import Iterator

from engine.authoring.check.dead_ends.abstraction.conditions import carried, present
from engine.authoring.check.dead_ends.abstraction.context import Context, deed, unless_spent
from engine.authoring.check.dead_ends.abstraction.effects import Cause, event, flag, gain, only_when
from engine.authoring.check.dead_ends.abstraction.tasks import attempts
from engine.authoring.check.dead_ends.formulas import Formula, Key, Truth, all_of, any_of, is_, is_not
from engine.authoring.check.dead_ends.story import Change, Rule
from engine.loading.diagnostics.faults import KeyPath
from engine.model import effects as fx
from engine.model.speech import Answer
from engine.model.story import Topic


def hostile_talk(path: KeyPath) -> Key:
    """Whether the conversation at this path may be had while its NPC is hostile. The start leaves that open."""
    return "hostile-talk", *map(str, path)


def topics(context: Context) -> Iterator[Rule]:
    for id_, topic in context.scenario.topics.items():
        willing = Truth.ALWAYS if _is_parley(topic) else _willing(topic.npc, ("topics", id_))
        needs = all_of(present(topic.npc), willing, context.near(topic.npc))
        yield from attempts(context, ("topics", id_), topic, needs, None)


def answers(context: Context) -> Iterator[Rule]:
    scenario = context.scenario
    for path, answer in context.parts.of(Answer):
        if not (answer.gives or answer.do):
            continue
        section, id_, key = path[0], str(path[1]), ("answered", *map(str, path))
        talk = (scenario.things[id_] if section == "things" else scenario.person(id_)).talk
        needs = [
            unless_spent(answer.repeat, *key),
            context.holds(answer.when),
            context.holds(talk.when if talk else None),
        ]
        needs += [carried(str(path[4]))] if path[3] == "show" else []
        needs += [present(id_), _willing(id_, path)] if section == "npcs" else []
        needs += [] if talk and talk.anywhere else [context.at_hand(section, id_)]
        given = only_when(is_not(key), gain(answer.gives)) if answer.gives else []
        effects = context.effects.changes((*path, "do"), answer.do, Cause(context.zone_of(section, id_)))
        label = deed("talk", id_, str(path[-1]).partition("|")[0])
        yield Rule(path, label, all_of(*needs), (*given, flag(*key), *effects), once=answer.repeat == "once")


def fights(context: Context) -> Iterator[Rule]:
    for id_, npc in context.scenario.npcs.items():
        path, status = ("npcs", id_), ("status", id_)
        fought = any_of([all_of(is_(("side", id_), "hostile"), context.near(id_)), Truth.UNUSUAL])
        death = Change(status, ("dead",)), event("npc-died", id_)
        yield Rule(path, deed("kill", id_), all_of(present(id_), fought), death, kills=True)
        disarmed = any_of([is_(status, "dead"), all_of(present(id_), Truth.UNUSUAL)])
        needs = all_of(is_not(("looted", id_)), disarmed, context.near(id_))
        loot = [change for item in npc.gear for change in (gain(item), event("took", item))]
        yield Rule(path, deed("loot", id_), needs, (*loot, flag("looted", id_)))


def _willing(npc: str, path: KeyPath) -> Formula:
    return any_of([is_not(("side", npc), "hostile"), is_(hostile_talk(path))])


def _is_parley(topic: Topic) -> bool:
    """Whether it is written for an enemy: it asks whether there is a fight, or its success ends one."""
    if topic.when and any(name in ("hostile", "in_combat") for name, _ in topic.when.reads):
        return True
    for effect in topic.success:
        match effect:
            case fx.Direct(direct=npc, side="neutral" | "crew") | fx.Remove(remove=npc) if npc == topic.npc:
                return True
    return False
