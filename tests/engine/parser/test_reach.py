"""Whatever a menu offers in a real game can also be typed."""

import pytest

from engine.ai.bots.strategies import BOTS
from engine.core.errors import BulkheadError
from engine.core.ids import LANGUAGES
from engine.game.game import Game
from engine.loading.loader import load
from engine.loading.scenario_list import listings
from engine.parser.intents import Answers, Which
from engine.parser.lexicon import lexicon_of
from engine.parser.memory import nouns_in
from tests.ui.parsing import understand
from ui.session import Session

AT_LENGTH = [pytest.param(listing.id, 20, marks=pytest.mark.soak) for listing in listings() if listing.bundled]


def reaches(session, text, choice):
    """At once, or as one of the things that the parser then asks about."""
    try:
        intent = understand(session, text)
    except BulkheadError:
        return False
    if isinstance(intent, Which):
        return choice.number in dict(intent.among)
    return intent == Answers.singly(choice.id)


def in_own_words(session, option):
    """Each of its verbs, with the names of whatever it concerns and, for small talk, its set phrases."""
    names = [session.narrator.say(noun) for noun in nouns_in(option.label)]
    if option.label.key == "option-say":  # who is spoken to comes before the subject
        names = [session.narrator.say(option.label.args[part]) for part in ("target", "about")]
    if option.label.key == "option-say-as":
        keywords = session.narrator.say(option.label.args["keywords"])
        names = [session.narrator.say(option.label.args["target"]), keywords.split("|")[0]]
    lexicon = lexicon_of(session.narrator.catalogue)
    is_small_talk = option.label.key == "option-say-other"
    subjects = lexicon.spellings(f"speech-act-{option.label.args['act']}") if is_small_talk else [""]
    verbs = lexicon.spellings(f"verb-{option.verb}")
    return [" ".join([verb, *names, subject]).strip() for verb in verbs for subject in subjects]


def unreachable(scenario, language, games):
    adventure, tried = load(scenario), set()
    for seed in range(games):
        game, bots = Game.new(adventure, seed=seed), (BOTS["careful"](seed), BOTS["random"](seed))
        for turn in range(400):
            if (question := game.question) is None:
                break
            fresh = {one.id for one in question.options if (question.kind, one.verb, one.label.key) not in tried}
            session = Session.around(game, language) if fresh and question.kind != "keypad" else None
            for choice in session.ask.choices if session else ():
                option = next(one for one in question.options if one.id == choice.id)
                if (sort := (question.kind, option.verb, option.label.key)) not in tried:
                    tried.add(sort)
                    if not reaches(session, choice.label, choice):
                        yield f"{choice.id} by its label, {choice.label!r}"
                    phrasings = in_own_words(session, option)
                    if not any(reaches(session, text, choice) for text in phrasings):
                        yield f"{choice.id} at {question.kind} by any of {phrasings}"
            game.answer(*bots[turn % 3 == 2].choose(question, game.view))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("scenario", "games"), [("cold-start", 1), ("second-signal", 1), *AT_LENGTH])
def test_every_sort_of_option_is_reached_by_its_label_and_by_a_verb(scenario, language, games):
    assert list(unreachable(scenario, language, games)) == []
