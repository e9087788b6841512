"""Seats on other screens: the server that a host runs, the page that it serves, and the link that `join` uses."""
