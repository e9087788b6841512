"""Finds the actors that a phrase names, and replaces the unseen ones with "something"."""

from collections.abc import Collection, Iterable

from engine.core.ids import ActorId
from engine.core.phrases import SOMETHING, Noun, Phrase, Sayable, Word


def actors_in(words: Iterable[Word]) -> list[ActorId]:
    named: list[ActorId] = []
    for word in words:
        if type(word) is Noun:  # `isinstance` is slow on structs, and this runs for every event
            if word.section == "actors":
                named.append(word.id)
        elif type(word) is Phrase:
            named += actors_in(word.args.values())
        elif type(word) is tuple:
            named += actors_in(word)
    return named


def masked(phrase: Phrase, unseen: Collection[ActorId]) -> Phrase:
    def part(one: Sayable) -> Sayable:
        if isinstance(one, Phrase):
            return masked(one, unseen)
        return SOMETHING if isinstance(one, Noun) and one.section == "actors" and one.id in unseen else one

    def mask(word: Word) -> Word:
        if isinstance(word, tuple):
            return tuple(map(part, word))
        return part(word) if isinstance(word, Sayable) else word

    return Phrase(phrase.key, {name: mask(word) for name, word in phrase.args.items()})
