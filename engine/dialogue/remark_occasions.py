"""Finds the occasions for a remark in what one seat has just been told."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from engine.core import Entry, Noun, SeatId
from engine.dialogue.journal_entries import actors_at, crew_at, nouns_at, objective_of
from engine.dialogue.line_choice import companions
from engine.dialogue.memory_recording import Changes, agent_upon
from engine.dialogue.speaker_facts import MOURNING, resents, senses_danger
from engine.model.speech import Circumstance, Occasion
from engine.world.memories import recall
from engine.world.sight import light, sees
from engine.world.state import Actor, Status
from engine.world.world import World

SCENE_ENDED = "scene-ended"
"""Among a seat's `occasions`, the Turn of the last thing that small talk should not follow."""
AUTHOR_SPOKE = "author-spoke"
"""Likewise, the Turn of the last `say`, log, topic or answer."""


class Opening(Struct, frozen=True):
    """A chance to speak."""

    occasion: Occasion
    speakers: Sequence[Actor]
    about: Noun | None = None
    once: bool = False
    """Whether each subject gives this occasion only once in a game."""
    also: tuple[Circumstance, ...] = ()
    stock: bool = True
    """Whether a bundled line may be said."""


class Listener(Struct, frozen=True):
    """One seat, with the companions who could speak to it."""

    world: World
    seat: SeatId
    you: Actor
    told: Sequence[Entry]
    """The entries of the step."""

    @property
    def has_moved(self) -> bool:
        return any(one.phrase.key == "moved" and self.you.noun in nouns_at(one, "who") for one in self.told)

    @property
    def mates(self) -> list[Actor]:
        return companions(self.world, self.seat)

    @property
    def company(self) -> list[Actor]:
        return self.near(self.you)

    def near(self, actor: Actor) -> list[Actor]:
        return [mate for mate in self.mates if sees(self.world, mate, actor)]

    def among(self, actors: Sequence[Actor]) -> list[Actor]:
        return [mate for mate in self.mates if mate in actors]


def of_entry(listener: Listener, entry: Entry) -> Iterator[Opening]:
    """Most entries are no occasion, so nothing is looked up until the key has matched."""
    world, args = listener.world, entry.phrase.args
    match entry.phrase.key:
        case "turn-began" if not world.state.fight:
            yield from _reunions(listener)
            seat = world.state.seats[listener.seat]
            if seat.dialogue.occasions.get(SCENE_ENDED) != world.state.turn - 1:
                yield Opening("danger" if senses_danger(world, seat.knows) else "quiet", listener.company)
        case "arrived" if (zone := nouns_at(entry, "zone")[0]).id == listener.you.zone:
            there = [mate for mate in listener.mates if mate.zone == zone.id]
            if f"{zone.id}/again" not in world.state.seats[listener.seat].knows.told:  # it is not a return
                yield Opening("dark" if light(world, zone.id) == "dark" else "arrived", there, zone, once=True)
        case "sighted" if (who := actors_at(world, entry)) and who[0].up:
            seen = (world.actors[id_] for id_ in world.state.seats[listener.seat].knows.in_sight)
            alike = [one for one in seen if one.up and one.side == who[0].side]
            also: tuple[Circumstance, ...] = ("several",) if len(alike) > 1 else ()
            yield Opening("sighted", listener.near(who[0]), who[0].noun, once=True, also=also)
        case "fight-began" if world.state.fight:
            yield Opening("fight", [mate for mate in listener.mates if mate.id in world.state.fight.fighters])
        case "fight-ended" if args["how"] != "passed":
            yield from _aftermath(listener)
        case "died" if crew := crew_at(world, entry):
            if world.state.fight:
                yield Opening("died", listener.near(crew[0]), crew[0].noun, also=("fight",))
            else:
                yield Opening("died", listener.mates, crew[0].noun, once=True)
        case "died" if (who := actors_at(world, entry)) and who[0].side == "hostile":
            if world.state.fight or agent_upon(world, who[0], listener.told):  # and not of old wounds
                yield Opening("killed", listener.near(who[0]), who[0].noun)
        case "wounded" | "injured" if (crew := crew_at(world, entry)) and crew[0].up:
            yield Opening("wounded", listener.near(crew[0]), crew[0].noun)
        case "panicked" if crew := crew_at(world, entry):
            shaken = [mate for one in listener.told if one.phrase.key == "panicked" for mate in crew_at(world, one)]
            yield Opening("panicked", [mate for mate in listener.near(crew[0]) if mate not in shaken], crew[0].noun)
        case "sign-found" if listener.has_moved:
            yield Opening("spoor", listener.company)
        case "hid" | "hid-well" if listener.you.hidden:
            yield Opening("hid", listener.among(actors_at(world, entry)))
        case "passed-over":
            yield Opening("missed", listener.among(actors_at(world, entry)))
        case "door-changed" if args["change"] == "welded" and (crew := crew_at(world, entry)):
            yield Opening("sealed", listener.near(crew[0]))
        case "searched" if found := nouns_at(entry, "found"):
            yield Opening("found", listener.among(actors_at(world, entry)), found[0])
        case "handed":
            yield Opening("given", listener.among(actors_at(world, entry, "target")), nouns_at(entry, "item")[0])
        case "objective-done":
            # A stock line cannot know the tone of what an author has just told.
            is_told = world.state.seats[listener.seat].dialogue.occasions.get(AUTHOR_SPOKE) == world.state.turn
            yield Opening(
                "progress", listener.company, Noun("objectives", objective_of(world, entry)), stock=not is_told
            )
        case "slipped-off" if (who := actors_at(world, entry)) and who[0].seat == listener.seat:
            yield Opening("errand", who, also=("leaving",))
        case "took" if entry.cause == "opening":
            takers = listener.among(actors_at(world, entry))
            yield Opening("errand", [one for one in takers if not _is_own(world, one, nouns_at(entry, "item")[0])])
        case "reappeared" if args["how"] == "back":
            yield Opening("returned", listener.among(actors_at(world, entry)))


