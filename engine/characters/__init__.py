"""Character sheets. One sheet serves all the games."""
