"""Sets up people and fights on the test ship, and reads the story that comes of them."""

from engine.core.driver import advance
from engine.narration.narrator import Narrator
from engine.narration.storyteller import Storyteller
from engine.stealth.fight_start_and_end import end_fight
from engine.world.state import Fight

GUARD = {"year-zero": "guard", "2d20": "sentry"}


def person(id_, zone, ruleset="year-zero", extra=""):
    kind = f'like = "{GUARD[ruleset]}"\nchallenge.enabled = false'
    return f'\n[npcs.{id_}]\n{kind}\nname = "{id_}"\nzone = "{zone}"\n{extra}\n'


def fight_out(world, *ids):
    world.state.fight = Fight(list(ids))
    advance(end_fight(world))


def page(play):
    entries = [entry for entry in play.world.log if entry.audience]
    return " ".join(line.text for line in Storyteller(Narrator("en", play.adventure), play.adventure).tell(entries))
