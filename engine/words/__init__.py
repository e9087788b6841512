"""The catalogues, the narrator and the command parser."""
