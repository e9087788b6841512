"""What a player may call the people, places and things that their seat knows of."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from engine.core.ids import ActorId
from engine.core.phrases import Noun, Prose
from engine.view import View
from engine.words.narrator import Narrator
from engine.words.parser.lexicon import Lexicon, words_of
from engine.words.parser.memory import Memory
from engine.world.layout import Spot, bearing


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
    """Looser ones, such as "door" for a hatch."""

    @property
    def every(self) -> frozenset[str]:
        return self.words | self.others | self.hints


class Names:
    def __init__(
        self, narrator: Narrator, lexicon: Lexicon, view: View, memory: Memory, roles: Mapping[ActorId, Prose]
    ) -> None:
        self.narrator = narrator
        self.view = view
        self._lexicon = lexicon
        self._memory = memory
        self._roles = roles
        self._spots = {zone.id: Spot(zone.x, zone.y, zone.deck) for zone in view.zones}
        self._ways = {border.beyond(view.zone): border.kind for border in view.borders if view.zone in border.between}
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
            texts += self._telling_marks(noun)
            others = {word for text in texts for word in words_of(text)} - lexicon.filler - lexicon.words("parser-it")
            lists = [lexicon.phrases(key) for key in self._pointers(noun)]
            pointers = frozenset(word for phrases in lists for phrase in phrases[:1] for word in phrase)
            hints = frozenset(word for phrases in lists for phrase in phrases for word in phrase)
            self._made[noun] = Name(noun, words, frozenset(others | lexicon.alike(words | others)), pointers, hints)
        return self._made[noun]

    def known(self) -> list[Name]:
        view = self.view
        nouns = (
            *(sight.name for sight in view.here.sights),
            *view.here.things,
            *(mate.name for mate in view.crew),
            *(contact.name for contact in view.contacts),
            *(zone.name for zone in view.zones),
            *(item for zone in view.zones for item in zone.items),
            *(gear.name for mate in view.crew for gear in mate.gear),
        )
        return [self.of(noun) for noun in dict.fromkeys(nouns)]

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
            if noun.id in self._ways:
                yield f"pointer-{self._ways[noun.id]}"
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
