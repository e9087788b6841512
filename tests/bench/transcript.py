"""Writes a whole game as its player reads it, with a bot's inputs: `python -m tests.bench.transcript --help`."""

import argparse
from collections import Counter

from engine import Game, load
from engine.ai.bots.strategies import BOTS
from engine.authoring.generator import generate
from engine.campaign import USUAL, begin, load_campaign
from engine.core.ids import LANGUAGES
from engine.loading.loader import load_text
from engine.narration import Style
from engine.rulesets.registry import RULESETS
from tests.bench.inputs import MAX_INPUTS, enter
from ui.session import Session
from ui.session.seat.messages import ECHO

_MARGINS = {"heading": "\n== ", "place": "-- ", "mechanics": "    ", "tip": "    | ", "secret": "    || "}
_PLAIN_QUESTIONS = ("turn", "action", "encounter")


def adventure_for(name, seed, ruleset):
    if name == "derelict":
        return load_text(generate(seed, ruleset))
    return begin(load_campaign(USUAL).plan, seed=seed, ruleset=ruleset) if name == "campaign" else load(name)


class Watched:
    """A bot whose latest answer is kept in `picks`."""

    def __init__(self, bot, picks):
        self.bot, self.picks = bot, picks

    def __getattr__(self, name):
        return getattr(self.bot, name)

    def choose(self, question, view):
        answer = self.bot.choose(question, view)
        self.picks[:] = answer
        return answer


def sessions(game, language, bot, seed, most=MAX_INPUTS, picks=None):
    """Yields the session at the start, and after each input. Each leg of a campaign gets a new bot."""
    session, inputs, leg = Session.around(game, language), Counter(), None
    yield session
    while session.game.question and inputs.total() < most:
        if session.game.adventure is not leg:
            leg, player = (
                session.game.adventure,
                Watched(BOTS[bot](seed + inputs.total()), [] if picks is None else picks),
            )
        inputs[enter(session, player, inputs)] += 1
        yield session


def written(line, labels):
    """The bot types an option's id where a player would type its label."""
    if line.kind == ECHO:
        start, _, last = line.text.rpartition(" ")
        if last not in labels or line.text in labels.values():
            return f"> {line.text}"
        label = labels[last]
        return f"> {start} {label[0].lower()}{label[1:]}" if start else f"> {label}"
    return _MARGINS.get(line.tone, "") + line.text_with_dice


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", help="a scenario, `derelict` or `campaign`")
    parser.add_argument("--seed", type=int, default=9000)
    parser.add_argument("--lang", choices=LANGUAGES, default="en")
    parser.add_argument("--ruleset", choices=RULESETS, default="year-zero", help="for a derelict or a campaign")
    parser.add_argument("--whole-crew", action="store_true", help="play every character, with no companions")
    parser.add_argument("--person", choices=("auto", "second", "third"), default="auto")
    parser.add_argument("--bot", choices=BOTS, default="careful")
    parser.add_argument("--inputs", type=int, default=250, help="stop after this many")
    options = parser.parse_args()
    adventure = adventure_for(options.scenario, options.seed, options.ruleset)
    players = [adventure.scenario.starting_crew] if options.whole_crew else 1
    game = Game.new(adventure, seed=options.seed, players=players)
    labels, picks, leg, last_actor = {}, [], game.adventure, None
    for number, session in enumerate(sessions(game, options.lang, options.bot, options.seed, options.inputs, picks)):
        session.client.style = Style(options.person)
        is_answered = session.fresh and session.log[session.fresh - 1].kind == ECHO
        if session.game.adventure is not leg and not is_answered:  # a new leg's log starts without the last answer
            print("> " + ", ".join(labels[one] for one in picks))
        leg = session.game.adventure
        for line in session.log[session.fresh - bool(is_answered) if number else 0 :]:
            print(written(line, labels))
        if ask := session.ask:
            labels = {one.id: session.narrator.fragment(one.label) for one in session.game.question.options}
            actor = session.game.question.actor
            if ask.kind not in _PLAIN_QUESTIONS or last_actor not in (None, actor):
                print(f"? {ask.text}")
            last_actor = actor if ask.kind in _PLAIN_QUESTIONS else last_actor


if __name__ == "__main__":
    main()
