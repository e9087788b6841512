"""The full-screen game: `drawing` turns views into rows of text, `widgets` place them, `screens` arrange those."""
