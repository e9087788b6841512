"""Turns phrases into plain text in one language. Nothing that it returns is markup."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from engine.core import (
    LANGUAGES,
    SOMETHING,
    Die,
    Entry,
    Faces,
    Language,
    Noun,
    Phrase,
    Prose,
    Sayable,
    Tone,
    Word,
    base_language,
    kind_of,
)
from engine.narration.lists import Lists
from engine.narration.scenario_facts import ScenarioFacts
from engine.text.catalogues import catalogue
from engine.text.control_characters import printable
from engine.text.name_grammar import Inflected, as_place, capitalise, contract, inflect, listed, plural_of, shortened

if TYPE_CHECKING:
    from engine.model.fields import NameForm
    from engine.world.adventure import Adventure

PLACEHOLDER = re.compile(r"\{\{(\w+)\}\}|\{(\w+)\}")
GROUP = "*"
"""The id of a crew group's noun. The leader's id follows it if the group is named after them."""
_NAMES_EACH = ("look-company", "sighted", "overrun")
"""Messages that must list everyone by name, never as "the group"."""
_FILES = ("path", "file")


@dataclass(frozen=True, slots=True)
class Line:
    """An event as text, or a paragraph of several."""

    kind: str
    text: str
    tone: Tone = "story"
    dice: tuple[Die, ...] = ()
    zones: tuple[str, ...] | None = None
    story: str = ""
    """What it adds to the prose, which for a heading, a tip or a roll is nothing."""
    events: tuple[Line, ...] = ()
    """In a seat's log, the first line after each input has every event since, each as a line of its own."""

    @property
    def text_with_dice(self) -> str:
        groups = (" ".join(str(die.face) for die in dice) for _, dice in groupby(self.dice, lambda die: die.kind))
        return f"{self.text} ({' | '.join(groups)})" if self.dice else self.text


