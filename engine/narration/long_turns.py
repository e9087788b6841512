"""Leaves out of a Turn that is already long what changes nothing, so that the Turn fits a page."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from engine.core import Noun, Phrase, Prose
from engine.narration.beats import PROSE
from engine.narration.items import Item, nouns_in

LONG_TURN = 6
"""In sentences."""
_LONG_SENTENCE = 120
"""In characters."""
_BANTER = ("danger", "fight", "hid", "killed", "loss", "missed", "panicked", "relief", "sighted", "wounded")
"""The occasions of the stock remarks that tell the player nothing."""


def shorten(items: Sequence[Item], told_before: int) -> None:
    """`items` are those still to be told, with the headings. `told_before` counts this Turn's earlier sentences."""
    told, is_blank = told_before, True
    directed: tuple[Noun, ...] = ()
    for _, group in groupby(items, lambda item: item.entry.step):
        step = list(group)
        if any(item.key == "turn-began" for item in step):
            told = 0
        elif told >= LONG_TURN:
            # A reply or a Round keeps its first sentence, or it would seem that nothing had happened.
            # So does someone whom a player has just told to act.
            for item in _needless(step, keeps_deeds=is_blank or any(one.who == directed for one in step if one.who)):
                item.left_out = True
        for item in (item for item in step if not item.left_out):
            item.is_crowded = told >= LONG_TURN
            told += length_of(item)
            is_blank = item.entry.tone == "heading"
            directed = (
                nouns_in(item.phrase.args.get("target", ())) if item.is_players and item.beat.role == "prose" else ()
            )


def length_of(item: Item) -> int:
    """In sentences of the usual length, and the same in every language."""
    if item.beat.role not in PROSE and item.entry.tone != "speech":
        return 0
    text = item.phrase.args.get("text")
    return 1 + (min(map(len, text.by_language.values())) // _LONG_SENTENCE if isinstance(text, Prose) else 0)


def _needless(step: Sequence[Item], *, keeps_deeds: bool) -> Iterator[Item]:
    speeches = [item for item in step if item.key == "spoke"]
    if _is_banter(speeches):
        yield from speeches
    elif speeches:  # they may be about anything in the step
        return
    slight = [item for item in step if item.beat.slight and not item.is_players]
    deeds = [item for item in step if item.beat.role in PROSE and not any(item is one for one in slight)]
    if deeds or not keeps_deeds:
        yield from slight
    if not keeps_deeds and _is_idle_attack(deeds):
        yield from deeds
    yield from (item for item, following in pairwise(step) if (item.key, following.key) == ("heard", "sighted"))


def _is_banter(speeches: Sequence[Item]) -> bool:
    """An exchange goes whole or not at all, and none goes that has an author's line in it."""
    keys = [text.key for item in speeches if isinstance(text := item.phrase.args["text"], Phrase)]
    return bool(keys) and len(keys) == len(speeches) and keys[0].startswith(tuple(f"remark_{one}_" for one in _BANTER))


def _is_idle_attack(deeds: Sequence[Item]) -> bool:
    """Whether they are an attack between others than the players, and its failure."""
    if len(deeds) < 2 or not deeds[0].beat.volley or deeds[0].beat.role != "attempt":
        return False
    if "text" in deeds[0].phrase.args:  # a creature that misses also loses any hold that it had
        return False
    named = (one for item in deeds for word in item.phrase.args.values() for one in nouns_in(word))
    is_players = any(one.section == "actors" and one.id in deeds[0].entry.played for one in named)
    return not is_players and all(item.beat.role == "failure" for item in deeds[1:])
