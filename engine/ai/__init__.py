"""Decisions for everyone that no person plays: enemies, companions and bots."""
