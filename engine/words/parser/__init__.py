"""Finds what a typed line asks for. It knows only the waiting question and the seat's view, so it can leak nothing."""
