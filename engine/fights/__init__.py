"""What duels and skirmishes do alike: a lobby, sides, leaving and ending."""
