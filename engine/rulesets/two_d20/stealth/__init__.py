"""What these rules add to a stealth Turn."""
