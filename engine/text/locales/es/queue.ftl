queue-cancelled = Ha pasado algo desde que diste esa orden.
