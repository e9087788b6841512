"""What is told, and who is asked, when the crew and an enemy meet."""

from itertools import pairwise

import pytest

from engine.core.driver import advance
from engine.game.game import Game
from engine.loading.loader import load_text
from engine.stealth.fight_start_and_end import open_fight
from engine.world.actors import kill
from engine.world.noise import make_noise
from tests.ships import SHEETS, foe, ship

UNNOTICED = {"slipped-by", "passed-over"}


@pytest.mark.parametrize("ruleset", SHEETS)
@pytest.mark.parametrize("over", [True, False])
def test_only_a_fight_that_goes_on_is_offered_to_those_who_hear_it(start, ruleset, over):
    play = start(ship(foe("vault", ruleset=ruleset), ruleset=ruleset, crew=("ana", "bo")), players=2)
    with play.editing() as world:
        ana, beast = world.actors["ana"], world.actors["beast"]
        ana.zone = beast.zone = "spine"
        assert advance(open_fight(world, [ana, beast])) is None
        make_noise(world, "spine", "loud", "shots", ana)
        assert world.state.fight.heard == ["bo"]
        if over:
            kill(world, beast, "shot")
    assert (play.question.kind == "join") != over
    assert (play.world.state.fight is None) == over


@pytest.mark.parametrize("ruleset", SHEETS)
@pytest.mark.parametrize("pack", [1, 2])
def test_an_enemy_that_has_found_the_crew_is_never_then_said_not_to_notice_them(ruleset, pack):
    hunters = "".join(
        foe("mess", "searches = 0", id_=f"beast{n}", ruleset=ruleset, behaviour="hunt", awareness="active")
        for n in range(pack)
    )
    adventure, after = load_text(ship(hunters, ruleset=ruleset, start="mess")), set()
    for seed in range(20):
        game = Game.new(adventure, seed=seed)
        while game.question and game.question.kind != "action" and game.view().turn < 4:
            ids = [option.id for option in game.question.options]
            game.answer("hide" if "hide" in ids else ids[-1])
        kinds = [entry.phrase.key for entry in game.journal]
        kinds = [kind for kind in kinds if kind in ("discovered", "lost-track", "fight-began", *UNNOTICED)]
        after |= {then for first, then in pairwise(kinds) if first == "discovered"}
    assert "lost-track" in after
    assert not after & UNNOTICED
