"""Change only a secret, and the uncovered screens and the sequence of covers stay the same."""

from dataclasses import replace
from functools import cache

import pytest

from engine.ai.bots.strategies import BOTS
from engine.authoring.testing.state_editing import stage
from engine.core.errors import BulkheadError
from engine.game.shared_screen import table_question, table_view
from engine.loading.loader import load_text
from engine.model import effects as fx
from engine.rulesets.registry import RULESETS
from tests.contract.games import adventure
from tests.ships import DEADLINE, SHEETS, ship, trigger
from ui.session import Session
from ui.session.commands import export
from ui.session.host import hot_seat, live_game, transcript

CREW = ("ana", "ben", "cy")
ACTS = '[acts.one]\ntitle = "One"\n[acts.two]\ntitle = "Two"\n' + trigger(
    "curtain", "turn-ended", '{ act = "two" }', 'when = "turn == 2"'
)
TYPED = ("status", "sheet", "objectives", "inventory", "options", "recap", "undo", "stop pretending", "claim")


@cache
def plot(ruleset, spy="ana", goal="visited('vault')", wording="Wait.", whisper_in=99):
    """Each argument but the first is a secret."""
    plant = '{{ synthetic = "{0}", when = "spy == \'{0}\'" }}, ' if ruleset == "year-zero" else ""
    wake = "".join(
        (plant + '{{ say = "You, {0}.", who = "{0}", when = "spy == \'{0}\'" }}, ').format(id_) for id_ in CREW
    )
    story = [
        f'[vars]\nspy = "{spy}"\nsignal = {whisper_in}\n',
        ACTS + DEADLINE,
        '[tips.praise]\ntext = "Well done."\nafter = "agenda-done"\n',
        trigger("wake", "act-started", wake, 'act = "two"'),
        trigger("signal", "turn-ended", '{ say = "Now.", who = "cy" }', 'when = "turn == signal"'),
        *(
            f'[things.{zone}-panel]\nname = "{zone} panel"\nzone = "{zone}"\ncheck = {SHEETS[ruleset]["check"]}\n'
            for zone in ("berth", "spine", "mess")
        ),
    ]
    members = {"ben": f'agenda = {{ act = "one", text = "{wording}", done_when = "{goal}" }}'}
    return load_text(ship("".join(story), ruleset=ruleset, crew=CREW, members=members))


def screen(session):
    """All that a front end can draw from."""
    ask = session.ask
    menu = ask and (ask.id, ask.text, [choice.in_words for choice in ask.choices], ask.refusals)
    lines = [line.text_with_dice for line in session.log[-40:]]
    completions = [session.complete(start) for start in ("s", "c")]
    return session.seat, session.view, lines, len(session.log) - session.fresh, menu, completions, [*session.history]


def watch(session, prompts, seed=1):
    """What someone sees who looks away whenever they are asked to, until a player gives a secret away."""
    bot, seen = BOTS["random"](seed), []
    for number in range(prompts):
        while session.hand_over:
            seen.append(("cover", session.hand_over, None if session.alone else screen(session)))
            session.take_over()
        if not session.ask:
            break
        if session.alone:
            session.command("agenda")
        else:
            seen.append(screen(session))
            try:
                session.command(TYPED[number % len(TYPED)])
            except BulkheadError as error:
                seen.append(session.narrator.say(error.phrase))
            seen.append(screen(session))
        question = table_question(session.game)
        question = replace(question, options=[one for one in question.options if one.purpose != "trust"])  # no quarrels
        picks = bot.choose(question, lambda **_: table_view(session.game))
        session.pick(*(["accept"] if "story-point" in picks else picks))
        if any(entry.phrase.key == "unmasked" for entry in session.game.journal):
            break
    if session.game.question:
        seen.append(session.export().read_text("utf-8"))
    return seen


def evening(story, language="en", prompts=28):
    with Session.new(story, language=language, seed=3, players=3) as session:
        return watch(session, prompts), session.game.journal


@cache
def usual_evening(ruleset):
    return evening(plot(ruleset))


SECRETS = {
    "who is the spy": {"spy": "cy"},
    "whether anyone is": {"spy": "nobody"},
    "an agenda's words": {"wording": "Sing."},
    "an agenda fulfilled": {"goal": "turn >= 1"},
    "a whisper's timing": {"whisper_in": 1},
}


@pytest.mark.parametrize("secret", SECRETS)
@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_table_sees_the_same_whatever_the_secret(ruleset, secret):
    (usual, journal), (changed, other_journal) = usual_evening(ruleset), evening(plot(ruleset, **SECRETS[secret]))
    assert journal != other_journal
    assert sum(entry.phrase.key == "act-began" for entry in journal) == 2
    assert changed == usual


def wake(assessor, bought, language):
    with Session.new(adventure("dead-weight"), language=language, seed=7, players=5) as session:
        with session.game.editing() as table:
            table.state.story.vars |= {"assessor": assessor, "bought": bought}
        stage(session.game, [fx.BeginAct(act="wake")])
        session._live.moved_on()
        return watch(session, 20)


def test_dead_weight_looks_the_same_whoever_is_the_synthetic_and_whoever_is_bought():
    assert wake("lund", "bako", "es") == wake("quiroga", "nobody", "es")


def cover_whoever_has_a_secret(self, seat):
    log = self._log(seat)
    return any(told.private for told in log.whole[log.looked :] if told.entry.phrase.key == "said")


@pytest.mark.parametrize(
    "leak",
    [
        (live_game, "table_view", lambda game, seat=None: game.view(seat)),
        (live_game, "table_question", lambda game: game.question),
        (transcript, "is_public", lambda game, at: True),
        (export, "table_log", lambda game: game.journal),
        (hot_seat.HotSeat, "_has_briefing", cover_whoever_has_a_secret),
    ],
    ids=lambda leak: leak[1],
)
def test_the_comparison_catches_a_leak(leak, monkeypatch):
    monkeypatch.setattr(*leak)
    assert evening(plot("year-zero"))[0] != evening(plot("year-zero", spy="cy"))[0]
