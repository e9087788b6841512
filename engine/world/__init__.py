"""The game state: the map, the characters on it, and what each side knows."""
