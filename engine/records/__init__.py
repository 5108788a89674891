"""What has been played: a game's history, its export, and the check of its dice."""
