"""Carries out what a seat picks or types."""
