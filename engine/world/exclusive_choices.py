"""Exclusive choices: a success at one of a choice's tasks closes the others."""

from engine.world.world import World


def is_closed(world: World, goal: str) -> bool:
    """Whether another task of the same choice has been done. `goal` is such as `use:lever`."""
    tasks = world.scenario.tasks
    choice = tasks[goal].choice
    done = world.state.story.achieved
    return choice is not None and any(
        other != goal and other in tasks and tasks[other].choice == choice for other in done
    )
