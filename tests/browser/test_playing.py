"""Whole games and each screen of them, at the size of a phone unless a test says otherwise."""

import dataclasses
import re

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from engine import campaign
from engine.ai.bots.strategies import BOTS
from engine.core.phrases import say
from engine.loading.loader import load
from engine.world.view import EncounterView, HidingPlaceView
from tests.browser.screens import DESKTOP, TELEVISION
from tests.ui.net.hosts import hosting
from tests.ui.outpost import outpost
from tests.ui.test_systems_on_maps import TENDER
from ui.session.host.client import Client

PAGES = ("Map", "Tracker", "Crew", "Journal", "Talk", "Help", "Menu")


def live_game(night):
    return night.host.client.live.game


def assert_shows_its_whole_log(screen, night, seat):
    """From the first line that it holds, each once and in order."""
    log = night.open(seat, language=screen("html").get_attribute("lang"))
    end, lines = log.update["fresh"] + len(log.update["lines"]), []
    while len(lines) < end:
        lines[:0] = log.request(action="log", argument=str(end - len(lines)))["lines"]
    expect(screen("#story .line")).to_have_text([re.compile(re.escape(line["text"][:30])) for line in lines])


def test_a_whole_game_by_touch_with_the_table_watching(visit):
    with hosting(players=1) as night:
        phone, table = visit(night.links["p1"]), visit(night.links["table"], TELEVISION)
        game, bot, checked = live_game(night), BOTS["heedless"](1), set()
        while question := game.question:
            expect(phone("#asked")).not_to_be_empty()
            if question.kind not in checked:
                checked.add(question.kind)
                phone.check()
            phone.tap(*bot.choose(question, game.view))
        assert_shows_its_whole_log(phone, night, "p1")
        phone.button("Debrief").tap()
        expect(phone(".verdict h3")).to_have_text(night.open("p1").update["ending"]["title"])
        expect(phone(".fates li")).to_have_count(3)
        expect(phone("#page")).to_contain_text(re.compile("As the .* saw it"))
        phone.check()
        phone("#page .primary").tap()
        phone.button("Later").tap()
        expect(phone("#page-title")).to_contain_text("Turn 2 of")
        phone("input[type=range]").press("End")
        expect(phone("#page-title")).to_have_text(re.compile(r"Turn (\d+) of \1$"))
        phone.check()
        expect(table(".verdict")).to_be_visible()
        table.check()


@pytest.mark.parametrize("theme", ["Amber", "Green", "High contrast"])
def test_every_theme_is_legible_and_is_kept(visit, theme):
    with hosting(players=1) as night:
        screen = visit(night.links["p1"], DESKTOP)
        screen.open("Menu")
        screen.button(theme).click()
        screen.page.reload()
        screen.check()
        screen.open("Menu")
        expect(screen.button(theme)).to_have_attribute("aria-pressed", "true")


def test_every_page_fits_a_phone_in_spanish_and_the_language_can_change(visit):
    with hosting("dead-weight", players=2) as night:
        phone = visit(night.links["p1"], locale="es-MX")
        expect(phone("html")).to_have_attribute("lang", "es")
        phone.check()
        for name in ("Mapa", "Detector", "Fichas", "Diario", "Hablar", "Ayuda", "Menú"):
            expect(phone.open(name)).to_be_visible()
            phone.check()
        phone.button("English").tap()
        expect(phone("#page-title")).to_have_text("Menu")
        expect(phone("#pages button")).to_have_text(PAGES)
        expect(phone.open("Journal")).to_contain_text("secret agenda")
        assert_shows_its_whole_log(phone, night, "p1")


def test_playing_by_keyboard_alone(visit):
    with hosting(outpost(), players=1) as night:
        screen = visit(night.links["p1"], DESKTOP)
        keys, line = screen.page.keyboard, screen("#line")
        keys.type("go to the main c")
        expect(screen("#completions button").first).to_have_text(re.compile("main corridor"))
        keys.press("Tab")
        keys.press("Enter")
        expect(screen("#plan .room.here")).to_have_attribute("data-key", "corridor")
        expect(screen("#announcer")).to_contain_text("One light in three works.")
        expect(line).to_have_value("")
        expect(screen("#completions")).to_be_empty()
        keys.press("ArrowUp")
        expect(line).to_have_value(re.compile("main corridor"))

        screen.type("zzyzx the qwerty")
        expect(screen("#notice")).not_to_be_empty()
        expect(line).to_have_value("zzyzx the qwerty")
        screen.type("map")
        screen('#page .room[data-key="galley"]').press("Enter")
        screen.button("Go there").press("Enter")
        expect(screen("#plan .room.here")).to_have_attribute("data-key", "galley")
        expect(screen("#notice")).to_be_empty()

        screen('.choice[data-id="wait"]').press("Enter")
        expect(screen("#asked")).to_be_focused()
        keys.press("F3")
        expect(screen("#page-title")).to_have_text("Crew")
        keys.press("Escape")
        expect(screen("#asked")).to_be_focused()


