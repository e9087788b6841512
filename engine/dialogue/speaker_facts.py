"""What is true of a speaker and their subject. It reads only what the listening seat knows."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from engine.core import Noun, SeatId, ZoneId
from engine.model.speech import Circumstance
from engine.story.speech_manner import can_speak
from engine.world.memories import recall
from engine.world.state import Actor, Knowledge, Recollection, Sighting, Status
from engine.world.world import World

HURT = 0.5
"""The fitness at or below which someone is badly hurt."""
SHAKEN = 0.45
"""The strain from which someone is near panic."""
MOURNING = 3
"""The Turns for which one of the crew dying or falling puts a stop to small talk."""


class Situation(Struct, frozen=True):
    world: World
    seat: SeatId
    speaker: Actor
    you: Actor
    """The character whom the seat plays."""
    about: Noun | None = None
    also: tuple[Circumstance, ...] = ()
    """Circumstances that only the caller can tell."""

    @property
    def knows(self) -> Knowledge:
        return self.world.state.seats[self.seat].knows

    @property
    def _lost(self) -> list[str]:
        """Those whom the speaker knows to have died in this game. A campaign's crew remember other missions too."""
        return [one.about for one in self.speaker.memories if one.what == "lost" and one.about in self.world.actors]

    def circumstances(self) -> frozenset[str]:
        return frozenset((*self.also, *self._of_speaker(), *self._of_subject()))

    def zone(self) -> ZoneId:
        """Where the subject is or was last seen, or else where the speaker is."""
        about, here = self.about, self.speaker.zone
        if about is None:
            return here
        if about.section == "actors":
            return seen.zone if (seen := self._sighting(self.world.actors[about.id])) else here
        if about.section == "things":
            return self.world.scenario.things[about.id].zone
        if about.section == "items":
            return next((zone for zone, items in self.knows.items.items() if about.id in items), here)
        return about.id if about.section == "zones" else here

    def _of_speaker(self) -> Iterator[Circumstance]:
        world, speaker, you = self.world, self.speaker, self.you
        if speaker.side != "crew":
            return
        sheet = world.rules.describe(speaker, self.seat, brief=True)
        lost, everyone = self._lost, world.actors.values()
        others = (one for one in world.in_zone(speaker.zone) if one.side != "crew")
        yield from _true(
            ("hurt", sheet.fitness <= HURT),
            ("shaken", sheet.strain >= SHAKEN),
            ("grieving", lost),
            ("mourning", self._is_mourning()),
            ("synthetic", sheet.synthetic),
            ("company", sum(one.up and not one.away and one.zone == speaker.zone for one in world.crew()) > 2),
            ("strangers", any(one.up and one.id in self.knows.in_sight for one in others)),
            ("indoors", not world.scenario.zones[speaker.zone].outdoors),
            ("heard", _any_fresh(world, self.knows.sounds)),
            ("facing", _any_fresh(world, _foes(self.knows))),
            ("hiding", speaker.hidden),
            ("met", any(seen.hostile for seen in self.knows.sightings.values())),
            ("danger", senses_danger(world, self.knows)),
            ("fight", is_fighting(world, speaker)),
            ("last-two", lost and len(world.crew()) == sum(bool(one.seat) for one in everyone) - len(lost) == 2),
            ("resents-you", resents(speaker, you)),
            ("ashamed", any(one.about == speaker.id for mate in world.crew() for one in _blows(world, mate, MOURNING))),
            ("owes-you", recall(speaker, "was-rescued", you.id)),
            ("blames-you", any(one.id in lost and _is_to_blame(you, one, speaker) for one in everyone)),
        )

    def _is_mourning(self) -> bool:
        """Whether one of the crew has just died or fallen, or someone who is no enemy lies here or has lost control."""
        world, speaker = self.world, self.speaker
        if any(one.zone == speaker.zone and not can_speak(world, one) for one in world.crew()):
            return True
        blows = [one for one in speaker.memories if one.what == "lost"]
        for other in world.actors.values():
            seen = self._sighting(other) if other.side != "hostile" else None
            if seen:
                if seen.status in (Status.DOWN, Status.DEAD) and seen.zone == speaker.zone:
                    return True
                blows += [one for one in other.memories if one.what in ("downed", "died")]
        return any(one.turn and world.state.turn - one.turn <= MOURNING for one in blows)

    def _of_subject(self) -> Iterator[Circumstance]:
        match self.about:
            case Noun("actors", id_):
                yield from self._of_person(self.world.actors[id_])
            case Noun("zones", id_):
                yield from self._of_zone(id_)
            case Noun("items", id_):
                item = self.world.scenario.items[id_]
                mine = any(gear.kind == id_ for gear in self.speaker.shown_gear)
                yield from _true(("mine", mine), ("lamp", item.lamp), ("welds", item.welds), ("lure", item.lure))
                yield from _true(("needed", self._is_needed("get", id_)))
            case Noun("things", id_):
                yield from _true(("here", self.world.scenario.things[id_].zone == self.speaker.zone))
                used = f"use:{id_}" in self.world.state.story.achieved
                yield from _true(("used", used), ("needed", self._is_needed("use", id_)))
            case Noun("objectives", id_) if id_ in self.world.scenario.objectives:
                task = self.world.scenario.tasks.get(self.world.scenario.objectives[id_].goal or "")
                yield from _true(("earned", task and task.check))

    def _of_person(self, other: Actor) -> Iterator[Circumstance]:
        world, speaker, seen = self.world, self.speaker, self._sighting(other)
        member, known_dead = world.scenario.crew.get(speaker.kind), recall(speaker, "lost", other.id)
        victims = (one for one in world.actors.values() if recall(speaker, "lost", one.id))
        is_npc = other.kind in world.scenario.npcs
        is_dead = known_dead or (seen and seen.status is Status.DEAD)
        yield from _true(
            ("self", other is speaker),
            ("you", other is self.you),
            ("buddy", member and member.buddy == other.kind),
            ("rival", member and member.rival == other.kind),
            ("grudge", recall(speaker, "was-abandoned", other.id)),
            ("debt", recall(speaker, "was-rescued", other.id)),
            ("guilt", _left_to_die(speaker, other) if is_dead else recall(speaker, "abandoned", other.id)),
            ("at-fault", any(one.about == speaker.id for one in _blows(world, other, 0)[-1:])),
            ("dead", is_dead),
            ("down", seen and seen.status is Status.DOWN),
            ("frantic", seen and other.up and not can_speak(world, other)),
            ("away", seen and seen.zone != speaker.zone),
            ("creature", is_npc and world.nature(other).creature),
            ("machine", is_npc and world.nature(other).is_machine),
            ("hostile", seen and seen.hostile),
            ("killer", any(recall(victim, "died", other.id) for victim in victims)),
            ("again", self._has_precedent(other, is_dead=bool(is_dead))),
        )

    def _has_precedent(self, other: Actor, *, is_dead: bool) -> bool:
        """Whether this is a second death among the crew, or a second enemy seen, or seen dead."""
        if other.side == "crew":
            return len(self._lost) > 1
        if not is_dead and self.speaker.kind not in self.world.scenario.starting_crew:
            return True  # somebody who was found here has seen it all before
        others = (seen for id_, seen in self.knows.sightings.items() if id_ != other.id and seen.hostile)
        return any(seen.status is Status.DEAD or not is_dead for seen in others)

    def _of_zone(self, zone: ZoneId) -> Iterator[Circumstance]:
        knows, visited = self.knows, self.knows.zones.get(zone) == "visited"
        return _true(
            ("here", zone == self.speaker.zone),
            ("unvisited", not visited),
            ("grave", any(one.what == "lost" and one.turn and one.zone == zone for one in self.speaker.memories)),
            ("haunt", any(one.hostile and one.status == "up" and one.zone == zone for one in knows.sightings.values())),
            ("shelter", visited and self.world.scenario.zones[zone].hiding),
        )

    def _sighting(self, other: Actor) -> Sighting | None:
        if other.side == "crew" and self.world.perceives(self.seat, other.id):
            return Sighting(other.zone, self.world.state.turn, status=other.status)
        return self.knows.sightings.get(other.id)

    def _is_needed(self, aim: str, id_: str) -> bool:
        states, objectives = self.world.state.story.objectives, self.world.scenario.objectives
        return any(state == "open" and getattr(objectives[key], aim) == id_ for key, state in states.items())


