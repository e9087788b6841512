"""A moment of a game, posed by hand, so that pictures of the screens hold still when rules and wording change."""

import dataclasses
from pathlib import Path
from types import SimpleNamespace

from msgspec.structs import replace

from engine.core.phrases import Die, Noun, Prose, place, say
from engine.model.fields import NameForm
from engine.narration.narrator import Line, Narrator
from engine.world.view import (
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
from ui.locales import LOCALES
from ui.session import Ask, Ending, Reply
from ui.session.seat.debrief import Debrief, EnemyStory, Fate, Frame, Hazard, Position


def _named(section, id_):
    """Everything is called by its id."""
    form = NameForm(text=id_)
    return SimpleNamespace(name={"": form})


ADVENTURE = SimpleNamespace(
    scenario=SimpleNamespace(language="en", named=_named, crew={}, npcs={}, zones={}),
    rulebook=SimpleNamespace(locales=Path(__file__).parent / "locales"),
)


def words(language="en"):
    return Narrator(language, ADVENTURE, LOCALES)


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


def choice(number, text, cost=None, chance=None, zone=None, id=None):
    terms = {"cost": cost, "chance": chance, "pool": chance and "7 dice"}
    return SimpleNamespace(number=number, id=id or f"pick:{number}", label=text, zone=zone, **terms)


def ask(text, *menu, more=(), kind="turn", most=1):
    choices = (*menu, *(one for _, group in more for one in group))
    refusals = (("Go to the boat lock", "The hatch is sealed."),)
    return Ask(1, "p1", "Marsh", kind, text, 1, most, choices, menu, more, refusals)


TURN = ask(
    "What does Marsh do? One move left.",
    choice(1, "Go to the bunk room", zone="bunk room"),
    choice(2, "Go to the galley", zone="galley"),
    choice(3, "Go to the cargo hold", zone="cargo hold"),
    choice(4, "Hide", "ends the Turn"),
    choice(5, "Search the corridor", "takes the Turn", 0.72),
    choice(6, "End the Turn"),
    more=(
        ("Doors", (choice(7, "Peek into the cargo hold"), choice(8, "Shut the door to the bunk room"))),
        ("The crew", (choice(9, "Tell Ilves to wait"), choice(10, "Send Tanaka somewhere"))),
    ),
)
ACTION = ask(
    "What does Marsh do?",
    choice(1, "Shoot the stalker with the bolt gun", "slow", 0.58),
    choice(2, "Hit the stalker", "slow", 0.3),
    choice(3, "Retreat", "fast", 0.67),
    choice(4, "End the go"),
    kind="action",
)
SPEND = ask(
    "Two stunts to spend.",
    choice(1, "One more damage", "1 stunt"),
    choice(2, "Pin it down", "1 stunt"),
    choice(3, "Done", id="done"),
    kind="stunts",
)
STALKING = say("mind-state", state="stalking")
DEBRIEF = Debrief(
    Ending("away", "mixed", "Two seats empty"),
    "The clamps let go. Nobody looks back through the port, and then everybody does.",
    say("debrief-turns", count=3),
    (
        Fate(
            person("Marsh"),
            "up",
            place("boat lock"),
            False,
            "Marsh left Ilves behind in the galley. Marsh never flies again.",
        ),
        Fate(
            person("Ilves"), "dead", place("galley"), False, "Ilves died in the galley, in Turn 2: it was the stalker."
        ),
    ),
    STEALTH.agendas,
    tuple(replace(one, known="visited", in_sight=False) for one in ZONES),
    BORDERS,
    tuple(
        Frame(
            turn,
            (Position(person("Marsh"), crew, True, False), Position(person("stalker"), beast, False, True, STALKING)),
            STORY[:2],
            (Line("mind-changed", "The stalker is stalking: the scent leads to the galley.", "secret"),),
            tuple("broken" if border.state == "locked" else border.state for border in BORDERS),
            (Hazard("cargo hold", (), "fire"),),
        )
        for turn, crew, beast in [(1, "bunk room", "cold store"), (2, "galley", "pump room"), (3, "boat lock", "sump")]
    ),
    say("ending-toll", out=1, crew=2),
    (say("turning-point", turn=2, what=say("turning-downed", who=person("Ilves"), zone=place("galley"))),),
    "7",
    (EnemyStory(person("stalker"), (say("story-encounters", count=3, found=1),)),),
)


class Posed:
    """Stands in for a `Seat`, and notes what it is told."""

    title, ruleset, language = "Dead Calm", "year-zero", "en"
    seat, seats, hand_over, hand_overs = "p1", ("p1",), None, True
    log, fresh, log_edition, history = STORY, 4, 0, ()
    alone, role, waiting_for, link = False, "local", (), SimpleNamespace(watch=lambda notify: None)
    ending = warning = None
    one_life, checkpoints, players = False, (), 1

    def __init__(self, view=STEALTH, question=TURN, **others):
        self.view, self.ask, self.picked = view, question, []
        vars(self).update(others)

    @property
    def narrator(self):
        return Narrator(self.language, ADVENTURE, LOCALES)

    def pick(self, *ids):
        self.picked.append(ids)
        self.ask = dataclasses.replace(self.ask, id=self.ask.id + 1)
        return Reply(acted=True)

    def travel(self, zone):
        return self.pick(f"go:{zone}")

    def seat_name(self, seat):
        return {"p1": "Player 1 (Marsh)", "p2": "Player 2 (Ilves)"}[seat]

    def debrief(self):
        return DEBRIEF

    def complete(self, text):
        return []

    def poll(self):
        return False

    def close(self):
        pass
