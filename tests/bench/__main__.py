"""`make bench`: each speed as a ratio to a yardstick that is measured beside it, so that it holds on any machine."""

import os
import platform
import sys
import tempfile

from tests.bench import answering, checking, network, simulating, starting

BENCHMARKS = {
    "start": starting.ratios,
    "keys": answering.ratios,
    "refusals": checking.ratios,
    "network": network.ratios,
    "decisions": simulating.decisions,
    "jobs": simulating.jobs,
    "map": simulating.big_map,
    "enemies": simulating.many_enemies,
    "memory": simulating.memory,
}


def main(names):
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"No such benchmark: {', '.join(sorted(unknown))}. Choose from {', '.join(BENCHMARKS)}.")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| What | Measured | Beside | Ratio | Aim |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as home:
        os.environ["BULKHEAD_HOME"] = home
        for name in names or BENCHMARKS:
            for ratio in BENCHMARKS[name]():
                print(ratio, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
