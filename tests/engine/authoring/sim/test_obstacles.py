"""What is said to stand in the way of an open objective."""

import pytest

from engine.authoring.sim.obstacles import left_open
from engine.game.game import Game
from engine.loading.loader import load_text
from engine.narration.narrator import Narrator
from tests.drafts import HULK

SAFE = '[things.safe]\nname = "safe"\nzone = "dock"\n'
USABLE = SAFE + 'label = "Open it"\n'
BAY = '[zones.bay]\nname = "bay"\n'
DOOR = BAY + '[[borders]]\nbetween = ["hold", "bay"]\nkind = "door"\n'
NOTE = SAFE + '[logs.note]\nthing = "safe"\ntitle = "Note"\ntext = "Run."\n'


@pytest.mark.parametrize(
    ("target", "more", "reason"),
    [
        ('reach = "bay"', DOOR, "nobody has been to `bay`"),
        ('reach = "bay"', DOOR + 'state = "locked"', "`hold/bay` is locked"),
        ('reach = "bay"', DOOR + 'opens_when = "turn > 9"', "`hold/bay` waits for `turn > 9`"),
        ('use = "safe"', SAFE, "cannot be used"),
        ('use = "safe"', USABLE, "nothing blocks it"),
        ('use = "safe"', USABLE + 'when = "turn > 9"', "`safe` waits for `turn > 9`"),
        ('use = "safe"', SAFE + 'keypad.code = "12"', "no `known_when`"),
        ('use = "safe"', SAFE + 'keypad = { code = "12", known_when = "turn > 9" }', "not known until `turn > 9`"),
        ('get = "knife"', SAFE + 'contains = ["knife"]', "inside `safe`"),
        ('get = "knife"', BAY + 'items = ["knife"]', "lies in `bay`"),
        ('get = "knife"', BAY + 'stashed = ["knife"]', "stashed in `bay`"),
        ('get = "knife"', BAY + '[npcs.labourer]\nzone = "bay"\ngear = ["knife"]', "carried by `labourer`"),
        ('ask = "hi"', '[topics.hi]\nnpc = "labourer"\nlabel = "Hi."', "`labourer` is not on the map"),
        ('read = "note"', NOTE + 'when = "turn > 9"', "`note` waits for `turn > 9`"),
        ('done_when = "turn > 9"', "", "`turn > 9` does not hold"),
    ],
)
def test_the_first_obstacle_is_named(target, more, reason):
    game = Game.new(load_text(f'{HULK}[objectives.o]\ntext = "Do it."\n{target}\n{more}'), seed=1)
    assert reason in Narrator("en").fragment(left_open(game.truth)["o"].phrase)
