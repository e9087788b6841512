import ast
import re
import sys
from functools import cache
from importlib.metadata import distribution

from tests.floors import PROJECT, ROOT, floors

OURS = ("engine", "saves", "scenarios", "ui")
IMPORT = re.compile(r"^ *((?:from [\w.]+ )?import [\w.]+)", re.MULTILINE)


def imported_in(package):
    """With what is taken from each, since two libraries share the name `fluent`."""
    lines = {line for file in (ROOT / package).rglob("*.py") for line in IMPORT.findall(file.read_text("utf-8"))}
    for line in lines:
        (node,) = ast.parse(line).body
        name = node.names[0].name
        yield f"{node.module}.{name}" if isinstance(node, ast.ImportFrom) else name


@cache
def modules_of(library):
    files = (file for file in distribution(library).files if file.name == "__init__.py")
    return {".".join(file.parent.parts) for file in files} - {"fluent"}


def is_provided(name, libraries):
    return any(f"{name}.".startswith(f"{module}.") for library in libraries for module in modules_of(library))


def test_every_library_that_the_game_imports_is_declared_with_a_floor():
    names = {name for package in OURS for name in imported_in(package)}
    foreign = {name for name in names if name.partition(".")[0] not in {*OURS, "_typeshed", *sys.stdlib_module_names}}
    foreign -= {requirement.partition(">=")[0] for requirement in PROJECT["optional-dependencies"]["sound"]}
    assert {name for name in foreign if not is_provided(name, floors())} == set()
    assert [library for library in floors() if not any(is_provided(name, [library]) for name in foreign)] == []


def test_every_declared_library_is_locked():
    locked = {line.partition("==")[0] for line in (ROOT / "requirements.lock").read_text("utf-8").splitlines()}
    declared = [*floors(), *(name for extra in PROJECT["optional-dependencies"].values() for name in extra)]
    assert {re.match(r"[\w.-]+", name)[0].replace(".", "-") for name in declared} <= locked
