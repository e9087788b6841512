"""`look`, `map` and the debrief tell of things as they are, or were."""

import pytest

from engine.game.game import Game
from engine.loading.loader import load_text
from engine.world.actors import kill
from tests.ships import DEADLINE, SHEETS, foe, ship, trigger
from tests.ui.outpost import say
from ui.session import Session

LAMP = '[items.lamp]\nname = "lamp"\nlamp = true\n'


def aboard(text, language="en"):
    return Session.around(Game.new(load_text(text), seed=1), language)


def lever(id_, effect, zone="berth"):
    return f'[things.{id_}]\nname = "{id_}"\nzone = "{zone}"\nquick = true\nsuccess = [{effect}]\n'


def row(session, zone):
    return next(line for line in say(session, "map").splitlines() if line.startswith(zone))


@pytest.mark.parametrize("ruleset", SHEETS)
@pytest.mark.parametrize(
    ("language", "look", "dark", "lit"),
    [("en", "look", "It is dark", "what you carry"), ("es", "mirar", "Está a oscuras", "la que llevas")],
)
def test_a_dark_room_is_not_called_dark_while_a_lamp_is_lit(ruleset, language, look, dark, lit):
    zones = dict.fromkeys(("berth", "spine"), 'features = ["dark"]')
    session = aboard(ship(LAMP, ruleset=ruleset, zones=zones, members={"ana": 'gear = ["lamp"]'}), language)
    assert dark in say(session, look)
    for told in (say(session, "light:lamp", look), say(session, "go:spine")):
        assert lit in told
        assert dark not in told
    assert dark in say(session, "douse:lamp", look)


@pytest.mark.parametrize("ruleset", SHEETS)
def test_a_room_that_the_story_darkens_is_dark_at_once_and_stays_so_on_the_map(ruleset):
    session = aboard(ship(lever("fuse", '{ zone = "berth", features = ["dark"] }'), ruleset=ruleset))
    assert "It is dark" in say(session, "use:fuse", "look")
    say(session, "go:spine")
    assert "Dark." in row(session, "Berth")


@pytest.mark.parametrize(
    ("effect", "english", "spanish"),
    [
        ('{ zone = "mess", hazards = { fire = 1 } }', "fire", "fuego"),
        ('{ zone = "mess", hazards = { fire = 1, vacuum = true } }', "vacuum", "vacío"),
        ('{ zone = "mess", hazards = { cold = "chill", radiation = "weak" } }', "bitter cold and radiation", "frío"),
        ('{ breach = "mess" }', "a hull breach", "una brecha en el casco"),
    ],
)
def test_a_hazard_in_sight_is_on_the_map(effect, english, spanish):
    session = aboard(ship(lever("switch", effect, "spine"), start="spine"))
    assert "Danger" not in say(session, "map")
    say(session, "use:switch")
    assert f"Danger: {english}." in row(session, "Mess")
    session.set_language("es")
    assert f"Peligro: {spanish}" in say(session, "mapa")


def test_look_tells_of_a_fire_here():
    session = aboard(ship(lever("switch", '{ zone = "berth", hazards = { fire = 1 } }')))
    assert "Danger: fire." in say(session, "use:switch", "look")


def test_look_tells_of_flames_and_a_drop_on_the_ways_out():
    session = aboard(ship(doors={"spine": "fire = 4\ndrop = 3"}))
    assert "Danger: flames across the way to the spine and a drop of 3 m to the spine." in say(session, "look")


def test_contagion_and_a_fire_that_nobody_has_seen_are_on_no_map():
    hidden = lever("switch", '{ zone = "berth", hazards = { fire = 8 } }', "spine")
    session = aboard(ship(hidden, zones={"mess": "hazards.disease = 3"}))
    assert "Danger" not in say(session, "go:spine", "use:switch", "map")


@pytest.mark.parametrize("ruleset", SHEETS)
def test_the_dead_are_not_called_company(ruleset):
    game = Game.new(load_text(ship(ruleset=ruleset, crew=("ana", "bo", "cy"))), seed=1)
    with game.editing() as world:
        kill(world, world.actors["bo"], "fall")
    told = say(Session.around(game, "en"), "look")
    assert "With you: Cy." in told
    assert "Bo lies dead in the berth." in told


@pytest.mark.parametrize("ruleset", SHEETS)
def test_an_attack_is_a_close_call_though_the_enemy_is_gone_by_the_end_of_the_turn(ruleset):
    def at(turn, zone):
        return trigger(f"t{turn}", "turn-started", f'{{ who = "beast", move = "{zone}" }}', f'when = "turn == {turn}"')

    away = trigger("away", "fight-started", '{ who = "beast", move = "vault" }')
    story = foe("vault", "pace = 0", ruleset=ruleset) + at(6, "berth") + away + at(10, "spine") + DEADLINE
    session = aboard(ship("director.enabled = false\n" + story, ruleset=ruleset))
    while session.ask:
        options = session.game.question.options
        session.pick(max(options, key=lambda one: (one.verb in ("attack", "shoot", "stun"), one.id == "wait")).id)
    debrief = session.debrief()
    assert [frame.turn for frame in debrief.frames if any(line.kind == "fight-began" for line in frame.lines)] == [6]
    assert "The first was in Turn 6." in session.narrator.say(debrief.close_calls)


def test_look_names_everyone_who_is_here():
    assert "With you: Bo, Cy and Di." in say(aboard(ship(crew=("ana", "bo", "cy", "di"))), "look")
