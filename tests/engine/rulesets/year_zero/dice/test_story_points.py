"""Story Points in front of other players."""

from engine.game.shared_screen import table_question, table_view
from tests.harness import Play
from tests.ships import ship, trigger

STORY = (
    '[acts.one]\ntitle = "One"\n[acts.two]\ntitle = "Two"\n'
    '[things.panel]\nname = "panel"\nzone = "berth"\ncheck = { skill = "comtech" }\n'
    '[things.bell]\nname = "bell"\nzone = "berth"\nsuccess = [{ story_points = 1 }]\n'
) + trigger("curtain", "turn-ended", '{ act = "two" }')


def begin(goal, players=2):
    members = {"ana": f'agenda = {{ act = "one", text = "Bide.", done_when = "{goal}" }}'}
    return Play(ship(STORY, crew=("ana", "ben"), members=members), players=players)


def failed_roll_in_act_two(goal, players=2):
    return begin(goal, players).pick(*["wait"] * players).dice("ana", 2, 2, 2, 2).pick("use:panel")


def shown_points(play):
    return [meter.value for meter in table_view(play.game).crew[0].sheet.meters if meter.id == "story-points"]


def test_whoever_could_have_earned_one_is_asked_alike():
    earned, unearned = (failed_roll_in_act_two(goal) for goal in ("turn == 1", "turn == 9"))
    offers = [[(one.id, one.label, one.merit) for one in table_question(p.game).options] for p in (earned, unearned)]
    assert offers[0] == offers[1]
    assert "story-point" in earned.options


def test_a_secret_one_is_spent_without_saying_how_many_are_left():
    play = failed_roll_in_act_two("turn == 1").pick("story-point")
    assert "Luck, or something like it, is with Ana: a Story Point is spent." in play.text("p2")
    assert "use:panel" in play.world.state.story.achieved


def test_one_who_has_none_may_still_push_and_is_not_offered_it_again():
    play = failed_roll_in_act_two("turn == 9").pick("story-point")
    assert "Ana has no Story Point to spend." in play.text()
    assert play.options == ["accept", "push"]


def test_a_lone_player_is_offered_one_only_if_they_have_it():
    assert "story-point" in failed_roll_in_act_two("turn == 1", players=1).options
    assert "story-point" not in failed_roll_in_act_two("turn == 9", players=1).options


def test_one_earned_in_the_open_is_known_to_all():
    play = begin("turn == 9").pick("use:bell")
    assert "Ana earns a Story Point." in play.text("p2")
    assert shown_points(play) == [1]
