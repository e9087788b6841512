"""Checks remarks, answers and epilogues."""

from collections.abc import Iterator

from engine.core import Prose
from engine.loading.diagnostics.faults import Fault, KeyPath, fault
from engine.loading.validation.introspection import Parts
from engine.model.enemy_habits import Habit
from engine.model.epilogues import CharacterEpilogue
from engine.model.scope import Scope
from engine.model.speech import Answer, Objection, Remark, Reply, Talk

_IN_AN_ANSWER = ("who", "zone", "you")
_IN_A_REMARK = (*_IN_AN_ANSWER, "about", "goal")
_SUBJECTS = ("actors", "zones", "items", "things", "objectives")


def spoken_texts(parts: Parts) -> dict[KeyPath, tuple[Prose, tuple[str, ...]]]:
    """Each text that someone says or that is said of them, with the roles that its placeholders may name."""
    texts: dict[KeyPath, tuple[Prose, tuple[str, ...]]] = {}
    texts |= {(*path, "text"): (one.text, _IN_A_REMARK) for path, one in parts.of(Remark)}
    texts |= {(*path, "text"): (one.text, _IN_A_REMARK) for path, one in parts.of(Reply)}
    texts |= {(*path, "text"): (one.text, _IN_AN_ANSWER) for path, one in parts.of(Objection)}
    for path, answer in parts.of(Answer):
        texts[(*path, "text")] = answer.text, _IN_AN_ANSWER
        texts |= {(*path, "again"): (answer.again, _IN_AN_ANSWER)} if answer.again else {}
        texts |= {(*path, "variants", at, "text"): (one.text, _IN_AN_ANSWER) for at, one in enumerate(answer.variants)}
    for path, talk in parts.of(Talk):
        texts |= {(*path, "fallback", at): (text, _IN_AN_ANSWER) for at, text in enumerate(talk.fallback)}
    for path, epilogue in parts.of(CharacterEpilogue):
        texts[(*path, "text")] = epilogue.text, ("who", "zone")
    texts |= {(*path, "sign"): (one.sign, ("who",)) for path, one in parts.of(Habit)}
    return texts


def speech_faults(scope: Scope, parts: Parts) -> Iterator[Fault]:
    subjects = [id_ for section in _SUBJECTS for id_ in scope.ids.get(section, ())]
    for path, remark in parts.of(Remark):
        if remark.about is not None and remark.about not in subjects:
            yield fault("unknown-subject", (*path, "about"), subjects, value=remark.about)
    for path, talk in parts.of(Talk):
        for act, table in (("ask", talk.ask), ("tell", talk.tell), ("ask_for", talk.ask_for)):
            yield from (fault("no-keyword", (*path, act, key)).at_key() for key in table if not key.strip("|, \t"))
    for path, answer in parts.of(Answer):
        if answer.words and not all(words.strip("|, \t\n") for words in answer.words.by_language.values()):
            yield fault("no-keyword", (*path, "words"))
