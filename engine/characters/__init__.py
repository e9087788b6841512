"""Players' own characters: creating them, adding them to a scenario, and keeping the survivors."""
