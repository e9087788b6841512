"""`--json`: one JSON object per line, for programs."""
