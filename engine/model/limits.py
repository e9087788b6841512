"""Size limits on a scenario. Each is far above real use, and a scenario that exceeds one is refused."""

MAX_BYTES = 3_000_000
"""The total for all of a scenario's files."""
MAX_FILES = 200
MAX_NESTING = 20
"""Brackets within brackets."""
MAX_KEY_PARTS = 12
MAX_ANCESTORS = 50
"""The length of a chain of `like`."""
MAX_VALUES = 200_000
"""Keys, values and tables, counted both as written and after `like` is resolved."""
MAX_ENTRIES = 10_000
"""In any one top-level table."""
MAX_ZONES = 5_000
MAX_ACTORS = 1_000
MAX_DRAWS = 100
"""The event table draws that one `draw` can lead to."""
MAX_CHAIN = 100
"""The triggers and abilities that can set one another off."""
MAX_DIAGNOSTICS = 200
