"""The waiting question in words, numbered the same way in every front end."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count

from engine.core import ActorId, Odds, Option, Phrase, Purpose, SeatId
from engine.game import Question
from engine.narration import Narrator
from engine.parser import is_follow_up, is_grave, told_apart
from engine.world import View

MENU_SIZE = 9
_STEADY = {"search": 6, "hide": 7, "ping": 8, "wait": 9}
"""What can be done nearly anywhere keeps its number from one prompt to the next."""
_LONG = 7
_TOGETHER = "accompany"
"""Friends at one keyboard should not have to look for the way to move as one."""
_ERRANDS = (Purpose.TAKE, Purpose.USE, Purpose.TALK)
_FIRST = (Purpose.MOVE, Purpose.USE, Purpose.TALK, Purpose.SCAN, Purpose.EXAMINE)
"""In stealth these come before what can be done anywhere, such as searching or shutting a door."""
_HANDING = ("drop", "give", "borrow")

_GROUPS = {
    "fight": (Purpose.ATTACK, Purpose.FINISH, Purpose.PREPARE, Purpose.DEFEND, Purpose.READY),
    "move": (Purpose.MOVE, Purpose.APPROACH, Purpose.WITHDRAW, Purpose.PACE),
    "doors": (Purpose.OPEN, Purpose.SHUT, Purpose.PEEK),
    "around": (Purpose.EXAMINE, Purpose.USE, Purpose.SEARCH, Purpose.SCAN, Purpose.HIDE, Purpose.TAKE, Purpose.LURE),
    "crew": (Purpose.TREAT, Purpose.CALM, Purpose.REST, Purpose.TALK),
    "orders": (Purpose.ORDER,),
    "other": (Purpose.OTHER, Purpose.WAIT),
    "handing": (),
    "grave": (Purpose.BETRAY,),
}
_GROUP_OF = {purpose: group for group, purposes in _GROUPS.items() for purpose in purposes}


class Choice:
    """An option in words. Its odds are worked out only when they are read."""

    def __init__(self, number: int, option: Option, label: Phrase, narrator: Narrator) -> None:
        self.number = number
        self.option = option
        self.id = option.id
        self.label = narrator.say(label)
        self.minor = option.minor
        self._narrator = narrator

    @property
    def cost(self) -> str | None:
        return self._narrator.fragment(self.option.cost) if self.option.cost else None

    @property
    def chance(self) -> float | None:
        return self._odds.chance if self._odds else None

    @property
    def pool(self) -> str | None:
        return self._narrator.fragment(self._odds.pool) if self._odds else None

    @property
    def in_words(self) -> str:
        """With its number, cost and odds."""
        odds = None if self.chance is None else self._narrator.text("menu-chance", percent=percent(self.chance))
        notes = ", ".join(filter(None, (self.cost, self.pool, odds)))
        return f"{self.number}. {self.label}" + (f" ({notes})" if notes else "")

    @cached_property
    def _odds(self) -> Odds | None:
        return self.option.odds() if self.option.odds else None


@dataclass(frozen=True, slots=True)
class Ask:
    id: int
    seat: SeatId
    actor: ActorId
    kind: str
    text: str
    min: int
    max: int
    choices: tuple[Choice, ...]
    """All of them, by number."""
    menu: tuple[Choice, ...]
    more: tuple[tuple[str, tuple[Choice, ...]], ...]
    """Those that the menu leaves out, under headings."""
    refusals: tuple[tuple[str, str], ...]
    """What cannot be done now, and why."""

    def is_folded(self, group: Sequence[Choice]) -> bool:
        """Whether the list of further choices is to give only this group's heading, until it is asked for."""
        return len(self.choices) > 3 * MENU_SIZE and len(group) >= _LONG


def word_question(question: Question, id_: int, view: View, narrator: Narrator) -> Ask:
    shown = _shortlist(question, {goal.target for goal in view.objectives if goal.state == "open" and goal.target})
    on_menu = {option.id for option in shown}
    left_out = [option for option in question.options if option.id not in on_menu]
    group_of = {option.id: _group(option, view) for option in left_out}
    sizes = Counter(group_of.values())
    groups = sorted(_GROUPS, key=lambda group: sizes[group] >= _LONG)  # so that those on view are numbered in a run
    tucked = sorted(left_out, key=lambda option: groups.index(group_of[option.id]))
    labels = told_apart({option.id: option.label for option in question.options}, view, narrator)
    numbered = _numbered(shown, {} if is_follow_up(question.kind) else _STEADY)
    numbered += enumerate(tucked, max((number for number, _ in numbered), default=0) + 1)
    choices = tuple(Choice(number, one, labels[one.id], narrator) for number, one in numbered)
    more = tuple(
        (narrator.text("menu-group", group=group), members)
        for group in groups
        if (members := tuple(choice for choice in choices[len(shown) :] if group_of[choice.id] == group))
    )
    terms = (question.seat, question.actor, question.kind, narrator.say(question.text), question.min, question.max)
    refusals = tuple((narrator.say(no.label), narrator.say(no.reason)) for no in question.refusals)
    return Ask(id_, *terms, choices, choices[: len(shown)], more, refusals)


def percent(chance: float) -> int:
    """What is neither certain nor impossible is never rounded to look so."""
    return round(chance * 100) if chance in (0, 1) else min(99, max(1, round(chance * 100)))


def can_stand(kind: str) -> bool:
    """Whether one answer could serve for every question of this kind."""
    return is_follow_up(kind) and kind not in ("keypad", "send", "assign", "lend", "betray")


def _numbered(shown: Sequence[Option], steady: Mapping[str, int]) -> list[tuple[int, Option]]:
    """Those with a steady number have it, and the rest take what is left, from 1."""
    fixed = {steady[option.id]: option for option in shown if option.id in steady}
    free = (number for number in count(1) if number not in fixed)
    others = {next(free): option for option in shown if option.id not in steady}
    return sorted((fixed | others).items())


def _group(option: Option, view: View) -> str:
    if option.verb in _HANDING:
        return "handing"
    return "grave" if is_grave(option, view) else _GROUP_OF.get(option.purpose, "other")


def _shortlist(question: Question, sought: Collection[str]) -> Sequence[Option]:
    """When too many matter, each purpose keeps its best, so that three attacks do not crowd out the way to run."""
    options = question.options
    if is_follow_up(question.kind) and len(options) <= MENU_SIZE:
        return options
    wanted = {one.id for one in options if one.thing in sought and one.purpose in _ERRANDS}
    major = [one for one in options if not one.minor or one.id in wanted or one.verb == _TOGETHER] or options
    by_merit = sorted(major, key=lambda option: -option.merit)

    places = {Purpose.MOVE: 6 if question.kind == "turn" else 3, Purpose.USE: 3, Purpose.TALK: 4, Purpose.EXAMINE: 3}

    def urgency(option: Option) -> tuple[bool, int]:
        peers = [other.id for other in by_merit if other.purpose is option.purpose]
        way_out = option.purpose is Purpose.WAIT or option.verb in ("cancel", "done")
        return not (way_out or option.id in wanted), peers.index(option.id) // places.get(option.purpose, 1)

    first = _FIRST if question.kind == "turn" else ()
    ranked = sorted(by_merit, key=lambda one: first.index(one.purpose) if one.purpose in first else len(first))
    kept = {option.id for option in sorted(ranked, key=urgency)[:MENU_SIZE]}
    return [option for option in major if option.id in kept]
