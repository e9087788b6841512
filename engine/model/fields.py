"""The field types of scenario models, and the decorator that declares a model."""

from contextlib import suppress
from dataclasses import FrozenInstanceError, dataclass
from functools import cache
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar, dataclass_transform

from engine.core import LANGUAGES, Prose, language_code
from engine.model.keys import defaults_of, required_keys
from engine.model.notes import After, Before, Instead, Limits
from engine.model.rebuilding import MismatchError, rebuild
from engine.model.scope import FaultError, Scope

if TYPE_CHECKING:
    from _typeshed import DataclassInstance
    from pydantic import TypeAdapter

T = TypeVar("T")


@dataclass_transform(frozen_default=True, kw_only_default=True)
def model(cls: type[T]) -> type[T]:
    """Declares the model of a TOML table. Pydantic validates it on loading, and play reads a frozen dataclass."""
    # Shared methods: having `dataclass` generate them for every model would add a fifth to the start-up time.
    shared = {"__init__": _init, "__setattr__": _refuse, "__eq__": _equal, "__hash__": _hash, "__repr__": _show}
    for name, value in {**shared, "__doc__": cls.__doc__ or " ", "__pydantic_config__": {"extra": "forbid"}}.items():
        setattr(cls, name, value)
    return dataclass(init=False, kw_only=True, eq=False, repr=False, match_args=False)(cls)


def _init(one: "DataclassInstance", /, **given: object) -> None:
    defaults, required = defaults_of(type(one)), required_keys(type(one))
    if not required <= given.keys() <= defaults.keys():
        raise TypeError(f"{type(one).__name__} needs {sorted(required)}, and was given {sorted(given)}")
    vars(one).update(defaults | given)
    if check := getattr(one, "__post_init__", None):
        check()


def _refuse(one: object, name: str, _: object) -> None:
    raise FrozenInstanceError(f"cannot assign to field {name!r}")


def _values(one: "DataclassInstance") -> dict[str, object]:
    return {name: getattr(one, name) for name in one.__dataclass_fields__}


def _equal(one: "DataclassInstance", other: "DataclassInstance") -> bool:
    return one is other or (type(one) is type(other) and _values(one) == _values(other))


def _hash(one: "DataclassInstance") -> int:
    return hash(tuple(_values(one).values()))


def _show(one: "DataclassInstance") -> str:
    return f"{type(one).__name__}({_values(one)})"


def validate(kind: type[T], data: object, scope: Scope) -> T:
    """Build a model from TOML data, or raise a `ValidationError` that lists every fault.

    A save's copy is held to no limits, so it needs pydantic only to say what is wrong with it.
    """
    if scope.saved:
        with suppress(MismatchError):
            return rebuild(kind, data, scope)
    key: type = kind
    built = _adapter(key).validate_python(data, context=scope)
    assert isinstance(built, kind)
    return built


@cache
def _adapter(kind: type) -> "TypeAdapter[object]":
    from pydantic import TypeAdapter  # slow to import

    return TypeAdapter(kind)


@dataclass(frozen=True)
class Reference:
    section: str

    def __call__(self, id_: str, scope: Scope) -> str:
        return scope.require(self.section, id_)


def as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


OneOrMany = Annotated[tuple[T, ...], Before(as_list)]
"""A list, or a single value that is read as a list of one."""


def refers_to(section: str) -> After:
    return After(Reference(section), scoped=True)


ActorRef = Annotated[str, refers_to("actors")]
CrewRef = Annotated[str, refers_to("crew")]
ItemRef = Annotated[str, refers_to("items")]
NpcRef = Annotated[str, refers_to("npcs")]
ThingRef = Annotated[str, refers_to("things")]
ZoneRef = Annotated[str, refers_to("zones")]

Flag = Annotated[bool, Limits(strict=True)]
Number = Annotated[int, Limits(strict=True, ge=-1_000_000, le=1_000_000)]
Count = Annotated[int, Limits(strict=True, ge=0, le=1_000)]
Chance = Annotated[float, Limits(strict=True, ge=0, le=1)]


def _language(written: str) -> str:
    code = language_code(written)
    if code is None:
        raise FaultError("unknown-language", LANGUAGES, value=written)
    return code


def _own_language(written: str) -> str:
    code = language_code(written)
    if code is None:
        raise FaultError("not-a-language", value=written)
    return code


LanguageCode = Annotated[str, After(_own_language)]


def _prose(value: object) -> Prose:
    if isinstance(value, str):
        return Prose({"": value})
    if not isinstance(value, dict) or not value or not all(isinstance(text, str) for text in value.values()):
        raise FaultError("not-text")
    return Prose({_language(language): text for language, text in value.items()})


def is_text(value: object) -> bool:
    """Whether a value that may be a text or a table is meant as a text."""
    return not isinstance(value, dict) or (bool(value) and all(map(language_code, value)))


def text_as_table(value: object) -> object:
    return {"text": value} if is_text(value) else value


Text = Annotated[Prose, Instead(_prose, written=str | dict[str, str])]
"""A string in the scenario's language, or a table of strings by language."""


@model
class NameForm:
    """A name with its grammar stated, for when the game would guess it wrong."""

    text: str
    """The name itself, with no article."""
    gender: Literal["m", "f", "n"] | None = None
    """Guessed from the ending where the language has genders."""
    plural: Flag | None = None
    """Guessed from the ending."""
    article: Flag | None = None
    """Whether it takes "the". By default, a name that starts with a capital does not."""
    preposition: Literal["in", "on", "at"] | None = None
    """For a zone's English name: whether people are "in" it, "on" it or "at" it. Guessed from its last noun."""
    definite: str = ""
    """The whole name as in "the hold", for a language whose articles the game does not know."""
    indefinite: str = ""
    """The whole name as in "a hold"."""
    aliases: tuple[str, ...] = ()
    """Other words that a player may type for it."""


def _name_forms(value: object) -> object:
    by_language = isinstance(value, dict) and value and "text" not in value
    forms = value if isinstance(value, dict) and by_language else {"": value}
    return {
        language and _language(language): {"text": form} if isinstance(form, str) else form
        for language, form in forms.items()
    }


Name = Annotated[dict[str, NameForm], Before(_name_forms)]
"""Like a `Text`, but each string may instead be a `NameForm` table."""


@model
class Named:
    name: Name
    """What players call it: with no article, and with no capital unless it is a proper name."""
    text: Text | None = None
    """Its description."""
