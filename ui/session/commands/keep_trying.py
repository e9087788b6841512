"""`keep resting`, `keep trying`: one action, Turn after Turn, until it is done or there is danger."""

from contextlib import suppress
from copy import copy

from engine.core import AnswerError, Option, Purpose, say
from engine.parser import Answers, is_question, words_of
from ui.session.commands.input import Input, parser_for
from ui.session.commands.interruptions import is_danger
from ui.session.host.answering import answer
from ui.session.host.client import Client

MAX_TURNS = 5
_TRIED_UNTIL_DONE = (Purpose.USE, Purpose.TREAT, Purpose.CALM, Purpose.OPEN)


def action_to_keep_up(client: Client, line: str) -> Option | None:
    """The option that the whole line asks to have repeated, if it does."""
    question, words = client.question, words_of(line)
    if question is None or question.kind != "turn":
        return None
    parser = parser_for(client, copy(client.seat_state.memory))
    opening = next((one for one in parser.lexicon.phrases("parser-keep-on") if words[: len(one)] == one), None)
    if is_question(parser.lexicon, line):
        return None
    with suppress(AnswerError):
        if words in parser.lexicon.phrases("parser-keep-trying"):
            intent, rest = parser.repeat(), ""
        elif opening:
            intent, rest = parser.read(" ".join(line.split()[len(opening) :]))
        else:
            return None
        meant = (one for one in question.options if intent == Answers.singly(one.id) and not rest)
        return next((one for one in meant if _is_worth_repeating(client, one)), None)
    return None


def _is_worth_repeating(client: Client, option: Option) -> bool:
    """A thing that can be used again and again is never done, so it is used once."""
    thing = client.live.game.adventure.scenario.things.get(option.thing or "")
    may_fail = option.purpose in _TRIED_UNTIL_DONE and option.odds is not None
    return option.purpose in (Purpose.REST, Purpose.WAIT) or (may_fail and not (thing and thing.repeat == "always"))


def keep_up(typed: Input, option: Option) -> None:
    client, live = typed.client, typed.live
    actor = client.view.actor
    client.seat_state.memory.last = option.id
    with typed.acting(option.label):
        for _ in range(MAX_TURNS):
            read = len(live.game.journal)
            answer(client, [option.id])
            question, told = client.question, client.told_since(read)
            if question is None or (question.kind, question.actor) != ("turn", actor):
                return
            is_needed = any(one.id == option.id and not one.minor and one.merit >= 0 for one in question.options)
            if not is_needed or is_danger(told, client.view) or any(one.tone == "tip" for one in told):
                return
        typed.tell(say("persistence-limit", turns=MAX_TURNS), tone="mechanics")
