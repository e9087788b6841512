"""Whole games, and the host's management of seats, over real sockets."""

from contextlib import closing

import pytest

from engine.ai.bots.strategies import BOTS
from engine.core.errors import AnswerError
from tests.ui.net.hosts import hosting, twin_of
from ui.net.remote import join
from ui.session.seat import reports
from ui.session.seat.debrief import summary
from ui.session.seat.reports import BY_NAME
from ui.session.seat.seat import RefusedError


def until_asked(night, sockets, seat, kind="turn"):
    """Plays on with the careful bot."""
    game, bot = night.host.game, BOTS["careful"](1)
    while (game.question.seat, game.question.kind) != (seat, kind):
        socket = sockets[game.question.seat]
        socket.catch_up()
        assert socket.pick(*bot.choose(game.question, game.view))["type"] == "reply"


def apart(night):
    """Seats for both players, with the second one's question open."""
    sockets = {seat: night.open(seat) for seat in ("p1", "p2")}
    until_asked(night, sockets, "p2")
    return sockets["p1"], sockets["p2"]


@pytest.mark.parametrize("scenario", ["cold-start", pytest.param("second-signal", marks=pytest.mark.soak)])
def test_three_seats_play_the_same_game_as_at_one_keyboard(scenario):
    twin, bot, asked = twin_of(scenario, 3, 1), BOTS["heedless"](1), set()
    with hosting(scenario, players=3) as night:
        sockets = {seat: night.open(seat) for seat in ("p1", "p2", "p3", "table")}
        while question := twin.game.question:
            socket, picks = sockets[question.seat], bot.choose(question, twin.game.view)
            assert {one["id"] for one in socket.catch_up()["ask"]["choices"]} == {one.id for one in question.options}
            assert socket.pick(*picks)["acted"]
            twin.pick(*picks)
            asked.add(question.seat)
        assert asked == {"p1", "p2", "p3"}
        assert night.host.game.journal == twin.game.journal
        assert {socket.catch_up()["ending"]["id"] for socket in sockets.values()} == {twin.ending.id}
        debrief = sockets["table"].request(action="debrief")
        assert debrief["texts"] == [night.host.narrator.say(line) for line in summary(night.host.debrief())]
        assert all(isinstance(fate["name"], str) for fate in debrief["debrief"]["fates"])


@pytest.mark.parametrize(
    ("scenario", "language"),
    [
        ("cold-start", "es"),
        *(pytest.param(one, "en", marks=pytest.mark.soak) for one in ("second-signal", "dead-weight")),
    ],
)
def test_a_terminal_with_no_scenario_words_everything_as_the_host_would(scenario, language):
    with hosting(scenario, players=1) as night:
        seat, game, bot = join(night.links["p1"], language, 60), night.host.game, BOTS["heedless"](1)
        for step in range(1000):
            if not seat.ask:
                break
            for name, report in BY_NAME.items() if step % 8 == 0 else ():
                assert tuple(map(seat.narrator.say, report(seat.view))) == seat.do("report", name).texts
            seat.pick(*bot.choose(game.question, game.view))
        assert tuple(map(seat.narrator.say, summary(seat.debrief()))) == seat.do("debrief").texts
        assert seat.narrator.say(reports.vitals(seat.view))
        assert "…" not in [line.text for line in seat.log]
        seat.close()


def test_a_typed_line_is_answered_in_the_players_own_language():
    with hosting() as night:
        one, two = night.open("p1"), night.open("p2", language="es-MX")
        assert two.request(command="mirar")["type"] == "reply"
        assert "Salida" in two.text
        assert two.request(command="esperar")["acted"]
        assert "otra persona" in two.request(command="esperar")["message"]
        assert "Another player" in night.open("p2").request(id=0, pick=["wait"])["message"]
        one.request(command="language es")
        night.host.poll()
        assert (one.update["language"], night.host.language) == ("es", "en")


def test_an_answer_sent_twice_counts_once():
    with hosting(players=1) as night:
        socket = night.open("p1")
        first = socket.update["ask"]["id"]
        assert [socket.request(id=first, pick=["wait"])["type"] for _ in range(2)] == ["reply", "error"]
        assert [one.request(command="wait", ref="x")["type"] for one in (socket, night.open("p1"))] == ["reply"] * 2
        assert socket.catch_up()["view"]["turn"] == 3


def test_a_refused_request_may_be_tried_again_with_its_ref():
    with hosting(players=1) as night:
        socket = night.open("p1")
        assert socket.request(command="xyzzyx", ref="x")["type"] == "error"
        socket.request(command="wait", ref="x")
        assert socket.update["view"]["turn"] == 2


def test_a_seat_comes_back_to_the_same_question_and_log():
    with hosting(players=1) as night:
        first = night.open("p1")
        first.request(command="wait")
        first.socket.close()
        again = night.open("p1")
        assert again.update == first.update
        earlier = again.request(action="log", argument=str(again.update["fresh"]))["lines"]
        assert (len(earlier), earlier[-1]["kind"]) == (again.update["fresh"], "echo")


