"""What a connection may not know, do, or cost the host. Every test serves its own game on 127.0.0.1."""

import base64
import json
import logging
import random
import socket as sockets
from contextlib import ExitStack, closing, suppress
from functools import cache
from http.client import HTTPConnection
from itertools import count, cycle, islice, takewhile
from types import SimpleNamespace
from typing import get_args

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from engine.ai.bots.strategies import BOTS
from engine.core.errors import BulkheadError
from engine.game.shared_screen import table_question, table_view
from engine.rulesets.registry import RULESETS
from tests.contract.test_table import TYPED, plot
from tests.ui.fuzzing import FACTOR
from tests.ui.net.hosts import PATIENCE, Socket, hosting
from ui.net import addresses, guest as guest_module, http_requests, limits, remote, shared_game, wire
from ui.net.addresses import Address, read_link
from ui.session import Session
from ui.session.commands import requests
from ui.session.host import transcript
from ui.session.seat.messages import Action, HostAction, MenuCommand, Query


def overheard(story, turns=3):
    """Every byte sent to the screens of those who are not in on it. Ben and Cy read their secrets meanwhile."""
    with hosting(story, players=3, seed=3) as night:
        game, bot = night.host.game, BOTS["random"](1)
        seats = {seat: night.open(seat) for seat in ("p1", "p2", "p3", "table")}
        terminal = night.open("p1", phrases=True)
        for number in takewhile(lambda _: game.view().turn <= turns, count()):
            question = table_question(game)
            resting = number % 2 and question.kind == "turn"  # or a random crew would never reach Act 2
            picks = ["wait"] if resting else bot.choose(question, lambda **_: table_view(game))
            seats["p1"].request(command=TYPED[number % len(TYPED)].replace("undo", "map"), ref=f"typed {number}")
            if any(agenda["done"] for agenda in seats["p2"].catch_up()["view"]["agendas"]):
                seats["p2"].request(command="agenda")
            seats[question.seat].catch_up()
            seats[question.seat].pick(*(["accept"] if "story-point" in picks else picks), ref=f"pick {number}")
        outsiders = (seats["p1"], terminal, seats["table"])
        for one in outsiders:
            one.catch_up()
        return [one.received for one in outsiders], game.journal


@cache
def usually_overheard(ruleset):
    return overheard(plot(ruleset, spy="ben"))


SECRETS = {
    "who is the spy": {"spy": "cy"},
    "an agenda's words": {"wording": "Sing."},
    "an agenda fulfilled": {"goal": "turn >= 1"},
    "a whisper's timing": {"whisper_in": 1},
}


@pytest.mark.parametrize("secret", SECRETS)
@pytest.mark.parametrize("ruleset", RULESETS)
def test_changing_only_a_secret_changes_no_byte_sent_to_another_seat(ruleset, secret):
    usual, journal = usually_overheard(ruleset)
    changed, other_journal = overheard(plot(ruleset, **{"spy": "ben", **SECRETS[secret]}))
    assert journal != other_journal
    assert changed == usual


def test_the_comparison_catches_a_leak(monkeypatch):
    monkeypatch.setattr(transcript, "is_public", lambda game, at: True)
    monkeypatch.setattr(transcript, "is_first_copy", lambda game, at: True)
    assert overheard(plot("2d20", spy="ben"), 1)[0] != overheard(plot("2d20", spy="ben", wording="Sing."), 1)[0]


FORBIDDEN = [
    *({"command": text} for text in ("save mine", "saves", "load act 1", "restart", "export", "keep survivors")),
    *({"command": text} for text in ("settings", "set theme green", "new player cy", "autopilot ana", "agenda ana")),
    *({"command": text} for text in ("links", "undo", "/reveal")),
    *({"action": name, "argument": "p1"} for name in (*get_args(HostAction), "news", "export", "keep", "checkpoints")),
    *({"action": name, "argument": "act 1"} for name in ("save", "load", "delete", "restart", "debrief", "undo")),
    {"command": "delete save act 1"},
    {"action": "leave", "argument": "ana"},
    {"action": "join", "argument": "cy"},
    *({"id": id_, "pick": ["sneak"]} for id_ in (1, 2, 3)),  # only the first seat is hurrying
]


