"""The questions that other seats can already think about, while the game waits for one seat's answer."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from engine.core import Question, SeatId
from engine.game.game import Game
from engine.stealth.crew_actions import turn_prompt
from engine.stealth.groups import groups_to_move
from engine.stealth.outside_the_fight import groups_outside_fight
from engine.stealth.standing_orders import FOLLOWING as FOLLOWING, follower_prompt
from engine.world.world import World


def upcoming_questions(game: Game, seats: Collection[SeatId]) -> dict[SeatId, Question]:
    """At most one for each of these seats, and none for the seat that is being asked. This changes nothing."""
    world, asked = game.truth, game.question
    if asked is None or not (wanted := {*seats} - {asked.seat}):
        return {}
    if asked.also_for:
        voters = (world.actors[id_] for id_ in asked.also_for)
        return {one.seat: replace(asked, seat=one.seat, actor=one.id) for one in voters if one.seat in wanted}
    return dict(_stealth_questions(world, wanted))


def _stealth_questions(world: World, wanted: set[SeatId]) -> Iterator[tuple[SeatId, Question]]:
    state = world.state
    if state.story.ending or not (state.fight or state.stage == "crew"):
        return
    groups = groups_outside_fight(world) if state.fight else list(groups_to_move(world))
    for group in groups:
        if (seat := group[0].seat) in wanted and world.is_played(group[0]) and not group[0].plan:
            wanted.remove(seat)
            yield seat, turn_prompt(world, group).put_to(seat, 0)
    for leader, *followers in () if state.fight else groups:
        for mate in followers:
            if (seat := mate.seat) in wanted and seat != leader.seat and world.is_played(mate):
                wanted.remove(seat)
                yield seat, follower_prompt(mate, leader).put_to(seat, 0)
