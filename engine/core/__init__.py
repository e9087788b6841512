"""Ids, dice, phrases, events, prompts and the step driver. It contains no game rules."""