def is_authored(entry: Entry) -> bool:
    return entry.phrase.key in ("said", "read", "learnt", "asked")


def ends_a_scene(world: World, entry: Entry) -> bool:
    """Whether a fight ends, the danger moves off, a log is read, or someone who is not of the crew speaks."""
    key = entry.phrase.key
    return key in ("fight-ended", "lull", "read") or (key == "spoke" and not crew_at(world, entry))


def of_changes(listener: Listener, changes: Changes) -> Iterator[Opening]:
    world = listener.world
    for actor in (world.actors[id_] for id_ in changes if world.perceives(listener.seat, id_)):
        if actor.side == "crew" and actor.status is Status.DOWN:
            yield Opening("downed", listener.near(actor), actor.noun)
        elif actor.up and (helper := agent_upon(world, actor, listener.told)) and helper.side == "crew":
            yield Opening("rescued", listener.among([actor]), helper.noun)


def _aftermath(listener: Listener) -> Iterator[Opening]:
    """There was no time in the fight to speak of the dead, so the last of them is spoken of now."""
    world = listener.world
    lost = (one for one in reversed(listener.you.memories) if one.what == "lost" and one.about in world.actors)
    if (latest := next(lost, None)) and latest.turn >= max(1, world.state.turn - MOURNING):
        yield Opening("died", listener.company, Noun("actors", latest.about), once=True)
    fallen = next((one for one in world.crew() if _fell_this_turn(world, one)), None)
    fighters = [mate for mate in listener.company if f"fought:{mate.id}" in world.state.this_turn]
    yield Opening("loss", fighters, fallen.noun) if fallen else Opening("relief", fighters)


def _reunions(listener: Listener) -> Iterator[Opening]:
    """Of several who left them, a companion reproaches one: the player's character, if it is among them."""
    for mate in listener.company:
        for other in sorted(listener.world.crew(), key=lambda one: one is not listener.you):
            left = recall(mate, "was-abandoned", other.id)
            if left and left.turn and other.zone == mate.zone and other.up and not other.away and resents(mate, other):
                yield Opening("reunited", [mate], other.noun, once=True)


def _is_own(world: World, mate: Actor, item: Noun) -> bool:
    """Whether they began the game with one, and so need no excuse for picking it up."""
    member = world.scenario.crew.get(mate.kind)
    return member is not None and item.id in member.gear


def _fell_this_turn(world: World, actor: Actor) -> bool:
    falls = (one for one in actor.memories if one.what == "downed")
    return not actor.up and not actor.away and any(one.turn == world.state.turn for one in falls)
