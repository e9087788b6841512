"""What the authors' tools draw: deck plans and balance reports, for the terminal and for the browser."""
