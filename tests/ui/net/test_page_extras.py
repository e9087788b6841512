"""What the host sends to the page alone. The page itself is tested in tests/browser."""

import re

import pytest

from engine.core.ids import LANGUAGES
from engine.narration.narrator import Narrator
from tests.ui.net.hosts import hosting
from ui.locales import LOCALES
from ui.net.http_requests import PAGE
from ui.net.page_words import keys_used, words_for
from ui.tui.themes import THEMES


def wordings(pattern, variables):
    """Every text that a pattern can give, with variables that give it."""
    if not pattern:
        yield "", variables
        return
    part, *rest = pattern
    if isinstance(part, str):
        yield from ((part + text, used) for text, used in wordings(rest, variables))
    elif "variants" in part:
        for key, variant in part["variants"].items():
            value = int(key) if key.isdigit() else {"one": 1, "other": 7}.get(key, key)
            yield from wordings([*variant, *rest], variables | {part["variable"]: value})
    else:
        value = variables.get(part["variable"], "X")
        yield from wordings([str(value), *rest], variables | {part["variable"]: value})


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_has_each_message_that_it_names_and_it_reads_as_in_the_terminal(language):
    narrator = Narrator(language, None, LOCALES)
    words = words_for(narrator)
    assert set(words) == keys_used() >= {key for key in narrator.catalogue.messages if key.startswith("page-")}
    for key, pattern in words.items():
        for text, variables in wordings(pattern, {}):
            assert text == narrator.catalogue.format(key, variables)


def test_a_users_translation_loses_only_what_the_page_cannot_format(home):
    (folder := home / "locales" / "fr").mkdir(parents=True)
    (folder / "page.ftl").write_text("page-close = Fermer { NUMBER($n) }{ -term }{ $n ->\n [1] a\n *[other] b\n}")
    selection = {"variable": "n", "variants": {"1": ["a"], "other": ["b"]}, "default": "other"}
    assert words_for(Narrator("fr", None, LOCALES))["page-close"] == ["Fermer ", {"variable": "n"}, "", selection]


def test_words_come_once_for_each_language_and_only_to_the_page():
    with hosting(players=1) as night:
        page, program = night.open("p1", page=True), night.open("p1")
        assert page.update["page"]["words"]["die-stress"] == ["stress"]
        assert "page" not in program.update
        page.pick("wait")
        assert "words" not in page.update["page"]
        page.request(action="language", argument="es")
        assert page.update["page"]["words"]["page-close"] == ["Cerrar"]


def test_a_lone_guest_saves_loads_and_restarts_but_deletes_and_exports_nothing():
    with hosting(players=1) as night:
        page = night.open("p1", page=True)
        assert page.update["page"]["may_go_back"]
        page.request(action="save", argument="mine")
        page.pick("wait")
        assert "mine" in page.request(action="checkpoints")["page"]["saves"]
        page.request(action="load", argument="mine")
        assert page.update["view"]["turn"] == 1
        assert page.request(command="restart")["type"] == "reply"
        for action in ("delete", "export"):
            assert "Only the host" in page.request(action=action, argument="mine")["message"]


def test_a_lone_guest_whose_save_fails_is_not_told_the_hosts_file_name(monkeypatch):
    with hosting(players=1) as night:
        page = night.open("p1", page=True)
        monkeypatch.setattr("saves.store._ROOM_FOR_CHECKPOINTS", 0)
        for request in ({"action": "save", "argument": "mine"}, {"action": "restart"}, {"command": "load act 1"}):
            assert page.request(**request)["message"] == "The host cannot save the game at the moment."
        page.request(command="look; save mine")
        assert "The host cannot save" in page.text
        assert ".bulkhead" not in page.text


def test_a_guest_among_others_cannot_move_them_all_back():
    with hosting(players=2) as night:
        page = night.open("p1", page=True)
        assert not page.update["page"]["may_go_back"]
        for action in ("save", "load", "restart", "checkpoints"):
            assert "Only the host" in page.request(action=action, argument="act 1")["message"]


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.name)
def test_the_page_has_the_terminals_colours(theme):
    inks = ("background", "surface", "panel", "secondary", "foreground", "primary", "warning", "error", "success")
    colours = " ".join(re.findall(r"#[0-9a-f]{6}", (PAGE / "styles/theme.css").read_text("utf-8")))
    assert " ".join(getattr(theme, ink) for ink in (*inks, "accent")) in colours
