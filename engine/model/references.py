"""Ids in effects that are looked up when the effect runs, such as `here` for a zone."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self

from engine.model.fields import Reference
from engine.model.id_matching import fold
from engine.model.notes import After
from engine.model.scope import FaultError, Scope

Source = Literal["cause", "character", "variable"]
_CAUSE = {"zones": "here", "actors": "who", "npcs": "who"}


class Indirect(str):
    """Stands for an id in `section`: that of the effect's cause, of a character's zone, or the one in a variable."""

    section: str
    source: Source

    def __new__(cls, written: str, section: str, source: Source) -> Self:
        made = super().__new__(cls, written)
        made.section, made.source = section, source
        return made


@dataclass(frozen=True)
class _Lookup(Reference):
    def __call__(self, id_: str, scope: Scope) -> str:
        """An id of the section itself wins over any other reading."""
        try:
            return scope.require(self.section, id_)
        except FaultError:
            if fold(id_) == _CAUSE.get(self.section):
                return Indirect(fold(id_), self.section, "cause")
            if scope.variables.get(id_) is str:
                return Indirect(id_, self.section, "variable")
            if self.section == "zones" and id_ in scope.ids["actors"]:
                return Indirect(id_, self.section, "character")
            raise


AnyActor = Annotated[str, After(_Lookup("actors"), scoped=True)]
AnyItem = Annotated[str, After(_Lookup("items"), scoped=True)]
AnyNpc = Annotated[str, After(_Lookup("npcs"), scoped=True)]
AnyZone = Annotated[str, After(_Lookup("zones"), scoped=True)]
