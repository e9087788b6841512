"""Keeping the survivors of a finished game as the player's own characters."""

from engine.core import AnswerError, Phrase, say
from engine.game import Game
from ui.session.commands.input import Input


def keep_survivors(game: Game) -> Phrase:
    from engine.characters import survivors  # no game under way has any use for these
    from saves.characters import store_character

    files = [store_character(character) for character in survivors(game)]
    if not files:
        raise AnswerError("survivors-none")
    return say("survivors-kept", ids=", ".join(file.stem for file in files), count=len(files))


def keep(typed: Input, _: str) -> None:
    typed.tell(keep_survivors(typed.live.game), tone="mechanics")
