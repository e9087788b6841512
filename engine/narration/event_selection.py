"""Decides which events are told, and in what order."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, islice, takewhile

from msgspec.structs import replace

from engine.core import Phrase, actors_in
from engine.narration.abductions import merge_abductions
from engine.narration.beats import PROSE, Beat
from engine.narration.crowds import merge_crowds
from engine.narration.items import JOBS, Item, nouns_in
from engine.narration.long_turns import shorten
from engine.narration.memory import ReaderMemory
from engine.narration.merging import keep_last, merge_alike, merge_runs, merge_speeches, merge_volleys

_ASIDES = ("reaction", "figure", "trivial")


def select(items: Sequence[Item], memory: ReaderMemory, is_wanted: Callable[[Item], bool]) -> list[Item]:
    """Only the items that are wanted are merged."""
    chosen: list[Item] = []
    merge_abductions(items)
    for _, group in groupby(_turns_first(list(_without_empty_turns(items))), lambda item: item.entry.step):
        step = list(group)
        for at, item in enumerate(step):
            if item.beat.unless:
                later = _within_attempt(item, step[at + 1 :])
                item.is_superseded = any(_supersedes(one, item, item.beat.unless) for one in later)
                item.left_out |= item.is_superseded
            if item.beat.after:
                earlier = _within_attempt(item, reversed(step[:at]))
                item.left_out |= any(_supersedes(one, item, item.beat.after) for one in earlier)
            if item.beat.own:
                item.left_out |= not _follows_own_attempt(item, step[:at])
        if step[0].key == "said" and step[0].entry.cause == "trigger":
            chosen.insert(_end_of_text(chosen), step.pop(0))
        chosen += _outcomes_first(step)

    def told() -> list[Item]:
        return [one for one in chosen if not one.left_out and one.beat.role in (*PROSE, "line") and is_wanted(one)]

    _drop_known_trails(told(), memory)
    _drop_undone(told())
    _drop_restatements(told(), memory)
    keep_last(told())
    merge_crowds(told())
    merge_alike(told())
    merge_alike(told())  # each one's walk is now whole, so those who took the same one can be listed
    merge_runs(told(), memory.known.where)
    merge_volleys(told())
    shorten(told(), memory.told_this_turn)
    merge_speeches(told())
    return chosen


def _without_empty_turns(items: Sequence[Item]) -> Iterator[Item]:
    """A Turn in which there was only walking has a figure for a heading, so that the walk can be one sentence."""
    for at, item in enumerate(items):
        following = islice(items, at + 1, None)
        later = (one.key for one in following if one.key != "moved" and one.beat.role != "trivial")
        if item.key != "turn-began" or next(later, None) != item.key:
            yield item
        else:
            phrase = Phrase("turn-passed", item.phrase.args)
            yield Item(replace(item.entry, phrase=phrase, tone="mechanics"), Beat("figure"), phrase)


def _turns_first(items: list[Item]) -> list[Item]:
    """A fight that begins as a Turn ends is headed in the new Turn, and not left with nothing under it."""
    start: int | None = None
    for at, item in enumerate(items):
        if item.key == "turn-began" and start is not None:
            items.insert(start, items.pop(at))
        if item.key in ("fight-began", "peril-began"):
            start = at
        elif item.key != "spoke" and item.beat.role not in ("figure", "trivial"):
            start = None
    return items


def _drop_restatements(items: Sequence[Item], memory: ReaderMemory) -> None:
    """The rules may put a character again in the state that they are in."""
    lasting = memory.lasting
    for item in items:
        if item.key == "turn-began":
            lasting.clear()
        state = (item.key, item.beat.form(item.phrase), item.beat.lasts_until)
        for id_ in actors_in(item.phrase.args.values()):
            if lasting.get(id_) == state:
                item.left_out = True
            elif id_ in lasting and {item.key, item.key_with_form} & {lasting[id_][0], *lasting[id_][2]}:
                del lasting[id_]
        if item.beat.lasts_until:
            lasting |= {one.id: state for one in item.who if one.id}


def _drop_known_trails(items: Sequence[Item], memory: ReaderMemory) -> None:
    """A companion who rejoins the players may find the trail of something that they watched leave."""
    for item in takewhile(lambda one: one.key != "moved" or not one.is_players, items):
        if item.key == "trail-elsewhere":
            places = [memory.known.where.get(id_) for id_ in item.entry.played]
            item.left_out |= item.phrase.args["zone"] in places


def _drop_undone(items: Sequence[Item]) -> None:
    """A panic that is calmed at once, or a weapon dropped and picked up again, changes nothing."""
    for at, item in enumerate(items):
        if not item.beat.undone_by or item.is_players or len(item.who) != 1:
            continue
        for later in items[at + 1 :]:
            if later.key == "spoke":  # somebody's words may be about it without naming it
                break
            if item.who[0].id in actors_in(later.phrase.args.values()):
                if _undoes(later, item):
                    item.left_out = later.left_out = True
                break


def _undoes(other: Item, item: Item) -> bool:
    is_listed = other.key in item.beat.undone_by or other.key_with_form in item.beat.undone_by
    is_theirs = nouns_in(other.phrase.args.get("target", item.who)) == item.who
    is_same_item = other.phrase.args.get("item") == item.phrase.args.get("item")
    return is_listed and is_theirs and is_same_item and not other.is_players


def _within_attempt(item: Item, others: Iterable[Item]) -> Iterable[Item]:
    """A step may hold several attacks, and the outcome of one does not make another's redundant."""
    is_outcome = item.beat.role in ("success", "failure")
    return takewhile(lambda one: one.beat.role != "attempt", others) if is_outcome else others


def _end_of_text(chosen: Sequence[Item]) -> int:
    """Where a trigger's text goes: before any reactions to an author's text, which it may continue."""
    tail = list(takewhile(lambda one: one.beat.role in _ASIDES, reversed(chosen)))
    at = len(chosen) - len(tail)
    is_interrupted = at and chosen[at - 1].key == "said" and any(one.beat.role == "reaction" for one in tail)
    return at if is_interrupted else len(chosen)


def _supersedes(other: Item, item: Item, keys: Sequence[str]) -> bool:
    is_listed = other.key in keys or other.key_with_form in keys
    is_theirs = item.who in (other.who, nouns_in(other.phrase.args.get("target", ())))
    return is_listed and (is_theirs or not item.who or not other.who)


def _follows_own_attempt(item: Item, earlier: Sequence[Item]) -> bool:
    rolls = [one for one in earlier if one.beat.role == "roll"]
    if rolls and any(one.key in JOBS for one in earlier):
        return rolls[0].who == item.who
    deeds = [one for one in earlier if one.beat.role in PROSE and one.beat.role != "reaction"]
    return any(one.beat.role == "attempt" and one.who == item.who for one in deeds[-1:])


def _outcomes_first(step: Sequence[Item]) -> list[Item]:
    """The rules settle a roll's panic before its result. A story gives the result first."""
    ordered: list[Item] = []
    for item in step:
        at = len(ordered)
        if item.beat.role in ("success", "failure") or item.key == "said":
            while at and ordered[at - 1].beat.role in _ASIDES:
                at -= 1
        ordered.insert(at, item)
    return ordered
