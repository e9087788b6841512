"""Where companions go when an enemy is about, and how that is told."""

import pytest

from engine.ai.crew.companions import choose_action
from engine.ai.crew.option_lookup import Menu
from engine.ai.crew.safe_routes import KnownMap
from engine.ai.crew.tactics import go_to_help
from engine.core import Option, Purpose, place, say
from engine.stealth.events import Threatened
from engine.world.brief_view import BriefView
from engine.world.noise import remember_sound
from engine.world.sight import look_around
from engine.world.state import Fight
from tests.engine.stealth.staging import page, person
from tests.engine.stealth.test_close_encounter import meet, settle
from tests.engine.world.test_arrival_notes import told, walk
from tests.harness import Play
from tests.ships import foe, ship


@pytest.mark.parametrize(("zone", "pick"), [("spine", "hide"), ("mess", "wait")])
def test_a_companion_beside_a_player_hides_only_from_a_threat_next_door(zone, pick):
    play = Play(ship(crew=("ana", "ben")), players=1)
    play.pick("go:spine", "go:berth")
    remember_sound(play.world, "p1", zone)
    options = [one for one in play.question.options if one.id in ("hide", "wait")]
    assert choose_action(BriefView(play.world, "p1", "ben"), options).id == pick


def test_a_companion_whose_errand_ends_in_sight_is_said_to_fall_in():
    world = Play(ship(crew=("ana", "ben")), players=1).world
    ben = world.actors["ben"]
    ben.away, ben.due_back, ben.errand = True, 9, "spine"
    look_around(world)
    ben.errand = None
    look_around(world)
    assert [args["how"] for args in told(world, "reappeared")] == ["met"]


def test_a_decoy_who_gets_away_is_seen_to_hide():
    play = settle(meet("year-zero"), "year-zero", "decoy:ben", unseen=True)
    kinds = [entry.phrase.key for entry in play.game.journal]
    assert kinds[kinds.index("took-bait") - 1] == "hid"


def in_fight(foe_text, **zones):
    """A fight that Ana and Ben are in, with everyone placed as given."""
    play = Play(ship(foe_text, crew=("ana", "ben")), players=1)
    for id_, zone in zones.items():
        play.world.actors[id_].zone = zone
    play.world.state.fight = Fight(list(play.world.actors))
    look_around(play.world)
    return play.world


def step(zone):
    return Option(f"go:{zone}", say("option-wait"), purpose=Purpose.MOVE, zone=zone)


WAIT = Option("wait", say("option-wait"), purpose=Purpose.WAIT)


@pytest.mark.parametrize(("beast", "pick"), [("mess", "wait"), ("vault", "go:mess")])
def test_a_companion_does_not_run_past_a_creature_to_rejoin(beast, pick):
    world = in_fight(foe("vault"), ana="spine", ben="hold", beast=beast)
    assert choose_action(BriefView(world, "p1", "ben"), [step("mess"), WAIT]).id == pick


@pytest.mark.parametrize(("zone", "goes"), [("spine", True), ("vault", False)])
def test_a_bot_goes_to_a_friend_who_is_fighting_next_door(zone, goes):
    world = in_fight(person("tall", "vault"), ben="spine", tall=zone)
    assert bool(go_to_help(KnownMap(BriefView(world, "p1", "ana")), Menu([step("spine")]))) == goes


def test_a_companion_whose_errand_brings_them_to_the_players_is_seen_to_come():
    world = Play(ship(crew=("ana", "ben")), players=1).world
    ben = world.actors["ben"]
    ben.zone, ben.away, ben.due_back, ben.errand = "spine", True, 9, "berth"
    look_around(world)
    walk(world, "ben", "berth")
    assert [args["origin"].id for args in told(world, "walked-in")] == ["spine"]


@pytest.mark.parametrize(
    ("zone", "words"), [("berth", "Something is here"), ("hold", "Something is hiding in the hold")]
)
def test_a_threat_to_a_companion_elsewhere_names_its_zone(zone, words):
    play = Play(ship())
    play.world.emit(Threatened(place(zone), "here"))
    assert words in page(play)
