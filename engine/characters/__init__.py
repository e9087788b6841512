"""A player's own characters: making them, putting them into a scenario, and bringing them out alive."""
