"""Makes up scenarios that nobody would write, from the models, so that a key added to the format is tried too."""

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from engine.core.phrases import Prose
from engine.loading.documents import scope_for
from engine.model.conditions import Expression
from engine.model.effects import Check, Effect
from engine.model.fields import NameForm, Reference
from engine.model.keys import keys_of
from engine.model.notes import Limits

TEXTS = (
    *("", " ", "\n", "a", "12", "el", "The", "İß", "船", "\u202e", "\x1b[2J", "\uffff", "e\u0301", "👩‍🚀", "x" * 300),
    *("{turn}", "{n}", "{{", "{ $who }", "[/]", "<b>", "%s", "\\1", "a:b", "a#2", "go", "all", "ping"),
)
IDS = ("a", "b", "dock", "hero", "all", "crew", "1", "two words", "ñ", "船", "a.b", "a,b", "*", "<b>", "[/]", "{n}")
VARIABLES = {"flag": False, "n": 0, "word": "12"}


class Inventor:
    """Each value is of the right kind and within its bounds, most often at one of them."""

    def __init__(self, adventure, random):
        self._book, self._random = adventure.rulebook, random
        self._document = {**adventure.document, "vars": {**adventure.scenario.vars, **VARIABLES}}
        self.scope = scope_for(self._document, self._book)

    def add_to(self, data, count):
        """New entries, and changes to those that the data or the library has."""
        random, keys = self._random, keys_of(self._book.scenario)
        tables = {key: get_args(kind)[1] for key, kind in keys.items() if get_origin(kind) is Mapping}
        del tables["vars"]
        new = [(random.choice(list(tables)), random.choice(IDS)) for _ in range(count)]
        known = {name: dict(self._document.get(name, {})) for name in tables}
        for name, id_ in new:
            self._document[name] = {**self._document.get(name, {}), id_: {}}
        self.scope = scope_for(self._document, self._book)
        data["vars"] = self._document["vars"]
        for name, id_ in new:
            data.setdefault(name, {})[id_] = self.value(tables[name])
        for name in random.choices([*tables, "crew", "crew", "npcs", "npcs", "zones", "zones"], k=count):
            if known[name]:
                id_ = random.choice(list(data.get(name) or known[name]))
                data.setdefault(name, {}).setdefault(id_, {}).update(self._table(tables[name], whole=False))
        for name in random.sample(["rules", "director", "borders"], 2):
            value = self.value(keys[name])
            data[name] = data[name] + value if name == "borders" else value
        for number in range(count // 2):  # left to chance, few effects would ever run
            on = random.choice(("started", "turn-ended", "round-ended", "entered", "fight-started", "downed", "died"))
            data["triggers"][f"t{number}"] = {"on": on, "repeat": "always", "do": [self.value(Effect)]}

    def value(self, kind, notes=()):
        random, origin = self._random, get_origin(kind)
        arguments = [one for one in get_args(kind) if one is not NoneType]
        if origin is Annotated:
            return self.value(arguments[0], (*notes, *arguments[1:]))
        if origin in (Union, UnionType):
            return self.value(random.choice(arguments), notes)
        if origin is Literal:
            return random.choice(arguments)
        if origin is tuple:
            kinds = arguments[:1] * random.choice((0, 1, 1, 2, 3)) if ... in arguments else arguments
            return [self.value(one) for one in kinds]
        if origin is dict and arguments[1] is NameForm:
            return {random.choice(("en", "es")): self.value(NameForm)}
        if origin in (dict, Mapping):
            return {str(self.value(arguments[0])): self.value(arguments[1]) for _ in range(random.randrange(3))}
        return self._plain(kind, notes)

    def condition(self, kind=bool, depth=0):
        random, scope = self._random, self.scope
        if depth < 3 and kind is not str and random.random() < 0.5:
            forms = [("{} and {}", bool), ("{} or {}", bool), ("not {}", bool), ("{} < {}", int), ("{} != {}", str)]
            form, operand = random.choice([*forms, ("{} == {}", int)] if kind is bool else [("{} - {}", int)])
            return f"({form.format(self.condition(operand, depth + 1), self.condition(operand, depth + 1))})"
        names = [name for name, held in scope.variables.items() if held is kind]
        for name, fact in scope.facts.items():
            result = bool if fact.among else fact.result  # an id is compared only with a real one
            if result is kind and all(scope.ids.get(section) for section in fact.sections):
                ids = ", ".join(repr(self._id(section)) for section in fact.sections)
                call = f"{name}({ids})" if ids else name
                names.append(f"({call} != {self._id(fact.among)!r})" if fact.among else call)
        return random.choice(names if random.random() < 0.8 else [repr(self.value(kind))])

    def _plain(self, kind, notes):
        random = self._random
        if kind is bool:
            return random.random() < 0.5
        if kind in (int, float):
            bounds = {name: bound for note in notes if isinstance(note, Limits) for name, bound in note.bounds.items()}
            low, high = bounds.get("ge", -1), bounds.get("le", 2**63 - 1)
            return kind(random.choice((low, high, min(high, max(low, random.randrange(4))))))
        if kind is Expression:
            return self.condition()
        if kind is Effect:
            key, model = random.choice(list(self.scope.effects.items()))
            return {key: self.value(keys_of(model)[key])} | self._table(model)
        if kind is Prose:
            return random.choice((random.choice(TEXTS), {"es": random.choice(TEXTS)}))
        if is_dataclass(kind):
            return self._table(self._book.check if kind is Check else kind)
        if issubclass(kind, Enum):
            return random.choice(list(kind)).value
        reference = next((note.func for note in notes if isinstance(getattr(note, "func", None), Reference)), None)
        return self._id(reference.section) if reference else random.choice(TEXTS)

    def _id(self, section):
        ids = list(self.scope.ids.get(section) or ["none"])
        return self._random.choice(self._random.choice((ids, ids[-3:])))  # the scenario's own come last

    def _table(self, model, *, whole=True):
        needed = {one.name for one in fields(model) if one.default is MISSING and one.default_factory is MISSING}
        share = self._random.choice((0.1, 0.3))
        return {
            key: self.value(kind)
            for key, kind in keys_of(model).items()
            if (whole and key in needed) or self._random.random() < share
        }
