"""The crew's actions on the ship's systems: consoles, traps and tools."""
