"""Draws the table and a phone at a tense moment of a game for two: `python -m tests.browser.screenshot`."""

import os
import tempfile
from base64 import b64encode
from pathlib import Path

from tests.browser.screens import PHONE, Screen, chromium
from tests.ui.net.hosts import hosting

TARGET = Path(__file__).parents[2] / "docs" / "images" / "browser.png"
ROUTE = ["go:lockers", "take:motion-tracker", "go:junction", "go:gallery", "go:pumps", "ping"]
FRAME = """<body style="display: flex; gap: 28px; align-items: center; width: max-content; margin: 0; padding: 24px;
background: #1c1c1e"><img src="{}" style="border: 10px solid #000; border-radius: 8px">
<img src="{}" style="border: 10px solid #000; border-radius: 26px">"""


def main():
    with chromium() as browser, hosting(players=2) as night:
        phone = Screen(browser, night.links["p1"], {**PHONE, "viewport": {"width": 360, "height": 720}})
        table = Screen(browser, night.links["table"], {"viewport": {"width": 1180, "height": 720}})
        other = night.open("p2")
        for step in ROUTE:
            if ask := other.catch_up()["ask"]:
                other.pick(*[one["id"] for one in ask["choices"] if one["id"].startswith("accompany")][:1] or ["wait"])
            phone(".choice").first.wait_for()
            phone.tap(step)
        table("#tracker .dot").first.wait_for()
        pictures = [f"data:image/png;base64,{b64encode(one.page.screenshot()).decode()}" for one in (table, phone)]
        both = browser.new_page(viewport={"width": 1700, "height": 800})
        both.set_content(FRAME.format(*pictures))
        both.locator("body").screenshot(path=TARGET)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BULKHEAD_HOME"] = home
        main()
