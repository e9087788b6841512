"""How each kind of event is told. The tables are `beats.toml`, beside the shared messages and each rule set's.

A table's key is an event's, or an event's with one of its forms: `shoved-done`.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from engine.core import Entry, Faces, Phrase
from engine.text.catalogues import SHARED

Role = Literal["prose", "attempt", "success", "failure", "reaction", "line", "notice", "roll", "figure", "trivial"]
"""
An `attempt` is joined to its `success` or `failure`, and a `reaction` waits for those. A `line` stands alone, and a
`notice` does so after the prose. A `roll` is shown if it is a player's, and a `figure` goes under the paragraph.
"""
Whose = Literal["players", "replies", "crew", "anyone"]
"""`replies` is the players, and anyone else in the step that answers a command."""
PROSE: tuple[Role, ...] = ("prose", "attempt", "success", "failure", "reaction")


class Beat(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    role: Role = "prose"
    by: str = ""
    """The field that chooses among its messages. A number or a list counts as `none` or `some`."""
    merges: tuple[str, ...] = ()
    """The fields of which one may be listed, when several in a row differ in nothing else that is told."""
    alike: bool = False
    """Characters are merged only if they are of one kind, and their events come one straight after the other."""
    unless: tuple[str, ...] = ()
    """It is left out if the step goes on to one of these, about the same character if both name one."""
    before: tuple[str, ...] = ()
    """It is left out if the next thing told is one of these, by the same character."""
    after: tuple[str, ...] = ()
    """The same, for what came earlier in the step. Either list may name a form."""
    optional: bool = False
    """It is left out rather than repeated, unless it answers a command."""
    about: Whose = "anyone"
    """Whom it is worth a sentence for. What answers a command always is."""
    whose: Whose = "anyone"
    """Whose figures are shown."""
    apart: bool = False
    """It is never joined to another sentence."""
    remote: bool = False
    """Its characters may be in different zones, so it is never said to happen in one."""
    by_name: bool = False
    """It names its character even when they are "you"."""
    volley: bool = False
    """Such attempts on one target in a row are told as one, if each but the last fails or has such an outcome."""
    last: bool = False
    """Of several about the same characters, with no heading between, only the last is told, with what it `merges`."""
    own: bool = False
    """An outcome that is told only straight after an attempt by the same character."""
    incidental: bool = False
    """A roll that is never the one for a job, though it may follow one."""
    of_roll: bool = False
    """Its figure is about the roll before it, and so goes above any later roll."""
    shared: str = ""
    """The field that names something of the whole crew's. Its last figure stands, under nobody's name."""
    sums: bool = False
    """Its `amount`, or else 1, is added up, for each of its `who`, in a paragraph's figures."""
    totals: tuple[str, ...] = ()
    """Of several about one character in a paragraph, the last has the figure, with these fields added up."""
    minor: bool = False
    """Unless a player did it or asked for it, it is left out of a Turn that is already long."""
    lasts_until: tuple[str, ...] = ()
    """It is told once a Turn for each character, unless one of these, or another form of it, has named them since."""
    begins: str = ""
    """The state that it puts its `$who` in, which is then a tag of their events."""
    ends: tuple[str, ...] = ()
    """The states that it takes its `$target`, or else its `$who`, out of."""
    undone_by: tuple[str, ...] = ()
    """If the next thing told of its `$who` is one of these, and no player is in either, both are left out."""
    slight: bool = False
    """It is left out of a long Turn, unless it befalls a player or somebody speaks in its step."""

    def form(self, phrase: Phrase) -> str:
        value = phrase.args.get(self.by, "")
        return value if isinstance(value, str) else "some" if value else "none"


@cache
def beats_in(*folders: Path) -> Mapping[str, Beat]:
    files = (file for folder in (SHARED, *folders) if (file := folder / "beats.toml").exists())
    tables = (msgspec.toml.decode(file.read_bytes(), type=dict[str, Beat]) for file in files)
    return {key: beat for table in tables for key, beat in table.items()}


def beat_of(entry: Entry, beats: Mapping[str, Beat]) -> Beat:
    """An event that no table lists is told as its tone suggests. A secret or a note is never mixed with other text."""
    if entry.step is None or entry.tone == "secret":
        return Beat("line")
    if beat := beats.get(entry.phrase.key):
        return beats.get(f"{entry.phrase.key}-{beat.form(entry.phrase)}", beat)
    if entry.tone == "mechanics":
        return Beat("roll" if isinstance(entry.phrase.args.get("dice"), Faces) else "figure")
    return Beat(
        "notice" if entry.tone == "tip" else "line" if entry.tone in ("heading", "place", "speech") else "prose"
    )
