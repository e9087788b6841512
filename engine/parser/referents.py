"""What the words after a verb refer to, among scenery and all else that is at hand."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from engine.core import Noun, Prose
from engine.parser.lexicon import words_of
from engine.parser.names import OWN, Name
from engine.parser.prompt_vocabulary import Scene
from engine.parser.tokens import Token

Kind = Literal[
    "scenery", "mention", "thing", "item", "self", "person", "helpless", "animal", "enemy", "body", "room", "way"
]
WORDS = "words"
"""The section of a noun that is only a word of the surroundings."""


@dataclass(frozen=True, slots=True)
class Referent:
    kind: Kind
    """A `mention` has no entry: a description speaks of it, or it is found everywhere, as the floor is."""
    noun: Noun
    subject: Noun | Prose | None
    """What an author's responses are listed under."""
    is_exact: bool = False
    """Whether the words are a whole name or keyword, letter for letter."""


def referent_of(scene: Scene, tokens: Sequence[Token]) -> Referent | None:
    """Every word must be true of it. Scenery gives way only to something that is named at least as closely."""
    if not tokens:
        return None
    if len(tokens) == 1 and tokens[0].text in scene.lexicon.words("parser-it") | scene.lexicon.words("parser-them"):
        return last_named(scene)
    named, scenery = _named(scene, tokens), _scenery(scene, tokens)
    if named and scenery:
        is_closer = named.is_exact or (not scenery.is_exact and _has_own_words(scene.names.of(named.noun), tokens))
        return named if is_closer and named.kind not in ("way", "room") else scenery
    return named or scenery or _mention(scene, tokens)


def last_named(scene: Scene) -> Referent | None:
    noun = next(iter(scene.memory.it), None)
    if noun and noun.section == WORDS:
        tokens = [token for token in scene.tokens(noun.id) if not token.small]
        return (_scenery(scene, tokens) or _mention(scene, tokens)) if tokens else None
    return _as_referent(scene, noun, is_exact=False) if noun else None


def _named(scene: Scene, tokens: Sequence[Token]) -> Referent | None:
    typed = {token.text for token in tokens}
    for name in scene.named_by(tokens):
        is_sure = all(name.closeness(token.sure_words) for token in tokens)
        is_vague = all(token.words & name.every <= name.modifiers for token in tokens)
        if is_sure and not is_vague and (found := _as_referent(scene, name.noun, is_exact=typed == name.words)):
            return found
    return None


def _has_own_words(name: Name, tokens: Sequence[Token]) -> bool:
    return all(name.closeness(frozenset([token.text])) == OWN for token in tokens)


def _as_referent(scene: Scene, noun: Noun, *, is_exact: bool) -> Referent | None:
    kind = _kind(scene, noun)
    return Referent(kind, noun, None if kind == "way" else noun, is_exact) if kind else None


def _kind(scene: Scene, noun: Noun) -> Kind | None:
    view = scene.view
    if noun.section == "zones":
        return "room" if noun.id == view.zone else "way" if noun in scene.names.beyond else None
    if noun in view.here.things:
        return "thing"
    if all(sight.name != noun for sight in view.here.sights):
        return None
    if noun.section == "items":
        return "item"
    contact = next((one for one in view.contacts if one.name == noun), None)
    other = next((one for one in view.crew if one.name == noun), contact)
    if noun.id == view.actor:
        return "self"
    if other and other.status == "dead":
        return "body"
    if contact and (contact.hostile or contact.creature):
        return "enemy" if contact.hostile else "animal"
    return "helpless" if other and (other.status == "down" or other.sheet.speechless) else "person"


def _scenery(scene: Scene, tokens: Sequence[Token]) -> Referent | None:
    """Words of the zone's description may come with a keyword: "the violet lamps"."""
    found = max(_keyword_matches(scene, tokens), key=lambda one: one[0], default=None)
    return found[1] if found else None


def _keyword_matches(scene: Scene, tokens: Sequence[Token]) -> Iterator[tuple[tuple[int, ...], Referent]]:
    lexicon, typed = scene.lexicon, {token.text for token in tokens}
    forms = [lexicon.numbers(token.text) for token in tokens]
    head = forms[lexicon.head]
    for subject, written in scene.scenery:
        keywords = {keyword: set(lexicon.content(keyword)) for keyword in written}
        every = set[str]().union(*keywords.values())
        if all(form & every or scene.is_scenery(token) for form, token in zip(forms, tokens, strict=True)):
            for keyword, words in keywords.items():
                if said := sum(any(word in form for form in forms) for word in words):
                    rank = (said == len(words), said, bool(head & words), words <= typed)
                    yield rank, Referent("scenery", Noun(WORDS, keyword), subject, words == typed)


def _mention(scene: Scene, tokens: Sequence[Token]) -> Referent | None:
    lexicon = scene.lexicon
    written = (*re.findall(r"\w+", scene.description), *lexicon.spellings("parser-everywhere"))
    known = set(words_of(" ".join(written)))
    if not all(lexicon.numbers(token.text) & known or scene.is_scenery(token) for token in tokens):
        return None
    forms = lexicon.numbers(tokens[lexicon.head].text)
    word = next((word for word in written if forms.intersection(words_of(word))), min(forms))
    return Referent("mention", Noun(WORDS, word.lower()), None)