def test_a_fight_shows_its_order_and_its_dice(visit):
    with hosting(outpost(), players=1) as night:
        phone, game = visit(night.links["p1"]), live_game(night)
        while game.question.kind != "action":
            ids = [option.id for option in game.question.options]
            wanted = ("attack:digger", "go:pit", "go:plant", "go:corridor") if game.question.kind == "turn" else ids
            phone.tap(next(id_ for id_ in wanted if id_ in ids))
        phone.tap(next(option.id for option in game.question.options if option.purpose == "attack"))
        while not phone(".die").count():
            phone.tap(game.question.options[-1].id)
        expect(phone(".badge")).to_have_text("Combat")
        expect(phone(".order .hostile").first).to_be_visible()
        phone.check()


def test_a_close_encounter_shows_the_search(visit, monkeypatch):
    places = (("entrance", "searched", False), ("cover", "next", False), ("far-end", "unsearched", True))
    views = tuple(HidingPlaceView(say("hiding-place", place=id_, cover=""), *rest) for id_, *rest in places)
    usual = Client.view.fget

    def view(client):
        return replace(usual(client), encounter=EncounterView(usual(client).crew[1].name, views, last_search=True))

    monkeypatch.setattr(Client, "view", property(view))
    with hosting(players=1) as night:
        phone = visit(night.links["p1"])
        expect(phone(".badge")).to_have_text("Close encounter")
        expect(phone(".hiding-places li")).to_contain_text(["Searched", "Its last look", "You"])
        phone.check()


def test_the_map_shows_the_ships_systems(visit):
    with hosting(load(TENDER), players=1) as night:
        phone = visit(night.links["p1"])
        for text in ("3 of 3 in use", "winch: Off", "Turret", "Camera", "No power"):
            expect(phone.open("Map")).to_contain_text(text)
        phone("#page summary").tap()
        expect(phone("#page details")).to_contain_text("sentry gun, armed against you")
        phone.check()


def test_a_campaign_goes_from_port_to_a_mission(visit):
    with hosting(campaign.begin(campaign.load_campaign(campaign.USUAL).plan, seed=1), players=1) as night:
        phone = visit(night.links["p1"])
        expect(phone(".clock")).to_have_text("Port")
        expect(phone("#plan")).to_be_hidden()
        phone.check()
        while campaign.is_in_port(live_game(night)):
            phone.tap(live_game(night).question.options[0].id)
        expect(phone("#plan .room.here")).to_be_visible()
        expect(phone(".clock")).to_contain_text("Turn 1")


def test_the_tracker_sweeps_and_is_silent_until_sound_is_chosen(visit):
    count_notes = """window.notes = 0; const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); };
        window.sweeps = 0;
        addEventListener("animationstart", (event) => (sweeps += event.animationName === "sweep"));"""
    with hosting(players=1) as night:
        phone = visit(
            night.links["p1"], reduced_motion="no-preference", prepare=lambda page: page.add_init_script(count_notes)
        )
        phone.tap("go:lockers", "take:motion-tracker", "ping")
        expect(phone("#tracker")).not_to_have_class("sweeping")
        assert phone.page.evaluate("[sweeps, notes]") == [1, 0]
        phone.open("Tracker")
        phone.button("On").tap()
        phone.button("Close").tap()
        sample = phone.page.evaluate("notes")
        phone.tap("wait", "ping")
        expect(phone("#tracker")).not_to_have_class("sweeping")
        blips = sum(not blip.age for blip in live_game(night).view().blips)
        assert phone.page.evaluate("[sweeps, notes]") == [2, sample + 1 + blips]
        expect(phone("#tracker .dot")).to_have_count(blips)


def test_a_keypad_has_all_its_keys(visit):
    with hosting(outpost(), players=1) as night:
        phone = visit(night.links["p1"])
        phone.type("use arms locker")
        expect(phone(".keypad button")).to_contain_text([*"1234567890"])
        phone.check()
        for digit in "4471":
            phone(f'.keypad [data-key="key:{digit}"]').tap()
            phone.settle()
        expect(phone("#story")).to_contain_text("It is empty.")


def test_a_question_with_several_picks_is_answered_with_boxes(visit, monkeypatch):
    usual = Client.ask.fget

    def ask(client):
        return usual(client) and dataclasses.replace(usual(client), max=2)

    monkeypatch.setattr(Client, "ask", property(ask))
    with hosting(players=1) as night:
        phone = visit(night.links["p1"])
        expect(phone("#question .primary")).to_be_disabled()
        phone('input[data-key="wait"]').tap()
        phone.check()
        phone.button("Go ahead with 1").tap()
        expect(phone(".clock")).to_contain_text("Turn 2")
