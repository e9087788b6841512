"""The host's one entry point: carries out a seat's request, and saves."""

from collections.abc import Callable
from dataclasses import asdict
from typing import get_args

import msgspec

from engine.core import AnswerError, Phrase, place, say
from engine.narration import Style
from engine.parser import complete, lexicon_of
from engine.text import available_languages, printable
from ui.session.commands.command_table import may_go_back, run_command
from ui.session.commands.export import write_story
from ui.session.commands.input import Input, parser_for
from ui.session.commands.survivors import keep_survivors
from ui.session.commands.typed_line import carry_out_line
from ui.session.host import briefing
from ui.session.host.client import Client
from ui.session.host.debrief import debrief_of
from ui.session.host.dev_hooks import Intervention
from ui.session.host.updates import seat_name
from ui.session.seat import reports
from ui.session.seat.debrief import summary
from ui.session.seat.messages import LOG_PAGE, MAX_COMMAND, TABLE, MenuCommand, Reply, Request
from ui.session.seat.reports import verbatim
from ui.settings import is_setting

MAX_HISTORY = 100
_NO_QUESTION = ("error-game-over", "parser-game-over")


def handle(client: Client, request: Request) -> Reply:
    try:
        return _handle(client, request)
    except AnswerError as error:
        reason = error.phrase.args.get("reason", error.phrase)
        if isinstance(reason, Phrase) and reason.key in _NO_QUESTION and client.live.questions:
            raise AnswerError("seats-table-only" if client.seat == TABLE else "seats-not-your-turn") from error
        raise


def _handle(client: Client, request: Request) -> Reply:
    if request.action in ("export", "keep") or (request.action == "checkpoints" and not may_go_back(client)):
        client.require_host()
    if request.action:
        return _act(client, request.action, request.argument) or Reply()
    if client.question and request.id not in (None, client.seat_state.asked):
        raise AnswerError("json-stale", waiting=str(client.seat_state.asked), sent=str(request.id))
    if (picks := request.pick) is None:
        return _command(client, request.command or "", request.screens)
    labels = tuple(option.label for option in client.live.asked(client.viewer).options if option.id in picks)
    sent = Request(client.seat_state.asked, picks)
    return _input(client, sent, say("quoted", text=labels), lambda given: given.pick(picks))


def _act(client: Client, action: str, argument: str) -> Reply | None:
    hot_seat = client.hot_seat
    match action:
        case "complete":
            return Reply(texts=() if hot_seat.waiting_for else tuple(complete(parser_for(client), argument)))
        case "log" if argument.isdecimal() and len(argument) < 10:
            return Reply(lines=client.story.lines(max(0, int(argument) - LOG_PAGE), int(argument)))
        case "report" if argument in reports.BY_NAME:
            return Reply(texts=tuple(map(client.narrator.say, reports.BY_NAME[argument](client.view))))
        case "news" if argument in hot_seat.seats:
            story = client.whole_story(argument)
            return Reply(lines=story.lines(story.line_of(client.live.transcript.of(argument).answered)))
        case "debrief":
            debrief = debrief_of(client.live.game, client.narrator)
            return Reply(texts=tuple(map(client.narrator.say, summary(debrief))), debrief=debrief)
        case "checkpoints":
            with client.hiding_file_names():
                return Reply(checkpoints=tuple(client.checkpoints.all()))
        case "export":
            return Reply(texts=(str(write_story(client, None)),))
        case "keep":
            return Reply(texts=(client.narrator.say(keep_survivors(client.live.game)),))
        case "poll":
            return _poll(client)
        case "travel":
            echo = say("option-go", zone=place(argument))
            return _input(client, Request(command=f"go:{argument}"), echo, lambda given: given.travel(argument))
        case "take-over":
            if hot_seat.take_over():
                briefing.brief(client)
        case "hand-overs":
            hot_seat.set_hand_overs(argument)
        case "language":
            client.speak(argument if argument in available_languages() else client.language)
            client.save()
        case "dice" | "person" if is_setting(action, argument):
            client.style = msgspec.convert(asdict(client.style) | {action: argument}, Style)
        case "ask-again":
            client.seat_state.standing.pop(argument, None)
            client.save()
        case _ if action in get_args(MenuCommand):
            return _menu_command(client, action, printable(argument[:MAX_COMMAND]))
        case _:
            raise AnswerError("net-bad-action", action=action)
    return None


def _menu_command(client: Client, name: str, argument: str) -> Reply:
    """The log shows it as though it had been typed."""
    text = lexicon_of(client.narrator.catalogue).spellings(f"command-{name}")[0] + f" {argument}"
    return _input(client, Request(command=text), verbatim(text), lambda given: run_command(given, name, argument))


def _command(client: Client, text: str, screens: tuple[str, ...]) -> Reply:
    if len(text) > MAX_COMMAND:
        raise AnswerError("parser-too-long", limit=MAX_COMMAND)
    text = "; ".join(line for line in text.splitlines() if line.strip())  # pasted lines are a chain
    text, dev_mode, history = " ".join(printable(text).split()), client.live.dev_mode, client.hot_seat.history
    if text and not client.hot_seat.waiting_for and not text.isdecimal() and history[-1:] != [text]:
        history[:] = [*history, text][-MAX_HISTORY:]

    def carry_out(typed: Input) -> None:
        if dev_mode and text.startswith("/") and dev_mode.claims(text):
            with typed.acting():  # so that its echo comes before the events that it causes
                intervention = dev_mode.command(client.live.game, text)
            _apply(typed, intervention)
        else:
            carry_out_line(typed, text.removeprefix("/") if dev_mode else text, screens)

    option = next((one for number, one in client.options.items() if str(number) == text and one.verb != "key"), None)
    return _input(client, Request(command=text), option.label if option else verbatim(text), carry_out)


def _poll(client: Client) -> Reply | None:
    dev_mode = client.live.dev_mode
    if dev_mode and not client.hot_seat.waiting_for and (intervention := dev_mode.poll(client.live.game)):
        _input(client, None, verbatim("/dev"), lambda given: _apply(given, intervention))
        return Reply(acted=True)
    return None


def _apply(given: Input, intervention: Intervention) -> None:
    live = given.live
    kept = given.client.checkpoints.keep_copy() if intervention.goes_back else []
    if intervention.changed:
        live.state.undo.clear()
    if intervention.game is not live.game:
        live.change_game(intervention.game, live.notes)
    elif intervention.changed:
        live.moved_on()
    given.tell(*(verbatim(printable(line)) for line in intervention.lines), *kept, tone="mechanics")


def _input(client: Client, request: Request | None, echo: Phrase, carry_out: Callable[[Input], None]) -> Reply:
    live, hot_seat = client.live, client.hot_seat
    if seat := hot_seat.waiting_for:
        raise AnswerError("seats-hand-over", seat=seat_name(live, seat))
    prompts, game, act = live.prompts, live.game, client.view.act
    hot_seat.note_seen()
    given = Input(client, echo)
    with live.guarded(request):
        carry_out(given)
        live.check_showable(client.viewer)
    if live.prompts != prompts:
        hot_seat.end_private_look()
    hot_seat.follow_question()
    client.save()
    if live.game is game and game.question and client.view.act != act:
        client.checkpoints.mark_act(client.view.act)
    return Reply(live.prompts != prompts, given.screen)
