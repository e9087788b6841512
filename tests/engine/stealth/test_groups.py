import pytest

from engine.core.errors import AnswerError, BulkheadError
from engine.world.actors import kill, knock_out
from tests.ships import ship

PAIR = ("ana", "ben")


def places(play):
    return [mate.zone for mate in play.view.crew]


def test_companions_follow_without_being_asked(start):
    play = start(ship(crew=PAIR)).pick("go:spine", "go:mess")
    assert (places(play), play.view.turn, play.question.actor) == (["mess", "mess"], 2, "ana")


def test_a_companion_stays_when_told_and_catches_up_when_called(start):
    play = start(ship(crew=PAIR)).pick("stay:ben", "go:spine", "go:mess")
    assert places(play) == ["mess", "berth"]
    assert places(play.pick("follow:ben", "wait")) == ["mess", "mess"]


def test_a_companion_goes_where_they_are_sent(start):
    play = start(ship(crew=PAIR)).pick("send:ben", "go:spine", "wait")
    assert places(play) == ["berth", "spine"]


def test_seats_take_turns_and_count_their_own_questions(start):
    play, asked = start(ship(crew=PAIR), players=2), []
    for pick in ("go:spine", "wait", "wait", "wait"):
        asked.append((play.question.seat, play.question.id))
        play.pick(pick)
    assert asked == [("p1", 1), ("p1", 2), ("p2", 1), ("p1", 3)]


def test_players_can_move_as_one_group_and_part_again(start):
    play = start(ship(crew=PAIR), players=2).pick("accompany:ben", "go:spine")
    assert (places(play), play.question.seat) == (["spine", "spine"], "p2")
    assert play.pick("split:ana").question.seat == "p1"


def test_more_players_than_crew_is_refused(start):
    with pytest.raises(BulkheadError, match="error-players"):
        start(ship(crew=PAIR), players=3)


def test_a_player_carries_on_as_a_survivor(start):
    play = start(ship(crew=PAIR))
    with play.editing() as world:
        kill(world, world.actors["ana"], "test")
    assert (play.question.actor, play.game.plays("p1")) == ("ben", ["ben"])


def test_a_player_who_is_down_plays_a_companion_meanwhile(start):
    play = start(ship(crew=PAIR))
    with play.editing() as world:
        knock_out(world, world.actors["ana"])
    assert (play.question.actor, play.game.plays("p1")) == ("ben", ["ana"])


def test_the_game_is_lost_with_the_last_of_the_crew(start):
    play = start(ship())
    with play.editing() as world:
        kill(world, world.actors["ana"], "test")
    assert (play.game.result.ending, play.game.result.outcome) == ("all-dead", "loss")


def test_a_player_can_join_and_leave(start):
    play = start(ship(crew=PAIR))
    play.game.reseat("ben", "p2")
    assert play.pick("wait").question.seat == "p2"
    play.game.reseat("ben", None)
    assert places(play.pick("go:spine")) == ["spine", "spine"]
    with pytest.raises(AnswerError, match="error-last-player"):
        play.game.reseat("ana", None)


def test_without_radios_a_seat_learns_only_what_its_own_crew_see(start):
    play = start(ship("[rules]\nradio = false", crew=PAIR), players=2).pick("go:spine", "go:mess")
    assert [zone.id for zone in play.game.view("p2").zones] == ["berth", "spine"]
    assert "mess" not in play.text("p2")


def test_a_companion_slips_off_to_follow_an_agenda_and_speaks_in_character(start):
    own = """agenda = { text = "Look.", reach = "spine", done_when = "visited('spine')" }
        lines.errand = ["One minute."]"""
    play = start(ship(crew=PAIR, members={"ben": own}))
    assert 'Ben: "One minute."' in play.text()
    assert (places(play.pick("wait")), play.world.actors["ben"].zone) == (["berth"], "spine")  # nobody knows where
    assert places(play.pick("wait")) == ["berth", "berth"]


def test_hurrying_covers_as_many_more_zones_as_the_rule_set_says(start):
    moves = {rules: start(ship(ruleset=rules)).pick("hurry").view.moves for rules in ("year-zero", "2d20")}
    assert moves == {"year-zero": 2, "2d20": 3}


def test_crew_who_follow_each_other_in_a_ring_still_have_a_leader(start):
    play = start(ship(crew=("ana", "ben", "cy")))
    with play.editing() as world:
        world.actors["ana"].leader = "ben"
    assert play.question.actor == "ana"
    assert {mate.zone for mate in play.pick("go:spine").world.crew()} == {"spine"}


def test_three_who_act_together_are_the_group_and_open_the_sentence_with_a_capital(start):
    play = start(ship(crew=("ana", "ben", "cy"), zones={"berth": 'hiding = "there, under a bunk"'}))
    assert play.pick("hide").text().startswith("The group hides there, under a bunk.")
