"""From one of five seats sending an answer until all five, and the table, have what follows. Autosave is included."""

import json
import time
from contextlib import ExitStack
from itertools import count
from statistics import quantiles

from websockets.sync.client import connect

from engine.ai.bots.strategies import BOTS
from tests.bench.ratio import FLAGSHIP, Ratio
from tests.ui.net.hosts import Socket, hear, running, twin_of
from ui.net.addresses import read_link

ANSWERS, ANSWERS_A_GAME, LIMIT = 500, 100, 100


def times(seed):
    """In milliseconds. The host is a process of its own, and a copy of its game tells the bot what to answer."""
    twin, bot = twin_of(FLAGSHIP, 5, seed), BOTS["careful"](seed)
    with running("host", FLAGSHIP, "--players", 5, "--seed", seed, "--port", 0, "--json") as host, ExitStack() as stack:
        hosted, sockets = hear(host), {}
        for seat, link in (*hosted["seats"].items(), ("table", hosted["table"])):
            url, secret = read_link(link)
            sockets[seat] = Socket(stack.enter_context(connect(url, proxy=None, max_queue=None)), secret)
        for _ in range(ANSWERS_A_GAME):
            if not (question := twin.game.question):
                return
            picks, socket = bot.choose(question, twin.game.view), sockets[question.seat]
            socket.catch_up()
            began = time.perf_counter()
            reply = socket.pick(*picks)
            answered = time.perf_counter()
            for other in sockets.values():
                other.catch_up()
                other.received.clear()
            yield 1000 * (answered - began), 1000 * (time.perf_counter() - began)
            assert reply["type"] == "reply", json.dumps(reply)
            twin.pick(*picks)
            time.sleep(0.03)  # within the limit on requests


def ratios():
    samples, seeds = [], count()
    while len(samples) < ANSWERS:
        samples += times(next(seeds))
    own, everyone = (quantiles(column, n=20)[-1] for column in zip(*samples, strict=True))
    yield Ratio("An answer's result, five remote seats, 95th percentile", own, "The limit", LIMIT, "ms", at_most=1)
    yield Ratio("The same, until all six screens have it", everyone, "The limit", LIMIT, "ms", at_most=1)
