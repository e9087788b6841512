"""Tells several events as one. Each function takes the items that are still to be told, and leaves some out."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from engine.core import SOMETHING, ActorId, Noun, Phrase, Prose, Sayable, Word, kind_of
from engine.narration.items import Item, nouns_in

_MAY_REPEAT = ("item", "zone")
_UNTOLD_FIELDS = ("dice", "why")


def keep_last(items: Sequence[Item]) -> None:
    latest: dict[object, Item] = {}
    for item in items:
        if item.entry.tone == "heading":
            latest.clear()
        elif item.beat.last:
            if earlier := latest.get((item.key, item.who)):
                earlier.left_out = True
                for name in (one for one in item.beat.merges if one != "who"):
                    both = (*nouns_in(earlier.phrase.args[name]), *nouns_in(item.phrase.args[name]))
                    item.phrase = Phrase(item.key, {**item.phrase.args, name: tuple(dict.fromkeys(both))})
            latest[item.key, item.who] = item


def merge_runs(items: Sequence[Item], where: Mapping[ActorId, Noun]) -> None:
    """Of the others' runs only the end is told: not at all if it is the start, and once for all who end up there."""
    runs: list[Item] = []
    where = dict(where)
    for at, item in enumerate(items):
        if item.entry.tone == "heading":
            runs.clear()
        if item.key != "moved":
            continue
        who, zone = nouns_in(item.phrase.args["who"]), nouns_in(item.phrase.args["zone"])[-1]
        is_round_trip = all(where.get(one.id) == zone for one in who) and zone != item.phrase.args["zone"]
        where |= {one.id: zone for one in who}
        if item.is_players or item.key_with_form != "moved-run" or SOMETHING in who:
            continue
        item.phrase = Phrase(item.key, {**item.phrase.args, "zone": zone})
        first = next((one for one in reversed(runs) if one.phrase.args["zone"] == zone), None)
        if is_round_trip:
            item.left_out = True
        elif first and _run_together(first, item) and not _names_any(items[_place_of(first, items) : at], who):
            _list_with(first, item)
        else:
            runs.append(item)


def _run_together(one: Item, other: Item) -> bool:
    return (one.is_crew and other.is_crew) or len({kind_of(noun.id) for noun in (*one.who, *other.who)}) == 1


def merge_speeches(items: Sequence[Item]) -> None:
    """What an author has one character say twice running is one speech."""
    first: Item | None = None
    for item in items:
        text = item.phrase.args.get("text")
        if item.key != "spoke" or item.beat.role != "line" or not isinstance(text, Prose):
            first = None
        elif first and _is_same_speech(first, item) and (both := _joined(first.phrase.args["text"], text)):
            first.phrase, item.left_out = Phrase(first.key, {**first.phrase.args, "text": both}), True
        else:
            first = item


def _is_same_speech(one: Item, other: Item) -> bool:
    return (one.who, one.entry.step, one.entry.tone) == (other.who, other.entry.step, other.entry.tone)


def _joined(first: Word, second: Prose) -> Prose | None:
    """`None` unless both are in the same languages, and give their placeholders the same values."""
    if not isinstance(first, Prose) or (first.by_language.keys(), first.roles) != (
        second.by_language.keys(),
        second.roles,
    ):
        return None
    texts = {language: f"{text.strip()} {second.by_language[language]}" for language, text in first.by_language.items()}
    return Prose(texts, first.roles)


def merge_volleys(items: Sequence[Item]) -> None:
    """One attack of the volley stands for all: the last, unless it failed and an earlier one did not."""
    kept: list[Item] = []
    for _, group in groupby(items, lambda item: item.entry.step):
        step = list(group)
        if not (kept and _is_attack(step) and _continues(kept, step)):
            kept = step if _is_attack(step) else []
            continue
        attackers = (*nouns_in(kept[0].phrase.args["who"]), *step[0].who)
        is_worse = step[1].beat.role == "failure" and kept[1].beat.role != "failure"
        kept, dropped = (kept, step[:2]) if is_worse else (step, kept)
        for item in dropped:
            item.left_out = True
        for item in (item for item in kept[:2] if item.who == kept[0].who and len(set(attackers)) > 1):
            item.phrase = Phrase(item.key, {**item.phrase.args, "who": tuple(dict.fromkeys(attackers))})
        if step[2:]:  # what came of this attack, such as a panic, must not be told before the volley
            kept = []


