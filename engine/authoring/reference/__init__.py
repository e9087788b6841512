"""The scenario format, as a reference page and as JSON Schema."""
