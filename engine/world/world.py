"""The object that every rule receives: the state, the scenario, the dice and the journal."""

from __future__ import annotations

from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from engine.core import ActorId, Cause, Dice, Entry, Event, Phrase, SeatId, Tone, ZoneId, actors_in, masked, place, say
from engine.model.effects import Feature
from engine.model.people import Npc
from engine.model.places import Border
from engine.model.story import Moment, Trigger
from engine.model.trigger_moments import MOMENTS
from engine.world.crowd import Crowd
from engine.world.kept import Kept
from engine.world.state import LIVING, Actor, Door, Firing, Gear, Happening, State, Status

if TYPE_CHECKING:
    from engine.world.adventure import Adventure

EVERYONE: SeatId = "everyone"
"""A pseudo-seat for all players. It perceives only what every seat does, and owns no character."""


class World:
    def __init__(
        self,
        adventure: Adventure,
        state: State,
        sheets: bytes | None,
        log: list[Entry],
        queued: dict[str, deque[int]],
        open_fight: Callable[[World, Sequence[Actor]], Awaitable[None]],
    ) -> None:
        self.scenario = adventure.scenario
        self.zone_map = adventure.zone_map
        self.state = state
        self.actors = state.actors
        self.dice = Dice(int(state.seed), state.counters, queued)
        self.log = log
        self.chain: tuple[str, ...] = ()
        """The triggers that led to the step now running."""
        self.eventful = False
        """Whether the current step has done anything that could affect objectives or agendas."""
        self.step = len(log)
        self.cause: Cause = ""
        """Where in the journal the current step began, and why it runs."""
        self.former_statuses: dict[ActorId, Status] = {}
        """For each actor whose status the current step has set, what it was as the step began."""
        self.runs = 0
        """How often the game has been run on from a question."""
        self.count_actors()
        self.kept = Kept()
        self.compiled_conditions = adventure.compiled_conditions
        self._open_fight = open_fight
        self._triggers = adventure.triggers
        self._abilities = adventure.abilities
        self.watches_actions = "before" in adventure.triggers or "after" in adventure.triggers
        self.has_disguises = adventure.has_disguises
        self.rules = adventure.rulebook.start(self, sheets)

    def count_actors(self) -> None:
        """Brings `crew` and `npcs` up to date. Call it when an actor appears, leaves play or changes sides."""
        self.crowd: Crowd | None = None
        living = [actor for actor in self.actors.values() if actor.status in LIVING]
        self._crew = [actor for actor in living if actor.side == "crew"]
        self._npcs = [actor for actor in living if actor.side != "crew"]

    def set_status(self, actor: Actor, status: Status) -> None:
        self.former_statuses.setdefault(actor.id, actor.status)
        actor.status = status
        self.count_actors()

    def crew(self) -> list[Actor]:
        """The living crew, in file order."""
        return self._crew.copy()

    def observers(self) -> list[Actor]:
        """The crew who report what goes on around them. The fallen may be unconscious, so count only if all are."""
        return [mate for mate in self.crew() if mate.up] or self.crew()

    def npcs(self) -> list[Actor]:
        return self._npcs.copy()

    def around(self, zones: Iterable[ZoneId]) -> Iterable[Actor]:
        """At least those who are in these zones, peeking, away or aware of the crew, living or not, in file order."""
        return self.crowd.around(zones) if self.crowd else self.actors.values()

    def in_zone(self, zone: ZoneId) -> list[Actor]:
        return [actor for actor in self.around([zone]) if actor.zone == zone and actor.status in LIVING]

    def of_kind(self, kind: str) -> list[Actor]:
        """Every actor spawned from one scenario entry, living or not, or the one that `single_out` named."""
        if "#" in kind:
            return [self.actors[kind.removesuffix("#1")]]
        return [actor for actor in self.actors.values() if actor.kind == kind]

    def living(self, kind: str) -> list[Actor]:
        return [actor for actor in self.of_kind(kind) if actor.alive]

    def single_out(self, id_: ActorId) -> str:
        """A name that means only this actor. The id of the first of several is also that of its whole kind."""
        return f"{id_}#1" if len(self.of_kind(id_)) > 1 else id_

    def zone_of(self, kind: str) -> ZoneId | None:
        """Where the first living one is or, if none lives, where one died."""
        on_map = [actor for actor in self.of_kind(kind) if actor.status is not Status.GONE]
        return min(on_map, key=lambda actor: not actor.alive).zone if on_map else None

    def nature(self, actor: Actor) -> Npc:
        """An NPC's scenario entry. A crew member who has changed sides gets that of a plain human hunter."""
        return self.scenario.npcs.get(actor.kind) or _FORMER_CREW

    def floor(self, zone: ZoneId) -> list[Gear]:
        return self.state.floors.setdefault(zone, [])

    def door(self, border: Border) -> Door:
        doors = self.state.doors
        return doors.get(border.id) or doors.setdefault(border.id, Door(border.state if border.is_door else "open"))

    def features(self, zone: ZoneId) -> tuple[Feature, ...]:
        own, off = self.state.features.get(zone, self.scenario.zones[zone].features), self.state.systems.off
        if off and not self.zone_map.wiring.has_power(off, "lights", zone):
            return ("dark", *(feature for feature in own if feature not in ("dark", "dim")))
        return own

    def once_this_turn(self, what: str) -> bool:
        """Records `what` for this Turn, and returns whether it is new."""
        if what in (self.crowd.this_turn if self.crowd else self.state.this_turn):
            return False
        if self.crowd:
            self.crowd.this_turn.add(what)
        self.state.this_turn.append(what)
        return True

    def cue(self, actor: Actor) -> None:
        """Records that the crew have just seen, heard or tracked an NPC, for the rules of fair warning."""
        if actor.mind:
            actor.mind.cued = self.state.turn

    def is_played(self, actor: Actor) -> bool:
        """Whether a person decides for them. A seat whose own characters are all down plays its first companion."""
        if actor.seat is None or actor.side != "crew":
            return False
        plays = self.state.seats[actor.seat].plays
        if actor.id in plays:
            return True
        stand_in = None
        for mate in self._crew:
            if mate.seat == actor.seat and mate.up:
                if mate.id in plays:
                    return False
                stand_in = stand_in or mate
        return stand_in is actor

    def seats_in_play(self) -> list[SeatId]:
        """The seats that still have a character or, if none has, all of them."""
        return [name for name, seat in self.state.seats.items() if seat.plays] or list(self.state.seats)

    def owner(self, actor: Actor) -> SeatId | None:
        """The seat that is told their secrets. Companions and borrowed characters have none."""
        seat = self.state.seats.get(actor.seat or "")
        return actor.seat if seat and actor.id in seat.plays and seat.owns(actor.id) else None

    def is_private_to_owner(self, actor: Actor) -> bool:
        """Whether their owner is the only player, so that their secrets can be shown on screen."""
        return self.seats_in_play() == [self.owner(actor)]

    def seats_with(self, witnesses: Iterable[Actor]) -> tuple[SeatId, ...]:
        """The seats that learn what these characters learn."""
        seats = set()
        for mate in witnesses:
            if mate.side == "crew" and not mate.away:
                if self.is_on_air(mate):
                    return tuple(self.state.seats)
                seats.add(mate.seat)
        return tuple([seat for seat in self.state.seats if seat in seats])

    def is_on_air(self, mate: Actor) -> bool:
        return self.scenario.rules.radio and not (mate.seat and self.state.seats[mate.seat].silent)

    def reports_to(self, mate: Actor, seat: SeatId) -> bool:
        """Whether the seat learns all that this member of the crew does."""
        return not mate.away and (mate.seat == seat or self.is_on_air(mate))

    def perceives(self, seat: SeatId, id_: ActorId) -> bool:
        actor = self.actors.get(id_)
        if actor and actor.side == "crew" and self.reports_to(actor, seat):
            return True
        if seat == EVERYONE:
            return all(self.perceives(one, id_) for one in self.seats_in_play())
        return id_ in self.state.seats[seat].knows.in_sight

    def crew_who_see(self, zone: ZoneId) -> list[Actor]:
        return [mate for mate in self._crew if zone in self.zone_map.sight(mate.zone)]

    def onlookers(self, actor: Actor) -> list[SeatId]:
        return [seat for seat in self.state.seats if self.perceives(seat, actor.id)]

    def emit(self, event: Event, seats: Sequence[SeatId] | None = None) -> None:
        """Tell each seat that can see someone whom the event names. Those it cannot see become "something".

        An event that names nobody is told to all. With `seats`, it is told to those, whoever they can see.
        """
        if seats is not None and not seats:
            return
        phrase = event.phrase()
        named = actors_in(phrase.args.values())
        by_unseen: dict[tuple[ActorId, ...], list[SeatId]] = {}
        for seat in self.state.seats if seats is None else seats:
            unseen = tuple([id_ for id_ in named if not self.perceives(seat, id_)])
            if seats is not None or not named or len(unseen) < len(named):
                by_unseen.setdefault(unseen, []).append(seat)
        for unseen, audience in by_unseen.items():
            self._record(masked(phrase, unseen) if unseen else phrase, audience, event.tone)

    def announce(self, event: Event, seats: Sequence[SeatId], *, secret: bool = False) -> None:
        """Tell these seats without masking anyone, since a voice is recognised even when the speaker is unseen."""
        self._record(event.phrase(), seats, "secret" if secret else event.tone)

    def _record(self, phrase: Phrase, audience: Sequence[SeatId], tone: Tone) -> None:
        """A secret does not advance the variant counter, because the next public line would reveal that it had."""
        variant = 0 if tone == "secret" else self.dice.rotate(f"{phrase.key}/{'+'.join(audience)}")
        played = tuple([id_ for seat in self.state.seats.values() for id_ in seat.plays])
        if not all(self.actors[id_].up for id_ in played):
            played += tuple(mate.id for mate in self._crew if mate.id not in played and self.is_played(mate))
        self.log.append(Entry(phrase, tuple(audience), tone, variant, self.step, self.cause, played))

    def emit_at(self, zone: ZoneId, event: Event) -> None:
        """Tell the seats that have a zone in sight."""
        self.emit(event, self.seats_with(self.crew_who_see(zone)))

    def confide(self, actor: Actor, event: Event) -> None:
        """Tell only their owner, if they have one."""
        if seat := self.owner(actor):
            self.announce(event, [seat], secret=True)

    def record_whereabouts(self) -> None:
        """Logs every living actor's zone for the replay. No seat is told."""
        living = [actor for actor in self.actors.values() if actor.status in LIVING]
        who, zones = tuple([actor.noun for actor in living]), tuple([place(actor.zone) for actor in living])
        self.log.append(Entry(say("whereabouts", turn=self.state.turn, who=who, zones=zones), (), "secret"))

    def note(
        self, moment: Moment, who: Sequence[Actor] = (), zone: ZoneId | None = None, subject: str | None = None
    ) -> Happening:
        """Queue the triggers for this moment. Each fires in a step of its own."""
        where = zone or (who[0].zone if who else None)
        happening = Happening(moment, tuple([actor.id for actor in who]), where, subject, self.chain)
        story = self.state.story
        self.eventful |= moment != "round-ended" and (not MOMENTS[moment].crew_only or who[0].side == "crew")
        if moment in self._triggers:
            story.due += [Firing(id_, happening) for id_, _ in self.waiting_for(happening, who)]
        if abilities := self._abilities.get(moment):
            for npc in who if "who" in MOMENTS[moment].roles else self.npcs():
                own = Happening(moment, (npc.id,), where if who else npc.zone, subject, self.chain)
                story.due += [Firing(id_, own, is_ability=True) for id_ in abilities.get(npc.kind, ())]
        return happening

    def note_roll(self, actor: Actor, *, succeeded: bool) -> None:
        self.note("rolled", [actor])
        if not succeeded:
            self.note("failed", [actor])

    def waiting_for(self, happening: Happening, who: Sequence[Actor]) -> list[tuple[str, Trigger]]:
        """The unspent triggers whose moment, character, zone and subject match."""
        fired = self.state.story.fired
        return [
            (id_, trigger)
            for id_, trigger in self._triggers.get(happening.moment, ())
            if (trigger.repeat == "always" or id_ not in fired) and _matches(trigger, happening, who)
        ]

    async def happen(
        self, moment: Moment, who: Sequence[Actor] = (), zone: ZoneId | None = None, subject: str | None = None
    ) -> None:
        """Like `note`, but the rule set also reacts immediately."""
        await self.rules.notice(self.note(moment, who, zone, subject))

    async def start_fight(self, actors: Sequence[Actor]) -> None:
        """Lets the story start a fight without importing the stealth package, which is a layer above it."""
        await self._open_fight(self, actors)


_FORMER_CREW = Npc(name={}, behaviour="hunt")


def _matches(trigger: Trigger, happening: Happening, who: Sequence[Actor]) -> bool:
    if trigger.zone not in (None, happening.zone) or trigger.subject not in (None, happening.subject):
        return False
    if trigger.who:
        return any(actor.kind == trigger.who for actor in who)
    return not MOMENTS[happening.moment].crew_only or who[0].side == "crew"
