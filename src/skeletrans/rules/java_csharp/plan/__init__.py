"""The whole-program pass: it settles everything that one function cannot decide alone."""
