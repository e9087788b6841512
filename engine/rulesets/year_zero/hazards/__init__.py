"""Dangers other than enemies: vacuum, fire, cold, disease and the like."""
