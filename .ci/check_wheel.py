"""Builds the wheel, installs it away from the checkout, and plays the first mission from it."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        away = Path(scratch)
        subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", away, ROOT], check=True)
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", away / "venv"], check=True)
        install = ["--python", away / "venv", "install", "--constraint", ROOT / "requirements.lock"]
        subprocess.run([*PIP, *install, *away.glob("*.whl")], check=True)
        environment = {**os.environ, "BULKHEAD_HOME": str(away / "home"), "PYTHONPATH": ""}

        def bulkhead(*arguments: str, answers: str = "") -> str:
            command = [away / "venv" / "bin" / "bulkhead", *arguments]
            return subprocess.check_output(command, input=answers, text=True, cwd=away, env=environment)

        listed = {entry["id"]: Path(entry["path"]) for entry in json.loads(bulkhead("list", "--json"))}
        assert set(listed) == {file.parent.name for file in ROOT.glob("scenarios/*/scenario.toml")}, listed
        assert all(path.resolve().is_relative_to(away.resolve()) for path in listed.values()), listed
        for language in ("en", "es"):
            lines = bulkhead("play", "cold-start", "--json", "--lang", language, answers='{"command": "wait"}\n')
            assert [json.loads(line)["view"]["turn"] for line in lines.splitlines()] == [1, 2], lines

        hosting = [away / "venv" / "bin" / "bulkhead", "host", "cold-start", "--port", "0", "--json"]
        with subprocess.Popen(
            hosting, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, cwd=away, env=environment
        ) as host:
            try:
                with build_opener(ProxyHandler({})).open(json.loads(host.stdout.readline())["table"]) as page:
                    assert page.read() == (ROOT / "ui/net/page/index.html").read_bytes()
            finally:
                host.terminate()

        site = next((away / "venv").glob("lib/python*/site-packages"))
        data = [
            file for kind in ("ftl", "tcss", "toml", "html", "css", "js") for file in ROOT.glob(f"[esu]*/**/*.{kind}")
        ]
        assert not [file for file in data if not (site / file.relative_to(ROOT)).exists()]
    print("The wheel installs, plays and serves its page.")


if __name__ == "__main__":
    main()
