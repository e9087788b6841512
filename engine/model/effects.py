"""The effects that a scenario can run. A rule set adds its own, such as harm and fright."""

from typing import Annotated, Literal

from engine.model.conditions import Condition
from engine.model.fields import (
    Count,
    Flag,
    Number,
    Text,
    ZoneRef,
    model,
    refers_to,
    validate,
)
from engine.model.notes import Instead, Limits, String
from engine.model.references import AnyActor, AnyItem, AnyNpc, AnyZone
from engine.model.scope import FaultError, Scope
from engine.model.ship_systems import CircuitRef

Feature = Literal["dark", "dim", "cluttered", "cramped"]
Side = Literal["crew", "hostile", "neutral"]
Behaviour = Literal["hunt", "lurk", "guard", "wander", "patrol"]
DoorState = Literal["open", "shut", "locked", "welded", "broken"]
VarRef = Annotated[str, refers_to("vars")]
TimerRef = Annotated[str, refers_to("timers")]
TableRef = Annotated[str, refers_to("tables")]


@model
class Effect:
    when: Condition | None = None
    """The effect runs only if this holds, after the effects before it have run."""

    @property
    def endangered_zone(self) -> str | None:
        """The zone in which it starts a hazard, if any."""
        return None


@model
class Aimed(Effect):
    """By default such an effect applies to the crew who caused it, or to the whole crew if none did. These keys choose
    another target."""

    who: AnyActor | None = None
    """Only this character."""
    zone: AnyZone | None = None
    """Everyone in this zone."""
    everyone: Flag = False
    """The whole crew."""


@model
class Say(Effect):
    say: Text
    """Tells the players this. It may hold `{who}`, `{zone}`, `{turn}` or a variable's name in braces."""
    audience: Literal["everyone", "zone", "who"] | None = None
    """Who reads it: every seat, the seats with a character in the zone where it was caused, or the seat of whoever
    caused it. By default `zone` for a thing, topic or log, and otherwise `everyone`."""
    who: AnyActor | None = None
    """Only this character's player reads it, whatever the `audience`. If the character is a companion, nobody does."""
    speaker: AnyActor | None = None
    """Makes it a line of speech, which is skipped if the speaker is down."""


@model
class Set(Effect):
    set: VarRef
    """Changes this variable."""
    to: Flag | Number | String
    """Its new value, of the same type as its starting value."""


@model
class Add(Effect):
    add: VarRef
    """Adds to this variable, which holds a number."""
    by: Number = 1
    """The amount. A negative one subtracts."""


@model
class Pick(Effect):
    pick: VarRef
    """Sets this variable to a random value."""
    among: Annotated[tuple[Flag | Number | String, ...], Limits(min_length=1)]
    """The possible values. The game's seed decides among them."""


@model
class Vote(Effect):
    vote: VarRef
    """Puts a question to [a vote of the players](hot-seat.md#votes), and sets this variable to the winning answer.
    A lone player simply chooses."""
    text: Text
    """The question. It may hold the same placeholders as `say`."""
    among: Annotated[dict[str, Text], Limits(min_length=2)]
    """Each answer's words, by the value that it gives the variable."""
    secret: Flag = False
    """Only the totals are told, and not who voted for what."""


@model
class Draw(Effect):
    draw: TableRef
    """Runs one row of this event table."""


@model
class Start(Effect):
    start: TimerRef
    """Starts this timer from its full count, even if it is running."""


@model
class Stop(Effect):
    stop: TimerRef
    """Stops this timer, without running its effects."""


@model
class Noise(Effect):
    noise: Literal["ordinary", "loud"]
    """Makes a noise. Enemies who hear it come to investigate. `[rules]` sets how far each kind carries."""
    zone: AnyZone | None = None
    """By default, the zone where the effect was caused."""


@model
class Alert(Effect):
    alert: AnyNpc
    """Makes it active and sets it hunting. It is not told where the crew are."""
    toward: AnyZone | None = None
    """Where it looks first."""


@model
class Attack(Effect):
    fight: AnyNpc
    """Turns it hostile, and starts a fight at once with any of the crew that it can see."""


@model
class Direct(Effect):
    direct: AnyNpc
    """Changes what this NPC does. Whatever is left out stays as it is."""
    behaviour: Behaviour | None = None
    """As an NPC's `behaviour`. `hunt` also makes it active."""
    side: Side | None = None
    """With `crew` it joins them as a companion."""
    toward: AnyZone | None = None
    """It goes to investigate this zone. An NPC that guards or lurks makes this its post."""


@model
class Spawn(Effect):
    spawn: AnyNpc
    """Puts this NPC on the map. Each use adds another copy."""
    zone: AnyZone
    """The zone where it appears."""


