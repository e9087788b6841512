"""Faults in a scenario, with their locations, suggestions and hints."""
