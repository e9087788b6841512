"""What the annotation of a model's field can say besides its type.

Each note turns into pydantic's own only when pydantic reads it, so a game that needs no validation never imports it.
"""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Annotated, TypedDict, Unpack

from engine.model.scope import Scope

if TYPE_CHECKING:
    from pydantic import ValidationInfo


class Note:
    __is_annotated_types_grouped_metadata__ = True
    """Makes pydantic take what `__iter__` gives in its place."""

    def __iter__(self) -> Iterator[object]:
        raise NotImplementedError


class Bounds(TypedDict, total=False):
    strict: bool
    ge: float
    le: float
    multiple_of: float
    min_length: int
    max_length: int
    pattern: str


class Limits(Note):
    """Takes the arguments of pydantic's `Field`."""

    def __init__(self, **bounds: Unpack[Bounds]) -> None:
        self.bounds = bounds

    def __iter__(self) -> Iterator[object]:
        from pydantic.fields import FieldInfo

        return iter(FieldInfo(**self.bounds).metadata)


String = Annotated[str, Limits(strict=True)]


class Conversion(Note):
    """`function` takes a value, and also the `Scope` if it is `scoped`. `written` is the type of a shorthand."""

    def __init__(self, function: Callable[..., object], *, scoped: bool = False, written: object = None) -> None:
        self.function, self.scoped, self.written = function, scoped, written

    def apply(self, value: object, scope: Scope) -> object:
        return self.function(value, scope) if self.scoped else self.function(value)

    def _validate(self, value: object, info: "ValidationInfo") -> object:
        if not isinstance(info.context, Scope):
            raise TypeError("a scenario is validated with a Scope as its context")
        return self.apply(value, info.context)


class Before(Conversion):
    """Rewrites a value before it is read as its type."""

    def __iter__(self) -> Iterator[object]:
        from pydantic import BeforeValidator

        yield BeforeValidator(self._validate)


class After(Conversion):
    """Checks or rewrites a value once it has been read as its type."""

    def __iter__(self) -> Iterator[object]:
        from pydantic import AfterValidator

        yield AfterValidator(self._validate)


class Instead(Conversion):
    """Reads a value by itself."""

    def __iter__(self) -> Iterator[object]:
        from pydantic import PlainValidator

        yield PlainValidator(self._validate)


class Branch(Note):
    """Names a member of a union that is `ChosenBy` a function."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __iter__(self) -> Iterator[object]:
        from pydantic import Tag

        yield Tag(self.name)


class ChosenBy(Note):
    """The function names the `Branch` that a value is meant for, so that only that one's faults are reported."""

    def __init__(self, function: Callable[[object], str]) -> None:
        self.function = function

    def __iter__(self) -> Iterator[object]:
        from pydantic import Discriminator

        yield Discriminator(self.function)
