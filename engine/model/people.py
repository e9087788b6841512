"""Models of crew and NPCs. Each rule set extends them with its own stats."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from engine.model.conditions import Condition
from engine.model.effects import Behaviour
from engine.model.enemy_habits import HabitRef
from engine.model.epilogues import PastExperience
from engine.model.fields import Chance, CrewRef, Flag, ItemRef, Text, ZoneRef, model, refers_to
from engine.model.notes import Before, Limits
from engine.model.npc_behaviour import Ability, Challenge, Stop
from engine.model.scenery import Responsive
from engine.model.ship_systems import AirHazard
from engine.model.speech import Objection, Occasion, Talk, Temperament

OWN_VOICE = ("lines", "talk", "verbs", "temperament", "refuses", "memories")
"""The keys of one of the crew that a replacement does not inherit, besides the sheet."""


@model
class Agenda:
    """A private goal of one of the crew, shown only to their seat."""

    text: Text
    """What they are told."""
    done_when: Condition
    """It is done once this holds. Here `visited` and `has` refer only to the agenda's owner."""
    act: Annotated[str, refers_to("acts")] | None = None
    """The Act that it belongs to. By default it applies, until done, in every Act that has no agenda of its own."""
    when: Condition | None = None
    """The character gets the first of an Act's agendas whose `when` holds."""
    reach: ZoneRef | None = None
    """A companion with this agenda slips off to this zone when it is next door and all seems quiet."""
    get: ItemRef | None = None
    """A companion with this agenda pockets this item on sight."""


@model
class Person(Responsive):
    zone: ZoneRef | None = None
    gear: tuple[ItemRef, ...] = ()
    """What they start with, and drop on dying."""
    talk: Talk | None = None
    """What they say when spoken to."""


@model
class CrewMember(Person):
    """A character on the players' side."""

    text: Text | None = None
    """Shown when a player looks at them."""
    zone: ZoneRef | None = None
    """Where they start. Without a zone they are not in the game, and serve only as a template for `like`."""
    role: Text | None = None
    """Their job, shown beside their name."""
    agenda: Annotated[tuple[Agenda, ...], Before(lambda one: [one] if isinstance(one, dict) else one)] = ()
    """One for the whole game, or one for each Act."""
    replaceable: Flag = False
    """A player's own character may [replace them](characters.md#writing-for-them), keeping their zone, agendas, buddy
    and rival."""
    replaced: Flag = False
    """The game sets this once that has happened. Set it yourself to read the texts for a newcomer."""
    buddy: CrewRef | None = None
    """The one whom they care for most."""
    rival: CrewRef | None = None
    """The one whom they get on with least."""
    lines: Mapping[Occasion, tuple[Text, ...]] = field(default_factory=dict)
    """What they say as a companion, by occasion: in order, and each line once."""
    temperament: Temperament | None = None
    """Decides which of the stock lines they say. By default the crew are each given a different one."""
    refuses: tuple[Objection, ...] = ()
    """Orders that they will not take."""
    memories: tuple[PastExperience, ...] = ()
    """What they remember from before the game."""


