"""Driving vehicles, riding in them and damaging them."""
