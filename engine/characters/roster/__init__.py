"""Many characters in one file. docs/formats.md describes the forms that are read."""
