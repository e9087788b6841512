"""What players can do behind each other's backs, and about it. A lone player is offered none of it."""
