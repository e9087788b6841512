"""Someone who is up but has lost control is never the one who does a thing."""

import pytest

from engine.core.driver import advance
from engine.rulesets.year_zero.state import PanicState
from engine.stealth.detection import Contact, settle
from engine.world.gear import hand_over
from tests.engine.stealth.test_close_encounter import meet
from tests.harness import Play
from tests.ships import foe, ship


def go_catatonic(world, who):
    world.rules.ctx.sheet(world.actors[who]).panic = PanicState(15, "catatonic", world.state.turn + 5)


def hunted(crew, players):
    """Ana is catatonic in the berth, and a hunter is about to come in."""
    beast = foe("spine", behaviour="hunt", awareness="active")
    play = Play(ship("[director]\nenabled = false\n" + beast, crew=crew), players=players)
    with play.editing() as world:
        mind = world.actors["beast"].mind
        mind.lead, mind.heralded = "berth", True
        go_catatonic(world, "ana")
    return play


def test_the_next_who_can_act_leads_a_close_encounter():
    play = hunted(("ana", "ben"), [["ana", "ben"]])
    play.pick("wait")
    assert play.question.kind == "encounter"
    assert [(one.args["who"].id, one.args["others"]) for one in play.events("hid-from-hunter")] == [("ben", 0)]
    assert play.question.actor == "ben"


def test_there_is_no_close_encounter_if_nobody_can_act():
    play = hunted(("ana",), 1)
    said = [entry.phrase.key for entry in play.game.journal]
    assert "threatened" in said
    assert "encounter-began" not in said


def test_a_party_neither_creeps_nor_slips_out_with_one_who_cannot_move():
    play = meet("year-zero", players=1)
    with play.editing() as world:
        go_catatonic(world, "ben")
    assert {option.verb for option in play.question.options} == {"wait", "toss", "attack"}
    assert play.refusal("go:store") == "That would mean leaving Ben behind."


def test_gear_is_taken_from_one_who_cannot_hand_it_over():
    world = Play(ship(crew=("ana", "ben"))).world
    ana, ben = world.crew()
    hand_over(world, ben, ben.gear[0], ana)
    go_catatonic(world, "ben")
    hand_over(world, ben, ben.gear[0], ana)
    assert [(entry.phrase.key, entry.phrase.args["who"].id) for entry in world.log[-2:]] == [
        ("handed", "ben"),
        ("took-from", "ana"),
    ]


@pytest.mark.parametrize("hidden", [False, True])
def test_someone_catatonic_stays_unseen_only_if_already_hidden(hidden):
    play = Play(ship(foe("vault"))).dice("ana", *[6] * 20).dice("beast", *[2] * 20)
    world, (ana, beast) = play.world, (play.world.actors[id_] for id_ in ("ana", "beast"))
    go_catatonic(world, "ana")
    beast.zone, beast.hidden, ana.hidden = "berth", False, hidden
    advance(settle(world, Contact(beast, beast.mind, [ana], 0)))
    assert ("discovered" in play.kinds()) != hidden
