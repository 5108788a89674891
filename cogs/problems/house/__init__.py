"""/rules: a server's own rules for problem events."""
