"""The side that a front end drives. It has only what its player may know."""
