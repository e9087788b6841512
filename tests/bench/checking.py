"""The slowest refusal of a file that is past a limit, beside `bulkhead check` on a small scenario.

`python -m tests.bench.checking` lists what each of them costs, and large scenarios too.
"""

import sys
import tempfile
from pathlib import Path
from statistics import median

from tests.bench.cost import cost_of
from tests.bench.ratio import Ratio
from tests.drafts import HEAD, HULK, trigger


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


RUNS = 3
SMALL = "A scenario of one zone"
ACCEPTED = {SMALL: lambda: HULK, "200 zones": lambda: corridor(200), "2,000 zones": lambda: corridor(2000)}
OVERSIZED = {
    "Too large": lambda: "#" * 5_000_000,
    "Too many values": lambda: many(24_000, "[k{n}.a.a.a.a.a.a.a.a.a.a.a]\n"),
    "Too many zones": lambda: HULK + many(60_000, '[zones.z{n}]\nname = "x"\n'),
    "Too many zones, inline": lambda: "zones = {" + many(49_000, 'z{n} = {{ name = "x" }},') + "}\n" + HEAD,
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


def costs(scenarios):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "scenario.toml"
        for name, text in scenarios.items():
            file.write_text(text())
            yield name, cost_of([sys.executable, "-m", "ui.cli", "check", file])


def ratios():
    runs = [dict(costs({SMALL: ACCEPTED[SMALL], **OVERSIZED})) for _ in range(RUNS)]
    assert all(cost.status == (name != SMALL) and cost.output for run in runs for name, cost in run.items())
    took = {name: median(run[name].cpu_seconds for run in runs) * 1000 for name in runs[0]}
    slowest = max(OVERSIZED, key=took.get)
    what = f"The slowest of {len(OVERSIZED)} refusals of an oversized file ({slowest.lower()}), CPU time"
    yield Ratio(what, took[slowest], "`check` on one zone", took[SMALL], "ms", at_most=2)


def main():
    print("| Scenario | Status | CPU seconds | MB |\n|---|---|---|---|")
    for name, cost in costs(ACCEPTED | OVERSIZED):
        print(f"| {name} | {cost.status} | {cost.cpu_seconds:.2f} | {cost.megabytes:.0f} |")


if __name__ == "__main__":
    main()
