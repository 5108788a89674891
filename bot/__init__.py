"""The process: command line, settings, the client, deadlines, delivery and the demo."""
