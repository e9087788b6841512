"""The parts of a screen. They show what they are given, and report what the player did as messages."""
