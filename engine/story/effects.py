"""Carries out a scenario's effects."""

from collections.abc import Sequence
from typing import Literal

from msgspec import convert

from engine.core import SOMETHING, Noun, Offer, Prose, StoryError, Word, ZoneId, kind_of, place, say
from engine.model import effects as fx
from engine.model.limits import MAX_ACTORS
from engine.model.scope import Value
from engine.story.acts_and_endings import begin_act, finish
from engine.story.events import Received, Said
from engine.story.private_briefings import brief_for, is_secret
from engine.story.references import resolved
from engine.story.speech_manner import can_speak, spoken
from engine.story.variables import words_for
from engine.story.votes import vote, voters
from engine.story.zone_features import set_feature
from engine.world.actors import add_actor, change_side, remove
from engine.world.charting import chart_zone
from engine.world.doors import set_door
from engine.world.facts import holds
from engine.world.movement import move_to
from engine.world.noise import make_noise
from engine.world.sight import look_around, sees
from engine.world.state import Actor, Gear, Happening
from engine.world.systems.fire_gas_vacuum_spread import clear_air, release
from engine.world.systems.power import idle_machines, set_supply, switch
from engine.world.world import EVERYONE, World

Audience = Literal["everyone", "zone", "who"]


async def run_effects(world: World, effects: Sequence[fx.Effect], cause: Happening, heard_by: Audience) -> bool:
    """Runs effects in order until the game ends. `heard_by` is the default audience of a `say`.

    Returns `False` if a `refuse` stopped them.
    """
    brief_for(world, effects)
    for written in effects:
        due = world.state.story.ending is None and holds(world, written.when, cause)
        if due and (effect := resolved(world, written, cause)):
            await _apply(world, effect, cause, heard_by)
            look_around(world)
            if isinstance(effect, fx.Refuse):
                return False
    return True


async def draw(world: World, id_: str, cause: Happening, heard_by: Audience = "everyone") -> None:
    """Run one row of an event table. A table may draw from others, but not from itself."""
    if f"tables.{id_}" in world.chain:
        raise StoryError("error-trigger-loop", triggers=", ".join(dict.fromkeys(world.chain)))
    drawn = world.state.story.drawn
    rows = {f"{id_}/{index}": row for index, row in enumerate(world.scenario.tables[id_].rows)}
    eligible = [key for key, row in rows.items() if key not in drawn and holds(world, row.when, cause)]
    if eligible:
        key = world.dice.pick("ai", f"draw:{id_}", [key for key in eligible for _ in range(rows[key].weight)])
        if rows[key].repeat == "once":
            drawn.append(key)
        chain, world.chain = world.chain, (*world.chain, f"tables.{id_}")
        await run_effects(world, rows[key].do, cause, heard_by)
        world.chain = chain


def targets(world: World, effect: fx.Aimed, cause: Happening) -> list[Actor]:
    """The living characters that an effect applies to."""
    if effect.who:
        return world.living(effect.who)
    if effect.zone:
        return world.in_zone(effect.zone)
    if cause.moment == "ability-used" and not effect.everyone:
        return [mate for mate in world.crew() if mate.zone == cause.zone]
    causes = [actor for id_ in cause.who if (actor := world.actors[id_]).alive and actor.side == "crew"]
    return causes if causes and not effect.everyone else world.crew()


async def _apply(world: World, effect: fx.Effect, cause: Happening, heard_by: Audience) -> None:
    story = world.state.story
    match effect:
        case fx.Say():
            _say(world, effect, cause, effect.audience or heard_by)
        case fx.Set():
            _set(world, effect.set, effect.to)
        case fx.Add():
            _set(world, effect.add, int(story.vars[effect.add]) + effect.by)
        case fx.Pick():
            _set(world, effect.pick, world.dice.pick("ai", f"pick:{effect.pick}", effect.among))
        case fx.Vote():
            await _vote(world, effect, cause)
        case fx.Draw():
            await draw(world, effect.draw, cause, heard_by)
        case fx.Start():
            story.timers[effect.start] = world.scenario.timers[effect.start].turns
        case fx.Stop():
            story.timers.pop(effect.stop, None)
        case fx.Noise():
            maker = world.actors[cause.who[0]] if cause.moment == "ability-used" and not effect.zone else None
            make_noise(world, effect.zone or _zone_of(world, cause), effect.noise, "crash", maker)
        case fx.Alert():
            for npc in world.living(effect.alert):
                _direct(world, npc, fx.Direct(direct=npc.kind, behaviour="hunt", side="hostile", toward=effect.toward))
        case fx.Attack():
            await _attack(world, world.living(effect.fight))
        case fx.Direct():
            for npc in world.living(effect.direct):
                _direct(world, npc, effect)
        case fx.Spawn():
            if len(world.actors) >= MAX_ACTORS:
                raise StoryError("error-too-many-actors", limit=MAX_ACTORS, npc=effect.spawn)
            add_actor(world, kind_of(effect.spawn), effect.zone)
            idle_machines(world, quietly=True)
        case fx.Remove():
            for npc in world.living(effect.remove):
                if effect.zone in (None, npc.zone):
                    remove(world, npc)
        case fx.Move():
            await _move(world, targets(world, effect, cause), effect.move)
        case fx.Give():
            _give(world, targets(world, effect, cause)[: None if effect.everyone or effect.zone else 1], effect.give)
        case fx.Take():
            for actor in targets(world, effect, cause):
                if gear := next((gear for gear in (*actor.gear, *actor.stash) if gear.kind == effect.take), None):
                    (actor.gear if gear in actor.gear else actor.stash).remove(gear)
        case fx.Place():
            world.floor(effect.zone or _zone_of(world, cause)).append(Gear(effect.place))
        case fx.SetDoor(door=(one, other)):
            border = world.zone_map.borders[one][other]
            for seat in world.state.seats.values() if effect.known else ():
                seat.knows.doors[border.id] = effect.to
            set_door(world, border, effect.to)
        case fx.SetFeatures():
            world.state.features[effect.zone] = effect.features
        case fx.SetFeature():
            set_feature(world, effect.zone or _zone_of(world, cause), effect.feature, present=effect.to)
        case fx.Refuse():
            world.emit(Said(effect.refuse), world.seats_with(world.actors[id_] for id_ in cause.who))
        case fx.Reveal():
            for seat in world.state.seats.values():
                for zone in effect.reveal:
                    chart_zone(world, seat.knows, zone, from_plans=True)
        case fx.SetPower():
            set_supply(world, effect.power)
        case fx.SwitchCircuit():
            switch(world, effect.circuit, on=effect.on)
        case fx.Ignite():
            await release(world, effect.ignite, "fire")
        case fx.Vent():
            await release(world, effect.vent, "vacuum")
        case fx.Gas():
            await release(world, effect.gas, "gas")
        case fx.ClearAir():
            clear_air(world, effect.clear_air)
        case fx.AddAir():
            world.state.systems.reserve = max(0, world.state.systems.reserve + effect.air_reserve)
        case fx.BeginAct():
            await begin_act(world, list(world.scenario.acts).index(effect.act) + 1)
        case fx.End():
            await finish(world, effect.end)
        case _:
            await world.rules.apply(effect, cause)


