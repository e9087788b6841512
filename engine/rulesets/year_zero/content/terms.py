"""The rulebook's vocabulary."""

from typing import Annotated, Literal

from engine.model.fields import refers_to
from engine.model.notes import Limits

Attribute = Literal["strength", "agility", "wits", "empathy"]
ATTRIBUTES: tuple[Attribute, ...] = ("strength", "agility", "wits", "empathy")
Skill = Literal[
    "heavy-machinery",
    "stamina",
    "close-combat",
    "mobility",
    "piloting",
    "ranged-combat",
    "observation",
    "comtech",
    "survival",
    "manipulation",
    "command",
    "medical-aid",
]
ATTRIBUTE_OF: dict[Skill, Attribute] = {
    "heavy-machinery": "strength",
    "stamina": "strength",
    "close-combat": "strength",
    "mobility": "agility",
    "piloting": "agility",
    "ranged-combat": "agility",
    "observation": "wits",
    "comtech": "wits",
    "survival": "wits",
    "manipulation": "empathy",
    "command": "empathy",
    "medical-aid": "empathy",
}
Situation = Literal[
    "alone",
    "with-buddy",
    "wounded",
    "dark",
    "creature",
    "sneaking",
    "ambush",
    "searching",
    "blocking",
    "retreating",
    "aimed",
    "full-auto",
    "thrown",
    "door",
    "hazard",
    "dying",
    "saving",
    "calming",
    "repairing",
]
"""When a talent's bonus counts."""

Range = Literal["engaged", "short", "medium", "long", "extreme"]
RANGES: tuple[Range, ...] = ("engaged", "short", "medium", "long", "extreme")
Interval = Literal["round", "turn", "shift", "day"]
Supply = Literal["air", "water", "food"]
Cold = Literal["chill", "freezing", "deep"]
Radiation = Literal["weak", "strong", "extreme"]
HarmKind = Literal["burn", "frost", "sickness", "shot", "knock"]
InjuryClass = Literal["death", "vital", "leg", "arm", "head", "body"]
Trauma = Literal["phobia", "alcoholism", "nightmares", "depression", "addiction", "amnesia"]

Rating = Annotated[int, Limits(strict=True, ge=0, le=30)]
Bonus = Annotated[int, Limits(strict=True, ge=-10, le=10)]
Span = Annotated[int, Limits(strict=True, ge=1, le=1_000)]

AttackRef = Annotated[str, refers_to("attacks")]
InjuryRef = Annotated[str, refers_to("injuries")]
TalentRef = Annotated[str, refers_to("talents")]
