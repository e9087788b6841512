"""What cameras show."""

from collections.abc import Sequence

from engine.core import SeatId, ZoneId, place
from engine.world.charting import chart_zone, note_blips, note_sighting
from engine.world.sight import light
from engine.world.state import Actor
from engine.world.systems.events import CameraFailed, CameraGlimpsed, CameraQuiet, CameraShowed, OtherCamerasQuiet
from engine.world.systems.queries import air_in
from engine.world.systems.readings import fitting_state, note_zone
from engine.world.world import World


def watch(world: World, seats: Sequence[SeatId], cameras: Sequence[ZoneId], here: ZoneId) -> None:
    """Shows these seats each camera's zone and those in line of sight from it, but `here` only if there is no other."""
    failed: dict[str, list[ZoneId]] = {}
    in_view: dict[ZoneId, object] = {}
    for camera in cameras:
        if (state := fitting_state(world, camera, "camera")) == "ready":
            in_view |= world.zone_map.sight(camera)
        else:
            failed.setdefault(state, []).append(camera)
    shown = []
    for zone in [zone for zone in in_view if zone != here] or in_view:
        if why := "fire" if air_in(world, zone) == "fire" else "dark" if light(world, zone) == "dark" else None:
            failed.setdefault(why, []).append(zone)
        else:
            shown.append(zone)
    quiet = [zone for zone in shown if not _show(world, seats, zone)]
    for seat in seats:
        for zone in quiet:
            world.once_this_turn(f"seen-empty:{seat}:{zone}")
    if quiet:
        world.emit((CameraQuiet if quiet == shown else OtherCamerasQuiet)(tuple(map(place, quiet))), seats)
    for why, zones in failed.items():
        if unseen := [zone for zone in zones if zone not in shown]:  # another camera may look into it
            world.emit(CameraFailed(tuple(map(place, unseen)), why), seats)


def mark_movement(world: World, seats: Sequence[SeatId], movers: Sequence[Actor]) -> None:
    """Puts a blip on these seats' maps wherever one of the movers is."""
    for seat in seats:
        note_blips(world, world.state.seats[seat].knows, dict.fromkeys(mover.zone for mover in movers))
        for mover in movers:
            world.cue(mover)


def _show(world: World, seats: Sequence[SeatId], zone: ZoneId) -> bool:
    """Returns whether anyone showed there. Something that hides shows only if it has just moved, and not as itself."""
    there = [actor for actor in world.actors.values() if actor.zone == zone and actor.status != "gone"]
    strangers = [actor for actor in there if not all(world.perceives(seat, actor.id) for seat in seats)]
    seen = [actor for actor in there if not actor.hidden and (actor.side != "crew" or actor in strangers)]
    glimpsed = [actor for actor in strangers if actor.hidden and actor.moved and not world.nature(actor).tiny]
    for status in dict.fromkeys(actor.status for actor in seen):
        alike = [actor for actor in seen if actor.status is status]
        is_new = not any(actor.id in world.state.seats[seat].knows.sightings for actor in alike for seat in seats)
        view = status.value if not is_new else "stranger" if alike[0].up else "fallen-stranger"
        world.announce(CameraShowed(place(zone), tuple(one.noun for one in alike), status.value, view), seats)
    if glimpsed:
        world.emit(CameraGlimpsed((place(zone),)), seats)
        mark_movement(world, seats, glimpsed)
    for seat in seats:
        knows = world.state.seats[seat].knows
        chart_zone(world, knows, zone)
        note_zone(world, knows, zone)
        knows.items[zone] = tuple(gear.kind for gear in world.state.floors.get(zone, ()))
        for actor in seen:
            note_sighting(world, knows, actor)
    return bool(seen or glimpsed)
