"""A typed line: its commands read and carried out one after another."""

from collections.abc import Collection
from copy import copy

from engine.core import AnswerError, BulkheadError, say
from engine.parser import Answers, Command, Incomplete, Intent, LookAt, Remark, Travel, Which, Wondering, is_question
from ui.session.commands import information
from ui.session.commands.chat import carry_out_chat
from ui.session.commands.command_table import run_command
from ui.session.commands.flight import asks_to_flee, take_flight
from ui.session.commands.input import Input, parser_for
from ui.session.commands.interruptions import NewsWatch
from ui.session.commands.keep_trying import action_to_keep_up, keep_up
from ui.session.seat import reports

MAX_CHAIN = 30
_NO_CHANGE = {"swap": "keep"}
"""By kind, the answer to a question that a player may simply pass over."""


def carry_out_line(typed: Input, line: str, screens: Collection[str]) -> None:
    """A chain goes as far as it can. Only a first command that fails is an error."""
    if carry_out_chat(typed, line):
        return
    if option := action_to_keep_up(typed.client, line):
        keep_up(typed, option)
        return
    if asks_to_flee(typed.client, line):
        take_flight(typed)
        return
    if _goes_past_question(typed, line):
        line = f"{_NO_CHANGE[typed.live.asked(typed.client.viewer).kind]}; {line}"
    watch = NewsWatch(typed.client)
    for done in range(MAX_CHAIN):
        question = typed.live.game.question
        try:
            if done and question and not typed.client.question:
                raise AnswerError("parser-interrupted")
            intent, line = _read(typed, line)
            if done and isinstance(intent, Answers | Travel) and watch.has_news():
                raise AnswerError("queue-cancelled")
            _carry_out(typed, intent, screens)
        except BulkheadError as error:
            if not done:
                raise
            typed.tell(say("parser-stopped", reason=error.phrase), tone="mechanics")
            return
        asked_back = isinstance(intent, Which | Incomplete)
        if not line or typed.screen or asked_back or (question and typed.live.game.result):
            return
    typed.tell(say("parser-stopped", reason=say("parser-chain-limit", limit=MAX_CHAIN)), tone="mechanics")


def _goes_past_question(typed: Input, line: str) -> bool:
    """Whether the player has already moved on to what they want to do."""
    question = typed.client.question
    if question is None or question.kind not in _NO_CHANGE:
        return False
    parser = parser_for(typed.client, copy(typed.client.seat_state.memory))
    try:
        parser.read(line)
    except AnswerError:
        return not is_question(parser.lexicon, line) and parser.opens_with_verb(line)
    return False


def _read(typed: Input, line: str) -> tuple[Intent, str]:
    parser = parser_for(typed.client)
    intent, rest = parser.read(line)
    return parser.repeat() if intent == Command("again") else intent, rest


def _carry_out(typed: Input, intent: Intent, screens: Collection[str]) -> None:
    match intent:
        case Answers(each):
            typed.pick(*each)
        case Travel(zone):
            typed.travel(zone)
        case Remark(phrase):
            typed.tell(phrase)
        case LookAt(noun):
            typed.tell(*reports.look_at(typed.client.view, noun))
        case Which(among):
            choices = (say("parser-choice", number=number, label=label) for number, label in among)
            typed.tell(say("parser-which" if len(among) > 1 else "parser-confirm"), *choices)
        case Incomplete(question):
            typed.tell(question)
        case Wondering(meant):
            information.describe(typed, meant)
        case Command(name, "") if name in screens:  # the front end draws it, and nothing is logged
            typed.screen = name
        case Command(name, argument):
            run_command(typed, name, argument)
