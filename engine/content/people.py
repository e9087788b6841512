"""Models of crew, NPCs and what they carry. Each rule set extends them with its own numbers."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from engine.content.conditions import Condition
from engine.content.effects import Behaviour
from engine.content.fields import Chance, CrewRef, Flag, ItemRef, Named, Text, ZoneRef, model, refers_to

Occasion = Literal["quiet", "danger", "fight", "relief", "loss", "errand"]


@model
class Item(Named):
    """Something that can be carried. A key or a keepsake needs only a `name`."""

    text: Text | None = None
    """Told when a player looks at it."""
    lamp: Flag = False
    """Can be switched on, to make a dark zone dim and show its bearer."""
    welds: Flag = False
    """Can weld a door shut, or cut a welded one free."""
    lure: Flag = False
    """Can be thrown to make a noise elsewhere."""
    somewhere_in: tuple[ZoneRef, ...] = ()
    """One lies in one of these zones, as the seed decides."""


@model
class Agenda:
    """A private goal of one of the crew, shown only to their seat."""

    text: Text
    """What they are told."""
    done_when: Condition
    """It is done once this holds. Here `visited` and `has` speak of the agenda's owner alone."""
    act: Annotated[str, refers_to("acts")] | None = None
    """By default it holds in every Act that has no agenda of its own, until it is done."""
    when: Condition | None = None
    """Of an Act's agendas, the first whose `when` holds is theirs."""
    reach: ZoneRef | None = None
    """A companion with this agenda slips off to this zone when it is next door and all seems quiet."""
    get: ItemRef | None = None
    """A companion with this agenda pockets this item on sight."""


@model
class Person(Named):
    zone: ZoneRef | None = None
    gear: tuple[ItemRef, ...] = ()
    """What they start with, and drop on dying."""


@model
class CrewMember(Person):
    """One of the players' side."""

    text: Text | None = None
    """Told when a player looks at them."""
    zone: ZoneRef | None = None
    """Where they start. Without one they are not in the game, and are only there to be `like`."""
    role: Text | None = None
    """Their job, as it stands beside their name."""
    agenda: Annotated[tuple[Agenda, ...], BeforeValidator(lambda one: [one] if isinstance(one, dict) else one)] = ()
    """One for the whole game, or one for each Act."""
    replaceable: Flag = False
    """A player's own character may take this place, with its zone, agendas and ties. No text should name them."""
    buddy: CrewRef | None = None
    """The one whom they care for most."""
    rival: CrewRef | None = None
    """The one whom they get on with least."""
    lines: Mapping[Occasion, tuple[Text, ...]] = field(default_factory=dict)
    """What they say as a companion, by occasion: in order, and each line once."""


@model
class Npc(Person):
    """A creature, a machine or a person who is not one of the crew."""

    text: Text | None = None
    """Told on first seeing it, and when a player looks at it."""
    zone: ZoneRef | None = None
    """Where it starts. Without this or `somewhere_in`, it waits for a `spawn`."""
    somewhere_in: tuple[ZoneRef, ...] = ()
    """It starts in one of these zones, as the seed decides, in place of `zone`."""
    side: Literal["hostile", "neutral"] = "hostile"
    """A `neutral` one starts no fight, and can be talked to in peace."""
    awareness: Literal["passive", "active"] = "passive"
    """A `passive` one does not know of the crew, and can be sneaked past. An `active` one is after them."""
    behaviour: Behaviour = "guard"
    """What it does with nothing to go on: `hunt` roams in search of the crew, `lurk` stays put whatever it hears,
    `guard` looks into noises and goes back, `wander` drifts, and `patrol` follows its `route`."""
    route: tuple[ZoneRef, ...] = ()
    """For a patrol: it makes for the next of these each Turn, and loops."""
    pace: Annotated[int, Field(strict=True, ge=0, le=10)] | None = None
    """Zones per stealth Turn. By default the rule set's."""
    creature: Flag = False
    """Not a person: it is heard as one hears a beast, and killing it is not counted in `kills`."""
    stalks: Flag = False
    """When active it keeps out of sight and creeps up on its prey."""
    ducts: Flag = False
    """Moves through ducts at full speed."""
    forces_doors: Flag = False
    """It breaks down locked and welded doors when there is no way round."""
    cunning: Chance = 0
    """The chance that, hunting, it freezes to beat a tracker, or lies in wait where a trail has gone cold."""
    raises_alarm: Flag = False
    """When it finds the crew it calls every hostile person on the map to the spot."""
    tiny: Flag = False
    """Too small to show on a motion tracker."""
    tenacity: Chance = 0.6
    """The chance that it keeps after someone who has got out of its sight in a fight."""
    devours: Chance = 0
    """The chance that it kills someone who is down, if a fight ends with it standing over them and nobody in sight."""
    sounds: tuple[Text, ...] = ()
    """How it is heard moving, each the start of a sentence that the direction ends: "Claws tick on the deck"."""
    spoor: tuple[Text, ...] = ()
    """What a creature leaves behind, each the start of a sentence that "toward the hold" ends: "Wet prints lead"."""
