"""Writing, in any game or in none: drafts, posts with no move, and edits."""
