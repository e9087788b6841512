"""Deck plans and balance reports for authors, drawn for the terminal and for the browser."""
