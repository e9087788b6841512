"""Everything that a command could mean at one prompt, each with the words that would say so."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum

from engine.core import Noun, Option, Phrase, Prose, Purpose, Refusal, say
from engine.model.scenery import split_keywords
from engine.parser.context import Context, is_follow_up, is_grave
from engine.parser.intents import Answers, Command, Intent, LookAt, Travel
from engine.parser.lexicon import Lexicon, Words, words_of
from engine.parser.memory import nouns_in
from engine.parser.names import Name, Names

HANDLING = ("take", "drop", "give", "borrow")
"""The verbs that move an item about, and can be said of several at once."""
_REFUSED_PURPOSES = {
    **dict.fromkeys(("attack", "shoot", "snipe", "pounce", "strike", "kill"), Purpose.ATTACK),
    "go": Purpose.MOVE,
    "use": Purpose.USE,
    "ask": Purpose.TALK,
    "ping": Purpose.SCAN,
    "aid": Purpose.TREAT,
}
_MAY_NAME_HERE = ("go", "sprint", "hide", "post", "stay", "ping")
_MAY_NAME_OTHERS = ("aim", "order", "direct", "retreat", "create")


class Fit(IntEnum):
    """How well a verb says what a candidate does."""

    DOUBTFUL = 0
    LOOSE = 1
    """It says only what the candidate is for, as "attack" does for a shot."""
    OWN = 2


class Standing(IntEnum):
    REFUSED = 0
    UNLISTED = 1
    """No option, but something that can be asked for: a journey, a free look, an errand."""
    MINOR = 2
    OFFERED = 3


@dataclass(frozen=True, slots=True)
class Candidate:
    key: str
    """An option's id, or one like it."""
    label: Phrase
    outcome: Intent | Refusal
    verbs: Mapping[Words, Fit]
    """The most usual first."""
    names: tuple[Name, ...]
    purpose: Purpose = Purpose.OTHER
    standing: Standing = Standing.UNLISTED
    wording: frozenset[str] = frozenset()
    """The other words of its label."""
    about: frozenset[str] = frozenset()
    """Further words that may come with it."""
    bystanders: tuple[Name, ...] = ()
    """What may be named without being acted on, as in "aim at the looter" or "leave the galley"."""
    told: Mapping[Words, Fit] = field(default_factory=dict)
    """Its verbs when they are spoken to the other party, to whom a gift is something to take."""
    merit: float = 0
    grave: bool = False

    @property
    def verb(self) -> str:
        return self.key.partition(":")[0]

    @property
    def nouns(self) -> tuple[Noun, ...]:
        return tuple(name.noun for name in self.names)


def quoted(label: Phrase) -> list[Prose]:
    """The author's own part of it."""
    return [word for word in label.args.values() if isinstance(word, Prose)]


