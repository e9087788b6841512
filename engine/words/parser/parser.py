"""Reads a typed line, one command at a time, against the question that is waiting."""

import itertools
import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import cached_property

from engine.core.errors import AnswerError
from engine.core.ids import ActorId, ThingId
from engine.core.phrases import Noun, Phrase, Prose
from engine.core.prompts import Option, Purpose, Refusal
from engine.game import Question
from engine.view import View
from engine.words.narrator import Narrator
from engine.words.parser.commands import CHANGE_SOMETHING, bare_command, command_asked_for, loose_command
from engine.words.parser.intents import Answers, Command, Intent, LookAt, Travel, Which, Wondering
from engine.words.parser.lexicon import lexicon_of, words_of
from engine.words.parser.matching import Fit, best
from engine.words.parser.meanings import Meaning, Meanings, is_follow_up, nouns_in
from engine.words.parser.memory import Memory
from engine.words.parser.names import Names
from engine.words.parser.namesakes import told_apart
from engine.words.parser.questions import deed_weighed, is_question, is_wondering
from engine.words.parser.reasons import why_not, with_ways_in
from engine.words.parser.scene import Scene

MAX_CHOICES = 12
_ALSO_ANSWERS = ("again", "save", "load", "set", "more")
"""Commands whose words may rather answer a follow-up question, as "save it" does for Momentum."""


