"""The way of a command, a tap or a form, from its arrival to its reply."""
