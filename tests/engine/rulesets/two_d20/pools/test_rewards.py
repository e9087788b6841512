from engine.game.shared_screen import table_question, table_view
from tests.harness import Play
from tests.ships import ship, trigger

ACTS = '[acts.one]\ntitle = "One"\n[acts.two]\ntitle = "Two"\n' + trigger("curtain", "turn-ended", '{ act = "two" }')
AGENDA = 'agenda = { act = "one", text = "Bide.", done_when = "turn == 1" }'


def act_two(players, who="ana"):
    scenario = ship(ACTS, ruleset="2d20", crew=("ana", "ben"), members={who: AGENDA})
    return Play(scenario, players=players).pick(*["wait"] * players)


def shown(play):
    sheets = [mate.sheet for mate in table_view(play.game).crew]
    return [meter.value for sheet in sheets for meter in sheet.meters if meter.id == "determination"]


def test_determination_from_an_agenda_is_secret_until_it_is_claimed():
    play = act_two(players=2)
    assert "Determination" in play.text("p1")
    assert "Determination" not in play.text("p2")
    assert "claim" not in [option.id for option in table_question(play.game).options]
    assert shown(play) == [1, 1]
    assert shown(play.pick("claim")) == [2, 1]
    assert "claim" not in play.options


def test_a_lone_player_gains_it_at_once():
    assert shown(act_two(players=1)) == [2, 1]


def test_a_companion_keeps_it_quiet_until_they_have_no_other():
    play = act_two(players=1, who="ben")
    assert shown(play) == [1, 1]
    with play.editing() as world:
        world.rules.ctx.sheet(world.actors["ben"]).determination = 0
    assert "Ben gains Determination" in play.pick("wait").text()
