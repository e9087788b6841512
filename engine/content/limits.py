"""How much a scenario may ask of the machine. Each limit is far above real use, and past it comes a refusal."""

MAX_BYTES = 3_000_000
"""In all of a scenario's files together."""
MAX_FILES = 200
MAX_NESTING = 20
"""Brackets within brackets."""
MAX_KEY_PARTS = 12
MAX_ANCESTORS = 50
"""The length of a chain of `like`."""
MAX_VALUES = 200_000
"""Keys, values and tables: both as they are written, and once `like` has been spelt out."""
MAX_ENTRIES = 10_000
"""In any one top-level table."""
MAX_ZONES = 5_000
MAX_ACTORS = 1_000
MAX_DRAWS = 100
"""From event tables, as the result of one `draw`."""
MAX_DIAGNOSTICS = 200
