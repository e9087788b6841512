"""What a command costs to run."""

import json
import subprocess
import sys
from dataclasses import dataclass

# Linux starts a child's peak memory at its parent's, so a parent that holds next to nothing stands between.
_GO_BETWEEN = """
import json, resource, subprocess, sys
done = subprocess.run(sys.argv[1:], stdout=subprocess.PIPE, text=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(json.dumps([done.returncode, done.stdout, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024]))
"""


@dataclass(frozen=True)
class Cost:
    status: int
    output: str
    cpu_seconds: float
    megabytes: float


def cost_of(command):
    return Cost(*json.loads(subprocess.check_output([sys.executable, "-c", _GO_BETWEEN, *command])))
