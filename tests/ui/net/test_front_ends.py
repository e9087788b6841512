"""`host` and `join` as people and programs run them."""

import asyncio
import json
import subprocess
from contextlib import closing

import pytest
import segno

from engine.ai.bots.strategies import BOTS
from tests.ui.net.hosts import BULKHEAD, PATIENCE, hear, hosting, running, tell
from tests.ui.tui import driver
from ui.net import hosting as hosting_module
from ui.net.qr_codes import qr_rows
from ui.net.remote import join


def bulkhead(*arguments, typed=""):
    return subprocess.run([*BULKHEAD, *arguments], input=typed, capture_output=True, text=True, timeout=PATIENCE)


def test_host_and_join_speak_json_lines():
    with running("host", "cold-start", "--players", 2, "--seed", 1, "--port", 0, "--json") as host:
        hosted = hear(host)
        assert (list(hosted), list(hosted["seats"])) == (["type", "seats", "table"], ["p1", "p2"])
        assert hosted["table"].startswith("http://127.0.0.1:")
        with (
            running("join", hosted["seats"]["p1"], "--json") as one,
            running("join", hosted["seats"]["p2"], "--json") as two,
        ):
            prompt, early = hear(one), hear(two)
            local = bulkhead("play", "cold-start", "--players", "2", "--seed", "1", "--json")
            assert prompt == json.loads(local.stdout)
            tell(two, id=early["id"], pick=["wait"])
            waiting = hear(two)
            assert (waiting["type"], waiting["for"], waiting["view"]["seat"]) == ("waiting", ["p1"], "p2")
            tell(two, id=0, pick=["wait"])
            assert hear(two)["type"] == "error"
            tell(one, id=prompt["id"], pick=["wait"])
            assert hear(one)["type"] != "error"
            assert early["events"][0] not in hear(two)["events"]
            one.stdin.close()
            assert one.wait(PATIENCE) == 0
            tell(host, action="new-link", argument="p2")
            assert hear(host)["seats"]["p2"] != hosted["seats"]["p2"]
            assert (two.wait(PATIENCE), "withdrawn" in two.stderr.read()) == (1, True)
        host.terminate()
        assert (host.wait(PATIENCE), host.stderr.read()) == (0, "")


def test_join_json_exits_at_the_end_while_its_input_is_still_open():
    with hosting(players=1, here=["p1"]) as night, running("join", night.links["table"], "--json") as table:
        host, bot = night.host, BOTS["heedless"](1)
        assert hear(table)["type"] == "waiting"
        while host.ask:
            host.pick(*bot.choose(host.game.question, host.game.view))
        *_, last = map(json.loads, table.stdout)
        assert (last["type"], last["ending"], table.wait(PATIENCE)) == ("end", host.ending.id, 0)


def test_plain_text_shows_what_others_do_without_being_asked():
    with hosting(here=["p1"]) as night, running("join", night.links["p2"], "--plain") as guest:
        print("wait", file=guest.stdin, flush=True)
        assert any("Waiting for Player 1" in line for line in guest.stdout)
        night.host.command("wait")
        assert any("What does" in line for line in guest.stdout)
        told, _ = guest.communicate("save mine\nquit\n", PATIENCE)
        assert ("Only the host" in told, guest.returncode) == (True, 0)


def test_friends_start_a_campaign_on_the_host():
    with running("host", "arrears", "--ruleset", "2d20", "--players", 2, "--port", 0, "--json") as host:
        links = hear(host)["seats"]
        with running("join", links["p1"], "--json") as guest:
            offered = [option["id"] for option in hear(guest)["options"]]
    assert (list(links), offered[0]) == (["p1", "p2"], "contract:first-call")
    assert "is for campaigns" in bulkhead("host", "cold-start", "--ruleset", "2d20", "--port", "0").stderr


def test_a_plain_host_lists_the_links_and_manages_a_seat():
    typed = "links\n2\n1\n3\n4\nquit\n"
    result = bulkhead("host", "cold-start", "--players", "2", "--port", "0", "--plain", typed=typed)
    assert "The table: http://127.0.0.1:" in result.stdout
    assert result.stdout.index("Waiting for") < result.stdout.index("The table: http")
    assert ": Autopilot" in result.stdout
    assert "bulkhead host --resume" in result.stderr


def test_mistakes_are_explained_and_never_repeat_the_secret(home):
    with hosting() as night:
        link, saves = night.links["p1"], set(home.rglob("*"))
        busy = bulkhead("host", "cold-start", "--json", "--port", link.split(":")[2].partition("/")[0])
        assert ("cannot be used" in busy.stderr, busy.returncode, set(home.rglob("*"))) == (True, 1, saves)
    for given, told in ((link, "No game answers"), (link.replace("http", "ftp"), "not a link")):
        result = bulkhead("join", given, "--json")
        assert (told in result.stderr, link[-22:] in result.stderr, result.returncode) == (True, False, 1)


def test_the_qr_code_has_every_module_and_fits_a_small_terminal():
    link = "http://192.168.100.100:8631/#" + "x" * 22
    rows = qr_rows(link)
    modules = [[int(cell in half) for cell in row] for row in rows for half in ("▀█", "▄█")]
    assert modules[:-1] == [list(row) for row in segno.make_qr(link, error="l").matrix_iter()]
    assert (len(rows[0]), len(rows)) == (37, 19)


async def until(player, text):
    async with asyncio.timeout(PATIENCE):
        while text not in player.text:
            await asyncio.sleep(0.01)
            await player.settle()


def test_the_screens_follow_the_game_and_keep_a_line_that_is_being_typed():
    async def script(night):
        async with driver.running(join(night.links["p2"], "en"), driver.LARGE) as player:
            await player.type("wait")
            await until(player, "Waiting for Player 1")
            night.host.command("call me Noor")
            await until(player, "Waiting for Noor")
            await player.press(*"loo")
            night.host.command("wait")
            await until(player, "What does")
            assert player.screen.question_panel.line.value == "loo"
            await player.type("k")
            assert "Exit" in player.text
            await player.press("escape")
            assert "Export" not in player.text
            await player.press("escape")
            night.host.close()
            await until(player, "Reconnecting")

    with hosting(here=["p1"]) as night:
        asyncio.run(script(night))


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_game_is_hosted_from_the_title_screen(language, monkeypatch):
    monkeypatch.setattr(hosting_module, "DEFAULT_PORT", 0)

    async def script():
        async with driver.running(language=language) as player:
            for key in ("network", "host-new"):
                await player.choose(player.app.words.text(f"tui-{key}"))
            await player.press("enter")
            await player.press("enter")
            link = player.app.session.do("links").invitations[0].link
            assert link in player.text
            assert all(row.strip() in player.text for row in qr_rows(link))
            with closing(join(link, "en")):
                await until(player, player.app.words.text("tui-link-status", status="connected") + " ")
            await player.press("escape")
            assert player.app.session.waiting in player.text

    asyncio.run(script())


def test_a_game_is_joined_from_the_title_screen():
    async def script(night):
        async with driver.running() as player:
            await player.choose("Host or join")
            await player.choose("Join a game")
            await player.type("nonsense")
            assert "not a link" in player.text
            await player.press("ctrl+u")
            await player.type(night.links["p1"])
            assert "What does" in player.text

    with hosting() as night:
        asyncio.run(script(night))