def _is_attack(step: Sequence[Item]) -> bool:
    """Whether it is a volley's kind of attempt with its outcome, between others than the players."""
    roles, target = [item.beat.role for item in step[:2]], nouns_in(step[0].phrase.args.get("target", ()))
    is_anonymous = SOMETHING in (*step[0].who, *target)
    is_players = step[0].is_players or any(one.id in step[0].entry.played for one in target)
    is_whole = roles in (["attempt", "success"], ["attempt", "failure"])
    return step[0].beat.volley and is_whole and not is_players and not is_anonymous


def _continues(earlier: Sequence[Item], step: Sequence[Item]) -> bool:
    attempt, outcome, *rest = earlier
    is_plain = not rest and (outcome.beat.role == "failure" or outcome.beat.volley)
    is_alike = attempt.key == step[0].key and attempt.phrase.args["target"] == step[0].phrase.args["target"]
    # An author's text is written for one attacker.
    return is_plain and is_alike and ("text" not in attempt.phrase.args or attempt.who == step[0].who)


def _place_of(item: Item, items: Sequence[Item]) -> int:
    return next(at for at, one in enumerate(items) if one is item)


def _names_any(items: Sequence[Item], actors: Sequence[Noun]) -> bool:
    return any(one in actors for item in items for word in item.phrase.args.values() for one in nouns_in(word))


def _list_with(first: Item, item: Item) -> None:
    who = (*nouns_in(first.phrase.args["who"]), *nouns_in(item.phrase.args["who"]))
    first.phrase, item.left_out = Phrase(first.key, {**first.phrase.args, "who": who}), True


def merge_alike(items: Sequence[Item]) -> None:
    """Lists the one field in which events in a row differ."""
    told: list[Item] = []
    for item in items:
        if told and item.key in told[-1].beat.before and told[-1].who == item.who and not item.is_players:
            told.pop().left_out = True
        reaches_back = item.beat.merges == ("who",) and not item.beat.alike
        same_step = _since_moving(item, told) if reaches_back else []
        pairs = ((one, name) for one in (*same_step, *told[-1:]) for name in item.beat.merges)
        if pair := next(((one, name) for one, name in pairs if _differ_only_in(name, one, item)), None):
            first, name = pair
            both = (*_parts(first.phrase.args[name]), *_parts(item.phrase.args[name]))
            merged = both if name in _MAY_REPEAT else tuple(dict.fromkeys(nouns_in(both)))
            first.phrase, item.left_out = Phrase(first.key, {**first.phrase.args, name: merged}), True
        else:
            told.append(item)


def _since_moving(item: Item, told: Sequence[Item]) -> list[Item]:
    """The earlier events of its step, but for those from before its character moved."""
    step = [one for one in told if one.entry.step == item.entry.step]
    moves = (at for at, one in enumerate(step) if one.key == "moved" and _names_any([one], item.who))
    return step[max(moves, default=0) :]


def _differ_only_in(field: str, one: Item, other: Item) -> bool:
    if one.key_with_form != other.key_with_form or (field == "who" and not _can_be_listed(one, other)):
        return False
    ignored = (field, *_UNTOLD_FIELDS)
    told = (name for name, word in one.phrase.args.items() if name not in ignored and not isinstance(word, int))
    return all(one.phrase.args[name] == other.phrase.args.get(name) for name in told)


def _can_be_listed(one: Item, other: Item) -> bool:
    """A player may be "you", "something" cannot be counted, and crew and others do nothing together."""
    kinds = {kind_of(noun.id) for noun in (*one.who, *other.who)}
    is_mixed = one.is_crew != other.is_crew or (one.beat.alike and len(kinds) > 1)
    return not (is_mixed or one.is_players or other.is_players or SOMETHING in (*one.who, *other.who))


def _parts(word: Word) -> tuple[Sayable, ...]:
    return word if isinstance(word, tuple) else (word,) if isinstance(word, Sayable) else ()
