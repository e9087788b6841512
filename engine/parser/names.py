"""What a player may call the people, places and things that their seat knows of."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from engine.core import Noun, place
from engine.parser.context import Context
from engine.parser.lexicon import Lexicon, words_of
from engine.parser.memory import Memory
from engine.world.deck_plan_layout import Spot, bearing

WHOLE, OWN, SYNONYM, POINTER, HINT = 5, 4, 3, 2, 1
"""How closely words name something."""


@dataclass(frozen=True, slots=True)
class Name:
    noun: Noun
    words: frozenset[str]
    """Those on the screen."""
    others: frozenset[str]
    """The author's aliases, its id, a crew member's role and everyday synonyms."""
    pointers: frozenset[str]
    """Words that point at it from here and now, such as "door", "north" or "creature"."""
    hints: frozenset[str]
    """Those and looser ones, such as "door" for a hatch."""
    modifiers: frozenset[str]
    """Words that do not name it on their own, such as the "fire" of "fire axe"."""

    @property
    def every(self) -> frozenset[str]:
        return self.words | self.others | self.hints

    def closeness(self, readings: frozenset[str]) -> int:
        levels = ((OWN, self.words), (SYNONYM, self.others), (POINTER, self.pointers), (HINT, self.hints))
        return next((level for level, words in levels if not readings.isdisjoint(words)), 0)


class Names:
    def __init__(self, context: Context, lexicon: Lexicon, memory: Memory) -> None:
        self.narrator = context.narrator
        self.view = view = context.view
        self._lexicon = lexicon
        self._memory = memory
        self._roles = context.roles
        self._spots = {zone.id: Spot(zone.x, zone.y, zone.deck) for zone in view.zones}
        self.ways = {border.beyond(view.zone): border for border in view.borders if view.zone in border.between}
        self._doors = {place(zone): way.state for zone, way in self.ways.items() if way.kind in ("door", "hatch")}
        self.beyond = [zone.name for zone in view.zones if zone.id in self.ways]
        """The zones next door."""
        self._made: dict[Noun, Name] = {}

    def of(self, noun: Noun) -> Name:
        if noun not in self._made:
            lexicon = self._lexicon
            words = frozenset(lexicon.content(self.narrator.say(noun)))
            texts = list(self.narrator.aliases(noun))
            if noun.section == "actors" and noun.id in self._roles:
                texts += [self.narrator.say(self._roles[noun.id]), noun.id]
            elif noun.section != "actors":  # the id of an NPC may say what they really are
                texts.append(noun.id)
            texts += (marks := self._telling_marks(noun))
            others = {word for text in texts for word in words_of(text)} - lexicon.filler - lexicon.words("parser-it")
            lists = [lexicon.phrases(key) for key in self._pointers(noun)]
            pointers = frozenset(word for phrases in lists for phrase in phrases[:1] for word in phrase)
            hints = frozenset(word for phrases in lists for phrase in phrases for word in phrase)
            modifiers = self._modifiers(noun)
            alike = lexicon.alike(words.union(*map(words_of, texts[: len(texts) - len(marks)])))
            self._made[noun] = Name(noun, words, alike.union(others), pointers, hints, modifiers)
        return self._made[noun]

    def known(self) -> list[Name]:
        view = self.view
        nouns = (
            *view.here.at_hand,
            *(mate.name for mate in view.crew),
            *(contact.name for contact in view.contacts),
            *(zone.name for zone in view.zones),
            *(item for zone in view.zones for item in zone.items),
            *(gear.name for mate in view.crew for gear in mate.gear),
        )
        return [self.of(noun) for noun in dict.fromkeys(nouns)]

    def _modifiers(self, noun: Noun) -> frozenset[str]:
        """All but the head of its name, unless a word is also an alias or has synonyms."""
        lexicon, words = self._lexicon, self._lexicon.content(self.narrator.say(noun))
        if noun.section in ("actors", "zones") or not words:
            return lexicon.words(f"pointer-state-{self._doors.get(noun)}")
        shown = words_of(self.narrator.say(noun))
        opening = takewhile(
            lambda word: word not in lexicon.words("parser-prepositions"), shown[shown.index(words[0]) :]
        )
        heads = list(opening)[lexicon.head :]
        heads += words[-1:] if not lexicon.words("parser-amounts").isdisjoint(heads) else ()
        aliases = [word for alias in self.narrator.aliases(noun) for word in words_of(alias)[-1:]]
        return frozenset(
            word for word in words if word not in (*heads, *aliases, noun.id) and not lexicon.alike([word])
        )

    def _telling_marks(self, noun: Noun) -> list[str]:
        """Things with one name can be told apart by their descriptions, as the red key from the blue."""
        say = self.narrator.say
        alike = [sight for sight in self.view.here.sights if say(sight.name) == say(noun)]
        return [say(sight.text) for sight in alike if sight.name == noun and sight.text and len(alike) > 1]

    def _pointers(self, noun: Noun) -> Iterator[str]:
        view = self.view
        if noun.section == "zones":
            if noun.id == view.zone:
                yield "pointer-here"
            if noun.id in self.ways:
                yield f"pointer-{self.ways[noun.id].kind}"
                yield f"pointer-state-{self._doors.get(noun)}"
                yield f"pointer-{bearing(self._spots[view.zone], self._spots[noun.id])}"
                if noun.id == self._memory.came_from:
                    yield "pointer-back"
        elif noun.section == "actors":
            if noun.id == view.actor:
                yield "pointer-self"
            for contact in view.contacts:
                if contact.id == noun.id:
                    yield "pointer-creature" if contact.creature else "pointer-person"
                    yield from ["pointer-enemy"] * contact.hostile + ["pointer-body"] * (contact.status != "up")
