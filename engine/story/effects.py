"""Carries out a scenario's effects."""

from collections.abc import Sequence
from typing import Literal

from engine.content import effects as fx
from engine.content.limits import MAX_ACTORS
from engine.content.scope import Value
from engine.core.errors import StoryError
from engine.core.ids import ZoneId
from engine.core.phrases import SOMETHING, Noun, Prose, Word, place
from engine.story.acts import begin_act, finish
from engine.story.events import Received, Said, Spoke
from engine.story.secrets import brief_for, is_secret
from engine.world import cast
from engine.world.doors import set_door
from engine.world.facts import holds
from engine.world.movement import move_to
from engine.world.noise import make_noise
from engine.world.sight import chart_zone, look_around, sees
from engine.world.state import Actor, Gear, Happening
from engine.world.table import Table

Audience = Literal["everyone", "zone", "who"]


async def run_effects(table: Table, effects: Sequence[fx.Effect], cause: Happening, heard_by: Audience) -> None:
    """Runs effects in order until the game ends. `heard_by` is the default audience of a `say`."""
    brief_for(table, effects)
    for effect in effects:
        if table.state.story.ending is None and holds(table, effect.when, cause):
            await _apply(table, effect, cause, heard_by)
            look_around(table)


async def draw(table: Table, id_: str, cause: Happening, heard_by: Audience = "everyone") -> None:
    """Run one row of an event table. A table may draw from others, but not from itself."""
    if f"tables.{id_}" in table.chain:
        raise StoryError("error-trigger-loop", triggers=", ".join(dict.fromkeys(table.chain)))
    drawn = table.state.story.drawn
    rows = {f"{id_}/{index}": row for index, row in enumerate(table.scenario.tables[id_].rows)}
    eligible = [key for key, row in rows.items() if key not in drawn and holds(table, row.when, cause)]
    if eligible:
        key = table.dice.pick("ai", f"draw:{id_}", [key for key in eligible for _ in range(rows[key].weight)])
        if rows[key].repeat == "once":
            drawn.append(key)
        chain, table.chain = table.chain, (*table.chain, f"tables.{id_}")
        await run_effects(table, rows[key].do, cause, heard_by)
        table.chain = chain


def targets(table: Table, effect: fx.Aimed, cause: Happening) -> list[Actor]:
    """The living characters that an effect applies to."""
    if effect.who:
        return _living(table, effect.who)
    if effect.zone:
        return table.in_zone(effect.zone)
    causes = [actor for id_ in cause.who if (actor := table.actors[id_]).alive and actor.side == "crew"]
    return causes if causes and not effect.everyone else table.crew()


async def _apply(table: Table, effect: fx.Effect, cause: Happening, heard_by: Audience) -> None:
    story = table.state.story
    match effect:
        case fx.Say():
            _say(table, effect, cause, effect.audience or heard_by)
        case fx.Set():
            _set(table, effect.set, effect.to)
        case fx.Add():
            _set(table, effect.add, int(story.vars[effect.add]) + effect.by)
        case fx.Pick():
            _set(table, effect.pick, table.dice.pick("ai", f"pick:{effect.pick}", effect.among))
        case fx.Draw():
            await draw(table, effect.draw, cause, heard_by)
        case fx.Start():
            story.timers[effect.start] = table.scenario.timers[effect.start].turns
        case fx.Stop():
            story.timers.pop(effect.stop, None)
        case fx.Noise():
            make_noise(table, effect.zone or _zone_of(table, cause), effect.noise, "crash")
        case fx.Alert():
            for npc in _living(table, effect.alert):
                _direct(table, npc, fx.Direct(direct=npc.kind, behaviour="hunt", side="hostile", toward=effect.toward))
        case fx.Attack():
            await _attack(table, _living(table, effect.fight))
        case fx.Direct():
            for npc in _living(table, effect.direct):
                _direct(table, npc, effect)
        case fx.Spawn():
            if len(table.actors) >= MAX_ACTORS:
                raise StoryError("error-too-many-actors", limit=MAX_ACTORS, npc=effect.spawn)
            cast.bring_on(table, effect.spawn, effect.zone)
        case fx.Remove():
            for npc in _living(table, effect.remove):
                if effect.zone in (None, npc.zone):
                    cast.remove(table, npc)
        case fx.Move():
            await _move(table, targets(table, effect, cause), effect.move)
        case fx.Give():
            _give(table, targets(table, effect, cause)[: None if effect.everyone or effect.zone else 1], effect.give)
        case fx.Take():
            for actor in targets(table, effect, cause):
                if gear := next((gear for gear in actor.gear if gear.kind == effect.take), None):
                    actor.gear.remove(gear)
        case fx.Place():
            table.floor(effect.zone or _zone_of(table, cause)).append(Gear(effect.place))
        case fx.SetDoor(door=(one, other)):
            set_door(table, table.chart.borders[one][other], effect.to)
        case fx.SetFeatures():
            table.state.features[effect.zone] = effect.features
        case fx.Reveal():
            for seat in table.state.seats.values():
                for zone in effect.reveal:
                    chart_zone(table, seat.knows, zone, from_plans=True)
        case fx.BeginAct():
            await begin_act(table, list(table.scenario.acts).index(effect.act) + 1)
        case fx.End():
            await finish(table, effect.end)
        case _:
            await table.rules.apply(effect, cause)


