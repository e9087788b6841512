"""The enemies' side of a finished game, from the journal entries that no seat was told."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from engine.core import Entry, Noun, Phrase, ZoneId, kind_of, place, say
from engine.world import BorderView, find_route
from ui.session.seat.debrief import EnemyStory, Frame

THOUGHTS = ("mind-changed", "experienced", "habit-changed", "encounter-ended", "phase-changed")
MOST_STORIES = 3
FARTHEST_MISS = 2
"""In zones."""
_ROUTINE = ("post", "patrol", "no-lead", "sweep")
_QUIET_PHASES = ("dread", "near-miss")
_LEADS = ("noise", "lure", "hint", "camera", "call", "scent")
_SIGNS = {"heard", "omen", "sighted", "threatened", "discovered", "ping", "camera-showed"}
_SIGNS |= {"encounter-began", "fight-began", "round-began"}
"""Events by which the crew may have known of an enemy nearby."""
_OF_A_SEARCH = {"prey-near", "fooled", "fighting"}
_OF_A_SEARCH |= {"empty-lure", "lost-prey", "found-hider", "slipped-away", "drawn-off", "ambushed"}
"""The reasons and experiences that the end of a close encounter makes plain."""
_NO_THREAT = ("yielded", "retreating")


def worth_telling(thoughts: Sequence[Entry], hostile: set[Noun]) -> list[Entry]:
    """One Turn's thoughts, without repeats, bystanders' routines, or what the end of an encounter says anyway."""
    searched = {_who(entry) for entry in thoughts if entry.phrase.key == "encounter-ended"}
    kept: list[Entry] = []
    for entry in thoughts:
        is_idle_bystander = _reason(entry) in _ROUTINE and _who(entry) not in hostile
        is_of_search = (_reason(entry) or entry.phrase.args.get("what")) in _OF_A_SEARCH
        is_said_twice = (is_of_search and _who(entry) in searched) or any(_is_same(entry, other) for other in kept)
        phase = entry.phrase.args.get("phase")
        is_empty_phase = phase is not None and (phase in _QUIET_PHASES or not hostile)
        if not (is_idle_bystander or is_said_twice or is_empty_phase):
            kept.append(entry)
    return kept


def enemy_stories(log: Sequence[Entry], frames: Sequence[Frame], ways: Sequence[BorderView]) -> Iterator[EnemyStory]:
    """Of the enemies that had most on their minds, one of each kind, and any other that searched for someone."""
    thoughts = [entry for entry in log if entry.phrase.key in THOUGHTS and _reason(entry) not in _ROUTINE]
    hostile = {one.who for frame in frames for one in frame.positions if one.hostile and not one.crew}
    searchers = {_who(entry) for entry in thoughts if entry.phrase.key == "encounter-ended"}
    busiest: list[Noun] = []
    for who, _ in Counter(map(_who, thoughts)).most_common():
        if who and who in hostile and (who in searchers or kind_of(who.id) not in (kind_of(one.id) for one in busiest)):
            busiest.append(who)
    for who in busiest[:MOST_STORIES]:
        own = [entry for entry in thoughts if _who(entry) == who]
        if lines := (*_leads(own), *_encounters(own), *_nearest_miss(who, frames, _exits(ways)), *_lessons(own)):
            yield EnemyStory(who, lines)


def _leads(own: Sequence[Entry]) -> Iterator[Phrase]:
    reasons = (_reason(entry).removeprefix("lone-") for entry in own)
    if counts := Counter(reason for reason in reasons if reason in _LEADS):
        leads = tuple(say("story-lead", kind=kind, count=count) for kind, count in counts.most_common())
        yield say("story-leads", leads=leads)


def _encounters(own: Sequence[Entry]) -> Iterator[Phrase]:
    outcomes = [entry.phrase.args["outcome"] for entry in own if entry.phrase.key == "encounter-ended"]
    if outcomes:
        yield say("story-encounters", count=len(outcomes), found=outcomes.count("found"))


def _lessons(own: Sequence[Entry]) -> Iterator[Phrase]:
    for args in (entry.phrase.args for entry in own if entry.phrase.key == "habit-changed"):
        yield say("story-lesson", turn=args["turn"], change=args["change"], lesson=args["lesson"])


def _nearest_miss(who: Noun, frames: Sequence[Frame], exits: dict[ZoneId, list[ZoneId]]) -> Iterator[Phrase]:
    """The nearest that it ended a Turn to any of the crew, with no sign of an enemy in that Turn or the one before."""
    misses = [
        (len(route), frame.turn, enemy.zone, mate.who)
        for before, frame in pairwise([*frames[:1], *frames])
        if not any(line.kind in _SIGNS for line in (*before.lines, *frame.lines))
        for enemy in frame.positions
        if enemy.who == who and enemy.doing and enemy.doing.args["state"] not in _NO_THREAT
        for mate in frame.positions
        if mate.crew and not mate.hostile
        if (route := find_route(enemy.zone, mate.zone.__eq__, exits.__getitem__))
    ]
    if misses and (nearest := min(misses, key=lambda miss: miss[0]))[0] <= FARTHEST_MISS:
        apart, turn, zone, mate = nearest
        yield say("story-nearest", apart=apart, turn=turn, zone=place(zone), target=mate)


def _exits(ways: Sequence[BorderView]) -> dict[ZoneId, list[ZoneId]]:
    exits: defaultdict[ZoneId, list[ZoneId]] = defaultdict(list)
    for one, other in (border.between for border in ways):
        exits[one].append(other)
        exits[other].append(one)
    return exits


def _who(entry: Entry) -> Noun | None:
    who = entry.phrase.args.get("who")
    return who if isinstance(who, Noun) else None


def _reason(entry: Entry) -> str:
    reason = entry.phrase.args.get("reason")
    return reason.key.removeprefix("reason-") if isinstance(reason, Phrase) else ""


def _is_same(entry: Entry, other: Entry) -> bool:
    """The same reason is not given again from each zone along the way."""
    return entry.phrase.key == other.phrase.key and {**entry.phrase.args, "zone": 0} == {**other.phrase.args, "zone": 0}
