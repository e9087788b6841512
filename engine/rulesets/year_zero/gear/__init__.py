"""Carried items: weapons, suits, consumables, supplies and encumbrance."""
