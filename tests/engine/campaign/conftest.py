"""The bundled campaign, and the example in the manual."""

import re

import pytest

from engine.campaign import load_campaign
from tests.engine.campaign.helpers import PAGE

SCENARIO = """
format = 1
id = "{id}"
title = "The {id}"
ruleset = "year-zero"
vars = {{ spared = false }}
zones.dock.name = "dock"
crew.ada = {{ name = "Ada", zone = "dock" }}
crew.bo = {{ name = "Bo", zone = "dock" }}
endings.mercy = {{ outcome = "win", text = "You let the {id} one go." }}
things.lever = {{ name = "lever", zone = "dock", success = [{{ end = "mercy" }}] }}
"""


@pytest.fixture(scope="module")
def arrears():
    return load_campaign("arrears").plan


@pytest.fixture
def saga(tmp_path):
    """The manual's example."""
    for name, text in re.findall(r'```toml title="saga/(.*?)"\n(.*?)```', PAGE, re.DOTALL):
        (tmp_path / name).write_text(text)
    for id_ in ("first", "second"):
        (tmp_path / f"{id_}.toml").write_text(SCENARIO.format(id=id_))
    return tmp_path / "campaign.toml"
