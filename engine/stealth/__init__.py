"""The stealth Turn, and how it gives way to a fight."""