class Candidates:
    def __init__(self, context: Context, lexicon: Lexicon, names: Names) -> None:
        self._context, self._lexicon, self._names = context, lexicon, names
        self._view, self._say = context.view, context.narrator.say
        self._closed = context.question is not None and is_follow_up(context.question.kind)

    def all(self) -> list[Candidate]:
        """The options come first and in order, so that a candidate's number follows from its place in the list."""
        question = self._context.question
        options = [self.of_option(option) for option in question.options.values()] if question else []
        refusals = map(self._of_refusal, question.refusals if question else ())
        unique: dict[str, Candidate] = {}
        for one in (*options, *refusals, *self._sights(), *self._journeys(), *self._errands(options)):
            unique.setdefault(one.key, one)
        return [*unique.values(), *self._pursuits(unique)]

    def of_option(self, option: Option) -> Candidate:
        lexicon = self._lexicon
        one = self._of_label(option.id, option.label, Answers.singly(option.id), option.purpose)
        verbs = dict(one.verbs)
        if option.verb not in HANDLING and any(noun.section == "items" for noun in one.nouns):
            using = lexicon.phrases("parser-wield" if option.purpose is Purpose.SCAN else "parser-use")
            verbs |= {verb: Fit.LOOSE for verb in using if verb not in verbs}
        for answer in ("verb-yes", "verb-no"):
            if option.purpose is Purpose.OTHER and lexicon.phrases(answer)[0] in verbs:
                verbs |= _all(lexicon.phrases(answer))
        told = _all(lexicon.phrases(f"order-{option.verb}"))
        return replace(
            one,
            verbs=verbs,
            told=verbs | told if option.purpose in (Purpose.ORDER, Purpose.TALK) else told,
            standing=Standing.MINOR if option.minor else Standing.OFFERED,
            merit=option.merit,
            grave=is_grave(option, self._view),
        )

    def _of_refusal(self, refusal: Refusal) -> Candidate:
        purpose = _REFUSED_PURPOSES.get(refusal.id.partition(":")[0], Purpose.OTHER)
        one = self._of_label(refusal.id, refusal.label, refusal, purpose)
        grave = purpose is Purpose.ATTACK and any(mate.name in one.nouns for mate in self._view.crew)
        return replace(one, standing=Standing.REFUSED, grave=grave)

    def _of_label(self, key: str, label: Phrase, outcome: Intent | Refusal, purpose: Purpose) -> Candidate:
        lexicon, (verb, _, rest) = self._lexicon, key.partition(":")
        names = tuple(self._names.of(noun) for noun in dict.fromkeys(nouns_in(label)))
        own = " ".join(map(self._say, quoted(label))) if purpose in (Purpose.USE, Purpose.TALK) else ""
        text = own or self._say(label)
        wording = frozenset(lexicon.content(text)).difference(*(name.words for name in names))
        keys = (verb, label.key, f"{verb}-{rest}")
        verbs = _all(phrase for id_ in keys for phrase in lexicon.phrases(f"verb-{id_}"))
        is_talk = purpose is Purpose.TALK
        opening = self._keyword_verbs(verb, label) if is_talk else self._label_verbs(text, is_authors=bool(own))
        if own or self._closed or not verbs:
            verbs |= _all(one for one in opening if own or one[0] in wording)
        for loose in lexicon.phrases(f"purpose-{Purpose.ATTACK if purpose is Purpose.BETRAY else purpose}"):
            verbs.setdefault(loose, Fit.LOOSE)
        verbs |= self._narrow_verbs(verb, opening if own else [], names, verbs)
        about = frozenset[str]().union(*(lexicon.words(f"about-{id_}") for id_ in (*keys, purpose)))
        about |= lexicon.alike(wording) if own else set(words_of(rest) if rest.isdecimal() else ())
        return Candidate(
            key, label, outcome, verbs, names, purpose, wording=wording, about=about, bystanders=self._bystanders(verb)
        )

    def _label_verbs(self, text: str, *, is_authors: bool) -> list[Words]:
        """Its first word and, in an author's label, any verb that follows an "and"."""
        joints = "|".join(self._lexicon.spellings("parser-and"))
        first, *later = [words_of(part)[:1] for part in re.split(rf"\s(?:{joints})\s", text)]
        return [
            verb for verb in (first, *(verb for verb in later if is_authors and verb in self._lexicon.verbs)) if verb
        ]

    def _keyword_verbs(self, verb: str, label: Phrase) -> list[Words]:
        """A topic's keywords that are verbs, so that "arrest the overseer" raises "You are under arrest"."""
        keywords = label.args.get("keywords")
        written = split_keywords(self._say(keywords)) if verb == "ask" and isinstance(keywords, Prose) else []
        return [words for words in map(words_of, written) if words in self._lexicon.verbs]

    def _narrow_verbs(
        self, verb: str, authors: Sequence[Words], names: Sequence[Name], have: Mapping[Words, Fit]
    ) -> dict[Words, Fit]:
        """Such as "wear" for `take`: sure only of an object that suits it, or beside a like verb of the author's."""
        lexicon, verbs = self._lexicon, dict[Words, Fit]()
        for group in lexicon.ids(f"narrow-{verb}-"):
            phrases, suited = lexicon.phrases(f"narrow-{verb}-{group}"), lexicon.words(f"suits-{verb}-{group}")
            if authors:
                suits = any(one in phrases for one in authors)
            else:
                suits = any(not suited.isdisjoint(name.words | name.others) for name in names)
            for phrase in phrases:
                verbs[phrase] = max(
                    Fit.OWN if suits else Fit.DOUBTFUL, verbs.get(phrase, have.get(phrase, Fit.DOUBTFUL))
                )
        return verbs

    def _bystanders(self, verb: str) -> tuple[Name, ...]:
        if verb in _MAY_NAME_HERE:
            return (self._names.of(self._view.here.name),)
        others = (one for one in self._view.contacts if one.in_sight and verb in _MAY_NAME_OTHERS)
        return tuple(self._names.of(one.name) for one in others)

    def _journeys(self) -> Iterator[Candidate]:
        view, question = self._view, self._context.question
        for zone in view.zones if question and question.kind == "turn" else ():
            if zone.id != view.zone:
                yield self._of_label(f"go:{zone.id}", say("option-go", zone=zone.name), Travel(zone.id), Purpose.MOVE)
        if self._closed:  # "run away" must be told of the question, not where it is
            return
        label = say("option-go", zone=view.here.name)
        here = Refusal(f"go:{view.zone}", label, say("parser-already-there", zone=view.here.name))
        yield replace(self._of_refusal(here), bystanders=())

    def _pursuits(self, ways: Mapping[str, Candidate]) -> Iterator[Candidate]:
        """To follow someone is to go to where they were last seen."""
        view, verbs = self._view, _all(self._lexicon.phrases("verb-pursue"))
        people = [(mate.id, mate.name, mate.zone) for mate in view.crew if mate.id != view.actor]
        for id_, name, zone in (*people, *((one.id, one.name, one.zone) for one in view.contacts)):
            key, way = f"pursue:{id_}", ways.get(f"go:{zone}")
            if way and zone == view.zone:
                outcome = Refusal(key, way.label, say("parser-beside", who=name))
                yield Candidate(key, way.label, outcome, verbs, (self._names.of(name),), standing=Standing.REFUSED)
            elif way:
                yield Candidate(key, way.label, way.outcome, verbs, (self._names.of(name),))

    def _sights(self) -> Iterator[Candidate]:
        """A free look at whatever is here. To look at a way out is to be told the exits."""
        view, verbs = self._view, _all(self._lexicon.phrases("verb-examine"))
        looks: list[tuple[Noun, Intent]] = [(noun, LookAt(noun)) for noun in (*view.here.at_hand, view.here.name)]
        for noun, outcome in (*looks, *((zone, Command("exits")) for zone in self._names.beyond)):
            key = f"examine:{noun.id}" if noun.section == "things" else f"examine:{noun.section}:{noun.id}"
            yield Candidate(key, say("option-examine", thing=noun), outcome, verbs, (self._names.of(noun),))

    def _errands(self, options: Sequence[Candidate]) -> Iterator[Candidate]:
        """Sending a companion somewhere, to someone or to use something takes two questions and one sentence."""
        for order in (one for one in options if one.purpose is Purpose.ORDER):
            for goal in self._goals(order.verb):
                if goal.nouns[0] not in order.nouns:
                    yield replace(
                        order,
                        key=f"{order.key}:{goal.nouns[0].id}",
                        label=say(f"parser-{order.verb}-to", target=order.nouns, goal=goal.nouns[0]),
                        outcome=Answers.singly(order.key, goal.key),
                        names=(*order.names, goal.names[0]),
                        told={**order.told, **goal.verbs},
                        wording=goal.wording,
                        about=goal.about,
                        standing=Standing.UNLISTED,
                    )

    def _goals(self, verb: str) -> Iterator[Candidate]:
        """The answers to the question that such an order leads to."""
        view, none = self._view, Answers(())
        for zone in view.zones if verb == "send" else ():
            yield self._of_label(f"go:{zone.id}", say("option-go", zone=zone.name), none, Purpose.MOVE)
        for mate in view.crew if verb == "lend" else ():
            if mate.id != view.actor:
                label = say("option-lend-to", target=mate.name)
                yield self._of_label(f"aid:{mate.id}", label, none, Purpose.OTHER)
        for id_, text in self._context.tasks.items() if verb == "assign" else ():
            thing = Noun("things", id_)
            label = say("option-use-as", thing=thing, text=text) if text else say("option-use", thing=thing)
            yield self._of_label(f"use:{id_}", label, none, Purpose.USE)


def _all(verbs: Iterable[Words]) -> dict[Words, Fit]:
    return dict.fromkeys(verbs, Fit.OWN)
