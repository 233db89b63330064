"""Java as a target: outlines, stubs, a warm compiler and Maven's files."""
