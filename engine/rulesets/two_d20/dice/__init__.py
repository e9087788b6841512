"""Tasks: their Difficulty, their odds, buying dice and rolling."""
