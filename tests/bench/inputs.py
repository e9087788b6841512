"""How many inputs a careful game takes: `make figures`, or `python -m tests.bench.inputs --help`.

The careful bot decides, and each line that a player would have to enter for it counts as one input. When the bot steps
toward its first objective, the line is `go to` that zone, and the bot is not asked again until the journey stops.
Items that are picked up one after another are one line (`take a and b`). Unless `--by-hand` is given, the first sweep
is typed as `always sweep`, the first door shut as `always shut doors`, a rest, a task or a repair as `keep on` doing
it, and a step away from a fight as `flee`.
There are no other standing answers or chained commands.
"""

import argparse
from collections import Counter
from dataclasses import replace

from engine import BulkheadError, Game, Purpose, load
from engine.ai.bots.strategies import BOTS
from engine.ai.crew.safe_routes import KnownMap
from ui.session import Session
from ui.session.commands.flight import next_step

MAX_INPUTS = 3000


def destination(question, picks, view, bot):
    """The zone of the first objective, if the bot is bound for it and the pick is the first of several steps there."""
    option = next((one for one in question.options if one.id in picks), None)
    if question.kind != "turn" or option.purpose is not Purpose.MOVE:
        return None
    goal = next((aim.zone for aim in view.objectives if aim.state == "open" and not aim.optional and aim.zone), None)
    if not hasattr(bot, "planner") or bot.planner.bound_for != goal:
        return None
    route = KnownMap(view).route(lambda zone: zone == goal) or []
    return goal if len(route) > 1 and route[0] == option.zone else None


def enter(session, bot, inputs, *, by_hand=False):
    """Gives the session one input for what the bot decides, and returns its kind. `inputs` counts those so far."""
    question = session.game.question
    if inputs["turn:shut"] and question.kind == "turn" and not by_hand:  # the standing order sees to those
        question = replace(question, options=tuple(one for one in question.options if one.verb != "shut"))
    picks = bot.choose(question, session.game.view)
    kind = f"{question.kind}:{picks[0].partition(':')[0] if picks else ''}"
    if goal := destination(question, picks, session.game.view(), bot):
        try:
            session.travel(goal)
        except BulkheadError:  # it would go round a danger, by a way that is barred
            session.pick(*picks)
        return "travel"
    if is_flight(session, picks) and not by_hand:
        session.command(word_for(session, "parser-flee"))
        return "flee"
    if kind in ("turn:rest", "turn:use", "turn:repair") and not by_hand:
        try:
            session.command(f"{word_for(session, 'parser-keep-on')} {picks[0]}")
        except BulkheadError:  # it cannot fail, so there is nothing to repeat
            session.pick(*picks)
    elif kind == "turn:shut" and not by_hand:
        session.command(f"{word_for(session, 'command-always')} {word_for(session, 'parser-shut-doors')}")
    elif kind == "turn:ping" and not (by_hand or inputs[kind]):
        session.command(f"{word_for(session, 'command-always')} ping")
    else:
        session.pick(*picks)
    return kind


def is_flight(session, picks):
    step = next_step(session.client)
    return step is not None and step.purpose is not Purpose.WAIT and [step.id] == list(picks)


def word_for(session, key):
    return session.narrator.catalogue.format(key, {}).partition(",")[0]


def play(adventure, seed, *, by_hand):
    """The inputs by kind, the Turns played, and whether the game was won."""
    session, bot, inputs = Session.around(Game.new(adventure, seed=seed), "en"), BOTS["careful"](seed), Counter()
    last = ""
    while session.game.question and inputs.total() < MAX_INPUTS:
        kind = enter(session, bot, inputs, by_hand=by_hand)
        inputs[kind] += not kind == last == "turn:take"
        last = kind
    result = session.game.result
    return inputs, session.game.view().turn, bool(result and result.outcome == "win")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenario", default="dead-weight")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=9000, help="the first of the seeds")
    parser.add_argument("--detail", action="store_true", help="count the inputs by question and answer too")
    parser.add_argument("--by-hand", action="store_true", help="type every sweep, and every step of a job or a flight")
    options = parser.parse_args()
    adventure, count = load(options.scenario), options.games
    games = (play(adventure, options.seed + game, by_hand=options.by_hand) for game in range(count))
    kinds, turns, wins = zip(*games, strict=True)
    inputs = sum(kinds, Counter())
    print(
        f"{options.scenario}, {count} careful games: {inputs.total() / count:.1f} inputs a game, "
        f"{inputs.total() / sum(turns):.2f} a Turn, {sum(turns) / count:.1f} Turns, {sum(wins)} won"
    )
    for kind, number in inputs.most_common() if options.detail else ():
        print(f"  {kind:24}{number / count:6.1f}")


if __name__ == "__main__":
    main()
