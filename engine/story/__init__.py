"""Acts, objectives, triggers, effects and endings."""
