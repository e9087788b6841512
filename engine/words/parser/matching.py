"""How well the words of a command fit each thing that it could mean."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from engine.core.phrases import Noun
from engine.core.prompts import Purpose
from engine.words.parser.lexicon import Words, words_of
from engine.words.parser.meanings import Meaning
from engine.words.parser.names import Name

_STANDING = {"offered": 3, "minor": 2, "far": 1, "refused": 0}
_WHOLE, _PART = 5, 4
_NOT_FROM = {"search": {"things", "actors"}, "borrow": {"things"}}
"""To search the officer is not to search the room."""
_GO_WITHOUT_SAYING = (Purpose.MOVE, Purpose.USE, Purpose.TALK, Purpose.TAKE, Purpose.EXAMINE)
"""A bare name asks for one of these, and never for an attack or for something to be dropped."""


@dataclass(frozen=True, slots=True)
class Token:
    text: str
    readings: frozenset[str]
    small: bool
    """A word like "the", which a meaning need not account for."""
    is_verb: bool
    nouns: tuple[Noun, ...]
    """What it could be naming or pointing at, among all that the seat knows of."""
    proper: tuple[Noun, ...] = ()
    """Those that it names."""
    light: bool = False
    """A verb that may only be leading up to the real one, as in "get some rest"."""
    sweeping: bool = False
    """A word like "all"."""


@dataclass(frozen=True, slots=True)
class Fit:
    meaning: Meaning
    strays: tuple[Token, ...]
    """The words that it does not account for."""
    has_verb: bool
    named: tuple[Name, ...]
    sound: bool
    """Whether it is safe to act on."""
    rank: tuple[int, ...]


def best(fits: Iterable[Fit]) -> list[Fit]:
    """Those that are sound and that nothing beats."""
    sound = [fit for fit in fits if fit.sound]
    top = max((fit.rank for fit in sound), default=None)
    tied = [fit for fit in sound if fit.rank == top]
    if tied and tied[0].meaning.standing == "refused":  # "attack it" is a shot, if it is out of reach for a blow
        targets = set(tied[0].named)
        shots = (one for one in sound if one.meaning.purpose is Purpose.ATTACK and one.has_verb and not one.strays)
        return best(one for one in shots if targets <= set(one.named)) or tied
    return tied


def fit(meaning: Meaning, tokens: Sequence[Token], it: Sequence[Noun] = ()) -> Fit:
    """`it` is what a pronoun among the tokens stands for."""
    said = frozenset().union(*(token.readings for token in tokens))
    kinds = [(meaning.verbs, 2), (meaning.loose_verbs, 1)]
    if meaning.orders and all(not said.isdisjoint(name.every) or name.noun in it for name in meaning.names):
        kinds.append((meaning.orders, 2))
    fits = [
        _fit(meaning, tokens, it, verb, strength, phrase in meaning.verbs[:2])
        for phrases, strength in kinds
        for phrase in phrases
        if phrase[0] in said and (verb := _find(phrase, tokens))
    ]
    if not fits and not it and said.isdisjoint(meaning.wording.union(*(name.every for name in meaning.names))):
        return Fit(meaning, (), has_verb=False, named=(), sound=False, rank=())
    return max(fits or [_fit(meaning, tokens, it, [], 0, False)], key=lambda one: (one.sound, one.rank))


def _find(phrase: Words, tokens: Sequence[Token]) -> list[int]:
    """Where its words stand, in order. Only a small one may come after the object: "pick the wrench up"."""
    places = iter(range(len(tokens)))
    found = [next((at for at in places if word in tokens[at].readings), None) for word in phrase]
    positions = [at for at in found if at is not None]
    if any(
        not tokens[at].small and not all(one.small for one in tokens[last + 1 : at]) for last, at in pairwise(positions)
    ):
        return []
    only_small = all(tokens[at].small for at in positions) and not all(token.small for token in tokens)
    return positions if len(positions) == len(phrase) and not (only_small and positions[0]) else []


def _fit(
    meaning: Meaning, tokens: Sequence[Token], it: Sequence[Noun], verb: list[int], strength: int, usual: bool
) -> Fit:
    rest = {at: token for at, token in enumerate(tokens) if at not in verb}
    naming: set[int] = set()
    named: list[Name] = []
    precision = 0
    free = dict(rest)
    for name in sorted(meaning.names, key=lambda name: (-_naming(name, rest)[1], -len(name.words))):
        places, closeness = _naming(name, free)
        if closeness >= _PART:  # "the sexton's shop" does not also name the sexton
            free = {at: token for at, token in free.items() if at not in places or not token.readings & name.words}
        closeness = closeness or int(name.noun in it and not meaning.grave)
        if closeness:
            named.append(name)
            naming |= places
            precision += closeness
    verb_words = {word for phrase in meaning.all_verbs for word in phrase} if verb else set()
    left = {at: token for at, token in rest.items() if at not in naming and not token.small}
    worded = [at for at, token in left.items() if token.readings & meaning.wording]
    strays = {at: token for at, token in left.items() if at not in worded and not token.readings & verb_words}
    sound = _has_grounds(meaning, bool(verb), bool(named), len(worded), len(strays)) and all(
        _is_harmless(token, at, meaning, named, naming, verb) for at, token in strays.items()
    )
    sound = sound and is_safe(meaning, named, tokens)
    idiom = sum(not tokens[at].small for at in verb) > 1 or (len(verb) > 1 and not left and not naming)
    counted = sum(
        token.small and bool(token.readings - {token.text}) and bool(token.readings & meaning.wording)
        for token in rest.values()
    )
    rank = (
        -len(strays),
        bool(verb),
        precision + len(worded) + idiom > 0,
        idiom,
        strength,
        precision + len(worded) + counted,
        len(verb),
        meaning.standing != "refused",
        usual,
        _STANDING[meaning.standing],
        -sum(name.noun.section == "zones" for name in meaning.names if name not in named),
    )
    return Fit(meaning, tuple(strays.values()), bool(verb), tuple(named), sound, rank)


def is_safe(meaning: Meaning, named: Sequence[Name], tokens: Sequence[Token]) -> bool:
    """What must have been said outright, however well the rest fits."""
    figures = {word for token in tokens if not token.small for word in token.readings if word.isdecimal()}
    own = {word for word in words_of(meaning.key) if word.isdecimal()}
    own.update(word for verb in meaning.verbs for word in verb if word.isdecimal())
    if figures and own and figures.isdisjoint(own):
        return False
    if meaning.purpose is Purpose.ORDER and meaning.standing == "far" and len(named) < len(meaning.names):
        return False
    if meaning.verb in ("borrow", "draw", "drop") and not named:  # their other verbs, such as "get out", mean much else
        return any(token.sweeping or meaning.verbs[0][0] in token.readings for token in tokens)
    own_words = frozenset().union(*(name.every for name in meaning.names))
    others = {noun.section for one in tokens if not (one.is_verb or one.readings & own_words) for noun in one.proper}
    if others & _NOT_FROM.get(meaning.verb, set()) or (others and meaning.standing == "refused" and not named):
        return False
    return not meaning.grave or _has_target(named)


def _naming(name: Name, tokens: dict[int, Token]) -> tuple[set[int], int]:
    """The tokens that speak of it, and how closely: 5 for its whole name, down to 1 for a hint."""
    said = {word for token in tokens.values() for word in token.readings}
    own, others, hints = (
        {at for at, token in tokens.items() if token.readings & words}
        for words in (name.words, name.others, name.hints)
    )
    closeness = (
        _WHOLE if name.words <= said else _PART if own else 3 if others else 2 if name.pointers & said else bool(hints)
    )
    return own | others | hints, closeness


def _has_grounds(meaning: Meaning, has_verb: bool, is_named: bool, worded: int, strays: int) -> bool:
    if has_verb:
        return strays <= 3
    if meaning.purpose in (Purpose.USE, Purpose.TALK):  # nobody can list every verb for a lever
        return is_named + worded >= max(strays, 1)
    if meaning.purpose is Purpose.ORDER and not is_named:  # "stand up" tells nobody to stand guard
        return False
    if strays:
        return worded > strays
    return worded > 0 or (is_named and meaning.purpose in (*_GO_WITHOUT_SAYING, Purpose.OTHER) and _is_plain(meaning))


def _is_plain(meaning: Meaning) -> bool:
    return meaning.verb not in ("drop", "give", "borrow")


def _is_harmless(
    stray: Token, at: int, meaning: Meaning, named: Sequence[Name], naming: set[int], verb: list[int]
) -> bool:
    """Whether the command still means this with that word left over: "go to the kitchen" is not "go"."""
    if stray.is_verb and not stray.nouns and (not verb or (at < verb[0] and not stray.light)):
        return False
    unnamed = [name.noun for name in meaning.names if name not in named]
    sections = {noun.section for noun in stray.nouns}
    if sections & {noun.section for noun in meaning.nouns} and not {at - 1, at + 1} & naming:
        return False
    if any(noun.section in {one.section for one in unnamed} for noun in stray.proper) and not {at - 1, at + 1} & naming:
        return False
    if stray.proper and not named and meaning.purpose is Purpose.SCAN and "zones" not in sections:
        return False
    if meaning.purpose is Purpose.PACE or ("zones" in sections and not named):
        return False
    if meaning.purpose in (Purpose.SEARCH, Purpose.SCAN, Purpose.HIDE):
        return True
    return not unnamed or bool({at - 1, at + 1} & naming) or (meaning.purpose is Purpose.ATTACK and _has_target(named))


def _has_target(named: Sequence[Name]) -> bool:
    return any(name.noun.section == "actors" for name in named)
