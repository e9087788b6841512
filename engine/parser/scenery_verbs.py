"""Reads the verbs of the genre, such as smell, push and look under, and any that an author has given a response.

Each has a list `gesture-<id>`. They are no options, so they are read apart from the candidates.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from engine.core import LANGUAGES, place
from engine.model.scenery import split_keywords
from engine.parser.grammar import Clause
from engine.parser.lexicon import Lexicon, Words, lexicon_of, words_of
from engine.parser.prompt_vocabulary import Scene
from engine.parser.referents import Referent, last_named, referent_of
from engine.parser.tokens import Token
from engine.story.verb_responses import Reply
from engine.text.catalogues import catalogue

_ALSO_ANSWERED_BY = {
    "search": ("look-in", "look-under", "look-behind", "open"),
    "look-in": ("search", "open"),
    "open": ("look-in",),
    "look-under": ("search",),
    "look-behind": ("search",),
    "read": ("examine",),
    "examine": ("read",),
    "eat": ("taste",),
    "drink": ("taste",),
    "taste": ("eat", "drink"),
    "lie": ("sit",),
    "move": ("push", "pull", "look-behind", "look-under"),
    "push": ("move",),
    "pull": ("move",),
    "switch": ("use",),
}
"""Whose response will do for a verb that has none of its own."""
_TAKE_A_SECOND = ("throw", "put", "show", "give")


@dataclass(frozen=True, slots=True)
class Gesture:
    """A command in which every word is accounted for."""

    ids: tuple[str, ...]
    """The lists that have its verb, the most usual first. There are none for a verb that only the author knows."""
    verb: Words
    target: Referent | None
    second: Referent | None
    """What it is done with, or where: "put the lamp on the bench"."""
    reply: Reply | None
    """The author's."""


def read_gesture(scene: Scene, text: str) -> Gesture | None:
    if scene.closed or scene.question is None:
        return None
    tokens = scene.tokens(text)
    clauses = [one for one in scene.clauses(text) if one.verb and not (one.actor or one.guessed or one.exclusions)]
    clauses.sort(key=lambda one: (not _is_unbroken(one.verb, tokens), -len(one.verb), one.verb[0] != tokens[0].text))
    return next((gesture for clause in clauses for gesture in _gestures(scene, clause)), None)


def _is_unbroken(verb: Words, tokens: Sequence[Token]) -> bool:
    """ "Look at the note in the tank" is not "look in"."""
    runs = (tokens[at : at + len(verb)] for at in range(len(tokens) - len(verb) + 1))
    return any(all(word in token.verbs | token.words for word, token in zip(verb, run, strict=True)) for run in runs)


def _gestures(scene: Scene, clause: Clause) -> Iterator[Gesture]:
    ids = _ids_of(scene.lexicon, clause.verb)
    for target, second in _objects(scene, clause):
        subjects = [target.subject if target else place(scene.view.zone)]
        subjects += [second.subject] if second and not set(ids).isdisjoint(_TAKE_A_SECOND) else []
        offered = [reply for reply in scene.replies if reply.subject in subjects and (reply.text or reply.option)]
        reply = _reply(scene.lexicon, clause.verb, ids, offered)
        if ids or clause.verb in scene.authors_verbs:
            yield Gesture(ids, clause.verb, target, second, reply)


def _objects(scene: Scene, clause: Clause) -> Iterator[tuple[Referent | None, Referent | None]]:
    lexicon = scene.lexicon
    idle = lexicon.words("parser-particles") | lexicon.words("parser-manner")
    phrases = [(one.preposition, [word for word in one.words if word.text not in idle]) for one in clause.objects]
    words = [word for _, said in phrases for word in said]
    if not words:
        is_pronoun = bool(clause.clitics - lexicon.words("parser-reflexive"))
        if (target := last_named(scene) if is_pronoun else None) or not is_pronoun:
            yield target, None
        return
    joints = [preposition for preposition, said in phrases if said][1:]
    if lexicon.words("parser-from").issuperset(joints) and (target := referent_of(scene, words)):
        is_pronoun = bool(clause.clitics - lexicon.words("parser-reflexive") - lexicon.words("parser-him"))
        first = last_named(scene) if is_pronoun and phrases[0][0] else None  # "lánzala a la cocina"
        yield (first, target) if first else (target, None)
    ends = [len([word for _, said in phrases[:at] for word in said]) for at in range(1, len(phrases))]
    for cut in ends or range(1, len(words)):
        if (target := referent_of(scene, words[:cut])) and (second := referent_of(scene, words[cut:])):
            yield target, second


def _reply(lexicon: Lexicon, verb: Words, ids: Sequence[str], offered: Sequence[Reply]) -> Reply | None:
    """One that has the very verb, then one for the same list, then one that will do."""
    written = [(reply, [words_of(one) for one in split_keywords(reply.verbs)]) for reply in offered]
    if exact := next((reply for reply, verbs in written if verb in verbs), None):
        return exact
    for id_ in (*ids, *(other for one in ids for other in _ALSO_ANSWERED_BY.get(one, ()))):
        for reply, verbs in written:
            if any(_list_of(lexicon, one) == id_ for one in verbs):
                return reply
    return None


@cache
def _ids_of(lexicon: Lexicon, verb: Words) -> tuple[str, ...]:
    return tuple(id_ for id_ in lexicon.ids("gesture-") if verb in lexicon.phrases(f"gesture-{id_}"))


@cache
def _list_of(lexicon: Lexicon, verb: Words) -> str | None:
    """An author may give a list's id, or any of its verbs in any language."""
    if (id_ := "-".join(verb)) in lexicon.ids("gesture-"):
        return id_
    found = (id_ for language in LANGUAGES for id_ in _ids_of(lexicon_of(catalogue(language)), verb))
    return next(iter(_ids_of(lexicon, verb)), None) or next(found, None)
