"""Everyone that no person plays: enemies, companions and bots."""
