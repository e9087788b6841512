"""Ties deeds to the triggers that come before and after them."""

from dataclasses import replace

from engine.authoring.check.dead_ends.abstraction.context import Context
from engine.authoring.check.dead_ends.abstraction.effects import event, only_when
from engine.authoring.check.dead_ends.formulas import POSITION, Formula, Truth, all_of, any_of, is_, is_not
from engine.authoring.check.dead_ends.story import Rule
from engine.model import effects as fx
from engine.model.story import Trigger

_NAMES = {
    "go": ("go", "move"),
    "take": ("take",),
    "pick-up": ("take",),
    "examine": ("examine",),
    "read": ("read", "examine"),
    "type": ("try", "examine"),
    "ask": ("ask", "talk"),
    "talk": ("say", "talk"),
    "use": ("use",),
    "apply": ("apply", "use"),
    "make": ("make", "use"),
    "fail": ("use", "ask", "talk", "apply", "make"),
}
"""For each verb of a deed, what a trigger's `action` may call it."""


def watched(context: Context, rule: Rule, triggers: dict[str, Trigger]) -> Rule:
    for id_, trigger in triggers.items():
        if _matches(context, rule, trigger.action):
            here = is_(POSITION, trigger.zone) if trigger.zone else Truth.ALWAYS
            changes = *only_when(here, event("action", id_)), *rule.changes
            rule = replace(rule, needs=all_of(_allows(context, trigger), rule.needs), changes=changes)
    return rule


def _matches(context: Context, rule: Rule, action: str | None) -> bool:
    if rule.label is None or (names := _NAMES.get(str(rule.label.args["verb"]))) is None:
        return False
    verb, *objects = (action or names[0]).split(":")
    id_ = str(rule.label.args["id"])
    topic = context.scenario.topics.get(id_) if rule.path[0] == "topics" else None
    return verb in names and set(objects) <= {id_, topic and topic.npc}


def _allows(context: Context, trigger: Trigger) -> Formula:
    """A refusal that is made only once merely delays the deed."""
    ways: list[Formula] = []
    for index, effect in enumerate(trigger.do if trigger.repeat == "always" else ()):
        if isinstance(effect, fx.Refuse):
            unmet = [context.holds(when, wanted=False) for when in (trigger.when, effect.when)]
            elsewhere = is_not(POSITION, trigger.zone) if trigger.zone else Truth.NEVER
            ways.append(any_of([*unmet, elsewhere, Truth.UNUSUAL if trigger.who or index else Truth.NEVER]))
    return all_of(*ways)
