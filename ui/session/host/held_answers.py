"""A seat on a screen of its own may answer before its go. The answer is held, and given when the go comes.

So the game runs in its own order whoever is quickest, and the same answers always make the same game.
"""

from collections.abc import Sequence

from engine.core import AnswerError, Entry, Phrase, SeatId, checked_picks, say
from engine.game import FOLLOWING, Question
from engine.world import View
from saves.records import Held, Note
from ui.session.host.live_game import LiveGame


def hold(live: LiveGame, question: Question, picks: Sequence[str], view: View) -> None:
    picked = checked_picks(question, picks)
    label = say("quoted", text=tuple(option.label for option in picked))
    since = None if view.mode == "combat" else len(live.game.journal)
    held = Held(tuple(picks), label, since, any(option.secret for option in picked))
    live.state.seat(question.seat).held = held
    live.prompts += 1
    if question.kind != FOLLOWING:
        live.tell(question.seat, say("held-answer", label=label), private=True)


def due_answer(live: LiveGame) -> tuple[SeatId, Held] | None:
    """A follower's request comes before the leader's own answer."""
    asked = live.game.question
    if asked is None:
        return None
    offered = {option.id for option in asked.options}
    for seat, question in live.posed.items():
        if question.kind == FOLLOWING and (held := live.state.seat(seat).held) and offered.issuperset(held.picks):
            return seat, held
    held = live.state.seat(asked.seat).held
    return (asked.seat, held) if held else None


def release(live: LiveGame, seat: SeatId) -> None:
    """The note starts a new passage in every log, as an answer given in its turn would have."""
    live.state.seat(seat).held = None
    live.state.undo.clear()
    live.notes.append(Note(len(live.game.journal), Entry(say("held-released"), ())))


def take_back(live: LiveGame, seat: SeatId) -> Phrase:
    """Returns the label of the answer."""
    held = live.state.seat(seat).held
    if held is None:
        raise AnswerError("seats-not-your-turn")
    live.ask_again(seat)
    return held.label


def still_deciding(live: LiveGame, view: View) -> tuple[SeatId, ...]:
    """As far as the reader of the view may know: a secret choice does not count, nor does one made out of contact."""
    in_contact = {mate.seat for mate in view.crew}

    def seems_to_be(seat: SeatId) -> bool:
        if seat not in in_contact:
            return bool(live.game.plays(seat))
        question, held = live.posed.get(seat), live.state.seat(seat).held
        return question is not None and question.kind != FOLLOWING and (held is None or held.secret)

    return tuple(filter(seems_to_be, live.game.seats)) if live.game.question else ()
