"""An author's responses to verbs: on scenery, and on the zone, things, items and people that are at hand."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec import Struct

from engine.core import ActorEvent, Deed, Noun, Offer, Phrase, Prose, Purpose, ZoneId, place, say
from engine.model.scenery import Response, Responsive, keywords_of
from engine.story.effects import run_effects
from engine.story.events import Said
from engine.world.facts import holds, variant_of
from engine.world.sight import look_around, sees
from engine.world.state import Actor, Gear, Happening
from engine.world.surroundings import change_to
from engine.world.view import View
from engine.world.world import World

EXAMINE = "examine"


class Uncovered(ActorEvent, frozen=True, tag="uncovered"):
    tone = "good"
    items: tuple[Noun, ...]


class Reply(Struct, frozen=True):
    """A response as a seat may know it."""

    subject: Noun | Prose
    """For scenery, its keywords."""
    verbs: str
    """As the author wrote them."""
    text: Prose | Phrase | None = None
    option: str | None = None
    """The unlisted option to pick, if it would change the game. Its text is told only then."""


class _Found(Struct, frozen=True):
    id: str
    subject: Noun | Prose
    verbs: str
    response: Response


def replies(world: World, view: View) -> Iterator[Reply]:
    """For whatever the view shows to be at hand."""
    at_hand = (*view.here.things, *(sight.name for sight in view.here.sights))
    is_burnt = change_to(world, view.zone) in ("burning", "burnt")
    for one in _responses(world, view.zone, Happening("examined", (view.actor,), view.zone), at_hand):
        if _is_due(world, one):
            yield Reply(one.subject, one.verbs, option=one.id)
        elif is_burnt and isinstance(one.subject, Prose) and not variant_of(world, one.response.variants):
            yield Reply(one.subject, one.verbs, say("scenery-burnt"))
        else:
            yield Reply(one.subject, one.verbs, _text(world, one))


def response_actions(world: World, team: Sequence[Actor]) -> Iterator[Offer[Deed]]:
    zone = team[0].zone
    company = [mate for mate in world.crew() if mate.zone == zone]
    at_hand = (
        *(Noun("things", id_) for id_ in world.zone_map.things[zone]),
        *(gear.noun for gear in (*world.floor(zone), *(gear for mate in company for gear in mate.shown_gear))),
        *(one.noun for one in world.actors.values() if one.zone == zone and _is_at_hand(world, team[0], one)),
    )
    cause = Happening("examined", tuple(mate.id for mate in team), zone)
    for one in _responses(world, zone, cause, at_hand):
        if _is_due(world, one):
            label = say("option-respond", noun=_title(one.subject, zone))
            yield Offer(one.id, label, partial(_respond, world, team, one, cause), purpose=Purpose.EXAMINE)


def _is_at_hand(world: World, actor: Actor, other: Actor) -> bool:
    return other.side == "crew" or not other.alive or sees(world, actor, other)


def _responses(world: World, zone: ZoneId, cause: Happening, at_hand: Iterable[Noun]) -> Iterator[_Found]:
    scenario = world.scenario
    found: list[_Found] = []
    for key, scenery in scenario.zones[zone].scenery.items():
        if holds(world, scenery.when, cause):
            words = keywords_of(key, scenery)
            for verbs, response in {EXAMINE: scenery, **scenery.verbs}.items():
                found.append(_Found(f"try:{zone}/{key}/{verbs}", words, verbs, response))
    for noun in dict.fromkeys((place(zone), *at_hand)):
        if isinstance(named := scenario.named(noun.section, noun.id), Responsive):
            found += (_Found(f"try:{noun.section}.{noun.id}/{key}", noun, key, one) for key, one in named.verbs.items())
    return (one for one in found if holds(world, one.response.when, cause))


def _is_due(world: World, found: _Found) -> bool:
    response = found.response
    is_repeated = response.repeat == "always" and bool(response.do)
    return response.changes_the_game and (is_repeated or found.id not in world.state.story.achieved)


def _text(world: World, found: _Found) -> Prose | None:
    """The text that found an item is not told twice."""
    response = found.response
    if found.id in world.state.story.achieved and (response.again or response.items):
        return variant_of(world, response.variants) or response.again
    return variant_of(world, response.variants) or response.text


def _title(subject: Noun | Prose, zone: ZoneId) -> Noun:
    return subject if isinstance(subject, Noun) else place(zone)


async def _respond(world: World, team: Sequence[Actor], found: _Found, cause: Happening) -> None:
    response, story, zone, seats = found.response, world.state.story, team[0].zone, world.seats_with(team)
    if text := _text(world, found):
        world.emit(Said(text), seats)
    if found.id not in story.achieved:
        story.achieved.append(found.id)
        if text and response.clue:
            for seat in seats:
                world.state.seats[seat].knows.findings.append((_title(found.subject, zone), text))
        if response.items:
            world.floor(zone).extend(Gear(item) for item in response.items)
            world.emit(Uncovered(team[0].noun, tuple(Noun("items", item) for item in response.items)), seats)
            look_around(world)
        if response.hiding:
            story.hiding[zone] = response.hiding
    await run_effects(world, response.do, cause, heard_by="zone")
