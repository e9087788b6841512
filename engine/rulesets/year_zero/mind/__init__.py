"""Stress, panic, trauma, morale and persuasion."""
