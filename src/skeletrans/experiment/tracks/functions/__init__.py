"""Functions from C, Java or Python, translated into a Cargo project."""
