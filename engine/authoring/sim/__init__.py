"""`bulkhead sim`: bot games and their statistics."""
