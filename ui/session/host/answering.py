"""Gives the game a seat's answer, then any that need no asking. A fault in a rule is rolled back and reported."""

from collections.abc import Sequence

import msgspec

from engine.core import AnswerError, BulkheadError, Option, Phrase, Purpose, SeatId, checked_picks, say
from engine.game import Game, Question
from saves.records import Held
from ui.session.host import held_answers
from ui.session.host.automatic_answers import DOORS, doors_to_shut, obvious_answer, standing_answer, standing_sweep
from ui.session.host.campaign_games import follow_campaign
from ui.session.host.client import Client
from ui.session.host.fault_reports import report_fault
from ui.session.host.live_game import LiveGame
from ui.session.seat.messages import Request
from ui.session.seat.reports import verbatim

_MAX_STANDING_ANSWERS = 100


def answer(client: Client, picks: Sequence[str]) -> None:
    """If this raises, the game is as it was. An option that the screen may not show is refused as unknown."""
    live = client.live
    question = live.asked(client.viewer)
    known = {one.id for one in question.options} | {one.id for one in question.refusals}
    if not known.issuperset(picks):
        known |= {one.id for one in question.unlisted()}
    if unknown := [pick for pick in picks if pick not in known]:
        raise AnswerError("error-no-such-option", pick=unknown[0])
    if live.is_asked(question.seat):
        if _shut_doors_before(client, question, picks):
            _answer(client, question, picks)
    else:
        held_answers.hold(live, question, picks, client.view)
    carry_on(client)


def carry_on(client: Client) -> None:
    """Gives the game the standing and held answers that it is waiting for."""
    live = client.live
    for _ in range(_MAX_STANDING_ANSWERS):
        if (question := live.game.question) is None:
            return
        try:
            if option := _unasked_answer(client, question):
                _answer(client, question, [option.id])
            elif due := held_answers.due_answer(live):
                _give_held_answer(client, question, *due)
            else:
                return
        except BulkheadError as error:
            live.tell(question.seat, error.phrase, "danger")
            return


def _shut_doors_before(client: Client, question: Question, picks: Sequence[str]) -> bool:
    """Obeys `always shut doors`. Returns whether the picks can still be given, since a door may fire a trigger."""
    step = next((one for one in question.options if one.id in picks), None)
    if DOORS not in client.live.state.seat(question.seat).standing or question.kind != "turn" or step is None:
        return True
    for door in doors_to_shut(question, step, client.live.view(client.viewer._replace(seat=question.seat))):
        _answer(client, question, [door.id])
        now = client.live.game.question
        if now is None or (now.kind, now.actor) != (question.kind, question.actor):
            return False
        if not {one.id for one in now.options} >= {one.id for one in question.options if one.id in picks}:
            return False
    return True


def _give_held_answer(client: Client, question: Question, seat: SeatId, held: Held) -> None:
    live = client.live
    held_answers.release(live, seat)
    try:
        checked_picks(question, held.picks)
    except AnswerError:
        live.ask_again(seat)
        live.tell(seat, say("held-impossible", label=held.label), private=True)
    else:
        if _shut_doors_before(client, question, held.picks):
            _answer(client, question, held.picks, seat)


def _answer(client: Client, question: Question, picks: Sequence[str], given_by: SeatId | None = None) -> None:
    """`given_by` is the seat whose answer it is, if that is not the one that was asked."""
    live, seat = client.live, question.seat
    leaving = any(option.purpose is Purpose.MOVE and option.id in picks for option in question.options)
    origin = live.view(client.viewer._replace(seat=seat)).zone if leaving else None
    game, told, before, notes = live.game, len(live.game.journal), live.game.progress, live.notes
    try:
        live.clear_cache()
        live.game.answer(*picks)
        follow_campaign(client)
        live.check_showable(client.viewer)
    except BulkheadError:
        raise
    except Exception as fault:
        live.set_game(Game.resume(game.adventure, before, game.journal), notes)
        request = Request(live.state.seat(seat).asked, tuple(picks))
        _roll_back(live, seat, report_fault(fault, live.contents(), request))
        return
    memory = live.state.seat(seat).memory
    if origin:
        memory.came_from, memory.journey = origin, None
    picked = (one.label for one in question.options if one.id in picks)
    memory.note_answer(picked, (entry.phrase for entry in client.told_since(told, seat) if entry.tone != "mechanics"))
    live.number_questions(given_by or seat)
    for line in live.dev_mode.answered(live.game, picks) if live.dev_mode else ():
        live.tell(seat, verbatim(line))


def _roll_back(live: LiveGame, seat: SeatId, apology: Phrase) -> None:
    """To the start of the action, since every answer to a question in the middle of it may fail alike."""
    game = live.game
    if not game.progress.answers:
        raise AnswerError("error-refused", reason=apology)
    start = msgspec.structs.replace(game.progress, answers=())
    live.change_game(Game.resume(game.adventure, start, game.journal), live.notes)
    live.tell(seat, apology, "danger")


def _unasked_answer(client: Client, question: Question) -> Option | None:
    """Only a standing answer is announced. A sweep has its own event."""
    live, seat = client.live, client.live.state.seat(question.seat)
    question = live.question(client.viewer._replace(seat=question.seat)) or question
    if option := standing_answer(seat, question):
        live.tell(question.seat, say("standing-used", label=option.label))
        return option
    view = live.view(client.viewer._replace(seat=question.seat))
    return obvious_answer(seat, question) or standing_sweep(seat, question, view)
