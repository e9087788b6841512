"""Creatures: their attacks and their life cycle."""
