"""Builds the wheel, installs it away from the checkout, and plays the first mission from it."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from websockets.sync.client import connect

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "ui/net/page"
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def check_page(link: str) -> None:
    """Every file of the page is served, and its words come over the socket."""
    address, _, secret = link.partition("#")
    for file in PAGE.rglob("*.*"):
        with build_opener(ProxyHandler({})).open(address + file.relative_to(PAGE).as_posix()) as served:
            assert served.read() == file.read_bytes(), file
    with connect(address.replace("http", "ws", 1) + "socket", proxy=None) as socket:
        socket.send(json.dumps({"secret": secret, "language": "es", "page": True}))
        assert json.loads(socket.recv(60))["page"]["words"]["page-close"] == ["Cerrar"]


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
                check_page(json.loads(host.stdout.readline())["table"])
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
