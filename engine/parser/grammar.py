"""The shape of a command: who is to do what, to what, with what, and leaving out what."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from engine.core import Noun
from engine.parser.lexicon import Lexicon, Words
from engine.parser.tokens import Token


@dataclass(frozen=True, slots=True)
class NounPhrase:
    preposition: str
    words: tuple[Token, ...]
    """Its nouns, adjectives, numbers and pronouns. Each must be accounted for."""
    has_article: bool = False


@dataclass(frozen=True, slots=True)
class Clause:
    """One way to read a command. "Take cover" has two: the verb may be "take" or "take cover"."""

    actor: Noun | None
    """Who is spoken to, if it is not the player's own character who acts."""
    verb: Words
    """As the lexicon lists it. It is empty in "north"."""
    objects: tuple[NounPhrase, ...]
    """The object, then any second object, each with its preposition."""
    exclusions: tuple[NounPhrase, ...] = ()
    clitics: frozenset[str] = frozenset()
    """Pronouns that are joined to the verb or come before it, as in "ábrela" and "le disparo"."""
    guessed: bool = False
    """What was typed may have been meant as another word."""

    @property
    def words(self) -> list[Token]:
        return [token for phrase in self.objects for token in phrase.words]


def split_commands(lexicon: Lexicon, line: str, *, tight: bool = True) -> list[str]:
    """At "then", a semicolon or a full stop, outside quotes. One with no space after it counts if `tight`."""
    then = "|".join(map(re.escape, lexicon.spellings("parser-then")))
    stop = r"|(?<=[^\W\d])\.(?=[^\W\d])" if tight else ""
    joint = rf'(?i)\s*(?:;|(?<!\.)\.\s{stop}|,?\s*\b(?:{then})\b,?)\s*(?=[^"]*(?:"[^"]*"[^"]*)*$)'
    return [part.strip() for part in re.split(joint, line) if part.strip()] or [""]


def split_list(lexicon: Lexicon, text: str) -> list[str]:
    """At each "and" or comma."""
    joint = rf"(?i),?\s+(?:{'|'.join(lexicon.spellings('parser-and'))})\s+|,\s*"
    return [part for part in re.split(joint, text) if part.strip()]


def parse(
    lexicon: Lexicon, tokens: Sequence[Token], verbs: Iterable[Words], actor: Noun | None, *, any_order: bool
) -> Iterator[Clause]:
    """A clause for each verb that the command may open with, then one with none. `any_order` lets it stand anywhere."""
    starts = range(len(tokens)) if any_order else _verb_places(lexicon, tokens)
    content = [token for token in tokens if not token.small]
    is_lone_slip = not any_order and len(content) == 1 and content[0].corrected  # no other word bears it out
    articles = lexicon.words("parser-articles") - lexicon.words("parser-clitics")
    forms = [  # after an article, "recibo" is no form of "recibir"
        token.verbs & token.words if at and tokens[at - 1].text in articles else token.verbs
        for at, token in enumerate(tokens)
    ]
    for verb in verbs:
        for start in starts:
            if verb[0] in forms[start] and (places := _find(verb, tokens, start)):
                first, before = tokens[start], tokens[:start]
                clitics = {token.text for token in before} & lexicon.words("parser-clitics")
                clitics.update([first.clitic] if first.clitic and first.text != verb[0] else [])
                kept = [token for token in before if not _is_opener(lexicon, token)]
                rest = [token for at, token in enumerate(tokens) if at > start and at not in places]
                objects, exclusions = _objects(lexicon, kept + rest)
                guessed = is_lone_slip or verb[0] in first.guesses or _lacks_reflexive(lexicon, verb, first, clitics)
                yield Clause(actor, verb, objects, exclusions, frozenset(clitics), guessed)
    yield Clause(actor, (), *_objects(lexicon, tokens), guessed=is_lone_slip and content[0].known)


def noun_phrases(lexicon: Lexicon, tokens: Sequence[Token]) -> tuple[NounPhrase, ...]:
    """A preposition or an article opens a new one."""
    groups: list[tuple[str, list[Token]]] = [("", [])]
    with_article: set[int] = set()
    for token, following in zip_longest(tokens, tokens[1:]):
        is_bearing = token.text in lexicon.compass and (following is None or following.small)  # "este" is also "this"
        is_object = token.text in lexicon.words("parser-filler-objects") and groups[-1][0] and not groups[-1][1]
        if token.text in lexicon.words("parser-prepositions"):
            groups.append((token.text, []))
        elif not token.small or is_bearing or (is_object and following is None):
            groups[-1][1].append(token)
        elif token.text in lexicon.words("parser-articles"):
            if groups[-1][1]:
                groups.append(("", []))
            with_article.add(len(groups))
    return tuple(
        NounPhrase(preposition, tuple(words), at in with_article)
        for at, (preposition, words) in enumerate(groups, 1)
        if words
    )


def _objects(lexicon: Lexicon, tokens: Sequence[Token]) -> tuple[tuple[NounPhrase, ...], tuple[NounPhrase, ...]]:
    """Those that are meant, and those that are ruled out."""
    but, joints = lexicon.words("parser-but"), lexicon.words("parser-and") | lexicon.words("parser-but")
    cut = next((at for at, token in enumerate(tokens[:-1]) if token.text in but), len(tokens))
    groups: list[list[Token]] = []
    for token in tokens[cut:]:
        if token.text in joints:
            groups.append([])
        else:
            groups[-1].append(token)
    return noun_phrases(lexicon, tokens[:cut]), tuple(one for group in groups for one in noun_phrases(lexicon, group))


def _lacks_reflexive(lexicon: Lexicon, verb: Words, typed: Token, clitics: set[str]) -> bool:
    """ "Lanza" is not "lanzarse"."""
    reflexive = lexicon.words("parser-reflexive")
    return typed.text != verb[0] and lexicon.clitic(verb[0]) in reflexive and reflexive.isdisjoint(clitics)


def _verb_places(lexicon: Lexicon, tokens: Sequence[Token]) -> Sequence[int]:
    """After any opening such as "let's try to", or last, as in "lamp on"."""
    first = next((at for at, token in enumerate(tokens) if not _is_opener(lexicon, token)), len(tokens) - 1)
    trailing = first < len(tokens) - 1 and (tokens[-1].text,) in lexicon.phrases("parser-trailing")
    return [*range(first + 1), *([len(tokens) - 1] if trailing else [])]


def _is_opener(lexicon: Lexicon, token: Token) -> bool:
    return any(token.text in lexicon.words(f"parser-{key}") for key in ("openers", "filler", "clitics"))


def _find(verb: Words, tokens: Sequence[Token], start: int) -> list[int]:
    """Where its words stand, in order. The object may come between them: "pick the wrench up"."""
    places = [start]
    for word in verb[1:]:
        later = (at for at in range(places[-1] + 1, len(tokens)) if tokens[at].known)
        at = next((at for at in later if word in tokens[at].verbs or word in tokens[at].words), None)
        if at is None:
            return []
        places.append(at)
    return places
