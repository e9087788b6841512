"""All that these rules keep track of. Saves hold it as JSON, so a new field needs a default."""

from typing import Literal

from msgspec import Struct, field

from engine.core import ActorId, ItemId, ZoneId

Camp = Literal["crew", "opposition"]
Injury = Literal["stunned", "dying", "stable"]
"""Non-lethal; lethal; lethal, but past first aid."""
Cue = Literal["moves", "closes", "attacks", "falls"]
Charge = Literal["area", "intense", "piercing", "vicious"]


class Stance(Struct, omit_defaults=True):
    """What lasts until a character's next Turn."""

    aiming: bool = False
    guarded: bool = False
    braced: bool = False
    """They have Recovered, so Effects on their cover dice add Resistance."""
    assisting: ActorId | None = None
    readied: Cue | None = None


class Sheet(Struct, omit_defaults=True):
    stress: int
    """Stress left. Damage counts it down."""
    determination: int = 0
    injury: Injury | None = None
    injured_by: str = ""
    debilitated: bool = False
    ignoring: bool = False
    """They are on their feet in spite of the injury, until the scene ends."""
    overstrained: bool = False
    """They ignored it in a scene that has ended, so every medical task for it is harder."""
    wakes: int | None = None
    """The Turn in which one who lost a fight comes round."""
    captive: bool = False
    """An NPC whom the crew have taken prisoner."""
    bound: bool = False
    """One of the crew whom an enemy has tied up. They stay down until they are freed."""
    spotted: list[ItemId] = []
    """Their Hidden weapons that the other side has seen."""
    prone: bool = False
    hindered: int = 0
    """Added to the Difficulty of their next task."""
    stance: Stance = field(default_factory=Stance)
    used: list[Literal["avoid", "direct", "doubt", "ignore", "advantage"]] = []
    """What they have done in this scene that the rules or the AI must remember."""
    observed: bool = False
    """They have been watched for Hidden weapons outside a fight in this scene."""
    unclaimed: int = 0
    """Determination earned by an agenda, which only their owner knows of."""


class HeldTrait(Struct, frozen=True, omit_defaults=True):
    id: str
    camp: Camp
    who: ActorId | None = None


class Turn(Struct, omit_defaults=True):
    """A character's Turn in a Round, or a single Task taken out of turn."""

    actor: ActorId
    out_of_turn: bool = False
    tasks: int = 1
    """Tasks left."""
    minors: list[str] = []
    """The kinds of minor action taken."""
    begun: bool = False
    prolonged: bool = False
    """The player has asked to end it themselves."""
    hurried: bool = False
    """The second Task was bought with Momentum."""
    director: ActorId | None = None
    charge: Charge | None = None
    unwary: ActorId | None = None
    """Whom they have caught by surprise."""
    arriving: bool = False
    """They have just moved or sprinted into a zone, and can still end that within someone's Reach."""
    lapsed: Stance = field(default_factory=Stance)
    """The stance that ended when this Turn began. It is restored if they let an ally act first."""

    @property
    def has_free_minor(self) -> bool:
        return not (self.minors or self.out_of_turn)


class Order(Struct, omit_defaults=True):
    """The turn order of the current Round."""

    camp: Camp = "crew"
    """Who is acting, or acts next."""
    turns: list[Turn] = field(default_factory=list, name="goes")
    """A stack: the last is under way, and has interrupted the others. Saves know it by its old name."""
    done: list[ActorId] = []
    tasks: dict[ActorId, int] = {}
    """How many each character has taken in this Round."""
    once: list[str] = []
    """What has been done that can be done once a Round."""
    keeping: bool = False
    """The acting side has paid to keep the initiative."""
    kept: bool = False
    """The Turn under way was got by keeping the initiative, so it cannot be kept again."""


class Reading(Struct, frozen=True):
    """What a scan could tell of a blip."""

    people: int
    armed: int
    creatures: int


class RulesState(Struct, omit_defaults=True):
    sheets: dict[ActorId, Sheet] = {}
    momentum: int = 0
    threat: int = 0
    traits: list[HeldTrait] = []
    scene_began: int = 1
    order: Order = field(default_factory=Order)
    opener: Camp | None = None
    """Who acts first if the latest sneaking comes to a fight."""
    wary: list[ActorId] = []
    """Watchers who failed in the latest sneaking, as the sneaker did, and so cannot be surprised."""
    mark: ActorId | None = None
    """Whom a player last attacked in this fight. Companions attack the same target."""
    unread: dict[ZoneId, Reading] = {}
    """The blips of this Turn that no Momentum has been spent on yet."""
    sized_up: list[ActorId] = []
    seen_hurt: list[ActorId] = []
    """Those whom the crew have seen lose Stress, and have not been told to have it back."""
    answered: dict[str, int] = {}
    """How many of each goal's answers have been bought."""
    reinforced: dict[str, int] = {}
    last_bought: str = ""
    last_bought_turn: int = 0
    """What the Director last spent Threat on between fights, and when."""
    stranded_turns: int = 0
    """How long all the crew have been unable to get up without treatment."""
