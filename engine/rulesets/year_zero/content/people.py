"""Models of characters, careers and talents, and of what creatures can do."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from engine.model import people
from engine.model.fields import Flag, ItemRef, Named, NpcRef, Text, model, refers_to
from engine.model.notes import Limits
from engine.model.scope import FaultError
from engine.rulesets.year_zero.content.terms import (
    AttackRef,
    Attribute,
    Bonus,
    HarmKind,
    InjuryRef,
    Range,
    Rating,
    Situation,
    Skill,
    Span,
    Supply,
    TalentRef,
    Trauma,
)

HUMAN_LIMIT = 5

Perk = Literal[
    "overkill", "cold-blood", "pull-rank", "analysis", "quick-draw", "quick-reload", "early-card", "soothing"
]
Fate = Literal["dies", "dying", "feigns", "lashes", "limps"]
Score = Annotated[int, Limits(strict=True, ge=1, le=10)]


@model
class Talent(Named):
    """A special ability of a career or a character."""

    bonus: Mapping[Skill, Bonus] = field(default_factory=dict)
    """Dice added to these skills."""
    situation: Situation | None = None
    """The bonus counts only in this situation."""
    second_push: Attribute | None = None
    """Rolls with this attribute can be pushed twice."""
    health: Bonus = 0
    """Added to Health."""
    carry: Bonus = 0
    """Added to the load limit."""
    panic: Bonus = 0
    """Added to panic rolls."""
    unarmed: Rating = 0
    """Added to the damage of bare hands."""
    perk: Perk | None = None
    """`overkill` can turn a bad panic into an all-out attack, `cold-blood` kills the Broken with no roll, `pull-rank`
    persuades with Command, `analysis` studies a creature for its weakness, `quick-draw` draws for free, `quick-reload`
    reloads as a fast action, `early-card` draws two initiative cards to keep the better, and `soothing` helps friends
    to rest."""


@model
class Career(Named):
    """A profession, which gives a talent."""

    talent: TalentRef
    """The talent that everyone with this career has."""


@model
class CrewMember(people.CrewMember):
    attributes: Mapping[Attribute, Score] = field(default_factory=dict)
    """From 1 to 5, and 3 if left out. An open synthetic's may reach 10."""
    skills: Mapping[Skill, Annotated[int, Limits(strict=True, ge=0, le=HUMAN_LIMIT)]] = field(default_factory=dict)
    """Dice added to the skill's attribute, and 0 if left out."""
    career: Annotated[str, refers_to("careers")] | None = None
    """Gives them its talent."""
    talents: tuple[TalentRef, ...] = ()
    """Talents besides their career's."""
    synthetic: Literal["open", "secret"] | None = None
    """Makes them an android. A `secret` one follows every human rule until it is revealed."""
    signature: ItemRef | None = None
    """A keepsake, which they carry besides their `gear`."""
    stress: Rating = 0
    """Their starting stress."""
    story_points: Annotated[int, Limits(strict=True, ge=0, le=3)] = 0
    """Their starting Story Points. Each buys one success."""
    supplies: Mapping[Supply, Rating] = field(default_factory=dict)
    """Their starting supplies, in place of those in `[rules.supplies]`."""
    traumas: tuple[Trauma, ...] = ()
    """Permanent mental traumas that they start with."""
    phobias: tuple[NpcRef, ...] = ()
    """The kinds of NPC that they have a phobia of."""
    injuries: tuple[InjuryRef, ...] = ()
    """Critical injuries that they start with, already treated."""
    injury_names: Mapping[InjuryRef, InjuryRef] = field(default_factory=dict)
    """The injury whose name and text each of those has, if not its own."""
    rads: Rating = 0
    """Permanent rads that they start with."""
    disease: Rating = 0
    """The virulence of a disease that they start with."""
    embryo: NpcRef | None = None
    """They start with an embryo of this NPC inside them."""

    @property
    def is_secret(self) -> bool:
        return self.synthetic == "secret"

    def __post_init__(self) -> None:
        for attribute, score in self.attributes.items():
            if score > HUMAN_LIMIT and self.synthetic != "open":
                raise FaultError("superhuman", value=attribute, limit=HUMAN_LIMIT)


