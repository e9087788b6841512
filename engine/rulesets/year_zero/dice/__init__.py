"""Pools, rolls, stunts and their odds."""
