"""What a party can do in a close encounter. Each option's `merit` is the advantage that it can be expected to give."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import Struct, structs

from engine.ai.enemies.hiding_place_search import remember_hideouts
from engine.core import Action, Noun, Odds, Offer, Phrase, Purpose, Refusal, ZoneId, place, say
from engine.stealth.close_encounter import events
from engine.stealth.close_encounter.modifiers import is_known, reasons_for, sneak_for, total
from engine.stealth.close_encounter.outcomes import roll, send_off, step_into
from engine.stealth.events import Hid
from engine.stealth.fight_start_and_end import open_fight
from engine.stealth.movement import push_open
from engine.world.doors import can_enter, is_open
from engine.world.gear import let_fall, which_one
from engine.world.hiding_places import describe_place, places_in
from engine.world.hunt_state import Encounter, Place, Trick
from engine.world.movement import engage, is_crawlway, move_to
from engine.world.sight import look_around
from engine.world.state import Actor, Gear, Surprise
from engine.world.world import World

UNCERTAINTY = 0.4
"""Taken from the merit of hiding in a place that it may yet search."""
STRAIN, DISPLACEMENT, SEPARATION, FIGHTING = 1.1, 0.3, 0.8, 4.5
"""Taken from the merit of holding one's breath, slipping out, sending a decoy and striking, for what each costs."""


