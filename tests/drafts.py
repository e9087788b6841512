"""A small sound scenario for the tests of the authoring tools to add to, and ways to read what they say of it."""

from click.testing import CliRunner

from engine.authoring.check import checker
from ui.cli import main

HEAD = 'format = 1\nid = "hulk"\ntitle = "Hulk"\nruleset = "2d20"\n'
BODY = """
[zones.dock]
name = "dock"

[zones.hold]
name = "cargo hold"

[zones.boat]
name = "lifeboat"

[[borders]]
between = ["dock", "hold"]
kind = "door"

[[borders]]
between = ["hold", "boat"]

[crew.ada]
name = "Ada"
zone = "dock"

[endings.away]
outcome = "win"
"""
LAUNCH = """
[triggers.launch]
on = "entered"
zone = "boat"
repeat = "once"
do = [{ end = "away" }]
"""
HULK = HEAD + BODY + LAUNCH
CHECK = '{ attribute = "reason", discipline = "engineering" }'


def trigger(do='{ say = "Hm." }', on="turn-ended", more="", id_="t"):
    return f'[triggers.{id_}]\non = "{on}"\nrepeat = "once"\ndo = [{do}]\n{more}\n'


def save(folder, text, name="scenario.toml"):
    file = folder / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(text if isinstance(text, bytes) else text.encode())
    return file


def check(source):
    return checker.check_scenario(source).diagnostics


def codes(source):
    return [diagnostic.code for diagnostic in check(source)]


def pointed_at(folder, marked, name="scenario.toml"):
    """The one diagnostic of a scenario, which must point at just what stands between ⟦ and ⟧ in the file `name`."""
    before, culprit = marked.partition("⟧")[0].split("⟦")
    file = save(folder, marked.replace("⟦", "").replace("⟧", ""), name)
    found = check(folder)
    assert len(found) == 1, [one.message("en") for one in found]
    spot, lines = found[0].spot, before.split("\n")
    assert (spot.file, spot.line, spot.column, spot.length) == (str(file), len(lines), len(lines[-1]) + 1, len(culprit))
    assert found[0].message("es") != found[0].message("en")
    assert (found[0].hint("es") is None) == (found[0].hint("en") is None)
    return found[0]


def bulkhead(*args, typed=()):
    typing = "".join(f"{line}\n" for line in typed)
    return CliRunner().invoke(main, [str(arg) for arg in args], input=typing, catch_exceptions=False)
