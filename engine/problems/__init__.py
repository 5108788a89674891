"""Problem events: players invent obstacles, then solve each other's with a d10."""
