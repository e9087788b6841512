"""Authors' tools: checks that reason about a scenario, its tests, and simulation."""
