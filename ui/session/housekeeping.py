"""Commands that change the sitting and not the story: saves, seats, standing answers and settings."""

from pathlib import Path

import msgspec

from engine.content.folders import home
from engine.core.errors import AnswerError
from engine.core.ids import LANGUAGES, SeatId
from engine.core.phrases import Noun, Phrase, say
from engine.words.catalogue import catalogue
from engine.words.narrator import printable
from engine.words.parser.intents import Answers
from engine.words.parser.lexicon import lexicon_of, words_of
from saves.errors import SaveError, cause_of
from saves.folders import unused
from saves.records import Standing
from ui.session import reports
from ui.session.asking import crew_member
from ui.session.debrief import as_markdown, debrief_of, summary
from ui.session.inputs import Input, parser_for
from ui.session.menu import can_stand
from ui.session.sitting import ADVISED, Sitting
from ui.session.transcript import word_entry
from ui.session.undoing import take_back
from ui.settings import Settings, is_setting, load_settings, save_settings


def undo(typed: Input, _: str = "") -> None:
    typed.tell(say("undone", label=take_back(typed.sitting)), tone="mechanics")


def always(typed: Input, answer: str) -> None:
    """Give an answer now, and whenever the same kind of question comes up again."""
    if not answer:
        rows = [say("standing-row", label=standing.label) for standing in typed.chair.standing.values()]
        typed.tell(*rows, say("standing-help"), tone="mechanics")
        return
    question, parser = typed.sitting.question, parser_for(typed.sitting, typed.seat)
    if not can_stand(question.kind):
        raise AnswerError("standing-help")
    if words_of(answer) in parser.lexicon.phrases("parser-advised"):
        option = max(question.options, key=lambda option: option.merit)
        standing = Standing(ADVISED, say("standing-advised", question=question.text))
    else:
        intent = parser.read(answer)[0]
        picked = [option for option in question.options if intent == Answers.singly(option.id)]
        if not picked:
            raise AnswerError("standing-help")
        option, standing = picked[0], Standing(picked[0].id, picked[0].label)
    typed.chair.standing[question.kind] = standing
    typed.tell(say("standing-set", label=standing.label), tone="mechanics")
    typed.pick([option.id])


def ask_again(typed: Input, _: str) -> None:
    typed.chair.standing.clear()
    typed.tell(say("standing-cleared"), tone="mechanics")


def save(typed: Input, name: str) -> None:
    made = say("checkpoint-made", name=typed.checkpoints.save_as(name)) if name else say("checkpoint-automatic")
    typed.tell(made, tone="mechanics")


def list_checkpoints(typed: Input, _: str) -> None:
    if typed.sitting.desk.setup.one_life:
        raise AnswerError("one-life")
    typed.tell(say("checkpoint-list"))
    for point in typed.checkpoints.all():
        key = "checkpoint-row-named" if point.label.key == "checkpoint-named" else "checkpoint-row"
        name = say("parser-quoted", label=typed.checkpoints.called(point))
        typed.tell(say(key, name=name, label=point.label, turn=point.card.turn))


def load(typed: Input, name: str) -> None:
    if not name:
        list_checkpoints(typed, name)
        return
    typed.tell(say("checkpoint-loaded", name=typed.checkpoints.load(name)), tone="mechanics")
    typed.tell(*reports.look(typed.sitting.view(typed.seat)) if typed.seat in typed.sitting.game.seats else ())


def restart(typed: Input, _: str = "") -> None:
    if typed.sitting.desk.setup.one_life and typed.sitting.game.question:
        raise AnswerError("one-life")
    typed.checkpoints.restart()
    typed.tell_first(say("restarted"))


def seat_name(sitting: Sitting, seat: SeatId) -> Phrase:
    who = tuple(Noun("actors", id_) for id_ in sitting.game.plays(seat))
    return say("seats-name", number=sitting.game.seats.index(seat) + 1, who=who)


def seats(typed: Input, _: str) -> None:
    game = typed.sitting.game
    typed.tell(*(seat_name(typed.sitting, seat) for seat in game.seats if game.plays(seat)), say("seats-help"))


def join(typed: Input, name: str) -> None:
    """A seat that has been left is filled before a new one is added."""
    mate, game = crew_member(typed, name), typed.sitting.game
    if any(game.plays(seat) == [mate.id] for seat in game.seats):
        raise AnswerError("seats-taken", who=mate.name)
    seat = next((seat for seat in game.seats if not game.plays(seat)), f"p{len(game.seats) + 1}")
    _reseat(typed, mate.id, seat)
    typed.tell(say("seats-joined", number=game.seats.index(seat) + 1, who=mate.name), tone="mechanics")
    typed.sitting.tell(seat, say("seats-welcome", who=mate.name), "story")
    for phrase in reports.agendas(typed.sitting.view(seat)):
        typed.sitting.tell(seat, phrase, "secret", private=True)


def leave(typed: Input, name: str) -> None:
    mate = crew_member(typed, name or typed.sitting.view(typed.seat).actor)
    if not mate.played:
        raise AnswerError("seats-not-played", who=mate.name)
    _reseat(typed, mate.id, None)
    typed.tell(say("seats-left", who=mate.name), tone="mechanics")


def _reseat(typed: Input, actor: str, seat: SeatId | None) -> None:
    sitting = typed.sitting
    if sitting.game.result:
        raise AnswerError("parser-game-over")
    with typed.acting():
        sitting.game.reseat(actor, seat)
        sitting.moved_on()
    sitting.desk.undo.clear()


def language(typed: Input, name: str) -> None:
    for code in LANGUAGES:
        if words_of(name) in lexicon_of(catalogue(code)).phrases("language-names"):
            typed.sitting.speak(code)
            typed.tell(say("language-changed"), tone="mechanics")
            return
    raise AnswerError("language-which")


def settings(typed: Input, _: str) -> None:
    values = msgspec.structs.asdict(load_settings())
    typed.tell(*(_setting(name, value) for name, value in values.items()))
    typed.tell(say("settings-help"), tone="mechanics")


def _setting(name: str, value: object) -> Phrase:
    return say("settings-row", name=name.replace("_", "-"), value=say("settings-value", value=str(value).lower()))


def set_(typed: Input, text: str) -> None:
    *name_words, word = words_of(text) or ("",)
    name, lexicon = "_".join(name_words), lexicon_of(typed.sitting.narrator.catalogue)
    switches = dict.fromkeys(lexicon.words("parser-on"), True) | dict.fromkeys(lexicon.words("parser-off"), False)
    value = None if word == "auto" else switches.get(word, word)
    if not is_setting(name, value):
        raise AnswerError("settings-help")
    changed: Settings = msgspec.structs.replace(load_settings(), **{name: value})
    save_settings(changed)
    if name == "hand_over":
        typed.keyboard.hand_overs = changed.hand_over and typed.keyboard.shared
    if name == "language" and changed.language:
        typed.sitting.speak(changed.language)
    typed.tell(_setting(name, value), tone="mechanics")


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
    try:
        target = unused(target)
        if path is None:
            target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(as_markdown(narrator.say(scenario.title), lines, closing), "utf-8")
    except OSError as error:
        raise SaveError("file-error", target, cause=cause_of(error)) from error
    except ValueError as error:  # a path with no name, such as "/"
        raise SaveError("file-error", target, cause=say("file-cause", cause="folder", detail="")) from error
    return target


def quit_(typed: Input, _: str) -> None:
    if not typed.keyboard.shared:
        typed.tell()  # a program gets one more line, which must not repeat the events of the last
    typed.screen = "quit"
