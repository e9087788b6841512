"""The second, looser reading of a command: which meaning has the most of its words, in any order."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.phrases import Noun
from engine.core.prompts import Purpose
from engine.words.parser.matching import Fit, Token, is_safe
from engine.words.parser.meanings import HOSTILE, Meaning

_OWN_VERB, _LOOSE_VERB, _NAME, _WORDING, _HINT = 4, 3, 3, 2, 1
_NEED_NO_OBJECT = (Purpose.SCAN, Purpose.SEARCH, Purpose.HIDE, Purpose.TALK, Purpose.USE, Purpose.LURE)


def guess(
    meanings: Sequence[Meaning], tokens: Sequence[Token], given: Sequence[Noun], it: Sequence[Noun], closed: bool
) -> list[Fit]:
    """`given` is whoever is being spoken to. The answers to a `closed` question need less to go on."""
    fits = [_weigh(meaning, tokens, given, it, closed) for meaning in meanings]
    fits = [fit for fit in fits if fit.meaning.standing != "refused" or (fit.has_verb and not fit.strays) or fit.named]
    return [fit for fit in fits if fit.sound and (not closed or fit.meaning.standing == "offered" or fit.has_verb)]


def _weigh(meaning: Meaning, tokens: Sequence[Token], given: Sequence[Noun], it: Sequence[Noun], closed: bool) -> Fit:
    said = [token for token in tokens if not token.small]
    named = [name for name in meaning.names if name.noun in given or any(one.readings & name.every for one in said)]
    verb, strength = _verb(meaning, tokens, is_named=bool(meaning.names) and meaning.names[0] in named)
    weights = [(token, _weight(token, meaning)) for token in said if token not in verb]
    strays = tuple(token for token, weight in weights if not weight)
    doing = strength + sum(weight for token, weight in weights if weight == _WORDING and not (verb and token.light))
    total = strength + sum(weight for _, weight in weights)
    fit = Fit(meaning, strays, bool(verb), tuple(named), sound=False, rank=())
    if closed:
        grounds = doing > 0
    else:
        grounds = _says_what(fit, said, doing) and _says_which(fit, said, it, doing) and len(strays) <= 2 + total // 4
    passed_over = sum(bool(token.proper) for token in strays)
    pointed = any(name.noun in it for name in meaning.names)
    rank = (total - 2 * passed_over, meaning.standing != "refused", meaning.standing == "offered", pointed)
    return replace(fit, sound=grounds and is_safe(meaning, named, tokens), rank=rank)


def _says_what(fit: Fit, said: Sequence[Token], doing: int) -> bool:
    """Whether the words ask for this deed, and not for some other that cannot be done."""
    opening = said[0] if said and said[0] in fit.strays and said[0].is_verb and not said[0].nouns else None
    if opening and not fit.has_verb:
        return opening.light and doing >= _LOOSE_VERB - bool(fit.named)
    only_named = bool(fit.named) and fit.meaning.purpose in (Purpose.USE, Purpose.TALK)
    return only_named or doing >= _LOOSE_VERB - (bool(fit.named) or fit.meaning.purpose is Purpose.TALK)


def _says_which(fit: Fit, said: Sequence[Token], it: Sequence[Noun], doing: int) -> bool:
    """Whether they leave no doubt of its object: "go to the kitchen" is not "go"."""
    meaning, proper = fit.meaning, {noun for token in said for noun in token.proper}
    unsure = {noun.section for noun in meaning.nouns if noun not in proper}
    if any(noun.section in unsure for token in fit.strays for noun in token.proper):
        return False
    unnamed = {name.noun.section for name in meaning.names if name not in fit.named and name.noun not in it}
    if meaning.standing == "far":
        return not unnamed
    if meaning.purpose in (*HOSTILE, Purpose.APPROACH):
        unnamed -= {"actors", "items"}
    unknown = any(not token.is_verb and not token.nouns for token in fit.strays)
    if meaning.purpose is Purpose.PACE:
        return not unknown
    return not (unknown and unnamed) or doing > _OWN_VERB + 1 or meaning.purpose in _NEED_NO_OBJECT


def _verb(meaning: Meaning, tokens: Sequence[Token], *, is_named: bool) -> tuple[list[Token], int]:
    """The tokens of its weightiest verb that is all there. A light verb on its own weighs little."""
    kinds = [(meaning.verbs, _OWN_VERB), (meaning.loose_verbs, _LOOSE_VERB), (meaning.orders * is_named, _OWN_VERB)]
    best: tuple[list[Token], int] = [], 0
    for phrases, weight in kinds:
        for phrase in phrases:
            found = [one for word in phrase for one in [token for token in tokens if word in token.readings][:1]]
            if len(found) == len(phrase) and (len(found) > 1 or not found[0].small or found[0] is tokens[-1]):
                whole = weight + len(found) - 1 - 2 * (len(found) == 1 and found[0].light)
                best = max(best, (found, whole), key=lambda pair: pair[1])
    return best


def _weight(token: Token, meaning: Meaning) -> int:
    if any(token.readings & (name.words | name.others) for name in meaning.names):
        return _NAME
    if token.readings & meaning.wording:
        return _WORDING
    return _HINT if any(token.readings & name.hints for name in meaning.names) else 0
