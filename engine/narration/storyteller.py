"""Tells one reader's events as paragraphs. It sees only those events and the scenario, and can change no game."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from msgspec import msgpack, structs

from engine.core import Entry, Noun, Phrase, Prose, Tone, kind_of, say
from engine.narration.authored_texts import AuthoredTexts
from engine.narration.beats import PROSE, Beat, beat_of, beats_in
from engine.narration.clauses import Clause
from engine.narration.dice_lines import Figures
from engine.narration.event_selection import select
from engine.narration.hindsight import with_hindsight
from engine.narration.introductions import introduced_in_turn
from engine.narration.items import Item, nouns_in, within_turn
from engine.narration.long_turns import LONG_TURN, length_of
from engine.narration.memory import ReaderMemory
from engine.narration.name_placeholders import Drafter
from engine.narration.narrator import Line, Narrator
from engine.narration.objective_lines import without_advice
from engine.narration.paragraphs import Page
from engine.narration.passage_tags import PassageTags
from engine.narration.places import Places
from engine.narration.reader_knowledge import Circumstances
from engine.narration.scenario_facts import ScenarioFacts
from engine.narration.scene_changes import Scene
from engine.narration.sentences import Composer
from engine.narration.style import Style
from engine.narration.variants import Wording, Wordings

if TYPE_CHECKING:
    from engine.world.adventure import Adventure

_PLAIN_LABEL = re.compile(r"\w[\w ,'-]+")
_UNQUOTED_SENTENCE = re.compile(r'[^"«“]+[.?!]')
_MOST_READINGS = 5
_ROUNDS = ("round-began", "fight-ended")
_LISTINGS = ("noticed-elsewhere", "echo", "agenda-given", "agenda-done", "objective-done", "noticed")


def story_of(lines: Iterable[Line]) -> list[str]:
    """The prose paragraphs alone. A place's name gives way to the sentence that goes there."""
    paragraphs: list[str] = []
    runs_on = False
    for line in (line for line in lines if line.story):
        if runs_on and line.kind == "described":
            paragraphs[-1] += " " + line.story
        else:
            paragraphs.append(line.story)
        runs_on = line.tone == "place"
    return paragraphs


