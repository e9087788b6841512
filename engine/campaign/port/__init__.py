"""The time between missions. These modules read and change only the `Record`."""
