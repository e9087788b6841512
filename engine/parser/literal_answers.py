"""Lines that need no grammar: a number, a label, a keypad's code, several picks, or the reply to "which?"."""

import re

from engine.core import Noun, Prose, Refusal
from engine.parser.candidates import Candidate, Standing, quoted
from engine.parser.failure_reasons import refused
from engine.parser.grammar import split_list
from engine.parser.intents import Answers
from engine.parser.lexicon import words_of
from engine.parser.prompt_vocabulary import Scene
from engine.parser.resolution import Resolver
from engine.parser.tokens import Token


def literal(scene: Scene, resolver: Resolver, text: str, doubt: tuple[str, ...] = ()) -> Candidate | None:
    """An option's number, its id, or word for word its label or the author's part of that."""
    question, words = scene.question, words_of(text)
    if not words or (question and question.kind == "keypad" and text.isdecimal()):
        return None
    if re.fullmatch(r"#?[0-9]{1,4}[.)]?", text):
        meant = resolver.with_number(int(words[0]))
        return meant if meant and (meant.key in resolver.labels or meant.key in doubt) else None
    offered = [one for one in scene.candidates if one.key in resolver.labels]
    authors = [one for one in scene.candidates if one.key in resolver.labels or one.standing is Standing.REFUSED]
    same = [one for one in scene.candidates if one.key == text and (":" in text or one in offered)]
    same = same or [one for one in offered if words_of(scene.say(resolver.labels[one.key])) == words]
    same = same or [one for one in authors if words in (words_of(scene.say(own)) for own in _own_texts(one))]
    return same[0] if len(same) == 1 else None


def _own_texts(candidate: Candidate) -> list[Prose]:
    return quoted(candidate.label) if candidate.verb != "hide" else []


def keyed_code(scene: Scene, text: str) -> Answers | None:
    """Digits at a keypad. Beside one, "enter 0417" or the bare code uses it first."""
    question, lexicon, words = scene.question, scene.lexicon, words_of(text)
    digits = [word for word in words if word.isascii() and word.isdecimal()]
    if not digits or question is None:
        return None
    keys = [f"key:{digit}" for digit in "".join(digits)]
    pads = [one for one in scene.candidates if one.verb == "use" and one.nouns[0].id in scene.context.keypads]
    names = [scene.names.of(Noun("things", id_)).every for id_ in scene.context.keypads]
    if not lexicon.filler.union(digits, lexicon.words("parser-keying"), *names).issuperset(words):
        return None
    if question.kind == "keypad":
        return Answers.singly(*keys)
    if len(pads) != 1 or len(keys) < 3 or scene.closed:
        return None
    if isinstance(refusal := pads[0].outcome, Refusal):
        raise refused(refusal.reason)
    return Answers.singly(pads[0].key, *keys)


def several_picks(scene: Scene, resolver: Resolver, text: str) -> Answers | None:
    """The answer to a question that takes more than one pick, or none."""
    question, lexicon, words = scene.question, scene.lexicon, words_of(text)
    if question is None or question.min == question.max == 1:
        return None
    if words in lexicon.phrases("parser-none") and not question.min:
        return Answers(((),))
    if words in lexicon.phrases("parser-all"):
        return Answers((tuple(resolver.labels),))
    picks = []
    for part in words if all(word.isdecimal() for word in words) else split_list(lexicon, text):
        exact = literal(scene, resolver, part.strip())
        found = [exact] if exact else [one.candidate for one in resolver.best(resolver.matches(part)) if one.is_sure]
        if len(found) != 1 or found[0].key not in resolver.labels:
            return None
        picks.append(found[0].key)
    return Answers((tuple(picks),))


def settled_doubt(scene: Scene, text: str, doubt: tuple[str, ...]) -> Candidate | None:
    """The reply to "which do you mean?": words that tell them apart, "the second", or "yes" if there was but one."""
    lexicon, among = scene.lexicon, [one for key in doubt for one in scene.candidates if one.key == key]
    if len(among) == 1 and words_of(text) in lexicon.phrases("verb-yes"):
        return among[0]
    said = [one for one in scene.tokens(text) if not one.small and one.text not in lexicon.words("parser-one")]
    if len(said) == 1 and (ordinal := lexicon.ordinals.get(said[0].text)):
        return among[ordinal - 1] if ordinal <= len(among) else None

    def says(token: Token, one: Candidate) -> bool:
        words = token.sure_words
        return any(name.closeness(words) for name in one.names) or not token.verbs.isdisjoint(one.wording)

    fitting = [one for one in among if said and all(says(token, one) for token in said)]
    return fitting[0] if len(fitting) == 1 and len(among) > 1 else None
