"""Writing, in any game or in none: /post, drafts, and the commands on messages."""
