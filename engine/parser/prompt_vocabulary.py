"""The candidates and the words of one prompt, and the clauses that a command makes of them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from engine.core import Noun, Option, Prose, Sayable
from engine.model.scenery import split_keywords
from engine.parser.candidates import Candidate, Candidates
from engine.parser.context import Context, is_follow_up
from engine.parser.grammar import Clause, parse
from engine.parser.lexicon import Words, lexicon_of, words_of
from engine.parser.memory import Memory
from engine.parser.names import SYNONYM, Name, Names
from engine.parser.tokens import Token, Tokenizer
from engine.story.verb_responses import EXAMINE, Reply

EVERYONE = Noun("actors", "*")
"""The actor of "everyone, wait here"."""


class Scene:
    def __init__(self, context: Context, memory: Memory) -> None:
        self.context, self.memory = context, memory
        self.view, self.question, self.say = context.view, context.question, context.narrator.say
        self.lexicon = lexicon_of(context.narrator.catalogue)
        self.names = Names(context, self.lexicon, memory)
        self.closed = self.question is not None and is_follow_up(self.question.kind)
        """Whether the question can only be answered."""
        self.options = self.question.options if self.question else {}
        """By their numbers."""

    @cached_property
    def candidates(self) -> list[Candidate]:
        return Candidates(self.context, self.lexicon, self.names).all()

    @cached_property
    def unlisted(self) -> Sequence[Option]:
        return self.question.unlisted() if self.question else ()

    def candidate_of(self, option: Option) -> Candidate:
        return Candidates(self.context, self.lexicon, self.names).of_option(option)

    @cached_property
    def known(self) -> list[Name]:
        return list(dict.fromkeys((*self.names.known(), *(name for one in self.candidates for name in one.names))))

    @cached_property
    def tokens(self) -> Tokenizer:
        verbs = {verb[0] for one in self.candidates for verb in (*one.verbs, *one.told)}
        verbs = verbs.union(verb[0] for verb in self.authors_verbs) - self.lexicon.filler
        wording = {word for one in self.candidates for word in one.wording}
        return Tokenizer(self.lexicon, self.known, verbs, wording, self.is_printed)

    @cached_property
    def replies(self) -> list[Reply]:
        """Scenery that is written for one language is left out of the others, unless they have none."""
        replies, language = self.context.replies(), self.context.narrator.language
        languages = [one.subject.by_language if isinstance(one.subject, Prose) else None for one in replies]
        if not any(language in has for has in languages if has):
            return list(replies)
        return [one for one, has in zip(replies, languages, strict=True) if not has or {"", language} & set(has)]

    @cached_property
    def scenery(self) -> list[tuple[Prose, list[str]]]:
        """Each piece, with its keywords."""
        pieces = (one.subject for one in self.replies if isinstance(one.subject, Prose) and one.verbs == EXAMINE)
        return [(piece, split_keywords(self.say(piece))) for piece in pieces]

    @cached_property
    def authors_verbs(self) -> dict[Words, str]:
        """Those that the author has given a response here, and that are in no list, with how they are written."""
        written = (verb for one in self.replies for verb in split_keywords(one.verbs))
        listed = self.lexicon.ids("gesture-")
        return {words_of(verb): verb for verb in written if words_of(verb) and verb not in listed}

    @cached_property
    def description(self) -> str:
        """Of the zone, and of whatever can be looked at in it."""
        texts = (self.view.here.text, *(one.text for one in self.view.here.sights))
        return " ".join(self.say(text) for text in texts if text)

    def clauses(self, text: str) -> list[Clause]:
        """Every way to read one command. A closing "again" adds nothing, unless it may answer a question."""
        again = "|".join(self.lexicon.spellings("parser-again"))
        text = text if self.closed else re.sub(rf"(?i)(?<=\w)\s+(?:{again})\W*$", "", text)
        return [
            clause
            for actor, tokens in self._addresses(text)
            for clause in parse(self.lexicon, tokens, self._verbs, actor, any_order=self.closed)
            if tokens
        ]

    def named_by(self, tokens: Iterable[Token]) -> list[Name]:
        """Whatever all of these words are true of, the most closely named first."""
        words = [token.words for token in tokens if not token.small]
        fitting = [name for name in self.known if words and all(map(name.closeness, words))]
        return sorted(fitting, key=lambda name: -sum(map(name.closeness, words)))

    def is_scenery(self, token: Token) -> bool:
        """Whether this word is in the zone's description, or a keyword of its scenery."""
        return not self._described.isdisjoint(self.lexicon.numbers(token.text))

    def is_printed(self, word: str) -> bool:
        return not self._printed.isdisjoint(self.lexicon.numbers(word))

    @cached_property
    def _described(self) -> frozenset[str]:
        return self._words_in([self.view.here.text, *(piece for piece, _ in self.scenery)]) - self.lexicon.words(
            "parser-particles"
        )

    @cached_property
    def _printed(self) -> frozenset[str]:
        view = self.view
        texts = [one.text for one in view.here.sights] + [one.text for one in view.objectives]
        texts += [one.text for one in view.findings]
        return self._described | self._words_in((*texts, *self.context.log()))

    def _words_in(self, texts: Iterable[Sayable | None]) -> frozenset[str]:
        return frozenset(word for text in texts if text for word in self.lexicon.content(self.say(text)))

    @cached_property
    def _verbs(self) -> list[Words]:
        return list(
            {**self.lexicon.verbs, **{verb: "" for one in self.candidates for verb in one.verbs}, **self.authors_verbs}
        )

    def _addresses(self, text: str) -> Iterator[tuple[Noun | None, Sequence[Token]]]:
        """Who may be spoken to, as in "medic, wait here" or "tell the medic to wait", with what is said to them."""
        lexicon, tokens = self.lexicon, self.tokens(text)
        head, *said = re.split(r"[,:]", text, maxsplit=1)
        if said and words_of(said[0]):
            listener, length = self._person(self.tokens(head))
            if listener and length == len(self.tokens(head)):
                yield None if listener.id == self.view.actor else listener, self.tokens(said[0])
                return
        yield None, tokens
        telling = lexicon.words("parser-tell")
        start = next((at for at, one in enumerate(tokens) if not one.small and one.verbs.isdisjoint(telling)), 0)
        listener, length = self._person(tokens[start:])
        if listener == EVERYONE or any(mate.name == listener and mate.id != self.view.actor for mate in self.view.crew):
            for end in range(start + 1, start + length + 1):  # "guard" may be Ruiz's role, or what he is to do
                if not tokens[end - 1].small:
                    yield listener, tokens[end:]
        elif len(others := [one for one in tokens if one.text not in lexicon.words("parser-everyone")]) < len(tokens):
            yield EVERYONE, others

    def _person(self, tokens: Sequence[Token]) -> tuple[Noun | None, int]:
        """The one whom the opening tokens name, and how many tokens that takes."""
        if tokens and tokens[0].text in self.lexicon.words("parser-everyone"):
            return EVERYONE, 1
        people, length = [name for name in self.known if name.noun.section == "actors"], 0
        for at, token in enumerate(tokens, 1):
            if named := [name for name in people if name.closeness(token.sure_words) >= SYNONYM]:
                people, length = named, at
            elif length or not token.small:
                break
        return (people[0].noun, length) if length and len(people) == 1 else (None, 0)
