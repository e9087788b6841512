"""The search against the game itself: on small random scenarios, every state is also found by playing."""

import random

import pytest

from engine.authoring.check.dead_ends.budget import DEFAULT_STEPS
from engine.authoring.check.dead_ends.findings import find_dead_ends
from engine.game.game import Game
from engine.loading.loader import load_text
from engine.loading.validation.introspection import Parts
from engine.world.pathfinding import reachable
from tests.drafts import HEAD

ZONES, ITEMS, FLAGS, THINGS = ["a", "b", "c"], ["key", "rod"], ["x", "y"], ["p", "q", "r"]


def made_up(seed):
    rng = random.Random(seed)

    def test():
        flag, item, thing = rng.choice(FLAGS), rng.choice(ITEMS), rng.choice(THINGS)
        return rng.choice([flag, f"not {flag}", f"has('{item}')", f"used('{thing}')"])

    def when(key="when"):
        condition = rng.choice([test(), f"{test()} or {test()}"])
        return f'{key} = "{condition}"' if rng.random() < 0.35 else ""

    def effects():
        flag = f'set = "{rng.choice(FLAGS)}", to = {rng.choice(["true", "true", "false"])}'
        choices = [flag, flag, f'take = "{rng.choice(ITEMS)}"', f'move = "{rng.choice(ZONES)}"']
        return ", ".join(f"{{ {', '.join(filter(None, [one, when()]))} }}" for one in rng.sample(choices, 2))

    lines = [
        HEAD,
        "[vars]\nx = false\ny = false",
        '[crew.ada]\nname = "Ada"\nzone = "a"\n[endings.away]\noutcome = "win"',
    ]
    lying = {item: rng.choice(ZONES) for item in ITEMS}
    lines += (f'[zones.{id_}]\nname = "room"\nitems = {[one for one in ITEMS if lying[one] == id_]}' for id_ in ZONES)
    lines += (f'[items.{id_}]\nname = "item"' for id_ in ITEMS)
    lines += (f"[[borders]]\nbetween = {pair}\n{when('opens_when')}" for pair in (["a", "b"], ["b", "c"]))
    for id_ in THINGS:
        repeat = rng.choice(["once", "once", "always"])
        lines += [f'[things.{id_}]\nname = "thing"\nzone = "{rng.choice(ZONES)}"\nrepeat = "{repeat}"', when()]
        lines.append(f"success = [{effects()}]")
    moment = rng.choice(['on = "entered"\nzone = "c"', 'on = "used"\nthing = "p"', 'on = "changed"\nvar = "x"'])
    lines.append(f'[triggers.t]\n{moment}\nrepeat = "once"\n{when()}\ndo = [{effects()}]')
    lines.append(f'[things.exit]\nname = "exit"\nzone = "{rng.choice(ZONES)}"\nwhen = "{test()} and {test()}"')
    return load_text("\n".join([*lines, 'success = [{ end = "away" }]']))


def story_state(game):
    state, ada = game.truth.state, game.truth.actors["ada"]
    floors = sorted(gear.kind for floor in state.floors.values() for gear in floor)
    parts = state.story.vars, sorted(state.story.achieved), sorted(state.story.fired), floors
    return "won" if game.result else repr((ada.zone, sorted(gear.kind for gear in ada.gear), parts))


def played_out(adventure):
    """The first state, and where each option leads from each state."""
    first = Game.new(adventure, seed=1)
    games, moves = [first], {story_state(first): {}}
    for game in games:
        here = story_state(game)
        for option in game.question.options if game.question else ():
            if option.verb in ("go", "use", "take"):
                after = Game.resume(adventure, game.progress, list(game.journal))
                after.answer(option.id)
                moves[here][option.id] = state = story_state(after)
                if state not in moves:
                    if after.question and after.truth.state.turn == game.truth.state.turn:
                        after.answer("wait")  # so that it is explored from the start of a Turn
                    moves[state] = {}
                    games.append(after)
    return story_state(first), moves


def compare(seed):
    """Whether play finds that it cannot be won, or has a dead end; and the codes that the search gives."""
    adventure = made_up(seed)
    start, moves = played_out(adventure)
    dead = {state for state in moves if "won" not in reachable(state, lambda one: moves[one].values())}
    faults = find_dead_ends(adventure, Parts(adventure.scenario), DEFAULT_STEPS).faults
    return "unwinnable" if start in dead else "dead-end" if dead else "sound", {fault.code for fault in faults}


@pytest.mark.parametrize("seeds", [range(25), pytest.param(range(25, 600), marks=pytest.mark.soak)], ids=str)
def test_it_raises_no_false_alarm_and_misses_little(seeds):
    results = {seed: compare(seed) for seed in seeds}
    allowed = {"sound": set(), "dead-end": {"dead-end"}, "unwinnable": {"dead-end", "unwinnable"}}
    assert [seed for seed, (real, codes) in results.items() if not codes <= allowed[real]] == []
    caught = [bool(codes) for real, codes in results.values() if real != "sound"]
    assert sum(caught) >= 0.9 * len(caught) > 0
