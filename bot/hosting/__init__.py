"""Running the bot as a process, and looking after it."""
