"""The stealth Turn, detection, and the start and end of fights."""
