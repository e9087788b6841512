"""The story, as the front ends get it."""

import io
import json

from engine.game.game import Game
from engine.loading.loader import load, load_text
from tests.ships import ship
from tests.ui.outpost import say
from ui.json.lines import JsonLines
from ui.session import Session


def cold_start():
    return Session.around(Game.new(load("cold-start"), seed=1), "en")


def test_json_lines_have_the_prose_beside_every_event(capsys):
    session = cold_start()
    way = next(choice.id for choice in session.ask.choices if choice.id.startswith("go:"))
    JsonLines(session, io.BytesIO(json.dumps({"command": way}).encode() + b"\n")).play()
    opening, moved = map(json.loads, capsys.readouterr().out.splitlines())
    assert {"heading", "tip"} <= {event["tone"] for event in opening["events"]}
    assert not {event["text"] for event in opening["events"] if event["tone"] in ("heading", "tip")} & {
        *opening["story"]
    }
    assert [event["kind"] for event in moved["events"]][:3] == ["moved", "arrived", "described"]
    assert moved["story"][0].startswith("The group ")
    assert moved["story"][0].endswith(moved["events"][2]["text"])


def test_a_crew_of_one_is_asked_and_told_in_the_second_person_until_the_setting_changes():
    session = Session.around(Game.new(load_text(ship()), seed=1), "en")
    assert session.ask.text.startswith("What do you do?")
    assert say(session, "drop pistol") == "You put down the service pistol."
    say(session, "set person third")
    assert session.ask.text.startswith("What does Ana do?")
    assert "Ana puts down the service pistol." in [line.text for line in session.log]


def test_why_and_the_dice_setting_show_a_roll_that_the_story_left_out():
    session = Session.around(Game.new(load_text(ship(crew=("ana", "ben"))), seed=1), "en")
    say(session, "ping")
    assert not any(line.dice for line in session.log)
    assert "Each 1 lowers it" in say(session, "why")
    say(session, "set dice all")
    assert any(line.dice for line in session.log)
