"""The values that all games are made of. Nothing in here reads or writes anything."""
