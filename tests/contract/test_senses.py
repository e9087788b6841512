"""Change only what an enemy has not sensed, and all that it does and learns stays the same.

The Director gives no hint in what is compared. What the story seals or opens counts as part of the deck plan.
"""

from random import Random

import msgspec
import pytest

from engine.ai.bots.strategies import BOTS
from engine.ai.enemies import combat, mind, movement, routes
from engine.core.phrases import Noun
from engine.game.game import Game
from engine.loading.loader import load_text
from engine.rulesets.registry import RULESETS
from engine.world import doors
from engine.world.enemy_learning import experience
from engine.world.hunt_state import Scent
from engine.world.systems.state import BadAir
from tests.contract.games import GAMES, adventure, sampled
from tests.engine.ai.options import option
from tests.ships import DEADLINE, foe, ship

NO_DIRECTOR = "[director]\nenabled = false\n"


def decisions(world, npc):
    """Its step, its pace, its action in a fight and its whole mind: as it is, and then with nothing to go on."""
    menu = [option("wait"), *(option("move", zone=zone) for zone in world.zone_map.exits[npc.zone])]
    made, npc.mind.heralded = [], True
    for _ in range(2):
        npc.moves = npc.pace
        movement.begin_go(world, npc, npc.mind)
        made += movement.next_zone(world, npc, npc.mind), npc.moves
        made += combat.choose_action(world, npc, npc.mind, menu).id, msgspec.json.encode(npc.mind)
        movement.lose_trail(world, npc.mind)
        npc.mind.withdrawing = npc.mind.searching = 0
    return made


def scramble_the_unsensed(world, npc):
    """Moves the crew, rewrites their trail, and changes the doors and the air, wherever it cannot sense them."""
    fittings = world.zone_map.wiring.fittings if "cameras" in world.nature(npc).uses else {}
    sensed = {*world.zone_map.sight(npc.zone), *(zone for zone in fittings if "camera" in fittings[zone])}
    state, zones = world.state, [zone for zone in world.scenario.zones if zone not in sensed]
    for number, mate in enumerate(world.crew()):
        if mate.zone in zones:
            mate.zone, mate.hidden, mate.gear = zones[(state.turn + number) % len(zones)], not mate.hidden, []
    for zone, exits in world.zone_map.exits.items():
        if zone != npc.zone and exits:
            state.scents[zone] = Scent(next(iter(exits)), state.turn, 1)
    state.crossings |= {border.id: 9 for border in world.scenario.borders if npc.zone not in border.between}
    for border in world.scenario.borders:
        if border.is_door and npc.zone not in border.between:
            world.door(border).state = "open" if doors.is_fastened(world, border) else "welded"
    far = [zone for zone in zones if zone not in world.zone_map.exits[npc.zone]]
    near_air = {zone: air for zone, air in state.systems.air.items() if zone not in far}
    state.systems.air = near_air | {zone: BadAir("fire") for zone in far if zone not in state.systems.air}


@pytest.mark.parametrize("name", GAMES)
def test_an_enemy_decides_the_same_wherever_the_unsensed_crew_are_and_have_been(name):
    game, compared = Game.new(adventure(name), seed=4), 0
    for picks, due in sampled(game, "careful", 4):
        enemies = [npc.id for npc in game.truth.npcs() if npc.mind and npc.mind.active and npc.side == "hostile"]
        for id_ in enemies[:2] if due and game.question.kind == "turn" else ():
            honest, changed = (Game.resume(game.adventure, game.progress, game.journal).truth for _ in range(2))
            scramble_the_unsensed(changed, changed.actors[id_])
            assert decisions(changed, changed.actors[id_]) == decisions(honest, honest.actors[id_])
            compared += 1
        game.answer(*picks)
    assert compared


def its_side_of_the_story(ruleset, seed, busy):
    """Ana is hunted. Ben and Cy are out of its reach, and either wait or try everything that teaches a habit."""
    hunter = foe("hold", ruleset=ruleset, behaviour="hunt", awareness="active")
    gear = dict.fromkeys(("ben", "cy"), 'gear = ["bell", "bell", "bell"]')
    extra = DEADLINE + NO_DIRECTOR + hunter + '[items.bell]\nname = "bell"\nlure = true\n'
    text = ship(extra, ruleset=ruleset, crew=("ana", "ben", "cy"), members=gear)
    for name in ("Ben", "Cy"):
        text = text.replace(f'"{name}"\nzone = "berth"', f'"{name}"\nzone = "vault"')
    game, ana, others = Game.new(load_text(text), seed=seed, players=3), Random(seed), Random(seed + 1)
    minds = {}
    while (question := game.question) and game.truth.actors["ana"].alive:
        minds[game.truth.state.turn] = msgspec.json.encode(game.truth.actors["beast"].mind.memory)
        quiet = [one.id for one in question.options if one.verb in ("go", "toss", "hide", "shut", "open", "wait")]
        if question.actor == "ana" and question.kind == "turn":
            game.answer(ana.choice(quiet))
        elif question.kind == "turn":
            game.answer(others.choice(quiet) if busy else "wait")
        else:
            game.answer(*BOTS["careful"](seed).choose(question, game.view))
    its_own = [entry.phrase for entry in game.journal if entry.phrase.args.get("who") == Noun("actors", "beast")]
    return [phrase for phrase in its_own if phrase.key in ("mind-changed", "experienced", "habit-changed")], minds


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("ruleset", RULESETS)
def test_what_the_crew_do_out_of_its_reach_changes_nothing_that_it_does_or_learns(ruleset, seed):
    thoughts, minds = its_side_of_the_story(ruleset, seed, busy=False)
    assert (thoughts, minds) == its_side_of_the_story(ruleset, seed, busy=True)
    assert len(thoughts) > 1


def prowl_toward_the_crew(patch):
    def urge(world, npc, own):
        return mind.Intent("stalking", 11, "scent", world.crew()[-1].zone)

    patch.setattr(mind, "URGES", (*mind.URGES, urge))


def smell_every_door(patch):
    patch.setattr(movement, "sniff", lambda world, npc, own: own.memory.crossings.update(world.state.crossings))


def chase_the_unseen(patch):
    def pursue(world, npc, own, menu):
        return combat._move_toward(world, npc, world.crew()[0].zone, menu)

    patch.setattr(combat, "_pursue", pursue)


def know_every_door(patch):
    patch.setattr(
        routes,
        "note_doors",
        lambda world, npc: {one.id: doors.is_fastened(world, one) for one in world.scenario.borders},
    )


@pytest.mark.parametrize("cheat", [prowl_toward_the_crew, smell_every_door, chase_the_unseen, know_every_door])
def test_an_enemy_that_acts_on_what_it_has_not_sensed_is_caught(monkeypatch, cheat):
    name = "dead-weight" if cheat is know_every_door else "hunt/year-zero"  # only a ship with loops has a way round
    cheat(monkeypatch)
    with pytest.raises(AssertionError, match="At index"):
        test_an_enemy_decides_the_same_wherever_the_unsensed_crew_are_and_have_been(name)


def test_an_enemy_that_learns_from_a_door_out_of_its_reach_is_caught(monkeypatch):
    def set_door(world, *args, honest=doors.set_door, **keywords):
        honest(world, *args, **keywords)
        experience(world, world.actors["beast"], "shut-door")

    monkeypatch.setattr(doors, "set_door", set_door)
    with pytest.raises(AssertionError, match="At index"):
        test_what_the_crew_do_out_of_its_reach_changes_nothing_that_it_does_or_learns("year-zero", 0)
