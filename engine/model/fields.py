"""The field types of scenario models, and the decorator that declares a model."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar, dataclass_transform

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, TypeAdapter, ValidationInfo, with_config
from pydantic_core import SchemaValidator

from engine.core.ids import LANGUAGES
from engine.core.languages import language_code
from engine.core.phrases import Prose
from engine.model.scope import FaultError, Scope, scope_of

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

T = TypeVar("T")


@dataclass_transform(frozen_default=True, kw_only_default=True)
def model(cls: type[T]) -> type[T]:
    """Declares the model of a TOML table. Pydantic validates it on loading, and play reads a frozen dataclass."""
    # Shared methods: having `dataclass` generate them for a hundred models would add a tenth to the start-up time.
    for name, shared in {"__eq__": _equal, "__hash__": _hash, "__repr__": _show, "__doc__": cls.__doc__ or " "}.items():
        setattr(cls, name, shared)
    return with_config(extra="forbid")(dataclass(frozen=True, kw_only=True, eq=False, repr=False)(cls))


def _values(one: "DataclassInstance") -> dict[str, object]:
    return {name: getattr(one, name) for name in one.__dataclass_fields__}


def _equal(one: "DataclassInstance", other: "DataclassInstance") -> bool:
    return one is other or (type(one) is type(other) and _values(one) == _values(other))


def _hash(one: "DataclassInstance") -> int:
    return hash(tuple(_values(one).values()))


def _show(one: "DataclassInstance") -> str:
    return f"{type(one).__name__}({_values(one)})"


_validators: dict[tuple[type, bool], Callable[..., object]] = {}
_LIMITS = ("ge", "gt", "le", "lt", "multiple_of", "min_length", "max_length", "pattern", "post_init")


def validate(kind: type[T], data: object, scope: Scope) -> T:
    """Build a model from TOML data, or raise a `ValidationError` that lists every fault."""
    if (kind, scope.saved) not in _validators:
        adapter = TypeAdapter(kind)
        validator = SchemaValidator(_without_limits(adapter.core_schema)) if scope.saved else adapter
        _validators[kind, scope.saved] = validator.validate_python
    built = _validators[kind, scope.saved](data, context=scope)
    assert isinstance(built, kind)
    return built


def _without_limits(schema: T) -> T:
    """A copy of a pydantic schema that checks types and references, and not bounds or a model's `__post_init__`."""
    schema = copy(schema)
    if isinstance(schema, dict):
        for key in list(schema):
            if key in _LIMITS:
                del schema[key]
            elif isinstance(schema[key], dict | list):
                schema[key] = _without_limits(schema[key])
    elif isinstance(schema, list):
        schema[:] = [_without_limits(part) if isinstance(part, dict | list) else part for part in schema]
    return schema


@dataclass(frozen=True)
class Reference:
    section: str

    def __call__(self, id_: str, info: ValidationInfo) -> str:
        return scope_of(info).require(self.section, id_)


def as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


OneOrMany = Annotated[tuple[T, ...], BeforeValidator(as_list)]
"""A list, or a single value that is read as a list of one."""


def refers_to(section: str) -> AfterValidator:
    return AfterValidator(Reference(section))


ActorRef = Annotated[str, refers_to("actors")]
CrewRef = Annotated[str, refers_to("crew")]
ItemRef = Annotated[str, refers_to("items")]
NpcRef = Annotated[str, refers_to("npcs")]
ThingRef = Annotated[str, refers_to("things")]
ZoneRef = Annotated[str, refers_to("zones")]

Flag = Annotated[bool, Field(strict=True)]
Number = Annotated[int, Field(strict=True, ge=-1_000_000, le=1_000_000)]
Count = Annotated[int, Field(strict=True, ge=0, le=1_000)]
Chance = Annotated[float, Field(strict=True, ge=0, le=1)]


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


LanguageCode = Annotated[str, AfterValidator(_own_language)]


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


Text = Annotated[Prose, PlainValidator(_prose, json_schema_input_type=str | dict[str, str])]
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


Name = Annotated[dict[str, NameForm], BeforeValidator(_name_forms)]
"""Like a `Text`, but each string may instead be a `NameForm` table."""


@model
class Named:
    name: Name
    """What players call it: with no article, and with no capital unless it is a proper name."""
    text: Text | None = None
    """Its description."""
