"""Ids, dice, phrases, events, prompts and the step driver. Nothing here knows a rule."""
