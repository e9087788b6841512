"""Damage, injuries, medicine, and what a body needs and can carry."""
