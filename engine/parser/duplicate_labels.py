"""Choices that would read alike, told apart by what the player can see of them."""

from collections.abc import Callable, Mapping, Sequence
from textwrap import shorten

from engine.core import Noun, Phrase, Prose, Sayable, say
from engine.narration.narrator import Narrator
from engine.parser.memory import nouns_in
from engine.world.deck_plan_layout import Spot, bearing
from engine.world.view import View

_LONGEST_MARK = 28


def told_apart(labels: Mapping[str, Phrase], view: View, narrator: Narrator) -> dict[str, Phrase]:
    """By option id. An id is no help to a player, and may give away what a thing really is."""
    alike: dict[str, list[str]] = {}
    for id_, label in labels.items():
        alike.setdefault(narrator.say(label), []).append(id_)
    told = dict(labels)
    for ids in alike.values():
        if len(ids) > 1:
            marks = _marks([labels[id_] for id_ in ids], view, narrator)
            told |= {
                id_: say("parser-told-apart", label=labels[id_], mark=mark)
                for id_, mark in zip(ids, marks, strict=True)
            }
    return told


def _marks(labels: Sequence[Phrase], view: View, narrator: Narrator) -> Sequence[Sayable]:
    """How they look, or else which way they lie, or else their order."""
    ways: tuple[Callable[[Noun, View], Sayable | None], ...] = (_looks, _direction)
    for nouns in zip(*map(nouns_in, labels), strict=False):
        for way in ways:
            texts = [narrator.fragment(told) if (told := way(noun, view)) else "" for noun in nouns]
            marks = _differences(texts) if way is _looks else texts
            if all(marks) and len(set(marks)) == len(labels):
                return [Prose({"": mark}) for mark in marks]
    return [say("parser-nth", number=number) for number in range(1, len(labels) + 1)]


def _looks(noun: Noun, view: View) -> Sayable | None:
    return next((sight.text for sight in view.here.sights if sight.name == noun), None)


def _direction(noun: Noun, view: View) -> Phrase | None:
    spots = {zone.name: Spot(zone.x, zone.y, zone.deck) for zone in view.zones}
    if noun not in spots or view.here.name not in spots:
        return None
    return say("look-bearing", bearing=bearing(spots[view.here.name], spots[noun]))


def _differences(texts: Sequence[str]) -> list[str]:
    """Each from where they part: "It is red." and "It is blue." come to "red" and "blue"."""
    words = [text.split() for text in texts]
    shared = next((at for at, column in enumerate(zip(*words, strict=False)) if len(set(column)) > 1), 0)
    return [shorten(" ".join(one[shared:]).rstrip("."), _LONGEST_MARK, placeholder="...") for one in words]
