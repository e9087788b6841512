"""Damage, injuries and medicine."""
