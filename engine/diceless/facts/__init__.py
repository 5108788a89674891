"""What can happen in each kind of diceless game, and who may know of it."""