@pytest.mark.parametrize("seat", ["p2", "table"])
def test_a_guest_cannot_touch_the_hosts_files_or_settings_or_another_seat(seat, home):
    with hosting(plot("year-zero")) as night:
        night.open("p1").request(command="hurry")
        guest, game, links = night.open(seat), night.host.game, night.links
        before = game.progress, night.host.checkpoints, sorted(home.rglob("*"))
        assert [request for request in FORBIDDEN if guest.request(**request)["type"] != "error"] == []
        guest.request(command="look then export then save mine")
        assert (night.host.game.progress, night.host.checkpoints, sorted(home.rglob("*"))) == before
        assert night.links == links
        assert not any(str(home) in message for message in guest.received)


def test_secrets_have_128_bits_and_reach_no_log_and_no_report(home, caplog, monkeypatch):
    caplog.set_level(logging.DEBUG)
    monkeypatch.setattr(requests, "complete", lambda *_: 1 / 0)
    with hosting() as night:
        secrets = [read_link(link)[1] for link in night.links.values()]
        seat = remote.join(night.links["p1"], "en", PATIENCE)
        with pytest.raises(BulkheadError) as fault:
            seat.link._exchange(remote.Request(action="complete"), PATIENCE)
        assert str(home) not in seat.narrator.say(fault.value.phrase)
        assert seat.command("wait").acted
        seat.close()
    assert {len(base64.urlsafe_b64decode(secret + "==")) for secret in secrets} == {16}
    assert len(set(secrets)) == 3
    reports = b"".join(file.read_bytes() for file in (home / "reports").iterdir())
    assert b"ZeroDivisionError" in reports
    assert not any(secret in caplog.text or secret.encode() in reports for secret in secrets)


def fetch(night, path="/", **headers):
    with closing(HTTPConnection(night.url.split("/")[2], timeout=PATIENCE)) as http:
        http.request("GET", path, headers=headers)
        response = http.getresponse()
        return response.status, response.headers, response.read()


def test_the_page_is_served_under_a_strict_policy_and_nothing_else_is():
    with hosting() as night:
        for file in http_requests.PAGE.rglob("*.*"):
            status, headers, body = fetch(night, f"/{file.relative_to(http_requests.PAGE).as_posix()}")
            assert (status, body) == (200, file.read_bytes())
            assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
            assert "unsafe" not in headers["Content-Security-Policy"]
        assert fetch(night)[2] == (http_requests.PAGE / "index.html").read_bytes()
        assert {fetch(night, path)[0] for path in ("/../http_requests.py", "/%2e%2e/wire.py", "/page/")} == {404}


def test_another_sites_page_or_name_is_refused():
    with hosting() as night:
        place = night.url.split("/")[2]
        assert [fetch(night, Host=name)[0] for name in ("other.test", "10.0.0.7", "[", "localhost:1")] == [403] * 3 + [
            200
        ]
        for origin in ("http://other.test", "null", "http://127.0.0.1:1"):
            with pytest.raises(InvalidStatus, match="403"):
                night.connect(origin=origin)
        assert (
            Socket(night.connect(origin=f"http://{place}"), read_link(night.links["p1"])[1]).receive()["seat"] == "p1"
        )


def test_the_local_network_and_a_proxy_are_served_only_when_chosen(monkeypatch):
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=ip, is_IPv4=True)]) for ip in ("127.0.0.1", "172.17.0.1")]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    adapters.append(SimpleNamespace(ips=[SimpleNamespace(ip="192.168.1.20", is_IPv4=True)]))
    lan, proxied = Address(addresses.lan_address()), Address(None, addresses.read_public_url("https://Game.test/"))
    assert [one.interface for one in (Address(), proxied, lan)] == ["127.0.0.1", "127.0.0.1", "0.0.0.0"]
    assert (lan.link(5, "s"), proxied.link(5, "s")) == ("http://192.168.1.20:5/#s", "https://game.test/#s")
    assert read_link(proxied.link(5, "s")) == ("wss://game.test/socket", "s")
    assert [lan.accepts_host(name) for name in ("192.168.1.20:5", "game.test")] == [True, False]
    assert [proxied.accepts_host(name) for name in ("192.168.1.20:5", "game.test")] == [False, True]
    assert proxied.accepts_origin("https://game.test", "127.0.0.1:5")
    del adapters[1:]
    with pytest.raises(BulkheadError, match="net-no-lan"):
        addresses.lan_address()


