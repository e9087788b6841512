"""Decisions for NPCs and creatures, from what they have sensed."""
