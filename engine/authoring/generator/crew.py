"""Generates the crew: a name, a role and a personality for each."""

from engine.authoring.generator.tables import Data, Gender, Rules, tables
from engine.authoring.generator.templates import Substitution, Template
from engine.model.id_matching import fold

_CREW_SIZE = 4
_GENDERS: tuple[Gender, ...] = ("f", "m")


def generate_crew(rules: Rules, template: Template) -> dict[str, Data]:
    """The first roles in the rule set's table are always used. The last member gets one of the rest at random."""
    rng, people = template.rng, tables().people
    roles = list(rules.crew)
    crew: dict[str, Data] = {}
    for role in (*roles[: _CREW_SIZE - 1], rng.pick(roles[_CREW_SIZE - 1 :])):
        name, gender, temper = rng.deal("names", people.names), rng.pick(_GENDERS), rng.deal("tempers", people.tempers)
        title = people.roles[role][gender]
        aliases = list(dict.fromkeys(word.lower() for word in title.values()))
        member = {
            "name": {"text": name, "gender": gender, "aliases": aliases},
            "role": title,
            "text": temper.text,
            "temperament": temper.temperament,
            "zone": "<dock>",
            "replaceable": True,
            **rules.crew[role],
            "lines": temper.lines,
        }
        crew[fold(name)] = template.plus({"name": Substitution(name)}).fill(member)
    return crew
