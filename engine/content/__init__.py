"""The scenario as frozen data."""
