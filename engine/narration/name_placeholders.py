"""Sentences whose names are still placeholders, so that grammar can be done without touching an author's words."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING

from msgspec.structs import replace

from engine.core import Entry, Language, Noun, Phrase, Prose, Word, base_language
from engine.narration.narrator import Narrator
from engine.text.conjugation import FOCUS
from engine.text.control_characters import printable
from engine.text.english_conjugation import ENGLISH
from engine.text.name_grammar import capitalise, contract
from engine.text.spanish_conjugation import SPANISH

if TYPE_CHECKING:
    from engine.world.adventure import Adventure

SLOT = re.compile(r"\x02(\d+)\x03")
_QUOTED_FOCUS = re.compile(r'(?:(?<!\S)"|«)[^"»]*\x01')
_LONGEST_OPENING = 20
"""In characters."""
_AGREEMENTS = {"en": ENGLISH, "es": SPANISH}
_SENTENCE_START = re.compile(r'((?:^|[.!?]["»]? |: ["«])[¿¡]?)(\x02\d+\x03|[^\W\d]|\ue000)')


@dataclass(frozen=True, slots=True)
class Slot:
    text: str
    noun: Noun | None = None
    is_name: bool = True
    is_plural: bool = False
    is_reader: bool = False


class Drafter(Narrator):
    """Words a phrase with a numbered placeholder for each name and each text of the author's."""

    def __init__(self, language: Language, adventure: "Adventure", met: Collection[Noun] = ()) -> None:
        super().__init__(language, adventure)
        self.grammar = _AGREEMENTS.get(base_language(language))
        self.reader: Noun | None = None
        """The character who is "you"."""
        self.edits_text = False
        """Whether an author's text is treated like any other message, and so may be joined or given pronouns."""
        self._plain = Narrator(language, adventure, met=met)
        self._slots: list[Slot] = []
        self._numbers: dict[Slot, int] = {}

    def grouped(self, entry: Entry) -> Phrase:
        """Anyone who acts together with the crew counts as one of the group, such as a survivor who has joined."""
        who = entry.phrase.args.get("who")
        if self._scenario is None or not isinstance(who, tuple):
            return entry.phrase
        own = [one for one in who if isinstance(one, Noun) and one.id in self._scenario.crew]
        crew = (own[0] if own and isinstance(one, Noun) and one.id not in self._scenario.crew else one for one in who)
        as_crew = Phrase(entry.phrase.key, {**entry.phrase.args, "who": tuple(crew)})
        grouped = self._as_a_group(replace(entry, phrase=as_crew))
        return entry.phrase if grouped is as_crew else grouped

    def draft(self, phrase: Phrase, variant: int = 0) -> str:
        return self._word(phrase, variant)

    def has(self, key: str) -> bool:
        """Whether the message is there in the reader's own language, which in a partial translation it may not be."""
        return self.catalogue.has_in(self.language, key)

    def slot(self, placeholder: str) -> Slot:
        return self._slots[int(placeholder[1:-1])]

    def renamed(self, placeholder: str, noun: Noun, *, short: bool) -> str:
        """The same character by the name of `noun`, which may be numbered."""
        slot = self.slot(placeholder)
        forms = self.short_forms_of(noun) if short else self.forms_of(noun)
        return self._placeholder(Slot(forms.definite, slot.noun, True, slot.is_plural))

    def gender(self, noun: Noun) -> str:
        return self.forms_of(noun).gender

    def agreeing(self, draft: str, *, singular: bool) -> str | None:
        """The draft with verbs that agree with "you", and with any list if it was written for a `singular` subject."""
        if self.grammar is None:
            return draft
        if FOCUS in draft:
            if (changed := self.grammar.second_person(draft)) is None or _QUOTED_FOCUS.search(draft):
                return None
            draft = changed.replace(FOCUS, self._placeholder(Slot(self.grammar.you, self.reader, is_reader=True)))
        for found in {found[0] for found in SLOT.finditer(draft) if singular and self.slot(found[0]).is_plural}:
            draft = self.grammar.plural(draft.replace(found, FOCUS)).replace(FOCUS, found)
        return draft

    def masked(self, draft: str) -> str:
        """The same for any two drafts that differ only in their names and numbers."""
        text = SLOT.sub(lambda found: "X" if (slot := self.slot(found[0])).is_name else slot.text, draft)
        return re.sub(r"\d+", "X", text).lower()

    def takes_opening(self, draft: str) -> bool:
        """Not if it starts with an author's text, or has an opening of its own: "Then", "A moment later,"."""
        if found := SLOT.match(draft):
            return self.slot(found[0]).is_name
        is_linked = self.grammar is not None and draft.split()[0].lower() in self.grammar.conjunctions
        return not is_linked and "," not in SLOT.split(draft)[0][:_LONGEST_OPENING]

    def length(self, draft: str) -> int:
        return len(SLOT.sub(lambda found: self.slot(found[0]).text, draft))

    def finish(self, draft: str) -> str:
        draft = re.sub(rf"({SLOT.pattern}) ", lambda found: found[0] if self.slot(found[1]).text else "", draft)
        draft = self.grammar.tidy(re.sub(rf"(\w+) ({SLOT.pattern})", self._fitted, draft)) if self.grammar else draft
        draft = _SENTENCE_START.sub(lambda found: found[1] + self._capitalised(found[2]), draft)
        return printable(contract(SLOT.sub(lambda found: self.slot(found[0]).text, draft)))

    def _fitted(self, found: re.Match[str]) -> str:
        """A word and the name after it, each as the other needs it."""
        if self.grammar is None:
            return found[0]
        slot = self.slot(found[2])
        word = self.grammar.tidy(f"{found[1]} {slot.text}").partition(" ")[0]
        before = found.string[: found.end(1)]
        name = self._placeholder(Slot(self.grammar.list_after(before, slot.text))) if slot.is_plural else found[2]
        return f"{word} {name}"

    def _capitalised(self, text: str) -> str:
        if not SLOT.match(text):
            return capitalise(text)
        return self._placeholder(Slot(capitalise(slot.text))) if (slot := self.slot(text)).is_name else text

    def _placeholder(self, slot: Slot) -> str:
        if slot not in self._numbers:
            self._numbers[slot] = len(self._slots)
            self._slots.append(slot)
        return f"\x02{self._numbers[slot]}\x03"

    def _variables(self, name: str, word: Word) -> dict[str, object]:
        if isinstance(word, Phrase) and name == "text":  # somebody's words
            return {name: self._placeholder(Slot(self._plain.fragment(word), is_name=False))}
        if isinstance(word, Phrase):
            return {name: self._word(word)}
        if isinstance(word, Prose) and self.edits_text:
            texts = {language: printable(text) for language, text in word.by_language.items()}
            return {name: self._prose(Prose(texts, word.roles))}
        if isinstance(word, Prose):
            return {name: self._placeholder(Slot(self._authored(word), is_name=False))}
        if isinstance(word, str):
            return {name: printable(word)}
        variables = self._plain._variables(name, word)
        if not isinstance(word, Noun | tuple) or not word:
            return variables
        parts, forms = word if isinstance(word, tuple) else (word,), (name, f"{name}_a", f"{name}_bare")
        if self.reader in parts:
            return variables | dict.fromkeys(forms, FOCUS) | {f"{name}_number": "one", f"{name}_count": 1}
        noun = parts[0] if len(parts) == 1 and isinstance(parts[0], Noun) else None
        is_plural = variables[f"{name}_number"] != "one"
        slots = {form: Slot(str(variables[form]), noun if form == name else None, True, is_plural) for form in forms}
        return variables | {form: self._placeholder(slot) for form, slot in slots.items()}

    def _authored(self, prose: Prose) -> str:
        """An author's text is changed only where one of its placeholders is the reader."""
        plain = self._plain.fragment(prose)
        if self.grammar is None or self.reader is None or self.reader not in (prose.roles or {}).values():
            return plain
        if FOCUS not in (text := self._prose(prose)):
            return plain
        changed = self.grammar.second_person(text)
        you = self._placeholder(Slot(self.grammar.you))
        return plain if changed is None else self.finish(changed.replace(FOCUS, you))
