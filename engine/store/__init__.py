"""The database: its tables, one writer that shares commits, and the reads."""