class Narrator:
    """For a noun or a list `$x`, a message also gets `$x_a`, `_bare`, `_gender`, `_number`, `_count` and `_body`."""

    def __init__(
        self,
        language: Language,
        adventure: Adventure | None = None,
        *folders: Path,
        met: Collection[Noun] | None = None,
    ) -> None:
        """Given who has been `met`, a list says "two soldiers". That suits a story, but gives no names to type."""
        self.language, self._counts_npcs = language, met is not None
        self._scenario = adventure.scenario if adventure else None
        self._facts = ScenarioFacts(adventure.scenario) if adventure else None
        self._own = adventure.scenario.language if adventure else LANGUAGES[0]
        """The language of a text that is a plain string."""
        rules = (adventure.rulebook.locales,) if adventure else ()
        self.catalogue = catalogue(language, *rules, *folders, names_in=self._own)
        self._lists = Lists(self.catalogue, language, () if met is None else met)
        self._names: dict[Noun, Inflected] = {}

    def say(self, what: Sayable, variant: int = 0) -> str:
        """A sentence or label as it stands on its own. A noun is its bare name."""
        if isinstance(what, Noun):
            return printable(self.forms_of(what).bare)
        text = printable(contract(self._word(what, variant)))
        return text if any(text.startswith(printable(part)) for part in self._as_written(what)) else capitalise(text)

    def text(self, key: str, /, **args: Word) -> str:
        return self.say(Phrase(key, args))

    def fragment(self, what: Sayable) -> str:
        """Text for use inside a sentence: no capital, and a noun has its article."""
        return printable(contract(self._word(what)))

    def line(self, entry: Entry) -> Line:
        phrase = entry.phrase
        dice, zones = phrase.args.get("dice"), phrase.args.get("zones")
        return Line(
            phrase.key,
            self.say(self._as_a_group(entry), entry.variant),
            entry.tone,
            dice.dice if isinstance(dice, Faces) else (),
            tuple(zone.id for zone in zones if isinstance(zone, Noun)) if isinstance(zones, tuple) else None,
        )

    def aliases(self, noun: Noun) -> tuple[str, ...]:
        """The other words that the author accepts for it."""
        if noun == SOMETHING:
            return ()
        form, number = self._form(noun), noun.id.partition("#")[2]
        return (*form.aliases, form.text, f"{form.text} {number}") if number else form.aliases

    def has_gender(self, noun: Noun) -> bool:
        """Whether the author gave it one."""
        return self._form(noun).gender is not None

    def _as_written(self, what: Phrase | Prose) -> Iterator[str]:
        """The parts that must not be capitalised: an author's text and file names."""
        if isinstance(what, Prose):
            yield contract(self._prose(what))
            return
        for name, word in what.args.items():
            if isinstance(word, Prose):
                yield from self._as_written(word)
            elif isinstance(word, str) and word and name in _FILES:
                yield word
            elif isinstance(word, Phrase):  # a message about a file may begin with another
                yield from (part for key, part in word.args.items() if key in _FILES and isinstance(part, str) and part)

    def _as_a_group(self, entry: Entry) -> Phrase:
        """Calls three or more crew who act together "the group", if a player is among them.

        With several players that would be ambiguous, so a part of the crew is named after its leader.
        """
        phrase, scenario = entry.phrase, self._scenario
        who = phrase.args.get("who")
        if not scenario or not isinstance(who, tuple) or len(who) < 3 or phrase.key in _NAMES_EACH:
            return phrase
        ids = [one.id for one in who if isinstance(one, Noun) and one.id in scenario.crew]
        if len(ids) < len(who) or (entry.played and set(ids).isdisjoint(entry.played)):
            return phrase
        leader = ids[0] if len(entry.audience) > 1 and len(ids) < len(scenario.starting_crew) else ""
        return Phrase(phrase.key, {**phrase.args, "who": Noun("actors", GROUP + leader)})

    def _word(self, what: Sayable, variant: int = 0) -> str:
        if isinstance(what, Noun):
            return self.forms_of(what).definite
        if isinstance(what, Prose):
            return self._prose(what)
        args: dict[str, object] = {}
        for name, word in what.args.items():
            args |= self._variables(name, word)
        return self.catalogue.format(what.key, args, variant)

    def _variables(self, name: str, word: Word) -> dict[str, object]:
        if isinstance(word, int | str | Faces):
            return {} if isinstance(word, Faces) else {name: word}
        if isinstance(word, Phrase | Prose):
            return {name: self._word(word)}
        parts = word if isinstance(word, tuple) else (word,)
        forms = list(self._entries(parts))
        genders = {form.gender for form in forms}
        return {
            name: self._lists.join(listed([form.definite for form in forms])),
            f"{name}_a": self._lists.join([form.indefinite for form in forms]),
            f"{name}_bare": self._lists.join([form.bare for form in forms]),
            f"{name}_gender": genders.pop() if len(genders) == 1 else "m",
            f"{name}_number": "one" if len(forms) == 1 and not forms[0].plural else "other",
            f"{name}_count": len(parts),
            f"{name}_body": "machine" if parts and all(map(self._is_machine, parts)) else "other",
        }

    def _is_machine(self, part: Sayable) -> bool:
        return isinstance(part, Noun) and self._facts is not None and self._facts.is_machine(part)

    def _entries(self, parts: Sequence[Sayable]) -> Iterator[Inflected]:
        """The entries of a list, in which nouns of one kind are counted."""
        kinds = [self._counted_as(part) if len(parts) > 1 else None for part in parts]
        for at, (part, kind) in enumerate(zip(parts, kinds, strict=True)):
            if kind is None or kinds.count(kind) == 1:
                yield self.forms_of(part) if isinstance(part, Noun) else _as_is(self._word(part))
            elif kinds.index(kind) == at:
                alike = (one for one, its in zip(parts, kinds, strict=True) if its == kind and isinstance(one, Noun))
                yield self._lists.counted(kind, list(alike))

    def _counted_as(self, part: Sayable) -> Inflected | None:
        if not isinstance(part, Noun):
            return None
        if self._counts_npcs and part.section == "actors":
            return kind if (kind := self.forms_of(Noun("actors", kind_of(part.id)))).several else None
        return self.forms_of(part) if part.section == "items" else None

    def _prose(self, prose: Prose) -> str:
        texts, roles = prose.by_language, prose.roles
        text = texts[self._best_language(texts)].strip()
        crew = self._scenario.crew if self._scenario else {}

        def fill(found: re.Match[str]) -> str:
            if found[1]:
                return found[0] if roles is None else f"{{{found[1]}}}"
            role = (roles or {}).get(found[2], Noun("actors", found[2]) if found[2] in crew else None)
            if role is None:
                return found[0]
            value = str(self._variables("role", role)["role"])
            opens_sentence = text[: found.start()].rstrip()[-1:] in ("", ".", "!", "?")
            return capitalise(value) if opens_sentence else value

        return PLACEHOLDER.sub(fill, text)

    def _best_language(self, available: Mapping[str, object]) -> str:
        own, base = self._own, base_language(self.language)
        order = (own, "", base) if self.language == own else (self.language, base, "", own)
        return next((language for language in order if language in available), next(iter(available)))

    def _form(self, noun: Noun) -> NameForm:
        if self._scenario is None:
            raise LookupError(f"{noun} cannot be named without a scenario")
        forms = self._scenario.named(noun.section, noun.id).name
        return forms[self._best_language(forms)]

    def forms_of(self, noun: Noun) -> Inflected:
        if noun == SOMETHING:
            return _as_is(self.catalogue.format("something", {}))
        if noun.id == GROUP:
            return inflect(self.catalogue.language_of("group"), self.catalogue.format("group", {}))
        if noun.id.startswith(GROUP):
            leader = self.forms_of(Noun("actors", noun.id.removeprefix(GROUP)))
            text = self.catalogue.format("group-of", {"leader": leader.definite})
            return inflect(self.catalogue.language_of("group-of"), text)
        if noun not in self._names:
            self._names[noun] = self._inflected(noun, self._form(noun))
        return self._names[noun]

    def short_forms_of(self, noun: Noun) -> Inflected:
        """For a character who has just been named in full."""
        form, whole = self._form(noun), self.forms_of(noun)
        if form.definite or whole.definite == whole.bare or self._names_of_spawns(noun):
            return whole
        return self._inflected(noun, replace(form, text=shortened(self._grammar_for(noun), form.text)))

    def _inflected(self, noun: Noun, form: NameForm) -> Inflected:
        language, number = self._grammar_for(noun), noun.id.partition("#")[2]
        if number and (others := self._names_of_spawns(noun)):
            lap, at = divmod(int(number) - 1, len(others) + 1)  # the names come round again, as "the second"
            form = replace(form, text=others[at - 1], definite="", indefinite="") if at else form
            number = str(lap + 1) if lap else ""
        guess = inflect(language, form.text, form.gender, form.plural, form.article)
        guess = replace(guess, definite=form.definite or guess.definite)
        guess = replace(guess, indefinite=form.indefinite or guess.indefinite)
        if noun.section == "zones" and base_language(language) == "en":
            guess = as_place(guess, form.preposition)
        if number:
            return self._numbered(guess, int(number), language)
        return replace(guess, several=plural_of(language, guess)) if self._can_be_counted(noun) else guess

    def _can_be_counted(self, noun: Noun) -> bool:
        """Not if its name is in another language than the reader's, nor if its spawns have names of their own."""
        if self._scenario is None or noun.section not in ("items", "actors"):
            return False
        written = self._best_language(self._scenario.named(noun.section, noun.id).name) or self._own
        return base_language(written) == base_language(self.language) and not self._names_of_spawns(noun)

    def _names_of_spawns(self, noun: Noun) -> list[str]:
        """Its NPC's `others`, in the language of the NPC's own name."""
        npc = self._scenario.npcs.get(kind_of(noun.id)) if self._scenario and noun.section == "actors" else None
        if npc is None:
            return []
        language = self._best_language(npc.name)
        return [one.by_language[language] for one in npc.others if language in one.by_language]

    def _grammar_for(self, noun: Noun) -> Language:
        """A name keeps its own language's articles, except between two bundled languages."""
        forms = self._scenario.named(noun.section, noun.id).name if self._scenario else {"": None}
        written = self._best_language(forms) or self._own
        return self.language if {base_language(self.language), base_language(written)} <= {*LANGUAGES} else written

    def _numbered(self, name: Inflected, number: int, language: Language) -> Inflected:
        """Names a later spawn: "the second soldier", or "Unit 2" for a proper name."""
        if language != self.language or base_language(language) not in LANGUAGES:
            bare, the, some = (f"{form} {number}" for form in (name.bare, name.definite, name.indefinite))
            return replace(name, bare=bare, definite=the, indefinite=some)
        common = name.definite != name.bare
        args = {"name": name.bare, "number": number, "gender": name.gender}
        text = self.catalogue.format("nth", args) if common else f"{name.bare} {number}"
        return inflect(self.language, text, name.gender.strip("n"), name.plural, common)


def _as_is(text: str) -> Inflected:
    return Inflected(text, text, text, "n", plural=False)