@pytest.mark.parametrize(
    ("hello", "told"), [({"secret": "é"}, "not for this game"), ({"secret": "", "version": 0}, "different version")]
)
def test_a_wrong_hello_is_told_why_and_nothing_else(hello, told):
    with hosting() as night:
        stranger = Socket(night.connect(), **hello)
        assert told in stranger.receive()["message"]
        with pytest.raises(ConnectionClosed, match=str(wire.REFUSED)):
            stranger.receive()


def test_a_message_that_is_too_long_closes_only_its_connection():
    with hosting() as night:
        guest = night.open("p1")
        with pytest.raises(ConnectionClosed, match="1009"):
            guest.request(command="x" * wire.MAX_MESSAGE)
        assert night.open("p1").request(command="wait")["acted"]


def test_a_flood_is_told_to_wait_and_then_cut_off(monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 0)
    monkeypatch.setattr(limits, "BURST", 10)
    with hosting() as night:
        flood = night.open("p2")
        answers = [flood.request(action="log", argument="0") for _ in range(19)]
        assert ["retry_after" in answer for answer in answers] == [False] * 10 + [True] * 9
        flood.send(command="look")
        assert "Too many requests" in flood.refusal()
        assert night.open("p1").request(command="wait")["acted"]


def test_a_terminal_that_is_told_to_wait_tries_again(monkeypatch):
    monkeypatch.setattr(limits, "BURST", 3)
    with hosting() as night, closing(remote.join(night.links["p1"], "en", PATIENCE)) as seat:
        assert all(seat.do("report", "look").texts for _ in range(10))


@pytest.mark.parametrize("lines", [["chat " + "ñ" * 400], ["help"], ["hurry", "sneak"], ["hurry", "undo", "look"]])
def test_a_guest_can_add_only_so_much_to_the_save_until_the_host_gives_a_new_link(lines, monkeypatch):
    monkeypatch.setattr(limits, "MAX_LOGGED", 6000)
    with hosting() as night:
        guest, live = night.open("p1"), night.host.link._game._live
        answers = (guest.request(command=line) for line in islice(cycle(lines), 100))
        assert "ask the host for a new one" in next(one for one in answers if one["type"] == "error")["message"]
        full = live.revision
        assert night.open("p1").request(command=lines[0])["type"] == "error"
        assert (live.revision, guest.request(action="report", argument="look")["type"]) == (full, "reply")
        assert night.open("p2").request(command="look")["type"] == "reply"
        night.host.do("new-link", "p1")
        assert night.open("p1").request(command="look")["type"] == "reply"


def test_a_log_that_starts_afresh_gives_a_link_its_room_back(monkeypatch):
    monkeypatch.setattr(limits, "MAX_LOGGED", 1)
    with hosting(here=["p2"]) as night:
        guest = night.open("p1")
        assert [guest.request(command="look")["type"] for _ in range(2)] == ["reply", "error"]
        night.host.do("restart")
        assert guest.request(command="look")["type"] == "reply"


def test_the_oldest_screen_of_a_link_gives_way():
    with hosting() as night:
        first, *others = [night.open("p1") for _ in range(shared_game.MAX_SCREENS + 1)]
        assert "too many screens" in first.refusal()
        assert all(one.catch_up() for one in others)


def test_strangers_cannot_fill_the_host(monkeypatch):
    monkeypatch.setattr(limits, "MAX_STRANGERS", 3)
    with hosting() as night, ExitStack() as stack:
        player, silent = night.open("p1"), night.connect()
        port = int(night.url.split("/")[2].partition(":")[2])
        idle = [stack.enter_context(sockets.create_connection(("127.0.0.1", port), PATIENCE)) for _ in range(4)]
        assert "too many connections" in json.loads(silent.recv(PATIENCE))["message"]
        with suppress(ConnectionError):
            assert idle[0].recv(1) == b""
        assert player.request(command="look")["type"] == "reply"
        assert night.open("p2").update["seat"] == "p2"