class Parser:
    """`options` are the question's, by the numbers that the player sees, rising. It updates `memory`."""

    def __init__(
        self,
        narrator: Narrator,
        question: Question | None,
        options: Mapping[int, Option],
        view: View,
        memory: Memory,
        roles: Mapping[ActorId, Prose],
        keypads: Collection[ThingId],
    ) -> None:
        self.lexicon = lexicon_of(narrator.catalogue)
        self.names = Names(narrator, self.lexicon, view, memory, roles)
        self._question = question
        self._options, self._numbers = list(options.values()), list(options)
        self._keypads = [option for option in self._options if option.verb == "use" and option.thing in keypads]
        self._memory = memory

    @cached_property
    def scene(self) -> Scene:
        question = self._question
        refusals, roaming = (question.refusals, question.kind == "turn") if question else ((), False)
        meanings = Meanings(self.lexicon, self.names).at(self._options, refusals, roaming=roaming)
        return Scene(self.lexicon, self.names, meanings, self._memory.it, closed=self._is_closed)

    @cached_property
    def _numbered(self) -> dict[int, Meaning]:
        """What is no option is numbered on from the last, for when the player is asked which they mean."""
        numbers = itertools.chain(self._numbers, itertools.count(max(self._numbers, default=0) + 1))
        return dict(zip(numbers, self.scene.meanings, strict=False))

    @property
    def _is_closed(self) -> bool:
        return self._question is not None and is_follow_up(self._question.kind)

    def read(self, line: str) -> tuple[Intent, str]:
        """What the first command of the line asks for, and the rest of the line."""
        intent, rest = self._read_first(line)
        if not is_question(self.lexicon, line):
            return intent, rest
        match intent:
            case Command(name) if name not in CHANGE_SOMETHING:
                return intent, ""
            case Answers() if self._is_done_by_asking(intent, line):
                return intent, rest
            case Answers() | Travel() | Command():
                return self._wonder(intent, line), ""
        return intent, ""

    def _wonder(self, deed: Answers | Travel | Command, line: str) -> Intent:
        """One that neither weighs a deed nor opens with it, as "how hurt is the looter?", gets a free look."""
        if is_wondering(self.lexicon, line):
            with suppress(AnswerError):
                if isinstance(meant := self._read_first(deed_weighed(self.lexicon, line))[0], Answers | Travel):
                    return Wondering(meant)
        elif not any(token.is_verb for token in self.scene.tokens(line)[:1]) and isinstance(
            look := self._explain(line), LookAt
        ):
            return look
        return Wondering(deed)

    def _is_done_by_asking(self, answers: Answers, line: str) -> bool:
        """Whether the question is itself the deed: one put to somebody, or a look that costs nothing."""
        option = next((option for option in self._options if (option.id,) == answers.each[0]), None)
        if option is None:
            return False
        lexicon, say = self.lexicon, self.names.narrator.say
        labels = [say(option.label), *map(say, _quoted(option.label))]
        if any(words_of(label) == words_of(line) and is_question(lexicon, label) for label in labels):
            return True
        if is_wondering(lexicon, line):
            return False
        if option.purpose is Purpose.TALK:
            topic = {lexicon.stem(word) for label in labels[1:] for word in lexicon.content(label)}
            about = (word for word in lexicon.content(line) if not is_question(lexicon, word))
            return self.scene.is_addressed(line) or not topic.isdisjoint(map(lexicon.stem, about))
        if option.purpose is Purpose.ORDER:
            return self.scene.is_addressed(line) and not option.cost
        return option.purpose is Purpose.EXAMINE and not option.cost and not option.odds

    def _read_first(self, line: str) -> tuple[Intent, str]:
        doubt, self._memory.doubt = self._memory.doubt, ()
        try:
            if literal := self._literal(line.strip(), doubt):
                return self._intent(literal), ""
            first, rest = self._split(line)
            intent, leftover = self._read(first, doubt)
        except AnswerError:
            self._memory.doubt = doubt
            raise
        return intent, "; ".join(filter(None, (leftover, rest)))

    def _split(self, line: str) -> tuple[str, str]:
        then = "|".join(map(re.escape, self.lexicon.spellings("parser-then")))
        parts = re.split(rf"(?i)\s*(?:;|\.\s|,?\s*\b(?:{then})\b,?)\s*", line)
        first, *rest = [part for part in parts if part.strip()] or [""]
        return first.strip(), "; ".join(rest)

    def _read(self, text: str, doubt: tuple[str, ...]) -> tuple[Intent, str]:
        head, comma, tail = text.partition(",")
        if comma and words_of(tail) and words_of(head) in self.lexicon.phrases("parser-interjections"):
            with suppress(AnswerError):  # "no, roll again" is not a no
                return self._read(tail, doubt)
        words = words_of(text)
        if not words:
            if "?" not in text:
                raise AnswerError("parser-empty")
            return Command("help"), ""
        if answers := self._keys(words) or self._several(text):
            return answers, ""
        if meaning := self._literal(text, doubt) or self._settle_doubt(text, doubt):
            return self._intent(meaning), ""
        if entry := self._code_entry(words):
            return entry
        if len(words) == 1 and words[0].isdecimal():
            last = max(self._numbers, default=0)
            raise AnswerError("parser-no-such-number" if self._question else "error-game-over", count=last)
        return self._read_words(text if self._is_closed else self.lexicon.without_asides(text))

    def _read_words(self, text: str) -> tuple[Intent, str]:
        """A close fit, then a command to the program, then a guess."""
        words = words_of(text)
        exact = bare_command(self.lexicon, words)
        if exact and not (self._is_closed and exact.name == "again"):
            return exact, ""
        fits = self.scene.fits(text)
        chosen, guessed = best(fits), best(self.scene.guesses(text))
        if (subject := self.scene.asked_about(text)) and not any(
            fit.meaning.purpose is Purpose.TALK for fit in guessed
        ):
            return self._explain(subject), ""
        pair = self._pair(text, chosen)
        if chosen and not chosen[0].strays and chosen[0].has_verb and not pair:
            return self._choose(text, chosen), ""
        command = exact or loose_command(self.lexicon, text)
        if command and self._means_the_story(command, text):
            command = None
        if command and not (self._is_closed and (chosen or guessed) and command.name in _ALSO_ANSWERS):
            return command, ""
        if pair:
            intent, leftover = self._read(pair[0], ())
            return intent, "; ".join(filter(None, (leftover, pair[1])))
        if chosen := guessed if guessed and (not chosen or _is_better(guessed[0], chosen[0])) else chosen:
            return self._choose(text, chosen), _for_next_question(chosen[0]) if len(chosen) == 1 else ""
        if self.scene.is_scenery(text):
            return LookAt(None), ""
        if command := command_asked_for(self.lexicon, words):
            return command, ""
        raise _refusal(self._why_not(text, fits))

    def _means_the_story(self, command: Command, text: str) -> bool:
        """ "Read the note" may be a note in the room and not the journal, and "help Varga" is not about the rules."""
        people = (noun for token in self.scene.tokens(command.argument) for noun in token.proper)
        if command.name == "help" and any(noun.section == "actors" for noun in people):
            return True
        return command.name == "journal" and self.scene.is_scenery(text)

    def _explain(self, subject: str) -> Intent:
        """A question never spends anything: it gets a free look, or the rules."""
        nouns = [noun for token in self.scene.tokens(subject) for noun in token.proper or token.nouns]
        sights = (meaning.outcome for meaning in self.scene.meanings if isinstance(meaning.outcome, LookAt))
        seen = [sight for sight in sights if sight.noun in nouns]
        things = [LookAt(noun) for noun in nouns if noun in self.names.view.here.things]
        return max(
            seen + things,
            key=lambda sight: sum(noun == sight.noun for noun in nouns),
            default=Command("rules", subject),
        )

    def _literal(self, text: str, doubt: tuple[str, ...]) -> Meaning | None:
        """An option's number, its id, or word for word its label or the author's part of that."""
        count, words = len(self._options), words_of(text)
        if self._question and self._question.kind == "keypad" and text.isdecimal():
            return None
        meanings = self.scene.meanings
        if re.fullmatch(r"#?[0-9]{1,4}[.)]?", text):
            meant = self._numbered.get(number := int(words[0]))
            return meant if meant and (number in self._numbers or meant.key in doubt) else None
        say = self.names.narrator.say
        same = [one for one in meanings if one.key == text and (":" in text or one.standing != "refused")]
        same = same or [one for one in meanings[:count] if words and words_of(say(self._labels[one.key])) == words]
        same = same or [
            one for one in meanings[:count] if words and words in map(words_of, map(say, _quoted(one.label)))
        ]
        return same[0] if len(same) == 1 else None

    def _keys(self, words: Sequence[str]) -> Answers | None:
        digits = "".join(word for word in words if word.isascii() and word.isdecimal())
        if digits and self._question and self._question.kind == "keypad":
            return Answers.singly(*(f"key:{digit}" for digit in digits))
        return None

    def _code_entry(self, words: Sequence[str]) -> tuple[Intent, str] | None:
        """Beside one keypad, "enter 0417" or the bare code uses it, and is then the answer to its question."""
        codes = [word for word in words if len(word) > 2 and word.isdecimal()]
        if len(codes) != 1 or len(self._keypads) != 1:
            return None
        keypad = self._keypads[0]
        known = self.lexicon.words("parser-keying").union(
            self.lexicon.filler, *(self.names.of(noun).every for noun in nouns_in(keypad.label))
        )
        return (Answers.singly(keypad.id), codes[0]) if known.issuperset({*words} - {*codes}) else None

    def _several(self, text: str) -> Answers | None:
        """The answer to a question that takes more than one pick, or none."""
        question, words = self._question, words_of(text)
        if question is None or question.min == question.max == 1:
            return None
        if words in self.lexicon.phrases("parser-none") and not question.min:
            return Answers(((),))
        if words in self.lexicon.phrases("parser-all"):
            return Answers((tuple(option.id for option in self._options),))
        picks = []
        for part in words if all(word.isdecimal() for word in words) else self._and.split(text):
            literal = self._literal(part.strip(), ())
            found = [literal] if literal else [fit.meaning for fit in best(self.scene.fits(part))]
            if len(found) != 1 or found[0].key not in (option.id for option in self._options):
                return None
            picks.append(found[0].key)
        return Answers((tuple(picks),))

    def _settle_doubt(self, text: str, doubt: tuple[str, ...]) -> Meaning | None:
        """The reply to "which do you mean?": a word that tells them apart, or "the second"."""
        among = [meaning for key in doubt for meaning in self.scene.meanings if meaning.key == key]
        said = set(self.lexicon.content(text)) - self.lexicon.words("parser-one")
        for meaning, ordinals in zip(among, self.lexicon.phrases("parser-ordinals"), strict=False):
            if said and said <= set(ordinals):
                return meaning
        fits = [fit for fit in self.scene.fits(" ".join(sorted(said)), among) if fit.named and not fit.strays]
        top = max((fit.rank for fit in fits), default=None)
        tied = [fit.meaning for fit in fits if fit.rank == top]
        return tied[0] if len(tied) == 1 else None

    def _pair(self, text: str, as_one: Sequence[Fit]) -> tuple[str, str] | None:
        """Two commands joined by "and" or a comma. The second may lean on the verb of the first."""
        for joint in self._and.finditer(text):
            first, second = text[: joint.start()], text[joint.end() :]
            chosen = best(self.scene.fits(first))
            if chosen and any(one.meaning is chosen[0].meaning and not one.strays for one in as_one):
                continue  # "buy a die and roll" is one option
            is_command = bare_command(self.lexicon, words_of(first))
            said = [token for token in self.scene.tokens(second) if not token.small]
            if said and (is_command or (chosen and chosen[0].has_verb)):
                if said[0].is_verb or bare_command(self.lexicon, words_of(second)):
                    return first, second
                if said[0].nouns and not is_command:
                    return first, f"{' '.join(chosen[0].meaning.all_verbs[0])} {second}"
        return None

    @cached_property
    def _labels(self) -> dict[str, Phrase]:
        """The options, as the menu has them."""
        return told_apart({option.id: option.label for option in self._options}, self.names.view, self.names.narrator)

    @cached_property
    def _and(self) -> re.Pattern[str]:
        return re.compile(rf"(?i),?\s+(?:{'|'.join(self.lexicon.spellings('parser-and'))})\s+|,\s*")

    def _choose(self, text: str, chosen: Sequence[Fit]) -> Intent:
        meanings = [fit.meaning for fit in chosen]
        if everything := self.scene.everything(text, meanings):
            return Answers.singly(*(meaning.key for meaning in everything))
        if len(meanings) == 1 or meanings[0].standing == "refused":
            return self._intent(meanings[0])
        if advised := _same_but_for_merit(meanings) or self.scene.break_tie(text, meanings, self._memory.came_from):
            return self._intent(advised)
        meanings = meanings[:MAX_CHOICES]
        self._memory.doubt = tuple(meaning.key for meaning in meanings)
        labels = told_apart({meaning.key: meaning.label for meaning in meanings}, self.names.view, self.names.narrator)
        labels |= {key: self._labels[key] for key in labels.keys() & self._labels.keys()}
        numbers = list(self._numbered)
        return Which(tuple((numbers[self.scene.meanings.index(one)], labels[one.key]) for one in meanings))

    def _intent(self, meaning: Meaning) -> Intent:
        if isinstance(meaning.outcome, Refusal):
            door = "open:" + meaning.key.removeprefix("go:")
            if any(option.id == door for option in self._options):
                return Answers.singly(door, meaning.key)
            raise _refusal(with_ways_in(meaning, self.scene.meanings, meaning.outcome.reason))
        self._memory.it = meaning.nouns or self._memory.it
        return meaning.outcome

    def _why_not(self, text: str, fits: Sequence[Fit]) -> Phrase:
        if self._question is None:
            return Phrase("parser-game-over", {})
        if objection := self.scene.objection(text):
            return objection
        reason = why_not(self.scene.tokens(text), fits, self._question, self.names, self.lexicon)
        unanswered = reason.key == "parser-unknown" and is_question(self.lexicon, text)
        return Phrase("parser-no-answer", {}) if unanswered else reason


