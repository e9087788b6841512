"""All that the screens draw, in words: the answers to `look`, `map`, `status` and their like."""

from collections.abc import Iterator, Sequence

from engine.core import Noun, Phrase, Prose, Sayable, place, say
from engine.parser import is_heard_here
from engine.world import (
    BorderView,
    ContactView,
    CrewView,
    GearView,
    Meter,
    SheetView,
    Spot,
    Trace,
    View,
    ZoneView,
    bearing,
)

Report = Iterator[Phrase]
RECAP_LINES = 12


def look(view: View) -> Report:
    here = _zone(view, view.zone)
    yield say("look-place", zone=view.here.name)
    if view.here.text:
        yield quote(view.here.text)
    for feature in features_of(view, here):
        yield say("gloom", feature=feature)
    if here.hazards:
        yield say("look-hazards", what=here.hazards)
    if working := tuple(one.label for one in here.fixtures if one.kind != "console" or one.state != "ready"):
        yield say("map-fixtures", what=_sentences(working, "joined-by-semicolon"))
    if what := (*view.here.things, *here.items):
        yield say("noticed", what=what)
    others = [mate for mate in view.crew if mate.zone == view.zone and mate.id != view.actor]
    if company := tuple(mate.name for mate in others if mate.status == "up"):
        yield say("look-company", who=company)
    for state in ("down", "dead"):
        if fallen := tuple(mate.name for mate in others if mate.status == state):
            yield say("sighted", who=fallen, zone=view.here.name, status=state)
    yield from (_contact(contact) for contact in view.contacts if contact.in_sight)
    if is_heard_here(view):
        yield say("look-unseen")
    yield from (_trace("sound", sound) for sound in view.sounds if sound.distance == 1 and sound.age <= 1)
    yield from exits(view)


def features_of(view: View, zone: ZoneView) -> list[str]:
    """A dark zone is `lamplit` while any of the crew has a light on in it."""
    present = (mate for mate in view.crew if mate.zone == zone.id and mate.status in ("up", "down"))
    lit = any(gear.lit for mate in present for gear in mate.gear)
    return ["lamplit" if feature == "dark" and lit else feature for feature in zone.features]


def look_at(view: View, noun: Noun) -> Report:
    if noun == view.here.name:
        yield from look(view)
        return
    text = next((sight.text for sight in view.here.sights if sight.name == noun), None)
    mate = next((mate for mate in view.crew if mate.name == noun), None)
    contact = next((contact for contact in view.contacts if contact.name == noun), None)
    if text:
        yield quote(text)
    if mate:
        yield _member(view, mate)
    elif contact:
        yield _contact(contact)
    elif not text:
        yield say("look-plain" if any(sight.name == noun for sight in view.here.sights) else "look-busy", noun=noun)


def exits(view: View) -> Report:
    ways = tuple(_ways(view, _zone(view, view.zone)))
    yield say("look-exits", ways=ways)


def deck_plan(view: View) -> Report:
    decks = len({zone.deck for zone in view.zones}) > 1
    yield say("map-heading", zone=view.here.name)
    for zone in sorted(view.zones, key=lambda zone: (zone.id != view.zone, zone.deck, zone.y, zone.x)):
        ways = tuple(_ways(view, zone)) if zone.known != "named" else ()
        crew = tuple(mate.name for mate in view.crew if mate.zone == zone.id and mate.status != "dead")
        name = say("map-on-deck", zone=zone.name, deck=zone.deck) if decks else say("map-name", zone=zone.name)
        parts = [say("map-zone", name=name, known=zone.known)]
        parts += [say("map-feature", feature=feature) for feature in features_of(view, zone)]
        parts += [say("look-hazards", what=zone.hazards)] if zone.hazards else []
        if fixtures := tuple(one.label for one in zone.fixtures):
            parts.append(say("map-fixtures", what=_sentences(fixtures, "joined-by-semicolon")))
        parts += [say("look-exits", ways=ways)] if ways else []
        parts += [say("map-crew", who=crew)] if crew else []
        parts += [say("map-items", what=zone.items)] if zone.items else []
        yield _sentences(parts)
    yield from power(view)
    yield from (_contact(contact) for contact in view.contacts)
    yield from _traces(view)


