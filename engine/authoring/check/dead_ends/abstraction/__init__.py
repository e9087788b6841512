"""Translates a scenario into rules. What is not modelled is `UNUSUAL`: it can help a win, and never prevents one."""
