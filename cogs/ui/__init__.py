"""What the bot shows, as values, and their rendering within Discord's limits."""
