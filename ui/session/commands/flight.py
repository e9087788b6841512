"""`flee`: runs from a fight, Round after Round, until it is over or there is something new to decide."""

from engine.ai import KnownMap, Menu, flee, is_beset
from engine.core import Option, Purpose
from engine.parser import words_of
from engine.world import View
from ui.session.commands.input import Input, parser_for
from ui.session.host.answering import answer
from ui.session.host.client import Client

MAX_STEPS = 12


def asks_to_flee(client: Client, line: str) -> bool:
    """Whether the whole line says so, and there is somewhere to run. With a place named, it is one move."""
    step = next_step(client)
    if step is None or step.purpose is Purpose.WAIT or "?" in line:
        return False
    return words_of(line) in parser_for(client).lexicon.phrases("parser-flee")


def next_step(client: Client) -> Option | None:
    """Breaks away, runs, shuts a door on the enemy, or keeps out of its sight, as a companion would."""
    question = client.question
    if question is None or question.kind != "action":
        return None
    return flee(KnownMap(client.view), Menu(question.options))


def take_flight(typed: Input) -> None:
    client, start = typed.client, typed.client.view
    step = next_step(client)
    assert step
    client.seat_state.memory.last = step.id
    with typed.acting(step.label):
        for _ in range(MAX_STEPS):
            answer(client, [step.id])
            if (step := next_step(client)) is None or _has_gone_wrong(start, client.view):
                return


def _has_gone_wrong(start: View, view: View) -> bool:
    """Another character is to act, the runner has been caught or hurt, or one of the crew has fallen."""
    before, now = KnownMap(start), KnownMap(view)
    standing = {mate.id for mate in view.crew if mate.status == "up"}
    has_fallen = any(mate.status == "up" and mate.id not in standing for mate in start.crew)
    return view.actor != start.actor or is_beset(now) or now.me.sheet.fitness < before.me.sheet.fitness or has_fallen
