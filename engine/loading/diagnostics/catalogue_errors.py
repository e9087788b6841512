"""Locates the errors in a catalogue of the user's."""

from engine.loading.diagnostics.faults import Diagnostic, Spot, fault
from engine.model.limits import MAX_DIAGNOSTICS
from engine.text.user_catalogues import MAX_CATALOGUE_BYTES, Place, UserMessages


def catalogue_errors(own: UserMessages) -> list[Diagnostic]:
    unreadable = fault("catalogue-unreadable", limit=MAX_CATALOGUE_BYTES)
    return [
        Diagnostic(fault("catalogue-syntax", reason=reason) if reason else unreadable, spot_of(place))
        for place, reason in own.errors[:MAX_DIAGNOSTICS]
    ]


def spot_of(place: Place, length: int = 1) -> Spot:
    return Spot(str(place.file), place.line, place.column, length, place.source)
