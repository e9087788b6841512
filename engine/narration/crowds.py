"""Tells as one walk the enemies who come into sight and leave it by the same way, one after another."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.core import Phrase, kind_of
from engine.narration.items import Item, nouns_in


def merge_crowds(items: Sequence[Item]) -> None:
    """`items` are those still to be told."""
    for route, group in groupby(_passages(items), _route):
        pairs = list(group)
        if route is None or len(pairs) < 2:
            continue
        sighting, move = pairs[0]
        who = tuple(dict.fromkeys(one for _, walk in pairs for one in walk.who))
        zones = (*nouns_in(sighting.phrase.args["zone"]), *nouns_in(move.phrase.args["zone"]))
        for item in (item for pair in pairs for item in pair):
            item.left_out = item is not move
        move.phrase = Phrase(move.key, {**move.phrase.args, "who": who, "zone": zones})


def _passages(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    """Each sighting together with the move that follows it, and every other item alone."""
    at = 0
    while at < len(items):
        pair = items[at : at + 2]
        is_passage = [one.key for one in pair] == ["sighted", "moved"] and pair[0].who == pair[1].who
        size = 2 if is_passage and pair[0].key_with_form == "sighted-hostile" else 1
        yield pair[:size]
        at += size


def _route(passage: Sequence[Item]) -> object:
    if len(passage) < 2:
        return None
    sighting, move = passage
    return kind_of(move.who[0].id), sighting.phrase.args["zone"], move.phrase.args["zone"], move.key_with_form
