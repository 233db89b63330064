"""Types and their members."""
