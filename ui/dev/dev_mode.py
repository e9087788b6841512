"""Dev mode: runs the author's slash commands, records the game, and replays it when the scenario's files change."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import msgspec
from rapidfuzz.distance import OSA

from engine.authoring import (
    Recording,
    Step,
    describe_director,
    describe_npcs,
    describe_variables,
    evaluate,
    explain_why,
    explainable_ids,
    play_step,
    read_step,
    tests_file,
    value_of,
    warnings_of,
)
from engine.core import AnswerError, BulkheadError, Language, Phrase, say
from engine.game import Game
from engine.loading import (
    Diagnostic,
    Fault,
    Loaded,
    ScenarioError,
    Source,
    Spot,
    describe,
    fault,
    find_scenario,
    ids_by_name,
    load_files,
    zip_of,
)
from engine.model import fold, respell
from engine.narration import Narrator
from saves.atomic_write import write_over
from ui.dev.file_watcher import FileWatcher
from ui.session.host.dev_hooks import Intervention


class DevMode:
    def __init__(self, source: str | Path, language: Language) -> None:
        self._main = find_scenario(source)
        self._narrator = Narrator(language)
        self._watcher = FileWatcher(_files(load_files(self._main)))
        self._game: Game | None = None
        self._recording = Recording(0, "normal", [])
        self._steps_to: dict[int, Recording] = {}
        """The recording at each position played so far, so that loading a save can restore its steps."""
        self._show_npcs = True
        self._npcs_shown: list[Phrase] | None = None
        self._commands: dict[str, Callable[[Game, str], Iterable[Phrase]]] = {
            "help": lambda _game, _words: [say("dev-help")],
            "npcs": lambda game, _: list(describe_npcs(game)) or [say("dev-nothing")],
            "vars": lambda game, _: list(describe_variables(game)) or [say("dev-nothing")],
            "director": lambda game, _: describe_director(game),
            "watch": self._toggle_npcs,
            "jump": lambda game, zone: self._play_step(game, {"do": [{"move": _id_in(game, "zones", zone)}]}),
            "give": lambda game, item: self._play_step(game, {"do": [{"give": _id_in(game, "items", item)}]}),
            "set": self._set,
            "do": self._do,
            "dice": self._dice,
            "eval": self._eval,
            "why": self._why,
            "record": self._record,
        }

    def claims(self, text: str) -> bool:
        """Whether this is a dev command or a typo of one (`/jmup`). Others, such as `/quit`, go to the game."""
        name = text[1:].partition(" ")[0].lower() or "help"
        typos = 1 if len(name) > 3 else 0
        return any(OSA.distance(name, known) <= typos for known in (*self._commands, "reload"))

    def command(self, game: Game, text: str) -> Intervention:
        self._sync_recording(game)
        name, _, words = text[1:].partition(" ")
        name = name.lower() or "help"
        if name == "reload":
            return self._reload(game)
        if name not in self._commands:
            raise self._refusal(fault("unknown-word", (), [*self._commands, "reload"], value=name))
        if not words and f"dev-usage-{name}" in self._narrator.catalogue:
            raise AnswerError(f"dev-usage-{name}")
        before = game.progress
        said = list(self._commands[name](game, words.strip()))
        changed = game.progress is not before
        return Intervention(game, self._lines([*said, *(self._npc_changes(game) if changed else ())]), changed)

    def poll(self, game: Game) -> Intervention | None:
        self._sync_recording(game)
        if self._watcher.has_changed():
            return self._reload(game)
        return Intervention(game, self._lines(self._npc_changes(game))) if self._npcs_shown is None else None

    def answered(self, game: Game, picks: Sequence[str]) -> list[str]:
        self._sync_recording(game)
        self._recording.add(game, {"pick": picks[0] if len(picks) == 1 else list(picks)})
        self._note_position(game)
        return self._lines(self._npc_changes(game))

    def _npc_changes(self, game: Game) -> list[Phrase]:
        """The NPCs whose zone or intent has changed since they were last shown."""
        npcs, shown = list(describe_npcs(game)), self._npcs_shown
        self._npcs_shown = npcs
        if shown is None:
            return [say("dev-welcome"), *npcs]
        return [npc for npc in npcs if npc not in shown and self._show_npcs]

    def _sync_recording(self, game: Game) -> None:
        """Keeps the recording in step when an undo, a load or a restart replaces the `Game`."""
        if game is not self._game and (known := self._steps_to.get(_position(game))):
            self._recording = replace(known, steps=list(known.steps))
        elif self._game is None or int(game.truth.state.seed) != self._recording.seed:
            self._recording = Recording.of(game)
        elif game is not self._game:
            self._recording.rewind_to(game)
        self._game = game

    def _note_position(self, game: Game) -> None:
        self._steps_to[_position(game)] = replace(self._recording, steps=list(self._recording.steps))

    def _reload(self, game: Game) -> Intervention:
        language = self._narrator.language
        try:
            loaded = load_files(self._main)
            self._watcher = FileWatcher(_files(loaded))
            fresh, kept = self._recording.replay(loaded.adventure)
        except ScenarioError as error:
            self._watcher.add(Path(diagnostic.spot.file) for diagnostic in error.diagnostics)
            return Intervention(game, [describe(error.diagnostics, language), *self._lines([say("dev-paused")])])
        except BulkheadError as error:
            return Intervention(game, self._lines([error.phrase, say("dev-paused")]))
        done, total = len(kept.steps), len(self._recording.steps)
        self._game, self._recording = fresh, kept
        self._note_position(fresh)
        said = say("dev-reloaded") if done == total else say("dev-reloaded-partly", done=done, total=total)
        warnings = [describe([one], language) for one in warnings_of(loaded)]
        lines = [*warnings, *self._lines([said, *self._npc_changes(fresh)])]
        return Intervention(fresh, lines, changed=True, goes_back=done < total)

    def _toggle_npcs(self, _game: Game, _words: str) -> Iterable[Phrase]:
        self._show_npcs = not self._show_npcs
        return [say("dev-watching", state="on" if self._show_npcs else "off")]

    def _set(self, game: Game, words: str) -> Iterable[Phrase]:
        name, _, text = words.replace("=", " ", 1).partition(" ")
        variables, text = game.truth.state.story.vars, text.strip()
        if (name := respell(name, variables) or name) not in variables:
            raise self._refusal(fault("unknown-reference", (), variables, value=name, section="vars"))
        wanted = type(variables[name])
        try:
            value = text.strip("'\"") if wanted is str else self._value(text or "true")
        except AnswerError:
            raise self._refusal(fault("set-type", name=name, wanted=wanted.__name__, found="str")) from None
        return self._play_step(game, {"do": [{"set": name, "to": value}]})

    def _do(self, game: Game, words: str) -> Iterable[Phrase]:
        if "=" not in words:
            raise AnswerError("dev-usage-do")
        effect = words[1:-1] if words.startswith("{") and words.endswith("}") else words
        return self._play_step(game, {"do": [self._value(f"{{{effect}}}")]})

    def _dice(self, game: Game, words: str) -> Iterable[Phrase]:
        if words.lower() == "clear":
            self._recording.drop_unrolled_dice(game)
            return [say("dev-done")]
        parts = words.replace(",", " ").split() or [""]
        who = game.view().actor if parts[0].isdecimal() else parts.pop(0)
        if not parts or not all(part.isdecimal() and len(part) < 3 for part in parts):
            raise AnswerError("dev-usage-dice")
        if who not in game.truth.actors:
            raise self._refusal(fault("unknown-reference", (), game.truth.actors, value=who, section="actors"))
        return self._play_step(game, {"dice": {who: [int(part) for part in parts]}})

    def _eval(self, game: Game, text: str) -> list[Phrase]:
        return [value_of(game, text) or evaluate(game, self._step(game, {"expect": text}).expect[0])]

    def _why(self, game: Game, id_: str) -> Iterable[Phrase]:
        known = explainable_ids(game)
        if (id_ := respell(id_, known) or id_) not in known:
            raise self._refusal(fault("unknown-word", (), known, value=id_))
        return explain_why(game, self._recording, id_)

    def _record(self, game: Game, name: str) -> Iterable[Phrase]:
        if archive := zip_of(self._main):
            raise AnswerError("zip-read-only", file=str(archive))
        file = tests_file(self._main)
        write_over(file, self._recording.append_test(file, name, game, self._narrator.language))
        return [say("dev-recorded", name=name, file=str(file))]

    def _play_step(self, game: Game, written: Mapping[str, object]) -> Iterable[Phrase]:
        play_step(game, self._step(game, written))
        self._recording.add(game, written)
        self._note_position(game)
        return [say("dev-done")]

    def _step(self, game: Game, written: Mapping[str, object]) -> Step:
        step = read_step(written, game.adventure)
        if isinstance(step, Step):
            return step
        raise self._refusal(step[0], game.adventure.rulebook.locales)

    def _value(self, text: str) -> object:
        try:
            return Source(f"value = {text}", "").data["value"]
        except ScenarioError as error:
            raise self._refusal(error.diagnostics[0].fault) from None

    def _refusal(self, found: Fault, *words: Path) -> AnswerError:
        diagnostic, language = Diagnostic(found, Spot(""), words), self._narrator.language
        return AnswerError("dev-refused", cause=diagnostic.message(language), hint=diagnostic.hint(language) or "")

    def _lines(self, phrases: Iterable[Phrase]) -> list[str]:
        return [self._narrator.fragment(phrase) for phrase in phrases]


def _position(game: Game) -> int:
    return hash(msgspec.json.encode(game.progress))


def _files(loaded: Loaded) -> list[Path]:
    return [source.path for source in (*loaded.draft.own, *loaded.draft.named_libraries) if source.path]


def _id_in(game: Game, section: str, words: str) -> str:
    """Accepts an entry's displayed name in place of its id, if the name is unique and is not itself an id."""
    entries = getattr(game.adventure.scenario, section)
    named = ids_by_name(game.adventure.document.get(section)).get(fold(words), [])
    return named[0] if len(named) == 1 and not respell(words, entries) else words
