"""Seats on screens of their own decide at the same time."""

from itertools import permutations

import pytest

from engine.loading.loader import load_text
from engine.rulesets.registry import RULESETS
from tests.ships import DEADLINE, foe, ship, trigger
from tests.ui.net.hosts import hosting

SEATS = ("p1", "p2", "p3")
CREW = ("ana", "ben", "cy")
KEY = '[items.key]\nname = "key"\n' + trigger("lay", "started", '{ place = "key", zone = "berth" }')


def story(extra="", ruleset="year-zero"):
    return load_text(ship(extra + KEY + DEADLINE, ruleset=ruleset, crew=CREW))


def seated(night):
    return [night.open(seat) for seat in SEATS]


def offered(socket):
    return {choice["id"]: choice["number"] for choice in socket.catch_up()["ask"]["choices"]}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_same_answers_make_the_same_game_in_whatever_order_they_arrive(ruleset):
    moves = [("go:spine", "go:spine", "hide"), ("go:mess", "wait", None), ("search", "go:berth", "go:spine")]
    journals, adventure = [], story(ruleset=ruleset)
    for order in permutations(range(3)):
        with hosting(adventure, players=3) as night:
            sockets = seated(night)
            for picks in moves[:2]:
                ids = [(socket.catch_up()["ask"] or {}).get("id") for socket in sockets]
                for at in (at for at in order if picks[at]):
                    assert sockets[at].request(id=ids[at], pick=[picks[at]])["acted"]
            journals.append(list(night.host.game.journal))
            assert [mate["zone"] for mate in sockets[0].catch_up()["view"]["crew"]] == ["mess", "spine", "berth"]
    assert all(journal == journals[0] for journal in journals)


def test_everyone_sees_who_is_still_deciding_and_an_answer_can_be_taken_back():
    with hosting(story(), players=3) as night:
        one, two, _ = seated(night)
        table = night.open("table")
        two.request(command="hide")
        assert (two.update["ask"], one.catch_up()["waiting_for"]) == (None, ["p3"])
        assert table.catch_up()["waiting_for"] == ["p1", "p3"]
        two.request(command="undo")
        one.pick("hide")
        assert (night.host.game.question.seat, one.update["waiting_for"]) == ("p2", ["p2", "p3"])


def test_another_players_move_changes_neither_the_id_nor_the_numbers_of_a_question():
    with hosting(story(), players=3) as night:
        one, two, _ = seated(night)
        before, id_ = offered(two), two.update["ask"]["id"]
        one.pick("take:key")
        one.pick("go:spine")
        after = offered(two)
        assert (two.update["ask"]["id"], "take:key" in before, "take:key" in after) == (id_, True, False)
        assert all(before.get(option, number) == number for option, number in after.items())


def test_the_first_in_order_gets_what_two_reach_for_and_the_other_chooses_again():
    with hosting(story(), players=3) as night:
        one, two, _ = seated(night)
        two.pick("take:key")
        one.catch_up()
        one.pick("take:key")
        one.pick("hide")
        assert "too late" in two.text
        assert two.update["ask"]
        assert night.host.game.truth.actors["ana"].carries("key")


def test_danger_gives_a_held_answer_back():
    with hosting(story(foe("spine", behaviour="guard")), players=3) as night:
        one, _, three = seated(night)
        three.pick("wait")
        one.pick("peek:spine")
        assert "Things have changed" in three.text
        assert night.host.game.truth.actors["cy"].moves != 0 or night.host.game.truth.state.fight


def test_always_shut_doors_holds_for_an_answer_given_early():
    console = '[things.console]\nname = "console"\nzone = "spine"\ntext = "It hums."\n'
    adventure = load_text(ship(console + foe("hold", behaviour="wander"), crew=CREW[:2], start="spine"))
    with hosting(adventure, players=2) as night:
        one, two = night.open("p1"), night.open("p2")
        two.request(command="always shut doors")
        one.catch_up()
        one.pick("open:store")
        night.host.game.truth.actors["beast"].moved = True
        one.pick("ping")
        two.catch_up()
        assert two.pick("examine:console")["acted"]
        one.catch_up()
        one.pick("wait")
        changes = [entry.phrase.args for entry in night.host.game.journal if entry.phrase.key == "door-changed"]
        assert [(args["who"].id, args["change"]) for args in changes] == [("ana", "open"), ("ben", "shut")]


def test_a_follower_can_take_the_lead_or_leave_at_any_stop_and_holds_nobody_up():
    with hosting(story(), players=3) as night:
        one, two, three = seated(night)
        one.pick("accompany:ben")
        assert (one.update["ask"]["kind"], three.catch_up()["waiting_for"]) == ("following", ["p2"])
        one.pick("along")
        three.pick("wait")
        two.catch_up()
        two.pick("go:spine")
        assert "is with Ben" in one.catch_up()["ask"]["text"]
        one.request(command="take the lead")
        assert (one.update["ask"]["kind"], two.catch_up()["ask"]["kind"]) == ("turn", "following")
        two.request(command="leave the group")
        one.catch_up()
        one.pick("go:mess")
        assert [night.host.game.truth.actors[id_].zone for id_ in CREW] == ["mess", "spine", "berth"]


@pytest.mark.parametrize("secret", ["whisper ben It was Cy.", "pocket key", "in secret"])
def test_a_secret_changes_no_byte_sent_to_a_third_seat_or_the_table(secret):
    def overheard(lines):
        with hosting(story(), players=3) as night:
            night.host.game.truth.rules.chance_of_noticing = lambda *_: 0
            (one, two, three), table = seated(night), night.open("table")
            for line in lines:
                assert (one if line.startswith("whisper") else two).request(command=line)["type"] == "reply"
            for socket in (one, two):
                socket.request(command="hide")
            three.catch_up(), table.catch_up()
            return three.received, table.received

    assert overheard([secret]) == overheard([])


def test_everyone_votes_at_once_and_can_speak_meanwhile():
    vote = '{ vote = "plan", text = "Cut the tow?", among = { cut = "Cut it", keep = "Keep it" } }'
    with hosting(story('[vars]\nplan = "none"\n' + trigger("council", "started", vote)), players=3) as night:
        (one, two, three), table = seated(night), night.open("table")
        three.request(command="keep it")
        three.request(command="say Trust me.")
        two.pick("answer:keep")
        assert table.catch_up()["waiting_for"] == ["p1"]
        one.pick("answer:cut")
        assert "Player 3 (Cy): Trust me." in table.text
        assert "The crew decide: Keep it" in table.text


def test_a_player_can_go_along_with_one_who_moves_before_them():
    with hosting(story(), players=3) as night:
        one, two, three = seated(night)
        two.pick("accompany:ana")
        three.pick("wait")
        one.request(command="go to spine")
        one.request(command="go to mess")
        assert [night.host.game.truth.actors[id_].zone for id_ in CREW] == ["mess", "mess", "berth"]
