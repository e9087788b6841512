"""Talking to a companion, an NPC or a thing. It takes no time.

An option's id is `talk:<listener>` or `say:<listener>:<act>/<subject>`. Its label has what the parser needs:
the `target`, the `act`, and the `nouns` and `keywords` that name the subject.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import Struct

from engine.core import Deed, Noun, Offer, Phrase, Prose, Purpose, Sayable, SeatId, Word, at_once, say
from engine.dialogue.events import Addressed, Unanswered
from engine.dialogue.line_choice import filled, respond
from engine.dialogue.speaker_facts import Situation
from engine.dialogue.subjects import known_nouns, nouns_named
from engine.model.scenery import split_keywords
from engine.model.speech import Answer, Circumstance, Talk
from engine.story.effects import run_effects, text_roles
from engine.story.events import Asked, Received, Said, Spoke
from engine.story.speech_manner import can_speak, manner_beside_enemies, spoken
from engine.world.facts import holds, variant_of
from engine.world.memories import recall
from engine.world.sight import sees
from engine.world.state import Actor, Gear, Happening
from engine.world.world import World

_SMALL_TALK = {
    "self": "asked-self",
    "goal": "asked-goal",
    "errand": "asked-errand",
    "thank": "thanked",
    "console": "consoled",
    "insult": "insulted",
}
"""The acts that need no subject, with the occasion of the answer."""
_OTHERWISE = {"ask": "asked-other", "tell": "told", "show": "shown", "ask_for": "asked-for"}
_ASKED_ABOUT = {"zones": "asked-zone", "items": "asked-item", "things": "asked-thing"}


def open_conversations(world: World, team: Sequence[Actor]) -> Iterator[Offer[Deed]]:
    """For the menu: whoever has lines of their own, and the subjects of the one who has just been spoken to."""
    for conversation in _conversations(world, team):
        if conversation.is_under_way:
            yield from conversation.suggestions()
        elif conversation.talk:
            yield conversation.greeting()


def everything_to_say(world: World, team: Sequence[Actor]) -> Iterator[Offer[Deed]]:
    for conversation in _conversations(world, team):
        yield conversation.greeting()
        yield from conversation.own_subjects()
        yield from conversation.stock_subjects()


def _conversations(world: World, team: Sequence[Actor]) -> Iterator["_Conversation"]:
    you, scenario = team[0], world.scenario
    if you.seat is None or not you.up or not world.is_played(you):
        return
    for actor in world.actors.values():
        if actor.up and actor is not you and _is_within_earshot(world, you, actor):
            yield _Conversation(world, you.seat, you, actor.noun, actor, scenario.person(actor.kind).talk)
    for id_, thing in world.zone_map.talking.items():
        if thing.talk and (thing.zone == you.zone or thing.talk.anywhere):
            yield _Conversation(world, you.seat, you, Noun("things", id_), None, thing.talk)


def _is_within_earshot(world: World, you: Actor, other: Actor) -> bool:
    if other.side == "crew":
        in_contact = world.scenario.rules.radio or sees(world, you, other)
        return in_contact and not other.away and not world.is_played(other)
    talk = world.scenario.person(other.kind).talk
    if talk and talk.anywhere:
        return True
    return sees(world, you, other) and (talk is not None or not world.nature(other).creature)


class _Conversation(Struct, frozen=True):
    world: World
    seat: SeatId
    you: Actor
    listener: Noun
    actor: Actor | None
    """`None` for a thing."""
    talk: Talk | None

    @property
    def is_under_way(self) -> bool:
        """Whether the seat's last answer was to greet the listener, or to go on from there."""
        return self._marker(self.world.state.seats[self.seat].asked) in self.world.state.this_turn

    def greeting(self) -> Offer[Deed]:
        zone = self.actor.zone if self.actor else self.world.scenario.things[self.listener.id].zone
        is_remote = bool(self.talk and self.talk.anywhere and (self.actor or zone != self.you.zone))
        label = say("option-talk", target=self.listener, act="talk")
        return self._offer(f"talk:{self.listener.id}", label, self._greet, minor=self._is_companion or is_remote)

    def suggestions(self) -> Iterator[Offer[Deed]]:
        yield from self.own_subjects(listed_only=True)
        if self._is_companion:
            acts = ("self", "goal", "errand") if self.actor and recall(self.actor, "errand") else ("self", "goal")
            yield from (self._stock(act, _SMALL_TALK[act], minor=False) for act in acts)

    def own_subjects(self, *, listed_only: bool = False) -> Iterator[Offer[Deed]]:
        """The author's answers. Those that no menu should show are minor."""
        world, cause = self.world, self._cause
        for key, answer in self.talk.answers().items() if self.talk else ():
            act, _, written = key.partition("/")
            if not written or (listed_only and not answer.listed) or not holds(world, answer.when, cause):
                continue
            nouns = (Noun("items", written),) if act == "show" else nouns_named(world.scenario, written)
            if act == "show" and nouns[0] not in self._carried:
                continue
            keywords = Prose({"": written, **(answer.words.by_language if answer.words else {})})
            about = self._first_keyword(keywords, nouns)
            args: dict[str, Word] = {"target": self.listener, "act": act, "nouns": nouns, "keywords": keywords}
            if answer.label:
                label = say("option-say-as", text=answer.label, **args)
            else:
                label = say("option-say", about=about, **args) if about else say("option-say-other", **args)
            is_listed = answer.listed and bool(answer.label or about) and not self._has_heard(key, answer)
            if is_listed or not listed_only:
                deed = partial(self._raise, key, answer, about)
                yield self._offer(f"say:{self.listener.id}:{key}", label, deed, minor=not is_listed)

    def stock_subjects(self) -> Iterator[Offer[Deed]]:
        yield from (self._stock(act, occasion) for act, occasion in (_SMALL_TALK | _OTHERWISE).items())
        for noun in known_nouns(self.world, self.seat):
            if noun.section == "actors":
                yield self._stock("ask", "asked-crew" if self.world.actors[noun.id].seat else "asked-npc", noun)
            else:
                yield self._stock("ask", _ASKED_ABOUT[noun.section], noun)
            yield self._stock("tell", "told", noun)
        yield from (self._stock("show", "shown", noun) for noun in self._carried)

    @property
    def _is_companion(self) -> bool:
        return self.actor is not None and self.actor.side == "crew"

    @property
    def _carried(self) -> list[Noun]:
        company = (mate for mate in self.world.crew() if mate.zone == self.you.zone and not mate.away)
        return list(dict.fromkeys(gear.noun for mate in company for gear in mate.shown_gear))

    @property
    def _cause(self) -> Happening:
        return Happening("asked", (self.you.id,), self.you.zone)

    @property
    def _audience(self) -> list[SeatId]:
        return self.world.onlookers(self.you)

    @property
    def _heard(self) -> list[str]:
        return self.world.state.seats[self.seat].dialogue.lines

    def _marker(self, question: int) -> str:
        return f"talking:{self.seat}:{self.listener.id}:{question}"

    def _offer(self, id_: str, label: Phrase, deed: Deed, *, minor: bool) -> Offer[Deed]:
        target = self.actor.id if self.actor else None
        return Offer(id_, label, deed, purpose=Purpose.TALK, target=target, minor=minor)

    def _stock(self, act: str, occasion: str, about: Noun | None = None, *, minor: bool = True) -> Offer[Deed]:
        if about:
            label = say("option-say", target=self.listener, act=act, about=about, nouns=(about,))
        else:
            label = say("option-say-other", target=self.listener, act=act)
        id_ = f"say:{self.listener.id}:{act}" + (f"/{about.section}.{about.id}" if about else "")
        return self._offer(id_, label, at_once(self._chat, act, occasion, about), minor=minor)

    def _first_keyword(self, keywords: Prose, nouns: Sequence[Noun]) -> Sayable | None:
        """What to call the subject, or `None` if it is someone or something that the seat has yet to find."""
        first = {language: split_keywords(words)[0] for language, words in keywords.by_language.items()}
        if nouns and nouns[0].id == first[""]:
            return nouns[0] if nouns[0] in known_nouns(self.world, self.seat) else None
        return say("talk-keyword", word=Prose(first))

    async def _greet(self) -> None:
        hello = self.talk and self.talk.hello
        if not self._begin(Addressed(self.you.noun, self.listener, "talk"), opens=True):
            return
        if hello and holds(self.world, hello.when, self._cause):
            await self._answer("hello", hello)
        else:
            self._improvise("greeted", None)

    async def _raise(self, key: str, answer: Answer, about: Sayable | None) -> None:
        act, who = key.partition("/")[0], self.you.noun
        plain = Addressed(who, self.listener, act, about) if about else Addressed(who, self.listener, f"{act}-other")
        manner = manner_beside_enemies(self.world, self.you)
        if self._begin(Asked(who, self.listener, answer.label, manner) if answer.label else plain):
            await self._answer(key, answer)

    def _chat(self, act: str, occasion: str, about: Noun | None) -> None:
        told_as = f"{act}-other" if act in _OTHERWISE and not about else act
        if about in (self.you.noun, self.listener):  # "asks Ben about Ben" would read badly
            told_as = f"{act}-personal"
        if self._begin(Addressed(self.you.noun, self.listener, told_as, about or "")):
            self._improvise(occasion, about)

    def _begin(self, address: Addressed | Asked, *, opens: bool = False) -> bool:
        """Tells what the player says, and returns whether the listener can answer."""
        world, talk = self.world, self.talk
        world.announce(address, self._audience)
        if self.actor and not can_speak(world, self.actor):
            world.announce(Unanswered(self.listener), self._audience)
            return False
        if talk and not holds(world, talk.when, self._cause):
            world.announce(Said(talk.silence) if talk.silence else Unanswered(self.listener), self._audience)
            return False
        asked = world.state.seats[self.seat].asked
        if opens or self._marker(asked - 1) in world.state.this_turn:
            world.once_this_turn(self._marker(asked))
        return True

    def _improvise(self, occasion: str, about: Noun | None) -> None:
        """A companion's `fallback` is for what the stock has no word on. Anyone else's comes before the stock."""
        world, actor = self.world, self.actor
        is_vague = occasion in _OTHERWISE.values() and about is None
        if (is_vague or not self._is_companion) and self._fall_back():
            return
        if actor and not world.nature(actor).creature:
            if actor.side != "crew":
                occasion, about = "stranger", None
            elif occasion == "asked-errand" and not recall(actor, "errand"):
                occasion = "asked-self"
            also: tuple[Circumstance, ...] = ("hostile",) if actor.side == "hostile" else ()
            if respond(occasion, Situation(world, self.seat, actor, self.you, about, also)):
                return
        world.announce(Unanswered(self.listener), self._audience)

    def _fall_back(self) -> bool:
        texts = self.talk.fallback if self.talk else ()
        keys = [f"{self.listener.id}/fallback/{number}" for number in range(len(texts))]
        if self.actor is None and all(key in self._heard for key in keys):
            self._heard[:] = [key for key in self._heard if key not in keys]
        for key, text in zip(keys, texts, strict=True):
            if key not in self._heard:
                self._heard.append(key)
                self._speak(text)
                return True
        return False

    def _wording(self, key: str, answer: Answer) -> tuple[str, Prose]:
        """The text that applies now, with the key under which it is remembered."""
        text = variant_of(self.world, answer.variants) or answer.text
        number = [answer.text, *(variant.text for variant in answer.variants)].index(text)
        return f"{self.listener.id}/{key}/{number}", text

    def _has_heard(self, key: str, answer: Answer) -> bool:
        return self._wording(key, answer)[0] in self._heard and not (answer.repeat == "always" and answer.do)

    async def _answer(self, key: str, answer: Answer) -> None:
        world, (heard, text) = self.world, self._wording(key, answer)
        is_new = heard not in self._heard
        said = self._speak(text if is_new else answer.again or text)
        if is_new:
            self._heard.append(heard)
            for seat in self._audience if answer.clue else ():
                world.state.seats[seat].knows.findings.append((self.listener, said))
        deed, achieved = f"say:{self.listener.id}:{key}", world.state.story.achieved
        is_first = deed not in achieved
        if is_first and (answer.gives or answer.do):
            achieved.append(deed)
        if answer.gives and (self.actor or is_first):
            self._give(answer.gives)
        if is_first or answer.repeat == "always":
            await run_effects(world, answer.do, self._cause, heard_by="zone")

    def _give(self, item: str) -> None:
        gear = next((one for one in self.actor.gear if one.kind == item), None) if self.actor else Gear(item)
        if gear is None:
            return
        if self.actor:
            self.actor.gear.remove(gear)
        gear.held = gear.worn = gear.concealed = False
        self.you.gear.append(gear)
        self.world.emit(Received((self.you.noun,), gear.noun, 1))
        self.world.note("took", [self.you], subject=item)

    def _speak(self, text: Prose) -> Prose:
        roles = text_roles(self.world, self._cause, self.seat) | {"you": self.you.noun}
        said = filled(text, roles)
        speech = spoken(self.world, self.actor, said, self._audience) if self.actor else Spoke(self.listener, said)
        self.world.announce(speech, self._audience)
        return said
