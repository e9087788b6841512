"""What a player can do while their character goes along with another player's."""

from engine.core.phrases import place, say
from engine.core.prompts import Offer, Prompt, Purpose
from engine.world.state import Actor

FOLLOWING = "following"
"""The kind of a follower's question. The game never waits for its answer."""


def follower_prompt(mate: Actor, leader: Actor) -> Prompt[None]:
    """The last two options have the ids of the leader's own, through which they are carried out."""
    offers = [
        Offer("along", say("option-along", target=leader.noun), None, merit=1),
        Offer(f"cede:{mate.id}", say("option-take-lead"), None, purpose=Purpose.ORDER),
        Offer(f"split:{mate.id}", say("option-leave-group"), None, purpose=Purpose.ORDER),
    ]
    text = say("prompt-following", who=mate.noun, target=leader.noun, zone=place(mate.zone))
    return Prompt(mate.id, FOLLOWING, text, offers)
