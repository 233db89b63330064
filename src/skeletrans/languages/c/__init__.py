"""C: whole programs, and generating them with Csmith."""