@model
class Attack:
    """A row of a creature's attack table. With no `dice` it cannot miss or be blocked."""

    text: Text
    """The attack's description, with `{who}` for the creature and `{target}` for its victim."""
    dice: Rating = 0
    """The dice that it rolls to hit."""
    damage: Rating = 0
    """The damage of a hit. Each extra success adds one."""
    piercing: Flag = False
    """Halves armour."""
    stress: Rating = 0
    """Stress for its victim."""
    panic: Flag = False
    """Its victim rolls for panic."""
    knock_down: Flag = False
    """Leaves its victim prone."""
    disarm: Flag = False
    """Its victim drops what they hold."""
    drag: Flag = False
    """Hauls its victim into the next zone."""
    grab: AttackRef | None = None
    """Holds its victim, and makes this attack next unless they break free."""
    injury: InjuryRef | None = None
    """Breaks its victim with this injury, if any damage gets through."""
    harm: HarmKind | None = None
    """What a rolled injury is named for, from `[rules.injury_names]`, if the table's words do not suit it. A small
    creature's is a `knock`."""
    implant: NpcRef | None = None
    """Implants an embryo of this NPC in its victim. The attacker then dies."""
    disease: Rating = 0
    """A wound from it exposes its victim to a disease of this virulence."""
    flee: Flag = False
    """The creature withdraws afterwards."""


@model
class Growth:
    """The next stage of a life cycle."""

    into: NpcRef
    """What it turns into."""
    after: Span | None = None
    """The Turns until it grows. Without this it hatches when a human of the crew enters its zone and stays."""


@model
class Npc(people.Npc):
    attributes: Mapping[Attribute, Score] = field(default_factory=dict)
    """A person's are 3 if left out. A creature has none, and rolls its `skills` alone."""
    skills: Mapping[Skill, Rating] = field(default_factory=dict)
    """Dice added to the skill's attribute. A creature senses with `observation` and creeps with `mobility`."""
    talents: tuple[TalentRef, ...] = ()
    """Its talents, which work as the crew's do."""
    synthetic: Literal["open", "secret"] | None = None
    """Makes it an android. A `secret` one passes for human until it is revealed."""
    health: Span | None = None
    """Its maximum Health. By default its Strength."""
    morale: Rating | None = 4
    """Dice that a human rolls when things go badly. With no 6 it freezes, flees or yields."""
    takes_cover: Flag = False
    """It takes cover from shots where there is any."""
    demands: ItemRef | None = None
    """The item that it asks for when it is persuaded, if the asker has one."""
    defiant: Flag = False
    """It attacks when it is persuaded to do something `costly`."""
    size: Literal["small", "normal", "large"] = "normal"
    """A `large` one is easier to shoot, and a `small` one harder. A small, passive creature starts hidden."""
    speed: Annotated[int, Limits(strict=True, ge=0, le=5)] = 1
    """How many initiative cards it draws. Each gives it a full set of actions in a Round."""
    armour: Rating = 0
    """Dice rolled against damage. Each 6 stops a point."""
    fire_armour: Rating | None = None
    """Its armour against fire. By default its `armour`."""
    attacks: Annotated[tuple[AttackRef, ...], Limits(max_length=6)] = ()
    """A creature's D6 table. A shorter one is repeated to fill it."""
    reach: Range = "engaged"
    """How far its attacks reach."""
    fates: Annotated[tuple[Fate, ...], Limits(min_length=1, max_length=6)] = ("dies",)
    """A creature's D6 table for 0 Health: it `dies`, is `dying`, `feigns` death, `lashes` out or `limps` away."""
    acid: Rating = 0
    """Dice that its blood rolls against those Engaged with it when it is wounded."""
    fears_fire: Flag = False
    """Being burnt drives it off."""
    grows: Growth | None = None
    """What it turns into, and when."""
    incubation: Span = 6
    """The Turns that it takes to come out of a host."""
    dread: Rating = 0
    """Stress for each of the crew, on first seeing its kind."""
    weakness: Text | None = None
    """What an Analysis reveals, besides what its numbers show."""

    @property
    def is_machine(self) -> bool:
        return self.machine or self.sweeps or self.synthetic == "open"
