"""Scripts for those who work on the project. They are not installed."""
