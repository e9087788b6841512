"""Bots that take a player's seat, for simulations and hints."""
