"""Rounds, and all that can be done in one."""
