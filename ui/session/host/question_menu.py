"""Words a question and numbers its options, the same way for every front end."""

from collections import Counter
from collections.abc import Collection, Sequence

from engine.core import Option, Phrase, Purpose
from engine.game import Question
from engine.narration import Narrator
from engine.parser import is_follow_up, is_grave, told_apart
from engine.world import View
from ui.session.seat.question import LONG_GROUP, MENU_SIZE, Ask, Choice, percent

_LAST = ("search", "hide", "ping", "wait")
"""What can be done nearly anywhere ends the menu, always in this order."""
_TOGETHER = "accompany"
"""Always on the menu, because co-op players need it often."""
_OBJECTIVE_PURPOSES = (Purpose.TAKE, Purpose.USE, Purpose.TALK)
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
    "covert": (Purpose.COVERT,),
    "trust": (Purpose.TRUST,),
    "other": (Purpose.OTHER, Purpose.WAIT),
    "handing": (),
    "grave": (Purpose.BETRAY,),
}
_GROUP_OF = {purpose: group for group, purposes in _GROUPS.items() for purpose in purposes}


def word_question(question: Question, view: View, narrator: Narrator, numbers: list[str]) -> Ask:
    """`numbers` has the ids of the options that were numbered before. Any others are added to it."""
    shown = _shortlist(question, {goal.target for goal in view.objectives if goal.state == "open" and goal.target})
    on_menu = {option.id for option in shown}
    left_out = [option for option in question.options if option.id not in on_menu]
    group_of = {option.id: _group(option, view) for option in left_out}
    sizes = Counter(group_of.values())
    groups = sorted(_GROUPS, key=lambda group: sizes[group] >= LONG_GROUP)  # folded groups are numbered last
    in_groups = sorted(left_out, key=lambda option: groups.index(group_of[option.id]))
    labels = told_apart({option.id: option.label for option in question.options}, view, narrator)
    if not is_follow_up(question.kind):
        shown = sorted(shown, key=lambda option: _LAST.index(option.id) if option.id in _LAST else -1)
    number_of = {id_: number for number, id_ in enumerate(numbers, 1)}
    for option in (*shown, *in_groups):
        if option.id not in number_of:
            numbers.append(option.id)
            number_of[option.id] = len(numbers)
    choices = tuple(
        _choice(number_of[one.id], one, labels[one.id], narrator)
        for part in (shown, in_groups)
        for one in sorted(part, key=lambda option: number_of[option.id])
    )
    more = tuple(
        (narrator.text("menu-group", group=group), members)
        for group in groups
        if (members := tuple(choice for choice in choices[len(shown) :] if group_of[choice.id] == group))
    )
    terms = (question.seat, question.actor, question.kind, narrator.say(question.text), question.min, question.max)
    refusals = tuple((narrator.say(no.label), narrator.say(no.reason)) for no in question.refusals)
    return Ask(question.id, *terms, choices, choices[: len(shown)], more, refusals)


def _choice(number: int, option: Option, label: Phrase, narrator: Narrator) -> Choice:
    odds, text = option.odds() if option.odds else None, narrator.say(label)
    cost, pool = (narrator.fragment(part) if part else None for part in (option.cost, odds.pool if odds else None))
    chance = odds.chance if odds else None
    notes = [cost, pool, None if chance is None else narrator.text("menu-chance", percent=percent(chance))]
    in_words = f"{number}. {text}" + (f" ({', '.join(filter(None, notes))})" if any(notes) else "")
    return Choice(number, option.id, text, option.purpose, option.zone, option.minor, cost, chance, pool, in_words)


def _group(option: Option, view: View) -> str:
    if option.verb in _HANDING:
        return "handing"
    return "grave" if is_grave(option, view) else _GROUP_OF.get(option.purpose, "other")


def _shortlist(question: Question, sought: Collection[str]) -> Sequence[Option]:
    """When too many matter, each purpose keeps its best, so that three attacks do not crowd out the way to run."""
    options = question.options
    if is_follow_up(question.kind) and len(options) <= MENU_SIZE:
        return options
    wanted = {one.id for one in options if one.thing in sought and one.purpose in _OBJECTIVE_PURPOSES}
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
