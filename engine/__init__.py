"""The game, with no terminal in it."""
