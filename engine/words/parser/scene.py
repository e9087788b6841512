"""The meanings of one prompt, and the turns of speech that narrow them: orders, "it", "all" and "don't"."""

import re
from collections.abc import Sequence
from dataclasses import replace

from engine.core.ids import ZoneId
from engine.core.phrases import Noun, Phrase, say
from engine.core.prompts import Purpose
from engine.words.parser.guessing import guess
from engine.words.parser.lexicon import Lexicon, Vocabulary, Words, words_of
from engine.words.parser.matching import Fit, Token, fit
from engine.words.parser.meanings import HOSTILE, Meaning
from engine.words.parser.names import Name, Names

_IN_BULK = (
    "take",
    "drop",
    "give",
    "open",
    "shut",
    "lock",
    "examine",
    "search",
    "ping",
    "hide",
    "wait",
    "follow",
    "stay",
)
"""What can sensibly be said with "all". Nobody who types "take all" means to swallow every pill."""


class Scene:
    def __init__(
        self, lexicon: Lexicon, names: Names, meanings: Sequence[Meaning], it: Sequence[Noun], *, closed: bool
    ) -> None:
        """`closed` is for a follow-up question, which can only be answered."""
        self._closed = closed
        self.meanings = meanings
        self._lexicon = lexicon
        self._view, self._say = names.view, names.narrator.say
        self._it = it
        self._named: dict[str, list[Name]] = {}
        self._known = list(dict.fromkeys((*names.known(), *(name for one in meanings for name in one.names))))
        for name in self._known:
            for word in name.every:
                self._named.setdefault(word, []).append(name)
        shown = {word for name in self._known for word in name.words}
        shown.update(word for meaning in meanings for verb in meaning.verbs[:1] for word in verb)
        known = {*self._named, *lexicon.verbs, *lexicon.compass}
        known.update(*(lexicon.words(f"parser-{key}") for key in ("not", "all", "but", "it", "tell", "light", "show")))
        for meaning in meanings:
            known.update(meaning.wording, *meaning.all_verbs, *meaning.told)
        self._figures = {word for word in known if word.isdecimal()}
        self._vocabulary = Vocabulary(lexicon, known, shown, self._named.keys() - lexicon.verbs.keys())

    def tokens(self, text: str) -> list[Token]:
        return [self._token(word) for word in words_of(text)]

    def fits(self, text: str, among: Sequence[Meaning] | None = None) -> list[Fit]:
        lexicon, meanings = self._lexicon, self.meanings if among is None else among
        listener, text = self._address(text)
        tokens = self._without_here(self._without_exceptions(self.tokens(text)))
        if not listener:
            meanings = self._for_oneself(meanings, tokens)
        else:
            told = (one for one in meanings if _can_be_told(one, listener.noun))
            meanings = [_as_told(one) for one in told]
            tokens.append(Token("", listener.words, small=True, is_verb=False, nouns=(listener.noun,)))
        words = tuple(token.text for token in tokens)
        if sweeping := lexicon.words("parser-all").intersection(words):
            meanings = [one for one in meanings if one.verb in _IN_BULK or sweeping <= _own_words(one)]
            meanings = [replace(one, verbs=(*one.verbs, *one.orders)) if _is_order(one) else one for one in meanings]
        it = self._pointed_at(tokens)
        fits = [fit(meaning, tokens, it) for meaning in meanings]
        if sweeping and any(one.sound and _is_order(one.meaning) for one in fits):
            fits = [one for one in fits if _is_order(one.meaning)]  # "everyone wait" is said to the others
        if self._is_negative(words):
            return self._declining(fits)
        if listener:  # being spoken to is not yet being told to do anything
            return [one for one in fits if one.has_verb or one.meaning.purpose is Purpose.TALK]
        return fits

    def guesses(self, text: str) -> list[Fit]:
        """For a command that nothing fits word for word."""
        listener, said = self._address(text)
        reported = not re.search("[,:]", text)
        tokens = self.tokens(text if reported else said)  # the "let" of "let Ruiz go first" counts
        if self._is_negative(words_of(said)) or self._lexicon.words("parser-all").intersection(words_of(said)):
            return []
        meanings = [one for one in self.meanings if not listener or _can_be_told(one, listener.noun)]
        meanings = [
            replace(one, verbs=one.told + one.verbs * reported) if listener and one.told else one for one in meanings
        ]
        meanings = meanings if listener else self._for_oneself(meanings, tokens)
        given = [listener.noun] if listener else []
        return guess(meanings, tokens, given, self._pointed_at(tokens), self._closed)

    def everything(self, text: str, tied: Sequence[Meaning]) -> list[Meaning]:
        """What "take all" or "drop all but the lamp" comes to. Empty if the command does not say "all"."""
        tokens = self.tokens(text)
        if not any(token.text in self._lexicon.words("parser-all") for token in tokens):
            return []
        spared = {noun for token in tokens[len(self._without_exceptions(tokens)) :] for noun in token.nouns}
        same = [one for one in tied if one.verb == tied[0].verb and one.standing in ("offered", "minor")]
        return [one for one in same if not spared & set(one.nouns) and one.purpose not in (Purpose.MOVE, *HOSTILE)]

    def is_scenery(self, text: str) -> bool:
        """Whether it asks to look at something that the zone's description mentions."""
        lexicon, described = self._lexicon, self._view.here.text
        verb, *objects = lexicon.content(text)
        looking = any(phrase[0] in self._vocabulary.readings(verb) for phrase in lexicon.phrases("verb-examine"))
        mentioned = {lexicon.stem(word) for word in lexicon.content(self._say(described))} if described else set()
        return looking and any(lexicon.stem(word) in mentioned for word in objects)

    def break_tie(self, text: str, tied: Sequence[Meaning], came_from: ZoneId | None) -> Meaning | None:
        """To leave is to go back the way one came, and "me aparto" is done to nobody else."""
        lexicon, tokens = self._lexicon, self.tokens(text)
        said = frozenset().union(*(token.readings for token in tokens))
        opening = next((token.readings for token in tokens if not token.small), said)
        if all(one.purpose is Purpose.MOVE for one in tied) and opening & lexicon.words("parser-leave"):
            left = [one for one in tied if Noun("zones", came_from or "") in one.nouns]
        else:
            left = [one for one in tied if said & lexicon.words("parser-reflexive") and not one.names]
        return left[0] if len(left) == 1 else None

    def asked_about(self, text: str) -> str | None:
        """The subject of a question such as "what is Momentum?"."""
        words = words_of(text)
        openings = [phrase for phrase in self._lexicon.phrases("parser-what-is") if words[: len(phrase)] == phrase]
        rest = words[max(map(len, openings), default=len(words)) :]
        if not rest or rest[0] in self._lexicon.words("parser-where"):
            return None
        return " ".join(
            word for word in self._lexicon.content(" ".join(rest)) if word not in self._lexicon.words("parser-mean")
        )

    def is_addressed(self, text: str) -> bool:
        """Whether it is said to someone's face. "Tell Ruiz to wait?" is not."""
        return "," in text and self._address(text)[0] is not None

    def objection(self, text: str) -> Phrase | None:
        """Why one of these turns of speech came to nothing."""
        listener, text = self._address(text)
        if listener:
            return say("parser-no-such-order", target=listener.noun)
        return say("parser-negative") if self._is_negative(words_of(text)) else None

    def _token(self, word: str) -> Token:
        lexicon = self._lexicon
        if (figure := lexicon.figures.get(word, word)) in self._figures:
            return Token(word, frozenset([word, figure]), word in lexicon.filler, is_verb=False, nouns=())
        readings = self._vocabulary.readings(word)
        names = [name for reading in sorted(readings) for name in self._named.get(reading, ())]
        nouns = tuple(name.noun for name in names)
        proper = tuple(name.noun for name in names if readings & (name.words | name.others))
        here = Noun("zones", self._view.zone) in nouns and len(set(nouns)) == 1
        small = word in lexicon.filler or any(word in lexicon.words(key) for key in ("parser-all", "parser-it"))
        is_verb = not small and any(reading in lexicon.verbs for reading in readings)
        light = bool(readings & lexicon.words("parser-light"))
        small = small or (here and word in lexicon.words("pointer-here"))
        return Token(word, readings, small, is_verb, nouns, proper, light, word in lexicon.words("parser-all"))

    def _pointed_at(self, tokens: Sequence[Token]) -> Sequence[Noun]:
        """What "it" stands for, if it is among them as a word or joined to a verb."""
        lexicon, words = self._lexicon, [token.text for token in tokens]
        joined = any(bare in lexicon.verbs for word in words for bare in lexicon.bare(word))
        return self._it if joined or lexicon.words("parser-it").intersection(words) else ()

    def _address(self, text: str) -> tuple[Name | None, str]:
        """Who is being spoken to, in "medic, wait here" or "tell the medic to wait", and what is said to them."""
        head, *said = re.split(r"[,:]", text, maxsplit=1)
        if said and words_of(said[0]):
            listener, length = self._person(self.tokens(head))
            if listener and length == len(words_of(head)):
                return None if listener.noun.id == self._view.actor else listener, said[0]
        words = words_of(text)
        if words and words[0] in self._lexicon.words("parser-tell"):
            listener, length = self._person(self.tokens(text)[1:])
            if listener and any(mate.name == listener.noun for mate in self._view.crew) and words[1 + length :]:
                return listener, " ".join(words[1 + length :])
        return None, text

    def _person(self, tokens: Sequence[Token]) -> tuple[Name | None, int]:
        """The one whom the opening tokens name, and how many tokens that takes."""
        people = [name for name in self._known if name.noun.section == "actors"]
        length = 0
        for at, token in enumerate(tokens, 1):
            if named := [name for name in people if token.readings & (name.words | name.others)]:
                people, length = named, at
            elif length or not token.small:
                break
        return (people[0], length) if length and len(people) == 1 else (None, 0)

    def _without_exceptions(self, tokens: list[Token]) -> list[Token]:
        words, lexicon = [token.text for token in tokens], self._lexicon
        if not lexicon.words("parser-all").intersection(words):
            return tokens
        return tokens[: next((at for at, word in enumerate(words) if word in lexicon.words("parser-but")), None)]

    def _for_oneself(self, meanings: Sequence[Meaning], tokens: Sequence[Token]) -> list[Meaning]:
        """ "Go to the sexton's shop" sends nobody, whoever the sexton may be."""
        opening = next((token.readings for token in tokens if not token.small), frozenset[str]())
        going = any(phrase[0] in opening for phrase in self._lexicon.phrases("verb-go"))
        return [one for one in meanings if not (going and one.verb == "send")]

    def _without_here(self, tokens: list[Token]) -> list[Token]:
        """In "leave the galley", the galley is not where to go."""
        if not tokens or tokens[0].readings.isdisjoint(self._lexicon.words("parser-leave")):
            return tokens
        here = Noun("zones", self._view.zone)
        return [replace(token, small=True, readings=frozenset()) if here in token.proper else token for token in tokens]

    def _is_negative(self, words: Words) -> bool:
        return bool(self._lexicon.words("parser-not").intersection(words[:3]))

    def _declining(self, fits: Sequence[Fit]) -> list[Fit]:
        """After "don't", only a meaning that says so itself will do, or else the "no" of a yes-or-no question."""
        negatives = self._lexicon.words("parser-not")
        own = [one for one in fits if one.sound and not any(stray.text in negatives for stray in one.strays)]
        noes = [one for one in fits if any(len(verb) == 1 and verb[0] in negatives for verb in one.meaning.verbs)]
        return own or [replace(one, sound=True, has_verb=True, strays=()) for one in noes]


def _is_order(meaning: Meaning) -> bool:
    return meaning.purpose is Purpose.ORDER


def _as_told(meaning: Meaning) -> Meaning:
    if _is_order(meaning):
        return replace(meaning, verbs=meaning.verbs + meaning.told)
    return replace(meaning, verbs=meaning.told, loose_verbs=()) if meaning.told else meaning


def _own_words(meaning: Meaning) -> frozenset[str]:
    return meaning.wording.union(*meaning.verbs)


def _can_be_told(meaning: Meaning, listener: Noun) -> bool:
    """An order that names two people is given to the first."""
    named = meaning.nouns[:1] if meaning.purpose is Purpose.ORDER else meaning.nouns
    return listener in named and meaning.purpose not in HOSTILE and meaning.standing != "refused"
