"""`python -m tests.bench.checking`: what `bulkhead check` costs on a large scenario, and on one past each limit."""

import sys
import tempfile
from pathlib import Path

from tests.bench.cost import cost_of
from tests.drafts import HULK, trigger


def many(count, template):
    return "".join(template.format(n=number, next=number + 1) for number in range(count))


def corridor(zones):
    """Each zone holds the key to the next, a switch and a trigger, so that the reasoning has its longest way to go."""
    room = (
        '[zones.z{n}]\nname = "room"\nitems = ["k{n}"]\n[items.k{n}]\nname = "key"\n'
        '[things.t{n}]\nname = "switch"\nzone = "z{n}"\nsuccess = [{{ set = "v{n}", to = true }}]\n'
    ) + trigger("", "entered", 'zone = "z{n}"\nwhen = "v{n}"', "t{n}")
    door = '[[borders]]\nbetween = ["z{n}", "z{next}"]\nkind = "door"\nstate = "locked"\nkey = "k{n}"\n'
    start = HULK + '[[borders]]\nbetween = ["hold", "z0"]\n[vars]\n' + many(zones, "v{n} = false\n")
    return start + many(zones, room) + many(zones - 1, door)


SCENARIOS = {
    "200 zones": lambda: corridor(200),
    "2,000 zones": lambda: corridor(2000),
    "Too large": lambda: "#" * 5_000_000,
    "Too many values": lambda: many(24_000, "[k{n}.a.a.a.a.a.a.a.a.a.a.a]\n"),
    "Too many zones": lambda: HULK + many(60_000, '[zones.z{n}]\nname = "x"\n'),
    "Too many NPCs": lambda: HULK + many(60_000, '[npcs.n{n}]\nlike = "lurker"\n'),
    "Too many entries": lambda: HULK + many(60_000, '[items.i{n}]\nlike = "i{next}"\n'),
    "Too much inherited": lambda: (
        HULK + "[items.a]\n" + many(9000, "k{n}=1\n") + many(9000, '[items.i{n}]\nlike="a"\n')
    ),
    "Too long a chain of like": lambda: HULK + many(9000, '[items.i{n}]\nlike = "i{next}"\n'),
    "Too deep a key": lambda: ("a." * 900 + "a = 1\n") * 200,
    "Too deep a list": lambda: "a = " + "[" * 190_000,
    "Too long a condition": lambda: HULK + trigger(more=f'when = "{"(" * 2_000_000}"'),
}


def main():
    print("| Scenario | Status | CPU seconds | MB |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "scenario.toml"
        for name, text in SCENARIOS.items():
            file.write_text(text())
            cost = cost_of([sys.executable, "-m", "ui.cli", "check", file])
            print(f"| {name} | {cost.status} | {cost.cpu_seconds:.2f} | {cost.megabytes:.0f} |")


if __name__ == "__main__":
    main()
