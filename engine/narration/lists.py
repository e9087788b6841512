"""Words a list of names, and counts those that are alike."""

import re
from collections.abc import Collection, Sequence

from engine.core import Language, Noun, kind_of
from engine.text.catalogues import Catalogue
from engine.text.name_grammar import Inflected


class Lists:
    def __init__(self, catalogue: Catalogue, language: Language, met: Collection[Noun] = ()) -> None:
        """`met` are the characters whom the reader has been told of."""
        self._met = met
        self._catalogue, self._language = catalogue, language

    def join(self, parts: Sequence[str]) -> str:
        if len(parts) < 2:
            return "".join(parts)
        sound = "i" if re.match(r"h?[ií](?![aeou])", parts[-1].lower()) else "other"
        return self._catalogue.format("list", {"first": ", ".join(parts[:-1]), "last": parts[-1], "sound": sound})

    def counted(self, name: Inflected, alike: Sequence[Noun]) -> Inflected:
        """As in "two keycards", or with no known plural "two lots of gauze". The bare form is for labels."""
        count = len(alike)
        label = f"{name.bare} (x{count})"
        if not self._catalogue.has_in(self._language, "counted"):
            return Inflected(label, label, label, "n", plural=False)
        names = name.several or self._catalogue.format("lots-of", {"name": name.bare})
        gender = name.gender if name.several else "m"
        the, some = self._manners(alike)
        args = {"count": count, "names": names, "gender": gender}
        definite, indefinite = (self._catalogue.format("counted", args | {"manner": one}) for one in (the, some))
        return Inflected(label, definite, indefinite, gender, plural=True)

    def _manners(self, alike: Sequence[Noun]) -> tuple[str, str]:
        """Characters are "the two" soldiers and new as "two", or once others are known "two" and "two more"."""
        if alike[0].section != "actors":
            return "plain", "plain"
        has_others = any(kind_of(one.id) == kind_of(alike[0].id) and one not in alike for one in self._met)
        return ("plain", "more") if has_others else ("all", "plain")
