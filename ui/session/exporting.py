"""The story so far, as a page of Markdown."""

import re
from collections.abc import Sequence
from pathlib import Path

from engine.content.folders import home
from engine.core.ids import SeatId
from engine.core.phrases import say
from engine.words.narrator import Line, printable
from engine.words.parser.lexicon import words_of
from saves.errors import SaveError, failing_as
from saves.folders import drafting, unused
from ui.session.debrief import debrief_of, summary
from ui.session.inputs import Input
from ui.session.sitting import Sitting
from ui.session.transcript import word_entry


def export(typed: Input, name: str) -> None:
    path = write_story(typed.sitting, typed.seat, Path(name) if name else None)
    typed.tell(say("export-done", path=printable(str(path))), tone="mechanics")


def write_story(sitting: Sitting, seat: SeatId, path: Path | None) -> Path:
    """Until the end, only what this seat has been told. It never writes over a file."""
    game, narrator = sitting.game, sitting.narrator
    if game.result:
        debrief = debrief_of(game, narrator)
        lines = [line for frame in debrief.frames for line in frame.lines]
        closing = [narrator.say(phrase) for phrase in summary(debrief)]
    else:
        lines, closing = [word_entry(entry, narrator) for entry in game.journal if seat in entry.audience], []
    scenario = game.adventure.scenario
    target = path or home() / "stories" / f"{'-'.join(words_of(scenario.id))}.md"
    if not target.name:
        raise SaveError("file-error", target, cause=say("file-cause", cause="folder", detail=""))
    with failing_as("file-error", target):
        target = unused(target)
        if path is None:
            target.parent.mkdir(parents=True, exist_ok=True)
        with drafting(target) as draft:
            draft.write_text(_markdown(narrator.say(scenario.title), lines, closing), "utf-8")
    return target


def _markdown(title: str, lines: Sequence[Line], closing: Sequence[str]) -> str:
    """The story for reading: every word of it is text, whatever marks it holds."""
    blocks = [f"# {_escaped(title)}"]
    for line in lines:
        text = _escaped(line.text_with_dice)
        if line.tone == "heading":
            blocks.append(f"## {text}")
        elif line.tone == "place":
            blocks.append(f"**{text}**")
        elif line.tone != "tip":
            blocks.append(f"> {text}" if line.tone == "mechanics" else text)
    if closing:
        blocks += [f"## {_escaped(closing[0])}", "\n".join(f"- {_escaped(line)}" for line in closing[1:])]
    return "\n\n".join(blocks) + "\n"


def _escaped(text: str) -> str:
    marked = re.sub(r"[\\`*_\[\]<>#|~&]", r"\\\g<0>", text)
    return re.sub(
        r"(?m)^[ ]*(?:([-+=])|(\d+)([.)]))", lambda found: f"{found[2] or ''}\\{found[1] or found[3]}", marked
    )