def power(view: View) -> Report:
    circuits, supply = view.systems.circuits, view.systems.supply
    if states := [say("map-circuit", circuit=one.name, state="on" if one.on else "off") for one in circuits]:
        listed, drawn = _commas(states), sum(one.draw for one in circuits if one.on)
        if supply is None:
            yield say("map-power", circuits=listed)
        else:
            yield say("map-power-limited", circuits=listed, drawn=drawn, supply=supply)


def tracker(view: View) -> Report:
    if view.last_ping is None:
        yield say("tracker-unused")
    else:
        yield say("tracker-swept", age=_age(view.last_ping), range=view.tracker_range, blips=len(view.blips))
    yield from _traces(view)


def inventory(view: View) -> Report:
    for mate in sorted(view.crew, key=lambda mate: mate.id != view.actor):
        if mate.gear or mate.status != "dead":
            yield say("inventory-row", who=mate.name, gear=tuple(map(_gear, mate.gear)))


def status(view: View) -> Report:
    yield say("status-clock", mode=view.mode, turn=view.turn, round=view.round or 0)
    yield from (_member(view, mate) for mate in view.crew)
    if view.board.meters:
        yield say("status-list", parts=_commas([_meter(meter) for meter in view.board.meters]))
    yield from power(view)
    yield from map(quote, view.board.notes)
    for place_in_order, slot in enumerate(view.board.order, 1):
        row = say("status-slot", mark=slot.mark or str(place_in_order), who=slot.name, state=slot.state)
        yield _sentences([row, say("status-list", parts=slot.note)]) if slot.note else row


def vitals(view: View) -> Phrase:
    """One line on the acting character, and on the countdowns and pools that everyone shares."""
    actor = next(mate for mate in view.crew if mate.id == view.actor)
    own, shared = _standing(actor.name, view.zone, _condition(actor.sheet)), [*map(_meter, view.board.meters)]
    return _sentences([own, say("status-list", parts=_commas(shared))]) if shared else own


def sheet(view: View, mate: CrewView) -> Report:
    yield _member(view, mate)
    for section in mate.sheet.sections:
        if section.lines:
            yield say("sheet-section", title=section.title, lines=_sentences(section.lines, "joined-by-semicolon"))


def objectives(view: View) -> Report:
    for objective in sorted(view.objectives, key=lambda objective: objective.state != "open"):
        if objective.role and objective.state == "dropped":
            continue
        state = "optional" if objective.optional and objective.state == "open" else objective.state
        row = say("objectives-row", state=state, text=objective.text)
        if objective.role and objective.state == "open":
            row = say("objectives-part", role=objective.role, text=objective.text)
        zone = objective.zone if objective.state == "open" and objective.verb != "reach" else None
        yield _sentences([row, say("objectives-where", zone=place(zone))]) if zone else row
    if not view.objectives:
        yield say("objectives-none")


def agendas(view: View) -> Report:
    for agenda in view.agendas:
        yield say("agenda-done" if agenda.done else "agenda-given", who=Noun("actors", agenda.actor), text=agenda.text)


def journal(view: View) -> Report:
    yield from (say("journal-row", title=_bare(finding.title), text=finding.text) for finding in view.findings)
    if not view.findings:
        yield say("journal-none")


def quote(text: Sayable) -> Phrase:
    return say("quoted", text=text)


def verbatim(text: str) -> Phrase:
    return quote(Prose({"": text}))


def _bare(what: Sayable) -> Sayable:
    return say("map-name", zone=what) if isinstance(what, Noun) else what


