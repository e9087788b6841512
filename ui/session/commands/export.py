"""The story so far, as a page of Markdown."""

import re
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from engine import campaign
from engine.core import Entry, Language, say
from engine.game import Game, is_first_copy, is_public, table_log
from engine.loading import home
from engine.narration import Line, Narrator, Storyteller
from engine.parser import words_of
from engine.text import printable
from saves.atomic_write import make_folder_for, write_new
from saves.errors import failing_as
from saves.paths import typed_path
from ui.session.commands.input import Input
from ui.session.host.client import Client
from ui.session.host.debrief import debrief_of
from ui.session.seat.debrief import Debrief, summary


def export(typed: Input, name: str) -> None:
    path = write_story(typed.client, typed_path(name) if name else None)
    typed.tell(say("export-done", path=printable(str(path))), tone="mechanics")


def write_story(client: Client, path: Path | None) -> Path:
    """Until the game ends, it holds only what every seat knows. It never replaces a file."""
    game, narrator = client.live.game, client.narrator
    closing = _closing(debrief_of(game, narrator), narrator) if game.result else []
    storyteller = Storyteller(narrator, game.adventure, client.style)
    entries = _all_that_was_told(game) if game.result else table_log(game)
    lines = [line for turn in _by_turn(entries) for line in storyteller.tell(turn)]
    scenario = game.adventure.scenario
    target = _target(path, f"{'-'.join(words_of(scenario.id))}.md")
    pages = [chronicle_page(game, client.language)] if game.adventure.campaign else []
    if not (pages and campaign.is_in_port(game)):
        pages.append(_markdown(narrator.say(scenario.title), lines, closing))
    return write_new(target, "\n".join(pages))


def _closing(debrief: Debrief, narrator: Narrator) -> list[list[str]]:
    """Lists, each with its heading first: the debrief, and the enemies' side Turn by Turn."""
    turns = [
        narrator.text("turning-point", turn=frame.turn, what=" ".join(line.text for line in frame.thoughts))
        for frame in debrief.frames
        if frame.thoughts
    ]
    other_side = [[narrator.text("other-side"), *turns]] if turns else []
    return [list(map(narrator.say, summary(debrief))), *other_side]


def chronicle_page(game: Game, language: Language) -> str:
    return _markdown(*campaign.chronicle_of(game, language), ())


def _all_that_was_told(game: Game) -> list[Entry]:
    told = (at for at, entry in enumerate(game.journal) if entry.audience)
    return [game.journal[at] for at in told if is_first_copy(game, at) or not is_public(game, at)]


def _by_turn(entries: Sequence[Entry]) -> list[Sequence[Entry]]:
    starts = [at for at, entry in enumerate(entries) if entry.phrase.key == "turn-began"]
    return [entries[start:end] for start, end in pairwise([0, *starts, len(entries)])]


def _target(path: Path | None, usual_name: str) -> Path:
    if path is None:
        make_folder_for(usual := home() / "stories" / usual_name)
        return usual
    with failing_as("file-error", path):
        return path / usual_name if path.is_dir() else path


def _markdown(title: str, lines: Sequence[Line], closing: Sequence[Sequence[str]]) -> str:
    """All of the story's text is escaped, so none of it is read as Markdown."""
    blocks = [f"# {_escaped(title)}"]
    for line in lines:
        text = _escaped(line.text_with_dice)
        if line.tone == "heading":
            blocks.append(f"## {text}")
        elif line.tone == "place":
            blocks.append(f"**{text}**")
        elif line.tone != "tip":
            blocks.append(f"> {text}" if line.tone == "mechanics" else text)
    for heading, *items in closing:
        blocks += [f"## {_escaped(heading)}", "\n".join(f"- {_escaped(item)}" for item in items)]
    return "\n\n".join(blocks) + "\n"


def _escaped(text: str) -> str:
    marked = re.sub(r"[\\`*_\[\]<>#|~&]", r"\\\g<0>", text)
    return re.sub(
        r"(?m)^[ ]*(?:([-+=])|(\d+)([.)]))", lambda found: f"{found[2] or ''}\\{found[1] or found[3]}", marked
    )
