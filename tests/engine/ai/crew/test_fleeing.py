"""Where the crew run to."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from engine.ai.crew.companions import choose_action
from engine.ai.crew.option_lookup import Menu
from engine.ai.crew.safe_routes import KnownMap
from engine.ai.crew.tactics import flee
from engine.core.prompts import Purpose
from engine.game.game import Game
from engine.loading.loader import load_text
from tests.engine.ai.options import option
from tests.ships import foe, ship, trigger


def test_someone_who_is_clear_does_not_run_back_toward_what_a_friend_can_see():
    apart = trigger("apart", "started", '{ move = "spine", who = "ben" }')
    adventure = load_text(ship(apart + foe("mess"), crew=("ana", "ben")))
    game = Game.new(adventure, seed=1, saveable=False)
    while game.question.kind != "turn":
        game.answer(game.question.options[-1].id)
    outlook = KnownMap(game.view(brief=True))
    assert (outlook.me.zone, outlook.danger) == ("berth", {"mess"})
    assert flee(outlook, Menu(game.question.options)).purpose is Purpose.WAIT


def fight_view(ana, ben, beast):
    """Ben's view of a fight, in which Ana leads and the beast is in sight."""
    game = Game.new(load_text(ship(foe("spine"), crew=("ana", "ben"), start="spine")), seed=1, saveable=False)
    view, zones = game.view(), {"ana": ana, "ben": ben}
    chart = ("berth", "spine", "mess", "hold", "plant", "keel")
    return replace(
        view,
        mode="combat",
        actor="ben",
        zone=ben,
        crew=tuple(replace(mate, zone=zones[mate.id], engaged=()) for mate in view.crew),
        contacts=tuple(replace(one, zone=beast) for one in view.contacts),
        zones=tuple(replace(view.zones[0], id=zone) for zone in chart),
        borders=tuple(replace(view.borders[0], between=pair, state="open") for pair in pairwise(chart)),
    )


def test_someone_who_has_got_well_away_stays_there():
    ways = Menu([option("move", zone="hold"), option("move", zone="keel"), option("wait")])
    assert flee(KnownMap(fight_view("hold", "plant", "spine")), ways).purpose is Purpose.WAIT


@pytest.mark.parametrize(
    ("leader", "purpose"), [("spine", Purpose.MOVE), ("berth", Purpose.SHUT), ("mess", Purpose.SHUT)]
)
def test_a_companion_shuts_a_door_on_a_creature_unless_their_leader_is_with_it(leader, purpose):
    options = [option("shut", zone="spine"), option("move", zone="spine"), option("wait")]
    assert choose_action(fight_view(leader, "mess", "spine"), options).purpose is purpose
