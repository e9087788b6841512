"""Builds the wheel, installs it away from the checkout, and plays the first mission from it."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        away = Path(scratch)
        subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", away, ROOT], check=True)
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", away / "venv"], check=True)
        install = ["--python", away / "venv", "install", "--constraint", ROOT / "requirements.lock"]
        subprocess.run([*PIP, *install, *away.glob("*.whl")], check=True)

        def bulkhead(*arguments: str, answers: str = "") -> str:
            command = [away / "venv" / "bin" / "bulkhead", *arguments]
            environment = {**os.environ, "BULKHEAD_HOME": str(away / "home"), "PYTHONPATH": ""}
            return subprocess.check_output(command, input=answers, text=True, cwd=away, env=environment)

        listed = {entry["id"]: Path(entry["path"]) for entry in json.loads(bulkhead("list", "--json"))}
        assert set(listed) == {file.parent.name for file in ROOT.glob("scenarios/*/scenario.toml")}, listed
        assert all(path.resolve().is_relative_to(away.resolve()) for path in listed.values()), listed
        for language in ("en", "es"):
            lines = bulkhead("play", "cold-start", "--json", "--lang", language, answers='{"command": "wait"}\n')
            assert [json.loads(line)["view"]["turn"] for line in lines.splitlines()] == [1, 2], lines

        site = next((away / "venv").glob("lib/python*/site-packages"))
        data = [file for kind in ("ftl", "tcss", "toml") for file in ROOT.glob(f"[esu]*/**/*.{kind}")]
        assert not [file for file in data if not (site / file.relative_to(ROOT)).exists()]
    print("The wheel installs and plays.")


if __name__ == "__main__":
    main()
