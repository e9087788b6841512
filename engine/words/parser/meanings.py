"""Everything that a command could mean at one prompt, each with the words that would say so."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from engine.core.phrases import Noun, Phrase, Prose, say
from engine.core.prompts import Option, Purpose, Refusal
from engine.view import View
from engine.words.parser.intents import Answers, Intent, LookAt, Travel
from engine.words.parser.lexicon import Lexicon, Words, words_of
from engine.words.parser.names import Name, Names

HOSTILE = (Purpose.ATTACK, Purpose.FINISH, Purpose.BETRAY)
_NOT_A_USE = ("take", "drop", "give", "borrow")
"""Verbs that handle an item, where "use it" asks for what it is for."""


@dataclass(frozen=True, slots=True)
class Meaning:
    key: str
    """An option's id, or one like it."""
    label: Phrase
    outcome: Intent | Refusal
    verbs: tuple[Words, ...]
    names: tuple[Name, ...]
    loose_verbs: tuple[Words, ...] = ()
    """Those that say only what it is for, as "attack" does for a shot."""
    orders: tuple[Words, ...] = ()
    """Verbs that count only if everyone and everything in it is named: "wait" alone is no order to a companion."""
    told: tuple[Words, ...] = ()
    """Its verbs when they are spoken to the other party, to whom a gift is something to take."""
    wording: frozenset[str] = frozenset()
    """The other words of its label."""
    purpose: Purpose = Purpose.OTHER
    standing: Literal["offered", "minor", "far", "refused"] = "offered"
    merit: float = 0
    grave: bool = False
    """It harms someone who is no enemy, so it is meant only if they are named."""

    @property
    def verb(self) -> str:
        return self.key.partition(":")[0]

    @property
    def all_verbs(self) -> tuple[Words, ...]:
        return (*self.verbs, *self.loose_verbs, *self.orders)

    @property
    def nouns(self) -> tuple[Noun, ...]:
        return tuple(name.noun for name in self.names)