def test_a_client_that_stops_reading_holds_up_nobody_and_is_dropped(monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNSENT", 4)
    monkeypatch.setattr(limits, "BURST", 10_000)
    with hosting(players=1) as night:
        link, raw = read_link(night.links["p1"]), sockets.socket()
        raw.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
        raw.connect(("127.0.0.1", int(night.url.split("/")[2].partition(":")[2])))
        with connect(link[0], sock=raw, max_queue=1, compression=None, close_timeout=0.1) as stuck:
            Socket(stuck, link[1], phrases=True).receive()
            player, guests = night.open("p1"), night.host.link._game._guests
            for _ in range(2000):
                assert player.request(command="exits")["type"] == "reply"
                if len(guests) == 1:
                    break
            assert len(guests) == 1


def fuzzed(dice):
    """Requests of nearly the right shape, and bytes of none."""
    actions = [name for kind in (Action, HostAction, MenuCommand, Query) for name in get_args(kind)]
    words = [
        "",
        "p1",
        "table",
        "ben",
        "wait",
        "go:spine",
        "-1",
        "9" * 5000,
        "٣",
        "²",
        "\x1b[2J",
        "\x00",
        "\ud800",
        "es",
    ]
    words += ["../x", "<script>", "{ $x }", "look", "go to spine", "help", "always", "why", "agenda", "recap", "again"]
    junk = [None, True, -1, 2**70, 1.5, [], {}, [[]], *words]
    shapes = [
        {"action": dice.choice(actions), "argument": dice.choice(words)},
        {"command": " ".join(dice.choices(words, k=dice.randint(1, 2))), "screens": dice.choices(words, k=1)},
        {"id": dice.choice([None, 0, 1, 2, 3]), "pick": dice.choices(words, k=dice.randint(0, 3))},
        {key: dice.choice(junk) for key in dice.sample(["id", "pick", "command", "action", "argument", "ref"], 2)},
    ]
    text = json.dumps(dice.choice(shapes))
    return dice.choice([*[text] * 6, text[: dice.randrange(len(text))], dice.randbytes(20), "[" * 5000, "null"])


@pytest.mark.parametrize("messages", [300, pytest.param(10_000, marks=pytest.mark.soak)])
def test_fuzzed_messages_get_one_answer_each_and_never_stop_the_host(messages, home, monkeypatch):
    seed, messages = messages if FACTOR == 1 else random.getrandbits(32), messages * FACTOR
    print("seed", seed)
    dice = random.Random(seed)
    monkeypatch.setattr(limits, "BURST", 10 * messages)
    monkeypatch.setattr(limits, "MAX_LOGGED", 2**40)
    with hosting(plot("year-zero"), players=3) as night:
        guests = [night.open(seat) for seat in ("p1", "p2", "table")]
        for number in range(messages):
            guest = guests[number % 3]
            guest.socket.send(fuzzed(dice))
            while (answer := guest.receive())["type"] == "update":
                guest.received.clear()
            assert answer["type"] in ("reply", "error")
        for _ in range(messages // 40):
            stranger = night.connect()
            stranger.send(fuzzed(dice))
            assert json.loads(stranger.recv(PATIENCE))["type"] == "refused"
        assert night.open("p3").request(command="look")["type"] == "reply"
    assert not (home / "reports").exists()
    Session.resume(night.host.path).close()


def test_a_fault_in_one_screen_costs_the_others_nothing(home, monkeypatch):
    with hosting() as night:
        one, two, update_for = night.open("p1"), night.open("p2"), guest_module.update_for
        monkeypatch.setattr(
            guest_module, "update_for", lambda client: 1 / 0 if client.seat == "p2" else update_for(client)
        )
        assert one.request(command="wait")["acted"]
        assert "fault in Bulkhead" in two.refusal()
        assert night.statuses["p1"] == "connected"
    assert any((home / "reports").glob("*.txt"))


def test_a_host_cannot_control_a_guests_terminal(monkeypatch):
    encode = wire.encode
    monkeypatch.setattr(wire, "encode", lambda type_, **fields: encode(type_, **fields | {"title": "\x1b[2J"}))
    with hosting() as night, closing(remote.join(night.links["p1"], "en")) as seat:
        assert seat.title == "\ufffd[2J"
