"""From what people type to the moves of diceless play."""
