"""Gives a name's place to a pronoun, where it can mean nobody and nothing else."""

import re
from collections.abc import Callable, Sequence

from engine.core import SOMETHING, ActorId, Noun, Phrase, actors_in
from engine.narration.clauses import Clause, placeholders_in
from engine.narration.items import Item, nouns_in
from engine.narration.name_placeholders import SLOT, Drafter
from engine.narration.narrator import GROUP
from engine.text.conjugation import FOCUS

_SECOND_SUBJECT = re.compile(rf", \w+ {SLOT.pattern} ")
"""As in "X overreaches, and Y makes it count"."""


class Pronouns:
    def __init__(self, drafter: Drafter, gender: Callable[[Noun], str | None], is_npc: Callable[[Noun], bool]) -> None:
        self._drafter, self._gender, self._is_npc = drafter, gender, is_npc

    def put_in(self, draft: str, item: Item, before: Clause, others: Sequence[Item] = (), *, same_subject: bool) -> str:
        """Only for names in the clause `before`. `others` are the rest of that clause's sentence."""
        grammar = self._drafter.grammar
        if grammar is None or item.beat.role == "line":
            return draft
        last = before.draft.rpartition(". ")[2]
        draft, stop, rest = draft.partition(". ")
        named = _actors(*others, before.item, item)
        for one in dict.fromkeys(placeholders_in(draft)):
            slot = self._drafter.slot(one)
            noun = slot.noun
            if slot.is_plural and same_subject and _keeps_subject(one, draft, item, before):
                draft = grammar.refer_back(draft.replace(one, FOCUS, 1), "p", True).replace(FOCUS, one)
            if noun is None or noun == SOMETHING or slot.is_reader or slot.is_plural:
                continue
            # After "X's gun jams.", "she" would be taken for whoever was the subject before.
            if not (one in last.replace(f"{one}'s", "") or _introduces(before.item, noun)):
                continue
            was_subject = same_subject and noun.section != "items" and _is_only_subject(one, last)
            stays_subject = was_subject and draft.startswith(f"{one} ")
            if item.beat.role == "reaction" and len(named) > 1:
                continue  # in "X calms Y. Trembles.", it could be either of them
            if self._is_first_of_two(one, before, item) and not stays_subject:
                continue
            if self._changes_subject(before, item, one, draft, is_new_sentence=bool(others)):
                continue
            rivals = _actors(*others, before.item) if stays_subject else named  # a later name cannot be meant
            gender = self._clear_gender(noun, item, before.item, rivals, is_object=_is_object(one, draft))
            if (
                self._has_thing_of(gender, last, noun)
                or (gender == "n" and isinstance(before.item.phrase.args.get("item"), Phrase))
                or self._has_group_of(gender, last + draft.partition(one)[0])
                or not grammar.articles.isdisjoint(last.rpartition(one)[2].split())
            ):
                gender = None
            draft = grammar.refer_back(draft.replace(one, FOCUS), gender, was_subject).replace(FOCUS, one)
        return draft + stop + rest

    def own(self, draft: str, subject: str | None) -> str:
        """Turns "X picks up X's gun" into "X picks up her gun", with "their" for someone of no known gender."""
        grammar = self._drafter.grammar
        if not subject or grammar is None or (noun := self._drafter.slot(subject).noun) is None:
            return draft
        marked = grammar.refer_back(draft.replace(f" {subject}'s", f" {FOCUS}'s"), self._gender(noun) or "p", False)
        return marked.replace(FOCUS, subject)

    def _clear_gender(
        self, noun: Noun, item: Item, before: Item, named: set[ActorId], *, is_object: bool
    ) -> str | None:
        """Its gender, unless somebody else who is `named` might have the same."""
        genders = self._genders(named)
        if noun.section == "items":  # two people may each have one of a kind
            return "n" if "n" not in genders and before.who == item.who else None
        gender = self._gender(noun)
        is_alone = genders.count(gender) == 1 and (gender == "n" or None not in genders)
        # Of two characters, the one who is not the subject is the object, whatever their genders.
        is_other = len(named) == len(genders) == 2 and len(item.who) == 1 and noun not in item.who and is_object
        return gender if is_alone or is_other else None

    def _genders(self, actors: set[ActorId]) -> list[str | None]:
        return [self._gender(Noun("actors", id_)) for id_ in actors if id_ and not id_.startswith(GROUP)]

    def _has_thing_of(self, gender: str | None, sentence: str, noun: Noun) -> bool:
        """As in "Maro pierde la carabina. Teague la calma." An English place is seldom taken for "it"."""
        nouns = (self._drafter.slot(one).noun for one in placeholders_in(sentence))
        things = (one for one in nouns if one and one != noun and one.section != "actors")
        return any(self._drafter.gender(one) == gender and (gender, one.section) != ("n", "zones") for one in things)

    def _has_group_of(self, gender: str | None, words: str) -> bool:
        """As in "The group shrinks back, and it notices nothing."."""
        nouns = (self._drafter.slot(one).noun for one in placeholders_in(words))
        return any(one and one.id.startswith(GROUP) and self._drafter.gender(one) == gender for one in nouns)

    def _is_first_of_two(self, placeholder: str, before: Clause, item: Item) -> bool:
        """In "X calms Y. She trembles.", a reader who forgets that Y is a man takes the nearer name."""
        people = [gender for gender in self._genders(_actors(before.item)) if gender != "n"]
        is_subject = before.draft.rpartition(". ")[2].startswith(f"{placeholder} ")
        return is_subject and len(people) > 1 and len(_actors(item)) == 1

    def _changes_subject(
        self, before: Clause, item: Item, placeholder: str, draft: str, *, is_new_sentence: bool
    ) -> bool:
        """Whether it opens with the last clause's object, whom a pronoun would confuse with that clause's subject.

        That is so in a new action, and in a new sentence unless it is "it" after one of the crew. An NPC such as
        "the mother" may be "it" and still be taken for "she".
        """
        subject = before.subject(self._drafter)
        if subject is None or subject == placeholder or not draft.startswith(f"{placeholder} "):
            return False
        is_npc = (noun := self._drafter.slot(subject).noun) is not None and self._is_npc(noun)
        is_person = (other := self._drafter.slot(placeholder).noun) is not None and self._gender(other) != "n"
        return before.item.entry.step != item.entry.step or (is_new_sentence and (is_npc or is_person))


def _actors(*items: Item) -> set[ActorId]:
    return {id_ for item in items for id_ in actors_in(item.phrase.args.values())}


def _introduces(item: Item, noun: Noun) -> bool:
    """A sighting may name them with "a", which has a placeholder of its own."""
    return item.key == "sighted" and nouns_in(item.phrase.args["who"]) == (noun,)


def _keeps_subject(placeholder: str, draft: str, item: Item, before: Clause) -> bool:
    """Two different pairs may both be "two soldiers", so the names are compared too."""
    is_same = nouns_in(item.phrase.args.get("who", ())) == nouns_in(before.item.phrase.args.get("who", ()))
    last = before.draft.rpartition(". ")[2]
    return is_same and bool(item.who) and draft.startswith(f"{placeholder} ") and _is_only_subject(placeholder, last)


def _is_only_subject(placeholder: str, sentence: str) -> bool:
    return re.match(rf"(A )?{placeholder} ", sentence) is not None and not _SECOND_SUBJECT.search(sentence)


def _is_object(placeholder: str, draft: str) -> bool:
    return draft.count(placeholder) == 1 and draft.rstrip(".").endswith(f" {placeholder}")
