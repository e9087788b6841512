"""The front ends: command line, Textual app, plain text and JSON lines."""
