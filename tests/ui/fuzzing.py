"""`BULKHEAD_FUZZ=100` runs a property test a hundred times as long, and with fresh seeds."""

import os

from hypothesis import settings


def examples(count):
    factor = int(os.environ.get("BULKHEAD_FUZZ", 1))
    return settings(max_examples=count * factor, derandomize=factor == 1)
