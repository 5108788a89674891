"""A game as a book: one model, written out as Markdown or as a web page."""