def _zone_of(world: World, cause: Happening) -> ZoneId:
    """The zone of the cause or, if it has none, of the first crew member."""
    return cause.zone or next(iter(world.crew() or world.actors.values())).zone


def _set(world: World, name: str, value: Value) -> None:
    if world.state.story.vars[name] != value:
        world.state.story.vars[name] = value
        world.note("changed", subject=name)


async def _vote(world: World, effect: fx.Vote, cause: Happening) -> None:
    if among := voters(world, next(iter(cause.who), None)):
        text = say("quoted", text=Prose(effect.text.by_language, text_roles(world, cause, EVERYONE)))
        offers = [Offer(f"answer:{value}", say("quoted", text=label), value) for value, label in effect.among.items()]
        _set(world, effect.vote, await vote(world, among, text, offers, secret=effect.secret))


def _direct(world: World, npc: Actor, effect: fx.Direct) -> None:
    if effect.side and effect.side != npc.side:
        change_side(world, npc, effect.side)
    if mind := npc.mind:
        # A save omits a default only if it is the same object, and converting gives that one, as a reload would.
        mind.behaviour = convert(effect.behaviour or mind.behaviour, fx.Behaviour)
        mind.lead = effect.toward or mind.lead
        mind.active = mind.active or effect.behaviour == "hunt"
        if effect.toward and mind.behaviour in ("guard", "lurk"):
            mind.home = effect.toward


def _give(world: World, actors: list[Actor], item: str) -> None:
    for actor in actors:
        actor.gear.append(Gear(item))
    if actors:
        world.emit(Received(tuple(actor.noun for actor in actors), Noun("items", item), len(actors)))


async def _move(world: World, actors: list[Actor], zone: ZoneId) -> None:
    for start in dict.fromkeys((actor.zone, actor.side) for actor in actors if actor.zone != zone):
        if together := [actor for actor in actors if (actor.zone, actor.side) == start and actor.alive]:
            await move_to(world, together, zone, "forced")


async def _attack(world: World, npcs: list[Actor]) -> None:
    for npc in npcs:
        _direct(world, npc, fx.Direct(direct=npc.kind, side="hostile"))
        if npc.mind:
            npc.mind.active, npc.mind.yielded = True, False
    pairs = [(npc, mate) for npc in npcs for mate in world.crew() if npc.up and mate.up and sees(world, npc, mate)]
    if pairs:
        await world.start_fight([actor for pair in pairs for actor in pair])


def _say(world: World, effect: fx.Say, cause: Happening, audience: Audience) -> None:
    speakers = [actor for actor in world.living(effect.speaker) if can_speak(world, actor)] if effect.speaker else []
    if effect.speaker and not speakers:
        return
    causes = [world.actors[id_] for id_ in cause.who]
    if effect.who:
        seats = [seat for reader in world.of_kind(effect.who) if (seat := world.owner(reader))]
    elif audience == "who":
        seats = [seat for seat, held in world.state.seats.items() if any(id_ in held.plays for id_ in cause.who)]
    elif audience == "zone" or (effect.audience is None and causes and all(actor.away for actor in causes)):
        seats = list(world.seats_with([*world.in_zone(_zone_of(world, cause)), *causes]))
    else:
        seats = list(world.state.seats)
    for seat in seats:
        text = Prose(effect.say.by_language, text_roles(world, cause, seat))
        event = spoken(world, speakers[0], text, [seat]) if speakers else Said(text)
        world.announce(event, [seat], secret=is_secret(effect))


def text_roles(world: World, cause: Happening, seat: str) -> dict[str, Word]:
    """The values of the placeholders in an author's text, for one seat."""
    roles = words_for(world) | {"who": SOMETHING}
    roles["turn"] = world.state.turn
    if cause.zone:
        roles["zone"] = place(cause.zone)
    if cause.who:
        roles["who"] = Noun("actors", cause.who[0]) if world.perceives(seat, cause.who[0]) else SOMETHING
    return roles
