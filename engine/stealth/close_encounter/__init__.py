"""The close encounter: a hunter searches the zone where some of the crew hide, and they choose how to meet it."""
