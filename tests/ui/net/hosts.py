"""Games served on 127.0.0.1, in this process or in another, and clients of their sockets."""

import json
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from itertools import count

from websockets.sync.client import connect

from engine.game.game import Game
from tests.contract.games import adventure
from ui.net.addresses import Address, read_link
from ui.net.hosting import listen, serve
from ui.session import Session

BULKHEAD = [sys.executable, "-m", "ui.cli"]
PATIENCE = 60
"""Seconds before a test that would hang fails instead."""
_refs = count()


class Socket:
    """Speaks as the page does."""

    def __init__(self, socket, secret, **hello):
        self.socket, self.received, self.update = socket, [], None
        self.send(secret=secret, **hello)

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def receive(self):
        self.received.append(self.socket.recv(PATIENCE))
        message = json.loads(self.received[-1])
        if message["type"] == "update":
            self.update = message
        return message

    def request(self, **request):
        request = {"ref": f"r{next(_refs)}", **request}
        self.send(**request)
        while (message := self.receive()).get("ref") != request["ref"]:
            pass
        return message

    def catch_up(self):
        """Requests are carried out in order, so every update that is due comes before this reply."""
        self.request(action="log", argument="0", ref="")
        return self.update

    def pick(self, *ids, **more):
        return self.request(id=self.update["ask"]["id"], pick=ids, **more)

    def refusal(self):
        while (message := self.receive())["type"] != "refused":
            pass
        return message["message"]

    @property
    def text(self):
        return "\n".join(line["text"] for line in self.catch_up()["lines"])


class Night:
    def __init__(self, host, stack):
        self.host, self._stack = host, stack

    @property
    def links(self):
        return {one.seat: one.link for one in self.host.do("links").invitations}

    @property
    def statuses(self):
        return {one.seat: one.status for one in self.host.do("links").invitations}

    @property
    def url(self):
        return read_link(self.links["p1"])[0]

    def connect(self, **options):
        return self._stack.enter_context(connect(self.url, proxy=None, close_timeout=0.1, max_queue=None, **options))

    def open(self, seat, **hello):
        socket = Socket(self.connect(), read_link(self.links[seat])[1], **hello)
        socket.receive()
        return socket


@contextmanager
def hosting(scenario="cold-start", players=2, here=(), seed=1):
    story = adventure(scenario) if isinstance(scenario, str) else scenario
    session = Session.new(story, language="en", seed=seed, players=players)
    with serve(session, Address(), listen(Address(), 0), list(here)) as host, ExitStack() as stack:
        yield Night(host, stack)


def twin_of(scenario, players, seed):
    """The same game at one keyboard, in the same order of moves."""
    game = Game.new(adventure(scenario), seed=seed, players=players)
    game.set_alternating(alternating=players > 1)
    return Session.around(game, "en")


@contextmanager
def running(*arguments):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*BULKHEAD, *map(str, arguments)], text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def hear(process):
    line = process.stdout.readline()
    assert line, process.stderr.read()
    return json.loads(line)


def tell(process, **message):
    print(json.dumps(message), file=process.stdin, flush=True)