class Choices(Struct, frozen=True):
    world: World
    encounter: Encounter
    party: Sequence[Actor]
    """The one who decides comes first."""
    hunter: Actor

    def all(self) -> Iterator[Action]:
        yield from self._keeping_still()
        yield from self._creeping()
        yield from self._slipping_out()
        yield self._throwing()
        yield from self._decoys()
        yield self._striking()

    def _can_move(self, mate: Actor) -> bool:
        return mate.pace > 0 and self.world.rules.can_act(mate)

    def _reasons(self, trick: Trick) -> list[str]:
        return reasons_for(self.world, self.encounter, trick)

    def _odds(self, team: Sequence[Actor], trick: Trick, reasons: Sequence[str]) -> Callable[[], Odds]:
        return lambda: self.world.rules.attempt(team, sneak_for(self.world, self.encounter, trick, reasons)).odds()

    def _place(self, id_: Place) -> Phrase:
        return describe_place(self.world, self.encounter.zone, id_)

    def _keeping_still(self) -> Iterator[Action]:
        reasons, decisive = self._reasons("hide"), self.encounter.is_decisive
        yield Offer(
            "wait",
            say("option-hold-still"),
            partial(self._hold_still, breathless=False),
            purpose=Purpose.WAIT,
            odds=self._odds(self.party, "hide", reasons) if decisive else None,
            merit=total(reasons) - UNCERTAINTY * self.encounter.may_be_searched_later,
        )
        if not decisive:
            yield Refusal("breath", say("option-hold-breath"), say("why-too-soon-to-hold-breath"))
            return
        reasons = [*reasons, "held-breath"]
        yield Offer(
            "breath",
            say("option-hold-breath"),
            partial(self._hold_still, breathless=True),
            purpose=Purpose.HIDE,
            cost=say("cost-strain"),
            odds=self._odds(self.party, "hide", reasons),
            merit=total(reasons) - (STRAIN if total(reasons) > 2 else STRAIN / 2),
        )

    async def _hold_still(self, *, breathless: bool) -> None:
        self.world.emit((events.HeldBreath if breathless else events.HeldStill)(self.party[0].noun, self.hunter.noun))
        await self._let_it_search(["held-breath"] if breathless else [])

    async def _let_it_search(self, extra: Sequence[str] = ()) -> None:
        world, encounter, nouns = self.world, self.encounter, (self.party[0].noun, self.hunter.noun)
        await step_into(world, self.hunter, encounter.zone)
        if world.state.encounter is None or not self.hunter.up:
            return
        if encounter.next_place != encounter.place:
            world.emit(events.PlaceSearched(*nouns, self._place(encounter.next_place)))
        if not encounter.is_decisive:
            encounter.searched += 1
        elif await roll(world, encounter, self.party, "hide", [*self._reasons("hide"), *extra]):
            world.emit(events.SearchAbandoned(*nouns))
            if self.hunter.mind:
                tried = encounter.order[: encounter.searched + 1]
                untried = [one for one in places_in(world, encounter.zone) if one not in tried]
                remember_hideouts(self.hunter.mind, encounter.zone, untried)
            await send_off(world, encounter, encounter.zone)

    def _creeping(self) -> Iterator[Action]:
        encounter = self.encounter
        places = places_in(self.world, encounter.zone)
        for id_ in places if all(map(self._can_move, self.party)) else ():
            if id_ in (encounter.place, encounter.next_place):
                continue
            moved = structs.replace(encounter, place=id_, creeps=encounter.creeps + 1)
            reasons = reasons_for(self.world, moved, "hide")
            sneak = sneak_for(self.world, moved, "hide", reasons)
            likely_next = places[places.index(id_) - 1] == encounter.next_place
            yield Offer(
                f"creep:{id_}",
                say("option-creep", place=self._place(id_)),
                partial(self._creep, id_),
                purpose=Purpose.DEFEND,
                cost=say("cost-searched-already" if id_ in encounter.order[: encounter.searched] else "cost-rustle"),
                odds=self.world.rules.attempt(self.party, sneak).odds if moved.is_decisive else None,
                merit=total(reasons) - UNCERTAINTY * moved.may_be_searched_later * (1 + 2 * likely_next),
            )

    async def _creep(self, id_: Place) -> None:
        self.encounter.place, self.encounter.creeps = id_, self.encounter.creeps + 1
        leader, *others = self.party
        self.world.emit(events.ChangedCover(leader.noun, self.hunter.noun, self._place(id_), len(others)))
        await self._let_it_search()

    def _exits(self, team: Sequence[Actor]) -> list[ZoneId]:
        """The ways out that can be taken in a moment. The rule set may have its own terms for some, which bars them."""
        world, here = self.world, self.encounter.zone
        barred = {action.id for action in world.rules.stealth_actions(team)}
        return [
            zone
            for zone in world.zone_map.exits[here]
            if zone != self.hunter.zone and f"go:{zone}" not in barred and not is_crawlway(world, here, zone)
            if all(self._can_move(mate) and can_enter(world, mate, here, zone) for mate in team)
        ]

    def _slipping_out(self) -> Iterator[Action]:
        reasons, exits = self._reasons("slip"), self._exits(self.party)
        stuck = tuple(mate.noun for mate in self.party if not self._can_move(mate))
        for zone in self.world.zone_map.exits[self.encounter.zone]:
            label = say("option-slip-out", zone=place(zone))
            if zone not in exits:
                reason = say("why-cannot-follow", who=stuck) if stuck else say("why-no-quick-way", zone=place(zone))
                yield Refusal(f"go:{zone}", label, reason)
                continue
            yield Offer(
                f"go:{zone}",
                label,
                partial(self._slip_out, zone),
                purpose=Purpose.MOVE,
                zone=zone,
                odds=self._odds(self.party, "slip", reasons),
                merit=total(reasons) - DISPLACEMENT,
                minor=zone == self.hunter.came_from and len(exits) > 2,
            )

    async def _slip_out(self, zone: ZoneId) -> None:
        world, nouns = self.world, (self.party[0].noun, self.hunter.noun)
        world.emit(events.MadeForExit(*nouns, place(zone)))
        if await roll(world, self.encounter, self.party, "slip", self._reasons("slip")):
            world.emit(events.GotAway(*nouns))
            if standing := [mate for mate in self.party if self._can_move(mate) and mate.zone == self.encounter.zone]:
                push_open(world, standing, zone)
                await move_to(world, standing, zone, "sneak")
            await send_off(world, self.encounter, zone)

    def _throwing(self) -> Action:
        """They throw a lure if they have one, back the way that it came if they can."""
        world, hunter, here = self.world, self.hunter, self.encounter.zone
        exits = world.zone_map.exits[here]
        targets = [zone for zone in exits if is_open(world, exits[zone]) and can_enter(world, hunter, here, zone)]
        if not targets:
            return Refusal("toss", say("option-throw-something"), say("why-nowhere-to-throw"))
        zone = max(targets, key=lambda zone: zone in (hunter.zone, hunter.came_from))
        carried = ((mate, gear) for mate in self.party if world.rules.can_act(mate) for gear in mate.shown_gear)
        lures = [(mate, gear) for mate, gear in carried if world.scenario.items[gear.kind].lure]
        usable = [] if is_known(world, self.encounter, "throw") else lures
        thrower, lure = next((one for one in usable if not world.rules.why_unusable(one[1])), (self.party[0], None))
        reasons = [*self._reasons("throw"), *(["lure"] if lure else [])]
        return Offer(
            "toss",
            say("option-throw-from-hiding", item=lure.noun if lure else say("loose-object"), zone=place(zone)),
            partial(self._throw, thrower, lure, zone, reasons),
            purpose=Purpose.LURE,
            zone=zone,
            odds=self._odds(self.party, "throw", reasons),
            merit=total(reasons),
        )

    async def _throw(self, thrower: Actor, lure: Gear | None, zone: ZoneId, reasons: Sequence[str]) -> None:
        world, nouns = self.world, (thrower.noun, self.hunter.noun, place(zone))
        item: Noun | Phrase = say("loose-object")
        if lure:
            item = say("one-of", item=lure.noun) if which_one(world, thrower, lure) == "alike" else lure.noun
        world.emit((events.ThrewPast if zone == self.hunter.zone else events.Threw)(*nouns, item))
        if lure:
            let_fall(world, thrower, lure, zone)
        if await roll(world, self.encounter, self.party, "throw", reasons):
            world.emit(events.TookBait(*nouns))
            await send_off(world, self.encounter, self.encounter.zone, toward=zone)

    def _decoys(self) -> Iterator[Action]:
        """One of the party runs for it, or someone next door makes a noise. Nobody can volunteer another player."""
        world, leader, here = self.world, self.party[0], self.encounter.zone
        reasons, offered = self._reasons("decoy"), False
        for mate in world.crew():
            if mate is leader or mate.away or mate.seat != leader.seat or not self._can_move(mate):
                continue
            ways = self._exits([mate]) if mate in self.party else [mate.zone]
            if zone := next((way for way in ways if can_enter(world, self.hunter, here, way)), None):
                yield Offer(
                    f"decoy:{mate.id}",
                    say("option-decoy", target=mate.noun, zone=place(zone)),
                    partial(self._draw_off, mate, zone),
                    purpose=Purpose.ORDER,
                    target=mate.id,
                    zone=zone,
                    cost=say("cost-decoy"),
                    odds=self._odds([mate], "decoy", reasons),
                    merit=total(reasons) - SEPARATION,
                    minor=offered,
                )
                offered = True
        if not offered:
            yield Refusal("decoy", say("option-any-decoy"), say("why-no-decoy"))

    async def _draw_off(self, decoy: Actor, zone: ZoneId) -> None:
        world, nouns = self.world, (decoy.noun, self.hunter.noun, place(zone))
        world.emit((events.CalledOut if decoy.zone == zone else events.BrokeCover)(*nouns))
        if has_run := decoy.zone != zone:
            push_open(world, [decoy], zone)
            await move_to(world, [decoy], zone, "run")
        if decoy.up and await roll(world, self.encounter, [decoy], "decoy", self._reasons("decoy")):
            for mate in world.in_zone(zone):
                mate.hidden |= mate.side == "crew" and mate.up
            if has_run:
                world.emit(Hid((decoy.noun,)))
            world.emit(events.TookBait(*nouns))
            await send_off(world, self.encounter, self.encounter.zone, toward=zone)

    def _striking(self) -> Action:
        reasons = self._reasons("strike")
        return Offer(
            f"attack:{self.hunter.id}",
            say("option-strike-first", target=self.hunter.noun),
            self._strike,
            purpose=Purpose.ATTACK,
            target=self.hunter.id,
            cost=say("cost-starts-fight"),
            odds=self._odds(self.party, "strike", reasons),
            merit=total(reasons) - FIGHTING,
        )

    async def _strike(self) -> None:
        world, hunter, leader = self.world, self.hunter, self.party[0]
        world.emit(events.RoseToStrike(leader.noun, hunter.noun))
        if await roll(world, self.encounter, self.party, "strike", self._reasons("strike")):
            await step_into(world, hunter, self.encounter.zone)
            if leader.up and leader.zone == hunter.zone:
                engage(leader, hunter)
            look_around(world)
            strikers = tuple(mate.id for mate in self.party if world.rules.can_act(mate))
            await open_fight(world, [*self.party, hunter], Surprise(strikers, hunter.id))
