"""`BULKHEAD_FUZZ=100` runs a property test a hundred times as long, and with fresh seeds."""

import os

from hypothesis import settings

from engine.loading.folders import home

FACTOR = int(os.environ.get("BULKHEAD_FUZZ", 1))


def examples(count):
    return settings(max_examples=count * FACTOR, derandomize=FACTOR == 1)


def assert_no_fault():
    """A session turns a fault into a message, which a test of bad input must not take for a refusal."""
    assert [report.read_text("utf-8") for report in home().glob("reports/*.txt")] == []
