"""A zone is described to the player who is there, as it is by then."""

import pytest

from engine.core.phrases import Prose
from tests.engine.narration.test_storyteller import ANA, BEN, entering, named

FLOODED, BURNT = Prose({"": "It is flooded."}), Prose({"": "It is burnt."})


@pytest.mark.parametrize(
    ("on_arrival", "told"), [(None, "It is flooded."), (BURNT, "It is burnt."), ("again", "Cold soup.")]
)
def test_a_variant_that_a_companion_finds_is_told_only_if_it_holds_when_the_player_comes(on_arrival, told):
    storyteller, scenario = named("en")
    assert "flooded" not in " ".join(line.text for line in storyteller.tell(entering(BEN, 1, FLOODED)))
    arrival = entering(ANA, 2, scenario.zones["mess"].again if on_arrival == "again" else on_arrival)
    assert [line.text for line in storyteller.tell(arrival if on_arrival else arrival[:1])] == ["Mess", told]
