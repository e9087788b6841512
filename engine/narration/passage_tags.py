"""The tags that an event gets from the others in its passage."""

from collections.abc import Sequence
from itertools import islice, takewhile
from typing import TYPE_CHECKING

from engine.core import Noun
from engine.narration.authored_texts import AuthoredTexts
from engine.narration.beats import PROSE
from engine.narration.items import JOBS, Item, follows, nouns_in
from engine.narration.scenario_facts import ScenarioFacts

if TYPE_CHECKING:
    from engine.model.scenario import Scenario


class PassageTags:
    def __init__(self, scenario: "Scenario", texts: AuthoredTexts) -> None:
        self._scenario, self._texts, self._facts = scenario, texts, ScenarioFacts(scenario)

    def around(self, items: Sequence[Item], at: int, last: Item | None, *, is_read: bool) -> list[str]:
        """They go before and after the tags that it has, since the earlier is preferred. `last` was told last."""
        item, is_first = items[at], self._is_first_sight(items, at)
        is_beside_last = not is_first and "here" not in item.tags and _follows_sighting_there(items, at)
        before = {
            "unmet-creature": "unmet" in item.tags and len(item.who) == 1 and self._facts.is_creature(item.who[0]),
            "unmet-same-place": is_beside_last and "unmet" in item.tags,
            "same-place": is_beside_last or _is_like_sound(item, last, "toward", "distance"),
            "echoed": _is_like_sound(item, last, "sound", "own"),
            **({f"next-to-{last.key}": last.who == item.who} if last else {}),
            **({f"just-before-{sequel.key}": True} if (sequel := _sequel(items, at)) else {}),
            "described": self._texts.is_description_next(items, at),
            "first-here": is_first and "here" in item.tags,
            "first": is_first,
            **{f"repeated-{tag}": is_read for tag in item.tags if tag.startswith("after-")},
            "repeated": is_read,
            "after-fight-machine" if "machine" in item.tags else "after-fight": follows(items, at, ("fight-ended",)),
            "job": item.beat.own and follows(items, at, JOBS),
        }
        after = {"before-said": _precedes_text(items, at), "undecided": self._awaits_roller(items, at)}
        return [tag for tag, held in (*before.items(), *((one, True) for one in item.tags), *after.items()) if held]

    def _is_first_sight(self, items: Sequence[Item], at: int) -> bool:
        """A creature is described only when it is first seen."""
        item, following = items[at], items[at + 1 : at + 2]
        described = any(one.key == "described" and not self._texts.is_read(one) for one in following)
        is_creature = any(self._facts.is_creature(one) for one in item.who)
        return item.key == "sighted" and item.phrase.args["status"] == "hostile" and described and is_creature

    def _awaits_roller(self, items: Sequence[Item], at: int) -> bool:
        """Whether it is a job whose roll waits on a question, so that no event yet says who will make it."""
        thing = items[at].phrase.args.get("thing")
        if items[at].key != "used" or not isinstance(thing, Noun) or len(self._scenario.starting_crew) == 1:
            return False
        is_last = all(one.key == "said" or one.entry.tone == "tip" for one in items[at + 1 :])
        return is_last and self._scenario.things[thing.id].check is not None


def _sequel(items: Sequence[Item], at: int) -> Item | None:
    """The next event of its step that is prose about the same characters, even if that is left out."""
    item, who = items[at], nouns_in(items[at].phrase.args.get("who", ()))
    step = takewhile(lambda one: one.entry.step == item.entry.step, islice(items, at + 1, None))
    return next((one for one in step if one.beat.role in PROSE and one.who == who), None)


def _is_like_sound(item: Item, last: Item | None, *fields: str) -> bool:
    if last is None or not item.key == last.key == "heard":
        return False
    return all(last.phrase.args.get(name) == item.phrase.args.get(name) for name in fields)


def _follows_sighting_there(items: Sequence[Item], at: int) -> bool:
    """Whether it is a sighting in the same zone as the one just told, with only a description between them."""
    item = items[at]
    last = next((one for one in reversed(items[:at]) if one.key != "described" and not one.left_out), None)
    if last is None or not item.key == last.key == "sighted":
        return False
    return last.phrase.args["zone"] == item.phrase.args["zone"]


def _precedes_text(items: Sequence[Item], at: int) -> bool:
    return any(one.key == "said" and one.entry.step == items[at].entry.step for one in items[at + 1 :])
