"""Reads a typed line, one command at a time, against the question that is waiting."""

import re
from collections.abc import Sequence
from contextlib import suppress

from engine.core import AnswerError, Purpose, say
from engine.parser import literal_answers as answers, meta_commands as commands, questions
from engine.parser.addressee import Addresses
from engine.parser.candidates import HANDLING, Standing
from engine.parser.context import Context
from engine.parser.failure_reasons import ids_of, main_clause, refused, why_not
from engine.parser.grammar import split_commands, split_list
from engine.parser.intents import Answers, Command, Incomplete, Intent, LookAt, Remark, Travel, Which, Wondering
from engine.parser.lexicon import words_of
from engine.parser.matching import Match
from engine.parser.memory import Memory
from engine.parser.prompt_vocabulary import Scene
from engine.parser.resolution import Resolver
from engine.parser.scenery_verb_replies import comes_first, outcome_of, plain_look
from engine.parser.scenery_verbs import read_gesture
from engine.parser.speech import read_speech

_REVEALING = (Purpose.MOVE, Purpose.OPEN, Purpose.PEEK, Purpose.SEARCH, Purpose.EXAMINE, Purpose.USE, Purpose.TALK)
_PICKED = "="
"""Marks an option's id in `Memory.last`."""

Reading = tuple[Intent, list[str]]
"""What a command asks for, and the commands that follow it."""