def _living(table: Table, kind: str) -> list[Actor]:
    return [actor for actor in table.of_kind(kind) if actor.alive]


def _zone_of(table: Table, cause: Happening) -> ZoneId:
    """The zone of the cause or, if it has none, of the first crew member."""
    return cause.zone or next(iter(table.crew() or table.actors.values())).zone


def _set(table: Table, name: str, value: Value) -> None:
    if table.state.story.vars[name] != value:
        table.state.story.vars[name] = value
        table.note("changed", subject=name)


def _direct(table: Table, npc: Actor, effect: fx.Direct) -> None:
    if effect.side and effect.side != npc.side:
        cast.change_side(table, npc, effect.side)
    if mind := npc.mind:
        mind.behaviour = effect.behaviour or mind.behaviour
        mind.lead = effect.toward or mind.lead
        mind.active = mind.active or effect.behaviour == "hunt"
        if effect.toward and mind.behaviour in ("guard", "lurk"):
            mind.home = effect.toward


def _give(table: Table, actors: list[Actor], item: str) -> None:
    for actor in actors:
        actor.gear.append(Gear(item))
    if actors:
        table.emit(Received(tuple(actor.noun for actor in actors), Noun("items", item), len(actors)))


async def _move(table: Table, actors: list[Actor], zone: ZoneId) -> None:
    for start in dict.fromkeys((actor.zone, actor.side) for actor in actors if actor.zone != zone):
        if together := [actor for actor in actors if (actor.zone, actor.side) == start and actor.alive]:
            await move_to(table, together, zone, "forced")


async def _attack(table: Table, npcs: list[Actor]) -> None:
    for npc in npcs:
        _direct(table, npc, fx.Direct(direct=npc.kind, side="hostile"))
        if npc.mind:
            npc.mind.active, npc.mind.yielded = True, False
    pairs = [(npc, mate) for npc in npcs for mate in table.crew() if npc.up and mate.up and sees(table, npc, mate)]
    if pairs:
        await table.start_fight([actor for pair in pairs for actor in pair])


def _say(table: Table, effect: fx.Say, cause: Happening, audience: Audience) -> None:
    speakers = [actor for actor in _living(table, effect.speaker) if actor.up] if effect.speaker else []
    if effect.speaker and not speakers:
        return
    causes = [table.actors[id_] for id_ in cause.who]
    if effect.who:
        seats = [seat for reader in table.of_kind(effect.who) if (seat := table.owner(reader))]
    elif audience == "who":
        seats = [seat for seat, held in table.state.seats.items() if any(id_ in held.plays for id_ in cause.who)]
    elif audience == "zone" or (effect.audience is None and causes and all(actor.away for actor in causes)):
        seats = list(table.seats_with([*table.in_zone(_zone_of(table, cause)), *causes]))
    else:
        seats = list(table.state.seats)
    for seat in seats:
        text = Prose(effect.say.by_language, text_roles(table, cause, seat))
        table.announce(Spoke(speakers[0].noun, text) if speakers else Said(text), [seat], secret=is_secret(effect))


def text_roles(table: Table, cause: Happening, seat: str) -> dict[str, Word]:
    """The values of the placeholders in an author's text, for one seat."""
    roles: dict[str, Word] = {name: str(value) for name, value in table.state.story.vars.items()}
    roles["turn"] = table.state.turn
    if cause.zone:
        roles["zone"] = place(cause.zone)
    if cause.who:
        roles["who"] = Noun("actors", cause.who[0]) if table.perceives(seat, cause.who[0]) else SOMETHING
    return roles
