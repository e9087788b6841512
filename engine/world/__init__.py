"""The map, those who move on it, and what each side knows of it."""