class Storyteller:
    """It remembers what it has told, so each reader needs their own, and must be told each event once, in order."""

    def __init__(
        self, narrator: Narrator, adventure: "Adventure", style: Style | None = None, memory: bytes = b""
    ) -> None:
        """With another's `memory`, it goes on exactly as that one would have."""
        self._narrator, self._scenario, self._style = narrator, adventure.scenario, style or Style()
        new = ReaderMemory(Circumstances(set(self._scenario.crew)))
        self._memory = msgpack.decode(memory, type=ReaderMemory) if memory else new
        self._known, self._texts = self._memory.known, AuthoredTexts(self._scenario, self._memory, narrator)
        self._beats = beats_in(adventure.rulebook.locales)
        self._drafter = Drafter(narrator.language, adventure, self._known.met)
        self._wordings = Wordings(self._drafter, self._memory)
        self._places, self._facts = Places(self._scenario, self._memory), ScenarioFacts(self._scenario)
        self._composer = Composer(self._drafter, self._memory, self._pronoun_gender, self._facts.is_npc)
        self._figures = Figures(narrator, self._wordings, self._memory, all_dice=self._style.dice == "all")
        self._tags = PassageTags(self._scenario, self._texts)

    @property
    def memory(self) -> bytes:
        return msgpack.encode(self._memory)

    def tell(self, entries: Sequence[Entry]) -> list[Line]:
        """`entries` are what came between two of the reader's inputs."""
        arranged = introduced_in_turn(list(self._places.arranged(entries)), self._scenario, self._narrator)
        given = list(with_hindsight([self._item(entry) for entry in arranged]))
        for item in given:
            item.is_reply = item.entry.step == given[0].entry.step
        items = self._selected(given)
        last = max((at for at, item in enumerate(items) if item.beat.role in (*PROSE, "roll", "line")), default=-1)
        resumes = bool(items) and items[0].entry.step == self._memory.last_step
        page = Page(self._composer, self._figures)
        scene = Scene(self._known, self._memory.last_scene if resumes else None)
        for at, item in enumerate(items):
            self._drafter.reader = None if item.beat.by_name else self._reader(item.entry.played)
            item.tags = [*self._facts.tags(item, self._known.scene_of(item)), *self._known.tags(item)]
            item.tags += ["person"] if self._facts.is_about_person(item) else []
            # A roll that nothing follows is what the next question is about.
            is_pending = item.beat.role == "roll" and at == last and item.entry.cause != "trigger"
            is_shown = self._figures.is_players_roll(item) or is_pending or self._was_asked_about(items, at)
            try:
                self._place(page, scene, items, at)
                page.note(item, roll=is_shown and not item.left_out)
            except LookupError:  # an old save may hold an event whose message has since gone
                page.add(self._narrator.line(Entry(say("unwordable", key=item.key), (), "mechanics")))
            self._known.learn(item)
            if item.key == "turn-began":
                self._memory.told_this_turn = 0
                self._composer.begin_turn()
                self._wordings.begin_turn()
        lines = page.finish()
        steps = (item.entry.step for item in reversed(items) if item.entry.step is not None)
        self._memory.last_step, self._memory.last_scene = next(steps, self._memory.last_step), scene.zone
        self._drafter.edits_text = False  # only `memory` may outlast a passage
        return lines

    def reworded(self, asked: Phrase, played: Sequence[str]) -> str | None:
        """A question with the story's names and person, or `None` if it already has them."""
        self._drafter.reader, question = self._reader(played), self._known.with_numbers(asked)
        if self._drafter.reader not in question.args.values():
            return None if question == asked else self._narrator.say(question)
        phrase = Phrase(self._wordings.message("you", question.key) or question.key, question.args)
        draft = self._drafter.agreeing(self._drafter.draft(phrase), singular=False)
        return None if draft is None else self._drafter.finish(draft)

    def _item(self, entry: Entry) -> Item:
        self._memory.own = entry.played[0] if len(entry.played) == 1 else self._memory.own
        beat = beat_of(entry, self._beats) if entry.phrase.key in self._narrator.catalogue else Beat("line")
        alone = self._reader(entry.played) in nouns_in(entry.phrase.args.get("who", ()))
        item = Item(entry, beat, entry.phrase if alone else self._drafter.grouped(entry))
        if item.key == "ended":
            endings = (one for one in self._scenario.endings.values() if one.text == item.phrase.args.get("text"))
            item.phrase = Phrase("ended", {**item.phrase.args, "outcome": next((one.outcome for one in endings), "")})
        item.is_crew = self._known.is_crew(item)
        return item

    def _selected(self, given: Sequence[Item]) -> list[Item]:
        """What comes after a Turn's heading is not crowded out by the Turn before it."""
        old = {id(item) for item in within_turn(given)}

        def is_wanted(item: Item) -> bool:
            told = self._memory.told_this_turn if id(item) in old else 0
            return self._is_wanted(item, told, is_answer=item is given[0])

        return select(given, self._memory, is_wanted)

    def _is_wanted(self, item: Item, told: int, *, is_answer: bool) -> bool:
        """`told` counts the Turn's sentences so far."""
        is_deed = (item.is_players or item.is_reply) and item.beat.role not in ("reaction", "figure")
        is_crowded_out = item.beat.minor and not is_deed and told >= LONG_TURN
        return is_answer or (self._known.concerns(item, item.beat.about) and not is_crowded_out)

    def _reader(self, played: Sequence[str]) -> Noun | None:
        person = self._style.person
        wanted = person == "second" or (person == "auto" and len(self._scenario.starting_crew) == 1)
        is_own = len(played) == 1 or self._memory.own in played[:1]  # stand-ins are listed after them
        return Noun("actors", played[0]) if wanted and is_own and self._drafter.grammar else None

    def _place(self, page: Page, scene: Scene, items: Sequence[Item], at: int) -> None:
        item, role = items[at], items[at].beat.role
        if item.left_out or not self._is_wanted(item, self._memory.told_this_turn, is_answer=at == 0):
            return
        is_aftermath = item.key == "fight-ended" or (item.key in _ROUNDS and _only_ends_a_fight(items))
        if is_aftermath and not self._known.knows_of_fight:
            return
        is_needless, is_read = self._texts.is_needless(items, at), self._texts.is_read(item)
        self._texts.count(item)
        if is_needless:
            return
        self._memory.told_this_turn += length_of(item)
        item.tags = self._tags.around(items, at, page.last, is_read=is_read)
        if item.key == "arrived":
            if not self._known.knows_zone_of(item) or not page.ends_with("moved"):
                page.add_place(self._narrator.line(item.entry))
        elif role == "line":
            page.add(self._line(item))
        elif role == "notice":
            page.add_later(self._line(item))
        elif self._has_sentence(item) and (clause := self._clause(item, is_answer=at == 0)):
            clause = self._located(clause, scene)
            page.write(clause, self._tone(item), fighting=self._known.fighting, alone="first" in item.tags)

    def _was_asked_about(self, items: Sequence[Item], at: int) -> bool:
        """Whether it is a roll of the crew's with which a step goes on after a question."""
        step = items[at].entry.step
        earlier = (one.beat.role in ("figure", "trivial") and one.entry.step == step for one in islice(items, at))
        # Outside a fight, an enemy's step may open with the question, and so have had no event yet.
        is_resumed = step == self._memory.last_step or (items[at].entry.cause == "enemies" and not self._known.fighting)
        return items[at].beat.role == "roll" and items[at].is_crew and is_resumed and all(earlier)

    def _has_sentence(self, item: Item) -> bool:
        return item.beat.role in PROSE or bool(self._wordings.message("told", item.key, item.beat.form(item.phrase)))

    def _located(self, clause: Clause, scene: Scene) -> Clause:
        """If it cannot take words before it, the next sentence there names the place."""
        if zone := scene.change_for(clause.item):
            if clause.is_worn or not self._drafter.takes_opening(clause.draft) or not self._drafter.has("elsewhere"):
                return clause
            clause = replace(clause, opening=self._drafter.draft(say("elsewhere", zone=zone)))
        scene.follow(clause.item)
        return clause

    def _line(self, item: Item) -> Line:
        phrase = item.phrase if item.key == "spoke" else without_advice(item.entry).phrase
        line = self._narrator.line(structs.replace(item.entry, phrase=self._known.with_numbers(phrase)))
        topic = item.phrase.args.get("topic")
        if isinstance(topic, Prose) and _UNQUOTED_SENTENCE.fullmatch(self._narrator.say(topic)):
            item.tags.insert(0, "unquoted")
        is_addressed = self._drafter.reader in item.phrase.args.values() and item.entry.tone != "secret"
        if (
            item.entry.step is not None
            and (line.tone == "speech" or is_addressed)
            and (clause := self._clause(item, is_answer=True))
        ):
            line = replace(
                line, text=self._drafter.finish(clause.draft), tone="mechanics" if clause.is_worn else line.tone
            )
        is_prose = line.tone in ("story", "speech", "cue", "danger", "good") or line.kind in ("said", "spoke")
        return replace(line, story=line.text) if is_prose and line.kind not in _LISTINGS else line

    def _clause(self, item: Item, *, is_answer: bool) -> Clause | None:
        wording = self._wording(item)
        if wording.readings and item.beat.optional and not is_answer:
            return None
        self._wordings.remember(wording)
        is_new_text = isinstance(item.phrase.args.get("text"), Prose) and "repeated" not in item.tags
        if wording.readings >= _MOST_READINGS and not is_new_text and item.key not in ("died", "ended"):
            return Clause(wording.draft, item, is_worn=True)
        return Clause(wording.draft, item)

    def _wording(self, item: Item) -> Wording:
        phrase, seed = self._with_more_variables(item), item.entry.variant
        form = item.beat.form(phrase)
        self._drafter.edits_text = item.beat.role == "attempt" and "repeated" not in item.tags
        tags = ["you", *item.tags] if self._drafter.reader in phrase.args.values() else item.tags
        if wording := self._wordings.choose(phrase, form, tags, seed, brief=item.is_crowded):
            return wording
        reader, self._drafter.reader = self._drafter.reader, None
        wording = self._wordings.choose(phrase, form, item.tags, seed, brief=item.is_crowded)
        self._drafter.reader = reader
        assert wording
        return wording

    def _with_more_variables(self, item: Item) -> Phrase:
        """Several zones give `$zones`, and `$via` for all but the last. What a player uses may get a `$label`."""
        args = item.phrase.args
        if item.key_with_form == "heard-here" and self._known.is_away_from_a_player(item, args["toward"]):
            return Phrase(item.key, {**args, "distance": "near"})  # it is close to somebody else, so the place is named
        if len(zones := nouns_in(args.get("zone", ()))) > 1:
            via, every = tuple(dict.fromkeys(zones[:-1])), tuple(dict.fromkeys(zones))
            return Phrase(item.key, {**args, "via": via, "zone": zones[-1], "zones": every})
        thing, grammar = args.get("thing"), self._drafter.grammar
        # A label may give away a purpose that only the one who chose it knows.
        is_own = item.is_players and 1 in (len(item.entry.played), len(item.entry.audience))
        if item.key == "used" and isinstance(thing, Noun) and grammar and is_own:
            prose = self._scenario.things[thing.id].label
            label = self._narrator.say(prose).partition(":")[0] if prose else ""  # the rest is advice
            if _PLAIN_LABEL.fullmatch(label) and grammar.is_action(label := label[0].lower() + label[1:]):
                # A description may open with "It", so the thing must have been named.
                is_named = any(word in label for word in re.findall(r"\w{4,}", self._narrator.say(thing)))
                tag = "explained" if "described" in item.tags and not is_named else "labelled"
                item.tags[:0] = [f"{tag}-undecided", tag] if "undecided" in item.tags else [tag]
                return Phrase(item.key, {**args, "label": label})
        return item.phrase

    def _pronoun_gender(self, actor: Noun) -> str | None:
        """`None` for anyone whose pronoun is not known."""
        if actor.section != "actors" or kind_of(actor.id) not in (*self._scenario.crew, *self._scenario.npcs):
            return None
        gender = self._drafter.gender(actor)
        is_thing = self._facts.is_creature(actor) or self._facts.is_machine(actor)
        return gender if gender != "n" or is_thing or self._drafter.has_gender(actor) else None

    @staticmethod
    def _tone(item: Item) -> Tone:
        harmless = item.key == "sighted" and item.phrase.args["status"] != "hostile"
        return "story" if harmless or item.entry.tone == "mechanics" else item.entry.tone


def _only_ends_a_fight(items: Sequence[Item]) -> bool:
    return [one.key for one in items if one.key in _ROUNDS] == list(_ROUNDS)
