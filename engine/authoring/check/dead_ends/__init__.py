"""Searches an abstract model of the story for states from which the game can no longer be won."""
