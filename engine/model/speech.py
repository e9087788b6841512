"""Models of what characters say: remarks of their own accord, and answers when they are spoken to."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from engine.model.conditions import Condition
from engine.model.effects import Effects
from engine.model.fields import ActorRef, CrewRef, Flag, ItemRef, OneOrMany, Text, model, text_as_table
from engine.model.notes import Before
from engine.model.scenery import Variant

Temperament = Literal["steady", "nervous", "wry", "hard", "warm"]
Cue = Literal["fear", "joke", "blame", "grief", "doubt"]
Occasion = Literal[
    "quiet",
    "danger",
    "fight",
    "relief",
    "loss",
    "errand",
    "returned",
    "arrived",
    "dark",
    "spoor",
    "sighted",
    "hid",
    "missed",
    "sealed",
    "found",
    "given",
    "progress",
    "wounded",
    "panicked",
    "downed",
    "rescued",
    "reunited",
    "died",
    "killed",
    "greeted",
    "asked-self",
    "asked-goal",
    "asked-errand",
    "asked-crew",
    "asked-npc",
    "asked-zone",
    "asked-item",
    "asked-thing",
    "asked-other",
    "asked-for",
    "told",
    "shown",
    "thanked",
    "consoled",
    "insulted",
    "stranger",
    "obeyed",
    "refused",
    "unable",
    Cue,
]
Circumstance = Literal[
    "hurt",
    "shaken",
    "grieving",
    "mourning",
    "synthetic",
    "company",
    "indoors",
    "heard",
    "facing",
    "met",
    "strangers",
    "hiding",
    "leaving",
    "danger",
    "fight",
    "last-two",
    "self",
    "you",
    "buddy",
    "rival",
    "grudge",
    "debt",
    "guilt",
    "at-fault",
    "ashamed",
    "resents-you",
    "owes-you",
    "blames-you",
    "dead",
    "down",
    "frantic",
    "away",
    "creature",
    "machine",
    "several",
    "hostile",
    "killer",
    "again",
    "here",
    "unvisited",
    "grave",
    "haunt",
    "shelter",
    "needed",
    "mine",
    "lamp",
    "welds",
    "lure",
    "used",
    "earned",
    "betrayal",
    "deadly",
]


@model
class Reply:
    """One line of the exchange that follows a remark."""

    speaker: CrewRef
    """Who says it. The exchange stops here if they are not a companion who is present and up."""
    text: Text
    """What they say."""


@model
class Remark:
    """Something that a companion may say, once in a game. Of those that fit, the one with the most criteria is said."""

    on: Occasion
    """What prompts it."""
    text: Text
    """The words, without quotation marks. `{about}`, `{you}`, `{zone}` and `{goal}` are filled in, as are variables."""
    speaker: CrewRef | None = None
    """Only this character says it."""
    temperament: Temperament | None = None
    """Only a character of this temperament says it."""
    about: str | None = None
    """Only about the character, zone, item, thing or objective with this id."""
    given: OneOrMany[Circumstance] = ()
    """Only in all of these circumstances."""
    when: Condition | None = None
    """Only while this holds. Here `who`, `visited` and `has` refer to the speaker."""
    replies: tuple[Reply, ...] = ()
    """The exchange that follows it, in order."""
    cue: Cue | None = None
    """Another companion answers it with a remark for this occasion."""


@model
class Speech:
    """How much of the bundled stock of remarks and answers is used."""

    stock: Flag = True
    """With `false`, characters say only what the scenario gives them."""
    without: tuple[Occasion, ...] = ()
    """The occasions on which the stock is not used."""


@model
class Answer:
    """What someone says on one subject. It takes no time. A text alone stands for a table with only `text`."""

    text: Text
    """Their words, without quotation marks. It may hold placeholders, as a `say` may."""
    words: Text | None = None
    """Its keywords in other languages, as in `words.es = "carga|peso"`."""
    label: Text | None = None
    """What the player says, in the menu. By default it is made from the first keyword."""
    listed: Flag = True
    """With `false` it is in no menu, and the player has to think of a keyword."""
    when: Condition | None = None
    """It can be had only while this holds."""
    variants: tuple[Variant, ...] = ()
    """The first that holds replaces `text`."""
    again: Text | None = None
    """Said instead of a text that has been heard already."""
    clue: Flag = False
    """It is kept in the journal."""
    gives: ItemRef | None = None
    """An item that the speaker hands over, if they carry it. A thing always has one, once."""
    do: Effects = ()
    """Its effects."""
    repeat: Literal["once", "always"] = "once"
    """Whether `do` runs only the first time, or every time."""


_Answer = Annotated[Answer, Before(text_as_table, written=Answer | Text)]


@model
class Talk:
    """What a character or a thing says when spoken to."""

    hello: _Answer | None = None
    """The answer to `talk to`."""
    ask: Mapping[str, _Answer] = field(default_factory=dict)
    """Answers to `ask about`, by keywords with `|` between them. A keyword that is the id of a character, zone, item or
    thing also stands for its names."""
    tell: Mapping[str, _Answer] = field(default_factory=dict)
    """Answers to `tell about`, by keywords. Without one, that of `ask` is given."""
    show: Mapping[ItemRef, _Answer] = field(default_factory=dict)
    """Answers to being shown an item. Without one, that of `ask` is given."""
    ask_for: Mapping[str, _Answer] = field(default_factory=dict)
    """Answers to `ask for`, by keywords."""
    fallback: OneOrMany[Text] = ()
    """Answers to anything else, in order. A thing then starts them again."""
    when: Condition | None = None
    """They answer only while this holds."""
    silence: Text | None = None
    """What the player reads while `when` does not hold."""
    anywhere: Flag = False
    """They can be spoken to from every zone, as over an intercom."""

    def answers(self) -> dict[str, Answer]:
        """Every answer, under `hello` or a key such as `ask/cargo|weight`."""
        tables = {"ask": self.ask, "tell": self.tell, "show": self.show, "ask_for": self.ask_for}
        keyed = {f"{act}/{key}": answer for act, table in tables.items() for key, answer in table.items()}
        return {"hello": self.hello, **keyed} if self.hello else keyed


@model
class Objection:
    """An order that a companion refuses."""

    verbs: OneOrMany[str] = ()
    """The verbs or whole ids of the options refused, as `weld` or `use:airlock`. By default, all."""
    target: ActorRef | None = None
    """Only orders aimed at this character."""
    when: Condition | None = None
    """Only while this holds."""
    text: Text
    """The reason that they give."""