def _sentences(parts: Sequence[Sayable], joint: str = "joined-by-space") -> Phrase:
    if len(parts) == 1:
        return quote(parts[0])
    middle = len(parts) // 2
    return say(joint, first=_sentences(parts[:middle], joint), second=_sentences(parts[middle:], joint))


def _commas(parts: Sequence[Sayable]) -> Phrase:
    return _sentences(parts, "joined-by-comma")


def _standing(who: Noun, zone: str, parts: Sequence[Sayable]) -> Phrase:
    where = say("status-where", who=who, zone=place(zone))
    return say("status-vitals", where=where, parts=_commas(parts)) if parts else say("status-list", parts=where)


def _zone(view: View, id_: str) -> ZoneView:
    return next(zone for zone in view.zones if zone.id == id_)


def _ways(view: View, zone: ZoneView) -> Report:
    for border in view.borders:
        if zone.id in border.between:
            beyond = _zone(view, border.beyond(zone.id))
            toward = bearing(Spot(zone.x, zone.y, zone.deck), Spot(beyond.x, beyond.y, beyond.deck))
            way = say("look-no-way", way=_way(border)) if beyond.id in border.refused else _way(border)
            yield say("look-way", zone=beyond.name, toward=say("look-bearing", bearing=toward), way=way)


def _way(border: BorderView) -> Phrase:
    door = border.kind in ("door", "hatch")
    return say("look-door" if door else "look-gap", kind=border.kind, state=border.state)


def _member(view: View, mate: CrewView) -> Phrase:
    parts: list[Sayable] = [] if mate.status == "up" else [say("status-state", state=mate.status, who=mate.name)]
    if mate.status in ("up", "down"):
        parts += _condition(mate.sheet)
        states = {"hidden": mate.hidden, "hurrying": mate.hurrying, "posted": mate.post == mate.zone}
        parts += [say("status-state", state=state, who=mate.name) for state, holds in states.items() if holds]
        known = {one.id: one.name for one in view.crew} | {one.id: one.name for one in view.contacts}
        if engaged := tuple(known[id_] for id_ in mate.engaged if id_ in known):
            parts.append(say("status-engaged", foes=engaged))
    return _standing(mate.name, mate.zone, parts)


def _condition(sheet: SheetView) -> list[Sayable]:
    return [*map(_meter, sheet.meters), *sheet.conditions]


def _meter(meter: Meter) -> Phrase:
    if meter.maximum is None:
        return say("status-count", label=meter.label, value=meter.value)
    return say("status-meter", label=meter.label, value=meter.value, maximum=meter.maximum)


def _contact(contact: ContactView) -> Phrase:
    if not contact.in_sight:
        return say("look-last-seen", who=contact.name, zone=place(contact.zone), age=_age(contact.age))
    seen = say("sighted", who=contact.name, zone=place(contact.zone), status=contact.status)
    parts = tuple(_condition(contact.sheet))
    return say("joined-by-space", first=seen, second=say("status-list", parts=_commas(parts))) if parts else seen


def _gear(gear: GearView) -> Phrase:
    state = "lit" if gear.lit else "held" if gear.held else "worn" if gear.worn else "stowed"
    return say("inventory-item", item=gear.name, state=state)


def _traces(view: View) -> Report:
    yield from (_trace("blip", blip) for blip in view.blips)
    yield from (_trace("sound", sound) for sound in view.sounds)


def _trace(what: str, one: Trace) -> Phrase:
    toward = say("look-bearing", bearing=one.bearing)
    return say("tracker-trace", what=what, zone=one.name, distance=one.distance, toward=toward, age=_age(one.age))


def _age(turns: int) -> Phrase:
    return say("look-age", turns=turns)


BY_NAME = {
    "look": look,
    "exits": exits,
    "map": deck_plan,
    "tracker": tracker,
    "inventory": inventory,
    "status": status,
    "objectives": objectives,
    "journal": journal,
}
