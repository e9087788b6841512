"""What this rule set adds to the scenario format."""
