"""Kinds of line that are near to a deed and do not ask for it, each beside one that does."""

import pytest

from tests.ui.phrasings.scoring import is_action, reading
from tests.ui.phrasings.situations import session_at


@pytest.mark.parametrize(
    ("situation", "language", "near", "meant", "outcome"),
    [
        ("ambush", "en", "sato, please bake a cake", "sato, I saw something", "say:medic:tell"),
        ("ambush", "en", "sato, bribe looter", "sato, the looter has a knife", "say:medic:tell/actors.raider"),
        ("ambush", "en", "sato, pull yourself together", "sato, good job back there", "say:medic:thank"),
        ("ambush", "en", "talk sato into a duel", "talk to sato about the looter", "say:medic:ask/actors.raider"),
        ("ambush", "es", "pide a sato que baile un tango", "sato, hay un saqueador", "say:medic:tell/actors.raider"),
        ("firefight", "en", "shoot to please", "shoot please", "shoot:raider"),
        ("firefight", "es", "me pego un tiro", "le pego un tiro", "shoot:raider"),
        ("melee", "es", "cúrame", "cura a sato", "aid:medic"),
        ("corridor", "en", "weld the door open", "weld the open door", "weld:mess"),
        ("momentum", "es", "hazte daño", "haz daño", "damage"),
        ("stunt", "es", "derríbame", "derríbalo", "stunt:trip"),
        ("block", "es", "conserva el recibo", "me la juego", "accept"),
    ],
)
def test_only_the_line_that_asks_for_a_deed_does_it(situation, language, near, meant, outcome):
    session = session_at(situation, language)
    assert not is_action(reading(session, near).partition(": ")[0])
    assert reading(session, meant) == outcome
