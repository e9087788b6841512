"""Runs the tests with each dependency at the lowest version that pyproject.toml allows.

python -m tests.floors [PYTEST ARGUMENTS]
"""

import re
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


def floors():
    """By the name of each dependency."""
    return dict(re.match(r"([\w.-]+)>=([\d.]+)", line).groups() for line in PROJECT["dependencies"])


def main(arguments):
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, with_pip=True)
        python = Path(folder, "Scripts" if sys.platform == "win32" else "bin", "python")
        pins = [f"{name}=={version}" for name, version in floors().items()]
        print("Testing with", *pins, flush=True)
        install = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*install, "--editable", ".[test]", *pins], cwd=ROOT, check=True)
        return subprocess.run([python, "-m", "pytest", "-q", *arguments], cwd=ROOT).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
