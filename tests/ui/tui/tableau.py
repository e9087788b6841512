"""A moment of a game, posed by hand, so that pictures of the screens hold still when rules and wording change."""

from pathlib import Path
from types import SimpleNamespace

from msgspec.structs import replace

from engine.core.phrases import Die, Noun, Prose, place, say
from engine.view import (
    AgendaView,
    BorderView,
    ContactView,
    CrewView,
    Finding,
    GearView,
    Meter,
    ObjectiveView,
    Scoreboard,
    SheetSection,
    SheetView,
    Slot,
    Surroundings,
    Trace,
    View,
    ZoneView,
)
from engine.words.narrator import Line, Narrator
from ui.tui.terminal import WORDS


def _named(section, id_):
    """Everything is called by its id."""
    form = SimpleNamespace(text=id_, gender=None, plural=None, article=None, aliases=())
    return SimpleNamespace(name={"": form})


ADVENTURE = SimpleNamespace(
    scenario=SimpleNamespace(language="en", named=_named),
    rulebook=SimpleNamespace(words=Path(__file__).parent / "words"),
)


def words(language="en"):
    return Narrator(language, ADVENTURE, WORDS)


def prose(text):
    return Prose({"": text})


def label(text):
    return say("posed", text=text)


def person(name):
    return Noun("actors", name)


def zone(name, x, y, known="visited", deck=1, *, in_sight=False, features=(), items=()):
    return ZoneView(name, place(name), x, y, deck, known, in_sight, features, tuple(Noun("items", i) for i in items))


def mate(name, where, health, stress, *gear, conditions=(), played=False):
    meters = (
        Meter("health", label("Health"), health, 4),
        Meter("stress", label("Stress"), stress, None, "bad"),
    )
    sections = (
        SheetSection(label("Attributes"), tuple(map(prose, ["Strength 4", "Agility 3", "Wits 4", "Empathy 3"]))),
        SheetSection(label("Skills"), tuple(map(prose, ["Heavy Machinery 3", "Mobility 2", "Observation 2"]))),
    )
    return CrewView(
        id=name,
        name=person(name),
        seat="p1",
        played=played,
        zone=where,
        status="up",
        hidden=False,
        hurrying=False,
        leader=None,
        post=None,
        engaged=(),
        gear=tuple(GearView(Noun("items", item), number == 0, False, False) for number, item in enumerate(gear)),
        sheet=SheetView(meters, tuple(map(prose, conditions)), sections),
    )


ZONES = (
    zone("bunk room", 0, 1),
    zone("spine corridor", 1, 1, in_sight=True, features=("dark",)),
    zone("galley", 1, 0, items=("flare",)),
    zone("pump room", 2, 0, "charted"),
    zone("cargo hold", 2, 1, "charted"),
    zone("boat lock", 1, 2, "charted"),
    zone("cold store", 3, 0, "named"),
    zone("sump", 0, 1, "charted", deck=2),
)
BORDERS = (
    BorderView(("bunk room", "spine corridor"), "door", "open"),
    BorderView(("spine corridor", "galley"), "open", "open"),
    BorderView(("spine corridor", "cargo hold"), "door", "shut"),
    BorderView(("spine corridor", "boat lock"), "hatch", "sealed"),
    BorderView(("galley", "pump room"), "door", "locked"),
    BorderView(("pump room", "cargo hold"), "duct", "open"),
    BorderView(("bunk room", "sump"), "hatch", "shut"),
)
CREW = (
    mate("Marsh", "spine corridor", 3, 2, "motion tracker", "bolt gun", "flare", "flare", played=True),
    mate("Ilves", "spine corridor", 4, 0, "medkit"),
    mate("Tanaka", "galley", 1, 5, conditions=["Trembling"]),
)
STEALTH = View(
    seat="p1",
    mode="stealth",
    turn=6,
    round=None,
    act=1,
    actor="Marsh",
    zone="spine corridor",
    moves=1,
    here=Surroundings(place("spine corridor"), None, (), (), hiding=False),
    zones=ZONES,
    borders=BORDERS,
    crew=CREW,
    contacts=(),
    blips=(Trace("cold store", place("cold store"), 1, 3, "ne"), Trace("pump room", place("pump room"), 0, 2, "ne")),
    last_ping=0,
    tracker_range=4,
    sounds=(Trace("boat lock", place("boat lock"), 1, 1, "s"),),
    objectives=(
        ObjectiveView("wake", prose("Wake the others."), "done", False, None, None, None),
        ObjectiveView("power", prose("Restart the pumps."), "open", False, "use", "pump", "pump room"),
        ObjectiveView("cat", prose("Find the cook."), "open", True, None, None, None),
    ),
    agendas=(AgendaView("Marsh", prose("Bring the sample home."), False),),
    board=Scoreboard((Meter("timer:air", label("Air"), 14, None, "plain"),)),
    findings=(Finding(prose("Cook's note"), prose("Do not open the cold store. I am not joking this time.")),),
)
_BEAST = SheetView((Meter("wounds", label("Wounds"), 2, None, "plain"),))
COMBAT = replace(
    STEALTH,
    mode="combat",
    round=2,
    blips=(),
    crew=(replace(CREW[0], engaged=("stalker",)), *CREW[1:]),
    contacts=(
        ContactView("stalker", person("stalker"), "spine corridor", 0, True, True, True, "up", ("Marsh",), _BEAST),
    ),
    board=replace(
        STEALTH.board,
        order=(
            Slot("stalker", person("stalker"), "2", "done"),
            Slot("Marsh", person("Marsh"), "4", "now", label("slow, fast")),
            Slot("Ilves", person("Ilves"), "7"),
            Slot("stalker", person("stalker"), "10"),
        ),
    ),
)
DICE = (Die(2, "base"), Die(6, "base", "hit"), Die(4, "base"), Die(3, "stress"), Die(1, "stress", "bane"))
STORY = (
    Line("arrived", "Spine corridor", "place"),
    Line("described", "Forty paces of handrail. Every third light is out, and the rest are thinking about it."),
    Line("turn-began", "Turn 6", "heading"),
    Line("echo", "listen at the door", "mechanics"),
    Line("listened", "Marsh puts an ear to the cold steel."),
    Line("rolled", "Observation: one success.", "mechanics", DICE),
    Line("spoke", 'Ilves: "Tell me that was the pipes."', "speech"),
    Line("blipped", "Marsh runs a sweep. Movement: pump room.", "cue"),
)