@model
class Remove(Effect):
    remove: AnyNpc
    """Takes this NPC off the map, alive."""
    zone: AnyZone | None = None
    """Only if it is in this zone."""


@model
class Move(Aimed):
    move: AnyZone
    """Moves the targets straight to this zone, ignoring borders."""


@model
class Give(Aimed):
    give: AnyItem
    """Gives this item to one target, or to every target if `zone` or `everyone` is set."""


@model
class Take(Aimed):
    take: AnyItem
    """Removes one of this item from each target who carries it."""


@model
class Place(Effect):
    place: AnyItem
    """Leaves this item lying in a zone."""
    zone: AnyZone | None = None
    """By default, the zone where the effect was caused."""


@model
class SetDoor(Effect):
    door: tuple[ZoneRef, ZoneRef]
    """Changes the door or hatch between these two zones."""
    to: DoorState
    """Its new state. `shut` is unlocked, and a `broken` one cannot be shut."""
    known: Flag = False
    """The crew's map shows the change at once. Otherwise it keeps the door as they last saw it."""


@model
class SetFeatures(Effect):
    features: tuple[Feature, ...]
    """Replaces the zone's features."""
    zone: AnyZone
    """The zone to change."""


@model
class SetFeature(Effect):
    feature: Feature
    """Gives a zone this feature, and leaves its others."""
    to: Flag = True
    """`false` takes it away."""
    zone: AnyZone | None = None
    """By default, the zone where the effect was caused."""


@model
class Refuse(Effect):
    refuse: Text
    """In a trigger `before` an action: stops the action, with this reason. No later effect runs."""


@model
class Reveal(Effect):
    reveal: tuple[ZoneRef, ...]
    """Puts these zones and their borders on the crew's map."""


@model
class SetPower(Effect):
    power: Count
    """Sets the power supply. If it is too small, the last circuits in the file drop out."""


@model
class SwitchCircuit(Effect):
    circuit: CircuitRef
    """Switches this circuit. Switching one on drops others if the supply is short."""
    on: Flag = True
    """`false` switches it off."""


@model
class Ignite(Effect):
    ignite: AnyZone
    """Starts a [fire that spreads](systems.md#air-and-fire) in this zone, if it can burn."""

    @property
    def endangered_zone(self) -> str | None:
        return self.ignite


@model
class Vent(Effect):
    vent: AnyZone
    """Opens this zone to space."""

    @property
    def endangered_zone(self) -> str | None:
        return self.vent


@model
class Gas(Effect):
    gas: AnyZone
    """Fills this zone with gas, unless it has no air."""

    @property
    def endangered_zone(self) -> str | None:
        return self.gas


@model
class ClearAir(Effect):
    clear_air: AnyZone
    """Ends the vacuum, gas or fire that has spread to this zone or started there, and shuts its vent."""


@model
class AddAir(Effect):
    air_reserve: Number
    """Adds to the ship's air reserve. A negative amount subtracts."""


@model
class BeginAct(Effect):
    act: Annotated[str, refers_to("acts")]
    """Ends the Act under way and begins this one, if it is a later one."""


@model
class End(Effect):
    end: Annotated[str, refers_to("endings")]
    """Ends the game with this ending. No later effect runs."""


EFFECTS: dict[str, type[Effect]] = {
    "say": Say,
    "set": Set,
    "add": Add,
    "pick": Pick,
    "vote": Vote,
    "draw": Draw,
    "start": Start,
    "stop": Stop,
    "noise": Noise,
    "alert": Alert,
    "fight": Attack,
    "direct": Direct,
    "spawn": Spawn,
    "remove": Remove,
    "move": Move,
    "give": Give,
    "take": Take,
    "place": Place,
    "door": SetDoor,
    "features": SetFeatures,
    "feature": SetFeature,
    "refuse": Refuse,
    "reveal": Reveal,
    "power": SetPower,
    "circuit": SwitchCircuit,
    "ignite": Ignite,
    "vent": Vent,
    "gas": Gas,
    "clear_air": ClearAir,
    "air_reserve": AddAir,
    "act": BeginAct,
    "end": End,
}


def _effect(value: object, scope: Scope) -> object:
    if not isinstance(value, dict) or not value:
        raise FaultError("not-an-effect")
    key = scope.effect_key(value)
    if key is None:
        raise FaultError("unknown-effect", scope.effects, value=next(iter(value)))
    return validate(scope.effects[key], value, scope)


Effects = tuple[Annotated[Effect, Instead(_effect, scoped=True)], ...]


@model
class Check:
    """A roll that a scenario calls for. Each rule set defines its keys."""

    @property
    def can_fail(self) -> bool:
        return True


def _check(value: object, scope: Scope) -> object:
    return validate(scope.check, value, scope)


AnyCheck = Annotated[Check, Instead(_check, scoped=True)]