def senses_danger(world: World, knows: Knowledge) -> bool:
    """Whether an enemy was seen, or anything tracked or heard, in this Turn or the last."""
    return _any_fresh(world, (*knows.blips, *knows.sounds, *_foes(knows)))


def is_fighting(world: World, actor: Actor) -> bool:
    return world.state.fight is not None and actor.id in world.state.fight.fighters


def _foes(knows: Knowledge) -> list[Sighting]:
    return [seen for seen in knows.sightings.values() if seen.hostile and seen.status == "up"]


def _any_fresh(world: World, traces: Iterable[Sighting]) -> bool:
    return any(world.state.turn - trace.turn <= 1 for trace in traces)


def _blows(world: World, victim: Actor, turns: int) -> list[Recollection]:
    """What they have suffered in this Turn and so many before it, in order."""
    blows = (one for one in victim.memories if one.what in ("wounded", "downed", "died"))
    return [one for one in blows if one.turn and world.state.turn - one.turn <= turns]


def _left_to_die(leaver: Actor, victim: Actor) -> bool:
    left, death = recall(leaver, "abandoned", victim.id), recall(victim, "died")
    return left is not None and death is not None and left.zone == death.zone


def _is_to_blame(leaver: Actor, victim: Actor, accuser: Actor) -> bool:
    return _left_to_die(leaver, victim) and not _left_to_die(accuser, victim)


def resents(mate: Actor, other: Actor) -> bool:
    """Whether `other` left them behind, and has not rescued them since."""
    left, saved = recall(mate, "was-abandoned", other.id), recall(mate, "was-rescued", other.id)
    return left is not None and (saved is None or saved.turn < left.turn)


def _true(*tests: tuple[Circumstance, object]) -> Iterator[Circumstance]:
    return (circumstance for circumstance, holds in tests if holds)