def _same_but_for_merit(meanings: Sequence[Meaning]) -> Meaning | None:
    """Of several ways to attack one target, "attack it" means the one that the rule set advises."""

    def targets(meaning: Meaning) -> list[Noun]:
        return [noun for noun in meaning.nouns if noun.section == "actors"]

    first, second, *_ = sorted(meanings, key=lambda meaning: -meaning.merit)
    alike = all(one.purpose is Purpose.ATTACK and targets(one) == targets(first) for one in meanings)
    return first if alike and first.merit > second.merit else None


def _for_next_question(fit: Fit) -> str:
    """The code in "use the keypad 4471", or the pump in "medic, use the pump"."""
    left = [token.text for token in fit.strays]
    if fit.meaning.verb == "assign":
        return " ".join(left)
    codes = (word for word in left if len(word) > 2 and word.isdecimal())
    return next(codes, "") if fit.meaning.purpose is Purpose.USE else ""


def _is_better(guessed: Fit, fitted: Fit) -> bool:
    return len(guessed.strays) < len(fitted.strays) or (guessed.has_verb and not fitted.has_verb)


def _quoted(label: Phrase) -> list[Prose]:
    """The author's own part of it."""
    return [word for word in label.args.values() if isinstance(word, Prose)]


def _refusal(reason: Phrase) -> AnswerError:
    return AnswerError("error-refused", reason=reason)
