"""Events of the Year Zero rule set, written by hand, and their story."""

from functools import cache

from engine.core.events import Entry
from engine.core.phrases import Noun, Prose, say
from engine.loading.loader import load
from engine.narration.narrator import Narrator
from engine.narration.storyteller import Storyteller, story_of

LUND, BAKO, WIDOW = (Noun("actors", id_) for id_ in ("lund", "bako", "stalker"))


KNIFE = Noun("items", "knife")


FRAIL = "crew.ada.attributes.strength = 1\n"


@cache
def mission():
    return load("dead-weight")


def story(*steps):
    """Each step is a list of phrases."""
    entries = [
        Entry(phrase, ("p1",), "danger", 1, at, "enemy", ("quiroga",))
        for at, step in enumerate(steps, 1)
        for phrase in step
    ]
    return " ".join(story_of(Storyteller(Narrator("en", mission()), mission()).tell(entries)))


def attack(manner):
    text = Prose({"": "{who} hisses at {target}."}, {"who": WIDOW, "target": LUND})
    return say("creature-attacked", who=WIDOW, target=LUND, text=text, manner=manner)
