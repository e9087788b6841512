"""What a player types at a console, or with a device in hand."""

from functools import cache
from pathlib import Path

import pytest

from engine.game.game import Game
from engine.loading.loader import load_text
from tests.ui.outpost import say
from ui.session import Session

CASES = {
    "en": {
        "camera": ["watch the cameras", "check the monitors", "use cameras", "look at the cameras"],
        "camera:hold": ["watch the hold", "check the hold camera", "look at the cargo hold on camera"],
        "speaker:hold": ["sound the speaker in the hold", "use the hold speaker", "make a noise in the hold"],
        "klaxon:galley": ["start the alarm in the galley", "sound the alarm", "set off the galley alarm"],
        "remote-lock:hold:plant": ["lock the door between the hold and the plant room"],
        "remote-open:spine:hold": ["open the door between the spine and the hold"],
        "seal:hold": ["seal the hold", "lock down the cargo hold", "seal off the hold"],
        "vent:hold": ["vent the hold", "depressurize the hold", "vent the hold to space"],
        "gas:galley": ["gas the galley", "flood the galley with gas"],
        "power:winch": ["switch on the winch", "turn the winch on", "divert power to the winch", "power the winch"],
        "unpower:lights": ["turn off the lights", "cut the lights", "cut power to the lights"],
        "disarm-turret:gun": ["disarm the gun", "turn off the sentry gun", "disable the turret"],
        "operate:desk": ["use the desk", "work the security desk"],
        "rig:shift-bell": ["set the bell", "set the timer", "use the shift bell"],
        "rig:trip-wire": ["set the trip alarm", "rig the tripwire"],
        "rig:deck-ear": ["plant the sensor"],
        "barricade:spine": ["barricade the door", "brace the door", "block the door with the jack", "use the jack"],
        "extinguish:spine": ["put out the fire", "use the extinguisher", "put out the fire in the spine"],
        "open:spine": ["open the door"],
    },
    "es": {
        "camera": ["mira las cámaras", "comprueba los monitores"],
        "camera:hold": ["vigila la bodega", "mira la bodega por la cámara"],
        "speaker:hold": ["haz sonar el altavoz de la bodega", "usa el altavoz de la bodega"],
        "klaxon:galley": ["activa la alarma de la cocina"],
        "remote-lock:hold:plant": ["bloquea la puerta entre la bodega y la sala de máquinas"],
        "seal:hold": ["aísla la bodega", "sella la bodega"],
        "vent:hold": ["despresuriza la bodega"],
        "gas:galley": ["gasea la cocina", "inunda de gas la cocina"],
        "power:winch": ["conecta el cabrestante", "da corriente al cabrestante"],
        "unpower:lights": ["apaga las luces", "corta la corriente de las luces"],
        "disarm-turret:gun": ["desarma la torreta"],
        "operate:desk": ["usa la consola"],
        "rig:shift-bell": ["coloca el timbre", "pon el temporizador"],
        "barricade:spine": ["atranca la puerta", "apuntala la puerta"],
        "extinguish:spine": ["apaga el fuego", "usa el extintor"],
        "open:spine": ["abre la puerta"],
    },
}
BY_RADIO = {
    "en": {
        "seal:hold:bo": "Bo, seal the hold",
        "camera:bo": "tell Bo to watch the cameras",
        "relay:bo:desk": "have Bo work the desk",
    },
    "es": {"seal:hold:bo": "Bo, aísla la bodega", "relay:bo:desk": "Bo, maneja la consola"},
}


@cache
def tender():
    return load_text(Path(__file__).with_name("tender.toml").read_text("utf-8"))


def answers_to(line, language, monkeypatch, ada_in="bridge"):
    game = Game.new(tender(), seed=1)
    with game.editing():
        game.truth.actors["ada"].zone = ada_in
    given, answer = [], Game.answer
    monkeypatch.setattr(Game, "answer", lambda self, *ids, **more: (given.extend(ids), answer(self, *ids, **more))[1])
    return given, say(Session.around(game, language), line)


@pytest.mark.parametrize(
    ("language", "line", "id_"),
    [(language, line, id_) for language, cases in CASES.items() for id_, lines in cases.items() for line in lines],
)
def test_a_line_picks_its_operation(language, line, id_, monkeypatch):
    given, reply = answers_to(line, language, monkeypatch)
    assert given == [id_], reply


@pytest.mark.parametrize(
    ("language", "line", "id_"),
    [(language, line, id_) for language, cases in BY_RADIO.items() for id_, line in cases.items()],
)
def test_a_companion_at_the_console_is_told_by_radio(language, line, id_, monkeypatch):
    given, reply = answers_to(line, language, monkeypatch, ada_in="boat")
    assert given == [id_], reply
