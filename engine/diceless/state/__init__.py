"""Each kind of diceless game as it stands."""
