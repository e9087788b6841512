"""Commands for the language and the settings."""

import msgspec

from engine.core import AnswerError, Phrase, say
from engine.parser import lexicon_of, words_of
from engine.text import available_languages, catalogue
from ui.session.commands.input import Input
from ui.settings import Settings, is_setting, load_settings, save_settings, settings_faults


def language(typed: Input, name: str, *, this_seat_only: bool = False) -> None:
    for code in available_languages():
        if name.lower() == code or words_of(name) in lexicon_of(catalogue(code)).phrases("language-names"):
            typed.client.speak(code, this_seat_only=this_seat_only)
            typed.tell(say("language-changed"), tone="mechanics")
            return
    raise AnswerError("language-which")


def settings(typed: Input, _: str) -> None:
    values = msgspec.structs.asdict(load_settings())
    typed.tell(*(_setting(name, value) for name, value in values.items()))
    typed.tell(*settings_faults(), say("settings-help"), tone="mechanics")


def _setting(name: str, value: object) -> Phrase:
    return say("settings-row", name=name.replace("_", "-"), value=say("settings-value", value=str(value).lower()))


def set_(typed: Input, text: str) -> None:
    *name_words, word = words_of(text) or ("",)
    name, lexicon = "_".join(name_words), lexicon_of(typed.client.narrator.catalogue)
    switches = dict.fromkeys(lexicon.words("parser-on"), True) | dict.fromkeys(lexicon.words("parser-off"), False)
    value = None if (name, word) == ("language", "auto") else switches.get(word, word)
    if not is_setting(name, value):
        raise AnswerError("settings-help")
    changed: Settings = msgspec.structs.replace(load_settings(), **{name: value})
    save_settings(changed, [name])
    if name == "hand_over":
        typed.hot_seat.hand_overs = changed.hand_over and typed.hot_seat.shared
    if name in ("dice", "person"):
        typed.client.style = changed.style
    if name == "language" and changed.language:
        typed.client.speak(changed.language)
    typed.tell(_setting(name, value), tone="mechanics")
