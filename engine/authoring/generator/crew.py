"""The boarding party: a name, a trade and a temper for each."""

from engine.authoring.generator.blanks import Blanks, Filler
from engine.authoring.generator.tables import Data, Gender, Rules, tables
from engine.authoring.lots import Lots
from engine.content.spelling import fold

PARTY = 4
_GENDERS: tuple[Gender, ...] = ("f", "m")


def surname(lots: Lots) -> str:
    return lots.deal("surnames", tables().people.names)


def muster(rules: Rules, blanks: Blanks) -> dict[str, Data]:
    """The first roles in the rule set's table always come, and the last place goes to any of the others."""
    lots, people = blanks.lots, tables().people
    roles = list(rules.crew)
    crew: dict[str, Data] = {}
    for role in (*roles[: PARTY - 1], lots.pick(roles[PARTY - 1 :])):
        name, gender, temper = surname(lots), lots.pick(_GENDERS), lots.deal("tempers", people.tempers)
        title = people.roles[role][gender]
        aliases = list(dict.fromkeys(word.lower() for word in title.values()))
        member = {
            "name": {"text": name, "gender": gender, "aliases": aliases},
            "role": title,
            "text": temper.text,
            "zone": "<dock>",
            "replaceable": True,
            **rules.crew[role],
            "lines": temper.lines,
        }
        crew[fold(name)] = blanks.plus({"name": Filler(name)}).fill(member)
    return crew