def test_a_log_has_the_same_lines_whether_it_was_followed_or_read_afterwards():
    """Or a seat that reconnects would lose its place."""
    with hosting(players=3, here=["p1", "p2", "p3"]) as night:
        host, bot = night.host, BOTS["heedless"](1)
        host.do("hand-overs", "never")
        following = {seat: join(night.links[seat], "en", 60) for seat in ("p3", "table")}
        for _ in range(25):
            host.pick(*bot.choose(host.game.question, host.game.view))
        for name, seat in following.items():
            with closing(seat), closing(join(night.links[name], "en", 60)) as later:
                seat.do("report", "look")
                seat.poll()
                assert (list(later.log), later.log_edition) == (list(seat.log), seat.log_edition)


def test_a_new_link_shuts_out_the_old_one():
    with hosting() as night:
        old_link, old = night.links["p2"], night.open("p2")
        night.host.do("new-link", "p2")
        assert "withdrawn" in old.refusal()
        with pytest.raises(RefusedError) as refused:
            join(old_link, "es")
        assert "anfitrión" in night.host.narrator.say(refused.value.phrase)
        assert night.open("p2").update["seat"] == "p2"


class TestAutopilot:
    def test_it_takes_an_absent_seat_until_its_player_is_back(self):
        with hosting() as night:
            one, two = apart(night)
            name = two.update["view"]["actor"]
            night.host.do("autopilot", "p2")
            assert night.statuses["p2"] == "autopilot"
            assert one.catch_up()["ask"]
            assert "while you are away" in two.text
            assert two.request(action="join", argument=name)["type"] == "reply"
            assert (night.host.game.plays("p2"), night.statuses["p2"]) == ([name], "connected")

    def test_the_host_can_give_the_seat_back(self):
        with hosting() as night:
            plays = night.host.game.plays("p1")
            night.host.do("autopilot", "p1")
            assert night.host.game.question.seat == "p2"
            with pytest.raises(AnswerError, match="last-player"):
                night.host.do("autopilot", "p2")
            night.host.do("give-back", "p1")
            assert night.host.game.plays("p1") == plays

    @pytest.mark.parametrize("absent", ["p1", "p2"])
    def test_in_the_middle_of_an_action(self, absent):
        """The AI finishes the absent seat's own. For another seat's, the order waits."""
        with hosting("second-signal") as night:
            sockets, game = {seat: night.open(seat) for seat in ("p1", "p2")}, night.host.game
            until_asked(night, sockets, "p1", "dice")
            night.host.do("autopilot", absent)
            assert bool(game.plays(absent)) == (absent == "p2")
            until_asked(night, sockets, "p2" if absent == "p1" else "p1")
            assert game.plays(absent) == []


def test_two_seats_share_the_hosts_keyboard_while_a_third_is_elsewhere():
    with hosting("dead-weight", players=3, here=["p1", "p2"]) as night:
        host, remote, bot, covered, answered = night.host, night.open("p3"), BOTS["random"](1), set(), set()
        for _ in range(40):
            host.poll()
            while host.hand_over:
                host.take_over()
                covered.add(host.seat)
            question = host.game.question
            assert host.seat != "p3"
            assert remote.catch_up()["ask"] or host.ask
            assert bool(host.ask) == (question.seat != "p3")
            ids = [choice.id for choice in host.ask.choices] if host.ask else [one.id for one in question.options]
            picks = [pick for pick in bot.choose(question, host.game.view) if pick in ids] or ids[: question.min]
            (host if host.ask else remote).pick(*picks)
            answered.add(question.seat)
        assert (covered, answered) == ({"p1", "p2"}, {"p1", "p2", "p3"})


def test_the_host_can_sit_down_and_get_up():
    with hosting() as night:
        host = night.host
        assert (host.seat, host.ask, host.waiting_for) == ("table", None, ("p1", "p2"))
        host.do("here", "p1")
        assert (host.seat, host.ask.seat, host.waiting_for) == ("p1", "p1", ("p2",))
        host.do("elsewhere", "p1")
        assert (host.seat, host.ask) == ("table", None)


def test_when_the_host_loads_every_seat_follows_and_a_later_seat_loses_its_link():
    with hosting(players=1) as night:
        one, host = night.open("p1"), night.host
        host.command("save early")
        host.do("join", host.view.crew[1].id)
        two = night.open("p2")
        one.catch_up()
        one.request(command="wait")
        host.command("load early")
        assert "gone back" in one.text
        assert (one.update["view"]["turn"], list(one.update["seats"])) == (1, ["p1"])
        assert "withdrawn" in two.refusal()
        assert not any('"seat":"p1"' in message[:400] for message in two.received)
