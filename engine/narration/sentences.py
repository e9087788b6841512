"""Makes a paragraph of clauses: joins those that belong together, and uses a pronoun where it is clear."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.core import SOMETHING, ActorId, Noun, actors_in, kind_of
from engine.narration.items import Item, nouns_in
from engine.narration.memory import ReaderMemory
from engine.narration.name_placeholders import SLOT, Drafter
from engine.narration.narrator import GROUP
from engine.text.conjugation import FOCUS

_SIMPLE = re.compile(r'[^,:;.!?"«(]+\.')
_SECOND_SUBJECT = re.compile(rf", \w+ {SLOT.pattern} ")
"""As in "X overreaches, and Y makes it count"."""
_MOST_PRONOUNS = 3
"""After this many sentences in a row, the name is given again."""


@dataclass(frozen=True, slots=True)
class Clause:
    draft: str
    item: Item
    is_worn: bool = False
    """The reader has seen it so often that it goes with the figures, and not in the prose."""
    opening: str = ""
    """Where it happens, if the story has just turned to another zone."""


class _Sentence(NamedTuple):
    draft: str
    items: tuple[Item, ...]
    opening: str


class Composer:
    def __init__(
        self,
        drafter: Drafter,
        memory: ReaderMemory,
        pronoun_gender: Callable[[Noun], str | None],
        is_npc: Callable[[Noun], bool],
    ) -> None:
        self._is_npc = is_npc
        self._drafter = drafter
        self._gender = pronoun_gender
        self._known, self._named, self._kinds = memory.known, memory.named, memory.kinds

    def begin_turn(self) -> None:
        self._named.clear()

    def paragraph(self, clauses: Sequence[Clause]) -> str:
        sentences: list[_Sentence] = []
        pronouns = 0
        for previous, clause in zip((None, *clauses), clauses, strict=False):
            before = None if clause.opening else previous
            is_joined = bool(sentences) and len(sentences[-1].items) > 1
            ending = self._continuation(before, clause, sentences[-1].draft) if before and not is_joined else None
            if ending:
                start = sentences.pop()
                sentences.append(_Sentence(start.draft[:-1] + ending, (*start.items, clause.item), start.opening))
                continue
            draft = clause.draft
            if before and pronouns < _MOST_PRONOUNS:
                # After a joined sentence, the subject of its second half may not be the one that a reader has in mind.
                same_subject = not (is_joined and _is_outcome(before))
                others = sentences[-1].items
                draft = self._with_pronouns(before, clause.item, draft, others, same_subject=same_subject)
            pronouns = pronouns + 1 if draft != clause.draft else 0
            sentences.append(_Sentence(draft, (clause.item,), clause.opening))
        return " ".join(map(self._finish, sentences))

    def _finish(self, sentence: _Sentence) -> str:
        draft = f"{sentence.opening} {_lower(sentence.draft)}" if sentence.opening else sentence.draft
        return self._drafter.finish(SLOT.sub(self._name, draft))

    def _name(self, found: re.Match[str]) -> str:
        """A long name is given once in a Turn, and then shortened, unless that could mean somebody else."""
        noun = self._drafter.slot(found[0]).noun
        if noun is None or not self._is_npc(noun):
            return found[0]
        kind = Noun("actors", kind_of(noun.id))
        meanings = self._kinds.setdefault(self._drafter.short_forms_of(kind).bare, set())
        meanings.add(self._drafter.forms_of(kind).bare)
        is_known = kind in self._named
        self._named.add(kind)
        return self._drafter.renamed(found[0], self._known.numbered(noun), short=is_known and len(meanings) == 1)

    def _continuation(self, first: Clause, second: Clause, so_far: str) -> str | None:
        """The second clause as the end of the first one's sentence, `so_far`, if they read well as one."""
        one, other = first.item, second.item
        subject, head = self._subject(first), re.split(r"(?<=\.) ", second.draft)[0]
        if not subject or one.beat.apart or other.beat.apart or not self._is_simple(first.draft):
            return None
        is_result = one.beat.role == "attempt" and _is_outcome(second)
        victim = self._subject(second)
        is_relative = is_result and so_far.endswith(f"{victim}.")  # and not with a pronoun
        # "..., which shudders and dies" is clear, where a second "and" would not be.
        if not self._is_simple(head.replace(",", "", 1) if victim else head, compound=is_relative):
            return None
        link = "but" if is_result and other.beat.role == "failure" else "and"
        if subject == victim:
            if self._drafter.slot(subject).is_plural and one.phrase.args.get("who") != other.phrase.args.get("who"):
                return None  # two different pairs may both be "two of the soldiers"
            is_next_step = _is_outcome(first) and one.entry.step != other.entry.step
            if is_next_step or (one.beat.role == "reaction") != (other.beat.role == "reaction"):
                return None
            link = "same-then" if one.key == other.key else f"same-{link}"
            rest = self._with_pronouns(first, other, second.draft.removeprefix(subject + " "), same_subject=False)
        elif is_result and one.entry.step == other.entry.step:
            rest = self._with_pronouns(first, other, second.draft, same_subject=False)
            if is_relative and rest.startswith(f"{victim} "):
                is_thing = (noun := self._drafter.slot(victim or subject).noun) and self._gender(noun) == "n"
                link, rest = "which" if is_thing else "who", rest.removeprefix(f"{victim} ")
            elif not self._is_simple(head.replace(",", "", 1)):
                return None
        else:
            return None
        if any(name in first.draft and self._drafter.slot(name).noun != self._drafter.reader for name in _slots(rest)):
            return None
        words = self._drafter.catalogue.format(f"link-{link}", {})
        return f"{'' if words[0] == ',' else ' '}{words} {_lower(rest)}"

    def _is_simple(self, draft: str, *, compound: bool = False) -> bool:
        """Whether it is one clause, or with `compound` one sentence, with none of an author's text in it."""
        grammar = self._drafter.grammar
        if grammar is None or not all(self._drafter.slot(one).is_name for one in _slots(draft)):
            return False
        return bool(_SIMPLE.fullmatch(draft)) and (compound or grammar.conjunctions.isdisjoint(draft.split()))

    def _subject(self, clause: Clause) -> str | None:
        """The placeholder of the character, or characters, that it opens with."""
        found = re.match(rf"({SLOT.pattern}) ", clause.draft)
        if found is None or not (slot := self._drafter.slot(found[1])).is_name:
            return None
        is_actor = slot.noun.section == "actors" and slot.noun != SOMETHING if slot.noun else slot.is_plural
        return found[1] if is_actor else None

    def _with_pronouns(
        self, before: Clause, item: Item, draft: str, others: Sequence[Item] = (), *, same_subject: bool
    ) -> str:
        """A name gives way to a pronoun if it was in the clause before, and nobody else there shares its gender.

        `others` are the rest of that clause's sentence.
        """
        grammar = self._drafter.grammar
        if grammar is None or item.beat.role == "line":
            return draft
        last = before.draft.rpartition(". ")[2]
        draft, stop, rest = draft.partition(". ")
        named = {id_ for one in (*others, before.item, item) for id_ in _actors(one)}
        genders = [self._gender(Noun("actors", id_)) for id_ in named if id_ and not id_.startswith(GROUP)]
        for one in dict.fromkeys(_slots(draft)):
            slot = self._drafter.slot(one)
            if (
                not slot.noun
                or slot.noun == self._drafter.reader
                or slot.is_plural
                or slot.noun == SOMETHING
                or not (one in last or _introduces(before.item, slot.noun))
            ):
                continue
            # Two people may each have one of a kind.
            is_item = slot.noun.section == "items" and "n" not in genders and before.item.who == item.who
            gender = "n" if is_item else self._gender(slot.noun)
            is_clear = genders.count(gender) == 1 and (gender == "n" or None not in genders)
            # Of two characters, the one who is not the subject is the object, whatever their genders.
            is_clear |= (
                len(named) == len(genders) == 2
                and len(item.who) == 1
                and slot.noun not in item.who
                and _is_object(one, draft)
            )
            was_subject = same_subject and re.match(rf"(A )?{one} ", last) is not None and not is_item
            was_subject &= not _SECOND_SUBJECT.search(last)
            # "X calms Y. Trembles." could be either of them, in a language that drops the subject.
            was_subject &= item.beat.role != "reaction" or len(named) == 1
            # In "X calms Y. A tremor seizes her.", a reader who forgets that Y is a man takes the nearer name.
            is_one_of_two = gender != "n" and len(genders) - genders.count("n") > 1 and len(set(_actors(item))) == 1
            if is_one_of_two and last.startswith(f"{one} ") and not draft.startswith(f"{one} "):
                continue
            if self._changes_subject(before, item, one, draft, is_new_sentence=bool(others)):
                continue
            draft = grammar.refer_back(draft.replace(one, FOCUS), gender if is_item or is_clear else None, was_subject)
            draft = draft.replace(FOCUS, one)
        return draft + stop + rest

    def _changes_subject(
        self, before: Clause, item: Item, placeholder: str, draft: str, *, is_new_sentence: bool
    ) -> bool:
        """Whether it opens with the last clause's object, whom a pronoun would confuse with that clause's subject.

        That is so in a new action, and after an NPC: "the mother" may be "it" and still be taken for "she".
        """
        subject = self._subject(before)
        if subject is None or subject == placeholder or not draft.startswith(f"{placeholder} "):
            return False
        is_npc = (noun := self._drafter.slot(subject).noun) is not None and self._is_npc(noun)
        return before.item.entry.step != item.entry.step or (is_new_sentence and is_npc)


def _introduces(item: Item, noun: Noun) -> bool:
    """A sighting may name them with "a", which has a placeholder of its own."""
    return item.key == "sighted" and nouns_in(item.phrase.args["who"]) == (noun,)


def _actors(item: Item) -> Iterable[ActorId]:
    return actors_in(item.phrase.args.values())


def _is_outcome(clause: Clause) -> bool:
    return clause.item.beat.role in ("success", "failure")


def _is_object(placeholder: str, draft: str) -> bool:
    return draft.count(placeholder) == 1 and draft.rstrip(".").endswith(f" {placeholder}")


def _slots(draft: str) -> list[str]:
    return [found[0] for found in SLOT.finditer(draft)]


def _lower(draft: str) -> str:
    return draft[:1].lower() + draft[1:]