class Parser:
    """It updates `memory`."""

    def __init__(self, context: Context, memory: Memory) -> None:
        self.scene = Scene(context, memory)
        self.lexicon = self.scene.lexicon
        self._memory = memory
        self._resolver = Resolver(self.scene)

    def read(self, line: str) -> tuple[Intent, str]:
        """What the first command of the line asks for, and the rest of the line."""
        memory, line = self._memory, self._corrected(line.strip())
        doubt, unfinished = memory.doubt, memory.unfinished
        memory.doubt, memory.unfinished, memory.misread = (), "", ()
        try:
            is_question = questions.is_question(self.lexicon, line)
            intent, rest = (self._read_question if is_question else self._read_line)(line, doubt, unfinished)
        except AnswerError:
            unknown = (token.text for token in self.scene.tokens(line) if not token.known)
            memory.doubt, memory.unfinished = doubt if len(doubt) > 1 else (), unfinished
            memory.misread = (line, word) if (word := next(unknown, None)) else ()
            raise
        return intent, "; ".join(rest)

    def repeat(self) -> Intent:
        """What `again` asks for: the rest of a journey, or else the last command."""
        memory, question = self._memory, self.scene.question
        if memory.journey and question and question.kind == "turn":
            return Travel(memory.journey)
        if not (line := memory.last):
            raise AnswerError("parser-nothing-again")
        if line.startswith(_PICKED) or re.fullmatch(r"\w+:\S+", line):
            same = (one for one in self.scene.candidates if one.key == line.removeprefix(_PICKED))
            intent = self._resolver.take(one) if (one := next(same, None)) else None
        else:
            intent = self.read(line)[0]
        if intent is None or (isinstance(intent, Command) and intent.name in (*commands.NEVER_REPEATED, "again")):
            raise AnswerError("parser-not-again" if intent is None else "parser-never-again")
        return intent

    def opens_with_verb(self, line: str) -> bool:
        return any(token.verbs & {verb[0] for verb in self.lexicon.verbs} for token in self.scene.tokens(line)[:1])

    def _corrected(self, line: str) -> str:
        """ "Oops lamp" is the last line again, with "lamp" for its unknown word."""
        oops = re.fullmatch(rf"(?i)(?:{'|'.join(self.lexicon.spellings('parser-oops'))})\W+(\w.*)", line)
        if not oops:
            return line
        if not self._memory.misread:
            raise AnswerError("parser-nothing-to-correct")
        before, wrong = self._memory.misread
        return re.sub(r"\w+", lambda word: oops[1] if words_of(word[0]) == (wrong,) else word[0], before)

    def _read_question(self, line: str, doubt: tuple[str, ...], _: str) -> Reading:
        """A question spends nothing, unless to ask it is the deed."""
        scene, lexicon, last = self.scene, self.lexicon, self._memory.last
        if scene.question and scene.question.kind == "keypad" and re.search("[0-9]", line):
            return Wondering(Answers(())), []
        deed: Intent | None = None
        for text in dict.fromkeys((line, questions.deed_weighed(lexicon, line))):
            with suppress(AnswerError):
                deed, rest = self._read_line(text, doubt, "")
                if isinstance(deed, Answers) and questions.is_done_by_asking(scene, deed, line):
                    return deed, rest
                self._memory.last = last
                break
        if isinstance(deed, Incomplete) and deed.question.key == "talk-which-order":
            return deed, []
        if isinstance(deed, Answers) and (option := questions.unlisted_option(scene, deed)):
            return Remark(say("parser-wondering-unlisted", label=option.label)), []
        if isinstance(deed, Which | LookAt | Remark) or (
            isinstance(deed, Command) and deed.name not in commands.CHANGE_SOMETHING
        ):
            return deed, []
        if subject := questions.asked_about(lexicon, line):
            return questions.look_or_rule(scene, subject), []
        if isinstance(deed, Answers | Travel | Command):
            return Wondering(deed), []
        if mentioned := questions.deed_mentioned(scene, line):
            return Wondering(mentioned), []
        if isinstance(look := questions.look_or_rule(scene, line), LookAt):
            return look, []
        raise AnswerError("parser-no-answer")

    def _read_line(self, line: str, doubt: tuple[str, ...], unfinished: str) -> Reading:
        first, *rest = split_commands(self.lexicon, line, tight=not commands.command_with_argument(self.lexicon, line))
        if exact := answers.literal(self.scene, self._resolver, line, doubt):
            intent, rest = self._resolver.take(exact), []
        else:
            intent, more = self._read_command(first, doubt, unfinished)
            rest = more + rest
            self._check_rest(intent, rest)
        match intent:
            case Answers(((id_,),)) if id_ in self._resolver.labels:
                self._memory.last = _PICKED + id_  # its number may be another option's by then
            case Travel(zone):
                self._memory.last = f"go:{zone}"
            case Answers() | LookAt() | Remark() | Command() if intent != Command("again"):
                self._memory.last = first
        return intent, rest

    def _check_rest(self, intent: Intent, rest: Sequence[str]) -> None:
        """Nothing is begun if a later command is not understood. After a discovery, its words may be new ones."""
        scene, lexicon = self.scene, self.lexicon
        picks = intent.each[0] if isinstance(intent, Answers) else ()
        is_unlisted = isinstance(intent, Answers) and bool(rest) and questions.unlisted_option(scene, intent)
        may_be_new = (
            isinstance(intent, Travel | Command)
            or bool(is_unlisted)
            or any(one.key in picks and one.purpose in _REVEALING for one in (scene.candidates if rest else ()))
        )
        for text in rest:
            if ":" in text or commands.command_with_argument(lexicon, text) or commands.report_asked_for(scene, text):
                continue
            if read_gesture(scene, text) or Addresses(scene).read(text):
                continue
            clause, tokens = main_clause(scene, text), scene.tokens(text)
            verb = clause.verb if clause else ()
            is_idle = verb and not ids_of(lexicon, verb) and all(verb not in one.verbs for one in scene.candidates)
            if (is_idle or not all(token.known for token in tokens)) and (len(tokens) == 1 or not may_be_new):
                raise refused(why_not(scene, text, self._resolver.matches(text)))
            may_be_new |= verb not in lexicon.phrases("verb-take") + lexicon.phrases("verb-drop")

    def _read_command(self, text: str, doubt: tuple[str, ...], unfinished: str) -> Reading:
        scene, resolver, words = self.scene, self._resolver, words_of(text)
        if not words:
            if "?" not in text:
                raise AnswerError("parser-empty")
            return Command("help"), []
        if picks := answers.keyed_code(scene, text) or answers.several_picks(scene, resolver, text):
            return picks, []
        if meant := answers.settled_doubt(scene, text, doubt) or answers.literal(scene, resolver, text, doubt):
            return resolver.take(meant), []
        if len(words) == 1 and words[0].isdecimal():
            last = max(scene.options, default=0)
            raise AnswerError("parser-no-such-number" if scene.question else "error-game-over", count=last)
        if doubt and words in self.lexicon.phrases("verb-no") and not scene.closed:
            raise AnswerError("parser-negative")
        if command := self._plain_command(text):
            return command, []
        whole = f"{unfinished} {text}"
        if unfinished and (not self.opens_with_verb(text) or self._sure(whole)):
            return self._read_words(whole)
        return self._read_words(text)

    def _plain_command(self, text: str) -> Command | None:
        """One that needs no look at the story: its exact words, or "save" and the like with a name of no words."""
        lexicon, scene = self.lexicon, self.scene
        if scene.question is None and words_of(text) in lexicon.phrases("parser-quit-when-over"):
            return Command("quit")
        given = commands.command_with_argument(lexicon, text)
        if given and given.name in (*commands.TAKE_ANY_TEXT, "language") and " " not in given.argument:
            is_small = lexicon.filler.issuperset(words_of(given.argument))
            if is_small and given.argument not in lexicon.words("parser-please"):
                return given
        command = commands.exact_command(lexicon, words_of(text))
        if command == Command("quit") or (command == Command("again") and scene.closed):  # "salir" of a vehicle
            return None if any(one.candidate.verb not in ("go", "sprint") for one in self._sure(text)) else command
        return command

    def _read_words(self, text: str) -> Reading:
        """What the story can do with it comes before a command's name."""
        scene, resolver = self.scene, self._resolver
        command = commands.command_with_argument(self.lexicon, text)
        found = resolver.matches(text)
        best = resolver.best(found)
        if not command and (speech := read_speech(scene, text, best)):
            return speech, []
        opening, _, said = text.partition(",")
        if words_of(opening) in self.lexicon.phrases("parser-interjections") and words_of(said):
            return self._read_command(said.strip(), (), "")  # "no, roll again" is not a no
        is_label = bool(best) and best[0].candidate.purpose in (Purpose.USE, Purpose.TALK)
        if said and not (scene.closed or command or is_label) and (reading := self._read_list(text)):
            return reading  # first, or "take axe, look" would be to take a look at the axe
        gesture = read_gesture(scene, text)
        if gesture and comes_first(gesture, best) and (outcome := outcome_of(scene, gesture)):
            return outcome, []
        if best and best[0].is_sure:
            intent = resolver.resolve(best)
            return (plain_look(scene, intent.noun) if isinstance(intent, LookAt) else None) or intent, []
        if command and not commands.is_about_the_story(scene, command, text):
            return command, []
        if reading := self._read_declining(text) or self._read_list(text):
            return reading
        is_about_scenery = gesture and gesture.target and gesture.target.kind in ("scenery", "mention")
        if gesture and is_about_scenery and not best and (outcome := outcome_of(scene, gesture)):
            return outcome, []
        if report := commands.report_asked_for(scene, text):
            return report, []
        if subject := questions.asked_about(self.lexicon, text):
            return questions.look_or_rule(scene, subject), []
        if best:
            return resolver.resolve(best), []
        question = self._ask_for_object(text, found)
        if gesture and not isinstance(question, Which) and (outcome := outcome_of(scene, gesture)):
            return outcome, []
        if question:
            return question, []
        if command and command.name != "help":
            raise AnswerError("parser-quote-name", command=text.split()[0], name=command.argument)
        raise refused(why_not(scene, text, found))

    def _sure(self, text: str) -> list[Match]:
        return [match for match in self._resolver.best(self._resolver.matches(text)) if match.is_sure]

    def _read_declining(self, text: str) -> Reading | None:
        """At a follow-up question, "don't push" is its "no", unless there are other answers left."""
        lexicon, words = self.lexicon, words_of(text)
        rest = [word for word in words if word not in lexicon.words("parser-not")]
        if not self.scene.closed or len(rest) == len(words) or "," in text:
            return None
        noes = [one for one in self.scene.candidates if lexicon.phrases("verb-no")[0] in one.verbs]
        declined = self._sure(" ".join(rest))
        if len(noes) == 1 and declined and all(match.candidate is not noes[0] for match in declined):
            is_only = len(self._resolver.labels) == 2
            return self._resolver.take(noes[0]) if is_only else self._resolver.ask_which(noes), []
        return None

    def _read_list(self, text: str) -> Reading | None:
        """Commands or objects joined by "and" or commas. One with no verb has that of the first."""
        lexicon, resolver = self.lexicon, self._resolver
        first, *later = split_list(lexicon, text) or [text]
        later = [part for part in later if not lexicon.words("parser-filler").issuperset(words_of(part))]
        if not later or any(clause.exclusions or clause.actor for clause in self.scene.clauses(text)[-1:]):
            return None
        if command := commands.exact_command(lexicon, words_of(first)):
            return None if command.name in commands.CHANGE_SOMETHING else (command, later)
        if not (best := self._sure(first)):
            gesture = read_gesture(self.scene, first) if all(map(self._stands_alone, later)) else None
            return (outcome, later) if gesture and (outcome := outcome_of(self.scene, gesture)) else None
        verb, each = " ".join(best[0].clause.verb), [best]
        while later and best[0].candidate.verb in HANDLING:
            same = [one for one in self._sure(f"{verb} {later[0]}") if one.candidate.verb in HANDLING]
            if not same or commands.exact_command(lexicon, words_of(later[0])):
                break
            each.append(same)
            del later[0]
        rest = [one if self._stands_alone(one) else f"{verb} {one}" for one in later]
        for part, command_text in zip(later, rest, strict=True):
            is_object = part.strip() in lexicon.compass or self.scene.named_by(self.scene.tokens(part))
            if part != command_text and (best[0].candidate.verb in HANDLING or not is_object):
                raise refused(why_not(self.scene, command_text, resolver.matches(command_text)))
        if len(each) == 1:
            return resolver.resolve(best), rest
        intents = [resolver.resolve(one) for one in each]
        if unsettled := [one for one, intent in zip(each, intents, strict=True) if not isinstance(intent, Answers)]:
            return resolver.resolve(unsettled[0]), []
        keys = [picks[0] for intent in intents if isinstance(intent, Answers) for picks in intent.each]
        return resolver.take_each([one for key in keys for one in self.scene.candidates if one.key == key]), rest

    def _stands_alone(self, text: str) -> bool:
        clause = main_clause(self.scene, text)
        is_name = bool(self.scene.named_by(self.scene.tokens(text))) and not self._sure(text)
        return bool(commands.exact_command(self.lexicon, words_of(text)) or (clause and clause.verb and not is_name))

    def _ask_for_object(self, text: str, found: Sequence[Match]) -> Which | Incomplete | None:
        """ "Use what?" after a bare verb, or "which?" after words that fit several options and name none."""
        scene, lexicon, clause = self.scene, self.lexicon, main_clause(self.scene, text)
        lacking = [one for one in found if one.clause.verb and not one.leftover and not one.candidate.grave]
        lacking = [one for one in lacking if one.candidate.standing >= Standing.MINOR]
        if said := [one.candidate for one in lacking if one.named or one.worded]:
            return self._resolver.ask_which(list({one.key: one for one in said}.values()))
        if scene.question is None or scene.closed or clause is None or clause.words or clause.actor:
            return None
        said_as = [one.verb for one in scene.clauses(text) if not one.words and not one.guessed]
        for about in ("thing", "place", "person"):
            if verb := next((verb for verb in lexicon.phrases(f"parser-needs-{about}") if verb in said_as), None):
                self._memory.unfinished = text
                return Incomplete(say("parser-what", verb=lexicon.verbs[verb], about=about))
        return None
