"""Decisions for companions, and the tactics that bots share with them."""