class Meanings:
    def __init__(self, lexicon: Lexicon, names: Names) -> None:
        self._lexicon = lexicon
        self._names = names
        self._view = names.view

    def at(self, options: Sequence[Option], refusals: Sequence[Refusal], *, roaming: bool) -> list[Meaning]:
        """The options come first and in order, so that a meaning's number is its place in the list."""
        meanings = [self._of_option(option) for option in options]
        beyond = (*self._sights(), *(self._journeys() if roaming else ()), *self._errands(meanings))
        unique = {meaning.key: meaning for meaning in meanings}
        for meaning in (*map(self._of_refusal, refusals), *beyond):
            unique.setdefault(meaning.key, meaning)
        return list(unique.values())

    def _of_option(self, option: Option) -> Meaning:
        meaning = self._of_label(option.id, option.label, Answers.singly(option.id))
        loose = self._lexicon.phrases(
            f"purpose-{Purpose.ATTACK if option.purpose is Purpose.BETRAY else option.purpose}"
        )
        verbs, orders = meaning.verbs, self._lexicon.phrases(f"order-{option.verb}")
        named_only = orders if option.purpose is Purpose.ORDER else ()
        if option.verb not in _NOT_A_USE and any(noun.section == "items" for noun in meaning.nouns):
            if option.purpose is Purpose.SCAN:
                named_only = self._lexicon.phrases("parser-wield")
            else:
                loose += self._lexicon.phrases("parser-use")
        for answer in ("yes", "no"):
            if option.purpose is Purpose.OTHER and (plain := self._lexicon.phrases(f"verb-{answer}"))[0] in verbs:
                verbs += plain
        if option.purpose is Purpose.ORDER:  # "stay" may also be the "no" of a question, and this is none
            verbs = tuple(verb for verb in verbs if verb not in self._lexicon.phrases("parser-not"))
        return replace(
            meaning,
            verbs=verbs,
            loose_verbs=loose,
            orders=named_only,
            told=orders + self._lexicon.phrases("verb-use") * (option.verb == "assign") if orders else (),
            wording=meaning.wording | self._lexicon.words(f"about-{option.purpose}"),
            purpose=option.purpose,
            standing="minor" if option.minor else "offered",
            merit=option.merit,
            grave=is_grave(option, self._view),
        )

    def _of_refusal(self, refusal: Refusal) -> Meaning:
        meaning = self._of_label(refusal.id, refusal.label, refusal)
        attack = self._lexicon.phrases("purpose-attack")[0] in meaning.verbs
        grave = attack and any(mate.name in meaning.nouns for mate in self._view.crew)
        return replace(meaning, standing="refused", grave=grave)

    def _of_label(self, key: str, label: Phrase, outcome: Intent | Refusal) -> Meaning:
        lexicon, text = self._lexicon, self._names.narrator.say(label)
        names = tuple(self._names.of(noun) for noun in dict.fromkeys(nouns_in(label)))
        named = {word for name in names for word in name.words}
        wording = [word for word in lexicon.content(text) if word not in named]
        verb, _, objects = key.partition(":")
        verbs = lexicon.phrases(f"verb-{verb}") + lexicon.phrases(f"verb-{label.key}")
        verbs += lexicon.phrases(f"verb-{verb}-{objects}") if objects.isdecimal() else ()
        if wording and words_of(text)[0] == wording[0] and not any(wording[0] == phrase[0] for phrase in verbs):
            verbs += ((wording[0],),)  # an author's own label opens with a verb of its own
        own = lexicon.alike(wording) if any(isinstance(arg, Prose) for arg in label.args.values()) else ()
        about = lexicon.words(f"about-{verb}") | lexicon.words(f"about-{label.key}")
        return Meaning(key, label, outcome, verbs, names, wording=about.union(wording, own, words_of(objects)) - named)

    def _journeys(self) -> Iterator[Meaning]:
        verbs = self._lexicon.phrases("verb-go")
        for zone in self._view.zones:
            if zone.id != self._view.zone:
                label, names = say("option-go", zone=zone.name), (self._names.of(zone.name),)
                yield Meaning(
                    f"go:{zone.id}", label, Travel(zone.id), verbs, names, purpose=Purpose.MOVE, standing="far"
                )

    def _sights(self) -> Iterator[Meaning]:
        view, verbs = self._view, self._lexicon.phrases("verb-examine")
        seen = (*(sight.name for sight in view.here.sights), *view.here.things, view.here.name)
        for noun in seen:
            key = f"examine:{noun.id}" if noun.section == "things" else f"examine:{noun.section}:{noun.id}"
            label = say("option-examine", thing=noun)
            yield Meaning(key, label, LookAt(noun), verbs, (self._names.of(noun),), standing="far")

    def _errands(self, options: Sequence[Meaning]) -> Iterator[Meaning]:
        """Sending a companion somewhere, or to someone, takes two questions and one sentence."""
        going = self._lexicon.phrases("verb-go")
        goals = {
            "send": [(f"go:{zone.id}", zone.name) for zone in self._view.zones],
            "lend": [(f"aid:{mate.id}", mate.name) for mate in self._view.crew if mate.id != self._view.actor],
        }
        for order in (meaning for meaning in options if meaning.purpose is Purpose.ORDER):
            for answer, goal in goals.get(order.verb, ()):
                if goal not in order.nouns:
                    yield replace(
                        order,
                        key=f"{order.key}:{goal.id}",
                        label=say(f"parser-{order.verb}-to", target=order.nouns, goal=goal),
                        outcome=Answers.singly(order.key, answer),
                        verbs=(),
                        orders=(*order.verbs, *order.orders, *going * (order.verb == "send")),
                        told=(),
                        wording=frozenset(),
                        names=(*order.names, self._names.of(goal)),
                        standing="far",
                    )


def is_follow_up(kind: str) -> bool:
    """Whether a question of this kind can only be answered: nothing else can be done meanwhile."""
    return kind not in ("turn", "action")


def is_grave(option: Option, view: View) -> bool:
    friends = (*(mate.id for mate in view.crew), *(other.id for other in view.contacts if not other.hostile))
    return option.purpose in HOSTILE and option.target in friends and (option.minor or option.purpose is Purpose.BETRAY)


def nouns_in(phrase: Phrase) -> Iterator[Noun]:
    for word in phrase.args.values():
        for part in word if isinstance(word, tuple) else (word,):
            if isinstance(part, Noun):
                yield part
            elif isinstance(part, Phrase):
                yield from nouns_in(part)
