"""`bulkhead check`: errors and warnings that can be found without playing."""
