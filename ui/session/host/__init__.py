"""The side that owns the game, the save and the journal, and alone sees everything."""
