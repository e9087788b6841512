"""`bulkhead test` and `play --dev`: scripted games, and queries about a running one."""
