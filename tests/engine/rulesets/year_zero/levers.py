"""Things that set off scenario effects, so that a test can have anything befall the crew through a public prompt."""

from functools import cache

from tests.engine.rulesets.year_zero.rig import scene

WITH_BO = 'crew.bo.zone = "hall"\n'


@cache
def rigged(toml="", **levers):
    """The rig, where picking `use:x` in the hall runs the effects `x`, and takes no time."""
    things = (
        f'things.{id_} = {{ name = "{id_}", zone = "hall", quick = true, repeat = "always", success = [{effects}] }}'
        for id_, effects in levers.items()
    )
    return scene("\n".join([*things, toml]))


def trial(skill):
    """`use:<skill>` is a plain roll of that skill."""
    return (
        f'things.{skill} = {{ name = "{skill}", zone = "hall", quick = true, repeat = "always", retry = true, '
        f'check = {{ skill = "{skill}" }} }}\n'
    )


def pool(play, id_):
    """The base dice that an option says it will roll."""
    return play.option(id_).odds().pool.args["base"]


def told(play, kind, field, seat="p1"):
    """One field of each event of a kind. A noun is given by its id."""
    values = [event.args[field] for event in play.events(kind, seat)]
    return [getattr(value, "id", value) for value in values]


def wait_until(play, turn):
    """Let Turns pass, with no other choice to make, until this one is under way."""
    while play.table.state.turn < turn:
        play.pick("wait")
    assert play.table.state.turn == turn
    return play
