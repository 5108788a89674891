"""What the bot does with no command: deadlines, delivery, boards and erasure."""
