"""Tells as one move a creature's and that of the captive whom it drags."""

from collections.abc import Sequence
from itertools import groupby

from engine.core import Phrase
from engine.narration.items import Item, nouns_in


def merge_abductions(items: Sequence[Item]) -> None:
    """The rules move the captor first, so the captive loses sight of it, hears it, and sees it again."""
    for _, group in groupby(items, lambda item: item.entry.step):
        step = list(group)
        moves = [item for item in step if item.key == "moved"]
        if len(moves) == 1 and _is_carried_by_the_unseen(moves[0], step):
            moves[0].phrase = Phrase("moved", {**moves[0].phrase.args, "manner": "carried"})
        if len(moves) != 2 or not _is_abduction(*moves):
            continue
        captor, captive = moves
        captor.phrase = Phrase("moved", {**captor.phrase.args, "manner": "dragging", "target": captive.who[0]})
        captive.left_out = True
        for item in step:
            if item.key == "sighted":
                others = tuple(one for one in nouns_in(item.phrase.args["who"]) if one not in captor.who)
                item.phrase = Phrase(item.key, {**item.phrase.args, "who": others or item.who})
                item.left_out |= not others
            item.left_out |= item.key == "heard"


def _is_carried_by_the_unseen(move: Item, step: Sequence[Item]) -> bool:
    """In an enemy's go, with no attack or author's text to account for it."""
    is_unexplained = not any(item.beat.role == "attempt" or item.key in ("said", "dragged") for item in step)
    return move.key_with_form == "moved-forced" and move.is_crew and move.entry.cause == "enemies" and is_unexplained


def _is_abduction(first: Item, second: Item) -> bool:
    is_together = first.phrase.args["zone"] == second.phrase.args["zone"]
    return is_together and not first.is_crew and first.key_with_form != second.key_with_form == "moved-forced"
