"""Command, Manipulation and betrayal."""