@model
class Npc(Person):
    """A creature, a machine or a person who is not one of the crew."""

    text: Text | None = None
    """Shown on first seeing it, and when a player looks at it."""
    zone: ZoneRef | None = None
    """Where it starts. Without this or `somewhere_in`, it waits for a `spawn`."""
    somewhere_in: tuple[ZoneRef, ...] = ()
    """It starts in a random zone from this list, instead of in `zone`."""
    side: Literal["hostile", "neutral"] = "hostile"
    """A `neutral` one starts no fight, and can be talked to in peace."""
    awareness: Literal["passive", "active"] = "passive"
    """A `passive` one does not know of the crew, and can be sneaked past. An `active` one is after them."""
    behaviour: Behaviour = "guard"
    """What it does when it has no lead: `hunt` roams in search of the crew, `lurk` stays put whatever it hears, `guard`
    investigates noises and returns, `wander` moves at random, and `patrol` follows its `route`."""
    route: tuple[ZoneRef, ...] = ()
    """For a patrol: each Turn it heads for the next of these zones, in a loop."""
    schedule: tuple[Stop, ...] = ()
    """Its [daily round](mechanisms.md#schedules), in a loop, which moves the post that it guards or lurks at."""
    abilities: Mapping[str, Ability] = field(default_factory=dict)
    """[Powers of its own](mechanisms.md#abilities)."""
    pace: Annotated[int, Limits(strict=True, ge=0, le=10)] | None = None
    """Zones per stealth Turn. By default the rule set's."""
    creature: Flag = False
    """Not a person: it sounds like an animal, and killing it is not counted in `kills`."""
    machine: Flag = False
    """The story tells its harm and its end as a machine's. It changes no rule, and `sweeps` implies it."""
    stalks: Flag = False
    """When active it keeps out of sight and creeps up on its prey."""
    ducts: Flag = False
    """Moves through ducts at full speed."""
    forces_doors: Flag = False
    """It breaks down locked and welded doors when there is no way round."""
    harmed_by: tuple[AirHazard, ...] = ("vacuum", "gas", "fire")
    """Which of the [ship's air hazards](systems.md#air-and-fire) harm it."""
    shuns: tuple[Literal["vacuum", "gas", "fire", "light"], ...] | None = None
    """It does not enter a zone that has any of these. By default it shuns what harms it."""
    cunning: Chance = 0
    """The chance that, while hunting, it keeps still to fool a tracker or waits in ambush where it lost the trail."""
    searches: Annotated[int, Limits(strict=True, ge=0, le=4)] = 0
    """How many hiding places it searches in a [close encounter](enemies.md#the-close-encounter). With 0, one roll
    decides whether it finds the crew."""
    tracks: Flag = False
    """It follows the crew's scent, runs down whoever is alone, and [plans ambushes](enemies.md#states)."""
    habits: tuple[HabitRef, ...] = ()
    """The [habits](enemies.md#habits) that it can learn."""
    learnt: tuple[HabitRef, ...] = ()
    """Those that it has learnt before the game."""
    carries_off: Flag = False
    """It carries the fallen to its nest, where they can be freed until it comes back to feed. A person takes them
    prisoner instead, and does not kill them."""
    nest: ZoneRef | None = None
    """Where it carries them. By default the zone where it starts."""
    feeds_after: Annotated[int, Limits(strict=True, ge=1, le=1_000)] = 6
    """Turns between leaving someone in its nest and starting back to kill them."""
    pack: str | None = None
    """Any name. Those who share it [call each other and flank](enemies.md#packs)."""
    breaks: Flag = False
    """It runs from a fight once it can see as many of its own side fallen as standing."""
    keeps_watch: Flag = False
    """It [stays on watch](enemies.md#people) while a comrade looks into a noise, and watches where it lost the crew."""
    challenge: Challenge | None = None
    """While passive, it [parleys](enemies.md#people) before it fights."""
    sweeps: Flag = False
    """When it hunts or wanders, it [goes through every zone](enemies.md#machines) in a fixed order, one a Turn."""
    uses: tuple[Literal["cameras", "doors"], ...] = ()
    """The [ship's systems](enemies.md#machines) that it turns against the crew, once it is active."""
    raises_alarm: Flag = False
    """When it finds the crew it calls every hostile person on the map to the spot."""
    tiny: Flag = False
    """Too small to show on a motion tracker."""
    tenacity: Chance = 0.6
    """The chance that it chases someone who gets out of its sight in a fight."""
    devours: Chance = 0
    """The chance that it kills someone who is down, if a fight ends with it standing over them and nobody in sight."""
    others: tuple[Text, ...] = ()
    """Names for its later spawns, in order, such as "tall looter". Any beyond these are numbered."""
    sounds: tuple[Text, ...] = ()
    """The sounds of it moving. Each starts a sentence, and the game adds the direction: "Claws tick on the deck"."""
    spoor: tuple[Text, ...] = ()
    """The traces that a creature leaves. Each starts a sentence, and the game adds the direction: "Wet prints lead"."""

    @property
    def is_machine(self) -> bool:
        return self.machine or self.sweeps
