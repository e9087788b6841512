"""Pure functions from what a seat may know to rows of styled text. None of that text is ever read as markup."""
