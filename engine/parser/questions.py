"""Telling a question from an order. To ask "should I push?" must not be to push."""

import re
import unicodedata
from itertools import islice

from engine.core import Option, Purpose
from engine.parser.candidates import Standing, quoted
from engine.parser.intents import Answers, Command, LookAt
from engine.parser.lexicon import Lexicon, words_of
from engine.parser.prompt_vocabulary import Scene


def is_question(lexicon: Lexicon, text: str) -> bool:
    """By its mark or, for a player who types none, by how one of its clauses opens."""
    sentence = re.split(r";|\.\s", text)[0]
    lead_in = rf"(?:^|[,:])\W*(?:(?:{_any_of(lexicon, 'parser-lead-ins')})\W+)*"
    opens_as_one = re.search(rf"{lead_in}(?:{_any_of(lexicon, 'parser-asking')})\b", _plain(sentence))
    return bool(re.search("[?¿？]", sentence) or opens_as_one) or is_wondering(lexicon, sentence)


def is_wondering(lexicon: Lexicon, text: str) -> bool:
    """Whether it weighs up a deed. That is never put to someone in the story, as "where is the captain?" may be."""
    found = re.finditer(rf"(\w* ?)\b(?:{_any_of(lexicon, 'parser-weighing')})\b", _plain(text))
    return any(one[1].strip() not in lexicon.words("parser-not") for one in found)  # "no merece la pena" has decided


def deed_weighed(lexicon: Lexicon, text: str) -> str:
    """Without the words that do the weighing: the "pasa" of "¿qué pasa si fuerzo?" is not to pass."""
    return re.sub(rf"\b(?:{_any_of(lexicon, 'parser-weighing')})\b", " ", _plain(text))


def _any_of(lexicon: Lexicon, key: str) -> str:
    return "|".join(map(re.escape, lexicon.spellings(key)))


def _plain(text: str) -> str:
    """Accents are kept: "qué" asks, and "que" gives an order."""
    return re.sub("['’]", "", unicodedata.normalize("NFC", text.casefold()))


def asked_about(lexicon: Lexicon, text: str) -> str | None:
    """The subject of a question such as "what is Momentum?"."""
    words = words_of(text)
    openings = [phrase for phrase in lexicon.phrases("parser-what-is") if words[: len(phrase)] == phrase]
    rest = words[max(map(len, openings), default=len(words)) :]
    if not rest or rest[0] in lexicon.words("parser-where"):
        return None
    return " ".join(word for word in lexicon.content(" ".join(rest)) if word not in lexicon.words("parser-mean"))


def look_or_rule(scene: Scene, subject: str) -> LookAt | Command:
    """A free look at what the words name, or else the rules about them."""
    here = (*scene.view.here.at_hand, scene.view.here.name)
    nouns = [noun for token in scene.tokens(subject) if token.known and not token.small for noun in token.nouns]
    seen = max((noun for noun in here if noun in nouns), key=nouns.count, default=None)
    return LookAt(seen) if seen else Command("rules", subject)


def is_done_by_asking(scene: Scene, answers: Answers, line: str) -> bool:
    """Whether the question is itself the deed: one put to somebody, or a look that costs nothing."""
    lexicon = scene.lexicon
    option = next((option for option in scene.options.values() if (option.id,) == answers.each[0]), None)
    option = option or unlisted_option(scene, answers)
    if any(pick.startswith(("talk:", "say:")) for pick in answers.each[0]):
        return True
    if option is None:
        return False
    labels = [scene.say(option.label), *map(scene.say, quoted(option.label))]
    if any(words_of(label) == words_of(line) and is_question(lexicon, label) for label in labels):
        return True
    if is_wondering(lexicon, line):
        return False
    is_addressed = all(clause.actor for clause in scene.clauses(line))
    if option.purpose is Purpose.TALK:
        return is_addressed or any(is_question(lexicon, label) for label in labels[1:])
    if option.purpose is Purpose.ORDER:
        return is_addressed and not option.cost
    return option.purpose is Purpose.EXAMINE and not option.cost and not option.odds


def unlisted_option(scene: Scene, answers: Answers) -> Option | None:
    return next((option for option in scene.unlisted if (option.id,) == answers.each[0]), None)


def deed_mentioned(scene: Scene, line: str) -> Answers | None:
    """The one option whose own verb is somewhere in a question. It is only described, so a loose reading is safe."""
    said = frozenset[str]().union(*(token.verbs for token in scene.tokens(deed_weighed(scene.lexicon, line))))
    usual = [one for one in scene.candidates if any(said.issuperset(verb) for verb in islice(one.verbs, 2))]
    found = [one.outcome for one in usual if one.standing is Standing.OFFERED and isinstance(one.outcome, Answers)]
    return found[0] if len(found) == 1 else None
