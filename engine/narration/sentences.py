"""Makes a paragraph of clauses: joins those that belong together, and uses a pronoun where it is clear."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.core import Noun, kind_of
from engine.narration.clauses import Clause, placeholders_in
from engine.narration.items import Item
from engine.narration.memory import ReaderMemory
from engine.narration.name_placeholders import SLOT, Drafter
from engine.narration.pronouns import Pronouns

_SIMPLE = re.compile(r'[^,:;.!?"«(]+\.')
_MOST_PRONOUNS = 3
"""After this many sentences in a row, the name is given again."""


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
        self._pronouns = Pronouns(drafter, pronoun_gender, is_npc)
        self._known, self._named, self._kinds = memory.known, memory.named, memory.kinds

    def begin_turn(self) -> None:
        self._named.clear()

    def paragraph(self, clauses: Sequence[Clause]) -> str:
        sentences: list[_Sentence] = []
        pronouns = 0
        clauses = [replace(one, draft=self._pronouns.own(one.draft, one.subject(self._drafter))) for one in clauses]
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
                same_subject = not (is_joined and before.is_outcome)
                others = sentences[-1].items
                draft = self._pronouns.put_in(draft, clause.item, before, others, same_subject=same_subject)
            pronouns = pronouns + 1 if draft != clause.draft else 0
            sentences.append(_Sentence(draft, (clause.item,), clause.opening))
        return " ".join(map(self._finish, sentences))

    def _finish(self, sentence: _Sentence) -> str:
        draft = f"{sentence.opening} {_lower(sentence.draft)}" if sentence.opening else sentence.draft
        unmet = [one for item in sentence.items if "unmet" in item.tags for one in item.who]
        return self._drafter.finish(SLOT.sub(lambda found: self._name(found, unmet), draft))

    def _name(self, found: re.Match[str], unmet: Sequence[Noun]) -> str:
        """A long name is given once in a Turn, and then shortened, unless that could mean somebody else."""
        slot = self._drafter.slot(found[0])
        if (noun := slot.noun) is None or slot.is_reader or not self._is_npc(noun):
            return found[0]
        kind = Noun("actors", kind_of(noun.id))
        meanings = self._kinds.setdefault(self._drafter.short_forms_of(kind).bare, set())
        meanings.add(self._drafter.forms_of(kind).bare)
        is_known = kind in self._named
        self._named.add(kind)
        called = noun if noun in unmet else self._known.numbered(noun)
        return self._drafter.renamed(found[0], called, short=is_known and len(meanings) == 1)

    def _continuation(self, first: Clause, second: Clause, so_far: str) -> str | None:
        """The second clause as the end of the first one's sentence, `so_far`, if they read well as one."""
        one, other = first.item, second.item
        subject, head = first.subject(self._drafter), re.split(r"(?<=\.) ", second.draft)[0]
        if not subject or one.beat.apart or other.beat.apart or not self._is_simple(first.draft):
            return None
        is_result = one.beat.role == "attempt" and second.is_outcome
        victim = second.subject(self._drafter)
        is_relative = is_result and so_far.endswith(f"{victim}.")  # and not with a pronoun
        # "..., which shudders and dies" is clear, where a second "and" would not be.
        if not self._is_simple(head.replace(",", "", 1) if victim else head, compound=is_relative):
            return None
        link = "but" if is_result and other.beat.role == "failure" else "and"
        if subject == victim:
            if self._drafter.slot(subject).is_plural and one.phrase.args.get("who") != other.phrase.args.get("who"):
                return None  # two different pairs may both be "two soldiers"
            is_next_step = first.is_outcome and one.entry.step != other.entry.step
            if is_next_step or (one.beat.role == "reaction") != (other.beat.role == "reaction"):
                return None
            link = "same-then" if one.key == other.key else f"same-{link}"
            rest = self._pronouns.put_in(second.draft.removeprefix(subject + " "), other, first, same_subject=False)
        elif is_result and one.entry.step == other.entry.step:
            is_thing = (noun := self._drafter.slot(victim or subject).noun) and self._gender(noun) == "n"
            # In "X fires at Y, and she falls", a reader who does not know X may take "she" for either.
            keeps_name = is_relative and not is_thing and not self._drafter.slot(victim or subject).is_reader
            rest = second.draft if keeps_name else self._pronouns.put_in(second.draft, other, first, same_subject=False)
            if is_relative and rest.startswith(f"{victim} "):
                link, rest = "which" if is_thing else "who", rest.removeprefix(f"{victim} ")
            elif not self._is_simple(head.replace(",", "", 1)):
                return None
        else:
            return None
        if any(name in first.draft and not self._drafter.slot(name).is_reader for name in placeholders_in(rest)):
            return None
        words = self._drafter.catalogue.format(f"link-{link}", {})
        return f"{'' if words[0] == ',' else ' '}{words} {_lower(rest)}"

    def _is_simple(self, draft: str, *, compound: bool = False) -> bool:
        """Whether it is one clause, or with `compound` one sentence, with none of an author's text in it."""
        grammar = self._drafter.grammar
        if grammar is None or not all(self._drafter.slot(one).is_name for one in placeholders_in(draft)):
            return False
        return bool(_SIMPLE.fullmatch(draft)) and (compound or grammar.conjunctions.isdisjoint(draft.split()))


def _lower(draft: str) -> str:
    return draft[:1].lower() + draft[1:]
