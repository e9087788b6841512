"""An author's vote."""

import pytest

from tests.harness import Play
from tests.ships import DEADLINE, ship, trigger

VOTE = '{ vote = "plan", text = "Cut the tow?", among = { cut = "Cut it", keep = "Keep it", ask = "Call home" }%s }'


def council(players, more="", seed=1):
    story = '[vars]\nplan = "none"\n' + trigger("council", "started", VOTE % more) + DEADLINE
    return Play(ship(story, crew=("ana", "ben", "cy")), players=players, seed=seed)


@pytest.mark.parametrize(("votes", "result"), [("cut keep keep", "keep"), ("ask ask", "ask"), ("cut", "cut")])
def test_the_most_votes_win(votes, result):
    play = council(len(votes.split())).pick(*(f"answer:{vote}" for vote in votes.split()))
    assert play.world.state.story.vars["plan"] == result
    assert bool(play.events("vote-carried")) == (" " in votes)


def test_a_tie_is_drawn_by_lot_among_the_tied_answers():
    plays = [council(2, seed=seed).pick("answer:keep", "answer:cut") for seed in range(8)]
    assert {play.world.state.story.vars["plan"] for play in plays} == {"keep", "cut"}
    assert "drawn by lot" in plays[0].text()


def test_nothing_is_told_until_all_have_voted():
    assert council(3).pick("answer:cut", "answer:keep").events(seat="p3") == []


@pytest.mark.parametrize(("more", "line"), [("", "Keep it: 2 (Ben and Cy)."), (", secret = true", "Keep it: 2.\n")])
def test_a_secret_ballot_gives_only_the_totals(more, line):
    assert line in council(3, more).pick("answer:cut", "answer:keep", "answer:keep").text()
