"""The save format, its migrations and the store."""
