"""Typed lines to options: `tokens`, then `grammar`, then `matching` against `candidates`, then `resolution`.

A candidate is chosen only if it accounts for every word. If it does so on doubtful grounds, the player is asked.
"""
