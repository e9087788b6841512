"""Damage, injuries, medicine and recovery."""
