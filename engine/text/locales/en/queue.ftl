queue-cancelled = Something has happened since you gave that command.
