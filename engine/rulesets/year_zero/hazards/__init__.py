"""Everything that kills without being an enemy."""
