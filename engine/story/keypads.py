"""Keypads. A code is entered one key at a time, so that ordinary prompts are enough."""

from engine.core import Noun, Offer, choose, say
from engine.model.places import Keypad
from engine.story.events import CodeEntered
from engine.world.facts import holds
from engine.world.state import Actor
from engine.world.world import World


def knows_code(world: World, keypad: Keypad) -> bool:
    return keypad.known_when is not None and holds(world, keypad.known_when)


async def enter_code(world: World, actor: Actor, thing: Noun, keypad: Keypad) -> bool | None:
    """Whether the code was right, or `None` if they cancelled."""
    code = str(world.state.story.vars.get(keypad.code, keypad.code))
    typed = code if knows_code(world, keypad) else ""
    keys: list[Offer[str | None]] = [
        Offer(f"key:{digit}", say("option-key", digit=digit), digit) for digit in "1234567890"
    ]
    keys.append(Offer("cancel", say("option-leave-keypad"), None, merit=1))
    while len(typed) < len(code):
        text = say("prompt-keypad", thing=thing, display=typed.ljust(len(code), "_"))
        key = await choose(actor.id, "keypad", text, keys)
        if key is None:
            return None
        typed += key
    world.emit(CodeEntered(actor.noun, typed, "right" if typed == code else "wrong"))
    return typed == code
